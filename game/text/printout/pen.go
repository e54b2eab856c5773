package printout

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"

	"codeberg.org/go-pdf/fpdf"
	"eliasnaur.com/font/roboto/robotocondensedbold"
	"eliasnaur.com/font/roboto/robotoitalic"
	"eliasnaur.com/font/roboto/robotoregular"
	"golang.org/x/image/font/sfnt"

	"skirmish/assets/art"
)

// The typefaces.
const (
	regular = "regular"
	italic  = "italic"
	bold    = "bold"
)

var (
	white    = color.NRGBA{0xff, 0xff, 0xff, 0xff}
	night    = color.NRGBA{0x0e, 0x17, 0x24, 0xff}
	ink      = color.NRGBA{0x1b, 0x24, 0x30, 0xff}
	grey     = color.NRGBA{0x5b, 0x68, 0x78, 0xff}
	hairline = color.NRGBA{0xb8, 0xc1, 0xcc, 0xff}
	mist     = color.NRGBA{0xee, 0xf2, 0xf6, 0xff}
)

// mix is a colour some of the way toward another.
func mix(from, to color.NRGBA, way float64) color.NRGBA {
	part := func(a, b uint8) uint8 { return uint8(float64(a) + way*(float64(b)-float64(a))) }
	return color.NRGBA{part(from.R, to.R), part(from.G, to.G), part(from.B, to.B), 0xff}
}

// box is a rectangle on the page, in millimetres from the top left.
type box struct{ x, y, w, h float64 }

func (b box) inset(dx, dy float64) box { return box{b.x + dx, b.y + dy, b.w - 2*dx, b.h - 2*dy} }

func (b *box) cutTop(h float64) box {
	b.y, b.h = b.y+h, b.h-h
	return box{b.x, b.y - h, b.w, h}
}

func (b *box) cutBottom(h float64) box {
	b.h -= h
	return box{b.x, b.y + b.h, b.w, h}
}

func (b *box) cutLeft(w float64) box {
	b.x, b.w = b.x+w, b.w-w
	return box{b.x - w, b.y, w, b.h}
}

func (b *box) cutRight(w float64) box {
	b.w -= w
	return box{b.x + b.w, b.y, w, b.h}
}

// style is a typeface at a size in points.
type style struct {
	face   string
	size   float64
	colour color.NRGBA
}

const millimetresInAPoint = 25.4 / 72

func (s style) leading() float64 { return 1.2 * s.size * millimetresInAPoint }

// An alignment is the share of the spare width that goes before a text.
const left, centred, right = 0, 0.5, 1

// pen draws on a PDF.
type pen struct {
	*fpdf.Fpdf

	// paper is upright.
	paper   fpdf.SizeType
	glyphs  *sfnt.Font
	missing []rune
}

func newPen(paper Paper) (*pen, error) {
	glyphs, err := sfnt.Parse(robotoregular.TTF)
	p := &pen{Fpdf: fpdf.New("P", "mm", paper.String(), ""), glyphs: glyphs}
	p.paper.Wd, p.paper.Ht = p.GetPageSize()
	p.AddUTF8FontFromBytes(regular, "", robotoregular.TTF)
	p.AddUTF8FontFromBytes(italic, "", robotoitalic.TTF)
	p.AddUTF8FontFromBytes(bold, "", robotocondensedbold.TTF)
	p.SetTitle("Skirmish", true)
	p.SetAutoPageBreak(false, 0)
	p.SetCellMargin(0)
	p.SetLineJoinStyle("round")
	p.SetLineCapStyle("round")
	return p, err
}

// printable puts a question mark for each character that the typeface lacks, and remembers it.
func (p *pen) printable(text string) string {
	return strings.Map(func(r rune) rune {
		if glyph, err := p.glyphs.GlyphIndex(nil, r); r == '\n' || err == nil && glyph != 0 && r <= math.MaxUint16 {
			return r
		}
		if !slices.Contains(p.missing, r) {
			p.missing = append(p.missing, r)
		}
		return '?'
	}, text)
}

func (p *pen) use(s style) {
	p.SetFont(s.face, "", s.size)
	p.SetTextColor(int(s.colour.R), int(s.colour.G), int(s.colour.B))
}

