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

// threatRow holds the hexes of a row that are under at least one, two and three guns, and those open to melee.
type threatRow struct {
	guns    [3]uint64
	charged uint64
}

func (r *threatRow) addGun(hexes uint64) {
	r.guns[2] |= r.guns[1] & hexes
	r.guns[1] |= r.guns[0] & hexes
	r.guns[0] |= hexes
}

// survey brings the threats up to date for the army whose turn it is.
func (t *tactical) survey() {
	s, board := t.s, t.setup.Board
	enemies := s.Fielded(s.Turn.Other())
	const prime = 0x100000001b3
	fingerprint := uint64(1)
	for _, id := range enemies {
		e := s.Figure(id)
		fingerprint = fingerprint*prime + (uint64(e.Hex) | uint64(e.Card)<<12 | uint64(e.Weapon.Range)<<20 | flag(e.Stamina > 0)<<28)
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
	reach, charge := int(e.Weapon.Range), int(e.Speed)+1
	if e.Stamina > 0 {
		charge += t.setup.Rules.SprintHexes
	}
	for row := max(e.Hex.Row()-reach, 0); row <= e.Hex.Row()+reach && row < len(rows); row++ {
		covered := sight[row] & hexmap.Within(e.Hex, reach, row)
		rows[row].addGun(covered)
		if heavy {
			rows[row].addGun(covered)
		}
	}
	for row := max(e.Hex.Row()-charge, 0); row <= e.Hex.Row()+charge && row < len(rows) && !e.Flies(); row++ {
		rows[row].charged |= hexmap.Within(e.Hex, charge, row)
	}
}

// guns counts, up to three, the guns that cover a hex.
func (th *threats) guns(h hexmap.Hex) int {
	r, col := &th.rows[h.Row()], h.Col()
	return int(r.guns[0]>>col&1 + r.guns[1]>>col&1 + r.guns[2]>>col&1)
}

// caution is the points that each kind of threat takes from a hex, for one figure.
type caution struct {
	exposed, crossfire, charged int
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
	wound := (t.profile(f).wound + int(t.goals.bounty[uint8(f.ID)])*vp/int(f.Wounds)) * scale / 100
	return caution{wound * w.Exposed / 100, wound * w.Crossfire / 100, wound * w.Charged / 100}
}

// danger is the points that the threats to a column of a row take.
func (c *caution) danger(r *threatRow, col int) int {
	return int(r.guns[0]>>col&1)*c.exposed + int(r.guns[1]>>col&1+r.guns[2]>>col&1)*c.crossfire + int(r.charged>>col&1)*c.charged
}
