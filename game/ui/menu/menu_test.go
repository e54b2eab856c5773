package menu

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/play/record"
	"skirmish/game/ui/battle/battlescreen"
	"skirmish/game/ui/kit/uitest"
)

func TestABattleStartsFromTheMenuAndIsContinuedFromIt(t *testing.T) {
	d := uitest.New(t, new(Title))
	assert.False(t, d.Shows("Continue"))
	d.Click("New battle")
	d.Click("First army: Easy")
	d.Click("Start battle")
	require.IsType(t, new(battlescreen.Screen), d.App.Top())
	d.Until(func() bool { return len(record.List(d.App.Dir)) == 1 })
	d.App.Home()
	d.Frames(2)
	d.AssertFits()
	d.Click("Continue")
	require.IsType(t, new(battlescreen.Screen), d.App.Top())
	assert.True(t, d.Shows("Easy bot"))
}

func TestEveryEntryOpensSomethingThatFits(t *testing.T) {
	for _, e := range append(mainEntries(nil), tools()...) {
		title := new(Title)
		d := uitest.New(t, title)
		d.Click(e.label)
		assert.False(t, d.Shows("Quit"), "%s stays on the title screen", e.label)
		d.AssertFits()
		d.App.Quit()
	}
}

func TestAMapGoesFromTheEditorIntoBattle(t *testing.T) {
	d := uitest.New(t, new(Title))
	d.Click("Map editor")
	d.Click("Play")
	assert.True(t, d.Shows("Map: New map"))
	d.Click("Start battle")
	assert.IsType(t, new(battlescreen.Screen), d.App.Top())
}

func TestTheSceneShaderCompiles(t *testing.T) {
	_, err := ebiten.NewShader(sceneSource)
	require.NoError(t, err)
}
