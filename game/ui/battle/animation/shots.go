package animation

import (
	"math"

	"skirmish/assets/sound"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/combat"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/widget"
	"skirmish/hexmap"
)

func headingOf(from, to widget.Point) float64 { return math.Atan2(to.Y-from.Y, to.X-from.X) }

// shoot sends one shot of the attack in progress at its target, or just past it.
func (sc *script) shoot(hit bool) {
	attack, seconds, noise, draw := sc.attack, 0.2, sound.Shot, sc.drawBullets
	if sc.after.Figure(attack.Figure).Weapon.Plasma {
		seconds, noise, draw = 0.3, sound.Plasma, sc.drawPlasma
	}
	sc.sound(noise)
	sc.recoil(attack.Figure, 0.09)
	sc.effect(seconds, func(c *widget.Context, t float64) {
		from, to := sc.Chest(attack.From), sc.Chest(attack.To)
		heading := headingOf(from, to)
		if !hit {
			to = sc.Toward(to, heading+0.6, 0.9)
		}
		draw(c, sc.Toward(from, heading, 0.45), to, t)
	})
	sc.wait(seconds)
	if !hit {
		sc.caption(attack.To, "Miss", widget.Muted)
		sc.wait(0.1)
	}
}

// drawBullets draws a burst of three thin tracers behind a flickering muzzle flash.
func (a *Animator) drawBullets(c *widget.Context, from, to widget.Point, t float64) {
	const rounds, flight = 3, 0.6
	heading := headingOf(from, to)
	for i := range rounds {
		along := (t - float64(i)*(1-flight)/(rounds-1)) / flight
		if along < 0 || along > 1 {
			continue
		}
		end := a.Toward(to, heading+math.Pi/2, 0.12*float64(i-1))
		tail, head := board.Between(from, end, max(0, along-0.22)), board.Between(from, end, along)
		board.Stroke(c, tail, head, 2, widget.Warning)
		if along < 0.25 {
			a.turned(c, "muzzle-flash", from, 1.1, heading, fireColor)
		}
	}
}

// drawPlasma draws one slow, fat bolt with a glowing wake.
func (a *Animator) drawPlasma(c *widget.Context, from, to widget.Point, t float64) {
	a.soft(c, "glow", from, 0.8*(1-t), plasmaColor)
	for i := 4.0; i > 0; i-- {
		a.soft(c, "glow", board.Between(from, to, max(0, t-0.05*i)), 0.5-0.08*i, widget.Fade(plasmaColor, 1-0.2*i))
	}
	a.turned(c, "bolt", board.Between(from, to, t), 0.8, headingOf(from, to), deepened(plasmaColor))
}

// deepened is a fuller shade of a pale light, which shows on pale ground too.
func deepened(c widget.Color) widget.Color {
	square := func(part uint8) uint8 { return uint8(int(part) * int(part) / 0xff) }
	return widget.Color{R: square(c.R), G: square(c.G), B: square(c.B), A: c.A}
}

// fly sends a rocket or grenade to the hex aimed at, and then drifts it to where it lands.
func (sc *script) fly(e battle.Event) {
	switch e.Cause {
	case battle.NoCause:
		sc.sound(sound.Jump) // a drop, which its Placed event shows
		return
	case battle.ByRocket:
		sc.sound(sound.Rocket)
		sc.recoil(e.Figure, 0.2)
		sc.launch(sc.attack.From, e.To)
	default:
		sc.sound(sound.Throw)
		sc.recoil(e.Figure, -0.16)
		sc.lob(sc.attack.From, e.From, 0.5, 1.6, e.Cause)
	}
	if e.To == e.From {
		return
	}
	sc.caption(e.From, "Drifts", widget.Muted)
	if e.Cause != battle.ByRocket {
		sc.lob(e.From, e.To, 0.35, 0.5, e.Cause)
	}
}

// launch flies a rocket low and ever faster, and leaves its smoke hanging.
func (sc *script) launch(from, to hexmap.Hex) {
	const flight, lingers, puffs = 0.55, 0.5, 16
	at := func(t float64) widget.Point {
		along := t * (0.4 + 0.6*t)
		return sc.Toward(board.Between(sc.Chest(from), sc.Centre(to), along), up, 0.3*hump(along))
	}
	sc.effect(flight+lingers, func(c *widget.Context, t float64) {
		now := t * (flight + lingers)
		for i := 1.0; i < puffs; i++ {
			if age := (now - i/puffs*flight) / lingers; age > 0 && age < 1 {
				sc.soft(c, "puff", at(i/puffs), 0.25+0.4*easeOut(age), widget.Fade(dustColor, 0.8*(1-age)))
			}
		}
		if t = now / flight; t < 1 {
			sc.turned(c, "rocket", at(t), 0.75, headingOf(at(t), at(t+0.01)), widget.Ink)
		}
	})
	sc.wait(flight)
}

// lob arcs a grenade over its shadow: a frag tumbles, and a plasma grenade burns blue.
func (sc *script) lob(from, to hexmap.Hex, seconds, height float64, cause battle.Cause) {
	at := func(t float64) widget.Point {
		return sc.Toward(board.Between(sc.Centre(from), sc.Centre(to), t), up, height*hump(t))
	}
	sc.effect(seconds, func(c *widget.Context, t float64) {
		sc.turned(c, "shadow", board.Between(sc.Centre(from), sc.Centre(to), t), 0.35, 0, widget.Ink)
		if cause == battle.ByFrag {
			sc.turned(c, "grenade", at(t), 0.36, 12*t, widget.Ink)
			return
		}
		for i := 6.0; i >= 0; i-- {
			sc.soft(c, "glow", at(max(0, t-0.035*i)), 0.7-0.1*i, widget.Fade(plasmaColor, 1-i/7))
		}
	})
	sc.wait(seconds)
}

func (sc *script) explode(e battle.Event) {
	color, width := fireColor, 2*float64(e.Radius)+1
	if e.Cause == battle.ByPlasma || e.Cause == battle.ByStuckPlasma {
		color = plasmaColor
	}
	area := BlastArea(sc.after.Setup.Board, combat.Blast{Centre: e.To, Strength: 1, Radius: int(e.Radius)})
	sc.then(func() {
		sc.Reveal(e.To)
		sc.Recall(e)
	})
	sc.sound(sound.Blast)
	sc.effect(0.6, func(c *widget.Context, t float64) { sc.Region(c, area, widget.Fade(color, 1-t), 0.4) })
	sc.ring(e.To, width*1.15, color)
	sc.fireball(e.To, min(0.6+0.3*width, 2.2), color)
	sc.wait(0.3)
}

// fireball is a flash, flames that reach some hex widths, and the smoke that they leave.
func (sc *script) fireball(h hexmap.Hex, reach float64, color widget.Color) {
	sc.puffs(h, 1, reach*1.1, smokeColor)
	sc.puffs(h, 0.5, reach, deepened(color))
	sc.effect(0.35, func(c *widget.Context, t float64) {
		sc.soft(c, "glow", sc.Centre(h), reach*(1+1.2*easeOut(t)), widget.Fade(color, 1.6*(1-t)))
	})
	sc.sparks(h, 1.6*reach, color)
}
