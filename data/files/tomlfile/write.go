package tomlfile

import (
	"errors"
	"fmt"
	"io/fs"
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
