package front

import (
	"fmt"
	"math"

	"skirmish/game/campaign"
	"skirmish/game/engine/battle"
	"skirmish/game/text/rulebook"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/widget"
	"skirmish/hexmap"
)

// Overview is a campaign's score over the map of its front. Its zero value is ready to draw.
type Overview struct {
	view board.View
	// chosen, unless nil, is the place that the player has picked, which a click changes.
	chosen *int
	// held is each army's ground in the state shown.
	shown *campaign.State
	held  [2]hexmap.Set
}

// Draw fills r, and returns the part that the map takes.
func (o *Overview) Draw(c *widget.Context, r widget.Rect, s *campaign.State) widget.Rect {
	if o.shown != s {
		o.shown, o.held = s, ground(s)
	}
	drawScore(c, r.TakeTop(6.5*widget.Gap), s)
	o.view.HideZones = true
	o.view.Preview(c, r, s.Campaign.Front)
	c.Clip(r, func() {
		c.Fill(r, widget.Fade(widget.Backdrop, 0.25)) // so that what is drawn on the land stands out from it
		for army := range o.held {
			o.view.Region(c, &o.held[army], widget.ArmyColor(army), 0.42)
		}
		o.drawRoads(c, s)
		for army := range battle.Army(2) {
			o.drawHome(c, s, army)
		}
		for place := range s.Campaign.Battles {
			o.drawPlace(c, s, place)
		}
	})
	return r
}

func home(front *hexmap.Board, army battle.Army) *hexmap.Set {
	return front.HexesOf([...]hexmap.Terrain{hexmap.ZoneA, hexmap.ZoneB}[army])
}

// ground gives each hex to the nearest home or battle, and so to whoever holds that.
func ground(s *campaign.State) (held [2]hexmap.Set) {
	front := s.Campaign.Front
	for h := range front.Hexes().All() {
		var holder *hexmap.Set
		least := math.MaxInt
		claim := func(from hexmap.Hex, by *hexmap.Set) {
			if apart := hexmap.Separation(from, h); apart < least {
				least, holder = apart, by
			}
		}
		for place := range s.Campaign.Battles {
			if f := s.At(place); f == nil || f.Result.Draw {
				claim(s.Campaign.Battles[place].At, nil)
			} else {
				claim(s.Campaign.Battles[place].At, &held[f.Result.Winner])
			}
		}
		for army := range battle.Army(2) {
			for base := range home(front, army).All() {
				claim(base, &held[army])
			}
		}
		if holder != nil && !front.Terrain(h).Solid() {
			holder.Add(h)
		}
	}
	return held
}

// drawRoads draws a whole line for a road that leads from a battle that has been fought, and dots for the rest.
func (o *Overview) drawRoads(c *widget.Context, s *campaign.State) {
	const dotPitch = 9
	battles := s.Campaign.Battles
	for from := range battles {
		for _, to := range battles[from].Links {
			a, b := o.view.Centre(battles[from].At), o.view.Centre(battles[to].At)
			switch {
			case to < from:
			case s.At(from) != nil || s.At(to) != nil:
				board.Stroke(c, a, b, 3, widget.Ink)
			default:
				dots := math.Round(math.Hypot(b.X-a.X, b.Y-a.Y) / dotPitch)
				for i := 1.0; i < dots; i++ {
					c.Disc(board.Between(a, b, i/dots), 2.8, board.Casing(widget.Ink))
					c.Disc(board.Between(a, b, i/dots), 1.7, widget.Ink)
				}
			}
		}
	}
}

func (o *Overview) radius() float64 { return min(max(o.view.Size()*0.85, 13), 24) }

func around(at widget.Point, side float64) widget.Rect {
	return widget.Rect{X: at.X, Y: at.Y}.Centered(side, side)
}

func (o *Overview) drawHome(c *widget.Context, s *campaign.State, army battle.Army) {
	var at widget.Point
	hexes := home(s.Campaign.Front, army)
	for h := range hexes.All() {
		at.X, at.Y = at.X+o.view.Centre(h).X/float64(hexes.Len()), at.Y+o.view.Centre(h).Y/float64(hexes.Len())
	}
	if hexes.Len() > 0 {
		c.Disc(at, o.radius(), widget.Fade(widget.Backdrop, 0.85))
		board.Emblem(c, around(at, o.radius()*1.15), int(army))
		c.Tooltip(around(at, 2*o.radius()), s.Campaign.Sides[army].Name)
	}
}

