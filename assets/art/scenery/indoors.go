package scenery

var warship = style{
	ground: plating, wallTop: hull, wallFace: bulkhead,
	water: func(s spot) rgb { return stream(s, 0x4fe0f0, 0x0f6cb0, 0xe0ffff) },
	shore: func(c rgb, s spot) rgb {
		return c.glowing(hue(0x1fa8d8), 0.3*ramp(-0.5, 0, s.depth)).mix(hazard(s, 0xc9a53c), s.inside(s.depth+0.08))
	},
	deck: func(s spot) rgb {
		holes := s.inside(min(fromLine(s.x+s.y, 0.15), fromLine(s.x-s.y, 0.15))-0.03) * clamp(1.6-18*s.pixel)
		return trimmed(hue(0xa3afbb).times(1-0.36*holes), hazard(s, 0xe2bd45), s)
	},
	shade: 0x7c86a6, dusk: 0xb4bedc, grid: 0xbcd6ee, bank: 0x1a2c3e, stair: 0xb3bec9, haze: 0x9aa3ad,
	crowns:   []prop{{"fan", 0.5, 0x4a566a}, {"vent", 0.5, 0x475366}, {"conduit", 0.52, 0x566277}, {"console", 0.5, 0x414d61}},
	ridges:   []prop{{"bolt", 0.16, 0x566277}},
	cover:    []prop{{"cargo", 0.95, 0x77855a}, {"cargo-2", 0.95, 0xa8673e}, {"canisters", 0.9, 0x8795a5}},
	links:    []prop{{"case", 0.5, 0x6c7a88}},
	overhang: prop{"duct", 1.25, 0x7b889b},
	litter: []prop{
		{"drain", 0.34, 0x56657a}, {"stain", 0.5, 0x10151d}, {"floor-light", 0.3, 0x7fd8ff}, {"cable", 0.5, 0x1a202b}, {"stain", 0.36, 0x2a2118},
	},
	clutter: 0.09, bare: 0.4,
}

func plating(s spot) rgb {
	t := s.plus(0.25, RowPitch/2).bricks(2, 2*RowPitch)
	c := hue(0x3f4c5e).mix(hue(0x566478), t.luck).times(0.94 + 0.12*s.noise(1.7) + 0.07*s.grain(3, 30))
	switch panel := s.inside(t.joint - 0.2); {
	case t.luck < 0.2: // a grating, lit from below
		slots := s.inside(fromLine(s.x, 0.125) - 0.03)
		c = c.mix(hue(0x1a2532).glowing(hue(0x1c6f8f), 0.5*ramp(0.25, 0.9, t.joint)), 0.7*panel*slots)
	case t.luck > 0.72: // tread plate
		studs := s.inside(0.035 - fromLine(s.x+s.y, 0.2) - 0.4*fromLine(s.x-s.y, 0.2))
		c = c.times(1 + panel*(0.24*studs-0.08))
	}
	rivet := s.inside(0.022 - vec{t.joint - 0.09, fromLine(t.offset.x+t.offset.y, 0.42)}.length())
	c = c.times(t.relief(0.07) * (1 - 0.5*s.line(t.joint, 0.035) + 0.4*rivet))
	// The walls have a painted line before them, and their lamps light the floor.
	c = c.mix(hue(0xc2a040), 0.55*s.line(s.depth+0.2, 0.035))
	return c.glowing(hue(0x5fb4e0), 0.3*ramp(-0.5, 0.05, s.depth)*ramp(0.45, 0.1, fromLine(s.x, 1)))
}

func hull(s spot) rgb {
	t := s.bricks(0.5, RowPitch/2)
	c := hue(0x1b2230).times(0.85 + 0.35*t.luck - 0.35*s.line(t.joint, 0.025))
	return c.mix(hue(0x10141d), s.line(s.depth-0.1, 0.04)).mix(hue(0x55637a).times(1+0.4*s.inside(0.025-s.depth)), s.inside(0.08-s.depth))
}

func bulkhead(s spot) rgb {
	c := hue(0x2a3446).mix(hue(0x66768f), s.depth).times(1 - 0.4*s.line(fromLine(s.x+0.25, 0.5), 0.04) - 0.3*ramp(0.22, 0.14, s.depth))
	lamp := s.inside(0.17 - fromLine(s.x, 0.5))
	return c.glowing(hue(0x3aa5e0), 0.4*lamp*ramp(0.4, 0, abs(s.depth-0.6))).mix(hue(0xd8f7ff), lamp*s.line((s.depth-0.6)*wallHeight, 0.05))
}

