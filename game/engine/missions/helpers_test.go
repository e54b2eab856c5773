package missions_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"skirmish/data"
	"skirmish/data/files/tomlfile"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/dice"
	"skirmish/game/engine/missions"
	"skirmish/game/engine/rules"
	"skirmish/hexmap"
	"skirmish/units"
)

// field is 12 x 8 and the same from both ends. Its midfield is columns 4 to 7, give or take half a hex.
const field = `
A . . . . . . . . . . B
A . . . . * . . . . . B
A . . . . . . . ^ . . B
A . . # . . . . . . . B
A . . . . . . . # . . B
A . . ^ . . . . . . . B
A . . . . . * . . . . B
A . . . . . . . . . . B`

func boardOf(t *testing.T, marks string) *hexmap.Board {
	t.Helper()
	file := tomlfile.Setting("field", "rows", marks)
	board := hexmap.ReadBoard("field", file.Get("rows"))
	require.NoError(t, file.Finish())
	return board
}

// The figures of a test battle, by ID. Every shot hits, for 2; only the chief and the boss survive one.
const (
	chief battle.ID = iota
	marine
	spore
	boss
	grunt
	jackal
)

func battleOn(t *testing.T, marks string) *battle.Setup {
	t.Helper()
	human, flood := units.Faction{}, units.Faction{NeverSalvages: true}
	covenant := units.Faction{Weapon: units.PlasmaBolts, Grenade: units.PlasmaGrenade}
	unit := func(name string, faction units.Faction, cost, wounds int, abilities ...units.Ability) units.Unit {
		u := units.Unit{Name: name, Faction: faction, Cost: cost, Attack: 2, Range: 12, Defense: 1, Speed: 4, Wounds: wounds, Stamina: 9, Grenades: 2}
		for _, ability := range abilities {
			u.Abilities = append(u.Abilities, units.Tagged{Ability: ability})
		}
		return u
	}
	spec := battle.Spec{Board: boardOf(t, marks), Rules: rules.Default(), Rounds: 6, Armies: [2]battle.Force{
		{Name: "Blue", Units: []units.Unit{
			unit("Chief", human, 100, 9), unit("Marine", covenant, 50, 2, units.Command), unit("Spore", flood, 20, 2, units.Infest),
		}},
		{Name: "Orange", Units: []units.Unit{
			unit("Boss", covenant, 90, 9), unit("Grunt", covenant, 30, 2, units.Infest), unit("Jackal", covenant, 50, 2),
		}},
	}}
	spec.Rules.InfestCounters = 1
	setup, err := battle.NewSetup(spec)
	require.NoError(t, err)
	return setup
}

func builtInBox(t *testing.T) missions.Box {
	t.Helper()
	var box missions.Box
	for _, name := range []string{"missions/deck.toml", "weather.toml"} {
		file := tomlfile.OpenFS(data.FS, name)
		box.Read(file.Value)
		require.NoError(t, file.Finish())
	}
	return box
}

// overlay lays a file over the built-in box.
func overlay(t *testing.T, text string) (missions.Box, error) {
	t.Helper()
	box, file := builtInBox(t), tomlfile.Parse("mine.toml", []byte(text))
	box.Read(file.Value)
	return box, file.Finish()
}

// oneCard is a box with clear weather and one card, whose keys are given with semicolons between.
func oneCard(t *testing.T, keys string) missions.Box {
	t.Helper()
	box, err := overlay(t, `mission_deck.replace = true
		weather = [{name = "Clear", rolls = [1, 2, 3, 4, 5, 6]}]
		[[mission_card]]
		name = "Test"
		vp = 40
		`+strings.ReplaceAll(keys, ";", "\n"))
	require.NoError(t, err)
	return box
}

// trial is a battle in which Blue, always player A, has a card active from round 1.
type trial struct {
	t     *testing.T
	b     *battle.State
	setup *missions.Setup
	deck  missions.State
	dice  dice.Source
}

