package battlescreen

import (
	"fmt"

	"skirmish/game"
	"skirmish/game/bot"
	"skirmish/game/engine/battle"
	"skirmish/game/play/record"
	"skirmish/game/play/session"
	"skirmish/game/text/battlelog"
	"skirmish/game/ui"
	"skirmish/game/ui/kit/keys"
	"skirmish/game/ui/kit/widget"
)

// Replay is the screen that plays a record back. It shows an onlooker's view, so it gives away no hand.
type Replay struct {
	scene
	replay *record.Replay
	steps  []record.Step
	// at is the number of steps shown or being shown, and until how far to play.
	at, until int
}

// NewReplay returns the screen, playing from the start.
func NewReplay(r *record.Record) *Replay {
	v := &Replay{replay: record.NewReplay(r)}
	v.players, v.steps = r.Players, r.StepsFor(game.Onlooker)[:v.replay.Len()]
	v.seek(0)
	v.until = len(v.steps)
	return v
}

func (v *Replay) seek(step int) {
	v.at, v.until = step, step
	v.jump(v.replay.View(step, game.Onlooker), v.steps[:step])
}

// stop is the nearest place, in a direction, at which stepping pauses. The end of an activation is no step of its own.
func (v *Replay) stop(direction int) int {
	step := max(0, min(v.at+direction, len(v.steps)))
	for step > 0 && step < len(v.steps) && v.steps[step].Action.Battle.Kind == battle.EndActivation {
		step += direction
	}
	return step
}

// Frame implements ui.Screen.
func (v *Replay) Frame(app *ui.App, c *widget.Context) {
	v.animator.Advance(app, c)
	if v.idle(app, c) && v.at < v.until {
		v.at++
		v.play(v.steps[v.at-1], v.replay.View(v.at, game.Onlooker))
		c.Animate()
	}
	l := newLayout(c, 0)
	l.drawChrome(c)
	v.goals.Tracker(c, &l.board, v.view)
	v.missions.Tracker(c, &l.board, v.view)
	pointer := v.frameBoard(c, l.board)
	c.Clip(l.board, func() { v.drawField(c, l.board, pointer, nil, nil) })
	v.drawSidebar(app, c, l.side, sideContent{selected: v.actor()})
	if v.drawTopBar(app, c, l, widget.Button{Label: "Back", Icon: widget.IconLeft, Key: keys.Cancel}) {
		app.Pop()
	}
	v.drawScrubber(c, l.prompt)
	v.drawTransport(c, &l.tools)
	app.SpeedChoice(c, l.tools.CutLeft(speedWidth))
	playOn := widget.Button{Label: "Play on from here", Kind: widget.Primary, Tip: "Start a game of your own at this position. The replay stays as it is."}
	if v.view.Over() {
		playOn.Disabled = verdict(v.view)
	}
	if c.ButtonRight(&l.controls, playOn) {
		v.until = v.at
		v.showPlayOn(app)
	}
}

func (v *Replay) drawScrubber(c *widget.Context, r widget.Rect) {
	text, style := fmt.Sprintf("Action %d of %d", v.at, len(v.steps)), widget.Caption.Right()
	label := r.TakeRight(16 * widget.Gap)
	if divergence := v.replay.Divergence; divergence != nil {
		style = style.In(widget.Warning)
		c.Tooltip(label, "The replay stops early\nThis release's rules play the record differently: "+divergence.Error())
	}
	c.Label(label, text, style)
	if step := v.at; c.Slider(r, "Position", &step, widget.Range{Max: len(v.steps)}) {
		v.seek(step)
	}
}

func (v *Replay) drawTransport(c *widget.Context, r *widget.Rect) {
	button := func(label string, icon widget.Icon, key keys.Key) bool {
		return c.ButtonLeft(r, widget.Button{Label: label, Icon: icon, IconOnly: true, Key: key})
	}
	if button("To the start", widget.IconFirst, keys.Home) {
		v.seek(0)
	}
	if button("Step back", widget.IconLeft, keys.StepBack) {
		v.seek(v.stop(-1))
	}
	if v.at < v.until {
		if button("Pause", widget.IconPause, keys.Proceed) {
			v.until = v.at
		}
	} else if button("Play", widget.IconPlay, keys.Proceed) {
		if v.at == len(v.steps) {
			v.seek(0)
		}
		v.until = len(v.steps)
	}
	if button("Step forward", widget.IconRight, keys.StepForward) {
		v.animator.Skip()
		v.until = v.stop(1)
	}
	if button("To the end", widget.IconLast, keys.End) {
		v.seek(len(v.steps))
	}
}

func (v *Replay) showPlayOn(app *ui.App) {
	opponent := record.Player{Bot: bot.Tactical.String()}
	option := func(label string, players [2]record.Player) choice {
		return choice{widget.Button{Label: label}, func() {
			r := v.replay.Cut(v.at)
			r.Players = players
			if s, err := session.Resume(r, app.Dir); !app.Report(err) {
				app.Push(New(s))
			}
		}}
	}
	showChoices(app, "Play on from here", "The dice fall in the same order as they did.", []choice{
		option("As "+battlelog.ArmyName(v.view.Battle, 0), [2]record.Player{1: opponent}),
		option("As "+battlelog.ArmyName(v.view.Battle, 1), [2]record.Player{0: opponent}),
		option("As two people", [2]record.Player{}),
	})
}
