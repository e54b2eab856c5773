package record

import (
	"errors"
	"fmt"

	"skirmish/data/savefile"
	"skirmish/game"
)

// Extension ends the name of a record's file.
const Extension = ".json"

var format = savefile.Format{Name: "skirmish-battle", Version: 1}

// content is a record in format version 1.
type content struct {
	Setup    *game.Setup   `json:"setup"`
	Players  [2]Player     `json:"players"`
	Hosting  *Hosting      `json:"hosting,omitempty"`
	Steps    []Step        `json:"steps"`
	Position game.Position `json:"position"`
}

func (r *Record) content() *content {
	return &content{
		Setup: r.Match.Setup, Players: r.Players, Hosting: r.Hosting, Steps: r.Steps, Position: r.Match.Position(),
	}
}

// Save writes the record atomically, making its folder if need be.
func (r *Record) Save(path string) error { return format.Write(path, r.Summary(), r.content()) }

// Encode returns what Save writes.
func (r *Record) Encode() ([]byte, error) { return format.Encode(r.Summary(), r.content()) }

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
