package animation

import (
	"fmt"
	"math"

	"skirmish/assets/art"
	"skirmish/assets/sound"
	"skirmish/game/engine/battle"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/widget"
	"skirmish/hexmap"
)

func (sc *script) place(e battle.Event) {
	seconds, height := 0.3, 3.0
	if sc.State.Phase == battle.Deployment {
		seconds, height = 0.6/float64(len(sc.sprites)), 0.3
	}
	placed := newSprite(sc.after, sc.after.Figure(e.Figure))
	placed.visible, placed.from, placed.to = true, e.To, e.To // it may be lost before the action is over
	*pick(sc.planned, e.Figure) = placed
	sc.sound(sound.Step)
	sc.then(func() { *sc.sprite(e.Figure) = placed })
	sc.animate(seconds, func(t float64) { sc.sprite(e.Figure).Lift = height * (1 - t*t) })
	if sc.State.Phase != battle.Deployment {
		sc.puffs(e.To, 0.5, 0.8, widget.Fade(dustColor, 0.6))
	}
}

// turn swings a figure round to a facing, the shorter way, unless it has it already.
func (sc *script) turn(id battle.ID, facing hexmap.Direction) {
	plan := pick(sc.planned, id)
	swing := math.Remainder(board.Angle(facing)-board.Angle(plan.Facing), 2*math.Pi)
	if plan.Facing == facing {
		return
	}
	plan.Facing = facing
	sc.animate(0.05*math.Abs(swing), func(t float64) { sc.sprite(id).Facing, sc.sprite(id).Swing = facing, swing*(1-t) })
}

func (sc *script) step(e battle.Event) {
	plan := pick(sc.planned, e.Figure)
	sc.then(func() { sc.Reveal(e.To) })
	sc.turn(e.Figure, hexmap.Toward(e.From, e.To, plan.Facing))
	if e.Gait == battle.Jump {
		sc.leap(e)
		return
	}
	rest, rolls := plan.Stance, plan.Machine || plan.Flying || plan.Marker
	sc.sound(sound.Step)
	sc.animate(0.13, func(t float64) {
		p := sc.sprite(e.Figure)
		p.from, p.to, p.along, p.Stance = e.From, e.To, t, rest
		if rolls {
			p.Lift = 0.015 * hump(t)
			return
		}
		p.Lift, p.Lean = 0.05*hump(t), 0.1*hump(t)
		if rest == art.Standing && t < 1 {
			p.Stance = [...]art.Stance{art.Striding, art.Passing}[int(2*t)]
		}
	})
}

// leap has a figure gather itself, spring, and land on bent knees.
func (sc *script) leap(e battle.Event) {
	rest := pick(sc.planned, e.Figure).Stance
	sc.animate(0.08, func(float64) { sc.sprite(e.Figure).Stance = art.Crouching })
	sc.sound(sound.Jump)
	sc.animate(0.38, func(t float64) {
		p := sc.sprite(e.Figure)
		p.from, p.to, p.along, p.Stance, p.Lift, p.Lean = e.From, e.To, t, art.Leaping, 0.8*hump(t), 0.25*hump(2*t)
	})
	sc.puffs(e.To, 0.4, 0.55, widget.Fade(dustColor, 0.6))
	sc.animate(0.08, func(float64) { sc.sprite(e.Figure).Stance, sc.sprite(e.Figure).Lean = art.Crouching, 0 })
	sc.then(func() { sc.sprite(e.Figure).Stance = rest })
}

// crouch drops a figure into its crouch, or springs it out of one.
func (sc *script) crouch(e battle.Event) {
	stance, height := art.Standing, -0.1
	if e.Kind == battle.Crouched {
		stance, height = art.Crouching, 0.12
	}
	pick(sc.planned, e.Figure).Stance = stance
	sc.sound(sound.Step)
	sc.animate(0.14, func(t float64) { sc.sprite(e.Figure).Stance, sc.sprite(e.Figure).Lift = stance, height*(1-easeOut(t)) })
}

// recoil rocks a figure back by a distance in hex widths, or forward by a negative one, and lets it recover.
func (sc *script) recoil(id battle.ID, distance float64) {
	lean := -1.5 * distance
	if pick(sc.planned, id).Machine {
		lean /= 4
	}
	sc.meanwhile(0.2, func(t float64) { sc.sprite(id).Recoil, sc.sprite(id).Lean = distance*(1-t), lean*(1-t) })
}

