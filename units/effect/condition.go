package effect

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"skirmish/data/files/names"
)

// Test is a question that a condition asks.
type Test uint8

// The tests. Those up to Is are about a figure, those from Within about two figures, and those from Shot about an attack.
const (
	// Peak is peak condition, which a healed figure may lack though it is not Wounded.
	Peak Test = iota
	Wounded
	// BadlyWounded has half its wounds or fewer left.
	BadlyWounded
	Crouched
	// Moved is about this round.
	Moved
	MovedLastRound
	Acted
	OnObjective
	OnPlatform
	// NearEnemy and NearFriend have one within the condition's Number of hexes.
	NearEnemy
	NearFriend
	// Is has the condition's Name as a trait, its side or its unit's name.
	Is
	// FromRound holds from the round of the condition's Number.
	FromRound
	// Within has the two figures no more than the condition's Number of hexes apart.
	Within
	// Front, Flank and Rear are the side of the figure attacked, or chosen, on which the other is.
	Front
	Flank
	Rear
	Shot
	Melee
	Blast
	// Plasma is a shot from a plasma weapon, and Charged one with Charged Plasma.
	Plasma
	Charged
	// TestCount is their number.
	TestCount
)

var tests = [TestCount]struct {
	name string
	// yes and no follow a figure, or for an attack are said of the one that makes it; against is said of its target.
	yes, no, against string
}{
	Peak:           {name: "peak", yes: "is in peak condition", no: "is not in peak condition"},
	Wounded:        {name: "wounded", yes: "is wounded", no: "is unwounded"},
	BadlyWounded:   {name: "badly wounded", yes: "has half its wounds or fewer left", no: "has over half its wounds left"},
	Crouched:       {name: "crouched", yes: "is crouched", no: "is standing"},
	Moved:          {name: "moved", yes: "has moved this round", no: "has not moved this round"},
	MovedLastRound: {name: "moved last round", yes: "moved last round", no: "did not move last round"},
	Acted:          {name: "acted", yes: "has acted this round", no: "has yet to act this round"},
	OnObjective:    {name: "on objective", yes: "is on an objective", no: "is not on an objective"},
	OnPlatform:     {name: "on platform", yes: "is on a platform", no: "is not on a platform"},
	NearEnemy:      {name: "enemy within", yes: "has an enemy within %s", no: "has no enemy within %s"},
	NearFriend:     {name: "friend within", yes: "has a friend within %s", no: "has no friend within %s"},
	Is:             {name: "is", yes: "is %s", no: "is not %s"},
	FromRound:      {name: "from round", yes: "from round %s", no: "before round %s"},
	Within:         {name: "within", yes: "within %s", no: "beyond %s"},
	Front:          {name: "front", yes: "from the front"},
	Flank:          {name: "flank", yes: "from a flank"},
	Rear:           {name: "rear", yes: "from the rear"},
	Shot:           {name: "shot", yes: "with shots", against: "against shots"},
	Melee:          {name: "melee", yes: "in melee"},
	Blast:          {name: "blast", yes: "with blasts", against: "against blasts"},
	Plasma:         {name: "plasma", yes: "with a plasma weapon", against: "against plasma weapons"},
	Charged:        {name: "charged", yes: "with Charged Plasma", against: "against Charged Plasma"},
}

func (t Test) takesNumber() bool {
	return t == NearEnemy || t == NearFriend || t == FromRound || t == Within
}

// Condition is a test, written as "crouched", "not moved last round", "target is a vehicle" or "within 3".
type Condition struct {
	Test Test
	Not  bool
	// Other asks the test of the other figure.
	Other  bool
	Number int
	Name   string
}

func (c Condition) String() string {
	words := []string{tests[c.Test].name}
	switch {
	case c.Test == Is:
		words = append(words, c.Name)
	case c.Test.takesNumber():
		words = append(words, strconv.Itoa(c.Number))
	}
	if c.Not {
		words = slices.Insert(words, 0, "not")
	}
	if c.Other {
		words = slices.Insert(words, 0, "target")
	}
	return strings.Join(words, " ")
}

// MarshalText writes the condition as a file would.
func (c Condition) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// opposites are the words that negate a test.
var opposites = map[string]string{"unwounded": "wounded", "standing": "crouched", "beyond": "within", "beforeround": "fromround"}

// UnmarshalText reads a condition. Words that name no test are taken for a trait, a side or a unit.
func (c *Condition) UnmarshalText(text []byte) error {
	*c = Condition{}
	words := c.readOpening(strings.Fields(string(text)))
	key, number := names.Key(strings.Join(words, "")), ""
	if last := len(words) - 1; last > 0 && strings.Trim(words[last], "-0123456789") == "" {
		key, number = names.Key(strings.Join(words[:last], "")), words[last]
	}
	if test, ok := opposites[key]; ok {
		key, c.Not = test, !c.Not
	}
	for c.Test = range TestCount {
		if c.Test != Is && names.Key(tests[c.Test].name) == key {
			return c.readNumber(number)
		}
	}
	c.Test, c.Name = Is, names.Tidy(strings.Join(words, " "))
	return names.Check(c.Name)
}

// readOpening takes from the front the words that say who is meant and whether the test is negated.
func (c *Condition) readOpening(words []string) []string {
	for ; len(words) > 1; words = words[1:] {
		switch strings.ToLower(words[0]) {
		case "target", "attacker":
			c.Other = true
		case "not", "no":
			c.Not = !c.Not
		case "is", "has":
		default:
			return words
		}
	}
	return words
}

func (c *Condition) readNumber(text string) (err error) {
	c.Other = c.Other && c.Test < Is // "target within 3" is "within 3"
	name := tests[c.Test].name
	if !c.Test.takesNumber() {
		if text != "" {
			return fmt.Errorf("the condition %q takes no number", name)
		}
		return nil
	}
	if c.Number, err = strconv.Atoi(text); err != nil || c.Number < 1 || c.Number > Everywhere {
		return fmt.Errorf("the condition %q ends in a number from 1 to %d, such as %q", name, Everywhere, name+" 3")
	}
	return nil
}

// Names reports whether an Is condition names this trait, side or unit, with or without an article before it.
func (c Condition) Names(name string) bool {
	typed, key := names.Key(c.Name), names.Key(name)
	return typed == key || typed == "a"+key || typed == "an"+key
}

// CheckName returns an error if the condition is no test, and names none of the known traits, sides and units.
func (c Condition) CheckName(known []string) error {
	if c.Test != Is || slices.ContainsFunc(known, c.Names) {
		return nil
	}
	if words := strings.Fields(strings.ToLower(c.Name)); slices.Contains(words, "and") || slices.Contains(words, "or") {
		return fmt.Errorf(`%q is not one condition: list those that must all hold, as in ["shot", "within 3"]; for either one, write two effects`, c.Name)
	}
	var choices []string
	for test := range TestCount {
		if test != Is {
			choices = append(choices, tests[test].name)
		}
	}
	return names.Unknown("condition, trait, side or unit", c.Name, append(choices, known...))
}

// excludes reports whether two conditions can never both hold.
func (c Condition) excludes(other Condition) bool {
	if c.Test == other.Test && c.Other == other.Other && c.Name == other.Name {
		if c.Test == FromRound {
			return !c.Not && other.Not && c.Number >= other.Number
		}
		return !c.Not && other.Not && c.Number <= other.Number
	}
	if c.Not || other.Not {
		return false
	}
	sides := c.Test >= Front && c.Test <= Rear && other.Test >= Front && other.Test <= Rear
	return sides || (c.Test == Melee || c.Test == Blast) && other.Test >= Shot
}
