package missions

import (
	"skirmish/game/engine/battle"
	"skirmish/hexmap"
)

// Whole is all of a prize, of which an Incentive's Done and Step are shares.
const Whole = 1000

// Incentive is one thing that an army has a reason to do now, in terms that need no knowledge of the
// goal or card behind it. A prize is earned in steps: Kind says what one step is, and Step what it is worth.
// A goal may give several incentives, and Done is split among them, so adding them up counts nothing twice.
type Incentive struct {
	Kind IncentiveKind
	// Army is the one that wants it done.
	Army battle.Army
	// Denies is set when the prize is the other army's, and a step takes its share away from that army.
	Denies bool
	Prize
	// AtOnce is set when the prize is paid as the last step is taken, and not at the end of the round.
	AtOnce bool

	// Done is the share of the prize that the steps so far amount to, and Step that of one more, out of Whole.
	Done, Step int
	// Left is how many more steps it takes, or takes in this round if Rounds is set.
	Left int
	// Rounds is the number of rounds running, from this one or First, in each of which the steps must be
	// taken afresh. A round that falls short loses what is Done. It is 0 where steps add up.
	Rounds int

	// Figures holds the army's figures that can take a step, and Targets the enemies that it is about.
	Figures, Targets battle.FigureSet
	// Place is where the figure must be or, for KillTarget and WoundTarget, where the target must be.
	Place Place
	// MinDistance and MaxDistance bound the length of a move, the distance of an attack or, for StandThere,
	// that to the nearest of the Targets. 0 is no bound.
	MinDistance, MaxDistance int
	// Causes has a bit for each battle.Cause of harm that counts.
	Causes uint16
	// Gait is what a move must include.
	Gait battle.Gait
	// Crouched asks for a crouched figure, and Costlier for a target that costs more than its attacker.
	Crouched, Costlier bool
	// OncePerAttack makes a WoundTarget one step, however many wounds it deals.
	OncePerAttack bool
	// Leaves is set when a figure that takes the step leaves the battle.
	Leaves bool
}

// Prize is what a goal or a card pays.
type Prize struct {
	VP int
	// Wins is set if it wins the battle, and Repeats if it is paid each time that the steps are taken.
	Wins, Repeats bool
	// First and Last are the rounds from which and until which steps count.
	First, Last int
}

// IncentiveKind is what one step toward a prize is.
type IncentiveKind uint8

// The kinds of incentive.
const (
	// StandThere is a figure standing in the Place as the round ends. Those there now are in Done, and must stay.
	StandThere IncentiveKind = iota
	// MoveThere is a figure ending a move in the Place.
	MoveThere
	// KillTarget is one of the Targets killed or converted.
	KillTarget
	// WoundTarget is a wound, or an Infest counter, on one of the Targets.
	WoundTarget
	// SalvageThere is a figure taking from a pile in the Place.
	SalvageThere
	// DrawFire is an enemy attack on a figure in the Place.
	DrawFire
	// WaitOut is a round passing: the army is paid when the clock reaches the end of round First.
	// The enemy's KillTarget that Denies it says which figures must live until then.
	WaitOut
	// IncentiveKinds is their number.
	IncentiveKinds
)

// CountsStanding reports whether a figure on a hex would count toward a StandThere, its stance aside.
func (i *Incentive) CountsStanding(b *battle.State, f *battle.Figure, h hexmap.Hex) bool {
	if !i.Figures.Has(f.ID) || !i.Place.Has(h) {
		return false
	}
	if i.MinDistance|i.MaxDistance == 0 {
		return true
	}
	nearest := hexmap.MaxHexes
	for id := range i.Targets.All() {
		nearest = min(nearest, hexmap.Distance(h, b.Figure(id).Hex))
	}
	return spans(nearest, i.MinDistance, i.MaxDistance)
}

// CountsMove reports whether a figure's move would be a step of a MoveThere.
func (i *Incentive) CountsMove(f *battle.Figure, to hexmap.Hex, gait battle.Gait) bool {
	return i.Figures.Has(f.ID) && i.Place.Has(to) && gait&i.Gait == i.Gait && (f.Crouched || !i.Crouched) &&
		spans(hexmap.Distance(f.Hex, to), i.MinDistance, i.MaxDistance)
}

// CountsHarm reports whether a figure's attack from a hex would count toward a KillTarget or a WoundTarget.
func (i *Incentive) CountsHarm(b *battle.State, f *battle.Figure, from hexmap.Hex, t *battle.Figure, cause battle.Cause) bool {
	return i.Targets.Has(t.ID) && i.Figures.Has(f.ID) && i.Causes>>cause&1 != 0 && i.Place.Has(t.Hex) && (f.Crouched || !i.Crouched) &&
		spans(hexmap.Distance(from, t.Hex), i.MinDistance, i.MaxDistance) && (!i.Costlier || b.Card(t).Cost > b.Card(f).Cost)
}

// Place is some hexes. Its zero value is the whole map.
type Place struct {
	part *Part
	// board is set for the hexes on and next to a spot.
	board *hexmap.Board
	spot  hexmap.Hex
}

// Beside returns the place that is a hex and those next to it.
func Beside(board *hexmap.Board, h hexmap.Hex) Place { return Place{board: board, spot: h} }

// Anywhere reports whether the place is the whole map.
func (p *Place) Anywhere() bool { return p.board == nil && (p.part == nil || p.part.steps == nil) }

// Row returns the place's word of a hexmap.Set. It may hold hexes on which nothing can stand.
func (p *Place) Row(row int) uint64 {
	switch {
	case p.part != nil:
		return p.part.Hexes[row]
	case p.board != nil:
		return hexmap.Within(p.spot, 1, row) & p.board.Hexes()[row]
	}
	return ^uint64(0)
}

// Has reports whether a hex of the board is in the place.
func (p *Place) Has(h hexmap.Hex) bool { return p.Row(h.Row())>>h.Col()&1 != 0 }

// Steps is how far a figure on a hex of the board has to walk to the place, up to Remote. It is 0 only inside it.
func (p *Place) Steps(h hexmap.Hex) int {
	switch {
	case p.part != nil:
		return p.part.Steps(h)
	case p.Has(h):
		return 0
	}
	steps := p.board.PathsTo(p.spot, hexmap.Walking).From(h) - 1
	if steps >= hexmap.Unreachable {
		steps += detour - hexmap.Unreachable
	}
	return min(steps, Remote)
}
