package widget

// Scroll is how far a list or an area is scrolled. The screen keeps it between frames; its zero value is the top.
type Scroll struct {
	Offset float64
	// Follow keeps a growing list at its end for as long as the player leaves it there.
	Follow bool

	height   float64 // of the content, last frame
	detached bool    // scrolled away from the end
	reveal   int     // 1 + the row to bring into view
}

// Reveal brings a row of a List into view on the next frame.
func (s *Scroll) Reveal(row int) { s.reveal = row + 1 }

const (
	scrollBarWidth = 1.5 * Gap
	endless        = 1 << 20
)

// List draws the visible rows of a scrolling list. Rows are pitch apart, with a hairline of space between.
func (c *Context) List(r Rect, s *Scroll, count int, pitch float64, row func(i int, r Rect)) {
	const space = Gap / 4
	if s.reveal > 0 {
		bottom := float64(s.reveal) * pitch
		s.Offset, s.reveal = clamp(s.Offset, bottom-r.H, bottom-pitch), 0
	}
	s.height = float64(count)*pitch - space
	view := c.scroll(r, s)
	c.Clip(view, func() {
		for i := int(s.Offset / pitch); i < count && float64(i)*pitch < s.Offset+view.H; i++ {
			row(i, Rect{view.X, view.Y + float64(i)*pitch - s.Offset, view.W, pitch - space})
		}
	})
}

// Area scrolls content of any height. The function cuts what it needs off the top of an endless column.
func (c *Context) Area(r Rect, s *Scroll, content func(column *Rect)) {
	view := c.scroll(r, s)
	top := view.Y - s.Offset
	column := Rect{view.X, top, view.W, endless}
	c.Clip(view, func() { content(&column) })
	s.height = column.Y - top
}

// Measure returns the height that a function cuts off a column of the given width. Nothing is drawn.
func (c *Context) Measure(width float64, content func(column *Rect)) float64 {
	column := Rect{W: width, H: endless}
	c.Clip(Rect{}, func() { content(&column) })
	return column.Y
}

// scroll applies the wheel and the scroll bar, and returns the room beside the bar.
func (c *Context) scroll(r Rect, s *Scroll) Rect {
	const wheelStep = 6 * Gap
	most := s.height - r.H
	if most <= Gap { // no more than the gap after the last row
		s.Offset = 0
		return r
	}
	if s.Follow && !s.detached {
		s.Offset = most
	}
	if c.over(r) {
		s.Offset -= c.Input.Wheel * wheelStep
	}
	bar := r.CutRight(scrollBarWidth)
	thumb := max(Control, bar.H*bar.H/s.height)
	touch := c.hit(Node{Rect: bar})
	if touch.Held || touch.Pressed {
		s.Offset = most * (c.Input.Mouse.Y - bar.Y - thumb/2) / max(1, bar.H-thumb)
	}
	s.Offset = clamp(s.Offset, 0, most)
	s.detached = s.Offset < most
	color := Faint
	if touch.Hovered || touch.Held {
		color = Accent
	}
	bar = bar.CutRight(Gap / 2)
	c.Fill(bar, Raised)
	c.Fill(Rect{bar.X, bar.Y + (bar.H-thumb)*s.Offset/most, bar.W, thumb}, color)
	return r
}
