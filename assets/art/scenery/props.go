package scenery

import (
	"image"
	"image/draw"
	"slices"

	"skirmish/assets/art"
	"skirmish/hexmap"
)

// The layers of props: on the ground, standing on it, on top of walls, and over all that.
const (
	lying = iota
	standing
	crowning
	marking
)

type layers [marking + 1]*image.RGBA

// over lays a layer's pixel, at an index, over a colour.
func (l *layers) over(c rgb, layer, i int) rgb {
	pixel := l[layer].Pix[i : i+4]
	if pixel[3] == 0 {
		return c
	}
	return c.times(1-float32(pixel[3])/0xff).glowing(rgb{float32(pixel[0]), float32(pixel[1]), float32(pixel[2])}, 1.0/0xff)
}

// cover is how much of a pixel a layer hides.
func (l *layers) cover(layer, i int) float32 { return float32(l[layer].Pix[i+3]) / 0xff }

// prop is a drawing from props.art, with its width in hex widths and its tint.
type prop struct {
	name string
	size float32
	tint uint32
}

// placed is a prop at a place.
type placed struct {
	prop
	at       vec
	layer    int
	mirrored bool
}

// props draws those that reach into a part of the picture, the farthest first.
func (p *Painter) props(part image.Rectangle) *layers {
	const reach = 2
	b, from, to := p.scene.Board, p.place(part.Min.X, part.Min.Y), p.place(part.Max.X, part.Max.Y)
	var all []placed
	for row := max(-surround-1, int(from.y/RowPitch)-reach); row <= min(b.Height+surround, int(to.y/RowPitch)+reach); row++ {
		for col := max(-surround-1, int(from.x)-reach); col <= min(b.Width+surround, int(to.x)+reach); col++ {
			all = p.furnish(all, cellAt(col, row))
		}
	}
	slices.SortStableFunc(all, func(a, b placed) int { return int(a.at.y*64) - int(b.at.y*64) })
	var drawn layers
	for i := range drawn {
		drawn[i] = image.NewRGBA(part)
	}
	for _, one := range all {
		side := max(1, int(one.size*p.width))
		corner := p.pixelOf(one.at).Sub(image.Pt(side/2, side/2))
		if box := image.Rect(0, 0, side, side).Add(corner); box.Overlaps(part) {
			draw.Draw(drawn[one.layer], box, p.sprite(one, side), image.Point{}, draw.Over)
		}
	}
	return &drawn
}

func (p *Painter) sprite(one placed, side int) *image.RGBA {
	key := placed{prop: one.prop, mirrored: one.mirrored}
	if known, ok := p.sprites.Load(key); ok {
		return known.(*image.RGBA)
	}
	drawing := art.Prop(one.name)
	if one.mirrored {
		drawing = drawing.Mirrored()
	}
	picture := drawing.Image(side, hue(one.tint).nrgba())
	p.sprites.Store(key, picture)
	return picture
}

// furnish adds a hex's props.
func (p *Painter) furnish(all []placed, c cell) []placed {
	centre, draws := c.centre(), 0
	luck := func() float32 {
		draws++
		return chance(int(c)*7, draws*13)
	}
	add := func(layer int, from []prop, at vec) {
		if layer != crowning || luck() >= p.bare {
			all = append(all, placed{from[int(luck()*float32(len(from)))], at, layer, layer == lying && luck() < 0.5})
		}
	}
	// between adds a prop halfway to each like neighbour, so that a row of them is one thing.
	between := func(of stuff, layer int, from []prop, rise float32) {
		for _, step := range steps[:hexmap.West] {
			if next := (c + step).centre(); p.on[c+step]&of != 0 {
				add(layer, from, centre.plus(next.x, next.y).times(0.5).plus(0, -rise))
			}
		}
	}
	switch on := p.on[c]; {
	case on&wall != 0:
		rise := wallHeight - wallSink + p.crownRise
		add(crowning, p.crowns, centre.plus(p.wallRoughness*2*(luck()-0.5), -rise))
		between(wall, crowning, p.ridges, rise-0.04)
	case on&lowCover != 0:
		add(standing, p.cover, centre.plus(0, -0.04))
		between(lowCover, standing, p.links, 0)
	case on&(1<<hexmap.Overhang) != 0:
		add(standing, []prop{p.overhang}, centre.plus(0, -0.08))
	case on&(1<<hexmap.Objective) != 0:
		add(marking, []prop{{"objective", 1.1, 0xffd75e}}, centre.plus(0, -0.04))
	case on&(water|platform|stairs|barrier) == 0:
		for range 3 {
			at := centre.plus(0.8*(luck()-0.5), 0.7*(luck()-0.5))
			if luck() < p.clutter*2*at.noise(0.4) && p.depth(water, at, 0) < -0.3 {
				add(lying, p.litter, at)
			}
		}
	}
	return all
}
