package results

import (
	"cmp"
	"context"
	"slices"

	"skirmish/game/engine/battle"
	"skirmish/game/lab"
	"skirmish/game/lab/stats"
	"skirmish/units"
)

// Question asks how a log's games compare with the bots' of the same battles.
type Question struct {
	Log *Log
	// Games is how many the bots play of each battle.
	Games int
}

// Totals is the answer to a Question.
type Totals struct {
	lab.Method

	// Games counts those of the log, WithBots those of them in which a bot played, and ForecastGames the bots' own.
	Games         int     `json:"games"`
	WithBots      int     `json:"games_with_bots"`
	ForecastGames int     `json:"forecast_games"`
	LeftOut       LeftOut `json:"left_out"`
	// Scenarios has the first army's score. Armies and Units leave out the games in which both sides had the same.
	Scenarios []Total `json:"scenarios"`
	Armies    []Total `json:"armies"`
	Units     []Total `json:"units"`
}

// Subject is what some games have in common. Only a scenario has more than a name.
type Subject struct {
	Name   string    `json:"name"`
	Armies [2]string `json:"armies,omitzero"`
	// Bots names each army's bot, or is empty for a person.
	Bots [2]string `json:"bots,omitzero"`
}

// Total is the results of some games, beside the bots' forecast of just those games.
type Total struct {
	Subject

	Results  stats.Score    `json:"results"`
	Games    int            `json:"games"`
	Score    stats.Estimate `json:"score"`
	Forecast stats.Estimate `json:"forecast"`
	// Gap is the score less the forecast. Differs says that it is beyond luck, allowing for the number of totals in its list.
	Gap     stats.Estimate `json:"gap"`
	Differs bool           `json:"differs"`
}

// Run plays the forecast, and adds up the log.
func (q Question) Run(ctx context.Context, runner *lab.Runner) (*Totals, error) {
	setups := q.Log.Setups
	stage := lab.Stage{Name: "forecasting", To: q.Games * len(setups), Games: 1}
	scores, err := lab.Gather(ctx, runner, stage, lab.EmptyScores(len(setups)), func(w *lab.Worker, total *lab.Scores, number int) error {
		return total.Play(w, number%len(setups), setups[number%len(setups)], number)
	})
	if slices.ContainsFunc(*scores, func(s lab.Score) bool { return s.Games() == 0 }) {
		return nil, err
	}
	totals := q.Log.total(*scores)
	totals.Method = runner.Method
	return totals, err
}

func (l *Log) total(forecasts lab.Scores) *Totals {
	t := &Totals{ForecastGames: forecasts.Sum().Games(), LeftOut: l.LeftOut}
	var scenarios, armies, fielded groups
	for _, e := range l.Entries {
		setup := l.Setups[e.Battle]
		forces := &setup.Battle.Armies
		if t.Games += e.Score.Games(); e.Bots != [2]string{} {
			t.WithBots += e.Score.Games()
		}
		scenarios.add(Subject{setup.Name, [2]string{forces[0].Name, forces[1].Name}, e.Bots}, e, 0)
		for army := range battle.Army(2) {
			own, enemy := &forces[army], &forces[army.Other()]
			if own.Name != enemy.Name {
				armies.add(Subject{Name: own.Name}, e, army)
			}
			for i, card := range own.Units {
				if same := func(u units.Unit) bool { return u.Name == card.Name }; slices.IndexFunc(own.Units, same) == i && !slices.ContainsFunc(enemy.Units, same) {
					fielded.add(Subject{Name: card.Name}, e, army)
				}
			}
		}
	}
	t.Scenarios, t.Armies, t.Units = scenarios.totals(forecasts), armies.totals(forecasts), fielded.totals(forecasts)
	return t
}

// seat is one army of one of a log's battles.
type seat struct {
	battle int
	army   battle.Army
}

// group is the games of one subject: their score, and how many were played from each seat.
type group struct {
	Subject

	score stats.Score
	seats []seat
	games map[seat]int
}

// groups are in the order in which their subjects first came up.
type groups struct {
	list []*group
	of   map[Subject]*group
}

func (all *groups) add(subject Subject, e Entry, army battle.Army) {
	if all.of == nil {
		all.of = map[Subject]*group{}
	}
	g, at := all.of[subject], seat{e.Battle, army}
	if g == nil {
		g = &group{Subject: subject, games: map[seat]int{}}
		all.list, all.of[subject] = append(all.list, g), g
	}
	if g.games[at] == 0 {
		g.seats = append(g.seats, at)
	}
	g.games[at] += e.Score.Games()
	g.score.Merge(scoreOf(army, e.Score))
}

// scoreOf turns the first army's score into an army's.
func scoreOf(army battle.Army, s stats.Score) stats.Score {
	if army == 1 {
		s.Wins, s.Losses = s.Losses, s.Wins
	}
	return s
}

// totals has the most played first.
func (all *groups) totals(forecasts lab.Scores) []Total {
	list := []Total{}
	for _, g := range all.list {
		var people, bots stats.Mixture
		people.Add(g.score, 1)
		for _, at := range g.seats {
			bots.Add(scoreOf(at.army, forecasts[at.battle].Score), float64(g.games[at]))
		}
		score, forecast, strict := people.Exact(stats.Alpha), bots.Exact(stats.Alpha), stats.Alpha/float64(len(all.list))
		list = append(list, Total{
			Subject: g.Subject, Results: g.score, Games: g.score.Games(), Score: score, Forecast: forecast,
			Gap: score.Minus(forecast), Differs: !people.Exact(strict).Minus(bots.Exact(strict)).Holds(0),
		})
	}
	slices.SortStableFunc(list, func(a, b Total) int { return cmp.Compare(b.Games, a.Games) })
	return list
}
