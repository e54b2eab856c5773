// Package effect is the vocabulary in which abilities are written as data: when
// something happens, on what conditions, to whom, and what. It reads, checks and
// explains definitions; the battle carries them out.
package effect

import (
	"reflect"
	"slices"

	"skirmish/data/files/names"
)

// The limits on a definition.
const (
	MaxEffects    = 12
	MaxConditions = 6
	// MaxAttacks is the most attacks that any abilities can give a figure in an activation.
	MaxAttacks = 6
	// Everywhere is a distance that no two hexes exceed.
	Everywhere = 99
	// WholeGame is a duration that no battle outlasts.
	WholeGame = 100
)

// Definition is an ability as a file defines it. Once read it is shared, and never changed.
type Definition struct {
	Name string `json:"name"`
	// Tag is the letter of its type, and Icon names its picture.
	Tag  string `json:"tag"`
	Icon string `json:"icon,omitempty"`
	// Stamina is paid each time that it is used or triggered.
	Stamina int `json:"stamina,omitempty"`
	// Uses is how often a figure may do so in a game; 0 is no limit.
	Uses int `json:"uses,omitempty"`
	// Recharge is the rounds from one use to the next; 0 is no wait. A chosen ability has at least 1.
	Recharge int `json:"recharge,omitempty"`
	// Roll is what a die needs for it to work; 0 rolls none.
	Roll int `json:"roll,omitempty"`
	// Takes, Target and Reach describe an ability that its player chooses to use.
	Takes   Takes    `json:"takes,omitzero"`
	Target  Target   `json:"target,omitzero"`
	Reach   int      `json:"reach,omitempty"`
	Effects []Effect `json:"effects"`
}

// Effect is one operation of an ability.
type Effect struct {
	When Trigger `json:"when"`
	// If is about the ability's owner, and about the attack or the other figure if there is one.
	If []Condition `json:"if,omitempty"`
	// To is who is affected. Friends and enemies are those Within a distance of the owner,
	// or of the other figure or chosen hex if AroundTarget is set, as the owner must be if it is named with them.
	// Each must also meet Only.
	To           Whom        `json:"to"`
	Within       int         `json:"within,omitempty"`
	AroundTarget bool        `json:"around_target,omitempty"`
	Only         []Condition `json:"only,omitempty"`

	Do     Operation `json:"do"`
	Amount int       `json:"amount"`
	// Rule names the number of the rules that gives a printed ability its Amount.
	Rule string `json:"-"`
	// Lasts is the rounds for which a triggered modifier stays on a figure, where it counts While these hold.
	Lasts int         `json:"lasts,omitempty"`
	While []Condition `json:"while,omitempty"`
}

// Primes reports whether the effect is a modifier that a trigger leaves on its owner, for later attacks
// that it makes or, if attacked is set, that are made on it.
func (e *Effect) Primes(attacked bool) bool {
	if e.When == Always || e.When.Chosen() || e.To&Self == 0 {
		return false
	}
	if attacked {
		return e.defends()
	}
	return operations[e.Do].role == attacking || e.Do == Attacks || e.Do == Range
}

// Equal reports whether two definitions, either of which may be nil, say the same.
func (d *Definition) Equal(other *Definition) bool { return reflect.DeepEqual(d, other) }

// Has reports whether any of its effects has the trigger.
func (d *Definition) Has(when Trigger) bool {
	return slices.ContainsFunc(d.Effects, func(e Effect) bool { return e.When == when })
}

// Chosen reports whether its player decides when to use it.
func (d *Definition) Chosen() bool { return d.Has(Action) || d.Has(CommandTurn) }

// Passive reports whether all its effects are always on.
func (d *Definition) Passive() bool {
	return !slices.ContainsFunc(d.Effects, func(e Effect) bool { return e.When != Always })
}

// Trigger is when an effect happens.
type Trigger uint8

// The triggers. The comments name the other figure, which conditions and effects call the target.
const (
	Always Trigger = iota
	// Action is chosen in the owner's activation, and CommandTurn in its Command turn: the chosen figure, if any.
	Action
	CommandTurn
	// Hits follows the owner's shot, melee, rocket or grenade that hit: the enemy that was hit.
	Hits
	// IsHit follows an enemy's such attack, if the owner lives: the attacker.
	IsHit
	// Kills follows an enemy's death at the owner's hands: the victim.
	Kills
	// Dies follows the owner's death: its killer.
	Dies
	// FriendDies follows another friend's death: that friend.
	FriendDies
	// Moves follows the owner's move. It and those after it have no other figure.
	Moves
	RoundStart
	RoundEnd
	// TriggerCount is their number.
	TriggerCount
)

var triggerNames = names.Enum[Trigger]{Kind: "trigger", Names: []string{
	"always", "action", "command turn", "hits", "is hit", "kills", "dies", "friend dies", "moves", "round start", "round end",
}}

func (t Trigger) String() string { return triggerNames.Name(t) }

// MarshalText writes the trigger's name.
func (t Trigger) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads a trigger's name.
func (t *Trigger) UnmarshalText(text []byte) error { return triggerNames.Parse(text, t) }

// Chosen reports whether it is a player's decision.
func (t Trigger) Chosen() bool { return t == Action || t == CommandTurn }

// Takes is the part of its activation that a figure gives up for an Action.
type Takes uint8

// The parts.
const (
	TakesNothing Takes = iota
	// TakesAttack leaves the figure its move, before or after.
	TakesAttack
	// TakesMove counts as the figure's move.
	TakesMove
	// TakesActivation rules out both moving and attacking.
	TakesActivation
)

var takesNames = names.Enum[Takes]{Kind: "part of an activation", Names: []string{"nothing", "attack", "move", "activation"}}

func (t Takes) String() string { return takesNames.Name(t) }

// MarshalText writes the part's name.
func (t Takes) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads a part's name.
func (t *Takes) UnmarshalText(text []byte) error { return takesNames.Parse(text, t) }

// Target is what a player points at, within reach and in sight, to use an ability.
type Target uint8

// The targets.
const (
	NoTarget Target = iota
	AFriend
	AnEnemy
	AHex
)

var targetNames = names.Enum[Target]{Kind: "target", Names: []string{"none", "friend", "enemy", "hex"}}

func (t Target) String() string { return targetNames.Name(t) }

// MarshalText writes the target's name.
func (t Target) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads a target's name.
func (t *Target) UnmarshalText(text []byte) error { return targetNames.Parse(text, t) }

// IsFigure reports whether it is a friend or an enemy.
func (t Target) IsFigure() bool { return t == AFriend || t == AnEnemy }