func (p *pen) width(text string, s style) float64 {
	p.use(s)
	return p.GetStringWidth(p.printable(text))
}

// label writes one line in the middle of a box's height, smaller if it is too wide.
func (p *pen) label(b box, text string, s style, align float64) {
	const capHeight = 0.711
	s.size *= min(1, b.w/p.width(text, s))
	p.Text(b.x+align*(b.w-p.width(text, s)), b.y+(b.h+capHeight*s.size*millimetresInAPoint)/2, p.printable(text))
}

func (p *pen) wrap(text string, s style, width float64) []string {
	p.use(s)
	return p.SplitText(p.printable(text), width)
}

func (p *pen) height(text string, s style, width float64) float64 {
	return float64(len(p.wrap(text, s, width))) * s.leading()
}

// paragraph cuts as much off the top of a box as a text takes.
func (p *pen) paragraph(b *box, text string, s style, align float64) {
	for _, line := range p.wrap(text, s, b.w) {
		p.label(b.cutTop(s.leading()), line, s, align)
	}
}

// fitted writes a text in the middle of a box's height, as large as fits.
func (p *pen) fitted(b box, text string, s style, align float64) {
	for p.height(text, s, b.w) > b.h {
		s.size *= 0.95
	}
	b.cutTop((b.h - p.height(text, s, b.w)) / 2)
	p.paragraph(&b, text, s, align)
}

func (p *pen) paint(c color.NRGBA) { p.SetFillColor(int(c.R), int(c.G), int(c.B)) }

func (p *pen) stroke(c color.NRGBA, width float64) {
	p.SetDrawColor(int(c.R), int(c.G), int(c.B))
	p.SetLineWidth(width)
}

func (p *pen) fill(b box, c color.NRGBA) {
	p.paint(c)
	p.Rect(b.x, b.y, b.w, b.h, "F")
}

// hexagon draws a pointy-top hex: "F" fills it and "D" outlines it.
func (p *pen) hexagon(x, y, radius float64, how string) {
	var corners []fpdf.PointType
	for i := range 6 {
		sin, cos := math.Sincos(float64(i) * math.Pi / 3)
		corners = append(corners, fpdf.PointType{X: x + radius*sin, Y: y + radius*cos})
	}
	p.Polygon(corners, how)
}

// art draws a drawing in the largest square in the middle of a box.
func (p *pen) art(b box, d *art.Drawing, tint color.NRGBA) {
	for _, shape := range d.Shapes {
		colour := shape.Colour(tint)
		p.paint(colour)
		p.SetAlpha(float64(colour.A)/0xff, "Normal")
		p.trace(b, shape)
		p.DrawPath("F")
	}
	p.SetAlpha(1, "Normal")
}

// figure is art with the dark rim that figures have on the board.
func (p *pen) figure(b box, d *art.Drawing, tint color.NRGBA) {
	p.stroke(art.Ink(), art.RimWidth*min(b.w, b.h)/art.Box)
	for _, shape := range d.Shapes {
		if shape.Colour(tint).A == 0xff {
			p.trace(b, shape)
			p.DrawPath("D")
		}
	}
	p.art(b, d, tint)
}

// picture draws a designer's picture in the largest square in the middle of a box. The PDF holds it only once.
func (p *pen) picture(b box, picture *art.Picture) {
	name, side := fmt.Sprintf("%x", sha256.Sum256(picture.PNG())), min(b.w, b.h)
	options := fpdf.ImageOptions{ImageType: "PNG"}
	p.RegisterImageOptionsReader(name, options, bytes.NewReader(picture.PNG()))
	p.ImageOptions(name, b.x+(b.w-side)/2, b.y+(b.h-side)/2, side, side, false, options, 0, "")
}

func (p *pen) trace(b box, shape art.Shape) {
	side := min(b.w, b.h)
	x, y, scale := b.x+(b.w-side)/2, b.y+(b.h-side)/2, side/art.Box
	for _, polygon := range shape.Polygons {
		p.MoveTo(x+scale*polygon[0].X, y+scale*polygon[0].Y)
		for _, point := range polygon[1:] {
			p.LineTo(x+scale*point.X, y+scale*point.Y)
		}
		p.ClosePath()
	}
}
