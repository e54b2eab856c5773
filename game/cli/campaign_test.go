package cli

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/campaign/campaigntest"
)

func TestCampaignSimIsTheSameWithAnyWorkersAndFavoursTheBetterBot(t *testing.T) {
	path := campaigntest.Write(t, campaigntest.File)
	sim := func(workers string) campaignResult {
		return runJSON[campaignResult](t, "campaign", "sim", path, "--games", "12", "--bots", "random,tactical", "--workers", workers)
	}
	got := sim("1")
	assert.Equal(t, got, sim("3"))
	assert.Equal(t, 12, got.Battles[0].Games)
	assert.Greater(t, got.Wins[1], 9)
	assert.Less(t, got.Comeback.Value, 0.3)
}

func TestTheShippedCampaignPlaysToItsEnd(t *testing.T) {
	assert.Contains(t, run(t, "check", "../../data/campaigns").out, "No problems")
	assert.Contains(t, run(t, "campaign", "sim", "the long valley", "--games", "2").out, "in 2 campaigns")
}

func TestABadCampaignFileIsToldWhatIsWrongAndWhere(t *testing.T) {
	for _, c := range []struct{ old, slip, want string }{
		{`links = ["Tower"]`, `links = ["Towr"]`, `:29: unknown battle "Towr"`},
		{`links = ["Tower"]`, ``, ":42: no road leads to Tower"},
		{`name = "Lake"`, `name = "mill"`, ":57: two battles are named"},
		{`at = "6,3"`, `at = "60,3"`, ":28: "},
		{`at = "6,3"`, `at = "12,7"`, ":28: hex 12,7 is on or next to the place of Ford"},
		{`"Kelly"]`, `"Kely"]`, `:8: unknown unit "Kely"`},
		{`["Marine (Private)", "Kelly"]`, `["Kelly"]`, "UNSC could be left with nobody"},
		{`growth = 50`, `growht = 50`, ":3: "},
		{`growth = 50`, `budget = 100`, ":7: UNSC costs 450 points, over the budget of 100"},
		{`growth = 50`, `upgrades = ["luck"]`, `:3: unknown upgrade "luck"`},
		{`briefing = "North."`, ``, "briefing"},
		{`"3x Marine (Private)"`, `"30x Marine (Private)"`, ":21: army \"UNSC\" has 31 figures to deploy"},
		{campaigntest.File[strings.LastIndex(campaigntest.File, "[[battle]]"):], ``, "from 5 to 7 battles"},
	} {
		require.Contains(t, campaigntest.File, c.old)
		assert.Contains(t, runFailing(t, "check", campaigntest.Write(t, strings.Replace(campaigntest.File, c.old, c.slip, 1))), c.want)
	}
	refusal := runFailing(t, "sim", campaigntest.Write(t, campaigntest.File))
	assert.Contains(t, refusal, "this is a campaign, not a scenario")
	assert.NotContains(t, refusal, "unknown key")
	assert.Contains(t, runFailing(t, "campaign", "sim", "testdata/lab/patrol.toml"), "is not a campaign")
}
