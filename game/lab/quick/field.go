package quick

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"skirmish/data/files/names"
	"skirmish/game/engine/dice"
	"skirmish/game/lab/pricing/formula"
	"skirmish/game/scenario"
	"skirmish/hexmap"
	"skirmish/units"
	"skirmish/units/effect"
)

// field is all of a battle that chance settles: its map, its goals, and the units that each army may have.
// How many of each it has is left to the search.
type field struct {
	library  *scenario.Library
	factions [2]string
	size     Size
	goal     Goal
	board    *hexmap.Board
	slots    []slot
	// file has only those figures in its armies that the goal calls for.
	file scenarioFile
	// base is the file as the library reads it, with the first guess at the armies.
	base scenario.Scenario
}

// slot is a unit that an army may have. The search keeps its number from least to most.
type slot struct {
	army int
	card *units.Unit
	// worth is by the formula, and bodies counts those that burst out of the figure too.
	worth              float64
	bodies             int
	least, first, most int
}

// soldier is about the worth of an ordinary figure.
const soldier = 120

// draw settles what the order leaves open. A later draw of a seed has the same factions, size and goal, and all else new.
func (o Order) draw(library *scenario.Library, seed uint64, number int) (*field, error) {
	blank := library.Blank()
	blank.Costs = o.Costs
	roster, err := library.Roster(blank)
	if err != nil {
		return nil, err
	}
	// Each choice is drawn even if it was made, so that making one changes no other.
	chance := dice.New(seed, 0, dice.Experiment)
	f := &field{library: library, size: cmp.Or(o.Size, Small+Size(chance.IntN(int(Sizes-Small)))), goal: cmp.Or(o.Goal, Firefight+Goal(chance.IntN(int(Goals-Firefight))))}
	if f.factions, err = o.factions(Factions(roster), &chance); err != nil {
		return nil, err
	}
	chance = dice.New(seed, uint64(1+number), dice.Experiment)
	if f.board, err = hexmap.Generate(scales[f.size].width, scales[f.size].height, chance.Uint64()); err != nil {
		return nil, err
	}
	f.file = scenarioFile{
		Name: "Quick battle: " + f.goal.String(), Theme: hexmap.Theme(chance.IntN(int(hexmap.Themes))),
		Rows: strings.Join(f.board.Lines(), "\n") + "\n",
	}
	for army, side := range f.factions {
		if f.file.Armies[army].Name = side; army == 1 && side == f.factions[0] {
			f.file.Armies[army].Name = names.Fit("Rival " + side)
		}
		own := dice.New(chance.Uint64(), 0, dice.Experiment)
		f.recruit(roster, formula.Shipped(library.Rules(blank)), army, &own)
	}
	if goalPlans[f.goal](f); f.goal != Firefight {
		// An objective's flag would pass for a goal.
		f.file.Rows = strings.ReplaceAll(f.file.Rows, string(hexmap.Objective.Mark()), string(hexmap.Open.Mark()))
	}
	text, err := f.text(f.firstCounts())
	if err == nil {
		f.base, err = library.Read("quick battle", text)
	}
	f.base.Costs = o.Costs
	return f, err
}

// Factions lists those of a roster that have a unit to fight with.
func Factions(roster *units.Roster) []string {
	return slices.DeleteFunc(roster.Sides(), func(side string) bool { return len(roster.Fighters(side)) == 0 })
}

// factions has chance choose an enemy, and not an army's own faction.
func (o Order) factions(known []string, chance *dice.Source) (chosen [2]string, err error) {
	for army, name := range o.Factions {
		if name != "" && names.Key(name) != Any {
			at, err := names.Find("faction", name, known)
			if err != nil {
				return chosen, err
			}
			chosen[army] = known[at]
		}
	}
	dice.Shuffle(chance, known)
	for army := range chosen {
		if chosen[army] == "" {
			if chosen[army] = known[army%len(known)]; chosen[army] == chosen[1-army] {
				chosen[army] = known[(army+1)%len(known)]
			}
		}
	}
	return chosen, nil
}

// budget is what an army should be worth, about.
func (f *field) budget() float64 { return float64(soldier * scales[f.size].figures) }

// mostBodies keeps a swarm of cheap figures from making games slow.
func (f *field) mostBodies() int { return 2 * scales[f.size].figures }

// recruit gives an army a few kinds of unit, the dearest first, and a first guess at their numbers.
// One is of its faction's cheaper half, so that the search has small change.
func (f *field) recruit(roster *units.Roster, prices *formula.Formula, army int, chance *dice.Source) {
	const kinds, dearestShare = 5, 0.45
	var slots []slot
	for _, card := range roster.Fighters(f.factions[army]) {
		bodies, _ := roster.Room(card) // the library has checked it
		slots = append(slots, slot{army: army, card: card, worth: prices.Estimate(card, roster).Points, bodies: bodies, most: mostOf(card)})
	}
	dearestFirst := func(a, b slot) int { return cmp.Compare(b.worth, a.worth) }
	slices.SortStableFunc(slots, dearestFirst)
	for len(slots) > 2 && slots[0].worth > dearestShare*f.budget() {
		slots = slots[1:]
	}
	cheap := len(slots) - 1 - chance.IntN((len(slots)+1)/2)
	slots[0], slots[cheap] = slots[cheap], slots[0]
	dice.Shuffle(chance, slots[1:])
	slots = slots[:min(kinds, len(slots))]
	slices.SortStableFunc(slots, dearestFirst)

	slots[0].first = 1
	worth, bodies := slots[0].worth, slots[0].bodies
	for range 4 * f.mostBodies() {
		s := &slots[chance.IntN(len(slots))]
		if s.first < s.most && worth+s.worth/2 <= f.budget() && bodies+s.bodies < f.mostBodies() {
			s.first, worth, bodies = s.first+1, worth+s.worth, bodies+s.bodies
		}
	}
	f.slots = append(f.slots, slots...)
}

// mostOf keeps an army from being all medics.
func mostOf(card *units.Unit) int {
	const mostHelpers = 2
	most := cmp.Or(card.Limit, units.MaxFigures)
	if slices.ContainsFunc(card.Abilities, func(t units.Tagged) bool { return t.Definition != nil && t.Definition.Target == effect.AFriend }) {
		return min(most, mostHelpers)
	}
	return most
}

// of returns an army's slots, the dearest first.
func (f *field) of(army int) []slot {
	second := slices.IndexFunc(f.slots, func(s slot) bool { return s.army == 1 })
	return [...][]slot{f.slots[:second], f.slots[second:]}[army]
}

func (f *field) firstCounts() []int {
	counts := make([]int, len(f.slots))
	for i, s := range f.slots {
		counts[i] = s.first
	}
	return counts
}

// armies has a number of figures for each slot, and then those that the file has already.
func (f *field) armies(counts []int) (armies [2]units.Army) {
	for i, s := range f.slots {
		armies[s.army] = armies[s.army].With(s.card.Name, counts[i])
	}
	for army, table := range f.file.Armies {
		armies[army].Name, armies[army].Squads = table.Name, append(armies[army].Squads, table.Units...)
	}
	return armies
}

// scenario shares the base's board, and so all that games have worked out about it.
func (f *field) scenario(counts []int) scenario.Scenario {
	s := f.base
	s.Armies = f.armies(counts)
	return s
}

func (f *field) text(counts []int) ([]byte, error) {
	file := f.file
	for army, list := range f.armies(counts) {
		file.Armies[army].Units = list.Squads
	}
	text, err := toml.Marshal(file)
	if err != nil {
		return nil, fmt.Errorf("the battle cannot be written down: %w", err)
	}
	return text, nil
}
