package orders

import (
	"fmt"
	"slices"

	"skirmish/assets/art"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/combat"
	"skirmish/game/text/battlelog"
	"skirmish/game/text/rulebook"
	"skirmish/game/ui"
	"skirmish/game/ui/kit/keys"
	"skirmish/game/ui/kit/widget"
	"skirmish/units"
	"skirmish/units/effect"
)

// tool is a button of the action bar.
type tool struct {
	widget.Button
	do func()
}

// usualTools is the number of tools that every figure has in an Action turn. Each keeps its place from figure to figure.
const usualTools = 5

// DrawTools draws a button for each thing that the selected figure can do in this turn.
func (m *Commander) DrawTools(c *widget.Context, r widget.Rect) {
	const gap, squeeze, roomy = widget.Gap / 2, widget.Gap, 100 * widget.Gap
	m.onTools = r.Inset(-widget.Gap).Contains(c.Input.Mouse)
	tools := m.tools()
	width := func(b widget.Button) float64 { return max(widget.Control, c.ButtonWidth(b)-squeeze) }
	if f := m.figure(); m.s.Phase == battle.ActionTurn && f != nil && f.Status == battle.Fielded {
		labelled := r.W >= roomy
		for i, widest := range [usualTools]string{"Move", "Rocket", "Melee", "Crouch", "Face"} {
			t := tools[i]
			t.IconOnly = !labelled
			if place := r.CutLeft(width(widget.Button{Label: widest, Art: art.Icon("move"), IconOnly: t.IconOnly})); t.do != nil && c.Button(place, t.Button) {
				t.do()
			}
			r.CutLeft(gap)
		}
		tools = tools[usualTools:]
		r.CutLeft(widget.Gap)
	}
	spare := r.W + gap
	for _, t := range tools {
		spare -= width(t.Button) + gap
	}
	// Where there is no room, the last buttons give up their labels first.
	for i := len(tools) - 1; i >= 0 && spare < 0; i-- {
		spare += width(tools[i].Button) - widget.Control
		tools[i].IconOnly = true
	}
	for _, t := range tools {
		if c.Button(r.CutLeft(width(t.Button)), t.Button) {
			t.do()
		}
		r.CutLeft(gap)
	}
}

func (m *Commander) tools() []tool {
	f := m.figure()
	var tools []tool
	switch {
	case f == nil || f.Status == battle.Undeployed:
	case m.s.Phase == battle.Deployment:
		tools = append(tools, m.faceTool("Turn this figure. "+rulebook.RearText(&m.s.Setup.Rules)))
	case m.s.Phase == battle.CommandTurn:
		tools = m.commandTools(f)
	case m.s.Phase == battle.SalvageTurn:
		tools = m.salvageTools(f)
	case f.Status == battle.Fielded:
		tools = m.actionTools(f)
	}
	if m.s.Phase == battle.ActionTurn && f != nil && f.Status == battle.Fielded && len(m.s.Setup.Armies[m.s.Turn].Units) >= largeArmy {
		tools = slices.Insert(tools, usualTools, m.groupTool())
	}
	if len(m.s.Options(nil, battle.Detonate, 0)) > 0 {
		tools = append(tools, m.pointer(battle.Detonate, "Detonate", "attack", keys.Detonate, "Set off one of your C-4 charges. It uses no figure's action."))
		tools[len(tools)-1].Disabled = ""
	}
	for _, id := range m.waiting() {
		if m.s.Figure(id).Status == battle.InReserve {
			drop := widget.Button{Label: "Drop", Art: art.Icon("drop"), Tip: m.s.Setup.Rules.TraitText(units.Drop), Selected: m.tool == battle.Drop}
			return append(tools, tool{drop, func() { m.Select(id) }})
		}
	}
	return tools
}

func reason(refusal battle.Refusal) string {
	if refusal == battle.Allowed {
		return ""
	}
	return ui.Sentence(refusal)
}

