package widget

import "image/color"

// Spacing and sizes, in logical units.
const (
	Gap     = 8.0     // the spacing unit
	Margin  = 2 * Gap // around a page and inside a roomy panel
	Control = 4 * Gap // the height of a button, a field or a list row

	// MinWidth and MinHeight are the least room that a screen is given: 1280 x 720 at 150%.
	MinWidth  = 853.0
	MinHeight = 480.0
)

// Color is a colour whose alpha is not premultiplied.
type Color = color.NRGBA

// The palette.
var (
	Backdrop = Color{R: 0x07, G: 0x0b, B: 0x12, A: 0xff}
	Surface  = Color{R: 0x0e, G: 0x17, B: 0x24, A: 0xff} // panels
	Raised   = Color{R: 0x19, G: 0x27, B: 0x3a, A: 0xff} // controls
	Edge     = Color{R: 0x2a, G: 0x3e, B: 0x58, A: 0xff} // borders and rules

	Ink   = Color{R: 0xe8, G: 0xf0, B: 0xf9, A: 0xff} // text
	Muted = Color{R: 0x9c, G: 0xb0, B: 0xc8, A: 0xff} // secondary text
	Faint = Color{R: 0x64, G: 0x78, B: 0x91, A: 0xff} // disabled text

	Accent  = Color{R: 0x4f, G: 0xe8, B: 0xcb, A: 0xff}
	Warning = Color{R: 0xff, G: 0xd7, B: 0x6a, A: 0xff}
	Danger  = Color{R: 0xff, G: 0x6b, B: 0x81, A: 0xff}

	Blue   = Color{R: 0x4a, G: 0x9b, B: 0xff, A: 0xff}
	Orange = Color{R: 0xff, G: 0x9d, B: 0x42, A: 0xff}
)

// ArmyColor is blue for the first army and orange for the second.
func ArmyColor(army int) Color {
	if army == 0 {
		return Blue
	}
	return Orange
}

// Fade multiplies a colour's opacity by a number from 0 to 1.
func Fade(c Color, opacity float64) Color {
	c.A = uint8(float64(c.A) * clamp(opacity, 0, 1))
	return c
}

// Mix goes from a at 0 to b at 1.
func Mix(a, b Color, t float64) Color {
	t = clamp(t, 0, 1)
	mix := func(x, y uint8) uint8 { return uint8(float64(x)*(1-t) + float64(y)*t + 0.5) }
	return Color{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: mix(a.A, b.A)}
}

func clamp(v, low, high float64) float64 { return max(low, min(v, high)) }

// Style is how text is set. Start from the type scale: Body.In(Muted).Centered().
type Style struct {
	Size  float64
	Color Color
	font  font
	align float64 // the share of the spare width that goes before the text
	caps  bool
}

// The type scale.
var (
	Caption  = Style{Size: 12, Color: Muted}
	Overline = Style{Size: 12, Color: Muted, font: condensed, caps: true} // names a group of controls
	Body     = Style{Size: 14, Color: Ink}
	Strong   = Style{Size: 14, Color: Ink, font: medium}
	Heading  = Style{Size: 18, Color: Ink, font: condensed}
	Title    = Style{Size: 26, Color: Ink, font: condensed}
	Display  = Style{Size: 48, Color: Ink, font: condensed}
)

// In is the style in another colour.
func (s Style) In(c Color) Style { s.Color = c; return s }

// Bold is the style in a heavier weight.
func (s Style) Bold() Style { s.font = max(s.font, medium); return s }

// Caps is the style in capital letters.
func (s Style) Caps() Style { s.caps = true; return s }

// Centered is the style with each line centred.
func (s Style) Centered() Style { s.align = 0.5; return s }

// Right is the style with each line set against the right edge.
func (s Style) Right() Style { s.align = 1; return s }

// Line is the height of one line of text.
func (s Style) Line() float64 { return float64(int(s.Size*1.2 + 3.5)) }
