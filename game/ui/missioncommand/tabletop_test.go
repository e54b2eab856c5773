package missioncommand

import (
	"errors"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/engine/missioncommand"
	"skirmish/game/ui"
	"skirmish/game/ui/kit/uitest"
	"skirmish/game/ui/kit/widget"
)

const (
	weapon  = missioncommand.WeaponCard
	soldier = missioncommand.SoldierCard
	vehicle = missioncommand.VehicleCard
)

type faces = []missioncommand.Card

// remote is a table whose game is elsewhere: what it submits shows only when the test delivers it.
type remote struct {
	*uitest.Driver

	table Tabletop
	view  missioncommand.View
	sent  []missioncommand.Action
	fault error
}

func (r *remote) Frame(app *ui.App, c *widget.Context) {
	body := c.Bounds.Pad(widget.Margin, 34) // the room that a page leaves
	r.table.Frame(app, c, body, Game{View: &r.view, Names: []string{"Ada", "Bo"}, Submit: func(a missioncommand.Action) error {
		if r.fault == nil {
			r.sent = append(r.sent, a)
		}
		return r.fault
	}})
}

// deliver answers every action that the table has to send, and returns them.
func (r *remote) deliver(t *testing.T) []missioncommand.Action {
	t.Helper()
	var answered []missioncommand.Action
	for len(answered) < len(r.sent) {
		next := r.sent[len(answered)]
		require.NoError(t, r.view.Preview(next))
		answered = append(answered, next)
		r.Frames(2)
	}
	return answered
}

// staged seats Ada, to play from the hand, and a rival for each further log. Everyone needs Weapon, Soldier, Vehicle.
func staged(t *testing.T, hand faces, logs ...faces) *remote {
	t.Helper()
	r := &remote{view: missioncommand.View{Hand: missioncommand.PileOf(hand...)}}
	r.view.Public = missioncommand.Public{Players: len(logs), Round: 2, Phase: missioncommand.Playing}
	for seat, log := range logs {
		r.view.Seats[seat] = missioncommand.Seat{Log: missioncommand.PileOf(log...), HandSize: len(hand), Mission: missioncommand.Mission{
			Name: "Sweep", Sequence: []missioncommand.Type{missioncommand.Weapon, missioncommand.Soldier, missioncommand.Vehicle},
		}}
	}
	r.Driver = uitest.New(t, r)
	return r
}

func play(card missioncommand.Card, place uint8) missioncommand.Action {
	return missioncommand.Action{Kind: missioncommand.Play, Card: card, Place: place}
}

func TestClicksBecomeTheActionsOfEveryAbility(t *testing.T) {
	for _, c := range []struct {
		card   missioncommand.Card
		clicks []string
		want   missioncommand.Action
	}{
		{weapon, []string{"Log 2 card 2"}, missioncommand.Action{Kind: missioncommand.Destroy, Target: 1, Place: 1}},
		{vehicle, []string{"Log 2 card 1"}, missioncommand.Action{Kind: missioncommand.Steal, Target: 1}},
		{soldier, []string{"Log 1 card 2", "Log 1 card 2", "Log 1 card 3", "Log 1 card 1"}, missioncommand.Action{Kind: missioncommand.Swap, Place: 2}},
		{missioncommand.WeaponVehicleBoss, []string{"Log 2 card 1"}, missioncommand.Action{Kind: missioncommand.Steal, Target: 1}},
		{missioncommand.UNSC, []string{"Ability: Destroy", "Log 2 card 1"}, missioncommand.Action{Kind: missioncommand.Destroy, Target: 1}},
		{missioncommand.UNSC, []string{"Log 1 card 1", "Log 1 card 2"}, missioncommand.Action{Kind: missioncommand.Swap, With: 1}},
		{missioncommand.Warlord, []string{"Soldier"}, missioncommand.Action{Kind: missioncommand.Purge, Type: missioncommand.Soldier}},
		{weapon, []string{"Skip"}, missioncommand.Action{Kind: missioncommand.Pass}},
	} {
		r := staged(t, faces{c.card}, faces{vehicle, weapon}, faces{soldier, weapon})
		r.Click("Hand 1")
		require.Empty(t, r.sent, "the card is held back until its ability is settled")
		for _, label := range c.clicks {
			r.Click(label)
		}
		r.Frames(10)
		require.Len(t, r.sent, 1, "the ability waits for the play's answer")
		assert.Equal(t, []missioncommand.Action{play(c.card, 2), c.want}, r.deliver(t), "%s %v", c.card, c.clicks)
	}
}

func TestAHeroGoesWhereItIsPut(t *testing.T) {
	r := staged(t, faces{weapon, missioncommand.Hero}, faces{weapon, vehicle}, nil)
	r.Press("2")
	r.Hover("Place 2")
	assert.True(t, r.Shows("Completes your mission."), r.Text())
	r.Click("Place 2")
	r.Press("Enter")
	assert.Equal(t, []missioncommand.Action{play(missioncommand.Hero, 1), {Kind: missioncommand.Pass}}, r.deliver(t))
}

func TestACardCanBeTakenBackUntilItsAbilityIsSettled(t *testing.T) {
	r := staged(t, faces{weapon, soldier}, nil, faces{vehicle})
	r.Click("Hand 1")
	require.True(t, r.Shows("Use your Weapon"))
	r.Click("Take back")
	r.Click("Hand 2")
	assert.Equal(t, []missioncommand.Action{play(soldier, 0)}, r.deliver(t), "a lone Soldier has nothing to swap, so it is final")
}

