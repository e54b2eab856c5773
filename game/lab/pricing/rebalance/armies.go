package rebalance

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"skirmish/data/files/store"
	"skirmish/game"
	"skirmish/game/lab"
	"skirmish/game/lab/pricing/formula"
	"skirmish/game/lab/stats"
	"skirmish/game/scenario"
	"skirmish/units"
)

// Armies asks what changes to a scenario's armies would make it even. An army gains only units of the sides that it has.
type Armies struct {
	Library  *scenario.Library
	Scenario scenario.Scenario
	// Locks name the units whose numbers must stay.
	Locks Locks
	// NoHouse keeps house units from joining an army that has none of them.
	NoHouse bool
	// Games is how many each answer is checked on. The search takes about six times as many.
	Games int
}

// ArmiesResult is the answer to Armies. Scores are the first army's.
type ArmiesResult struct {
	lab.Method

	Scenario string    `json:"scenario"`
	Armies   [2]string `json:"armies"`
	// Changes are those of the chosen answer, which is the first until Choose says otherwise.
	Changes []Change `json:"changes"`
	Before  Lineup   `json:"before"`
	// Answers are the best first. There are none for an even scenario, nor if no legal change brings it nearer.
	Answers []Lineup `json:"answers"`
	Games   int      `json:"games"`

	library *scenario.Library
	chosen  scenario.Scenario
}

// Lineup is the scenario with some changes, and how it played.
type Lineup struct {
	Changes []Change       `json:"changes,omitempty"`
	Costs   [2]int         `json:"costs"`
	Score   stats.Estimate `json:"score"`
	Even    bool           `json:"even"`

	scenario scenario.Scenario
	setup    *game.Setup
	// counts holds a number of figures for each of the search's slots.
	counts []int
	played lab.Score
}

// slot is a unit that an army has, or may gain.
type slot struct {
	army  int
	card  *units.Unit
	worth float64
}

// muster is the search for even armies.
type muster struct {
	Armies

	runner *lab.Runner
	slots  []slot
	// tried holds the lineups played so far, of which the first is the scenario as it is.
	tried    []*Lineup
	numbered int
	played   lab.Score
}

const (
	mostSteps, triesEach = 8, 5
	// mostRecruits is how many units that an army lacks are tried in it.
	mostRecruits = 60
	// usualSlope is about what an army gains in log-odds as its worth is multiplied by e.
	usualSlope = 6
)

// Run plays rounds of proposals, each from the most even lineup so far, and checks the best on fresh games.
func (q Armies) Run(ctx context.Context, runner *lab.Runner) (*ArmiesResult, error) {
	m := &muster{Armies: q, runner: runner}
	was, err := m.begin()
	if err == nil {
		err = m.play(ctx, "playing it as it is", q.Games, was)
	}
	if was == nil || was.played.Games() == 0 {
		return nil, err
	}
	if lab.NoFight(m.played.Bloodless, m.played.Games()) {
		return nil, errors.New("the armies did not fight: in most games no figure was hurt by an enemy, which no change of numbers will mend")
	}
	result := &ArmiesResult{
		Method: runner.Method, Scenario: q.Scenario.Name, Armies: [2]string{q.Scenario.Armies[0].Name, q.Scenario.Armies[1].Name},
		Answers: []Lineup{}, library: q.Library,
	}
	if result.Before = *was; err == nil && !was.Even {
		var best []*Lineup
		best, err = m.search(ctx)
		for _, l := range best {
			if lean(l) < lean(was) {
				result.Answers = append(result.Answers, *l)
			}
		}
	}
	result.Games = m.played.Games()
	result.Choose(0)
	return result, err
}

func (m *muster) begin() (*Lineup, error) {
	if _, err := m.Library.Setup(m.Scenario); err != nil {
		return nil, err
	}
	roster, _ := m.Library.Roster(m.Scenario) // Setup has tried it
	shipped := formula.Shipped(m.Library.Rules(m.Scenario))
	var counts []int
	for army, list := range m.Scenario.Armies {
		figures := roster.Muster(list, 0).Figures
		var recruits []slot
		for _, card := range roster.All() {
			count := len(slices.DeleteFunc(slices.Clone(figures), func(u *units.Unit) bool { return u != card }))
			ofItsSide := slices.ContainsFunc(figures, func(u *units.Unit) bool { return u.Side == card.Side })
			if s := (slot{army, card, shipped.Estimate(card, roster).Points}); count > 0 {
				m.slots, counts = append(m.slots, s), append(counts, count)
			} else if ofItsSide && (!m.NoHouse || !card.House) {
				recruits = append(recruits, s)
			}
		}
		for _, s := range spread(recruits) {
			m.slots, counts = append(m.slots, s), append(counts, 0)
		}
	}
	m.tried = []*Lineup{{counts: counts}}
	m.tried[0] = m.lineup(counts)
	return m.tried[0], nil
}

