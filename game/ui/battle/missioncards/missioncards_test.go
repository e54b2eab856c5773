package missioncards

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/assets/art"
	"skirmish/game"
	"skirmish/game/bot"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/dice"
	"skirmish/game/engine/missions"
	"skirmish/game/ui"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/uitest"
	"skirmish/game/ui/kit/widget"
)

// screen plugs every part of the package in as a battle screen does, for the seat whose turn it is.
type screen struct {
	bots  *bot.Pairing
	board board.View
	panel Panel
}

func newScreen(t *testing.T, number uint64) *screen {
	t.Helper()
	library := uitest.Library(t)
	standard, err := library.Scenario("standard")
	require.NoError(t, err)
	standard.Missions, standard.MissionCommand = true, true
	setup, err := library.Setup(standard)
	require.NoError(t, err)
	s := &screen{bots: bot.NewPairing(bot.New(bot.Rush), bot.New(bot.Rush))}
	s.bots.Begin(setup, 1, number)
	return s
}

func (s *screen) playUntil(round uint8, deciding game.Module) {
	for m := &s.bots.Match; m.Battle.Round < round || m.Deciding() != deciding || deciding == game.Battle && m.Battle.Phase != battle.ActionTurn; {
		s.bots.Step(nil)
	}
}

func (s *screen) view() *game.View {
	v := new(game.View)
	s.bots.Match.View(s.bots.Match.Turn(), v)
	return v
}

func (s *screen) Frame(app *ui.App, c *widget.Context) {
	v, body := s.view(), c.Bounds
	if hot := s.panel.Peek; hot != nil {
		if hot.Handover(app, c, v, [2]string{"Ada", "Ben"}, nil) {
			return
		}
		v = hot.HideHands(v)
	}
	c.Backdrop()
	Weather(c, new(body.CutTop(48)), v)
	if v.Deciding == game.Missions {
		s.panel.Tray(app, c, body.CutBottom(TrayHeight(body)), v, func(a game.Action) error { return s.bots.Match.Apply(v.Seat, a, nil) })
	} else {
		s.panel.Sidebar(app, c, body.CutRight(250), v)
		Score(c, new(body.CutRight(200)), v)
	}
	s.panel.Tracker(c, &body, v)
	s.board.Preview(c, body, v.Setup.Battle.Board)
	s.panel.Overlay(c, &s.board, v)
}

func (s *screen) name(id missions.CardID) string { return s.bots.Match.Setup.Missions.Card(id).Name }

func TestTheTrayPlaysDiscardsAbandonsAndPasses(t *testing.T) {
	s := newScreen(t, 0)
	s.playUntil(1, game.Missions)
	d, first := uitest.New(t, s), s.view().Clone()
	seats := &s.bots.Match.PublicMissions().Seats
	assert.False(t, d.Shows("Play card"), "no card is picked")
	d.Click("Hand: " + s.name(first.Missions.Hand[1]))
	d.Click("Play card")
	assert.Equal(t, first.Missions.Hand[1], seats[first.Seat].Active[0].Card)

	second := s.view().Clone()
	d.Press("3")
	d.Click("Discard")
	assert.Equal(t, []missions.Record{{Card: second.Missions.Hand[2], Left: 1}}, seats[second.Seat].Discards.Items())

	s.playUntil(2, game.Missions)
	for range 2 {
		if d.Frames(1); s.view().Seat == second.Seat {
			d.Click("Pass")
			continue
		}
		d.Click("Active: " + s.name(first.Missions.Hand[1]))
		d.Click("Abandon")
	}
	assert.Equal(t, game.MissionCommand, s.bots.Match.Deciding())
	assert.Equal(t, []missions.Record{{Card: first.Missions.Hand[1], Played: 1, Left: 2, Rounds: 1}}, seats[first.Seat].Discards.Items())
}

func TestEveryCardFitsTheTrayAndTheSidebar(t *testing.T) {
	s := newScreen(t, 0)
	s.playUntil(1, game.Missions)
	v := s.view().Clone()
	for id := missions.CardID(1); v.Setup.Missions.Has(id); id++ {
		v.Missions.Hand[0], v.Missions.Seats[v.Seat].Active[0] = id, missions.Slot{Card: id, Played: 1}
		uitest.New(t, frameFunc(func(app *ui.App, c *widget.Context) {
			body := c.Bounds
			body.CutTop(48)
			s.panel.Tray(app, c, body.CutBottom(TrayHeight(body)), v, nil)
			s.panel.Tracker(c, new(body.CutLeft(body.W-250)), v)
			s.panel.Sidebar(app, c, widget.Rect{W: 230, H: c.Bounds.H}, v)
		})).AssertFits()
	}
}

type frameFunc func(*ui.App, *widget.Context)

func (f frameFunc) Frame(app *ui.App, c *widget.Context) { f(app, c) }

