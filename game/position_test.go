package game_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game"
	"skirmish/game/bot"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/missioncommand"
	"skirmish/game/engine/missions"
)

func TestARestoredMatchGoesOnWithTheSameDiceAndCards(t *testing.T) {
	eachMix(t, func(t *testing.T, setup *game.Setup) {
		t.Helper()
		loaded, pairing := travel(t, setup), newPairing(setup, bot.Random, 3)
		require.JSONEq(t, encode(t, setup), encode(t, loaded))
		var twin *game.Match
		for step := 0; !pairing.Match.Over(); step++ {
			if step%25 == 0 || pairing.Match.Deciding() != game.Battle {
				var err error
				twin, err = game.Restore(loaded, travel(t, pairing.Match.Position()))
				require.NoError(t, err)
			}
			var want, got []game.Event
			seat, a := pairing.Step(&want)
			require.NoError(t, twin.Apply(seat, travel(t, a), &got))
			require.Equal(t, want, travel(t, got))
		}
		assert.Equal(t, pairing.Match.Position(), twin.Position())
		assert.Equal(t, pairing.Match.Result(), twin.Result())
	})
}

func TestASnapshotTravelsAndGivesTheSameView(t *testing.T) {
	eachMix(t, func(t *testing.T, setup *game.Setup) {
		t.Helper()
		pairing := newPairing(setup, bot.Random, 4)
		for step := 0; !pairing.Match.Over(); step++ {
			pairing.Step(nil)
			if step%40 != 0 && pairing.Match.Deciding() == game.Battle && !pairing.Match.Over() {
				continue
			}
			want := viewOf(&pairing.Match, battle.Army(step%3))
			snapshot := travel(t, want.Snapshot())
			got, err := snapshot.View(setup)
			require.NoError(t, err)
			require.Equal(t, want.Snapshot(), got.Snapshot())
			require.Equal(t, want.Deciding, got.Deciding)
			require.Equal(t, want.Score(), got.Score())
		}
	})
}

func TestImpossiblePositionsAreRefused(t *testing.T) {
	setup := layered(t, true, true)
	pairing := newPairing(setup, bot.Rush, 1)
	playUntil(pairing, 3, game.Missions)
	for name, spoil := range map[string]func(p *game.Position){
		"no deck":           func(p *game.Position) { p.Missions = nil },
		"no card game":      func(p *game.Position) { p.MissionCommand = nil },
		"endless dice":      func(p *game.Position) { p.Rolls = 1 << 40 },
		"endless shuffles":  func(p *game.Position) { p.Missions.Draws = 1 << 40 },
		"a card twice":      func(p *game.Position) { p.Missions.Hands[0][0] = p.Missions.Hands[0][1] },
		"an unknown card":   func(p *game.Position) { p.Missions.Hands[0][0] = 99 },
		"a fourth card":     func(p *game.Position) { p.Missions.Hands[0][3] = 1 },
		"a wrong size":      func(p *game.Position) { p.Missions.Seats[1].HandSize = 2 },
		"a count too high":  func(p *game.Position) { p.Missions.Seats[0].Active[0].Count = 200 },
		"a third seat":      func(p *game.Position) { p.Missions.Turn = 2 },
		"a seventh face":    func(p *game.Position) { p.Missions.WeatherRoll = 7 },
		"other weather":     func(p *game.Position) { p.Battle.Weather.Speed = 5 },
		"cards in a battle": func(p *game.Position) { p.Battle.Phase = battle.ActionTurn },
		"two games at once": func(p *game.Position) { p.MissionCommand.Phase = missioncommand.Playing },
	} {
		p := pairing.Match.Position()
		spoil(&p)
		_, err := game.Restore(setup, p)
		assert.Error(t, err, name)
	}
}

func TestImpossibleSnapshotsAreRefused(t *testing.T) {
	setup := layered(t, true, true)
	pairing := newPairing(setup, bot.Rush, 1)
	playUntil(pairing, 3, game.MissionCommand)
	for name, spoil := range map[string]func(s *game.Snapshot){
		"a fourth seat":       func(s *game.Snapshot) { s.Seat = 3 },
		"no deck":             func(s *game.Snapshot) { s.Missions = nil },
		"an unknown card":     func(s *game.Snapshot) { s.Hand[0] = -5 },
		"an unknown mission":  func(s *game.Snapshot) { s.Missions.Seats[1].Active[0] = missions.Slot{Card: 100} },
		"a huge hand":         func(s *game.Snapshot) { s.Missions.Seats[1].HandSize = 200 },
		"six players":         func(s *game.Snapshot) { s.MissionCommand.Players = 6 },
		"an invented mission": func(s *game.Snapshot) { s.MissionCommand.Seats[0].Mission.Name = "Tea break" },
		"a forged hand": func(s *game.Snapshot) {
			s.MissionCommand.Hand = missioncommand.PileOf(missioncommand.WeaponCard)
		},
	} {
		s := viewOf(&pairing.Match, 0).Snapshot()
		spoil(&s)
		_, err := s.View(setup)
		assert.Error(t, err, name)
	}
}

func TestASetupIsCheckedWhenItIsRead(t *testing.T) {
	text := encode(t, layered(t, true, true))
	for from, to := range map[string]string{
		`"wounds":`:              `"wounds":-`,
		`"rounds":12`:            `"rounds":0`,
		`"rules":{`:              `"other":{`,
		`"name":"Standard"`:      `"name":"a\u001b[2J"`,
		`"weather_lasts":2`:      `"weather_lasts":0`,
		`"condition":"hold"`:     `"condition":"dance"`,
		`"name":"Hold the Line"`: `"name":""`,
		`"cards":[`:              `"cards":[],"other":[`,
		`"round_limit":`:         `"round_limit":-`,
	} {
		require.Contains(t, text, from)
		assert.Error(t, json.Unmarshal([]byte(strings.Replace(text, from, to, 1)), new(game.Setup)), to)
	}
}

func TestASwappedSetupKeepsItsSideModules(t *testing.T) {
	setup := layered(t, true, true)
	swapped, err := setup.Swapped()
	require.NoError(t, err)
	assert.Equal(t, setup.Battle.Zone(0), swapped.Battle.Zone(1))
	assert.Equal(t, setup.MissionCommand, swapped.MissionCommand)
	for id := missions.CardID(1); setup.Missions.Has(id); id++ {
		assert.Equal(t, setup.Missions.Mission(0, id).Ground(), swapped.Missions.Mission(1, id).Ground())
	}
}
