package widget_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/ui"
	"skirmish/game/ui/kit/keys"
	"skirmish/game/ui/kit/uitest"
	"skirmish/game/ui/kit/widget"
)

type screen func(c *widget.Context)

func (s screen) Frame(_ *ui.App, c *widget.Context) { s(c) }

func show(t *testing.T, s screen) *uitest.Driver {
	t.Helper()
	return uitest.New(t, s)
}

var box = widget.Rect{X: 100, Y: 100, W: 200, H: widget.Control}

// counter returns a function that draws a button and counts its clicks.
func counter(clicks *int, b widget.Button) screen {
	return func(c *widget.Context) {
		if c.Button(box, b) {
			*clicks++
		}
	}
}

func TestAClickMustStartAndEndOnTheButton(t *testing.T) {
	clicks := 0
	d := show(t, counter(&clicks, widget.Button{Label: "Fire", Key: "F"}))
	d.Drag(box.Middle(), widget.Point{})
	d.Drag(widget.Point{}, box.Middle())
	assert.Zero(t, clicks)
	d.Click("Fire")
	d.Send(widget.Input{Left: widget.MouseButton{Pressed: true, Released: true}}) // quicker than a frame
	d.Press("F")
	d.Press("Ctrl+F")
	assert.Equal(t, 3, clicks)
}

func TestADisabledButtonOnlyGivesItsReason(t *testing.T) {
	clicks := 0
	d := show(t, counter(&clicks, widget.Button{Label: "Fire", Key: "F", Disabled: "Out of range"}))
	assert.False(t, d.Shows("Out of range"))
	d.ClickAt(box.Middle())
	d.Press("F")
	d.Hover("Fire")
	assert.Zero(t, clicks)
	assert.True(t, d.Shows("Out of range"))
}

func TestPanelsAndModalsShieldWhatIsUnderThem(t *testing.T) {
	clicks, panel, asking, answer := 0, true, false, widget.Waiting
	d := show(t, func(c *widget.Context) {
		counter(&clicks, widget.Button{Label: "Fire", Key: "F"})(c)
		if panel {
			c.Panel(box.Inset(-20))
		}
		if asking {
			answer = c.Confirm("Sure?", "Really?", widget.Button{Label: "Yes"})
			asking = answer == widget.Waiting
		}
	})
	d.ClickAt(box.Middle())
	panel, asking = false, true
	d.ClickAt(box.Middle())
	d.Press("F")
	assert.Zero(t, clicks)
	d.Press("Esc")
	assert.Equal(t, widget.No, answer)
	d.Click("Fire")
	assert.Equal(t, 1, clicks)
}

func TestADropdownWorksInsideAModal(t *testing.T) {
	options, chosen := strings.Fields("a b c d e f g h i j k l m n o p"), 0
	d := show(t, func(c *widget.Context) {
		c.Modal("Choose", 300, 100, func(r widget.Rect) { c.Dropdown(r.CutTop(widget.Control), "Letter", options, &chosen) })
	})
	d.Pick("Letter", "p")
	assert.Equal(t, 15, chosen)
	d.Click("Letter")
	d.ClickAt(widget.Point{X: 1, Y: 1})
	assert.Equal(t, 15, chosen)
	assert.False(t, d.Shows("Letter: p"))
}

func TestNumbersStayInTheirRange(t *testing.T) {
	value, span := 8, widget.Range{Min: 0, Max: 12, Step: 3}
	d := show(t, func(c *widget.Context) {
		c.Stepper(box, "Rounds", &value, span)
		c.Slider(box.Moved(0, 50), "Slide", &value, span)
	})
	d.Click("Rounds: more")
	d.Click("Rounds: more")
	assert.Equal(t, 12, value)
	assert.NotEmpty(t, d.Find("Rounds: more").Disabled)
	d.Click("Slide")
	assert.Equal(t, 6, value)
	d.Drag(d.Find("Slide").Rect.Middle(), widget.Point{X: -50})
	assert.Zero(t, value)
}

func TestAFieldEditsByCharacterAndKeepsShortcutsToItself(t *testing.T) {
	field, shortcuts, entered := widget.Field{Limit: 6}, 0, false
	d := show(t, func(c *widget.Context) {
		if c.Key("N") {
			shortcuts++
		}
		entered = c.Field(box, "Name", &field) || entered
	})
	d.Click("Name")
	d.Type("Żé\nЖλ")
	for _, key := range []keys.Key{"N", "Left", "Backspace", "Home", "Delete", "Right"} {
		d.Press(key)
	}
	d.Type("123456")
	assert.Equal(t, "é1234λ", field.Text)
	d.Press("Ctrl+A")
	d.Type("x")
	d.Press("Enter")
	assert.Equal(t, "x", field.Text)
	assert.True(t, entered)
	assert.Zero(t, shortcuts)
	d.ClickAt(widget.Point{})
	d.Press("N")
	assert.Equal(t, 1, shortcuts)
}

