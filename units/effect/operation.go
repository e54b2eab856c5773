package effect

import (
	"cmp"

	"skirmish/data/files/names"
)

// Operation is what an effect does to a figure. In a file it is a key, whose value is the amount.
type Operation uint8

// The modifiers hold for as long as they are on a figure: its own, a neighbour's aura, or given for some rounds.
const (
	// Hit is added to its hit rolls.
	Hit Operation = iota
	// Attack is added to the damage of its shots, melee, rockets and grenades, and Multiply multiplies that.
	Attack
	Multiply
	// Pierce is taken from its target's armour, Shields and Over Shield.
	Pierce
	// Defense is added to its defense.
	Defense
	// Camouflage is the natural roll that alone hits it.
	Camouflage
	// Dodge has hits on it rolled again, as Agility does.
	Dodge
	// Unshootable keeps shots from being aimed at it.
	Unshootable
	// Shields absorb that much in a round, and Armour that much of every hit.
	Shields
	Armour
	// Speed, Range and Attacks are added to its speed, its range and the attacks in its activation.
	Speed
	Range
	Attacks
	// Command gives its army command points each round.
	Command
	// Bleed takes wounds from it at the end of each round.
	Bleed
	// ModifierCount is their number.
	ModifierCount
)

// The deeds happen once, when they are triggered.
const (
	// Damage goes through armour and shields. Wound passes them by.
	Damage = ModifierCount + iota
	Wound
	Heal
	// RestoreShields gives back what its shields absorbed this round, and undoes Charged Plasma.
	RestoreShields
	// GiveStamina, which may be negative, and GiveGrenades go no higher than its card.
	GiveStamina
	GiveGrenades
	// Push and Pull move it in a straight line, until something is in the way.
	Push
	Pull
	// Teleport puts the owner on the chosen hex.
	Teleport
	// Jam switches off its abilities, and Drain its shields, for that many rounds.
	Jam
	Drain
	// OperationCount is the number of modifiers and deeds.
	OperationCount
)

// role is the part that a figure plays in the attacks on which a modifier bears.
type role uint8

const (
	noRole role = iota
	attacking
	defending
)

var operations = [OperationCount]struct {
	key         string
	least, most int
	role        role
	shotsOnly   bool
	// phrase follows its subject. It takes the amount as a number, and then with its unit.
	phrase, unit string
}{
	Hit:         {"hit", -5, 5, attacking, true, "has %+[1]d to hit", ""},
	Attack:      {"attack", -20, 20, attacking, false, "deals %+[1]d damage", ""},
	Multiply:    {"multiply", 2, 4, attacking, false, "deals %[1]d times its damage", ""},
	Pierce:      {"pierce", 1, 99, attacking, false, "ignores %[1]d of armour and of shields", ""},
	Defense:     {"defense", -5, 5, defending, true, "has %+[1]d defense", ""},
	Camouflage:  {"camouflage", 1, 6, defending, true, "is hit only by shots that roll a natural %[1]d+", ""},
	Dodge:       {"dodge", 1, 1, defending, true, "has hits on it re-rolled (all in peak condition, otherwise the first of each round)", ""},
	Unshootable: {"unshootable", 1, 1, defending, true, "cannot be shot", ""},
	Shields:     {"shields", 1, 50, defending, false, "absorbs %[1]d damage each round", ""},
	Armour:      {"armour", -20, 20, defending, false, "absorbs %[1]d damage of every hit", ""},
	Speed:       {"speed", -99, 20, noRole, false, "has %+[1]d speed", ""},
	Range:       {"range", -99, 20, noRole, false, "has %+[1]d range", ""},
	Attacks:     {"attacks", -MaxAttacks, 2, noRole, false, "has %[2]s more in an activation", "attack"},
	Command:     {"command", 1, 3, noRole, false, "gives %[2]s each round", "command point"},
	Bleed:       {"bleed", 1, 20, noRole, false, "loses %[2]s at the end of each round", "wound"},

	Damage:         {"damage", 1, 50, noRole, false, "takes %[1]d damage", ""},
	Wound:          {"wound", 1, 99, noRole, false, "loses %[2]s that nothing absorbs", "wound"},
	Heal:           {"heal", 1, 99, noRole, false, "regains %[2]s", "wound"},
	RestoreShields: {"restore_shields", 1, 99, noRole, false, "regains up to %[1]d of its spent or drained shields", ""},
	GiveStamina:    {"give_stamina", -99, 99, noRole, false, "regains %[1]d stamina", ""},
	GiveGrenades:   {"give_grenades", 1, 99, noRole, false, "regains %[2]s", "grenade"},
	Push:           {"push", 1, 20, noRole, false, "is pushed back %[2]s", "hex"},
	Pull:           {"pull", 1, 20, noRole, false, "is pulled %[2]s closer", "hex"},
	Teleport:       {"teleport", 1, 1, noRole, false, "moves straight to that hex", ""},
	Jam:            {"jam", 1, 20, noRole, false, "has its abilities switched off for %[2]s", "round"},
	Drain:          {"drain", 1, 20, noRole, false, "has its shields switched off for %[2]s", "round"},
}

var operationNames = func() names.Enum[Operation] {
	enum := names.Enum[Operation]{Kind: "operation"}
	for _, op := range operations {
		enum.Names = append(enum.Names, op.key)
	}
	return enum
}()

func (o Operation) String() string { return operationNames.Name(o) }

// MarshalText writes the operation's key.
func (o Operation) MarshalText() ([]byte, error) { return []byte(o.String()), nil }

// UnmarshalText reads an operation's key.
func (o *Operation) UnmarshalText(text []byte) error { return operationNames.Parse(text, o) }

// Modifies reports whether it is a modifier, and not a deed.
func (o Operation) Modifies() bool { return o < ModifierCount }

// Adds reports whether several of a modifier add up. Otherwise the greatest counts.
func (o Operation) Adds() bool { return o != Multiply && o != Camouflage }

// icons are for the operations that have no icon of their own name.
var icons = map[Operation]string{
	Hit: "scope", Multiply: "attack", Attacks: "attack", Camouflage: "active-camouflage", Dodge: "agility", Unshootable: "plasma-shields",
	Damage: "burst", Wound: "skull", RestoreShields: "shields", GiveStamina: "stamina", GiveGrenades: "grenade",
	Teleport: "jump", Jam: "emp", Drain: "charged-plasma",
}

// Icon names the operation's picture.
func (o Operation) Icon() string { return cmp.Or(icons[o], o.String()) }

// IconName is the ability's own picture, or that of its first operation.
func (d *Definition) IconName() string { return cmp.Or(d.Icon, d.Effects[0].Do.Icon()) }

// Helps reports whether the effect does good to the figure that it affects.
func (e *Effect) Helps() bool {
	switch e.Do {
	case Bleed, Damage, Wound, Push, Pull, Jam, Drain:
		return false
	}
	return e.Amount > 0
}
