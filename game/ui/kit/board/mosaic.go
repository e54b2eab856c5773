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
	pieceSide = 128
	// ahead is how far around the view, in pixels, pieces are painted before they are needed, and kept how far they can stay.
	ahead, kept = 2 * pieceSide, 7 * pieceSide / 2
)

var pieceSize = image.Pt(pieceSide, pieceSide)

// mosaic is the scenery at one scale, in square pieces. Its pixels are counted from the centre of hex 0,0.
//
// The pieces lie on one sheet that wraps round at its edges, so a view is a few large copies from it.
// A software renderer takes several times as long to copy the same pixels piece by piece.
type mosaic struct {
	width, pitch float64
	// painter is nil once the mosaic is dropped.
	painter *scenery.Painter
	// wanted is the part worth painting, which fits on a sheet of this size. The sheet is nil until a piece comes.
	wanted image.Rectangle
	size   image.Point
	sheet  *ebiten.Image
	// pieces is by where on the sheet they lie.
	pieces map[image.Point]piece
}

// piece is stale if the scene has changed under it. It is shown until it has been painted again.
type piece struct {
	corner image.Point
	stale  bool
}

// newMosaic returns one with room for an area, wherever that may move.
func newMosaic(painter *scenery.Painter, width, pitch float64, room image.Point) *mosaic {
	size := room.Add(image.Pt(pieceSide-1, pieceSide-1)).Div(pieceSide).Mul(pieceSide).Add(pieceSize)
	return &mosaic{width: width, pitch: pitch, painter: painter, size: size, pieces: map[image.Point]piece{}}
}

// holds reports whether an area fits on the sheet, wherever it lies.
func (m *mosaic) holds(area image.Rectangle) bool {
	return area.Dx()+pieceSide <= m.size.X && area.Dy()+pieceSide <= m.size.Y
}

// corners yields the top left of each cell of a grid that an area touches.
func corners(area image.Rectangle, cell image.Point) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		first := area.Min.Sub(area.Min.Mod(image.Rectangle{Max: cell}))
		for y := first.Y; y < area.Max.Y; y += cell.Y {
			for x := first.X; x < area.Max.X; x += cell.X {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

func pieceAt(corner image.Point) image.Rectangle {
	return image.Rectangle{corner, corner.Add(pieceSize)}
}

// slot is where on the sheet a piece lies.
func (m *mosaic) slot(corner image.Point) image.Point {
	return corner.Mod(image.Rectangle{Max: m.size})
}

func (m *mosaic) find(corner image.Point) (p piece, there bool) {
	p, there = m.pieces[m.slot(corner)]
	return p, there && p.corner == corner
}

func (m *mosaic) onSheet(corner image.Point) *ebiten.Image {
	return m.sheet.SubImage(pieceAt(m.slot(corner))).(*ebiten.Image)
}

// wants lists the pieces of an area that are missing or stale, from its middle out.
func (m *mosaic) wants(area image.Rectangle) (orders []order) {
	for corner := range corners(area, pieceSize) {
		if p, there := m.find(corner); !there || p.stale {
			orders = append(orders, order{of: m, painter: m.painter, corner: corner})
		}
	}
	middle := area.Min.Add(area.Max).Sub(pieceSize).Div(2)
	far := func(o order) int { d := o.corner.Sub(middle); return d.X*d.X + d.Y*d.Y }
	slices.SortFunc(orders, func(a, b order) int { return far(a) - far(b) })
	return orders
}

func (m *mosaic) covers(area image.Rectangle) bool {
	for corner := range corners(area, pieceSize) {
		if _, there := m.find(corner); !there {
			return false
		}
	}
	return true
}

// change moves on to a scene that differs in some hexes or, unless it is local, anywhere.
func (m *mosaic) change(scene scenery.Scene, hexes []hexmap.Hex, local bool) {
	m.painter = scenery.NewPainter(scene, m.width, m.pitch)
	for slot, p := range m.pieces {
		if !local || slices.ContainsFunc(hexes, func(h hexmap.Hex) bool { return m.painter.Reach(h).Overlaps(pieceAt(p.corner)) }) {
			m.pieces[slot] = piece{p.corner, true}
		}
	}
}

// take lays a painted piece on the sheet. One that the view has left behind could land on one that is in view, and is let go.
func (m *mosaic) take(o order) {
	if m.painter == nil || !o.part().Overlaps(m.wanted) {
		return
	}
	if m.sheet == nil {
		m.sheet = ebiten.NewImageWithOptions(image.Rectangle{Max: m.size}, &ebiten.NewImageOptions{Unmanaged: true})
	}
	m.onSheet(o.corner).WritePixels(o.picture.Pix)
	m.pieces[m.slot(o.corner)] = piece{o.corner, o.painter != m.painter}
}

// drop frees a mosaic, unless it is nil.
func (m *mosaic) drop() {
	if m == nil {
		return
	}
	if m.sheet != nil {
		m.sheet.Deallocate()
	}
	m.painter = nil
	clear(m.pieces)
}

// fill copies a mosaic to the whole of an image that it covers.
func (m *mosaic) fill(on *ebiten.Image, origin image.Point) {
	for corner := range corners(on.Bounds().Sub(origin), m.size) {
		options := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
		options.GeoM.Translate(float64(corner.X+origin.X), float64(corner.Y+origin.Y))
		on.DrawImage(m.sheet, &options)
	}
}

// draw copies what there is of a mosaic, unless it is nil, to an image at the scale of another.
func (m *mosaic) draw(on *ebiten.Image, origin image.Point, like *mosaic) {
	if m == nil {
		return
	}
	place := func(p image.Point) image.Point {
		return image.Pt(int(math.Round(float64(p.X)*like.width/m.width)), int(math.Round(float64(p.Y)*like.pitch/m.pitch))).Add(origin)
	}
	for _, p := range m.pieces {
		if to := (image.Rectangle{place(p.corner), place(p.corner.Add(pieceSize))}); to.Overlaps(on.Bounds()) {
			options := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
			options.GeoM.Scale(float64(to.Dx())/pieceSide, float64(to.Dy())/pieceSide)
			options.GeoM.Translate(float64(to.Min.X), float64(to.Min.Y))
			on.DrawImage(m.onSheet(p.corner), &options)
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

func (o order) part() image.Rectangle { return pieceAt(o.corner) }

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
		o.of.take(o)
	}
}
