package lab

import (
	"slices"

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

// drawn is the place of the drawn games in a list by winner.
const drawn = 2

// tally adds up games of one setup.
type tally struct {
	Score Score
	// FirstPlayer is the score of round 1's player A, and Initiative that of its initiative winner.
	FirstPlayer, Initiative stats.Score

	Steps int
	VP    [2]int
	// Endings is by the army that won, and then for the draws.
	Endings [3]Endings
	Lengths [battle.MaxRounds + 1]int
	Uses    [units.MaxAbilities]int
	// Cards is by fielding.
	Cards []cardTally
	// Deaths counts each army's figures lost on each hex, row by row.
	Deaths    [2][]int
	Bands     [marginBands]band
	BandWidth int
	Extremes  [extremeCount]Sample

	Goals    goals.Tally
	Missions missions.Tally
	Why      whyTally

	fieldings fieldings
	// course is that of the game in hand.
	course *course
}

// fieldings numbers the units as each army fields them, with all the cards of one name as one.
type fieldings struct {
	cards []*units.Unit
	// kinds holds each of the setup's cards' place in cards.
	kinds []int
}

func fieldingsOf(setup *battle.Setup) (f fieldings) {
	for i := range setup.Cards {
		card := &setup.Cards[i]
		kind := slices.IndexFunc(f.cards, func(u *units.Unit) bool { return u.Name == card.Name })
		if kind < 0 {
			kind, f.cards = len(f.cards), append(f.cards, card)
		}
		f.kinds = append(f.kinds, kind)
	}
	return f
}

func (f fieldings) count() int { return 2 * len(f.cards) }

func (f fieldings) of(setup *battle.Setup, figure *battle.Figure) int {
	return int(broughtBy(setup, figure))*len(f.cards) + f.kinds[figure.Card]
}

func (f fieldings) at(fielding int) (army int, card *units.Unit) {
	return fielding / len(f.cards), f.cards[fielding%len(f.cards)]
}

func newTally(setup *game.Setup) *tally {
	b, t := setup.Battle, new(tally)
	t.fieldings, t.course = fieldingsOf(b), new(course)
	t.Cards, t.Why = make([]cardTally, t.fieldings.count()), newWhyTally(t.fieldings, b.Rounds)
	for army := range 2 {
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
	t.course.begin(match)
	for ; s.Phase == battle.Deployment || s.Phase == battle.Initiative; steps++ {
		w.pairing.Step(nil)
	}
	first, initiative := s.First, s.InitiativeWinner
	for !match.Over() {
		more, err := w.playThrough(s.Round)
		if err != nil {
			return err
		}
		steps += more
		t.course.endRound(match)
	}

	result := match.Result()
	t.Score.Add(outcomeOf(match, steps))
	t.FirstPlayer.Add(ResultOf(first, result))
	t.Initiative.Add(ResultOf(initiative, result))
	t.addGame(Sample{Number: number, Result: result, Rounds: int(s.Round), Steps: steps})
	t.Goals.Add(match.Goals())
	if setup.Missions != nil {
		t.Missions.Add(setup.Missions, match.PublicMissions())
	}
	t.Why.add(t.course, match, t.fieldings)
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
	if played.Result.Draw {
		t.Endings[drawn].add(played.Result)
	} else {
		t.Endings[played.Result.Winner].add(played.Result)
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
	t.Cards[t.fieldings.of(setup, f)].merge(counts)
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
	t.Steps += other.Steps
	t.Goals.Merge(&other.Goals)
	t.Missions.Merge(&other.Missions)
	t.Why.merge(&other.Why)
	addEach(t.VP[:], other.VP[:])
	addEach(t.Lengths[:], other.Lengths[:])
	addEach(t.Uses[:], other.Uses[:])
	for army := range 2 {
		addEach(t.Deaths[army], other.Deaths[army])
	}
	for i, counts := range other.Cards {
		t.Cards[i].merge(counts)
	}
	for i, endings := range other.Endings {
		t.Endings[i] = t.Endings[i].plus(endings)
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
