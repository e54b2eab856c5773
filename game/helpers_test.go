package game_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/require"

	"skirmish/game"
	"skirmish/game/battle"
	"skirmish/game/bot"
	"skirmish/game/scenario"
)

// layered returns the standard battle with a choice of side-modules.
func layered(tb testing.TB, deck, command bool) *game.Setup {
	tb.Helper()
	library, s, err := scenario.Open(scenario.Options{}, "standard")
	require.NoError(tb, err)
	s.Missions, s.MissionCommand = deck, command
	setup, err := library.Setup(s)
	require.NoError(tb, err)
	return setup
}

// eachMix runs a test on every choice of side-modules.
func eachMix(t *testing.T, test func(t *testing.T, setup *game.Setup)) {
	t.Helper()
	for name, on := range map[string][2]bool{"battle": {}, "deck": {true, false}, "command": {false, true}, "both": {true, true}} {
		t.Run(name, func(t *testing.T) { test(t, layered(t, on[0], on[1])) })
	}
}

// table is a match between two bots of a kind.
type table struct {
	match game.Match
	view  game.View
	bots  [2]*bot.Bot
}

func newTable(setup *game.Setup, kind bot.Kind, number uint64) *table {
	t := &table{bots: [2]*bot.Bot{bot.New(kind), bot.New(kind)}}
	t.reset(setup, number)
	return t
}

func (t *table) reset(setup *game.Setup, number uint64) {
	t.match.Reset(setup, 1, number)
	for seat := range battle.Army(2) {
		t.bots[seat].Seed(1, number, seat)
	}
}

func (t *table) choose() (battle.Army, game.Action) {
	seat := t.match.Turn()
	t.match.View(seat, &t.view)
	return seat, t.bots[seat].Choose(&t.view)
}

func (t *table) step(events *[]game.Event) error {
	seat, a := t.choose()
	return t.match.Apply(seat, a, events)
}

// playUntil plays on to a decision of a module in a round.
func (t *table) playUntil(tb testing.TB, round uint8, deciding game.Module) {
	tb.Helper()
	for t.match.Battle.Round < round || t.match.Deciding() != deciding {
		require.NoError(tb, t.step(nil))
	}
}

func viewOf(m *game.Match, seat battle.Army) *game.View {
	v := new(game.View)
	m.View(seat, v)
	return v
}

func encode(tb testing.TB, value any) string {
	tb.Helper()
	text, err := json.Marshal(value)
	require.NoError(tb, err)
	return string(text)
}

// travel sends a value through JSON.
func travel[T any](tb testing.TB, value T) (arrived T) {
	tb.Helper()
	require.NoError(tb, json.Unmarshal([]byte(encode(tb, value)), &arrived))
	return arrived
}
