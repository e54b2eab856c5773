package battle

import (
	"skirmish/game/engine/combat"
	"skirmish/hexmap"
	"skirmish/units"
)

// blame is who does some harm, for which army, and how.
type blame struct {
	figure ID
	army   Army
	cause  Cause
}

func (f *Figure) blame(cause Cause) blame { return blame{f.ID, f.Army, cause} }

// strike deals damage that needs no hit roll to an encounter's target.
func (p play) strike(by blame, e *encounter, damage int) {
	g := p.guard(e)
	harm := g.Suffer(damage)
	e.target.Vitals = g.Vitals
	p.creditGuard(&g, harm)
	p.recordHarm(by, e.target, harm)
}

// wound takes wounds that nothing absorbs.
func (p play) wound(by blame, t *Figure, wounds int) {
	harm := combat.Harm{Wounds: uint8(min(wounds, int(t.Wounds)))}
	t.Wounds -= harm.Wounds
	p.recordHarm(by, t, harm)
}

// recordHarm keeps the books on harm that a target's vitals already show, and removes the target if it is dead.
func (p play) recordHarm(by blame, t *Figure, harm combat.Harm) {
	p.env.Ledger.harm(by, t, harm)
	t.Tally.Taken += uint16(harm.Wounds)
	if tally := &p.Figure(by.figure).Tally; by.army != t.Army && !t.IsProbe {
		tally.Dealt += uint16(harm.Wounds)
		tally.Worth += p.worth(t, harm.Wounds)
		if t.Wounds == 0 {
			tally.Kills++
		}
	}
	if p.wants(Damaged) {
		p.emit(Event{
			Kind: Damaged, Army: by.army, Figure: by.figure, Target: t.ID, To: t.Hex, Cause: by.cause,
			Armour: harm.Armour, Shields: harm.Shields, OverShield: harm.OverShield, Wounds: harm.Wounds,
		})
	}
	if t.Wounds == 0 {
		p.kill(by, t)
	}
}

// worth is what some of a figure's wounds cost, in hundredths of a point.
func (s *State) worth(f *Figure, wounds uint8) uint32 {
	return uint32(100*s.Card(f).Cost) * uint32(wounds) / uint32(f.FullWounds)
}

func (p play) kill(by blame, t *Figure) {
	card := p.Card(t)
	p.env.Ledger.fall(by.figure, t)
	p.withdraw(t, Lost)
	if card.BurstsInto.Count > 0 {
		t.Status = bursting
	}
	if p.Setup.answersDeaths() && !t.IsProbe {
		t.justFell, t.killer = true, by.figure
	}
	p.unsettled = true
	p.KillVP[t.Army.Other()] += card.Cost
	if !t.IsProbe && !t.IsMachine() {
		p.addPile(t.Hex, t.Weapon, t.ID)
	}
	p.emit(Event{Kind: Killed, Army: by.army, Figure: by.figure, Target: t.ID, To: t.Hex, Cause: by.cause, Amount: int32(card.Cost)})
	if t.Link != None {
		other := p.Figure(t.Link)
		t.Link, other.Link = None, None
		if other.IsProbe {
			other.Wounds = 0
			p.kill(by, other)
		}
	}
}

func (p play) infest(f, t *Figure) {
	p.use(f, units.Infest, t.Hex)
	t.Infestation++
	p.emit(Event{Kind: Infested, Army: f.Army, Figure: f.ID, Target: t.ID, Amount: int32(t.Infestation)})
	if int(t.Infestation) < p.Setup.Rules.InfestCounters {
		return
	}
	p.env.Ledger.fall(f.ID, t)
	t.Infestation, t.Converted = 0, true
	p.changeArmy(t)
	if t.Link != None {
		p.changeArmy(p.Figure(t.Link))
	}
	vp := p.Card(t).Cost
	p.KillVP[f.Army&1] += vp
	f.Tally.Kills++
	f.Tally.Worth += p.worth(t, t.Wounds)
	p.unsettled = true
	p.emit(Event{Kind: Converted, Army: f.Army, Figure: f.ID, Target: t.ID, To: t.Hex, Cause: ByInfest, Amount: int32(vp)})
}

func (s *State) changeArmy(f *Figure) {
	s.withdraw(f, Undeployed)
	f.Army, f.Acted = f.Army.Other(), true
	s.field(f, f.Hex, f.Facing)
}

// settle draws the consequences of losses once the harm that caused them is all dealt,
// so that a blast spares the figures that it releases and can destroy both armies at once.
func (p play) settle() {
	if !p.unsettled {
		return
	}
	if p.Setup.answersDeaths() {
		p.answerDeaths()
	}
	p.unsettled = false
	for i := range p.Figures() {
		if f := &p.figures[i]; f.Status == bursting {
			f.Status = Lost
			p.burst(f)
		}
	}
	for id := range p.leaving.All() {
		p.leave(p.Figure(id))
	}
	p.judge(int(p.Round) <= p.Setup.Rules.DropRound)
	if active := p.Activation.Figure; active != None && p.Figure(active).Status != Fielded {
		p.Activation = noActivation
		p.alternate()
	}
}

// burst releases a lost figure's spawn on its hex and then around it, clockwise from its front, as far as there is room.
func (p play) burst(parent *Figure) {
	card := p.Setup.spawns[parent.Card]
	travel, left := p.Setup.fresh[card].Travel(), p.Card(parent).BurstsInto.Count
	for side := -1; side < int(hexmap.Directions) && left > 0; side++ {
		h, onBoard := parent.Hex, true
		if side >= 0 {
			h, onBoard = p.Setup.Board.Neighbour(parent.Hex, parent.Facing.Turn(side))
		}
		if onBoard && p.checkRest(travel, h) == Allowed {
			spawn := p.enlist(card, parent.Army)
			spawn.Acted = true
			p.place(spawn, h, parent.Facing)
			left--
		}
	}
}
