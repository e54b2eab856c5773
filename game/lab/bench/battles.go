package bench

import (
	"math/rand/v2"

	"skirmish/game"
	"skirmish/game/engine/dice"
	"skirmish/game/scenario"
	"skirmish/hexmap"
)

// Battles is some battles, each on a generated map with armies drawn from the whole roster.
type Battles []*game.Setup

// RandomBattles draws battles from a seed. With equal, both armies of a battle are the same.
func RandomBattles(library *scenario.Library, seed uint64, size int, equal bool) (Battles, error) {
	plan := library.Blank()
	roster, err := library.Roster(plan)
	if err != nil {
		return nil, err
	}
	ruleSets := append([]*scenario.CostSet{nil}, library.CostSets()...)
	battles, sides := make(Battles, 0, size), roster.Sides()
	for number := uint64(0); len(battles) < size; number++ {
		source := dice.New(seed, number, dice.Experiment)
		chance := rand.New(&source)
		if plan.Board, err = hexmap.Generate(20+chance.IntN(12), 14+2*chance.IntN(4), chance.Uint64()); err != nil {
			return nil, err
		}
		// Printed and tournament rules take turns.
		plan.Costs = ruleSets[len(battles)%len(ruleSets)]
		budget := 700 + chance.IntN(700)
		for i := range plan.Armies {
			plan.Armies[i] = roster.RandomArmy(chance, sides[chance.IntN(len(sides))], budget)
		}
		if equal {
			plan.Armies[1] = plan.Armies[0]
		}
		if len(roster.Muster(plan.Armies[0], 0).Figures) > plan.Board.HexesOf(hexmap.ZoneA).Len() ||
			len(roster.Muster(plan.Armies[1], 0).Figures) > plan.Board.HexesOf(hexmap.ZoneB).Len() {
			continue
		}
		setup, err := library.Setup(plan)
		if err != nil {
			return nil, err
		}
		battles = append(battles, setup)
	}
	return battles, nil
}

// Shipped returns the built-in scenarios that are small enough to play thousands of times, each changed by a function unless that is nil.
func Shipped(library *scenario.Library, change func(*scenario.Scenario)) (battles Battles, err error) {
	const mostFigures = 60
	for _, plan := range library.Scenarios() {
		if change != nil {
			change(&plan)
		}
		setup, err := library.Setup(plan)
		if err != nil {
			return nil, err
		}
		if setup.Battle.StartingFigures() <= mostFigures {
			battles = append(battles, setup)
		}
	}
	return battles, nil
}
