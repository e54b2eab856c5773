package widget

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

// Canvas is the window's picture, clipped to what is being drawn.
// The logical point x, y is the pixel x*Scale, y*Scale of Image.
type Canvas struct {
	Image *ebiten.Image
	Scale float64

	masks    map[maskKey]*ebiten.Image
	sprites  *sprites
	screen   *ebiten.Image
	drawn    []op // what the screen shows
	backdrop *ebiten.Image
}

// Draw brings the screen up to the last frame of a context. It repaints only what differs from the frame that it drew before.
func (v *Canvas) Draw(screen *ebiten.Image, c *Context) {
	areas := []image.Rectangle{screen.Bounds()}
	if v.Scale != c.Scale {
		v.sprites = &sprites{}
		v.Scale, v.masks, v.backdrop = c.Scale, map[maskKey]*ebiten.Image{}, nil
	} else if screen == v.screen {
		areas = damage(v.drawn, c.ops, v.Scale)
	}
	v.screen, v.drawn = screen, append(v.drawn[:0], c.ops...)
	if len(areas) > 0 {
		v.Present()
	}
	for _, area := range areas {
		v.repaint(area, c)
	}
}

// Present has the window shown again as it is, by drawing one clear pixel. That takes another shader than what follows, on purpose:
// after a frame that it did not show, Ebitengine 2.10's OpenGL driver can keep stale uniforms, and lose all drawing until the shader changes.
func (v *Canvas) Present() {
	if v.screen != nil {
		options := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
		options.ColorScale.ScaleAlpha(0)
		v.screen.DrawImage(v.mask(maskKey{kind: opFill, size: 1}), &options)
	}
}

// Size is the whole window's, in pixels. Image may be only the part of it that needs repainting.
func (v *Canvas) Size() image.Point { return v.screen.Bounds().Size() }

func (v *Canvas) repaint(area image.Rectangle, c *Context) {
	v.Image = v.screen
	for i := range c.ops {
		o := &c.ops[i]
		if !o.reach(v.Scale).Overlaps(area) {
			continue
		}
		if clip := o.clip.Pixels(v.Scale).Intersect(area); clip != v.Image.Bounds() {
			v.Image = v.screen.SubImage(clip).(*ebiten.Image)
		}
		if o.kind == opPaint {
			c.painters[o.painter](v)
		} else {
			v.draw(*o)
		}
	}
}

func (v *Canvas) draw(o op) {
	to := o.rect.Pixels(v.Scale)
	switch o.kind {
	case opFill:
		to.Max = to.Min.Add(image.Pt(v.thickness(o.rect.W, to.Dx()), v.thickness(o.rect.H, to.Dy())))
		v.stretch(v.mask(maskKey{kind: opFill, size: 1}), to, o.color)
	case opBox, opOutline:
		v.box(o, to)
	case opDisc, opHexagon, opIcon:
		size := max(1, snap(o.rect.W, v.Scale))
		to.Max = to.Min.Add(image.Pt(size, size))
		v.stretch(v.mask(maskKey{kind: o.kind, size: size, icon: o.icon}), to, o.color)
	case opLine:
		v.line(o)
	case opArt:
		v.Art(o.rect, o.drawing, o.color, o.pose)
	case opText:
		v.Text(o.rect, o.text, o.style)
	case opBackdrop:
		v.drawBackdrop()
	default:
	}
}

// thickness keeps thin rules equally thick wherever they fall between pixels.
func (v *Canvas) thickness(logical float64, pixels int) int {
	if logical > 2 {
		return pixels
	}
	return max(1, int(logical*v.Scale))
}

// Text draws one line on whole pixels, centred vertically in r.
func (v *Canvas) Text(r Rect, s string, style Style) {
	s = style.shown(s)
	face := style.face(s, v.Scale)
	x := r.X * v.Scale
	if style.align != 0 {
		x += (r.W*v.Scale - text.AdvanceAt(s, len(s), face)) * style.align
	}
	baseline := math.Round((r.Middle().Y + style.Size*capHeight/2) * v.Scale)
	var options text.DrawOptions
	options.GeoM.Translate(math.Round(x), baseline-math.Floor(face.Metrics().HAscent))
	options.ColorScale.ScaleWithColor(style.Color)
	text.Draw(v.Image, s, face, &options)
}

func (v *Canvas) stretch(mask *ebiten.Image, to image.Rectangle, color Color) {
	from := mask.Bounds()
	var options ebiten.DrawImageOptions
	options.GeoM.Scale(float64(to.Dx())/float64(from.Dx()), float64(to.Dy())/float64(from.Dy()))
	options.GeoM.Translate(float64(to.Min.X), float64(to.Min.Y))
	options.ColorScale.ScaleWithColor(color)
	v.Image.DrawImage(mask, &options)
}

// box draws a small mask in nine slices: the corners as they are, the rest stretched.
func (v *Canvas) box(o op, to image.Rectangle) {
	side := min(to.Dx(), to.Dy())
	cut := min(snap(Gap, v.Scale), side/5)
	key := maskKey{kind: o.kind, cut: cut}
	if o.kind == opOutline {
		key.border = v.thickness(o.width, snap(o.width, v.Scale))
	}
	corner := min(cut+key.border+1, side/2)
	key.size = 2*corner + 1
	mask := v.mask(key)
	from := [4]int{0, corner, corner + 1, key.size}
	xs := [4]int{to.Min.X, to.Min.X + corner, to.Max.X - corner, to.Max.X}
	ys := [4]int{to.Min.Y, to.Min.Y + corner, to.Max.Y - corner, to.Max.Y}
	for i := range 9 {
		x, y := i%3, i/3
		if o.kind == opOutline && x == 1 && y == 1 {
			continue
		}
		slice := mask.SubImage(image.Rect(from[x], from[y], from[x+1], from[y+1])).(*ebiten.Image)
		v.stretch(slice, image.Rect(xs[x], ys[y], xs[x+1], ys[y+1]), o.color)
	}
}

// line turns a strip with clear edges, so that filtering smooths it.
func (v *Canvas) line(o op) {
	size := max(1, snap(o.width, v.Scale)) + 2
	options := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear, DisableMipmaps: true}
	options.GeoM.Translate(0, -float64(size)/2)
	options.GeoM.Scale(math.Hypot(o.rect.W, o.rect.H)*v.Scale/lineMaskLength, 1)
	options.GeoM.Rotate(math.Atan2(o.rect.H, o.rect.W))
	options.GeoM.Translate(o.rect.X*v.Scale, o.rect.Y*v.Scale)
	options.ColorScale.ScaleWithColor(o.color)
	v.Image.DrawImage(v.mask(maskKey{kind: opLine, size: size}), &options)
}

func (v *Canvas) drawBackdrop() {
	if size := v.Size(); v.backdrop == nil || v.backdrop.Bounds().Size() != size {
		if v.backdrop != nil {
			v.backdrop.Deallocate()
		}
		v.backdrop = ebiten.NewImageFromImage(backdropImage(size, v.Scale))
	}
	v.Image.DrawImage(v.backdrop, &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy})
}
