package animation

import (
	"fmt"
	"slices"

	"skirmish/assets/sound"
	"skirmish/game/engine/battle"
	"skirmish/game/text/battlelog"
	"skirmish/game/text/rulebook"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/widget"
	"skirmish/units"
	"skirmish/units/effect"
)

// script turns the events of one action into cues.
type script struct {
	*Animator
	// attack is the event that opened the attack in progress, if there is one.
	attack battle.Event
	// planned holds each figure as it will look once the cues so far have been played.
	planned []sprite
}

// Play acts out the events that lead from the state on show to another.
func (a *Animator) Play(events []battle.Event, after *battle.State) {
	a.Skip()
	a.after, a.events, a.cursor = after, events, a.clock
	for id := len(a.sprites); id < len(after.Figures()); id++ {
		newcomer := newSprite(after, after.Figure(battle.ID(id)))
		newcomer.visible = false
		a.sprites = append(a.sprites, newcomer)
	}
	sc := script{Animator: a, planned: slices.Clone(a.sprites)}
	if a.State.Weather != after.Weather {
		sc.gust()
	}
	for _, e := range events {
		sc.act(e)
	}
	for _, f := range after.Figures() {
		if f.Status == battle.Fielded {
			sc.turn(f.ID, f.Facing)
		}
	}
}

// sprite returns a figure's sprite. An event from a file or a host may name no figure, and then moves nothing.
func (sc *script) sprite(id battle.ID) *sprite { return pick(sc.sprites, id) }

func pick(sprites []sprite, id battle.ID) *sprite {
	if id < 0 || int(id) >= len(sprites) {
		return &sprite{}
	}
	return &sprites[id]
}

// Shown returns the point at which a figure is drawn now, and false if it is not.
func (a *Animator) Shown(id battle.ID) (widget.Point, bool) {
	if int(id) >= len(a.sprites) {
		return widget.Point{}, false
	}
	return a.where(id), a.sprites[id].visible && a.sprites[id].Faded+a.sprites[id].Fallen == 0
}

func (sc *script) act(e battle.Event) {
	switch e.Kind {
	case battle.Placed:
		sc.place(e)
	case battle.Stepped:
		sc.step(e)
	case battle.Crouched, battle.Stood:
		sc.crouch(e)
	case battle.RoundBegan:
		sc.gust()
		sc.announce(fmt.Sprintf("Round %d of %d", e.Amount, sc.after.Setup.Rounds), widget.Accent, 0.5)
	case battle.TurnBegan:
		sc.beginTurn(e)
	case battle.InitiativeRolled:
		sc.initiative(e)
	case battle.Attacked:
		sc.beginAttack(e)
	case battle.BurstRolled, battle.HitRolled, battle.ThrowRolled, battle.DriftRolled:
		sc.roll(e)
	case battle.Dodged:
		sc.then(func() { sc.tray.dodge() })
		sc.caption(sc.attack.To, "Agility", widget.Warning)
		sc.animate(0.25, func(t float64) { sc.sprite(e.Target).Lift = 0.2 * hump(t) })
	case battle.Landed:
		sc.fly(e)
	case battle.Exploded:
		sc.explode(e)
	case battle.Damaged:
		sc.damage(e)
	case battle.Affected:
		sc.affect(e)
	case battle.Killed:
		sc.kill(e)
	case battle.LeftBoard:
		sc.leave(e)
	default:
		sc.remark(e)
	}
}

// remark shows an event that needs only a caption.
func (sc *script) remark(e battle.Event) {
	id, text, noise, color := e.Figure, "", sound.Power, widget.Accent
	switch e.Kind {
	case battle.Boosted:
		text = "+1 " + e.Stat.String()
	case battle.AbilityUsed:
		sc.use(e)
	case battle.Salvaged:
		text = "Takes " + battlelog.LootText(sc.after, e.Loot, e.Ability)
	case battle.ObjectiveScored:
		text, noise, color = fmt.Sprintf("+%d VP", e.Amount), sound.Score, widget.Warning
	case battle.Stuck:
		id, text, color = e.Target, "Stuck!", plasmaColor
	case battle.Drained:
		id, text, color = e.Target, "Shields down", widget.Warning
		sc.shatter(sc.after.Figure(id).Hex, board.ShieldColor)
	case battle.Infested:
		id, text, color = e.Target, fmt.Sprintf("Infested %d/%d", e.Amount, sc.after.Setup.Rules.InfestCounters), floodColor
	case battle.Converted:
		id, text, color = e.Target, "Converted", floodColor
		sc.then(func() { sc.sprite(id).Army = int(e.Army) })
	}
	if text != "" {
		h := sc.after.Figure(id).Hex
		sc.sound(noise)
		sc.ring(h, 1.5, color)
		sc.caption(h, text, color)
		sc.wait(0.22)
	}
}

