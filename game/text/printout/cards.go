package printout

import (
	"fmt"
	"image/color"
	"math"
	"strconv"
	"strings"

	"skirmish/assets/art"
	"skirmish/game/engine/missions"
	"skirmish/game/engine/rules"
	"skirmish/game/text/rulebook"
	"skirmish/units"
)

var missionColour = color.NRGBA{0x4f, 0xe8, 0xcb, 0xff}

// margin keeps everything clear of a cut that strays.
const margin = 3.0

// banner cuts the dark top off a card, with a faint hex grid and a stripe, and returns its inside.
func (p *pen) banner(card *box, height float64, colour color.NRGBA) box {
	const radius, stripe = 3.2, 0.9
	top := card.cutTop(height)
	p.fill(top, colour)
	top.cutBottom(stripe)
	p.fill(top, night)
	p.ClipRect(top.x, top.y, top.w, top.h, false)
	p.stroke(mix(night, colour, 0.13), 0.15)
	for row := 0.0; row*1.5*radius < top.h+radius; row++ {
		for x := math.Mod(row, 2) / 2; x*math.Sqrt(3)*radius < top.w+radius; x++ {
			p.hexagon(top.x+x*math.Sqrt(3)*radius, top.y+row*1.5*radius, radius, "D")
		}
	}
	p.ClipEnd()
	return top.inset(margin, 2)
}

// medallion draws a hex that fills a box's height, for a picture to stand on.
func (p *pen) medallion(b box, colour color.NRGBA) {
	p.paint(mix(night, colour, 0.24))
	p.stroke(colour, 0.3)
	p.hexagon(b.x+b.w/2, b.y+b.h/2, b.h/2, "FD")
}

// amount writes a large number and a small word after it.
func (p *pen) amount(b box, n int, unit string, colour color.NRGBA) {
	number := style{bold, 15, colour}
	p.label(b.cutLeft(p.width(strconv.Itoa(n), number)+1), strconv.Itoa(n), number, left)
	b.cutTop(1.8)
	p.label(b, unit, style{bold, 7, colour}, left)
}

func (p *pen) unitCard(card box, u *units.Unit, r *rules.Rules) {
	colour := onNight(u.Faction.Colour.NRGBA())
	top := p.banner(&card, 27, colour)
	portrait := top.cutLeft(20)
	p.medallion(portrait, colour)
	if portrait = portrait.inset(0.2, 0); u.Picture != nil {
		p.picture(portrait, u.Picture)
	} else {
		p.figure(portrait, u.Drawing(), colour)
	}
	top.cutLeft(2.5)
	top.cutTop(1)
	p.label(top.cutTop(3), strings.ToUpper(kind(u)), style{bold, 6.2, mix(colour, white, 0.35)}, left)
	p.amount(top.cutBottom(6.5), u.Cost, "POINTS", colour)
	p.fitted(top, u.Name, style{bold, 14, white}, left)

	p.stats(card.cutTop(12), u, mix(colour, night, 0.5))
	card = card.inset(margin, 0)
	card.cutBottom(margin - 0.5)
	p.tracks(&card, u)
	p.freeText(&card, u.Text)
	p.notes(card.inset(0, 1.5), notes(u, r), mix(colour, night, 0.5))
}

func kind(u *units.Unit) string {
	words := []string{u.Side}
	if u.House {
		words = append(words, "house unit")
	}
	if u.Limit > 0 {
		words = append(words, fmt.Sprintf("limit %d", u.Limit))
	}
	return strings.Join(words, " · ")
}

func (p *pen) stats(row box, u *units.Unit, colour color.NRGBA) {
	p.fill(row, mist)
	row = row.inset(margin-0.7, 1)
	width := row.w / float64(len(u.CombatStats()))
	for _, stat := range u.CombatStats() {
		cell := row.cutLeft(width)
		p.art(cell.cutTop(3), art.Icon(stat.String()), colour)
		p.label(cell.cutBottom(2).inset(0.35, 0), rulebook.StatName(stat), style{regular, 4.8, grey}, centred)
		p.label(cell, strconv.Itoa(stat.Of(u)), style{bold, 12, ink}, centred)
	}
}

// tracks cuts rows off the bottom of a card for ticking off what a figure uses up.
func (p *pen) tracks(card *box, u *units.Unit) {
	const pitch, icon, gap, most = 2.25, 3.1, 1.6, 20
	row := card.cutBottom(3)
	for _, stat := range []units.Stat{units.Wounds, units.Stamina, units.Grenades} {
		count := stat.Of(u)
		if count == 0 || count > most {
			continue
		}
		if icon+pitch*float64(count) > row.w {
			row = card.cutBottom(3)
		}
		p.art(row.cutLeft(icon).inset(0.3, 0.3), art.Icon(stat.String()), grey)
		p.stroke(grey, 0.15)
		for range count {
			pip := row.cutLeft(pitch)
			p.hexagon(pip.x+pip.w/2, pip.y+pip.h/2, 1.1, "D")
		}
		row.cutLeft(gap)
	}
}

