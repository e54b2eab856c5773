package sitting_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/data/savefile"
	"skirmish/game/cardgame"
	"skirmish/game/cardgame/cardbot"
	"skirmish/game/cardgame/sitting"
	"skirmish/game/scenario"
)

const sample = "testdata/version-1.json"

func deal(t *testing.T) *sitting.Sitting {
	t.Helper()
	library, err := scenario.Load(scenario.Options{})
	require.NoError(t, err)
	box := library.CardGame
	// A small deck is soon reshuffled, which a resumed game must do as the original would.
	box.Deck = map[cardgame.Card]int{cardgame.WeaponCard: 12, cardgame.SoldierCard: 6, cardgame.VehicleCard: 6, cardgame.UNSC: 4, cardgame.Warlord: 2}
	players := []sitting.Player{{Name: "Zoë", Bot: new(cardbot.Tactical)}, {Name: "Bo", Bot: new(cardbot.Random)}}
	s, err := sitting.New(cardgame.Setup{Box: box, Level: cardgame.MythicGame}, players, 1<<63+5)
	require.NoError(t, err)
	return s
}

func finish(t *testing.T, s *sitting.Sitting) {
	t.Helper()
	for s.BotToMove() {
		require.NoError(t, s.MoveBot())
	}
	require.Equal(t, cardgame.Over, s.Table().Phase)
}

func TestSavingAtEveryStepChangesNothing(t *testing.T) {
	whole, resumed := deal(t), deal(t)
	finish(t, whole)
	path := sitting.SavePath(filepath.Join(t.TempDir(), "new folder"))
	for resumed.BotToMove() {
		require.NoError(t, resumed.MoveBot())
		require.NoError(t, resumed.Save(path))
		var err error
		resumed, err = sitting.Load(path)
		require.NoError(t, err)
	}
	assert.Equal(t, whole.Events(), resumed.Events())
	assert.Equal(t, whole.View(0), resumed.View(0))

	kinds := map[cardgame.EventKind]bool{}
	for _, e := range whole.Events() {
		kinds[e.Kind] = true
		assert.True(t, e.Kind != cardgame.Drew || e.Card == cardgame.NoCard, "the history names no drawn card")
	}
	assert.True(t, kinds[cardgame.Reshuffled])
}

func TestASaveOfVersion1StillOpensWithItsOwnDeck(t *testing.T) {
	s, err := sitting.Load(sample)
	require.NoError(t, err)
	assert.Equal(t, "Zoë", s.Players()[0].Name)
	table := s.Table()
	assert.Equal(t, 4, table.Round)
	cards := table.DeckSize + table.Discards.Len()
	for _, seat := range table.Seats {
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
		savefile.ErrTruncated: text[:len(text)/2],
		savefile.ErrEdited:    bytes.Replace(text, []byte(`"Bo"`), []byte(`"Al"`), 1),
		savefile.ErrForeign:   []byte("[card_game]\n"),
	} {
		require.NoError(t, os.WriteFile(path, damaged, 0o600))
		_, err := sitting.Load(path)
		require.ErrorIs(t, err, want)
		assert.ErrorContains(t, err, "my game.json")
	}
}

func TestAnIntactFileOfNoGameIsRefusedByName(t *testing.T) {
	path := filepath.Join(t.TempDir(), "empty.json")
	require.NoError(t, savefile.Format{Name: "skirmish-mission-command", Version: 1}.Write(path, nil, struct{}{}))
	_, err := sitting.Load(path)
	assert.ErrorContains(t, err, "empty.json: not a game that can be resumed")
}
