package board

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/assets/art/scenery"
	"skirmish/hexmap"
)

// settle paints until nothing in view is missing.
func settle(all *terrain, seen image.Rectangle) {
	for all.catchUp(seen) {
		<-all.painting.done
	}
}

func TestOnlyThePiecesAroundAChangeArePaintedAgain(t *testing.T) {
	var all terrain
	scene, seen := scenery.Scene{Board: openBoard(t, 24, 16)}, image.Rect(0, 0, 3*pieceSide, pieceSide)
	all.start(scene, 16, 14, seen)
	require.Empty(t, all.sharp.wants(seen), "the first frame is whole")

	scene.Scorched.Add(hexmap.At(12, 4))
	all.follow(scene, 16, 14, seen)
	wanted := all.sharp.wants(seen)
	require.Len(t, wanted, 1)
	assert.Equal(t, image.Pt(pieceSide, 0), wanted[0].corner)
	assert.True(t, all.sharp.covers(seen), "the old piece stays until the new one is ready")

	require.True(t, all.catchUp(seen))
	scene.Weather.Storm = true
	all.follow(scene, 16, 14, seen)
	<-all.painting.done
	all.painting.deliver()
	assert.Len(t, all.sharp.wants(seen), 3, "a piece that was under way shows the old weather")
	settle(&all, seen)
	assert.Positive(t, all.version)
}

func TestAZoomShowsTheOldPictureUntilTheNewOneIsWhole(t *testing.T) {
	var all terrain
	scene, seen := scenery.Scene{Board: openBoard(t, 24, 16)}, image.Rect(-10, -10, 10, 10)
	all.start(scene, 16, 14, seen)
	whole := all.sharp
	for width := 18.0; width < 24; width += 2 {
		all.follow(scene, width, width-2, seen)
		require.True(t, all.catchUp(seen))
		require.Same(t, whole, all.older)
	}
	settle(&all, seen)
	assert.True(t, all.sharp.covers(seen))
	assert.Empty(t, whole.pieces)
}

func TestPiecesThatShareAPlaceOnTheSheetAreNotMistakenForEachOther(t *testing.T) {
	var all terrain
	scene, near := scenery.Scene{Board: openBoard(t, 24, 16)}, image.Rect(-10, -10, 10, 10)
	all.start(scene, 16, 14, near)
	far := near.Add(all.sharp.size)
	all.follow(scene, 16, 14, far)
	require.False(t, all.sharp.covers(far))

	require.True(t, all.catchUp(far))
	<-all.painting.done
	all.follow(scene, 16, 14, near)
	assert.False(t, all.catchUp(near), "pieces that come after the view has gone back must not displace those in it")

	all.follow(scene, 16, 14, far)
	settle(&all, far)
	assert.Equal(t, []bool{true, false}, []bool{all.sharp.covers(far), all.sharp.covers(near)})
}

func TestAWindowThatGrowsGetsALargerSheet(t *testing.T) {
	var all terrain
	scene, seen := scenery.Scene{Board: openBoard(t, 24, 16)}, image.Rect(0, 0, 20, 20)
	all.start(scene, 16, 14, seen)
	seen.Max.X = 2 * all.sharp.size.X
	all.follow(scene, 16, 14, seen)
	require.NotNil(t, all.older, "the old picture stands in meanwhile")
	settle(&all, seen)
	assert.True(t, all.sharp.covers(seen))
}
