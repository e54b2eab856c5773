package lab

import (
	"fmt"
	"slices"
	"strings"

	"skirmish/game/engine/battle"
	"skirmish/game/lab"
	"skirmish/game/lab/report"
	"skirmish/game/lab/stats"
	"skirmish/game/ui"
	"skirmish/game/ui/battle/battlescreen"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/widget"
)

var versionNames = [...]string{lab.Before: "Before", lab.After: "After"}

// The tabs under the verdict.
const (
	whyTab = iota
	suggestTab
	chartTab
)

var tabNames = [...]string{whyTab: "Why", suggestTab: "Suggestions", chartTab: "Chart"}

func (s *Screen) findings(app *ui.App, c *widget.Context, r widget.Rect) {
	now := s.run.now()
	var latest lab.ComparisonResult
	if len(now.looks) > 0 {
		latest = now.looks[len(now.looks)-1]
	}
	top := c.Panel(r.TakeTop(19 * widget.Gap))
	s.headline(c, &top, now, latest)
	if latest.Games > 0 {
		s.figures(c, top, latest)
	}
	s.games(app, c, c.Panel(r.TakeRight(max(29*widget.Gap, r.W*0.34))), latest)
	r = c.Panel(r)
	c.Choice(r.TakeTop(widget.Control), "Show", tabNames[:], &s.tab)
	switch s.tab {
	case whyTab:
		c.Area(r, &s.scrolls.why, func(column *widget.Rect) { s.why(c, column, now.summary) })
	case suggestTab:
		c.Area(r, &s.scrolls.suggestions, func(column *widget.Rect) { s.suggest(c, column) })
	case chartTab:
		const mostOdds = 4
		if odds := now.odds[:min(len(now.odds), mostOdds)]; len(odds) > 0 && r.H > 40*widget.Gap {
			showOdds(c, r.TakeBottom(3*widget.Gap+float64(len(odds))*widget.Body.Line()), odds)
		}
		s.chart(c, r, now.looks)
	}
}

func (s *Screen) armyName(army battle.Army) string { return s.before.Battle.Armies[army].Name }

func (s *Screen) headline(c *widget.Context, r *widget.Rect, now status, latest lab.ComparisonResult) {
	line := r.CutTop(widget.Title.Line())
	state, color := "Playing", widget.Warning
	switch {
	case now.err != nil:
		state, color = "Stopped", widget.Muted
	case now.finished:
		state, color = "Settled", widget.Accent
	}
	state += " · " + report.Thousands(latest.Games) + " games"
	tag := line.TakeRight(c.BadgeWidth(state))
	c.Badge(&tag, state, color)
	style := widget.Title
	if line.W < 56*widget.Gap {
		style = widget.Heading
	}
	c.Label(line, s.verdict(now, latest), style)
	note, noteColor := s.note(now, latest)
	row := r.TakeTop(widget.Body.Line())
	c.Label(row, note, widget.Body.In(noteColor))
	c.Tooltip(row, note)
}

// noFight reports whether the armies mostly did not fight, in every version of the battle.
func (s *Screen) noFight(now status, latest lab.ComparisonResult) bool {
	if !s.run.comparing() {
		return now.summary != nil && now.summary.Balance == lab.NotFought
	}
	return lab.NoFight(slices.Min(latest.Bloodless[:]), latest.Games/2)
}

func (s *Screen) verdict(now status, latest lab.ComparisonResult) string {
	switch {
	case s.noFight(now, latest):
		return "The armies did not fight"
	case latest.Games == 0, !s.run.comparing() && (!now.finished || now.err != nil):
		// Unlike a comparison's, this interval is no ground for a verdict before the last game.
		return "The battle as it stands"
	case !s.run.comparing():
		return "The battle " + report.Leaning(now.summary.Balance, [2]string{s.armyName(0), s.armyName(1)})
	case latest.TouchesNothing():
		return "The change touches nothing in this battle"
	case latest.Verdict == stats.Equivalent:
		return "The change makes no real difference"
	case latest.Verdict == stats.Undecided && !now.finished:
		return "Too early to tell"
	case latest.Verdict == stats.Undecided:
		return "Too close to call"
	}
	return fmt.Sprintf("The change makes %s %v", latest.Armies[0], latest.Verdict)
}

// note is the line under the verdict: a reason to doubt it, or else what was changed.
func (s *Screen) note(now status, latest lab.ComparisonResult) (string, widget.Color) {
	switch {
	case s.noFight(now, latest):
		return "In most games no figure was hurt by an enemy, so the scores mean little.", widget.Warning
	case !s.run.comparing():
		return "Change a stat here, or save a data file, to see what it does.", widget.Muted
	case latest.BotAtFault:
		return "The bot is the likely cause: it plays the better cards worse.", widget.Warning
	case lab.NoFight(latest.Bloodless[lab.Before], latest.Games/2):
		return "The armies did not fight before the change.", widget.Warning
	case lab.NoFight(latest.Bloodless[lab.After], latest.Games/2):
		return "The armies do not fight after the change.", widget.Warning
	}
	return strings.Join(s.run.changes, " · "), widget.Muted
}

