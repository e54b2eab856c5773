package hexmap

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestViewsAgreeWithSingleLinesOfSight(t *testing.T) {
	b, err := Generate(14, 10, 3)
	require.NoError(t, err)
	for from := range b.Rests(Flying).All() {
		for to := range b.Rests(Flying).All() {
			for view, look := range map[*Set]Look{
				b.Visible(from): {}, b.Exposed(from): {ToCrouched: true}, b.Spying(from): {FromCrouched: true}, b.VisibleFromAir(from): {Airborne: true},
			} {
				look.From, look.To = from, to
				_, blocked := b.Blocker(look, &nobody)
				require.Equal(t, !blocked, view.Has(to), "%+v", look)
			}
			require.True(t, !b.Visible(from).Has(to) || b.VisibleAfter(from, 4).Has(to))
		}
	}
}

func TestLeapingPathsCrossWhatALeapCanAndNoMore(t *testing.T) {
	row := func(terrains ...Terrain) *Board {
		b, err := NewBoard("Row", [][]Terrain{terrains})
		require.NoError(t, err)
		return b
	}
	reaches := func(b *Board, leap int) bool { return b.LeapsTo(At(b.Width-1, 0), leap).From(0) < Unreachable }
	stream := row(Open, Gap, Gap, Open, Open)
	require.GreaterOrEqual(t, stream.PathsTo(At(4, 0), Walking).From(0), Unreachable)
	require.False(t, reaches(stream, 2))
	require.True(t, reaches(stream, 3))
	require.True(t, reaches(row(Open, Platform, Platform), 1))
	require.False(t, reaches(row(Open, Wall, Open, Open), 5))
}

func TestViewsOfABlastAreViewsOfAHexOrItsNeighbours(t *testing.T) {
	b, err := Generate(14, 10, 3)
	require.NoError(t, err)
	for from := range b.Rests(Flying).All() {
		for to := range b.Rests(Flying).All() {
			seen := 0
			for h := range b.Visible(from).All() {
				if Distance(h, to) <= 1 {
					seen++
				}
			}
			require.Equal(t, seen, b.Visible(from).Around(to), "%v %v", from, to)
			require.Equal(t, seen > 0, b.BesideVisible(from).Has(to), "%v %v", from, to)
			require.Equal(t, seen > 0, b.VisibleAround(to).Has(from), "%v %v", from, to)
		}
	}
}
