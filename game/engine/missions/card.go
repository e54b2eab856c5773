// Package missions is the Mission Card deck and the weather: a side-module that reads a battle,
// which knows nothing of it. A scenario's goals use the cards' conditions too. Play allocates nothing.
package missions

import (
	"skirmish/data/files/names"
	"skirmish/game/engine/battle"
	"skirmish/hexmap"
)

// Card is a card's face: a condition and its parameters. Text puts it into words.
type Card struct {
	Name string `json:"name"`
	// Briefing is a line of flavour, with no bearing on the rules.
	Briefing  string    `json:"briefing,omitempty"`
	VP        int       `json:"vp"`
	Timing    Timing    `json:"timing"`
	Condition Condition `json:"condition"`
	// Count is how many figures, kills, wounds, moves, piles or attacks it takes.
	Count int `json:"count"`
	// Rounds, unless it is 0, is the number of rounds running in each of which the count must be reached.
	Rounds int `json:"rounds,omitempty"`
	// Areas is where it must happen, with Radius hexes around. Hold wants its count in each of them.
	Areas  []Area `json:"area,omitempty"`
	Radius int    `json:"radius,omitempty"`
	// Uncontested makes an area worthless while an enemy stands in it.
	Uncontested bool `json:"uncontested,omitempty"`
	// Figure is who must do it, and Target to whom.
	Figure Figure `json:"figure,omitzero"`
	Target Target `json:"target,omitzero"`
	// By lists the ways of doing harm that count; none means all.
	By   []battle.Cause `json:"by,omitempty"`
	Gait battle.Gait    `json:"gait,omitzero"`
	// MinDistance and MaxDistance bound a move's length, or the distance to the enemy. 0 is no bound.
	MinDistance int `json:"min_distance,omitempty"`
	MaxDistance int `json:"max_distance,omitempty"`
	// Different makes each figure, or each target, count once.
	Different Different `json:"different,omitzero"`

	Particulars
}

// Particulars is what only a goal can name, as a card must fit any battle.
type Particulars struct {
	// Units and TargetUnits name who must do it, and to whom.
	Units       []string `json:"units,omitempty"`
	TargetUnits []string `json:"target_units,omitempty"`
	// Hexes is an area of its own, which the text calls PlaceName.
	Hexes     []hexmap.Hex `json:"at,omitempty"`
	PlaceName string       `json:"place,omitempty"`

	// These are for the text: that just one figure is meant, and that the targets are structures.
	soleDoer, soleTarget, structures bool
}

// Timing is when a card is checked.
type Timing uint8

// The timings.
const (
	// Untimed cards are checked in the initiative phase, and when the game ends.
	Untimed Timing = iota
	EndOfRound
	// AtOnce cards score the moment their deed is done.
	AtOnce
	timingCount
)

var timingNames = names.Enum[Timing]{Kind: "timing", Names: []string{"untimed", "end of round", "at once"}}

func (t Timing) String() string { return timingNames.Name(t) }

// MarshalText writes the timing's name.
func (t Timing) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads a timing's name.
func (t *Timing) UnmarshalText(text []byte) error { return timingNames.Parse(text, t) }

// Condition is what a card counts.
type Condition uint8

// The conditions. Hold, Surround and KeepAlive count figures, and the others count deeds.
const (
	// Hold counts the player's figures in an area.
	Hold Condition = iota
	// Surround counts the player's figures around one enemy.
	Surround
	// Kill counts enemies that the player kills or converts.
	Kill
	// Wound counts wounds dealt to enemies, and Infest counters.
	Wound
	// Move counts the player's moves.
	Move
	// Salvage counts piles that the player's figures take from.
	Salvage
	// Survive counts the enemy's attacks since the player last lost a figure.
	Survive
	// KeepAlive counts the player's living figures. It and those after it are only for goals.
	KeepAlive
	// Escape counts the player's figures that leave the board.
	Escape
	// Carry counts the times that the player brings a flag to an area.
	Carry
	conditionCount
)

var conditionNames = names.Enum[Condition]{Kind: "condition", Names: []string{
	"hold", "surround", "kill", "wound", "move", "salvage", "survive", "keep alive", "escape", "carry",
}}

func (c Condition) String() string { return conditionNames.Name(c) }

// MarshalText writes the condition's name.
func (c Condition) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads a condition's name.
func (c *Condition) UnmarshalText(text []byte) error { return conditionNames.Parse(text, c) }

// Standing reports whether the condition counts figures as they are, and not deeds.
func (c Condition) Standing() bool { return c <= Surround || c == KeepAlive }

// Figure picks out some of the player's own figures.
type Figure uint8

// The kinds of figure.
const (
	AnyFigure Figure = iota
	// Commander is a figure with Command on its card or, in an army with none, one of its costliest.
	Commander
	// Trooper is any figure but a commander.
	Trooper
	Wounded
	Unhurt
	Crouched
	figureCount
)

var figureNames = names.Enum[Figure]{Kind: "figure", Names: []string{"any", "commander", "trooper", "wounded", "unhurt", "crouched"}}

// MarshalText writes the kind's name.
func (f Figure) MarshalText() ([]byte, error) { return []byte(figureNames.Name(f)), nil }

// UnmarshalText reads a kind's name.
func (f *Figure) UnmarshalText(text []byte) error { return figureNames.Parse(text, f) }

// Target picks out some of the enemy's figures.
type Target uint8

// The kinds of target.
const (
	AnyTarget Target = iota
	EnemyCommander
	// Costlier is an enemy that costs more than the figure which harms it.
	Costlier
	targetCount
)

var targetNames = names.Enum[Target]{Kind: "target", Names: []string{"any", "commander", "costlier"}}

// MarshalText writes the kind's name.
func (t Target) MarshalText() ([]byte, error) { return []byte(targetNames.Name(t)), nil }

// UnmarshalText reads a kind's name.
func (t *Target) UnmarshalText(text []byte) error { return targetNames.Parse(text, t) }

// Different is what a card counts only once.
type Different uint8

// The things that can count once.
const (
	NothingDifferent Different = iota
	DifferentFigures
	DifferentTargets
	differentCount
)

var differentNames = names.Enum[Different]{Kind: "thing to count once", Names: []string{"nothing", "figures", "targets"}}

// MarshalText writes the thing's name.
func (d Different) MarshalText() ([]byte, error) { return []byte(differentNames.Name(d)), nil }

// UnmarshalText reads a thing's name.
func (d *Different) UnmarshalText(text []byte) error { return differentNames.Parse(text, d) }
