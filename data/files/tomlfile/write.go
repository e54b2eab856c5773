package tomlfile

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"

	"github.com/pelletier/go-toml/v2"

	"skirmish/data/files/store"
)

// Save writes a value as TOML, making its folder if need be. A failure leaves
// any file already at the path as it was.
func Save(path string, value any) error {
	content, err := toml.Marshal(value)
	if err != nil {
		return err
	}
	return store.WriteFile(path, content, store.Shared)
}

// Update is Save for a value that holds no tables. In a file that is already
// there it changes only the value's keys, so comments and other keys stay.
func Update(path string, value any) error { return Amend(path, struct{}{}, value) }

// Amend is Update for only those keys in which a value differs from what it was,
// so that whatever someone else has done to the rest of them stays too.
func Amend(path string, was, value any) error {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return Save(path, value)
	}
	before, errBefore := toml.Marshal(was)
	after, errAfter := toml.Marshal(value)
	if err := errors.Join(errBefore, errAfter); err != nil {
		return err
	}
	unchanged, changes, file := Parse(path, before), Parse(path, after), Open(path)
	// Backwards, since a key that the file lacks goes on top.
	for _, change := range slices.Backward(changes.items) {
		if err := file.problems.Err(); err != nil && !file.blank {
			return fmt.Errorf("not saved, since it would overwrite a file that cannot be understood: %w", err)
		}
		if same := unchanged.find(change.Key); same != nil && same.written() == change.written() {
			continue
		}
		if old := file.find(change.Key); old != nil && old.pair.Length > 0 {
			pair := []byte(withComments(change, old, value))
			file = Parse(path, slices.Concat(file.source[:old.pair.Offset], pair, file.source[end(old.pair):]))
		} else {
			file = Parse(path, slices.Concat([]byte(change.written()+"\n"), file.source))
		}
	}
	if err := file.problems.Err(); err != nil {
		return fmt.Errorf("not saved, since it would clash with what the file holds: %w", err)
	}
	return store.WriteFile(path, file.source, store.Shared)
}

// Pairs is an edit that puts all the keys of a value in the place of one key.
type Pairs struct{ Of any }

// Edited returns the file's text with other values for some keys, and all else as it is. A key that it lacks
// goes on top, and so must belong to no table. The lister is as for Update.
func (f *File) Edited(edits map[*Value]any, lister Lister) ([]byte, error) {
	text := slices.Clone(f.source)
	// Backwards, so that no edit moves the place of the next.
	for _, old := range slices.SortedFunc(maps.Keys(edits), func(a, b *Value) int { return int(end(b.pair)) - int(end(a.pair)) }) {
		pairs, several := edits[old].(Pairs)
		if !several {
			pairs.Of = map[string]any{old.Key: edits[old]}
		}
		var encoded bytes.Buffer
		if err := toml.NewEncoder(&encoded).SetArraysMultiline(true).Encode(pairs.Of); err != nil {
			return nil, err
		}
		change := bytes.TrimSpace(encoded.Bytes())
		if old.pair.Length == 0 {
			text = slices.Concat(change, []byte("\n"), text)
			continue
		}
		if !several {
			change = []byte(withComments(Parse(f.Path, change).items[0], old, lister))
		}
		text = slices.Concat(text[:old.pair.Offset], change, text[end(old.pair):])
	}
	return text, Parse(f.Path, text).problems.Err()
}
