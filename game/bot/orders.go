package bot

import (
	"slices"

	"skirmish/game/engine/battle"
	"skirmish/hexmap"
	"skirmish/units"
)

// chooseFirst goes first when there is something to hit, and otherwise makes the enemy commit first.
func (t *tactical) chooseFirst() battle.Action {
	s := t.s
	for _, id := range s.Fielded(s.Turn) {
		if f := s.Figure(id); !f.IsProbe {
			if _, distance := nearestEnemy(s, f.Army, f.Hex); 100*distance <= t.weights.Initiative {
				return battle.Action{Kind: battle.ChooseFirst, Army: s.Turn}
			}
		}
	}
	return battle.Action{Kind: battle.ChooseFirst, Army: s.Turn.Other()}
}

// boost is a use for command points: what the next one gains there, and how many it takes at once.
type boost struct {
	figure battle.ID
	stat   battle.Stat
	points uint8
	gain   int
}

// contact is how near the enemy is to a figure: the nearest of all, and the nearest in view.
type contact struct {
	nearest, seen int
}

func (t *tactical) contactOf(f *battle.Figure) contact {
	c, view := contact{hexmap.Unreachable, hexmap.Unreachable}, t.inView(f)
	for _, id := range t.s.Fielded(f.Army.Other()) {
		h := t.s.Figure(id).Hex
		distance := hexmap.Distance(f.Hex, h)
		c.nearest, c.seen = min(c.nearest, distance), min(c.seen, distance+hexmap.Unreachable*int(flag(!view.Has(h))))
	}
	return c
}

// engages reports whether a figure is near enough to attack this round.
func (t *tactical) engages(f *battle.Figure, c contact) bool {
	return c.seen <= t.s.Range(f) || c.nearest <= t.charge(f)
}

// giveOrders puts the whole Command turn on the agenda, and returns its first action.
func (t *tactical) giveOrders() battle.Action {
	s := t.s
	t.boosts = t.boosts[:0]
	engaged := false
	for _, id := range s.Fielded(s.Turn) {
		if f := s.Figure(id); !f.IsProbe {
			c := t.contactOf(f)
			engaged = engaged || t.engages(f, c)
			if a, ok := t.useAbility(f, c); ok {
				return a
			}
			t.rankBoosts(f, c)
		}
	}
	if a, ok := t.pulse(); ok && engaged {
		return a
	}
	t.spendPoints(int(s.CommandPoints[s.Turn&1]))
	if len(t.agenda) == 0 {
		return battle.Action{Kind: battle.EndTurn}
	}
	a, _ := t.nextOnAgenda()
	if t.keepsAnOrder() && len(t.agenda) == int(s.CommandPoints[s.Turn&1])-1 {
		t.agenda = slices.Insert(t.agenda, 0, battle.Action{Kind: battle.EndTurn})
	}
	return a
}

// keepsAnOrder reports whether an unused C ability will hold the turn open once the points are spent.
func (t *tactical) keepsAnOrder() bool {
	return slices.ContainsFunc(t.s.Fielded(t.s.Turn), func(id battle.ID) bool { return t.s.CommandAbilities(t.s.Figure(id)) != 0 })
}

func (t *tactical) rankBoosts(f *battle.Figure, c contact) {
	s, w, p := t.s, &t.weights, t.profile(f)
	reach, charge := s.Range(f), t.charge(f)
	add := func(stat battle.Stat, points, gain int) {
		t.boosts = append(t.boosts, boost{f.ID, stat, uint8(points), gain / 100})
	}
	switch short := c.seen - reach; {
	case short <= 0:
		add(battle.AttackStat, 1, max(p.sharper*w.BoostAttack, int(flag(c.nearest <= charge))*soldierWound*w.BoostMelee))
	case c.nearest <= charge:
		add(battle.AttackStat, 1, soldierWound*w.BoostMelee)
	case c.nearest <= charge+int(s.CommandPoints[f.Army&1]) && c.nearest-charge < short:
		add(battle.SpeedStat, c.nearest-charge, int(f.Weapon.Attack)*soldierWound*w.BoostCharge/(c.nearest-charge))
	case short <= int(s.CommandPoints[f.Army&1]):
		add(battle.RangeStat, short, p.shot*w.BoostRange/short)
	default:
		add(battle.SpeedStat, 1, (soldierWound+p.shot)/2*w.BoostSpeed*int(flag(t.setup.Board.Terrain(f.Hex) != hexmap.Objective))+100)
	}
	if c.seen <= soldierRange && !f.Abilities.Has(units.ActiveCamouflage) && t.defenseRoom(f) > 0 {
		add(battle.DefenseStat, 1, p.wound*w.BoostDefense)
	}
}

