package missioncommand

import (
	"fmt"
	"math/rand/v2"
	"time"

	"skirmish/assets/sound"
	"skirmish/data/files/store"
	"skirmish/game/engine/missioncommand"
	"skirmish/game/play/missioncommandsession"
	"skirmish/game/ui"
	"skirmish/game/ui/kit/keys"
	"skirmish/game/ui/kit/widget"
)

// handoverPause keeps a double click from showing the next player's hand.
const handoverPause = 400 * time.Millisecond

// playScreen is a game on its own, between people and bots at one window.
type playScreen struct {
	session *missioncommandsession.Session
	names   []string
	table   Tabletop
	// people are the seats that no bot holds, and viewer is the one whose hand is on show.
	people []int
	viewer int
	// movedAt is when the game last moved on.
	movedAt time.Duration

	announced, resultClosed bool

	file      store.Autosave
	saveFault error
	retriedAt time.Duration
}

func newPlayScreen(s *missioncommandsession.Session, file store.Autosave) *playScreen {
	p := &playScreen{session: s, file: file, viewer: missioncommand.Onlooker}
	for seat, player := range s.Players() {
		p.names = append(p.names, player.Name)
		if player.Bot == nil {
			p.people = append(p.people, seat)
		}
	}
	if len(p.people) == 1 {
		p.viewer = p.people[0]
	}
	return p
}

func (p *playScreen) Frame(app *ui.App, c *widget.Context) {
	p.retrySave(c)
	t := p.session.Public()
	if len(p.people) > 1 && (t.Turn != p.viewer || !t.Deciding()) {
		p.viewer = missioncommand.Onlooker
	}
	// Esc takes a card back before it leaves the game, and the page's Back button would see it first.
	if p.table.turn.canTakeBack() && c.Key(keys.Cancel) {
		p.table.turn.stepBack()
	}
	bar, body, back := c.Page("Mission Command")
	howToPlayButton(app, c, bar.TakeRight(howToPlayWidth), t.Switches)
	if c.ButtonRight(&bar, widget.Button{Label: "Settings", Icon: widget.IconSliders, IconOnly: true}) {
		app.ShowSettings()
	}
	c.Label(bar, status(t), widget.Body.In(widget.Muted))

	p.table.notice = nil
	switch {
	case t.Phase == missioncommand.Over:
		p.table.notice = func(r widget.Rect) { p.afterword(c, r) }
	case p.viewer == missioncommand.Onlooker && !p.session.BotToMove():
		p.table.notice = func(r widget.Rect) { p.handover(c, r) }
	}
	view := p.session.View(p.viewer)
	p.table.Frame(app, c, body, Game{View: &view, Names: p.names, Events: p.session.Events(), Submit: func(a missioncommand.Action) error {
		return p.moved(c, p.session.Submit(p.viewer, a))
	}})

	switch {
	case back:
		app.Discard(p, app.Pop)
	case p.table.Showing() || p.table.turn.settled: // the last move is still being made or shown
	case t.Phase == missioncommand.Over && !p.resultClosed:
		p.result(app, c)
	case p.session.BotToMove():
		app.Report(p.moved(c, p.session.MoveBot()))
	}
}

func status(t *missioncommand.Public) string {
	text := fmt.Sprintf("Round %d  ·  first to %d missions", t.Round, t.Level.Missions())
	if t.SequenceGaps {
		text += "  ·  gaps allowed"
	}
	return text
}

// moved follows every action, whose error it passes on.
func (p *playScreen) moved(c *widget.Context, err error) error {
	if err != nil {
		return err
	}
	p.movedAt = c.Now
	c.Animate()
	p.save()
	return nil
}

// save keeps the game for Resume. If that fails, the game goes on.
func (p *playScreen) save() { p.saveFault = p.session.Save(&p.file) }

func (p *playScreen) retrySave(c *widget.Context) {
	if p.saveFault != nil && c.Now-p.retriedAt >= store.RetryPause {
		p.retriedAt = c.Now
		p.save()
	}
}

// SaveFault implements ui.Autosaving.
func (p *playScreen) SaveFault() error { return p.saveFault }

// Unsaved implements ui.Draft. A game that is over is not offered again, so nothing of it can be lost.
func (p *playScreen) Unsaved() bool {
	return p.saveFault != nil && p.session.Public().Phase != missioncommand.Over
}

// handover stands between two people's turns. The table behind it is an onlooker's.
func (p *playScreen) handover(c *widget.Context, r widget.Rect) {
	seat := p.session.Public().Turn
	c.Label(r.CutTop(widget.Heading.Line()), p.names[seat]+"'s turn", widget.Heading.In(widget.Accent))
	buttons := r.CutBottom(widget.Control)
	c.Paragraph(&r, "Hand over the mouse. Everyone else, look away.", widget.Body.In(widget.Muted))
	show := widget.Button{Label: "Show my hand", Icon: widget.IconEye, Kind: widget.Primary, Key: keys.Proceed}
	if c.ButtonLeft(&buttons, show) && (p.movedAt == 0 || c.Now-p.movedAt >= handoverPause) {
		p.viewer = seat
		c.Animate()
	}
}

// afterword fills the prompt of a finished game.
func (p *playScreen) afterword(c *widget.Context, r widget.Rect) {
	headline, detail := p.verdict()
	c.Label(r.CutTop(widget.Heading.Line()), headline, widget.Heading.In(widget.Accent))
	buttons := r.CutBottom(widget.Control)
	c.Paragraph(&r, detail, widget.Body.In(widget.Muted))
	if c.ButtonLeft(&buttons, widget.Button{Label: "Result", Icon: widget.IconFlag}) {
		p.resultClosed = false
	}
}

func (p *playScreen) playAgain(app *ui.App) {
	if next, err := p.session.Rematch(rand.Uint64()); !app.Report(err) {
		screen := newPlayScreen(next, p.file)
		screen.save()
		app.Replace(screen)
	}
}

// fanfare is a victory unless people played and none of them won.
func (p *playScreen) fanfare() sound.Effect {
	for _, seat := range p.people {
		if p.session.Public().Won(seat) {
			return sound.Victory
		}
	}
	if len(p.people) == 0 {
		return sound.Victory
	}
	return sound.Defeat
}