func TestTheTableSaysWhatAnActionWouldDoOrWhyNot(t *testing.T) {
	r := staged(t, faces{vehicle, soldier}, faces{weapon}, faces{missioncommand.UNSC, soldier, soldier, vehicle})
	assert.True(t, r.Find("Hand 2").Rect.Contains(r.Find("Step 2").Rect.Middle()), "the card that advances the mission is tagged")
	r.Hover("Hand 2")
	assert.True(t, r.Shows("Takes your mission from 1 to 2 of 3."), r.Text())
	r.Click("Hand 1")
	for label, want := range map[string]string{
		"Log 2 card 1": "Assets cannot be destroyed, stolen or swapped",
		"Log 1 card 1": "reach only another player's log",
		"Hand 1":       "You have played your card",
	} {
		r.Click(label)
		assert.True(t, r.Shows(want), r.Text())
	}
	r.Hover("Log 2 card 2")
	assert.True(t, r.Shows("Completes Bo's mission!"), r.Text())
	assert.Empty(t, r.sent)
}

func TestNothingIsSentOutOfTurn(t *testing.T) {
	r := staged(t, faces{weapon}, nil, nil)
	r.view.Turn = 1
	r.Click("Hand 1")
	assert.True(t, r.Shows("Bo is playing") && r.Shows("It is not your card turn."), r.Text())
	assert.Empty(t, r.sent)
}

func TestAFailedOrLostActionGivesTheChoiceBack(t *testing.T) {
	r := staged(t, faces{weapon}, nil, nil)
	r.fault = errors.New("the line is down")
	r.Click("Hand 1")
	assert.True(t, r.Shows("the line is down") && r.Shows("Play a card"), r.Text())

	r = staged(t, faces{weapon}, nil, nil)
	r.Click("Hand 1")
	assert.False(t, r.Shows("Play a card"))
	r.Frames(int(resendAfter/widget.Tick) + 1)
	assert.True(t, r.Shows("Play a card"))
	assert.Len(t, r.sent, 1)
}

func TestEveryCardOfTheLongestLogsCanBeClicked(t *testing.T) {
	for _, length := range []int{12, 30, missioncommand.MaxCards - 2} {
		r := staged(t, faces{weapon}, nil, slices.Repeat(faces{soldier}, length), nil, nil, nil, nil)
		r.Resize(widget.MinWidth, widget.MinHeight)
		r.Click("Hand 1")
		above, below := r.Find("Ada").Rect, r.Find("Player 3").Rect
		var taken []widget.Rect
		for place := range length {
			at := r.Find(placeLabel(1, place)).Rect
			require.True(t, at.W >= 5 && at.Y > above.Bottom() && at.Bottom() < below.Y, "%d of %d: %v", place, length, at)
			require.False(t, slices.ContainsFunc(taken, func(o widget.Rect) bool { return !o.Intersect(at).Empty() }))
			taken = append(taken, at)
		}
		r.Click(placeLabel(1, length-1))
		assert.Equal(t, uint8(length-1), r.deliver(t)[1].Place)
	}
}

func TestEveryPromptFitsEveryWindow(t *testing.T) {
	for card := weapon; card < missioncommand.FaceCount; card++ {
		for _, logs := range [][]faces{{{weapon, soldier}, {vehicle}}, {{weapon, soldier}, {vehicle}, nil, nil, nil, nil}} {
			r := staged(t, faces{card, soldier, vehicle}, logs...)
			r.AssertFits()
			r.Press("1")
			r.AssertFits()
		}
	}
}

func TestAStolenCardGlidesAcrossAndADestroyedOneToTheDiscards(t *testing.T) {
	var m motion
	var s stage
	for seat := range 2 {
		s.logs[seat] = lay(widget.Rect{Y: 200 * float64(seat), W: 600, H: 100}, 4, 100)
	}
	table := missioncommand.Public{Players: 2}
	table.Seats[1].Log = missioncommand.PileOf(weapon, soldier, weapon)
	m.advance(&table, &s, 0, 100)
	require.False(t, m.moving, "a table that has just opened is at rest")

	table.Seats[0].Log, table.Seats[1].Log = missioncommand.PileOf(weapon), missioncommand.PileOf(soldier, weapon)
	m.advance(&table, &s, 0, 100)
	assert.Equal(t, sprite{weapon, s.logs[1][0]}, m.logs[0][0], "it starts from where it lay")

	table.Seats[1].Log, table.Discards = missioncommand.PileOf(weapon), missioncommand.PileOf(soldier)
	m.advance(&table, &s, widget.Tick, 100)
	require.Len(t, m.leaving, 1)
	assert.Equal(t, soldier, m.leaving[0].card)

	m.advance(&table, &s, 2*widget.Tick, 0)
	assert.False(t, m.moving, "speed 0 skips the animation")
	assert.Equal(t, s.logs[0][0], m.logs[0][0].at)
}

type sidebar Game

func (s sidebar) Frame(_ *ui.App, c *widget.Context) {
	Summary(c, &widget.Rect{W: 220, H: widget.MinHeight}, Game(s))
}

func TestTheSummaryOfALayeredGameShowsScoresAndOnlyASeatsOwnHand(t *testing.T) {
	view := staged(t, faces{weapon}, faces{weapon}, nil).view
	view.Layered, view.Level, view.Seats[1].VP = true, missioncommand.MythicGame, 75
	d := uitest.New(t, sidebar{View: &view, Names: []string{"Humans", "Covenant"}})
	assert.True(t, d.Shows("75 VP") && d.Shows("Your hand"), d.Text())
	d.AssertFits()
	view.Seat = missioncommand.Onlooker
	d.Frames(1)
	assert.False(t, d.Shows("Your hand"))
}

func TestAnEmptyLogSaysWhatItIs(t *testing.T) {
	assert.True(t, staged(t, faces{weapon}, faces{}, faces{}).Shows("Your log"))
	assert.False(t, staged(t, faces{weapon}, faces{soldier}, faces{}).Shows("Your log"))
}
