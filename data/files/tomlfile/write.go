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
func Update(path string, value any) error {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return Save(path, value)
	}
	content, err := toml.Marshal(value)
	if err != nil {
		return err
	}
	changes, file := Parse(path, content), Open(path)
	// Backwards, since a key that the file lacks goes on top.
	for _, change := range slices.Backward(changes.items) {
		if err := file.problems.Err(); err != nil {
			return fmt.Errorf("not saved, since it would overwrite a file that cannot be understood: %w", err)
		}
		pair := changes.source[change.pair.Offset:][:change.pair.Length]
		if old := file.find(change.Key); old != nil && old.pair.Length > 0 {
			file = Parse(path, slices.Concat(file.source[:old.pair.Offset], pair, file.source[old.pair.Offset+old.pair.Length:]))
		} else {
			file = Parse(path, slices.Concat(pair, []byte("\n"), file.source))
		}
	}
	if err := file.problems.Err(); err != nil {
		return fmt.Errorf("not saved, since it would clash with what the file holds: %w", err)
	}
	return store.WriteFile(path, file.source, store.Shared)
}
