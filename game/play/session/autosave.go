package session

import (
	"errors"
	"fmt"
	"sync"
	"sync/atomic"

	"skirmish/game/play/record"
)

// ErrNotSaved marks a failed autosave. Play goes on, and the next action tries again.
var ErrNotSaved = errors.New("the autosave failed")

// autosaver writes the latest state of one game in the background. States that
// come faster than the disk takes them are skipped. A nil autosaver saves nothing.
type autosaver struct {
	dir, path string
	warn      func(error)
	waiting   atomic.Pointer[record.Record]

	writing sync.Mutex
	writer  record.Writer
	unsaved *record.Record // what the last write failed to save
}

func newAutosaver(r *record.Record, dir string, warn func(error)) *autosaver {
	if dir == "" {
		return nil
	}
	return &autosaver{dir: dir, path: r.AutosavePath(dir), warn: warn}
}

func (a *autosaver) offer(r *record.Record) {
	if a != nil && a.waiting.Swap(r.Clone()) == nil {
		go func() { _ = a.flush() }() // flush warns of a failure
	}
}

// flush returns once all that was offered is on disk, or has failed to get there.
func (a *autosaver) flush() error {
	if a == nil {
		return nil
	}
	a.writing.Lock()
	defer a.writing.Unlock()
	failedBefore := a.unsaved != nil
	if r := a.waiting.Swap(nil); r != nil {
		a.unsaved = r
	}
	if a.unsaved == nil {
		return nil
	}
	if err := a.writer.Save(a.unsaved, a.path); err != nil {
		err = fmt.Errorf("%w: %w", ErrNotSaved, err)
		if !failedBefore {
			a.warn(err)
		}
		return err
	}
	if a.unsaved.Match.Over() {
		record.Prune(a.dir)
	}
	a.unsaved = nil
	return nil
}
