package units

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"skirmish/data/files/names"
	"skirmish/data/files/tomlfile"
)

// counted matches "3x Grunt", "3 x Grunt" and "3×Grunt", but not a name such as "4x4 Truck" or "2 Xenos".
var counted = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(-?\d+)(?:[xX×](\D.*)| [xX×] (.+))$`)
})

func (s Squad) String() string {
	if s.Count == 1 && !counted().MatchString(s.Unit) {
		return s.Unit
	}
	return strconv.Itoa(s.Count) + "x " + s.Unit
}

// MarshalText writes the squad as a line of an army.
func (s Squad) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a line of an army: "Grunt" or "3x Grunt".
func (s *Squad) UnmarshalText(text []byte) error {
	squad := Squad{Count: 1, Unit: names.Tidy(string(text))}
	if parts := counted().FindStringSubmatch(squad.Unit); parts != nil {
		count, err := strconv.Atoi(parts[1])
		if err != nil || count < 1 || count > MaxFigures {
			return fmt.Errorf("the count in %s must be from 1 to %d, the limit on an army's figures", tomlfile.Quote(squad.Unit), MaxFigures)
		}
		squad = Squad{Count: count, Unit: strings.TrimSpace(parts[2] + parts[3])}
	}
	if err := names.Check(squad.Unit); err != nil {
		return err
	}
	*s = squad
	return nil
}
