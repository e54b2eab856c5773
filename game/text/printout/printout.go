// Package printout lays out a scenario, its map, the cards and the rules as a PDF at
// true size, from the same data, texts and drawings that the game uses.
package printout

import (
	"fmt"
	"io"
	"slices"

	"skirmish/data/files/names"
	"skirmish/game"
	"skirmish/game/engine/missions"
	"skirmish/game/engine/rules"
	"skirmish/game/text/rulebook"
	"skirmish/hexmap"
	"skirmish/units"
)

// Paper is a size of sheet.
type Paper uint8

// The papers.
const (
	A4 Paper = iota
	Letter
)

var paperNames = names.Enum[Paper]{Kind: "paper", Names: []string{"A4", "Letter"}}

func (p Paper) String() string { return paperNames.Name(p) }

// UnmarshalText reads a paper's name.
func (p *Paper) UnmarshalText(text []byte) error { return paperNames.Parse(text, p) }

// Job is what to print.
type Job struct {
	Paper Paper
	Rules rules.Rules
	Units []*units.Unit
	// Missions is nil to leave out the deck and its weather card.
	Missions  *missions.Box
	Reference bool

	// Scenario, unless nil, has its goals and starts marked on the map, and may have a Sheet with its Description.
	Scenario    *game.Setup
	Sheet       bool
	Description string
	// Map is nil to leave it out. Hex is the width of its hexes from side to side, in millimetres.
	Map *hexmap.Board
	Hex float64
}

// Receipt is what was printed.
type Receipt struct {
	Cards int         `json:"cards"`
	Pages int         `json:"pages"`
	Map   *MapReceipt `json:"map,omitempty"`
	// Missing holds the characters that the typeface lacks, which are printed as question marks.
	Missing string `json:"missing,omitempty"`
}

// A card is poker size, in millimetres. Three by three of them fit both papers.
const (
	cardWidth, cardHeight = 63.0, 88.0
	across                = 3
)

// Write writes the PDF.
func (j Job) Write(w io.Writer) (Receipt, error) {
	p, err := newPen(j.Paper)
	if err != nil {
		return Receipt{}, err
	}
	var unitCards, missionCards []func(box)
	for _, u := range j.Units {
		unitCards = append(unitCards, func(card box) { p.unitCard(card, u, &j.Rules) })
	}
	if j.Missions != nil {
		for i := range j.Missions.Cards {
			missionCards = append(missionCards, func(card box) { p.missionCard(card, &j.Missions.Cards[i]) })
		}
		missionCards = append(missionCards, func(card box) { p.weatherCard(card, j.Missions) })
	}
	if j.Sheet {
		spare, _ := newPen(j.Paper) // it has just worked
		p.scenarioSheet(j.Scenario, j.Description, spare)
	}
	p.sheets(unitCards, "Unit cards")
	p.sheets(missionCards, "Mission Cards: one deck for each player")
	if j.Reference {
		p.reference(rulebook.Chapters(&j.Rules, j.Missions))
	}
	receipt := Receipt{Cards: len(unitCards) + len(missionCards)}
	if j.Map != nil {
		if receipt.Map, err = p.trueMap(j.Map, j.Hex, j.Scenario); err != nil {
			return Receipt{}, err
		}
	}
	receipt.Pages, receipt.Missing = p.PageCount(), string(p.missing)
	return receipt, p.Output(w)
}

// sheets lays cards edge to edge, so that one cut serves two of them.
func (p *pen) sheets(cards []func(box), title string) {
	width, height := p.GetPageSize()
	grid := box{(width - across*cardWidth) / 2, (height - across*cardHeight) / 2, across * cardWidth, across * cardHeight}
	for page := range slices.Chunk(cards, across*across) {
		p.AddPage()
		for i, draw := range page {
			card := box{grid.x + float64(i%across)*cardWidth, grid.y + float64(i/across)*cardHeight, cardWidth, cardHeight}
			draw(card)
			p.stroke(hairline, 0.1)
			p.Rect(card.x, card.y, card.w, card.h, "D")
		}
		p.cropMarks(grid)
		// Letter leaves no room under the cards, so the note runs up the side.
		p.TransformBegin()
		p.TransformRotate(90, grid.x-3, grid.y+grid.h-3)
		note := fmt.Sprintf("%s. Print at 100%%: a card is %.0f × %.0f mm.", title, cardWidth, cardHeight)
		p.label(box{grid.x - 3, grid.y + grid.h - 4, cardHeight - 6, 3}, note, style{regular, 6, grey}, left)
		p.TransformEnd()
	}
}

func (p *pen) cropMarks(grid box) {
	const gap, length = 0.8, 4
	p.stroke(ink, 0.15)
	for i := range across + 1 {
		x, y := grid.x+float64(i)*cardWidth, grid.y+float64(i)*cardHeight
		p.Line(x, grid.y-gap-length, x, grid.y-gap)
		p.Line(x, grid.y+grid.h+gap, x, grid.y+grid.h+gap+length)
		p.Line(grid.x-gap-length, y, grid.x-gap, y)
		p.Line(grid.x+grid.w+gap, y, grid.x+grid.w+gap+length, y)
	}
}
