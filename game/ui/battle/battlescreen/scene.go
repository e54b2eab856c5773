package battlescreen

import (
	"fmt"
	"strings"

	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/missioncommand"
	"skirmish/game/play/record"
	"skirmish/game/text/battlelog"
	"skirmish/game/ui"
	"skirmish/game/ui/battle/animation"
	"skirmish/game/ui/battle/goalpanel"
	"skirmish/game/ui/battle/missioncards"
	"skirmish/game/ui/battle/orders"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/keys"
	"skirmish/game/ui/kit/widget"
	"skirmish/hexmap"
)

// scene is what a game in play and a replay have in common: the board, the top bar and the sidebar.
type scene struct {
	players [2]record.Player
	// view and log are as far as has been acted out, so that neither gives away a roll still in the air.
	view       *game.View
	log        battlelog.Log
	recap      recap
	cardEvents []missioncommand.Event
	// cardsShown counts those that the card table has had its chance to show.
	cardsShown int
	animator   animation.Animator
	// playing is the step that is being acted out, and next the view after it.
	playing record.Step
	next    *game.View

	// hurried skips animations for now.
	hurried bool

	goals    goalpanel.Panel
	missions missioncards.Panel
	// hotSeat is set where two people with secret cards share the window.
	hotSeat *missioncards.HotSeat

	sidebar sidebar
	// hovered is the figure under the mouse, and pinned the one whose card the player asked to keep.
	hovered, pinned battle.ID
}

// jump shows a position at once, with the steps that led to it.
func (sc *scene) jump(v *game.View, history []record.Step) {
	sc.view, sc.next, sc.log, sc.cardEvents = v, nil, battlelog.Log{}, nil
	sc.hovered, sc.pinned, sc.recap = battle.None, battle.None, recap{}
	sc.sidebar.log.forget()
	sc.animator.Show(v.Battle)
	for _, step := range history {
		sc.tell(step)
	}
	sc.cardsShown = len(sc.cardEvents)
}

// play starts acting out a step.
func (sc *scene) play(step record.Step, after *game.View) {
	var events []battle.Event
	for _, e := range step.Events {
		if e.Module == game.Battle {
			events = append(events, e.Battle)
		}
	}
	sc.playing, sc.next = step, after
	sc.animator.Play(events, after.Battle)
}

// idle reports whether nothing is being acted out, and takes in a step that has just finished.
func (sc *scene) idle(app *ui.App, c *widget.Context) bool {
	if app.Settings.Speed <= 0 || sc.hurried {
		sc.animator.Skip()
	}
	if sc.next != nil && !sc.animator.Busy() {
		sc.view, sc.next = sc.next, nil
		sc.tell(sc.playing)
		for _, e := range sc.playing.Events {
			missioncards.Announce(app, c, sc.view.Setup, e)
			goalpanel.Announce(app, c, sc.view, e)
		}
	}
	return sc.next == nil
}

func (sc *scene) tell(step record.Step) {
	told := len(sc.log.Entries)
	for _, e := range step.Events {
		if sc.hotSeat != nil {
			e = e.For(game.Onlooker)
		}
		sc.log.Add(sc.view, e)
		if e.Module == game.Battle {
			sc.animator.Recall(e.Battle)
		}
		if e.Module == game.MissionCommand {
			sc.cardEvents = append(sc.cardEvents, e.MissionCommand)
		}
	}
	sc.recap.note(step, told, len(sc.log.Entries))
}

// visibleView is the view to draw cards from: it hides a hand that its owner has not asked to see.
func (sc *scene) visibleView() *game.View {
	if sc.hotSeat != nil {
		return sc.hotSeat.HideHands(sc.view)
	}
	return sc.view
}

func (sc *scene) armyNames() [2]string {
	return [2]string{battlelog.ArmyName(sc.view.Battle, 0), battlelog.ArmyName(sc.view.Battle, 1)}
}

// layout is where the parts of the screen go.
type layout struct {
	top, board, side, bottom widget.Rect
	// prompt, tools and controls lie in the bottom bar.
	prompt, tools, controls widget.Rect
}

const (
	speedWidth = 32 * widget.Gap
	// iconPitch is the room for each of the four small buttons beside the turn's own.
	iconPitch = widget.Control + widget.Gap/2
)

// newLayout divides the window. The bottom bar grows to hold a tray of the given height.
func newLayout(c *widget.Context, tray float64) (l layout) {
	r := c.Bounds
	l.top = r.CutTop(6 * widget.Gap)
	l.bottom = r.CutBottom(max(8.5*widget.Gap, tray))
	l.side = r.CutRight(max(32*widget.Gap, min(float64(int(c.Bounds.W*0.2)), 42*widget.Gap)))
	l.board = r
	bar := l.bottom.Pad(widget.Gap, 0)
	l.prompt = bar.CutTop(3.5*widget.Gap).Pad(widget.Gap/2, 0)
	l.tools = bar.CutTop(widget.Control)
	l.controls = l.tools.TakeRight(orders.ControlsWidth + 4*iconPitch)
	return l
}

// drawChrome fills the bars around the board.
func (l layout) drawChrome(c *widget.Context) {
	for _, r := range []widget.Rect{l.top, l.side, l.bottom} {
		c.Fill(r, widget.Surface)
	}
	c.Fill(l.top.CutBottom(1), widget.Edge)
	c.Fill(l.bottom.CutTop(1), widget.Edge)
	c.Fill(l.side.CutLeft(1), widget.Edge)
}

