package campaignsession

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"skirmish/data/files/store"
	"skirmish/game/campaign"
	"skirmish/game/play/record"
)

const folder = "campaigns"

var format = store.Format{Name: "skirmish-campaign", Version: 1}

// content is a campaign as its file holds it.
type content struct {
	State   *campaign.State  `json:"state"`
	Players [2]record.Player `json:"players"`
	Hosting *record.Hosting  `json:"hosting,omitempty"`
	// Battle is a whole save of a battle, with its own version.
	Battle json.RawMessage `json:"battle,omitempty"`
}

// Summary is what a list shows of a saved campaign.
type Summary struct {
	Campaign string           `json:"campaign"`
	Players  [2]record.Player `json:"players"`
	Fought   int              `json:"fought"`
	Stars    [2]int           `json:"stars"`
	Over     bool             `json:"over,omitempty"`
}

// Progress says how far the campaign has come.
func (s *Summary) Progress() string {
	if s.Over {
		return fmt.Sprintf("ended %d to %d", s.Stars[0], s.Stars[1])
	}
	return fmt.Sprintf("battle %d", s.Fought+1)
}

func newPath(dir string) string { return store.DatedPath(filepath.Join(dir, folder), record.Extension) }

func (s *Session) save() {
	summary := Summary{s.state.Campaign.Name, s.players, len(s.state.Fought), s.state.Stars(), s.state.Over()}
	text, err := format.Encode(summary, content{s.state, s.players, s.hosting, s.battleText})
	if err == nil {
		err = s.file.Write(text)
	}
	s.fault, s.tried = err, time.Now()
}

// Open reads a saved campaign, which goes on saving itself there. Its errors name the file and the fault.
func Open(path string) (*Session, error) {
	var c content
	file := store.Autosave{Path: path, Seen: store.FingerprintOf(path)}
	if err := format.Read(path, &c); err != nil {
		return nil, err
	}
	s := &Session{state: c.State, players: c.Players, hosting: c.Hosting, battleText: c.Battle, file: file}
	err := errors.Join(c.State.Validate(), c.Players[0].Validate(), c.Players[1].Validate())
	if err == nil && c.Battle != nil {
		if s.battle, err = record.Decode("its battle", c.Battle); err == nil {
			err = c.State.CheckBattle(s.battle.Match.Setup)
		}
	}
	if err != nil {
		return nil, fmt.Errorf("%s cannot be used: %w", path, err)
	}
	return s, nil
}

// Entry is one file among the player's campaigns.
type Entry struct {
	Summary

	Path  string
	Saved time.Time
	// Err is why it cannot be opened, as far as its first line tells.
	Err error
}

// List returns the campaigns in the player's folder, the latest first. It reads only their first lines.
func List(dir string) (entries []Entry) {
	dir = filepath.Join(dir, folder)
	store.RemoveHalfWritten(dir)
	files, _ := os.ReadDir(dir) // there is none before the first save
	for _, file := range files {
		if info, err := file.Info(); err == nil && filepath.Ext(file.Name()) == record.Extension {
			e := Entry{Path: filepath.Join(dir, file.Name()), Saved: info.ModTime()}
			e.Err = format.Peek(e.Path, &e.Summary)
			entries = append(entries, e)
		}
	}
	slices.SortStableFunc(entries, func(a, b Entry) int { return b.Saved.Compare(a.Saved) })
	return entries
}
