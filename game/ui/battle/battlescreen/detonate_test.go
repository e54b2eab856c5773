package battlescreen

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/play/record"
	"skirmish/game/scenario"
	"skirmish/game/ui/kit/keys"
	"skirmish/game/ui/kit/widget"
	"skirmish/hexmap"
)

// withChargeAtCards seats North at its turn of a card game in round 2. Sam has planted C-4 on hex 1,0.
func withChargeAtCards(t *testing.T, module game.Module, rows string, first ...string) *player {
	t.Helper()
	setup := newSetup(t, rows, first, []string{"Grunt"}, func(s *scenario.Scenario) {
		s.Missions, s.MissionCommand = module == game.Missions, module == game.MissionCommand
	})
	r := record.New(setup, [2]record.Player{{}, {Bot: "rush"}}, 1, 0)
	for m := &r.Match; m.Battle.Round < 2 || m.Deciding() != module || m.Turn() != 0; {
		v := r.View(m.Turn())
		a := game.Action{Battle: battle.Action{Kind: battle.PlantCharge, Hex: hexmap.At(1, 0)}}
		if v.Check(a) != nil {
			a.Battle = battle.Action{Kind: battle.AutoDeploy}
		}
		if v.Check(a) != nil {
			a = v.Legal(nil)[0]
		}
		require.NoError(t, r.Apply(m.Turn(), a))
	}
	return resume(t, r)
}

func TestAChargeCanBeSetOffInACardTurn(t *testing.T) {
	for module, cards := range map[game.Module]string{game.Missions: "Hand: ", game.MissionCommand: "Discards"} {
		p := withChargeAtCards(t, module, "A . . . . . . . . . . . . B\n A . . . . . . . . . . . . .", "Sam", "Master Chief")
		p.Resize(widget.MinWidth, widget.MinHeight)
		p.AssertFits()
		p.Click("Detonate")
		assert.False(t, p.Shows(cards))
		p.Press(keys.Cancel)
		p.shows(cards)

		p.Press(keys.Detonate)
		p.Click("Whole board")
		p.Frames(60)
		p.MoveTo(p.at(5, 0))
		p.shows("Click one of your charges")
		p.ClickAt(p.at(1, 0))
		p.Click("Do it anyway") // Sam is beside it
		p.Frames(2)
		assert.Equal(t, battle.Detonate, p.lastAction().Kind)
		assert.Equal(t, module, p.screen.view.Deciding)
		p.shows(cards)
		assert.False(t, p.Shows("Detonate"))
	}
}

func TestAChargeThatEndsTheBattleInACardTurnLeadsToTheResult(t *testing.T) {
	for _, module := range []game.Module{game.Missions, game.MissionCommand} {
		p := withChargeAtCards(t, module, "A . . B", "Sam")
		p.Click("Detonate")
		p.ClickAt(p.at(1, 0))
		p.Click("Do it anyway") // Sam is beside it
		p.Frames(2)
		assert.True(t, p.screen.view.Over())
		p.shows("Rematch")
	}
}
