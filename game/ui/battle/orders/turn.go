package orders

import (
	"fmt"

	"skirmish/game/engine/battle"
	"skirmish/game/text/battlelog"
	"skirmish/game/text/rulebook"
	"skirmish/game/ui/kit/keys"
	"skirmish/game/ui/kit/widget"
)

// Prompt says what a click would do, or why it would not, or else what to do next.
func (m *Commander) Prompt() (string, widget.Color) {
	switch in := m.shown(); {
	case in == nil || in.sentence() == "":
		return m.instruction(), widget.Muted
	case in == m.hint:
		return "Hint: " + in.sentence(), widget.Warning
	case in.refusal == battle.OutOfReach, in.refusal == battle.OutsideZone, in.refusal == battle.NoSuchCharge:
		// The mouse is mostly over such hexes on its way elsewhere, so only a click gets the reason.
		return m.instruction(), widget.Muted
	case in.refusal != battle.Allowed:
		return in.sentence(), widget.Warning
	default:
		return in.sentence(), widget.Ink
	}
}

func (m *Commander) instruction() string {
	s := m.s
	switch {
	case m.tool == battle.Detonate:
		return "Click one of your charges to set it off. Right-click to cancel."
	case s.Phase == battle.Initiative:
		return battlelog.ArmyName(s, s.Turn) + " won the initiative. Go first to shoot first, or second to see the enemy's moves."
	case m.selected == battle.None && s.Phase == battle.Deployment:
		return "Everyone is placed. Click a figure to move or turn it, or press Ready."
	case m.selected == battle.None:
		return "No figure has anything left to do."
	}
	name := battlelog.Name(s, m.selected)
	switch {
	case m.tool == battle.Place:
		return "Click a hex in your zone to place " + name + "."
	case m.tool == battle.UseAbility:
		return m.abilityInstruction(name)
	case m.tool == battle.Move:
		return m.activationInstruction(name)
	case m.tool == battle.EndActivation:
		return "Click the way that " + name + " should face."
	case m.plan.attacks != nil && s.Phase == battle.ActionTurn:
		return fmt.Sprintf("%s has %s. Right-click to cancel.", name, rulebook.Count(len(m.plan.attacks), "target"))
	case m.tool != battle.EndTurn:
		return "Click one of the marked hexes. Right-click to cancel."
	case s.Phase == battle.SalvageTurn:
		return name + " stands on equipment and may take one thing."
	case s.CommandPoints[s.Turn] == 0:
		return "Your command points are spent. Use a Command ability, or end the turn."
	}
	return fmt.Sprintf("%s to spend. Select a figure and raise one of its stats.", rulebook.Count(int(s.CommandPoints[s.Turn]), "command point"))
}

func (m *Commander) activationInstruction(name string) string {
	moves, attacks, act := m.plan.canMove(), len(m.plan.attacks) > 0, &m.s.Activation
	switch {
	case attacks && act.Attacks > 0:
		return name + " can attack again: click a marked enemy."
	case moves && attacks:
		return "Click a marked enemy to attack it, or a hex to move " + name + " there."
	case moves && act.Attacks > 0:
		return name + " may still move: click a hex, or press Done."
	case moves:
		return name + " has no target. Click a hex to move there."
	case attacks:
		return name + " can still attack a marked enemy. Or click the way that it should face."
	case act.Attacks > 0:
		return name + " has attacked. It may still change its stance; then press Done."
	}
	return "Click the way that " + name + " should face, or press Done to face the nearest enemy."
}

// DrawControls draws the buttons that move the turn on, from the right of r. The likeliest answers to the space bar.
func (m *Commander) DrawControls(c *widget.Context, r *widget.Rect) {
	primary := func(label, tip string, a battle.Action) {
		if c.ButtonRight(r, widget.Button{Label: label, Kind: widget.Primary, Key: keys.Proceed, Tip: tip}) {
			m.Order(a)
		}
	}
	if c.Key(keys.NextFigure) {
		m.Select(m.next())
	}
	auto := battle.Action{Kind: battle.AutoDeploy}
	switch s := m.s; {
	case m.hint != nil:
		primary("Follow hint", m.hint.sentence(), m.hint.last())
	case s.Check(auto) == battle.Allowed:
		primary("Auto-deploy", "Place all the rest toward the enemy. You can still move them afterwards.", auto)
	case s.Phase == battle.Deployment:
		primary("Ready", "Keep this deployment.", battle.Action{Kind: battle.EndTurn})
	case s.Phase == battle.Initiative:
		primary("Go first", "Be player A: command, act and salvage first this round.", battle.Action{Kind: battle.ChooseFirst, Army: s.Turn})
		if c.ButtonRight(r, widget.Button{Label: "Go second", Tip: "Be player B, and let the enemy begin each turn."}) {
			m.Order(battle.Action{Kind: battle.ChooseFirst, Army: s.Turn.Other()})
		}
	case s.Phase == battle.ActionTurn && m.selected != battle.None && m.figure().Status == battle.Fielded:
		primary("Done", "End this figure's activation and select the next. "+
			string(keys.NextFigure)+" moves on without using up a figure that has done nothing.", m.finish())
		m.endButton(c, r, widget.Normal, keys.EndTurn)
	case m.unused() == "":
		m.endButton(c, r, widget.Primary, keys.Proceed)
	default:
		m.endButton(c, r, widget.Normal, keys.EndTurn)
	}
}

func (m *Commander) endButton(c *widget.Context, r *widget.Rect, kind widget.Kind, key keys.Key) {
	if c.ButtonRight(r, widget.Button{Label: "End turn", Kind: kind, Key: key}) || c.Key(keys.EndTurn) {
		if m.warning = m.unused(); m.warning == "" {
			m.Order(battle.Action{Kind: battle.EndTurn})
		}
	}
}

// unused says what ending the turn now would waste.
func (m *Commander) unused() string {
	s, waiting := m.s, m.waiting()
	switch points := int(s.CommandPoints[s.Turn]); {
	case s.Phase == battle.CommandTurn && points > 0:
		return fmt.Sprintf("You have %s left, and they are not saved for the next round.", rulebook.Count(points, "command point"))
	case s.Phase == battle.ActionTurn && len(waiting) > 0:
		return battlelog.Names(s, waiting) + " can still act this round."
	case s.Phase == battle.SalvageTurn && len(waiting) > 0:
		return battlelog.Names(s, waiting) + " can still salvage."
	}
	return ""
}

// DrawWarning asks before a turn ends with something unused. Call it last, as any modal.
func (m *Commander) DrawWarning(c *widget.Context) {
	if m.warning == "" {
		return
	}
	switch c.Confirm("End the turn?", m.warning, widget.Button{Label: "End it anyway", Kind: widget.Primary, Key: keys.Confirm}) {
	case widget.Yes:
		m.Order(battle.Action{Kind: battle.EndTurn})
		m.warning = ""
	case widget.No:
		m.warning = ""
	}
}
