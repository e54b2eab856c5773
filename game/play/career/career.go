// Package career totals the outcomes of finished battles for each person who has played under a name.
package career

import (
	"cmp"
	"slices"

	"skirmish/data/files/names"
	"skirmish/game/engine/battle"
	"skirmish/game/play/record"
)

// Tally counts somebody's battles against one opponent, or in one scenario.
type Tally struct {
	Name             string
	Won, Drawn, Lost int
	key              identity
}

// Played is the number of battles.
func (t *Tally) Played() int { return t.Won + t.Drawn + t.Lost }

func (t *Tally) add(b Battle) {
	switch {
	case b.Result.Draw:
		t.Drawn++
	case b.Won():
		t.Won++
	default:
		t.Lost++
	}
}

// Battle is an outcome as one of its players had it.
type Battle struct {
	*record.Outcome
	Army battle.Army
}

// Won reports whether that player won it.
func (b Battle) Won() bool { return !b.Result.Draw && b.Result.Winner == b.Army }

// Opponent is the other player.
func (b Battle) Opponent() record.Player { return b.Players[b.Army.Other()] }

// Career is one person's battles. Its Tally is of them all, under the latest spelling of the name.
type Career struct {
	Tally

	// Opponents and Scenarios have the most played first, and Battles the earliest.
	Opponents, Scenarios []Tally
	Battles              []Battle
}

// identity is the same for all spellings of a name, and keeps a bot apart from a person who has taken its name.
type identity struct{ name, bot string }

func identify(p record.Player) identity {
	if p.Bot != "" {
		return identity{bot: p.Bot}
	}
	return identity{name: names.Key(p.Name)}
}

// Of returns the careers in some outcomes, which come the earliest first. The longest career is first.
// A battle against oneself counts for nothing.
func Of(outcomes []record.Outcome) (careers []Career) {
	for i := range outcomes {
		for army, player := range outcomes[i].Players {
			b, key := Battle{&outcomes[i], battle.Army(army)}, identify(player)
			if !player.Named() || key == identify(b.Opponent()) {
				continue
			}
			at := slices.IndexFunc(careers, func(c Career) bool { return c.key == key })
			if at < 0 {
				at, careers = len(careers), append(careers, Career{Tally: Tally{key: key}})
			}
			c := &careers[at]
			c.Name, c.Battles = player.Name, append(c.Battles, b)
			c.add(b)
			count(&c.Opponents, identify(b.Opponent()), b.Opponent().String(), b)
			count(&c.Scenarios, identity{name: names.Key(b.Scenario)}, b.Scenario, b)
		}
	}
	slices.SortStableFunc(careers, func(a, b Career) int { return mostPlayed(a.Tally, b.Tally) })
	for _, c := range careers {
		slices.SortStableFunc(c.Opponents, mostPlayed)
		slices.SortStableFunc(c.Scenarios, mostPlayed)
	}
	return careers
}

func mostPlayed(a, b Tally) int { return cmp.Compare(b.Played(), a.Played()) }

func count(tallies *[]Tally, key identity, name string, b Battle) {
	at := slices.IndexFunc(*tallies, func(t Tally) bool { return t.key == key })
	if at < 0 {
		at, *tallies = len(*tallies), append(*tallies, Tally{key: key})
	}
	(*tallies)[at].Name = name
	(*tallies)[at].add(b)
}

// Reviewed returns the battles in which a review has judged some of the player's decisions.
func (c *Career) Reviewed() []Battle {
	return slices.DeleteFunc(slices.Clone(c.Battles), func(b Battle) bool { return b.Grades == nil || b.Grades[b.Army].Decisions <= 0 })
}

// Slips is the points that the player of a reviewed battle gave away in ten decisions, by which short and long battles compare.
func (b Battle) Slips() float64 {
	return 10 * float64(b.Grades[b.Army].GivenAway) / float64(b.Grades[b.Army].Decisions)
}
