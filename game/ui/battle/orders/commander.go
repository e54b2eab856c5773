// Package orders turns a player's mouse and keys into battle actions, and shows all that each would do
// before the click. It restates no rule: whatever it offers or refuses, it has asked the engine.
package orders

import (
	"slices"

	"skirmish/assets/sound"
	"skirmish/game/engine/battle"
	"skirmish/game/ui"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/keys"
	"skirmish/game/ui/kit/widget"
	"skirmish/units"
)

// Commander is the player's side of one army's turn. Its zero value is ready for Sync.
type Commander struct {
	// DangerOn lays the selected figure's danger map over the board.
	DangerOn bool

	s        *battle.State
	selected battle.ID
	// unseen is set until the camera has been brought to a newly selected figure.
	unseen bool
	// tool is the kind of action that a click on the board makes. Move also attacks an enemy, and
	// EndActivation picks a facing. With EndTurn a click only selects.
	tool battle.Kind
	// use holds the abilities that are switched on for the next shot.
	use units.Abilities
	// ability is the one in hand while the tool is UseAbility.
	ability units.Ability

	// group, unless nil, holds the figures that the next click moves together, and corner is where a box around more began.
	group  []battle.ID
	corner *widget.Point

	plan   plan
	danger dangers
	// hover is what a click on the hex under the mouse would do.
	hover *intent
	hint  *hint
	// aimed is the enemy whose odds stay on show while the mouse is on the tools.
	aimed    battle.ID
	onTools  bool
	question *question
	orders   []battle.Action
}

// Sync starts from a state in which the player decides. It does nothing if that is the state that it has.
func (m *Commander) Sync(s *battle.State) {
	if s == m.s {
		return
	}
	if m.s == nil || m.s.Phase != s.Phase || m.s.Turn != s.Turn {
		m.selected = battle.None
	}
	placed := s.Phase == battle.Deployment && m.selected != battle.None && m.s.Figure(m.selected).Status == battle.Undeployed
	m.s, m.hint, m.question, m.group, m.corner, m.danger = s, nil, nil, nil, nil, dangers{}
	switch {
	case s.Activation.Figure != battle.None:
		m.selected = s.Activation.Figure
	case placed || m.selected == battle.None || !m.canAct(m.figure()):
		m.choose(m.next())
		return
	}
	if m.use &= s.ShotOptions(m.figure()); m.refusal(battle.Shoot) == battle.NoStamina {
		m.use = 0
	}
	m.pick(m.usualTool())
}

// Commands reports whether a state is the one that it was last given.
func (m *Commander) Commands(s *battle.State) bool { return m.s == s }

// Selected is the figure that takes the next order, or None.
func (m *Commander) Selected() battle.ID { return m.selected }

// Picked lists the figures that take the next order: the group, or else the selected one.
func (m *Commander) Picked() []battle.ID {
	if m.group != nil {
		return m.group
	}
	return []battle.ID{m.selected}
}

// Orders returns what the player has ordered since the last call.
func (m *Commander) Orders() (orders []battle.Action) {
	orders, m.orders = m.orders, nil
	return orders
}

// Order gives actions as if the player had.
func (m *Commander) Order(actions ...battle.Action) { m.orders = append(m.orders, actions...) }

func (m *Commander) figure() *battle.Figure {
	if m.selected == battle.None {
		return nil
	}
	return m.s.Figure(m.selected)
}

// canAct reports whether a figure can be given an order in this turn.
func (m *Commander) canAct(f *battle.Figure) bool {
	switch s := m.s; {
	case f.Army != s.Turn:
		return false
	case s.Phase == battle.Deployment:
		return f.Status != battle.InReserve && s.Setup.Start(f.ID) == nil
	case s.Phase == battle.CommandTurn:
		return f.Status == battle.Fielded && !f.IsProbe
	case s.Phase == battle.ActionTurn:
		return s.Ready(f)
	default:
		return len(s.Options(nil, battle.Salvage, f.ID)) > 0
	}
}

// waiting lists the figures that have yet to be given this turn's order.
func (m *Commander) waiting() (ids []battle.ID) {
	for i := range m.s.Figures() {
		f := &m.s.Figures()[i]
		if m.canAct(f) && f.ID != m.s.Activation.Figure && (m.s.Phase != battle.Deployment || f.Status == battle.Undeployed) {
			ids = append(ids, f.ID)
		}
	}
	return ids
}

// next is the first waiting figure after the selected one, or None.
func (m *Commander) next() battle.ID {
	ids := m.waiting()
	if len(ids) == 0 {
		return battle.None
	}
	return ids[max(0, slices.IndexFunc(ids, func(id battle.ID) bool { return id > m.selected }))]
}

