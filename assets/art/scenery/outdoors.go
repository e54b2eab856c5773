package scenery

var grassland = style{
	ground: meadow, deck: alloy,
	water:    func(s spot) rgb { return stream(s, 0x4aa9b8, 0x1b5a94, 0xdff6ff) },
	shore:    func(c rgb, s spot) rgb { return beach(c, s, 0xb5a572, 0.11) },
	wallFace: func(s spot) rgb { return cliff(s, 0x33363c, 0x8a877e, 0.15) },
	wallTop: func(s spot) rgb {
		moss := s.inside(s.depth - 0.26*s.noise(4) + 0.05*s.grain(20, 20))
		return crag(s, 0x8d8b82).mix(hue(0x2b5230).times(1+0.4*s.grain(13, 13)), moss)
	},
	wallRoughness: 0.085, shoreRoughness: 0.1, taper: 0.1,
	shade: 0x7388a8, dusk: 0xcddbe6, grid: 0x10240f, bank: 0x57452d, stair: 0xc3ccd3, haze: 0xd2c39a,
	crowns: []prop{
		{"firs", 0.9, 0x2f6e45}, {"oak", 0.82, 0x477f35}, {"firs", 0.8, 0x28603f}, {"crag", 0.85, 0x8f8f8a},
		{"oak", 0.76, 0x6b8f35}, {"pylon", 0.9, 0x8f9eae},
	},
	ridges: []prop{{"fir", 0.66, 0x2a6444}, {"oak", 0.56, 0x5a8c38}, {"fir", 0.56, 0x37774a}}, crownRise: 0.1,
	cover:    []prop{{"boulders", 1.05, 0xa3a196}, {"boulders-2", 1.05, 0x9b9c96}},
	links:    []prop{{"rock", 0.48, 0x93948b}},
	overhang: prop{"log-arch", 1.25, 0x8b8c86},
	litter: []prop{
		{"tuft", 0.26, 0x86b04e}, {"tuft", 0.2, 0x3c6b30}, {"tuft", 0.3, 0x4a7d36}, {"tuft", 0.22, 0x9ab857},
		{"flowers", 0.28, 0xf1ecd2}, {"flowers", 0.25, 0xc9a7e8}, {"pebbles", 0.26, 0x9a9a8c}, {"fern", 0.32, 0x356b35},
	},
	clutter: 0.42,
}

func meadow(s spot) rgb {
	broad, patches, tufts, blades := s.noise(0.33), s.noise(1.1), s.noise(4.3), s.grain(27, 11)
	c := hue(0x3c6a3e).mix(hue(0x74924c), 0.55*broad+0.3*patches+0.2*ramp(0.6, 0.66, 0.7*patches+0.3*tufts+0.16*blades))
	c = c.times(0.95 + 0.1*tufts + 0.12*blades + 0.13*s.grain(70, 16))
	bare := 0.74*s.plus(40, 9).noise(0.47) + 0.14*patches + 0.1*tufts + 0.06*blades + 0.3*(s.depth+0.5)
	if bare < 0.68 {
		return c
	}
	earth := hue(0x8b784c).times(0.92 + 0.16*tufts + 0.16*s.grain(21, 25))
	return c.mix(hue(0x7f8c43), 0.6*ramp(0.68, 0.76, bare)).mix(earth, 0.9*ramp(0.755, 0.785, bare))
}

// alloy is the floor of the ring's builders: pale metal with a line of light.
func alloy(s spot) rgb {
	slant := fromLine(s.x+fromLine(s.y, 2*RowPitch)*0.577, 0.5)
	c := hue(0x9eabb7).times(0.94 + 0.12*s.noise(1.5) - 0.2*s.line(slant, 0.02) + 0.1*s.inside(s.depth-0.3))
	c = c.glowing(hue(0x2fb7e0), 0.25*ramp(0.08, 0, abs(s.depth-0.18))).mix(hue(0xb8f6ff), s.line(s.depth-0.18, 0.03))
	return trimmed(c, hue(0xcfd7dd), s)
}

var desert = style{
	ground: sand,
	water:  func(s spot) rgb { return stream(s, 0x58bfae, 0x176f8a, 0xe4fbf0) },
	shore: func(c rgb, s spot) rgb {
		return beach(beach(c, s, 0x788a42, 0.2), s, 0x9a7d52, 0.05)
	},
	deck: func(s spot) rgb {
		t := s.bricks(0.42, RowPitch/3)
		c := hue(0xcdc6b2).times(0.9 + 0.12*t.luck + 0.08*s.grain(19, 19) - 0.2*s.line(t.joint, 0.025))
		return trimmed(c.mix(hue(0x3f8f96), 0.85*s.line(s.depth-0.16, 0.045)), hue(0xeadfc2), s)
	},
	wallFace:      func(s spot) rgb { return cliff(s, 0x4f2620, 0xb9633a, 0.5) },
	wallTop:       func(s spot) rgb { return crag(s, 0x8a4a30) },
	wallRoughness: 0.09, shoreRoughness: 0.1, taper: 0.13,
	shade: 0x937f9c, dusk: 0xe9d6d2, grid: 0x3c2210, bank: 0x6a4a2c, stair: 0xe2d3b0, haze: 0xe3c08a,
	crowns: []prop{{"butte", 0.92, 0xb4623a}, {"spires", 0.92, 0xa95836}, {"butte", 0.76, 0xbd7042}},
	ridges: []prop{{"spires", 0.6, 0x9d5033}, {"rock", 0.45, 0xa65c39}, {"butte", 0.56, 0xa45635}}, crownRise: 0.1,
	cover:    []prop{{"sandbags", 1.05, 0x8c8c62}, {"sandbags-2", 1.05, 0x858760}},
	links:    []prop{{"sandbag-pile", 0.62, 0x83845e}},
	overhang: prop{"rock-arch", 1.25, 0xb4663e},
	litter: []prop{
		{"pebbles", 0.28, 0x9c6a48}, {"pebbles", 0.22, 0x86624a}, {"tuft", 0.24, 0x7d7a42}, {"tuft", 0.28, 0x8c7040},
		{"scrub", 0.32, 0x6b5433}, {"cactus", 0.34, 0x62884e}, {"pebbles", 0.2, 0xc2a57c}, {"ribs", 0.32, 0xe4d8bc},
	},
	clutter: 0.17, bare: 0.42,
}

