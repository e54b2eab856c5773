// Package campaigntest gives tests a campaign that does not change with the shipped one.
package campaigntest

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"skirmish/game/campaign"
	"skirmish/game/scenario"
)

// File is five short battles, at printed costs: 450 points against 410.
const File = `name = "Border War"
map = "crossing"
growth = 50

[[army]]
name = "UNSC"
units = ["Marine (Sergeant)", "3x Marine (Private)"]
recruits = ["Marine (Private)", "Kelly"]
names = ["Ash", "Birch", "Cedar", "Dale", "Elm"]

[[army]]
name = "Covenant"
units = ["Elite", "Jackal", "2x Grunt"]
victory = "The ring is safe."

[[battle]]
name = "Ford"
briefing = "It begins."
at = "11,7"
links = ["Mill", "Quarry"]
map = "outpost"
rounds = 4
spoils = 20

[[battle]]
name = "Mill"
briefing = "North."
at = "6,3"
links = ["Tower"]
map = "outpost"
rounds = 4

[[battle]]
name = "Quarry"
briefing = "South."
at = "17,12"
links = ["Lake"]
map = "outpost"
rounds = 4
spoils = 40

[[battle]]
name = "Tower"
briefing = "High."
at = "16,2"
map = "outpost"
rounds = 4

[[battle.goal]]
name = "Bounty"
army = "Covenant"
condition = "kill"
target = "Marine (Sergeant)"
vp = 50

[[battle]]
name = "Lake"
briefing = "Low."
at = "6,13"
map = "outpost"
rounds = 4
`

// Write saves a campaign's text, and returns its path.
func Write(tb testing.TB, text string) string {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), "border.toml")
	require.NoError(tb, os.WriteFile(path, []byte(text), 0o600))
	return path
}

// Start returns File before its first battle.
func Start(tb testing.TB) *campaign.State {
	tb.Helper()
	c, err := scenario.OpenCampaign(scenario.Options{}, Write(tb, File))
	require.NoError(tb, err)
	start, err := campaign.New(c)
	require.NoError(tb, err)
	return start
}
