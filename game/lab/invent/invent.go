// Package invent makes up battles from a seed: cards, maps, switches and goals that no file holds.
// The bots are trained on them, so that a designer's own are nothing new, and are tested on others.
package invent

import (
	"math/rand/v2"

	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/dice"
	"skirmish/game/engine/goals"
	"skirmish/game/engine/missions"
	"skirmish/game/engine/rules"
	"skirmish/hexmap"
	"skirmish/units"
)

// Maker draws things from one stream of chance.
type Maker struct {
	*rand.Rand
	// Defined is the percentage of cards that get a made-up ability.
	Defined int
	source  *dice.Source
}

// New returns the numbered maker of a seed.
func New(seed, number uint64) Maker {
	source := dice.New(seed, number, dice.Experiment)
	return Maker{Rand: rand.New(&source), source: &source}
}

func (m Maker) between(least, most int) int { return least + m.IntN(most-least+1) }

// percent reports whether something that has that chance happens.
func (m Maker) percent(chance int) bool { return m.IntN(100) < chance }

func pick[T any](m Maker, choices ...T) T { return choices[m.IntN(len(choices))] }

// Switches returns some rules with a few switches changed at random.
func (m Maker) Switches(r rules.Rules) rules.Rules {
	for _, rule := range rules.All() {
		if rule.Options != nil && m.percent(30) {
			_ = rule.Set(&r, pick(m, rule.Options...)) // an option is always a valid value
		}
	}
	r.MovingFirePenalty, r.GrenadeRange, r.C4Radius = pick(m, 0, 0, 1), pick(m, 0, 0, 4, 6), pick(m, 8, 8, 1, 3)
	r.StaminaRecovery, r.InfestCounters, r.ObjectiveVP = pick(m, 0, 0, 0, 1), pick(m, 5, 5, 3, 2), pick(m, 25, 25, 10, 50)
	return r
}

// Battle returns two armies of about one cost on a board. With equal, they are the same army.
func (m Maker) Battle(board *hexmap.Board, r rules.Rules, equal bool) battle.Spec {
	spec := battle.Spec{Board: board, Rules: r, Rounds: pick(m, 6, 8, 10, 10, 12, 12, 12), SwapZones: m.percent(50), Spawn: units.Cards{m.swarmer()}}
	budget := min(m.between(450, 1400), board.Width*board.Height*4)
	room := min(board.HexesOf(hexmap.ZoneA).Len(), board.HexesOf(hexmap.ZoneB).Len(), 24)
	for army := range spec.Armies {
		spec.Armies[army] = battle.Force{Name: [...]string{"West", "East"}[army], Units: m.army(budget, room, &spec)}
	}
	if equal {
		spec.Armies[1].Units = spec.Armies[0].Units
	}
	return spec
}

// Match readies a battle, perhaps with goals, and perhaps with a deck of Mission Cards.
func (m Maker) Match(spec battle.Spec, deck *missions.Box) (*game.Setup, error) {
	match := game.Spec{Name: "Invented", Battle: spec}
	if m.percent(60) {
		var err error
		if match.Battle, match.Goals, err = goals.Random(spec, m.source); err != nil {
			return nil, err
		}
	}
	if m.percent(50) {
		match.Missions = deck
	}
	return game.NewSetup(match)
}
