package cli

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"skirmish/game/engine/battle"
	"skirmish/game/engine/combat"
	"skirmish/game/lab/report"
	"skirmish/game/text/battlelog"
	"skirmish/units"
	"skirmish/units/effect"
)

type oddsCommand struct {
	Attacker   string   `arg:"" help:"The attacking unit's name."`
	Target     string   `arg:"" help:"The target unit's name."`
	Use        []string `placeholder:"ABILITY" help:"Add Auto fire, Scope, Charged Plasma, Probe, Berserker, a Lock Target that is not free, or a chosen or triggered ability of your own; repeatable."`
	Command    int      `placeholder:"N" help:"Command points added to the attack value."`
	Crouched   bool     `help:"The target is crouched."`
	Wounded    int      `placeholder:"N" help:"The target has already lost this many wounds."`
	Melee      bool     `xor:"attack" help:"Attack in melee, in place of the shot."`
	Rear       bool     `xor:"side" help:"From the target's rear, in place of a flank."`
	Front      bool     `xor:"side" help:"From the target's front."`
	Distance   int      `placeholder:"N" default:"1" help:"Hexes between the two."`
	Moved      bool     `help:"For abilities that ask: the attacker has moved, this round and last."`
	Ally       string   `placeholder:"UNIT" help:"A friend stands next to the attacker, for its aura."`
	TargetAlly string   `placeholder:"UNIT" help:"A friend stands next to the target."`
	Grenade    bool     `xor:"attack" help:"Throw a frag grenade, in place of the shot."`
	CSV        bool     `help:"Print the chance of each number of wounds as CSV, in place of the text."`

	dataFlags
}

// Help is kong's hook for the longer text under --help.
func (*oddsCommand) Help() string {
	return "It is one whole activation at the start of a round, on open ground, from the next hex and a flank unless flags say otherwise. " +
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
	notes := leftOut(&duel, &forecast)
	parts := []any{strings.Join(append([]string{sentence}, notes...), "\n"), woundTable(odds)}
	if len(forecast.Modifiers) > 0 {
		parts = append(parts, modifierTable(forecast.Modifiers))
	} else if duel.Use&^units.Berserker.Only() != 0 && !isShielded(&forecast) {
		parts = append(parts, "Abilities that improve shots make no difference to this attack.")
	}
	if account := accountTable(&duel, &forecast); len(account.rows) > 1 {
		parts = append(parts, account)
	}
	return c.answer(map[string]any{
		"attacker": duel.Attacker.Name, "target": duel.Target.Name, "attack": forecast.Cause,
		"wounds": odds, "mean": odds.Mean(), "kill": odds.Kill(), "notes": notes,
	}, parts...)
}

