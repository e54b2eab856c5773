package lab

import (
	"cmp"
	"context"
	"math"
	"slices"

	"skirmish/game"
	"skirmish/game/engine/missioncommand"
	"skirmish/game/engine/rules"
	"skirmish/game/lab/stats"
)

// Reading is one way to read an unclear rule.
type Reading struct {
	Rule  string `json:"rule"`
	Value string `json:"value"`
}

func (r Reading) String() string { return r.Rule + "=" + r.Value }

// Readings lists, in order, the values of a switch that somebody might take the printed rules to mean.
func Readings(rule rules.Rule) []string {
	if len(rule.Options) > 0 {
		return rule.Options
	}
	switch rule.Name {
	case "stamina_recovery":
		return []string{"0", "1", "99"} // none, one a round, or all of it
	case "moving_fire_penalty":
		return []string{"0", "1"}
	case "c4_radius":
		return []string{"1", "8"} // the printed 8 may count the hexes round the charge
	case "grenade_range":
		return []string{"0", "5"} // the gun's range, or an arm's throw
	}
	return nil
}

// Rulings asks whether a battle's balance survives the other readings of the unclear rules.
type Rulings struct {
	// Readings has one for each version of the trial after the first.
	Readings []Reading
	Trial    Trial
	// Games is how many each version gets.
	Games int
}

// NewRulings tries each other reading of each switch, one at a time.
func NewRulings(setup *game.Setup, changeEnds bool, games int) (Rulings, error) {
	q, setups := Rulings{Games: games}, []*game.Setup{setup}
	for _, rule := range rules.All() {
		if !rule.Switch {
			continue
		}
		for _, value := range Readings(rule) {
			spec := setup.Spec()
			if err := rule.Set(&spec.Battle.Rules, value); err != nil {
				return q, err
			}
			if !matters(setup, spec.Battle.Rules) {
				continue
			}
			other, err := game.NewSetup(spec)
			if err != nil {
				return q, err
			}
			q.Readings, setups = append(q.Readings, Reading{rule.Name, value}), append(setups, other)
		}
	}
	q.Trial = NewTrial(changeEnds, setups...)
	return q, nil
}

// matters reports whether some rules differ from a battle's own, in a game that is being played.
func matters(setup *game.Setup, other rules.Rules) bool {
	own := setup.Battle.Rules
	return other != own && (setup.MissionCommand != nil || missioncommand.SwitchesOf(other) == missioncommand.SwitchesOf(own))
}

// RulingsResult is the answer to Rulings.
type RulingsResult struct {
	Battle

	// Score and Balance are under the rules as they stand.
	Score   stats.Estimate `json:"score"`
	Balance Balance        `json:"balance"`
	// Rulings has the largest effect first.
	Rulings []Ruling `json:"rulings"`
	Games   int      `json:"games"`
	// Bloodless counts the games, under the rules as they stand, in which no figure was hurt by an enemy.
	Bloodless   int  `json:"bloodless_games"`
	ChangedEnds bool `json:"changed_ends"`
}

// Ruling is the battle under one other reading.
type Ruling struct {
	Reading

	Score   stats.Estimate `json:"score"`
	Change  stats.Estimate `json:"change"`
	Balance Balance        `json:"balance"`
	Verdict RulingEffect   `json:"verdict"`
	// Changed counts the games that went otherwise than under the rules as they stand.
	Changed int `json:"changed_games"`
}

// RulingEffect is what another reading does to a battle's balance.
type RulingEffect string

// The effects.
const (
	Survives RulingEffect = "survives"
	// Overturned is another balance, and a score that has certainly moved.
	Overturned RulingEffect = "changes"
	// Unclear is another balance that may be luck, or too few games to show a balance under either reading.
	Unclear RulingEffect = "unclear"
)

// Run plays every reading's games. The intervals hold all at once, so that ranking many readings invents no effect.
func (q Rulings) Run(ctx context.Context, runner *Runner) (*RulingsResult, error) {
	total, err := q.Trial.play(ctx, runner, 0, q.Games)
	if total[0].Score.Games() == 0 {
		return nil, err
	}
	// Each reading has a score and a change, and the rules as they stand have a score.
	z := stats.Z(stats.Alpha / float64(2*len(q.Readings)+1))
	r := &RulingsResult{
		Battle: runner.battle(q.Trial.Setups[0]), Score: total[0].Score.Within(z), Balance: total[0].Score.Balance(z),
		Games: total.sum().Games(), Bloodless: total[0].Score.Bloodless, ChangedEnds: q.Trial.ChangesEnds(),
	}
	for i, version := range total[1:] {
		ruling := Ruling{
			Reading: q.Readings[i], Score: version.Score.Within(z), Change: version.From[0].Within(z),
			Balance: version.Score.Balance(z), Changed: version.Changed,
		}
		switch {
		case ruling.Balance == r.Balance && r.Balance != TooClose:
			ruling.Verdict = Survives
		case ruling.Balance == r.Balance, ruling.Change.Holds(0) && ruling.Balance != NotFought && r.Balance != NotFought:
			ruling.Verdict = Unclear
		default:
			ruling.Verdict = Overturned
		}
		r.Rulings = append(r.Rulings, ruling)
	}
	slices.SortStableFunc(r.Rulings, func(a, b Ruling) int { return cmp.Compare(math.Abs(b.Change.Value), math.Abs(a.Change.Value)) })
	return r, err
}
