package scenery

import "skirmish/hexmap"

// What stands up from the ground is seen from the south: it is drawn higher by its height. It also sinks
// toward the viewer a little, so as to hide less of the hexes behind it. All are in hex widths.
const (
	wallHeight, wallSink = 0.33, 0.15
	deckHeight, deckSink = 0.17, 0.06
	// DeckRise is how much higher than its hex a platform's top is drawn.
	DeckRise = deckHeight - deckSink
)

// outline says how far a place lies inside a solid's foot.
type outline func(vec) float32

// sighting is what a pixel shows of a solid.
type sighting struct {
	// top, side and rim are how much of it the solid's top, the whole solid and its dark outline cover.
	top, side, rim float32
	onTop          spot
	// foot is the place under the point of the side that is seen, and up that point's share of the height.
	foot vec
	up   float32
}

// sight follows a pixel's ray down through a solid, which widens toward its foot by a taper.
func sight(s spot, depth outline, height, sink, taper float32) (found sighting) {
	best := float32(-1)
	for z := height; ; z = max(0, z-max(-0.7*best, s.pixel, 0.012)) {
		foot := s.plus(0, z-sink)
		d := depth(foot) - taper*(z/height-0.5)
		if z == height {
			found.top, found.onTop = s.inside(d), spot{foot, s.pixel, d}
		}
		if d > best {
			best, found.foot, found.up = d, foot, z/height
		}
		if z == 0 || best > s.pixel/2 {
			found.side, found.rim = s.inside(best), s.inside(best+max(0.022, 0.7*s.pixel))
			return found
		}
	}
}

// face draws a solid's outline and its side, which is lit from the west. The material's depth is the share of the height.
func (found *sighting) face(c rgb, s spot, depth outline, material func(spot) rgb) rgb {
	const step = 0.03
	if c = c.mix(ink, 0.7*found.rim); found.side == 0 || found.top == 1 {
		return c
	}
	west := (depth(found.foot.plus(step, 0)) - depth(found.foot.plus(-step, 0))) / (2 * step)
	return c.mix(material(spot{found.foot, s.pixel, found.up}).times(0.9+0.3*west), found.side)
}

// shadow darkens the ground at a solid's foot, and to the south-east of it.
func (p *Painter) shadow(c rgb, at vec, depth outline, height float32) rgb {
	cast := ramp(-0.07, 0.04, depth(at.plus(-0.62*height, -0.85*height)))
	return c.mix(c.under(hue(p.shade)), max(cast, 0.7*ramp(-0.16, 0.04, depth(at.plus(0, -0.42*height)))))
}

func (p *Painter) wallDepth(at vec) float32 {
	return p.depth(wall, rough(at, p.wallRoughness), 8*p.wallRoughness)
}

func (p *Painter) deckDepth(at vec) float32 { return p.depth(platform, at, 0) + 0.05 }

// raiseDeck draws the platforms, and the stairs on or next to a hex.
func (p *Painter) raiseDeck(c rgb, s spot, here cell) rgb {
	c = p.shadow(c, s.vec, p.deckDepth, deckHeight)
	found := sight(s, p.deckDepth, deckHeight, deckSink, 0)
	c = found.face(c, s, p.deckDepth, p.deckFace)
	for _, step := range append(steps[:], 0) {
		if p.on[here+step]&stairs != 0 {
			c = p.raiseStairs(c, s, here+step)
		}
	}
	if found.top == 0 {
		return c
	}
	top := found.onTop
	floor := p.deck(top)
	if _, _, side := hexAt(top.vec); top.depth > 0.1 {
		floor = floor.mix(ink, 0.3*s.gridLine(side))
	}
	return c.mix(floor, found.top)
}

func (p *Painter) deckFace(s spot) rgb {
	struts := s.line(fromLine(s.x, 0.25), 0.07)
	return hue(p.stair).times(0.3 + 0.2*struts + 0.25*ramp(0.55, 0.7, s.depth))
}

// raiseStairs draws steps that climb toward a platform next to a ramp, the one most amid the others.
func (p *Painter) raiseStairs(c rgb, s spot, from cell) rgb {
	const count, tread, halfWidth, start = 4, 0.19, 0.33, -0.34
	centre := from.centre()
	uphill, best := vec{1, 0}, 0
	for d, step := range steps {
		beside := p.on[from+steps[hexmap.Direction(d).Turn(1)]] & p.on[from+steps[hexmap.Direction(d).Turn(-1)]]
		if score := 1 + int(beside&platform); p.on[from+step]&platform != 0 && score > best {
			uphill, best = (from+step).centre().plus(-centre.x, -centre.y), score
		}
	}
	for i := range count {
		front := start + tread*float32(i)
		depth := func(at vec) float32 {
			at = at.plus(-centre.x, -centre.y)
			along := at.dot(uphill)
			return min(along-front, 0.58-along, halfWidth-abs(at.dot(vec{uphill.y, -uphill.x})))
		}
		found := sight(s, depth, deckHeight*float32(i+1)/(count+0.5), deckSink, 0)
		c = found.face(c, s, depth, func(spot) rgb { return hue(p.stair).times(0.45) })
		c = c.mix(hue(p.stair).times(0.7+0.08*float32(i)+0.2*s.inside(0.04-found.onTop.depth)), found.top)
	}
	return c
}

// raiseBarrier draws a pane of light on a dark sill. It runs on into the walls that it meets.
func (p *Painter) raiseBarrier(c rgb, s spot) rgb {
	const height, slim = 0.4, 0.24
	depth := func(at vec) float32 {
		return min(p.depth(barrier|wall, at, 0)-slim, p.depth(barrier, at, 0)+0.1)
	}
	sill := depth(s.plus(0, -wallSink)) + 0.05
	c = c.mix(ink, 0.7*s.inside(sill+0.025)).mix(hue(0x4a5068), 0.8*s.inside(sill)).mix(hue(0xd9ccff), s.line(sill-0.05, 0.035))
	found := sight(s, depth, height, wallSink, 0)
	if found.side == 0 {
		return c
	}
	_, _, mesh := hexAt(vec{s.x*6 - float32(int(s.x))*6, fromLine(s.y+RowPitch, 4*RowPitch) * 6})
	glass := barrierLight.mix(white, 0.1+0.35*s.line(mesh/6, 0.018)+0.25*found.top)
	return c.mix(glass, found.side*(0.5-0.24*found.up)).mix(hue(0xf1ebff), 0.9*s.line(found.onTop.depth-0.012, 0.03))
}
