// Package battlescreen holds the screens of a battle: the game in play, its result and its replay.
package battlescreen

import (
	"cmp"
	"slices"
	"time"

	"skirmish/assets/art"
	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/play/session"
	"skirmish/game/text/battlelog"
	"skirmish/game/ui"
	"skirmish/game/ui/battle/missioncards"
	"skirmish/game/ui/battle/orders"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/keys"
	"skirmish/game/ui/kit/widget"
	missioncommandui "skirmish/game/ui/missioncommand"
)

// Screen is a battle in play. It owns its session, and closes it on leaving.
type Screen struct {
	scene
	// Overlay, unless nil, draws last, over the board's area: a connection's state, or a tutor.
	Overlay func(app *ui.App, c *widget.Context, board widget.Rect)
	// Headroom keeps the top of that area clear for the Overlay.
	Headroom float64
	// Tabs, unless nil, gives the sidebar more pages. Their names may change, but not their number.
	Tabs func() []Tab
	// Rematch, unless nil, starts the next game in place of the session, as one over a network must.
	Rematch func(app *ui.App)
	// Onward, unless nil, leaves the result for what follows the battle, and takes the place of a rematch.
	Onward func(app *ui.App)
	// Result, unless nil, is called in place of showing the result, as a lesson has its own.
	Result func(app *ui.App)

	session   *session.Session
	commander orders.Commander
	// pending holds the rest of a click that takes more than one action.
	pending []battle.Action
	// played is set from an action until the player next has the word, and march is the steps of the last group move.
	played bool
	march  struct{ from, to int }
	// rewindTo, unless 0, is the number of steps back to which an undo is going.
	rewindTo int

	advice    advice
	delegate  *delegate
	cardTable missioncommandui.Tabletop
	// detonating is the position in which the player has put the cards aside to set off C-4.
	detonating *battle.State
	// ended is when the battle was first seen to be over, and judged whether its result has been shown.
	ended  time.Duration
	judged bool
	// namedSave is the position last saved under a name, and leaving is set while the player is on the way out.
	namedSave *game.View
	leaving   bool
}

// New returns the screen for a session.
func New(s *session.Session) *Screen {
	screen := &Screen{session: s}
	screen.players = s.Players()
	if setup := s.View().Setup; s.Plays(0) && s.Plays(1) && (setup.Missions != nil || setup.MissionCommand != nil) {
		screen.hotSeat = &missioncards.HotSeat{}
		screen.missions.Peek = screen.hotSeat
	}
	if s.Plays(0) || s.Plays(1) { // an onlooker is better served by the whole board
		screen.animator.MakeReadable()
	}
	screen.jump(s.View(), s.History())
	return screen
}

// Frame implements ui.Screen.
func (s *Screen) Frame(app *ui.App, c *widget.Context) {
	s.animator.Advance(app, c)
	// A player who is already giving the next order need not wait for the last to play out.
	if s.carriesOn() && (len(c.Input.Keys) > 0 || c.Input.Left.Pressed && newLayout(c, 0).bottom.Contains(c.Input.Mouse)) {
		s.animator.Skip()
	}
	s.follow(app, c)
	if s.hotSeat != nil && !s.watchingCards(app) && s.hotSeat.Handover(app, c, s.view, s.armyNames(), s.session.Submit) {
		return
	}
	s.followDelegate(c)
	s.endSpentActivation()
	l := newLayout(c, 0)
	choosing := s.atCards(game.Missions) && s.session.Plays(s.view.Turn())
	if choosing {
		l = newLayout(c, missioncards.TrayHeight(l.board))
	}
	area := l.board
	l.board.CutTop(s.Headroom)
	l.drawChrome(c)
	if s.atCards(game.MissionCommand) || s.watchingCards(app) {
		s.frameCardTable(app, c, l)
	} else {
		s.offerDetonation(c, &l.board)
		s.frameBattle(app, c, l, choosing)
	}
	if s.drawTopBar(app, c, l, widget.Button{Label: "Menu", Icon: widget.IconMenu}) || c.Key(keys.Cancel) && !s.clearOverlay() {
		s.showMenu(app)
	}
	if c.Key(keys.Save) {
		s.showSave(app)
	}
	if s.Overlay != nil {
		s.Overlay(app, c, area)
	}
	if !s.view.Over() { // the opponent may have conceded
		s.commander.DrawQuestion(c)
	}
	s.take(c, s.commander.Orders())
	s.submit(app, c)
	s.conclude(app, c)
}

