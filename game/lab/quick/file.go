package quick

import (
	"skirmish/hexmap"
	"skirmish/units"
)

// scenarioFile holds those keys of a scenario's file that a quick battle uses.
type scenarioFile struct {
	Name        string       `toml:"name"`
	Description string       `toml:"description"`
	Rounds      int          `toml:"rounds"`
	Theme       hexmap.Theme `toml:"theme"`
	Rows        string       `toml:"rows,multiline"`
	Goals       []goalTable  `toml:"goal,omitempty"`
	Armies      [2]armyTable `toml:"army"`
}

type armyTable struct {
	Name           string        `toml:"name"`
	Units          []units.Squad `toml:"units"`
	Starts         []startTable  `toml:"start,omitempty"`
	Reinforcements []startTable  `toml:"reinforcement,omitempty"`
	Goals          []goalTable   `toml:"goal,omitempty"`
}

type startTable struct {
	Units []units.Squad `toml:"units"`
	Round int           `toml:"round,omitempty"`
	At    string        `toml:"at,omitempty"`
}

type goalTable struct {
	Name        string `toml:"name"`
	Condition   string `toml:"condition"`
	Figure      string `toml:"figure,omitempty"`
	Target      string `toml:"target,omitempty"`
	Flag        string `toml:"flag,omitempty"`
	Area        string `toml:"area,omitempty"`
	Uncontested bool   `toml:"uncontested,omitempty"`
	Rounds      int    `toml:"rounds,omitempty"`
	FromRound   int    `toml:"from_round,omitempty"`
	Wins        bool   `toml:"wins"`
}
