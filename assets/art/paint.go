package art

import (
	"fmt"
	"image/color"
	"strconv"
	"strings"
)

// paint is a fixed colour mixed with a share of the drawing's tint.
type paint struct {
	fixed color.NRGBA
	tint  float64
}

func (p paint) resolve(tint color.Color) color.NRGBA {
	t := color.NRGBAModel.Convert(tint).(color.NRGBA)
	mix := func(fixed, tinted uint8) uint8 {
		return uint8(float64(fixed)*(1-p.tint) + float64(tinted)*p.tint + 0.5)
	}
	return color.NRGBA{R: mix(p.fixed.R, t.R), G: mix(p.fixed.G, t.G), B: mix(p.fixed.B, t.B), A: p.fixed.A}
}

// dyed returns the paint for a tint into which a share of another colour is mixed.
func (p paint) dyed(dye color.NRGBA, share float64) paint {
	left := p.tint * (1 - share)
	if left == p.tint {
		return p
	}
	return paint{paint{p.fixed, p.tint * share / (1 - left)}.resolve(dye), left}
}

// Ink is the colour of rims and of the darkest details.
func Ink() color.NRGBA { return color.NRGBA{R: 0x07, G: 0x0b, B: 0x12, A: 0xff} }

// parsePaint reads a paint's name or #rrggbb, with an optional "/percent" of opacity.
func parsePaint(word string, accent paint) (paint, error) {
	name, opacity, translucent := strings.Cut(word, "/")
	p, err := namedPaint(name, accent)
	if err != nil || !translucent {
		return p, err
	}
	percent, err := strconv.Atoi(opacity)
	p.fixed.A = uint8(percent * 0xff / 100)
	return p, err
}

func namedPaint(name string, accent paint) (paint, error) {
	white := color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}
	switch name {
	case "tint":
		return paint{white, 1}, nil
	case "light":
		return paint{white, 0.45}, nil
	case "shade":
		return paint{Ink(), 0.6}, nil
	case "deep":
		return paint{Ink(), 0.24}, nil
	case "ink":
		return paint{fixed: Ink()}, nil
	case "accent":
		return accent, nil
	case "steel":
		name = "#d3dce6"
	case "iron":
		name = "#66758a"
	case "skin":
		name = "#e8c4a0"
	}
	c := color.NRGBA{A: 0xff}
	if _, err := fmt.Sscanf(name, "#%02x%02x%02x", &c.R, &c.G, &c.B); err != nil {
		return paint{}, fmt.Errorf("unknown paint %q", name)
	}
	return paint{fixed: c}, nil
}
