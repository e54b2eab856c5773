package scenario

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"skirmish/data/files/names"
	"skirmish/data/files/tomlfile"
)

// The limits on one --data folder and on a description.
const (
	maxEntries     = 5000 // files and folders of any kind
	maxFolderBytes = 2 << 20
	maxTOMLFiles   = 500
	MaxDescription = 2000
)

// source is a file on its way into the library.
type source struct {
	*tomlfile.File

	// layer numbers the paths in the order in which they are laid down.
	layer   int
	builtIn bool
	// direct is set for a file that --data named itself, not found in a folder.
	direct bool
	// strict is set where a scenario or an army must be fit to play, not just well formed.
	strict bool
}

func (s *source) label() Label {
	id := names.Tidy(strings.TrimSuffix(filepath.Base(s.Path), filepath.Ext(s.Path)))
	description := s.Get("description")
	label := Label{ID: id, Name: cmp.Or(s.Get("name").Name(), fmt.Sprintf("%.*s", names.MaxLength, id)), Description: description.Text()}
	if !s.builtIn {
		label.Path = s.Path
	}
	if utf8.RuneCountInString(label.Description) > MaxDescription {
		description.Errorf("the description is longer than the limit of %d characters", MaxDescription)
	}
	return label
}

func isTOML(name string) bool { return strings.EqualFold(filepath.Ext(name), ".toml") }

// tomlFiles lists the TOML files in a tree, hidden ones aside, in the order of their names.
func tomlFiles(tree fs.FS) ([]string, error) {
	var found []string
	var entries, bytes int64
	err := fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		if entries++; err != nil {
			return err
		}
		switch hidden := name != "." && strings.HasPrefix(entry.Name(), "."); {
		case entries > maxEntries:
			return fmt.Errorf("the folder holds more files than the limit of %d", maxEntries)
		case hidden && entry.IsDir():
			return fs.SkipDir
		case hidden || entry.IsDir() || !isTOML(name):
			return nil
		}
		found = append(found, name)
		if info, err := fs.Stat(tree, name); err == nil {
			bytes += min(info.Size(), tomlfile.MaxBytes)
		}
		if bytes > maxFolderBytes || len(found) > maxTOMLFiles {
			return fmt.Errorf("the folder holds more TOML than the limit of %d MiB or %d files", maxFolderBytes>>20, maxTOMLFiles)
		}
		return nil
	})
	if err == nil && len(found) == 0 {
		err = errors.New("the folder holds no file whose name ends in .toml")
	}
	return found, err
}

// openPath opens a file, or every TOML file under a folder.
func openPath(path string) ([]*source, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return openFolder(path)
	}
	return []*source{{File: tomlfile.Open(path), direct: true}}, nil
}

func openFolder(path string) ([]*source, error) {
	found, err := tomlFiles(os.DirFS(path))
	if err != nil {
		return nil, tomlfile.Problems{{File: path, Message: err.Error()}}
	}
	sources := make([]*source, len(found))
	for i, name := range found {
		sources[i] = &source{File: tomlfile.Open(filepath.Join(path, name))}
	}
	return sources, nil
}

// looksLikePath tells "crossing.toml" and "maps/ford" from "crossing".
func looksLikePath(text string) bool { return isTOML(text) || strings.ContainsAny(text, `/\`) }

// pathFrom resolves a path that a file in a folder gives, written with either kind of slash.
func pathFrom(folder, text string) string {
	path := filepath.FromSlash(strings.ReplaceAll(text, `\`, "/"))
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(folder, path)
}

// existingFile returns the file that a text names from a folder, with or without ".toml".
func existingFile(folder, text string) (string, bool) {
	for _, path := range []string{pathFrom(folder, text), pathFrom(folder, text+".toml")} {
		if info, err := os.Stat(path); err == nil && !info.IsDir() {
			return path, true
		}
	}
	return "", false
}

// find returns the thing of a name, or else reads it from the file at a path from a folder.
func find[T any](known catalog[T], kind, nameOrPath, folder string, read func(*source) T) (T, error) {
	item, err := known.find(kind, nameOrPath)
	if err == nil {
		return item, nil
	}
	path, exists := existingFile(folder, nameOrPath)
	if !exists {
		return item, notFound(err, kind, nameOrPath, folder)
	}
	from := &source{File: tomlfile.Open(path)}
	item = read(from)
	return item, from.Finish()
}

// notFound rewords a failed look-up by name, if a path was meant.
func notFound(err error, kind, nameOrPath, folder string) error {
	if err != nil && looksLikePath(nameOrPath) {
		return fmt.Errorf("there is no %s file at %.300s", kind, pathFrom(folder, nameOrPath))
	}
	return err
}
