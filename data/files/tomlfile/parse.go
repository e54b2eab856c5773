package tomlfile

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"
)

// builder turns go-toml's flat run of expressions into a tree of values.
type builder struct {
	file     *File
	parser   unstable.Parser
	values   int
	newlines []int // their offsets; the parser would count from the top for each value
}

func parse(file *File, text []byte) {
	b := builder{file: file}
	for offset, c := range text {
		if c == '\n' {
			b.newlines = append(b.newlines, offset)
		}
	}
	b.parser.Reset(text)
	current := file.Value
	for !file.stopped && b.parser.NextExpression() {
		if node := b.parser.Expression(); node.Kind == unstable.KeyValue {
			b.keyValue(current, node)
		} else {
			current = b.header(node)
		}
	}
	if fault, ok := errors.AsType[*unstable.ParserError](b.parser.Error()); ok {
		// The highlight is a slice of the text, so its capacity tells where it starts.
		line := b.lineAt(min(cap(text)-cap(fault.Highlight), len(text)-1))
		source := strings.TrimSpace(string(bytes.Split(text, []byte("\n"))[line-1]))
		file.stop(line, "%s", explain(source, fault.Message))
	}
}

// explain words a syntax error, with the likely cause where the line shows one.
func explain(source, message string) string {
	if !utf8.ValidString(source) || strings.ContainsRune(source, 0) {
		return "this is not UTF-8 text; save the file as UTF-8"
	}
	_, value, isPair := strings.Cut(source, "=")
	switch {
	case strings.ContainsAny(source, "“”‘’"):
		message = `use straight quotes (") around text, not curly ones`
	case strings.Contains(source, `\`):
		message += `; write a path with / in place of \`
	case isPair && !strings.ContainsAny(value, `"'[{`):
		message += `; a value is a whole number, true, false or "text in quotes"`
	}
	return "not valid TOML at " + Quote(source) + ": " + message
}

func (b *builder) lineAt(offset int) int {
	before, _ := slices.BinarySearch(b.newlines, offset)
	return before + 1
}

// child makes a value that belongs under a parent, without adding it.
func (b *builder) child(parent *Value, key string, line int) *Value {
	if parent.depth >= MaxDepth {
		b.file.stop(line, "tables and lists are nested deeper than the limit of %d", MaxDepth)
	}
	if b.values++; b.values > MaxValues {
		b.file.stop(line, "the file has more values than the limit of %d", MaxValues)
	}
	return &Value{file: b.file, Key: key, Line: line, kind: table, depth: parent.depth + 1}
}

// descend follows a dotted key to the table that holds its last part, and
// returns that table with a new value for the last part.
func (b *builder) descend(from *Value, node *unstable.Node) (parent, last *Value) {
	parent = from
	for parts := node.Key(); parts.Next(); {
		part := parts.Node()
		last = b.child(parent, string(part.Data), b.lineAt(int(part.Raw.Offset)))
		if parts.IsLast() || b.file.stopped {
			break
		}
		switch known := parent.find(last.Key); {
		case known != nil && known.kind == table:
			parent = known
		case known != nil && known.repeated:
			parent = known.items[len(known.items)-1]
		default:
			last.implied = true
			parent.add(last)
			parent = last
		}
	}
	return parent, last
}

// header starts a [table] or a [[table]] and returns it.
func (b *builder) header(node *unstable.Node) *Value {
	parent, started := b.descend(b.file.Value, node)
	known := parent.find(started.Key)
	switch {
	case node.Kind == unstable.ArrayTable:
		if known == nil || !known.repeated {
			known = b.child(parent, started.Key, started.Line)
			known.kind, known.repeated = list, true
			parent.add(known)
		}
		known.add(started)
	case known != nil && known.implied:
		known.implied = false
		return known
	default:
		parent.add(started)
	}
	return started
}

func (b *builder) keyValue(into *Value, node *unstable.Node) {
	parent, value := b.descend(into, node)
	value.pair = node.Raw
	b.fill(value, node.Value())
	parent.add(value)
}

func (b *builder) fill(value *Value, node *unstable.Node) {
	if node.Kind != unstable.InlineTable && node.Kind != unstable.Array {
		value.kind, value.text, value.raw = scalar, string(node.Data), node.Raw
		raw := b.parser.Raw(node.Raw)
		value.quoted = node.Kind == unstable.String
		value.lastLine = value.Line + bytes.Count(raw, []byte("\n"))
		return
	}
	if node.Kind == unstable.Array {
		value.kind = list
	}
	for children := node.Children(); !b.file.stopped && children.Next(); {
		node := children.Node()
		if value.kind == table {
			b.keyValue(value, node)
			continue
		}
		// An array inside an array has no position of its own.
		item := b.child(value, value.Key, max(value.Line, b.lineAt(int(node.Raw.Offset))))
		b.fill(item, node)
		value.add(item)
	}
}
