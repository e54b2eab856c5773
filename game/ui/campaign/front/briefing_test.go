package front

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"skirmish/game/campaign/campaigntest"
)

func TestTheBriefingKeepsItsPlaceOnlyIfTheCampaignHasIt(t *testing.T) {
	s := campaigntest.Start(t)
	for place, want := range map[int]int{4: 4, 5: 0} {
		b := briefing{place: place}
		b.follow(s)
		assert.Equal(t, want, b.place)
	}
}
