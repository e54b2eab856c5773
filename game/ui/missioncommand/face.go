// Package missioncommand holds the screens of Mission Command: its set-up, its table,
// the how-to-play cards and the result. Table and Summary draw from a seat's
// view alone, so they also serve the game when it is layered on a battle.
package missioncommand

import (
	"strings"

	"skirmish/assets/art"
	"skirmish/game/engine/missioncommand"
	"skirmish/game/ui/kit/widget"
)

// aspect is a card's width over its height.
const aspect = 5.0 / 7

// The least sizes at which a face has room for its name, and for its ability too.
const (
	namedWidth      = 62.0
	explainedHeight = 150.0
)

func typeColor(t missioncommand.Type) widget.Color {
	return [missioncommand.TypeCount]widget.Color{
		missioncommand.Weapon:  {R: 0xff, G: 0x82, B: 0x5c, A: 0xff},
		missioncommand.Soldier: {R: 0xb2, G: 0xe3, B: 0x6b, A: 0xff},
		missioncommand.Vehicle: {R: 0x62, G: 0xa8, B: 0xff, A: 0xff},
	}[t]
}

func typesOf(card missioncommand.Card) (types []missioncommand.Type) {
	for t := range missioncommand.TypeCount {
		if card.Has(t) {
			types = append(types, t)
		}
	}
	return types
}

func isBoss(card missioncommand.Card) bool { return !card.IsAsset() && len(typesOf(card)) > 1 }

func cardColor(card missioncommand.Card) widget.Color {
	switch {
	case card == missioncommand.Hero:
		return widget.Warning
	case card == missioncommand.Warlord:
		return widget.Color{R: 0xcf, G: 0x8b, B: 0xff, A: 0xff}
	case card == missioncommand.UNSC || isBoss(card):
		return widget.Color{R: 0xc9, G: 0xd9, B: 0xec, A: 0xff}
	default:
		return typeColor(typesOf(card)[0])
	}
}

// abilityWords are the name of an ability and what it does.
type abilityWords struct {
	kind       missioncommand.ActionKind
	name, text string
}

func abilitiesOf(card missioncommand.Card) (granted []abilityWords) {
	for _, ability := range []abilityWords{
		{missioncommand.Destroy, "Destroy", "a card in a rival's log"},
		{missioncommand.Swap, "Swap", "two cards in your log"},
		{missioncommand.Steal, "Steal", "a card from a rival's log"},
		{missioncommand.Purge, "Purge", "one type from every log"},
	} {
		if card.Grants(ability.kind) {
			granted = append(granted, ability)
		}
	}
	return granted
}

// shortText is the ability as the face prints it.
func shortText(card missioncommand.Card) string {
	switch abilities := abilitiesOf(card); {
	case card == missioncommand.Hero:
		return "Any type, any ability, any place"
	case card == missioncommand.UNSC:
		return "Any type, any one ability"
	case isBoss(card):
		return "Either type: " + strings.ToLower(abilities[0].name+" or "+abilities[1].name)
	default:
		return abilities[0].name + " " + abilities[0].text
	}
}

// cardTip is all that there is to know of a card, under its name.
func cardTip(card missioncommand.Card) string {
	lines := []string{card.String()}
	switch {
	case card == missioncommand.Warlord:
		lines = append(lines, "Counts as no type.")
	case card.IsAsset():
		lines = append(lines, "Counts as any type.")
	case isBoss(card):
		lines = append(lines, "Counts as either type.")
	}
	if card == missioncommand.Hero {
		lines = append(lines, "May be placed anywhere in your log.")
	}
	for i, ability := range abilitiesOf(card) {
		name := ability.name
		if i > 0 {
			name = "Or " + strings.ToLower(name)
		}
		lines = append(lines, name+" "+ability.text+".")
	}
	if card.IsAsset() {
		lines = append(lines, "Asset: it cannot be destroyed, stolen or swapped.")
	}
	if card.IsAsset() && card != missioncommand.Warlord {
		lines = append(lines, "A Warlord's purge still takes it.")
	}
	return strings.Join(lines, "\n")
}

