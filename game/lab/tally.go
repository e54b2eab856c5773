package lab

import (
	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/goals"
	"skirmish/game/engine/missions"
	"skirmish/game/lab/stats"
	"skirmish/units"
)

// Sample is one game, which its number plays again.
type Sample struct {
	Number int           `json:"game"`
	Result battle.Result `json:"result"`
	Rounds int           `json:"rounds"`
	// Steps is 0 only where there is no such game.
	Steps int `json:"steps"`
}

// Margin is the first army's lead in victory points.
func (s Sample) Margin() int { return s.Result.VP[0] - s.Result.VP[1] }

// keep takes the other game if it ranks higher, or ranks the same and came first.
func (s *Sample) keep(other Sample, rank func(Sample) int) {
	if other.Steps == 0 {
		return
	}
	if lead := rank(other) - rank(*s); s.Steps == 0 || lead > 0 || lead == 0 && other.Number < s.Number {
		*s = other
	}
}

// The extreme games that a tally keeps.
const (
	bestForFirst = iota
	bestForSecond
	shortest
	longest
	extremeCount
)

var extremeRanks = [extremeCount]func(Sample) int{
	bestForFirst:  Sample.Margin,
	bestForSecond: func(s Sample) int { return -s.Margin() },
	shortest:      func(s Sample) int { return -s.Steps },
	longest:       func(s Sample) int { return s.Steps },
}

func unranked(Sample) int { return 0 }

// marginBands is how many bands of VP margin a tally has. They give a median game in flat memory.
const marginBands = 41

type band struct {
	Games    int
	Earliest Sample
}

// cardTally is what was done by and to the figures that one army fielded from one card.
type cardTally struct {
	Figures, Survivors, Dealt, Taken, Kills, Worth int
}

func (c *cardTally) merge(other cardTally) {
	c.Figures, c.Survivors = c.Figures+other.Figures, c.Survivors+other.Survivors
	c.Dealt, c.Taken = c.Dealt+other.Dealt, c.Taken+other.Taken
	c.Kills, c.Worth = c.Kills+other.Kills, c.Worth+other.Worth
}

// tally adds up games of one setup.
type tally struct {
	Score Score
	// FirstPlayer is the score of round 1's player A, and Initiative that of its initiative winner.
	FirstPlayer, Initiative stats.Score

	Steps, RoundLimit, ByGoal int
	VP                        [2]int
	Lengths                   [battle.MaxRounds + 1]int
	Uses                      [units.MaxAbilities]int
	Wounds                    battle.WoundCounts
	Cards                     [2][]cardTally
	// Deaths counts each army's figures lost on each hex, row by row.
	Deaths    [2][]int
	Bands     [marginBands]band
	BandWidth int
	Extremes  [extremeCount]Sample

	Goals     goals.Tally
	Missions  missions.Tally
	MissionVP int
}

func newTally(setup *game.Setup) *tally {
	b, t := setup.Battle, new(tally)
	for army := range 2 {
		t.Cards[army] = make([]cardTally, len(b.Cards))
		t.Deaths[army] = make([]int, b.Board.Width*b.Board.Height)
	}
	// The bands reach about twice an army's cost each way, in round steps.
	const step = 25
	cost := 0
	for i := range b.StartingFigures() {
		cost += b.Cards[i].Cost
	}
	t.BandWidth = (cost/(marginBands/2)/step + 1) * step
	return t
}