// spread thins out some recruits, evenly by worth. The search weighs every pair of them, and needs only one of about the right worth.
func spread(recruits []slot) (kept []slot) {
	slices.SortStableFunc(recruits, func(a, b slot) int { return cmp.Compare(a.worth, b.worth) })
	count := min(len(recruits), mostRecruits)
	for i := range count {
		kept = append(kept, recruits[i*len(recruits)/count])
	}
	return kept
}

// lineup returns the scenario with some numbers of figures, or nil if it cannot be played so.
func (m *muster) lineup(counts []int) *Lineup {
	l := &Lineup{scenario: m.Scenario, counts: counts}
	for i, s := range m.slots {
		l.Costs[s.army] += counts[i] * s.card.Cost
		army, was := &l.scenario.Armies[s.army], m.tried[0].counts[i]
		if counts[i] != was {
			l.Changes = append(l.Changes, Change{army.Name, s.card.Name, Count, was, counts[i]})
		}
		// One at a time, as a list may name a unit twice.
		for n := was; n != counts[i]; n += cmp.Compare(counts[i], was) {
			*army = army.With(s.card.Name, cmp.Compare(counts[i], was))
		}
	}
	var err error
	if l.setup, err = m.Library.Setup(l.scenario); err != nil {
		return nil
	}
	return l
}

// play adds fresh games to each of some lineups. The armies keep their own ends, as they do when the scenario is played.
func (m *muster) play(ctx context.Context, name string, games int, lineups ...*Lineup) error {
	stage := lab.Stage{Name: name, From: m.numbered, To: m.numbered + max(games, 1)*len(lineups), Games: 1}
	scores, err := lab.Gather(ctx, m.runner, stage, lab.EmptyScores(len(lineups)), func(w *lab.Worker, total *lab.Scores, number int) error {
		return total.Play(w, number%len(lineups), lineups[number%len(lineups)].setup, number)
	})
	m.numbered = stage.To
	m.played.Merge(scores.Sum())
	for i, l := range lineups {
		l.played.Merge((*scores)[i])
		l.Score, l.Even = l.played.Estimate(), lean(l) <= lab.EvenMargin
	}
	return err
}

// lean is how far a lineup is from even. One whose armies do not fight is as far as can be, though it draws every game.
func lean(l *Lineup) float64 {
	if lab.NoFight(l.played.Bloodless, l.played.Games()) {
		return 0.5
	}
	return math.Abs(l.played.Mean() - 0.5)
}

// logOdds is finite even for a lineup that won every game.
func logOdds(l *Lineup) float64 {
	games := float64(l.played.Games())
	return math.Log((l.played.Mean()*games + 0.5) / ((1-l.played.Mean())*games + 0.5))
}

// search returns the best lineups, with the scores of games that did not choose them.
func (m *muster) search(ctx context.Context) ([]*Lineup, error) {
	const quickShare, runOffShare = 5, 2
	for range mostSteps {
		proposed := m.propose()
		m.tried = append(m.tried, proposed...)
		if err := m.play(ctx, "trying other armies", m.Games/quickShare, proposed...); err != nil {
			return nil, err
		}
		if len(proposed) == 0 || len(slices.DeleteFunc(slices.Clone(m.tried), func(l *Lineup) bool { return !l.Even })) > Answers {
			break
		}
	}
	best := m.ranked(m.tried[1:], 2*Answers)
	if err := m.play(ctx, "trying other armies", m.Games/runOffShare, best...); err != nil {
		return nil, err
	}
	best = m.ranked(best, Answers)
	for _, l := range best {
		l.played = lab.Score{}
	}
	if err := m.play(ctx, "checking on fresh games", m.Games, best...); err != nil {
		return nil, err
	}
	return m.ranked(best, Answers), nil
}

// ranked returns the best of some lineups: the even ones by their demerits, and then the nearest.
func (m *muster) ranked(lineups []*Lineup, count int) []*Lineup {
	return slices.SortedStableFunc(slices.Values(lineups), func(a, b *Lineup) int {
		if !a.Even || !b.Even {
			return cmp.Compare(lean(a), lean(b))
		}
		return cmp.Compare(m.demerit(a.counts, logOdds(a)), m.demerit(b.counts, logOdds(b)))
	})[:min(count, len(lineups))]
}