func (sc *script) use(e battle.Event) {
	width := 1.5
	switch e.Ability {
	case units.EMP:
		width = 16
	case units.Berserker, units.MissileSpotter, units.C4:
	default:
		if e.Ability.Printed() {
			return
		}
	}
	name := sc.after.Setup.Tagged(e.Ability).Name()
	if e.Needed > 0 {
		sc.openTray(name)
		sc.throwDie(battlelog.DieOf(e), widget.Color{}, tumbleSeconds)
	}
	if e.Die < e.Needed {
		return
	}
	sc.sound(sound.Power)
	sc.ring(e.To, width, widget.Warning)
	sc.caption(e.To, name, widget.Warning)
	sc.wait(0.4)
}

// affect slides a figure that an ability moves, and captions anything else that it does.
func (sc *script) affect(e battle.Event) {
	x := &sc.after.Setup.Ability(e.Ability).Effects[e.Effect]
	if e.From != e.To {
		sc.sound(sound.Jump)
		sc.animate(0.3, func(t float64) {
			p := sc.sprite(e.Target)
			if p.from, p.to, p.along = e.From, e.To, t; x.Do == effect.Teleport {
				p.Lift = 0.8 * hump(t)
			}
		})
		return
	}
	color := widget.Warning
	if x.Helps() {
		color = widget.Accent
	}
	if x.Do == effect.Heal {
		sc.then(func() { sc.sprite(e.Target).Wounds += int(e.Amount) })
	}
	sc.flare(e.To, color)
	sc.caption(e.To, x.Do.Caption(int(e.Amount)), color)
	sc.wait(0.15)
}

func (sc *script) beginTurn(e battle.Event) {
	// With alternating activations the turn changes hands too often to announce.
	if sc.State.Phase == battle.ActionTurn && e.Phase == battle.ActionTurn && sc.after.Setup.Rules.AlternateActivations {
		return
	}
	sc.sound(sound.Turn)
	sc.announce(battlelog.ArmyName(sc.after, e.Army)+" · "+PhaseName(e.Phase), widget.ArmyColor(int(e.Army)), 0.3)
}

// PhaseName is a phase as a heading.
func PhaseName(phase battle.Phase) string {
	switch phase {
	case battle.CommandTurn, battle.ActionTurn, battle.SalvageTurn:
		return rulebook.Capital(phase.String()) + " turn"
	case battle.Over:
		return "Battle over"
	}
	return rulebook.Capital(phase.String())
}

func (sc *script) announce(text string, color widget.Color, pause float64) {
	sc.then(func() { sc.banner = banner{text: text, color: color, since: sc.clock} })
	sc.effect(bannerSeconds, nil)
	sc.wait(pause)
}

func (sc *script) initiative(e battle.Event) {
	if e.Army == 0 {
		sc.openTray("Initiative")
	}
	sc.throwDie(battlelog.DieOf(e), widget.ArmyColor(int(e.Army)), 0.3)
}

func (sc *script) beginAttack(e battle.Event) {
	sc.attack = e
	sc.then(func() { sc.Reveal(e.To) })
	sc.turn(e.Figure, e.Facing)
	attacker := battlelog.Name(sc.after, e.Figure)
	switch e.Cause {
	case battle.ByShot:
		sc.openTray(attacker + " shoots " + battlelog.Name(sc.after, e.Target))
		sc.aimAt(e)
	case battle.ByRocket, battle.ByFrag, battle.ByPlasma:
		sc.openTray(attacker + ": " + e.Cause.String())
		sc.aimAt(e)
	case battle.ByMelee, battle.ByRearMelee, battle.ByInfest:
		sc.strike(e)
	}
}

func (sc *script) aimAt(e battle.Event) {
	sc.effect(0.7, func(c *widget.Context, t float64) {
		color := widget.Fade(widget.ArmyColor(int(e.Army)), 1-t*t)
		sc.Mark(c, e.From, board.Outline, color)
		sc.Mark(c, e.To, board.Brackets, color)
	})
	sc.wait(0.12)
}

func (sc *script) roll(e battle.Event) {
	die := battlelog.DieOf(e)
	switch e.Kind {
	case battle.BurstRolled:
		sc.throwDie(die, widget.Color{}, 0.06)
	case battle.HitRolled:
		sc.throwDie(die, widget.Color{}, tumbleSeconds)
		sc.shoot(die.Succeeded())
	default:
		if e.Kind == battle.ThrowRolled && sc.attack.Kind != battle.Attacked {
			sc.openTray(battlelog.Name(sc.after, e.Figure) + " drops")
		}
		sc.throwDie(die, widget.Color{}, tumbleSeconds+0.1)
	}
}
