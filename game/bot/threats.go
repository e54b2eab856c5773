package bot

import (
	"skirmish/game/engine/battle"
	"skirmish/hexmap"
	"skirmish/units"
	"skirmish/units/effect"
)

// threats is where the enemy can hurt a figure. A row is worked out when it is first read, and again only after the enemy has changed.
type threats struct {
	// of is a fingerprint of the enemy figures that it holds for.
	of      uint64
	menaces []menace
	// known has a bit for each row that is worked out.
	known uint64
	rows  [hexmap.MaxSize]threatRow
}

// menace is what one enemy reaches. It goes by the card and weapon, as command points will be spent afresh before the enemy acts again.
type menace struct {
	sight *hexmap.Set
	row   int
	// furthest is the greater of the radii.
	furthest int
	// A blow from the rear counts twice, and so does a gun wherever heavy has a bit.
	gun, blow, rear hexmap.Disc
	heavy           uint64
}

// threatRow counts the guns that cover each hex of a row, and the blows that can land there.
type threatRow struct {
	guns, blows counts
}

// counts holds the hexes of a row that have been counted at least once, twice and three times.
type counts [3]uint64

// add counts some hexes once, and some among those a second time.
func (c *counts) add(once, twice uint64) {
	c[2] |= c[1]&once | c[0]&twice
	c[1] |= c[0]&once | twice
	c[0] |= once
}

// at returns the count for the column whose bit is given.
func (c *counts) at(bit uint64) uint64 {
	return flag(c[0]&bit != 0) + flag(c[1]&bit != 0) + flag(c[2]&bit != 0)
}

// survey brings the threats up to date for the army whose turn it is.
func (t *tactical) survey() {
	s := t.s
	enemies := s.Fielded(s.Turn.Other())
	const prime = 0x100000001b3
	fingerprint := uint64(uint8(s.Weather.Speed))<<1 | 1
	plenty := uint8(battle.SprintJump.Stamina(&t.setup.Rules))
	for _, id := range enemies {
		e := s.Figure(id)
		fingerprint = fingerprint*prime + (uint64(e.Hex) | uint64(e.Card)<<12 | uint64(e.Weapon.Range)<<20 | uint64(min(e.Stamina, plenty))<<28)
		if e.Abilities&(t.setup.Modifying(effect.Speed)|units.Berserker.Only()) != 0 {
			fingerprint += uint64(t.charge(e)) << 36
		}
	}
	if fingerprint == t.threats.of {
		return
	}
	t.threats.of, t.threats.known, t.threats.menaces = fingerprint, 0, t.threats.menaces[:0]
	for _, id := range enemies {
		if e := s.Figure(id); !e.IsProbe {
			t.addMenace(e)
		}
	}
}

func (t *tactical) addMenace(e *battle.Figure) {
	const roundTheBack = 3
	reach, charge := int(e.Weapon.Range), -1
	if !e.Flies() {
		charge = t.charge(e)
	}
	t.threats.menaces = append(t.threats.menaces, menace{
		sight: t.setup.Board.Visible(e.Hex), row: e.Hex.Row(), furthest: max(reach, charge), heavy: -flag(t.profile(e).heavy),
		gun: hexmap.DiscOf(e.Hex, reach), blow: hexmap.DiscOf(e.Hex, charge), rear: hexmap.DiscOf(e.Hex, charge-roundTheBack),
	})
}

func (th *threats) row(row int) *threatRow {
	if th.known>>row&1 == 0 {
		th.workOut(row)
	}
	return &th.rows[row]
}

func (th *threats) workOut(row int) {
	var r threatRow
	for i := range th.menaces {
		m := &th.menaces[i]
		if away := max(row-m.row, m.row-row); away <= m.furthest {
			covered := m.sight[row] & m.gun.Chord(away)
			r.guns.add(covered, covered&m.heavy)
			r.blows.add(m.blow.Chord(away), m.rear.Chord(away))
		}
	}
	th.rows[row], th.known = r, th.known|1<<row
}

// charge is how far away a figure could strike a blow, over open ground, with the stamina that it has and no command points.
func (t *tactical) charge(f *battle.Figure) int {
	r, speed := &t.setup.Rules, t.s.Speed(f)-int(f.Boosts[battle.SpeedStat])
	distance := speed + 1
	switch {
	case f.Abilities.Has(units.Infest) && f.Stamina > 0:
	case !t.s.MeleeFollows(f, battle.Walk):
		return 1
	case !t.s.MeleeFollows(f, battle.Sprint):
		return distance
	}
	if int(f.Stamina) >= battle.Sprint.Stamina(r) {
		distance += r.SprintHexes
	}
	if int(f.Stamina) >= battle.SprintJump.Stamina(r) && f.OnFoot() {
		distance += (speed + 1) / 2
	}
	return distance
}

// guns counts, up to three, the guns that cover a hex.
func (th *threats) guns(h hexmap.Hex) int { return int(th.row(h.Row()).guns.at(1 << h.Col())) }

// caution is the points that each number of guns, and of blows, takes from a hex, for one figure.
type caution struct {
	guns, blows [4]int
}

func (t *tactical) cautionOf(f *battle.Figure) caution {
	s, w := t.s, &t.weights
	scale := w.Behind
	if s.VP(f.Army) > s.VP(f.Army.Other()) {
		scale = w.Ahead
	}
	switch {
	case s.First == f.Army:
		scale = scale * w.Early / 100
	case int(s.Round) == t.setup.Rounds && !t.setup.Rules.AlternateActivations:
		return caution{}
	}
	wound := t.profile(f).wound
	if t.goals.loss != 0 {
		wound += t.goals.loss / int(f.Wounds)
	}
	// Nerve varies from one move to the next, so that the same armies do not always meet in the same way.
	wound = wound * scale * (50 + t.chance.IntN(101)) / (100 * 100)
	rising := func(first, further int) [4]int {
		first, further = wound*first/1000, wound*further/1000
		return [4]int{0, first, first + further, first + 2*further}
	}
	return caution{rising(w.Exposed, w.Crossfire), rising(w.Charged, w.Mobbed)}
}

// danger is the points that the threats to a column of a row take.
func (c *caution) danger(r *threatRow, bit uint64) int {
	return c.guns[r.guns.at(bit)&3] + c.blows[r.blows.at(bit)&3]
}
