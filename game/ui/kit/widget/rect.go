package widget

import (
	"image"
	"math"
)

// Point is a position in logical units.
type Point struct{ X, Y float64 }

// Rect is a rectangle in logical units. Screens lay themselves out by cutting pieces off one.
type Rect struct{ X, Y, W, H float64 }

// Right is the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom is the y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Middle is the centre point.
func (r Rect) Middle() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Contains reports whether the point is inside.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom()
}

// Empty reports whether the rectangle has no area.
func (r Rect) Empty() bool { return r.W <= 0 || r.H <= 0 }

// Inset shrinks every side by d.
func (r Rect) Inset(d float64) Rect { return r.Pad(d, d) }

// Pad shrinks the left and right by x, and the top and bottom by y.
func (r Rect) Pad(x, y float64) Rect {
	return Rect{r.X + x, r.Y + y, max(0, r.W-2*x), max(0, r.H-2*y)}
}

// Moved is the rectangle shifted by an offset.
func (r Rect) Moved(x, y float64) Rect { return Rect{r.X + x, r.Y + y, r.W, r.H} }

// Centered is a w by h rectangle with the same centre.
func (r Rect) Centered(w, h float64) Rect {
	return Rect{r.X + (r.W-w)/2, r.Y + (r.H-h)/2, w, h}
}

// Intersect is the part that both rectangles cover.
func (r Rect) Intersect(o Rect) Rect {
	x, y := max(r.X, o.X), max(r.Y, o.Y)
	return Rect{x, y, max(0, min(r.Right(), o.Right())-x), max(0, min(r.Bottom(), o.Bottom())-y)}
}

// Within moves the rectangle as little as it takes to lie inside bounds.
func (r Rect) Within(bounds Rect) Rect {
	r.X = max(bounds.X, min(r.X, bounds.Right()-r.W))
	r.Y = max(bounds.Y, min(r.Y, bounds.Bottom()-r.H))
	return r
}

// CutTop removes a strip from the top and returns it.
func (r *Rect) CutTop(h float64) Rect {
	h = min(h, r.H)
	r.Y, r.H = r.Y+h, r.H-h
	return Rect{r.X, r.Y - h, r.W, h}
}

// CutBottom removes a strip from the bottom and returns it.
func (r *Rect) CutBottom(h float64) Rect {
	h = min(h, r.H)
	r.H -= h
	return Rect{r.X, r.Bottom(), r.W, h}
}

// CutLeft removes a strip from the left and returns it.
func (r *Rect) CutLeft(w float64) Rect {
	w = min(w, r.W)
	r.X, r.W = r.X+w, r.W-w
	return Rect{r.X - w, r.Y, w, r.H}
}

// CutRight removes a strip from the right and returns it.
func (r *Rect) CutRight(w float64) Rect {
	w = min(w, r.W)
	r.W -= w
	return Rect{r.Right(), r.Y, w, r.H}
}

// TakeTop is CutTop followed by a Gap.
func (r *Rect) TakeTop(h float64) Rect {
	defer r.CutTop(Gap)
	return r.CutTop(h)
}

// TakeBottom is CutBottom followed by a Gap.
func (r *Rect) TakeBottom(h float64) Rect {
	defer r.CutBottom(Gap)
	return r.CutBottom(h)
}

// TakeLeft is CutLeft followed by a Gap.
func (r *Rect) TakeLeft(w float64) Rect {
	defer r.CutLeft(Gap)
	return r.CutLeft(w)
}

// TakeRight is CutRight followed by a Gap.
func (r *Rect) TakeRight(w float64) Rect {
	defer r.CutRight(Gap)
	return r.CutRight(w)
}

// Columns divides the rectangle into n equal columns, gap apart.
func (r Rect) Columns(n int, gap float64) []Rect { return r.Grid(n, 1, gap) }

// Rows divides the rectangle into n equal rows, gap apart.
func (r Rect) Rows(n int, gap float64) []Rect { return r.Grid(1, n, gap) }

// Grid divides the rectangle into equal cells, gap apart, in reading order.
func (r Rect) Grid(columns, rows int, gap float64) []Rect {
	w, h := (r.W+gap)/float64(columns), (r.H+gap)/float64(rows)
	cells := make([]Rect, columns*rows)
	for i := range cells {
		cells[i] = Rect{r.X + w*float64(i%columns), r.Y + h*float64(i/columns), w - gap, h - gap}
	}
	return cells
}

// Pixels is the rectangle in whole device pixels. Neighbours share an edge at every scale.
func (r Rect) Pixels(scale float64) image.Rectangle {
	return image.Rect(snap(r.X, scale), snap(r.Y, scale), snap(r.Right(), scale), snap(r.Bottom(), scale))
}

func snap(v, scale float64) int { return int(math.Round(v * scale)) }