// Select gives the next order to a figure, ending another's activation if need be, and reports whether it can take one.
func (m *Commander) Select(id battle.ID) bool {
	if id == battle.None || !m.canAct(m.s.Figure(id)) {
		return false
	}
	if active := m.s.Activation.Figure; active != battle.None && active != id {
		m.Order(finish(m.s, m.s.Figure(active)))
	}
	m.choose(id)
	return true
}

func (m *Commander) choose(id battle.ID) {
	m.selected, m.unseen, m.use, m.aimed, m.group = id, true, 0, battle.None, nil
	m.pick(m.usualTool())
}

func (m *Commander) usualTool() battle.Kind {
	switch f := m.figure(); {
	case m.s != nil && m.s.Paused:
		return battle.Detonate
	case f == nil:
	case m.s.Phase == battle.Deployment:
		return battle.Place
	case f.Status == battle.InReserve:
		return battle.Drop
	case m.s.Phase == battle.ActionTurn:
		return battle.Move
	}
	return battle.EndTurn
}

func (m *Commander) pick(tool battle.Kind) {
	m.tool, m.hover, m.hint, m.danger.cells = tool, nil, nil, nil
	m.plan = m.newPlan()
}

// Holding reports whether there is a tool, a group or a hint for Cancel to put down.
func (m *Commander) Holding() bool { return m.tool != m.usualTool() || m.hint != nil || m.group != nil }

// Cancel goes back to the usual tool.
func (m *Commander) Cancel() { m.setGroup(nil) }

// finish ends a figure's activation, facing the nearest enemy if it is free to turn.
func finish(s *battle.State, f *battle.Figure) battle.Action {
	return battle.Action{Kind: battle.EndActivation, Figure: f.ID, Facing: postAt(s, f, f.Hex, 0).Facing}
}

// Spent returns the end of an activation in which nothing is left to choose. A change of stance, which could as
// well have come before the attack, is left to choose only where crouching would lessen the danger.
func (m *Commander) Spent() (end battle.Action, spent bool) {
	f := m.figure()
	if f == nil || m.s.Activation.Figure != f.ID {
		return end, false
	}
	for kind := battle.Move; kind < battle.KindCount; kind++ {
		options := len(m.s.Options(nil, kind, f.ID))
		if kind == battle.EndActivation && options > 1 && !f.IsProbe || kind != battle.EndActivation && kind != battle.ChangeStance && options > 0 {
			return end, false
		}
	}
	_, _, helps := m.crouching()
	return finish(m.s, f), !helps
}

// refusal says why the selected figure cannot take an action of a kind, whatever its hex or target.
func (m *Commander) refusal(kind battle.Kind) battle.Refusal { return m.s.CheckAble(m.action(kind)) }

// action is the start of an action by the selected figure.
func (m *Commander) action(kind battle.Kind) battle.Action {
	a := battle.Action{Kind: kind, Figure: m.selected}
	switch kind {
	case battle.Shoot:
		a.Use = m.use
	case battle.UseAbility:
		a.Ability = m.ability
	}
	return a
}

// Point follows the mouse over the board, and carries out a click.
func (m *Commander) Point(app *ui.App, c *widget.Context, v *board.View, pointer board.Pointer) {
	if m.unseen {
		m.reveal(v)
	}
	if m.gather(c, v, pointer) || !pointer.Over {
		m.hover = nil
		return
	}
	if m.hover == nil || m.hover.hex != pointer.Hex {
		m.hover = m.intentAt(pointer.Hex)
		if enemy := m.s.At(pointer.Hex); enemy != nil && m.plan.attacks[enemy.ID] != nil {
			m.aimed = enemy.ID
		}
	}
	if m.hover.ways != nil && c.Key(keys.NextWay) {
		m.hover = m.hover.nextWay()
	}
	m.assess(m.hover).hex = pointer.Hex
	if !pointer.Clicked {
		return
	}
	switch click := m.hover; {
	case click.refusal != battle.Allowed:
		app.Play(sound.Refuse)
		c.Toast(click.sentence(), widget.Warning)
	case click.selects != nil:
		app.Play(sound.Click)
		m.Select(click.selects.ID)
	default:
		m.carryOut(click)
	}
}

// reveal brings the camera to the selected figure, or to where it can be placed.
func (m *Commander) reveal(v *board.View) {
	m.unseen = false
	switch f := m.figure(); {
	case f == nil:
	case f.Status == battle.Fielded:
		v.Reveal(f.Hex)
	case f.Status == battle.Undeployed && len(m.s.Fielded(f.Army)) == 0:
		zone := slices.Collect(m.s.Setup.Zone(f.Army).All())
		v.Reveal(zone[len(zone)/2])
	}
}

// shown is the action whose consequences are on show, or nil.
func (m *Commander) shown() *intent {
	switch {
	case m.hint != nil && (m.hover == nil || m.hover.actions == nil):
		return m.hint.attack
	case m.onTools:
		return m.plan.attacks[m.aimed]
	}
	return m.hover
}
