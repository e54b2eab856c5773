// Package rules holds the switches and numbers that a battle is played by, and the text that explains them.
package rules

import (
	"encoding/json"
	"fmt"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"skirmish/data"
)

// Rules is one choice of every switch and number. All describes each.
type Rules struct {
	AlternateActivations, MoveAndShoot, CommandLastsGame  bool
	AutoFireDealsOne, LockTargetAddsDamage, EMPSparesOwn  bool
	StaminaRecovery, C4Radius, GrenadeRange               int
	MoveAfterShot                                         bool
	MovingFirePenalty                                     int
	MeleeAfterMove                                        MeleeAfter
	CrouchSlows, SprintLengthensJump, HealingRestoresPeak bool
	AutoFireUnaided, LockTargetInMelee, EMPRecharges      bool
	SequenceGaps, AssetsDestroyAssets                     bool

	SprintStamina, SprintHexes, JumpStamina, FiringStamina int
	CrouchDefense, MaxDefense, RearMeleeMultiplier         int
	BlastFalloff, PlasmaDrift, SalvageTurns, ObjectiveVP   int

	LockTargetNeeds, AutoFireDice, AutoFireNeeds, ScopeNeeds, ScopeTurns  int
	ChargedPlasmaTurns, SpotterBonus, C4Damage, InfestCounters            int
	ShieldsAbsorb, OverShieldAbsorb, OverShieldStamina, CamouflageNeeds   int
	MyomerSpeed, PlasmaCoilsDefense, EMPTurns, DropRound                  int
	ProbeStamina, ProbeSpeed, ProbeDefense, ProbeWounds, ProbeBonus       int
	BerserkerAttacks, BerserkerMultiplier, BerserkerSpeed, BerserkerBleed int
}

// MeleeAfter is the moves that melee may follow.
type MeleeAfter uint8

// The readings of "move, attack, or".
const (
	AfterNoMove MeleeAfter = iota
	AfterAWalk
	AfterAnyMove
)

// Default returns the built-in rules.
func Default() Rules { return builtIn() }

var builtIn = sync.OnceValue(func() Rules {
	var file struct{ Rules map[string]any }
	var r Rules
	text, err := data.FS.ReadFile("rules.toml")
	if err == nil {
		err = toml.Unmarshal(text, &file)
	}
	if err == nil {
		err = r.setAll(file.Rules)
	}
	if err != nil {
		panic(fmt.Errorf("built-in rules.toml: %w", err))
	}
	return r
})

func (r *Rules) setAll(values map[string]any) error {
	for name, value := range values {
		if err := r.Set(name, fmt.Sprint(value)); err != nil {
			return err
		}
	}
	return nil
}

// Set changes the named switch or number to a value as it would be typed.
func (r *Rules) Set(name, value string) error {
	rule, err := Find(name)
	if err != nil {
		return err
	}
	return rule.Set(r, value)
}

// ChangesFrom lists in words the rules that differ from earlier ones.
func (r *Rules) ChangesFrom(was *Rules) (changes []string) {
	for _, rule := range All() {
		if from, to := rule.Value(was), rule.Value(r); from != to {
			changes = append(changes, fmt.Sprintf("%s %s → %s", rule.Name, from, to))
		}
	}
	return changes
}

// MarshalJSON writes every rule under its name.
func (r Rules) MarshalJSON() ([]byte, error) {
	values := map[string]string{}
	for _, rule := range All() {
		values[rule.Name] = rule.Value(&r)
	}
	return json.Marshal(values)
}

// UnmarshalJSON reads rules by name. One that the text lacks takes its default.
func (r *Rules) UnmarshalJSON(text []byte) error {
	var values map[string]any
	if err := json.Unmarshal(text, &values); err != nil {
		return err
	}
	*r = Default()
	return r.setAll(values)
}
