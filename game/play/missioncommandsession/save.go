package missioncommandsession

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"skirmish/data/files/store"
	"skirmish/game/engine/missioncommand"
)

var format = store.Format{Name: "skirmish-mission-command", Version: 1}

// saved is a game as its file holds it. It carries its own box, so later changes to the data do not touch it.
type saved struct {
	Setup    *missioncommand.Setup   `json:"setup"`
	Players  []Player                `json:"players"`
	Seed     uint64                  `json:"seed,string"`
	Steps    uint64                  `json:"steps"`
	Position missioncommand.Position `json:"position"`
	Events   []missioncommand.Event  `json:"events"`
}

// SavePath is the usual place of the saved game in the folder of the player's own files.
func SavePath(folder string) string { return filepath.Join(folder, "mission-command.json") }

// Unfinished returns the latest unfinished game in the player's folder, or nil, or why it cannot be opened. The file
// is where that game, or one dealt in its place, is to be saved. Only two windows at once make more than one file.
func Unfinished(folder string) (s *Session, file store.Autosave, err error) {
	file.Path = SavePath(folder)
	for _, path := range savesIn(folder) {
		file = store.Autosave{Path: path, Seen: store.FingerprintOf(path)}
		if s, err = Load(path); err != nil || s.Public().Phase != missioncommand.Over {
			return s, file, err
		}
	}
	return nil, file, nil
}

// savesIn lists the saved games, the latest first.
func savesIn(folder string) (paths []string) {
	files, _ := os.ReadDir(folder) // there is none before the first save
	written := map[string]time.Time{}
	for _, file := range files {
		path := filepath.Join(folder, file.Name())
		if info, err := os.Stat(path); err == nil && store.Origin(path) == SavePath(folder) {
			paths, written[path] = append(paths, path), info.ModTime()
		}
	}
	slices.SortStableFunc(paths, func(a, b string) int { return written[b].Compare(written[a]) })
	return paths
}

// Save writes the game to its file. If that fails, the file is as it was.
func (s *Session) Save(file *store.Autosave) error {
	text, err := format.Encode(nil, saved{s.setup, s.players, s.seed, s.steps, s.state.Position(), s.events})
	if err != nil {
		return err
	}
	return file.Write(text)
}

// Load resumes a saved game. Its errors name the file.
func Load(path string) (*Session, error) {
	var file saved
	if err := format.Read(path, &file); err != nil {
		return nil, err
	}
	s, err := file.resume()
	if err != nil {
		return nil, fmt.Errorf("%s: not a game that can be resumed: %w", path, err)
	}
	return s, nil
}

func (f *saved) resume() (*Session, error) {
	if f.Setup == nil || f.Setup.Layered || f.Setup.Players != len(f.Players) {
		return nil, errors.New("its setup does not fit its players")
	}
	state, err := missioncommand.Restore(f.Setup, f.Position, deckStream(f.Seed))
	if err != nil {
		return nil, err
	}
	return &Session{setup: f.Setup, players: f.Players, seed: f.Seed, steps: f.Steps, state: state, events: f.Events}, nil
}
