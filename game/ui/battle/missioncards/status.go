package missioncards

import (
	"fmt"
	"strconv"
	"strings"

	"skirmish/assets/sound"
	"skirmish/game"
	"skirmish/game/engine/missions"
	"skirmish/game/text/rulebook"
	"skirmish/game/ui"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/widget"
)

const (
	iconSun  widget.Icon = "o 12 12 4; 12 2 12 4.5; 12 19.5 12 22; 2 12 4.5 12; 19.5 12 22 12; 5 5 6.7 6.7; 17.3 17.3 19 19; 19 5 17.3 6.7; 6.7 17.3 5 19"
	iconHaze widget.Icon = "3 6 15 6; 18 6 21 6; 3 10 6 10; 9 10 21 10; 3 14 15 14; 18 14 21 14; 3 18 6 18; 9 18 21 18"
	iconRain widget.Icon = "6 14 3 12 3 9 6 7 8 7 10 3.5 14 3.5 16 7 19 7 21 9 21 12 18 14 6 14; 8 17 6.5 21; 13 17 11.5 21; 18 17 16.5 21"
)

// look returns a weather's icon, and a colour that warns if it has an effect.
func look(w missions.Weather) (widget.Icon, widget.Color) {
	switch {
	case w.Speed != 0 || w.Drift != 0:
		return iconRain, widget.Warning
	case w.Range != 0:
		return iconHaze, widget.Warning
	}
	return iconSun, widget.Muted
}

func weatherOf(v *game.View) (missions.Weather, bool) {
	if v.Setup.Missions == nil {
		return missions.Weather{}, false
	}
	return v.Missions.Weather(&v.Setup.Missions.Box)
}

// weatherTip gives the weather's effect and the table that it was rolled on.
func weatherTip(v *game.View, now missions.Weather) string {
	box := &v.Setup.Missions.Box
	lines := []string{"Weather: " + now.Name, now.Effect(), "Player A rolls every " + rulebook.Count(box.WeatherLasts, "round") + ":"}
	first := 0
	for last, w := range box.Weather {
		if last+1 < len(box.Weather) && box.Weather[last+1] == w {
			continue
		}
		faces := strconv.Itoa(last + 1)
		if first < last {
			faces = strconv.Itoa(first+1) + "–" + faces
		}
		lines, first = append(lines, fmt.Sprintf("%s  %s. %s", faces, w.Name, w.Effect())), last+1
	}
	return strings.Join(lines, "\n")
}

// Weather cuts the weather's icon, and its name if there is room, off the right of a bar, once it has been rolled.
func Weather(c *widget.Context, bar *widget.Rect, v *game.View) {
	w, ok := weatherOf(v)
	if !ok {
		return
	}
	const side = 2.5 * widget.Gap
	icon, colour := look(w)
	width := side + widget.Gap + c.TextWidth(w.Name, widget.Body)
	if width > bar.W-widget.Gap {
		width = side
	}
	r := bar.TakeRight(width)
	c.Mark("Weather", r)
	c.Tooltip(r, weatherTip(v, w))
	if c.Icon(r.CutLeft(side), icon, colour); r.W > 0 {
		c.Label(r, w.Name, widget.Body.In(colour).Right())
	}
}

// drawForecast cuts the weather and its effect off the top of a column.
func drawForecast(c *widget.Context, column *widget.Rect, v *game.View) {
	w, ok := weatherOf(v)
	if !ok {
		c.Paragraph(column, "Cards are dealt, and the weather is rolled, after the first initiative roll.", widget.Caption)
		column.CutTop(widget.Gap)
		return
	}
	const side = 3.5 * widget.Gap
	icon, colour := look(w)
	r := column.TakeTop(widget.Strong.Line() + c.TextHeight(w.Effect(), widget.Caption, column.W-side-widget.Gap))
	c.Tooltip(r, weatherTip(v, w))
	c.Icon(r.TakeLeft(side), icon, colour)
	c.Label(r.CutTop(widget.Strong.Line()), w.Name, widget.Strong)
	c.Paragraph(&r, w.Effect(), widget.Caption.In(colour))
}

// Score cuts a table of both armies' victory points, by source, off the top of a column at least 200 wide.
func Score(c *widget.Context, column *widget.Rect, v *game.View) {
	const figure = 6 * widget.Gap
	scores := v.Score()
	row := func(label string, style widget.Style, first, second int) {
		r := column.CutTop(style.Line() + 2)
		c.Label(r.CutRight(figure), strconv.Itoa(second), style.Right())
		c.Label(r.CutRight(figure), strconv.Itoa(first), style.Right())
		c.Label(r, label, style)
	}
	heading := column.CutTop(widget.Strong.Line() + 2)
	for army := 1; army >= 0; army-- {
		cell := heading.CutRight(figure)
		board.Emblem(c, cell.CutRight(widget.Margin), army)
	}
	c.Label(heading, "Victory points", widget.Overline)
	row("Kills", widget.Body, scores[0].Kills, scores[1].Kills)
	row("Objectives", widget.Body, scores[0].Objectives, scores[1].Objectives)
	if v.Setup.Goals != nil {
		row("Goals", widget.Body, scores[0].Goals, scores[1].Goals)
	}
	if v.Setup.Missions != nil {
		row("Mission cards", widget.Body, scores[0].Missions, scores[1].Missions)
	}
	if v.Setup.MissionCommand != nil {
		row("Card game", widget.Body, scores[0].MissionCommand, scores[1].MissionCommand)
	}
	c.Fill(column.CutTop(1), widget.Edge)
	row("Total", widget.Strong, scores[0].Total(), scores[1].Total())
}

// Announce tells the player of a completed mission, and of weather that has an effect.
func Announce(app *ui.App, c *widget.Context, setup *game.Setup, e game.Event) {
	if e.Module != game.Missions || setup.Missions == nil {
		return
	}
	switch e.Mission.Kind {
	case missions.Completed:
		app.Play(sound.Score)
		c.Toast(setup.Describe(e), widget.Accent)
	case missions.WeatherRolled:
		if w, ok := setup.Missions.Rolled(e.Mission.Die); ok && w.Matters() {
			c.Toast(w.Name+": "+w.Effect(), widget.Warning)
		}
	default:
	}
}