// play plays the numbered game and counts it.
func (t *tally) play(w *Worker, setup *game.Setup, number int) error {
	w.pairing.Begin(setup, w.Seed, uint64(number))
	match, steps := &w.pairing.Match, 0
	s := &match.Battle
	for ; s.Phase == battle.Deployment || s.Phase == battle.Initiative; steps++ {
		w.pairing.Step(nil)
	}
	first, initiative := s.First, s.InitiativeWinner
	rest, err := w.finish()
	if err != nil {
		return err
	}

	result := match.Result()
	t.Score.Add(outcomeOf(match, steps+rest))
	t.FirstPlayer.Add(ResultOf(first, result))
	t.Initiative.Add(ResultOf(initiative, result))
	t.addGame(Sample{Number: number, Result: result, Rounds: int(s.Round), Steps: steps + rest})
	t.Goals.Add(match.Goals())
	if setup.Missions != nil {
		t.Missions.Add(setup.Missions, match.PublicMissions())
		scores := match.Score()
		t.MissionVP += scores[0].Missions + scores[1].Missions
	}
	addEach(t.Wounds[:], match.Wounds[:])
	for ability, uses := range s.Uses {
		t.Uses[ability] += int(uses)
	}
	for i := range s.Figures() {
		if f := s.Figure(battle.ID(i)); !f.IsProbe {
			t.addFigure(s.Setup, f)
		}
	}
	return nil
}

func (t *tally) addGame(played Sample) {
	t.Steps += played.Steps
	t.Lengths[played.Rounds]++
	if played.Result.ByGoal {
		t.ByGoal++
	} else if played.Result.OnPoints {
		t.RoundLimit++
	}
	addEach(t.VP[:], played.Result.VP[:])
	fromLowest := max(played.Margin()+marginBands*t.BandWidth/2, 0)
	b := &t.Bands[min(fromLowest/t.BandWidth, marginBands-1)]
	b.Games++
	b.Earliest.keep(played, unranked)
	for i, rank := range extremeRanks {
		t.Extremes[i].keep(played, rank)
	}
}

func (t *tally) addFigure(setup *battle.Setup, f *battle.Figure) {
	army := broughtBy(setup, f)
	counts := cardTally{Figures: 1, Dealt: int(f.Tally.Dealt), Taken: int(f.Tally.Taken), Kills: int(f.Tally.Kills), Worth: int(f.Tally.Worth)}
	if f.Status == battle.Lost {
		t.Deaths[army][f.Hex.Row()*setup.Board.Width+f.Hex.Col()]++
	} else if f.Army == army {
		counts.Survivors = 1
	}
	t.Cards[army][f.Card].merge(counts)
}

// broughtBy is the army that a figure first fought for.
func broughtBy(setup *battle.Setup, f *battle.Figure) battle.Army {
	switch {
	case int(f.Card) < len(setup.Armies[0].Units):
		return 0
	case int(f.Card) < setup.StartingFigures():
		return 1
	case f.Converted:
		return f.Army.Other()
	}
	return f.Army
}

// Merge adds another tally of the same setup to this one.
func (t *tally) Merge(other *tally) {
	t.Score.Merge(other.Score)
	t.FirstPlayer.Merge(other.FirstPlayer)
	t.Initiative.Merge(other.Initiative)
	t.Steps, t.RoundLimit, t.ByGoal = t.Steps+other.Steps, t.RoundLimit+other.RoundLimit, t.ByGoal+other.ByGoal
	t.Goals.Merge(&other.Goals)
	t.Missions.Merge(&other.Missions)
	t.MissionVP += other.MissionVP
	addEach(t.VP[:], other.VP[:])
	addEach(t.Lengths[:], other.Lengths[:])
	addEach(t.Wounds[:], other.Wounds[:])
	addEach(t.Uses[:], other.Uses[:])
	for army := range 2 {
		addEach(t.Deaths[army], other.Deaths[army])
		for card, counts := range other.Cards[army] {
			t.Cards[army][card].merge(counts)
		}
	}
	for i, b := range other.Bands {
		t.Bands[i].Games += b.Games
		t.Bands[i].Earliest.keep(b.Earliest, unranked)
	}
	for i, rank := range extremeRanks {
		t.Extremes[i].keep(other.Extremes[i], rank)
	}
}

func addEach(sums, more []int) {
	for i, n := range more {
		sums[i] += n
	}
}
