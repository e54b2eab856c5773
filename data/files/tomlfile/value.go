package tomlfile

import (
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"skirmish/data/files/names"
)

type kind uint8

const (
	absent kind = iota
	scalar
	list
	table
)

// Value is a number, a text, a list or a table, or stands for a key that the
// file lacks. Asking a value for what it does not hold reports a problem and
// gives a zero, so a reader needs no error handling of its own.
type Value struct {
	// Key is spelt as in the file. A list's items have the list's key.
	Key string
	// Line is where the value starts or, if it is absent, where its table does.
	Line int

	file     *File
	kind     kind
	depth    int
	text     string
	lastLine int
	keyLine  int               // of a cell's heading
	pair     unstable.Range    // the whole of "key = value" in the file's text
	raw      unstable.Range    // a scalar's own part of it
	items    []*Value          // of a list or a table, in the file's order
	index    map[string]*Value // a table's items by names.Key
	known    []string          // the keys that a reader has asked this table for
	quoted   bool
	repeated bool // a list made by [[key]]
	implied  bool // a table so far only named on the way to another
	used     bool
	failed   bool
}

func (v *Value) find(key string) *Value { return v.index[names.Key(key)] }

func (v *Value) add(item *Value) {
	if len(v.items) == MaxItems {
		v.file.stop(item.Line, "a list or table has more than the limit of %d entries", MaxItems)
		return
	}
	if v.kind == table {
		key := names.Key(item.Key)
		if first := v.index[key]; first != nil {
			item.Errorf("%s is given twice; the first is on line %d", Quote(item.Key), first.Line)
			return
		}
		if v.index == nil {
			v.index = map[string]*Value{}
		}
		v.index[key] = item
	}
	v.items = append(v.items, item)
}

// Exists reports whether the file gives this value. In a file that has been
// given up on nothing does, which spares readers the rest of their work.
func (v *Value) Exists() bool { return v.kind != absent && !v.file.stopped }

// IsTable reports whether the value is a table, or a list that begins with one.
func (v *Value) IsTable() bool {
	return v.kind == table || v.kind == list && len(v.items) > 0 && v.items[0].IsTable()
}

// IsList reports whether the value is a list.
func (v *Value) IsList() bool { return v.kind == list }

// Len is the number of entries in a list or a table.
func (v *Value) Len() int { return len(v.items) }

// Place is where the value is, as a message gives it: file and line.
func (v *Value) Place() string { return v.file.Path + ":" + strconv.Itoa(v.Line) }

// Problem returns a message placed at the value, without reporting it.
func (v *Value) Problem(message string) Problem {
	return Problem{File: v.file.Path, Line: v.Line, Message: message}
}

// OK reports whether the value exists and has had no problem, so that a reader
// can skip the checks that depend on it.
func (v *Value) OK() bool { return v.Exists() && !v.failed }

// Errorf reports a problem at the value's line.
func (v *Value) Errorf(format string, args ...any) {
	v.failed = true
	v.file.report(v.Line, format, args...)
}

// RefuseWhole is Errorf for a value that is wrong as a whole, so that none of its keys is reported as unknown.
func (v *Value) RefuseWhole(format string, args ...any) {
	v.Errorf(format, args...)
	v.known = nil
}

// Fail makes the value no longer OK, when its problem has been reported elsewhere.
func (v *Value) Fail() { v.failed = true }

// Check reports an error, if there is one, at the value's line, and returns
// whether there was none. A value that has already failed adds nothing more.
func (v *Value) Check(err error) bool {
	if err != nil && !v.failed {
		v.Errorf("%v", err)
	}
	return err == nil
}

func (v *Value) is(want kind, wanted string) bool {
	if v.kind != want && v.kind != absent {
		v.mismatch(wanted)
	}
	return v.kind == want
}

func (v *Value) mismatch(wanted string) {
	got := [...]string{scalar: v.text, list: "a list", table: "a table"}[v.kind]
	if v.kind == scalar && (v.quoted || Quote(got) != `"`+got+`"` || got == "") {
		got = Quote(got)
	}
	v.Errorf("%s must be %s, not %s", v.Key, wanted, got)
}

// Get returns a table's value for a key, which may be absent.
func (v *Value) Get(key string) *Value {
	if v.is(table, "a table") {
		if !slices.Contains(v.known, key) {
			v.known = append(v.known, key)
		}
		if item := v.find(key); item != nil {
			item.used = true
			return item
		}
	}
	return &Value{file: v.file, Key: key, Line: v.Line}
}

// Has reports whether a table gives a key, without counting that key as known.
func (v *Value) Has(key string) bool { return v.find(key) != nil }

// Need is Get for a key that the table must have.
func (v *Value) Need(key string) *Value {
	item := v.Get(key)
	if v.kind == table && !item.Exists() {
		item.Errorf("%q is missing", key)
	}
	return item
}

