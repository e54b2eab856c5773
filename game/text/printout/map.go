package printout

import (
	"fmt"
	"math"

	"codeberg.org/go-pdf/fpdf"

	"skirmish/game"
	"skirmish/hexmap"
)

// The limits on a hex's width from side to side, in millimetres, and on a map's pages.
const (
	leastHex, mostHex = 10, 100
	mostMapPages      = 200
)

// MapReceipt is how large a printed map is, in pages and in millimetres.
type MapReceipt struct {
	Across int     `json:"across"`
	Down   int     `json:"down"`
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
}

// overlap is how far a page's map runs on under its neighbours, to take the glue.
const overlap = 6.0

// tiling is a map cut into pages.
type tiling struct {
	MapReceipt

	orientation string
	// frame is where on each page its own part of the map goes.
	frame box
}

// tile turns the paper whichever way takes fewer pages.
func tile(c chart, paper fpdf.SizeType) (best tiling) {
	const margin, footer = 8.0, 7.0
	for _, t := range []tiling{{orientation: "P", frame: box{w: paper.Wd, h: paper.Ht}}, {orientation: "L", frame: box{w: paper.Ht, h: paper.Wd}}} {
		t.frame = t.frame.inset(margin, margin)
		t.frame.cutRight(overlap)
		t.frame.cutBottom(overlap + footer)
		// The last page has no neighbour, so its overlap is its own.
		t.Width, t.Height = c.size()
		t.Across, t.Down = int(max(math.Ceil((t.Width-overlap)/t.frame.w), 1)), int(max(math.Ceil((t.Height-overlap)/t.frame.h), 1))
		if best.Across == 0 || t.Across*t.Down < best.Across*best.Down {
			best = t
		}
	}
	return best
}

// trueMap prints a board at true size. The setup, unless nil, has its goals and starts marked.
func (p *pen) trueMap(board *hexmap.Board, hex float64, setup *game.Setup) (*MapReceipt, error) {
	if !(hex >= leastHex && hex <= mostHex) {
		return nil, fmt.Errorf("a hex is from %d to %d mm wide, not %v", leastHex, mostHex, hex)
	}
	t := tile(chart{board: board, hex: hex}, p.paper)
	if t.Across*t.Down > mostMapPages {
		return nil, fmt.Errorf("with hexes of %v mm the map takes %d pages, and the limit is %d: choose smaller hexes", hex, t.Across*t.Down, mostMapPages)
	}
	for page := range t.Across * t.Down {
		column, row := page%t.Across, page/t.Across
		p.AddPageFormat(t.orientation, p.paper)
		c := chart{board, t.frame.x - float64(column)*t.frame.w, t.frame.y - float64(row)*t.frame.h, hex}
		view := box{t.frame.x, t.frame.y, t.frame.w + overlap, t.frame.h + overlap}
		p.ClipRect(view.x, view.y, view.w, view.h, false)
		if p.terrain(c, view, true); setup != nil {
			p.marks(c, setup)
		}
		p.ClipEnd()
		p.paint(white) // the clip's end undoes its colours, and the library does not know
		p.seams(t, view, column, row)
		p.mapFooter(t, box{view.x, view.y + view.h + 3, view.w, 5}, board.Name, column, row)
	}
	return &t.MapReceipt, nil
}

// seams marks where to cut a page, on its left and its top, and where its neighbours' cut edges come to lie.
func (p *pen) seams(t tiling, view box, column, row int) {
	const reach = 2.5
	for _, seam := range []struct {
		wanted, cut, upright bool
		at                   float64
	}{
		{column > 0, true, true, view.x}, {column < t.Across-1, false, true, view.x + t.frame.w},
		{row > 0, true, false, view.y}, {row < t.Down-1, false, false, view.y + t.frame.h},
	} {
		if !seam.wanted {
			continue
		}
		if p.stroke(ink, 0.12); !seam.cut {
			p.SetDashPattern([]float64{1, 1.5}, 0)
		}
		if seam.upright {
			p.Line(seam.at, view.y-reach, seam.at, view.y+view.h+reach)
		} else {
			p.Line(view.x-reach, seam.at, view.x+view.w+reach, seam.at)
		}
		p.SetDashPattern(nil, 0)
	}
}

func (p *pen) mapFooter(t tiling, line box, name string, column, row int) {
	const ruler = 50
	small := style{regular, 6.5, grey}
	scale := line.cutRight(ruler)
	p.stroke(ink, 0.2)
	p.Line(scale.x, scale.y+scale.h-1, scale.x+ruler, scale.y+scale.h-1)
	for _, x := range []float64{scale.x, scale.x + ruler} {
		p.Line(x, scale.y+scale.h-2.5, x, scale.y+scale.h)
	}
	p.label(scale.cutTop(3.5), fmt.Sprintf("Print at 100%%: this is %d mm", ruler), small, centred)
	line.cutRight(gutter)
	p.label(line.cutTop(2.8), fmt.Sprintf("%s · row %d of %d, column %d of %d", name, row+1, t.Down, column+1, t.Across), style{bold, 8, ink}, left)
	if t.Across*t.Down > 1 {
		p.label(line, "Cut along the solid lines. Lay each cut edge on the dashed line of the page to its left or above it.", small, left)
	}
}
