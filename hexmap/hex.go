// Package hexmap is the battlefield: pointy-top hexes, terrain, exact sight,
// movement by flood fill, drift, and map files.
package hexmap

import (
	"fmt"
	"strconv"
	"strings"

	"skirmish/data/files/names"
)

const (
	// MaxSize is the most columns, and the most rows, that a board may have.
	MaxSize = 64
	// MaxHexes is the length of an array indexed by Hex.
	MaxHexes = MaxSize * MaxSize
)

// Hex is a column and a row, from 0,0 at the top left. Odd rows sit half a hex to the right.
type Hex uint16

// At returns the hex at a column and row, each from 0 to MaxSize-1.
func At(col, row int) Hex { return Hex(row*MaxSize + col) }

// Col is the hex's column.
func (h Hex) Col() int { return int(h % MaxSize) }

// Row is the hex's row.
func (h Hex) Row() int { return int(h / MaxSize % MaxSize) }

func (h Hex) String() string { return strconv.Itoa(h.Col()) + "," + strconv.Itoa(h.Row()) }

// MarshalText writes the hex as "column,row".
func (h Hex) MarshalText() ([]byte, error) { return []byte(h.String()), nil }

// UnmarshalText reads "column,row".
func (h *Hex) UnmarshalText(text []byte) error {
	colText, rowText, _ := strings.Cut(string(text), ",")
	col, colErr := strconv.Atoi(strings.TrimSpace(colText))
	row, rowErr := strconv.Atoi(strings.TrimSpace(rowText))
	if colErr != nil || rowErr != nil || min(col, row) < 0 || max(col, row) >= MaxSize {
		return fmt.Errorf("%q is not a hex: write column,row with each from 0 to %d, such as 4,7", text, MaxSize-1)
	}
	*h = At(col, row)
	return nil
}

// vector is an offset in doubled coordinates: x counts half hexes to the right
// and y counts rows down, which keeps all geometry in integers.
type vector struct{ x, y int }

func (h Hex) centre() vector { return vector{2*h.Col() + h.Row()&1, h.Row()} }

func (v vector) plus(w vector) vector  { return vector{v.x + w.x, v.y + w.y} }
func (v vector) minus(w vector) vector { return vector{v.x - w.x, v.y - w.y} }

// cross is positive when w lies clockwise of v on the screen.
func (v vector) cross(w vector) int { return v.x*w.y - v.y*w.x }

// dot weighs y by 3 because a row is √3 half hexes high.
func (v vector) dot(w vector) int { return v.x*w.x + 3*v.y*w.y }

func abs(n int) int { return max(n, -n) }

// Distance is the number of steps between two hexes on an open board.
// It is spelled out, without vectors, to be small enough to inline.
func Distance(a, b Hex) int {
	rows := int(a/MaxSize) - int(b/MaxSize)
	halves := int(a%MaxSize*2+a/MaxSize&1) - int(b%MaxSize*2+b/MaxSize&1)
	rows = max(rows, -rows)
	return max(rows, (rows+max(halves, -halves))>>1)
}

// Direction is one of a hex's six sides.
type Direction uint8

// The directions, clockwise.
const (
	East Direction = iota
	SouthEast
	SouthWest
	West
	NorthWest
	NorthEast
	// Directions is their number.
	Directions
)

var (
	directionSteps = [Directions]vector{{2, 0}, {1, 1}, {-1, 1}, {-2, 0}, {-1, -1}, {1, -1}}
	directionNames = names.Enum[Direction]{Kind: "direction", Names: []string{
		"east", "south-east", "south-west", "west", "north-west", "north-east",
	}}
)

func (d Direction) String() string { return directionNames.Name(d) }

// MarshalText writes the direction's name.
func (d Direction) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads a direction's name.
func (d *Direction) UnmarshalText(text []byte) error { return directionNames.Parse(text, d) }

// Turn returns the direction that many sides clockwise, from -6 up.
func (d Direction) Turn(sides int) Direction {
	return Direction(uint(int(d+Directions)+sides) % uint(Directions))
}

// Opposite returns the rear of a figure that faces d.
func (d Direction) Opposite() Direction { return d.Turn(3) }

// Toward returns the direction nearest to a target, the clockwise one on a tie.
// For the hex itself there is none, and it returns current.
func Toward(from, to Hex, current Direction) Direction {
	if from == to {
		return current
	}
	return to.centre().minus(from.centre()).direction()
}

func (v vector) direction() Direction {
	half := East
	if v.x < 0 || v.x == 0 && v.y > 0 {
		v, half = vector{-v.x, -v.y}, West
	}
	// The corners of the east side lie at x = 3y and x = -3y.
	switch {
	case 3*v.y >= v.x:
		return half + 1
	case -3*v.y > v.x:
		return half.Turn(-1)
	}
	return half
}

// EntersFront reports whether a line from a hex enters a figure's hex through
// the side that it faces, that side's two corners included.
func EntersFront(figure Hex, facing Direction, from Hex) bool {
	v := from.centre().minus(figure.centre())
	ahead := v.dot(directionSteps[facing])
	return ahead >= v.dot(directionSteps[facing.Turn(1)]) && ahead >= v.dot(directionSteps[facing.Turn(-1)])
}

// Separation is the squared straight-line distance between two hex centres, in half hexes.
func Separation(a, b Hex) int {
	v := b.centre().minus(a.centre())
	return v.dot(v)
}

// OnLine reports whether the line between two hexes, were it endless, would pass near a third's centre.
func OnLine(from, to, h Hex) bool {
	line := to.centre().minus(from.centre())
	off := line.cross(h.centre().minus(from.centre()))
	return 3*off*off < line.dot(line)
}
