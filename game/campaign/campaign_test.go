package campaign_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game"
	"skirmish/game/bot"
	"skirmish/game/campaign"
	"skirmish/game/campaign/campaigntest"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/rules"
	"skirmish/units"
)

const ford, mill, quarry, tower = 0, 1, 2, 3

// byWounds makes a wound worth 25 points, and nothing else worth any.
func byWounds(card *units.Unit, _ *units.Roster, _ rules.Rules) float64 {
	return 25 * float64(card.Wounds)
}

func apply(t *testing.T, s *campaign.State, army battle.Army, kind campaign.Kind, name string, index int) *campaign.State {
	t.Helper()
	next, err := s.Apply(army, campaign.Order{Kind: kind, Name: name, Index: index})
	require.NoError(t, err)
	return next
}

// lose has an army concede the next battle, once a function has arranged the field.
func lose(t *testing.T, s *campaign.State, loser battle.Army, arrange func(*battle.State)) *campaign.State {
	t.Helper()
	for place := 0; s.Next == campaign.Unchosen; place++ {
		if s.Open(place) {
			s = apply(t, s, s.Chooser, campaign.Choose, "", place)
		}
	}
	s = apply(t, apply(t, s, 0, campaign.Ready, "", 0), 1, campaign.Ready, "", 0)
	setup, err := s.Setup()
	require.NoError(t, err)
	m := game.New(setup, 1, 0)
	if arrange != nil {
		arrange(&m.Battle)
	}
	require.NoError(t, m.Apply(loser, game.Action{Module: game.Concession}, nil))
	s, err = s.After(m, byWounds)
	require.NoError(t, err)
	return s
}

func TestTheWinnerChoosesAlongTheRoads(t *testing.T) {
	s := lose(t, campaigntest.Start(t), 0, nil)
	assert.Equal(t, [2]int{500, 520}, [2]int{s.Budget(0), s.Budget(1)})
	require.ErrorContains(t, s.Check(0, campaign.Order{Kind: campaign.Choose, Index: mill}), "Covenant has the choice")
	require.ErrorContains(t, s.Check(0, campaign.Order{Kind: campaign.Ready}), "yet to choose")
	for _, place := range []int{ford, tower, -1, 99} {
		require.ErrorContains(t, s.Check(1, campaign.Order{Kind: campaign.Choose, Index: place}), "no road")
	}
	assert.Equal(t, quarry, s.Prepare(1).Next, "a bot goes for the spoils")

	s = apply(t, apply(t, s, 1, campaign.Choose, "", mill), 0, campaign.Ready, "", 0)
	assert.False(t, apply(t, s, 1, campaign.Choose, "", quarry).Armies[0].Ready, "nobody is ready for ground that they have not seen")
}

func TestLaterBattlesOutweighEarlierOnes(t *testing.T) {
	for _, c := range []struct {
		losers []battle.Army
		stars  [2]int
		winner battle.Army
	}{
		{[]battle.Army{0, 0, 0, 1, 1}, [2]int{5, 4}, 0},
		{[]battle.Army{0, 0, 0, 0}, [2]int{0, 6}, 1},
		{[]battle.Army{0, 1, 1, 1}, [2]int{5, 1}, 0},
	} {
		s := campaigntest.Start(t)
		for _, loser := range c.losers {
			require.False(t, s.Over())
			s = lose(t, s, loser, nil)
		}
		winner, won := s.Winner()
		assert.True(t, s.Over() && won)
		assert.Equal(t, c.stars, s.Stars())
		assert.Equal(t, c.winner, winner)
		require.ErrorContains(t, s.Check(0, campaign.Order{Kind: campaign.Refit}), "over")
	}
}

func TestSurvivorsKeepTheirNamesAndSalvageAndTheFallenAreReplaced(t *testing.T) {
	const ash, birch, cedar, dale, elite = 0, 1, 2, 3, 4
	s := lose(t, campaigntest.Start(t), 1, func(b *battle.State) {
		b.Figure(ash).Weapon = b.Figure(elite).Weapon
		b.Figure(birch).Abilities |= units.Shields.Only()
		b.Figure(birch).Plasmas, b.Figure(birch).Tally.Kills = 1, 2
		b.Figure(cedar).Status = battle.Lost
		b.Figure(dale).Converted = true
	})
	require.Len(t, s.Armies[0].Figures, 2)
	assert.Equal(t, []string{"Cedar", "Dale"}, []string{s.Fallen(0)[0].Name, s.Fallen(0)[1].Name})
	first, second := s.Card(&s.Armies[0].Figures[0]), s.Card(&s.Armies[0].Figures[1])
	assert.Equal(t, []any{"Ash", 3, 8, units.PlasmaBolts, 150}, []any{first.Nickname, first.Attack, first.Range, first.Faction.Weapon, first.Cost})
	assert.Empty(t, first.Abilities, "the launcher was left behind")
	assert.Equal(t, []string{"Auto fire (f)", "Shields (a)"}, second.AbilityTexts())
	assert.Equal(t, []int{3, 2}, []int{second.Grenades, s.Armies[0].Figures[1].Kills})

	assert.Equal(t, 270, s.Unspent(0))
	s = apply(t, apply(t, s, 0, campaign.Recruit, "Marine (Private)", 0), 0, campaign.Recruit, "Marine (Private)", 0)
	assert.Equal(t, []string{"Elm", "Marine (Private) 1"}, []string{s.Armies[0].Figures[2].Name, s.Armies[0].Figures[3].Name})
	require.ErrorContains(t, s.Check(0, campaign.Order{Kind: campaign.Recruit, Name: "Marine (Private)"}), "30 short")
	require.ErrorContains(t, s.Check(0, campaign.Order{Kind: campaign.Recruit, Name: "Grunt"}), "no such recruit")
	require.ErrorContains(t, s.Check(0, campaign.Order{Kind: campaign.Upgrade, Name: "Elm", Index: 1}), "has not earned")
}

