package hexmap_test

import (
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/data"
	"skirmish/data/files/tomlfile"
	"skirmish/hexmap"
)

// requireFair turns the board about the middle of its zones, and walks all over it from both.
func requireFair(t *testing.T, b *hexmap.Board) {
	t.Helper()
	first, last := slices.Min(slices.Collect(b.HexesOf(hexmap.ZoneA).All())), slices.Max(slices.Collect(b.HexesOf(hexmap.ZoneB).All()))
	pivot := centre(first).add(centre(last))
	for h := range b.Hexes().All() {
		want := b.Terrain(h)
		if want == hexmap.ZoneA || want == hexmap.ZoneB {
			want = hexmap.ZoneA + hexmap.ZoneB - want
		}
		if got := terrainAt(b, pivot.sub(centre(h))); got != want {
			require.Failf(t, "not symmetric", "%s: %v is %v, but its twin is %v", b.Name, h, b.Terrain(h), got)
		}
	}
	for _, from := range []hexmap.Hex{first, last} {
		ends := searchMove(b, &hexmap.Move{From: from, Steps: hexmap.MaxHexes, Enemies: &hexmap.Set{}, Occupied: &hexmap.Set{}})
		require.Zero(t, b.Rests(hexmap.Walking).Len()-len(ends), "%s has ground that cannot be walked to from %v", b.Name, from)
	}
}

func TestGeneratedBoardsAreFairAtEverySize(t *testing.T) {
	sizes := [][2]int{{8, 4}, {8, 5}, {9, 4}, {8, 64}, {64, 4}, {64, 64}, {63, 63}}
	chance := seeded(1)
	for range 60 {
		sizes = append(sizes, [2]int{8 + chance.IntN(30), 4 + chance.IntN(24)})
	}
	for seed, size := range sizes {
		b, err := hexmap.Generate(size[0], size[1], uint64(seed))
		require.NoError(t, err)
		require.Equal(t, size[0]*size[1], b.Hexes().Len())
		require.NotZero(t, b.HexesOf(hexmap.Objective).Len(), b.Name)
		requireFair(t, b)
	}
}

func TestASeedGivesOneBoardAndALargeOneUsesEveryTerrain(t *testing.T) {
	generate := func(seed uint64) *hexmap.Board {
		b, err := hexmap.Generate(64, 60, seed)
		require.NoError(t, err)
		return b
	}
	b := generate(1)
	assert.Equal(t, b.Lines(), generate(1).Lines())
	assert.NotEqual(t, b.Lines(), generate(2).Lines())
	assert.GreaterOrEqual(t, b.HexesOf(hexmap.ZoneA).Len(), 64)
	for terrain := range hexmap.Terrains {
		assert.NotZero(t, b.HexesOf(terrain).Len(), terrain)
	}
}

func TestGenerateRefusesSizesPastItsLimits(t *testing.T) {
	for _, size := range [][2]int{{7, 16}, {24, 3}, {65, 16}, {24, 65}, {-1, -1}} {
		_, err := hexmap.Generate(size[0], size[1], 1)
		assert.ErrorContains(t, err, "from 8x4 to 64x64")
	}
}

func TestTheBuiltInMapsAreFairAndUseEveryTerrain(t *testing.T) {
	paths, err := fs.Glob(data.FS, "maps/*.toml")
	require.NoError(t, err)
	var used [hexmap.Terrains]int
	for _, path := range paths {
		b, err := readMapFile(tomlfile.OpenFS(data.FS, path))
		require.NoError(t, err)
		text, err := fs.ReadFile(data.FS, path)
		require.NoError(t, err)
		if strings.Contains(strings.ToLower(string(text)), "uneven on purpose") {
			continue
		}
		requireFair(t, b)
		for terrain := range hexmap.Terrains {
			used[terrain] += b.HexesOf(terrain).Len()
		}
	}
	assert.NotContains(t, used, 0)
}
