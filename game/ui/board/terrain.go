package board

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"skirmish/assets/art"
	"skirmish/game/ui/widget"
	"skirmish/hexmap"
)

// terrainCache holds the terrain as last drawn. Most frames only copy it.
type terrainCache struct {
	image *ebiten.Image
	held  terrainKey
}

type terrainKey struct {
	board     *hexmap.Board
	area      image.Rectangle
	origin    widget.Point
	width     float64
	hideZones bool
}

func (v *View) drawTerrain(c *widget.Context, b *hexmap.Board) {
	key := terrainKey{b, v.area.Pixels(c.Scale), v.origin, v.width, v.HideZones}
	// The screen may move the camera before this frame is painted.
	seen := View{camera: v.camera, HideZones: v.HideZones}
	c.Paint(v.area, key, func(canvas *widget.Canvas) {
		cache := &v.terrain
		if key.area.Empty() {
			return
		}
		if cache.held != key {
			cache.resize(key.area)
			seen.paintTerrain(canvas.On(cache.image), b)
			cache.held = key
		}
		options := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
		options.GeoM.Translate(float64(key.area.Min.X), float64(key.area.Min.Y))
		canvas.Image.DrawImage(cache.image, &options)
	})
}

func (t *terrainCache) resize(area image.Rectangle) {
	if t.image != nil && t.image.Bounds() == area {
		return
	}
	if t.image != nil {
		t.image.Deallocate()
	}
	t.image = ebiten.NewImageWithOptions(area, &ebiten.NewImageOptions{Unmanaged: true})
}

// paintTerrain draws in layers, so that what rises from a hex covers the ground and shadows behind it.
func (v *View) paintTerrain(canvas *widget.Canvas, b *hexmap.Board) {
	canvas.Image.Fill(widget.Backdrop)
	near := v.area.Inset(-v.Size())
	for layer := range layers {
		for h := range b.Hexes().All() {
			if centre := v.Centre(h); near.Contains(centre) {
				if tile, tint := v.tile(h, b.Terrain(h), layer); tile != nil {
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
}
