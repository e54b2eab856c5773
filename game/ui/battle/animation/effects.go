package animation

import (
	"math"

	"skirmish/assets/art"
	"skirmish/assets/art/scenery"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/combat"
	"skirmish/game/ui/kit/widget"
	"skirmish/hexmap"
)

var (
	plasmaColor = widget.Color{R: 0x7d, G: 0xc8, B: 0xff, A: 0xff}
	fireColor   = widget.Color{R: 0xff, G: 0xb4, B: 0x50, A: 0xff}
	floodColor  = widget.Color{R: 0xcd, G: 0xd6, B: 0x7a, A: 0xff}
	smokeColor  = widget.Color{R: 0x4a, G: 0x48, B: 0x4c, A: 0xff}
	dustColor   = widget.Color{R: 0xd8, G: 0xd0, B: 0xbc, A: 0xff}
)

const up = -math.Pi / 2

// soft draws a tile whose width, in hex widths, changes from frame to frame.
func (a *Animator) soft(c *widget.Context, tile string, at widget.Point, width float64, color widget.Color) {
	c.PosedArt(a.Square(at, width), art.Tile(tile), color, widget.Pose{Soft: true})
}

// turned draws a tile of a fixed width, in hex widths, that points along an angle.
func (a *Animator) turned(c *widget.Context, tile string, at widget.Point, width, angle float64, color widget.Color) {
	c.PosedArt(a.Square(at, width), art.Tile(tile), color, widget.Pose{Turn: angle})
}

// scatter gives the i-th of some flying things an angle and a share of the full reach, both well spread.
func scatter(i int, h hexmap.Hex) (angle, share float64) {
	const goldenAngle = 2.399963
	return float64(i)*goldenAngle + float64(h), 0.55 + 0.15*float64(i%4)
}

// caption shows a few words by a hex.
func (sc *script) caption(h hexmap.Hex, text string, color widget.Color) {
	var shift widget.Point
	sc.effect(1.2, func(c *widget.Context, t float64) {
		about := sc.Chest(h)
		at := sc.LabelNear(c, about, widget.Point{X: about.X + shift.X, Y: about.Y + shift.Y}, text, widget.Fade(color, 4*(1-t)))
		shift = widget.Point{X: at.X - about.X, Y: at.Y - about.Y}
	})
}

// ring spreads from a hex to a width.
func (sc *script) ring(h hexmap.Hex, width float64, color widget.Color) {
	sc.effect(0.5, func(c *widget.Context, t float64) {
		sc.soft(c, "ring", sc.Centre(h), 0.5+(width-0.5)*easeOut(t), widget.Fade(color, 1-t))
	})
}

// flare lights up a shield.
func (sc *script) flare(h hexmap.Hex, color widget.Color) {
	sc.effect(0.45, func(c *widget.Context, t float64) {
		sc.soft(c, "bubble", sc.Chest(h), 1.25+0.12*easeOut(t), widget.Fade(color, 1.5*(1-t)))
	})
}

// shatter breaks a shield into shards, which fly out and drop.
func (sc *script) shatter(h hexmap.Hex, color widget.Color) {
	sc.effect(0.7, func(c *widget.Context, t float64) {
		for i := range 12 {
			angle, share := scatter(i, h)
			at := sc.Toward(sc.Toward(sc.Chest(h), angle, 0.55+0.7*share*easeOut(t)), up, -0.5*t*t)
			sc.turned(c, "shard", at, 0.24, angle+9*share*t, widget.Fade(color, 2*(1-t)))
		}
	})
}

// sparks fly out of a hex as far as a reach in hex widths.
func (sc *script) sparks(h hexmap.Hex, reach float64, color widget.Color) {
	sc.effect(0.4, func(c *widget.Context, t float64) {
		for i := range 11 {
			angle, share := scatter(i, h)
			far := reach * share * easeOut(t)
			c.Line(sc.Toward(sc.Chest(h), angle, far*0.7), sc.Toward(sc.Chest(h), angle, far), 2, widget.Fade(color, 1-t))
		}
	})
}

// puffs billow out of a hex as far as a reach in hex widths, and rise.
func (sc *script) puffs(h hexmap.Hex, seconds, reach float64, color widget.Color) {
	sc.effect(seconds, func(c *widget.Context, t float64) {
		for i := range 6 {
			angle, share := scatter(i, h)
			at := sc.Toward(sc.Toward(sc.Centre(h), angle, 0.7*reach*share*easeOut(t)), up, 0.4*reach*t)
			sc.soft(c, "puff", at, reach*share*(0.5+0.7*easeOut(t)), widget.Fade(color, 1.4*(1-t)))
		}
	})
}

func weatherOf(s *battle.State) scenery.Weather {
	return scenery.Weather{Haze: s.Weather.Range != 0, Storm: s.Weather.Speed != 0 || s.Weather.Drift != 0}
}

// gust drives the weather across the board for a moment. For the rest of the time it is part of the scenery, and the window rests.
func (sc *script) gust() {
	weather, b := weatherOf(sc.after), sc.after.Setup.Board
	if weather == (scenery.Weather{}) {
		return
	}
	// Each streak goes this way, in hex widths, several times over.
	way, length := widget.Point{X: 5}, 0.4
	if weather.Storm {
		way, length = widget.Point{X: -3 * scenery.StormSlant, Y: 3}, 0.25
	}
	sc.effect(2, func(c *widget.Context, t float64) {
		for i := range b.Width * b.Height / 5 {
			lap, along := math.Modf(4*t + float64(i)*0.618)
			from := sc.Centre(hexmap.At((i*7+int(lap)*5)%b.Width, i*5/b.Width))
			at := func(share float64) widget.Point {
				return widget.Point{X: from.X + way.X*share*sc.Size(), Y: from.Y + way.Y*share*sc.Size()}
			}
			if sc.Area().Contains(from) {
				c.Line(at(along-0.5-length), at(along-0.5), 1.5, widget.Fade(widget.Ink, 0.7*hump(t)*hump(along)))
			}
		}
	})
}

// BlastArea returns the hexes on which a blast does damage.
func BlastArea(b *hexmap.Board, blast combat.Blast) *hexmap.Set {
	var area hexmap.Set
	for h := range b.Hexes().All() {
		if blast.DamageAt(h) > 0 {
			area.Add(h)
		}
	}
	return &area
}
