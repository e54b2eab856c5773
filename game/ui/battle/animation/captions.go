package animation

import (
	"fmt"

	"skirmish/assets/sound"
	"skirmish/game/engine/dice"
	"skirmish/game/text/battlelog"
	"skirmish/game/ui/kit/widget"
)

const (
	bannerSeconds = 1.3
	traySeconds   = 1.6 // after its last die
	tumbleSeconds = 0.2
	fadeSeconds   = 0.2
)

// opacity fades something out at the end of its life.
func opacity(age, life float64) float64 { return (life - age) / fadeSeconds }

// banner announces a round or a turn.
type banner struct {
	text  string
	color widget.Color
	since float64
	floating
}

// floating is a panel that keeps off the figures, and otherwise stays where it is.
type floating struct{ shift widget.Point }

func (f *floating) place(home widget.Rect, room func(widget.Rect) widget.Rect) widget.Rect {
	r := room(home.Moved(f.shift.X, f.shift.Y))
	f.shift = widget.Point{X: r.X - home.X, Y: r.Y - home.Y}
	return r
}

func (b *banner) draw(c *widget.Context, r widget.Rect, clock float64, room func(widget.Rect) widget.Rect) {
	age := clock - b.since
	if b.text == "" || age >= bannerSeconds {
		return
	}
	shown := min(age/fadeSeconds*2, opacity(age, bannerSeconds))
	style := widget.Title.Caps().In(widget.Fade(b.color, shown)).Centered()
	r.CutTop(3 * widget.Gap)
	strip := r.CutTop(6 * widget.Gap)
	strip = b.place(strip.Centered(min(c.TextWidth(b.text, style)+8*widget.Gap, r.W), strip.H), room)
	c.Box(strip, widget.Fade(widget.Backdrop, 0.9*min(shown, 1)))
	c.Outline(strip, 1, style.Color)
	c.Label(strip.Pad(widget.Gap, 0), b.text, style)
}

// tray shows the dice of an attack as they fall.
type tray struct {
	title string
	dice  []thrownDie
	floating
}

type thrownDie struct {
	battlelog.Die
	// owner colours a die that belongs to an army, and is clear otherwise.
	owner widget.Color
	since float64
}

func (sc *script) openTray(title string) {
	sc.sound(sound.Dice)
	sc.then(func() { sc.tray = tray{title: title} })
}

func (sc *script) throwDie(die battlelog.Die, owner widget.Color, pause float64) {
	sc.then(func() { sc.tray.dice = append(sc.tray.dice, thrownDie{die, owner, sc.clock}) })
	sc.effect(traySeconds+fadeSeconds, nil)
	sc.wait(pause)
}

func (t *tray) dodge() {
	if len(t.dice) > 0 {
		t.dice[len(t.dice)-1].Dodged = true
	}
}

func (t *tray) draw(c *widget.Context, r widget.Rect, clock float64, room func(widget.Rect) widget.Rect) {
	const side, pitch = 3.5 * widget.Gap, 4 * widget.Gap
	if len(t.dice) == 0 || clock-t.dice[len(t.dice)-1].since >= traySeconds {
		return
	}
	shown := t.dice[max(0, len(t.dice)-int(r.W/pitch)+2):]
	title := t.title
	if needed := shown[len(shown)-1].Needed; needed > 0 {
		title += fmt.Sprintf(" · needs %d+", needed)
	}
	row := float64(len(shown))*pitch - (pitch - side)
	r.CutBottom(widget.Gap)
	box := r.CutBottom(side + widget.Caption.Line() + 2.5*widget.Gap)
	box = t.place(box.Centered(min(max(row, c.TextWidth(title, widget.Caption))+3*widget.Gap, r.W), box.H), room)
	c.Box(box, widget.Fade(widget.Backdrop, 0.92))
	c.Outline(box, 1, widget.Edge)
	box = box.Inset(widget.Gap)
	c.Label(box.CutTop(widget.Caption.Line()), title, widget.Caption.In(widget.Ink).Centered())
	box = box.CutBottom(side).Centered(row, side)
	for _, die := range shown {
		square := box.CutLeft(side)
		box.CutLeft(pitch - side)
		if age := clock - die.since; age < tumbleSeconds {
			DrawDie(c, square.Moved(0, -3*hump(age/tumbleSeconds)), battlelog.Die{Face: (die.Face+int(age*25)*5)%dice.Sides + 1})
		} else {
			DrawDie(c, square, die.Die)
		}
		c.Fill(widget.Rect{X: square.X, Y: square.Bottom() + 2, W: side, H: 3}, die.owner)
	}
}

// DrawDie draws a die in a square: bright if it succeeded, dark if it failed, and struck through if it was dodged.
func DrawDie(c *widget.Context, r widget.Rect, die battlelog.Die) {
	face, pip := widget.Ink, widget.Backdrop
	switch {
	case die.Dodged || die.Needed > 0 && !die.Succeeded():
		face, pip = widget.Edge, widget.Muted
	case die.Burst:
		face = widget.Warning
	case die.Succeeded():
		face = widget.Accent
	}
	c.Box(r, face)
	// Each face lists its pips' places on a three by three grid.
	places := [dice.Sides + 1][]int{{}, {4}, {2, 6}, {2, 4, 6}, {0, 2, 6, 8}, {0, 2, 4, 6, 8}, {0, 2, 3, 5, 6, 8}}
	middle, apart := r.Middle(), float64(int(r.W*0.27+0.5))
	for _, place := range places[min(die.Face, dice.Sides)] {
		c.Disc(widget.Point{X: middle.X + float64(place%3-1)*apart, Y: middle.Y + float64(place/3-1)*apart}, float64(int(r.W*0.1+0.5)), pip)
	}
	if die.Dodged {
		c.Line(widget.Point{X: r.X, Y: r.Bottom()}, widget.Point{X: r.Right(), Y: r.Y}, 2, widget.Warning)
	}
	c.Tooltip(r, die.Text())
}
