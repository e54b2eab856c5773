package widget

import (
	"bytes"
	"math"
	"strings"
	"sync"
	"unicode"

	notoarabic "eliasnaur.com/font/noto/sans/arabic/regular"
	notojp "eliasnaur.com/font/noto/sans/jp/regular"
	"eliasnaur.com/font/roboto/robotocondensedbold"
	"eliasnaur.com/font/roboto/robotomedium"
	"eliasnaur.com/font/roboto/robotoregular"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

type font uint8

const (
	regular font = iota
	medium
	condensed
	japanese // also has arrows, ticks and geometric shapes
	arabic
)

// capHeight is the height of Roboto's capitals, as a share of its size.
const capHeight = 0.711

var sources = [...]func() *text.GoTextFaceSource{
	regular:   lazySource(robotoregular.TTF),
	medium:    lazySource(robotomedium.TTF),
	condensed: lazySource(robotocondensedbold.TTF),
	japanese:  lazySource(notojp.TTF),
	arabic:    lazySource(notoarabic.TTF),
}

func lazySource(data []byte) func() *text.GoTextFaceSource {
	return sync.OnceValue(func() *text.GoTextFaceSource {
		return must(text.NewGoTextFaceSource(bytes.NewReader(data)))
	})
}

// must is for errors that only a broken build can cause.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// face returns the face for a string. The large fallback fonts are parsed only once a string needs them.
func (s Style) face(str string, scale float64) text.Face {
	size := math.Floor(s.Size * scale) // the shaper spaces letters for whole sizes only
	sized := func(f font) text.Face { return &text.GoTextFace{Source: sources[f](), Size: size} }
	if !strings.ContainsFunc(str, beyondRoboto) {
		return sized(s.font)
	}
	return must(text.NewMultiFace(sized(s.font), sized(japanese), sized(arabic)))
}

func beyondRoboto(r rune) bool {
	const cyrillicEnd, vietnamese, lettersEnd = 0x52f, 0x1e00, 0x214f
	return r > cyrillicEnd && (r < vietnamese || r > lettersEnd) && r != '−'
}

// shown is a string as the style sets it: on one line, and perhaps in capitals.
func (s Style) shown(str string) string {
	str = strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) {
			return ' '
		}
		return r
	}, str)
	if s.caps {
		return strings.ToUpper(str)
	}
	return str
}
