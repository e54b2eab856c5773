package menu

import (
	_ "embed"
	"image"
	"image/color"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"skirmish/assets/art"
	"skirmish/game/ui/kit/widget"
)

//go:embed scene.kage
var sceneSource []byte

const eyeHeight = 2.75 // above the table, in hexes

// cast stands on the title screen's table, the farthest first. The shader has a pad for each.
var cast = [8]struct {
	silhouette string
	army       int
	column     float64 // odd rows lie between whole columns
	row        int
}{
	{"warthog", 0, -2, 18},
	{"wraith", 1, 3.5, 19},
	{"marine-sergeant", 0, -4.5, 13},
	{"jackal", 1, 5.5, 15},
	{"linda", 0, -2.5, 9},
	{"grunt", 1, 3.5, 9},
	{"master-chief", 0, -0.5, 7},
	{"gold-elite", 1, 1.5, 7},
}

// scene is the title screen's picture. It is drawn once for each size of window.
type scene struct {
	shader  *ebiten.Shader
	picture *ebiten.Image
	window  widget.Rect
	resized time.Duration
}

// show fills the window. While that is being resized, the old picture is stretched.
func (s *scene) show(c *widget.Context) {
	const rest = 200 * time.Millisecond
	if c.Bounds != s.window {
		s.window, s.resized = c.Bounds, c.Now
	}
	resting := c.Now-s.resized > rest
	c.Paint(c.Bounds, resting, func(v *widget.Canvas) {
		size := v.Size()
		if s.picture == nil || resting && s.picture.Bounds().Size() != size {
			s.render(size)
		}
		options := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
		options.GeoM.Scale(float64(size.X)/float64(s.picture.Bounds().Dx()), float64(size.Y)/float64(s.picture.Bounds().Dy()))
		v.Image.DrawImage(s.picture, &options)
	})
}

func (s *scene) render(size image.Point) {
	if s.shader == nil {
		var err error
		if s.shader, err = ebiten.NewShader(sceneSource); err != nil {
			panic(err) // only a broken build has a faulty shader
		}
	} else {
		s.picture.Deallocate()
	}
	s.picture = ebiten.NewImage(size.X, size.Y)
	unit := min(float64(size.Y), float64(size.X)*9/16)
	origin := widget.Point{X: float64(size.X) * 0.655, Y: float64(size.Y) * 0.42}
	var pads, colors []float64
	for _, figure := range cast {
		tint := widget.ArmyColor(figure.army)
		pads = append(pads, figure.column, depth(figure.row))
		colors = append(colors, float64(tint.R)/255, float64(tint.G)/255, float64(tint.B)/255)
	}
	s.picture.DrawRectShader(size.X, size.Y, s.shader, &ebiten.DrawRectShaderOptions{Uniforms: map[string]any{
		"Origin": []float64{origin.X, origin.Y}, "Unit": unit, "EyeHeight": eyeHeight, "Pads": pads, "PadColors": colors,
	}})
	for _, figure := range cast {
		const tall, feet = 1.55, 0.93 // in hexes; as a share of the drawing
		hex := unit / depth(figure.row)
		side := math.Round(tall * hex)
		var options ebiten.DrawImageOptions
		options.GeoM.Translate(-side*0.45, -math.Round(side*feet))
		options.GeoM.Scale(float64(1-2*figure.army), 1)
		options.GeoM.Translate(origin.X+figure.column*hex, math.Round(origin.Y+eyeHeight*hex))
		options.ColorScale.ScaleAlpha(float32(min(1, 8/depth(figure.row))))
		picture := hologram(art.Silhouette(figure.silhouette, ""), int(side), widget.ArmyColor(figure.army))
		s.picture.DrawImage(ebiten.NewImageFromImage(picture), &options)
	}
}

func depth(row int) float64 { return float64(row) * math.Sqrt(3) / 2 }

// hologram redraws a figure in shades of one colour, with scan lines and a bright rim.
func hologram(drawing *art.Drawing, side int, tint widget.Color) image.Image {
	solid := drawing.Image(side, color.Gray{Y: 0x90})
	picture := image.NewNRGBA(solid.Rect)
	scan := max(2, side/110)
	for y := range side {
		for x := range side {
			shade := color.NRGBAModel.Convert(solid.At(x, y)).(color.NRGBA)
			light := float64(color.GrayModel.Convert(color.RGBA{R: shade.R, G: shade.G, B: shade.B}).(color.Gray).Y) / 255
			around := min(solid.RGBAAt(x-scan, y).A, solid.RGBAAt(x+scan, y).A, solid.RGBAAt(x, y-scan).A, solid.RGBAAt(x, y+scan).A)
			ink := widget.Mix(widget.Mix(widget.Backdrop, tint, 0.1+light*1.15), widget.Ink, light*2.2-1.45)
			if y/scan%2 == 0 {
				ink = widget.Mix(ink, widget.Backdrop, 0.16)
			}
			ink = widget.Mix(widget.Mix(tint, widget.Ink, 0.45), ink, float64(around)/255)
			picture.SetNRGBA(x, y, widget.Fade(ink, float64(shade.A)/255*0.95))
		}
	}
	return picture
}
