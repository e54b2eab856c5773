package tomlfile

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/natefinch/atomic"
	"github.com/pelletier/go-toml/v2"
)

// Save writes a value as TOML, making its folder if need be. A failure leaves
// any file already at the path as it was.
func Save(path string, value any) error {
	content, err := toml.Marshal(value)
	if err != nil {
		return err
	}
	return write(path, content)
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
	return write(path, file.source)
}

func write(path string, content []byte) error {
	err := os.MkdirAll(filepath.Dir(path), 0o755)
	if err == nil {
		err = atomic.WriteFile(path, bytes.NewReader(content))
	}
	if err != nil {
		return fmt.Errorf("cannot save %s: %w", path, err)
	}
	return nil
}