// demerit weighs a lineup's changes against how far it leans. A lean of 5 points is about as bad as one more unit changed.
func (m *muster) demerit(counts []int, logOdds float64) float64 {
	const perFigure, perNewUnit, perPoint, evenOdds = 0.25, 0.3, 0.001, 0.2
	total := stats.Squared(logOdds / evenOdds)
	for i, was := range m.tried[0].counts {
		if figures := math.Abs(float64(counts[i] - was)); figures > 0 {
			total += 1 + figures*(perFigure+perPoint*m.slots[i].worth)
			if was == 0 || counts[i] == 0 {
				total += perNewUnit
			}
		}
	}
	return total
}

// lead is the logarithm of the ratio of the armies' worths, by the formula.
func (m *muster) lead(counts []int) float64 {
	worth := [2]float64{1, 1}
	for i, s := range m.slots {
		worth[s.army] += float64(counts[i]) * s.worth
	}
	return math.Log(worth[0] / worth[1])
}

// trend is the line of log-odds against lead through the lineups tried. The nearer to even, the more one counts.
func (m *muster) trend() (atNoLead, slope float64) {
	const slopeWeight, leastSlope = 0.1, 1.5
	var weights, x, y, xx, xy float64
	for _, l := range m.tried {
		chance, lead := stats.Chance(logOdds(l)), m.lead(l.counts)
		// The formula's errors, and not only luck, set lineups apart.
		weight := min(float64(l.played.Games()), 200) * chance * (1 - chance)
		weights, x, y, xx, xy = weights+weight, x+weight*lead, y+weight*logOdds(l), xx+weight*lead*lead, xy+weight*lead*logOdds(l)
	}
	slope = max((xy-x*y/weights+slopeWeight*usualSlope)/(xx-x*x/weights+slopeWeight), leastSlope)
	return (y - slope*x) / weights, slope
}

// propose returns untried lineups that should be even, each one or two changes from the scenario or from the most even so far.
func (m *muster) propose() (lineups []*Lineup) {
	type option struct {
		counts  []int
		demerit float64
	}
	var options []option
	atNoLead, slope := m.trend()
	nearest := slices.MinFunc(m.tried, func(a, b *Lineup) int { return cmp.Compare(lean(a), lean(b)) })
	for _, from := range slices.Compact([]*Lineup{m.tried[0], nearest}) {
		singles := m.oneMore(from.counts, 0)
		for _, one := range singles {
			for _, two := range append(m.oneMore(one.counts, one.slot+1), one) {
				options = append(options, option{two.counts, m.demerit(two.counts, atNoLead+slope*m.lead(two.counts))})
			}
		}
	}
	slices.SortStableFunc(options, func(a, b option) int { return cmp.Compare(a.demerit, b.demerit) })
	for _, o := range options {
		if len(lineups) == triesEach {
			break
		}
		if slices.ContainsFunc(slices.Concat(m.tried, lineups), func(l *Lineup) bool { return slices.Equal(l.counts, o.counts) }) {
			continue
		}
		if l := m.lineup(o.counts); l != nil {
			lineups = append(lineups, l)
		}
	}
	return lineups
}

// move is some counts after a change to one slot.
type move struct {
	slot   int
	counts []int
}

// oneMore returns some counts with each change to one of the slots from an index on.
func (m *muster) oneMore(counts []int, first int) (moves []move) {
	for i := first; i < len(m.slots); i++ {
		card := m.slots[i].card
		if m.Locks.hold(card.Name, Count) || card.IsStructure() {
			continue
		}
		for _, step := range []int{-4, -2, -1, 1, 2, 4} {
			// A large roster has too many units to try each in several numbers.
			if count := counts[i] + step; count >= 0 && count <= cmp.Or(card.Limit, units.MaxFigures) && (counts[i] > 0 || step == 1) {
				moves = append(moves, move{i, slices.Clone(counts)})
				moves[len(moves)-1].counts[i] = count
			}
		}
	}
	return moves
}

// Choose makes Changes those of the answer with an index, or of the last if there are fewer.
func (r *ArmiesResult) Choose(answer int) {
	l := r.Before
	if len(r.Answers) > 0 {
		l = r.Answers[min(answer, len(r.Answers)-1)]
	}
	r.Changes, r.chosen = append([]Change{}, l.Changes...), l.scenario
}

// Chosen returns the scenario with the chosen changes.
func (r *ArmiesResult) Chosen() scenario.Scenario { return r.chosen }

// Save writes the scenario with the chosen changes as a new file.
func (r *ArmiesResult) Save(path string) error {
	if err := store.CheckNew(path); err != nil {
		return err
	}
	return r.library.SaveCopy(r.chosen, path)
}
