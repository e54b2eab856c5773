package bot

import (
	"skirmish/game/battle"
	"skirmish/hexmap"
)

// threats is where the enemy can hurt a figure. It is worked out again only when the enemy has changed.
type threats struct {
	// of is a fingerprint of the enemy figures that it was worked out for.
	of   uint64
	rows [hexmap.MaxSize]threatRow
}

// threatRow counts the guns that cover each hex of a row, and the blows that can land there.
type threatRow struct {
	guns, blows counts
}

// counts holds the hexes of a row that have been counted at least once, twice and three times.
type counts [3]uint64

func (c *counts) add(hexes uint64) {
	c[2] |= c[1] & hexes
	c[1] |= c[0] & hexes
	c[0] |= hexes
}

func (c *counts) at(col int) int {
	shift := uint(col) % hexmap.MaxSize
	return int(c[0]>>shift&1 + c[1]>>shift&1 + c[2]>>shift&1)
}

// survey brings the threats up to date for the army whose turn it is.
func (t *tactical) survey() {
	s, board := t.s, t.setup.Board
	enemies := s.Fielded(s.Turn.Other())
	const prime = 0x100000001b3
	fingerprint := uint64(1)
	for _, id := range enemies {
		e := s.Figure(id)
		fingerprint = fingerprint*prime + (uint64(e.Hex) | uint64(e.Card)<<12 | uint64(e.Weapon.Range)<<20 | uint64(t.charge(e))<<28)
	}
	if fingerprint == t.threats.of {
		return
	}
	t.threats.of = fingerprint
	rows := t.threats.rows[:board.Height]
	clear(rows)
	for _, id := range enemies {
		if e := s.Figure(id); !e.IsProbe {
			t.addThreat(rows, e)
		}
	}
}

// addThreat goes by the enemy's card and weapon, as its command points will be spent afresh before it acts again.
func (t *tactical) addThreat(rows []threatRow, e *battle.Figure) {
	sight, heavy := t.setup.Board.Visible(e.Hex), t.profile(e).heavy
	inRange := hexmap.DiscOf(e.Hex, int(e.Weapon.Range))
	for row, last := inRange.Rows(len(rows)); row <= last; row++ {
		covered, guns := sight[row]&inRange.Row(row), &rows[row].guns
		guns.add(covered)
		if heavy {
			guns.add(covered)
		}
	}
	if e.Flies() {
		return
	}
	// A blow from the rear counts twice, and takes about three more steps.
	const roundTheBack = 3
	charge := t.charge(e)
	front, rear := hexmap.DiscOf(e.Hex, charge), hexmap.DiscOf(e.Hex, charge-roundTheBack)
	for row, last := front.Rows(len(rows)); row <= last; row++ {
		blows := &rows[row].blows
		blows.add(front.Row(row))
		blows.add(rear.Row(row))
	}
}

// charge is how far away a figure could strike a blow, over open ground, with the stamina that it has and no command points.
func (t *tactical) charge(f *battle.Figure) int {
	r, speed := &t.setup.Rules, t.s.Speed(f)-int(f.Boosts[battle.SpeedStat])
	distance := speed + 1
	if int(f.Stamina) >= battle.Sprint.Stamina(r) {
		distance += r.SprintHexes
	}
	if int(f.Stamina) >= battle.SprintJump.Stamina(r) && f.OnFoot() {
		distance += (speed + 1) / 2
	}
	return distance
}

// guns counts, up to three, the guns that cover a hex.
func (th *threats) guns(h hexmap.Hex) int { return th.rows[h.Row()].guns.at(h.Col()) }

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
func (c *caution) danger(r *threatRow, col int) int {
	return c.guns[r.guns.at(col)&3] + c.blows[r.blows.at(col)&3]
}
