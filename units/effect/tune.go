package effect

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"skirmish/data/files/names"
)

// knob is a name for one of a definition's numbers, or for several that are equal.
type knob struct {
	key    string
	values []*int
}

// knobs names a definition's numbers by their keys in its file. Where several effects have
// one key, they are attack1, attack2 and so on, and the key alone serves only while they agree.
func (d *Definition) knobs() (list []knob) {
	var shared []knob
	add := func(key string, value *int) {
		at := slices.IndexFunc(shared, func(k knob) bool { return k.key == key })
		if at < 0 {
			at, shared = len(shared), append(shared, knob{key: key})
		}
		shared[at].values = append(shared[at].values, value)
	}
	for i := range d.Effects {
		e := &d.Effects[i]
		add(e.Do.String(), &e.Amount)
		if e.To&Area != 0 {
			add("within", &e.Within)
		}
		if e.Lasts > 0 {
			add("lasts", &e.Lasts)
		}
	}
	for _, n := range d.numbers() {
		add(n.key, n.value)
	}
	for _, k := range shared {
		if !slices.ContainsFunc(k.values, func(value *int) bool { return *value != *k.values[0] }) {
			list = append(list, k)
		}
		for i := 0; i < len(k.values) && len(k.values) > 1; i++ {
			list = append(list, knob{k.key + strconv.Itoa(i+1), k.values[i : i+1]})
		}
	}
	return list
}

// Tuned returns a copy of the definition in which the number of a key has been changed by a function of its old value.
func (d *Definition) Tuned(key string, change func(old int) int) (*Definition, error) {
	tuned := *d
	tuned.Effects = slices.Clone(d.Effects)
	knobs := tuned.knobs()
	keys := make([]string, len(knobs))
	for i, k := range knobs {
		keys[i] = k.key
	}
	key = strings.Replace(strings.ToLower(key), "armor", Armour.String(), 1)
	at, err := names.Find("number of "+d.Name, key, keys)
	if _, missing := names.Find("", key+"2", keys); err != nil && missing == nil {
		err = fmt.Errorf("%s has more than one %s: write %[2]s1 for the first, %[2]s2 for the second", d.Name, key)
	}
	if err != nil {
		return nil, err
	}
	for _, value := range knobs[at].values {
		*value = change(*value)
	}
	return &tuned, tuned.Validate()
}
