package names

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// MaxLength is the most characters in a name.
const MaxLength = 80

// Tidy gives a name as it is stored and shown: single spaces, and accents joined to their letters.
func Tidy(name string) string {
	return norm.NFC.String(strings.Join(strings.Fields(name), " "))
}

// Check returns why a text cannot be the name of a unit, an army, a map or a card.
func Check(name string) error {
	switch {
	case utf8.RuneCountInString(name) > MaxLength:
		return fmt.Errorf("a name is longer than the limit of %d characters", MaxLength)
	case Key(name) == "":
		return errors.New("a name cannot be blank")
	case !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl):
		return fmt.Errorf("the name %q holds a character that cannot be shown", name)
	}
	return nil
}
