package orders

import (
	"skirmish/game/engine/battle"
	"skirmish/game/text/battlelog"
	"skirmish/game/ui/battle/animation"
	"skirmish/hexmap"
)

// plan is what the selected figure can do with the tool in hand. It is worked out once, not each frame.
type plan struct {
	// reach holds, for each gait, the hexes that no cheaper gait reaches.
	reach [battle.GaitCount]hexmap.Set
	// stamina is what each gait costs.
	stamina [battle.GaitCount]int
	// hexes holds where the tool can be used.
	hexes   hexmap.Set
	attacks map[battle.ID]*intent
}

// gait is the cheapest way of getting to a hex.
func (p *plan) gait(h hexmap.Hex) (battle.Gait, bool) {
	for gait := range battle.GaitCount {
		if p.reach[gait].Has(h) {
			return gait, true
		}
	}
	return battle.Walk, false
}

func (p *plan) canMove() bool { return p.reach != [battle.GaitCount]hexmap.Set{} }

func (m *Commander) newPlan() (p plan) {
	f := m.figure()
	switch {
	case m.tool == battle.Detonate:
		for _, a := range m.s.Options(nil, battle.Detonate, 0) {
			p.hexes.Add(m.s.Explosives()[a.Index].Hex)
		}
	case f == nil || m.tool == battle.EndActivation || m.group != nil:
	case m.tool == battle.Move, m.tool == battle.Melee, m.tool == battle.Infest:
		for _, a := range m.s.Options(nil, battle.Move, f.ID) {
			if _, cheaper := p.gait(a.Hex); !cheaper {
				p.reach[a.Gait].Add(a.Hex)
			}
		}
		for gait := range battle.GaitCount {
			p.stamina[gait] = m.s.StaminaCost(battle.Action{Kind: battle.Move, Figure: f.ID, Gait: gait})
		}
		m.planAttacks(&p)
	case m.tool == battle.Shoot:
		p.hexes = animation.Coverage(m.s, f)
		m.planAttacks(&p)
	case m.tool == battle.UseAbility:
		for _, a := range m.s.Options(nil, m.tool, f.ID) {
			if a.Ability == m.ability {
				p.hexes.Add(m.s.HexOf(a))
			}
		}
	case m.tool == battle.EndTurn:
		if m.s.Phase == battle.CommandTurn { // what a point of range would change
			p.hexes = animation.Coverage(m.s, f)
		}
	default:
		for _, a := range m.s.Options(nil, m.tool, f.ID) {
			p.hexes.Add(a.Hex)
		}
	}
	return p
}

// intentAt is what a click on a hex would do.
func (m *Commander) intentAt(h hexmap.Hex) *intent {
	f, there := m.figure(), m.s.At(h)
	if m.group != nil && (there == nil || there.Army != m.s.Turn) {
		return m.march(h)
	}
	switch m.tool {
	case battle.Detonate:
		for _, a := range m.s.Options(nil, battle.Detonate, 0) {
			if m.s.Explosives()[a.Index].Hex == h {
				return preview(m.s, a)
			}
		}
		return &intent{refusal: battle.NoSuchCharge}
	case battle.UseAbility:
		return m.abilityAt(h)
	case battle.EndActivation:
		return m.turn(h)
	case battle.FireRocket, battle.ThrowFrag, battle.ThrowPlasma, battle.PlantCharge, battle.Spot, battle.LaunchProbe:
		return m.atHex(h)
	}
	switch {
	case there != nil && there.Army == m.s.Turn:
		return m.onFriend(there)
	case m.tool == battle.Place, m.tool == battle.Drop:
		return m.atHex(h)
	case m.tool == battle.EndTurn:
	case there != nil:
		return m.onEnemy(there)
	case m.tool == battle.Move && !m.plan.canMove() && m.s.Activation.Figure == f.ID:
		return m.turn(h)
	case m.tool == battle.Move:
		return m.atHex(h)
	}
	return &intent{}
}

func (m *Commander) onFriend(friend *battle.Figure) *intent {
	switch {
	case friend.ID == m.selected && m.group == nil:
	case m.canAct(friend):
		return &intent{selects: friend, text: "Select " + battlelog.Name(m.s, friend.ID)}
	case m.s.Phase == battle.ActionTurn:
		return &intent{refusal: battle.AlreadyActed}
	}
	return &intent{}
}

// onEnemy attacks. Once the figure's fighting is over for this activation, a click on an enemy finishes it, facing that way if it may.
func (m *Commander) onEnemy(enemy *battle.Figure) *intent {
	attack := m.attackOn(&m.plan, enemy, m.tool == battle.Move)
	if len(m.plan.attacks) > 0 || attack.refusal != battle.MoveOrShoot && attack.refusal != battle.NoAttacksLeft {
		return attack
	}
	end := m.turn(enemy.Hex)
	end.text = attack.sentence() + " " + end.text
	return end
}

func (m *Commander) atHex(h hexmap.Hex) *intent {
	a := m.action(m.tool)
	a.Hex = h
	switch m.tool {
	case battle.Move:
		a.Gait, _ = m.plan.gait(h)
	case battle.Place:
		a.Facing = m.s.Setup.Forward(m.s.Turn)
	}
	return preview(m.s, a)
}

// turn faces the figure toward a hex if it may, which in an Action turn ends its activation.
func (m *Commander) turn(toward hexmap.Hex) *intent {
	f := m.figure()
	a := m.action(battle.EndActivation)
	a.Facing = hexmap.Toward(f.Hex, toward, f.Facing)
	if m.s.Phase == battle.Deployment {
		a.Kind, a.Hex = battle.Place, f.Hex
	} else if m.s.Check(a) == battle.FacingFixed {
		// The click must not throw away a shot that only missed its target by a hex.
		if len(m.plan.attacks) > 0 {
			return &intent{}
		}
		a.Facing = f.Facing
	}
	return preview(m.s, a)
}
