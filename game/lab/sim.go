package lab

import (
	"context"
	"slices"

	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/goals"
	"skirmish/game/engine/missions"
	"skirmish/game/lab/stats"
	"skirmish/game/play/record"
	"skirmish/units"
)

// Sim asks how one battle goes, over the games numbered from First on.
type Sim struct {
	Setup        *game.Setup
	First, Games int
}

// Battle names what an answer is about, and how it was played.
type Battle struct {
	Scenario string    `json:"scenario"`
	Armies   [2]string `json:"armies"`
	Method
}

func (r *Runner) battle(setup *game.Setup) Battle {
	return Battle{setup.Name, [2]string{setup.Battle.Armies[0].Name, setup.Battle.Armies[1].Name}, r.Method}
}

// Summary is the answer to a Sim.
type Summary struct {
	Battle

	Games    int               `json:"games"`
	Wins     [2]int            `json:"wins"`
	Draws    int               `json:"draws"`
	WinRates [2]stats.Estimate `json:"win_rates"`
	// Score is the first army's, with a win as 1 and a draw as a half.
	Score   stats.Estimate `json:"score"`
	Balance Balance        `json:"balance"`
	// Bloodless counts the games in which no figure was hurt by an enemy.
	Bloodless int `json:"bloodless_games"`
	// FirstPlayer is the score of whoever was player A in round 1, and Initiative of whoever won its roll.
	FirstPlayer stats.Estimate `json:"first_player"`
	Initiative  stats.Estimate `json:"initiative"`
	// RoundLimit counts the games that were decided on points after the last round.
	RoundLimit int     `json:"round_limit"`
	Endings    Endings `json:"endings"`
	// WinsBy is how each army's wins came about.
	WinsBy [2]Endings `json:"wins_by"`
	Why

	// Steps is the total of actions. Rounds and VP are means.
	Steps  int        `json:"steps"`
	Rounds float64    `json:"rounds"`
	VP     [2]float64 `json:"vp"`
	// Lengths counts the games that ended in round 1, in round 2 and so on.
	Lengths     []int          `json:"lengths"`
	AbilityUses map[string]int `json:"ability_uses"`
	Units       []UnitSummary  `json:"units"`
	Notable     []Notable      `json:"notable_games"`
	Goals       []GoalSummary  `json:"goals,omitempty"`
	// Missions counts each Mission Card over both decks, and MissionShare is their part of all VP.
	Missions     []MissionSummary `json:"missions,omitempty"`
	MissionShare float64          `json:"mission_share,omitempty"`
	// Defined names the battle's abilities that are not printed ones.
	Defined []string `json:"-"`
	// Deaths counts each army's figures lost on each hex, row by row.
	Deaths [2][]int `json:"-"`
}

// Endings counts the games by how they ended.
type Endings struct {
	WipeOut    int `json:"wipe-out"`
	RoundLimit int `json:"round limit"`
	Goal       int `json:"goal"`
}

func (e *Endings) add(result battle.Result) {
	switch {
	case result.ByGoal:
		e.Goal++
	case result.OnPoints:
		e.RoundLimit++
	default:
		e.WipeOut++
	}
}

func (e Endings) plus(other Endings) Endings {
	return Endings{e.WipeOut + other.WipeOut, e.RoundLimit + other.RoundLimit, e.Goal + other.Goal}
}

// UnitSummary is what one figure of a unit does in a game, on average.
type UnitSummary struct {
	Army    int     `json:"army"`
	Unit    string  `json:"unit"`
	Cost    int     `json:"cost"`
	Figures float64 `json:"figures"`
	// Dealt and Taken are wounds.
	Dealt    float64 `json:"dealt"`
	Taken    float64 `json:"taken"`
	Kills    float64 `json:"kills"`
	Survival float64 `json:"survival"`
	// Value is the enemy cost that it destroys, for each point of its own.
	Value float64 `json:"value"`
	// Structure marks a unit that never acts.
	Structure bool `json:"-"`
}

// GoalSummary is what became of one army's goal.
type GoalSummary struct {
	Army  int    `json:"army"`
	Goal  string `json:"goal"`
	Prize string `json:"prize"`
	Wins  bool   `json:"-"`
	goals.GoalTally
}

// MissionSummary is what became of one Mission Card.
type MissionSummary struct {
	missions.CardTally

	// Rounds is how long it was active before it was completed, on average.
	Rounds float64 `json:"rounds"`
}

// Notable is a game worth watching.
type Notable struct {
	Why string `json:"why"`
	Sample

	// File is the name that its record is saved under.
	File string `json:"-"`
}

// RecordSink is handed the record of every game, from any worker.
type RecordSink func(number int, r *record.Record) error

