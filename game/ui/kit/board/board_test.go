package board

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/assets/art"
	"skirmish/game/engine/rules"
	"skirmish/game/ui"
	"skirmish/game/ui/kit/uitest"
	"skirmish/game/ui/kit/widget"
	"skirmish/hexmap"
	"skirmish/units"
)

type screenFunc func(*widget.Context)

func (f screenFunc) Frame(_ *ui.App, c *widget.Context) { f(c) }

func openBoard(t *testing.T, cols, rows int) *hexmap.Board {
	t.Helper()
	terrain := make([][]hexmap.Terrain, rows)
	for i := range terrain {
		terrain[i] = make([]hexmap.Terrain, cols)
	}
	b, err := hexmap.NewBoard("open", terrain)
	require.NoError(t, err)
	return b
}

func TestAClickNearAHexsEdgePicksThatHexAtEveryScale(t *testing.T) {
	for _, size := range [][2]int{{1, 1}, {24, 16}, {64, 60}} {
		b := openBoard(t, size[0], size[1])
		for _, scale := range []float64{1, 1.25, 1.5, 2} {
			area := widget.Rect{X: 7, Y: 44, W: 900, H: 600}
			v := View{camera: camera{area: area, scale: scale, cols: b.Width, rows: b.Height}}
			v.place()
			for h := range b.Hexes().All() {
				centre := v.Centre(h)
				require.True(t, area.Contains(centre), "a fitted board shows %v", h)
				require.InDelta(t, math.Round(centre.X*scale), centre.X*scale, 1e-6, "centres lie on whole pixels")
				for d := range hexmap.Directions {
					picked, ok := v.HexAt(v.Toward(centre, Angle(d), 0.44))
					require.True(t, ok && picked == h, "%v toward %v at scale %v picked %v", h, d, scale, picked)
					want, inside := b.Neighbour(h, d)
					picked, ok = v.HexAt(v.Toward(centre, Angle(d), 0.56))
					require.True(t, ok == inside && (!ok || picked == want), "beyond %v toward %v", h, d)
				}
			}
		}
	}
}

func TestZoomKeepsTheHexUnderTheMouseAndADragIsNoClick(t *testing.T) {
	b, v, clicks := openBoard(t, 24, 16), View{LeftPans: true}, 0
	var pointer Pointer
	d := uitest.New(t, screenFunc(func(c *widget.Context) {
		if pointer = v.Frame(c, c.Bounds, b); pointer.Clicked {
			clicks++
		}
	}))
	hex, fitted := hexmap.At(8, 5), v.Size()
	d.MoveTo(v.Centre(hex))
	for range 4 {
		d.Send(widget.Input{Wheel: 1})
	}
	assert.Greater(t, v.Size(), 1.8*fitted)
	assert.Equal(t, hex, pointer.Hex)

	from := v.Centre(hex)
	d.Drag(from, widget.Point{X: from.X - 100, Y: from.Y - 50})
	assert.InDelta(t, from.X-100, v.Centre(hex).X, 1)
	assert.Zero(t, clicks)
	d.ClickAt(from)
	assert.Equal(t, 1, clicks)

	before := v.Centre(hex)
	v.Reveal(hexmap.At(23, 15))
	assert.Equal(t, before, v.Centre(hex), "the camera holds still until the frame is drawn")
	d.Frames(1)
	assert.True(t, v.area.Contains(v.Centre(hexmap.At(23, 15))))
	d.Press("0")
	assert.InDelta(t, fitted, v.Size(), 0)
}

func TestEveryAbilityAndTraitHasArt(t *testing.T) {
	for a := range units.AbilityCount {
		assert.NotSame(t, art.Icon("no such icon"), art.Icon(a.String()), a)
	}
	for trait := range units.TraitCount {
		assert.NotSame(t, art.Icon("no such icon"), art.Icon(trait.String()), trait)
	}
}

func TestACardExplainsItselfAndMarksWhatChanged(t *testing.T) {
	r := rules.Default()
	unit := units.Unit{Name: "Ghost", Attack: 3, Wounds: 4, House: true, Abilities: []units.Tagged{{Ability: units.Shields, Tag: units.Armour}}}
	now := unit
	now.Wounds = 1
	d := uitest.New(t, screenFunc(func(c *widget.Context) {
		Card{Unit: &unit, Now: &now, Rules: &r, Off: units.Shields.Only()}.Draw(c, &widget.Rect{W: 220, H: 400})
	}))
	d.Find("House")
	d.Find("Attack 3")
	d.Find("Wounds 1 (4 on the card)")
	d.Hover("Shields")
	assert.True(t, d.Shows("Absorbs 2 damage") && d.Shows("Switched off"), d.Text())
	d.AssertFits()
}

func TestAFittedBoardShowsItsFirstAndLastRowsWhole(t *testing.T) {
	for height := 400.0; height < 1000; height++ {
		m := camera{area: widget.Rect{W: 1200, H: height}, scale: 1, cols: 64, rows: 64}
		m.place()
		tip := m.Size()/rowPitch/2 - 0.5 // the board is placed on whole pixels
		require.GreaterOrEqual(t, m.Centre(hexmap.At(0, 0)).Y-tip, 0.0, "at height %v", height)
		require.LessOrEqual(t, m.Centre(hexmap.At(0, 63)).Y+tip, height)
	}
}

func TestALabelCoversNoFigureAndNoOtherLabel(t *testing.T) {
	b, chance := openBoard(t, 24, 16), rand.New(rand.NewPCG(1, 1))
	for range 20 {
		var v View
		var figures, labels []widget.Rect
		var crowd hexmap.Set
		for range 30 {
			crowd.Add(hexmap.At(chance.IntN(7), chance.IntN(6)))
		}
		uitest.New(t, screenFunc(func(c *widget.Context) {
			figures, labels = nil, nil
			v.Preview(c, c.Bounds, b)
			for h := range crowd.All() {
				v.Figure(c, v.Centre(h), &Figure{Art: art.Silhouette("elite", ""), Machine: h%5 == 0})
				figures = append(figures, v.Square(v.Centre(h), 0.8), v.Square(v.below(v.Centre(h), -0.55), 0.4))
			}
			for h := range crowd.All() {
				labels = append(labels, tagPlate(c, v.LabelNear(c, v.Centre(h), v.Centre(h), "100%", widget.Ink), "100%"))
			}
		}))
		require.Len(t, labels, crowd.Len())
		for i, label := range labels {
			require.True(t, v.area.Contains(label.Middle()))
			for _, other := range slices.Concat(figures, labels[:i]) {
				require.True(t, label.Intersect(other).Empty(), "%v covers %v", label, other)
			}
		}
	}
}

func TestALabelAboutAnEmptyHexLiesOnIt(t *testing.T) {
	var v View
	var at widget.Point
	b := openBoard(t, 8, 8)
	uitest.New(t, screenFunc(func(c *widget.Context) {
		v.Preview(c, c.Bounds, b)
		at = v.LabelNear(c, v.Centre(hexmap.At(3, 3)), v.Centre(hexmap.At(3, 3)), "17%", widget.Ink)
	}))
	assert.Equal(t, v.Centre(hexmap.At(3, 3)), at)
}
