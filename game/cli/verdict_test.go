package cli

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	walled   = "testdata/lab/walled.toml"
	oldDraft = "testdata/lab/draft-old.toml"
	newDraft = "testdata/lab/draft-new.toml"
)

func withRush(line string) []string { return splitWords(line + " --bots rush") }

func TestEveryLabCommandSaysFirstThatTheArmiesDidNotFight(t *testing.T) {
	for _, line := range []string{
		"sim " + walled + " --games 10",
		"compare " + walled + " --set Grunt.speed=1 --games 20",
		"sweep " + walled + " Grunt.speed=1..2 --games 10",
		"rulings " + walled + " --games 4",
		"matrix Grunt Jackal --data " + walled + " --map walled --games 4",
	} {
		text := succeed(t, withRush(line)...)
		assert.True(t, strings.HasPrefix(text, "The armies did not fight: "), text)
		assert.NotRegexp(t, `is even|breaks even|equivalent|does best`, text)
	}
	for _, command := range []string{"price", "exploit --budget 400 --games 400"} {
		assert.Contains(t, runFailing(t, withRush(command+" --no-house --data "+walled+" --map walled")...), "did not fight")
	}
}

func TestAChangeThatTouchesNothingIsCalledSo(t *testing.T) {
	for _, line := range []string{
		"compare standard --set Linda.wounds=1 --games 2",
		"compare standard --rule c4_radius=1",
		"sweep standard c4_radius --games 20",
	} {
		assert.Regexp(t, "^The change touches nothing in this battle", succeed(t, withRush(line)...), line)
	}
	assert.NotContains(t, succeed(t, withRush("compare standard --set Grunt.cost=79 --games 600")...), "touches nothing", "the VP differ")
	assert.Regexp(t, `No game went differently under .*c4_radius=1`, succeed(t, labLine("rulings")...))
}

func TestCompareSpeaksOfTheChangedArmyAndItsDataOfTheFirst(t *testing.T) {
	assert.Regexp(t, `(?s)^The change makes Covenant stronger: the score moves by \+.*\nCovenant +Score`, succeed(t, labLine("compare")...))
	assert.Regexp(t, `(?s)^UNSC,Score.*\nChange,-`, succeed(t, labLine("compare", "--csv")...))
}

type compared struct {
	Before, After struct{ Value float64 }
	Changes, Held []string
}

func TestTwoDraftsAreEachPlayedAlone(t *testing.T) {
	got := runJSON[compared](t, withRush("compare standard --keep-ends --games 80 --before "+oldDraft+" --after "+newDraft)...)
	score := func(draft string) float64 {
		return runJSON[struct{ Score struct{ Value float64 } }](t, withRush("sim standard --games 40 --data "+draft)...).Score.Value
	}
	assert.InDelta(t, score(oldDraft), got.Before.Value, 1e-9)
	assert.InDelta(t, score(newDraft), got.After.Value, 1e-9)
	assert.Subset(t, got.Changes, []string{"Elite wounds 8 → 4", "Grunt wounds 2 → 3", "move_and_shoot true → false"})
	assert.Empty(t, got.Held)
}

func TestCompareListsWhatHoldsForBothVersions(t *testing.T) {
	layered := withRush("compare standard --games 2 --base " + oldDraft + " --data " + newDraft)
	assert.Subset(t, runJSON[compared](t, layered...).Held, []string{"Elite wounds 4 → 8", "move_and_shoot false → true"})
	assert.Regexp(t, `(?s)Held for both versions by --base \S+: .*Elite wounds 4 → 8.*--before and --after`, succeed(t, layered...))

	got := runJSON[compared](t, withRush("compare standard --games 2 --base-rule activation=alternate --base-set Grunt.speed=6 --base-set Elite.wounds=6 --set Elite.wounds+=1")...)
	assert.Equal(t, []string{"Elite wounds 6 → 7"}, got.Changes)
	assert.Equal(t, []string{"Grunt speed 4 → 6", "activation army → alternate"}, got.Held)

	own := runJSON[compared](t, withRush("compare walled --games 2 --set Grunt.speed=1 --base "+walled+" --base "+newDraft)...)
	assert.Subset(t, own.Held, []string{"the battle itself", "Grunt wounds 2 → 3"})
}

