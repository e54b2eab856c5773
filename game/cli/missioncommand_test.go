package cli

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestCardsSimAccountsForEveryGame(t *testing.T) {
	args := []string{"cards", "sim", "--players", "6", "--games", "300", "--bots", "Random", "--level", "Mythic"}
	got := runJSON[cardsResult](t, args...)
	require.Len(t, got.Wins, 6)
	total := got.Coop + got.Draws
	for _, wins := range got.Wins {
		assert.Positive(t, wins)
		total += wins
	}
	assert.Equal(t, [2]int{300, 300}, [2]int{got.Games, total})
	assert.Positive(t, got.Draws, "six random players run out of cards")
	assert.Equal(t, got, runJSON[cardsResult](t, append(args, "--workers", "3")...))
	assert.NotEqual(t, got.Steps, runJSON[cardsResult](t, append(args, "--seed", "2")...).Steps)
}

func TestCardsSimPlaysByTheSwitchAndTheData(t *testing.T) {
	args := []string{"cards", "sim", "--games", "200", "--bots", "random"}
	assert.Less(t, runJSON[cardsResult](t, append(args, "--rule", "sequence_gaps=true")...).Rounds, runJSON[cardsResult](t, args...).Rounds)

	path := filepath.Join(t.TempDir(), "short game.toml")
	require.NoError(t, os.WriteFile(path, []byte("[card_game]\nround_limit = 2\n"), 0o600))
	assert.Equal(t, 200, runJSON[cardsResult](t, append(args, "--data", path)...).Draws)

	require.NoError(t, os.WriteFile(path, []byte("[card_game.deck]\nheor = 2\n"), 0o600))
	const want = `short game.toml:2: unknown key "heor"; did you mean "hero"?`
	assert.Contains(t, runFailing(t, append(args, "--data", path)...), want)
	checked := run(t, "check", path)
	assert.NotZero(t, checked.status)
	assert.Contains(t, checked.out+checked.err, want)
}

func TestCardsSimPrintsTables(t *testing.T) {
	out := run(t, "cards", "sim", "--games", "50", "--players", "3", "--bots", "tactical,random", "--missions").out
	assert.Regexp(t, `3  random +\d+`, out)
	assert.Regexp(t, `Perimeter Sweep +Normal +Weapon, Soldier, Vehicle`, out)
}

func TestCardsSimRefusesBadFlags(t *testing.T) {
	for flag, want := range map[string]string{
		"--players=7":                 "the number of players is 7; it must be from 2 to 6",
		"--players=1":                 "the number of players is 1; it must be from 2 to 6",
		"--games=0":                   "--games must be at least 1",
		"--level=mithic":              `did you mean "mythic"?`,
		"--bots=randon":               `did you mean "random"?`,
		"--bots=random,random,random": "3 bots for 2 players",
		"--rule=sequence_gaps=maybe":  "sequence_gaps is false or true",
	} {
		assert.Contains(t, runFailing(t, "cards", "sim", flag), want)
	}
}
