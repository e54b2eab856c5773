package netplay

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/scenario"
)

func TestAGuestGetsTheGoalsAndKeepsTheirArmy(t *testing.T) {
	in := invitation(t)
	var err error
	in.Library, in.Scenario, err = scenario.Open(scenario.Options{}, "../../../docs/goals/structure.toml")
	require.NoError(t, err)
	offer, err := in.offer()
	require.NoError(t, err)
	assert.Empty(t, offer.Cards)

	h := invite(t, in)
	g := join(t, JoinRequest{Code: h.Code()})
	played := playOut(t, h, g)
	assert.Equal(t, played.Match.Goals().Position(), g.Session().View().Goals.Position())
	assert.Equal(t, played.Match.Result(), g.Session().View().Result())
}
