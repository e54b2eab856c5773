package widget

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// maskKey names a white, antialiased shape of a size in pixels. Each is computed once and then only tinted.
type maskKey struct {
	kind              opKind
	icon              Icon
	size, cut, border int
}

const (
	lineMaskLength = 256 // long, so that the filtered ends are a small part of a line
	sqrt3          = 1.7320508075688772
)

func (v *Canvas) mask(key maskKey) *ebiten.Image {
	if mask, ok := v.masks[key]; ok {
		return mask
	}
	alpha := image.NewAlpha(image.Rect(0, 0, key.size, key.size))
	if key.kind == opLine {
		alpha = image.NewAlpha(image.Rect(0, 0, lineMaskLength, key.size))
	}
	distance := key.distance()
	for y := range alpha.Rect.Dy() {
		for x := range alpha.Rect.Dx() {
			coverage := clamp(0.5-distance(float64(x)+0.5, float64(y)+0.5), 0, 1)
			alpha.SetAlpha(x, y, color.Alpha{A: uint8(coverage * 255)})
		}
	}
	v.masks[key] = ebiten.NewImageFromImage(alpha)
	return v.masks[key]
}

// distance returns how far a point lies outside the shape, negative inside.
func (k maskKey) distance() func(x, y float64) float64 {
	size := float64(k.size)
	half := size / 2
	box := func(x, y float64) float64 {
		corner := (float64(k.cut) - min(x+y, 2*size-x-y)) / math.Sqrt2
		return max(math.Abs(x-half)-half, math.Abs(y-half)-half, corner)
	}
	switch k.kind {
	case opBox:
		return box
	case opOutline:
		return func(x, y float64) float64 { return max(box(x, y), -box(x, y)-float64(k.border)) }
	case opDisc:
		return func(x, y float64) float64 { return math.Hypot(x-half, y-half) - half }
	case opHexagon:
		return func(x, y float64) float64 { return hexReach(x-half, y-half) - half*sqrt3/2 }
	case opLine:
		return func(_, y float64) float64 { return math.Abs(y-half) - half + 1 }
	case opIcon:
		return k.icon.distance(size)
	default:
		return func(_, _ float64) float64 { return -1 }
	}
}

// hexReach is the inner radius of the pointy-top hexagon whose edge passes through a point.
func hexReach(x, y float64) float64 {
	x, y = math.Abs(x), math.Abs(y)
	return max(x, x/2+y*sqrt3/2)
}

// backdropImage is a faint hex grid, lit from the upper right.
func backdropImage(size image.Point, scale float64) image.Image {
	picture := image.NewRGBA(image.Rectangle{Max: size})
	across := 7 * Gap * scale
	down := across * sqrt3
	for y := range size.Y {
		dy := float64(y)/float64(size.Y) - 0.15
		cellY := math.Abs(math.Mod(float64(y), down) - down/2)
		for x := range size.X {
			dx := float64(x)/float64(size.X) - 0.7
			light := 1 / (1 + 5*dx*dx + 4*dy*dy)
			cellX := math.Abs(float64(x) - across*(math.Floor(float64(x)/across)+0.5))
			edge := across/2 - min(hexReach(cellX, cellY), hexReach(across/2-cellX, down/2-cellY))
			light *= 1 + 0.7*clamp(1-edge, 0, 1)
			dither := float64((x*3+y*5)%8) / 8 // hides the bands of so dark a gradient
			picture.SetRGBA(x, y, color.RGBA{
				R: Backdrop.R + uint8(6*light+dither), G: Backdrop.G + uint8(19*light+dither),
				B: Backdrop.B + uint8(28*light+dither), A: 0xff,
			})
		}
	}
	return picture
}
