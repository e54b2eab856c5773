package battlescreen

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"skirmish/assets/art"
	"skirmish/assets/sound"
	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/play/record"
	"skirmish/game/play/session"
	"skirmish/game/text/battlelog"
	"skirmish/game/text/rulebook"
	"skirmish/game/ui"
	"skirmish/game/ui/battle/coach"
	"skirmish/game/ui/battle/goalpanel"
	"skirmish/game/ui/battle/missioncards"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/widget"
)

// result is the screen after a battle. It lies over the battle's own, to which Back returns.
type result struct {
	*Screen
	scrolls [2]widget.Scroll
	// replay is nil until the whole record is here, which a guest is sent at the end.
	replay *record.Replay
}

// Close leaves the session to the battle's screen.
func (*result) Close() error { return nil }

func (s *Screen) showResult(app *ui.App) {
	if s.Result != nil {
		s.judged = true
		s.Result(app)
		return
	}
	if !s.judged && s.defeated() {
		app.Play(sound.Defeat)
	} else if !s.judged {
		app.Play(sound.Victory)
	}
	s.judged = true
	app.Push(&result{Screen: s})
}

// defeated reports whether somebody at this window lost, and nobody here won.
func (s *Screen) defeated() bool {
	r := s.view.Result()
	return !r.Draw && s.session.Plays(r.Winner.Other()) && !s.session.Plays(r.Winner)
}

// verdict says in a sentence how a battle ended. The past tense suits plural names too, such as Spartans.
func verdict(v *game.View) string {
	r, s := v.Result(), v.Battle
	switch {
	case r.Conceded:
		return fmt.Sprintf("%s won: %s conceded.", battlelog.ArmyName(s, r.Winner), battlelog.ArmyName(s, r.Winner.Other()))
	case r.ByGoal:
		return goalpanel.Verdict(v)
	case r.Draw && r.OnPoints:
		return fmt.Sprintf("A draw at %d victory points each.", r.VP[0])
	case r.Draw:
		return "A draw: both armies fell together."
	case r.OnPoints:
		return fmt.Sprintf("%s won on points, %d to %d.", battlelog.ArmyName(s, r.Winner), r.VP[r.Winner], r.VP[r.Winner.Other()])
	}
	return fmt.Sprintf("%s won: no enemy is left after round %d.", battlelog.ArmyName(s, r.Winner), s.Round)
}

func (s *result) title() (string, widget.Color) {
	switch r := s.view.Result(); {
	case r.Draw:
		return "Draw", widget.Ink
	case s.defeated():
		return "Defeat", widget.Danger
	default:
		return "Victory", widget.ArmyColor(int(r.Winner))
	}
}

// Frame implements ui.Screen.
func (s *result) Frame(app *ui.App, c *widget.Context) {
	bar, body, back := c.Page("Result")
	if back {
		app.Pop()
	}
	s.drawButtons(app, c, bar)
	columns := body.Columns(3, widget.Gap)
	s.drawSummary(c, c.Panel(columns[1]))
	for army := range battle.Army(2) {
		s.drawArmy(c, c.Panel(columns[2*army]), army)
	}
}

func (s *result) drawButtons(app *ui.App, c *widget.Context, bar widget.Rect) {
	next := widget.Button{Label: "Rematch", Icon: widget.IconRedo, Kind: widget.Primary, Tip: "The same battle with new dice, and each player at the other's army."}
	goOn := s.rematch
	if s.Onward != nil {
		next, goOn = widget.Button{Label: "To the front", Icon: widget.IconFlag, Kind: widget.Primary, Tip: "Go on with the campaign."}, s.Onward
	}
	if c.ButtonRight(&bar, next) {
		s.leave(app, func() { goOn(app) })
	}
	if c.ButtonRight(&bar, widget.Button{Label: "Review", Art: art.Icon("chart"), Tip: ReviewTip}) {
		if r, err := s.session.Record(); !app.Report(err) {
			app.Push(NewReview(r))
		}
	}
	if c.ButtonRight(&bar, widget.Button{Label: "Watch the replay", Icon: widget.IconPlay}) {
		if r, err := s.session.Record(); !app.Report(err) {
			app.Push(NewReplay(r))
		}
	}
	if s.unsavable() == nil && c.ButtonRight(&bar, widget.Button{Label: "Save as…", Icon: widget.IconSave}) {
		s.showSave(app)
	}
	if c.ButtonRight(&bar, widget.Button{Label: "Main menu"}) {
		s.leave(app, app.Home)
	}
}

// ReviewTip explains a button that opens NewReview.
const ReviewTip = "See what the dice did, and the decisions that cost most."

// NewReview returns the review of a finished battle, from which any position can be played again.
func NewReview(r *record.Record) ui.Screen {
	return coach.NewReview(r, func(s *session.Session) ui.Screen { return New(s) })
}

func (s *result) rematch(app *ui.App) {
	if s.Rematch != nil {
		s.Rematch(app)
	} else if next, err := s.session.Rematch(); !app.Report(err) {
		app.Pop()
		app.Replace(New(next))
	}
}

func (s *result) drawSummary(c *widget.Context, r widget.Rect) {
	title, color := s.title()
	c.Label(r.CutTop(7*widget.Gap), title, widget.Display.Caps().In(color).Centered())
	c.Paragraph(&r, verdict(s.view), widget.Body.Centered())
	r.CutTop(widget.Gap)
	missioncards.Score(c, &r, s.view)
	r.CutTop(widget.Gap)
	c.Section(&r, "Score by round")
	if s.replay == nil {
		played, err := s.session.Record()
		if err != nil {
			return
		}
		s.replay = record.NewReplay(played)
	}
	drawScores(c, r, s.replay.Scores)
}

