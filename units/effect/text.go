package effect

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"skirmish/data/files/names"
)

const self = "this figure"

// Text explains the ability to a player. One that a card's tag makes free costs no stamina.
func (d *Definition) Text(free bool) string {
	var sentences []string
	for rest := d.Effects; len(rest) > 0; {
		n := 1
		for n < len(rest) && d.joins(&rest[0], &rest[n]) {
			n++
		}
		sentences, rest = append(sentences, capitalised(d.sentence(rest[:n]))+"."), rest[n:]
	}
	if limits := d.limits(free); limits != "" {
		sentences = append(sentences, capitalised(limits)+".")
	}
	return strings.Join(sentences, " ")
}

// joins reports whether two effects go in one sentence.
func (d *Definition) joins(a, b *Effect) bool {
	return a.When == b.When && slices.Equal(a.If, b.If) &&
		(a.When != Always || d.subject(a) == d.subject(b) && (len(a.If) == 0 || a.defends() == b.defends()))
}

func (d *Definition) sentence(effects []Effect) string {
	first := &effects[0]
	var clauses []string
	for rest := effects; len(rest) > 0; {
		subject, phrases := d.subject(&rest[0]), []string{}
		for ; len(rest) > 0 && d.subject(&rest[0]) == subject; rest = rest[1:] {
			phrases = append(phrases, rest[0].Phrase())
		}
		clauses = append(clauses, subject+" "+names.List(phrases, "and"))
	}
	text := strings.Join(clauses, "; ")
	switch {
	case first.When != Always:
		return d.opening(first.When) + conditionsText(first.If, "it", d.otherName(first.When), first.When == IsHit) + ": " + text
	case d.subject(first) == self:
		return strings.TrimPrefix(text, self+" ") + conditionsText(first.If, "it", first.opponent(), first.defends())
	}
	return text + conditionsText(first.If, self, first.opponent(), first.defends())
}

func (d *Definition) opening(when Trigger) string {
	text := [TriggerCount]string{
		Action:      [...]string{"in its activation", "in place of its attack", "in place of its move", "as its whole activation"}[d.Takes],
		CommandTurn: "in the Command turn", Hits: "when it hits", IsHit: "when it is hit", Kills: "when it kills",
		Dies: "when it is killed", FriendDies: "when a friend is killed", Moves: "after it moves",
		RoundStart: "at the start of each round", RoundEnd: "at the end of each round",
	}[when]
	switch {
	case !when.Chosen() || d.Target == NoTarget:
		return text
	case d.Reach == 1:
		return text + ", choose an adjacent " + d.Target.String()
	}
	choice := [...]string{AFriend: "a friend", AnEnemy: "an enemy", AHex: "a hex"}[d.Target]
	return text + ", choose " + choice + " in sight within " + counted(d.Reach, "hex")
}

func (d *Definition) otherName(when Trigger) string {
	switch {
	case when == IsHit:
		return "the attacker"
	case when == Dies:
		return "its killer"
	case when == FriendDies, when.Chosen() && d.Target == AFriend:
		return "that friend"
	case when.Chosen() && d.Target == AHex:
		return "that hex"
	}
	return "the target"
}

func (e *Effect) defends() bool { return operations[e.Do].role == defending }

func (e *Effect) opponent() string {
	if e.defends() {
		return "the attacker"
	}
	return "the target"
}

var areaNames = map[Whom]string{
	Friends: "each friend", Enemies: "each enemy", Area: "every other figure",
	Self | Friends: "each figure of its army", Self | Enemies: "this figure, like each enemy", Self | Area: "every figure",
}

func (d *Definition) subject(e *Effect) string {
	var list []string
	if e.To&(Self|Area) == Self {
		list = append(list, self)
	}
	if e.To&Other != 0 {
		list = append(list, d.otherName(e.When))
	}
	if e.To&Area != 0 {
		list = append(list, areaNames[e.To&^Other]+d.areaText(e))
	}
	subject := strings.Join(list, ", like ")
	switch only := conditionsText(e.Only, "it", "", false); {
	case only != "" && e.To&^Area == 0:
		return subject + strings.ReplaceAll(strings.Replace(only, " if it ", " that ", 1), " it ", " ")
	case only != "":
		return subject + "," + only + ","
	case len(list) > 1:
		return subject + ","
	}
	return subject
}

func (d *Definition) areaText(e *Effect) string {
	switch {
	case e.Within >= Everywhere:
		return ""
	case e.AroundTarget && e.Within == 0:
		return " at " + d.otherName(e.When)
	case e.AroundTarget:
		return " within " + counted(e.Within, "hex") + " of " + d.otherName(e.When)
	}
	return " within " + counted(e.Within, "hex")
}

