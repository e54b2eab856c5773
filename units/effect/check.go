package effect

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"skirmish/data/files/names"
)

// Tags holds the letters of the types of ability.
const Tags = "pfauc"

// number is one of a definition's own numbers, with its key and its bounds.
type number struct {
	key         string
	value       *int
	least, most int
}

func (d *Definition) numbers() []number {
	return []number{
		{"stamina", &d.Stamina, 0, 99}, {"uses", &d.Uses, 0, 99}, {"recharge", &d.Recharge, 0, 99},
		{"roll", &d.Roll, 0, 6}, {"reach", &d.Reach, 0, Everywhere},
	}
}

// Validate returns why a definition cannot be played, wherever it came from.
func (d *Definition) Validate() error {
	faults := []error{d.checkWhole()}
	for i := range d.Effects[:min(len(d.Effects), MaxEffects)] {
		faults = append(faults, d.checkEffect(&d.Effects[i]))
	}
	if err := errors.Join(faults...); err != nil {
		return fmt.Errorf("ability %.*q: %w", names.MaxLength, d.Name, err)
	}
	return nil
}

func checkName(name string) error {
	if strings.ContainsAny(name, `(),;©#[]"`) {
		return errors.New(`an ability's name cannot hold any of ( ) , ; © # [ ] ", which cards use to list abilities`)
	}
	return names.Check(name)
}

// checkWhole covers all but the single effects.
func (d *Definition) checkWhole() error {
	for _, n := range d.numbers() {
		if *n.value < n.least || *n.value > n.most {
			return fmt.Errorf("%s must be from %d to %d, not %d", n.key, n.least, n.most, *n.value)
		}
	}
	switch {
	case len(d.Tag) != 1 || !strings.Contains(Tags, d.Tag):
		return fmt.Errorf("the tag is one of p, f, a, u and c, not %.20q", d.Tag)
	case len(d.Effects) == 0:
		return errors.New("it does nothing: give it an operation, such as heal = 1 or hit = 1")
	case len(d.Effects) > MaxEffects:
		return fmt.Errorf("it has more operations than the limit of %d", MaxEffects)
	case d.Passive() && d.Stamina+d.Uses+d.Recharge+d.Roll > 0:
		return errors.New(`it is always on, so it cannot have stamina, uses, recharge or roll: give it a trigger, such as when = "action"`)
	case d.Tag == "p" && d.Stamina > 0:
		return errors.New("an ability tagged p is free: leave out the stamina, or the tag")
	case d.Roll > 0 && (d.Has(IsHit) || d.Has(Kills) || d.Has(Dies) || d.Has(FriendDies)):
		return errors.New(`"is hit", "kills", "dies" and "friend dies" take no roll: one attack can set off too many of them for exact odds`)
	}
	return errors.Join(checkName(d.Name), d.checkChoice())
}

// checkChoice covers what only a chosen ability has.
func (d *Definition) checkChoice() error {
	switch {
	case d.Has(Action) && d.Has(CommandTurn):
		return errors.New(`it is used either as an "action" or in the "command turn": make two abilities of it`)
	case d.Takes != TakesNothing && !d.Has(Action):
		return errors.New(`takes goes with when = "action"`)
	case d.Target != NoTarget && !d.Chosen():
		return errors.New(`a target is chosen only with when = "action" or "command turn"; "to" says who is affected`)
	case (d.Reach > 0) != (d.Target != NoTarget):
		return errors.New(`a reach of 1 or more goes with a target: "friend", "enemy" or "hex"`)
	case d.Chosen() && d.Recharge == 0:
		return errors.New("with recharge = 0 it could be used without end: 1 is once a round")
	case d.Target != NoTarget && !slices.ContainsFunc(d.Effects, Effect.usesTarget):
		return errors.New(`nothing happens to its target: add to = "target", or an area around it such as to = "enemies" and within = 1`)
	}
	return nil
}

func (e Effect) usesTarget() bool {
	return e.When.Chosen() && (e.To&Other != 0 || e.AroundTarget && e.Within < Everywhere || e.Do == Teleport)
}

// hasOther reports whether a trigger comes with another figure.
func (d *Definition) hasOther(when Trigger) bool {
	return when >= Hits && when < Moves || when.Chosen() && d.Target.IsFigure()
}

