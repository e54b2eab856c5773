package battle_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"skirmish/game/engine/battle"
	"skirmish/game/engine/goals"
	"skirmish/game/engine/missions"
)

// withGoals returns a battle with random goals, or with none if none fits.
func (c *chance) withGoals(t *testing.T, setup *battle.Setup) (*battle.Setup, *goals.Setup) {
	t.Helper()
	spec, drawn, err := goals.Random(setup.Spec, &c.Source)
	require.NoError(t, err)
	setup = ready(t, spec)
	laidOut, err := goals.NewSetup(drawn, setup)
	require.NoError(t, err)
	return setup, laidOut
}

// goalBooks plays a battle's goals beside its ledger, and holds them to their own events.
type goalBooks struct {
	*ledger
	setup  *goals.Setup
	state  goals.State
	events []goals.Event
	vp     [2]int
	stakes []missions.Incentive

	achieved map[missions.Condition]int
}

// open returns the observer of a new battle.
func (g *goalBooks) open(l *ledger) battle.Observer {
	if g.setup == nil {
		return l
	}
	if g.achieved == nil {
		g.achieved = map[missions.Condition]int{}
	}
	g.ledger, g.vp = l, [2]int{}
	g.state.Reset(g.setup)
	return g
}

func (g *goalBooks) Observe(s *battle.State, e battle.Event) {
	if g.ledger.Observe(s, e); g.state.Wants().Has(e.Kind) {
		g.state.Observe(s, &e, &g.events)
	}
}

func (g *goalBooks) audit(s *battle.State) error {
	if g.setup == nil {
		return nil
	}
	for _, e := range g.events {
		if goal := &g.setup.Goals[e.Goal]; e.Kind == goals.Achieved {
			g.vp[e.Army] += goal.VP
			g.achieved[goal.Condition]++
			if goal.Wins && (s.Phase != battle.Over || !s.Won[goal.Army]) {
				return fmt.Errorf("%s does not win the battle", goal.Name)
			}
		}
	}
	g.events = g.events[:0]
	if g.vp != [2]int{g.state.VP(0), g.state.VP(1)} {
		return errors.New("the goals' events do not give their VP")
	}
	restored, err := goals.Restore(g.setup, s, g.state.Position())
	if err != nil || restored != g.state {
		return errors.Join(err, errors.New("saving and loading changes the goals"))
	}
	g.stakes = g.state.Incentives(s, g.stakes[:0])
	for i := range g.stakes {
		if err := checkIncentive(s, &g.stakes[i]); err != nil {
			return fmt.Errorf("%w: %+v", err, g.stakes[i])
		}
	}
	return nil
}

func checkIncentive(s *battle.State, i *missions.Incentive) error {
	if i.Done < 0 || i.Done > missions.Whole || i.Step < 1 || i.Step > missions.Whole || i.Left < 0 || i.Last < int(s.Round) {
		return errors.New("an incentive's numbers are out of bounds")
	}
	for _, f := range s.Figures() {
		if gone := f.Status == battle.Lost || f.Status == battle.Left; i.Figures.Has(f.ID) && (gone || f.Army != i.Army) || i.Targets.Has(f.ID) && (gone || f.Army == i.Army) {
			return errors.New("an incentive names a figure that is gone, or of the wrong army")
		}
	}
	return nil
}
