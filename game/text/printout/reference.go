package printout

import (
	"skirmish/game/text/rulebook"
)

func (p *pen) reference(book []rulebook.Chapter) {
	const gap = 1.0
	name, aside, text := style{bold, 8, ink}, style{italic, 6.2, grey}, style{regular, 7.4, ink}
	f := p.newFlow("SKIRMISH RULES", "With the numbers and switches that these cards were printed for", 2)
	for _, chapter := range book {
		for i, entry := range chapter.Entries {
			height := name.leading() + p.height(entry.Note, aside, f.current.w) + p.height(entry.Text, text, f.current.w)
			if i == 0 {
				f.heading(chapter.Title, height)
			}
			f.need(height)
			f.text(entry.Name, name)
			f.text(entry.Note, aside)
			f.text(entry.Text, text)
			f.current.cutTop(gap)
		}
	}
}
