package store

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"slices"
)

// ErrNotOurs refuses to put a document in the place of somebody's work.
var ErrNotOurs = errors.New("a file is already there that Skirmish did not write, or that has been changed since: choose another name, or delete it")

// Output is a kind of document that a command writes. It may take the place of an earlier one, and of no other file.
// Each holds a comment with the hash of the rest, so one that has been edited or annotated is safe too.
type Output struct {
	// The comment goes before the last occurrence of ending, where it moves nothing that the document points to.
	ending, comment string
}

// The kinds of document.
var (
	PDF  = Output{"startxref", "%% Written by Skirmish %x\n"}
	HTML = Output{"</html>", "<!-- Written by Skirmish %x -->\n"}
	TOML = Output{"", "\n# Written by Skirmish %x\n"}
)

// Check says why Write would refuse a path, so that a command can stop before its work.
func (o Output) Check(path string) error {
	old, err := replaceable(path)
	if err == nil && old != nil && old.Size() > 0 {
		err = o.checkOurs(path, old.Size())
	}
	if err != nil {
		return cannotSave(path, err)
	}
	return nil
}

func (o Output) checkOurs(path string, size int64) error {
	const largest = 256 << 20
	if size > largest {
		return ErrNotOurs
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	body, ending := o.split(text)
	body = body[:max(0, len(body)-len(o.seal(nil)))]
	if !bytes.Equal(text, o.sealed(slices.Concat(body, ending))) {
		return ErrNotOurs
	}
	return nil
}

// Write is WriteFile for a document.
func (o Output) Write(path string, document []byte) error {
	if err := o.Check(path); err != nil {
		return err
	}
	return WriteFile(path, o.sealed(document), Shared)
}

func (o Output) split(document []byte) (body, ending []byte) {
	if at := bytes.LastIndex(document, []byte(o.ending)); at >= 0 {
		return document[:at], document[at:]
	}
	return document, nil
}

func (o Output) seal(document []byte) []byte {
	return fmt.Appendf(nil, o.comment, sha256.Sum256(document))
}

func (o Output) sealed(document []byte) []byte {
	body, ending := o.split(document)
	return slices.Concat(body, o.seal(document), ending)
}
