// Package players is the screen of each named player's record: head to head, scenarios won, and reviews over time.
package players

import (
	"fmt"
	"os"
	"slices"
	"strconv"

	"skirmish/assets/art"
	"skirmish/game/play/career"
	"skirmish/game/play/record"
	"skirmish/game/text/rulebook"
	"skirmish/game/ui"
	"skirmish/game/ui/battle/battlescreen"
	"skirmish/game/ui/kit/widget"
)

// Screen shows the careers in the player's folder. Its zero value is ready to show.
type Screen struct {
	careers []career.Career
	listed  bool // false once a review may have been added
	chosen  int
	// onFile says, by path, whether a battle's autosave is still there.
	onFile  map[string]bool
	scrolls struct{ people, opponents, scenarios, battles widget.Scroll }
}

// Frame implements ui.Screen.
func (s *Screen) Frame(app *ui.App, c *widget.Context) {
	if !s.listed {
		outcomes, err := record.Outcomes(app.Dir)
		app.Report(err)
		s.careers, s.onFile = career.Of(outcomes), map[string]bool{}
	}
	_, body, back := c.Page("Players")
	if back {
		app.Pop()
	}
	if len(s.careers) == 0 {
		drawEmpty(c, body)
	} else {
		s.chosen = min(s.chosen, len(s.careers)-1)
		s.drawPeople(c, c.Panel(body.TakeLeft(max(23*widget.Gap, body.W*0.19))))
		person := &s.careers[s.chosen]
		top := body.TakeTop(body.H*0.42).Columns(2, widget.Gap)
		drawTallies(c, c.Panel(top[0]), "Head to head", person.Opponents, &s.scrolls.opponents)
		drawTallies(c, c.Panel(top[1]), fmt.Sprintf("Scenarios: %d won", scenariosWon(person)), person.Scenarios, &s.scrolls.scenarios)
		bottom := body.Columns(2, widget.Gap)
		drawReviews(c, c.Panel(bottom[0]), person.Reviewed())
		s.drawBattles(app, c, c.Panel(bottom[1]), person.Battles)
	}
	s.listed = app.Top() == ui.Screen(s)
}

func drawEmpty(c *widget.Context, body widget.Rect) {
	r := c.Panel(body.Centered(56*widget.Gap, 25*widget.Gap)).Inset(widget.Gap)
	c.Icon(r.TakeTop(5*widget.Gap), widget.IconPerson, widget.Accent)
	c.Label(r.TakeTop(widget.Title.Line()), "Nobody has a record yet", widget.Title.Centered())
	c.Paragraph(&r, "Type your name when you set up or join a game. Each battle that you finish is then counted here, "+
		"with whom you beat, where, and what its review found.", widget.Body.In(widget.Muted).Centered())
}

func scenariosWon(person *career.Career) int {
	return len(slices.DeleteFunc(slices.Clone(person.Scenarios), func(t career.Tally) bool { return t.Won == 0 }))
}

func (s *Screen) drawPeople(c *widget.Context, r widget.Rect) {
	c.List(r, &s.scrolls.people, len(s.careers), 7*widget.Gap, func(i int, r widget.Rect) {
		person := &s.careers[i]
		if c.Item(r, person.Name, i == s.chosen).Clicked {
			s.chosen = i
		}
		r = r.Pad(1.5*widget.Gap, widget.Gap/2)
		c.Label(r.CutTop(widget.Heading.Line()), person.Name, widget.Heading)
		c.Label(r, fmt.Sprintf("Won %d of %s", person.Won, rulebook.Count(person.Played(), "battle")), widget.Caption)
	})
}

func drawTallies(c *widget.Context, r widget.Rect, title string, tallies []career.Tally, scroll *widget.Scroll) {
	c.Section(&r, title)
	c.List(r, scroll, len(tallies), 5*widget.Gap, func(i int, r widget.Rect) {
		t := tallies[i]
		line, score := r.CutTop(3*widget.Gap), strconv.Itoa(t.Won)+" won · "
		if t.Drawn > 0 {
			score += strconv.Itoa(t.Drawn) + " drawn · "
		}
		score += strconv.Itoa(t.Lost) + " lost"
		c.Label(line.TakeRight(c.TextWidth(score, widget.Caption)), score, widget.Caption)
		c.Label(line, rulebook.Capital(t.Name), widget.Strong)
		bar := r.CutTop(5)
		each := bar.W / float64(t.Played())
		for part, count := range []int{t.Won, t.Drawn, t.Lost} {
			if count > 0 {
				c.Fill(bar.CutLeft(each*float64(count)), [...]widget.Color{widget.Accent, widget.Faint, widget.Fade(widget.Danger, 0.7)}[part])
			}
		}
	})
}

func verdict(b career.Battle) (string, widget.Color) {
	switch {
	case b.Result.Draw:
		return "Drew", widget.Muted
	case b.Won():
		return "Won", widget.Accent
	}
	return "Lost", widget.Danger
}

func (s *Screen) drawBattles(app *ui.App, c *widget.Context, r widget.Rect, battles []career.Battle) {
	c.Section(&r, "Latest battles")
	c.List(r, &s.scrolls.battles, len(battles), 5.5*widget.Gap, func(i int, r widget.Rect) {
		b := battles[len(battles)-1-i]
		c.Box(r, widget.Fade(widget.Raised, 0.45))
		r = r.Pad(widget.Gap, 3)
		s.offerReview(app, c, r.TakeRight(widget.Control).Centered(widget.Control, widget.Control), b)
		word, color := verdict(b)
		c.Label(r.CutLeft(5*widget.Gap), word, widget.Overline.In(color))
		c.Label(r.CutTop(r.H/2), b.Scenario, widget.Strong)
		c.Label(r, b.Ended.Local().Format("2 Jan")+" · against "+b.Opponent().String(), widget.Caption)
	})
}

func (s *Screen) offerReview(app *ui.App, c *widget.Context, r widget.Rect, b career.Battle) {
	path := b.AutosavePath(app.Dir)
	if _, known := s.onFile[path]; !known {
		_, err := os.Stat(path)
		s.onFile[path] = err == nil
	}
	button := widget.Button{Label: "Review", Art: art.Icon("chart"), IconOnly: true, Selected: b.Grades != nil, Tip: battlescreen.ReviewTip}
	if !s.onFile[path] {
		button.Disabled = "This battle is no longer among the saves."
	}
	if c.Button(r, button) {
		if played, err := record.Open(path); !app.Report(err) {
			app.Push(battlescreen.NewReview(played))
		}
	}
}
