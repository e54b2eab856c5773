package missioncommand

import (
	"fmt"
	"time"

	"skirmish/assets/sound"
	"skirmish/game/engine/missioncommand"
	"skirmish/game/ui"
	"skirmish/game/ui/kit/widget"
)

// Game is what a table shows, and its way to act.
type Game struct {
	View *missioncommand.View
	// Names has a name for each seat.
	Names []string
	// Events is the game so far, for the history. It may only grow.
	Events []missioncommand.Event
	// Submit takes an action for the view's seat. The view may show it at once or some frames later.
	// With no Submit the table is only looked at.
	Submit func(missioncommand.Action) error
}

func (g *Game) name(seat int) string {
	if seat < 0 || seat >= len(g.Names) {
		return fmt.Sprintf("Player %d", seat+1)
	}
	return g.Names[seat]
}

// Tabletop is the playing area: every log and mission, the hand, the piles and the history.
// Its zero value is ready. Keep one for a game, and give it at least 800 by 400 units.
type Tabletop struct {
	turn    turn
	motion  motion
	history history

	heard int // the events that have had their sound
	// cheers holds the mission that each seat has just completed.
	cheers [missioncommand.MaxPlayers]string
	// restUntil is when the player has had time to see the last event, or 0 once they have.
	restUntil time.Duration
	// notice, if set, fills the prompt in place of the table's own words.
	notice func(r widget.Rect)
}

// frame is one pass over a Table.
type frame struct {
	*Tabletop

	app  *ui.App
	c    *widget.Context
	game *Game
	// view is the game as the player's pending choices leave it.
	view  missioncommand.View
	stage stage
	rows  []row
	hand  []widget.Rect
	aim   aim
}

// aim is the action under the mouse.
type aim struct {
	set     bool
	action  missioncommand.Action
	refusal error
	// after is the table that the action leads to, or the present one.
	after missioncommand.Public
}

// Frame draws the table in r and acts on input.
func (t *Tabletop) Frame(app *ui.App, c *widget.Context, r widget.Rect, game Game) {
	f := &frame{Tabletop: t, app: app, c: c, game: &game, view: t.turn.follow(game.View, c.Now)}
	f.aim.after = f.view.Public
	f.hearEvents()
	side := r.TakeRight(min(max(r.W*0.2, 176), 280))
	bottom := r.TakeBottom(handHeight(r.H, f.view.Players))
	f.layHand(&bottom)
	f.layRows(r)

	// Input comes first, so that all that is drawn can show what the mouse points at.
	words := f.prompt(bottom)
	f.touchHand()
	f.touchLogs()
	f.explain(words)
	f.drawSide(side)
	t.motion.advance(&f.view.Public, &f.stage, c.Now, app.Settings.Speed)
	f.drawHand()
	f.drawRows()

	if game.Submit != nil {
		app.Report(t.turn.send(game.Submit, c.Now))
	}
	if t.motion.moving {
		c.Animate()
	}
}

// Showing reports whether the last frame was still showing what has just happened. Hold the next move back until it is done.
func (t *Tabletop) Showing() bool { return t.motion.moving || t.restUntil > 0 }

func handHeight(room float64, players int) float64 {
	const least, most, leastRow = 112.0, 200.0, 56.0
	return min(max(min(room*0.29, room-leastRow*float64(players)), least), most)
}

// acting reports whether the player at this window has a choice to make.
func (f *frame) acting() bool {
	return f.game.Submit != nil && f.view.Deciding() && f.view.Turn == f.view.Seat
}

// offer lets the player point at an action, and take it with a click.
func (f *frame) offer(a missioncommand.Action, touch widget.Touch) {
	if touch.Hovered {
		after := f.view
		refusal := after.Preview(a)
		f.aim = aim{set: true, action: a, refusal: refusal, after: after.Public}
	}
	if touch.Clicked {
		f.refuse(f.turn.choose(f.view, a))
	}
}

// refuse follows a click: it says why the click did nothing, if so.
func (f *frame) refuse(reason error) {
	f.c.Animate()
	if reason != nil {
		f.app.Play(sound.Refuse)
		f.turn.refusal, f.turn.refusedAt = reason, f.c.Now
	}
}

// hearEvents plays the sound of the weightiest new event, starts the banners of completed missions, and leaves time to see them.
func (f *frame) hearEvents() {
	const restTime, cheerTime = 600 * time.Millisecond, 1600 * time.Millisecond
	events := f.game.Events
	if !f.motion.started || f.heard > len(events) {
		f.heard = len(events)
	}
	if f.c.Now >= f.restUntil {
		f.cheers, f.restUntil = [missioncommand.MaxPlayers]string{}, 0
	}
	effect, audible, rest := sound.Card, false, restTime
	for _, e := range events[f.heard:] {
		switch e.Kind {
		case missioncommand.Played, missioncommand.Stole, missioncommand.Swapped:
			audible = true
		case missioncommand.Destroyed:
			effect, audible = sound.Shot, true
		case missioncommand.Purged:
			effect, audible = sound.Blast, true
		case missioncommand.Completed:
			effect, audible, rest = sound.Score, true, cheerTime
			if e.Seat >= 0 && e.Seat < f.view.Players {
				f.cheers[e.Seat] = e.Mission
			}
		default:
		}
	}
	if f.heard = len(events); audible {
		f.app.Play(effect)
		f.restUntil = max(f.restUntil, f.c.Now+paced(rest, f.app))
	}
}

// paced is a duration at the player's animation speed.
func paced(d time.Duration, app *ui.App) time.Duration {
	if app.Settings.Speed == 0 {
		return 0
	}
	return d * 100 / time.Duration(app.Settings.Speed)
}
