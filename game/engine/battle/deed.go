package battle

import (
	"skirmish/hexmap"
	"skirmish/units"
	"skirmish/units/effect"
)

// changes reports whether an effect would do anything to a figure.
func (s *State) changes(o *occasion, x *Effect, t *Figure) bool {
	switch x.Do {
	case effect.Heal, effect.GiveStamina, effect.GiveGrenades:
		return s.gain(x, t) != 0
	case effect.RestoreShields:
		return t.ShieldsUsed > 0 || s.Round < t.DrainEnds
	case effect.Push, effect.Pull, effect.Teleport:
		return s.destination(o, x, t) != t.Hex
	}
	return true
}

// gain is as much of an effect's wounds, stamina or grenades as a figure has room for, or has to lose.
func (s *State) gain(x *Effect, t *Figure) int {
	fresh := &s.Setup.fresh[t.Card]
	switch x.Do {
	case effect.Heal:
		return min(x.Amount, int(t.FullWounds-t.Wounds))
	case effect.GiveStamina:
		return max(min(x.Amount, int(fresh.Stamina)-int(t.Stamina)), -int(t.Stamina))
	}
	return max(min(x.Amount, int(fresh.Frags)+int(fresh.Plasmas)-int(t.Frags)-int(t.Plasmas)), 0)
}

// destination is where an effect that moves a figure leaves it. A push or pull goes by the centre of
// the effect or, for a figure on that, by the owner. It stops short of what the figure could not step onto.
func (s *State) destination(o *occasion, x *Effect, t *Figure) hexmap.Hex {
	board, h, origin := s.Setup.Board, t.Hex, o.centre(x)
	switch {
	case t.IsStructure():
		return h
	case x.Do == effect.Teleport && s.checkRest(t.Travel(), o.at) == Allowed:
		return o.at
	case t.ID == o.owner.ID:
		origin = o.at
	case origin == h:
		origin = o.owner.Hex
	}
	if x.Do == effect.Teleport || origin == h {
		return h
	}
	away := hexmap.Toward(origin, h, t.Facing)
	for range x.Amount {
		direction := away
		if x.Do == effect.Pull {
			direction = hexmap.Toward(h, origin, t.Facing)
		}
		next, onBoard := board.Neighbour(h, direction)
		if h == origin || !onBoard || s.checkRest(t.Travel(), next) != Allowed || s.climbs(t, h, next) {
			break
		}
		h = next
	}
	return h
}

// climbs reports whether a step would take a figure up the side of a platform.
func (s *State) climbs(f *Figure, from, to hexmap.Hex) bool {
	below := s.Setup.Board.Terrain(from)
	return !f.Flies() && s.Setup.Board.Terrain(to) == hexmap.Platform && below != hexmap.Platform && below != hexmap.Ramp
}

// affect does to a figure what an effect says, and tells of that. Harm is told as Damaged instead.
func (p play) affect(o *occasion, x *Effect, t *Figure) {
	f, from, amount := o.owner, t.Hex, x.Amount
	switch x.Do {
	case effect.Damage:
		p.strike(f.blame(ByAbility), &encounter{attacker: f, target: t, from: o.centre(x), cause: ByAbility}, amount)
		return
	case effect.Wound:
		p.wound(f.blame(ByAbility), t, amount)
		return
	case effect.Heal, effect.GiveStamina, effect.GiveGrenades:
		if amount = p.gain(x, t); amount == 0 {
			return
		}
		p.give(x.Do, t, amount)
	case effect.RestoreShields:
		t.ShieldsUsed, t.DrainEnds = t.ShieldsUsed-min(t.ShieldsUsed, uint8(amount)), 0
	case effect.Push, effect.Pull, effect.Teleport:
		to := p.destination(o, x, t)
		if amount = hexmap.Distance(from, to); amount == 0 {
			return
		}
		p.relocate(t, to)
	case effect.Jam:
		t.JamEnds = max(t.JamEnds, p.ends(t, amount))
	case effect.Drain:
		t.DrainEnds = max(t.DrainEnds, p.after(amount))
	default:
		p.bestow(f, t, x)
	}
	p.emit(Event{
		Kind: Affected, Army: f.Army, Figure: f.ID, Target: t.ID, From: from, To: t.Hex,
		Ability: x.Ability, Effect: x.Index, Amount: int32(amount),
	})
	if x.Do == effect.Teleport { // a move, to whatever counts moves
		p.noteMove(t)
		p.emit(Event{Kind: Moved, Army: f.Army, Figure: f.ID, From: from, To: t.Hex})
	}
}

func (s *State) give(op effect.Operation, t *Figure, amount int) {
	switch {
	case op == effect.Heal:
		s.heal(t, uint8(amount))
	case op == effect.GiveStamina:
		t.Stamina = uint8(int(t.Stamina) + amount)
	case s.Card(t).Faction.Grenade == units.PlasmaGrenade:
		t.Plasmas += uint8(amount)
	default:
		t.Frags += uint8(amount)
	}
}

// bleedAll takes the wounds that Berserker and effect.Bleed cost at the end of a round.
func (p play) bleedAll() {
	for i := range p.Figures() {
		f := &p.figures[i]
		if p.Berserk(f) && f.Status == Fielded {
			p.wound(f.blame(ByBleeding), f, p.Setup.Rules.BerserkerBleed)
		}
		if !p.Setup.modifies(effect.Bleed, f) || f.Status != Fielded {
			continue
		}
		if t := p.total(effect.Bleed, f, &encounter{}); t.amount > 0 {
			p.credit(t.from)
			p.wound(p.Figure(t.giver).blame(ByAbility), f, t.amount)
		}
	}
}
