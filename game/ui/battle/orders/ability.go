package orders

import (
	"fmt"
	"slices"

	"skirmish/assets/art"
	"skirmish/game/engine/battle"
	"skirmish/game/text/battlelog"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/keys"
	"skirmish/game/ui/kit/widget"
	"skirmish/hexmap"
	"skirmish/units/effect"
)

// abilityTools has a button for each ability written as data that the figure uses at this time. Their keys follow some that are taken.
func (m *Commander) abilityTools(f *battle.Figure, when effect.Trigger, keysTaken int) (tools []tool) {
	for a := range (f.Abilities & m.s.Setup.Triggered(when)).All() {
		ability, use := m.s.Setup.Ability(a), battle.Action{Kind: battle.UseAbility, Figure: f.ID, Ability: a}
		label := ability.Name
		if ability.Uses > 0 {
			label += fmt.Sprintf(" ×%d", ability.Uses-int(m.s.Usage(f, a).Used))
		}
		held := m.tool == battle.UseAbility && m.ability == a
		button := widget.Button{
			Label: label, Art: art.Icon(ability.IconName()), Key: keys.Nth(keysTaken + len(tools)),
			Tip: ability.Text(f.Free.Has(a)), Selected: held, Disabled: reason(m.s.CheckAble(use)),
		}
		tools = append(tools, tool{button, func() {
			if m.ability = a; held {
				m.Cancel()
			} else {
				m.group = nil
				m.pick(battle.UseAbility)
			}
		}})
	}
	return tools
}

// abilityAt is what a click on a hex would do with the ability in hand.
func (m *Commander) abilityAt(h hexmap.Hex) *intent {
	a := m.action(battle.UseAbility)
	switch target, there := m.s.Setup.Ability(m.ability).Target, m.s.At(h); {
	case target == effect.AHex:
		a.Hex = h
	case there == nil, target == effect.NoTarget && there.ID != m.selected:
		return &intent{}
	case target.IsFigure():
		a.Target = there.ID
	}
	return preview(m.s, a)
}

func (m *Commander) abilityInstruction(name string) string {
	switch ability := m.s.Setup.Ability(m.ability); {
	case m.plan.hexes == hexmap.Set{}:
		return ability.Name + " would do nothing from here. Right-click to cancel."
	case ability.Target == effect.NoTarget:
		return fmt.Sprintf("Click %s to use %s. Right-click to cancel.", name, ability.Name)
	default:
		return fmt.Sprintf("Click a marked %v for %s. Right-click to cancel.", ability.Target, ability.Name)
	}
}

// drawEffects lists what abilities may bring about, besides wounds.
func (in *intent) drawEffects(c *widget.Context, column *widget.Rect) {
	const most = 5
	effects := in.forecast.Effects
	for _, p := range effects[:min(len(effects), most)] {
		c.Paragraph(column, fmt.Sprintf("%s (%s): %s %s", p.Cause, battlelog.Percent(p.Chance), battlelog.Name(in.s, p.Figure), battlelog.ProspectText(p)),
			widget.Caption.In(widget.Accent))
	}
	if len(effects) > most {
		c.Paragraph(column, fmt.Sprintf("and %d more effects", len(effects)-most), widget.Caption)
	}
}

// markEffects shows on the board whom abilities may affect, and where they would move them.
func (in *intent) markEffects(c *widget.Context, v *board.View) {
	for _, p := range in.forecast.Effects {
		from := in.s.Figure(p.Figure).Hex
		v.Mark(c, from, board.Brackets, widget.Accent)
		if slices.Contains([]effect.Operation{effect.Push, effect.Pull, effect.Teleport}, p.Do) {
			dashed(c, v.Centre(from), v.Centre(p.Hex), 2, widget.Accent)
			v.Mark(c, p.Hex, board.Outline, widget.Accent)
		}
	}
}
