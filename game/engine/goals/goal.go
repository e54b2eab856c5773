// Package goals is a scenario's own ways to score and to win: a side-module that reads a
// battle. A goal is the task of a Mission Card with a prize. It has no secrets, and play allocates nothing.
package goals

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"skirmish/data/files/names"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/missions"
	"skirmish/hexmap"
)

// MaxGoals is the most that a battle may have, counting one that both armies have as two.
const MaxGoals = 16

// Goal is something that an army is asked to do, and what it gets for it: VP, the battle, or both.
type Goal struct {
	missions.Card

	Army battle.Army `json:"army"`
	Wins bool        `json:"wins,omitempty"`
	// Repeats starts the goal afresh each time that it is achieved.
	Repeats bool `json:"repeats,omitempty"`
	// FromRound and UntilRound bound the rounds in which it counts. 0 is no bound.
	FromRound  int `json:"from_round,omitempty"`
	UntilRound int `json:"until_round,omitempty"`
	// Flag is where the flag to Carry starts. Goals that give the same hex share one flag.
	Flag *hexmap.Hex `json:"flag,omitempty"`
}

// FixesHexes reports whether the goal names hexes, and so does not fit the armies at the other ends of the map.
func (g *Goal) FixesHexes() bool { return len(g.Hexes) > 0 || g.Flag != nil }

// Setup is the goals of one battle. It never changes, so any number of games share one.
type Setup struct {
	Goals []Goal
	// Flags holds the hex on which each flag starts.
	Flags []hexmap.Hex

	tasks []task
	wants battle.EventKinds
}

// task is a goal laid out for its battle.
type task struct {
	missions.Mission
	prize missions.Prize
	// flag is a place in Flags, for a goal to Carry.
	flag int
}

// flagEvents are those in which a flag may change hands.
const flagEvents = 1<<battle.Moved | 1<<battle.Placed | 1<<battle.Killed | 1<<battle.Converted | 1<<battle.LeftBoard

// NewSetup checks some goals and lays them out for a battle.
func NewSetup(goals []Goal, b *battle.Setup) (*Setup, error) {
	if len(goals) > MaxGoals {
		return nil, fmt.Errorf("a battle has at most %d goals, counting one for both armies as two; this has %d", MaxGoals, len(goals))
	}
	s, layout := &Setup{Goals: goals, wants: 1 << battle.RoundEnded}, missions.NewLayout(b)
	var err error
	for i := range goals {
		g := &goals[i]
		t, faults := g.layOut(layout, b)
		if len(faults) > 0 {
			err = errors.Join(err, faults.Of("goal", g.Name))
			continue
		}
		if s.wants |= t.Listens(); g.Flag != nil {
			if !slices.Contains(s.Flags, *g.Flag) {
				s.Flags = append(s.Flags, *g.Flag)
			}
			t.flag, s.wants = slices.Index(s.Flags, *g.Flag), s.wants|flagEvents
		}
		s.tasks = append(s.tasks, t)
	}
	if err != nil {
		return nil, err
	}
	return s, nil
}

// Mission returns a goal's task as it applies to its army, for reading only.
func (s *Setup) Mission(goal int) *missions.Mission { return &s.tasks[goal].Mission }

// Faults is all that is wrong with the goal in a battle.
func (g *Goal) Faults(b *battle.Setup) missions.Faults {
	_, faults := g.layOut(missions.NewLayout(b), b)
	return faults
}

func (g *Goal) layOut(layout *missions.Layout, b *battle.Setup) (t task, f missions.Faults) {
	if f = g.ownFaults(); len(f) == 0 {
		g.checkNames(layout, b, &f)
	}
	if len(f) > 0 {
		return t, f
	}
	t.Mission = layout.Goal(g.Card, g.Army)
	t.prize = missions.Prize{VP: g.VP, Wins: g.Wins, Repeats: g.Repeats, First: max(g.FromRound, 1), Last: cmp.Or(g.UntilRound, b.Rounds)}
	if g.Condition == missions.KeepAlive && !g.Repeats {
		t.prize.First = t.prize.Last
	}
	g.checkReach(&t, b, &f)
	return t, f
}

