// Package review goes over a battle as a coach would. It follows each army's chance of winning,
// tells what the dice did to it from what the players did, and finds the decisions that cost most.
package review

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"skirmish/game"
	"skirmish/game/bot"
	"skirmish/game/engine/battle"
	"skirmish/game/lab/batch"
	"skirmish/game/play/decision"
	"skirmish/game/play/record"
	"skirmish/game/text/advice"
	"skirmish/game/text/battlelog"
	"skirmish/game/text/rulebook"
)

// MomentsEach is how many of each army's mistakes a review lists.
const MomentsEach = 3

// Review is what a battle's decisions and dice were worth. All is in chance of winning, of which a draw is a half.
type Review struct {
	// Decisions counts those of each army that were judged, and Mistakes those that cost more than the review's noise.
	Decisions [2]int `json:"decisions"`
	Mistakes  [2]int `json:"mistakes"`
	// GivenAway is the cost of each army's mistakes, summed.
	GivenAway [2]float64 `json:"given_away"`
	// Luck is what all the dice gave each army, beyond what it could expect of them.
	Luck [2]float64 `json:"luck"`
	// Moments are each army's costliest mistakes, the worst first.
	Moments []Moment `json:"moments"`
	// Chances has a point before each decision, and one for the end.
	Chances []Point `json:"chances"`
}

// Point is how the battle stood after a number of its actions, and what came of the decision that was then due.
type Point struct {
	Step  int `json:"step"`
	Round int `json:"round"`
	// Chance is the first army's, and Luck what the decision's dice added to that.
	Chance float64 `json:"chance"`
	Luck   float64 `json:"luck"`
	// Army took the decision, and GivenAway is its cost if it was a mistake.
	Army      battle.Army `json:"army"`
	GivenAway float64     `json:"given_away"`
}

// Moment is a mistake, and what would have been better.
type Moment struct {
	// Step is the number of actions that came before it.
	Step  int         `json:"step"`
	Round int         `json:"round"`
	Army  battle.Army `json:"army"`
	// Figure is the name of the one that acted, if the decision was a figure's.
	Figure string `json:"figure,omitempty"`
	// Cost is the chance of winning that it lost, from Low to High.
	Cost float64 `json:"cost"`
	Low  float64 `json:"low"`
	High float64 `json:"high"`
	// Played and Better are the two decisions.
	Played Option `json:"played"`
	Better Option `json:"better"`
}

// Option is one way to take a decision.
type Option struct {
	advice.Advice
	Actions []battle.Action `json:"actions"`
	// Chance is the army's after it, before any die is rolled.
	Chance float64 `json:"chance"`
}

// Method is how a review is worked out. The same seed gives the same review, whatever the workers.
type Method struct {
	Seed    uint64
	Workers int
	// Effort is about how many actions it plays out. Less is quicker, and is sure of fewer mistakes.
	Effort int
	// Progress, unless nil, is told of each decision that is done, and of their number, from any worker.
	Progress func(done, of int)
}

// UsualEffort takes a few seconds.
const UsualEffort = 2_000_000

// ErrNotBegun is the answer for a battle that is still being deployed.
var ErrNotBegun = errors.New("there is nothing to review: the battle has not begun")

// Of reviews all of a battle that a replay can show.
func Of(ctx context.Context, replay *record.Replay, m Method) (*Review, error) {
	if replay.View(replay.Len(), game.Onlooker).Battle.Round == 0 {
		return nil, ErrNotBegun
	}
	const leastEach, mostEach = 4_000, 40_000
	passages := divide(replay)
	effort := min(max(m.Effort/len(passages), leastEach), mostEach)
	pool := batch.NewPool(m.Workers, func() *judge {
		return &judge{Lookahead: bot.NewLookahead(), replay: replay, seed: m.Seed, effort: effort}
	})
	_, err := pool.Run(ctx, len(passages), func(j *judge, number int) error {
		j.weigh(&passages[number])
		return nil
	}, func(done int) {
		if m.Progress != nil {
			m.Progress(done, len(passages))
		}
	})
	if err != nil {
		return nil, err
	}
	r := sum(passages)
	for i := range r.Moments {
		m := &r.Moments[i]
		seen := replay.View(m.Step, m.Army)
		for _, o := range []*Option{&m.Played, &m.Better} {
			sequel := o.Next
			o.Advice = advice.Explain(seen, o.Actions)
			o.Next = append(o.Next, sequel...)
		}
		if actor := decision.Actor(seen.Battle, m.Played.Actions); actor != battle.None {
			m.Figure = battlelog.Name(seen.Battle, actor)
		}
	}
	return r, nil
}

func sum(passages []passage) *Review {
	r := &Review{Moments: []Moment{}, Chances: make([]Point, len(passages))}
	var mistakes []Moment
	for i, p := range passages {
		point, luck := &r.Chances[i], p.luck(&passages[min(i+1, len(passages)-1)].chance)
		*point = Point{Step: p.step, Round: p.round, Army: p.seat, Chance: p.chance.mean(), Luck: luck}
		r.Luck[0], r.Luck[1] = r.Luck[0]+luck, r.Luck[1]-luck
		if p.judged {
			r.Decisions[p.seat]++
		}
		if p.mistake != nil {
			// The position is worth its better move, even one that the bots who play on would miss.
			point.Chance = [...]float64{p.mistake.Better.Chance, 1 - p.mistake.Better.Chance}[p.seat]
			point.GivenAway, mistakes = p.mistake.Cost, append(mistakes, *p.mistake)
		}
	}
	slices.SortStableFunc(mistakes, func(a, b Moment) int { return cmp.Compare(b.Cost, a.Cost) })
	for _, m := range mistakes {
		r.GivenAway[m.Army] += m.Cost
		if r.Mistakes[m.Army]++; r.Mistakes[m.Army] <= MomentsEach {
			r.Moments = append(r.Moments, m)
		}
	}
	return r
}

// Lucky returns the army that the dice favoured, and false if they were about even.
func (r *Review) Lucky() (battle.Army, bool) {
	const even = 0.1
	if r.Luck[1] > r.Luck[0] {
		return 1, r.Luck[1] >= even
	}
	return 0, r.Luck[0] >= even
}

// Grades is the review in brief, as a player's record keeps it.
func (r *Review) Grades() (grades [2]record.Grade) {
	for army := range grades {
		grades[army] = record.Grade{
			Decisions: r.Decisions[army], Mistakes: r.Mistakes[army], GivenAway: points(r.GivenAway[army]), Luck: points(r.Luck[army]),
		}
	}
	return grades
}

func points(change float64) int { return int(math.Round(100 * change)) }

// PointOf returns the place in Chances at which a moment's decision was due.
func (r *Review) PointOf(m *Moment) int {
	return slices.IndexFunc(r.Chances, func(p Point) bool { return p.Step == m.Step })
}

// Points writes a change in a chance of winning, in whole hundredths.
func Points(change float64) string { return rulebook.Count(points(change), "point") }
