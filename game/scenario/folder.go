package scenario

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"skirmish/data/files/tomlfile"
	"skirmish/units"
)

// The limits on one --data folder.
const (
	maxEntries     = 5000 // files and folders of any kind
	maxFolderBytes = 2 << 20
	maxDataFiles   = 500
)

// folderScan finds the data files under a folder, hidden ones aside, in the order of their names.
// It follows links, and takes only once what several of them lead to.
type folderScan struct {
	files    []string
	problems tomlfile.Problems
	// visited holds the absolute path, with links resolved, of each folder and data file.
	visited map[string]bool
	entries int
	bytes   int64
}

// scanFolder fails if the folder is past a limit. Faults of single entries go to the scan's problems.
func scanFolder(path string) (*folderScan, error) {
	scan := &folderScan{visited: map[string]bool{}}
	err := scan.enter(path)
	if err == nil && len(scan.files)+len(scan.problems) == 0 {
		err = errors.New("the folder holds no file whose name ends in .toml, and no roster in CSV")
	}
	return scan, err
}

// RealPaths returns where some --data paths lead: each of them, and every folder and data file
// under them, as absolute paths with no links. The window watches these.
func RealPaths(paths []string) (found []string) {
	for _, path := range paths {
		scan, _ := scanFolder(path) // loading reports what is wrong
		found = slices.AppendSeq(found, maps.Keys(scan.visited))
	}
	return found
}

// RealPath is the same for one file, by whatever path it is reached.
func RealPath(path string) string {
	path, _ = filepath.Abs(path)
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

func (s *folderScan) firstVisit(path string) bool {
	path = RealPath(path)
	first := !s.visited[path]
	s.visited[path] = true
	return first
}

func (s *folderScan) report(path, format string, args ...any) {
	s.problems = append(s.problems, tomlfile.Problem{File: path, Message: fmt.Sprintf(format, args...)})
}

func (s *folderScan) enter(folder string) error {
	if !s.firstVisit(folder) || !isFolder(folder) {
		return nil
	}
	entries, err := firstEntries(folder, maxEntries+1)
	if err != nil {
		s.report(folder, "cannot be read: %v", errors.Unwrap(err))
	}
	if s.entries += len(entries); s.entries > maxEntries {
		return fmt.Errorf("the folder holds more files than the limit of %d", maxEntries)
	}
	for _, name := range entries {
		if strings.HasPrefix(name, ".") {
			continue
		}
		if err := s.take(filepath.Join(folder, name)); err != nil {
			return err
		}
	}
	return nil
}

// firstEntries reads no further than a limit, so that a huge folder is refused quickly.
func firstEntries(folder string, most int) ([]string, error) {
	dir, err := os.Open(folder)
	if err != nil {
		return nil, err
	}
	defer dir.Close()
	entries, err := dir.Readdirnames(most)
	if errors.Is(err, io.EOF) {
		return nil, nil
	}
	slices.Sort(entries)
	return entries, err
}

func (s *folderScan) take(path string) error {
	info, err := os.Stat(path)
	switch ending := filepath.Ext(path); {
	case err == nil && info.IsDir():
		return s.enter(path)
	case isTOML(path), isSheet(path) && units.HeadsRoster(rosterSheet.Headings(path)): // not a table of results
		return s.addFile(path, info)
	case isTOML(strings.TrimSuffix(path, ending)) && addedByEditor(ending):
		s.report(path, "only a file whose name ends in .toml is read; save this one as plain text named %s, or move it out of the folder",
			filepath.Base(strings.TrimSuffix(path, ending)))
	case err != nil && ending == "":
		s.report(path, "this link leads to no folder: %v", errors.Unwrap(err))
	}
	return nil
}

// addedByEditor reports whether Notepad or TextEdit puts this ending on a name, and then hides it.
func addedByEditor(ending string) bool {
	return strings.EqualFold(ending, ".txt") || strings.EqualFold(ending, ".rtf")
}

// addFile takes a nil info for a file that is not there, which opening it will report.
func (s *folderScan) addFile(path string, info fs.FileInfo) error {
	if !s.firstVisit(path) {
		return nil
	}
	s.files = append(s.files, path)
	if info != nil {
		s.bytes += min(info.Size(), tomlfile.MaxBytes)
	}
	if s.bytes > maxFolderBytes || len(s.files) > maxDataFiles {
		return fmt.Errorf("the folder holds more data than the limit of %d MiB or %d files", maxFolderBytes>>20, maxDataFiles)
	}
	return nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
