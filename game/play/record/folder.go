package record

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"skirmish/data/files/names"
	"skirmish/data/files/store"
	"skirmish/game/engine/battle"
)

// The folders inside the player's own.
const (
	namedFolder    = "saves"
	autosaveFolder = "autosaves"
)

// keptFinished is how many finished games stay among the autosaves. Unfinished ones always stay.
const keptFinished = 50

// Summary is what a list shows of a record.
type Summary struct {
	Scenario string    `json:"scenario"`
	Armies   [2]string `json:"armies"`
	Players  [2]Player `json:"players"`
	// Round is 0 during deployment.
	Round  int    `json:"round"`
	Rounds int    `json:"rounds"`
	Steps  int    `json:"steps"`
	VP     [2]int `json:"vp"`
	// Result is nil until the game is over.
	Result *battle.Result `json:"result,omitempty"`
	// Hosted marks a network game that this machine hosts.
	Hosted bool `json:"hosted,omitempty"`
}

// Summary describes the record's latest position.
func (r *Record) Summary() Summary {
	setup, result := r.Match.Setup, r.Match.Result()
	s := Summary{
		Scenario: setup.Name, Armies: [2]string{setup.Battle.Armies[0].Name, setup.Battle.Armies[1].Name},
		Players: r.Players, Round: int(r.Match.Battle.Round), Rounds: setup.Battle.Rounds,
		Steps: len(r.Steps), VP: result.VP, Hosted: r.Hosting != nil,
	}
	if r.Match.Over() {
		s.Result = &result
	}
	return s
}

// Entry is one file among the player's saves.
type Entry struct {
	Summary

	Path string
	// Name is what the player saved it as, and empty for an autosave.
	Name  string
	Saved time.Time
	// Err is why it cannot be opened, as far as its first line tells.
	Err error
}

// SavePath is where a save of the given name goes, in the player's folder.
func SavePath(dir, name string) string {
	return filepath.Join(dir, namedFolder, names.FileName(name)+Extension)
}

// List returns the named saves and autosaves in the player's folder, the latest first. It reads only their first lines.
func List(dir string) []Entry {
	entries := slices.Concat(listFolder(dir, namedFolder), listFolder(dir, autosaveFolder))
	slices.SortStableFunc(entries, func(a, b Entry) int { return b.Saved.Compare(a.Saved) })
	return entries
}

func listFolder(dir, folder string) (entries []Entry) {
	files, _ := os.ReadDir(filepath.Join(dir, folder)) // there is none before the first save
	for _, file := range files {
		name, isRecord := strings.CutSuffix(file.Name(), Extension)
		info, err := file.Info()
		if !isRecord || err != nil {
			continue
		}
		e := Entry{Path: filepath.Join(dir, folder, file.Name()), Saved: info.ModTime()}
		if folder == namedFolder {
			e.Name = name
		}
		e.Err = format.Peek(e.Path, &e.Summary)
		entries = append(entries, e)
	}
	return entries
}

// Prune deletes the autosaves of all but the latest finished games, and the half-written files that kills have left.
func Prune(dir string) {
	store.RemoveHalfWritten(filepath.Join(dir, autosaveFolder))
	finished := slices.DeleteFunc(List(dir), func(e Entry) bool { return e.Name != "" || e.Err != nil || e.Result == nil })
	for _, e := range finished[min(len(finished), keptFinished):] {
		_ = os.Remove(e.Path) // one that will not go is tried again after the next game
	}
}
