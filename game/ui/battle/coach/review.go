package coach

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"runtime"
	"slices"
	"strconv"
	"sync/atomic"

	"skirmish/game"
	"skirmish/game/bot"
	"skirmish/game/engine/battle"
	"skirmish/game/lab/review"
	"skirmish/game/play/record"
	"skirmish/game/play/session"
	"skirmish/game/text/battlelog"
	"skirmish/game/text/rulebook"
	"skirmish/game/ui"
	"skirmish/game/ui/battle/animation"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/keys"
	"skirmish/game/ui/kit/widget"
	"skirmish/hexmap"
)

// Review is the screen that goes over a battle. It works in the background until it is done or closed.
type Review struct {
	played  *record.Record
	summary record.Summary
	// play shows a game that is tried again.
	play func(*session.Session) ui.Screen

	stop     context.CancelFunc
	done, of atomic.Int64
	// finished closes once replay, review and fault are set.
	finished chan struct{}
	replay   *record.Replay
	review   *review.Review
	fault    error

	// point is the place in the review's Chances that is on the board, and position is the battle there.
	point          int
	position       *battle.State
	stage          animation.Animator
	moments, words widget.Scroll
}

// NewReview starts the review of a record, which must not change afterwards. Play gives the screen for Try again.
func NewReview(played *record.Record, play func(*session.Session) ui.Screen) *Review {
	ctx, stop := context.WithCancel(context.Background())
	s := &Review{played: played, summary: played.Summary(), play: play, stop: stop, finished: make(chan struct{})}
	method := review.Method{Seed: 1, Workers: runtime.GOMAXPROCS(0), Effort: review.UsualEffort, Progress: func(done, of int) {
		s.done.Add(int64(done))
		s.of.Store(int64(of))
	}}
	go func() {
		defer close(s.finished)
		s.replay = record.NewReplay(played)
		s.review, s.fault = review.Of(ctx, s.replay, method)
	}()
	return s
}

// Close implements io.Closer.
func (s *Review) Close() error {
	s.stop()
	return nil
}

// Frame implements ui.Screen.
func (s *Review) Frame(app *ui.App, c *widget.Context) {
	bar, body, back := c.Page("Review")
	select {
	case <-s.finished:
		s.drawReview(app, c, bar, body)
	default:
		back = s.drawProgress(c, body) || back
	}
	if back {
		app.Pop()
	}
}

func (s *Review) drawProgress(c *widget.Context, body widget.Rect) (cancelled bool) {
	r := c.Panel(body.Centered(56*widget.Gap, 21*widget.Gap))
	c.Label(r.TakeTop(widget.Heading.Line()), "Going over "+s.summary.Scenario, widget.Heading)
	c.Paragraph(&r, "Bots play on from every decision, and from the others that were open, to see what each was worth.", widget.Caption)
	r.CutTop(widget.Margin)
	c.Meter(r.CutTop(widget.Gap), float64(s.done.Load())/float64(max(s.of.Load(), 1)), widget.Accent)
	return c.ButtonRight(new(r.CutBottom(widget.Control)), widget.Button{Label: "Cancel"})
}

func (s *Review) drawReview(app *ui.App, c *widget.Context, bar, body widget.Rect) {
	if s.fault != nil {
		c.Paragraph(new(c.Panel(body.Centered(56*widget.Gap, 14*widget.Gap))), ui.Sentence(s.fault), widget.Body.Centered())
		return
	}
	if s.position == nil {
		s.open(s.first())
		app.Report(s.played.KeepGrades(app.Dir, s.review.Grades()))
	}
	top, side := body.TakeTop(max(16*widget.Gap, body.H*0.29)), max(24*widget.Gap, min(body.W*0.19, 36*widget.Gap))
	s.drawArmies(c, c.Panel(top.TakeLeft(side)))
	s.drawGraph(c, c.Panel(top))
	s.drawMoments(c, c.Panel(body.TakeLeft(side)))
	c.Area(c.Panel(body.TakeRight(max(31*widget.Gap, body.W*0.3))), &s.words, func(column *widget.Rect) { s.drawWords(c, column) })
	s.drawBoard(app, c, body)

	point := &s.review.Chances[s.point]
	again := widget.Button{
		Label: "Try again", Icon: widget.IconUndo, Kind: widget.Primary, Key: keys.Confirm,
		Tip: "Play on from this position as " + s.summary.Armies[point.Army] + ". The dice fall in the same order as they did, and this battle stays as it is.",
	}
	if s.position.Phase == battle.Over {
		again.Disabled = "The battle is over here. Choose an earlier decision."
	}
	if c.ButtonRight(&bar, again) {
		s.tryAgain(app, point)
	}
	if c.Key(keys.StepBack) {
		s.open(max(s.point-1, 0))
	} else if c.Key(keys.StepForward) {
		s.open(min(s.point+1, len(s.review.Chances)-1))
	}
}

