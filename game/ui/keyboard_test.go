package ui

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"

	"skirmish/game/ui/kit/keys"
)

func TestALetterIsNamedAsTheLayoutHasIt(t *testing.T) {
	places := []ebiten.Key{ebiten.KeyA, ebiten.KeyE, ebiten.KeyZ, ebiten.KeyMinus, ebiten.KeyNumpadEnter}
	for name, layout := range map[string]struct {
		labels [5]string
		want   []keys.Key
	}{
		"German":  {[5]string{"a", "e", "y", "ß"}, []keys.Key{"A", "E", "Y", "", "Enter"}},
		"French":  {[5]string{"q", "e", "w", ")"}, []keys.Key{"Q", "E", "W", "", "Enter"}},
		"Dvorak":  {[5]string{"a", ".", ";", "["}, []keys.Key{"A", "", "", "", "Enter"}},
		"Russian": {[5]string{"ф", "у", "я", "-"}, []keys.Key{"A", "E", "Z", "", "Enter"}},
	} {
		labels := map[ebiten.Key]string{}
		for i, place := range places {
			labels[place] = layout.labels[i]
		}
		for i, place := range places {
			assert.Equal(t, layout.want[i], keyName(place, func(k ebiten.Key) string { return labels[k] }), "%s %v", name, place)
		}
	}
}
