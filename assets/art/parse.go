package art

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// An art file holds one instruction a line; ";" starts a comment.
//
//	= NAME                       starts a drawing; a NAME that starts with "." is only a part of others
//	outline                      shades this and all later drawings, and gives them a dark rim
//	accent PAINT                 sets what the paint "accent" means, also in the parts used after it
//	dye PAINT PERCENT            mixes a colour into the tint, for the rest of the drawing
//	back …, front …              marks a shape as part of a figure's far or near leg, which stances move
//	use NAME [DX DY [SCALE]]     draws an earlier drawing, scaled about the box's centre and then moved
//	fill PAINT X,Y ...           a polygon
//	blob PAINT X,Y ...           a polygon with its corners rounded right off
//	oval PAINT X,Y RX,RY         an ellipse
//	hex PAINT X,Y R              a pointy-top hexagon
//	line PAINT WIDTH X,Y ...     a line with round ends
//	loop PAINT WIDTH X,Y ...     the same, closed
//	arc PAINT WIDTH X,Y R A,B    part of a circle, clockwise from A to B degrees; 0 is to the right
//	rim PAINT WIDTH X,Y R        the edge of a hexagon
type parser struct {
	sources  map[string][][]string
	accent   paint
	dye      paint
	dyeShare float64
}

func parse(text string) (map[string]*Drawing, error) {
	p := parser{sources: map[string][][]string{}}
	drawings := map[string]*Drawing{}
	name, outlined := "", false
	for line := range strings.Lines(text) {
		line, _, _ = strings.Cut(line, ";")
		switch words := strings.Fields(strings.ReplaceAll(line, ",", " ")); {
		case len(words) == 0:
		case words[0] == "outline":
			outlined = true
		case words[0] == "=":
			name = words[1]
			if name[0] != '.' {
				drawings[name] = &Drawing{outlined: outlined}
			}
		default:
			p.sources[name] = append(p.sources[name], words)
		}
	}
	for name, drawing := range drawings {
		var err error
		p.dyeShare = 0
		if drawing.Shapes, err = p.shapes(name); err != nil {
			return nil, err
		}
	}
	return drawings, nil
}

var legs = map[string]limb{"back": backLeg, "front": frontLeg}

func (p *parser) shapes(name string) ([]Shape, error) {
	if p.sources[name] == nil {
		return nil, fmt.Errorf("no drawing %q", name)
	}
	var all []Shape
	for _, words := range p.sources[name] {
		leg := legs[words[0]]
		if leg != 0 {
			words = words[1:]
		}
		shapes, err := p.instruction(words[0], words[1], words[2:])
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		if leg != 0 {
			shapes[0].limb = leg
		}
		all = append(all, shapes...)
	}
	return all, nil
}

func (p *parser) instruction(verb, subject string, rest []string) ([]Shape, error) {
	numbers := make([]float64, len(rest))
	for i, word := range rest {
		var err error
		if numbers[i], err = strconv.ParseFloat(word, 64); err != nil {
			return nil, err
		}
	}
	if verb == "use" {
		shapes, err := p.shapes(subject)
		place := []float64{0, 0, 1}
		copy(place, numbers)
		move(shapes, place[0], place[1], place[2])
		return shapes, err
	}
	colour, err := parsePaint(subject, p.accent)
	if err != nil {
		return nil, err
	}
	switch verb {
	case "accent":
		p.accent = colour
		return nil, nil
	case "dye":
		p.dye, p.dyeShare = colour, numbers[0]/100
		return nil, nil
	}
	area, err := polygons(verb, numbers)
	return []Shape{{Polygons: area, paint: colour.dyed(p.dye.fixed, p.dyeShare)}}, err
}

func polygons(verb string, n []float64) ([][]Point, error) {
	switch verb {
	case "fill":
		return [][]Point{points(n)}, nil
	case "blob":
		return [][]Point{rounded(points(n))}, nil
	case "oval":
		return [][]Point{ellipse(Point{n[0], n[1]}, n[2], n[3], 0, 360, curveSteps)}, nil
	case "hex":
		return [][]Point{ellipse(Point{n[0], n[1]}, n[2], n[2], 30, 390, 6)}, nil
	case "line":
		return stroke(points(n[1:]), n[0]), nil
	case "loop":
		return stroke(points(append(n[1:], n[1], n[2])), n[0]), nil
	case "arc":
		return stroke(ellipse(Point{n[1], n[2]}, n[3], n[3], n[4], n[5], curveSteps), n[0]), nil
	case "rim":
		return stroke(ellipse(Point{n[1], n[2]}, n[3], n[3], 30, 390, 6), n[0]), nil
	}
	return nil, fmt.Errorf("unknown instruction %q", verb)
}

func points(numbers []float64) []Point {
	all := make([]Point, len(numbers)/2)
	for i := range all {
		all[i] = Point{numbers[2*i], numbers[2*i+1]}
	}
	return all
}

func move(shapes []Shape, dx, dy, scale float64) {
	for _, shape := range shapes {
		for _, polygon := range shape.Polygons {
			for i, p := range polygon {
				polygon[i] = Point{Box/2 + (p.X-Box/2)*scale + dx, Box/2 + (p.Y-Box/2)*scale + dy}
			}
		}
	}
}

// curveSteps is how many straight pieces stand in for a whole circle.
const curveSteps = 36

func ellipse(centre Point, rx, ry, from, to float64, steps int) []Point {
	all := make([]Point, steps+1)
	for i := range all {
		sin, cos := math.Sincos((from + (to-from)*float64(i)/float64(steps)) * math.Pi / 180)
		all[i] = Point{centre.X + rx*cos, centre.Y + ry*sin}
	}
	return all
}

// rounded runs a quadratic curve from the middle of each side to the middle of the next.
func rounded(corners []Point) []Point {
	const steps = curveSteps / 4
	between := func(a, b Point, t float64) Point { return Point{a.X + (b.X-a.X)*t, a.Y + (b.Y-a.Y)*t} }
	var all []Point
	for i, before := range corners {
		corner, after := corners[(i+1)%len(corners)], corners[(i+2)%len(corners)]
		from, to := between(before, corner, 0.5), between(corner, after, 0.5)
		for step := range steps {
			t := float64(step) / steps
			all = append(all, between(between(from, corner, t), between(corner, to, t), t))
		}
	}
	return all
}

// stroke gives each piece of a line a capsule. They all wind the same way, so overlaps never cancel.
func stroke(line []Point, width float64) [][]Point {
	const capSteps = 6
	var capsules [][]Point
	for i, to := range line[1:] {
		from, r := line[i], width/2
		heading := math.Atan2(to.Y-from.Y, to.X-from.X) * 180 / math.Pi
		capsules = append(capsules, append(
			ellipse(to, r, r, heading-90, heading+90, capSteps),
			ellipse(from, r, r, heading+90, heading+270, capSteps)...))
	}
	return capsules
}
