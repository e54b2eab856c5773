package store

import (
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"io/fs"
	"path/filepath"
	"strings"
)

// Fingerprint is what a file held when it was last read or written. The zero value matches no file.
type Fingerprint [sha256.Size]byte

// FingerprintOf notes what is at a path. Take it before reading the file, so that no edit slips in between.
func FingerprintOf(path string) Fingerprint {
	text, err := readUpTo(path, MaxSize)
	if err != nil {
		return Fingerprint{}
	}
	return sha256.Sum256(text)
}

// Changed reports whether writing to the path would lose something that has been put there since.
func (f Fingerprint) Changed(path string) bool {
	text, err := readUpTo(path, MaxSize)
	return !errors.Is(err, fs.ErrNotExist) && (err != nil || sha256.Sum256(text) != f)
}

// Autosave is the file in which a running game keeps itself.
type Autosave struct {
	Path string
	Seen Fingerprint
}

// Write replaces the game's last save. If another window has saved there since, that
// game is left alone, and this one moves to a new file beside it.
func (a *Autosave) Write(save []byte) error {
	path := a.Path
	if a.Seen.Changed(path) {
		extension := filepath.Ext(path)
		name, _, _ := strings.Cut(strings.TrimSuffix(filepath.Base(path), extension), "+")
		path = filepath.Join(filepath.Dir(path), name+"+"+RandomTag()+extension)
	}
	err := WriteFile(path, save, Private)
	if err == nil {
		a.Path, a.Seen = path, sha256.Sum256(save)
	}
	return err
}

// RandomTag returns a few characters that keep one file's name apart from another's.
func RandomTag() string { return strings.ToLower(rand.Text()[:6]) }
