package battlescreen

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/engine/battle"
	"skirmish/game/ui/battle/animation"
	"skirmish/game/ui/kit/widget"
	"skirmish/hexmap"
)

func TestOddsFollowTheAbilitiesSwitchedOn(t *testing.T) {
	tb := skirmish(t, "A . . . . . . . B", []string{"Marine (Private)"}, []string{"Grunt"})
	tb.MoveTo(tb.at(8, 0))
	tb.shows("50% to kill", "1.00 on average", "hits on 4+, 2 damage", "0 wounds: 50%", "2 wounds: 50%")

	// Each of four dice earns a roll on 5+ and then hits on 4+: 1 - (5/6)^4 is 51.8%.
	tb.Click("Auto fire")
	tb.shows("52% to kill", "4 dice, 5+ earns a roll", "Shoot Grunt + Auto fire · 1 stamina")
	tb.AssertFits()

	tb.ClickAt(tb.at(8, 0))
	assert.EqualValues(t, 3, tb.state().Figure(0).Stamina)
}

func TestARefusedShotSaysWhy(t *testing.T) {
	for _, c := range []struct{ rows, enemy, want string }{
		{"A . . # . . . . B", "Grunt", "That is out of sight: blocked by Wall at 3,0."},
		{"A A . . . . . . . . B", "Grunt", "That is out of sight: blocked by Marine (Private) 2."},
		{"A . . . . . . . . . . . B", "Grunt", "That is out of range: it is 12 hexes away."},
		{"A . . . . . . . . . B", "Jackal", "The target's Plasma Shields cover that side."},
	} {
		marines := []string{"Marine (Private)"}
		if c.rows[2] == 'A' {
			marines = append(marines, marines...)
		}
		tb := skirmish(t, c.rows, marines, []string{c.enemy})
		steps := len(tb.screen.session.History())
		tb.Click("Figure: " + c.enemy)
		tb.shows(c.want)
		assert.Len(t, tb.screen.session.History(), steps)
	}
}

func TestADestinationShowsItsCostAndWhoCouldShootThere(t *testing.T) {
	tb := skirmish(t, "A . . . . . . . . . . . . B", []string{"Marine (Private)"}, []string{"Grunt"})
	for col, want := range map[int]string{
		4: "Walk to 4,0 · no enemy could shoot it there without moving",
		5: "Sprint to 5,0 · 1 stamina · in the sights of Grunt",
		8: "Sprint and jump to 8,0 · 2 stamina · in the sights of Grunt",
	} {
		tb.MoveTo(tb.at(col, 0))
		tb.shows(want)
	}
	tb.ClickAt(tb.at(9, 0))
	tb.shows("It cannot get there.")
}

func TestAThrowShowsItsDriftAndTheRiskToFriends(t *testing.T) {
	tb := skirmish(t, ". . . . . . .\nA . . . B . .\n. . . . A . .", []string{"Marine (Private)", "Marine (Officer)"}, []string{"Grunt"})
	tb.Click("Frag ×2")
	tb.MoveTo(tb.at(4, 1))
	tb.shows("Throw a frag grenade at 4,1", "Lands on the hex", "Friends at risk", "Marine (Officer)", "Enemies")
	assert.Equal(t, 2, tb.screen.commander.AtRisk()[1], "next to a blast of 2, with 1 more on a 6")
	tb.AssertFits()

	tb.Press("Esc")
	assert.True(t, tb.Find("Move").Selected, "Esc puts the grenade away before it opens the menu")
}

func TestABlastIsShownOnlyWhereItCanHurt(t *testing.T) {
	for falloff, hexes := range map[string]int{"2": 3, "3": 1} { // an attack of 2, and 1 more on a 6
		tb := skirmish(t, "A . . . . . B", []string{"Marine (Private)"}, []string{"Grunt"}, withRule("blast_falloff", falloff))
		forecast, err := tb.state().Forecast(battle.Action{Kind: battle.ThrowFrag, Hex: hexmap.At(4, 0)})
		require.NoError(t, err)
		assert.Equal(t, hexes, animation.BlastArea(tb.state().Setup.Board, forecast.Blast).Len())
	}
}

func TestADestinationNearAPlantedChargeSaysSo(t *testing.T) {
	tb := skirmish(t, "A . . . . . . . A . . . . . . . . . . . . . B", []string{"Sam", "Marine (Private)"}, []string{"Grunt"})
	tb.Click("C-4")
	tb.ClickAt(tb.at(1, 0))
	tb.Click("Done")
	tb.MoveTo(tb.at(9, 0))
	tb.shows("Walk to 9,0 · in reach of an explosive")
	tb.MoveTo(tb.at(10, 0))
	assert.NotContains(t, tb.Text(), "explosive")
}

func TestAMoveForMeleeGoesRoundToTheRearAndCanBeUndone(t *testing.T) {
	afterAWalk := withRule("melee_after_move", "walk")
	tb := skirmish(t, ". . . . .\nA . B . .\n. . . . .", []string{"Marine (Private)"}, []string{"Lead Jackal"}, afterAWalk)
	tb.MoveTo(tb.at(2, 1))
	tb.shows("Walk to 3,1, then: Strike Lead Jackal", "Melee from behind", "4 damage, no roll", "100% to kill")

	tb = skirmish(t, ". . . . .\nA . B . .\n. . . . .", []string{"Marine (Private)"}, []string{"Gold Elite"}, afterAWalk)
	tb.Click("Melee")
	tb.ClickAt(tb.at(2, 1))
	tb.Frames(2)
	assert.Equal(t, battle.Melee, tb.lastAction().Kind)
	assert.Equal(t, hexmap.At(3, 1), tb.state().Figure(0).Hex)
	tb.Click("Undo")
	tb.Press("Ctrl+Z")
	assert.Equal(t, hexmap.At(0, 1), tb.state().Figure(0).Hex)
	assert.NotContains(t, tb.Text(), "strikes")
}

func TestTheLogWaitsForTheDiceToLand(t *testing.T) {
	tb := skirmish(t, "A . . . B", []string{"Marine (Private)"}, []string{"Gold Elite"})
	tb.App.Settings.Speed = 100
	tb.ClickAt(tb.at(4, 0))
	assert.Equal(t, battle.Shoot, tb.lastAction().Kind)
	entries := len(tb.screen.story.Entries)
	tb.Until(tb.screen.Commanding)
	assert.Greater(t, len(tb.screen.story.Entries), entries)
	assert.NotEmpty(t, tb.Find("Undo").Disabled, "a die was rolled")

	tb.Frames(200)
	assert.Equal(t, widget.Outcome{}, tb.Send(widget.Input{}), "when nothing moves, nothing is drawn")
}

func TestBothCardsFitAroundALongForecast(t *testing.T) {
	tb := skirmish(t, "A . . . . . . . B", []string{"Master Chief"}, []string{"Red Elite"})
	tb.Click("Auto fire")
	tb.MoveTo(tb.at(8, 0))
	tb.shows("Human · ", "absorb 2", "Covenant · ")
}
