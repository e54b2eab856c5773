package animation

import (
	"math"

	"skirmish/assets/art"
	"skirmish/assets/sound"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/combat"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/widget"
	"skirmish/hexmap"
)

var (
	plasmaColor = widget.Color{R: 0x7d, G: 0xc8, B: 0xff, A: 0xff}
	fireColor   = widget.Color{R: 0xff, G: 0xb4, B: 0x50, A: 0xff}
	floodColor  = widget.Color{R: 0xcd, G: 0xd6, B: 0x7a, A: 0xff}
)

const up = -math.Pi / 2

// soft draws a tile whose width, in hex widths, changes from frame to frame.
func (a *Animator) soft(c *widget.Context, tile string, at widget.Point, width float64, color widget.Color) {
	c.PosedArt(a.Square(at, width), art.Tile(tile), color, widget.Pose{Soft: true})
}

// caption floats a few words up from a hex.
func (sc *script) caption(h hexmap.Hex, text string, color widget.Color) {
	const lines = 3
	line := sc.captions[h] % lines
	sc.captions[h]++
	sc.effect(1.2, func(c *widget.Context, t float64) {
		at := sc.Toward(sc.Centre(h), up, 0.5)
		at.Y -= widget.Gap*easeOut(t) + float64(line)*widget.Caption.Line()
		board.Tag(c, at, text, widget.Fade(color, 4*(1-t)))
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
		sc.soft(c, "dot", sc.Centre(h), 1.2, widget.Fade(color, 0.45*(1-t)))
		sc.soft(c, "ring", sc.Centre(h), 1.2+0.15*t, widget.Fade(color, 1-t))
	})
}

// sparks fly out of a hex as far as a reach in hex widths.
func (sc *script) sparks(h hexmap.Hex, reach float64, color widget.Color) {
	const count, goldenAngle = 11, 2.399963
	sc.effect(0.4, func(c *widget.Context, t float64) {
		for i := range count {
			angle, far := float64(i)*goldenAngle+float64(h), reach*(0.55+0.15*float64(i%4))*easeOut(t)
			c.Line(sc.Toward(sc.Centre(h), angle, far*0.7), sc.Toward(sc.Centre(h), angle, far), 2, widget.Fade(color, 1-t))
		}
	})
}

// tracer sends one shot of the attack in progress at its target, or just past it.
func (sc *script) tracer(hit bool) {
	const seconds = 0.17
	attack, color, effect := sc.attack, fireColor, sound.Shot
	if sc.after.Figure(attack.Figure).Weapon.Plasma {
		color, effect = plasmaColor, sound.Plasma
	}
	sc.sound(effect)
	sc.effect(seconds, func(c *widget.Context, t float64) {
		from, to := sc.Centre(attack.From), sc.Centre(attack.To)
		heading := math.Atan2(to.Y-from.Y, to.X-from.X)
		if !hit {
			to = sc.Toward(to, heading+0.6, 0.9)
		}
		from = sc.Toward(from, heading, 0.4)
		tail, head := board.Between(from, to, max(0, t-0.3)), board.Between(from, to, t)
		c.Line(from, head, 1, widget.Fade(color, 0.35))
		c.Line(tail, head, 5, widget.Fade(color, 0.45))
		c.Line(tail, head, 2, widget.Ink)
		sc.soft(c, "glow", from, 0.9*(1-t), color)
		sc.soft(c, "glow", head, 0.5, color)
	})
	sc.wait(seconds)
	if !hit {
		sc.caption(attack.To, "Miss", widget.Muted)
		sc.wait(0.1)
	}
}

// fly sends a rocket or grenade to the hex aimed at, and then drifts it to where it lands.
func (sc *script) fly(e battle.Event) {
	if e.Cause == battle.NoCause {
		sc.sound(sound.Jump) // a drop, which its Placed event shows
		return
	}
	effect, height, color := sound.Throw, 1.6, blastColor(e.Cause)
	if e.Cause == battle.ByRocket {
		effect, height = sound.Rocket, 0.25
	}
	sc.sound(effect)
	sc.lob(sc.attack.From, e.From, 0.5, height, color)
	if e.To != e.From {
		sc.caption(e.From, "Drifts", widget.Muted)
		sc.lob(e.From, e.To, 0.35, height/3, color)
	}
}

func (sc *script) lob(from, to hexmap.Hex, seconds, height float64, color widget.Color) {
	const trail = 7
	sc.effect(seconds, func(c *widget.Context, t float64) {
		for i := trail - 1; i >= 0; i-- {
			past, faint := max(0, t-0.035*float64(i)), 1-float64(i)/trail
			at := sc.Toward(board.Between(sc.Centre(from), sc.Centre(to), past), up, height*hump(past))
			sc.soft(c, "glow", at, 0.7*faint, widget.Fade(color, faint))
		}
	})
	sc.wait(seconds)
}

func blastColor(cause battle.Cause) widget.Color {
	if cause == battle.ByPlasma || cause == battle.ByStuckPlasma {
		return plasmaColor
	}
	return fireColor
}

func (sc *script) explode(e battle.Event) {
	color, width := blastColor(e.Cause), 2*float64(e.Radius)+1
	area := BlastArea(sc.after.Setup.Board, combat.Blast{Centre: e.To, Strength: 1, Radius: int(e.Radius)})
	sc.then(func() { sc.Reveal(e.To) })
	sc.sound(sound.Blast)
	sc.effect(0.7, func(c *widget.Context, t float64) {
		sc.Region(c, area, widget.Fade(color, 1-t), 0.4)
		sc.soft(c, "glow", sc.Centre(e.To), min(width, 7)*(0.4+0.8*easeOut(t)), widget.Fade(color, 1.4*(1-t)))
	})
	sc.ring(e.To, width*1.15, color)
	sc.sparks(e.To, width*0.6, color)
	sc.wait(0.3)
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
