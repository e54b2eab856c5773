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
	p := skirmish(t, "A . . . . . . . B", []string{"Marine (Private)"}, []string{"Grunt"}, noFrags(t))
	p.MoveTo(p.at(8, 0))
	p.shows("50% to kill", "1.00 on average", "hits on 4+, 2 damage", "0 wounds: 50%", "2 wounds: 50%")

	// Each of four dice earns a roll on 5+ and then hits on 4+: 1 - (5/6)^4 is 51.8%.
	p.Click("Auto fire")
	p.shows("52% to kill", "4 dice, 5+ earns a roll", "Shoot Grunt + Auto fire · 1 stamina")
	p.AssertFits()

	p.ClickAt(p.at(8, 0))
	assert.EqualValues(t, 3, p.state().Figure(0).Stamina)
}

func TestARefusedShotSaysWhy(t *testing.T) {
	for _, c := range []struct{ rows, enemy, want string }{
		{"A . . # . . . . B", "Grunt", "That is out of sight: blocked by Wall at 3,0."},
		{"A A . . . . . . . . B", "Grunt", "That is out of sight: blocked by Marine (Private) 2."},
		{"A . . . . . . . . . . . B", "Grunt", "That is out of range: it is 12 hexes away."},
		{"A . . . . . . . . . B", "Jackal", "The target cannot be shot from there: it has Plasma Shields."},
	} {
		marines := []string{"Marine (Private)"}
		if c.rows[2] == 'A' {
			marines = append(marines, marines...)
		}
		p := skirmish(t, c.rows, marines, []string{c.enemy}, noFrags(t))
		steps := len(p.screen.session.History())
		p.Click("Figure: " + c.enemy)
		p.shows(c.want)
		assert.Len(t, p.screen.session.History(), steps)
	}
}

func TestADestinationShowsItsCostAndItsDanger(t *testing.T) {
	p := skirmish(t, "A . . . . . . . . . . . . B", []string{"Marine (Private)"}, []string{"Grunt"}, withChanges(t, "Grunt.grenades=0"))
	for col, want := range map[int]string{
		4: "Walk to 4,0 · safe",
		5: "Sprint to 5,0 · 1 stamina · expect 1.0 wounds from Grunt",
		8: "Sprint and jump to 8,0 · 2 stamina · expect 1.0 wounds from Grunt",
	} {
		p.MoveTo(p.at(col, 0))
		p.shows(want)
	}
	p.ClickAt(p.at(9, 0))
	p.shows("It cannot get there.")
}

func TestAThrowShowsItsDriftAndTheRiskToFriends(t *testing.T) {
	p := skirmish(t, ". . . . . . .\nA . . . B . .\n. . . . A . .", []string{"Marine (Private)", "Marine (Officer)"}, []string{"Grunt"})
	p.Click("Frag ×2")
	p.MoveTo(p.at(4, 1))
	p.shows("Throw a frag grenade at 4,1", "Lands on the hex", "Friends at risk", "Marine (Officer)", "Enemies")
	assert.Equal(t, 2, p.screen.commander.AtRisk()[1], "next to a blast of 2, with 1 more on a 6")
	p.AssertFits()

	p.Press("Esc")
	assert.True(t, p.Find("Move").Selected, "Esc puts the grenade away before it opens the menu")
}

func TestABlastIsShownOnlyWhereItCanHurt(t *testing.T) {
	for falloff, hexes := range map[string]int{"2": 3, "3": 1} { // an attack of 2, and 1 more on a 6
		p := skirmish(t, "A . . . . . B", []string{"Marine (Private)"}, []string{"Grunt"}, withRule("blast_falloff", falloff))
		forecast, err := p.state().Forecast(battle.Action{Kind: battle.ThrowFrag, Hex: hexmap.At(4, 0)})
		require.NoError(t, err)
		assert.Equal(t, hexes, animation.BlastArea(p.state().Setup.Board, forecast.Blast).Len())
	}
}

func TestADestinationNearAPlantedChargeSaysSo(t *testing.T) {
	p := skirmish(t, "A . . . . . . . A . . . . . . . . . . . . . B", []string{"Sam", "Marine (Private)"}, []string{"Grunt"})
	p.Click("C-4")
	p.ClickAt(p.at(1, 0))
	p.MoveTo(p.at(9, 0))
	p.shows("Walk to 9,0 · in reach of an explosive")
	p.MoveTo(p.at(10, 0))
	assert.NotContains(t, p.Text(), "explosive")
}

func TestAMoveForMeleeGoesRoundToTheRearAndCanBeUndone(t *testing.T) {
	afterAWalk := withRule("melee_after_move", "walk")
	p := skirmish(t, ". . . . .\nA . B . .\n. . . . .", []string{"Marine (Private)"}, []string{"Lead Jackal"}, afterAWalk)
	p.MoveTo(p.at(2, 1))
	p.shows("Walk to 3,1, then: Strike Lead Jackal", "Melee from behind", "4 damage, no roll", "100% to kill")

	p = skirmish(t, ". . . . .\nA . B . .\n. . . . .", []string{"Marine (Private)"}, []string{"Gold Elite"}, afterAWalk)
	p.Click("Melee")
	p.ClickAt(p.at(2, 1))
	p.Frames(2)
	assert.True(t, p.took(battle.Melee))
	assert.Equal(t, hexmap.At(3, 1), p.state().Figure(0).Hex)
	p.Click("Undo") // the end of the activation
	p.Click("Undo")
	p.Press("Ctrl+Z")
	assert.Equal(t, hexmap.At(0, 1), p.state().Figure(0).Hex)
	assert.NotContains(t, p.Text(), "strikes")
}

func TestTheLogWaitsForTheDiceToLand(t *testing.T) {
	p := skirmish(t, "A . . . B", []string{"Marine (Private)"}, []string{"Gold Elite"}, noFrags(t), withChanges(t, "Gold Elite.grenades=0"))
	p.App.Settings.Speed = 100
	p.ClickAt(p.at(4, 0))
	assert.Equal(t, battle.Shoot, p.lastAction().Kind)
	entries := len(p.screen.log.Entries)
	p.Until(p.screen.Commanding)
	assert.Greater(t, len(p.screen.log.Entries), entries)
	p.Click("Undo") // the end of the activation
	assert.NotEmpty(t, p.Find("Undo").Disabled, "a die was rolled")

	p.Frames(200)
	assert.Equal(t, widget.Outcome{}, p.Send(widget.Input{}), "when nothing moves, nothing is drawn")
}

func TestBothCardsFitAroundALongForecast(t *testing.T) {
	p := skirmish(t, "A . . . . . . . B", []string{"Master Chief"}, []string{"Red Elite"})
	p.Resize(1600, 900)
	p.Click("Auto fire")
	p.MoveTo(p.at(8, 0))
	p.shows("Human · ", "absorb 2", "Covenant · ")
}