func TestAListClipsClicksAndFollowsItsEnd(t *testing.T) {
	scroll, count, clicked := widget.Scroll{Follow: true}, 1000, -1
	area := widget.Rect{X: 100, Y: 100, W: 200, H: 100}
	d := show(t, func(c *widget.Context) {
		c.List(area, &scroll, count, 30, func(i int, r widget.Rect) {
			if c.TextItem(r, fmt.Sprint("row ", i), false) {
				clicked = i
			}
		})
	})
	d.ClickAt(widget.Point{X: 150, Y: 95})
	assert.Equal(t, -1, clicked)
	count++
	d.Frames(1)
	d.Click("row 1000")
	assert.Equal(t, 1000, clicked)
	d.ScrollTo("row 1000", "row 0")
	count++
	d.Frames(1)
	assert.True(t, d.Shows("row 0"), "a player who scrolled away is left there")
}

func TestWrappedTextFitsAtEveryScale(t *testing.T) {
	text := "Ångström Ελληνικά Кириллица\n\n" + strings.Repeat("/a/very/long/path", 5)
	c := widget.NewContext()
	for _, scale := range []float64{1, 1.25, 1.5} {
		c.Begin(widget.Rect{W: 500, H: 500}, scale, 0, widget.Input{})
		height := c.TextHeight(text, widget.Body, 120)
		assert.GreaterOrEqual(t, height, 8*widget.Body.Line())
		c.Paragraph(&widget.Rect{W: 120, H: height}, text, widget.Body)
		c.Paragraph(&widget.Rect{W: 120, H: height - 1}, text, widget.Body)
		c.Label(widget.Rect{W: c.TextWidth("Żółć", widget.Title), H: 30}, "Żółć", widget.Title)
		c.Label(widget.Rect{W: c.TextWidth("Żółć", widget.Title) - 1, H: 30}, "Żółć", widget.Title)
		c.End()
		require.Len(t, c.Nodes(), 4)
		for i, node := range c.Nodes() {
			assert.Equal(t, i%2 == 1, node.Cut, "node %d at scale %v", i, scale)
		}
	}
}

func TestALabelSetsLineBreaksAsSpaces(t *testing.T) {
	c := widget.NewContext()
	c.Begin(box, 1, 0, widget.Input{})
	assert.InDelta(t, c.TextWidth("two short lines", widget.Body), c.TextWidth("two\tshort\nlines", widget.Body), 0)
}

func TestAnUnchangedFrameNeedsNoDrawing(t *testing.T) {
	label := "one"
	d := show(t, func(c *widget.Context) { c.Label(box, label, widget.Body) })
	assert.False(t, d.Send(widget.Input{}).Changed)
	label = "two"
	assert.True(t, d.Send(widget.Input{}).Changed)
}

func TestNeighboursShareAnEdgeInPixels(t *testing.T) {
	for _, scale := range []float64{1, 1.25, 1.5} {
		cells := widget.Rect{X: 3, W: 101, H: 10}.Columns(7, 0)
		for i := range 6 {
			assert.Equal(t, cells[i].Pixels(scale).Max.X, cells[i+1].Pixels(scale).Min.X)
		}
	}
}

func TestATooltipWaitsForTheMouseToMoveAfterAClick(t *testing.T) {
	const second = 60
	card := func(c *widget.Context) {
		c.Hit("Fire", box)
		c.Tooltip(box, "Shoot at it.")
	}
	for _, s := range []screen{counter(new(0), widget.Button{Label: "Fire", Tip: "Shoot at it."}), card} {
		d := show(t, s)
		d.Click("Fire")
		d.Frames(second)
		assert.False(t, d.Shows("Shoot at it."))
		d.MoveTo(box.Moved(widget.Gap, 0).Middle())
		d.Frames(second)
		assert.True(t, d.Shows("Shoot at it."))
	}
}

func TestOnlyErrorsFollowThePlayerToAnotherScreen(t *testing.T) {
	blank := screen(func(*widget.Context) {})
	d := show(t, blank)
	for _, leave := range []func(){func() { d.App.Push(blank) }, d.App.Pop} {
		d.App.Toast("Saved")
		d.App.Report(assert.AnError)
		d.Frames(1)
		require.True(t, d.Shows("Saved"))
		leave()
		d.Frames(1)
		assert.False(t, d.Shows("Saved"))
		assert.True(t, d.Shows("general error"))
	}
}

func TestAFieldShowsWhatAnInputMethodComposesAndKeepsOnlyWhatItTypes(t *testing.T) {
	field := widget.Field{Text: "ab"}
	d := show(t, func(c *widget.Context) { c.Field(box, "Name", &field) })
	assert.True(t, d.Send(widget.Input{}).Typing.Empty())
	d.Click("Name")
	d.Press(keys.Left)
	place := d.Send(widget.Input{}).Typing
	assert.False(t, place.Empty())
	assert.Equal(t, place, d.Send(widget.Input{Composing: "へい"}).Typing, "the input method is not moved")
	assert.True(t, d.Shows("aへいb"))
	assert.Equal(t, "ab", field.Text)
	d.MoveTo(widget.Point{})
	d.Send(widget.Input{Text: "兵", Left: widget.MouseButton{Pressed: true}})
	assert.Equal(t, "a兵b", field.Text, "a click elsewhere loses nothing")
}
