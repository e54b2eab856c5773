package board

import (
	"image"
	"math"
	"runtime"
	"slices"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"skirmish/assets/art"
	"skirmish/assets/art/scenery"
	"skirmish/game/ui/kit/widget"
	"skirmish/hexmap"
)

// terrain is the scenery as far as it has been painted. Painting a window's worth takes many frames,
// so it goes on in the background, and a picture at another scale stands in for what is missing.
type terrain struct {
	scene scenery.Scene
	// sharp is at the camera's scale, older at the one before, and sketch holds the whole board in small.
	sharp, older, sketch *mosaic
	painting             *batch
	// version counts the changes to what can be seen, and sketched those to the sketch.
	version, sketched int
}

func (v *View) drawTerrain(c *widget.Context) {
	t, scene := &v.terrain, scenery.Scene{Board: v.board, Scorched: v.Scorched, Weather: v.Weather}
	if !v.HideZones {
		scene.Zones = zoneColors
	}
	// The screen may move the camera before this frame is painted.
	origin, width, pitch := image.Pt(int(v.origin.X), int(v.origin.Y)), v.width, v.pitch
	seen := v.area.Pixels(v.scale).Sub(origin)
	if t.sharp != nil && !sameSize(t.scene.Board, scene.Board) {
		t.drop()
	}
	if t.sharp != nil { // it is nil until first shown, so nothing is painted without a display
		t.follow(scene, width, pitch, seen)
		if t.catchUp(seen) {
			c.Animate()
		}
	}
	c.Paint(v.area, [4]any{scene, width, origin, t.version}, func(canvas *widget.Canvas) {
		if t.sharp == nil {
			t.start(scene, width, pitch, seen)
		}
		t.draw(canvas.Image, origin)
	})
}

// Overview fills r with the scenery in small: hex 0,0 has its centre at a point, and the others follow at a width and a pitch.
func (v *View) Overview(c *widget.Context, r widget.Rect, first widget.Point, width, pitch float64) {
	t, like := &v.terrain, &mosaic{width: width * c.Scale, pitch: pitch * c.Scale}
	origin := image.Pt(int(first.X*c.Scale), int(first.Y*c.Scale))
	c.Paint(r, [3]any{origin, width, t.sketched}, func(canvas *widget.Canvas) { t.sketch.draw(canvas.Image, origin, like) })
}

var zoneColors = [2]widget.Color{widget.ArmyColor(0), widget.ArmyColor(1)}

func sameSize(a, b *hexmap.Board) bool { return a.Width == b.Width && a.Height == b.Height }

// start paints what is in view at once, since there is nothing to show in its place.
func (t *terrain) start(scene scenery.Scene, width, pitch float64, seen image.Rectangle) {
	const sketchPixels = 100_000
	small := math.Floor(math.Sqrt(sketchPixels / float64((scene.Board.Width+8)*(scene.Board.Height+8))))
	sketcher := scenery.NewPainter(scene, small, small*rowPitch)
	t.scene, t.sketch = scene, newMosaic(sketcher, small, small*rowPitch, sketcher.Bounds().Size())
	t.sketch.wanted = sketcher.Bounds()
	t.sharpen(width, pitch, seen)
	first := paint(t.sharp.wants(seen), runtime.GOMAXPROCS(0))
	<-first.done
	first.deliver()
}

// sharpen starts the sharp mosaic afresh.
func (t *terrain) sharpen(width, pitch float64, seen image.Rectangle) {
	t.sharp = newMosaic(scenery.NewPainter(t.scene, width, pitch), width, pitch, around(seen, kept).Size())
	t.sharp.wanted = around(seen, ahead)
}

// around widens a view by a margin. A small preview gets less, and so does a view whose sheet would outgrow the textures of old graphics cards.
func around(seen image.Rectangle, margin int) image.Rectangle {
	const largestTexture = 4096
	room := (largestTexture - 2*pieceSide - max(seen.Dx(), seen.Dy())) / 2
	return seen.Inset(-max(min(margin, seen.Dx()/2, room), 0))
}

func (t *terrain) drop() {
	t.sharp.drop()
	t.older.drop()
	t.sketch.drop()
	*t = terrain{version: t.version + 1, sketched: t.sketched + 1}
}

// follow takes in a change of scene, of scale or of the view.
func (t *terrain) follow(scene scenery.Scene, width, pitch float64, seen image.Rectangle) {
	if scene != t.scene {
		hexes, local := t.scene.Changes(scene)
		t.older.drop()
		t.scene, t.older = scene, nil
		t.sharp.change(scene, hexes, local)
		t.sketch.change(scene, hexes, local)
	}
	if t.sharp.wanted = around(seen, ahead); width != t.sharp.width || !t.sharp.holds(t.sharp.wanted) {
		if t.older == nil {
			t.older = t.sharp
		} else {
			t.sharp.drop() // it was never finished
		}
		t.sharpen(width, pitch, seen)
	}
}

// catchUp takes in what has been painted and orders more: what is in view, then the sketch, then what a pan
// would show next. It reports whether the view is still behind.
func (t *terrain) catchUp(seen image.Rectangle) (behind bool) {
	if t.painting != nil && t.painting.finished() {
		t.painting.deliver()
		if slices.ContainsFunc(t.painting.orders, func(o order) bool { return o.of == t.sharp && o.part().Overlaps(seen) }) {
			t.version++
		}
		if slices.ContainsFunc(t.painting.orders, func(o order) bool { return o.of == t.sketch }) {
			t.sketched++
		}
		t.painting = nil
	}
	orders := t.sharp.wants(seen)
	if behind = len(orders) > 0; !behind {
		t.older.drop()
		t.older = nil
	}
	if t.painting == nil {
		const perWorker = 3 // about a frame's work
		workers := max(1, runtime.GOMAXPROCS(0)-1)
		if !behind {
			orders = append(t.sketch.wants(t.sketch.wanted), t.sharp.wants(t.sharp.wanted)...)
		}
		if len(orders) > 0 {
			t.painting = paint(orders[:min(len(orders), perWorker*workers)], workers)
		}
	}
	return behind
}

// draw fills an image, in which the centre of hex 0,0 is at origin.
func (t *terrain) draw(on *ebiten.Image, origin image.Point) {
	if t.sharp.covers(on.Bounds().Sub(origin)) {
		t.sharp.fill(on, origin)
		return
	}
	on.Fill(widget.Backdrop)
	t.sketch.draw(on, origin, t.sharp)
	t.older.draw(on, origin, t.sharp)
	t.sharp.draw(on, origin, t.sharp)
}

func rises(t hexmap.Terrain) bool { return t.Solid() || t == hexmap.LowCover }

var swatches sync.Map

// Swatch draws one hex of a terrain in r, for a legend or a palette.
func Swatch(c *widget.Context, r widget.Rect, theme hexmap.Theme, t hexmap.Terrain) {
	key := [3]int{int(theme), int(t), max(1, int(r.H*c.Scale))}
	drawing, known := swatches.Load(key)
	if !known {
		drawing = art.Photo(scenery.Swatch(theme, t, zoneColors, key[2]))
		swatches.Store(key, drawing)
	}
	c.Art(r, drawing.(*art.Drawing), widget.Ink)
	if t == hexmap.ZoneA || t == hexmap.ZoneB { // so that colour is not all that tells them apart
		Emblem(c, r.Inset(r.H*0.36).Moved(0, r.H*0.07), int(t-hexmap.ZoneA))
	}
}
