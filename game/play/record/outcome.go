package record

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"skirmish/data/files/store"
)

const outcomeFolder = "outcomes"

var outcomeFormat = store.Format{Name: "skirmish-outcome", Version: 1}

// Outcome is what stays of a named person's finished battle after its autosave has gone.
// Each has a file of its own, so that two windows never write to one.
type Outcome struct {
	Summary

	Ended time.Time `json:"ended"`
	// Autosave is the name of the battle's file, which may have been deleted since.
	Autosave string `json:"autosave"`
	// Grades is nil until the battle has been reviewed.
	Grades *[2]Grade `json:"grades,omitempty"`
}

// Grade is what a review found of one army's play. GivenAway and Luck are in points of the chance of winning.
type Grade struct {
	Decisions int `json:"decisions"`
	Mistakes  int `json:"mistakes"`
	GivenAway int `json:"given_away"`
	Luck      int `json:"luck"`
}

// Named reports whether the player is a person who has given a name.
func (p Player) Named() bool { return p.Bot == "" && p.Name != "" }

// AutosavePath is where the battle was saved in the player's folder.
func (o *Outcome) AutosavePath(dir string) string {
	return filepath.Join(dir, autosaveFolder, filepath.Base(o.Autosave))
}

// outcomePath goes by the dice, so that a battle counts once, however often it is played again from a save or a review.
func (r *Record) outcomePath(dir string) string {
	digest := sha256.Sum256(fmt.Appendln(nil, r.Seed, r.Number, r.Match.Setup.Name))
	return filepath.Join(dir, outcomeFolder, fmt.Sprintf("%x%s", digest[:8], Extension))
}

// keepOutcome notes how a battle that is over first ended.
func (r *Record) keepOutcome(dir, autosave string) error {
	path := r.outcomePath(dir)
	if _, err := os.Stat(path); err == nil || !slices.ContainsFunc(r.Players[:], Player.Named) {
		return nil
	}
	return outcomeFormat.Write(path, nil, Outcome{Summary: r.Summary(), Ended: time.Now(), Autosave: filepath.Base(autosave)})
}

// KeepGrades adds a review's findings to the battle's outcome, if this very game has one in the player's folder.
func (r *Record) KeepGrades(dir string, grades [2]Grade) error {
	path := r.outcomePath(dir)
	o, err := readOutcome(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case o.Steps != len(r.Steps) || *o.Result != r.Match.Result():
		return nil
	}
	o.Grades = &grades
	return outcomeFormat.Write(path, nil, o)
}

func readOutcome(path string) (o Outcome, err error) {
	if err := outcomeFormat.Read(path, &o); err != nil {
		return o, err
	}
	if o.Result == nil || o.Result.Winner > 1 || errors.Join(o.Players[0].Validate(), o.Players[1].Validate()) != nil {
		return o, fmt.Errorf("%s %w", path, store.ErrEdited)
	}
	return o, nil
}

// Outcomes returns those in the player's folder, the earliest first, and why any others cannot be read.
func Outcomes(dir string) (outcomes []Outcome, faults error) {
	folder := filepath.Join(dir, outcomeFolder)
	files, _ := os.ReadDir(folder) // there is none before the first battle ends
	for _, file := range files {
		if filepath.Ext(file.Name()) != Extension {
			continue
		}
		o, err := readOutcome(filepath.Join(folder, file.Name()))
		if faults = errors.Join(faults, err); err == nil {
			outcomes = append(outcomes, o)
		}
	}
	slices.SortStableFunc(outcomes, func(a, b Outcome) int { return a.Ended.Compare(b.Ended) })
	return outcomes, faults
}
