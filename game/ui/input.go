package ui

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/textinput"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"skirmish/game/ui/kit/widget"
)

// devices turns the mouse, the keyboard and the system's input method into plain values.
type devices struct {
	keyboard keyboard
	composer textinput.Composer
	// composing is what the input method holds back until the player has chosen a spelling.
	composing string
}

// read returns this tick's input. Typing is the field that has the focus, and empty if none has.
func (d *devices) read(scale float64, typing widget.Rect) (widget.Input, error) {
	x, y := ebiten.CursorPositionF()
	_, wheel := ebiten.Wheel()
	in := widget.Input{
		Mouse:  widget.Point{X: x / scale, Y: y / scale},
		Left:   readButton(ebiten.MouseButtonLeft),
		Right:  readButton(ebiten.MouseButtonRight),
		Middle: readButton(ebiten.MouseButtonMiddle),
		Wheel:  wheel,
	}
	in.Keys, in.Held = d.keyboard.read()
	d.composer.OnNewSession = func() *textinput.SessionOptions {
		// The list of spellings stays under the field. Moved along with the caret, it stalls X11's input methods.
		return &textinput.SessionOptions{CaretBounds: typing.Pixels(scale)}
	}
	d.composer.OnComposition = func(c *textinput.Composition) { d.composing = c.Text() }
	d.composer.OnCommit = func(c *textinput.Commit) { in.Text += c.Text() }
	if typing.Empty() {
		d.composer.Cancel()
		return in, nil
	}
	wasComposing := d.composing != ""
	used, err := d.composer.Update()
	if used && (wasComposing || d.composing != "") {
		in.Keys = nil // Enter, Backspace and the arrows were meant for the input method
	}
	if in.Left.Pressed && d.composing != "" {
		d.composer.Confirm() // before the click takes the focus away
	}
	in.Composing = d.composing
	return in, err
}

func readButton(b ebiten.MouseButton) widget.MouseButton {
	return widget.MouseButton{
		Pressed:  inpututil.IsMouseButtonJustPressed(b),
		Down:     ebiten.IsMouseButtonPressed(b),
		Released: inpututil.IsMouseButtonJustReleased(b),
	}
}