// drawFace draws a card with as much detail as its size has room for. NoCard is the back.
func drawFace(c *widget.Context, r widget.Rect, card missioncommand.Card) {
	if card == missioncommand.NoCard {
		drawBack(c, r)
		return
	}
	tint := cardColor(card)
	c.Box(r, widget.Mix(widget.Backdrop, tint, 0.17))
	picture := r.Inset(max(2, r.W/18))
	if r.W >= namedWidth {
		drawLegend(c, &picture, card, r.H >= explainedHeight)
	}
	if isBoss(card) {
		drawBoss(c, picture, typesOf(card))
	} else {
		drawEmblem(c, picture, card.String(), tint)
	}
	c.Outline(r, 1, widget.Mix(widget.Backdrop, tint, 0.75))
	if card.IsAsset() {
		// An Asset's armour shows as a second frame.
		c.Outline(r.Inset(max(2, r.W/36)), max(1, r.W/60), tint)
	}
}

// drawLegend cuts the name, and perhaps the ability, off the bottom of the picture.
func drawLegend(c *widget.Context, picture *widget.Rect, card missioncommand.Card, explained bool) {
	style, name := widget.Overline, card.String()
	if isBoss(card) {
		name = "Boss"
	}
	if explained {
		style = widget.Heading.Caps()
		text := picture.CutBottom(2*widget.Caption.Line() + widget.Gap/2)
		text.CutTop(widget.Gap / 2)
		c.Paragraph(&text, shortText(card), widget.Caption.In(widget.Ink).Centered())
	}
	band := picture.CutBottom(style.Line())
	c.Fill(band, cardColor(card))
	c.Label(band, name, style.In(widget.Backdrop).Centered())
}

func drawEmblem(c *widget.Context, r widget.Rect, name string, tint widget.Color) {
	side := min(r.W, r.H)
	if side >= namedWidth/2 {
		c.Hexagon(r.Middle(), side*0.48, widget.Mix(widget.Backdrop, tint, 0.3))
		side *= 0.84
	}
	c.Art(r.Centered(side, side), art.Emblem(name), tint)
}

// drawBoss divides the picture between the two types, with a crown where it is large enough to read.
func drawBoss(c *widget.Context, r widget.Rect, types []missioncommand.Type) {
	for i, half := range r.Rows(len(types), 0) {
		tint := typeColor(types[i])
		c.Fill(half, widget.Mix(widget.Backdrop, tint, 0.3))
		side := min(half.W, half.H) * 0.94
		shift := (half.W - side) * 0.3 * float64(2*i-1)
		c.Art(half.Centered(side, side).Moved(shift, 0), art.Emblem(types[i].String()), tint)
	}
	if side := r.W / 4; r.W >= namedWidth*0.8 {
		c.Art(widget.Rect{X: r.Right() - side - 2, Y: r.Y + 2, W: side, H: side}, art.Emblem("boss"), widget.Warning)
	}
}

func drawBack(c *widget.Context, r widget.Rect) {
	tint := widget.Mix(widget.Surface, widget.Accent, 0.55)
	c.Box(r, widget.Mix(widget.Surface, widget.Accent, 0.07))
	c.Outline(r, 1, widget.Faint)
	c.Outline(r.Inset(max(2, r.W/16)), 1, widget.Edge)
	c.Art(r.Inset(r.W/6), art.Emblem("back"), tint)
}

// drawSpace marks a place where a card could lie.
func drawSpace(c *widget.Context, r widget.Rect) {
	c.Box(r, widget.Fade(widget.Backdrop, 0.45))
	c.Outline(r, 1, widget.Fade(widget.Edge, 0.7))
}

// dim greys out a card that cannot be chosen.
func dim(c *widget.Context, r widget.Rect) { c.Box(r, widget.Fade(widget.Surface, 0.62)) }

// lay returns places for n cards in reading order, as large as fits in r, on several lines if that is larger.
func lay(r widget.Rect, n int, tallest float64) []widget.Rect {
	gap := min(widget.Gap/2, r.W/float64(n)/5)
	var w, h float64
	var lines, perLine int
	for try := 1; try <= n; try++ {
		across := (n + try - 1) / try
		height := min(tallest, (r.H+gap)/float64(try)-gap)
		width := min(height*aspect, (r.W+gap)/float64(across)-gap)
		// One line reads best as a sequence, so another must be a clear gain.
		if try == 1 || width > w*1.25 {
			w, h, lines, perLine = width, min(height, width/aspect*1.15), try, across
		}
	}
	top := r.Centered(r.W, float64(lines)*(h+gap)-gap).Y
	places := make([]widget.Rect, n)
	for i := range places {
		places[i] = widget.Rect{X: r.X + float64(i%perLine)*(w+gap), Y: top + float64(i/perLine)*(h+gap), W: w, H: h}
	}
	return places
}
