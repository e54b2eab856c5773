package board

import (
	"math"

	"skirmish/assets/art/scenery"
	"skirmish/game/ui/kit/widget"
	"skirmish/hexmap"
)

const (
	rowPitch    = scenery.RowPitch // from one row to the next, in hex widths
	leastWidth  = 4                // of a hex, in pixels
	widestFit   = 84               // of a hex, in logical units, when the board is fitted
	widestZoom  = 150              // the same, zoomed in
	zoomStep    = 1.18             // for one notch of the wheel
	fitMargin   = 0.35             // around a fitted board, in hex widths
	keyPanSpeed = 14               // logical units a frame
)

// camera places hexes in the window. Every centre falls on a whole pixel, so the grid is crisp and even.
type camera struct {
	area       widget.Rect
	scale      float64
	cols, rows int

	// zoom multiplies the width at which the board just fits; focus is the point of the board,
	// in hex widths from the board's middle, that lies in the middle of the area.
	zoom  float64
	focus widget.Point

	// wanted and readable are what Reveal and MakeReadable have asked for.
	wanted   *hexmap.Hex
	centred  bool
	readable bool
	// framed is what CloseIn has asked for.
	framed []hexmap.Hex

	// width and pitch are a hex's, and origin is the centre of hex 0,0, all in pixels.
	width, pitch float64
	origin       widget.Point
}

// extent is the board's size in hex widths.
func (m *camera) extent() (w, h float64) {
	return float64(m.cols) + 0.5, float64(m.rows-1)*rowPitch + 1/rowPitch
}

// place works out the pixels from the zoom and the focus, which it first keeps within bounds.
func (m *camera) place() {
	w, h := m.extent()
	fitted := min(m.area.W/(w+2*fitMargin), m.area.H/(h+2*fitMargin), widestFit)
	m.zoom = max(1, min(m.zoom, widestZoom/max(fitted, 1)))
	m.width = max(leastWidth, 2*math.Floor(fitted*m.zoom*m.scale/2))
	// Rounding the pitch up adds up over many rows, and can push the last ones out of a fitted view.
	if tall := float64(m.rows-1)*math.Round(m.width*rowPitch) + m.width/rowPitch; m.zoom == 1 && tall > m.area.H*m.scale {
		m.width = max(leastWidth, m.width-2)
	}
	m.pitch = math.Round(m.width * rowPitch)

	size := m.width / m.scale
	limit := func(focus, spare float64) float64 { return max(-max(spare, 0), min(focus, max(spare, 0))) }
	// Zoomed in, the edge may come well into view, clear of whatever floats over the corners.
	slack := fitMargin + min(m.zoom-1, 1)*3
	m.focus = widget.Point{
		X: limit(m.focus.X, (w-m.area.W/size)/2+slack),
		Y: limit(m.focus.Y, (h-m.area.H/size)/2+slack),
	}
	middle := m.area.Middle()
	m.origin = widget.Point{
		X: math.Round(middle.X*m.scale - (m.focus.X+(float64(m.cols)-0.5)/2)*m.width),
		Y: math.Round(middle.Y*m.scale - m.focus.Y*m.width - float64(m.rows-1)/2*m.pitch),
	}
}

// Centre is the middle of a hex in the window.
func (m *camera) Centre(h hexmap.Hex) widget.Point {
	return widget.Point{
		X: (m.origin.X + (float64(h.Col())+float64(h.Row()&1)/2)*m.width) / m.scale,
		Y: (m.origin.Y + float64(h.Row())*m.pitch) / m.scale,
	}
}

// Area is the part of the window that the board fills.
func (m *camera) Area() widget.Rect { return m.area }

// Size is a hex's width in logical units.
func (m *camera) Size() float64 { return m.width / m.scale }

// HexAt returns the hex that holds a point, and false off the board.
func (m *camera) HexAt(p widget.Point) (hexmap.Hex, bool) {
	x, y := (p.X*m.scale-m.origin.X)/m.width, (p.Y*m.scale-m.origin.Y)/m.pitch
	var col, row int
	nearest := math.Inf(1)
	for r := int(math.Floor(y)); r <= int(math.Floor(y))+1; r++ {
		shifted := x - float64(r&1)/2
		if d := math.Hypot(shifted-math.Round(shifted), (y-float64(r))*rowPitch); d < nearest {
			nearest, col, row = d, int(math.Round(shifted)), r
		}
	}
	if col < 0 || col >= m.cols || row < 0 || row >= m.rows {
		return 0, false
	}
	return hexmap.At(col, row), true
}

// Fit shows the whole board.
func (m *camera) Fit() { m.zoom, m.focus = 1, widget.Point{} }

// ZoomBy zooms in by notches of the wheel, or out if they are negative, and keeps what is at a point there.
func (m *camera) ZoomBy(notches float64, at widget.Point) {
	before, middle := m.Size(), m.area.Middle()
	m.zoom *= math.Pow(zoomStep, notches)
	focus := m.focus
	m.place()
	shift := 1/before - 1/m.Size()
	m.focus = widget.Point{X: focus.X + (at.X-middle.X)*shift, Y: focus.Y + (at.Y-middle.Y)*shift}
	m.place()
}

// pan drags the board by an offset in logical units.
func (m *camera) pan(x, y float64) {
	m.focus.X -= x / m.Size()
	m.focus.Y -= y / m.Size()
	m.place()
}

// Reveal brings a hex to the middle if it is out of view or at the very edge. Like MakeReadable,
// it waits for the next frame, so that it cannot part the figures from terrain that is already drawn.
func (m *camera) Reveal(h hexmap.Hex) { m.wanted = &h }

// LookAt is Reveal that brings a hex to the middle even if it is in view.
func (m *camera) LookAt(h hexmap.Hex) { m.wanted, m.centred = &h, true }

// CloseIn is LookAt for some hexes, which it also makes as large as leaves room to see what is around them.
func (m *camera) CloseIn(hexes []hexmap.Hex) { m.framed = hexes }

func (m *camera) closeIn() {
	const margin, widest = 2.5, 56 // in hex widths, and a hex's width in logical units
	bounds := func() (low, high widget.Point) {
		low, high = m.Centre(m.framed[0]), m.Centre(m.framed[0])
		for _, h := range m.framed {
			p := m.Centre(h)
			low, high = widget.Point{X: min(low.X, p.X), Y: min(low.Y, p.Y)}, widget.Point{X: max(high.X, p.X), Y: max(high.Y, p.Y)}
		}
		return low, high
	}
	low, high := bounds()
	room := 2 * margin * m.Size()
	m.zoom *= min(m.area.W/(high.X-low.X+room), m.area.H/(high.Y-low.Y+room), widest/m.Size())
	m.place()
	low, high = bounds()
	m.pan(m.area.Middle().X-(low.X+high.X)/2, m.area.Middle().Y-(low.Y+high.Y)/2)
}

// MakeReadable zooms in if the figures are too small to read.
func (m *camera) MakeReadable() { m.readable = true }

func (m *camera) applyRequests() {
	if len(m.framed) > 0 {
		m.closeIn()
	}
	if m.readable && m.Size() < leastDetailed {
		m.zoom *= 2 * leastDetailed / m.Size()
		m.place()
	}
	if m.wanted != nil {
		if p, middle := m.Centre(*m.wanted), m.area.Middle(); m.centred || !m.area.Inset(1.5*m.Size()).Contains(p) {
			m.pan(middle.X-p.X, middle.Y-p.Y)
		}
	}
	m.wanted, m.centred, m.framed, m.readable = nil, false, nil, false
}