// drawScores charts both armies' running totals.
func drawScores(c *widget.Context, r widget.Rect, scores [][2]int) {
	const gridLines = 4
	if len(scores) == 0 {
		return
	}
	last := scores[len(scores)-1]
	least := float64(max(last[0], last[1], 10*gridLines)) / gridLines
	magnitude := math.Pow(10, math.Floor(math.Log10(least)))
	step := int(math.Ceil(least/magnitude) * magnitude)
	r.CutTop(widget.Gap)
	r.CutRight(widget.Gap)
	axis := r.TakeLeft(c.TextWidth(strconv.Itoa(step*gridLines), widget.Caption))
	foot := r.CutBottom(3 * widget.Gap)
	at := func(round, vp int) widget.Point {
		return widget.Point{X: r.X + r.W*float64(round)/float64(len(scores)), Y: r.Bottom() - r.H*float64(vp)/float64(step*gridLines)}
	}
	for vp := 0; vp <= step*gridLines; vp += step {
		y := at(0, vp).Y
		c.Fill(widget.Rect{X: r.X, Y: y, W: r.W, H: 1}, widget.Raised)
		c.Label(widget.Rect{X: axis.X, Y: y - widget.Gap, W: axis.W, H: 2 * widget.Gap}, strconv.Itoa(vp), widget.Caption.Right())
	}
	every := 1 + int(float64(len(scores))*2.25*widget.Gap/r.W)
	var before [2]int
	for i, score := range scores {
		for army, vp := range score {
			c.Line(at(i, before[army]), at(i+1, vp), 2, widget.ArmyColor(army))
		}
		slot := widget.Rect{X: at(i+1, 0).X, Y: r.Y, H: r.H}.Centered(r.W/float64(len(scores)), r.H)
		c.Tooltip(slot, fmt.Sprintf("After round %d: %d to %d", i+1, score[0], score[1]))
		if (i+1)%every == 0 {
			c.Label(widget.Rect{X: slot.X, Y: foot.Y, W: slot.W, H: foot.H}.Centered(widget.Control, foot.H), strconv.Itoa(i+1), widget.Caption.Centered())
		}
		before = score
	}
	for i, score := range scores {
		for army, vp := range score {
			board.Emblem(c, widget.Rect{X: at(i+1, vp).X, Y: at(i+1, vp).Y}.Centered(9, 9), army)
		}
	}
}

func (s *result) drawArmy(c *widget.Context, r widget.Rect, army battle.Army) {
	state := s.view.Battle
	title := r.TakeTop(3 * widget.Gap)
	board.Emblem(c, title.TakeLeft(2*widget.Gap), int(army))
	c.Label(title, battlelog.ArmyName(state, army), widget.Heading.In(widget.ArmyColor(int(army))))
	drawLuck(c, r.TakeBottom(9*widget.Gap), s.log.Luck[army])
	goalpanel.Outcomes(c, &r, s.view, army)

	var figures []battle.Figure
	for _, f := range state.Figures() {
		if f.Army == army && !f.IsProbe {
			figures = append(figures, f)
		}
	}
	slices.SortStableFunc(figures, func(a, b battle.Figure) int { return cmp.Compare(b.Tally.Dealt, a.Tally.Dealt) })
	c.Section(&r, "Figures")
	c.List(r, &s.scrolls[army], len(figures), 5.5*widget.Gap, func(i int, row widget.Rect) { drawTally(c, row, state, &figures[i]) })
}

func drawTally(c *widget.Context, r widget.Rect, s *battle.State, f *battle.Figure) {
	c.Box(r, widget.Fade(widget.Raised, 0.45))
	r = r.Pad(widget.Gap/2, 3)
	color, name := s.Card(f).Faction.Colour.NRGBA(), widget.Strong
	if f.Status == battle.Lost {
		color, name = widget.Fade(color, 0.4), name.In(widget.Muted)
		c.Art(r.TakeRight(2*widget.Gap), art.Icon("skull"), widget.Faint)
	}
	c.Art(r.TakeLeft(r.H), s.Card(f).Drawing(), color)
	c.Label(r.CutTop(r.H/2), battlelog.Name(s, f.ID), name)
	c.Label(r, fmt.Sprintf("%s · dealt %d · took %d", rulebook.Count(int(f.Tally.Kills), "kill"), f.Tally.Dealt, f.Tally.Taken), widget.Caption)
}

func drawLuck(c *widget.Context, r widget.Rect, luck battlelog.Luck) {
	c.Tooltip(r, "Luck\nEvery Auto fire die, hit roll and throw, set against the chance that it had. Within one standard deviation of the expected, luck is even.")
	if luck.Rolls == 0 {
		c.Section(&r, "Dice")
		c.Paragraph(&r, "This army never rolled for an attack.", widget.Caption)
		return
	}
	c.Section(&r, "Dice: "+luck.Verdict())
	rolls := float64(luck.Rolls)
	for _, bar := range []struct {
		text  string
		share float64
		color widget.Color
	}{
		{fmt.Sprintf("%d of %d made", luck.Successes, luck.Rolls), float64(luck.Successes) / rolls, widget.Accent},
		{fmt.Sprintf("%.1f expected", luck.Expected), luck.Expected / rolls, widget.Muted},
	} {
		row := r.CutTop(3 * widget.Gap)
		c.Label(row.TakeLeft(13*widget.Gap), bar.text, widget.Caption.In(widget.Ink))
		c.Meter(row.Centered(row.W, widget.Gap), bar.share, bar.color)
	}
}
