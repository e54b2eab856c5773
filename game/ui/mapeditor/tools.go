package mapeditor

import (
	"fmt"
	"math"
	"math/rand/v2"

	"skirmish/game/text/rulebook"
	"skirmish/game/ui"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/keys"
	"skirmish/game/ui/kit/widget"
	"skirmish/hexmap"
)

// The tools, in the order of their buttons.
const (
	brush = iota
	bucket
	sight
)

const iconMirror widget.Icon = "12 3 12 21; 8 7 3 17 8 17 8 7; 16 7 21 17 16 17 16 7"

func (s *Screen) toolbox(app *ui.App, c *widget.Context, column *widget.Rect) {
	const across, down = 2, 6
	tools := column.TakeTop(widget.Control)
	c.Choice(tools, "Tool", []string{"Paint", "Fill", "Sight"}, &s.tool)
	for tool, key := range []keys.Key{brush: keys.PaintTool, bucket: keys.FillTool, sight: keys.SightTool} {
		if c.Key(key) {
			s.tool = tool
		}
	}
	cells := column.CutTop(down*widget.Control).Grid(across, down, widget.Gap/4)
	for terrain := range hexmap.Terrains {
		cell := cells[terrain]
		if c.Item(cell, terrain.String(), terrain == s.terrain && s.tool != sight).Clicked {
			if s.terrain = terrain; s.tool == sight {
				s.tool = brush
			}
		}
		c.Tooltip(cell, terrain.String()+"\n"+terrain.Text())
		board.Swatch(c, cell.CutLeft(cell.H+2).Centered(cell.H-4, cell.H-4), s.board.Theme, terrain)
		c.Label(cell, terrain.String(), widget.Caption.In(widget.Ink))
	}
	column.CutTop(widget.Gap / 2)
	row := column.TakeTop(widget.Control)
	c.Toggle(row, "Paint both halves", &s.mirrored)
	c.Tooltip(row, "Whatever you paint also appears on the other army's side, turned half a circle.")
	buttons := column.TakeTop(widget.Control).Columns(2, widget.Gap)
	if c.Button(buttons[0], widget.Button{
		Label: "Mirror", Icon: iconMirror,
		Tip: "Replace the right half with the left, turned half a circle, so that both armies get the same ground.",
	}) {
		s.mirrorLeftHalf()
	}
	if c.Button(buttons[1], widget.Button{Label: "Random", Icon: widget.IconDice, Tip: "Replace the terrain with a fair random map of this size."}) {
		if generated, err := hexmap.Generate(s.board.Width, s.board.Height, rand.Uint64()); !app.Report(err) {
			s.change(generated.Rows())
		}
	}
}

func (s *Screen) properties(c *widget.Context, column *widget.Rect) {
	const smallest, stepper = 4, 14 * widget.Gap
	c.Section(column, "Map")
	c.Field(column.TakeTop(widget.Control), "Map name", &s.name)
	c.Field(column.TakeTop(widget.Control), "Description", &s.description)
	themes, chosen := make([]string, hexmap.Themes), int(s.board.Theme)
	for theme := range hexmap.Themes {
		themes[theme] = rulebook.Capital(theme.String())
	}
	if c.Dropdown(c.FormRow(column, "Theme", "It changes only the look.", stepper), "Theme", themes, &chosen) {
		s.board = s.board.WithTheme(hexmap.Theme(chosen))
	}
	width, height := s.board.Width, s.board.Height
	span := widget.Range{Min: smallest, Max: hexmap.MaxSize}
	c.Stepper(c.FormRow(column, "Columns", "", stepper), "Columns", &width, span)
	c.Stepper(c.FormRow(column, "Rows", "Only an even number of rows mirrors exactly.", stepper), "Rows", &height, span)
	if width != s.board.Width || height != s.board.Height {
		s.change(s.rows().resized(width, height))
	}
}

func (s *Screen) frameBoard(c *widget.Context, r widget.Rect) {
	hint := r.TakeTop(widget.Caption.Line())
	s.area = r
	pointer := s.view.Frame(c, r, s.board)
	text := s.terrain.String() + ": drag to paint, right-click to erase. The wheel zooms; right-drag pans."
	c.Clip(r, func() {
		s.markZones(c)
		switch s.tool {
		case sight:
			text = s.showSight(c, pointer)
		case bucket:
			text = s.terrain.String() + ": click to fill a patch of like hexes."
			fallthrough
		default:
			s.applyTool(c, pointer)
		}
	})
	if pointer.Over {
		c.Label(hint.TakeRight(5*widget.Gap), pointer.Hex.String(), widget.Caption.Bold().In(widget.Ink).Right())
	}
	c.Label(hint, text, widget.Caption)
}

// markZones puts each army's emblem on its zone, so that colour is not all that tells the zones apart.
func (s *Screen) markZones(c *widget.Context) {
	for army, zone := range []hexmap.Terrain{hexmap.ZoneA, hexmap.ZoneB} {
		for h := range s.board.HexesOf(zone).All() {
			board.Emblem(c, s.view.Square(s.view.Centre(h), 0.3), army)
		}
	}
}