func TestAnUpgradeCostsWhatItAddsAndLasts(t *testing.T) {
	const wounds = 4
	start := lose(t, campaigntest.Start(t), 0, nil)
	s := apply(t, start, 0, campaign.Upgrade, "Ash", wounds)
	assert.Equal(t, []int{50, 25}, []int{start.Unspent(0), s.Unspent(0)})
	s = apply(t, s, 0, campaign.Upgrade, "Birch", wounds)
	require.ErrorContains(t, s.Check(0, campaign.Order{Kind: campaign.Upgrade, Name: "Cedar", Index: wounds}), "25 short")

	s = apply(t, lose(t, apply(t, s, 0, campaign.Upgrade, "Birch", 0), 0, nil), 0, campaign.Upgrade, "Ash", wounds)
	ash, birch := s.Card(&s.Armies[0].Figures[0]), s.Card(&s.Armies[0].Figures[1])
	assert.Equal(t, []int{6, 200, 4, 100}, []int{ash.Wounds, ash.Cost, birch.Wounds, birch.Cost})
	assert.Equal(t, []string{"+1 wounds"}, s.Armies[0].Figures[0].Gains)
}

func TestAFallenHeroIsNotReplaced(t *testing.T) {
	s := apply(t, apply(t, campaigntest.Start(t), 0, campaign.Dismiss, "Ash", 0), 0, campaign.Dismiss, "Birch", 0)
	s = lose(t, apply(t, s, 0, campaign.Recruit, "Kelly", 0), 0, func(b *battle.State) { b.Figure(2).Status = battle.Lost })
	assert.Equal(t, "Kelly", s.Fallen(0)[0].Name)
	require.ErrorContains(t, s.Check(0, campaign.Order{Kind: campaign.Recruit, Name: "Kelly"}), "Kelly has fallen")
}

func TestAGoalForAFigureThatHasGoneIsLeftOut(t *testing.T) {
	s := lose(t, campaigntest.Start(t), 0, nil)
	s = apply(t, lose(t, apply(t, s, 1, campaign.Choose, "", mill), 0, nil), 1, campaign.Choose, "", tower)
	with, err := s.Setup()
	require.NoError(t, err)
	without, err := apply(t, s, 0, campaign.Dismiss, "Ash", 0).Setup()
	require.NoError(t, err)
	assert.NotNil(t, with.Goals)
	assert.Nil(t, without.Goals)
}

func TestEveryStateOfBotsCampaignsIsWithinBudgetAndSurvivesSaving(t *testing.T) {
	pairing := bot.NewPairing(bot.New(bot.Rush), bot.New(bot.Rush))
	for seed := range uint64(5) {
		for s := campaigntest.Start(t); !s.Over(); {
			s = s.Prepare(s.Chooser).Prepare(s.Chooser.Other())
			assert.GreaterOrEqual(t, min(s.Unspent(0), s.Unspent(1)), 0)
			assert.Less(t, max(s.Unspent(0), s.Unspent(1)), 100)
			text, err := json.Marshal(s)
			require.NoError(t, err)
			var read *campaign.State
			require.NoError(t, json.Unmarshal(text, &read))
			require.NoError(t, read.Validate())
			setup, err := read.Setup()
			require.NoError(t, err)
			pairing.Begin(setup, seed, uint64(len(s.Fought)))
			pairing.Finish()
			s, err = read.After(&pairing.Match, byWounds)
			require.NoError(t, err)
		}
	}
}

func TestAStateThatCouldNotHaveComeAboutIsRefused(t *testing.T) {
	for name, spoil := range map[string]func(*campaign.State){
		"no campaign":    func(s *campaign.State) { s.Campaign = nil },
		"no front":       func(s *campaign.State) { s.Campaign.Front = nil },
		"a third army":   func(s *campaign.State) { s.Fought[0].Result.Winner = 2 },
		"a far place":    func(s *campaign.State) { s.Fought[0].Place = 9 },
		"no road":        func(s *campaign.State) { s.Next = tower },
		"ready too soon": func(s *campaign.State) { s.Armies[0].Ready = true },
		"no such offer":  func(s *campaign.State) { s.Armies[0].Figures[0].Taken = 99 },
		"no such unit":   func(s *campaign.State) { s.Fought[0].Fallen[0] = []campaign.Service{{Name: "Zed", Unit: "Ghost"}} },
		"a bad card":     func(s *campaign.State) { s.Armies[1].Figures[0].Base.Wounds = 0 },
	} {
		s := lose(t, campaigntest.Start(t), 0, nil)
		spoil(s)
		assert.Error(t, s.Validate(), name)
	}
}
