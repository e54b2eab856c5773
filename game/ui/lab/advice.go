package lab

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"skirmish/game/lab"
	"skirmish/game/lab/pricing"
	"skirmish/game/lab/pricing/rebalance"
	"skirmish/game/lab/report"
	"skirmish/game/lab/stats"
	"skirmish/game/scenario"
	"skirmish/units"
)

// search is a look for changes, in the background.
type search struct {
	title  string
	stop   context.CancelFunc
	games  atomic.Int64
	advice atomic.Pointer[advice] // nil until it is over
}

// advice is what a search found: the present state of things in words, and some ways to better it.
type advice struct {
	finding     string
	suggestions []suggestion
	err         error
}

// suggestion is the scenario with some changes, and what fresh games made of them.
type suggestion struct {
	changes, result string
	// enough says that they make the unit fair, or the battle even.
	enough   bool
	scenario scenario.Scenario
}

type question func(context.Context, *lab.Runner) advice

func startSearch(title string, method lab.Method, ask question) *search {
	ctx, stop := context.WithCancel(context.Background())
	s, runner := &search{title: title, stop: stop}, lab.NewRunner(method, workers())
	runner.Progress = func(_ string, games int) { s.games.Add(int64(games)) }
	go func() { s.advice.Store(new(ask(ctx, runner))) }()
	return s
}

// fairUnit asks what the rebalance command does of one unit.
func fairUnit(library *scenario.Library, from scenario.Scenario, unit string, locks rebalance.Locks, mostGames int) question {
	return func(ctx context.Context, runner *lab.Runner) advice {
		q := rebalance.Units{Locks: locks, Within: rebalance.DefaultWithin, MostGames: mostGames, Anchors: scenario.PrintedCards()}
		q.Arena = pricing.Arena{Rules: library.Rules(from), Rounds: scenario.DefaultRounds}
		roster, err := library.Roster(from)
		if err == nil {
			q.Arena.Boards, err = pricing.FairBoards()
		}
		if err != nil {
			return advice{err: err}
		}
		for i, card := range roster.Fighters("") {
			if q.Arena.Admit(card, roster); card.Name == unit {
				q.Wanted = []int{i}
			}
		}
		if q.Wanted == nil {
			return advice{finding: unit + " is a structure, which never fights, so games cannot put a price on it."}
		}
		result, err := q.Run(ctx, runner)
		if err != nil {
			return advice{err: err}
		}
		return unitAdvice(result.Units[0], from)
	}
}

func unitAdvice(u rebalance.Unit, from scenario.Scenario) advice {
	worth := func(e stats.Estimate) string { return fmt.Sprintf("%.0f (%.0f to %.0f)", e.Value, e.Low, e.High) }
	if len(u.Answers) == 0 {
		return advice{finding: report.UnitVerdict(u)}
	}
	found := advice{finding: fmt.Sprintf("%s costs %d and is worth %s.", u.Unit, u.Cost, worth(u.Worth))}
	for _, answer := range u.Answers {
		changed, words := from, []string{}
		for _, c := range answer.Changes {
			changed, words = changed.WithChange(units.Change{Unit: c.Unit, Key: c.Stat, Operator: "=", Value: strconv.Itoa(c.To)}), append(words, c.String())
		}
		found.suggestions = append(found.suggestions, suggestion{strings.Join(words, ", "), "Worth " + worth(answer.Worth), answer.Fair, changed})
	}
	return found
}

// evenArmies asks what the rebalance command does of a scenario.
func evenArmies(library *scenario.Library, from scenario.Scenario, games int) question {
	return func(ctx context.Context, runner *lab.Runner) advice {
		// House units join only a battle that has one already.
		roster, _ := library.Roster(from) // the search reports any fault
		fielded := slices.Concat(roster.Muster(from.Armies[0], 0).Figures, roster.Muster(from.Armies[1], 0).Figures)
		noHouse := !slices.ContainsFunc(fielded, func(u *units.Unit) bool { return u.House })
		result, err := rebalance.Armies{Library: library, Scenario: from, NoHouse: noHouse, Games: games}.Run(ctx, runner)
		if err != nil {
			return advice{err: err}
		}
		scores := func(e stats.Estimate) string {
			return fmt.Sprintf("%s scored %v (%v to %v)", result.Armies[0], report.Percent(e.Value), report.Percent(e.Low), report.Percent(e.High))
		}
		found := advice{finding: "Without changing ends, " + scores(result.Before.Score) + "."}
		switch {
		case result.Before.Even:
			found.finding += " That needs no change."
		case len(result.Answers) == 0:
			found.finding += " No legal change was found that brings that nearer to even."
		}
		for i, answer := range result.Answers {
			result.Choose(i)
			found.suggestions = append(found.suggestions, suggestion{report.ArmyChanges(answer.Changes), scores(answer.Score), answer.Even, result.Chosen()})
		}
		return found
	}
}
