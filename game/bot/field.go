package bot

import (
	"math"
	"math/bits"

	"skirmish/game/engine/battle"
	"skirmish/hexmap"
)

// deploy places the army automatically and ends its deployment.
func deploy(s *battle.State) battle.Action {
	if auto := (battle.Action{Kind: battle.AutoDeploy}); s.Check(auto) == battle.Allowed {
		return auto
	}
	return battle.Action{Kind: battle.EndTurn}
}

// nextReady returns the active figure, or else the first that can be activated, or nil.
// A figure that is aloft with nowhere to land cannot be.
func nextReady(s *battle.State) *battle.Figure {
	if active := s.Activation.Figure; active != battle.None {
		return s.Figure(active)
	}
	for _, id := range s.Fielded(s.Turn) {
		if f := s.Figure(id); !f.Acted {
			return f
		}
	}
	for _, id := range s.InReserve(s.Turn) {
		var ground reach
		if f := s.Figure(id); s.Ready(f) && ground.fillForDrop(s, f) {
			return f
		}
	}
	return nil
}

// nearestEnemy returns the enemy nearest to a hex, Probes aside, or nil if none is on the board.
func nearestEnemy(s *battle.State, army battle.Army, from hexmap.Hex) (nearest *battle.Figure, distance int) {
	// The distance and the ID share one number, so that finding the least takes no branch.
	least := math.MaxInt
	for _, id := range s.Fielded(army.Other()) {
		if t := s.Figure(id); !t.IsProbe {
			least = min(least, hexmap.Distance(from, t.Hex)*battle.MaxIDs+int(id))
		}
	}
	if least == math.MaxInt {
		return nil, hexmap.Unreachable
	}
	return s.Figure(battle.ID(least % battle.MaxIDs)), least / battle.MaxIDs
}

// reach is the hexes on which a move may end, and the rows that hold them.
type reach struct {
	hexes       hexmap.Set
	top, bottom int
}

func (r *reach) fill(s *battle.State, f *battle.Figure, gait battle.Gait) {
	allowance := s.Allowance(f, gait)
	r.top, r.bottom = s.Setup.Board.Reach(&allowance, &r.hexes)
}

// fillForDrop makes the reach every hex on which a figure can drop, and reports whether there are any.
func (r *reach) fillForDrop(s *battle.State, f *battle.Figure) bool {
	rests, taken := s.Setup.Board.Rests(f.Travel()), s.Occupied()
	for row := range r.hexes {
		r.hexes[row] = rests[row] &^ taken[row]
	}
	r.top, r.bottom = 0, s.Setup.Board.Height-1
	return r.hexes != hexmap.Set{}
}

// dropGoal is where a drop heads: for an enemy, or for the middle of the board if that is nil.
func dropGoal(board *hexmap.Board, enemy *battle.Figure) hexmap.Hex {
	if enemy == nil {
		return hexmap.At(board.Width/2, board.Height/2)
	}
	return enemy.Hex
}

// worst ranks below every hex.
const worst = math.MinInt / 2

// tieBreak orders hexes of equal merit. Its value is XORed into a hex, which runs the order
// backward for the army in zone B, so that both ends of a fair map play alike.
type tieBreak int

func tieBreakOf(s *battle.State, army battle.Army) tieBreak {
	if s.Setup.InZoneB(army) {
		return hexmap.MaxHexes - 1
	}
	return 0
}

// rank packs a score and its hex into one number that orders as the score does.
func (t tieBreak) rank(score int, h hexmap.Hex) int { return score*hexmap.MaxHexes + (int(h) ^ int(t)) }

func (t tieBreak) unpack(rank int) (score int, h hexmap.Hex) {
	return rank >> bits.Len(hexmap.MaxHexes-1), hexmap.Hex(rank&(hexmap.MaxHexes-1) ^ int(t))
}

// nearestTo returns the hex within reach that has the shortest path, and that path's length.
func (r *reach) nearestTo(paths *hexmap.Paths, ties tieBreak) (h hexmap.Hex, steps int) {
	least := math.MaxInt
	for row := r.top; row <= r.bottom; row++ {
		lengths := paths.Row(row)
		for word := r.hexes[row]; word != 0; word &= word - 1 {
			col := bits.TrailingZeros64(word)
			least = min(least, ties.rank(int(lengths[col]), hexmap.At(col, row)))
		}
	}
	steps, h = ties.unpack(least)
	return h, steps
}

// finish ends an activation facing a hex, unless an attack has fixed the facing.
func finish(s *battle.State, f *battle.Figure, toward hexmap.Hex) battle.Action {
	a := battle.Action{Kind: battle.EndActivation, Figure: f.ID, Facing: f.Facing}
	if s.Activation.Attacks == 0 {
		a.Facing = hexmap.Toward(f.Hex, toward, f.Facing)
	}
	return a
}

// countNear counts a set's hexes on and next to a hex.
func countNear(set *hexmap.Set, h hexmap.Hex) int {
	n, disc := 0, hexmap.DiscOf(h, 1)
	for row, last := disc.Rows(hexmap.MaxSize); row <= last; row++ {
		n += bits.OnesCount64(set[row] & disc.Row(row))
	}
	return n
}
