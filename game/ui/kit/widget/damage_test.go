package widget

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Outside the damage, the same things must be drawn in the same order, or the window would keep stale pixels.
func TestDamageCoversEveryPixelThatChanges(t *testing.T) {
	const side = 400
	random := rand.New(rand.NewPCG(1, 2))
	randomOp := func() op {
		place := Rect{float64(random.IntN(12) * 30), float64(random.IntN(12) * 30), 50, 40}
		return op{kind: opFill, rect: place, clip: Rect{W: side, H: side}, color: Color{R: uint8(random.IntN(2))}}
	}
	stack := func(ops []op, p image.Point) []op {
		return slices.DeleteFunc(slices.Clone(ops), func(o op) bool { return !p.In(o.rect.Pixels(1)) })
	}
	for range 150 {
		var before []op
		for range 30 {
			before = append(before, randomOp())
		}
		after := slices.Clone(before)
		for range random.IntN(4) {
			i, j := random.IntN(len(after)), random.IntN(len(after))
			switch random.IntN(4) {
			case 0:
				after = slices.Insert(after, i, after[j])
			case 1:
				after = slices.Delete(after, i, i+1)
			case 2:
				after[i], after[j] = after[j], after[i]
			default:
				after[i] = randomOp()
			}
		}
		areas := damage(before, after, 1)
		for range 200 {
			if p := image.Pt(random.IntN(side), random.IntN(side)); !slices.ContainsFunc(areas, p.In) {
				require.Equal(t, stack(before, p), stack(after, p))
			}
		}
	}
}

func TestDamageStaysNearWhatChanged(t *testing.T) {
	window := Rect{W: 1280, H: 720}
	frame := func(x float64) []op {
		return []op{
			{kind: opBackdrop, rect: window, clip: window},
			{kind: opDisc, rect: Rect{x, 100, 20, 20}, clip: window},
			{kind: opPaint, rect: window, clip: window, painter: int(x)},
			{kind: opDisc, rect: Rect{x + 1000, 600, 20, 20}, clip: window},
		}
	}
	assert.Empty(t, damage(frame(10), frame(10), 1))
	assert.ElementsMatch(t, []image.Rectangle{image.Rect(8, 98, 37, 122), image.Rect(1008, 598, 1037, 622)}, damage(frame(10), frame(15), 1))
}
