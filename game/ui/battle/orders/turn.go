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
	case m.hint != nil && in == m.hint.attack:
		return "Hint: " + m.hint.Orders + ".", widget.Warning
	case in == nil || in.sentence() == "":
		return m.instruction(), widget.Muted
	case in.refusal == battle.OutOfReach, in.refusal == battle.OutsideZone, in.refusal == battle.NoSuchCharge:
		// The mouse is mostly over such hexes on its way elsewhere, so only a click gets the reason.
		return m.instruction(), widget.Muted
	case in.actions != nil && in.last().Kind == battle.EndActivation && m.s.Activation.Attacks > 0 && m.group == nil:
		return m.instruction(), widget.Ink // its facing is fixed, so the click would only finish
	case in.refusal != battle.Allowed, in.danger != nil && in.danger.Behind() != battle.None:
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
	case m.group != nil:
		return fmt.Sprintf("%s in the group. Click a hex to walk toward it, or %s-click a figure to add or drop it.", rulebook.Count(len(m.group), "figure"), keys.Group)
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
	return fmt.Sprintf("%s to spend. Select a figure and raise one of its stats. The white line shows what it can shoot.", rulebook.Count(int(s.CommandPoints[s.Turn]), "command point"))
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
	case moves && m.standingFindsTarget():
		return name + " has no target while it crouches. Press Stand, or click a hex to move there."
	case moves:
		return name + " has no target from here. Click a hex to move there."
	case attacks:
		return name + " can still attack a marked enemy. Or click the way that it should face."
	case act.Attacks == 0:
		return "Click the way that " + name + " should face, or press Done to face the nearest enemy."
	}
	if standing, crouched, helps := m.crouching(); helps {
		return fmt.Sprintf("%s has attacked. Crouch to expect %.2f wounds and not %.2f, or press Done.", name, crouched, standing)
	}
	return name + " has attacked. Press Done."
}

func (m *Commander) standingFindsTarget() bool {
	if !m.figure().Crouched {
		return false
	}
	stood := *m.s
	return stood.Rehearse(m.action(battle.ChangeStance)) == nil && len(stood.Options(nil, battle.Shoot, m.selected)) > 0
}

// ControlsWidth is the room that DrawControls takes.
const ControlsWidth = turnWidth + figureWidth + 2*widget.Gap

const turnWidth, figureWidth = 10 * widget.Gap, 12 * widget.Gap

// DrawControls cuts two buttons off the right of r, which never move: one for the turn, and one for the figure.
// The space bar answers for the highlighted one, which never gives up anything unused.
func (m *Commander) DrawControls(c *widget.Context, r *widget.Rect) {
	turn, figure := m.turnControl(), m.figureControl()
	if figure.Kind == widget.Primary {
		turn.Kind = widget.Normal
	}
	for i, t := range []tool{turn, figure} {
		key := t.Key
		if t.Kind == widget.Primary {
			t.Key = keys.Proceed
		}
		if place := r.TakeRight([]float64{turnWidth, figureWidth}[i]); t.do != nil && (c.Button(place, t.Button) || key != "" && c.Key(key)) {
			t.do()
		}
	}
	if c.Key(keys.NextFigure) || c.Key(keys.Proceed) {
		m.Select(m.next())
	}
}

// control is a button for an action, or a blank if that is not allowed.
func (m *Commander) control(label string, kind widget.Kind, tip string, a battle.Action) tool {
	if m.s.Check(a) != battle.Allowed {
		return tool{}
	}
	return tool{widget.Button{Label: label, Kind: kind, Tip: tip}, func() { m.Order(a) }}
}

func (m *Commander) turnControl() tool {
	end := battle.Action{Kind: battle.EndTurn}
	switch s := m.s; s.Phase {
	case battle.Deployment:
		return m.control("Ready", widget.Primary, "Keep this deployment.", end)
	case battle.Initiative:
		return m.control("Go first", widget.Primary, "Be player A: command, act and salvage first this round.", battle.Action{Kind: battle.ChooseFirst, Army: s.Turn})
	}
	t := m.control("End turn", widget.Primary, "", end)
	t.Key = keys.EndTurn
	if unused := m.unused(); unused != "" {
		t.Kind, t.do = widget.Normal, func() {
			m.question = &question{"End the turn?", unused, widget.Button{Label: "End it anyway", Kind: widget.Primary, Key: keys.Confirm}, []battle.Action{end}}
		}
	}
	return t
}

func (m *Commander) figureControl() tool {
	switch s, f := m.s, m.figure(); {
	case m.hint != nil:
		return tool{widget.Button{Label: "Follow hint", Kind: widget.Primary, Tip: m.hint.Orders}, func() { m.Order(m.hint.run...) }}
	case s.Phase == battle.Deployment:
		return m.control("Auto-deploy", widget.Primary, "Place all the rest toward the enemy. You can still move them afterwards.", battle.Action{Kind: battle.AutoDeploy})
	case s.Phase == battle.Initiative:
		return m.control("Go second", widget.Normal, "Be player B, and let the enemy begin each turn.", battle.Action{Kind: battle.ChooseFirst, Army: s.Turn.Other()})
	case s.Phase != battle.ActionTurn || f == nil || f.Status != battle.Fielded || m.group != nil:
		return tool{widget.Button{Label: "Next figure", Key: keys.NextFigure}, func() { m.Select(m.next()) }}
	case s.Activation.Figure == f.ID:
		return m.control("Done", widget.Primary, "End this figure's activation and select the next.", finish(s, f))
	default:
		t := m.control("Done", widget.Normal, fmt.Sprintf("Give up this figure's activation. %s and %s move on without using it up.", keys.Proceed, keys.NextFigure), finish(s, f))
		t.Text = "Hold"
		return t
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

// question is what the player is asked before some orders are given.
type question struct {
	title, text string
	yes         widget.Button
	actions     []battle.Action
}

// DrawQuestion asks before a turn ends with something unused, or a blast falls on friends. Call it last, as any modal.
func (m *Commander) DrawQuestion(c *widget.Context) {
	q := m.question
	if q == nil {
		return
	}
	switch c.Confirm(q.title, q.text, q.yes) {
	case widget.Yes:
		m.Order(q.actions...)
		m.question = nil
	case widget.No:
		m.question = nil
	}
}
