package hexmap

import "skirmish/data/files/names"

// Theme is the kind of place that a board shows. It has no bearing on play.
type Theme uint8

// The themes. A map that names none is Grassland.
const (
	Grassland Theme = iota
	Desert
	Snow
	Warship
	Ruin
	// Themes is their number.
	Themes
)

var themeNames = names.Enum[Theme]{Kind: "theme", Names: []string{"grassland", "desert", "snow", "warship", "ruin"}}

func (t Theme) String() string { return themeNames.Name(t) }

// MarshalText writes the theme's name.
func (t Theme) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads a theme's name.
func (t *Theme) UnmarshalText(text []byte) error { return themeNames.Parse(text, t) }

// WithTheme returns the same ground in a theme.
func (b *Board) WithTheme(theme Theme) *Board {
	if theme == b.Theme {
		return b
	}
	other := new(Board)
	other.fill(b.Name, b.Rows())
	other.Theme = theme
	return other
}
