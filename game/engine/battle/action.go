package battle

import (
	"skirmish/data/files/names"
	"skirmish/game/engine/combat"
	"skirmish/hexmap"
	"skirmish/units"
)

// Action is one decision of the army whose turn it is. Each Kind names the fields that it reads.
// A figure's activation begins with its first action and lasts until EndActivation.
type Action struct {
	Kind    Kind             `json:"kind"`
	Facing  hexmap.Direction `json:"facing,omitzero"`
	Figure  ID               `json:"figure,omitempty"`
	Target  ID               `json:"target,omitempty"`
	Hex     hexmap.Hex       `json:"hex,omitzero"`
	Use     units.Abilities  `json:"use,omitzero"`
	Gait    Gait             `json:"gait,omitzero"`
	Stat    Stat             `json:"stat,omitzero"`
	Loot    Loot             `json:"loot,omitzero"`
	Ability units.Ability    `json:"ability,omitzero"`
	Order   combat.Order     `json:"order,omitzero"`
	Army    Army             `json:"army,omitempty"`
	// Index is a place in State.Piles or State.Explosives.
	Index uint16 `json:"index,omitempty"`
	// At 32 bytes it is copied in two moves that do not overlap, which makes a simple game 7% quicker.
	_ [8]byte
}

// Kind is a sort of action.
type Kind uint8

// The kinds of action.
const (
	// EndTurn ends the army's deployment, or its Command, Action or Salvage turn.
	EndTurn Kind = iota
	// Place puts a Figure on a Hex of its zone with a Facing, or moves it there.
	Place
	// AutoDeploy places all the army's figures that are not yet placed.
	AutoDeploy
	// ChooseFirst makes an Army player A.
	ChooseFirst
	// Boost spends a command point on a Figure's Stat.
	Boost
	// LaunchProbe puts a Figure's Probe on an adjacent Hex.
	LaunchProbe
	// FireEMP uses a Figure's EMP.
	FireEMP
	// GoBerserk makes a Figure a Berserker.
	GoBerserk
	// OrderOverShield gives a Figure its standing Order, in a Command or Action turn.
	OrderOverShield
	// Detonate sets off the charge at an Index.
	Detonate
	// Salvage has a Figure take Loot, with its Ability if it is one, from the pile at an Index.
	Salvage
	// Move takes a Figure to a Hex at a Gait. It and the kinds after it are parts of an activation.
	Move
	// Drop aims a Figure in reserve at a Hex.
	Drop
	// ChangeStance has a Figure crouch or stand.
	ChangeStance
	// Shoot is one shot attack by a Figure on a Target. Use holds the chosen of its ShotOptions.
	Shoot
	// Melee has a Figure strike an adjacent Target.
	Melee
	// Infest has a Figure put a counter on an adjacent Target.
	Infest
	// FireRocket aims a Figure's rocket at a Hex.
	FireRocket
	// ThrowFrag aims a Figure's frag grenade at a Hex.
	ThrowFrag
	// ThrowPlasma aims a Figure's plasma grenade at a Hex.
	ThrowPlasma
	// PlantCharge has a Figure plant C-4 on its own or an adjacent Hex.
	PlantCharge
	// Spot has a Figure mark a Hex for rockets.
	Spot
	// EndActivation leaves a Figure with a Facing, which after an attack must be its present one.
	EndActivation
	// UseAbility has a Figure use an Ability written as data, on a Target or a Hex if it takes one.
	// In the Command turn it is no part of an activation.
	UseAbility
	// KindCount is their number.
	KindCount
)

var kindNames = names.Enum[Kind]{Kind: "action", Names: []string{
	"end turn", "place", "auto deploy", "choose first", "boost", "launch probe", "fire EMP",
	"go berserk", "order over shield", "detonate", "salvage", "move", "drop", "change stance",
	"shoot", "melee", "infest", "fire rocket", "throw frag", "throw plasma", "plant charge",
	"spot", "end activation", "use ability",
}}

func (k Kind) String() string { return kindNames.Name(k) }

// MarshalText writes the action's name.
func (k Kind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads the action's name.
func (k *Kind) UnmarshalText(text []byte) error { return kindNames.Parse(text, k) }

// Gait is the manner of a move.
type Gait uint8

// The gaits.
const (
	Walk Gait = iota
	Sprint
	Jump
	SprintJump
	// GaitCount is their number.
	GaitCount
)

var gaitNames = names.Enum[Gait]{Kind: "gait", Names: []string{
	"walk", "sprint", "jump", "sprint and jump",
}}

func (g Gait) String() string { return gaitNames.Name(g) }

// MarshalText writes the gait's name.
func (g Gait) MarshalText() ([]byte, error) { return []byte(g.String()), nil }

// UnmarshalText reads the gait's name.
func (g *Gait) UnmarshalText(text []byte) error { return gaitNames.Parse(text, g) }

// Sprints reports whether the gait includes a sprint.
func (g Gait) Sprints() bool { return g&Sprint != 0 }

// Jumps reports whether the gait includes a leap.
func (g Gait) Jumps() bool { return g&Jump != 0 }
