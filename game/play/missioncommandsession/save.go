package missioncommandsession

import (
	"errors"
	"fmt"
	"path/filepath"

	"skirmish/data/files/store"
	"skirmish/game/engine/missioncommand"
)

var format = store.Format{Name: "skirmish-mission-command", Version: 1}

// saved is a sitting as its file holds it. It carries its own box, so later changes to the data do not touch it.
type saved struct {
	Setup    *missioncommand.Setup   `json:"setup"`
	Players  []Player                `json:"players"`
	Seed     uint64                  `json:"seed,string"`
	Steps    uint64                  `json:"steps"`
	Position missioncommand.Position `json:"position"`
	Events   []missioncommand.Event  `json:"events"`
}

// SavePath is the place of the saved game in the folder of the player's own files.
func SavePath(folder string) string { return filepath.Join(folder, "mission-command.json") }

// Save writes the game to a file. If it fails, the file is as it was.
func (s *Session) Save(path string) error {
	return format.Write(path, nil, saved{s.setup, s.players, s.seed, s.steps, s.state.Position(), s.events})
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
