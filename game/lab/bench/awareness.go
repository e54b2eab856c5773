package bench

import (
	"context"
	"slices"

	"skirmish/game"
	"skirmish/game/bot"
	"skirmish/game/bot/tactics"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/dice"
	"skirmish/game/engine/goals"
	"skirmish/game/engine/missions"
	"skirmish/game/lab/stats"
	"skirmish/game/scenario"
	"skirmish/units"
)

// Awareness is the tactical bot's score against one that is blind to something.
type Awareness struct {
	BlindTo string         `json:"blind_to"`
	Score   stats.Estimate `json:"score"`

	battles Battles
	blind   tactics.Style
}

// awarenessBattles is how many battles a row has, where they are drawn.
const awarenessBattles = 100

// Awarenesses lists the rows: Mission Cards, each kind of goal, and each ability that a built-in unit has as data.
func Awarenesses(library *scenario.Library, seed uint64) ([]Awareness, error) {
	blind := bot.Tactical.Style()
	blind.IgnoresStakes = true
	withCards, err := Shipped(library, func(plan *scenario.Scenario) { plan.Missions = true })
	if err != nil {
		return nil, err
	}
	field, err := RandomBattles(library, seed, awarenessBattles, true)
	if err != nil {
		return nil, err
	}
	rows := []Awareness{{BlindTo: "Mission Cards", battles: withCards, blind: blind}}
	for _, kind := range []missions.Condition{missions.Hold, missions.Kill, missions.Carry, missions.Escape, missions.KeepAlive} {
		battles, err := withGoal(field, kind, seed)
		if err != nil {
			return nil, err
		}
		rows = append(rows, Awareness{BlindTo: "goal: " + kind.String(), battles: battles, blind: blind})
	}
	roster, err := library.Roster(library.Blank())
	if err != nil {
		return nil, err
	}
	for _, card := range roster.All() {
		for _, ability := range card.Abilities {
			if name := "ability: " + ability.Name(); ability.Definition != nil && !slices.ContainsFunc(rows, func(r Awareness) bool { return r.BlindTo == name }) {
				rows = append(rows, abilityRow(name, field, *card, ability))
			}
		}
	}
	return rows, nil
}

// withGoal draws goals for each battle until the first is of a kind, and wins the battle.
func withGoal(field Battles, kind missions.Condition, seed uint64) (battles Battles, err error) {
	const tries = 200
	for number, setup := range field {
		chance := dice.New(seed, uint64(number), dice.Experiment)
		for range tries {
			spec := setup.Spec()
			if spec.Battle, spec.Goals, err = goals.Random(spec.Battle, &chance); err != nil {
				return nil, err
			}
			if len(spec.Goals) > 0 && spec.Goals[0].Wins && spec.Goals[0].Condition == kind {
				setup, err := game.NewSetup(spec)
				if err != nil {
					return nil, err
				}
				battles = append(battles, setup)
				break
			}
		}
	}
	return battles, nil
}

// abilityRow gives both armies of each battle some figures of a card, with no defined ability but one, in place of their first few.
func abilityRow(name string, field Battles, card units.Unit, ability units.Tagged) Awareness {
	const copies = 3
	card.Abilities = slices.DeleteFunc(slices.Clone(card.Abilities), func(t units.Tagged) bool { return t.Definition != nil && !t.Same(ability) })
	card.BurstsInto = units.Squad{}
	row := Awareness{BlindTo: name, blind: bot.Tactical.Style()}
	// It is the first that the battle's cards define.
	row.blind.Overlooks = units.AbilityCount.Only()
	for _, setup := range field {
		spec := setup.Spec()
		for army := range battle.Army(2) {
			others := spec.Battle.Armies[army].Units
			spec.Battle.Armies[army].Units = append(slices.Repeat(units.Cards{card}, copies), others[min(copies, len(others)/2):]...)
		}
		// An army that has outgrown its zone is left out.
		if changed, err := game.NewSetup(spec); err == nil {
			row.battles = append(row.battles, changed)
		}
	}
	return row
}

// Measure fills in the rows' scores.
func (t Trials) Measure(ctx context.Context, rows []Awareness, games int) error {
	for i := range rows {
		blind := func() *bot.Bot { return bot.NewPlanned(tactics.New(tactics.Trained(), rows[i].blind)) }
		score, err := t.Duel(ctx, rows[i].battles, games, Of(bot.Tactical), blind)
		if err != nil {
			return err
		}
		rows[i].Score = score.Estimate()
		t.done()
	}
	return nil
}
