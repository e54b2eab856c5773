package hexmap

// Veer is the way that a missed throw drifts, as the thrower sees it.
type Veer int8

// The veers. Their values are the sides turned from forward on the first step.
const (
	Left   Veer = -1
	Onward Veer = 0
	Right  Veer = 1
)

// Drift returns where something aimed at a hex lands after drifting. Sideways
// is a zigzag, forward first. It stops before a wall, a barrier or the edge.
func (b *Board) Drift(aim Hex, forward Direction, veer Veer, distance int) Hex {
	for step := range distance {
		next, ok := b.Neighbour(aim, forward.Turn(int(veer)*(1+step&1)))
		if !ok || b.Terrain(next).Solid() {
			break
		}
		aim = next
	}
	return aim
}
