package scenery

import "skirmish/hexmap"

// spot is a pixel on some surface, for a material to colour.
type spot struct {
	vec
	// pixel is its width in hex widths, and depth how far it lies inside the surface's outline.
	pixel, depth float32
}

// inside is how much of the pixel lies within an edge that is some way off, negative if it is outside.
func (s spot) inside(distance float32) float32 { return clamp(distance/s.pixel + 0.5) }

// line is how much of the pixel a line of some width covers. One thinner than a pixel is faint.
func (s spot) line(distance, width float32) float32 {
	return s.inside(width/2-abs(distance)) * clamp(0.3+width/s.pixel)
}

// grain is noise around 0 that fades out where it would be finer than the pixels.
func (s spot) grain(across, down float32) float32 {
	shown := clamp(1.6 - across*s.pixel)
	if shown == 0 {
		return 0
	}
	return (noise(s.x*across, s.y*down) - 0.5) * shown
}

// colour works up from the ground. The props' pixel is at an index of each of their layers.
func (p *Painter) colour(at vec, props *layers, i int) rgb {
	here, next, side := hexAt(at)
	near, s := p.near[here], spot{vec: at, pixel: p.pixel, depth: -0.5}
	var found sighting
	if near&wall != 0 {
		found = sight(s, p.wallDepth, wallHeight, wallSink, p.taper)
	}
	var c rgb
	if found.side < 1 {
		c = p.floor(s, props, i, here, next, side)
	}
	if near&wall != 0 {
		c = found.face(c, s, p.wallDepth, p.wallFace)
	}
	if near&barrier != 0 {
		c = p.raiseBarrier(c, s)
	}
	c = props.over(c, standing, i)
	if found.top > 0 {
		c = c.mix(p.wallTop(found.onTop), found.top)
	}
	c = p.weather(props.over(c, crowning, i).under(p.light(at)), s, max(found.side, props.cover(standing, i)))
	// A wall that runs off the board fades, so that the board's edge does not seem to cut it.
	out := p.outside(s, here, next, side)
	if tall := max(found.side, props.cover(crowning, i)); tall > 0 {
		out += (ramp(0, 1.3, p.beyond(at)) - out) * tall
	}
	return props.over(c.mix(c.under(outOfPlay), out), marking, i)
}

// floor is all that a wall may hide.
func (p *Painter) floor(s spot, props *layers, i int, here, next cell, side float32) rgb {
	near := p.near[here]
	if near&wall != 0 {
		s.depth = p.wallDepth(s.plus(0, -wallSink))
	}
	c := props.over(p.ground(s), lying, i)
	if near&burnt != 0 {
		c = p.scorch(c, s, here)
	}
	if near&water != 0 {
		c = p.flood(c, s)
	}
	c = p.markHex(c, s, here, next, side)
	if near&(platform|stairs) != 0 {
		c = p.raiseDeck(c, s, here)
	}
	if near&barrier != 0 {
		c = c.glowing(barrierLight, 0.3*ramp(-0.45, 0.3, p.depth(barrier, s.plus(0, -wallSink), 1)))
	}
	if near&wall != 0 {
		c = p.shadow(c, s.vec, p.wallDepth, wallHeight)
	}
	return c
}

var (
	ink          = hue(0x070b12)
	white        = hue(0xffffff)
	outOfPlay    = hue(0x687088)
	barrierLight = hue(0x8f6bff)
)

// outside is how much of the pixel is off the board.
func (p *Painter) outside(s spot, here, next cell, side float32) float32 {
	if (p.on[here]^p.on[next])&inPlay == 0 {
		side = 1
	}
	if p.on[here]&inPlay != 0 {
		side = -side
	}
	return s.inside(side)
}

// rough shifts a place a little, so that an outline wanders by up to some distance.
func rough(at vec, by float32) vec {
	if by == 0 {
		return at
	}
	broad, fine := at.noise(2.1)-0.5, at.noise(5.3)-0.5
	return at.plus(by*(1.3*broad+0.7*fine), by*(0.9*fine-broad))
}

