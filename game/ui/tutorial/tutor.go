package tutorial

import (
	"fmt"
	"slices"
	"strings"

	"skirmish/assets/art"
	"skirmish/assets/sound"
	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/play/session"
	"skirmish/game/ui"
	"skirmish/game/ui/battle/battlescreen"
	"skirmish/game/ui/kit/keys"
	"skirmish/game/ui/kit/widget"
)

const tutorHeight = 11 * widget.Gap

// tutor runs one lesson: it speaks from a strip above the board, and plays the enemy.
type tutor struct {
	course *Screen
	number int
	screen *battlescreen.Screen
	// pupil and rival are the two ends of the game, and opening the number of its steps that came before the lesson.
	pupil, rival *session.Session
	opening      int
	saying       step
}

// start begins a lesson. It saves nothing, as it is over in a minute.
func (s *Screen) start(number int) (*tutor, error) {
	l := &lessons[number]
	r, err := l.begin(s.entries[number].setup, l.seed())
	if err != nil {
		return nil, err
	}
	t := &tutor{course: s, number: number, opening: len(r.Steps)}
	if t.pupil, t.rival, err = session.Share(r, "", nil); err != nil {
		return nil, err
	}
	t.screen = battlescreen.New(t.pupil)
	t.screen.Headroom, t.screen.Overlay, t.screen.Result = tutorHeight, t.frame, t.conclude
	return t, nil
}

func (t *tutor) frame(app *ui.App, c *widget.Context, area widget.Rect) {
	if t.rival.CatchUp(); t.rival.Ready() {
		app.Report(t.rival.Submit(opponent(t.rival.View())))
		c.Animate()
	}
	nodes, v := c.Nodes(), t.pupil.View()
	waiting := t.screen.Commanding() || t.pupil.Ready() && v.Deciding == game.Missions
	// While actions play out, the step that asked for them stays.
	if waiting {
		t.saying = t.next(v)
	}
	t.draw(app, c, area.CutTop(tutorHeight))
	for _, label := range t.saying.points {
		if i := find(nodes, label); waiting && i >= 0 && !nodes[i].Selected && nodes[i].Disabled == "" {
			ring(c, nodes[i])
			return
		}
	}
}

// next is what to say to a player whose decision it is.
func (t *tutor) next(v *game.View) step {
	l := &lessons[t.number]
	taken, kept := l.progress(t.pupil.History()[t.opening:])
	switch {
	case kept && taken < len(l.steps) && v.Check(l.steps[taken].action) == nil:
		return l.steps[taken]
	case kept && v.Battle.Activation.Figure != battle.None:
		return step{title: "Finish with it", text: "That figure has done its part. Press Done to end its activation.", points: []string{"Done"}}
	case kept && taken == len(l.steps):
		return step{title: "End the turn", text: "There is nothing more to do this round.", points: []string{"End turn"}}
	}
	return step{
		title: "On your own", points: []string{"Undo"},
		text: fmt.Sprintf("That is not the lesson's move. Undo it, start again, or play on and see what comes of it. %s asks for a hint.", keys.Hint),
	}
}

func (t *tutor) draw(app *ui.App, c *widget.Context, strip widget.Rect) {
	c.Fill(strip, widget.Backdrop)
	c.Cover(strip)
	strip = strip.Pad(widget.Gap, widget.Gap/2).Moved(0, widget.Gap/4)
	c.Box(strip, widget.Mix(widget.Surface, widget.Warning, 0.08))
	c.Outline(strip, 1, widget.Fade(widget.Warning, 0.7))
	strip = strip.Pad(widget.Gap, widget.Gap/4)
	again := widget.Button{Label: "Start again", Icon: widget.IconFirst, IconOnly: true, Kind: widget.Quiet}
	if c.Button(strip.TakeRight(widget.Control).Centered(widget.Control, widget.Control), again) {
		t.open(app, t.number)
	}
	style := widget.Body
	if strip.W < 80*widget.Gap {
		style = widget.Caption.In(widget.Ink)
	} else {
		c.Art(strip.TakeLeft(6*widget.Gap), art.Silhouette("marine-officer", ""), widget.Accent)
	}
	strip = strip.Centered(strip.W, min(strip.H, widget.Heading.Line()+c.TextHeight(t.saying.text, style, strip.W)))
	c.Label(strip.CutTop(widget.Heading.Line()-2), t.saying.title, widget.Heading.In(widget.Warning))
	c.Paragraph(&strip, t.saying.text, style)
}

// open puts a lesson in this one's place.
func (t *tutor) open(app *ui.App, number int) {
	if next, err := t.course.start(number); !app.Report(err) {
		app.Replace(next.screen)
	}
}

// conclude takes the place of a battle's result.
func (t *tutor) conclude(app *ui.App) {
	title, text := "Not this time", "Follow the ring to see the line that wins."
	label, next := "Try again", t.number
	if result := t.pupil.View().Result(); !result.Draw && result.Winner == player {
		title, text, label, next = "Lesson won", lessons[t.number].moral, "Next lesson", t.number+1
		t.course.win(t.number)
		app.Play(sound.Victory)
	}
	t.saying = step{title: title, text: text}
	if next == len(lessons) {
		text += fmt.Sprintf("\nThat was the last lesson. In a battle of your own, %s asks for a hint and its reasons, and Review goes over it with you afterwards.", keys.Hint)
		label = "Main menu"
	}
	app.Dialog(func(c *widget.Context) (done bool) {
		const width = 52 * widget.Gap
		closed := c.Modal(title, width, c.TextHeight(text, widget.Body, width)+widget.Margin+widget.Control, func(r widget.Rect) {
			bar := r.CutBottom(widget.Control)
			c.Paragraph(&r, text, widget.Body)
			switch onward := c.ButtonRight(&bar, widget.Button{Label: label, Kind: widget.Primary, Key: keys.Confirm}); {
			case c.ButtonRight(&bar, widget.Button{Label: "All lessons"}):
				app.Pop()
			case !onward:
				return
			case next == len(lessons):
				app.Home()
			default:
				t.open(app, next)
			}
			done = true
		})
		return done || closed
	})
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
		around := n.Rect.Inset(-0.42 * n.Rect.W)
		if c.Art(around, art.Tile("ring"), widget.Warning); around.Contains(c.Input.Mouse) {
			return // the pointer would cover the preview's tag
		}
		pointer := n.Rect.Moved(0, -1.5*n.Rect.H).Inset(-0.2 * n.Rect.W)
		c.Art(pointer.Inset(-3), art.Tile("pointer"), widget.Backdrop)
		c.Art(pointer, art.Tile("pointer"), widget.Warning)
	}
}
