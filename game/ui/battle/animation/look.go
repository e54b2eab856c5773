package animation

import (
	"cmp"
	"fmt"
	"slices"

	"skirmish/assets/art"
	"skirmish/game/engine/battle"
	"skirmish/game/text/battlelog"
	"skirmish/game/text/rulebook"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/widget"
	"skirmish/hexmap"
	"skirmish/units"
	"skirmish/units/effect"
)

// Look is how a figure is drawn.
func Look(s *battle.State, f *battle.Figure) board.Figure {
	d := s.Defender(f)
	look := shape(s, f)
	look.Wounds, look.FullWounds, look.Badges = int(f.Wounds), int(f.FullWounds), badges(s, f)
	look.Shields, look.FrontShield = share(d.Shields, f.ShieldsUsed), s.InForce(f).Has(units.PlasmaShields)
	look.Spent = f.Acted && s.Phase == battle.ActionTurn && f.Army == s.Turn
	if f.OverShieldUsed > 0 || f.Stamina >= d.OverShieldStamina {
		look.OverShield = share(d.OverShield, f.OverShieldUsed)
	}
	if f.Crouched {
		look.Stance = art.Crouching
	}
	return look
}

// shape is what a figure's look has in common with its remains'.
func shape(s *battle.State, f *battle.Figure) board.Figure {
	card := s.Card(f)
	look := board.Figure{
		Art: card.Drawing(), Color: card.Faction.Colour.NRGBA(), Army: int(f.Army), Facing: f.Facing,
		Machine: f.IsMachine(), Flying: f.Flies(), Marker: f.IsProbe,
	}
	if f.IsProbe { // it has no base to tell whose it is
		look.Color = widget.ArmyColor(look.Army)
	}
	return look
}

func share(capacity, used uint8) float64 {
	return float64(capacity-min(used, capacity)) / float64(max(capacity, 1))
}

// Lasts says when an effect ends, from the first round in which it is over.
func Lasts(s *battle.State, ends uint8) string {
	if ends <= s.Round+1 {
		return "this round"
	}
	return fmt.Sprintf("through round %d", ends-1)
}

// badges lists a figure's statuses, the most urgent first.
func badges(s *battle.State, f *battle.Figure) (list []board.Badge) {
	r := &s.Setup.Rules
	add := func(applies bool, icon, label, tip string, color widget.Color) {
		if applies {
			list = append(list, board.Badge{Icon: icon, Label: label, Tip: tip, Color: color})
		}
	}
	ability := func(applies bool, a units.Ability, label string, color widget.Color) {
		if applies {
			add(true, a.String(), label, r.AbilityText(a), color)
		}
	}
	for _, e := range s.Explosives() {
		add(e.Carrier == f.ID, "grenade", "Stuck grenade",
			fmt.Sprintf("Explodes for %d damage at the end of round %d's Action turn, wherever this figure is.", e.Strength, e.Due), widget.Danger)
	}
	ability(f.Infestation > 0, units.Infest, fmt.Sprintf("Infested %d/%d", f.Infestation, r.InfestCounters), floodColor)
	ability(s.Berserk(f), units.Berserker, "Berserk", widget.Danger)
	add(s.Round < f.DrainEnds, "charged-plasma", "Drained "+Lasts(s, f.DrainEnds), "All its shielding is switched off.", widget.Warning)
	add(s.Round < f.JamEnds, "emp", "Jammed "+Lasts(s, f.JamEnds), "All its abilities are switched off.", widget.Warning)
	list = append(list, givenBadges(s, f)...)
	add(f.Crouched, "crouch", "Crouched", rulebook.CrouchedText(r), widget.Ink)
	for stat, boost := range f.Boosts {
		name := battle.Stat(stat).String()
		add(boost > 0, name, fmt.Sprintf("+%d %s", boost, name), "From command points.", widget.Accent)
	}
	ability(s.Round < f.ScopeEnds, units.Scope, "Scoped "+Lasts(s, f.ScopeEnds), widget.Accent)
	ability(!f.IsProbe && s.Probing(f), units.Probe, "Probe out", widget.Accent)
	add(!f.HoldsOwnWeapon(), "weapon", "Salvaged weapon", "While it holds another's weapon, its firing abilities are off.", widget.Warning)
	add(f.Converted, "infest", "Converted", "Infest brought it over from the other army. It cannot salvage.", floodColor)
	return list
}

// givenBadges lists what abilities have put on a figure for some rounds, and the auras that it stands in.
func givenBadges(s *battle.State, f *battle.Figure) (list []board.Badge) {
	add := func(x *battle.Effect, until string) {
		ability := s.Setup.Ability(x.Ability)
		badge := board.Badge{Icon: cmp.Or(ability.Icon, x.Do.Icon()), Label: ability.Name + until, Tip: ability.Text(true), Color: widget.Warning}
		if x.Helps() {
			badge.Color = widget.Accent
		}
		if !slices.ContainsFunc(list, func(b board.Badge) bool { return b.Label == badge.Label }) {
			list = append(list, badge)
		}
	}
	for _, l := range s.Lasting() {
		switch x := s.Setup.EffectOf(&l); {
		case l.Figure != f.ID || !s.Works(&l):
		case int(l.Ends) > s.Setup.Rounds+1:
			add(x, "")
		default:
			add(x, " "+Lasts(s, l.Ends))
		}
	}
	for _, x := range s.Auras(f) {
		add(x, " aura")
	}
	return list
}

// Card is a figure's card as it stands now.
func Card(s *battle.State, f *battle.Figure) board.Card {
	unit := s.Card(f)
	now := *unit
	now.Attack, now.Range, now.Speed = f.Attack(), s.Range(f), s.Speed(f)
	units.Melee.Set(&now, f.MeleeValue())
	now.Defense, now.Wounds = max(int(f.Defense)+int(f.Boosts[battle.DefenseStat])+s.Modifier(effect.Defense, f), 1), int(f.Wounds)
	now.Stamina, now.Grenades = int(f.Stamina), int(f.Frags)+int(f.Plasmas)
	now.Faction.Grenade = units.FragGrenade // so that a salvaged one shows, even if its faction carries none
	printed, _ := unit.AbilitySets()
	now.Abilities = slices.DeleteFunc(slices.Clone(unit.Abilities), func(t units.Tagged) bool { return !f.Carried().Has(t.Ability) })
	for ability := range (f.Carried() &^ printed).All() {
		salvaged := s.Setup.Tagged(ability)
		if f.Free.Has(ability) {
			salvaged.Tag = units.Programming
		}
		now.Abilities = append(now.Abilities, salvaged)
	}
	return board.Card{
		Unit: unit, Now: &now, Rules: &s.Setup.Rules, Army: int(f.Army), Name: battlelog.Name(s, f.ID),
		Off: f.Carried() &^ s.InForce(f), Badges: badges(s, f),
	}
}

// Coverage returns the hexes in a figure's range and sight.
func Coverage(s *battle.State, f *battle.Figure) (hexes hexmap.Set) {
	for h := range s.Setup.Board.Hexes().All() {
		if hexmap.Distance(f.Hex, h) <= s.Range(f) && !s.Setup.Board.Terrain(h).Solid() {
			if _, blocked := s.Blocker(f, f.Hex, h); !blocked {
				hexes.Add(h)
			}
		}
	}
	return hexes
}