// ownFaults is what is wrong with the goal in any battle.
func (g *Goal) ownFaults() missions.Faults {
	f := g.TaskFaults()
	f.Within("vp", g.VP, 0, missions.MaxVP)
	f.Within("from_round", g.FromRound, 0, battle.MaxRounds)
	f.Within("until_round", g.UntilRound, 0, battle.MaxRounds)
	f.AddIf(g.Army > 1, "name", "it is the goal of an army that does not exist")
	f.AddIf(g.VP == 0 && !g.Wins, "name", "the goal has no prize: give it vp, or wins = true")
	f.AddIf(g.Wins && g.Repeats, "repeats", "a goal that wins ends the battle, so it cannot repeat")
	f.AddIf(g.Timing == missions.Untimed, "timing", `a goal scores "at once" or at the "end of round"`)
	f.AddIf(g.Condition == missions.Survive, "condition", `a goal to survive is written condition = "keep alive"`)
	f.AddIf(g.Flag == nil && g.Condition == missions.Carry, "condition", `a goal to carry needs the hex on which its flag starts, such as flag = "4,7"`)
	f.AddIf(g.Flag != nil && g.Condition != missions.Carry, "flag", `only the condition "carry" has a flag`)
	nowhere := len(g.Areas)+len(g.Hexes) == 0
	f.AddIf(nowhere && g.Condition == missions.Escape, "condition", `a goal to escape needs an exit: an area, or hexes such as at = ["0,4", "0,5"]`)
	f.AddIf(nowhere && g.Condition == missions.Carry, "condition", "a goal to carry needs a place to carry the flag to")
	if g.Condition == missions.KeepAlive {
		f.AddIf(!nowhere, "condition", `"keep alive" has no use for a place; to keep figures somewhere, use "hold"`)
		f.AddIf(g.Rounds > 0, "rounds", `"keep alive" has no use for rounds; it takes until_round`)
		f.AddIf(g.FromRound > 0 && !g.Repeats, "from_round", `"keep alive" is checked once, at the end of until_round, unless it repeats`)
	}
	return f
}

// checkNames holds the goal to the units, hexes and rounds that the battle has.
func (g *Goal) checkNames(layout *missions.Layout, b *battle.Setup, f *missions.Faults) {
	checkUnits := func(key string, named []string, army battle.Army) {
		for _, name := range named {
			_, err := names.Find("unit of "+b.Armies[army].Name, name, layout.UnitNames(army))
			f.Add(key, err)
		}
	}
	checkUnits("figure", g.Units, g.Army)
	checkUnits("target", g.TargetUnits, g.Army.Other())
	for _, h := range g.Hexes {
		f.Add("at", b.CheckHex(h))
	}
	if h := g.Flag; h != nil {
		err := b.CheckHex(*h)
		f.Add("flag", err)
		if err == nil && !b.Board.Rests(hexmap.Walking).Has(*h) {
			f.Add("flag", fmt.Errorf("a flag cannot lie on hex %v, which is %v", *h, b.Board.Terrain(*h)))
		}
	}
	f.AddIf(g.UntilRound > b.Rounds, "until_round", "until_round is %d, but the battle ends with round %d", g.UntilRound, b.Rounds)
	f.AddIf(g.FromRound > cmp.Or(g.UntilRound, b.Rounds), "from_round", "from_round is after the goal's last round")
}

// checkReach refuses a goal that could never be achieved.
func (g *Goal) checkReach(t *task, b *battle.Setup, f *missions.Faults) {
	where := "area"
	if len(g.Hexes) > 0 {
		where = "at"
	}
	for _, part := range t.Parts() {
		room := 0
		for h := range part.Hexes.All() {
			if b.Board.Rests(hexmap.Hovering).Has(h) || b.Board.Rests(hexmap.Crawling).Has(h) {
				room++
			}
		}
		f.AddIf(room == 0, where, "this map has no ground there to stand on")
		f.AddIf(room > 0 && room < g.Count && g.Condition == missions.Hold, "count", "the place has room for only %d of the %d figures", room, g.Count)
	}
	if g.Flag != nil {
		f.AddIf(t.Ground().Has(*g.Flag), "flag", "the flag starts in the place to which %s is to carry it", b.Armies[g.Army].Name)
	}
	if rounds := t.prize.Last - t.prize.First + 1; g.Rounds > rounds {
		f.Add("rounds", fmt.Errorf("it takes %d rounds, and has only %d", g.Rounds, rounds))
	} else if !t.Possible(battle.New(b), &missions.Slot{}, t.prize) {
		f.Add("condition", fmt.Errorf("%s can never achieve this: there are too few such figures", b.Armies[g.Army].Name))
	}
}
