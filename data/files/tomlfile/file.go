// Package tomlfile reads the TOML files that people write, and CSV as lists of tables. Keys match whatever
// their letter case, every value knows its line, and a file's problems are
// gathered and reported together.
//
// A reader opens a file, asks for the keys that it knows, and calls Finish,
// which adds a problem for every key that nobody asked for:
//
//	file := tomlfile.Open(path)
//	for _, table := range file.Need("card").Items() {
//		name, vp := table.Need("name").Text(), table.Need("vp").Int(1, 500)
//		...
//	}
//	return file.Finish()
package tomlfile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The limits on any file, well above real use.
const (
	MaxBytes  = 1 << 20
	MaxDepth  = 16   // tables and lists inside one another
	MaxItems  = 1000 // in one list or table
	MaxValues = 30_000
)

// File is one document: its top-level table and the problems found so far.
// A file that cannot be read or parsed acts as an empty one with one problem.
type File struct {
	*Value

	Path   string
	source []byte // as UTF-8
	// builtIn is the file system that it came from, unless that is the disk.
	builtIn  fs.FS
	problems Problems
	// stopped keeps one fault from being buried under its consequences.
	stopped bool
	// blank is set if its one problem is that it has no key.
	blank bool
}

// Open reads the file at a path.
func Open(path string) *File {
	content, err := ReadBytes(path, MaxBytes+1)
	return parseRead(path, content, err)
}

// OpenFS reads a file of a file system, such as the built-in data.
func OpenFS(fsys fs.FS, name string) *File {
	content, err := fs.ReadFile(fsys, name)
	file := parseRead(name, content, err)
	file.builtIn = fsys
	return file
}

// ReadBytes returns the start of a file. It refuses a pipe or a device, which might never answer. Its errors do not repeat the path.
func ReadBytes(path string, most int64) (content []byte, err error) {
	defer func() {
		if pathError, ok := errors.AsType[*fs.PathError](err); ok {
			err = pathError.Err
		}
	}()
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() && !info.IsDir() {
		return nil, errors.New("it is a pipe or a device, not a file")
	}
	source, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer source.Close()
	return io.ReadAll(io.LimitReader(source, most))
}

func parseRead(name string, content []byte, err error) *File {
	if err == nil {
		return Parse(name, content)
	}
	return Refused(name, "cannot be read: "+err.Error())
}

// Refused returns an empty document with one problem.
func Refused(name, message string) *File {
	file := newFile(name)
	file.stop(0, "%s", message)
	return file
}

// BuiltIn reports whether the value's file was opened by OpenFS.
func (v *Value) BuiltIn() bool { return v.file.builtIn != nil }

// PathFrom resolves a path that a file in a folder gives, written with either kind of slash.
func PathFrom(folder, text string) string {
	path := filepath.FromSlash(strings.ReplaceAll(text, `\`, "/"))
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(folder, path)
}

// ReadNamedFile is ReadBytes for the file that the value names, by a path from its own file's folder.
func (v *Value) ReadNamedFile(most int64) (path string, content []byte, err error) {
	path = PathFrom(filepath.Dir(v.file.Path), v.Text())
	if v.BuiltIn() {
		content, err = fs.ReadFile(v.file.builtIn, filepath.ToSlash(path))
	} else {
		content, err = ReadBytes(path, most)
	}
	return path, content, err
}

// Copy returns the same document, with its own list of problems.
func (f *File) Copy() *File { return Parse(f.Path, f.source) }

// Parse reads a document in UTF-8, or in UTF-16 with a byte-order mark.
func Parse(name string, content []byte) *File {
	file := newFile(name)
	if file.decodeText(content); file.stopped {
		return file
	}
	parse(file, file.source)
	if len(file.items) == 0 {
		file.blank = !file.stopped
		file.stop(1, "the file is empty, or holds only comments")
	}
	return file
}

func (f *File) decodeText(content []byte) {
	if len(content) > MaxBytes {
		f.stop(0, "the file is larger than the limit of %d MiB", MaxBytes>>20)
		return
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), content)
	if err != nil {
		f.stop(0, "cannot be read: %v", err)
	}
	// Text pasted from a page or a word processor brings no-break spaces and lone carriage returns.
	f.source = []byte(strings.NewReplacer("\r\n", "\r\n", "\r", "\n", "\u00a0", " ").Replace(string(text)))
}

// Setting makes a document of one key, so that a flag or a form's field is
// read by the same code as a file. The source takes the place of a file name.
func Setting(source, key, text string) *File {
	file := newFile(source)
	file.Line = 0
	file.add(&Value{file: file, Key: key, kind: scalar, text: text})
	return file
}

func newFile(name string) *File {
	file := &File{Path: name}
	file.Value = &Value{file: file, Line: 1, kind: table}
	return file
}

// Sound reports whether no problem has been found so far.
func (f *File) Sound() bool { return len(f.problems) == 0 }

// Finish reports the keys that were never asked for, and returns the file's
// Problems in the order of their lines, or nil.
func (f *File) Finish() error {
	f.reportUnknownKeys()
	return f.problems.sorted().Err()
}