// strike has the attacker draw back and lunge.
func (sc *script) strike(e battle.Event) {
	sc.animate(0.1, func(t float64) { sc.sprite(e.Figure).Lean = -0.2 * t })
	sc.animate(0.08, func(t float64) { sc.sprite(e.Figure).Lean, sc.sprite(e.Figure).Recoil = 0.5*t-0.2, -0.45*t*t })
	sc.sound(sound.Melee)
	sc.meanwhile(0.16, func(t float64) { sc.sprite(e.Figure).Lean, sc.sprite(e.Figure).Recoil = 0.3*(1-t), -0.45*(1-t) })
	sc.effect(0.22, func(c *widget.Context, t float64) {
		at := board.Between(sc.Chest(e.From), sc.Chest(e.To), 0.5)
		sc.turned(c, "front-shield", at, 1.5, board.Angle(e.Facing)+1.4*(easeOut(t)-0.6), widget.Fade(widget.Ink, 1-t))
	})
}

func (sc *script) damage(e battle.Event) {
	if absorbed := int(e.Armour) + int(e.Shields) + int(e.OverShield); absorbed > 0 {
		sc.absorb(e, absorbed)
	}
	if e.Wounds > 0 {
		sc.sound(sound.Wound)
		sc.sparks(e.To, 0.7, widget.Danger)
		sc.caption(e.To, fmt.Sprintf("−%d", e.Wounds), widget.Danger)
		sc.recoil(e.Target, 0.16)
	}
	sc.then(func() { sc.sprite(e.Target).Wounds -= int(e.Wounds) })
	sc.animate(0.2, func(t float64) { sc.sprite(e.Target).Flash = 1 - t })
}

// absorb flares the shields that take damage and breaks those that it uses up. Armour only throws sparks.
func (sc *script) absorb(e battle.Event, absorbed int) {
	plan, full, color := pick(sc.planned, e.Target), sc.State.Defender(sc.after.Figure(e.Target)), widget.Ink
	wear := func(left *float64, damage, capacity uint8, tint widget.Color) {
		if damage == 0 {
			return
		}
		color, capacity = tint, max(capacity, 1)
		sc.flare(e.To, tint)
		if *left = max(0, math.Round(*left*float64(capacity))-float64(damage)) / float64(capacity); *left == 0 {
			sc.shatter(e.To, tint)
		}
	}
	wear(&plan.Shields, e.Shields, full.Shields, board.ShieldColor)
	wear(&plan.OverShield, e.OverShield, full.OverShield, board.OverShieldColor)
	if e.Armour > 0 {
		sc.sparks(e.To, 0.5, fireColor)
	}
	shields, overShield := plan.Shields, plan.OverShield
	sc.then(func() { sc.sprite(e.Target).Shields, sc.sprite(e.Target).OverShield = shields, overShield })
	sc.sound(sound.Shield)
	sc.caption(e.To, fmt.Sprintf("%d absorbed", absorbed), color)
}

func (sc *script) leave(e battle.Event) {
	sc.sound(sound.Jump)
	sc.animate(0.4, func(t float64) { sc.sprite(e.Figure).Faded, sc.sprite(e.Figure).Lift = t, t })
}

// kill topples a figure, or blows up a machine.
func (sc *script) kill(e battle.Event) {
	sc.sound(sound.Death)
	if e.Amount > 0 {
		sc.caption(e.To, fmt.Sprintf("+%d VP", e.Amount), widget.Warning)
	}
	plan := pick(sc.planned, e.Target)
	if plan.Machine {
		sc.fireball(e.To, 1.3, fireColor)
	}
	sc.animate(0.4, func(t float64) {
		if p := sc.sprite(e.Target); p.Marker {
			p.Faded = t
		} else {
			p.Fallen, p.Lift = t*t, 0.12*hump(t)
		}
	})
	sc.puffs(e.To, 0.4, 0.55, widget.Fade(dustColor, 0.5))
	sc.then(func() {
		sc.sprite(e.Target).visible = false
		sc.Recall(e)
	})
}
