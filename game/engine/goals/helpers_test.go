package goals_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/goals"
	"skirmish/game/engine/missions"
	"skirmish/game/scenario"
	"skirmish/hexmap"
)

// field is a scenario of four rounds on open ground. Melee rolls no dice, and deals a Scout's, a Chief's or a Guard's 2 wounds.
// The lines at [west] and [east] go below those armies. IDs run: Scout 0 and 1, Chief 2, Guard 3 and 4, Mast 5.
const field = `rounds = 4
rows = """
A . . . . . . . . . . B
 A . . . . . . . . . . B
A . . . . . . . . . . B
 A . . . . . # . . . . B
"""
[[army]]
name = "West"
units = ["2x Scout", "Chief"]
[[army.start]]
units = ["2x Scout", "Chief"]
at = ["1,0", "1,1", "4,2"]
[west]
[[army]]
name = "East"
units = ["2x Guard", "Mast"]
[[army.start]]
units = ["2x Guard", "Mast"]
at = ["5,2", "10,0", "3,2"]
[east]
`

const cards = `
unit = [
  {name = "Scout", side = "Human", cost = 10, attack = 2, range = 1, defense = 1, speed = 9, wounds = 2, stamina = 0},
  {name = "Chief", side = "Human", cost = 30, attack = 2, range = 1, defense = 1, speed = 9, wounds = 2, stamina = 0, abilities = ["C-4 (p)"]},
  {name = "Guard", side = "Human", cost = 20, attack = 2, range = 1, defense = 1, speed = 9, wounds = 2, stamina = 0},
  {name = "Mast", side = "Human", cost = 99, attack = 0, range = 1, defense = 1, speed = 0, wounds = 8, stamina = 0, traits = ["Structure"]},
]`

const (
	scout, otherScout, chief = battle.ID(0), battle.ID(1), battle.ID(2)
	guard, otherGuard, mast  = battle.ID(3), battle.ID(4), battle.ID(5)
	west, east               = battle.Army(0), battle.Army(1)
)

// goal is an army's goal, with its keys parted by semicolons.
func goal(keys string) string {
	return "[[army.goal]]\nname = 'G'\n" + strings.ReplaceAll(keys, ";", "\n") + "\n"
}

// save writes the field with more lines, and returns its options and path.
func save(t *testing.T, westLines, eastLines string) (scenario.Options, string) {
	t.Helper()
	folder := t.TempDir()
	path, data := filepath.Join(folder, "field.toml"), filepath.Join(folder, "cards.toml")
	require.NoError(t, os.WriteFile(path, []byte(strings.NewReplacer("[west]\n", westLines, "[east]\n", eastLines).Replace(field)), 0o600))
	require.NoError(t, os.WriteFile(data, []byte(cards), 0o600))
	return scenario.Options{Data: []string{data}}, path
}

func open(t *testing.T, options scenario.Options, path string) *game.Setup {
	t.Helper()
	library, s, err := scenario.Open(options, path)
	require.NoError(t, err)
	setup, err := library.Setup(s)
	require.NoError(t, err)
	return setup
}

// script is a match that is played by hand, with West as player A.
type script struct {
	*game.Match
	t      *testing.T
	events []game.Event
}

func begin(t *testing.T, westLines, eastLines string) *script {
	t.Helper()
	options, path := save(t, westLines, eastLines)
	return (&script{Match: game.New(open(t, options, path), 1, 0), t: t}).until(1, west)
}

// do applies an action, and then goes on from a saved copy of the match, so that every script tests saving too.
func (s *script) do(a battle.Action) *script {
	s.t.Helper()
	require.NoError(s.t, s.Apply(s.Turn(), game.Action{Battle: a}, &s.events), "%+v", a)
	var err error
	s.Match, err = game.Restore(travel(s.t, s.Setup), travel(s.t, s.Position()))
	require.NoError(s.t, err)
	return s
}

func travel[T any](t *testing.T, value T) (arrived T) {
	t.Helper()
	text, err := json.Marshal(value)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(text, &arrived))
	return arrived
}

// until passes to an army's Action turn in a round, or to the end.
func (s *script) until(round uint8, army battle.Army) *script {
	s.t.Helper()
	for !s.Over() && (s.Battle.Round != round || s.Battle.Phase != battle.ActionTurn || s.Turn() != army) {
		a := battle.Action{Kind: battle.EndTurn}
		if s.Battle.Phase == battle.Initiative {
			a.Kind = battle.ChooseFirst
		}
		s.do(a)
	}
	return s
}

func (s *script) finish() *script { return s.until(0, west) }

// act is a whole activation.
func (s *script) act(a battle.Action) *script {
	s.t.Helper()
	if s.do(a).Battle.Activation.Figure == a.Figure {
		s.do(battle.Action{Kind: battle.EndActivation, Figure: a.Figure, Facing: s.Battle.Figure(a.Figure).Facing})
	}
	return s
}

func (s *script) move(id battle.ID, col, row int) *script {
	s.t.Helper()
	return s.act(battle.Action{Kind: battle.Move, Figure: id, Hex: hexmap.At(col, row)})
}

func (s *script) strike(id, target battle.ID) *script {
	s.t.Helper()
	return s.act(battle.Action{Kind: battle.Melee, Figure: id, Target: target})
}

func (s *script) told() (kinds []goals.EventKind) {
	for _, e := range s.events {
		if e.Module == game.Goals {
			kinds = append(kinds, e.Goal.Kind)
		}
	}
	return kinds
}

// incentives are those of the view that a network guest would get.
func (s *script) incentives() []missions.Incentive {
	s.t.Helper()
	var v game.View
	s.View(east, &v)
	snapshot := travel(s.t, v.Snapshot())
	guest, err := snapshot.View(s.Setup)
	require.NoError(s.t, err)
	return guest.Incentives(nil)
}

func (s *script) report(goal int) string {
	text, _ := s.Goals().Report(&s.Battle, goal)
	return text
}

func figures(ids ...battle.ID) (set battle.FigureSet) {
	for _, id := range ids {
		set.Add(id)
	}
	return set
}
