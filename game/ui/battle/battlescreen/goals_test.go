package battlescreen

import (
	"testing"

	"github.com/stretchr/testify/require"

	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/goals"
	"skirmish/game/engine/missions"
	"skirmish/game/play/record"
	"skirmish/game/scenario"
	"skirmish/hexmap"
	"skirmish/units"
)

func TestAFlagIsCarriedHomeWithTheMouse(t *testing.T) {
	setup := newSetup(t, "A . . . . . . . . B\n. . . . . . . . . .", []string{"Kelly"}, []string{"Grunt", "Jackal"}, func(s *scenario.Scenario) {
		s.Starts[1] = []scenario.Start{{Squads: []units.Squad{{Count: 1, Unit: "Jackal"}}, Round: 3}}
		s.Goals = []goals.Goal{{Wins: true, Flag: new(hexmap.At(5, 0)), Card: missions.Card{
			Name: "Raid", Condition: missions.Carry, Timing: missions.AtOnce, Count: 1, Areas: []missions.Area{missions.OwnZone},
		}}}
	})
	r := record.New(setup, [2]record.Player{}, 1, 0)
	toActionTurn := func(round uint8) {
		for s := &r.Match.Battle; s.Round != round || s.Phase != battle.ActionTurn; {
			for _, kind := range []battle.Kind{battle.AutoDeploy, battle.ChooseFirst, battle.EndTurn} {
				if r.Apply(r.Match.Turn(), game.Action{Battle: battle.Action{Kind: kind}}) == nil {
					break
				}
			}
		}
	}
	toActionTurn(1)
	p := resume(t, r.Clone())
	p.shows("Carry the flag from 5,0 to your own zone.", "Flag lies at 5,0", "1 to arrive in round 3")
	p.ClickAt(p.at(4, 0))
	p.shows("Kelly has the flag")

	r, err := p.screen.session.Record()
	require.NoError(t, err)
	toActionTurn(2)
	p = resume(t, r)
	p.ClickAt(p.at(0, 0))
	p.shows("North won in round 2 by a goal: Raid.", "Achieved")
}
