// Package pricing answers questions about a whole roster, with armies that it
// makes up itself: what each unit should cost, how each fares against every
// other, and which legal army is the most abusive.
package pricing

import (
	"errors"
	"fmt"
	"slices"

	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/rules"
	"skirmish/game/lab/stats"
	"skirmish/hexmap"
	"skirmish/units"
)

// MaxUnits is the largest roster that can be studied: the games needed grow with it.
const MaxUnits = 200

// Arena is a roster and where it fights.
type Arena struct {
	Units []units.Unit
	// Spawn holds the cards that Units burst into. One that is not among them too is never bought.
	Spawn  []units.Unit
	Boards []*hexmap.Board
	Rules  rules.Rules
	Rounds int

	// standIn, unless nil, decides each game in the bots' place, so that a test can know the truth.
	standIn func(f fixture, seed uint64, number int) stats.Halves
}

// Admit adds one of a roster's cards.
func (a *Arena) Admit(card *units.Unit, roster *units.Roster) {
	a.Units, a.Spawn = append(a.Units, *card), roster.AddSpawn(a.Spawn, card)
}

// Roster returns the arena's cards, with those that they burst into.
func (a *Arena) Roster() (*units.Roster, error) {
	s, err := a.asPrinted()
	if err != nil {
		return nil, err
	}
	return &s.roster, nil
}

// FairBoards returns the maps used unless others are named. They are the same for every seed, so that seeds measure the same thing.
func FairBoards() (boards []*hexmap.Board, err error) {
	// One map can decide a matchup, by who reaches whom first. Many widths even that out.
	const maps, narrowest, widths, height = 24, 18, 12, 16
	for i := range maps {
		board, err := hexmap.Generate(narrowest+i%widths, height, uint64(i+1))
		if err != nil {
			return nil, err
		}
		boards = append(boards, board)
	}
	return boards, nil
}

// Maps returns the boards' names.
func (a *Arena) Maps() (list []string) {
	for _, board := range a.Boards {
		list = append(list, board.Name)
	}
	return list
}

func (a *Arena) printedCosts() []int {
	costs := make([]int, len(a.Units))
	for i := range a.Units {
		costs[i] = a.Units[i].Cost
	}
	return costs
}

// costedArena is an arena's units at some costs, which decide both what an army can buy and the VP for a kill.
type costedArena struct {
	*Arena

	cards  []units.Unit
	roster units.Roster
	// places is how many of an army's places each card takes.
	places []int
	// zone is the fewest hexes in any deployment zone.
	zone int
}

// asPrinted checks the arena, and returns it at the costs that its cards have.
func (a *Arena) asPrinted() (*costedArena, error) {
	switch {
	case len(a.Units) > MaxUnits:
		return nil, fmt.Errorf("the lab takes a roster of at most %d units, not %d", MaxUnits, len(a.Units))
	case len(a.Units) == 0 || len(a.Boards) == 0:
		return nil, errors.New("the lab needs units and a map")
	}
	return a.at(a.printedCosts())
}

func (a *Arena) at(costs []int) (*costedArena, error) {
	s := &costedArena{Arena: a, cards: slices.Clone(a.Units), places: make([]int, len(a.Units)), zone: units.MaxFigures}
	var err error
	put := func(card *units.Unit) {
		// A roster holds few pictures, and a card may be here in many versions.
		card.Picture = nil
		err = errors.Join(err, s.roster.Put(card))
	}
	for _, card := range a.Spawn {
		put(&card)
	}
	for i := range s.cards {
		s.cards[i].Cost = costs[i]
		put(&s.cards[i])
	}
	for i := 0; i < len(s.cards) && err == nil; i++ {
		s.places[i], err = s.roster.Room(&s.cards[i])
	}
	for _, board := range a.Boards {
		s.zone = min(s.zone, board.HexesOf(hexmap.ZoneA).Len(), board.HexesOf(hexmap.ZoneB).Len())
		if s.zone == 0 {
			return nil, fmt.Errorf("no battle fits on %s: a map needs both deployment zones, marked A and B", board.Name)
		}
	}
	return s, err
}

// army is a card's index for each figure.
type army []int

func (a army) copies(card int) (count int) {
	for _, other := range a {
		if other == card {
			count++
		}
	}
	return count
}

func (s *costedArena) cost(a army) (total int) {
	for _, card := range a {
		total += s.cards[card].Cost
	}
	return total
}

// fits reports whether one more figure of a card leaves an army legal, its cost aside, and able to deploy.
func (s *costedArena) fits(a army, card int) bool {
	places := s.places[card]
	for _, other := range a {
		places += s.places[other]
	}
	limit := s.cards[card].Limit
	return len(a) < s.zone && places <= units.MaxFigures && (limit == 0 || a.copies(card) < limit)
}

// squads lists an army as a scenario file would.
func (s *costedArena) squads(a army) []units.Squad {
	var list units.Army
	for _, card := range a {
		list = list.With(s.cards[card].Name, 1)
	}
	return list.Squads
}

// setup prepares a matchup's numbered game. The maps come in turn, and the next time round from their other ends.
func (s *costedArena) setup(armies [2]army, number int) (*game.Setup, error) {
	lap, board := number/len(s.Boards), number%len(s.Boards)
	spec := battle.Spec{Board: s.Boards[board], Rules: s.Rules, Rounds: s.Rounds, SwapZones: (lap+board)%2 == 1}
	for i, a := range armies {
		spec.Armies[i].Units = make([]units.Unit, len(a))
		for figure, card := range a {
			spec.Armies[i].Units[figure] = s.cards[card]
			spec.Spawn = s.roster.AddSpawn(spec.Spawn, &s.cards[card])
		}
	}
	return game.NewSetup(game.Spec{Battle: spec})
}

func (s *costedArena) everyCard() []int {
	cards := make([]int, len(s.cards))
	for i := range cards {
		cards[i] = i
	}
	return cards
}
