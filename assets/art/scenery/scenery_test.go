package scenery

import (
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/assets/art"
	"skirmish/hexmap"
)

var zones = [2]color.NRGBA{{B: 0xff, A: 0xff}, {R: 0xff, A: 0xff}}

func randomRows(chance *rand.Rand, cols, rows int) [][]hexmap.Terrain {
	all := make([][]hexmap.Terrain, rows)
	for i := range all {
		for range cols {
			all[i] = append(all[i], hexmap.Terrain(chance.IntN(int(hexmap.Terrains))))
		}
	}
	return all
}

func sceneOf(tb testing.TB, theme hexmap.Theme, rows [][]hexmap.Terrain) Scene {
	tb.Helper()
	b, err := hexmap.NewBoard("", rows)
	require.NoError(tb, err)
	return Scene{Board: b.WithTheme(theme), Zones: zones}
}

func TestPiecesJoinWithoutASeam(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 1))
	for theme := range hexmap.Themes {
		scene := sceneOf(t, theme, randomRows(chance, 5, 4))
		scene.Weather = Weather{Haze: true, Storm: true}
		scene.Scorched.Add(hexmap.At(2, 2))
		whole := NewPainter(scene, 20, 17).Paint(image.Rect(-40, -40, 120, 80))
		for range 10 {
			part := image.Rect(0, 0, 30, 30).Add(image.Pt(chance.IntN(130)-40, chance.IntN(90)-40))
			piece := NewPainter(scene, 20, 17).Paint(part)
			for y := part.Min.Y; y < part.Max.Y; y++ {
				require.Equal(t, whole.Pix[whole.PixOffset(part.Min.X, y):][:piece.Stride], piece.Pix[piece.PixOffset(part.Min.X, y):][:piece.Stride], theme)
			}
		}
	}
}

func TestAChangedHexAltersNothingBeyondItsReach(t *testing.T) {
	const width, pitch = 8, 7
	chance, all := rand.New(rand.NewPCG(2, 2)), image.Rect(-4*width, -4*pitch, 8*width, 8*pitch)
	for i := range 60 {
		theme, rows := hexmap.Theme(i)%hexmap.Themes, randomRows(chance, 5, 5)
		before := sceneOf(t, theme, rows)
		changed := hexmap.At(chance.IntN(5), chance.IntN(5))
		rows[changed.Row()][changed.Col()] = hexmap.Terrain(i) % hexmap.Terrains
		after := sceneOf(t, theme, rows)
		after.Scorched.Add(changed)
		hexes, local := before.Changes(after)
		require.True(t, local)
		require.Equal(t, []hexmap.Hex{changed}, hexes)
		painter := NewPainter(after, width, pitch)
		a, b, reach := NewPainter(before, width, pitch).Paint(all), painter.Paint(all), painter.Reach(changed)
		for j := range all.Dx() * all.Dy() {
			if at := all.Min.Add(image.Pt(j%all.Dx(), j/all.Dx())); a.At(at.X, at.Y) != b.At(at.X, at.Y) {
				require.True(t, at.In(reach), "%v in %v", at, theme)
			}
		}
	}
}

func TestTheLargestAndSmallestBoardsFadeIntoTheNightOnEverySide(t *testing.T) {
	for _, size := range []int{1, hexmap.MaxSize} {
		const width, margin = 4, 40
		scene := sceneOf(t, hexmap.Desert, randomRows(rand.New(rand.NewPCG(3, 3)), size, size))
		all := image.Rect(0, 0, size*width, size*width).Inset(-margin)
		picture := NewPainter(scene, width, 3).Paint(all)
		for _, at := range []image.Point{all.Min, all.Max.Sub(image.Pt(1, 1)), {0, all.Min.Y}, {all.Min.X, 0}} {
			assert.Equal(t, color.RGBA(art.Ink()), picture.RGBAAt(at.X, at.Y))
		}
		assert.NotEqual(t, color.RGBA(art.Ink()), picture.RGBAAt(0, 0))
	}
}

// greys returns the brightness of each pixel of a swatch, from 0 to 255.
func greys(theme hexmap.Theme, terrain hexmap.Terrain, side int) (all []float64) {
	picture := Swatch(theme, terrain, zones, side)
	for pixel := range slices.Chunk(picture.Pix, 4) {
		all = append(all, float64(color.GrayModel.Convert(color.RGBA{R: pixel[0], G: pixel[1], B: pixel[2], A: 0xff}).(color.Gray).Y))
	}
	return all
}

func TestTerrainsDifferInGreyscaleEvenWhenSmall(t *testing.T) {
	const side, plain = 16, 25
	terrains := []hexmap.Terrain{
		hexmap.Open, hexmap.Objective, hexmap.Wall, hexmap.Barrier, hexmap.LowCover, hexmap.Overhang, hexmap.Gap, hexmap.Platform, hexmap.Ramp,
	}
	for theme := range hexmap.Themes {
		var seen [][]float64
		for _, terrain := range terrains {
			now := greys(theme, terrain, side)
			for i, other := range seen {
				differing := 0
				for j := range now {
					if now[j] > other[j]+plain || now[j] < other[j]-plain {
						differing++
					}
				}
				least := len(now) / 12
				if terrain == hexmap.Platform && terrains[i] == hexmap.Wall {
					least = len(now) / 4
				}
				assert.Greater(t, differing, least, "%v and %v in %v", terrain, terrains[i], theme)
			}
			seen = append(seen, now)
		}
	}
}

func TestEveryPropHasADrawing(t *testing.T) {
	for theme := range hexmap.Themes {
		s := styleOf(theme)
		for _, one := range slices.Concat(s.crowns, s.ridges, s.cover, s.links, s.litter, []prop{s.overhang}) {
			assert.NotNil(t, art.Prop(one.name), one.name)
		}
	}
}

func BenchmarkPaint(b *testing.B) {
	board, err := hexmap.Generate(24, 16, 1)
	require.NoError(b, err)
	for theme := range hexmap.Themes {
		b.Run(theme.String(), func(b *testing.B) {
			for b.Loop() {
				NewPainter(Scene{Board: board.WithTheme(theme)}, 40, 35).Paint(image.Rect(0, 0, 1024, 600).Sub(image.Pt(40, 40)))
			}
		})
	}
}