// negativePhrases are for the operations whose phrase would not read with a minus sign.
var negativePhrases = map[Operation]string{
	Armour: "takes %[1]d more damage from every hit", Attacks: "has %[2]s fewer in an activation", GiveStamina: "loses %[1]d stamina",
}

func (e *Effect) bare() string {
	op := operations[e.Do]
	phrase, amount := op.phrase, e.Amount
	if negative, ok := negativePhrases[e.Do]; ok && amount < 0 {
		phrase, amount = negative, -amount
	}
	if e.Do == Attacks && e.Amount <= -MaxAttacks {
		phrase = "cannot attack"
	}
	if e.Do == Shields && e.Lasts > 0 {
		phrase = "has %+[1]d shields"
	}
	if !strings.Contains(phrase, "%") {
		return phrase
	}
	return strings.ReplaceAll(fmt.Sprintf(phrase, amount, counted(amount, op.unit)), "natural 6+", "natural 6")
}

// Caption is the operation and an amount in a word or two: "+1 hit".
func (o Operation) Caption(amount int) string {
	switch o {
	case Heal:
		return "+" + counted(amount, "wound")
	case GiveStamina:
		return fmt.Sprintf("%+d stamina", amount)
	case GiveGrenades:
		return "+" + counted(amount, "grenade")
	case Multiply, Camouflage, Dodge, Unshootable, Bleed, RestoreShields, Jam, Drain:
		return capitalised(strings.ReplaceAll(o.String(), "_", " "))
	}
	return fmt.Sprintf("%+d %v", amount, o)
}

// Phrase says what the effect does, to follow the name of the figure that it affects: "has -2 speed for 1 round".
func (e *Effect) Phrase() string {
	text := e.bare() + conditionsText(e.While, "it", e.opponent(), e.defends())
	switch e.Lasts {
	case 0:
		return text
	case WholeGame:
		return text + " for the rest of the game"
	}
	return text + " for " + counted(e.Lasts, "round")
}

// conditionsText gives conditions as the end of a sentence: " with shots within 3 hexes if it is crouched".
func conditionsText(list []Condition, owner, other string, defending bool) string {
	var manner, exceptions, ifs []string
	for _, c := range list {
		test := tests[c.Test]
		switch phrase := c.phrase(); {
		case c.Test <= Is && c.Other:
			ifs = append(ifs, other+" "+phrase)
		case c.Test <= Is:
			ifs = append(ifs, owner+" "+phrase)
		default:
			if defending {
				phrase = cmp.Or(test.against, phrase)
			}
			if c.Not && test.no == "" {
				exceptions = append(exceptions, phrase)
			} else {
				manner = append(manner, " "+phrase)
			}
		}
	}
	text := strings.Join(manner, "")
	if len(ifs) > 0 {
		text += " if " + names.List(ifs, "and")
	}
	if len(exceptions) > 0 {
		text += ", but not " + names.List(exceptions, "or")
	}
	return text
}

func (c Condition) phrase() string {
	phrase, detail := tests[c.Test].yes, counted(c.Number, "hex")
	if c.Not {
		phrase = cmp.Or(tests[c.Test].no, phrase)
	}
	switch c.Test {
	case Is:
		detail = c.Name
	case FromRound:
		detail = strconv.Itoa(c.Number)
	}
	return strings.Replace(phrase, "%s", detail, 1)
}

func (d *Definition) limits(free bool) string {
	var list []string
	if d.Stamina > 0 && !free {
		list = append(list, fmt.Sprintf("costs %d stamina", d.Stamina))
	}
	if d.Roll > 0 {
		list = append(list, fmt.Sprintf("works on a roll of %d+", d.Roll))
	}
	switch {
	case d.Uses == 1:
		return strings.Join(append(list, "once a game"), "; ")
	case d.Recharge == 1:
		list = append(list, "once a round")
	case d.Recharge > 1:
		list = append(list, fmt.Sprintf("once every %d rounds", d.Recharge))
	}
	if d.Uses == 2 {
		list = append(list, "twice a game")
	} else if d.Uses > 2 {
		list = append(list, fmt.Sprintf("%d times a game", d.Uses))
	}
	return strings.Join(list, "; ")
}

func counted(n int, unit string) string {
	switch {
	case n == 1:
	case unit == "hex":
		unit += "es"
	default:
		unit += "s"
	}
	return strconv.Itoa(n) + " " + unit
}

// capitalised takes a sentence that starts with one of this package's own words.
func capitalised(sentence string) string { return strings.ToUpper(sentence[:1]) + sentence[1:] }
