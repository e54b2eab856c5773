package bot

import (
	"math"
	"math/bits"

	"skirmish/game/engine/battle"
	"skirmish/hexmap"
	"skirmish/units"
)

// goal is where a figure is going: the points for each step toward it, and for getting there.
type goal struct {
	hex         hexmap.Hex
	step, prize int
}

// objectivePrize is the points for holding an objective now, with some of the rounds that it may be held after.
func (t *tactical) objectivePrize() int {
	const horizon = 4
	later := min(t.setup.Rounds-int(t.s.Round), horizon)
	return t.setup.Rules.ObjectiveVP * (t.weights.Hold + later*t.weights.HoldLater)
}

// prizes returns the hexes of a row on which prizeAt may be more than nothing.
func (t *tactical) prizes(row int) uint64 {
	word := t.setup.Board.HexesOf(hexmap.Objective)[row]
	for _, ground := range t.goals.ground {
		word |= ground.hexes[row]
	}
	piles := t.s.Piles()
	for i := range piles {
		if h := piles[i].Hex; h.Row() == row {
			word |= 1 << h.Col()
		}
	}
	return word
}

// prizeAt is the points that the planning figure earns by ending the round on a hex.
func (t *tactical) prizeAt(h hexmap.Hex) int {
	f, prize := t.plan.figure, 0
	if f.AboveGround() {
		return 0
	}
	if t.setup.Board.Terrain(h) == hexmap.Objective {
		prize = t.objectivePrize()
	}
	for _, ground := range t.goals.ground {
		if ground.hexes.Has(h) {
			prize += ground.worth * vp
		}
	}
	piles := t.s.Piles()
	for i := range piles {
		if piles[i].Hex == h && piles[i].Body != battle.None && t.s.Salvages(f) {
			return prize + t.weights.Loot
		}
	}
	return prize
}

// quarry is the enemy that the planning figure goes after: the nearest or, for one that infests, the most infested nearby.
func (t *tactical) quarry() *battle.Figure {
	s, f := t.s, t.plan.figure
	enemy := t.plan.nearest
	if enemy == nil || !f.Abilities.Has(units.Infest) || f.Stamina == 0 {
		return enemy
	}
	least := hexmap.Distance(f.Hex, enemy.Hex) + 2*int(f.Speed)
	for _, id := range s.Fielded(f.Army.Other()) {
		other := s.Figure(id)
		if d := hexmap.Distance(f.Hex, other.Hex) - 2*int(other.Infestation); d < least && battle.CheckCloseAttack(battle.Infest, f, other) == battle.Allowed {
			enemy, least = other, d
		}
	}
	return enemy
}

// goalOf chooses between an enemy, the objectives and the missions' ground, by how near each seems.
func (t *tactical) goalOf(enemy *battle.Figure) goal {
	p, w := &t.plan, &t.weights
	f := p.figure
	best, least := goal{hex: f.Hex}, math.MaxInt/2
	if enemy != nil {
		best, least = goal{hex: enemy.Hex, step: w.Approach}, 100*hexmap.Distance(f.Hex, enemy.Hex)
	}
	if f.AboveGround() || t.setup.Board.Terrain(f.Hex) == hexmap.Objective && t.setup.Rules.ObjectiveVP > 0 {
		return best
	}
	least = p.ties.rank(min(least, 100*hexmap.Unreachable), 0)
	t.findLeaders()
	consider := func(h hexmap.Hex, prize, worth int) {
		const usualWorth = 25
		seems := 100*hexmap.Distance(f.Hex, h) - w.Pull*min(worth, 2*usualWorth)/usualWorth
		if t.s.Occupied().Has(h) {
			seems, prize = seems+w.Contested, 0
		}
		if p.ties.rank(seems, h) >= least || t.s.Blocking(f.Army).Has(h) {
			return
		}
		if rank := p.ties.rank(seems+w.Claimed*t.claims(h), h); rank < least {
			best, least = goal{h, w.Seek, prize}, rank
		}
	}
	if worth := t.setup.Rules.ObjectiveVP; worth > 0 {
		prize := t.objectivePrize()
		for _, h := range t.objectives {
			consider(h, prize, worth)
		}
	}
	for _, ground := range t.goals.ground {
		if ground.hexes.Has(f.Hex) {
			continue
		}
		if h, ok := t.nearestFree(ground.hexes); ok {
			consider(h, ground.worth*vp, ground.worth)
		}
	}
	return best
}

func (t *tactical) findLeaders() {
	p := &t.plan
	fielded := t.s.Fielded(p.figure.Army)
	leaders, count := p.leaders[:len(fielded)], 0
	for _, id := range fielded {
		other := t.s.Figure(id)
		leaders[count] = other.Hex
		count += int(flag(other.Acted) & flag(t.setup.Board.Terrain(other.Hex) != hexmap.Objective))
	}
	p.leaders = leaders[:count]
}

// claims counts the friends that have already moved nearer to a hex than the planning figure is.
func (t *tactical) claims(h hexmap.Hex) int {
	claims, distance := 0, hexmap.Distance(t.plan.figure.Hex, h)
	for _, leader := range t.plan.leaders {
		claims += int(flag(hexmap.Distance(leader, h) < distance))
	}
	return claims
}

// nearestFree returns the hex of a set that is nearest to the planning figure and on which it could stand.
func (t *tactical) nearestFree(set *hexmap.Set) (hexmap.Hex, bool) {
	p := &t.plan
	from, rests, taken := p.figure.Hex, t.setup.Board.Rests(p.upright.Travel()), t.s.Occupied()
	least := math.MaxInt
	for row := range t.setup.Board.Height {
		word := set[row] & rests[row] &^ taken[row]
		// Only the closest column on either side can be the nearest in its row.
		if right := word >> from.Col(); right != 0 {
			h := hexmap.At(from.Col()+bits.TrailingZeros64(right), row)
			least = min(least, p.ties.rank(hexmap.Separation(from, h), h))
		}
		if left := word & (1<<from.Col() - 1); left != 0 {
			h := hexmap.At(bits.Len64(left)-1, row)
			least = min(least, p.ties.rank(hexmap.Separation(from, h), h))
		}
	}
	_, h := p.ties.unpack(least)
	return h, least != math.MaxInt
}
