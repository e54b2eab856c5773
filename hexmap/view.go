package hexmap

import "sync"

// view is what is seen from one hex of an empty board.
type view struct {
	once  sync.Once
	hexes Set
}

type viewKind uint8

const (
	standingView viewKind = iota
	crouchedView
	spyingView
	airborneView
	besideView
	aroundView
	// afterWalk is the first of the views after a walk, one for each of walks.
	afterWalk
	viewKinds = afterWalk + viewKind(len(walks))
)

var walks = [...]int{2, 4, 6, 8}

// Visible returns the hexes that a standing figure sees on an empty board, its
// own among them, walls and barriers aside. Figures and crouching only take from it.
func (b *Board) Visible(from Hex) *Set { return b.view(from, standingView) }

// Exposed returns the hexes of Visible on which a figure is still seen when it crouches.
func (b *Board) Exposed(from Hex) *Set { return b.view(from, crouchedView) }

// Spying returns the hexes of Visible from which a figure that crouches on a hex is still seen.
func (b *Board) Spying(on Hex) *Set { return b.view(on, spyingView) }

// VisibleFromAir is Visible when either end flies.
func (b *Board) VisibleFromAir(from Hex) *Set { return b.view(from, airborneView) }

// BesideVisible returns the hexes of Visible and those next to them, which a blast thrown from a hex can reach.
func (b *Board) BesideVisible(from Hex) *Set { return b.view(from, besideView) }

// VisibleAround returns the hexes that see a hex or one next to it, from which a blast can be thrown to reach it.
func (b *Board) VisibleAround(on Hex) *Set { return b.view(on, aroundView) }

// VisibleAfter returns the hexes that a figure can see after walking about so many steps.
func (b *Board) VisibleAfter(from Hex, steps int) *Set {
	kind := standingView
	for i, walk := range walks {
		if steps >= walk {
			kind = afterWalk + viewKind(i)
		}
	}
	return b.view(from, kind)
}

func (b *Board) view(from Hex, kind viewKind) *Set {
	b.Prepare()
	v := &b.sight.views[kind][from.Row()*b.Width+from.Col()]
	v.once.Do(func() { b.fillView(&v.hexes, from, kind) })
	return &v.hexes
}

func (b *Board) fillView(hexes *Set, from Hex, kind viewKind) {
	switch {
	case kind == besideView:
		for row := range b.Height {
			hexes[row] = b.Visible(from).touching(row) & b.rests[Flying][row]
		}
	case kind == aroundView:
		b.fillViewAfter(hexes, Move{From: from, Steps: 1, Travel: Flying})
	case kind >= afterWalk:
		b.fillViewAfter(hexes, Move{From: from, Steps: walks[kind-afterWalk]})
	default:
		b.traceView(hexes, from, kind)
	}
}

// fillViewAfter joins the views from wherever a move on the empty board can end.
func (b *Board) fillViewAfter(hexes *Set, m Move) {
	var ends Set
	m.Enemies, m.Occupied = &nobody, &nobody
	b.Reach(&m, &ends)
	ends.Add(m.From)
	for end := range ends.All() {
		for row, word := range b.Visible(end)[:b.Height] {
			hexes[row] |= word
		}
	}
}

func (b *Board) traceView(hexes *Set, from Hex, kind viewKind) {
	doubtful := b.rests[Flying]
	if kind == crouchedView {
		// Only cover next to a hex can hide it.
		for row, seen := range b.Visible(from) {
			doubtful[row] = seen & b.screens.touching(row)
			hexes[row] = seen &^ doubtful[row]
		}
	}
	for to := range doubtful.All() {
		look := Look{From: from, To: to, FromCrouched: kind == spyingView, ToCrouched: kind == crouchedView, Airborne: kind == airborneView}
		if _, blocked := b.Blocker(look, &nobody); !blocked {
			hexes.Add(to)
		}
	}
}