// defenseRoom is how many more points would raise the figure's defense, given that it crouches under fire.
func (t *tactical) defenseRoom(f *battle.Figure) int {
	r := &t.setup.Rules
	return r.MaxDefense - int(f.Defense) - int(f.Boosts[battle.DefenseStat]) - r.CrouchDefense*int(flag(f.Crouched))
}

func (t *tactical) spendPoints(points int) {
	for points > 0 {
		var best *boost
		for i := range t.boosts {
			if b := &t.boosts[i]; int(b.points) <= points && b.gain > 0 && (best == nil || b.gain > best.gain) {
				best = b
			}
		}
		if best == nil {
			return
		}
		for range best.points {
			t.agenda = append(t.agenda, battle.Action{Kind: battle.Boost, Figure: best.figure, Stat: best.stat})
		}
		points -= int(best.points)
		switch best.stat {
		case battle.RangeStat:
			best.stat, best.points, best.gain = battle.AttackStat, 1, t.profile(t.s.Figure(best.figure)).sharper*t.weights.BoostAttack/100
		case battle.DefenseStat:
			best.gain = 0
		case battle.SpeedStat:
			best.points, best.gain = 1, min(best.gain, soldierWound)*t.weights.Stack/200+1
		default:
			best.gain = best.gain*t.weights.Stack/100 + 1
		}
	}
}

// useAbility launches a Probe or goes berserk, once the figure is about to fight.
func (t *tactical) useAbility(f *battle.Figure, c contact) (battle.Action, bool) {
	s := t.s
	orders := s.CommandAbilities(f)
	if orders.Has(units.Berserker) && t.engages(f, c) {
		return battle.Action{Kind: battle.GoBerserk, Figure: f.ID}, true
	}
	if !orders.Has(units.Probe) || c.seen > s.Range(f) {
		return battle.Action{}, false
	}
	t.survey()
	ties, safest := tieBreakOf(s, f.Army), worst
	for d := range hexmap.Directions {
		h, _ := t.setup.Board.Neighbour(f.Hex, d)
		if s.Check(battle.Action{Kind: battle.LaunchProbe, Figure: f.ID, Hex: h}) == battle.Allowed {
			safest = max(safest, ties.rank(-t.threats.guns(h), h))
		}
	}
	_, h := ties.unpack(safest)
	return battle.Action{Kind: battle.LaunchProbe, Figure: f.ID, Hex: h}, safest != worst
}

// pulse fires an EMP if the enemy would lose enough more of its strength than this army.
func (t *tactical) pulse() (battle.Action, bool) {
	s := t.s
	holder := slices.IndexFunc(s.Fielded(s.Turn), func(id battle.ID) bool { return s.CommandAbilities(s.Figure(id)).Has(units.EMP) })
	if holder < 0 {
		return battle.Action{}, false
	}
	var lost, strength [2]int
	for army := range battle.Army(2) {
		for _, id := range s.Fielded(army) {
			if f := s.Figure(id); s.InForce(f) != 0 {
				lost[army] += t.profile(f).might - t.profile(f).bare
			}
			strength[army] += t.profile(s.Figure(id)).might
		}
	}
	gain := lost[s.Turn.Other()]
	if !t.setup.Rules.EMPSparesOwn {
		gain -= lost[s.Turn&1]
	}
	return battle.Action{Kind: battle.FireEMP, Figure: s.Fielded(s.Turn)[holder]}, 100*gain > t.weights.EMP*strength[s.Turn.Other()]
}