// first is the point of the worst mistake that a person made, or else of the worst, or else the last.
func (s *Review) first() int {
	moments := s.review.Moments
	if len(moments) == 0 {
		return len(s.review.Chances) - 1
	}
	i := slices.IndexFunc(moments, func(m review.Moment) bool {
		player := s.summary.Players[m.Army]
		return player.Bot == "" && !player.Remote
	})
	return s.review.PointOf(&moments[max(i, 0)])
}

func (s *Review) open(point int) {
	s.point, s.words = point, widget.Scroll{}
	s.position = s.replay.View(s.review.Chances[point].Step, game.Onlooker).Battle
	s.stage.Show(s.position)
	for _, step := range s.replay.Steps()[:s.review.Chances[point].Step] {
		for _, e := range step.Events {
			s.stage.Recall(e.Battle)
		}
	}
	s.stage.Fit()
	m := s.moment()
	if m == nil {
		return
	}
	var hexes []hexmap.Hex
	for _, run := range [][]battle.Action{m.Played.Actions, m.Better.Actions} {
		for staged, a := range rehearse(s.position, run) {
			if hexes = append(hexes, staged.HexOf(a)); staged.Figure(a.Figure).Status == battle.Fielded {
				hexes = append(hexes, staged.Figure(a.Figure).Hex)
			}
		}
	}
	s.stage.CloseIn(hexes)
}

// moment is the one on the board, or nil.
func (s *Review) moment() *review.Moment {
	for i := range s.review.Moments {
		if m := &s.review.Moments[i]; m.Step == s.review.Chances[s.point].Step {
			return m
		}
	}
	return nil
}

// tryAgain keeps the opponent if it was a bot, and has one stand in for a person.
func (s *Review) tryAgain(app *ui.App, point *review.Point) {
	cut := s.replay.Cut(point.Step)
	if cut.Players[point.Army].Bot != "" {
		cut.Players[point.Army] = record.Player{}
	}
	if opponent := &cut.Players[point.Army.Other()]; opponent.Bot == "" {
		*opponent = record.Player{Bot: bot.Tactical.String()}
	}
	if running, err := session.Resume(cut, app.Dir); !app.Report(err) {
		app.Push(s.play(running))
	}
}

func (s *Review) drawArmies(c *widget.Context, r widget.Rect) {
	for army, cell := range r.Rows(2, widget.Gap/2) {
		c.Tooltip(cell, fmt.Sprintf("In points of the chance of winning\nOf %s, %d cost more than the review's own noise. Luck sets every roll against what it could be expected to do.",
			rulebook.Count(s.review.Decisions[army], "decision"), s.review.Mistakes[army]))
		cell = cell.Centered(cell.W, min(cell.H, widget.Strong.Line()+2*widget.Caption.Line()))
		name := cell.CutTop(widget.Strong.Line())
		board.Emblem(c, name.TakeLeft(1.5*widget.Gap), army)
		c.Label(name, s.summary.Armies[army], widget.Strong.In(widget.ArmyColor(army)))
		lines := [][2]string{
			{"Given away", review.Points(s.review.GivenAway[army])},
			{"Luck", fmt.Sprintf("%+.0f points", math.Round(100*s.review.Luck[army])+0)},
		}
		for i, row := range cell.Rows(len(lines), 0) {
			c.Label(row, lines[i][0], widget.Caption)
			c.Label(row, lines[i][1], widget.Caption.Bold().In(widget.Ink).Right())
		}
	}
}

