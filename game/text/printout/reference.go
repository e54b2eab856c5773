package printout

import (
	"skirmish/game/text/rulebook"
)

// columns flows down the two columns of a page, and on to new pages.
type columns struct {
	*pen

	// current is what is left of the column in use, and next is the page's other one, unless that is used too.
	current, next box
}

const pageMargin, gutter = 11.0, 6.0

func (c *columns) newPage() {
	c.AddPage()
	width, height := c.GetPageSize()
	page := box{0, 0, width, height}.inset(pageMargin, pageMargin)
	title := c.banner(&page, 13, missionColour)
	c.label(title, "SKIRMISH RULES", style{bold, 15, white}, left)
	c.label(title, "With the numbers and switches that these cards were printed for", style{regular, 7.5, missionColour}, right)
	page.cutTop(3)
	c.current = page.cutLeft((page.w - gutter) / 2)
	page.cutLeft(gutter)
	c.next = page
}

// need moves on to a fresh column unless this one has a height left.
func (c *columns) need(height float64) {
	switch {
	case c.current.h >= height:
	case c.next.h > 0:
		c.current, c.next = c.next, box{}
	default:
		c.newPage()
	}
}

func (p *pen) reference(book []rulebook.Chapter) {
	const headingHeight, gap = 7.5, 1.0
	heading, name, aside, text := style{bold, 12, ink}, style{bold, 8, ink}, style{italic, 6.2, grey}, style{regular, 7.4, ink}
	c := &columns{pen: p}
	c.newPage()
	for _, chapter := range book {
		for i, entry := range chapter.Entries {
			height := name.leading() + p.height(entry.Note, aside, c.current.w) + p.height(entry.Text, text, c.current.w)
			if i == 0 {
				c.need(headingHeight + height)
				line := c.current.cutTop(headingHeight)
				line.cutBottom(gap)
				p.fill(line.cutBottom(0.4), mix(missionColour, night, 0.3))
				p.label(line, chapter.Title, heading, left)
			}
			c.need(height)
			p.paragraph(&c.current, entry.Name, name, left)
			p.paragraph(&c.current, entry.Note, aside, left)
			p.paragraph(&c.current, entry.Text, text, left)
			c.current.cutTop(gap)
		}
	}
}
