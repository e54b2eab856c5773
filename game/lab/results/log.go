// Package results totals the games that people have played, from saves and from
// tables of results, and sets them beside the bots' forecast of the same battles.
package results

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"skirmish/data/files/store"
	"skirmish/data/files/tomlfile"
	"skirmish/game"
	"skirmish/game/lab"
	"skirmish/game/lab/stats"
	"skirmish/game/play/record"
	"skirmish/game/scenario"
)

// The limits on what is read.
const (
	mostFiles   = 20_000
	mostBattles = 500
)

// Log is the games that were found.
type Log struct {
	// Setups holds each different battle once.
	Setups  []*game.Setup
	Entries []Entry
	LeftOut LeftOut
}

// Entry is some games of one battle between the same kinds of player.
type Entry struct {
	// Battle is a place in the log's Setups.
	Battle int
	// Bots names each army's bot, or is empty for a person.
	Bots [2]string
	// Score is the first army's.
	Score stats.Score
}

// LeftOut counts the saves that are not among the results.
type LeftOut struct {
	Unfinished  int `json:"unfinished"`
	BetweenBots int `json:"between_bots"`
	// Repeated counts the further copies of a game, such as its autosave.
	Repeated int `json:"repeated"`
	// Unreadable says what is wrong with each damaged save in a folder.
	Unreadable []string `json:"unreadable"`
}

// Source says how files become games.
type Source struct {
	// Options give the data that the games in a table were played with. A save holds its own.
	Options scenario.Options
	// WithBots also counts the saves in which no person played.
	WithBots bool
}

type digest [sha256.Size]byte

func digestOf(values ...any) digest {
	text, _ := json.Marshal(values) // the game's own values always encode
	return sha256.Sum256(text)
}

type reader struct {
	Source
	Log

	library *scenario.Library
	battles map[digest]int
	games   map[digest]bool
	// files holds the real paths of those read, and opened the tables' scenarios by their names or paths.
	files  map[string]bool
	opened map[string]openScenario
}

// Read reads saves, tables in CSV, and folders of both. In a folder it passes over files of other kinds.
func (s Source) Read(paths []string) (*Log, error) {
	library, err := scenario.Load(s.Options)
	if err != nil {
		return nil, err
	}
	r := &reader{
		Source: s, Log: Log{LeftOut: LeftOut{Unreadable: []string{}}}, library: library,
		battles: map[digest]int{}, games: map[digest]bool{}, files: map[string]bool{}, opened: map[string]openScenario{},
	}
	var problems tomlfile.Problems
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			problems.Add(r.readFolder(path))
		} else {
			problems.Add(r.readFile(path, true))
		}
	}
	return &r.Log, problems.Err()
}

func (r *reader) readFolder(folder string) error {
	var paths []string
	err := fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		hidden := name != "." && strings.HasPrefix(filepath.Base(name), ".")
		switch {
		case err != nil:
			return fmt.Errorf("%s cannot be read: %w", filepath.Join(folder, name), errors.Unwrap(err))
		case hidden && entry.IsDir():
			return fs.SkipDir
		case len(paths) == mostFiles:
			return fmt.Errorf("%s holds more files than the limit of %d", folder, mostFiles)
		case !hidden && !entry.IsDir():
			paths = append(paths, filepath.Join(folder, name))
		}
		return nil
	})
	for i := 0; i < len(paths) && err == nil; i++ {
		err = r.readFile(paths[i], false)
	}
	return err
}

// readFile reads a file unless it has been read. One that was not named itself may be of another kind.
func (r *reader) readFile(path string, named bool) error {
	ending, identity := strings.ToLower(filepath.Ext(path)), scenario.RealPath(path)
	isTable := ending == ".csv" || ending == ".tsv" || named && ending == ".txt"
	switch {
	case r.files[identity], !named && !isTable && ending != record.Extension, !named && isTable && !holdsResults(path):
		return nil
	case isTable:
		r.files[identity] = true
		return r.readTable(path)
	case ending != record.Extension:
		if _, err := os.Stat(path); err == nil {
			return fmt.Errorf(`%s is neither a save (%s) nor a table (.csv); from a spreadsheet, save it as "CSV UTF-8"`, path, record.Extension)
		}
	}
	saved, err := record.Open(path)
	switch {
	case err == nil:
		r.files[identity] = true
		return r.addSave(saved)
	case named:
		return err
	case !errors.Is(err, store.ErrForeign):
		r.LeftOut.Unreadable = append(r.LeftOut.Unreadable, err.Error())
	}
	return nil
}

func (r *reader) addSave(saved *record.Record) error {
	entry := Entry{Bots: [2]string{saved.Players[0].Bot, saved.Players[1].Bot}}
	played := digestOf(saved.Match.Setup, saved.Seed, saved.Number, saved.Steps, saved.Match.Result())
	switch {
	case !saved.Match.Over():
		r.LeftOut.Unfinished++
	case entry.Bots[0] != "" && entry.Bots[1] != "" && !r.WithBots:
		r.LeftOut.BetweenBots++
	case r.games[played]:
		r.LeftOut.Repeated++
	default:
		battle, err := r.battleOf(saved.Match.Setup)
		if err != nil {
			return err
		}
		entry.Score.Add(lab.ResultOf(0, saved.Match.Result()))
		entry.Battle, r.games[played] = battle, true
		r.Entries = append(r.Entries, entry)
	}
	return nil
}

// battleOf returns a battle's place in the log, which it joins unless it is there.
func (r *reader) battleOf(setup *game.Setup) (int, error) {
	key := digestOf(setup)
	if _, known := r.battles[key]; !known {
		if len(r.Setups) == mostBattles {
			return 0, fmt.Errorf("the games are of more different battles than the limit of %d", mostBattles)
		}
		r.battles[key], r.Setups = len(r.Setups), append(r.Setups, setup)
	}
	return r.battles[key], nil
}