// Run plays the games. Keep may be nil.
func (q Sim) Run(ctx context.Context, runner *Runner, keep RecordSink) (*Summary, error) {
	stage := Stage{Name: "playing", From: q.First, To: q.First + q.Games, Games: 1}
	t, err := Gather(ctx, runner, stage, func() *tally { return newTally(q.Setup) }, func(w *Worker, t *tally, number int) error {
		if err := t.play(w, q.Setup, number); err != nil || keep == nil {
			return err
		}
		r, err := w.record(q.Setup, number)
		if err != nil {
			return err
		}
		return keep(number, r)
	})
	if t.Score.Games() == 0 {
		return nil, err
	}
	return t.summarise(runner.battle(q.Setup), q.Setup), err
}

// Follow sums up so many games of one version of a trial, and hands a watcher the summary so far after each look.
func (t Trial) Follow(ctx context.Context, runner *Runner, version, games int, watch func(*Summary)) error {
	setup := t.Setups[version]
	for total := newTally(setup); total.Score.Games() < games; {
		stage := Stage{Name: "playing", From: total.Score.Games(), To: min(stats.NextLook(total.Score.Games()), games), Games: 1}
		more, err := Gather(ctx, runner, stage, func() *tally { return newTally(setup) }, func(w *Worker, more *tally, number int) error {
			return more.play(w, t.Game(version, number), number)
		})
		if err != nil {
			return err
		}
		total.Merge(more)
		watch(total.summarise(runner.battle(setup), setup))
	}
	return nil
}

func (t *tally) summarise(about Battle, setup *game.Setup) *Summary {
	games, endings := t.Score.Games(), t.Endings[0].plus(t.Endings[1]).plus(t.Endings[drawn])
	s := &Summary{
		Battle: about, Games: games, Wins: [2]int{t.Score.Wins, t.Score.Losses}, Draws: t.Score.Draws,
		Score: t.Score.Estimate(), Balance: t.Score.Balance(stats.Z(stats.Alpha)), Bloodless: t.Score.Bloodless,
		FirstPlayer: t.FirstPlayer.Estimate(), Initiative: t.Initiative.Estimate(),
		RoundLimit: endings.RoundLimit, Steps: t.Steps, Lengths: slices.Clone(t.Lengths[1 : setup.Battle.Rounds+1]),
		Endings: endings, WinsBy: [2]Endings(t.Endings[:drawn]), Why: t.Why.summarise(games, t.fieldings), Units: t.units(),
		AbilityUses: map[string]int{}, Notable: t.notable(about.Armies, about.RecordNames(setup)),
		Deaths: [2][]int{slices.Clone(t.Deaths[0]), slices.Clone(t.Deaths[1])},
	}
	for army := range 2 {
		s.WinRates[army], s.VP[army] = stats.Proportion(s.Wins[army], games), ratio(t.VP[army], games)
	}
	for i, goal := range setup.Spec().Goals {
		s.Goals = append(s.Goals, GoalSummary{int(goal.Army), goal.Name, goal.Prize(), goal.Wins, t.Goals[i]})
	}
	for _, card := range t.Missions.Cards {
		s.Missions = append(s.Missions, MissionSummary{card, card.MeanRounds()})
	}
	s.MissionShare = ratio(t.Why.VP[0].Missions+t.Why.VP[1].Missions, max(t.VP[0]+t.VP[1], 1))
	rounds := 0
	for length, n := range t.Lengths {
		rounds += length * n
	}
	s.Rounds = ratio(rounds, games)
	for ability := range setup.Battle.AbilityCount() {
		s.AbilityUses[setup.Battle.Tagged(ability).Name()] += t.Uses[ability]
	}
	for _, ability := range units.DefinedOn(setup.Battle.Cards...) {
		s.Defined = append(s.Defined, ability.Name())
	}
	return s
}

func ratio(sum, count int) float64 { return float64(sum) / float64(count) }

func (t *tally) units() (list []UnitSummary) {
	for fielding, sum := range t.Cards {
		army, card := t.fieldings.at(fielding)
		if n := sum.Figures; n > 0 {
			list = append(list, UnitSummary{
				Army: army, Unit: card.Name, Cost: card.Cost, Figures: ratio(n, t.Score.Games()),
				Dealt: ratio(sum.Dealt, n), Taken: ratio(sum.Taken, n), Kills: ratio(sum.Kills, n),
				Survival: ratio(sum.Survivors, n), Value: ratio(sum.Worth, n*100*card.Cost), Structure: card.IsStructure(),
			})
		}
	}
	return list
}

func (t *tally) notable(armies [2]string, fileName func(number int) string) []Notable {
	var typical Sample
	for i, seen := 0, 0; 2*seen < t.Score.Games(); i++ {
		typical, seen = t.Bands[i].Earliest, seen+t.Bands[i].Games
	}
	note := func(why string, s Sample) Notable { return Notable{why, s, fileName(s.Number)} }
	return []Notable{
		note("Typical", typical),
		note("Best for "+armies[0], t.Extremes[bestForFirst]),
		note("Best for "+armies[1], t.Extremes[bestForSecond]),
		note("Shortest", t.Extremes[shortest]),
		note("Longest", t.Extremes[longest]),
	}
}
