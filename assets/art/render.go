package art

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/draw"
	"golang.org/x/image/vector"
)

// RimWidth is how far an outlined drawing's dark rim stands out, in box units.
const RimWidth = 2.2

// Image draws the box antialiased on a transparent square of the given side.
func (d *Drawing) Image(side int, tint color.Color) *image.RGBA {
	const leastShaded = 100 // pixels; in fewer, the lit edges would be thinner than one
	if d.outlined && side < leastShaded {
		return halved(d.render(2*side, tint))
	}
	return d.render(side, tint)
}

func (d *Drawing) render(side int, tint color.Color) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	scale := float64(side) / Box
	// solid holds what gets a rim: shadows and glows do not.
	solid, rim := image.NewAlpha(picture.Rect), int(RimWidth*scale+1.2)
	var raster vector.Rasterizer
	for _, shape := range d.Shapes {
		mask, colour := shape.mask(&raster, scale), shape.Colour(tint)
		if d.outlined && colour.A == 0xff {
			drawRounded(picture, solid, mask, colour, scale)
		} else {
			draw.DrawMask(picture, mask.Rect, image.NewUniform(colour), image.Point{}, mask, mask.Rect.Min, draw.Over)
		}
	}
	if d.picture != nil {
		box := picture.Rect
		if d.outlined {
			box, rim = box.Inset(rim), (rim+1)/2 // most pictures have an outline of their own
		}
		if d.stance == Crouching {
			box.Min.Y += box.Dy() / 4
		}
		draw.CatmullRom.Scale(picture, box, d.picture, d.picture.Bounds(), draw.Src, nil)
		draw.Draw(solid, solid.Rect, picture, image.Point{}, draw.Src)
	}
	if d.outlined {
		picture = withRim(picture, solid, rim, Ink())
	}
	if d.lit {
		for _, width := range []int{2 * rim, 5 * rim / 2} {
			picture = withRim(picture, solid, width, color.White)
		}
	}
	if d.stance == Fallen {
		drain(picture)
	}
	return picture
}

// mask rasterises only the shape's own bounds, since most shapes are small details.
func (s Shape) mask(raster *vector.Rasterizer, scale float64) *image.Alpha {
	var area image.Rectangle
	for _, polygon := range s.Polygons {
		for _, p := range polygon {
			x, y := int(math.Floor(p.X*scale)), int(math.Floor(p.Y*scale))
			area = area.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	raster.Reset(area.Dx(), area.Dy())
	local := func(p Point) (x, y float32) {
		return float32(p.X*scale) - float32(area.Min.X), float32(p.Y*scale) - float32(area.Min.Y)
	}
	for _, polygon := range s.Polygons {
		raster.MoveTo(local(polygon[0]))
		for _, p := range polygon[1:] {
			raster.LineTo(local(p))
		}
		raster.ClosePath()
	}
	mask := image.NewAlpha(area)
	raster.Draw(mask, area, image.Opaque, image.Point{})
	return mask
}

// drawRounded gives a flat shape body: it is lit from the upper left, and darkens what lies just around it.
func drawRounded(picture *image.RGBA, solid, mask *image.Alpha, colour color.NRGBA, scale float64) {
	edge := max(1, int(math.Round(1.3*scale)))
	at := func(x, y int) float64 { return float64(mask.AlphaAt(x, y).A) / 0xff }
	// A small detail, such as a lamp or an eye, stays as bright as it was drawn.
	body := min(1, float64(min(mask.Rect.Dx(), mask.Rect.Dy()))/(12*scale))
	area := mask.Rect.Inset(-edge).Intersect(picture.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		slope := 0.08 - 0.2*float64(y-area.Min.Y)/float64(area.Dy())
		for x := area.Min.X; x < area.Max.X; x++ {
			cover, dark, lit := at(x, y), 1.0, 0.0
			if cover < 1 {
				dark -= 0.5 * body * max(at(x-edge, y), at(x+edge, y), at(x, y-edge), at(x, y+edge))
			}
			if cover > 0 {
				lit = body * (slope + 0.3*(1-at(x-edge/2, y-edge)) - 0.26*(1-at(x+2*edge, y+2*edge)))
			}
			pixel := picture.Pix[picture.PixOffset(x, y):][:4]
			for i, part := range [...]uint8{colour.R, colour.G, colour.B} {
				shaded := min(0xff, float64(part)*(1+lit)+90*max(lit, 0))
				pixel[i] = uint8(float64(pixel[i])*dark*(1-cover) + shaded*cover)
			}
			pixel[3] = uint8(float64(pixel[3])*(1-cover) + 0xff*cover + 0.5)
			held := &solid.Pix[solid.PixOffset(x, y)]
			*held = uint8(float64(*held)*(1-cover) + 0xff*cover + 0.5)
		}
	}
}

// withRim lays the picture over the shadow of its solid part, spread in eight directions.
func withRim(picture *image.RGBA, solid *image.Alpha, width int, colour color.Color) *image.RGBA {
	rimmed := image.NewRGBA(picture.Rect)
	ink := image.NewUniform(colour)
	for _, p := range ellipse(Point{}, float64(width), float64(width), 0, 315, 7) {
		offset := image.Pt(int(math.Round(p.X)), int(math.Round(p.Y)))
		draw.DrawMask(rimmed, rimmed.Rect, ink, image.Point{}, solid, offset, draw.Over)
	}
	draw.Draw(rimmed, rimmed.Rect, picture, image.Point{}, draw.Over)
	return rimmed
}

// drain takes most of the colour and some of the light out of a picture.
func drain(picture *image.RGBA) {
	for i := 0; i < len(picture.Pix); i += 4 {
		pixel := picture.Pix[i : i+3]
		grey := (int(pixel[0]) + 2*int(pixel[1]) + int(pixel[2])) / 4
		for part := range pixel {
			pixel[part] = uint8((int(pixel[part]) + grey) * 3 / 8)
		}
	}
}

// halved averages each four pixels into one.
func halved(picture *image.RGBA) *image.RGBA {
	small := image.NewRGBA(image.Rectangle{Max: picture.Rect.Max.Div(2)})
	for y := range small.Rect.Dy() {
		upper, lower := picture.Pix[2*y*picture.Stride:], picture.Pix[(2*y+1)*picture.Stride:]
		for i := range small.Stride {
			from := i + i&^3
			small.Pix[y*small.Stride+i] = uint8((int(upper[from]) + int(upper[from+4]) + int(lower[from]) + int(lower[from+4]) + 2) / 4)
		}
	}
	return small
}
