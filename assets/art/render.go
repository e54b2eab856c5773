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
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	scale := float64(side) / Box
	var raster vector.Rasterizer
	for _, shape := range d.Shapes {
		shape.draw(picture, &raster, scale, tint)
	}
	rim := max(1, int(math.Round(RimWidth*scale)))
	switch {
	case d.picture != nil:
		// A picture keeps its own colours, so its rim tells its army.
		draw.CatmullRom.Scale(picture, picture.Rect.Inset(rim), d.picture, d.picture.Bounds(), draw.Src, nil)
		return withRim(picture, rim, tint)
	case d.outlined:
		return withRim(picture, rim, Ink())
	}
	return picture
}

// draw rasterises only the shape's own bounds, since most shapes are small details.
func (s Shape) draw(dst *image.RGBA, raster *vector.Rasterizer, scale float64, tint color.Color) {
	var area image.Rectangle
	for _, polygon := range s.Polygons {
		for _, p := range polygon {
			x, y := int(p.X*scale), int(p.Y*scale)
			area = area.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	area = area.Intersect(dst.Rect)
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
	raster.Draw(dst, area, image.NewUniform(s.Colour(tint)), image.Point{})
}

// withRim lays the picture over its own shadow, spread in eight directions.
func withRim(picture *image.RGBA, width int, colour color.Color) *image.RGBA {
	rimmed := image.NewRGBA(picture.Rect)
	ink := image.NewUniform(colour)
	mask := image.NewAlpha(picture.Rect)
	for i := range mask.Pix {
		mask.Pix[i] = picture.Pix[4*i+3]
	}
	for _, p := range ellipse(Point{}, float64(width), float64(width), 0, 315, 7) {
		offset := image.Pt(int(math.Round(p.X)), int(math.Round(p.Y)))
		draw.DrawMask(rimmed, rimmed.Rect, ink, image.Point{}, mask, offset, draw.Over)
	}
	draw.Draw(rimmed, rimmed.Rect, picture, image.Point{}, draw.Over)
	return rimmed
}
