package record

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"skirmish/data/files/store"
	"skirmish/game"
)

// Extension ends the name of a record's file.
const Extension = ".json"

var format = store.Format{Name: "skirmish-battle", Version: 2, Migrate: migrate}

// content is a record as its file holds it.
type content struct {
	Setup    *game.Setup   `json:"setup"`
	Players  [2]Player     `json:"players"`
	Hosting  *Hosting      `json:"hosting,omitempty"`
	Position game.Position `json:"position"`
	Steps    []Step        `json:"steps,omitempty"`
}

// Save writes the record atomically, making its folder if need be.
func (r *Record) Save(path string) error { return new(Writer).Save(r, path) }

// Encode returns what Save writes.
func (r *Record) Encode() ([]byte, error) {
	body, err := new(Writer).encode(r)
	if err != nil {
		return nil, err
	}
	return format.Encode(r.Summary(), body)
}

// Writer saves one game again and again, and encodes only the steps that are new each time.
type Writer struct {
	steps []Step
	texts [][]byte
}

// Save is Record.Save.
func (w *Writer) Save(r *Record, path string) error {
	body, err := w.encode(r)
	if err != nil {
		return err
	}
	return format.Write(path, r.Summary(), body)
}

func (w *Writer) encode(r *Record) (store.Compact, error) {
	known := Shared(w.steps[:len(w.texts)], r.Steps)
	w.steps, w.texts = r.Steps, w.texts[:known]
	for _, step := range r.Steps[known:] {
		text, err := json.Marshal(step)
		if err != nil {
			return nil, err
		}
		w.texts = append(w.texts, text)
	}
	rest, err := json.Marshal(content{Setup: r.Match.Setup, Players: r.Players, Hosting: r.Hosting, Position: r.Match.Position()})
	if err != nil {
		return nil, err
	}
	return slices.Concat(rest[:len(rest)-1], []byte(`,"steps":[`), bytes.Join(w.texts, []byte(",")), []byte("]}")), nil
}

// Open reads the record at a path. Its errors name the file and the fault.
func Open(path string) (*Record, error) {
	var c content
	if err := format.Read(path, &c); err != nil {
		return nil, err
	}
	r, err := c.restore(path)
	if err == nil {
		r.Path = path
	}
	return r, err
}

// Decode is Open for bytes, which its errors call by the given name.
func Decode(name string, text []byte) (*Record, error) {
	var c content
	if err := format.Decode(name, text, &c); err != nil {
		return nil, err
	}
	return c.restore(name)
}

func (c *content) restore(name string) (*Record, error) {
	if c.Setup == nil {
		return nil, fmt.Errorf("%s cannot be used: it holds no battle", name)
	}
	match, err := game.Restore(c.Setup, c.Position)
	if err == nil {
		err = errors.Join(c.Players[0].Validate(), c.Players[1].Validate(), CheckSteps(c.Steps, viewOf(match, game.Onlooker)))
	}
	if err != nil {
		return nil, fmt.Errorf("%s cannot be used: %w", name, err)
	}
	return &Record{Players: c.Players, Seed: c.Position.Seed, Number: c.Position.Number, Steps: c.Steps, Match: *match, Hosting: c.Hosting}, nil
}
