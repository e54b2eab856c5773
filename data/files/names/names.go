// Package names matches what people type to the names that the game knows.
package names

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Key is the form in which names compare: letter case, spacing, hyphens,
// underscores and the way an accent was typed make no difference.
func Key(name string) string {
	// Start-up makes thousands of keys, nearly all from ASCII, which needs no tables.
	if strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxASCII }) {
		name = cases.Fold().String(norm.NFKC.String(name))
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || r == '_' || r == '-' || r > unicode.MaxASCII && unicode.Is(unicode.Pd, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}

// Find returns the index of the known name that matches. Otherwise the error
// says what kind of thing was wanted and what may have been meant.
func Find(kind, name string, known []string) (int, error) {
	key := Key(name)
	for i, candidate := range known {
		if Key(candidate) == key {
			return i, nil
		}
	}
	return 0, Unknown(kind, name, known)
}

// longestQuoted bounds the text that is compared and quoted back, so that a huge name is refused quickly.
const longestQuoted = 80

// mostListed is the most choices that fit in a message.
const mostListed = 24

// Unknown is the error for a name that matches none of the known ones. It offers one that is close, or else lists them if they are few.
func Unknown(kind, name string, known []string) error {
	if runes := []rune(name); len(runes) > longestQuoted {
		name = string(runes[:longestQuoted]) + "…"
	}
	if meant, ok := nearest(name, known); ok {
		return fmt.Errorf("unknown %s %q; did you mean %q?", kind, name, meant)
	}
	if len(known) == 0 || len(known) > mostListed {
		return fmt.Errorf("unknown %s %q", kind, name)
	}
	return fmt.Errorf("unknown %s %q; the choices are %s", kind, name, strings.Join(known, ", "))
}

// nearest returns the known name that is most like a typed one, and whether a slip could explain the difference.
func nearest(name string, known []string) (string, bool) {
	key := Key(name)
	best, least := "", 0
	for _, candidate := range known {
		other := Key(candidate)
		distance := levenshtein.ComputeDistance(key, other)
		if len(key) > 2 && strings.Contains(other, key) {
			distance = min(distance, 2) // "Chief" means "Master Chief", however many letters are missing
		}
		if best == "" || distance < least {
			best, least = candidate, distance
		}
	}
	return best, best != "" && least <= max(2, utf8.RuneCountInString(key)/2)
}

// Enum gives a small integer type its text form, for files, flags and records.
type Enum[T ~uint8] struct {
	Kind  string
	Names []string
}

// Name returns the text for a value.
func (e Enum[T]) Name(value T) string {
	if int(value) >= len(e.Names) {
		return fmt.Sprintf("%s %d", e.Kind, uint8(value))
	}
	return e.Names[value]
}

// Parse sets the value that the text names.
func (e Enum[T]) Parse(text []byte, value *T) error {
	// Records hold thousands of exact names, which need no folding.
	for i, name := range e.Names {
		if name == string(text) {
			*value = T(i)
			return nil
		}
	}
	i, err := Find(e.Kind, string(text), e.Names)
	if err == nil {
		*value = T(i)
	}
	return err
}
