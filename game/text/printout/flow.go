package printout

// flow runs down the columns of a page, and on to new pages.
type flow struct {
	*pen

	// title and note head each page, which has so many columns.
	title, note string
	columns     int
	// current is what is left of the column in use, and unused holds the page's later ones.
	current box
	unused  []box
}

const pageMargin, gutter = 11.0, 6.0

func (p *pen) newFlow(title, note string, columns int) *flow {
	f := &flow{pen: p, title: title, note: note, columns: columns}
	f.newPage()
	return f
}

func (f *flow) newPage() {
	f.AddPage()
	width, height := f.GetPageSize()
	page := box{0, 0, width, height}.inset(pageMargin, pageMargin)
	top, note := f.banner(&page, 13, missionColour), style{regular, 7.5, missionColour}
	f.label(top.cutRight(min(f.width(f.note, note), top.w/2)), f.note, note, right)
	top.cutRight(gutter)
	f.label(top, f.title, style{bold, 15, white}, left)
	page.cutTop(3)
	columnWidth := (page.w+gutter)/float64(f.columns) - gutter
	f.unused = nil
	for range f.columns {
		f.unused = append(f.unused, page.cutLeft(columnWidth))
		page.cutLeft(gutter)
	}
	f.nextColumn()
}

func (f *flow) nextColumn() { f.current, f.unused = f.unused[0], f.unused[1:] }

// need moves on to a fresh column unless this one has a height left.
func (f *flow) need(height float64) {
	switch {
	case f.current.h >= height:
	case len(f.unused) > 0:
		f.nextColumn()
	default:
		f.newPage()
	}
}

// take cuts a height off the flow, in one piece.
func (f *flow) take(height float64) box {
	f.need(height)
	return f.current.cutTop(height)
}

// heading keeps a title together with the first height of what follows it.
func (f *flow) heading(title string, following float64) {
	const height = 7.5
	f.need(height + following)
	line := f.current.cutTop(height)
	line.cutBottom(1)
	f.fill(line.cutBottom(0.4), mix(missionColour, night, 0.3))
	f.label(line, title, style{bold, 12, ink}, left)
}

// text writes a paragraph, which may run on over a page's end.
func (f *flow) text(text string, s style) {
	for _, line := range f.wrap(text, s, f.current.w) {
		f.label(f.take(s.leading()), line, s, left)
	}
}