// Refuse reports a key that people may expect a table to take, with advice on what to write instead.
func (v *Value) Refuse(key, advice string) {
	if item := v.find(key); item != nil && item.keyLine == 0 { // a sheet's heading is reported once, as an unknown column
		item.used = true
		item.Errorf("unknown key %s; %s", Quote(item.Key), advice)
	}
}

// Misnamed refuses other words for a key, which no likeness of spelling would lead back to it.
func (v *Value) Misnamed(key string, words ...string) {
	for _, word := range words {
		v.Refuse(word, "did you mean "+Quote(key)+"?")
	}
}

// Entries returns all of a table's values, for a table whose keys are data.
func (v *Value) Entries() []*Value {
	if !v.is(table, "a table") {
		return nil
	}
	for _, item := range v.items {
		item.used = true
	}
	return v.items
}

// Items returns a list's values. A lone value counts as a list of one.
func (v *Value) Items() []*Value {
	if v.kind == list || v.kind == absent {
		return v.items
	}
	return []*Value{v}
}

// Text returns a text without the spaces around it, or a number as written.
func (v *Value) Text() string {
	v.is(scalar, "a text in quotes")
	return strings.TrimSpace(strings.ReplaceAll(v.text, "\r\n", "\n"))
}

// Prose is Text for words that are only shown, such as a description.
func (v *Value) Prose() string { return names.Printable(v.Text()) }

// Name is Text for the name of something new, which must be fit to show.
func (v *Value) Name() string {
	name := names.Tidy(v.Text())
	if v.OK() {
		v.Check(names.Check(name))
	}
	return name
}

// Split cuts a text at each separator into values that know their own lines.
// Blank pieces are left out.
func (v *Value) Split(separator string) []*Value {
	v.is(scalar, "a text in quotes")
	// Counting back from the closing quotes allows for the line break that may follow the opening ones.
	line := v.lastLine - strings.Count(v.text, "\n")
	var pieces []*Value
	for text := range strings.SplitAfterSeq(v.text, separator) {
		if piece := strings.TrimSpace(strings.TrimSuffix(text, separator)); piece != "" {
			if len(pieces) == MaxItems {
				v.Errorf("%s has more than the limit of %d entries", v.Key, MaxItems)
				return nil
			}
			pieces = append(pieces, &Value{
				file: v.file, Key: v.Key, Line: max(line, v.Line), lastLine: line + strings.Count(strings.TrimRight(text, " \r\n"), "\n"),
				kind: scalar, text: piece, quoted: true,
			})
		}
		line += strings.Count(text, "\n")
	}
	return pieces
}

// Int returns a whole number from least to most; 4, 4.0, "4" and "4,00" are all 4.
// An absent value gives 0, and a wrong one gives least.
func (v *Value) Int(least, most int) int {
	if !v.Exists() {
		return 0
	}
	digits := strings.ReplaceAll(strings.TrimSpace(v.text), "_", "")
	// Any other decimals are refused: 1.000 is a thousand to half the world.
	if at := strings.IndexAny(digits, ".,"); at >= 0 && (digits[at+1:] == "0" || digits[at+1:] == "00") {
		digits = digits[:at]
	}
	number, err := strconv.Atoi(digits)
	if err != nil || number < least || number > most {
		wanted := "a whole number from " + strconv.Itoa(least) + " to " + strconv.Itoa(most)
		if v.keyLine > 0 && err != nil {
			wanted += " in plain digits" // a spreadsheet saves a number as its cell's format shows it
		}
		v.mismatch(wanted)
		return least
	}
	return number
}

// Bool returns true or false, which may also be written "yes", "no", "on", "off", 1 or 0.
func (v *Value) Bool() bool {
	switch names.Key(v.text) {
	case "true", "yes", "on", "1":
		return true
	case "false", "no", "off", "0":
	default:
		if v.Exists() {
			v.mismatch("true or false")
		}
	}
	return false
}

func (v *Value) reportUnknownKeys() {
	if v.failed && len(v.known) == 0 {
		return // it was refused whole, and nobody looked inside
	}
	for _, item := range v.items {
		switch {
		case v.file.stopped:
			return
		case v.kind == list || item.used:
			item.reportUnknownKeys()
		case item.keyLine > 0:
			v.file.report(item.keyLine, "%v (to keep a column of your own, start its heading with #)", names.Unknown("column", item.Key, v.known))
		case v.file.lacks(item.Key) && !item.IsTable():
			item.Errorf("%s belongs at the top of the file, above the first line in [brackets]", Quote(item.Key))
		default:
			item.Check(names.Unknown("key", item.Key, v.known))
		}
	}
}

// lacks reports whether a reader asked the table for a key in vain.
func (v *Value) lacks(key string) bool {
	return !v.Has(key) && slices.ContainsFunc(v.known, func(known string) bool { return names.Key(known) == names.Key(key) })
}