// pointer is a tool that is then used on the board.
func (m *Commander) pointer(kind battle.Kind, label, icon string, key keys.Key, tip string) tool {
	return tool{
		widget.Button{Label: label, Art: art.Icon(icon), Key: key, Tip: tip, Selected: m.tool == kind, Disabled: reason(m.refusal(kind))},
		func() {
			if m.tool == kind {
				m.Cancel()
			} else {
				m.group = nil
				m.pick(kind)
			}
		},
	}
}

// instant is a tool that acts at once.
func (m *Commander) instant(a battle.Action, label, icon string, key keys.Key, tip string) tool {
	return tool{widget.Button{Label: label, Art: art.Icon(icon), Key: key, Tip: tip, Disabled: reason(m.s.Check(a))}, func() { m.Order(a) }}
}

func (m *Commander) faceTool(tip string) tool {
	t := m.pointer(battle.EndActivation, "Face", "face", keys.Face, tip)
	turned := m.action(battle.EndActivation)
	turned.Facing = m.figure().Facing.Opposite()
	if t.Disabled = ""; m.s.Phase == battle.ActionTurn {
		t.Disabled = reason(m.s.Check(turned))
	}
	return t
}

func (m *Commander) commandTools(f *battle.Figure) (tools []tool) {
	r := &m.s.Setup.Rules
	for stat := range battle.StatCount {
		a := battle.Action{Kind: battle.Boost, Figure: f.ID, Stat: stat}
		tools = append(tools, m.instant(a, "+1 "+rulebook.Capital(stat.String()), stat.String(), keys.Nth(int(stat)),
			rulebook.StatText([battle.StatCount]units.Stat{units.Attack, units.Defense, units.Speed, units.Range}[stat])))
	}
	if f.Abilities.Has(units.Probe) {
		tools = append(tools, m.pointer(battle.LaunchProbe, "Probe", "probe", keys.Probe, r.AbilityText(units.Probe)))
	}
	if f.Abilities.Has(units.EMP) {
		tools = append(tools, m.instant(m.action(battle.FireEMP), "EMP", "emp", "", r.AbilityText(units.EMP)))
	}
	if f.Abilities.Has(units.Berserker) {
		tools = append(tools, m.instant(m.action(battle.GoBerserk), "Berserk", "berserker", "", r.AbilityText(units.Berserker)))
	}
	return slices.Concat(tools, m.abilityTools(f, effect.CommandTurn, int(battle.StatCount)), m.overShieldTools(f))
}

func (m *Commander) overShieldTools(f *battle.Figure) []tool {
	if !f.Abilities.Has(units.OverShield) {
		return nil
	}
	a := m.action(battle.OrderOverShield)
	a.Order = (f.Order + 1) % combat.Orders
	tip := fmt.Sprintf("%s\nClick to change its standing order to: %v.", m.s.Setup.Rules.AbilityText(units.OverShield), a.Order)
	return []tool{m.instant(a, "Over Shield: "+f.Order.String(), "over-shield", keys.OverShield, tip)}
}

func (m *Commander) salvageTools(f *battle.Figure) (tools []tool) {
	for i, a := range m.s.Options(nil, battle.Salvage, f.ID) {
		label, icon, tip := rulebook.Capital(a.Loot.String()), "grenade", "Take one grenade."
		switch a.Loot {
		case battle.LootWeapon:
			w := m.s.Piles()[a.Index].Weapon
			label, icon = fmt.Sprintf("Weapon %d/%d", w.Attack, w.Range), "weapon"
			tip = fmt.Sprintf("Swap for %s's weapon: attack %d, range %d. While a figure holds another's weapon, its firing abilities are off.",
				battlelog.Name(m.s, w.Owner), w.Attack, w.Range)
		case battle.LootWound:
			label, icon, tip = "Heal 1", "wounds", "Recover one wound."
		case battle.LootAbility:
			ability := m.s.Setup.Tagged(a.Ability)
			label, icon = ability.Name(), ability.Icon()
			tip, _ = m.s.Setup.Rules.Explain(ability)
		}
		tools = append(tools, m.instant(a, label, icon, keys.Nth(i), tip))
	}
	return tools
}

