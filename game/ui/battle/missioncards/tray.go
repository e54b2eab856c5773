package missioncards

import (
	"skirmish/assets/sound"
	"skirmish/game"
	"skirmish/game/engine/missions"
	"skirmish/game/ui"
	"skirmish/game/ui/kit/keys"
	"skirmish/game/ui/kit/widget"
)

// headHeight is that of the row over the cards.
const headHeight = 3.5 * widget.Gap

// trayTrim is the height of all in the tray but its cards.
const trayTrim = widget.Control + 3*widget.Gap + headHeight

// TrayHeight is how much of the room under the top bar the Tray needs.
func TrayHeight(room widget.Rect) float64 {
	const least = 176
	return trayTrim + min(max(least, room.H*0.3), fullHeight)
}

// Tray lays out the viewer's hand and active missions across r, and submits the round's card action.
func (p *Panel) Tray(app *ui.App, c *widget.Context, r widget.Rect, v *game.View, submit func(game.Action) error) {
	if v.Deciding != game.Missions || v.Missions.Seat != v.Turn() {
		return
	}
	c.Cover(r)
	c.Fill(r, widget.Surface)
	c.Fill(widget.Rect{X: r.X, Y: r.Y, W: r.W, H: 2}, widget.ArmyColor(int(v.Seat)))
	r = r.Inset(widget.Gap)
	box := &v.Setup.Missions.Box
	places := float64(box.Hand + box.Active)
	gaps := (places-1)*widget.Gap + widget.Gap
	width := min((r.W-gaps)/places, (r.H-trayTrim+2*widget.Gap)*aspect*1.08)
	r = r.Centered(min(r.W, max(places*width+gaps, widget.MinWidth-2*widget.Gap)), r.H)
	bar := r.CutTop(widget.Control + widget.Gap/2)
	bar.H = widget.Control
	r = r.Centered(places*width+gaps, r.H)
	taken, ok := p.drawHandCards(c, r.TakeLeft(float64(box.Hand)*(width+widget.Gap)-widget.Gap), v)
	r.CutLeft(widget.Gap)
	p.drawActiveCards(c, r, v)
	if a, pressed := p.drawActions(c, bar, v); pressed {
		taken, ok = a, true
	}
	if ok && !app.Report(submit(game.Action{Module: game.Missions, Mission: taken})) {
		app.Play(sound.Card)
		p.picked, p.hovered = pick{}, pick{}
	}
}

// drawHandCards draws each card under buttons that play or discard it at a click, and returns the action that the player takes.
func (p *Panel) drawHandCards(c *widget.Context, r widget.Rect, v *game.View) (taken missions.Action, ok bool) {
	for i, place := range r.Columns(v.Setup.Missions.Hand, widget.Gap) {
		k, head := card{view: v, army: v.Seat, id: v.Missions.Hand[i]}, place.CutTop(headHeight+widget.Gap/2)
		if k.id == missions.NoCard {
			drawSpace(c, place, "The deck is empty")
			continue
		}
		if c.Key(keys.Nth(i)) {
			p.picked = pick{k.army, k.id}
		}
		p.offer(c, "Hand", place, k, k.draw)
		head.H = headHeight
		discard := widget.Button{Label: "Discard: " + k.mission().Name, Icon: widget.IconTrash, IconOnly: true}
		if c.Button(head.CutRight(headHeight), discard) {
			taken, ok = missions.Action{Kind: missions.Discard, Card: k.id}, true
		}
		head.CutRight(widget.Gap / 2)
		a, play := missions.Action{Kind: missions.Play, Card: k.id}, widget.Button{Label: "Play: " + k.mission().Name, Text: "Play", Icon: widget.IconPlay}
		if err := v.Missions.Check(a); err != nil {
			play.Disabled = ui.Sentence(err)
		}
		if c.Button(head, play) {
			taken, ok = a, true
		}
	}
	return taken, ok && (p.Peek == nil || p.Peek.settled(c))
}

func (p *Panel) drawActiveCards(c *widget.Context, r widget.Rect, v *game.View) {
	c.Label(r.CutTop(headHeight+widget.Gap/2), "Your active missions", widget.Overline)
	for i, place := range r.Columns(v.Setup.Missions.Active, widget.Gap) {
		if k := activeCard(v, v.Seat, i); k.id != missions.NoCard {
			p.offer(c, "Active", place, k, k.draw)
		} else {
			drawSpace(c, place, "Free slot")
		}
	}
}

// drawActions draws what may be done with the picked card, and returns the action that the player takes.
func (p *Panel) drawActions(c *widget.Context, bar widget.Rect, v *game.View) (taken missions.Action, ok bool) {
	offer := func(kind missions.ActionKind, id missions.CardID, b widget.Button) {
		a := missions.Action{Kind: kind, Card: id}
		if err := v.Missions.Check(a); err != nil {
			b.Disabled = err.Error()
		}
		if c.ButtonRight(&bar, b) {
			taken, ok = a, true
		}
	}
	id, prompt := missions.NoCard, "Play a card, then do what it says to score its VP. One action a round."
	if p.picked.army == v.Seat && p.picked.shows(v) {
		id = p.picked.id
		prompt = v.Setup.Missions.Card(id).Timing.Text()
	}
	offer(missions.Pass, missions.NoCard, widget.Button{Label: "Pass", Key: keys.Pass, Tip: "Keep your cards as they are."})
	if id != missions.NoCard && p.picked.slot(v) != nil {
		prompt, _ = card{view: v, army: v.Seat, id: id, slot: p.picked.slot(v)}.progress()
		offer(missions.Abandon, id, widget.Button{
			Label: "Abandon", Icon: widget.IconTrash, Kind: widget.Destructive, Tip: "Discard this mission to free its slot.",
		})
	} else if id != missions.NoCard {
		offer(missions.Discard, id, widget.Button{Label: "Discard", Icon: widget.IconTrash, Tip: "Discard this card and draw another."})
		offer(missions.Play, id, widget.Button{
			Label: "Play card", Icon: widget.IconPlay, Kind: widget.Primary, Key: keys.Confirm, Tip: "Make this mission active, for both players to see, and draw another card.",
		})
	}
	title := widget.Heading.Caps()
	c.Label(bar.TakeLeft(c.TextWidth("Mission cards", title)+widget.Gap), "Mission cards", title)
	c.Label(bar, prompt, widget.Caption)
	return taken, ok
}
