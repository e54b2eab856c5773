package ui

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"skirmish/game/ui/kit/keys"
)

// A held key repeats after repeatDelay ticks, every repeatEvery.
const repeatDelay, repeatEvery = 24, 3

// keyboard names keys as the player's layout does. Ebitengine names them by their place on a US keyboard.
type keyboard struct {
	// awaiting holds from the press of a key until the sign or digit that it types arrives,
	// so that a key that is held down counts once.
	awaiting bool
}

func (k *keyboard) read() (pressed, held []keys.Key) {
	for _, place := range inpututil.AppendJustPressedKeys(nil) {
		if name := keyName(place, ebiten.KeyName); name != "" {
			pressed = append(pressed, modifiers()+name)
		} else {
			k.awaiting = true
		}
	}
	// Which keys and modifiers make a "+" or a "1" differs from layout to layout, so these go by what is typed.
	if typed := ebiten.AppendInputChars(nil); k.awaiting && len(typed) > 0 {
		k.awaiting = false
		for _, r := range typed {
			if !unicode.IsLetter(r) {
				pressed = append(pressed, keys.Key(r))
			}
		}
	}
	for _, place := range inpututil.AppendPressedKeys(nil) {
		name := controlKeyName(place)
		if name != "" {
			held = append(held, name)
		}
		if ticks := inpututil.KeyPressDuration(place); repeats(place) && ticks > repeatDelay && ticks%repeatEvery == 0 {
			pressed = append(pressed, modifiers()+name)
		}
	}
	return pressed, held
}

// repeats is true of editing keys alone: a held Enter or Space must not end turn after turn.
func repeats(place ebiten.Key) bool {
	return place == ebiten.KeyBackspace || place == ebiten.KeyDelete || strings.HasPrefix(place.String(), "Arrow")
}

func modifiers() (prefix keys.Key) {
	// Windows reports AltGr, which types letters, as Ctrl with Alt.
	if ebiten.IsKeyPressed(ebiten.KeyControl) && !ebiten.IsKeyPressed(ebiten.KeyAlt) || ebiten.IsKeyPressed(ebiten.KeyMeta) {
		prefix = "Ctrl+"
	}
	if ebiten.IsKeyPressed(ebiten.KeyShift) {
		prefix += "Shift+"
	}
	return prefix
}

// keyName names a letter or a control key, given what the layout puts on each place. Any other key has no name.
func keyName(place ebiten.Key, label func(ebiten.Key) string) keys.Key {
	if name := controlKeyName(place); name != "" {
		return name
	}
	name := strings.ToUpper(label(place))
	if a, _ := utf8.DecodeRuneInString(label(ebiten.KeyA)); !unicode.Is(unicode.Latin, a) {
		name = place.String() // a keyboard for another script also shows the US letters
	}
	if len(name) == 1 && unicode.IsLetter(rune(name[0])) {
		return keys.Key(name)
	}
	return ""
}

// controlKeyName names the keys that are the same in every layout.
func controlKeyName(place ebiten.Key) keys.Key {
	switch {
	case place == ebiten.KeyEscape:
		return "Esc"
	case place == ebiten.KeyNumpadEnter:
		return "Enter"
	case repeats(place), place >= ebiten.KeyF1 && place <= ebiten.KeyF12,
		place == ebiten.KeyEnter, place == ebiten.KeySpace, place == ebiten.KeyTab,
		place == ebiten.KeyHome, place == ebiten.KeyEnd, place == ebiten.KeyShift:
		return keys.Key(strings.TrimPrefix(place.String(), "Arrow"))
	}
	return ""
}