func TestAMatrixGivesNoScoreToSidesOfUnequalCost(t *testing.T) {
	line := withRush("matrix Wraith Spore --map outpost --set Wraith.cost=380 --set Spore.cost=20 --games 4")
	text := succeed(t, line...)
	assert.Regexp(t, `(?s)^No pair has a score.*their costs cannot be matched .*380 points to 200`, text)
	assert.NotContains(t, text, "At equal cost")

	line = append(line, "--set", "Grunt.cost=95", "--report", filepath.Join(t.TempDir(), "matrix.html"))
	line = append([]string{"matrix", "Grunt"}, line[1:]...)
	got := runJSON[struct {
		Games int
		Cells [][]struct{ Score *struct{} }
	}](t, line...)
	assert.Equal(t, 2*4, got.Games)
	for i, row := range got.Cells {
		for j, cell := range row {
			assert.Equal(t, i == 0 || j == 0 || i == j, cell.Score != nil, "%d against %d", i, j)
		}
	}
	assert.NotContains(t, readText(t, line[len(line)-1]), "NaN")
}

func TestAGuessedCostMovesNoPrice(t *testing.T) {
	type priced struct {
		Prices  []struct{ Fair float64 }
		Anchors []string
	}
	plain := runJSON[priced](t, labLine("price")...)
	assert.Len(t, plain.Anchors, 18)
	assert.Equal(t, plain, runJSON[priced](t, labLine("price", "--set", "Sam.cost=2000")...))

	anchored := runJSON[priced](t, labLine("price", "--anchor", "elite", "--anchor", "Elite", "--set", "Elite.cost=15", "--games", "6000")...)
	assert.Equal(t, []string{"Elite"}, anchored.Anchors)
	assert.InDelta(t, 15, anchored.Prices[1].Fair, 1e-6)
}

func TestOddsSayWhatTheyLeaveOut(t *testing.T) {
	assert.Contains(t, succeed(t, "odds", "Elite", "Jackal"), "from the front, the Plasma Shields of Jackal stop every shot")
	assert.NotContains(t, succeed(t, "odds", "Elite", "Jackal", "--melee"), "Plasma Shields")
	notes := func(flags ...string) []string {
		return runJSON[struct{ Notes []string }](t, append([]string{"odds", "Marine (Private)", "Grunt"}, flags...)...).Notes
	}
	assert.Equal(t, []string{"Left out unless you give --use: Auto fire."}, notes())
	assert.Empty(t, notes("--use", "Auto fire"))
}

func TestOnlyAStampedBuildIsKnownByItsVersionAlone(t *testing.T) {
	name := func(version, program string) string {
		path := saveText(t, filepath.Join(t.TempDir(), "skirmish"), program)
		build, err := buildName(version, func() (string, error) { return path, nil })
		require.NoError(t, err)
		return build
	}
	assert.Equal(t, name("v1.2.0", "for Linux"), name("v1.2.0", "for Windows"))
	for _, version := range []string{"(devel)", "", "v1.2.0+dirty"} {
		one := name(version, "one")
		assert.Equal(t, one, name(version, "one"), "a copy in another folder")
		assert.NotEqual(t, one, name(version, "another"))
	}

	shards := playShards(t, 2, labLine("sim")...)
	file, err := readShard(shards[1])
	require.NoError(t, err)
	file.Build = name(version(), "another")
	text, err := shardFormat.Encode(file.Shard, file)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(shards[1], text, 0o600))
	assert.Contains(t, runFailing(t, "merge", shards[0], shards[1]), "it was made by skirmish "+file.Build)
}

// writerFunc makes a function an io.Writer.
type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(text []byte) (int, error) { return f(text) }

func TestAReportIsWrittenBeforeAReaderCanCloseTheOutput(t *testing.T) {
	page := filepath.Join(t.TempDir(), "sim.html")
	closed := writerFunc(func([]byte) (int, error) {
		assert.FileExists(t, page)
		return 0, io.ErrClosedPipe
	})
	assert.Equal(t, failed, Run(t.Context(), labLine("sim", "--report", page), Console{Out: closed, Err: io.Discard}))
}
