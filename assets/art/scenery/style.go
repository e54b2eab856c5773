package scenery

import "skirmish/hexmap"

// style is how a theme looks. In all of them a wall is tall, dark and cluttered on top, and a platform
// is a low, pale, built floor with a bright trim and the grid on it, so that the two cannot be confused.
type style struct {
	// The ground's spot holds the depth of the nearest wall, and a wall face's its share of the height.
	ground, water, deck, wallTop, wallFace func(spot) rgb
	// shore changes the ground around water.
	shore func(rgb, spot) rgb

	// The roughnesses are how far outlines wander, and taper is how much wider a wall is at its foot.
	wallRoughness, shoreRoughness, taper float32
	// shade is the light in a shadow, and dusk that in the broad dim patches.
	shade, dusk             uint32
	grid, bank, stair, haze uint32

	// crowns stand on walls, raised by crownRise, with ridges between them. links join low cover, and litter lies on open ground.
	crowns, ridges, cover, links, litter []prop
	overhang                             prop
	crownRise                            float32
	// clutter is how much litter there is, and bare the share of crowns and ridges that is left out, each from 0 to 1.
	clutter, bare float32
}

func styleOf(theme hexmap.Theme) *style {
	return [hexmap.Themes]*style{
		hexmap.Grassland: &grassland, hexmap.Desert: &desert, hexmap.Snow: &snow, hexmap.Warship: &warship, hexmap.Ruin: &ruin,
	}[theme]
}

// relief lights a stone's north-west edge and darkens the other, within some distance of its joint.
func (t stone) relief(width float32) float32 {
	return 1 - 0.3*ramp(width, 0, t.joint)*t.offset.unit().dot(vec{0.6, 0.8})
}

// cliff is a wall's side of cracked columns, crossed by strata of some strength.
func cliff(s spot, dark, light uint32, strata float32) rgb {
	columns := noise(s.x*9, s.y*2+s.depth*0.8)
	bands := noise(s.x*0.7, s.depth*6.5+noise(s.x*2, 0))
	c := hue(dark).mix(hue(light), 0.5*s.depth+0.35*ramp(0.42, 0.58, columns)+strata*(ramp(0.4, 0.6, bands)-0.5))
	return c.times(1 - 0.4*ramp(0.06, 0, abs(columns-0.4)))
}

// crag is a wall's top of broken rock.
func crag(s spot, colour uint32) rgb {
	t := s.paving(3.2)
	c := hue(colour).times((0.82 + 0.3*t.luck + 0.12*s.grain(17, 17)) * t.relief(0.2))
	return c.times(1 - 0.45*s.line(t.joint/3.2, 0.025) + 0.25*s.inside(0.035-s.depth))
}

// stream is open water, with foam along its edge and ripples.
func stream(s spot, shallow, deep, foam uint32) rgb {
	swell := s.noise(3)
	c := hue(shallow).mix(hue(deep), ramp(0, 0.45, s.depth+0.16*(swell-0.5)))
	ripples := ramp(0.74, 0.84, noise(s.x*3.5+swell, s.y*15+3*swell)) * clamp(1.6-15*s.pixel)
	edge := s.inside(0.015+0.04*swell-s.depth) + 0.4*s.line(s.depth-0.11-0.05*swell, 0.02)*ramp(0.35, 0.6, s.noise(4.4))
	return c.mix(hue(foam), clamp(0.4*ripples+0.8*edge))
}

// beach lays a ragged band of a colour around water.
func beach(c rgb, s spot, colour uint32, width float32) rgb {
	band := s.inside(s.depth + width*(0.4+s.noise(3.7)) + 0.05*s.grain(22, 16))
	return c.mix(hue(colour).times(1+0.15*s.grain(25, 25)-0.25*ramp(-0.06, 0, s.depth)), band)
}

// trimmed edges a platform's floor with a kerb.
func trimmed(floor, kerb rgb, s spot) rgb {
	const width = 0.1
	return floor.times(1-0.4*s.line(s.depth-width-0.01, 0.03)).mix(kerb.times(1+0.2*s.inside(0.025-s.depth)), s.inside(width-s.depth))
}

// hazard is black stripes on a colour.
func hazard(s spot, colour uint32) rgb {
	return hue(colour).mix(hue(0x23262d), s.inside(fromLine(s.x+s.y*0.35, 0.2)-0.055))
}
