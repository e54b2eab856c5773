package rulebook

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"skirmish/game/engine/rules"
	"skirmish/game/ui/kit/uitest"
)

func TestBrowsingAndSearching(t *testing.T) {
	r := rules.Default()
	r.C4Radius = 3
	book := New(&r, nil)
	d := uitest.New(t, book)
	for _, chapter := range book.book {
		d.Click(chapter.Title)
		assert.True(t, d.Shows(chapter.Entries[0].Text), chapter.Title)
		d.AssertFits()
	}
	d.Press("Ctrl+F")
	d.Type("c4")
	assert.True(t, d.Shows("within 3 hexes"))
	d.Type("zzz")
	assert.True(t, d.Shows("Nothing in the rules"))
}