func (s *Screen) applyTool(c *widget.Context, pointer board.Pointer) {
	if pointer.Over {
		s.view.Mark(c, pointer.Hex, board.Outline, widget.Accent)
		if s.mirrored {
			s.view.Mark(c, s.board.Mirror(pointer.Hex), board.Outline, widget.Fade(widget.Accent, 0.4))
		}
	}
	if pointer.Pressed {
		s.last = c.Input.Mouse
	}
	switch {
	case pointer.RightClicked && pointer.Over:
		s.paint([]hexmap.Hex{pointer.Hex}, hexmap.Open, s.mirrored)
	case s.tool == bucket && pointer.Pressed && pointer.Over:
		s.paint(s.patch(pointer.Hex), s.terrain, s.mirrored)
	case s.tool == brush && (pointer.Pressed || pointer.Held || pointer.Clicked):
		s.paint(s.swept(s.last, c.Input.Mouse), s.terrain, s.mirrored)
		s.last = c.Input.Mouse
	}
}

// swept returns the hexes under a movement of the mouse, so that a quick stroke leaves no gaps.
func (s *Screen) swept(from, to widget.Point) (hexes []hexmap.Hex) {
	steps := int(math.Hypot(to.X-from.X, to.Y-from.Y)/(s.view.Size()/2)) + 1
	for i := range steps + 1 {
		t := float64(i) / float64(steps)
		p := widget.Point{X: from.X + (to.X-from.X)*t, Y: from.Y + (to.Y-from.Y)*t}
		if h, ok := s.view.HexAt(p); ok && s.area.Contains(p) {
			hexes = append(hexes, h)
		}
	}
	return hexes
}

// showSight tints what a standing figure sees from the clicked hex, or else from under the mouse, and says what it found.
func (s *Screen) showSight(c *widget.Context, pointer board.Pointer) string {
	if pointer.RightClicked || s.eye != nil && !s.board.Contains(*s.eye) {
		s.eye = nil
	} else if pointer.Clicked && pointer.Over {
		s.eye = &pointer.Hex
	}
	from := pointer.Hex
	if s.eye != nil {
		from = *s.eye
	}
	if s.eye == nil && !pointer.Over || s.board.Terrain(from).Solid() {
		return "Point at a hex to see what a standing figure sees from it. Click to stay there."
	}
	seen := s.board.Visible(from)
	s.view.Region(c, seen, widget.Accent, 0.2)
	s.view.Mark(c, from, board.Brackets, widget.Ink)
	if !pointer.Over || pointer.Hex == from {
		return fmt.Sprintf("%d hexes are in sight of %v.", seen.Len()-1, from)
	}
	color, verdict := widget.Ink, "in sight"
	if blocker, blocked := s.board.Blocker(hexmap.Look{From: from, To: pointer.Hex}, new(hexmap.Set)); blocked {
		color, verdict = widget.Danger, fmt.Sprint("blocked at ", blocker)
		s.view.Mark(c, blocker, board.Hatch, color)
	}
	c.Line(s.view.Centre(from), s.view.Centre(pointer.Hex), 2, color)
	return fmt.Sprintf("%v to %v: range %d, %s.", from, pointer.Hex, hexmap.Distance(from, pointer.Hex), verdict)
}

// checks is what is worked out about a board once, not on every frame.
type checks struct {
	board     *hexmap.Board
	unmatched hexmap.Set
	joined    bool
}

// checkBar counts the zones and objectives and says whether the map is fair and fit to play on.
func (s *Screen) checkBar(c *widget.Context, r widget.Rect) {
	if s.checked.board != s.board {
		s.checked = checks{s.board, s.unmatched(), s.zonesJoined()}
	}
	first, second := s.board.HexesOf(hexmap.ZoneA).Len(), s.board.HexesOf(hexmap.ZoneB).Len()
	c.Badge(&r, fmt.Sprint("First zone: ", first), widget.Blue)
	c.Badge(&r, fmt.Sprint("Second: ", second), widget.Orange)
	c.Badge(&r, rulebook.Count(s.board.HexesOf(hexmap.Objective).Len(), "objective"), widget.Muted)
	var verdict string
	color, icon := widget.Warning, widget.IconWarning
	switch uneven := s.checked.unmatched.Len(); {
	case first == 0 || second == 0:
		verdict, color = "Each army needs a zone", widget.Danger
	case !s.checked.joined:
		verdict = "No way on foot between the zones"
	case s.board.Height%2 != 0:
		verdict = "An odd number of rows cannot mirror"
	case uneven > 0:
		verdict = fmt.Sprintf("The halves differ in %s", rulebook.Count((uneven+1)/2, "place"))
	default:
		verdict, color, icon = "Both armies get the same ground", widget.Accent, widget.IconCheck
	}
	style := widget.Caption.In(color)
	text := r.TakeRight(c.TextWidth(verdict, style))
	c.Label(text, verdict, style)
	c.Icon(r.CutRight(2*widget.Gap), icon, color)
	if c.Hovered(text) {
		c.Clip(s.area, func() { s.view.Region(c, &s.checked.unmatched, widget.Warning, 0.3) })
	}
}
