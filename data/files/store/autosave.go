package store

import (
	"crypto/rand"
	"crypto/sha256"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"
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
	_, err := os.Stat(path)
	return err == nil && (f == Fingerprint{} || FingerprintOf(path) != f)
}

// RetryPause is how long a game waits before it tries a failed autosave again.
const RetryPause = time.Second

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
		path = strings.TrimSuffix(Origin(path), extension) + "+" + RandomTag() + extension
	}
	err := WriteFile(path, save, Private)
	if err == nil {
		a.Path, a.Seen = path, sha256.Sum256(save)
	}
	return err
}

var movedAside = regexp.MustCompile(`\+[a-z2-7]{6}(\.\w+)$`)

// Origin returns the path that an autosave had before it moved aside, or its own if it never has.
func Origin(path string) string { return movedAside.ReplaceAllString(path, "$1") }

// DatedPath returns a path in a folder for the autosave of a game that begins now.
func DatedPath(folder, extension string) string {
	return filepath.Join(folder, time.Now().Format("2006-01-02-150405-")+RandomTag()+extension)
}

// RandomTag returns a few characters that keep one file's name apart from another's.
func RandomTag() string { return strings.ToLower(rand.Text()[:6]) }
