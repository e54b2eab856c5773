package tutorial

import (
	"embed"
	"slices"

	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/dice"
	"skirmish/game/engine/missions"
	"skirmish/game/play/record"
	"skirmish/game/scenario"
)

//go:embed battles
var battles embed.FS

const player, enemy battle.Army = 0, 1

// roll is the faces that a scripted die may show.
type roll struct{ least, most int }

var high, low = roll{4, 6}, roll{1, 3}

// load uses the built-in units and rules whatever the designer has loaded, since the lessons rely on them.
func (l *lesson) load() (scenario.Label, *game.Setup, error) {
	library, s, err := scenario.OpenFS(battles, "battles/"+l.file)
	if err != nil {
		return s.Label, nil, err
	}
	setup, err := library.Setup(s)
	if err != nil || l.deck == nil {
		return s.Label, setup, err
	}
	spec := setup.Spec()
	box, all := spec.Missions, spec.Missions.Cards
	box.Cards = nil
	for _, name := range l.deck {
		box.Cards = append(box.Cards, all[slices.IndexFunc(all, func(c missions.Card) bool { return c.Name == name })])
	}
	for face := range box.Weather {
		box.Weather[face] = missions.Weather{Name: "Clear"}
	}
	setup, err = game.NewSetup(spec)
	return s.Label, setup, err
}

// seed is the first whose dice fall as the lesson's script has them, so that it is a game like any other.
func (l *lesson) seed() uint64 {
	for seed := uint64(0); ; seed++ {
		source := dice.New(seed, 0, dice.BattleDice)
		if !slices.ContainsFunc(l.dice, func(r roll) bool { face := source.Roll(); return face < r.least || face > r.most }) {
			return seed
		}
	}
}

// begin plays a lesson's battle up to its first step, with the player going first.
func (l *lesson) begin(setup *game.Setup, seed uint64) (*record.Record, error) {
	r := record.New(setup, [2]record.Player{enemy: {Name: "Opponent", Remote: true}}, seed, 0)
	for r.View(player).Check(l.steps[0].action) != nil {
		v := r.View(r.Match.Turn())
		a := opponent(v)
		if a.Battle.Kind == battle.ChooseFirst {
			a.Battle.Army = player
		}
		if err := r.Apply(v.Seat, a); err != nil {
			return nil, err
		}
	}
	return r, nil
}

// opponent is the enemy's script, which no training changes. It stands its ground, and takes its best shot or blow for as long as it has one.
func opponent(v *game.View) game.Action {
	s := v.Battle
	switch {
	case v.Deciding == game.Missions:
		return game.Action{Module: game.Missions, Mission: missions.Action{Kind: missions.Pass}}
	case s.Phase == battle.Initiative:
		return order(battle.Action{Kind: battle.ChooseFirst, Army: v.Seat})
	}
	best, most := battle.Action{Kind: battle.EndTurn}, 0.0
	if id := s.Activation.Figure; id != battle.None {
		best = battle.Action{Kind: battle.EndActivation, Figure: id, Facing: s.Figure(id).Facing}
	}
	for _, id := range s.Fielded(v.Seat) {
		for _, a := range s.Options(s.Options(nil, battle.Shoot, id), battle.Melee, id) {
			forecast, _ := s.Forecast(a) // the action is allowed
			if victim, _ := forecast.Victim(a.Target); victim.Attack.Mean() > most {
				best, most = a, victim.Attack.Mean()
			}
		}
	}
	return order(best)
}

// progress counts the lesson's steps that the player has taken, and reports whether they have done nothing else.
// Ending an activation or a turn is no step, and a shot counts with any abilities at any target.
func (l *lesson) progress(history []record.Step) (taken int, kept bool) {
	for _, played := range history {
		a := played.Action
		if kind := a.Battle.Kind; played.Seat != player || a.Module == game.Battle && (kind == battle.EndActivation || kind == battle.EndTurn) {
			continue
		}
		if taken == len(l.steps) {
			break
		}
		if taught := l.steps[taken].action; a != taught && (a.Battle.Kind != battle.Shoot || taught.Battle.Kind != battle.Shoot) {
			return taken, false
		}
		taken++
	}
	return taken, true
}