// flood adds water with its shore, and the bank that shows on its far side.
func (p *Painter) flood(c rgb, s spot) rgb {
	const drop = 0.09
	at := rough(s.vec, p.shoreRoughness)
	s.depth = p.depth(water, at, 4*p.shoreRoughness) + 0.02
	c = p.shore(c, s)
	if wet := s.inside(s.depth); wet > 0 {
		below := p.depth(water, at.plus(0, -drop), 4*p.shoreRoughness) + 0.02
		s.depth = min(s.depth, below)
		c = c.mix(hue(p.bank).mix(p.water(s), s.inside(below)), wet)
	}
	return c
}

// scorch blackens the ground in rays around each blast on or next to a hex.
func (p *Painter) scorch(c rgb, s spot, here cell) rgb {
	for _, step := range append(steps[:], 0) {
		if p.on[here+step]&burnt == 0 {
			continue
		}
		centre := (here + step).centre()
		out := s.plus(-centre.x, -centre.y)
		out.y *= 1.2
		far, way := out.length(), out.unit()
		rays := noise(way.x*4.5+centre.x*7, way.y*4.5+centre.y*7)
		soot := ramp(0.55+0.45*rays, 0.25, far+0.2*s.grain(14, 14))
		lip := s.line(far-0.24-0.05*rays, 0.05) * way.y
		c = c.mix(hue(0x17120f), 0.72*soot).times(1 + 0.7*lip)
	}
	return c
}

// markHex draws the faint grid, and the tint of a deployment zone.
func (p *Painter) markHex(c rgb, s spot, here, next cell, side float32) rgb {
	for army, colour := range &p.scene.Zones {
		if colour.A != 0 && p.on[here]&(1<<(hexmap.ZoneA+hexmap.Terrain(army))) != 0 {
			c = c.mix(rgbOf(colour).times(0.7), 0.42*s.inside(side-0.05)).mix(rgbOf(colour), s.line(side-0.07, 0.04))
		}
	}
	if side > 0.01+s.pixel || (p.on[here]|p.on[next])&inPlay == 0 {
		return c
	}
	return c.mix(hue(p.grid), 0.3*s.gridLine(side)*clamp(0.035/s.pixel))
}

// gridLine is how much of the pixel the line between two hexes covers.
func (s spot) gridLine(side float32) float32 { return s.inside(0.006 + 0.3*s.pixel - side) }

// light is the theme's own, with broad patches of shade.
func (p *Painter) light(at vec) rgb {
	return hue(p.dusk).mix(white, ramp(0.15, 0.7, at.noise(0.19))).times(1.04)
}

// weather lies thinner on the share of a pixel that stands up from the ground, so as not to hide it.
func (p *Painter) weather(c rgb, s spot, upright float32) rgb {
	if p.scene.Weather.Haze {
		wisps := 0.6*noise(s.x*0.3+s.y*0.1, s.y*1.1) + 0.4*noise(s.x*0.8, s.y*4-s.x*0.4)
		c = c.mix(hue(p.haze), (0.1+0.42*ramp(0.25, 0.85, wisps))*(1-0.65*upright))
	}
	if p.scene.Weather.Storm {
		const lanes = 7
		lane, across := split((s.x + s.y*StormSlant) * lanes)
		drop, along := split(s.y*0.9 + 9*chance(lane, 0))
		streak := s.line((across-0.5)/lanes, 0.02) * ramp(0.55, 1, along) * ramp(0.4, 1, chance(lane, drop))
		c = c.under(hue(0xc4cfe4)).mix(hue(0xe6f1ff), 0.7*streak)
	}
	return c
}

// StormSlant is how far to the left rain is blown for each unit that it falls.
const StormSlant = 0.45
