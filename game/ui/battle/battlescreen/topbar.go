package battlescreen

import (
	"fmt"
	"strconv"

	"skirmish/assets/art"
	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/text/battlelog"
	"skirmish/game/text/rulebook"
	"skirmish/game/ui"
	"skirmish/game/ui/battle/animation"
	"skirmish/game/ui/battle/missioncards"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/keys"
	"skirmish/game/ui/kit/widget"
)

// drawTopBar shows the round, the phase, the score and whose move it is, and reports whether the button at its left was pressed.
func (sc *scene) drawTopBar(app *ui.App, c *widget.Context, l layout, first widget.Button) (pressed bool) {
	r := l.top.Pad(widget.Gap, 0)
	sides := 46 * widget.Gap
	if sc.view.Setup.Missions != nil { // room for the weather, and in all but the narrowest window for its name
		sides = min(max(48*widget.Gap, r.W-58*widget.Gap), 68*widget.Gap)
	}
	score := r.Centered(min(r.W-sides, 68*widget.Gap), r.H)
	buttons := r.Centered(r.W, widget.Control)
	first.IconOnly, first.Kind = true, widget.Quiet
	pressed = c.ButtonLeft(&buttons, first)
	sc.drawPhase(c, widget.Rect{X: buttons.X, Y: r.Y, W: score.X - buttons.X, H: r.H}.Pad(0, widget.Gap/2))
	sc.drawViewButtons(app, c, &buttons, l.board.Middle())
	buttons.CutLeft(score.Right() - buttons.X)
	missioncards.Weather(c, &buttons, sc.view)
	for i, plate := range score.Pad(0, widget.Gap/2).Columns(2, widget.Gap/2) {
		sc.drawArmyPlate(c, plate, battle.Army(i))
	}
	return pressed
}

func (sc *scene) drawPhase(c *widget.Context, r widget.Rect) {
	s := sc.view.Battle
	round := fmt.Sprintf("Round %d of %d", s.Round, s.Setup.Rounds)
	if s.Round == 0 {
		round = rulebook.Count(s.Setup.Rounds, "round")
	}
	line := r.CutTop(widget.Overline.Line())
	c.Label(line.TakeLeft(c.TextWidth(round, widget.Overline)), round, widget.Overline)
	for phase := battle.Initiative; phase < battle.Over && s.Round > 0 && s.Phase != battle.Over; phase++ {
		color := widget.Edge
		if phase <= s.Phase {
			color = widget.Accent
		}
		c.Hexagon(line.CutLeft(1.5*widget.Gap).Middle(), 5, color)
	}
	name := animation.PhaseName(s.Phase)
	switch sc.view.Deciding {
	case game.Missions:
		name = "Mission cards"
	case game.MissionCommand:
		name = "Card turn"
	}
	c.Label(r, name, widget.Heading.Caps())
	c.Tooltip(r, "A round\nInitiative, then a Command turn, an Action turn and a Salvage turn for each army. A turn with nothing to decide is passed over.")
}

func (sc *scene) drawViewButtons(app *ui.App, c *widget.Context, r *widget.Rect, middle widget.Point) {
	button := func(b widget.Button) bool {
		b.IconOnly, b.Kind = true, widget.Quiet
		return c.Button(r.CutRight(widget.Control), b)
	}
	zoom := func(notches float64) { sc.animator.ZoomBy(notches, middle) }
	if button(widget.Button{Label: "Zoom in", Icon: widget.IconPlus, Tip: "The wheel zooms too. Drag the board, or use the arrow keys, to pan."}) {
		zoom(2)
	}
	if button(widget.Button{Label: "Zoom out", Icon: widget.IconMinus}) {
		zoom(-2)
	}
	if button(widget.Button{Label: "Whole board", Art: art.Icon("fit")}) {
		sc.animator.Fit()
	}
	outlook := widget.Button{Label: "Who is winning?", Art: art.Icon("chart"), Key: keys.Outlook, Tip: "Have bots play this position out a thousand times."}
	if sc.view.Over() {
		outlook.Disabled = "The battle is over."
	}
	if button(outlook) {
		showOutlook(app, sc.view)
	}
	if button(widget.Button{Label: "Controls", Art: art.Icon("help"), Key: keys.Help}) {
		showControls(app)
	}
}

// drawArmyPlate shows an army's name and score, lit while it is to move. The two scores meet in the middle.
func (sc *scene) drawArmyPlate(c *widget.Context, r widget.Rect, army battle.Army) {
	color, caption := widget.ArmyColor(int(army)), widget.Caption
	who := "Player"
	if player := sc.players[army]; player.Bot != "" || player.Name != "" {
		who = player.String()
	}
	score := sc.view.Score()[army]
	const width = 30 * widget.Gap
	breakdown := func(column *widget.Rect) { missioncards.Score(c, column, sc.view) }
	c.RichTooltip(r, width, c.Measure(width, breakdown), func(r widget.Rect) { breakdown(&r) })
	c.Box(r, widget.Fade(widget.Raised, 0.5))
	if !sc.view.Over() && sc.view.Turn() == army {
		who, caption = who+" to move", caption.In(widget.Ink)
		c.Box(r, widget.Fade(color, 0.18))
		c.Outline(r, 1, color)
	}
	r = r.Pad(widget.Gap+2, 0)
	outer, inner, name := r.TakeLeft, r.TakeRight, widget.Strong.In(color)
	if army == 1 {
		outer, inner, name, caption = r.TakeRight, r.TakeLeft, name.Right(), caption.Right()
	}
	board.Emblem(c, outer(1.5*widget.Gap), int(army))
	total := strconv.Itoa(score.Total())
	c.Label(inner(c.TextWidth(total, widget.Title)), total, widget.Title)
	r = r.Pad(0, 2)
	c.Label(r.CutTop(r.H/2+1), battlelog.ArmyName(sc.view.Battle, army), name)
	c.Label(r, rulebook.Capital(who), caption)
}