// follow takes the session's updates as fast as they can be shown.
func (s *Screen) follow(app *ui.App, c *widget.Context) {
	app.Report(s.session.Trouble())
	for s.idle(app, c) && !s.watchingCards(app) {
		u, ok := s.session.Next()
		if !ok {
			break
		}
		if s.played = !u.Jumped; u.Jumped {
			s.pending, s.advice, s.delegate = nil, advice{}, nil
			s.jump(u.View, u.History)
		} else {
			s.play(u.Step, u.View)
		}
		if u.View.Over() || u.View.Turn() != u.Seat { // orders are for the turn in which they were given
			s.pending = nil
		}
	}
	if !s.view.Over() && s.players[s.view.Turn()].Bot != "" || s.animator.Busy() {
		c.Animate()
	}
}

// ready reports whether the session can take an order for the battle now.
func (s *Screen) ready() bool {
	return s.next == nil && len(s.pending) == 0 && s.rewindTo == 0 && s.session.Ready() && (s.view.Deciding == game.Battle || s.cardsAside())
}

// Commanding reports whether the player can give the battle an order now.
func (s *Screen) Commanding() bool { return s.ready() && s.delegate == nil }

// endSpentActivation follows an action that leaves its figure nothing to choose. One that an undo reopens stays open.
func (s *Screen) endSpentActivation() {
	if !s.played || !s.Commanding() {
		return
	}
	s.played = false
	s.commander.Sync(s.view.Battle)
	if end, spent := s.commander.Spent(); spent {
		s.pending = append(s.pending, end)
	}
}

// clearOverlay takes away the topmost thing that lies over the board, and reports whether there was one.
func (s *Screen) clearOverlay() bool {
	switch commanding := s.Commanding(); {
	case commanding && s.commander.Holding():
		s.commander.Cancel()
	case s.pinned != battle.None:
		s.pinned = battle.None
	case s.missions.Unpick(s.visibleView()):
	case commanding && s.commander.ShowsDanger():
		s.commander.DangerOn = false
	case len(s.trails()) > 0:
		s.recap.since[s.view.Turn()] = len(s.log.Entries)
	default:
		return false
	}
	return true
}

// trails is what the opponent has done, for as long as the player is deciding on an answer.
func (s *Screen) trails() []battle.Event {
	if s.next != nil || s.view.Over() || !s.session.Plays(s.view.Turn()) || s.atCards(game.MissionCommand) || s.commander.ShowsDanger() {
		return nil
	}
	if s.Commanding() && s.commander.Target() != battle.None { // the enemy's arrows would drown the line of sight
		return nil
	}
	return s.news(s.view.Turn())
}

// carriesOn reports whether the action on show is the player's, and their turn goes on after it.
func (s *Screen) carriesOn() bool {
	next := cmp.Or(s.next, s.view)
	return s.delegate == nil && s.commander.Commands(s.view.Battle) && next.Deciding == game.Battle &&
		next.Turn() == s.view.Turn() && next.Battle.Phase == s.view.Battle.Phase
}

// take queues the orders of one click. A group's moves are not acted out one by one.
func (s *Screen) take(c *widget.Context, actions []battle.Action) {
	if steps := len(s.session.History()); slices.ContainsFunc(actions[min(1, len(actions)):], func(a battle.Action) bool { return a.Kind == battle.EndActivation }) {
		s.march.from, s.march.to = steps, steps+len(actions)
		s.hurried = slices.ContainsFunc(actions, func(a battle.Action) bool { return a.Figure != actions[0].Figure })
	} else if len(actions) > 0 && steps < s.march.to {
		s.march.to = 0
	}
	if s.hotSeat != nil && len(actions) > 0 && actions[0].Kind == battle.ChooseFirst {
		s.hotSeat.Accept(c)
	}
	s.pending = append(s.pending, actions...)
}

func (s *Screen) submit(app *ui.App, c *widget.Context) {
	if len(s.pending) == 0 && s.rewindTo == 0 {
		return
	}
	if c.Animate(); s.next != nil || !s.session.Ready() {
		return
	}
	if s.rewindTo > 0 {
		if len(s.session.History()) <= s.rewindTo || s.session.Undo() != nil {
			s.rewindTo = 0
		}
		return
	}
	action := s.pending[0]
	if s.pending = s.pending[1:]; action.Kind == battle.EndActivation && s.view.Battle.Figure(action.Figure).Status != battle.Fielded {
		return // its move took it off the board
	}
	if app.Report(s.session.Submit(game.Action{Battle: action})) {
		s.pending, s.delegate = nil, nil
	}
}

// undo takes back the last action, or all of a group's move.
func (s *Screen) undo(app *ui.App) {
	if len(s.session.History()) == s.march.to {
		s.rewindTo, s.march.to = s.march.from, 0
	} else {
		app.Report(s.session.Undo())
	}
}

