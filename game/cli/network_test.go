package cli

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/data/files/store"
	"skirmish/game/bot"
	"skirmish/game/play/netplay"
	"skirmish/game/play/record"
	"skirmish/game/play/record/recordtest"
)

// ownFolder gives the test a player's folder of its own, on any system.
func ownFolder(t *testing.T) {
	t.Helper()
	dir := t.TempDir()
	for _, variable := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(variable, dir)
	}
}

// runningHost is a host command in the background, which has printed its code.
type runningHost struct {
	invitation

	ctx       context.Context
	lines     *bufio.Scanner
	interrupt func()
	status    chan int
}

func startHost(t *testing.T, args ...string) *runningHost {
	t.Helper()
	ctx, interrupt := context.WithTimeout(t.Context(), time.Minute)
	out, in := io.Pipe()
	h := &runningHost{ctx: ctx, lines: bufio.NewScanner(out), interrupt: interrupt, status: make(chan int, 1)}
	go func() {
		h.status <- Run(ctx, append([]string{"host", "--json", "--bot", "rush"}, args...), Console{Out: in, Err: in})
		in.Close()
	}()
	h.read(t, &h.invitation)
	require.True(t, strings.HasPrefix(h.Address, "127.0.0.1:"), h.Address)
	return h
}

func (h *runningHost) read(t *testing.T, answer any) {
	t.Helper()
	require.True(t, h.lines.Scan())
	require.NoError(t, json.Unmarshal(h.lines.Bytes(), answer), h.lines.Text())
}

func TestBotsHostAndJoinAndAgreeOnTheScore(t *testing.T) {
	ownFolder(t)
	h := startHost(t, "standard", "--listen", "127.0.0.1:0", "--seat", "2", "--set", "Grunt.wounds=9")
	army := filepath.Join(t.TempDir(), "army.toml")
	require.NoError(t, os.WriteFile(army, []byte("name = 'Horde'\nunits = ['14x Elite']"), 0o600))
	assert.Contains(t, runFailing(t, "join", h.Code, "--bot", "rush", "--army", army), "budget")

	var guests, hosts record.Summary
	var got outcome
	require.Eventually(t, func() bool { // the host frees the seat a moment after the first guest has gone
		got = run(t, append([]string{"join", "--json", "--bot", "random"}, strings.Split(h.Code, "-")...)...)
		return got.status == 0
	}, time.Minute, time.Millisecond)
	assert.Regexp(t, `Grunt wounds \d → 9`, got.err)
	require.NoError(t, json.Unmarshal([]byte(got.out), &guests))
	h.read(t, &hosts)
	assert.Zero(t, <-h.status)
	assert.Equal(t, hosts.VP, guests.VP)
	assert.NotZero(t, hosts.VP)
	assert.Equal(t, [2]record.Player{{Bot: "random", Remote: true}, {Bot: "rush"}}, hosts.Players)
	assert.Contains(t, runFailing(t, "join", h.Code, "--bot", "rush"), "cannot reach the host")
	assert.Contains(t, runFailing(t, "host", "--resume", "--bot", "rush"), "no unfinished network game")
}

func TestAnInterruptedHostResumesWithItsCodeAndSaysWhichGame(t *testing.T) {
	ownFolder(t)
	h := startHost(t, "--listen", "127.0.0.1:0")
	code, err := netplay.ParseCode(h.Code)
	require.NoError(t, err)
	guest := netplay.Join(netplay.JoinRequest{Code: code, Patience: time.Minute})
	defer guest.Close()
	require.NoError(t, guest.AcceptAndWait(t.Context(), nil))
	h.interrupt()
	require.True(t, h.lines.Scan())
	require.Equal(t, interrupted, <-h.status)

	neverStarted := startHost(t, "first-contact", "--listen", "127.0.0.1:0")
	neverStarted.interrupt()
	require.True(t, neverStarted.lines.Scan())
	require.Equal(t, interrupted, <-neverStarted.status)

	assert.Contains(t, runFailing(t, "host", "--resume", "--bot", "rush", "--seed", "3"), "keeps its data")
	again := startHost(t, "--resume")
	assert.Equal(t, h.Code, again.Code)
	require.NotNil(t, again.Resumed)
	assert.FileExists(t, again.Resumed.File)
	assert.Contains(t, again.Resumed.String(), "Standard: UNSC (rush bot) against Covenant (a person)\nUnfinished")
	played, err := guest.Autoplay(t.Context(), bot.Rush, 1)
	require.NoError(t, err)
	var hosts record.Summary
	again.read(t, &hosts)
	assert.Zero(t, <-again.status)
	assert.Equal(t, played.Summary().Result, hosts.Result)
}

func TestAHostsBotTellsOfAFailingAutosaveDuringTheGame(t *testing.T) {
	ownFolder(t)
	dir, err := store.Dir()
	require.NoError(t, err)
	require.NoError(t, store.WriteFile(dir, nil, store.Private)) // a file where the folder should be
	h := startHost(t, "--listen", "127.0.0.1:0")
	code, err := netplay.ParseCode(h.Code)
	require.NoError(t, err)
	guest := netplay.Join(netplay.JoinRequest{Code: code})
	defer guest.Close()
	require.NoError(t, guest.AcceptAndWait(t.Context(), nil))
	require.True(t, h.lines.Scan())
	assert.Contains(t, h.lines.Text(), "the game is not being saved")
	require.NoError(t, h.ctx.Err(), "it was told only at the end")
	for h.interrupt(); h.lines.Scan(); {
		t.Log(h.lines.Text())
	}
}

func TestReplayTellsAndVerifiesAGame(t *testing.T) {
	path := filepath.Join(t.TempDir(), "friday night.json")
	r := recordtest.Play(t, recordtest.Setup(t, 3), bot.Rush, 1)
	require.NoError(t, r.Save(path))
	assert.True(t, runJSON[verification](t, "replay", path, "--verify").Verified)
	told := run(t, "replay", path).out
	assert.Contains(t, told, "UNSC (rush bot) against Covenant (rush bot)")
	assert.Regexp(t, `(?s)Round 1\n.*played the mission .* shoots .*\[\d v \d\+.* in round \d: UNSC \d+ VP`, told)

	r.Steps[4].Seat ^= 1
	require.NoError(t, r.Save(path))
	got := run(t, "replay", path, "--verify", "--json")
	assert.Equal(t, failed, got.status)
	assert.Contains(t, got.out, `"verified":false`)
	assert.Contains(t, got.err, path+": the replay diverges at action 5")

	require.NoError(t, os.Truncate(path, 2000))
	assert.Contains(t, runFailing(t, "replay", path), path+" is cut short")
}
