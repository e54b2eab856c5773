package printout

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"skirmish/assets/art"
	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/rules"
	"skirmish/game/text/rulebook"
	"skirmish/hexmap"
	"skirmish/units"
)

var plain = style{regular, 8, ink}

// scenarioSheet is all that two players need to set a battle up, and to keep its score.
// It is first drawn with a spare pen, to see whether a smaller map keeps it to one page.
func (p *pen) scenarioSheet(setup *game.Setup, description string, spare *pen) {
	const leastMap, usualMap = 48.0, 82.0
	mapHeight := usualMap
	if left := spare.sheetWithMap(setup, description, leastMap); spare.PageCount() == 1 {
		mapHeight = min(leastMap+math.Floor(left), usualMap)
	}
	p.sheetWithMap(setup, description, mapHeight)
}

// sheetWithMap returns the height that is left on its last page.
func (p *pen) sheetWithMap(setup *game.Setup, description string, mapHeight float64) float64 {
	b := setup.Battle
	f := p.newFlow(setup.Name, fmt.Sprintf("%s · %d × %d hexes · %s", b.Board.Name, b.Board.Width, b.Board.Height, rulebook.Count(b.Rounds, "round")), 1)
	if description != "" {
		f.text(strings.Join(strings.Fields(description), " "), style{italic, 8.5, grey})
		f.current.cutTop(2)
	}
	f.overview(setup, mapHeight)
	f.heading("How to win", plain.leading())
	for _, text := range terms(setup) {
		f.text(text, plain)
		f.current.cutTop(0.6)
	}
	for army := range battle.Army(2) {
		f.army(b, army)
	}
	f.scoreTrack(b)
	return f.current.h
}

// overview is the map, with its columns and rows numbered, beside a key to its terrain.
func (f *flow) overview(setup *game.Setup, tallest float64) {
	const keyWidth, edge = 32.0, 4.0
	board := setup.Battle.Board
	w, h := chart{board: board, hex: 1}.size()
	c := chart{board: board, hex: min((f.current.w-keyWidth-gutter-edge)/w, tallest/h, 14)}
	var present []hexmap.Terrain
	for terrain := hexmap.ZoneA; terrain < hexmap.Terrains; terrain++ {
		if board.HexesOf(terrain).Len() > 0 {
			present = append(present, terrain)
		}
	}
	keyLine := min(6.4, (tallest+edge)/float64(max(len(present), 1)))
	room := f.take(max(h*c.hex+edge, keyLine*float64(len(present))) + 1)
	key := room.cutRight(keyWidth)
	c.x, c.y = room.x+edge+(room.w-gutter-edge-w*c.hex)/2, room.y+edge
	f.terrain(c, room, false)
	f.marks(c, setup)
	number := style{regular, min(1.7*c.hex, 6), grey}
	for column := range board.Width {
		x, _ := c.centre(hexmap.At(column, 0))
		f.label(box{x - c.hex/2, room.y, c.hex, edge}, strconv.Itoa(column), number, centred)
	}
	for row := range board.Height {
		_, y := c.centre(hexmap.At(0, row))
		f.label(around(c.x-edge/2, y, edge/2), strconv.Itoa(row), number, centred)
	}
	for _, terrain := range present {
		line, name := key.cutTop(keyLine), terrain.String()
		if terrain <= hexmap.ZoneB {
			name = setup.Battle.Armies[terrain-hexmap.ZoneA].Name
		}
		swatch := line.cutLeft(7)
		f.tile(swatch.x+2.6, swatch.y+swatch.h/2, 0.78*keyLine, terrain)
		f.label(line, name, plain, left)
	}
}

// terms are the ways to win a battle, and all else that sets it apart.
func terms(setup *game.Setup) []string {
	b := setup.Battle
	scoring := "You score the cost of each enemy figure that is lost"
	if b.Board.HexesOf(hexmap.Objective).Len() > 0 {
		scoring += fmt.Sprintf(", and %d for each objective that you stand on as a round ends", b.Rules.ObjectiveVP)
	}
	texts := []string{fmt.Sprintf("Destroy the other army, or have more victory points after round %d. %s.", b.Rounds, scoring)}
	for i, goal := range setup.Spec().Goals {
		texts = append(texts, fmt.Sprintf("%s · %s · %s: %s %s", goalTag(i), b.Armies[goal.Army].Name, goal.Name, setup.Goals.Text(i), goal.Rules()))
	}
	if setup.Missions != nil {
		texts = append(texts, "Each player has a deck of Mission Cards, and the weather is rolled. Completed cards add their points.")
	}
	if setup.MissionCommand != nil {
		texts = append(texts, "Mission Command is played beside the battle, and its missions add their points.")
	}
	var changed []string
	usual := rules.Default()
	for _, rule := range rules.All() {
		if value := rule.Value(&b.Rules); value != rule.Value(&usual) {
			changed = append(changed, rulebook.RuleName(rule)+": "+value)
		}
	}
	if len(changed) > 0 {
		texts = append(texts, "Rules that differ from the usual ones. "+strings.Join(changed, " · "))
	}
	return texts
}

