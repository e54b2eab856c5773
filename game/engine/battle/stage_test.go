package battle_test

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/data"
	"skirmish/data/files/tomlfile"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/dice"
	"skirmish/game/engine/rules"
	"skirmish/hexmap"
	"skirmish/units"
)

// Scenes are played on a field of 24 by 13 hexes, most of them along its middle row, the lane.
const (
	fieldWidth, fieldHeight = 24, 13
	laneRow                 = 6
)

func lane(col int) hexmap.Hex { return hexmap.At(col, laneRow) }

// piece is a figure in a scene. Unless its notes say otherwise it is a Human of cost 100, attack 3,
// range 8, defense 4, speed 4, 20 wounds, 5 stamina and no grenades, facing the enemy's end.
// A note is an ability, a trait, a changed key such as "wounds=1", a direction to face, "crouched",
// or the definition of an ability as an inline table.
type piece struct {
	hex   hexmap.Hex
	notes []string
}

func at(col int, notes ...string) piece       { return piece{lane(col), notes} }
func off(col, row int, notes ...string) piece { return piece{hexmap.At(col, row), notes} }

type army []piece

// scene is a battle at the start of round 1, with the first army as player A. Figures are numbered in order.
type scene struct {
	first, second army
	// terrain is the lane's marks from column 0, and rules are NAME=VALUE pairs.
	terrain, rules string
	rounds         int
}

// script is a scene being played.
type script struct {
	*battle.State
	t *testing.T
	// events are those of the last action.
	events []battle.Event
}

func (g *script) Observe(_ *battle.State, e battle.Event) { g.events = append(g.events, e) }

func spore() units.Unit {
	return units.Unit{Name: "Spore", Faction: units.Faction{NeverSalvages: true}, Cost: 20, Attack: 1, Range: 1, Defense: 2, Speed: 4, Wounds: 1, Stamina: 1}
}

// printedFactions is a roster with no units, on which a piece can name a printed side.
var printedFactions = sync.OnceValue(func() *units.Roster {
	var roster units.Roster
	for _, side := range []string{"human", "covenant", "flood"} {
		roster.ReadFaction(tomlfile.OpenFS(data.FS, "units/"+side+".toml").Get("faction").Items()[0])
	}
	return &roster
})

// card returns the piece's card, and gives a figure its stance.
func (p piece) card(t *testing.T, f *battle.Figure) units.Unit {
	t.Helper()
	roster := printedFactions().Clone()
	require.NoError(t, roster.Put(new(spore())))
	require.NoError(t, roster.Put(&units.Unit{Name: "X", Cost: 100, Attack: 3, Range: 8, Defense: 4, Speed: 4, Wounds: 20, Stamina: 5}))
	for _, note := range p.notes {
		switch {
		case strings.HasPrefix(note, "{"):
			file := tomlfile.Parse("ability", []byte("ability = "+note))
			note = "abilities+=" + roster.ReadAbility(file.Get("ability")).Name
			require.NoError(t, file.Finish())
		case note == "crouched":
			f.Crouched = true
			continue
		case f.Facing.UnmarshalText([]byte(note)) == nil:
			continue
		case new(units.Trait).UnmarshalText([]byte(note)) == nil:
			note = "traits+=" + note
		case !strings.Contains(note, "="):
			note = "abilities+=" + note
		}
		change, err := units.ParseChange("X." + note)
		require.NoError(t, err)
		require.NoError(t, roster.Apply(change))
	}
	card, err := roster.Find("X")
	require.NoError(t, err)
	return *card
}

func (s scene) spec(t *testing.T) battle.Spec {
	t.Helper()
	rows := slices.Repeat([]string{strings.Repeat(".", fieldWidth)}, fieldHeight)
	rows[0] = strings.Repeat("A", fieldWidth/2) + strings.Repeat("B", fieldWidth/2)
	rows[laneRow] = (strings.ReplaceAll(s.terrain, " ", "") + rows[laneRow])[:fieldWidth]
	file := tomlfile.Parse("field", []byte("rows = '''"+strings.Join(rows, "\n")+"'''"))
	spec := battle.Spec{Board: hexmap.ReadBoard("Field", file.Get("rows")), Rules: rules.Default(), Rounds: cmp.Or(s.rounds, 12), Spawn: []units.Unit{spore()}}
	require.NoError(t, file.Finish())
	for rule := range strings.FieldsSeq(s.rules) {
		name, value, _ := strings.Cut(rule, "=")
		require.NoError(t, spec.Rules.Set(name, value))
	}
	for i, pieces := range []army{s.first, s.second} {
		for _, p := range pieces {
			spec.Armies[i].Units = append(spec.Armies[i].Units, p.card(t, &battle.Figure{}))
		}
	}
	return spec
}

// undeployed returns the scene's battle before anything is placed.
func (s scene) undeployed(t *testing.T) *script {
	t.Helper()
	setup, err := battle.NewSetup(s.spec(t))
	require.NoError(t, err)
	return &script{State: battle.New(setup), t: t}
}

func (s scene) play(t *testing.T) *script {
	t.Helper()
	g := s.undeployed(t)
	for g.Phase == battle.Deployment {
		g.pass()
	}
	position := g.Position()
	for i, p := range slices.Concat(s.first, s.second) {
		position.Figures[i].Hex = p.hex
		p.card(t, &position.Figures[i])
	}
	var err error
	g.State, err = battle.Restore(g.Setup, position)
	require.NoError(t, err)
	return g.pass()
}