func (d *Definition) checkEffect(e *Effect) error {
	op := operations[e.Do]
	switch {
	case e.Rule == "" && (e.Amount < op.least || e.Amount > op.most):
		return fmt.Errorf("%v must be from %d to %d, not %d", e.Do, op.least, op.most, e.Amount)
	case e.Rule == "" && e.Amount == 0:
		return fmt.Errorf("%v = 0 would do nothing", e.Do)
	case e.When == Always && !e.Do.Modifies():
		return fmt.Errorf(`%v would happen without end: say when, such as when = "round end" or "action"`, e.Do)
	case e.When == Always && (e.Lasts != 0 || len(e.While) > 0):
		return errors.New(`"lasts" and "while" go with a trigger; this is always on, and takes its conditions from "if"`)
	case e.When != Always && e.Do.Modifies() && (e.Lasts < 1 || e.Lasts > WholeGame):
		return errLasts(e.Do, d.Target)
	case e.Do == Teleport && (!e.When.Chosen() || d.Target != AHex || e.To != Self):
		return errors.New(`teleport moves the figure itself, and needs when = "action" or "command turn" with target = "hex"`)
	}
	if err := d.checkWhom(e); err != nil {
		return err
	}
	return d.checkConditions(e)
}

func errLasts(op Operation, target Target) error {
	err := fmt.Errorf(`say how long the %v lasts, such as lasts = 1 (rounds) or lasts = "game"`, op)
	if op == Range && target != NoTarget {
		return fmt.Errorf(`range changes a figure's weapon, and "reach" is how far away the target may be; if you did mean range, %w`, err)
	}
	return err
}

func (d *Definition) checkWhom(e *Effect) error {
	aimed := d.hasOther(e.When) || e.When.Chosen() && d.Target == AHex
	switch {
	case e.To == 0:
		return fmt.Errorf(`say who the %v is for: to = "self", "target", "friends" or "enemies"`, e.Do)
	case e.To&Other != 0 && !d.hasOther(e.When), e.AroundTarget && !aimed:
		return fmt.Errorf(`there is no target figure here: a chosen ability needs target = "friend" or "enemy", and %s`,
			`"always", "moves", "round start" and "round end" have none`)
	case e.To&Area == 0 && (e.Within != 0 || e.AroundTarget):
		return errors.New(`"within" and "around" go with to = "friends", "enemies" or "others"; for a distance to the target use reach, or if = "within 3"`)
	case e.Within < 0 || e.Within > Everywhere:
		return fmt.Errorf("within must be from 0 to %d, not %d", Everywhere, e.Within)
	case e.To&Self != 0 && e.When == Dies, e.To&Other != 0 && (e.When == Kills || e.When == FriendDies):
		return fmt.Errorf(`that figure is dead by then, so the %v would do nothing: choose another "to"`, e.Do)
	case e.To == Self && !aimed && (e.Do == Push || e.Do == Pull):
		return fmt.Errorf(`a figure cannot %v itself without a target to move by: say who is moved, such as to = "enemies" and within = 1`, e.Do)
	}
	return nil
}

// scope is the last test that a list of conditions can answer, and whether it has another figure to ask about.
type scope struct {
	last  Test
	other bool
}

var (
	oneFigure  = scope{last: FromRound}
	twoFigures = scope{last: Rear, other: true}
	anAttack   = scope{last: Charged, other: true}
)

func (d *Definition) checkConditions(e *Effect) error {
	inUse, triggered := oneFigure, oneFigure
	if operations[e.Do].role != noRole {
		inUse = anAttack
	}
	switch {
	case e.When == Always:
		triggered = inUse
	case e.When == Hits || e.When == IsHit:
		triggered = anAttack
	case d.hasOther(e.When):
		triggered = twoFigures
	}
	modifying := e.While
	if e.When == Always {
		modifying = e.If
	}
	if operations[e.Do].shotsOnly && slices.ContainsFunc(modifying, Condition.rulesOutShots) {
		return fmt.Errorf("%v bears only on shots, so it would never apply", e.Do)
	}
	if e.When == Moves && slices.Contains(e.If, Condition{Test: Moved, Not: true}) {
		return errors.New(`"not moved" can never hold after a move`)
	}
	return errors.Join(triggered.check("if", e.If), oneFigure.check("only", e.Only), inUse.check("while", e.While))
}

func (c Condition) rulesOutShots() bool {
	return c.Not && c.Test == Shot || !c.Not && (c.Test == Melee || c.Test == Blast)
}

func (s scope) check(key string, list []Condition) error {
	if len(list) > MaxConditions {
		return fmt.Errorf("%q has more conditions than the limit of %d", key, MaxConditions)
	}
	for _, c := range list {
		switch i := slices.IndexFunc(list, c.excludes); {
		case i >= 0:
			return fmt.Errorf("%q and %q can never both hold; for either one, write two effects", c, list[i])
		case c == Condition{Test: FromRound, Not: true, Number: 1}:
			return errors.New(`"before round 1" can never hold`)
		case c.Test > s.last && c.Test >= Shot:
			return fmt.Errorf(`%q asks about an attack, and this %q has none: it goes with when = "hits" or "is hit", or %s`, c, key,
				"with a modifier of attacks, such as attack or armour")
		case c.Test > s.last, c.Other && !s.other:
			return fmt.Errorf("%q asks about another figure, and this %q has none", c, key)
		}
	}
	return nil
}
