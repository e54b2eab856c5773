// Package store puts files on disk so that no work is lost. Every write is atomic. A document replaces only
// an earlier one, and an autosave only itself.
//
// A saved game is one JSON object with a format name, a version and a checksum, and is refused when damaged.
// Its first line ends after a short summary, so a folder of saves is listed without reading the games.
package store

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxSize is the most bytes in a save.
const MaxSize = 32 << 20

// maxValues bounds the memory that reading takes, since a value of two bytes can fill a struct of a hundred.
const maxValues = 2_000_000

// Oversized reports whether a JSON text is past the limits of a save.
func Oversized(text []byte) bool {
	return len(text) > MaxSize || bytes.Count(text, []byte(",")) > maxValues
}

// maxHead is the most bytes that Peek reads.
const maxHead = 64 << 10

// The reasons for refusing a file.
var (
	ErrForeign   = errors.New("is not a saved game of this kind")
	ErrTruncated = errors.New("is cut short: copy it again, or use an earlier save")
	ErrEdited    = errors.New("was edited or damaged after it was saved")
	ErrNewer     = errors.New("was saved by a newer Skirmish: update to open it")
	ErrTooLarge  = fmt.Errorf("is larger than the limit for a saved game (%d MB, %d values)", MaxSize>>20, maxValues)
)

// Dir is the folder for the player's own files. It may not exist yet.
func Dir() (string, error) {
	config, err := os.UserConfigDir()
	if err != nil {
		return "", fmt.Errorf("there is no folder for saves and settings: %w", err)
	}
	return filepath.Join(config, "skirmish"), nil
}

// Format is one kind of save, at the version that this release writes.
type Format struct {
	Name    string
	Version int
	// Migrate turns the content of an older save into this version's. It is nil while there is only one version.
	Migrate func(content []byte) ([]byte, error)
}

type envelope struct {
	Format   string          `json:"format"`
	Version  int             `json:"version"`
	Checksum string          `json:"sha256"`
	Summary  json.RawMessage `json:"summary"`
	Content  json.RawMessage `json:"content"`
}

func checksum(summary, content []byte) string {
	hash := sha256.New()
	hash.Write(summary)
	hash.Write(content)
	return hex.EncodeToString(hash.Sum(nil))
}

// Compact is content that is JSON already, as json.Marshal would give it. It is not checked.
type Compact []byte

// Encode returns the bytes of a save. The summary may be nil.
func (f Format) Encode(summary, content any) ([]byte, error) {
	head, err := json.Marshal(summary)
	if err != nil {
		return nil, err
	}
	body, encoded := content.(Compact)
	if !encoded {
		if body, err = json.Marshal(content); err != nil {
			return nil, err
		}
	}
	text := fmt.Appendf(nil, `{"format":%q,"version":%d,"sha256":%q,"summary":%s,`+"\n"+`"content":`,
		f.Name, f.Version, checksum(head, body), head)
	text = append(append(text, body...), "}\n"...)
	if Oversized(text) {
		return nil, fmt.Errorf("the game %w", ErrTooLarge)
	}
	return text, nil
}

// Write saves content, making the folder if need be. A failure, or a kill at
// any moment, leaves any file already at the path as it was.
func (f Format) Write(path string, summary, content any) error {
	text, err := f.Encode(summary, content)
	if err != nil {
		return cannotSave(path, err)
	}
	return WriteFile(path, text, Private) // a save holds its game's secrets
}

// Read fills in content from the save at a path. Its errors name the file.
func (f Format) Read(path string, content any) error {
	text, err := readUpTo(path, MaxSize)
	if err != nil {
		return err
	}
	return f.Decode(path, text, content)
}

// Decode is Read for bytes, which its errors call by the given name.
func (f Format) Decode(name string, text []byte, content any) error {
	e, err := f.open(text)
	if err != nil {
		return fmt.Errorf("%s %w", name, err)
	}
	if e.Version < f.Version {
		e.Content, err = f.Migrate(e.Content)
	}
	if err == nil {
		err = json.Unmarshal(e.Content, content)
	}
	if err != nil {
		return fmt.Errorf("%s cannot be used: %w", name, err)
	}
	return nil
}

func (f Format) open(text []byte) (*envelope, error) {
	if Oversized(text) {
		return nil, ErrTooLarge
	}
	text = plain(text)
	var e envelope
	if err := json.Unmarshal(text, &e); err != nil {
		return nil, f.diagnose(text)
	}
	if err := f.accepts(&e); err != nil {
		return nil, err
	}
	if e.Checksum == checksum(e.Summary, e.Content) {
		return &e, nil
	}
	e.Summary, e.Content = asWritten(e.Summary), asWritten(e.Content)
	if e.Checksum != checksum(e.Summary, e.Content) {
		return nil, ErrEdited
	}
	return &e, nil
}

var jsonString = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)

// asWritten undoes what a formatter does to JSON: its indenting, and its own choice of which characters to escape.
func asWritten(text []byte) []byte {
	var compact bytes.Buffer
	_ = json.Compact(&compact, text) // the text has been parsed already, so none of these can fail
	return jsonString.ReplaceAllFunc(compact.Bytes(), func(quoted []byte) []byte {
		var value string
		_ = json.Unmarshal(quoted, &value)
		quoted, _ = json.Marshal(value)
		return quoted
	})
}

// plain undoes what a Windows editor or shell does to a text: a byte-order mark, or UTF-16.
func plain(text []byte) []byte {
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), text) // what will not decode is then refused as JSON
	return decoded
}

func (f Format) accepts(e *envelope) error {
	switch {
	case e.Format != f.Name:
		return ErrForeign
	case e.Version > f.Version:
		return fmt.Errorf("%w (it has format version %d, and this release reads %d)", ErrNewer, e.Version, f.Version)
	case e.Version < 1:
		return ErrEdited
	}
	return nil
}

// diagnose says what is wrong with a text that is not one whole envelope.
func (f Format) diagnose(text []byte) error {
	var value json.RawMessage
	if err := json.NewDecoder(bytes.NewReader(text)).Decode(&value); errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return ErrTruncated
	}
	if bytes.Contains(text[:min(len(text), maxHead)], []byte(f.Name)) {
		return ErrEdited
	}
	return ErrForeign
}

// Peek fills in the summary of the save at a path, without checking the rest of the file.
func (f Format) Peek(path string, summary any) error {
	head, err := readUpTo(path, maxHead)
	if err != nil {
		return err
	}
	var e envelope
	line, _, _ := bytes.Cut(head, []byte(",\n\"content\":"))
	if json.Unmarshal(append(line, '}'), &e) != nil {
		// It is damaged, or laid out anew by an editor: only the whole file tells which.
		text, err := readUpTo(path, MaxSize)
		if err != nil {
			return err
		}
		if text = plain(text); json.Unmarshal(text, &e) != nil {
			return fmt.Errorf("%s %w", path, f.diagnose(text))
		}
	}
	if err := f.accepts(&e); err != nil {
		return fmt.Errorf("%s %w", path, err)
	}
	if json.Unmarshal(e.Summary, summary) != nil {
		return fmt.Errorf("%s %w", path, ErrEdited)
	}
	return nil
}

// readUpTo returns the start of a file that is no larger than MaxSize.
func readUpTo(path string, limit int64) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("%s: %w", path, fs.ErrNotExist)
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s %w", path, ErrForeign)
	case info.Size() > MaxSize:
		return nil, fmt.Errorf("%s %w", path, ErrTooLarge)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, limit))
}