func sand(s spot) rgb {
	broad, patches := s.noise(0.3), s.noise(0.95)
	c := hue(0xa47c51).mix(hue(0xc6a572), 0.65*broad+0.35*patches)
	_, wave := split(s.y*5 + s.x*1.4 + 2.6*patches + 7*broad)
	ripple := (ramp(0, 0.75, wave) - ramp(0.75, 1, wave) - 0.5) * clamp(1.5-12*s.pixel)
	c = c.times(1 + 0.13*ripple*ramp(0.3, 0.65, broad+0.3*(patches-0.5)) + 0.07*s.grain(30, 30))
	if baked := ramp(0.36, 0.22, 0.75*broad+0.25*patches); baked > 0 {
		t := s.paving(4)
		c = c.mix(hue(0xa98460).times(0.95+0.1*t.luck-0.26*s.line(t.joint/4, 0.022)), baked)
	}
	return c.mix(hue(0x8f5b3b), 0.6*ramp(-0.42, 0, s.depth+0.2*s.grain(11, 11)))
}

var snow = style{
	ground: drifts, water: brokenIce,
	shore: func(c rgb, s spot) rgb { return beach(c, s, 0xdbe8f3, 0.08) },
	deck: func(s spot) rgb {
		t := s.bricks(1.3, RowPitch/6)
		c := hue(0xb08f68).times(0.86 + 0.2*t.luck + 0.14*s.grain(4, 34) - 0.35*s.line(t.joint, 0.02))
		return trimmed(c.mix(hue(0xd9e4f0), 0.7*ramp(0.66, 0.85, s.noise(2.6)+0.2*s.grain(15, 15))), hue(0xd8b98a), s)
	},
	wallFace: func(s spot) rgb {
		icicles := ramp(0, 0.08, s.depth-0.95+0.4*ramp(0.4, 1, noise(s.x*19, 0)))
		return cliff(s, 0x1f2738, 0x5b6a84, 0.15).mix(hue(0xc9dcf0), icicles)
	},
	wallTop: func(s spot) rgb {
		return crag(s, 0x56637c).mix(hue(0xdfe9f5).times(0.88+0.14*s.noise(6)), ramp(0.46, 0.52, s.noise(3.3)+0.5*(0.2-s.depth)))
	},
	wallRoughness: 0.085, shoreRoughness: 0.09, taper: 0.1,
	shade: 0x8b9cce, dusk: 0xd4def0, grid: 0x24375c, bank: 0x6c96bd, stair: 0xc9a87c, haze: 0xeef0f2,
	crowns: []prop{{"peak", 0.95, 0x5a6882}, {"snowy-firs", 0.88, 0x24504c}, {"peak", 0.8, 0x4f5c77}},
	ridges: []prop{{"snowy-fir", 0.66, 0x224a49}, {"peak", 0.58, 0x525f7a}, {"snowy-fir", 0.56, 0x2b5a54}}, crownRise: 0.1,
	cover:    []prop{{"barricade", 1, 0x7d8694}, {"drums", 1, 0x5f7358}},
	links:    []prop{{"snowy-rock", 0.5, 0x667189}},
	overhang: prop{"ice-arch", 1.25, 0x7fb4d8},
	litter: []prop{
		{"tuft", 0.22, 0x70705f}, {"pebbles", 0.26, 0x6b7890}, {"scrub", 0.3, 0x505264}, {"tracks", 0.42, 0x7d93b8}, {"pebbles", 0.2, 0x7f8ca4},
	},
	clutter: 0.18, bare: 0.1,
}

func drifts(s spot) rgb {
	height := func(at vec) float32 { return noise(at.x*0.55+at.y*0.3, at.y*1.3-at.x*0.25) }
	here, lumps := height(s.vec), s.noise(3.1)
	slope := here - height(s.plus(-0.08, -0.12))
	c := hue(0x849dc0).mix(hue(0xc4d4e6), clamp(0.5+2.6*slope+0.22*ramp(0.01, 0.025, slope+0.03*(lumps-0.5))-0.1+0.3*(here-0.5)+0.14*(lumps-0.5)))
	c = c.times(1 + 0.05*s.grain(7, 26) + 0.05*s.grain(29, 29))
	if scoured := 0.8*s.plus(7, 50).noise(0.45) + 0.14*lumps + 0.07*s.grain(9, 24); scoured > 0.72 {
		c = c.mix(hue(0x7fa6c4).times(1+0.25*s.grain(4, 22)), 0.7*ramp(0.72, 0.8, scoured))
	}
	return c
}

func brokenIce(s spot) rgb {
	t := s.paving(3.4)
	floe := s.inside((t.joint-0.05)/3.4) * s.inside(0.4*t.luck*t.luck-s.depth)
	return stream(s, 0x2f6f96, 0x112f55, 0x9ccbe6).mix(hue(0xa9cfe6).times(t.relief(0.2)), 0.85*floe)
}
