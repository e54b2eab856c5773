package missioncommandsession_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/data/files/store"
	"skirmish/game/bot/missioncommandbot"
	"skirmish/game/engine/missioncommand"
	"skirmish/game/play/missioncommandsession"
	"skirmish/game/scenario"
)

const sample = "testdata/version-1.json"

func deal(t *testing.T) *missioncommandsession.Session {
	t.Helper()
	library, err := scenario.Load(scenario.Options{})
	require.NoError(t, err)
	box := library.MissionCommand
	// A small deck is soon reshuffled, which a resumed game must do as the original would.
	box.Deck = map[missioncommand.Card]int{missioncommand.WeaponCard: 12, missioncommand.SoldierCard: 6, missioncommand.VehicleCard: 6, missioncommand.UNSC: 4, missioncommand.Warlord: 2}
	players := []missioncommandsession.Player{{Name: "Zoë", Bot: new(missioncommandbot.Tactical)}, {Name: "Bo", Bot: new(missioncommandbot.Random)}}
	s, err := missioncommandsession.New(missioncommand.Setup{Box: box, Level: missioncommand.MythicGame}, players, 1<<63+5)
	require.NoError(t, err)
	return s
}

func finish(t *testing.T, s *missioncommandsession.Session) {
	t.Helper()
	for s.BotToMove() {
		require.NoError(t, s.MoveBot())
	}
	require.Equal(t, missioncommand.Over, s.Public().Phase)
}

func TestSavingAtEveryStepChangesNothing(t *testing.T) {
	whole, resumed := deal(t), deal(t)
	finish(t, whole)
	file := store.Autosave{Path: missioncommandsession.SavePath(filepath.Join(t.TempDir(), "new folder"))}
	for resumed.BotToMove() {
		require.NoError(t, resumed.MoveBot())
		require.NoError(t, resumed.Save(&file))
		var err error
		resumed, err = missioncommandsession.Load(file.Path)
		require.NoError(t, err)
	}
	assert.Equal(t, whole.Events(), resumed.Events())
	assert.Equal(t, whole.View(0), resumed.View(0))

	kinds := map[missioncommand.EventKind]bool{}
	for _, e := range whole.Events() {
		kinds[e.Kind] = true
		assert.True(t, e.Kind != missioncommand.Drew || e.Card == missioncommand.NoCard, "the history names no drawn card")
	}
	assert.True(t, kinds[missioncommand.Reshuffled])
}

func TestTwoWindowsBothKeepTheirGame(t *testing.T) {
	folder := t.TempDir()
	none, firstFile, err := missioncommandsession.Unfinished(folder)
	require.NoError(t, err)
	require.Nil(t, none)
	first := deal(t)
	require.NoError(t, first.Save(&firstFile))
	second, secondFile, err := missioncommandsession.Unfinished(folder)
	require.NoError(t, err)
	finish(t, second)
	require.NoError(t, second.Save(&secondFile))
	require.NoError(t, first.MoveBot())
	require.NoError(t, first.Save(&firstFile))

	finished, err := missioncommandsession.Load(missioncommandsession.SavePath(folder))
	require.NoError(t, err)
	assert.Equal(t, second.Events(), finished.Events())
	offered, _, err := missioncommandsession.Unfinished(folder)
	require.NoError(t, err)
	assert.Equal(t, first.Events(), offered.Events())
}

func TestASaveSurvivesAFormatter(t *testing.T) {
	text, err := os.ReadFile(sample)
	require.NoError(t, err)
	var indented bytes.Buffer
	require.NoError(t, json.Indent(&indented, bytes.ReplaceAll(text, []byte("ë"), []byte(`\u00eb`)), "", "    "))
	path := filepath.Join(t.TempDir(), "game.json")
	require.NoError(t, os.WriteFile(path, indented.Bytes(), 0o600))
	s, err := missioncommandsession.Load(path)
	require.NoError(t, err)
	assert.Equal(t, "Zoë", s.Players()[0].Name)
}

func TestASaveOfVersion1StillOpensWithItsOwnDeck(t *testing.T) {
	s, err := missioncommandsession.Load(sample)
	require.NoError(t, err)
	assert.Equal(t, "Zoë", s.Players()[0].Name)
	public := s.Public()
	assert.Equal(t, 4, public.Round)
	cards := public.DeckSize + public.Discards.Len()
	for _, seat := range public.Seats {
		cards += seat.HandSize + seat.Log.Len()
	}
	assert.Equal(t, 30, cards)
	finish(t, s)
}

func TestADamagedSaveIsRefusedByName(t *testing.T) {
	text, err := os.ReadFile(sample)
	require.NoError(t, err)
	path := filepath.Join(t.TempDir(), "my game.json")
	for want, damaged := range map[error][]byte{
		store.ErrTruncated: text[:len(text)/2],
		store.ErrEdited:    bytes.Replace(text, []byte(`"Bo"`), []byte(`"Al"`), 1),
		store.ErrForeign:   []byte("[card_game]\n"),
	} {
		require.NoError(t, os.WriteFile(path, damaged, 0o600))
		_, err := missioncommandsession.Load(path)
		require.ErrorIs(t, err, want)
		assert.ErrorContains(t, err, "my game.json")
	}
}

func TestAnIntactFileOfNoGameIsRefusedByName(t *testing.T) {
	path := filepath.Join(t.TempDir(), "empty.json")
	require.NoError(t, store.Format{Name: "skirmish-mission-command", Version: 1}.Write(path, nil, struct{}{}))
	_, err := missioncommandsession.Load(path)
	assert.ErrorContains(t, err, "empty.json: not a game that can be resumed")
}
