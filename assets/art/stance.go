package art

import (
	"math"
	"slices"
	"sync"
)

// Stance is how a figure holds itself. Each is worked out from the standing drawing, by bending its legs.
type Stance uint8

// The stances.
const (
	Standing Stance = iota
	// Striding and Passing are the two halves of a pace.
	Striding
	Passing
	Crouching
	Leaping
	// Fallen is limp and drained of colour. Whoever draws it lays it down.
	Fallen
)

// Feet is the height in the box at which a figure stands.
const Feet = 94

// limb says which part of a figure a shape belongs to.
type limb int8

const (
	backLeg  limb = -1
	frontLeg limb = 1
)

type stanceKey struct {
	*Drawing
	Stance
}

var stances sync.Map

// In returns the figure in a stance, the same drawing every time.
func (d *Drawing) In(stance Stance) *Drawing {
	if stance == Standing {
		return d
	}
	key := stanceKey{d, stance}
	known, ok := stances.Load(key)
	if !ok {
		hip := d.hip()
		posed := d.warped(func(p Point, l limb) Point { return stance.bend(p, l, hip) })
		posed.stance = stance
		known, _ = stances.LoadOrStore(key, posed)
	}
	return known.(*Drawing)
}

// Mirrored returns a new drawing that faces the other way, and is still lit from the left.
func (d *Drawing) Mirrored() *Drawing {
	return d.warped(func(p Point, _ limb) Point { return Point{Box - p.X, p.Y} })
}

func (d *Drawing) warped(move func(Point, limb) Point) *Drawing {
	other := *d
	other.Shapes = slices.Clone(d.Shapes)
	for i, shape := range d.Shapes {
		other.Shapes[i].Polygons = make([][]Point, len(shape.Polygons))
		for j, polygon := range shape.Polygons {
			for _, p := range polygon {
				other.Shapes[i].Polygons[j] = append(other.Shapes[i].Polygons[j], move(p, shape.limb))
			}
		}
	}
	return &other
}

// hip is the height of the top of the legs, or of the feet if there are no legs.
func (d *Drawing) hip() float64 {
	hip := float64(Feet - 1)
	for _, shape := range d.Shapes {
		for _, p := range slices.Concat(shape.Polygons...) {
			if shape.limb != 0 {
				hip = min(hip, p.Y)
			}
		}
	}
	return hip
}

func (s Stance) bend(p Point, l limb, hip float64) Point {
	legs, side := Feet-hip, float64(l)
	// down runs from 0 at the hip to 1 at the feet, and knee is greatest between them.
	down := max(0, p.Y-hip) / legs * math.Abs(side)
	knee := math.Sin(min(down, 1) * math.Pi)
	switch s {
	case Striding:
		return Point{p.X + side*down*legs*0.22, p.Y - max(0, -side)*down*legs*0.14}
	case Passing:
		return Point{p.X - side*down*legs*0.34 + knee*2, p.Y - max(0, side)*down*legs*0.2}
	case Leaping:
		return Point{p.X + knee*legs*0.22 + (side-0.6)*down*legs*0.2, p.Y - down*legs*0.3}
	case Crouching:
		const sunk, hunched = 0.45, 0.14
		if l != 0 {
			return Point{p.X + (knee*0.16+side*down*0.14)*legs, p.Y + (1-down)*legs*sunk}
		}
		if below := p.Y - hip; below > 0 { // such as a shield or a cloak, which folds as the legs do
			return Point{p.X, p.Y + (legs-below)*sunk}
		}
		return Point{p.X + (hip-p.Y)*0.1, p.Y + legs*sunk + (hip-p.Y)*hunched}
	default:
		return p
	}
}
