package units

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"skirmish/data"
	"skirmish/data/files/names"
	"skirmish/data/files/tomlfile"
	"skirmish/units/effect"
)

const (
	// MaxDefinitions is the most abilities that a roster's files may define, and MaxDefinedOnCard the most of them on one card.
	MaxDefinitions   = 500
	MaxDefinedOnCard = 8
	// PrintedFile is the built-in file of printed abilities. It is part of the rules, and no file can be laid over it.
	PrintedFile = "abilities.toml"
)

// Definition returns a printed ability in the vocabulary of effects, or nil if it is a mechanism of its own.
func (a Ability) Definition() *effect.Definition { return printedDefinitions()[a] }

var printedDefinitions = sync.OnceValue(func() (definitions [AbilityCount]*effect.Definition) {
	file := tomlfile.OpenFS(data.FS, PrintedFile)
	for _, table := range file.Need("ability").Items() {
		var a Ability
		table.Need("name").Decode(&a)
		definitions[a] = effect.ReadPrinted(table).Definition
	}
	if err := file.Finish(); err != nil {
		panic(err)
	}
	return definitions
})

// ReadAbility reads one [[ability]] table into the roster. It replaces any of its name, on the cards too.
// Call the reading's CheckNames with the roster's Names once all the units are in.
func (r *Roster) ReadAbility(table *tomlfile.Value) *effect.Reading {
	reading, name := effect.Read(table), table.Get("name")
	old := findDefinition(r.definitions, reading.Name)
	switch {
	case name.OK() && new(Ability).UnmarshalText([]byte(reading.Name)) == nil:
		name.Errorf("%s is a printed ability: change its numbers in [rules], or give yours another name", reading.Name)
	case old == nil && len(r.definitions) >= MaxDefinitions:
		name.Errorf("there are more abilities than the limit of %d", MaxDefinitions)
	case reading.Name != "":
		// One with faults is put too, so that each card that carries it adds no fault of its own.
		r.putDefinition(old, reading.Definition)
	}
	return reading
}

func (r *Roster) putDefinition(old, d *effect.Definition) {
	r.definitions = slices.Clone(r.definitions) // which clones of the roster share
	if old == nil {
		r.definitions = append(r.definitions, d)
		return
	}
	r.definitions[slices.Index(r.definitions, old)] = d
	for i, card := range r.cards {
		if at := slices.IndexFunc(card.Abilities, func(t Tagged) bool { return t.Definition == old }); at >= 0 {
			changed, was := *card, card.Abilities[at]
			changed.Abilities = slices.Clone(card.Abilities)
			if changed.Abilities[at] = Defined(d); was.Free() {
				changed.Abilities[at].Tag = was.Tag
			}
			r.cards[i] = &changed
		}
	}
}

func findDefinition(known []*effect.Definition, name string) *effect.Definition {
	key := names.Key(name)
	if at := slices.IndexFunc(known, func(d *effect.Definition) bool { return names.Key(d.Name) == key }); at >= 0 {
		return known[at]
	}
	return nil
}

// Abilities returns every ability that a card could carry: the printed ones, then those that files define.
func (r *Roster) Abilities() []Tagged {
	var list []Tagged
	for a := range AbilityCount {
		list = append(list, a.Tagged())
	}
	for _, d := range r.definitions {
		list = append(list, Defined(d))
	}
	return list
}

// DefinedOn returns, once each, the abilities on some cards that are not printed ones.
func DefinedOn(cards ...Unit) (list []Tagged) {
	for i := range cards {
		for _, d := range definitionsOf(cards[i].Abilities) {
			if t := Defined(d); !slices.ContainsFunc(list, t.Same) {
				list = append(list, t)
			}
		}
	}
	return list
}

// Names returns all that a condition can say that a figure is: the traits, the sides and the units.
func (r *Roster) Names() []string {
	known := slices.Concat(traitNames.Names, r.Sides())
	for _, card := range r.cards {
		known = append(known, card.Name)
	}
	return known
}

// Names returns all that a condition can say that the card's figures are.
func (u *Unit) Names() []string {
	known := []string{u.Name, u.Side}
	for _, trait := range u.Traits {
		known = append(known, trait.String())
	}
	return known
}