func (o *Overview) drawPlace(c *widget.Context, s *campaign.State, place int) {
	fight, fought, radius := &s.Campaign.Battles[place], s.At(place), o.radius()
	at, color, icon, label := o.view.Centre(fight.At), widget.Muted, widget.IconFlag, fight.Name
	switch {
	case fought != nil && fought.Result.Draw:
		icon = widget.IconMinus
	case fought != nil:
		color = widget.ArmyColor(int(fought.Result.Winner))
	case place == s.Next:
		color, icon = widget.Accent, crossedBlades
	case s.Open(place):
		color, icon = widget.Warning, widget.IconTarget
	}
	if fought == nil && fight.Spoils > 0 && !s.Over() {
		label += fmt.Sprintf("  +%d", fight.Spoils)
	}
	if o.chosen != nil {
		touch := c.Use("Place: "+fight.Name, around(at, 2.4*radius))
		if touch.Clicked {
			*o.chosen = place
		}
		if touch.Hovered || *o.chosen == place {
			c.Hexagon(at, radius+9, widget.Fade(color, 0.45))
		}
	}
	c.Hexagon(at, radius+3, board.Casing(color))
	c.Hexagon(at, radius+1.5, color)
	c.Hexagon(at, radius-1.5, widget.Mix(widget.Backdrop, color, 0.12))
	if fought != nil && !fought.Result.Draw {
		board.Emblem(c, around(at, radius), int(fought.Result.Winner))
	} else {
		c.Icon(around(at, radius*1.1), icon, color)
	}
	below := min(at.Y+radius+1.75*widget.Gap, o.view.Area().Bottom()-1.25*widget.Gap)
	board.Tag(c, widget.Point{X: at.X, Y: below}, label, widget.Mix(color, widget.Ink, 0.5))
}

const crossedBlades widget.Icon = "4 4 20 20; 20 4 4 20; 14 20 20 14; 4 14 10 20"

// drawScore has each army's stars at its end, and between them a slot for each battle with the stars that it is worth.
func drawScore(c *widget.Context, r widget.Rect, s *campaign.State) {
	c.Label(r.CutBottom(2.25*widget.Gap), headline(s), widget.Caption.In(widget.Ink).Centered())
	const end = 9 * widget.Gap
	for army, cell := range []widget.Rect{r.TakeLeft(end), r.TakeRight(end)} {
		cell = cell.Centered(7*widget.Gap, cell.H)
		c.Art(cell.TakeLeft(2.75*widget.Gap), star(), widget.ArmyColor(army))
		c.Label(cell, fmt.Sprint(s.Stars()[army]), widget.Title.In(widget.ArmyColor(army)))
	}
	count := len(s.Campaign.Battles)
	for earlier, slot := range r.Centered(min(r.W, 9*widget.Gap*float64(count)), 3.25*widget.Gap).Columns(count, widget.Gap/2) {
		color, stake := widget.Faint, campaign.Stake(earlier)
		tip := fmt.Sprintf("Battle %d is worth %s.", earlier+1, rulebook.Count(stake, "star"))
		if earlier < len(s.Fought) && !s.Fought[earlier].Result.Draw {
			winner := s.Fought[earlier].Result.Winner
			color, tip = widget.ArmyColor(int(winner)), tip+" "+s.Campaign.Sides[winner].Name+" won it."
		}
		c.Box(slot, widget.Fade(color, 0.16))
		if earlier == len(s.Fought) && !s.Over() {
			color = widget.Ink
			c.Outline(slot, 1, widget.Accent)
		}
		c.Tooltip(slot, tip)
		side := min(2*widget.Gap, (slot.W-4)/3)
		for _, cell := range slot.Centered(side*float64(stake), side).Columns(stake, 0) {
			c.Art(cell, star(), color)
		}
	}
}

func headline(s *campaign.State) string {
	number := fmt.Sprintf("Battle %d of %d", len(s.Fought)+1, len(s.Campaign.Battles))
	switch {
	case s.Over():
		return "The campaign is over"
	case s.Next == campaign.Unchosen:
		return number + " · " + s.Campaign.Sides[s.Chooser].Name + " chooses where to attack"
	}
	return number + " · " + s.Campaign.Battles[s.Next].Name + ", for " + rulebook.Count(campaign.Stake(len(s.Fought)), "star")
}