func (s *Review) drawMoments(c *widget.Context, r widget.Rect) {
	c.Section(&r, "Costliest decisions")
	if len(s.review.Moments) == 0 {
		c.Paragraph(&r, "Neither army made a mistake that stands clear of the review's own noise.", widget.Caption)
	}
	c.List(r, &s.moments, len(s.review.Moments), 6*widget.Gap, func(i int, row widget.Rect) {
		m := &s.review.Moments[i]
		if c.Item(row, fmt.Sprintf("Mistake %d", i+1), m == s.moment()).Clicked {
			s.open(s.review.PointOf(m))
		}
		row = row.Pad(widget.Gap, widget.Gap/2)
		drawNumber(c, row.TakeLeft(2.5*widget.Gap).Middle(), i+1, m.Army)
		top, cost := row.CutTop(row.H/2), fmt.Sprintf("−%.0f", 100*m.Cost)
		c.Label(top.TakeRight(c.TextWidth(cost, widget.Strong)), cost, widget.Strong.In(widget.Danger))
		c.Label(top, fmt.Sprintf("Round %d", m.Round), widget.Strong)
		c.Label(row, cmp.Or(m.Figure, s.summary.Armies[m.Army]), widget.Caption)
	})
}

// drawNumber draws a moment's number in its army's colour.
func drawNumber(c *widget.Context, at widget.Point, number int, army battle.Army) {
	r := widget.Rect{X: at.X, Y: at.Y}.Centered(2.5*widget.Gap, 2.5*widget.Gap)
	c.Disc(at, r.W/2+1, widget.Backdrop)
	c.Disc(at, r.W/2-1, widget.ArmyColor(int(army)))
	c.Label(r, strconv.Itoa(number), widget.Caption.Bold().In(widget.Backdrop).Centered())
}

func (s *Review) drawWords(c *widget.Context, column *widget.Rect) {
	m, point := s.moment(), &s.review.Chances[s.point]
	if m == nil {
		c.Paragraph(column, roundName(point.Round), widget.Heading)
		c.Paragraph(column, s.standing(point), widget.Body)
		column.CutTop(widget.Gap)
		c.Paragraph(column, "Click a numbered decision to see the better move, or the graph to see any position. Comma and full stop step through them.", widget.Caption)
		return
	}
	c.Paragraph(column, fmt.Sprintf("%s gave away %s", s.summary.Armies[m.Army], review.Points(m.Cost)), widget.Heading)
	c.Paragraph(column, fmt.Sprintf("In chance of winning, give or take %.0f.", math.Ceil(100*(m.Cost-m.Low))), widget.Caption)
	column.CutTop(widget.Gap)
	c.Section(column, "Better: wins "+battlelog.Percent(m.Better.Chance))
	DrawAdvice(c, column, &m.Better.Advice, widget.Accent)
	column.CutTop(widget.Gap)
	c.Section(column, "Played: wins "+battlelog.Percent(m.Played.Chance))
	DrawAdvice(c, column, &m.Played.Advice, widget.Danger)
}

func (s *Review) drawBoard(app *ui.App, c *widget.Context, r widget.Rect) {
	s.stage.Advance(app, c)
	s.stage.Frame(c, r, s.position.Setup.Board)
	c.Clip(r, func() {
		s.stage.DrawGround(c)
		s.stage.DrawFigures(c, nil)
		if m := s.moment(); m != nil {
			v := &s.stage.View
			played, better := DrawRun(c, v, s.position, m.Played.Actions, widget.Danger), DrawRun(c, v, s.position, m.Better.Actions, widget.Accent)
			if len(better) > 0 {
				v.Label(c, v.Centre(better[len(better)-1]), "Better", widget.Accent)
			}
			if len(played) > 0 {
				v.Label(c, v.Centre(played[len(played)-1]), "Played", widget.Danger)
			}
		}
	})
	c.Outline(r, 1, widget.Edge)
}