func newTrial(t *testing.T, keys string) *trial {
	t.Helper()
	g := deal(t, oneCard(t, keys), dice.New(1, 0, dice.MissionDecks))
	g.deck.BeginRound(g.b, nil)
	for g.deck.Public().Deciding() {
		a := missions.Action{Kind: missions.Pass}
		if g.deck.Public().Turn == 0 {
			a = missions.Action{Kind: missions.Play, Card: 1}
		}
		require.NoError(t, g.deck.Apply(g.b, a, nil))
	}
	g.openActionTurn()
	return g
}

// deal returns a battle at its first initiative phase, with the cards shuffled.
func deal(t *testing.T, box missions.Box, chance dice.Source) *trial {
	t.Helper()
	g := &trial{t: t, b: battle.New(battleOn(t, field)), dice: dice.New(1, 0, dice.BattleDice)}
	var err error
	g.setup, err = missions.NewSetup(box, g.b.Setup)
	require.NoError(t, err)
	g.deck.Reset(g.setup, chance)
	for range 2 {
		g.do(battle.Action{Kind: battle.AutoDeploy}, battle.Action{Kind: battle.EndTurn})
	}
	return g
}

func (g *trial) Observe(b *battle.State, e battle.Event) { g.deck.Observe(b, &e, nil) }

func (g *trial) do(actions ...battle.Action) {
	g.t.Helper()
	for _, a := range actions {
		require.NoError(g.t, g.b.Apply(a, &battle.Env{Dice: &g.dice, Observer: g, Wants: g.deck.Wants()}), "%+v", a)
	}
}

// change alters the battle as play would have.
func (g *trial) change(id battle.ID, alter func(f *battle.Figure)) {
	g.t.Helper()
	p := g.b.Position()
	alter(&p.Figures[id])
	b, err := battle.Restore(g.b.Setup, p)
	require.NoError(g.t, err)
	g.b = b
}

func (g *trial) put(id battle.ID, col, row int) {
	g.t.Helper()
	g.change(id, func(f *battle.Figure) { f.Hex = hexmap.At(col, row) })
}

// act is a whole activation.
func (g *trial) act(a battle.Action) {
	g.t.Helper()
	g.do(a)
	if g.b.Activation.Figure == a.Figure {
		g.do(battle.Action{Kind: battle.EndActivation, Figure: a.Figure, Facing: g.b.Figure(a.Figure).Facing})
	}
}

func (g *trial) attack(kind battle.Kind, f, target battle.ID) {
	g.t.Helper()
	g.act(battle.Action{Kind: kind, Figure: f, Target: target})
}

func (g *trial) move(f battle.ID, gait battle.Gait, col, row int) {
	g.t.Helper()
	g.act(battle.Action{Kind: battle.Move, Figure: f, Gait: gait, Hex: hexmap.At(col, row)})
}

func (g *trial) passUntil(reached func() bool) {
	g.t.Helper()
	for !reached() && g.b.Phase != battle.Over {
		g.do(battle.Action{Kind: battle.EndTurn})
	}
}

func (g *trial) orangeTurn() { g.passUntil(func() bool { return g.b.Turn == 1 }) }

func (g *trial) endRound() { g.passUntil(func() bool { return g.b.Phase == battle.Initiative }) }

func (g *trial) openActionTurn() {
	g.do(battle.Action{Kind: battle.ChooseFirst})
	g.passUntil(func() bool { return g.b.Phase == battle.ActionTurn })
}

// nextRound plays on to Blue's next Action turn, with no card action.
func (g *trial) nextRound() {
	g.endRound()
	for g.deck.BeginRound(g.b, nil); g.deck.Public().Deciding(); {
		require.NoError(g.t, g.deck.Apply(g.b, missions.Action{}, nil))
	}
	g.openActionTurn()
}

func (g *trial) scored() bool { return g.deck.Public().VP(&g.setup.Box, 0) == 40 }

// has checks the card's count, and that it is not complete.
func (g *trial) has(count int) {
	g.t.Helper()
	require.False(g.t, g.scored(), "it scored too soon")
	require.Equal(g.t, count, g.setup.Mission(0, 1).Have(g.b, &g.deck.Public().Seats[0].Active[0]))
}
