package battle

import (
	"skirmish/hexmap"
	"skirmish/units/effect"
)

// occasion is a trigger as it comes to one figure, the owner of any ability that it sets off.
type occasion struct {
	encounter
	when         effect.Trigger
	owner, other *Figure
	// at is the other figure's hex, or the chosen one.
	at hexmap.Hex
}

func alone(when effect.Trigger, owner *Figure) occasion {
	return occasion{when: when, owner: owner, at: owner.Hex}
}

func meeting(when effect.Trigger, owner *Figure, e encounter) occasion {
	other := e.opponent(owner)
	return occasion{encounter: e, when: when, owner: owner, other: other, at: other.Hex}
}

// centre is the hex around which an effect reaches.
func (o *occasion) centre(x *Effect) hexmap.Hex {
	if x.AroundTarget {
		return o.at
	}
	return o.owner.Hex
}

// plan holds the figures that each of an ability's effects will change. All are found before any is changed.
type plan [effect.MaxEffects]FigureSet

// plan fills in what an ability would do on an occasion, and reports whether that is anything.
func (s *State) plan(pl *plan, o *occasion, ability *Ability) (anything bool) {
	for i := range ability.Effects {
		x := &ability.Effects[i]
		if x.When != o.when || !s.holds(x.given, o.owner, o.other, &o.encounter) {
			continue
		}
		inArea := x.To&effect.Area == 0 || hexmap.Distance(o.centre(x), o.owner.Hex) <= x.Within
		s.consider(&pl[i], o, x, o.owner, x.To&effect.Self != 0 && inArea)
		s.consider(&pl[i], o, x, o.other, x.To&effect.Other != 0)
		for army := range Army(2) {
			if !reaches(x.To, o.owner.Army, army) {
				continue
			}
			for _, id := range s.Fielded(army) {
				t := s.Figure(id)
				s.consider(&pl[i], o, x, t, id != o.owner.ID && hexmap.Distance(o.centre(x), t.Hex) <= x.Within)
			}
		}
		anything = anything || pl[i] != FigureSet{}
	}
	return anything
}

func (s *State) consider(set *FigureSet, o *occasion, x *Effect, t *Figure, reached bool) {
	if reached && t.Status == Fielded && !t.IsProbe && s.holds(x.only, t, nil, &o.encounter) && s.changes(o, x, t) {
		set.Add(t.ID)
	}
}

// trigger sets off the abilities that an occasion calls for, that their owner can pay for, and that would do something.
func (p play) trigger(o *occasion) {
	f := o.owner
	for a := range (f.Abilities & p.Setup.triggers[o.when]).All() {
		var pl plan
		ability := p.Setup.abilities[a]
		if (f.Status == Fielded || o.when == effect.Dies) && p.InForce(f).Has(a) && p.affords(f, ability) && p.plan(&pl, o, ability) {
			f.Stamina -= uint8(ability.Price(f))
			p.perform(&pl, o, ability)
		}
	}
}

// perform carries out an ability's plan, if its roll allows.
func (p play) perform(pl *plan, o *occasion, ability *Ability) {
	f := o.owner
	p.noteUsage(f, ability)
	p.Uses[ability.ID]++
	used := Event{Kind: AbilityUsed, Army: f.Army, Figure: f.ID, Ability: ability.ID, To: o.at}
	if ability.Roll > 0 {
		used.Die, used.Needed = uint8(p.env.Dice.Roll()), uint8(ability.Roll)
	}
	if p.emit(used); used.Die < used.Needed {
		return
	}
	for i := range ability.Effects {
		for id := range ID(p.figureCount) {
			if t := p.Figure(id); pl[i].Has(id) && t.Status == Fielded && !p.leaving.Has(id) {
				p.affect(o, &ability.Effects[i], t)
			}
		}
	}
}

// triggerAll gives an occasion to every figure on the board, player A's first.
func (p play) triggerAll(when effect.Trigger) {
	abilities := p.Setup.triggers[when]
	if abilities == 0 {
		return
	}
	for _, army := range [2]Army{p.First, p.First.Other()} {
		for i := range p.Figures() {
			if f := &p.figures[i]; f.Army == army && f.Abilities&abilities != 0 {
				p.trigger(new(alone(when, f)))
			}
		}
	}
}

func (c *catalog) answersHits() bool { return c.triggers[effect.Hits]|c.triggers[effect.IsHit] != 0 }

// afterHit follows an attack that hit, once it has dealt its harm.
func (p play) afterHit(e *encounter) {
	if p.Setup.answersHits() && e.attacker.Army != e.target.Army && !e.target.IsProbe {
		p.trigger(new(meeting(effect.Hits, e.attacker, *e)))
		p.trigger(new(meeting(effect.IsHit, e.target, *e)))
	}
}

func (c *catalog) answersDeaths() bool {
	return c.triggers[effect.Kills]|c.triggers[effect.Dies]|c.triggers[effect.FriendDies] != 0
}

// answerDeaths sets off what each death calls for, and what the deaths that come of that do.
// It ends because a figure dies once, and an ability's harm is no hit.
func (p play) answerDeaths() {
	for i := 0; i < p.figureCount; i++ {
		fallen := &p.figures[i]
		if !fallen.justFell {
			continue
		}
		killer := p.Figure(fallen.killer)
		fallen.justFell, fallen.killer = false, 0
		p.trigger(new(meeting(effect.Dies, fallen, between(killer, fallen, NoCause))))
		if killer.Army != fallen.Army {
			p.trigger(new(meeting(effect.Kills, killer, between(killer, fallen, NoCause))))
		}
		for j := range p.Figures() {
			if friend := &p.figures[j]; friend.Army == fallen.Army && j != i {
				p.trigger(new(meeting(effect.FriendDies, friend, between(friend, fallen, NoCause))))
			}
		}
		i = -1
	}
}
