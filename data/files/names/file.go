package names

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
)

// FromFile returns a file's name without its folder and ending, fit to show.
func FromFile(path string) string {
	return Tidy(Printable(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))))
}

// FileName turns a name into the stem of a file's name that is safe on every
// system and stays in its folder. Different names may give the same stem.
func FileName(name string) string {
	const mostBytes = 200 // leaves room for an extension and a temporary suffix
	stem := strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) || strings.ContainsRune(`<>:"/\|?*`, r) {
			return '_'
		}
		return r
	}, Tidy(name))
	stem = strings.Trim(strings.ToValidUTF8(stem[:min(len(stem), mostBytes)], ""), ". ")
	// Windows keeps these names for devices, whatever follows a dot.
	head, _, _ := strings.Cut(strings.ToUpper(stem), ".")
	if slices.Contains([]string{"CON", "PRN", "AUX", "NUL", "COM", "LPT"}, strings.TrimRight(head, "0123456789 ")) {
		return "_" + stem
	}
	return cmp.Or(stem, "_")
}
