package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// Who may read a new file.
const (
	Private fs.FileMode = 0o600
	Shared  fs.FileMode = 0o644
)

// WriteFile saves content, making its folder if need be. A failure, or a kill at any moment, leaves any
// file already at the path as it was. That file keeps its own mode, and a link to it stays a link.
func WriteFile(path string, content []byte, mode fs.FileMode) error {
	target, err := filepath.EvalSymlinks(path)
	isNew := errors.Is(err, fs.ErrNotExist)
	if isNew {
		target, err = path, os.MkdirAll(filepath.Dir(path), 0o755)
	}
	if err == nil {
		err = atomic.WriteFile(target, bytes.NewReader(content))
	}
	if err == nil && isNew && mode != Private {
		err = os.Chmod(target, mode) // it starts out private
	}
	if err != nil {
		return fmt.Errorf("cannot save %s: %w", path, err)
	}
	return nil
}
