package front

import (
	"fmt"
	"strings"

	"skirmish/game"
	"skirmish/game/campaign"
	"skirmish/game/engine/battle"
	"skirmish/game/text/rulebook"
	"skirmish/game/ui"
	"skirmish/game/ui/battle/goalpanel"
	"skirmish/game/ui/kit/widget"
)

// wholeCampaign is the briefing's place when it tells how the campaign ended.
const wholeCampaign = -1

// briefing is the sidebar, which tells of one place on the front.
type briefing struct {
	place int
	// seen is how far the campaign had come when the place was last set for the player.
	seen struct{ battles, next int }
	// setups has each battle with the armies as they start, once it has been shown.
	setups  map[int]*game.Setup
	preview goalpanel.Preview
	scroll  widget.Scroll
}

// follow turns to the next battle whenever that changes, or a host has sent a campaign without the place on show.
func (b *briefing) follow(s *campaign.State) {
	if b.seen.battles == len(s.Fought) && b.seen.next == s.Next && b.place < len(s.Campaign.Battles) {
		return
	}
	b.seen.battles, b.seen.next, b.place = len(s.Fought), s.Next, s.Next
	for place := 0; b.place == campaign.Unchosen && place < len(s.Campaign.Battles); place++ {
		if s.Open(place) {
			b.place = place
		}
	}
	if s.Over() {
		b.place = wholeCampaign
	}
}

func (b *briefing) draw(app *ui.App, c *widget.Context, r widget.Rect, t *Table) {
	if b.place == wholeCampaign {
		c.Area(r, &b.scroll, func(column *widget.Rect) { drawEnding(c, column, t) })
		return
	}
	fight, fought := &t.Campaign.Battles[b.place], t.At(b.place)
	switch {
	case t.Over():
		if c.Button(r.TakeBottom(widget.Control), widget.Button{Label: "How it ended", Icon: widget.IconFlag}) {
			b.place = wholeCampaign
		}
	case t.Open(b.place) && t.Next != b.place && t.Plays[t.Chooser]:
		attack := widget.Button{Label: "Attack here", Icon: widget.IconTarget, Kind: widget.Primary}
		t.offer(app, c, r.TakeBottom(widget.Control), attack, t.Chooser, campaign.Order{Kind: campaign.Choose, Index: b.place})
	}
	status, color := t.status(b.place)
	c.Label(r.CutTop(widget.Overline.Line()), status, widget.Overline.In(color))
	c.Label(r.TakeTop(widget.Title.Line()), fight.Name, widget.Title)
	c.Area(r, &b.scroll, func(column *widget.Rect) {
		c.Paragraph(column, fight.Briefing, widget.Body)
		column.CutTop(widget.Gap)
		if setup := b.setup(t.State); setup != nil {
			size := setup.Battle.Board
			b.preview.Ground(c, column.TakeTop(column.W*min(0.9*float64(size.Height)/float64(size.Width), 0.7)), setup)
			if fought == nil {
				drawTerms(c, column, t, setup, fight.Spoils)
			}
		}
		if fought != nil {
			drawLosses(c, column, t, fought)
		}
	})
}

func (b *briefing) setup(s *campaign.State) *game.Setup {
	if b.setups == nil {
		b.setups = map[int]*game.Setup{}
	}
	if _, known := b.setups[b.place]; !known {
		b.setups[b.place], _ = s.Campaign.Setup(b.place, s.Campaign.StartingFigures()) // Validate has tried it
	}
	return b.setups[b.place]
}

func (t *Table) status(place int) (string, widget.Color) {
	switch f := t.At(place); {
	case f != nil && f.Result.Draw:
		return "Drawn", widget.Muted
	case f != nil:
		return "Won by " + t.name(f.Result.Winner), widget.ArmyColor(int(f.Result.Winner))
	case t.Over():
		return "Never fought", widget.Muted
	case place == t.Next:
		return "The next battle", widget.Accent
	case t.Open(place):
		return "Within reach", widget.Warning
	}
	return "No road is open yet", widget.Muted
}

func drawTerms(c *widget.Context, column *widget.Rect, t *Table, setup *game.Setup, spoils int) {
	facts := []string{setup.Battle.Board.Name, rulebook.Count(setup.Battle.Rounds, "round")}
	if setup.Missions != nil {
		facts = append(facts, "Mission Cards")
	}
	c.Paragraph(column, strings.Join(facts, " · "), widget.Caption)
	if spoils > 0 {
		section(c, column, "Spoils")
		c.Paragraph(column, fmt.Sprintf("The winner's budget is %d points higher from then on.", spoils), widget.Caption.In(widget.Ink))
	}
	goals := setup.Spec().Goals
	for i := range goals {
		twin := func(j int) bool { return j >= 0 && j < len(goals) && goals[j].Name == goals[i].Name }
		switch {
		case twin(i - 1):
			continue
		case twin(i + 1):
			section(c, column, goals[i].Name)
		default:
			section(c, column, t.name(goals[i].Army)+": "+goals[i].Name)
		}
		c.Paragraph(column, setup.Goals.Text(i)+" "+rulebook.Capital(goals[i].Prize())+".", widget.Caption.In(widget.Ink))
	}
}

func section(c *widget.Context, column *widget.Rect, title string) {
	column.CutTop(widget.Gap)
	c.Section(column, title)
}

func drawLosses(c *widget.Context, column *widget.Rect, t *Table, f *campaign.Fought) {
	for army := range battle.Army(2) {
		section(c, column, fmt.Sprintf("%s: %d VP", t.name(army), f.Result.VP[army]))
		var fallen []string
		for _, figure := range f.Fallen[army] {
			fallen = append(fallen, figure.Name)
		}
		text := "Nobody fell."
		if len(fallen) > 0 {
			text = "Fallen: " + strings.Join(fallen, ", ") + "."
		}
		c.Paragraph(column, text, widget.Caption.In(widget.Ink))
	}
}

func drawEnding(c *widget.Context, column *widget.Rect, t *Table) {
	title, text, color := "A draw", "", widget.Ink
	if winner, won := t.Winner(); won {
		title, text, color = t.name(winner)+" won", t.Campaign.Sides[winner].Victory, widget.ArmyColor(int(winner))
	}
	badge := column.TakeTop(10 * widget.Gap)
	c.Hexagon(badge.Middle(), badge.H/2, widget.Fade(color, 0.16))
	c.Art(badge.Inset(2.25*widget.Gap), star(), color)
	c.Paragraph(column, title, widget.Title.Caps().In(color).Centered())
	column.CutTop(widget.Gap)
	c.Paragraph(column, text, widget.Body.Centered())
	section(c, column, "The battles")
	for _, f := range t.Fought {
		row := column.CutTop(3.25 * widget.Gap)
		status, color := t.status(f.Place)
		c.Label(row.TakeRight(min(row.W/2, c.TextWidth(status, widget.Caption))), status, widget.Caption.In(color))
		c.Label(row, t.Campaign.Battles[f.Place].Name, widget.Body)
	}
}