// The columns of an army's list: those with a number, and those with a box to tick for each point.
var (
	listedStats = []units.Stat{units.Cost, units.Attack, units.Range, units.Defense, units.Speed}
	tickedStats = []units.Stat{units.Wounds, units.Stamina, units.Grenades}
)

const counterWidth, nameWidth, numberWidth, ticksWidth, rowHeight = 5.5, 33.0, 8.6, 17.0, 5.3

func (f *flow) army(b *battle.Setup, army battle.Army) {
	force, cost := &b.Armies[army], 0
	for _, card := range force.Units {
		cost += card.Cost
	}
	f.current.cutTop(2.5)
	title := fmt.Sprintf("%s · %s · %s", force.Name, rulebook.Count(len(force.Units), "figure"), rulebook.Count(cost, "point"))
	f.heading(title, 3*rowHeight)
	small := style{regular, 6, grey}
	for i := range force.Units {
		card := &force.Units[i]
		var start *battle.Start
		if at := slices.IndexFunc(force.Starts, func(s battle.Start) bool { return s.Figure == i }); at >= 0 {
			start = &force.Starts[at]
		}
		remarks := strings.Join(remarksOn(card, start), ", ")
		remarksWidth := f.current.w - counterWidth - nameWidth - numberWidth*float64(len(listedStats)) - ticksWidth*float64(len(tickedStats))
		height := max(rowHeight, f.height(remarks, small, remarksWidth)+0.6)
		if i == 0 || f.current.h < height {
			f.need(3 + height)
			f.armyHeadings(f.take(3), small)
		}
		row := f.take(height)
		if i%2 == 0 {
			f.fill(row, mist)
		}
		mark := row.cutLeft(counterWidth)
		f.counter(around(mark.x+2.4, mark.y+mark.h/2, 1.8), i+1, int(army), start != nil && start.Round > 0)
		f.label(row.cutLeft(nameWidth).inset(0.5, 0), card.Name, style{bold, 8.5, ink}, left)
		for _, stat := range listedStats {
			f.label(row.cutLeft(numberWidth), strconv.Itoa(stat.Of(card)), plain, centred)
		}
		for _, stat := range tickedStats {
			f.ticks(row.cutLeft(ticksWidth).inset(1, 0), stat.Of(card))
		}
		f.fitted(row, remarks, small, left)
	}
}

func (f *flow) armyHeadings(row box, s style) {
	row.cutLeft(counterWidth + nameWidth)
	for _, stat := range listedStats {
		f.label(row.cutLeft(numberWidth), rulebook.StatName(stat), s, centred)
	}
	for _, stat := range tickedStats {
		cell := row.cutLeft(ticksWidth).inset(1, 0)
		f.art(cell.cutLeft(2.6).inset(0.2, 0.4), art.Icon(stat.String()), grey)
		f.label(cell, rulebook.StatName(stat), s, left)
	}
}

// ticks draws a box for each of a count, on two lines if need be. Past that it gives the number, with room to write.
func (p *pen) ticks(b box, count int) {
	const pitch = 2.1
	across := int(b.w / pitch)
	if count > 2*across {
		p.label(b, "of "+strconv.Itoa(count), plain, right)
		return
	}
	lines := (count + across - 1) / across
	p.stroke(grey, 0.15)
	p.paint(white)
	for i := range count {
		p.hexagon(b.x+pitch*(float64(i%across)+0.5), b.y+b.h/2+pitch*(float64(i/across)-float64(lines-1)/2), 1.05, "FD")
	}
}

func remarksOn(card *units.Unit, start *battle.Start) (list []string) {
	if start != nil {
		text := "Starts"
		if start.Round > 0 {
			text = fmt.Sprint("Arrives in round ", start.Round)
		}
		if start.Hex != nil {
			text += " on " + start.Hex.String()
		}
		if start.Facing != nil {
			text += " facing " + start.Facing.String()
		}
		list = append(list, text)
	}
	return append(list, card.Remarks()...)
}

// scoreTrack has a box for each army's victory points after each round.
func (f *flow) scoreTrack(b *battle.Setup) {
	const mostAcross, head, line = 15, 3.2, 6.0
	across := min(b.Rounds, mostAcross)
	f.current.cutTop(2.5)
	f.heading("Victory points after each round", head+2*line)
	for first := 1; first <= b.Rounds; first += across {
		track := f.take(head + 2*line)
		names := track.cutLeft(counterWidth + nameWidth)
		names.cutTop(head)
		for _, force := range b.Armies {
			f.label(names.cutTop(line).inset(1, 0), force.Name, style{bold, 8.5, ink}, left)
		}
		width := track.w / float64(across)
		f.stroke(hairline, 0.2)
		for round := first; round < first+across && round <= b.Rounds; round++ {
			column := track.cutLeft(width)
			f.label(column.cutTop(head), strconv.Itoa(round), style{regular, 7, grey}, centred)
			for range b.Armies {
				cell := column.cutTop(line)
				f.Rect(cell.x, cell.y, cell.w, cell.h, "D")
			}
		}
	}
}
