package units

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"skirmish/data/files/names"
	"skirmish/data/files/tomlfile"
	"skirmish/units/effect"
)

// Change is one edit to one card, as --set takes it: "Elite.wounds=5",
// "Elite.cost+=10" or "Elite.abilities-=Shields". In place of a unit it
// may name an ability that a file defines: "Steady Aim.hit=2".
type Change struct {
	Unit, Key string
	// Operator is "=", "+=" or "-=".
	Operator string
	Value    string
}

// ParseChange splits a change into its parts. It cuts from the right, since a name may hold dots and equals signs.
func ParseChange(text string) (Change, error) {
	equals := strings.LastIndex(text, "=")
	dot := strings.LastIndex(text[:max(equals, 0)], ".")
	if dot < 0 {
		return Change{}, errors.New("write a change as UNIT.STAT=VALUE, such as Elite.wounds=5")
	}
	key, operator := strings.TrimSpace(text[dot+1:equals]), "="
	if strings.HasSuffix(key, "+") || strings.HasSuffix(key, "-") {
		key, operator = key[:len(key)-1], key[len(key)-1:]+"="
	}
	return Change{Unit: unquote(text[:dot]), Key: strings.TrimSpace(key), Operator: operator, Value: unquote(text[equals+1:])}, nil
}

// unquote drops the quotes that people carry over from TOML, and that Windows' shell leaves on.
func unquote(text string) string { return strings.Trim(text, "\"' \t") }

func (c Change) String() string { return c.Unit + "." + c.Key + c.Operator + c.Value }

// Apply puts the changed card or ability in the roster. Where a name and a key fit both, the card is meant.
func (r *Roster) Apply(change Change) error {
	old, err := r.Find(change.Unit)
	if d := findDefinition(r.definitions, change.Unit); d != nil && (err != nil || !HeadsRoster([]string{change.Key})) {
		return r.tune(d, change)
	}
	if err != nil {
		if printed, unknown := findAbility(change.Unit, nil); unknown == nil {
			return fmt.Errorf("%s is a printed ability, whose numbers are rules: the rules command lists them", printed.Name())
		}
		return err
	}
	card := *old
	value, err := r.resolve(&card, change)
	if err != nil {
		return err
	}
	setting := tomlfile.Setting("", change.Key, value)
	r.overlay(&card, setting.Value)
	if err := setting.Finish(); err != nil {
		return err
	}
	if card.BurstsInto != old.BurstsInto {
		if _, err := r.Room(&card); err != nil {
			return err
		}
	}
	return r.Put(&card)
}

// tune changes a number of a defined ability, on every card that carries it.
func (r *Roster) tune(d *effect.Definition, change Change) error {
	number, err := strconv.ParseInt(change.Value, 10, 32)
	if err != nil {
		return fmt.Errorf("an ability's number takes a whole number, not %s", tomlfile.Quote(change.Value))
	}
	tuned, err := d.Tuned(change.Key, func(old int) int {
		return map[string]int{"=": int(number), "+=": old + int(number), "-=": old - int(number)}[change.Operator]
	})
	if err == nil {
		r.putDefinition(d, tuned)
	}
	return err
}

// resolve returns the whole new value that a change gives its key.
func (r *Roster) resolve(u *Unit, change Change) (string, error) {
	switch key := names.Key(change.Key); {
	case key == "abilities":
		return resolveList(u.Abilities, change, r.ParseAbility, Tagged.Same)
	case key == "traits":
		parse := func(text string) (trait Trait, err error) {
			err = trait.UnmarshalText([]byte(text))
			return trait, err
		}
		return resolveList(u.Traits, change, parse, func(a, b Trait) bool { return a == b })
	case change.Operator == "=":
		return change.Value, nil
	}
	for stat := range StatCount {
		step, err := strconv.ParseInt(change.Operator[:1]+change.Value, 10, 32)
		if err == nil && names.Key(change.Key) == stat.String() {
			return strconv.Itoa(stat.Of(u) + int(step)), nil
		}
	}
	return "", fmt.Errorf("%s takes a stat and a whole number, or abilities or traits and a name", change.Operator)
}

func resolveList[T fmt.Stringer](old []T, change Change, parse func(string) (T, error), same func(a, b T) bool) (string, error) {
	// A list may come in TOML's form, with brackets and quotes.
	text := strings.NewReplacer("[", "", "]", "", `"`, "", "'", "").Replace(change.Value)
	if change.Operator == "=" {
		return text, nil
	}
	list := slices.Clone(old)
	setting := tomlfile.Setting("", change.Key, text)
	for _, item := range setting.Get(change.Key).Split(",") {
		named, err := parse(item.Text())
		item.Check(err)
		before := len(list)
		list = slices.DeleteFunc(list, func(have T) bool { return same(have, named) })
		if change.Operator == "+=" {
			list = append(list, named)
		} else if item.OK() && len(list) == before {
			item.Errorf("the card has no %s", item.Text())
		}
	}
	return commaList(list), setting.Finish()
}