func (cmd *oddsCommand) duel() (battle.Duel, error) {
	duel := battle.Duel{Command: cmd.Command, Crouched: cmd.Crouched, Wounded: cmd.Wounded, Distance: cmd.Distance, Moved: cmd.Moved}
	if cmd.Front {
		duel.Side = effect.Front
	} else if cmd.Rear {
		duel.Side = effect.Rear
	}
	switch {
	case cmd.Distance < 1:
		return duel, errors.New("--distance is 1 or more")
	case cmd.Melee:
		duel.Attack = battle.ByMelee
	case cmd.Grenade:
		duel.Attack = battle.ByFrag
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
	roster, err := library.Roster(library.Blank())
	if err != nil {
		return duel, err
	}
	return duel, cmd.equip(&duel, roster)
}

// equip gives the duel its allies, and the abilities that --use names.
func (cmd *oddsCommand) equip(duel *battle.Duel, roster *units.Roster) (err error) {
	for army, name := range []string{cmd.Ally, cmd.TargetAlly} {
		if name != "" {
			if duel.Allies[army], err = roster.Find(name); err != nil {
				return err
			}
		}
	}
	for _, name := range cmd.Use {
		used, err := roster.ParseAbility(name)
		if err != nil {
			return fmt.Errorf("--use: %w", err)
		}
		if duel.Use |= used.Ability.Only(); used.Definition != nil && !slices.Contains(duel.Actives, used.Name()) {
			duel.Actives = append(duel.Actives, used.Name())
		}
	}
	return nil
}

// accountTable lists what abilities do to the attack's damage, and what else its first blow may bring about.
func accountTable(duel *battle.Duel, forecast *battle.Forecast) *table {
	var figures []string
	for _, card := range []*units.Unit{&duel.Attacker, &duel.Target, duel.Allies[0], duel.Allies[1]} {
		if card != nil {
			figures = append(figures, card.Name)
		}
	}
	t := newTable("Ability", "Effect")
	for _, factor := range forecast.Factors {
		t.add(factor.Cause, battlelog.FactorText(factor, forecast.Defender))
	}
	if absorbs := forecast.Defender.OverShield; absorbs > 0 {
		t.add(units.OverShield, fmt.Sprintf("absorbs up to %d", absorbs))
	}
	for _, p := range forecast.Effects {
		t.add(p.Cause, fmt.Sprintf("%s of the time, %s %s", percent(p.Chance), figures[p.Figure], battlelog.ProspectText(p)))
	}
	for _, v := range forecast.Victims[1:] {
		if v.Activation.Mean() > 0 && !forecast.Cause.IsBlast() && int(v.Figure) < len(figures) {
			t.add("", fmt.Sprintf("%s loses %.2f wounds on average", figures[v.Figure], v.Activation.Mean()))
		}
	}
	return t
}

// situational names the abilities of the two cards whose effect hangs on where the figures stand, or on having moved.
func situational(duel *battle.Duel) (list []string) {
	for _, t := range units.DefinedOn(duel.Attacker, duel.Target) {
		if slices.ContainsFunc(t.Definition.Effects, func(e effect.Effect) bool {
			conditions := e.While
			if e.When < effect.FriendDies { // it and the later triggers do not come up in a duel
				conditions = slices.Concat(e.If, e.While)
			}
			return battle.DependenceOf(conditions)&(battle.OnPosition|battle.OnHistory) != 0
		}) {
			list = append(list, t.Name())
		}
	}
	return list
}

func isShielded(forecast *battle.Forecast) bool {
	return slices.ContainsFunc(forecast.Factors, func(f battle.Factor) bool { return f.Do == effect.Unshootable })
}

// leftOut names what the two cards have that could change the attack, but that the duel does not put to use.
func leftOut(duel *battle.Duel, forecast *battle.Forecast) []string {
	if isShielded(forecast) {
		return []string{duel.Target.Name + " cannot be shot from there. --melee and --grenade give the odds of other attacks."}
	}
	notes, cause := []string{}, forecast.Cause
	if list := situational(duel); len(list) > 0 {
		notes = append(notes, "It may differ with --distance, --front, --rear or --moved, because of "+strings.Join(list, ", ")+".")
	}
	var unused []string
	if cause == battle.ByShot {
		if guards, _ := duel.Target.AbilitySets(); guards.Has(units.PlasmaShields) && duel.Side != effect.Front {
			notes = append(notes, fmt.Sprintf("That is from the side or the rear: from the front, the Plasma Shields of %s stop every shot.", duel.Target.Name))
		}
		carried, free := duel.Attacker.AbilitySets()
		for ability := range (carried &^ free &^ duel.Use & battle.DuelAbilities).All() {
			unused = append(unused, ability.String())
		}
	}
	for i, card := range []units.Unit{duel.Attacker, duel.Target} {
		for _, t := range units.DefinedOn(card) {
			if cause != battle.ByAbility && awaitsUse(t.Definition, i == 1) && !slices.Contains(slices.Concat(duel.Actives, unused), t.Name()) {
				unused = append(unused, t.Name())
			}
		}
	}
	if len(unused) > 0 {
		notes = append(notes, "Left out unless you give --use: "+strings.Join(unused, ", ")+".")
	}
	return notes
}

// awaitsUse reports whether --use would bring an ability of the attacker, or of the figure attacked, into a duel.
func awaitsUse(d *effect.Definition, attacked bool) bool {
	teleports := slices.ContainsFunc(d.Effects, func(e effect.Effect) bool { return e.Do == effect.Teleport })
	return !attacked && d.Chosen() && d.Target != effect.AFriend && !teleports ||
		slices.ContainsFunc(d.Effects, func(e effect.Effect) bool { return e.Primes(attacked) })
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
