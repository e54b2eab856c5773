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
func (r *Record) Save(path string) error {
	body, err := new(encoder).content(r)
	if err != nil {
		return err
	}
	return format.Write(path, r.Summary(), body)
}

// Encode returns what Save writes.
func (r *Record) Encode() ([]byte, error) { return new(encoder).encode(r) }

// encoder encodes one game again and again, and works only on the steps that are new each time.
type encoder struct {
	steps []Step
	texts [][]byte
}

func (e *encoder) encode(r *Record) ([]byte, error) {
	body, err := e.content(r)
	if err != nil {
		return nil, err
	}
	return format.Encode(r.Summary(), body)
}

func (e *encoder) content(r *Record) (store.Compact, error) {
	known := Shared(e.steps[:len(e.texts)], r.Steps)
	e.steps, e.texts = r.Steps, e.texts[:known]
	for _, step := range r.Steps[known:] {
		text, err := json.Marshal(step)
		if err != nil {
			return nil, err
		}
		e.texts = append(e.texts, text)
	}
	rest, err := json.Marshal(content{Setup: r.Match.Setup, Players: r.Players, Hosting: r.Hosting, Position: r.Match.Position()})
	if err != nil {
		return nil, err
	}
	return slices.Concat(rest[:len(rest)-1], []byte(`,"steps":[`), bytes.Join(e.texts, []byte(",")), []byte("]}")), nil
}

// Open reads the record at a path. Its errors name the file and the fault.
func Open(path string) (*Record, error) {
	var c content
	seen := store.FingerprintOf(path)
	if err := format.Read(path, &c); err != nil {
		return nil, err
	}
	r, err := c.restore(path)
	if err == nil {
		r.Path, r.seen = path, seen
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
