package board

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"skirmish/assets/art"
	"skirmish/game/ui/kit/widget"
	"skirmish/hexmap"
)

// terrainCache holds the terrain as last drawn. Most frames only copy it.
type terrainCache struct {
	image *ebiten.Image
	look  terrainLook
	// covers is the part of the board that the image holds, in pixels from the centre of hex 0,0.
	covers image.Rectangle
}

type terrainLook struct {
	board     *hexmap.Board
	width     float64
	hideZones bool
}

// changesTo lists the hexes that differ in another look, if nothing else does and they are few enough to redraw one by one.
func (l terrainLook) changesTo(next terrainLook) (changed []hexmap.Hex, few bool) {
	const most = 64
	if l == next {
		return nil, true
	}
	if l.board == nil || l.width != next.width || l.hideZones != next.hideZones ||
		l.board.Width != next.board.Width || l.board.Height != next.board.Height {
		return nil, false
	}
	for h := range next.board.Hexes().All() {
		if l.board.Terrain(h) != next.board.Terrain(h) {
			changed = append(changed, h)
		}
	}
	return changed, len(changed) <= most
}

func (v *View) drawTerrain(c *widget.Context) {
	// The screen may move the camera before this frame is painted.
	seen := View{camera: v.camera, board: v.board, HideZones: v.HideZones}
	look, origin := terrainLook{v.board, v.width, v.HideZones}, image.Pt(int(v.origin.X), int(v.origin.Y))
	c.Paint(v.area, [2]any{look, origin}, func(canvas *widget.Canvas) {
		cache, wanted := &v.terrain, seen.area.Pixels(canvas.Scale).Sub(origin)
		if wanted.Empty() {
			return
		}
		if changed, few := cache.look.changesTo(look); few && wanted.In(cache.covers) {
			cache.look = look
			cache.patch(canvas, seen, changed)
		} else {
			if cache.look == look { // the board is being panned, and a margin saves drawing it for every frame of that
				wanted = wanted.Inset(-wanted.Dy() / 4)
			}
			cache.look = look
			cache.redraw(canvas, seen, wanted)
		}
		options := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
		at := cache.covers.Min.Add(origin)
		options.GeoM.Translate(float64(at.X), float64(at.Y))
		canvas.Image.DrawImage(cache.image, &options)
	})
}

func (t *terrainCache) redraw(canvas *widget.Canvas, v View, covers image.Rectangle) {
	if t.image != nil && t.covers.Size() != covers.Size() {
		t.image.Deallocate()
		t.image = nil
	}
	if t.covers = covers; t.image == nil {
		t.image = ebiten.NewImageWithOptions(image.Rectangle{Max: covers.Size()}, &ebiten.NewImageOptions{Unmanaged: true})
	}
	v.area = widget.Rect{W: float64(covers.Dx()) / v.scale, H: float64(covers.Dy()) / v.scale}
	v.origin = t.origin()
	v.paintTerrain(canvas.On(t.image))
}

// patch redraws only what the tiles of some hexes can touch.
func (t *terrainCache) patch(canvas *widget.Canvas, v View, hexes []hexmap.Hex) {
	v.origin = t.origin()
	for _, h := range hexes {
		v.area = v.tileBox(v.Centre(h))
		if part := v.area.Pixels(v.scale).Intersect(t.image.Bounds()); !part.Empty() {
			v.paintTerrain(canvas.On(t.image.SubImage(part).(*ebiten.Image)))
		}
	}
}

// origin is the centre of hex 0,0 in the image.
func (t *terrainCache) origin() widget.Point {
	return widget.Point{X: -float64(t.covers.Min.X), Y: -float64(t.covers.Min.Y)}
}

// paintTerrain draws in layers, so that what rises from a hex covers the ground and shadows behind it.
func (v *View) paintTerrain(canvas *widget.Canvas) {
	canvas.Image.Fill(widget.Backdrop)
	near := v.area.Inset(-v.Size())
	for layer := range layers {
		for h := range v.board.Hexes().All() {
			if centre := v.Centre(h); near.Contains(centre) {
				if tile, tint := v.tile(h, v.board.Terrain(h), layer); tile != nil {
					canvas.Art(v.tileBox(centre), tile, tint, widget.Pose{})
				}
			}
		}
	}
}

// The layers of terrain, from the ground up.
const (
	floorLayer = iota
	paintLayer
	shadowLayer
	raisedLayer
	layers
)

var terrainTiles = [hexmap.Terrains][layers]string{
	hexmap.ZoneA:     {paintLayer: "zone"},
	hexmap.ZoneB:     {paintLayer: "zone"},
	hexmap.Objective: {paintLayer: "objective"},
	hexmap.Gap:       {paintLayer: "gap"},
	hexmap.Ramp:      {paintLayer: "ramp"},
	hexmap.Wall:      {shadowLayer: "shadow", raisedLayer: "wall"},
	hexmap.Platform:  {shadowLayer: "shadow", raisedLayer: "platform"},
	hexmap.Barrier:   {raisedLayer: "barrier"},
	hexmap.LowCover:  {raisedLayer: "low-cover"},
	hexmap.Overhang:  {raisedLayer: "overhang"},
}

func rises(t hexmap.Terrain) bool { return t.Solid() || t == hexmap.LowCover }

func (v *View) tile(h hexmap.Hex, t hexmap.Terrain, layer int) (*art.Drawing, widget.Color) {
	name, tint := terrainTiles[t][layer], widget.Ink
	switch {
	case layer == floorLayer:
		// A scatter of worn and plated hexes keeps open ground from looking like graph paper.
		floors := [...]string{"floor", "floor", "floor-plated", "floor", "floor-worn", "floor", "floor-plated"}
		name = floors[(uint32(h)*2654435761>>13)%uint32(len(floors))]
	case t == hexmap.ZoneA || t == hexmap.ZoneB:
		if tint = widget.ArmyColor(int(t - hexmap.ZoneA)); v.HideZones {
			return nil, tint
		}
	}
	return art.Tile(name), tint
}

// Swatch draws one hex of a terrain in r, for a legend or a palette.
func Swatch(c *widget.Context, r widget.Rect, t hexmap.Terrain) {
	var v View
	for layer := range layers {
		if tile, tint := v.tile(0, t, layer); tile != nil && layer != shadowLayer {
			c.Art(r, tile, tint)
		}
	}
	if t == hexmap.ZoneA || t == hexmap.ZoneB { // so that colour is not all that tells them apart
		Emblem(c, r.Inset(r.H*0.36), int(t-hexmap.ZoneA))
	}
}
