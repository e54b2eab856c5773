package battle

import "skirmish/data/files/names"

// Phase is a part of the battle.
type Phase uint8

// The phases.
const (
	Deployment Phase = iota
	// Initiative waits for the winner of the roll to choose player A.
	Initiative
	CommandTurn
	ActionTurn
	SalvageTurn
	Over
)

var phaseNames = names.Enum[Phase]{Kind: "phase", Names: []string{
	"deployment", "initiative", "command", "action", "salvage", "over",
}}

func (p Phase) String() string { return phaseNames.Name(p) }

// MarshalText writes the phase's name.
func (p Phase) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads the phase's name.
func (p *Phase) UnmarshalText(text []byte) error { return phaseNames.Parse(text, p) }

// Status is where a figure is.
type Status uint8

// The statuses.
const (
	Undeployed Status = iota
	// InReserve has yet to drop.
	InReserve
	Fielded
	Lost
	// Awaited is a reinforcement that has yet to arrive, and Left a figure that has left the board alive.
	Awaited
	Left
	// bursting is lost, and has yet to release its spawn. It lasts only while an action is applied.
	bursting
)

var statusNames = names.Enum[Status]{Kind: "status", Names: []string{
	"undeployed", "in reserve", "fielded", "lost", "awaited", "left", "bursting",
}}

func (s Status) String() string { return statusNames.Name(s) }

// MarshalText writes the status's name.
func (s Status) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads the status's name.
func (s *Status) UnmarshalText(text []byte) error { return statusNames.Parse(text, s) }

// Stat is a number that a command point can raise.
type Stat uint8

// The stats.
const (
	AttackStat Stat = iota
	DefenseStat
	SpeedStat
	RangeStat
	// StatCount is their number.
	StatCount
)

var statNames = names.Enum[Stat]{Kind: "stat", Names: []string{
	"attack", "defense", "speed", "range",
}}

func (s Stat) String() string { return statNames.Name(s) }

// MarshalText writes the stat's name.
func (s Stat) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads the stat's name.
func (s *Stat) UnmarshalText(text []byte) error { return statNames.Parse(text, s) }

// Loot is a thing to take from a pile.
type Loot uint8

// The kinds of loot.
const (
	LootWeapon Loot = iota
	LootWound
	LootAbility
	LootFrag
	LootPlasma
	// LootCount is their number.
	LootCount
)

var lootNames = names.Enum[Loot]{Kind: "loot", Names: []string{
	"weapon", "wound", "ability", "frag grenade", "plasma grenade",
}}

func (l Loot) String() string { return lootNames.Name(l) }

// MarshalText writes the loot's name.
func (l Loot) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText reads the loot's name.
func (l *Loot) UnmarshalText(text []byte) error { return lootNames.Parse(text, l) }

// Cause is a way of doing harm.
type Cause uint8

// The causes.
const (
	NoCause Cause = iota
	ByShot
	ByMelee
	ByRearMelee
	ByRocket
	ByFrag
	ByPlasma
	ByStuckPlasma
	ByC4
	ByBleeding
	ByInfest
	// ByAbility is harm that an ability written as data does itself.
	ByAbility
	CauseCount
)

var causeNames = names.Enum[Cause]{Kind: "cause", Names: []string{
	"none", "shot", "melee", "rear melee", "rocket", "frag grenade", "plasma grenade",
	"stuck grenade", "C-4", "bleeding", "Infest", "ability",
}}

func (c Cause) String() string { return causeNames.Name(c) }

// MarshalText writes the cause's name.
func (c Cause) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads the cause's name.
func (c *Cause) UnmarshalText(text []byte) error { return causeNames.Parse(text, c) }