// frameBoard draws the terrain and follows the mouse over it. A right click on a figure pins its card.
func (sc *scene) frameBoard(c *widget.Context, r widget.Rect) board.Pointer {
	s := sc.view.Battle
	sc.animator.LeftPans = !c.Held(keys.Group)
	pointer := sc.animator.Frame(c, r, s.Setup.Board)
	sc.hovered = battle.None
	if f := s.At(pointer.Hex); pointer.Over && f != nil {
		sc.hovered = f.ID
	}
	if pointer.RightClicked || pointer.Clicked {
		sc.pinned = battle.None
	}
	if pointer.RightClicked {
		sc.pinned = sc.hovered
	}
	return pointer
}

// drawField draws all that lies on the terrain, with what a commander offers unless that is nil.
// The trails of some events give way to those of the log's entry that the mouse is on.
func (sc *scene) drawField(c *widget.Context, r widget.Rect, pointer board.Pointer, commander *orders.Commander, trails []battle.Event) {
	view := &sc.animator.View
	sc.goals.DrawGround(c, view, sc.view)
	sc.missions.Overlay(c, view, sc.visibleView())
	sc.drawPinned(c)
	if commander != nil {
		commander.DrawUnder(c, view)
	}
	if pointer.Over {
		view.Mark(c, pointer.Hex, board.Outline, widget.Fade(widget.Ink, 0.45))
	}
	sc.animator.DrawGround(c)
	if entry := sc.sidebar.log.pointed; entry != nil {
		trails = entry.Events
		lightUp(c, view, sc.view.Battle, entry)
	}
	drawTrails(c, view, trails)
	if commander != nil {
		sc.animator.DrawFigures(c, commander.AtRisk(), commander.Picked()...)
		commander.DrawOver(c, view)
	} else {
		sc.animator.DrawFigures(c, nil)
	}
	drawHarm(c, view, sc.view.Battle, trails)
	sc.goals.DrawMarkers(c, view, sc.view, sc.animator.Shown)
	if pointer.Over && sc.hovered == battle.None && (commander == nil || !commander.Forecasting()) {
		sc.explainHex(c, pointer.Hex)
	}
	sc.drawTimers(c, r)
	sc.drawMinimap(c, r)
	sc.animator.DrawCaptions(c, r)
}

// actor is the figure whose action is being shown, or whose activation is open, or None.
func (sc *scene) actor() battle.ID {
	if a := sc.playing.Action; sc.next != nil && a.Module == game.Battle && a.Battle.Kind.NamesFigure() {
		return a.Battle.Figure
	}
	return sc.view.Battle.Activation.Figure
}

// drawPinned marks the pinned figure and all that is in its range and sight.
func (sc *scene) drawPinned(c *widget.Context) {
	s := sc.view.Battle
	if sc.pinned == battle.None || s.Figure(sc.pinned).Status != battle.Fielded || sc.animator.Busy() {
		return
	}
	f := s.Figure(sc.pinned)
	sc.animator.Region(c, new(animation.Coverage(s, f)), widget.ArmyColor(int(f.Army)), 0.1)
	sc.animator.Mark(c, f.Hex, board.Outline, widget.ArmyColor(int(f.Army)))
}

// explainHex gives the hex under the mouse a tooltip, if there is more to it than open ground.
func (sc *scene) explainHex(c *widget.Context, h hexmap.Hex) {
	s, text := sc.view.Battle, goalpanel.Explain(sc.view, h)
	if t := s.Setup.Board.Terrain(h); t >= hexmap.Objective {
		text += fmt.Sprintf("%v\n%s\n\n", t, t.Text())
	}
	for _, pile := range s.Piles() {
		if pile.Hex == h {
			text += fmt.Sprintf("Equipment of %s\nA figure that stands here in a Salvage turn may take one thing, such as its weapon (attack %d, range %d). It lasts %s.\n\n",
				battlelog.Name(s, pile.Weapon.Owner), pile.Weapon.Attack, pile.Weapon.Range, animation.Lasts(s, pile.Ends))
		}
	}
	for _, e := range s.Explosives() {
		if blast := s.Blast(&e); blast.Centre == h {
			text += fmt.Sprintf("Explosive of %s\n%d damage, to a radius of %d.\n\n", battlelog.ArmyName(s, e.Army), blast.Strength, blast.Radius)
		}
	}
	c.Tooltip(sc.animator.Square(sc.animator.Centre(h), 1.16), strings.TrimSpace(text))
}

// drawTimers lists, in a corner of the board, what affects the whole battle for now.
func (sc *scene) drawTimers(c *widget.Context, r widget.Rect) {
	s := sc.view.Battle
	timers := goalpanel.Reinforcements(s)
	for army := range battle.Army(2) {
		if ends := s.EMPEnds[army]; s.Round < ends {
			timers = append(timers, board.Badge{
				Icon: "emp", Label: battlelog.ArmyName(s, army) + ": EMP " + animation.Lasts(s, ends),
				Tip: "Every ability of this army is off.", Color: widget.Warning,
			})
		}
		if inReserve := len(s.InReserve(army)); inReserve > 0 {
			timers = append(timers, board.Badge{
				Icon: "drop", Label: fmt.Sprintf("%d to drop from round %d", inReserve, s.Setup.Rules.DropRound),
				Tip: battlelog.Names(s, s.InReserve(army)), Color: widget.ArmyColor(int(army)),
			})
		}
	}
	board.Chips(c, new(r.Inset(widget.Gap/2)), timers)
}
