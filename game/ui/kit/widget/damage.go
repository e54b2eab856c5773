package widget

import (
	"image"
	"math"
	"slices"
)

// damage returns the parts of the picture, in pixels, in which two frames can differ. On a software
// renderer a whole frame takes longer than a sixtieth of a second, and most frames change little.
func damage(before, after []op, scale float64) (areas []image.Rectangle) {
	for len(before) > 0 && len(after) > 0 && before[0].look() == after[0].look() {
		before, after = before[1:], after[1:]
	}
	for len(before) > 0 && len(after) > 0 && before[len(before)-1].look() == after[len(after)-1].look() {
		before, after = before[:len(before)-1], after[:len(after)-1]
	}
	// What keeps its order among the rest is unchanged; all else is damage.
	places := make(map[op]int, len(before))
	for i, o := range slices.Backward(before) {
		places[o.look()] = i
	}
	kept, next := make([]bool, len(before)), 0
	for _, o := range after {
		i, found := places[o.look()]
		if next < len(before) && before[next].look() == o.look() {
			i = next
		}
		if found && i >= next {
			kept[i], next = true, i+1
		} else {
			areas = merge(areas, o.reach(scale))
		}
	}
	for i, o := range before {
		if !kept[i] {
			areas = merge(areas, o.reach(scale))
		}
	}
	return areas
}

// look is all of an op that decides its pixels.
func (o op) look() op {
	o.painter = 0
	return o
}

// reach holds every pixel that an op can touch.
func (o *op) reach(scale float64) image.Rectangle {
	r, margin := o.rect, 2.0
	switch o.kind {
	case opLine:
		r = Rect{min(r.X, r.Right()), min(r.Y, r.Bottom()), math.Abs(r.W), math.Abs(r.H)}
		margin += o.width
	case opText:
		r = r.Centered(r.W+o.style.Size, 2*o.style.Size) // accents and overhangs stand out of the line
	case opArt:
		if o.pose.Turn != 0 {
			margin += r.W * (math.Sqrt2 - 1) / 2
		}
	default:
	}
	return r.Inset(-margin).Pixels(scale).Intersect(o.clip.Pixels(scale))
}

// merge adds an area to a list, joined with any that is so near that a pass for each would cost more.
func merge(areas []image.Rectangle, area image.Rectangle) []image.Rectangle {
	const near, most = 16, 6
	for !area.Empty() {
		i := slices.IndexFunc(areas, area.Inset(-near).Overlaps)
		if i < 0 && len(areas) < most {
			return append(areas, area)
		}
		if i < 0 {
			i = cheapestJoin(areas, area)
		}
		area, areas = area.Union(areas[i]), slices.Delete(areas, i, i+1)
	}
	return areas
}

func cheapestJoin(areas []image.Rectangle, area image.Rectangle) (best int) {
	least := math.MaxInt
	for i, other := range areas {
		joined := other.Union(area)
		if growth := joined.Dx()*joined.Dy() - other.Dx()*other.Dy(); growth < least {
			best, least = i, growth
		}
	}
	return best
}
