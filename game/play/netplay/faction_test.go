package netplay

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/scenario"
)

func TestAGuestWithNoFilesGetsTheHostsFactionAndPictures(t *testing.T) {
	in := invitation(t)
	var err error
	in.Library, in.Scenario, err = scenario.Open(scenario.Options{Data: []string{"../../scenario/testdata/outriders"}}, "standard")
	require.NoError(t, err)
	h := invite(t, in)
	g := join(t, JoinRequest{Code: h.Code()})
	require.NoError(t, g.AcceptAndWait(bounded(t), army(t, "Riders", "2x Breacher")))
	assert.Contains(t, g.Offer().Roster().Sides(), "Outriders")

	hosts, guests := h.Session().View().Setup.Battle.Armies[1].Units[1], g.Session().View().Setup.Battle.Armies[1].Units[1]
	require.NotNil(t, guests.Picture)
	assert.Equal(t, hosts.Picture.PNG(), guests.Picture.PNG())
	hosts.Picture, guests.Picture = nil, nil
	assert.Equal(t, hosts, guests)
}
