package netplay

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/campaign"
	"skirmish/game/campaign/campaigntest"
	"skirmish/game/engine/rules"
	"skirmish/game/play/campaignsession"
	"skirmish/game/play/record"
	"skirmish/units"
)

func hostCampaign(t *testing.T) (*Host, *campaignsession.Session) {
	t.Helper()
	dir := t.TempDir()
	played := campaignsession.New(campaigntest.Start(t), [2]record.Player{{Name: "Ana"}, {Remote: true}}, dir)
	h, err := HostCampaign(played, anyPort, dir)
	require.NoError(t, err)
	t.Cleanup(func() { _ = h.Close() })
	return h, played
}

func TestACampaignsGuestOrdersOnlyItsOwnArmy(t *testing.T) {
	h, played := hostCampaign(t)
	p, _ := newPuppet(t, h, hello{Protocol: protocol})
	require.NoError(t, p.next().Front.State.Validate())
	require.NoError(t, p.send(fromGuest{Choice: &choice{}}))
	for _, o := range []campaign.Order{
		{Kind: campaign.Dismiss, Name: "Ash"}, {Kind: campaign.Recruit, Name: "Elite"}, {Kind: campaign.Choose}, {Kind: campaign.Upgrade, Name: "Elite 1", Index: -1},
	} {
		assert.NotEmpty(t, p.ask(fromGuest{Order: &o}).Refusal, o)
	}
	front := p.ask(fromGuest{Order: &campaign.Order{Kind: campaign.Dismiss, Name: "Elite 1"}}).Front
	assert.Len(t, front.State.Armies[1].Figures, 3)
	assert.Equal(t, played.State().Armies[0].Figures[0].Service, front.State.Armies[0].Figures[0].Service)
}

func TestACampaignsBattleStartsWhenBothAreReady(t *testing.T) {
	h, played := hostCampaign(t)
	g := join(t, JoinRequest{Code: h.Code()})
	_, err := g.AwaitOffer(bounded(t))
	require.ErrorContains(t, err, "join without --bot")
	require.NoError(t, g.Order(campaign.Order{Kind: campaign.Ready}))
	eventually(t, func() bool { return g.Front().State.Armies[1].Ready })
	assert.Nil(t, h.Session())
	require.NoError(t, h.Order(campaign.Order{Kind: campaign.Ready}))
	r := playOut(t, h, g)
	assert.Equal(t, "Bo", r.Players[1].Name)
	require.NoError(t, g.Front().State.CheckBattle(r.Match.Setup))
	kept, err := played.Battle()
	require.NoError(t, err)
	assert.Equal(t, r.Steps, kept.Steps)

	require.NoError(t, played.Conclude(r, func(*units.Unit, *units.Roster, rules.Rules) float64 { return 0 }))
	for lines := 1; lines <= 2; lines++ { // a front would come between the two
		require.NoError(t, h.Say("Good game"))
		eventually(t, func() bool { return len(g.Chat()) == lines })
	}
	assert.NoError(t, g.Front().State.CheckBattle(r.Match.Setup), "the guest can go on after the host has")
}
