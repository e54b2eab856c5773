package record_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/data/files/store"
	"skirmish/game"
	"skirmish/game/bot"
	"skirmish/game/engine/battle"
	"skirmish/game/play/record"
	"skirmish/game/play/record/recordtest"
	"skirmish/game/text/battlelog"
)

func reloaded(t *testing.T, r *record.Record) *record.Record {
	t.Helper()
	text, err := r.Encode()
	require.NoError(t, err)
	loaded, err := record.Decode("game", text)
	require.NoError(t, err)
	return loaded
}

func position(t *testing.T, r *record.Record) string {
	t.Helper()
	text, err := json.Marshal(r.Match.Position())
	require.NoError(t, err)
	return string(text)
}

// The same actions are put to a game that is saved and loaded before each of them, and to one that never is.
func TestSavingAndLoadingAtAnyStepChangesNothing(t *testing.T) {
	for seed, kind := range []bot.Kind{bot.Random, bot.Tactical} {
		whole := recordtest.Play(t, recordtest.Setup(t, 3), kind, uint64(seed))
		r := record.New(whole.Match.Setup, whole.Players, whole.Seed, whole.Number)
		for i, step := range whole.Steps {
			r.Steps = r.Steps[max(0, len(r.Steps)-1):] // play does not read them, and saving them all each time is slow
			r = reloaded(t, r)
			require.NoError(t, r.Apply(step.Seat, step.Action), i)
			require.Equal(t, step, r.Steps[len(r.Steps)-1], "the dice and events of action %d", i)
		}
		assert.JSONEq(t, position(t, whole), position(t, r))
		assert.Equal(t, whole.Steps, reloaded(t, whole).Steps)
	}
}

// reformatted is what jq does at its worst: it indents, holds every number as a float, and has its own escapes.
func reformatted(t *testing.T, text []byte) []byte {
	t.Helper()
	var indented bytes.Buffer
	require.NoError(t, json.Indent(&indented, text, "", "  "))
	rounded := regexp.MustCompile(`(?m) \d+,?$`).ReplaceAllStringFunc(indented.String(), func(found string) string {
		digits := strings.Trim(found, " ,")
		number, err := strconv.ParseFloat(digits, 64)
		require.NoError(t, err)
		return strings.Replace(found, digits, strconv.FormatFloat(number, 'f', -1, 64), 1)
	})
	return []byte(strings.NewReplacer("ë", `\u00eb`, `\u0026`, "&").Replace(rounded))
}

func TestASaveSurvivesAFormatter(t *testing.T) {
	r := recordtest.Play(t, recordtest.Setup(t, 2), bot.Random, 1<<64-59)
	r.Players[0].Name = "Zoë & co"
	text, err := r.Encode()
	require.NoError(t, err)
	opened, err := record.Decode("game", reformatted(t, text))
	require.NoError(t, err)
	assert.Equal(t, r.Players, opened.Players)
	assert.Nil(t, record.NewReplay(opened).Divergence)
}

func TestAReplayReachesEveryStepInAnyOrder(t *testing.T) {
	whole := recordtest.Play(t, recordtest.Setup(t, 3), bot.Random, 5)
	replay := record.NewReplay(whole)
	require.Nil(t, replay.Divergence)
	require.Len(t, whole.Steps, replay.Len())
	r := record.New(whole.Match.Setup, whole.Players, whole.Seed, whole.Number)
	views := []*game.View{r.View(1)}
	for _, step := range whole.Steps {
		require.NoError(t, r.Apply(step.Seat, step.Action))
		views = append(views, r.View(1))
	}
	for steps, want := range slices.Backward(views) {
		require.Equal(t, want.Snapshot(), replay.View(steps, 1).Snapshot(), steps)
	}

	cut := replay.Cut(40)
	for _, step := range whole.Steps[40:] {
		require.NoError(t, cut.Apply(step.Seat, step.Action))
	}
	assert.Equal(t, whole.Steps, cut.Steps, "playing on from a step has the same dice")
}

// A record written under other rules is one whose events or position this engine would not give.
func TestARecordThatTheRulesDisagreeWithOpensAndSaysWhere(t *testing.T) {
	whole := recordtest.Play(t, recordtest.Setup(t, 3), bot.Rush, 1)
	isHit := func(e game.Event) bool { return e.Battle.Kind == battle.HitRolled }
	shot := slices.IndexFunc(whole.Steps, func(s record.Step) bool { return slices.ContainsFunc(s.Events, isHit) })
	require.Positive(t, shot)
	for name, c := range map[string]struct {
		change func(r *record.Record)
		step   int
		reason string
	}{
		"another die": {func(r *record.Record) {
			die := &r.Steps[shot].Events[slices.IndexFunc(r.Steps[shot].Events, isHit)].Battle.Die
			*die = *die%6 + 1
		}, shot + 1, "hit rolled"},
		"fewer events":     {func(r *record.Record) { r.Steps[shot].Events = nil }, shot + 1, "nothing more"},
		"a refused action": {func(r *record.Record) { r.Steps[shot].Seat ^= 1 }, shot + 1, "not your turn"},
		"another score":    {func(r *record.Record) { r.Match.Battle.KillVP[0]++ }, len(whole.Steps) + 1, "saved position"},
	} {
		r := reloaded(t, whole)
		c.change(r)
		replay := record.NewReplay(reloaded(t, r))
		require.NotNil(t, replay.Divergence, name)
		assert.Equal(t, c.step, replay.Divergence.Step, name)
		assert.Contains(t, replay.Divergence.Error(), c.reason, name)
		assert.Equal(t, c.step-1, replay.Len(), name)
	}
}

