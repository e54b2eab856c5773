package board

import (
	"math"
	"slices"

	"skirmish/assets/art"
	"skirmish/game/ui/kit/widget"
)

func tagStyle(color widget.Color) widget.Style { return widget.Caption.Bold().In(color).Centered() }

func tagPlate(c *widget.Context, at widget.Point, text string) widget.Rect {
	return widget.Rect{X: at.X, Y: at.Y}.Centered(c.TextWidth(text, tagStyle(widget.Ink))+widget.Gap, 2*widget.Gap)
}

// Tag draws a few characters on a dark plate, centred on a point. On a board with figures, use View.Label.
func Tag(c *widget.Context, at widget.Point, text string, color widget.Color) {
	plate := tagPlate(c, at, text)
	c.Box(plate, widget.Fade(widget.Backdrop, 0.92*float64(color.A)/0xff))
	c.Outline(plate, 1, widget.Fade(color, 0.55))
	c.Label(plate, text, tagStyle(color))
}

// Label draws a Tag about a point, as near to it as it can lie without covering a figure or another label,
// and with a line to it if that is not on it. Draw the figures first.
func (v *View) Label(c *widget.Context, about widget.Point, text string, color widget.Color) {
	v.LabelNear(c, about, about, text, color)
}

// LabelNear is Label with another point to start from. It returns the one that it took.
func (v *View) LabelNear(c *widget.Context, about, start widget.Point, text string, color widget.Color) widget.Point {
	if !v.area.Contains(about) {
		return start
	}
	at := v.tether(c, about, tagPlate(c, start, text), color)
	Tag(c, at, text, color)
	return at
}

// Sign is Label for an icon.
func (v *View) Sign(c *widget.Context, about widget.Point, icon string, color widget.Color) {
	const side = 2.25 * widget.Gap
	if v.area.Contains(about) {
		at := v.tether(c, about, widget.Rect{X: about.X, Y: about.Y}.Centered(side, side), color)
		c.Disc(at, side/2, widget.Backdrop)
		c.Art(widget.Rect{X: at.X, Y: at.Y}.Centered(0.72*side, 0.72*side), art.Icon(icon), color)
	}
}

// tether finds room for a plate, draws the line from there to what it is about, and returns its middle.
func (v *View) tether(c *widget.Context, about widget.Point, plate widget.Rect, color widget.Color) widget.Point {
	plate = v.Room(plate)
	if plate.Contains(about) {
		return plate.Middle()
	}
	// The line stops short of a figure's middle, but enough of it shows to tell whose the label is.
	edge := widget.Rect{X: about.X, Y: about.Y}.Within(plate).Middle()
	gap := math.Hypot(edge.X-about.X, edge.Y-about.Y)
	end := Between(about, edge, max(0, min(0.5*v.Size(), gap-widget.Gap))/max(gap, 1))
	Stroke(c, edge, end, 2, color)
	c.Disc(end, 2.5, color)
	return plate.Middle()
}

// Room returns the place nearest to r, and of its size, that is clear of the figures and labels drawn so far in
// this frame, and keeps later ones off it. It prefers a place above. With no room in view it returns r.
func (v *View) Room(r widget.Rect) widget.Rect {
	step := max(3, v.Size()/10)
	for far := 0.0; far < max(v.area.W, v.area.H); far += max(step, far/8) {
		ways := min(1+int(2*math.Pi*far/step), 24)
		for way := range ways {
			// The ways alternate between left and right, from straight up.
			sin, cos := math.Sincos(float64((way+1)/2*(1-way%2*2)) * 2 * math.Pi / float64(ways))
			if place := r.Moved(math.Round(far*sin), -math.Round(far*cos)); v.clear(place) {
				v.taken = append(v.taken, place.Inset(-1))
				return place
			}
		}
	}
	return r
}

func (v *View) clear(r widget.Rect) bool {
	return r.X >= v.area.X && r.Y >= v.area.Y && r.Right() <= v.area.Right() && r.Bottom() <= v.area.Bottom() &&
		!slices.ContainsFunc(v.taken, func(t widget.Rect) bool {
			return r.X < t.Right() && t.X < r.Right() && r.Y < t.Bottom() && t.Y < r.Bottom()
		})
}
