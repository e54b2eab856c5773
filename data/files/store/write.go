package store

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/natefinch/atomic"
)

// Who may read a new file, as far as the umask allows.
const (
	Private fs.FileMode = 0o600
	Shared  fs.FileMode = 0o666
)

// halfWritten starts the name of a file that has yet to take another's place.
const halfWritten = ".skirmish-"

// WriteFile saves content, making its folder if need be. A failure, or a kill at any moment, leaves any
// file already at the path as it was. That file keeps its own mode, and a link stays a link.
// A read-only file is refused, and so is a pipe, a device or a folder.
func WriteFile(path string, content []byte, mode fs.FileMode) error {
	old, err := replaceable(path)
	if folder, _ := filepath.Split(path); err == nil && old == nil && folder != "" {
		err = os.MkdirAll(folder, fs.ModePerm)
	}
	if err == nil {
		err = replace(followLinks(path), old, content, mode)
	}
	if err != nil {
		return cannotSave(path, err)
	}
	return nil
}

// CheckNew refuses a path that is taken, for a file that must never replace another.
func CheckNew(path string) error {
	if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s is already there, and is never replaced: choose another name", path)
	}
	return nil
}

func cannotSave(path string, err error) error {
	// The system's error would name the half-written file, which is gone.
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	return fmt.Errorf("cannot save %s: %w", path, err)
}

// replaceable returns the file at a path, or nil if there is none yet, or says why it cannot be written.
func replaceable(path string) (fs.FileInfo, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil //nolint:nilnil // no file is no fault
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("it is a folder, a pipe or a device, and not a file")
	case info.Mode()&0o200 == 0:
		return nil, errors.New("it is read-only")
	}
	return info, nil
}

// followLinks returns where a path leads, whether or not a file is there yet.
func followLinks(path string) string {
	const longestChain = 255
	for range longestChain {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if folder, _ := filepath.Split(path); !filepath.IsAbs(target) {
			target = folder + target // Join would cancel a ".." against a folder that is itself a link
		}
		path = target
	}
	return path
}

// replace writes a file beside the old one, if any, and then moves it into its place.
func replace(path string, old fs.FileInfo, content []byte, mode fs.FileMode) error {
	if old != nil {
		mode = old.Mode().Perm()
	}
	folder, _ := filepath.Split(path)
	file, err := os.OpenFile(folder+halfWritten+rand.Text(), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	if old != nil {
		_ = file.Chmod(mode) // the umask is for new files; a disk that has no modes may refuse
	}
	_, err = file.Write(content)
	if err = errors.Join(err, file.Sync(), file.Close()); err == nil {
		err = atomic.ReplaceFile(file.Name(), path)
	}
	if err != nil {
		_ = os.Remove(file.Name()) // or else RemoveHalfWritten will
	}
	return err
}

// RemoveHalfWritten deletes what kills have left in a folder of the files that were being written.
func RemoveHalfWritten(folder string) {
	files, _ := os.ReadDir(folder)
	for _, file := range files {
		if info, err := file.Info(); err == nil && strings.HasPrefix(file.Name(), halfWritten) && time.Since(info.ModTime()) > time.Hour {
			_ = os.Remove(filepath.Join(folder, file.Name())) // it is tried again next time
		}
	}
}
