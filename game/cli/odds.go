package cli

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"skirmish/game/engine/battle"
	"skirmish/game/engine/combat"
	"skirmish/game/lab/report"
	"skirmish/units"
)

type oddsCommand struct {
	Attacker string         `arg:"" help:"The attacking unit's name."`
	Target   string         `arg:"" help:"The target unit's name."`
	Use      []units.Tagged `placeholder:"ABILITY" help:"Add Auto fire, Scope, Charged Plasma, Probe, Berserker or a Lock Target that is not free; repeatable."`
	Command  int            `placeholder:"N" help:"Command points added to the attack value."`
	Crouched bool           `help:"The target is crouched."`
	Wounded  int            `placeholder:"N" help:"The target has already lost this many wounds."`
	Melee    bool           `xor:"attack" help:"Attack in melee, in place of the shot."`
	Rear     bool           `help:"With --melee: from the target's rear."`
	Grenade  bool           `xor:"attack" help:"Throw a frag grenade, in place of the shot."`
	CSV      bool           `help:"Print the chance of each number of wounds as CSV, in place of the text."`

	dataFlags
}

// Help is kong's hook for the longer text under --help.
func (*oddsCommand) Help() string {
	return "It is one whole activation at the start of a round, on open ground, in range and from outside a Plasma Shield's arc. " +
		"Abilities tagged (p) are on."
}

func (cmd *oddsCommand) Run(c *Console) error {
	duel, err := cmd.duel()
	if err != nil {
		return err
	}
	forecast, err := duel.Forecast()
	if err != nil {
		return err
	}
	odds := forecast.Victims[0].Activation
	if cmd.CSV {
		return c.csv(woundRows(odds).WriteCSV)
	}
	sentence := fmt.Sprintf("%s deals %.2f wounds on average to %s, who has %d, and kills %s of the time (%v%s).",
		duel.Attacker.Name, odds.Mean(), duel.Target.Name, len(odds)-1, percent(odds.Kill()), forecast.Cause, attackCount(forecast.Attacks))
	notes := leftOut(&duel, forecast.Cause)
	parts := []any{strings.Join(append([]string{sentence}, notes...), "\n"), woundTable(odds)}
	if len(forecast.Modifiers) > 0 {
		parts = append(parts, modifierTable(forecast.Modifiers))
	} else if duel.Use&^units.Berserker.Only() != 0 {
		parts = append(parts, "Abilities that improve shots make no difference to this attack.")
	}
	return c.answer(map[string]any{
		"attacker": duel.Attacker.Name, "target": duel.Target.Name, "attack": forecast.Cause,
		"wounds": odds, "mean": odds.Mean(), "kill": odds.Kill(), "notes": notes,
	}, parts...)
}

func (cmd *oddsCommand) duel() (battle.Duel, error) {
	duel := battle.Duel{Command: cmd.Command, Crouched: cmd.Crouched, Wounded: cmd.Wounded}
	switch {
	case cmd.Rear && !cmd.Melee:
		return duel, errors.New("--rear goes with --melee: a shot gains nothing from behind")
	case cmd.Rear:
		duel.Attack = battle.ByRearMelee
	case cmd.Melee:
		duel.Attack = battle.ByMelee
	case cmd.Grenade:
		duel.Attack = battle.ByFrag
	}
	for _, used := range cmd.Use {
		duel.Use |= used.Ability.Only()
	}
	library, err := cmd.load()
	if err != nil {
		return duel, err
	}
	cards, err := findUnits(library, cmd.Attacker, cmd.Target)
	if err != nil {
		return duel, err
	}
	duel.Attacker, duel.Target, duel.Rules = *cards[0], *cards[1], library.Rules(library.Blank())
	return duel, nil
}

// leftOut names what the two cards have that could change a shot, but that the duel does not put to use.
func leftOut(duel *battle.Duel, cause battle.Cause) []string {
	notes := []string{}
	if cause != battle.ByShot {
		return notes
	}
	if guards, _ := duel.Target.AbilitySets(); guards.Has(units.PlasmaShields) {
		notes = append(notes, fmt.Sprintf("That is from the side or the rear: from the front, the Plasma Shields of %s stop every shot.", duel.Target.Name))
	}
	carried, free := duel.Attacker.AbilitySets()
	var unused []string
	for ability := range (carried &^ free &^ duel.Use & battle.DuelAbilities).All() {
		unused = append(unused, ability.String())
	}
	if len(unused) > 0 {
		notes = append(notes, "Left out unless you give --use: "+strings.Join(unused, ", ")+".")
	}
	return notes
}

func attackCount(attacks int) string {
	if attacks == 1 {
		return ""
	}
	return fmt.Sprintf(", %d attacks", attacks)
}

// woundRows has a row for each number of wounds, from none to a kill.
func woundRows(odds combat.Odds) *report.Table {
	t := &report.Table{Headings: []string{"Wounds", "Chance", "At least"}}
	atLeast := 1.0
	for wounds, chance := range odds {
		t.Rows = append(t.Rows, []any{wounds, report.Percent(chance), report.Percent(max(atLeast, chance))})
		atLeast -= chance
	}
	return t
}

func woundTable(odds combat.Odds) *table {
	const fullBar = 40
	rows := woundRows(odds)
	t := newTable(append(rows.Headings, "")...)
	for wounds, row := range rows.Rows {
		if odds[wounds] > 0 {
			t.add(append(row, strings.Repeat("█", int(math.Round(odds[wounds]*fullBar))))...)
		}
	}
	return t
}

// modifierTable shows the shot as each cause leaves it.
func modifierTable(modifiers []combat.Modifier) *table {
	t := newTable("With", "Hits on", "Damage", "Hit rolls")
	for _, m := range modifiers {
		rolls := "one an attack"
		if m.Shot.Burst > 0 {
			rolls = fmt.Sprintf("one for each %d+ among %d dice", m.Shot.BurstNeeds, m.Shot.Burst)
		}
		t.add(m.Cause, fmt.Sprintf("%d+", m.Shot.Needs), int(m.Shot.Damage)*int(m.Shot.Multiplier), rolls)
	}
	return t
}