// MarshalText writes the ability with its tag: "Lock Target (p)".
func (t Tagged) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads a printed ability as ParseAbility does.
func (t *Tagged) UnmarshalText(text []byte) (err error) {
	*t, err = parseTagged(string(text), nil)
	return err
}

// ParseAbility reads an ability as a card prints it: "Shields", "Lock Target (p)" or "Command ©".
func (r *Roster) ParseAbility(text string) (Tagged, error) { return parseTagged(text, r.definitions) }

func parseTagged(text string, defined []*effect.Definition) (Tagged, error) {
	// A word processor turns (c) into ©, as it did on the printed cards.
	name, tag, hasTag := strings.Cut(strings.ReplaceAll(strings.ReplaceAll(text, "(©)", "©"), "©", "(c)"), "(")
	t, err := findAbility(strings.TrimSpace(name), defined)
	if err != nil || !hasTag {
		return t, err
	}
	var accepted []string
	for _, candidate := range []Tag(effect.Tags) {
		if !t.Accepts(candidate) {
			continue
		}
		if names.Key(tag) == string(candidate)+")" {
			t.Tag = candidate
			return t, nil
		}
		accepted = append(accepted, "("+string(candidate)+")")
	}
	return t, fmt.Errorf("the tag in %s must be one of %s", tomlfile.Quote(text), strings.Join(accepted, " "))
}

func findAbility(name string, defined []*effect.Definition) (Tagged, error) {
	var a Ability
	if a.UnmarshalText([]byte(name)) == nil && a.Printed() {
		return a.Tagged(), nil
	}
	if d := findDefinition(defined, name); d != nil {
		return Defined(d), nil
	}
	known := slices.Clone(abilityNames.Names)
	for _, d := range defined {
		known = append(known, d.Name)
	}
	return Tagged{}, names.Unknown("ability", name, known)
}

func (r *Roster) readAbilities(list *tomlfile.Value) []Tagged {
	abilities := []Tagged{}
	for _, item := range listed(list) {
		if tagged, err := r.ParseAbility(item.Text()); item.Check(err) && item.Check(checkAddition(abilities, tagged)) {
			abilities = append(abilities, tagged)
		}
	}
	return abilities
}

// checkAddition says why a card that has some abilities cannot have one more.
func checkAddition(earlier []Tagged, next Tagged) error {
	if slices.ContainsFunc(earlier, next.Same) {
		return fmt.Errorf("%s is on the card twice", next.Name())
	}
	if next.Definition != nil && len(definitionsOf(earlier)) >= MaxDefinedOnCard {
		return fmt.Errorf("a card has room for %d abilities besides the printed ones", MaxDefinedOnCard)
	}
	return nil
}

func definitionsOf(abilities []Tagged) (definitions []*effect.Definition) {
	for _, t := range abilities {
		if t.Definition != nil {
			definitions = append(definitions, t.Definition)
		}
	}
	return definitions
}

// AbilityTexts returns the card's abilities as it prints them.
func (u *Unit) AbilityTexts() []string {
	texts := make([]string, len(u.Abilities))
	for i, t := range u.Abilities {
		texts[i] = t.String()
	}
	return texts
}

// savedAbility is a defined ability in a record.
type savedAbility struct {
	Card       string             `json:"card"`
	Definition *effect.Definition `json:"definition"`
}

// MarshalJSON writes a printed ability as its text, and any other with its definition.
func (t Tagged) MarshalJSON() ([]byte, error) {
	if t.Definition == nil {
		return json.Marshal(t.String())
	}
	return json.Marshal(savedAbility{t.String(), t.Definition})
}

// UnmarshalJSON reads what MarshalJSON wrote, and holds a definition to the limits of a file.
func (t *Tagged) UnmarshalJSON(text []byte) (err error) {
	var saved savedAbility
	if json.Unmarshal(text, &saved.Card) == nil {
		return t.UnmarshalText([]byte(saved.Card))
	}
	saved.Definition = &effect.Definition{}
	if err := json.Unmarshal(text, &saved); err != nil || saved.Definition == nil {
		return cmp.Or(err, errors.New("an ability lacks its definition"))
	}
	if err := saved.Definition.Validate(); err != nil {
		return err
	}
	*t, err = parseTagged(saved.Card, []*effect.Definition{saved.Definition})
	return err
}
