package lab

import (
	"cmp"
	"context"
	"math"
	"slices"

	"skirmish/game"
	"skirmish/game/engine/rules"
	"skirmish/game/lab/stats"
)

// EvenMargin is how far from a half a score may be in a battle that counts as even.
const EvenMargin = 0.05

// Balance is which way a battle leans.
type Balance string

// The balances.
const (
	FavoursFirst  Balance = "first"
	FavoursSecond Balance = "second"
	Even          Balance = "even"
	TooClose      Balance = "undecided"
)

// BalanceOf reads the first army's score.
func BalanceOf(score stats.Estimate) Balance {
	switch stats.Judge(stats.Estimate{Low: score.Low - even, High: score.High - even}, EvenMargin) {
	case stats.Stronger:
		return FavoursFirst
	case stats.Weaker:
		return FavoursSecond
	case stats.Equivalent:
		return Even
	}
	return TooClose
}

// Reading is one way to read an unclear rule.
type Reading struct {
	Rule  string `json:"rule"`
	Value string `json:"value"`
}

func (r Reading) String() string { return r.Rule + "=" + r.Value }

// readings lists the values of a switch that somebody might take the printed rules to mean.
func readings(rule rules.Rule) []string {
	list := append([]string{rule.Value(new(rules.Default()))}, rule.Options...)
	switch rule.Name {
	case "stamina_recovery":
		return append(list, "1", "99") // one a round, or all of it
	case "moving_fire_penalty":
		return append(list, "1")
	case "c4_radius":
		return append(list, "1") // "the 8 hex radius" as the hexes round the charge
	case "grenade_range":
		return append(list, "5") // an arm's throw, whatever the gun
	}
	return slices.Compact(slices.Sorted(slices.Values(list)))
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
		if !rule.Switch || rule.Name == "sequence_gaps" && setup.Spec().MissionCommand == nil {
			continue
		}
		for _, value := range readings(rule) {
			spec := setup.Spec()
			if value == rule.Value(&spec.Battle.Rules) {
				continue
			}
			if err := rule.Set(&spec.Battle.Rules, value); err != nil {
				return q, err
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

// RulingsResult is the answer to Rulings.
type RulingsResult struct {
	Battle

	// Score and Balance are under the rules as they stand.
	Score   stats.Estimate `json:"score"`
	Balance Balance        `json:"balance"`
	// Rulings has the largest effect first.
	Rulings []Ruling `json:"rulings"`
	Games   int      `json:"games"`
}

// Ruling is the battle under one other reading.
type Ruling struct {
	Reading

	Score   stats.Estimate `json:"score"`
	Change  stats.Estimate `json:"change"`
	Balance Balance        `json:"balance"`
	Verdict RulingEffect   `json:"verdict"`
}

// RulingEffect is what another reading does to a battle's balance.
type RulingEffect string

// The fates.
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
	z := stats.Z(stats.Alpha / float64(len(total)))
	r := &RulingsResult{Battle: runner.battle(q.Trial.Setups[0]), Score: total[0].Score.Within(z), Games: total[0].Score.Games() * len(total)}
	r.Balance = BalanceOf(r.Score)
	for i, version := range total[1:] {
		ruling := Ruling{Reading: q.Readings[i], Score: version.Score.Within(z), Change: version.Change.Within(z)}
		ruling.Balance = BalanceOf(ruling.Score)
		switch {
		case ruling.Balance == r.Balance && r.Balance != TooClose:
			ruling.Verdict = Survives
		case ruling.Balance == r.Balance, ruling.Change.Holds(0):
			ruling.Verdict = Unclear
		default:
			ruling.Verdict = Overturned
		}
		r.Rulings = append(r.Rulings, ruling)
	}
	slices.SortStableFunc(r.Rulings, func(a, b Ruling) int { return cmp.Compare(math.Abs(b.Change.Value), math.Abs(a.Change.Value)) })
	return r, err
}
