package effect

import (
	"strings"

	"skirmish/data/files/names"
)

// Whom is a set of the figures that an effect can reach.
type Whom uint8

// The figures. Friends are the owner's army without the owner.
const (
	Self Whom = 1 << iota
	Other
	Friends
	Enemies
	// Area holds those that are found by distance.
	Area = Friends | Enemies
)

var (
	whomNames = []string{"self", "target", "friends", "enemies", "attacker", "others", "everyone"}
	whomSets  = []Whom{Self, Other, Friends, Enemies, Other, Area, Self | Area}
)

func (w Whom) String() string {
	var list []string
	for i, name := range whomNames[:4] {
		if w&whomSets[i] != 0 {
			list = append(list, name)
		}
	}
	return strings.Join(list, ", ")
}

// MarshalText writes the set as names with commas between.
func (w Whom) MarshalText() ([]byte, error) { return []byte(w.String()), nil }

// UnmarshalText reads names with commas or "and" between.
func (w *Whom) UnmarshalText(text []byte) error {
	*w = 0
	for name := range strings.SplitSeq(strings.ReplaceAll(string(text), " and ", ","), ",") {
		i, err := names.Find("figure to affect", strings.TrimSpace(name), whomNames)
		if err != nil {
			return err
		}
		*w |= whomSets[i]
	}
	return nil
}