// figures shows each score, and the change, with its interval.
func (s *Screen) figures(c *widget.Context, r widget.Rect, latest lab.ComparisonResult) {
	const meaning = "A win counts 1 and a draw a half. The range is a 95% interval."
	percent := func(v float64) string { return report.Percent(v).String() }
	tiles := r.Columns(3, widget.Gap)
	if !s.run.comparing() {
		c.Tooltip(r, "Each army's score\n"+meaning)
		tile(c, tiles[0], s.armyName(0), latest.Before, percent, widget.Blue)
		tile(c, tiles[1], s.armyName(1), latest.Before.Complement(), percent, widget.Orange)
		return
	}
	name := latest.Armies[0]
	c.Tooltip(r, "Score of "+name+"\n"+meaning)
	tile(c, tiles[0], "Before: "+name, latest.Before, percent, widget.Muted)
	tile(c, tiles[1], "After: "+name, latest.After, percent, widget.ArmyColor(int(s.run.subject)))
	tile(c, tiles[2], "Change, in points", latest.Change(), func(v float64) string { return fmt.Sprintf("%+.1f", 100*v) }, widget.Accent)
}

func tile(c *widget.Context, r widget.Rect, title string, e stats.Estimate, format func(float64) string, color widget.Color) {
	c.Box(r, widget.Raised)
	r = r.Pad(1.25*widget.Gap, widget.Gap/2)
	c.Label(r.CutTop(widget.Overline.Line()), title, widget.Overline)
	c.Label(r.CutBottom(widget.Caption.Line()), format(e.Low)+" to "+format(e.High), widget.Caption)
	c.Label(r, format(e.Value), widget.Title.In(color))
}

func showOdds(c *widget.Context, r widget.Rect, odds []lab.DamageChange) {
	c.Section(&r, "Exact odds that change most")
	for _, change := range odds {
		row := r.CutTop(widget.Body.Line())
		c.Label(row.TakeRight(17*widget.Gap), fmt.Sprintf("kill %v → %v", report.Percent(change.Before.Kill), report.Percent(change.After.Kill)), widget.Caption.Right())
		c.Label(row.TakeRight(16*widget.Gap), fmt.Sprintf("wounds %.2f → %.2f", change.Before.Mean, change.After.Mean), widget.Caption.Right())
		if change.Using != "" {
			change.Attacker += " (" + change.Using + ")"
		}
		c.Label(row, change.Attacker+" at "+change.Target, widget.Caption.In(widget.Ink))
	}
}

// games lists every game played so far. A click on a result opens that game's replay.
func (s *Screen) games(app *ui.App, c *widget.Context, r widget.Rect, latest lab.ComparisonResult) {
	const numberWidth = 5 * widget.Gap
	versions := 1
	c.Section(&r, "Click a game to watch it")
	if s.run.comparing() {
		versions = len(versionNames)
		head := r.CutTop(widget.Caption.Line() + 2)
		head.CutLeft(numberWidth)
		head.CutRight(1.5 * widget.Gap)
		for version, cell := range head.Columns(versions, widget.Gap/2) {
			c.Label(cell, versionNames[version], widget.Caption.Centered())
		}
	}
	c.List(r, &s.scrolls.games, latest.Games/versions, 3.5*widget.Gap, func(number int, row widget.Rect) {
		c.Label(row.CutLeft(numberWidth), fmt.Sprint(number), widget.Caption)
		for version, cell := range row.Columns(versions, widget.Gap/2) {
			g := played{version, number}
			if c.Item(cell, fmt.Sprintf("Game %d: %s", number, versionNames[version]), false).Clicked {
				s.watch(app, g)
			}
			if result, known := s.run.result(g); known {
				s.outcome(c, cell, result)
			}
		}
	})
}

func (s *Screen) outcome(c *widget.Context, cell widget.Rect, result battle.Result) {
	r := cell.Pad(widget.Gap/2, 0)
	mark, verdict := r.CutLeft(1.75*widget.Gap), "A draw"
	if !result.Draw {
		board.Emblem(c, mark, int(result.Winner))
		verdict = s.armyName(result.Winner) + " won"
	}
	score := fmt.Sprintf("%d–%d", result.VP[0], result.VP[1])
	lead := result.VP[result.Winner] - result.VP[result.Winner.Other()]
	shown := score
	switch {
	case result.ByGoal && !result.OnPoints:
		shown = "goal"
	case !result.Draw && lead <= 0: // the score alone would look like a mistake
		shown = "wipe-out"
	case r.W < 9*widget.Gap:
		shown = fmt.Sprintf("%+d", lead)
	}
	if r.W > c.TextWidth(verdict, widget.Caption)+12*widget.Gap {
		shown = verdict + ", " + shown
	}
	r.CutLeft(widget.Gap)
	c.Label(r, shown, widget.Caption.In(widget.Ink))
	if result.ByGoal && !result.OnPoints {
		verdict += " by a goal"
	} else if !result.OnPoints {
		verdict += " by a wipe-out"
	}
	c.Tooltip(cell, verdict+", "+score+" in victory points.")
}

func (s *Screen) watch(app *ui.App, g played) {
	recorded, err := lab.NewRunner(s.method(), 1).Record(s.run.trial.Game(g.version, g.number), g.number)
	if !app.Report(err) {
		app.Push(battlescreen.NewReplay(recorded))
	}
}