func TestProgressFollowsTheBoard(t *testing.T) {
	s := newScreen(t, 0)
	s.playUntil(1, game.Battle)
	v := s.view().Clone()
	spec := v.Setup.Spec()
	spec.Missions.Cards = []missions.Card{{Name: "Home", VP: 5, Count: 2, Rounds: 2, Areas: []missions.Area{missions.OwnZone}, Figure: missions.Crouched}}
	var err error
	v.Setup, err = game.NewSetup(spec)
	require.NoError(t, err)
	k := card{view: v, army: 0, id: 1, slot: &missions.Slot{Card: 1}}
	says := func(want string, share float64) {
		t.Helper()
		text, got := k.progress()
		assert.Equal(t, want, text)
		assert.InDelta(t, share, got, 0)
	}
	v.Battle.Figure(0).Crouched = true
	says("1 of 2 in round 1 of 2", 0.25)
	k.slot.Streak = 1
	says("1 of 2 in round 2 of 2", 0.75)
	v.Battle.Figure(1).Crouched = true
	says("On course: scores after initiative", 1)
}

func TestThePilesCanBeBrowsedAndTheScoreAddsUp(t *testing.T) {
	s := newScreen(t, 0)
	for number := uint64(1); s.bots.Match.Score()[0].Missions == 0; number++ {
		s.bots.Begin(s.bots.Match.Setup, 1, number)
		s.bots.Finish()
	}
	d, done := uitest.New(t, s), s.bots.Match.PublicMissions().Seats[0].Completed.Items()[0]
	d.Resize(1280, 1400)
	d.Find(fmt.Sprint(s.bots.Match.Score()[0].Total()))
	d.Find("Mission cards")
	d.Click("UNSC: Completed")
	d.Find(s.name(done.Card))
	d.Find(fmt.Sprintf("Completed in round %d", done.Left))
	d.AssertFits()
	d.Click("Army: Covenant")
	d.Click("Pile: Discards")
	assert.False(t, d.Shows("Completed in round"))
}

func TestAHandShowsOnlyToItsOwnerAfterAHandover(t *testing.T) {
	s := newScreen(t, 0)
	s.panel.Peek = &HotSeat{}
	s.playUntil(1, game.Missions)
	d := uitest.New(t, s)
	showsHand := func() bool { return d.Shows("Hand: " + s.name(s.view().Missions.Hand[0])) }
	for range 2 {
		d.Press("Space")
		require.False(t, showsHand(), "a double click does not get through")
		d.Frames(30)
		d.Click("Show my hand")
		require.True(t, showsHand())
		d.Click("Pass")
	}
	s.playUntil(1, game.Battle)
	d.Frames(1)
	require.False(t, showsHand())
	d.Click("Look at my hand")
	require.True(t, showsHand())
	for seat := s.view().Seat; s.view().Seat == seat; {
		s.bots.Step(nil)
	}
	d.Frames(1)
	assert.False(t, d.Shows("Hand: "), "the hand closes when the turn passes")
}

// The window compares each frame with the last, draw call by draw call, so a frame that reports no change is the same picture.
func TestHotSeatFramesDoNotDependOnAnyHand(t *testing.T) {
	for _, deciding := range []game.Module{game.Missions, game.MissionCommand, game.Battle} {
		s := newScreen(t, 2)
		s.playUntil(2, deciding)
		s.panel.Peek = &HotSeat{}
		v := s.view()
		s.panel.picked = pick{v.Seat, v.Missions.Hand[0]}
		app := ui.NewApp(t.TempDir(), nil)
		app.Push(s)
		changed := func() bool { return app.Step(widget.Rect{W: 1280, H: 720}, 1, time.Second, widget.Input{}).Changed }
		reshuffle := func(seed uint64) {
			var public game.View
			before := s.view().Missions.Hand
			s.bots.Match.View(game.Onlooker, &public)
			s.bots.Match.Imagine(public.Clone(), new(dice.New(seed, 0, dice.Experiment)))
			require.NotEqual(t, before, s.view().Missions.Hand)
		}
		settle := func() {
			for range 5 {
				changed()
			}
		}
		settle()
		for seed := range uint64(5) {
			reshuffle(seed)
			require.False(t, changed(), deciding)
		}
		if deciding != game.MissionCommand {
			s.panel.Peek.open = momentOf(s.view())
			settle()
			reshuffle(9)
			assert.True(t, changed(), "an open hand does show")
		}
	}
}

func TestEveryCardHasAnEmblem(t *testing.T) {
	for _, face := range uitest.Library(t).Missions.Cards {
		assert.NotSame(t, art.Icon("no such icon"), emblem(&face), face.Name)
	}
}

func TestTheWeatherShowsItsTable(t *testing.T) {
	s := newScreen(t, 0)
	s.playUntil(1, game.Missions)
	d := uitest.New(t, s)
	now, _ := weatherOf(s.view())
	d.Hover(now.Name)
	assert.True(t, d.Shows("1–4  Clear. No effect.\n5  Dust haze. −2 range for both armies.\n6  Squall."), d.Text())
}
