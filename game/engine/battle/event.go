package battle

import (
	"skirmish/data/files/names"
	"skirmish/game/engine/dice"
	"skirmish/hexmap"
	"skirmish/units"
)

// Env is what an action is applied with: its dice and, if anybody listens, an observer.
type Env struct {
	Dice     *dice.Source
	Observer Observer
	// Wants holds the kinds of event that the observer is told of. Others cost nothing.
	Wants EventKinds
	// Ledger, unless nil, is added to whenever a figure is harmed.
	Ledger *Ledger
	// Pause makes the battle wait, once player A is chosen, until Resume.
	Pause bool
}

// Observer is told of events as they happen. It may read the state, which is then in mid-action.
type Observer interface {
	Observe(s *State, e Event)
}

// EventKinds is a set of kinds of event.
type EventKinds uint64

// AllEvents holds every kind of event.
const AllEvents = ^EventKinds(0)

// Has reports whether the kind is in the set.
func (k EventKinds) Has(kind EventKind) bool { return k>>(kind%64)&1 != 0 }

// Event is one thing that happened. Each kind names the fields that it sets, and all set Army:
// the army that did it, or the one that scored.
type Event struct {
	Kind    EventKind        `json:"kind"`
	Army    Army             `json:"army,omitempty"`
	Figure  ID               `json:"figure,omitempty"`
	Target  ID               `json:"target,omitempty"`
	From    hexmap.Hex       `json:"from,omitzero"`
	To      hexmap.Hex       `json:"to,omitzero"`
	Facing  hexmap.Direction `json:"facing,omitzero"`
	Gait    Gait             `json:"gait,omitzero"`
	Cause   Cause            `json:"cause,omitzero"`
	Phase   Phase            `json:"phase,omitzero"`
	Stat    Stat             `json:"stat,omitzero"`
	Loot    Loot             `json:"loot,omitzero"`
	Ability units.Ability    `json:"ability,omitzero"`
	// Effect is a place in the Effects of the Ability.
	Effect uint8 `json:"effect,omitempty"`
	// Die is a natural roll, and Needed the least natural roll that succeeds.
	Die    uint8 `json:"die,omitempty"`
	Needed uint8 `json:"needed,omitempty"`
	// Armour, Shields and OverShield are damage absorbed, and Wounds are wounds lost.
	Armour     uint8 `json:"armour,omitempty"`
	Shields    uint8 `json:"shields,omitempty"`
	OverShield uint8 `json:"over_shield,omitempty"`
	Wounds     uint8 `json:"wounds,omitempty"`
	Radius     uint8 `json:"radius,omitempty"`
	Amount     int32 `json:"amount,omitempty"`
}

// EventKind is a sort of event.
type EventKind uint8

// The kinds of event.
const (
	// Placed is a Figure put on the board at To with a Facing: deployed, dropped, launched, arrived or released by a burst.
	Placed EventKind = iota
	// RoundBegan gives the round's number as its Amount.
	RoundBegan
	// InitiativeRolled is an army's Die.
	InitiativeRolled
	// FirstChosen names player A.
	FirstChosen
	// TurnBegan is an army's turn in a Phase.
	TurnBegan
	// Boosted is a command point spent on a Figure's Stat.
	Boosted
	// AbilityUsed is a Figure's use of an Ability that is chosen or triggered, at To. If it takes a roll, that is the Die, with what it Needed.
	AbilityUsed
	// Affected follows it: an Effect of the Figure's Ability came to a Target, by an Amount, and left it at To, moved From.
	Affected
	// Ordered gives a Figure's new combat.Order as its Amount.
	Ordered
	// Stepped is one step of a Figure's move, From To. Its Gait is Jump for the leap.
	Stepped
	// Moved follows the steps: a Figure went From To at a Gait.
	Moved
	// Crouched is a Figure crouching.
	Crouched
	// Stood is a Figure standing up.
	Stood
	// ActivationEnded leaves a Figure with a Facing.
	ActivationEnded
	// Attacked opens an attack of a Cause by a Figure, now with a Facing, From To, on a Target or None.
	Attacked
	// BurstRolled is an Auto fire Die by a Figure at a Target, with what it Needed.
	BurstRolled
	// HitRolled is a hit roll's Die by a Figure at a Target, with what it Needed.
	HitRolled
	// Dodged follows a hit roll by a Figure that the Target's Agility sends back.
	Dodged
	// ThrowRolled is the first Die of a Figure's throw or drop, with what it Needed.
	ThrowRolled
	// DriftRolled is the Die for a drift's distance.
	DriftRolled
	// Landed is a Figure's throw of a Cause, or its drop, aimed at From and come down at To.
	Landed
	// Stuck is a Figure's plasma grenade sticking to a Target at To.
	Stuck
	// Exploded is a Figure's blast of a Cause at To, with its Radius and its strength as the Amount.
	Exploded
	// Damaged is harm of a Cause from a Figure to a Target at To: Armour, Shields, OverShield and Wounds.
	Damaged
	// Drained is a Figure's Charged Plasma switching off a Target's shields.
	Drained
	// Killed is a Target lost at To, to a Figure and a Cause. The Amount is the VP that the Target's enemy gains.
	Killed
	// Infested is a Figure's counter on a Target, which now has that Amount.
	Infested
	// Converted is a Target at To joining the army of a Figure, which gains the Amount in VP.
	Converted
	// Salvaged is a Figure at To taking Loot, with its Ability if it is one.
	Salvaged
	// ObjectiveScored is the Amount in VP for a Figure's objective at To.
	ObjectiveScored
	// LeftBoard is a Figure leaving the board alive at To.
	LeftBoard
	// RoundEnded comes once objectives have scored and before timers run down, with the round as its Amount.
	RoundEnded
	// BattleEnded is the last event.
	BattleEnded
)

var eventNames = names.Enum[EventKind]{Kind: "event", Names: []string{
	"placed", "round began", "initiative rolled", "first chosen", "turn began", "boosted", "ability used", "affected",
	"ordered", "stepped", "moved", "crouched", "stood", "activation ended", "attacked",
	"burst rolled", "hit rolled", "dodged", "throw rolled", "drift rolled", "landed", "stuck",
	"exploded", "damaged", "drained", "killed", "infested", "converted", "salvaged",
	"objective scored", "left board", "round ended", "battle ended",
}}

func (e EventKind) String() string { return eventNames.Name(e) }

// MarshalText writes the event's name.
func (e EventKind) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText reads the event's name.
func (e *EventKind) UnmarshalText(text []byte) error { return eventNames.Parse(text, e) }

// play is a state with what it needs to carry out one action.
type play struct {
	*State
	env *Env
}

func (p play) wants(kind EventKind) bool { return p.env.Wants.Has(kind) }

// emit tells the observer of an event. Where play is hot, ask wants first, so as not to build one for nobody.
func (p play) emit(e Event) {
	if p.wants(e.Kind) {
		p.env.Observer.Observe(p.State, e)
	}
}

// use counts a figure's chosen use of an ability, and tells of it.
func (p play) use(f *Figure, a units.Ability, at hexmap.Hex) {
	p.Uses[a]++
	p.emit(Event{Kind: AbilityUsed, Army: f.Army, Figure: f.ID, Ability: a, To: at})
}
