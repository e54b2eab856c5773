package battlescreen

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"skirmish/data/files/tomlfile"
	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/play/record"
	"skirmish/game/play/session"
	"skirmish/game/scenario"
	"skirmish/game/ui"
	"skirmish/game/ui/kit/uitest"
	"skirmish/game/ui/kit/widget"
	"skirmish/hexmap"
	"skirmish/units"
)

// player is somebody at a battle's screen.
type player struct {
	*uitest.Driver
	t      *testing.T
	screen *Screen
	// presses counts the calls of pressOn.
	presses int
}

type blank struct{}

func (blank) Frame(*ui.App, *widget.Context) {}

func newSetup(t *testing.T, rows string, first, second []string, change ...func(*scenario.Scenario)) *game.Setup {
	t.Helper()
	return setupFrom(t, uitest.Library(t), rows, first, second, change...)
}

func setupFrom(t *testing.T, library *scenario.Library, rows string, first, second []string, change ...func(*scenario.Scenario)) *game.Setup {
	t.Helper()
	s := library.Blank()
	s.Name, s.Rounds = "Test", 3
	s.Board = hexmap.ReadBoard("Test", tomlfile.Parse("rows", []byte(`rows = """`+rows+`"""`)).Need("rows"))
	s.Armies = [2]units.Army{{Name: "North"}, {Name: "South"}}
	for army, list := range [][]string{first, second} {
		for _, unit := range list {
			s.Armies[army] = s.Armies[army].With(unit, 1)
		}
	}
	for _, edit := range change {
		edit(&s)
	}
	setup, err := library.Setup(s)
	require.NoError(t, err)
	return setup
}

// resume opens a record with animations off.
func resume(t *testing.T, r *record.Record) *player {
	t.Helper()
	d := uitest.New(t, blank{})
	d.App.Settings.Speed = 0
	s, err := session.Resume(r, d.App.Dir)
	require.NoError(t, err)
	screen := New(s)
	d.App.Push(screen)
	d.Frames(2)
	return &player{Driver: d, t: t, screen: screen}
}

// skirmish seats two people at North's first Action turn. The zones have just a hex for each figure, filled in reading order.
func skirmish(t *testing.T, rows string, first, second []string, change ...func(*scenario.Scenario)) *player {
	t.Helper()
	return seated(t, newSetup(t, rows, first, second, change...))
}

func seated(t *testing.T, setup *game.Setup) *player {
	t.Helper()
	r := record.New(setup, [2]record.Player{}, 1, 0)
	apply := func(a battle.Action) { require.NoError(t, r.Apply(r.Match.Turn(), game.Action{Battle: a})) }
	id := battle.ID(0)
	for army := range battle.Army(2) {
		for h := range setup.Battle.Zone(army).All() {
			apply(battle.Action{Kind: battle.Place, Figure: id, Hex: h, Facing: setup.Battle.Forward(army)})
			id++
		}
		apply(battle.Action{Kind: battle.EndTurn})
	}
	apply(battle.Action{Kind: battle.ChooseFirst})
	for r.Match.Battle.Phase == battle.CommandTurn {
		apply(battle.Action{Kind: battle.EndTurn})
	}
	return resume(t, r)
}

func (p *player) state() *battle.State { return p.screen.session.View().Battle }

func (p *player) at(col, row int) widget.Point { return p.screen.animator.Centre(hexmap.At(col, row)) }

func (p *player) lastAction() battle.Action {
	history := p.screen.session.History()
	return history[len(history)-1].Action.Battle
}

// took reports whether anybody has taken an action of a kind.
func (p *player) took(kind battle.Kind) bool {
	return slices.ContainsFunc(p.screen.session.History(), func(s record.Step) bool { return s.Action.Battle.Kind == kind })
}

// noFrags takes the Marines' grenades away, which on these narrow boards cannot miss.
func noFrags(t *testing.T) func(*scenario.Scenario) {
	t.Helper()
	return withChanges(t, private+".grenades=0")
}

func withChanges(t *testing.T, changes ...string) func(*scenario.Scenario) {
	t.Helper()
	return func(s *scenario.Scenario) {
		for _, text := range changes {
			change, err := units.ParseChange(text)
			require.NoError(t, err)
			*s = s.WithChange(change)
		}
	}
}

func (p *player) shows(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		require.Contains(p.t, p.Text(), text)
	}
}

// labelled returns what is on the screen, and usable, with a label that starts in one of some ways.
func (p *player) labelled(starts ...string) []widget.Node {
	return slices.DeleteFunc(p.App.Nodes(), func(n widget.Node) bool {
		return n.Disabled != "" || !slices.ContainsFunc(starts, func(start string) bool { return strings.HasPrefix(n.Label, start) })
	})
}

// botGame is a finished game of the standard scenario with both card games on.
func botGame(t *testing.T) *record.Record {
	t.Helper()
	library, s, err := scenario.Open(scenario.Options{}, "standard")
	require.NoError(t, err)
	s.Missions, s.MissionCommand = true, true
	setup, err := library.Setup(s)
	require.NoError(t, err)
	played, err := session.Start(setup, [2]record.Player{{Bot: "tactical"}, {Bot: "tactical"}}, 4, "")
	require.NoError(t, err)
	defer played.Close()
	for !played.View().Over() {
		changed := played.Changed()
		if _, ok := played.Next(); !ok {
			<-changed
		}
	}
	r, err := played.Record()
	require.NoError(t, err)
	return r
}
