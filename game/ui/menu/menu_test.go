package menu

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/play/record"
	"skirmish/game/ui"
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

func TestNamesAreShownInTheBattleSavedWithItAndRemembered(t *testing.T) {
	d := uitest.New(t, new(Title))
	d.Click("New battle")
	d.Click("Your name")
	d.Type("  Ana ")
	d.Click("Second army: Person")
	d.Click("Second player's name")
	d.Type("Bo")
	d.Click("Change sides")
	d.AssertFits()
	d.Click("Start battle")
	assert.True(t, d.Shows("Bo to move"), d.Text())
	d.Click("Menu")
	d.Click("Concede")
	d.Click("Concede")
	d.App.Home()
	assert.Equal(t, [2]record.Player{{Name: "Bo"}, {Name: "Ana"}}, record.List(d.App.Dir)[0].Players)
	assert.Equal(t, "Ana", ui.NewApp(d.App.Dir, d.App.Library).Person(1).Name)
	d.Frames(2)
	d.Click("Players")
	assert.True(t, d.Shows("Won 1 of 1 battle"), d.Text())
}

func TestEveryEntryOpensSomethingThatFits(t *testing.T) {
	for _, e := range append(mainEntries(nil, nil), tools()...) {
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
