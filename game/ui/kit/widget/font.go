package widget

import (
	"bytes"
	"io"
	"log"
	"math"
	"os"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	notoarabic "eliasnaur.com/font/noto/sans/arabic/regular"
	notojp "eliasnaur.com/font/noto/sans/jp/regular"
	"eliasnaur.com/font/roboto/robotocondensedbold"
	"eliasnaur.com/font/roboto/robotomedium"
	"eliasnaur.com/font/roboto/robotoregular"
	typefont "github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

type font uint8

const (
	regular font = iota
	medium
	condensed
	arabic
	japanese // also has arrows, ticks and geometric shapes
)

// capHeight is the height of Roboto's capitals, as a share of its size.
const capHeight = 0.711

// The Unicode blocks from Hebrew to Arabic, which are written from right to left.
const firstRightToLeft, lastRightToLeft = 0x590, 0x8ff

// builtIn are the fonts in the program. Each is parsed only once a string needs it.
var builtIn = [...]func() *text.GoTextFaceSource{
	regular:   lazySource(robotoregular.TTF),
	medium:    lazySource(robotomedium.TTF),
	condensed: lazySource(robotocondensedbold.TTF),
	arabic:    lazySource(notoarabic.TTF),
	japanese:  lazySource(notojp.TTF),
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

// face returns the style's font, followed by any others that the string needs.
func (s Style) face(str string, scale float64) text.Face {
	size := math.Floor(s.Size * scale) // the shaper spaces letters for whole sizes only
	sources := []*text.GoTextFaceSource{builtIn[s.font]()}
	faces := []text.Face{&text.GoTextFace{Source: sources[0], Size: size}}
	for _, r := range str {
		if r < utf8.RuneSelf || slices.ContainsFunc(sources, func(f *text.GoTextFaceSource) bool { return hasGlyph(f, r) }) {
			continue
		}
		source := fallbacks.find(r)
		if source == nil {
			continue
		}
		face := &text.GoTextFace{Source: source, Size: size}
		sources, faces = append(sources, source), append(faces, face)
		if r >= firstRightToLeft && r <= lastRightToLeft {
			// Words keep their order only within one face's run, so this face takes the spaces too.
			words := text.NewLimitedFace(face)
			words.AddUnicodeRange(' ', ' ')
			words.AddUnicodeRange(firstRightToLeft, lastRightToLeft)
			faces = slices.Insert(faces, 0, text.Face(words))
		}
	}
	if len(faces) == 1 {
		return faces[0]
	}
	return must(text.NewMultiFace(faces...))
}

func hasGlyph(source *text.GoTextFaceSource, r rune) bool {
	_, ok := source.UnsafeInternal().(*typefont.Face).Cmap.Lookup(r)
	return ok
}

// fallbackFonts finds fonts for the letters that Roboto lacks.
type fallbackFonts struct {
	sync.Mutex
	byRune map[rune]*text.GoTextFaceSource
	byFile map[fontscan.Location]*text.GoTextFaceSource
}

var fallbacks = fallbackFonts{byRune: map[rune]*text.GoTextFaceSource{}, byFile: map[fontscan.Location]*text.GoTextFaceSource{}}

// systemFonts lists the fonts of this machine. The first scan is slow, so it waits for a letter that needs it.
var systemFonts = sync.OnceValue(func() *fontscan.FontMap {
	fonts := fontscan.NewFontMap(log.New(io.Discard, "", 0))
	_ = fonts.UseSystemFonts("") // without them such letters show as boxes, and all else works
	fonts.SetQuery(fontscan.Query{Families: []string{fontscan.SansSerif}})
	return fonts
})

// find returns a built-in font that has the letter, or else one of the system's, or else nil.
func (f *fallbackFonts) find(r rune) *text.GoTextFaceSource {
	for _, source := range builtIn[arabic:] {
		if hasGlyph(source(), r) {
			return source()
		}
	}
	f.Lock()
	defer f.Unlock()
	if _, known := f.byRune[r]; !known {
		f.byRune[r] = f.fromSystem(r)
	}
	return f.byRune[r]
}

func (f *fallbackFonts) fromSystem(r rune) *text.GoTextFaceSource {
	fonts := systemFonts()
	fonts.SetScript(language.LookupScript(r))
	face := fonts.ResolveFace(r)
	if face == nil {
		return nil
	}
	if _, ok := face.Cmap.Lookup(r); !ok {
		return nil
	}
	place := fonts.FontLocation(face.Font)
	if _, known := f.byFile[place]; !known {
		f.byFile[place] = loadFont(place)
	}
	return f.byFile[place]
}

// loadFont returns nil for a file that cannot be used.
func loadFont(place fontscan.Location) *text.GoTextFaceSource {
	data, err := os.ReadFile(place.File)
	if err != nil {
		return nil
	}
	sources, err := text.NewGoTextFaceSourcesFromCollection(bytes.NewReader(data))
	if err != nil || int(place.Index) >= len(sources) {
		return nil
	}
	return sources[place.Index]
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
