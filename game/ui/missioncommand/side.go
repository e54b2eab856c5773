package missioncommand

import (
	"fmt"
	"strconv"
	"strings"

	"skirmish/game/engine/missioncommand"
	"skirmish/game/ui/kit/widget"
)

func (f *frame) drawSide(r widget.Rect) {
	r = f.c.Panel(r)
	piles := r.TakeTop(min(r.H/6, 10*widget.Gap)).Columns(2, widget.Gap/2)
	discards := f.view.Discards.Cards()
	top := missioncommand.NoCard
	if len(discards) > 0 {
		top = discards[len(discards)-1]
	}
	drawPile(f.c, piles[0], "Deck", f.view.DeckSize, missioncommand.NoCard)
	f.c.Tooltip(piles[0], "Deployment Deck\nWhen it runs out, the discards are shuffled into a new one.")
	f.stage.discards = drawPile(f.c, piles[1], "Discards", len(discards), top)
	f.c.Tooltip(piles[1], discardsTip(discards))
	if f.view.Layered { // a battle's top bar has no room for it
		howToPlayButton(f.app, f.c, r.TakeBottom(widget.Control), f.view.Switches)
	}
	f.c.Section(&r, "History")
	f.history.draw(f.c, r, f.game)
}

// drawPile draws a pile's top card beside its size and above its name, and returns the card's place.
func drawPile(c *widget.Context, r widget.Rect, name string, size int, top missioncommand.Card) widget.Rect {
	c.Label(r.CutBottom(widget.Overline.Line()), name, widget.Overline)
	r.CutBottom(2)
	card := r.TakeLeft(r.H * aspect)
	if size == 0 {
		drawSpace(c, card)
	} else {
		drawFace(c, card, top)
	}
	c.Label(r, strconv.Itoa(size), widget.Heading)
	return card
}

func discardsTip(discards []missioncommand.Card) string {
	var counts [missioncommand.FaceCount]int
	for _, card := range discards {
		counts[card]++
	}
	lines := []string{"Discards"}
	for card, count := range counts {
		if count > 0 {
			lines = append(lines, fmt.Sprintf("%d × %s", count, missioncommand.Card(card)))
		}
	}
	return strings.Join(lines, "\n")
}

// history is the scrolling account of the game.
type history struct {
	scroll widget.Scroll
	lines  []historyLine
	read   int
	// The lines' heights hold for this width and scale.
	width, scale float64
}

type historyLine struct {
	text   string
	color  widget.Color
	space  float64 // above it, to set one turn apart from the last
	height float64
}

func (h *history) latest() string {
	if len(h.lines) == 0 {
		return ""
	}
	return h.lines[len(h.lines)-1].text
}

func (h *history) catchUp(game *Game) {
	if h.read > len(game.Events) {
		h.lines, h.read = nil, 0
	}
	for _, e := range game.Events[h.read:] {
		line := historyLine{text: e.Describe(game.name), color: widget.Ink}
		switch e.Kind {
		case missioncommand.Drew:
			continue // it starts every turn, and the card is in the hand for its owner to see
		case missioncommand.Played, missioncommand.Skipped:
			line.color, line.space = widget.Muted, widget.Gap/2
		case missioncommand.Completed, missioncommand.Won:
			line.color = widget.Accent
		default:
		}
		h.lines = append(h.lines, line)
	}
	h.read = len(game.Events)
}

func (h *history) draw(c *widget.Context, r widget.Rect, game *Game) {
	before := len(h.lines)
	if h.catchUp(game); len(h.lines) != before {
		c.Animate() // the scroll learns the new height a frame later
	}
	h.scroll.Follow = true
	c.Area(r, &h.scroll, func(column *widget.Rect) {
		stale := h.width != column.W || h.scale != c.Scale
		h.width, h.scale = column.W, c.Scale
		for i := range h.lines {
			line := &h.lines[i]
			if stale || line.height == 0 {
				line.height = c.TextHeight(line.text, widget.Caption, column.W)
			}
			column.CutTop(line.space)
			if at := column.CutTop(line.height); !at.Intersect(r).Empty() {
				c.Paragraph(&at, line.text, widget.Caption.In(line.color))
			}
		}
	})
}

// Summary draws a game in brief, for a sidebar: each seat's mission and log, and the viewer's hand.
// It cuts the height that it needs off the top of a column at least 200 units wide.
func Summary(c *widget.Context, column *widget.Rect, game Game) {
	const plateHeight, cardHeight, leastPlaces = 6.5 * widget.Gap, 5.5 * widget.Gap, 6
	v := game.View
	drawCards := func(cards []missioncommand.Card) []widget.Rect {
		places := lay(column.TakeTop(cardHeight), max(leastPlaces, len(cards)), cardHeight)
		for i, r := range places {
			if i >= len(cards) {
				drawSpace(c, r)
				continue
			}
			drawFace(c, r, cards[i])
			c.Tooltip(r, cardTip(cards[i]))
		}
		return places
	}
	for seat := range v.Players {
		drawPlate(c, column.TakeTop(plateHeight), &game, &v.Public, seat)
		drawRun(c, drawCards(v.Seats[seat].Log.Cards()), v.Progress(seat))
		column.CutTop(widget.Gap)
	}
	if v.Seat != missioncommand.Onlooker {
		c.Section(column, "Your hand")
		drawCards(v.Hand.Cards())
	}
}
