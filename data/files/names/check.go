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

// Printable makes a text safe for a terminal or a label. Line breaks stay, a tab becomes a space,
// and any other control character, or byte that is not UTF-8, becomes "\uFFFD".
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case r != '\n' && unicode.IsControl(r):
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// Fit makes a name that passes Check out of any text.
func Fit(text string) string {
	name := Tidy(fmt.Sprintf("%.*s", MaxLength, Tidy(Printable(text))))
	if Check(name) != nil {
		return "Unnamed"
	}
	return name
}
