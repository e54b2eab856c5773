package widget

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAScriptThatIsNotBuiltInIsSetInASystemFont(t *testing.T) {
	home := t.TempDir()
	t.Setenv("XDG_DATA_HOME", home)
	t.Setenv("XDG_CACHE_HOME", home)
	require.NoError(t, os.Mkdir(filepath.Join(home, "fonts"), 0o700))
	require.NoError(t, os.WriteFile(filepath.Join(home, "fonts", "hebrew.ttf"), liberationsansregular.TTF, 0o600))

	const name = "סייר מהיר"
	glyphs := text.AppendLazyGlyphs(nil, name, Body.face(name, 1), nil)
	require.Len(t, glyphs, 9)
	var leftToRight []int
	for _, glyph := range glyphs {
		assert.NotZero(t, glyph.GID, "a box")
		leftToRight = append(leftToRight, -glyph.StartIndexInBytes)
	}
	assert.True(t, slices.IsSorted(leftToRight), "both words read from the right: %v", leftToRight)

	assert.Nil(t, fallbacks.find('\U000E0FFF'), "no font has an unassigned letter")
}