func TestAnUndoChangesNoCloneAndReachesTheNextSave(t *testing.T) {
	r := record.New(recordtest.Setup(t, 1), [2]record.Player{}, 1, 0)
	before := r.Match
	places := r.Match.Battle.Options(nil, battle.Place, 0)
	require.NoError(t, r.Apply(0, game.Action{Battle: places[0]}))
	clone, dir := r.Clone(), t.TempDir()
	saver := record.NewAutosaver(r, dir)
	saver.Offer(r)
	require.NoError(t, saver.Flush())
	r.TakeBack(&before)
	require.NoError(t, r.Apply(0, game.Action{Battle: places[1]}))
	assert.Equal(t, places[0], clone.Steps[0].Action.Battle)
	assert.Nil(t, record.NewReplay(clone).Divergence)
	saver.Offer(r)
	require.NoError(t, saver.Close())
	saved, err := record.Open(record.List(dir)[0].Path)
	require.NoError(t, err)
	assert.Equal(t, r.Steps, saved.Steps)
	assert.Nil(t, record.NewReplay(saved).Divergence)
}

func TestTheListShowsEverySaveAndPruningKeepsWhatMatters(t *testing.T) {
	dir, setup := t.TempDir(), recordtest.Setup(t, 1)
	finished, fresh := recordtest.Play(t, setup, bot.Rush, 1), record.New(setup, [2]record.Player{}, 1, 0)
	age := 0
	save := func(r *record.Record, path string) string {
		require.NoError(t, r.Save(path))
		age++
		require.NoError(t, os.Chtimes(path, time.Time{}, time.Now().Add(-time.Duration(age)*time.Hour)))
		return path
	}
	var autosaves []string
	for i := range 52 {
		autosaves = append(autosaves, save(finished, filepath.Join(dir, "autosaves", strconv.Itoa(i)+".json")))
	}
	named := save(finished, record.SavePath(dir, "../Zoë: round 1"))
	unfinished := save(fresh, filepath.Join(dir, "autosaves", "unfinished.json"))
	broken := save(fresh, record.SavePath(dir, "broken"))
	require.NoError(t, os.Truncate(broken, 50))

	record.Prune(dir)
	entries := record.List(dir)
	var paths []string
	for _, e := range entries {
		paths = append(paths, e.Path)
	}
	assert.Equal(t, slices.Concat([]string{broken}, autosaves[:50], []string{named, unfinished}), paths)
	require.ErrorIs(t, entries[0].Err, store.ErrTruncated)
	assert.Equal(t, finished.Summary(), entries[51].Summary)
	assert.Equal(t, filepath.Join(dir, "saves"), filepath.Dir(named))
}

func playOn(t *testing.T, r *record.Record, steps int) {
	t.Helper()
	player := bot.New(bot.Random)
	for ; steps > 0 && !r.Match.Over(); steps-- {
		require.NoError(t, r.Apply(r.Match.Turn(), player.Choose(r.View(r.Match.Turn()))))
	}
}

// FuzzContent gets past the checksum, as a hostile host can: what opens must then be safe to tell, verify and play.
func FuzzContent(f *testing.F) {
	library, s := recordtest.Scenario(f, 2)
	for army := range s.Armies {
		s.Armies[army].Squads = s.Armies[army].Squads[:1]
	}
	for _, modules := range []bool{false, true} {
		s.Missions, s.MissionCommand = modules, modules
		setup, err := library.Setup(s)
		require.NoError(f, err)
		replay := record.NewReplay(recordtest.Play(f, setup, bot.Rush, 1))
		text, err := replay.Cut(replay.Len() - 2).Encode()
		require.NoError(f, err)
		_, content, _ := bytes.Cut(text, []byte(`"content":`))
		f.Add(bytes.TrimSuffix(content, []byte("}\n")))
	}
	f.Fuzz(func(t *testing.T, content []byte) {
		text, err := store.Format{Name: "skirmish-battle", Version: 2}.Encode(nil, json.RawMessage(content))
		if err != nil {
			text = content
		}
		r, err := record.Decode("fuzzed", text)
		if err != nil {
			require.ErrorContains(t, err, "fuzzed")
			return
		}
		var told battlelog.Log
		view := r.View(game.Onlooker)
		for _, step := range r.Steps {
			for _, e := range step.Events {
				told.Add(view, e)
			}
		}
		replay := record.NewReplay(r.Clone())
		replay.View(replay.Len(), 0)
		playOn(t, r, 30)
		assert.JSONEq(t, position(t, r), position(t, reloaded(t, r)))
	})
}

func BenchmarkRecord(b *testing.B) {
	r := recordtest.Play(b, recordtest.Setup(b, 12), bot.Tactical, 1)
	text, err := r.Encode()
	require.NoError(b, err)
	replay := record.NewReplay(r)
	b.Logf("%d steps, %d bytes", len(r.Steps), len(text))
	for name, work := range map[string]func(){
		"encode": func() { _, _ = r.Encode() },
		"decode": func() { _, _ = record.Decode("", text) },
		"verify": func() { record.NewReplay(r) },
		"scrub":  func() { replay.View(63, 0) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				work()
			}
		})
	}
}
