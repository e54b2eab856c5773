// Package art holds the game's vector drawings: a silhouette for each unit,
// icons, props and board markers. It needs no display, so the window
// and the printed cards draw the same art.
//
// The drawings are plain text in the *.art files; parse.go describes the format.
package art

import (
	"embed"
	"fmt"
	"image"
	"image/color"
	"strings"
	"sync"
)

// Box is the side of the square in which every drawing's coordinates lie.
const Box = 100

// Point is a place in a drawing's box, from the top left.
type Point struct{ X, Y float64 }

// Shape is an area of one colour: the union of its polygons.
type Shape struct {
	Polygons [][]Point
	paint    paint
	limb     limb
}

// Colour is the shape's colour in a drawing tinted with an army's or an icon's colour.
func (s Shape) Colour(tint color.Color) color.NRGBA { return s.paint.resolve(tint) }

// Drawing is a stack of shapes, the lowest first. Drawings are shared: a
// pointer identifies one, and nobody changes it.
type Drawing struct {
	Shapes []Shape
	// picture takes the place of shapes in a drawing of a Picture.
	picture image.Image
	// outlined drawings are shaded, and get a dark rim, which keeps them apart from any ground.
	outlined bool
	stance   Stance
	// lit drawings get a white rim around the dark one.
	lit bool
}

var litDrawings sync.Map

// Lit returns a figure with a bright edge that picks it out of a crowd, the same drawing every time.
func (d *Drawing) Lit() *Drawing {
	lit := *d
	lit.lit = true
	known, _ := litDrawings.LoadOrStore(d, &lit)
	return known.(*Drawing)
}

// Photo returns a drawing of a square picture, as it is.
func Photo(picture image.Image) *Drawing { return &Drawing{picture: picture} }

//go:embed *.art
var files embed.FS

// sheet loads one file of drawings when it is first wanted.
type sheet struct {
	once     sync.Once
	drawings map[string]*Drawing
}

var figures, icons, tiles, props sheet

func (s *sheet) load(file string) map[string]*Drawing {
	s.once.Do(func() {
		text, err := files.ReadFile(file)
		if err == nil {
			s.drawings, err = parse(string(text))
		}
		if err != nil {
			panic(fmt.Sprintf("built-in art %s: %v", file, err))
		}
	})
	return s.drawings
}

// Silhouette returns the figure with the given key, facing right. A key that
// has no drawing gets the fallback's, and failing that a plain soldier.
func Silhouette(key, fallback string) *Drawing {
	all := figures.load("figures.art")
	for _, name := range []string{Key(key), Key(fallback)} {
		if drawing := all[name]; drawing != nil {
			return drawing
		}
	}
	return all["human"]
}

// Icon returns the one-colour icon for an ability, trait, stat, status or
// action, by its name in any spelling. One that has no drawing gets a diamond.
func Icon(name string) *Drawing {
	all := icons.load("icons.art")
	if drawing := all[Key(name)]; drawing != nil {
		return drawing
	}
	return all["diamond"]
}

// TileRadius is the distance from the centre to a corner of the hex in a tile's
// box. The margin holds what rises above the hex, and its shadow.
const TileRadius = 40

// Tile returns a piece of the board, such as a base, a marker or a shot, or nil if there is none of that name.
func Tile(name string) *Drawing { return tiles.load("tiles.art")[name] }

// Prop returns a piece of scenery, such as a tree or a crate, or nil if there is none of that name.
func Prop(name string) *Drawing { return props.load("props.art")[name] }

// Key turns a name into the form that drawings go by: "Marine (Private)" is "marine-private".
func Key(name string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(name), func(r rune) bool {
		return strings.ContainsRune(" -_()", r)
	}), "-")
}
