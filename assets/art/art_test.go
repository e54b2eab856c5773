package art

import (
	"image/color"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var blue = color.NRGBA{R: 0x40, G: 0xa0, B: 0xff, A: 0xff}

// Colour alone must not be what tells two units apart.
func TestEveryFigureHasAnOutlineOfItsOwn(t *testing.T) {
	const side = 40
	covered := map[string][]bool{}
	for name, drawing := range figures.load("figures.art") {
		picture := drawing.Image(side, blue)
		for i := 3; i < len(picture.Pix); i += 4 {
			covered[name] = append(covered[name], picture.Pix[i] > 0x80)
		}
	}
	for a := range covered {
		for b := range covered {
			differing := 0
			for i := range covered[a] {
				if covered[a][i] != covered[b][i] {
					differing++
				}
			}
			assert.True(t, a == b || differing > side*side/25, "%s and %s differ in %d pixels", a, b, differing)
		}
	}
}

func TestStancesMoveTheLegsAndKeepTheFeetOnTheGround(t *testing.T) {
	extent := func(d *Drawing) (top, bottom float64) {
		top = Box
		for _, shape := range d.Shapes {
			for _, p := range slices.Concat(shape.Polygons...) {
				top, bottom = min(top, p.Y), max(bottom, p.Y)
			}
		}
		return top, bottom
	}
	var legless []string
	for name, drawing := range figures.load("figures.art") {
		if drawing.hip() >= Feet-1 {
			legless = append(legless, name)
			continue
		}
		top, feet := extent(drawing)
		crouchedTop, crouchedFeet := extent(drawing.In(Crouching))
		assert.Greater(t, crouchedTop, top+10, name)
		assert.InDelta(t, feet, crouchedFeet, 3, name)
		assert.NotEqual(t, drawing.In(Striding).Shapes, drawing.In(Passing).Shapes, name)
		first := drawing.In(Leaping)
		assert.Same(t, first, drawing.In(Leaping), "the window keeps its pictures by their drawing")
	}
	assert.ElementsMatch(t, []string{"probe", "generator", "warthog", "scorpion-tank", "ghost", "banshee", "wraith"}, legless)
}

func TestADyeMixesWithTheTintInItsOwnDrawingOnly(t *testing.T) {
	drawings, err := parse("= .part\nfill tint 0,0\n= dyed\ndye #c00000 25\nuse .part\n= plain\nuse .part")
	require.NoError(t, err)
	assert.Equal(t, color.NRGBA{R: 0x60, G: 0x78, B: 0xbf, A: 0xff}, drawings["dyed"].Shapes[0].Colour(blue))
	assert.Equal(t, blue, drawings["plain"].Shapes[0].Colour(blue))
}

func TestAnUnknownKeyGetsItsSidesFigure(t *testing.T) {
	assert.Same(t, Silhouette("flood", ""), Silhouette("gravemind", "Flood"))
	assert.NotSame(t, Silhouette("", "Covenant"), Silhouette("", "Human"))
	assert.Same(t, Silhouette("marine-private", ""), Silhouette("Marine (Private)", "Flood"))
	assert.Same(t, Silhouette("", "Human"), Silhouette(".stand", ""), "parts are not figures")
}

func TestTintColoursTheShapeAndNothingElse(t *testing.T) {
	picture := Tile("fill").Image(50, blue)
	assert.Equal(t, color.RGBA(blue), picture.RGBAAt(25, 25))
	assert.Zero(t, picture.RGBAAt(1, 1))
}

func TestOverlappingPiecesOfALineDoNotCancel(t *testing.T) {
	drawings, err := parse("= there-and-back\nline tint 20 10,50 90,50 10,50")
	require.NoError(t, err)
	assert.Equal(t, color.RGBA(blue), drawings["there-and-back"].Image(Box, blue).RGBAAt(50, 50))
}

func TestMistakesInAnArtFileAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"= a\nuse b":            `no drawing "b"`,
		"= a\nfill mauve 0,0":   `unknown paint "mauve"`,
		"= a\nsquiggle ink 0,0": `unknown instruction "squiggle"`,
	} {
		_, err := parse(text)
		assert.ErrorContains(t, err, want)
	}
}

func TestALitFigureGetsABrightEdgeAndIsOtherwiseTheSame(t *testing.T) {
	figure := Silhouette("human", "")
	plain, lit := figure.Image(100, blue), figure.Lit().Image(100, blue)
	edge := 0
	for y := range 100 {
		for x := range 100 {
			if was := plain.RGBAAt(x, y); was.A == 0xff {
				require.Equal(t, was, lit.RGBAAt(x, y))
			} else if lit.RGBAAt(x, y) == (color.RGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}) {
				edge++
			}
		}
	}
	assert.Greater(t, edge, 300)
	assert.Same(t, figure.Lit(), Silhouette("human", "").Lit())
}
