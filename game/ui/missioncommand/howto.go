package missioncommand

import (
	"strconv"

	"skirmish/game/engine/missioncommand"
	"skirmish/game/ui"
	"skirmish/game/ui/kit/keys"
	"skirmish/game/ui/kit/widget"
)

// lesson is one how-to-play card.
type lesson struct {
	title, text string
	cards       []missioncommand.Card
	// run and stamps mark the cards as the table would.
	run    missioncommand.Progress
	stamps map[int]missioncommand.ActionKind
}

func lessons(switches missioncommand.Switches) []lesson {
	manner, assets := "side by side and left to right", "they cannot be destroyed, stolen or swapped"
	if switches.SequenceGaps {
		manner = "left to right, with gaps allowed"
	}
	if switches.AssetsDestroyAssets {
		assets = "they cannot be stolen or swapped, and only an Asset destroys them"
	}
	const w, s, v = missioncommand.WeaponCard, missioncommand.SoldierCard, missioncommand.VehicleCard
	return []lesson{
		{
			title: "The goal", cards: []missioncommand.Card{v, w, s, v},
			run:  missioncommand.Progress{Steps: 3, Places: [missioncommand.MaxSequence]uint8{1, 2, 3}},
			text: "Your mission is a sequence, such as Weapon, Soldier, Vehicle. Lay it anywhere in your row of cards, your log, " + manner + ". Complete all your missions first to win.",
		},
		{
			title: "Your turn", cards: []missioncommand.Card{missioncommand.NoCard, missioncommand.NoCard, s},
			text: "Draw a card. Play one at the right end of your log. Use its ability if you wish, but not on your first turn. Then comes the Debrief: anyone whose mission is laid out completes it and clears their log.",
		},
		{
			title: "Utility cards", cards: []missioncommand.Card{w, s, v},
			text: "A Weapon destroys a card in a rival's log. A Soldier swaps two cards in yours. A Vehicle steals a rival's card and sets it to its own right. Gaps close, which may finish a rival's mission for them.",
		},
		{
			title: "Bosses", cards: []missioncommand.Card{missioncommand.WeaponSoldierBoss, missioncommand.WeaponVehicleBoss, missioncommand.SoldierVehicleBoss},
			text: "A Boss takes one place and counts as either of its two types. When you play it, use either ability. It is still a Utility card: it can be destroyed, stolen and swapped.",
		},
		{
			title: "Assets", cards: []missioncommand.Card{missioncommand.UNSC, missioncommand.Hero},
			text: "UNSC and Hero count as any type and offer any one of the three abilities. A Hero may go anywhere in your log. Assets have a double frame: " + assets + ".",
		},
		{
			title: "The Warlord", cards: []missioncommand.Card{missioncommand.Warlord, w, missioncommand.UNSC, s},
			stamps: map[int]missioncommand.ActionKind{1: missioncommand.Purge, 2: missioncommand.Purge},
			text:   "A Warlord names a type and purges every card that counts as it from every log: yours too, and Assets. It then stays in your log, where it counts as nothing and breaks a sequence.",
		},
	}
}

// howToPlay is the screen of the six cards that teach the game.
type howToPlay struct{ switches missioncommand.Switches }

// Frame draws the screen.
func (h howToPlay) Frame(app *ui.App, c *widget.Context) {
	_, body, back := c.Page("How to play")
	all := lessons(h.switches)
	for i, cell := range body.Grid(3, 2, widget.Gap) {
		all[i].draw(c, cell, i+1)
	}
	if back {
		app.Pop()
	}
}

func (l *lesson) draw(c *widget.Context, r widget.Rect, number int) {
	r = c.Panel(r)
	head := r.CutTop(widget.Heading.Line())
	badge := head.TakeLeft(head.H)
	c.Hexagon(badge.Middle(), badge.H/2, widget.Accent)
	c.Label(badge, strconv.Itoa(number), widget.Strong.In(widget.Backdrop).Centered())
	c.Label(head, l.title, widget.Heading.Caps())
	style := widget.Body
	if r.H < 25*widget.Gap {
		style = widget.Caption.In(widget.Ink)
	}
	const textLines = 5
	text := r.CutBottom(max(textLines*style.Line(), c.TextHeight(l.text, style, r.W)))
	c.Paragraph(&text, l.text, style)

	places := layCentred(r.Pad(0, widget.Gap), len(l.cards), tallestInLog)
	for i, card := range l.cards {
		drawFace(c, places[i], card)
		if kind, ok := l.stamps[i]; ok {
			drawStamp(c, places[i], kind)
		}
	}
	drawRun(c, places, l.run)
}

// layCentred is lay for a row that stands in the middle of r.
func layCentred(r widget.Rect, n int, tallest float64) []widget.Rect {
	places := lay(r, n, tallest)
	right := 0.0
	for _, place := range places {
		right = max(right, place.Right())
	}
	for i := range places {
		places[i].X += (r.Right() - right) / 2
	}
	return places
}

const howToPlayWidth = 16 * widget.Gap

func howToPlayButton(app *ui.App, c *widget.Context, r widget.Rect, switches missioncommand.Switches) {
	if c.Button(r, widget.Button{Label: "How to play", Icon: widget.IconBook, Key: keys.Help}) {
		app.Push(howToPlay{switches})
	}
}