func (s *Screen) frameBattle(app *ui.App, c *widget.Context, l layout, choosingMission bool) {
	if !choosingMission {
		s.goals.Tracker(c, &l.board, s.view)
	}
	s.missions.Tracker(c, &l.board, s.visibleView())
	pointer, commanding := s.frameBoard(c, l.board), s.Commanding()
	content := sideContent{selected: s.actor()}
	if s.Tabs != nil {
		content.tabs = s.Tabs()
	}
	var commander *orders.Commander
	if commanding {
		commander = &s.commander
		s.command(app, c, pointer)
		content.selected, content.choose = s.commander.Selected(), s.commander.Select
		if s.commander.Forecasting() {
			content.forecast, content.target = s.commander.DrawForecast, s.commander.Target()
		}
	} else if pointer.Clicked {
		s.animator.Skip()
	}
	c.Clip(l.board, func() { s.drawField(c, l.board, pointer, commander, s.trails()) })
	if commanding && s.hotSeat != nil {
		s.hotSeat.Invite(c, l.board, s.view, s.armyNames())
	}
	s.drawSidebar(app, c, l.side, content)
	switch {
	case commanding && s.cardsAside():
		s.drawDetonation(c, l, pointer)
	case commanding:
		s.drawOrders(app, c, l)
	case s.carriesOn():
		s.drawOrders(app, c, l) // so that the bar does not blink at every action
		s.commander.Orders()
	case choosingMission:
		s.missions.Tray(app, c, l.bottom, s.visibleView(), s.session.Submit)
	default:
		s.drawWaiting(app, c, l)
	}
}

func (s *Screen) command(app *ui.App, c *widget.Context, pointer board.Pointer) {
	m := &s.commander
	m.Sync(s.view.Battle)
	s.hurried = false
	s.advice.follow(s.session, m)
	if pointer.RightClicked && s.hovered == battle.None {
		m.Cancel()
	}
	m.Point(app, c, &s.animator.View, pointer)
}

func (s *Screen) drawOrders(app *ui.App, c *widget.Context, l layout) {
	text, color := s.commander.Prompt()
	c.Label(l.prompt, text, widget.Body.In(color))
	s.commander.DrawControls(c, &l.controls)
	slot := func() widget.Rect { return l.controls.CutRight(iconPitch).Centered(widget.Control, widget.Control) }
	s.drawAuto(app, c, slot())
	s.advice.drawButton(c, slot(), s.view.Battle)
	danger := widget.Button{
		Label: "Danger map", Art: art.Icon("warning"), IconOnly: true, Key: keys.Danger, Selected: s.commander.DangerOn,
		Tip: "Show the wounds that the selected figure can expect on each hex, if every enemy makes its best attack on it.",
	}
	if c.Button(slot(), danger) {
		if s.commander.DangerOn = !s.commander.DangerOn; s.commander.DangerOn && !s.commander.ShowsDanger() {
			app.Toast("The danger map will show when one of your figures is selected to act.")
		}
	}
	undo := widget.Button{Label: "Undo", Icon: widget.IconUndo, IconOnly: true, Key: keys.Undo, Tip: "Take back the last action."}
	if !s.session.CanUndo() {
		undo.Disabled = "Nothing can be taken back past a die roll, a card drawn or the other player's turn."
	}
	if c.Button(slot(), undo) {
		s.undo(app)
	}
	s.commander.DrawTools(c, l.tools)
}

func (s *Screen) drawWaiting(app *ui.App, c *widget.Context, l layout) {
	switch turn := s.view.Turn(); {
	case s.view.Over():
		c.Label(l.prompt, verdict(s.view), widget.Body)
		if c.ButtonRight(&l.controls, widget.Button{Label: "Result", Kind: widget.Primary, Key: keys.Confirm}) {
			s.showResult(app)
		}
		return
	case !s.session.Plays(turn):
		c.Label(l.prompt, "Waiting for "+battlelog.ArmyName(s.view.Battle, turn)+".", widget.Body.In(widget.Muted))
		app.SpeedChoice(c, l.tools.CutLeft(speedWidth))
	case s.delegate != nil:
		c.Label(l.prompt, "A bot is finishing your turn.", widget.Body.In(widget.Muted))
		app.SpeedChoice(c, l.tools.CutLeft(speedWidth))
		if c.ButtonLeft(new(l.controls), widget.Button{Label: "Stop", Icon: widget.IconPause, Key: keys.Cancel}) {
			s.delegate = nil
		}
	}
	// Space is not Skip's key: a press that came a moment late would end a figure's activation instead.
	if c.ButtonRight(&l.controls, widget.Button{Label: "Skip", Icon: widget.IconLast, Key: keys.Confirm, Tip: "Leave out the animations until your next decision."}) {
		s.hurried = true
	}
}

// conclude shows the result once the last blow has had a moment to sink in.
func (s *Screen) conclude(app *ui.App, c *widget.Context) {
	const pause = time.Second
	if !s.view.Over() || s.judged {
		return
	}
	if s.ended == 0 {
		s.ended = c.Now
	}
	if app.Settings.Speed <= 0 || c.Now-s.ended >= pause {
		s.showResult(app)
	}
}
