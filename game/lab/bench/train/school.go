package main

import (
	"skirmish/game"
	"skirmish/game/engine/missions"
	"skirmish/game/engine/rules"
	"skirmish/game/lab/invent"
	"skirmish/game/scenario"
	"skirmish/hexmap"
)

// school is what the battles are drawn from. No shipped card, map or scenario is among them.
type school struct {
	seed uint64
	// boards are few enough for their tables of sight and paths to stay in memory.
	boards []*hexmap.Board
	// ruleSets is the printed rules and those of each set of costs.
	ruleSets []rules.Rules
	deck     *missions.Box
}

func newSchool(seed uint64, boards int) (*school, error) {
	library, err := scenario.Load(scenario.Options{})
	if err != nil {
		return nil, err
	}
	plan := library.Blank()
	s := &school{seed: seed, deck: &library.ComponentsOf(plan).Missions, ruleSets: []rules.Rules{rules.Default()}}
	for _, plan.Costs = range library.CostSets() {
		s.ruleSets = append(s.ruleSets, library.Rules(plan))
	}
	for maker := invent.New(seed, 0); len(s.boards) < boards; {
		board, err := maker.Board()
		if err != nil {
			return nil, err
		}
		s.boards = append(s.boards, board)
	}
	return s, nil
}

// battle draws one under the printed rules, under another set, or with random switches.
func (s *school) battle(maker invent.Maker) (*game.Setup, error) {
	r := s.ruleSets[max(maker.IntN(2*len(s.ruleSets)+1)-1, 0)/2]
	if maker.IntN(5) == 0 {
		r = maker.Switches(r)
	}
	if maker.IntN(4) == 0 {
		maker.Defined = 60
	}
	return maker.Match(maker.Battle(s.boards[maker.IntN(len(s.boards))], r, maker.IntN(8) == 0), s.deck)
}
