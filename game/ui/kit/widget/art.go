package widget

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"skirmish/assets/art"
)

// Pose is how a drawing is laid down. The zero value leaves it as drawn.
type Pose struct {
	Turn     float64 // radians, clockwise
	Mirrored bool
	Narrow   float64 // the share of its width that is taken off before it is turned
	Dim      float64 // 1 is black; below 0 it is brighter than drawn
	// Soft stretches one picture to any size, for something that grows from frame to frame.
	Soft bool
}

// Art draws a drawing in the largest square centred in r. The tint's alpha fades all of it.
func (c *Context) Art(r Rect, drawing *art.Drawing, tint Color) { c.PosedArt(r, drawing, tint, Pose{}) }

// PosedArt is Art turned, mirrored or dimmed.
func (c *Context) PosedArt(r Rect, drawing *art.Drawing, tint Color, pose Pose) {
	side := min(r.W, r.H)
	c.add(op{kind: opArt, rect: r.Centered(side, side), drawing: drawing, color: tint, pose: pose})
}

type spriteKey struct {
	drawing *art.Drawing
	side    int
	tint    Color
}

// sprite is the part of a drawing's square that is not clear, at its place in the square.
// A software renderer takes as long over a clear pixel as over any other.
type sprite struct {
	image  *ebiten.Image
	corner image.Point
}

func newSprite(picture *image.RGBA) sprite {
	used := image.Rectangle{}
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if picture.Pix[y*picture.Stride+4*x+3] != 0 && !image.Pt(x, y).In(used) {
				used = used.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	used = used.Inset(-1).Intersect(picture.Rect) // a filter fades the edge into this margin
	return sprite{ebiten.NewImageFromImage(picture.SubImage(used)), used.Min}
}

// sprites holds each drawing as rasterised for a size and a tint.
type sprites struct {
	images map[spriteKey]sprite
	pixels int
}

func (s *sprites) get(key spriteKey) sprite {
	const mostPixels = 8 << 20 // zooming leaves sizes behind that will not be wanted again
	if known, ok := s.images[key]; ok {
		return known
	}
	if s.pixels += key.side * key.side; s.images == nil || s.pixels > mostPixels {
		for _, old := range s.images {
			old.image.Deallocate()
		}
		s.images, s.pixels = map[spriteKey]sprite{}, 0
	}
	s.images[key] = newSprite(key.drawing.Image(key.side, key.tint))
	return s.images[key]
}

// Art draws a drawing in a square, on whole pixels.
func (v *Canvas) Art(square Rect, drawing *art.Drawing, tint Color, pose Pose) {
	const softSide = 128
	side := max(1, snap(square.W, v.Scale))
	key := spriteKey{drawing, side, Color{R: tint.R, G: tint.G, B: tint.B, A: 0xff}}
	options := ebiten.DrawImageOptions{DisableMipmaps: true}
	if pose.Soft {
		key.side = softSide
	}
	if pose.Soft || pose.Turn != 0 || pose.Narrow != 0 {
		options.Filter = ebiten.FilterLinear
	}
	drawn := v.sprites.get(key)
	options.GeoM.Translate(float64(drawn.corner.X)-float64(key.side)/2, float64(drawn.corner.Y)-float64(key.side)/2)
	if pose.Mirrored {
		options.GeoM.Scale(-1, 1)
	}
	half, stretch := float64(side)/2, float64(side)/float64(key.side)
	options.GeoM.Scale(stretch*(1-pose.Narrow), stretch)
	options.GeoM.Rotate(pose.Turn)
	middle := square.Middle()
	// The nudge settles halves the same way everywhere, which keeps a grid of tiles even.
	const nudge = 0.01
	options.GeoM.Translate(math.Round(middle.X*v.Scale-half+nudge)+half, math.Round(middle.Y*v.Scale-half+nudge)+half)
	light := float32(1 - pose.Dim)
	options.ColorScale.Scale(light, light, light, 1)
	options.ColorScale.ScaleAlpha(float32(tint.A) / 0xff)
	v.Image.DrawImage(drawn.image, &options)
}

// On returns a canvas that draws on another image, such as one that is kept between frames.
func (v *Canvas) On(image *ebiten.Image) *Canvas {
	other := *v
	other.Image = image
	return &other
}
