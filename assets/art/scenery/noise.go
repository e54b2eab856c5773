package scenery

import (
	"image/color"
	"math"
)

// vec is a place or an offset, in hex widths from the centre of hex 0,0.
type vec struct{ x, y float32 }

func (v vec) plus(x, y float32) vec { return vec{v.x + x, v.y + y} }
func (v vec) times(k float32) vec   { return vec{v.x * k, v.y * k} }
func (v vec) dot(w vec) float32     { return v.x*w.x + v.y*w.y }
func (v vec) length() float32       { return sqrt(v.dot(v)) }
func (v vec) unit() vec             { return v.times(1 / (v.length() + 1e-6)) }

// rgb is a colour whose parts run from 0 to 1, and beyond that in strong light.
type rgb struct{ r, g, b float32 }

func hue(code uint32) rgb {
	return rgb{float32(code>>16) / 0xff, float32(code>>8&0xff) / 0xff, float32(code&0xff) / 0xff}
}

func (c rgb) times(k float32) rgb { return rgb{c.r * k, c.g * k, c.b * k} }
func (c rgb) under(light rgb) rgb { return rgb{c.r * light.r, c.g * light.g, c.b * light.b} }

func (c rgb) mix(to rgb, t float32) rgb {
	return rgb{c.r + (to.r-c.r)*t, c.g + (to.g-c.g)*t, c.b + (to.b-c.b)*t}
}

func (c rgb) glowing(light rgb, k float32) rgb {
	return rgb{c.r + light.r*k, c.g + light.g*k, c.b + light.b*k}
}

func (c rgb) nrgba() color.NRGBA {
	return color.NRGBA{R: uint8(clamp(c.r)*0xff + 0.5), G: uint8(clamp(c.g)*0xff + 0.5), B: uint8(clamp(c.b)*0xff + 0.5), A: 0xff}
}

func rgbOf(c color.NRGBA) rgb { return rgb{float32(c.R), float32(c.G), float32(c.B)}.times(1.0 / 0xff) }

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }
func abs(x float32) float32  { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }

// clamp keeps a number from 0 to 1. The built-in min and max are slower, since they look out for NaN.
func clamp(x float32) float32 {
	if x < 0 {
		return 0
	}
	if x > 1 {
		return 1
	}
	return x
}

// ramp goes smoothly from 0 at one value of x to 1 at another.
func ramp(from, to, x float32) float32 {
	t := clamp((x - from) * (1 / (to - from)))
	return t * t * (3 - 2*t)
}

const fixedBits, fixedOne = 14, 1 << 14

// fixed gives a number some bits after the point, where its whole and its part are quick to get at.
func fixed(x float32) int64 { return int64(x * fixedOne) }

// split returns the whole number at or below x, and the rest.
func split(x float32) (int, float32) {
	n := fixed(x)
	return int(n >> fixedBits), float32(n&(fixedOne-1)) * (1.0 / fixedOne)
}

// fromLine is the distance from x to the nearest multiple of a period.
func fromLine(x, period float32) float32 {
	_, part := split(x*(1/period) + 0.5)
	return abs(part-0.5) * period
}

// chance is a fixed random number from 0 to 1 for a pair of whole numbers.
func chance(x, y int) float32 {
	h := uint32(x)*0x9e3779b1 + uint32(y)*0x85ebca77
	return float32(int32((h^h>>15)*0x2c1b3c6d>>8)) * (1.0 / (1 << 24))
}

const heightsSide = 128

// heights holds a random byte for each point of a grid that repeats, and the first row and column again at the end.
var heights = func() (all [heightsSide + 1][heightsSide + 1]uint8) {
	for y := range all {
		for x := range all[y] {
			all[y][x] = uint8(chance(x%heightsSide, y%heightsSide) * 0x100)
		}
	}
	return all
}()

// noise wanders smoothly between 0 and 1, about once in each unit.
func noise(x, y float32) float32 {
	i, j := fixed(x), fixed(y)
	u, v := i&(fixedOne-1), j&(fixedOne-1)
	u, v = u*u*(3*fixedOne-2*u)>>(2*fixedBits), v*v*(3*fixedOne-2*v)>>(2*fixedBits)
	i, j = i>>fixedBits&(heightsSide-1), j>>fixedBits&(heightsSide-1)
	a, b, c, d := int64(heights[j][i]), int64(heights[j][i+1]), int64(heights[j+1][i]), int64(heights[j+1][i+1])
	upper, lower := a<<fixedBits+(b-a)*u, c<<fixedBits+(d-c)*u
	return float32(upper<<fixedBits+(lower-upper)*v) * (1.0 / (0x100 * fixedOne * fixedOne))
}

// noise gives blotches, about so many to a hex. Its axes are askew, so that they do not line up with the board's.
func (v vec) noise(many float32) float32 {
	return noise((0.8*v.x+0.7*v.y)*many+31*many, (v.y-0.6*v.x)*many)
}

// stone is one piece of a crazy paving.
type stone struct {
	// joint is about the distance to the next piece, and offset leads from this one's middle, both in the pieces' widths.
	joint  float32
	offset vec
	luck   float32
}

// paving returns the piece at a place, with about so many to a hex.
func (v vec) paving(many float32) (found stone) {
	i, x := split(v.x * many)
	j, y := split(v.y * many * 1.25)
	nearest, next := float32(9), float32(9)
	for row := -1; row <= 1; row++ {
		for col := -1; col <= 1; col++ {
			luck := chance(i+col, j+row)
			_, down := split(luck * 64)
			offset := vec{x - float32(col) - 0.1 - 0.8*luck, y - float32(row) - 0.1 - 0.8*down}
			if d := offset.dot(offset); d < nearest {
				nearest, next, found = d, nearest, stone{offset: offset, luck: down}
			} else if d < next {
				next = d
			}
		}
	}
	found.joint = (sqrt(next) - sqrt(nearest)) / 2
	return found
}

// bricks returns the piece at a place in courses of staggered rectangles. Its measures are in hex widths.
func (v vec) bricks(w, h float32) stone {
	row, y := split(v.y / h)
	col, x := split(v.x/w + float32(row&1)/2)
	offset := vec{(x - 0.5) * w, (y - 0.5) * h}
	return stone{min(w/2-abs(offset.x), h/2-abs(offset.y)), offset, chance(col, row)}
}
