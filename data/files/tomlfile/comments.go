package tomlfile

import (
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"skirmish/data/files/names"
)

// Lister is a value to Update that knows what an item of its lists is about.
// The comments on an item go to the new item of the same subject; for any other value, of the same text.
type Lister interface{ Subject(item string) string }

func end(r unstable.Range) uint32 { return r.Offset + r.Length }

// written is the whole of "key = value" as the file has it.
func (v *Value) written() string { return string(v.file.source[v.pair.Offset:end(v.pair)]) }

// remarks are the comments on the lines above an item of a list, and the one beside it.
type remarks struct {
	item   string
	above  []string
	beside string
}

// remarksIn returns a list's comments: those of its opening bracket, of each item, and of its closing bracket.
func remarksIn(v *Value) (found []remarks, commented bool) {
	if v.kind != list || slices.ContainsFunc(v.items, func(item *Value) bool { return item.raw.Length == 0 }) {
		return nil, false
	}
	found = []remarks{{}}
	from := v.pair.Offset
	for _, item := range append(slices.Clone(v.items), &Value{raw: unstable.Range{Offset: end(v.pair)}}) {
		next := remarks{item: item.text}
		// Between two items there is only punctuation, so any # begins a comment.
		for i, line := range strings.Split(string(v.file.source[from:item.raw.Offset]), "\n") {
			_, words, ok := strings.Cut(strings.TrimRight(line, "\r"), "#")
			if commented = commented || ok; ok && i == 0 {
				found[len(found)-1].beside = " #" + words
			} else if ok {
				next.above = append(next.above, "#"+words)
			}
		}
		found, from = append(found, next), end(item.raw)
	}
	return found, commented
}

// withComments is a change as written, with the comments inside the list that it replaces.
// Those of an item that is gone stay at the list's end, so that no words are lost.
func withComments(change, old *Value, value any) string {
	found, commented := remarksIn(old)
	if !commented {
		return change.written()
	}
	subject := names.Key
	if lister, ok := value.(Lister); ok {
		subject = func(item string) string { return names.Key(lister.Subject(item)) }
	}
	opening, left, closing := found[0], found[1:len(found)-1], found[len(found)-1]
	var lines []string
	for _, item := range change.items {
		var own remarks
		if at := slices.IndexFunc(left, func(r remarks) bool { return subject(r.item) == subject(item.text) }); at >= 0 {
			own = left[at]
			left = slices.Delete(left, at, at+1)
		}
		lines = append(append(lines, own.above...), string(change.file.source[item.raw.Offset:end(item.raw)])+","+own.beside)
	}
	for _, gone := range left {
		if lines = append(lines, gone.above...); gone.beside != "" {
			lines = append(lines, "# "+Quote(gone.item)+gone.beside)
		}
	}
	lines = append(lines, closing.above...)
	if change.kind != list {
		return strings.TrimSpace(opening.beside + "\n" + strings.Join(append(lines, change.written()), "\n"))
	}
	return strings.Join(append([]string{change.Key + " = [" + opening.beside}, lines...), "\n  ") + "\n]"
}