// actionTools starts with the usualTools, of which those that a figure lacks are left blank.
func (m *Commander) actionTools(f *battle.Figure) []tool {
	r, rockets := &m.s.Setup.Rules, m.s.InForce(f).Has(units.RocketLaunching)
	blast := " " + rulebook.BlastText(r)
	tools := make([]tool, usualTools)
	tools[0] = m.pointer(battle.Move, "Move", "move", keys.Move,
		"Click a hex to walk, sprint or jump there, or an enemy for the best attack on it. "+rulebook.ActivationText(r))
	if tools[0].Disabled = ""; f.IsProbe {
		return tools
	}
	tools[1] = m.pointer(battle.Shoot, "Shoot", "weapon", keys.Shoot, "Show all that is in range and sight, and shoot an enemy there with just the abilities that are switched on.")
	if rockets {
		tools[1] = m.pointer(battle.FireRocket, "Rocket", "rocket-launching", keys.Shoot, "Aim at any hex in range and sight."+blast)
	}
	if !f.Flies() {
		tools[2] = m.pointer(battle.Melee, "Melee", "melee", keys.Melee, rulebook.MeleeText(r))
	}
	if f.OnFoot() {
		tools[3] = m.instant(m.action(battle.ChangeStance), battlelog.StanceOrder(f), battlelog.StanceOrder(f), keys.Stance,
			"Once in an activation a figure may crouch or stand. "+rulebook.CrouchedText(r))
	}
	tools[4] = m.faceTool("End this figure's activation, facing the way that you click.")
	offer := func(has bool, t tool) {
		if has {
			tools = append(tools, t)
		}
	}
	// What is used up stays on the bar, so that nothing moves under the mouse.
	shots, card := f.Abilities&battle.ShotAbilities&^f.Free, m.s.Card(f)
	for i, ability := range slices.Collect(shots.All()) {
		offer(!rockets, m.toggle(ability, keys.Nth(i)))
	}
	tools = append(tools, m.abilityTools(f, effect.Action, shots.Len())...)
	offer(f.Frags > 0 || card.Grenades > 0 && card.Faction.Grenade == units.FragGrenade,
		m.pointer(battle.ThrowFrag, fmt.Sprintf("Frag ×%d", f.Frags), "grenade", keys.Frag, "Throw a frag grenade at a hex."+blast))
	offer(f.Plasmas > 0 || card.Grenades > 0 && card.Faction.Grenade == units.PlasmaGrenade,
		m.pointer(battle.ThrowPlasma, fmt.Sprintf("Plasma ×%d", f.Plasmas), "plasma-grenade", keys.Plasma, "Throw a plasma grenade at a hex. "+rulebook.StickText+blast))
	offer(f.Abilities.Has(units.Infest), m.pointer(battle.Infest, "Infest", "infest", keys.Infest, r.AbilityText(units.Infest)))
	offer(f.Abilities.Has(units.C4), m.pointer(battle.PlantCharge, "C-4", "c-4", keys.PlantCharge, r.AbilityText(units.C4)))
	offer(f.Abilities.Has(units.MissileSpotter), m.pointer(battle.Spot, "Spot", "missile-spotter", keys.Spot, r.AbilityText(units.MissileSpotter)))
	return append(tools, m.overShieldTools(f)...)
}

// toggle switches an ability on or off for the next shot.
func (m *Commander) toggle(ability units.Ability, key keys.Key) tool {
	r, with := &m.s.Setup.Rules, *m
	with.use ^= ability.Only()
	return tool{
		widget.Button{
			Label: ability.String(), Art: art.Icon(ability.String()), Key: key, Selected: m.use.Has(ability),
			Tip:      fmt.Sprintf("%s\nCosts %d stamina when the shot is fired.", r.AbilityText(ability), r.FiringStamina),
			Disabled: reason(with.refusal(battle.Shoot)),
		},
		func() {
			if m.use, m.group = with.use, nil; m.tool == battle.Shoot {
				m.pick(battle.Shoot)
			} else {
				m.pick(battle.Move)
			}
		},
	}
}
