package campaignsession

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/data/files/store"
	"skirmish/game/campaign"
	"skirmish/game/campaign/campaigntest"
	"skirmish/game/engine/rules"
	"skirmish/game/play/record"
	"skirmish/game/play/session"
	"skirmish/units"
)

var friends = [2]record.Player{{Name: "Ana"}, {Name: "Bo"}}

func flat(*units.Unit, *units.Roster, rules.Rules) float64 { return 0 }

func fight(t *testing.T, s *Session, dir string) *session.Session {
	t.Helper()
	r, err := s.Battle()
	require.NoError(t, err)
	running, err := session.Resume(r, dir)
	require.NoError(t, err)
	t.Cleanup(func() { _ = running.Close() })
	return running
}

func begin(t *testing.T, dir string) *Session {
	t.Helper()
	s := New(campaigntest.Start(t), friends, dir)
	require.NoError(t, s.Order(0, campaign.Order{Kind: campaign.Ready}))
	require.NoError(t, s.Order(1, campaign.Order{Kind: campaign.Ready}))
	return s
}

func latest(t *testing.T, dir string) *Session {
	t.Helper()
	s, err := Open(List(dir)[0].Path)
	require.NoError(t, err)
	return s
}

func concede(t *testing.T, s *Session, dir string) {
	t.Helper()
	running := fight(t, s, dir)
	require.NoError(t, running.Concede(0))
	r, err := running.Record()
	require.NoError(t, err)
	require.NoError(t, running.Close())
	require.NoError(t, s.Conclude(r, flat))
}

func TestABattleIsSavedInsideItsCampaignAndFiledOnceWhenItEnds(t *testing.T) {
	dir := t.TempDir()
	s := begin(t, dir)
	running := fight(t, s, dir)
	require.ErrorContains(t, s.Order(0, campaign.Order{Kind: campaign.Unready}), "has begun")
	require.NoError(t, running.Submit(running.View().Legal(nil)[0]))
	require.NoError(t, running.Flush())
	played, err := running.Record()
	require.NoError(t, err)
	assert.Empty(t, record.List(dir))

	s = latest(t, dir)
	running = fight(t, s, dir)
	resumed, err := running.Record()
	require.NoError(t, err)
	assert.Equal(t, played.Match.Position(), resumed.Match.Position())
	require.NoError(t, running.Concede(0))
	require.NoError(t, running.Close())

	s = latest(t, dir)
	over, err := s.Battle()
	require.NoError(t, err)
	saver := record.NewAutosaver(over, dir)
	saver.Offer(over)
	require.NoError(t, saver.Close())
	require.NoError(t, s.Conclude(over, flat))
	require.NoError(t, s.Keep(over, nil))
	assert.Len(t, record.List(dir), 1)
	outcomes, err := record.Outcomes(dir)
	require.NoError(t, err)
	assert.Len(t, outcomes, 1)
	require.Len(t, List(dir), 1)
	assert.Equal(t, Summary{"Border War", friends, 1, [2]int{0, 1}, false}, List(dir)[0].Summary)
	none, err := latest(t, dir).Battle()
	require.NoError(t, err)
	assert.Nil(t, none)
}

func TestABotChoosesAndRefitsByItself(t *testing.T) {
	dir := t.TempDir()
	s := New(campaigntest.Start(t), [2]record.Player{{}, {Bot: "rush"}}, dir)
	require.NoError(t, s.Order(0, campaign.Order{Kind: campaign.Ready}))
	concede(t, s, dir)
	state := latest(t, dir).State()
	assert.Equal(t, "Quarry", state.Campaign.Battles[state.Next].Name)
	assert.Equal(t, [2]bool{false, true}, [2]bool{state.Armies[0].Ready, state.Armies[1].Ready})
}

func TestTwoWindowsKeepACampaignEach(t *testing.T) {
	dir := t.TempDir()
	begin(t, dir)
	first, second := latest(t, dir), latest(t, dir)
	require.NoError(t, first.Order(0, campaign.Order{Kind: campaign.Dismiss, Name: "Ash"}))
	require.NoError(t, second.Order(0, campaign.Order{Kind: campaign.Dismiss, Name: "Birch"}))
	var leaders []string
	for _, e := range List(dir) {
		s, err := Open(e.Path)
		require.NoError(t, err)
		leaders = append(leaders, s.State().Armies[0].Figures[0].Name)
	}
	assert.ElementsMatch(t, []string{"Ash", "Birch"}, leaders)
}

func TestAFailingSaveIsToldAndTriedAgain(t *testing.T) {
	dir := t.TempDir()
	obstacle := filepath.Join(dir, folder)
	require.NoError(t, os.WriteFile(obstacle, nil, 0o600))
	s := begin(t, dir)
	require.ErrorContains(t, s.SaveFault(), "cannot save")
	running := fight(t, s, dir)
	require.NoError(t, running.Submit(running.View().Legal(nil)[0]))
	require.ErrorContains(t, running.Flush(), "cannot save")
	require.Error(t, running.Close())

	require.NoError(t, os.Remove(obstacle))
	s.tried = time.Time{}
	require.NoError(t, s.SaveFault())
	assert.Len(t, latest(t, dir).battle.Steps, 1)
}

func TestADamagedFileIsRefusedByName(t *testing.T) {
	dir := t.TempDir()
	begin(t, dir)
	path := List(dir)[0].Path
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	for damaged, want := range map[string]error{
		string(text[:len(text)/2]):                                     store.ErrTruncated,
		strings.Replace(string(text), "Birch", "Beech", 1):             store.ErrEdited,
		strings.Replace(string(text), `"version":1`, `"version":2`, 1): store.ErrNewer,
	} {
		require.NoError(t, os.WriteFile(path, []byte(damaged), 0o600))
		_, err := Open(path)
		require.ErrorIs(t, err, want)
		require.ErrorContains(t, err, path)
	}
}

// The file was saved in the middle of a third battle. Never write it again: players have ones like it.
func TestAVersion1FileOpensAndPlaysOn(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(filepath.Join(dir, folder), os.DirFS("testdata")))
	s := latest(t, dir)
	assert.Equal(t, friends, s.Players())
	assert.Len(t, s.State().Fought, 2)
	assert.Len(t, s.battle.Steps, 30)
	concede(t, s, dir)
	assert.Len(t, latest(t, dir).State().Fought, 3)
}
