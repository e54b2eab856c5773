package board

import (
	"image"
	"iter"
	"math"
	"slices"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"skirmish/assets/art/scenery"
	"skirmish/hexmap"
)

const (
	pieceShift = 7
	pieceSide  = 1 << pieceShift
	// ahead is how far around the view, in pixels, pieces are painted before they are needed, and kept how far they stay.
	ahead, kept = 2 * pieceSide, 8 * pieceSide
)

// mosaic is the scenery at one scale, in square pieces. Its pixels are counted from the centre of hex 0,0.
type mosaic struct {
	width, pitch float64
	// painter is nil once the mosaic is dropped.
	painter *scenery.Painter
	pieces  map[image.Point]piece
}

// piece is stale if the scene has changed under it. It is shown until it has been painted again.
type piece struct {
	image *ebiten.Image
	stale bool
}

func newMosaic(scene scenery.Scene, width, pitch float64) *mosaic {
	return &mosaic{width, pitch, scenery.NewPainter(scene, width, pitch), map[image.Point]piece{}}
}

// corners yields the top left of each piece that an area touches.
func corners(area image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := area.Min.Y >> pieceShift << pieceShift; y < area.Max.Y; y += pieceSide {
			for x := area.Min.X >> pieceShift << pieceShift; x < area.Max.X; x += pieceSide {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

// wants lists the pieces of an area that are missing or stale, from its middle out.
func (m *mosaic) wants(area image.Rectangle) (orders []order) {
	for corner := range corners(area) {
		if p, there := m.pieces[corner]; !there || p.stale {
			orders = append(orders, order{of: m, painter: m.painter, corner: corner})
		}
	}
	middle := area.Min.Add(area.Max).Sub(image.Pt(pieceSide, pieceSide)).Div(2)
	far := func(o order) int { d := o.corner.Sub(middle); return d.X*d.X + d.Y*d.Y }
	slices.SortFunc(orders, func(a, b order) int { return far(a) - far(b) })
	return orders
}

func (m *mosaic) covers(area image.Rectangle) bool {
	for corner := range corners(area) {
		if m.pieces[corner].image == nil {
			return false
		}
	}
	return true
}

// change moves on to a scene that differs in some hexes or, unless it is local, anywhere.
func (m *mosaic) change(scene scenery.Scene, hexes []hexmap.Hex, local bool) {
	m.painter = scenery.NewPainter(scene, m.width, m.pitch)
	for corner, p := range m.pieces {
		part := order{corner: corner}.part()
		if !local || slices.ContainsFunc(hexes, func(h hexmap.Hex) bool { return m.painter.Reach(h).Overlaps(part) }) {
			m.pieces[corner] = piece{p.image, true}
		}
	}
}

func (m *mosaic) forgetFarFrom(area image.Rectangle) {
	for corner := range m.pieces {
		if !corner.In(area.Inset(-kept)) {
			m.forget(corner)
		}
	}
}

func (m *mosaic) forget(corner image.Point) {
	if p, there := m.pieces[corner]; there {
		p.image.Deallocate()
		delete(m.pieces, corner)
	}
}

// drop frees a mosaic, unless it is nil.
func (m *mosaic) drop() {
	if m == nil {
		return
	}
	m.painter = nil
	for corner := range m.pieces {
		m.forget(corner)
	}
}

// draw copies a mosaic, unless it is nil, to an image at the scale of another.
func (m *mosaic) draw(on *ebiten.Image, origin image.Point, like *mosaic) {
	if m == nil {
		return
	}
	place := func(p image.Point) image.Point {
		return image.Pt(int(math.Round(float64(p.X)*like.width/m.width)), int(math.Round(float64(p.Y)*like.pitch/m.pitch))).Add(origin)
	}
	for corner, p := range m.pieces {
		if to := (image.Rectangle{place(corner), place(corner.Add(image.Pt(pieceSide, pieceSide)))}); to.Overlaps(on.Bounds()) {
			options := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
			options.GeoM.Scale(float64(to.Dx())/pieceSide, float64(to.Dy())/pieceSide)
			options.GeoM.Translate(float64(to.Min.X), float64(to.Min.Y))
			on.DrawImage(p.image, &options)
		}
	}
}

// order is a piece to paint.
type order struct {
	of      *mosaic
	painter *scenery.Painter
	corner  image.Point
	picture *image.RGBA
}

func (o order) part() image.Rectangle { return image.Rect(0, 0, pieceSide, pieceSide).Add(o.corner) }

// batch is some orders that are being painted. Their pictures may be read once done is closed.
type batch struct {
	orders []order
	done   chan struct{}
}

func paint(orders []order, workers int) *batch {
	b := &batch{orders, make(chan struct{})}
	go func() {
		var all sync.WaitGroup
		for worker := range workers {
			all.Go(func() {
				for i := worker; i < len(orders); i += workers {
					orders[i].picture = orders[i].painter.Paint(orders[i].part())
				}
			})
		}
		all.Wait()
		close(b.done)
	}()
	return b
}

func (b *batch) finished() bool {
	select {
	case <-b.done:
		return true
	default:
		return false
	}
}

// deliver puts the pieces of a finished batch in their mosaics.
func (b *batch) deliver() {
	for _, o := range b.orders {
		if m := o.of; m.painter != nil {
			m.forget(o.corner)
			m.pieces[o.corner] = piece{ebiten.NewImageFromImage(o.picture), o.painter != m.painter}
		}
	}
}
