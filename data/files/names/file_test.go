package names

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestFileName(t *testing.T) {
	for name, want := range map[string]string{
		"Équipe  Ω":             "Équipe Ω",
		"../../up":              "_.._up",
		`C:\a|b?`:               "C__a_b_",
		"com1.old":              "_com1.old",
		"Console":               "Console",
		" .. ":                  "_",
		strings.Repeat("語", 80): strings.Repeat("語", 66),
	} {
		assert.Equal(t, want, FileName(name))
	}
}
