package ui

import (
	"strings"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"skirmish/game/ui/kit/widget"
)

// A held key repeats after repeatDelay ticks, every repeatEvery.
const repeatDelay, repeatEvery = 24, 3

// readInput turns this tick's devices into plain values.
func readInput(scale float64) widget.Input {
	x, y := ebiten.CursorPositionF()
	_, wheel := ebiten.Wheel()
	in := widget.Input{
		Mouse:  widget.Point{X: x / scale, Y: y / scale},
		Left:   readButton(ebiten.MouseButtonLeft),
		Right:  readButton(ebiten.MouseButtonRight),
		Middle: readButton(ebiten.MouseButtonMiddle),
		Wheel:  wheel,
		Text:   string(ebiten.AppendInputChars(nil)),
	}
	for _, key := range inpututil.AppendJustPressedKeys(nil) {
		in.Keys = append(in.Keys, modifiers()+keyName(key))
	}
	for _, key := range inpututil.AppendPressedKeys(nil) {
		in.Held = append(in.Held, keyName(key))
		if held := inpututil.KeyPressDuration(key); repeats(key) && held > repeatDelay && held%repeatEvery == 0 {
			in.Keys = append(in.Keys, modifiers()+keyName(key))
		}
	}
	for _, key := range in.Keys {
		if key == "Ctrl+V" {
			pasted, _ := clipboard.ReadAll() // an empty or missing clipboard pastes nothing
			in.Text += strings.TrimSpace(pasted)
		}
	}
	return in
}

func readButton(b ebiten.MouseButton) widget.MouseButton {
	return widget.MouseButton{
		Pressed:  inpututil.IsMouseButtonJustPressed(b),
		Down:     ebiten.IsMouseButtonPressed(b),
		Released: inpututil.IsMouseButtonJustReleased(b),
	}
}

// repeats is true of editing keys alone: a held Enter or Space must not end turn after turn.
func repeats(key ebiten.Key) bool {
	return key == ebiten.KeyBackspace || key == ebiten.KeyDelete || strings.HasPrefix(key.String(), "Arrow")
}

func modifiers() (prefix string) {
	// Windows reports AltGr, which types letters, as Ctrl with Alt.
	if ebiten.IsKeyPressed(ebiten.KeyControl) && !ebiten.IsKeyPressed(ebiten.KeyAlt) || ebiten.IsKeyPressed(ebiten.KeyMeta) {
		prefix = "Ctrl+"
	}
	if ebiten.IsKeyPressed(ebiten.KeyShift) {
		prefix += "Shift+"
	}
	return prefix
}

// keyName names a letter as the player's keyboard layout does, and any other key by its place.
func keyName(key ebiten.Key) string {
	if name := ebiten.KeyName(key); len(name) == 1 && name[0] >= 'a' && name[0] <= 'z' {
		return strings.ToUpper(name)
	}
	switch key {
	case ebiten.KeyEscape:
		return "Esc"
	case ebiten.KeyControl, ebiten.KeyMeta:
		return "Ctrl"
	default:
		return strings.NewReplacer("Arrow", "", "Digit", "", "Numpad", "").Replace(key.String())
	}
}