// pair is the usual scene: figure 0 on column 2, and its enemy, figure 1, on column 5.
func pair(t *testing.T, attacker, target string, rules ...string) *script {
	t.Helper()
	notes := func(list string) []string { return strings.FieldsFunc(list, func(r rune) bool { return r == ',' }) }
	return scene{first: army{at(2, notes(attacker)...)}, second: army{at(5, notes(target)...)}, rules: strings.Join(rules, " ")}.play(t)
}

// do applies an action, which must roll exactly the given dice. The first army wins any initiative roll after them.
func (g *script) do(a battle.Action, faces ...uint8) *script {
	g.t.Helper()
	source := dice.Scripted(append(faces, 6, 1)...)
	g.events = nil
	require.NoError(g.t, g.Apply(a, &battle.Env{Dice: &source, Observer: g, Wants: battle.AllEvents}), "%+v", a)
	require.Equal(g.t, len(faces), source.Drawn()-min(2, len(g.told(battle.InitiativeRolled))), "dice rolled by %+v", a)
	return g
}

func (g *script) refuses(a battle.Action, why battle.Refusal) *script {
	g.t.Helper()
	before := *g.State
	assert.Equal(g.t, error(why), g.Apply(a, &battle.Env{}), "%+v", a)
	assert.Equal(g.t, before.Position(), g.Position(), "a refused action changed the battle")
	return g
}

func (g *script) allows(a battle.Action) *script {
	g.t.Helper()
	assert.Equal(g.t, battle.Allowed.Error(), g.Check(a).Error(), "%+v", a)
	return g
}

// pass makes the least decision there is.
func (g *script) pass() *script {
	g.t.Helper()
	for _, kind := range []battle.Kind{battle.ChooseFirst, battle.AutoDeploy} {
		if g.Check(battle.Action{Kind: kind}) == battle.Allowed {
			return g.do(battle.Action{Kind: kind})
		}
	}
	return g.do(endTurn)
}

// until passes up to an army's next turn in a phase.
func (g *script) until(phase battle.Phase, army battle.Army) *script {
	g.t.Helper()
	for g.Phase != phase || g.Turn != army {
		g.pass()
	}
	return g
}

// turn passes up to an army's next Action turn.
func (g *script) turn(army battle.Army) *script {
	g.t.Helper()
	return g.until(battle.ActionTurn, army)
}

// next passes up to the next round's first decision after initiative.
func (g *script) next() *script {
	g.t.Helper()
	return g.until(battle.Initiative, 0).pass()
}

// end finishes a figure's activation.
func (g *script) end(id battle.ID) *script {
	g.t.Helper()
	return g.do(face(id, g.Figure(id).Facing))
}

func (g *script) told(kind battle.EventKind) []battle.Event {
	return slices.DeleteFunc(slices.Clone(g.events), func(e battle.Event) bool { return e.Kind != kind })
}

// lost checks the wounds that the figures are missing, from figure 0 on.
func (g *script) lost(want ...int) *script {
	g.t.Helper()
	got := make([]int, len(want))
	for i := range got {
		got[i] = int(g.Figures()[i].FullWounds - g.Figures()[i].Wounds)
	}
	assert.Equal(g.t, want, got, "wounds missing")
	return g
}

func (g *script) stamina(id battle.ID, want int) *script {
	g.t.Helper()
	assert.Equal(g.t, want, int(g.Figure(id).Stamina), "stamina")
	return g
}

// reaches checks the furthest column of the lane to which a figure can move at a gait.
func (g *script) reaches(id battle.ID, gait battle.Gait, want int) *script {
	g.t.Helper()
	furthest := -1
	for col := range fieldWidth {
		if g.Check(move(id, col, gait)) == battle.Allowed {
			furthest = col
		}
	}
	assert.Equal(g.t, want, furthest, "furthest column at a %v", gait)
	return g
}

var endTurn = battle.Action{Kind: battle.EndTurn}

func by(id battle.ID, kind battle.Kind) battle.Action { return battle.Action{Kind: kind, Figure: id} }

func aim(id battle.ID, kind battle.Kind, h hexmap.Hex) battle.Action {
	return battle.Action{Kind: kind, Figure: id, Hex: h}
}

func move(id battle.ID, col int, gait battle.Gait) battle.Action {
	return battle.Action{Kind: battle.Move, Figure: id, Hex: lane(col), Gait: gait}
}

func walk(id battle.ID, col int) battle.Action { return move(id, col, battle.Walk) }

func shoot(id, target battle.ID, use ...units.Ability) battle.Action {
	a := battle.Action{Kind: battle.Shoot, Figure: id, Target: target}
	for _, ability := range use {
		a.Use |= ability.Only()
	}
	return a
}

func melee(id, target battle.ID) battle.Action {
	return battle.Action{Kind: battle.Melee, Figure: id, Target: target}
}

func infest(id, target battle.ID) battle.Action {
	return battle.Action{Kind: battle.Infest, Figure: id, Target: target}
}

func boost(id battle.ID, stat battle.Stat) battle.Action {
	return battle.Action{Kind: battle.Boost, Figure: id, Stat: stat}
}

func face(id battle.ID, d hexmap.Direction) battle.Action {
	return battle.Action{Kind: battle.EndActivation, Figure: id, Facing: d}
}

func stance(id battle.ID) battle.Action { return by(id, battle.ChangeStance) }
