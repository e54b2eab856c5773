package tactics

import (
	"skirmish/game/engine/battle"
	"skirmish/hexmap"
)

// layer is the hexes that one manner of moving adds to those before it.
type layer struct {
	hexes       hexmap.Set
	top, bottom int
	// plan lacks only its hex.
	plan
	// crouches is set if the actor can end crouched. Shoots and strikes say whether it could still attack.
	crouches, shoots, strikes bool
	stamina                   int
}

// findLayers works out where the actor can move.
func (p *Planner) findLayers(cost int) {
	a, r := &p.actor, &p.s.Setup.Rules
	spare := int(a.Stamina) - cost
	p.addLayer(&a.Figure, battle.Walk, cost)
	if p.s.Activation.Figure == a.ID && p.s.Activation.Moved {
		return
	}
	if a.upright.Crouched != a.Crouched {
		p.addLayer(&a.upright, battle.Walk, cost)
	} else if !a.Crouched && a.mayChangeStance && (a.ways[toEnemy].crawls || a.ways[toPrize].crawls) {
		crouched := a.Figure
		crouched.Crouched = true
		p.addLayer(&crouched, battle.Walk, cost)
	}
	if a.upright.Crouched && r.CrouchSlows {
		return
	}
	gait := p.hurry(&a.upright, spare)
	leaps := a.ways[toEnemy].leaps || a.ways[toPrize].leaps
	for _, st := range a.places {
		leaps = leaps || st.Gait.Jumps()
		if st.Gait == battle.Sprint && spare >= battle.Sprint.Stamina(r) {
			gait = battle.Sprint
		}
	}
	if leaps && a.OnFoot() && spare >= battle.Jump.Stamina(r) {
		gait = battle.Jump
	}
	if gait != battle.Walk {
		p.addLayer(&a.upright, gait, cost)
	}
	if a.OnFoot() && spare >= battle.SprintJump.Stamina(r) {
		p.addLayer(&a.upright, battle.SprintJump, cost)
	}
}

// addLayer adds the moves of the actor in some stance.
func (p *Planner) addLayer(f *battle.Figure, gait battle.Gait, cost int) {
	s, a, sc := p.s, &p.actor, &p.scouts
	l := &sc.layers[sc.layerCount]
	sc.layerCount++
	allowance := s.Allowance(f, gait)
	if allowance.Leap > 0 && !a.ways[toEnemy].leaps && !a.ways[toPrize].leaps {
		l.top, l.bottom = s.Setup.Board.ReachLeapingLast(&allowance, &l.hexes)
	} else {
		l.top, l.bottom = s.Setup.Board.Reach(&allowance, &l.hexes)
	}
	l.plan = plan{action: battle.Action{Kind: battle.Move, Figure: a.ID, Gait: gait}, changeStance: f.Crouched != a.Crouched}
	l.stamina = cost + gait.Stamina(&s.Setup.Rules)
	l.crouches = f.Crouched || a.mayChangeStance && !l.changeStance
	fresh := s.Activation.Figure != a.ID || s.Activation.Attacks == 0
	toFire, mobile := s.FiresOnTheMove(f)
	l.shoots = fresh && mobile && l.stamina+toFire <= int(a.Stamina)
	// A strike is valued as the figure's blow if any move allows one, so a run that allows only Infest must not pass for it.
	l.strikes = fresh && a.charge > 0 && (s.MeleeFollows(f, gait) || !s.MeleeFollows(f, battle.Walk) && infests(s, f) && l.stamina < int(a.Stamina))
}

// findDrops makes every hex on which the actor can land the only layer.
func (p *Planner) findDrops() {
	a, sc := &p.actor, &p.scouts
	l, hexes := &sc.layers[0], p.s.Setup.Board.Rests(a.Travel())
	*l = layer{plan: plan{action: battle.Action{Kind: battle.Drop, Figure: a.ID}}, bottom: p.s.Setup.Board.Height - 1, crouches: a.OnFoot(), shoots: a.stride > 0}
	for row := range l.bottom + 1 {
		l.hexes[row] = hexes[row] &^ p.s.Occupied()[row]
	}
	sc.layerCount = 1
}
