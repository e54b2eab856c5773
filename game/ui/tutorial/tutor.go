package tutorial

import (
	"slices"
	"strings"

	"skirmish/assets/art"
	"skirmish/game/engine/battle"
	"skirmish/game/play/session"
	"skirmish/game/ui"
	"skirmish/game/ui/battle/battlescreen"
	"skirmish/game/ui/kit/widget"
)

const (
	player      battle.Army = 0
	tutorHeight             = 10 * widget.Gap
)

// tutor is the strip above the board.
type tutor struct {
	session *session.Session
	screen  *battlescreen.Screen
	lesson  lesson
}

func (t *tutor) frame(_ *ui.App, c *widget.Context, area widget.Rect) {
	nodes, s := c.Nodes(), t.session.View().Battle
	// While the player's own action plays out, the lesson that asked for it stays.
	waiting := t.screen.Commanding()
	if waiting || s.Turn != player || s.Phase == battle.Over {
		t.lesson = lessonFor(s, progressOf(t.session.History()), func(label string) bool { return find(nodes, label) >= 0 })
	}
	strip := area.CutTop(tutorHeight)
	c.Fill(strip, widget.Backdrop)
	strip = strip.Pad(widget.Gap, widget.Gap/2).Moved(0, widget.Gap/4)
	c.Box(strip, widget.Mix(widget.Surface, widget.Warning, 0.08))
	c.Outline(strip, 1, widget.Fade(widget.Warning, 0.7))
	strip = strip.Pad(widget.Gap, widget.Gap/2)
	c.Art(strip.TakeLeft(6*widget.Gap), art.Silhouette("marine-officer", ""), widget.Blue)
	strip = strip.Centered(strip.W, min(strip.H, widget.Heading.Line()+c.TextHeight(t.lesson.text, widget.Body, strip.W)))
	c.Label(strip.CutTop(widget.Heading.Line()-2), t.lesson.title, widget.Heading.In(widget.Warning))
	c.Paragraph(&strip, t.lesson.text, widget.Body)
	for _, label := range t.lesson.points {
		if i := find(nodes, label); waiting && i >= 0 && !nodes[i].Selected && nodes[i].Disabled == "" {
			ring(c, nodes[i])
			return
		}
	}
}

// find returns the place of the first button whose label starts so, or of such a mark on the board, or -1.
func find(nodes []widget.Node, start string) int {
	return slices.IndexFunc(nodes, func(n widget.Node) bool {
		return strings.HasPrefix(n.Label, start) && (n.Control || strings.Contains(start, ": "))
	})
}

func ring(c *widget.Context, n widget.Node) {
	c.Mark("Tutor: "+n.Label, n.Rect)
	if n.Control {
		c.Outline(n.Rect.Inset(-4), 2, widget.Warning)
	} else {
		c.Art(n.Rect.Inset(-0.42*n.Rect.W), art.Tile("ring"), widget.Warning)
	}
}