var ruin = style{
	ground: flagstones,
	water: func(s spot) rgb {
		t := s.paving(4.5)
		bubble := s.line((t.offset.length()-0.3*t.luck)/4.5, 0.02) * ramp(0.5, 0.6, t.luck)
		return stream(s, 0x6f9430, 0x1c4020, 0xd4e878).mix(hue(0xd5e88a), 0.5*bubble)
	},
	shore: func(c rgb, s spot) rgb {
		return beach(c, s, 0x3a3a22, 0.1).glowing(hue(0x86b820), 0.25*ramp(-0.5, 0, s.depth))
	},
	deck: func(s spot) rgb {
		t := s.bricks(RowPitch/2, RowPitch/2)
		c := hue(0xb4b6a8).times(0.86 + 0.2*t.luck + 0.12*s.grain(15, 15) - 0.3*s.line(t.joint, 0.025))
		return trimmed(c.mix(hue(0x7ff0d2), 0.8*s.line(s.depth-0.18, 0.03)), hue(0xdadac8), s)
	},
	wallFace: func(s spot) rgb {
		t := vec{s.x, s.depth * wallHeight}.bricks(0.3, wallHeight/3)
		c := hue(0x1d2026).mix(hue(0x6c6c66), 0.5*s.depth+0.4*t.luck).times(1 - 0.5*s.line(t.joint, 0.022))
		return c.mix(hue(0x6e5a30).times(0.7+0.6*noise(s.x*24, s.depth*2)), ramp(0, 0.06, s.depth-1.35+noise(s.x*7, s.y)))
	},
	wallTop: func(s spot) rgb {
		t := s.bricks(0.36, RowPitch/3)
		c := crag(s, 0x2c2d31)
		c = c.mix(hue(0x74746c).times(0.8+0.35*t.luck-0.4*s.line(t.joint, 0.03)), s.inside(0.06+0.05*t.luck-s.depth))
		return overgrown(c, s, s.noise(1.9)-0.78)
	},
	wallRoughness: 0.025, shoreRoughness: 0.1, taper: 0.03,
	shade: 0x74738f, dusk: 0xb5b3cc, grid: 0xd0dcc0, bank: 0x24260f, stair: 0xb9bbae, haze: 0xa9a866,
	crowns: []prop{{"column", 0.9, 0x9a9c90}, {"tendrils", 0.85, 0x8d7040}, {"broken-wall", 0.8, 0x8f9186}, {"tendrils", 0.7, 0x7f6238}},
	ridges: []prop{{"rock", 0.36, 0x666c6b}, {"pod", 0.4, 0x8f7a40}, {"broken-wall", 0.5, 0x686e6d}}, crownRise: 0.1,
	cover:    []prop{{"pods", 1, 0xa58c4c}, {"fallen-column", 1.1, 0x8f948d}},
	links:    []prop{{"pod", 0.48, 0x978046}},
	overhang: prop{"lintel", 1.25, 0x858b86},
	litter: []prop{
		{"pebbles", 0.3, 0x757b76}, {"spores", 0.34, 0xd5e36a}, {"scrub", 0.32, 0x8a6a3a}, {"ribs", 0.3, 0xaaa58c}, {"pebbles", 0.22, 0x626863},
	},
	clutter: 0.2, bare: 0.35,
}

func flagstones(s spot) rgb {
	t, damp := rough(s.vec, 0.025).bricks(0.7, RowPitch*0.55), s.noise(0.8)
	c := hue(0x626e70).mix(hue(0x757f7a), t.luck).times((1 + 0.14*s.grain(13, 13)) * t.relief(0.07))
	c = c.mix(hue(0x596840), 0.7*ramp(0.45, 0.9, damp+0.3*s.grain(9, 9)))
	c = c.mix(hue(0x2f382e), 0.42*s.line(t.joint, 0.02+0.03*damp))
	return overgrown(c, s, 0.75*s.plus(20, 3).noise(0.42)+0.25*damp+0.3*(s.depth+0.5)-0.76)
}

// overgrown covers a surface with the Flood's growth where that is above 0, and with its veins just short of there.
func overgrown(c rgb, s spot, growth float32) rgb {
	if growth < -0.22 {
		return c
	}
	strands := abs(rough(s.vec, 0.06).noise(2.3) - 0.5)
	growth += 0.2 * ramp(0.13, 0, strands)
	c = c.times(1 - 0.35*ramp(-0.06, 0, growth))
	if growth < 0 {
		return c
	}
	lumps := s.noise(6)
	flesh := hue(0x6c5c44).mix(hue(0x847650), 0.7*ramp(0.42, 0.5, lumps)+0.5*ramp(0.08, 0.14, s.plus(0.03, 0.03).noise(6)-lumps))
	flesh = flesh.mix(hue(0x835448), 0.75*ramp(0.06, 0.02, strands))
	if growth > 0.12 {
		t := s.paving(3)
		flesh = flesh.glowing(hue(0x8a9a30), 0.5*ramp(0.2, 0.05, t.offset.length())*ramp(0.6, 0.7, t.luck)*ramp(0.12, 0.2, growth))
	}
	return c.mix(flesh, ramp(0, 0.012, growth))
}
