package scenario

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"skirmish/data"
	"skirmish/data/files/names"
	"skirmish/data/files/tomlfile"
	"skirmish/units"
)

// MaxDescription is the most characters in a description.
const MaxDescription = 2000

var rosterSheet = tomlfile.Sheet{Key: unitKey, Heading: "name", MostRows: tomlfile.MaxItems}

// source is a file on its way into the library.
type source struct {
	*tomlfile.File

	// layer numbers the paths in the order in which they are laid down.
	layer int
	// direct is set for a file that --data named itself, not found in a folder.
	direct bool
	// strict is set where a scenario or an army must be fit to play, not just well formed.
	strict bool
	// These are the tables by which a scenario changes known ones for itself alone.
	ownUnits, ownFactions, ownAbilities []*tomlfile.Value
}

func (s *source) label() Label {
	id, description := names.FromFile(s.Path), s.Get("description")
	label := Label{ID: id, Name: cmp.Or(s.Get("name").Name(), names.Fit(id)), Description: description.Prose()}
	if !s.BuiltIn() {
		label.Path = s.Path
	}
	if utf8.RuneCountInString(label.Description) > MaxDescription {
		description.Errorf("the description is longer than the limit of %d characters", MaxDescription)
	}
	return label
}

// identity is the same for one file, by whatever path it was reached.
func (s *source) identity() string {
	if s.BuiltIn() {
		return s.Path
	}
	return RealPath(s.Path)
}

func isTOML(name string) bool { return strings.EqualFold(filepath.Ext(name), ".toml") }

// builtInFiles lists the files of the built-in data, in the order of their names.
func builtInFiles() (found []string) {
	_ = fs.WalkDir(data.FS, ".", func(name string, entry fs.DirEntry, _ error) error { // embedded files cannot fail
		if !entry.IsDir() && name != units.PrintedFile {
			found = append(found, name)
		}
		return nil
	})
	return found
}

func isSheet(name string) bool {
	return strings.EqualFold(filepath.Ext(name), ".csv") || strings.EqualFold(filepath.Ext(name), ".tsv")
}

func isWorkbook(name string) bool {
	return slices.Contains([]string{".xlsx", ".xls", ".ods", ".numbers"}, strings.ToLower(filepath.Ext(name)))
}

// openData opens a TOML file, or a roster in CSV.
func openData(path string) *tomlfile.File {
	if isWorkbook(path) {
		return tomlfile.Refused(path, `a spreadsheet's own file cannot be read; save the roster as "CSV UTF-8"`)
	}
	if isSheet(path) {
		return rosterSheet.Open(path)
	}
	return tomlfile.Open(path)
}

// openPath opens a file, or every data file under a folder.
func openPath(path string) ([]*source, error) {
	if !isFolder(path) {
		return []*source{{File: openData(path), direct: true}}, nil
	}
	scan, err := scanFolder(path)
	if err != nil {
		return nil, tomlfile.Problems{{File: path, Message: err.Error()}}
	}
	sources := make([]*source, len(scan.files))
	for i, file := range scan.files {
		sources[i] = &source{File: openData(file)}
	}
	return sources, scan.problems.Err()
}

// looksLikePath tells "crossing.toml" and "maps/ford" from "crossing".
func looksLikePath(text string) bool { return isTOML(text) || strings.ContainsAny(text, `/\`) }

// existingFile returns the file that a text names from a folder, with or without ".toml".
func existingFile(folder, text string) (string, bool) {
	for _, path := range []string{tomlfile.PathFrom(folder, text), tomlfile.PathFrom(folder, text+".toml")} {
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
		return fmt.Errorf("there is no %s file at %.300s", kind, tomlfile.PathFrom(folder, nameOrPath))
	}
	return err
}
