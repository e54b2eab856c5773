package effect

import (
	"slices"
	"strings"

	"skirmish/data/files/names"
	"skirmish/data/files/tomlfile"
)

// Reading is a definition fresh from a file.
type Reading struct {
	*Definition
	// named holds the conditions that name a trait, a side or a unit, by where they were read.
	named []namedCondition
	// ruleAmounts lets an amount be the name of a rule.
	ruleAmounts bool
}

type namedCondition struct {
	Condition
	at *tomlfile.Value
}

// Read reads one [[ability]] table, and reports its faults at their lines. The table
// holds its effect itself, or [[ability.effect]] tables that share its trigger unless they have their own.
func Read(table *tomlfile.Value) *Reading { return new(Reading).read(table) }

// ReadPrinted is Read for a printed ability, whose amounts may name rules.
func ReadPrinted(table *tomlfile.Value) *Reading { return (&Reading{ruleAmounts: true}).read(table) }

// CheckNames reports the conditions that name none of the known traits, sides and units.
func (r *Reading) CheckNames(known []string) {
	for _, c := range r.named {
		c.at.Check(c.CheckName(known))
	}
}

func (r *Reading) read(table *tomlfile.Value) *Reading {
	name := table.Need("name")
	d := &Definition{Name: name.Name(), Icon: table.Get("icon").Text()}
	r.Definition = d
	table.Misnamed("recharge", "cooldown")
	for _, key := range []string{"text", "description"} {
		table.Refuse(key, `the game writes an ability's text from its keys; put words of your own in the unit's "text"`)
	}
	for _, n := range d.numbers() {
		*n.value = table.Get(n.key).Int(n.least, n.most)
	}
	table.Get("takes").Decode(&d.Takes)
	table.Get("target").Decode(&d.Target)
	sound := r.readEffects(table, Always)
	var when Trigger
	if table.Get("when").OK() {
		table.Get("when").Decode(&when)
	}
	for _, part := range table.Get("effect").Items() {
		before := len(d.Effects)
		if sound = r.readEffects(part, when) && sound; sound && len(d.Effects) == before {
			part.Errorf("this effect does nothing: give it an operation, such as heal = 1")
		}
	}
	d.fillDefaults(table)
	if sound {
		name.Check(d.checkWhole())
	}
	return r
}

func (d *Definition) fillDefaults(table *tomlfile.Value) {
	if d.Has(Action) && !table.Has("takes") {
		d.Takes = TakesAttack
	}
	if d.Chosen() && !table.Has("recharge") {
		d.Recharge = 1
	}
	if d.Target != NoTarget && !table.Has("reach") {
		d.Reach = 1
	}
	d.Tag = d.UsualTag()
	if tag, tags := table.Get("tag"), strings.Split(Tags, ""); tag.Exists() {
		if i := slices.Index(tags, names.Key(strings.Trim(tag.Text(), "()"))); i >= 0 {
			d.Tag = tags[i]
		} else {
			tag.Errorf("the tag is one of %s", strings.Join(tags, ", "))
		}
	}
}

// UsualTag is the type that printed abilities of its kind have.
func (d *Definition) UsualTag() string {
	switch {
	case d.Has(Action):
		return "f"
	case d.Has(CommandTurn):
		return "c"
	case slices.ContainsFunc(d.Effects, func(e Effect) bool { return e.When == IsHit || e.To == Self && e.When == Always && e.defends() }):
		return "a"
	}
	return "u"
}

// readEffects adds an effect for each operation in a table, and reports whether the table had no fault.
func (r *Reading) readEffects(table *tomlfile.Value, when Trigger) bool {
	shared, sound := r.readShared(table, when)
	first := len(r.Effects)
	for op := range OperationCount {
		value := table.Get(op.String())
		if op == Armour && !value.Exists() {
			value = table.Get("armor")
		}
		if !value.Exists() {
			continue
		}
		e := r.readAmount(shared, op, value)
		sound = sound && value.OK() && value.Check(r.checkEffect(&e))
		r.Effects = append(r.Effects, e)
	}
	added := r.Effects[first:]
	for _, key := range []string{"if", "to", "within", "around", "only", "lasts", "while"} {
		switch value := table.Get(key); {
		case !value.OK() || !sound:
		case len(added) == 0:
			value.Errorf("%q has no operation beside it, such as heal = 1; each [[ability.effect]] takes its own", key)
			return false
		case (key == "lasts" || key == "while") && !added[0].Do.Modifies():
			value.Errorf("%q goes with a modifier, such as speed or bleed; %v happens at once", key, added[0].Do)
		}
	}
	return sound
}

// readShared reads what all the operations in a table have in common.
func (r *Reading) readShared(table *tomlfile.Value, when Trigger) (e Effect, sound bool) {
	table.Misnamed("when", "trigger")
	table.Misnamed("if", "condition", "conditions")
	table.Misnamed("lasts", "duration", "rounds")
	table.Misnamed("within", "radius")
	e.When = when
	table.Get("when").Decode(&e.When)
	e.If, e.Only, e.While = r.readConditions(table.Get("if")), r.readConditions(table.Get("only")), r.readConditions(table.Get("while"))
	for _, item := range table.Get("to").Items() {
		var whom Whom
		if item.Decode(&whom); !item.OK() {
			table.Get("to").Fail()
		}
		e.To |= whom
	}
	switch {
	case e.To != 0:
	case e.When.Chosen() && r.Target.IsFigure():
		e.To = Other
	case e.When != Hits && e.When != IsHit && e.When != Dies: // where a guess could be wrong
		e.To = Self
	}
	if e.Within = table.Get("within").Int(0, Everywhere); e.To&Area != 0 && !table.Has("within") {
		e.Within = Everywhere
	}
	e.AroundTarget = e.To&Area != 0 && e.When.Chosen() && r.Target == AHex
	if around := table.Get("around"); around.Exists() {
		i, err := names.Find("centre", around.Text(), []string{"self", "target", "attacker"})
		if e.AroundTarget = around.Check(err) && i > 0; e.To&Area != 0 && around.OK() && !table.Has("within") {
			around.Errorf(`"around" needs a distance, such as within = 1`)
		}
	}
	if lasts := table.Get("lasts"); !lasts.IsList() && !lasts.IsTable() && names.Key(lasts.Text()) == "game" {
		e.Lasts = WholeGame
	} else {
		e.Lasts = lasts.Int(1, WholeGame)
	}
	return e, !slices.ContainsFunc([]string{"when", "to", "within", "around", "lasts"}, func(key string) bool {
		return table.Has(key) && !table.Get(key).OK()
	})
}

func (r *Reading) readConditions(list *tomlfile.Value) (conditions []Condition) {
	for _, line := range list.Items() {
		for _, item := range line.Split(",") {
			var c Condition
			if item.Decode(&c); item.OK() {
				conditions = append(conditions, c)
				r.named = append(r.named, namedCondition{c, item})
			}
		}
	}
	return conditions
}

func (r *Reading) readAmount(e Effect, op Operation, value *tomlfile.Value) Effect {
	e.Do = op
	if !op.Modifies() {
		e.Lasts, e.While = 0, nil
	}
	switch bounds := operations[op]; {
	case r.ruleAmounts && strings.Contains(value.Text(), "_"):
		e.Rule = value.Text()
	case bounds.least == bounds.most:
		if e.Amount = 1; value.Text() != "1" && !value.Bool() && value.OK() {
			value.Errorf("%v is written %v = true, or left out", op, op)
		}
	default:
		e.Amount = value.Int(bounds.least, bounds.most)
	}
	return e
}