// freeText cuts room for a card's own words off its bottom, and leaves the greater part for the rules.
func (p *pen) freeText(card *box, text string) {
	if text == "" {
		return
	}
	words := style{italic, 6.5, grey}
	p.fitted(card.cutBottom(min(p.height(text, words, card.w), card.h/3)+1.2).inset(0, 0.5), text, words, centred)
}

// onNight lightens a colour until it can be read on a card's dark top.
func onNight(c color.NRGBA) color.NRGBA {
	const darkest = 110
	for color.GrayModel.Convert(c).(color.Gray).Y < darkest {
		c = mix(c, white, 0.08)
	}
	return c
}

// note is an ability or a trait, as a card explains it.
type note struct{ icon, name, aside, text string }

func notes(u *units.Unit, r *rules.Rules) (list []note) {
	for _, t := range u.Abilities {
		aside := map[units.Tag]string{
			units.Programming: "always on", units.Firing: fmt.Sprintf("%d stamina", r.FiringStamina), units.Commanded: "Command turn",
		}[t.Tag]
		if r.GivesOwnPrice(t) {
			aside = ""
		}
		text, _ := r.Explain(t)
		list = append(list, note{t.Icon(), t.String(), aside, text})
	}
	for _, trait := range u.Traits {
		list = append(list, note{trait.String(), trait.String(), "trait", r.TraitText(trait)})
	}
	if u.BurstsInto.Count > 0 {
		list = append(list, note{"burst", "Bursts", "trait", rules.BurstText(u.BurstsInto)})
	}
	return list
}

// notes writes a list as large as fits. Where that would be too small to read, it gives the names alone.
func (p *pen) notes(b box, list []note, colour color.NRGBA) {
	const largest, smallest, indent = 7.5, 4.5, 4.4
	for text := (style{regular, largest, ink}); text.size >= smallest; text.size -= 0.1 {
		name, gap, height := style{bold, text.size + 0.6, ink}, text.leading()/4, 0.0
		for _, n := range list {
			height += name.leading() + p.height(n.text, text, b.w-indent) + gap
		}
		if height-gap > b.h {
			continue
		}
		for _, n := range list {
			entry := b.cutTop(name.leading() + p.height(n.text, text, b.w-indent) + gap)
			p.art(box{entry.x, entry.y + 0.2, 3.3, 3.3}, art.Icon(n.icon), colour)
			entry.cutLeft(indent)
			heading := entry.cutTop(name.leading())
			p.label(heading, n.name, name, left)
			p.label(heading, n.aside, style{italic, text.size - 0.4, grey}, right)
			p.paragraph(&entry, n.text, text, left)
		}
		return
	}
	var titles []string
	for _, n := range list {
		titles = append(titles, n.name)
	}
	p.fitted(b, strings.Join(titles, ", ")+". The rules explain each.", style{regular, largest, ink}, left)
}

// deckCard draws the top that the Mission Cards and the weather card share.
func (p *pen) deckCard(card *box, height float64, kind, name string) box {
	top := p.banner(card, height, missionColour)
	top.cutTop(1)
	p.label(top.cutTop(3), kind, style{bold, 6.2, missionColour}, centred)
	p.fitted(top.cutTop(7.5), name, style{bold, 14, white}, centred)
	*card = card.inset(margin+1, margin-0.5)
	return top
}

func (p *pen) missionCard(card box, m *missions.Card) {
	picture := p.deckCard(&card, 38, "MISSION CARD", m.Name).inset(0, 0.5)
	p.medallion(picture, missionColour)
	p.art(picture.inset(0, 4.6), art.Icon(m.Icon()), missionColour)

	foot := card.cutBottom(9)
	p.fill(foot.cutTop(0.2), hairline)
	foot.cutTop(1)
	p.amount(foot.cutLeft(16), m.VP, "VP", mix(missionColour, night, 0.6))
	p.fitted(foot, m.Timing.Text(), style{regular, 6.2, grey}, right)
	if m.Briefing != "" {
		p.fitted(card.cutBottom(10).inset(0, 1), m.Briefing, style{italic, 7, grey}, centred)
	}
	p.fitted(card, m.Text(), style{regular, 10, ink}, centred)
}

func (p *pen) weatherCard(card box, deck *missions.Box) {
	p.deckCard(&card, 17, "ROLL A DIE EVERY "+strings.ToUpper(rulebook.Count(deck.WeatherLasts, "round")), "Weather")
	height := card.h / float64(len(deck.Weather))
	for i := range deck.Weather {
		row := card.cutTop(height).inset(0, 0.8)
		die := row.cutLeft(9)
		p.fill(die, mist)
		p.label(die, strconv.Itoa(i+1), style{bold, 14, ink}, centred)
		row.cutLeft(2.5)
		p.label(row.cutTop(4), deck.Weather[i].Name, style{bold, 9, ink}, left)
		p.fitted(row, deck.Weather[i].Effect(), style{regular, 7, grey}, left)
	}
}
