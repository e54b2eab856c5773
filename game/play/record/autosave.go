package record

import (
	"cmp"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"skirmish/data/files/store"
)

// Keeper is a larger game that saves a battle inside its own file.
type Keeper interface {
	// Keep saves a record, which nobody will change, given what Encode makes of it.
	Keep(r *Record, text []byte) error
}

// Autosaver writes the latest state of one game in the background. States that come faster
// than the disk takes them are skipped. Any goroutine may use it, and a nil one saves nothing.
type Autosaver struct {
	dir string
	// filed is set for a Keeper's battle that had ended, and so been put among the autosaves, before it was opened.
	filed   bool
	waiting atomic.Pointer[Record]
	fault   atomic.Pointer[error]

	writing sync.Mutex
	file    store.Autosave
	encoder encoder
	unsaved *Record // what the last write failed to save
	retry   *time.Timer
	closed  bool
}

// NewAutosaver returns the autosaver of a game in the player's folder dir, or nil if that is empty. It keeps to
// the record's own file if that is an autosave, and otherwise starts one, so playing on never changes a named save.
func NewAutosaver(r *Record, dir string) *Autosaver {
	if dir == "" {
		return nil
	}
	a, folder := &Autosaver{dir: dir, file: store.Autosave{Path: r.Path, Seen: r.seen}}, filepath.Join(dir, autosaveFolder)
	a.filed = r.Keeper != nil && r.Match.Over()
	if filepath.Dir(r.Path) != folder {
		a.file = store.Autosave{Path: store.DatedPath(folder, Extension)}
	}
	return a
}

// Offer has the game saved as it is now, and does not wait.
func (a *Autosaver) Offer(r *Record) {
	if a != nil && a.waiting.Swap(r.Clone()) == nil {
		go a.flushUnwatched()
	}
}

// flushUnwatched runs in the background, so it may come after Close, which has had the last word.
func (a *Autosaver) flushUnwatched() {
	a.writing.Lock()
	defer a.writing.Unlock()
	if !a.closed {
		_ = a.flush() // Fault tells of a failure
	}
}

// Fault is why the last write failed, until one succeeds. It does not wait.
func (a *Autosaver) Fault() error {
	if a == nil || a.fault.Load() == nil {
		return nil
	}
	return *a.fault.Load()
}

// Flush returns once all that was offered is on disk, or has failed to get there.
func (a *Autosaver) Flush() error {
	if a == nil {
		return nil
	}
	a.writing.Lock()
	defer a.writing.Unlock()
	return a.flush()
}

func (a *Autosaver) flush() error {
	if a.retry != nil {
		a.retry.Stop()
	}
	if r := a.waiting.Swap(nil); r != nil {
		a.unsaved = r
	}
	if a.unsaved == nil {
		return nil
	}
	err := a.write(a.unsaved)
	a.fault.Store(&err)
	if err == nil {
		a.unsaved = nil
	} else if !a.closed {
		a.retry = time.AfterFunc(store.RetryPause, a.flushUnwatched)
	}
	return err
}

func (a *Autosaver) write(r *Record) error {
	text, err := a.encoder.encode(r)
	switch {
	case err != nil:
		return err
	case r.Keeper == nil:
		return a.writeOwnFile(r, text)
	case r.Match.Over() && !a.filed:
		err = a.writeOwnFile(r, text) // for the replay, the review and the players' records
	}
	return cmp.Or(r.Keeper.Keep(r, text), err)
}

func (a *Autosaver) writeOwnFile(r *Record, text []byte) error {
	if err := a.file.Write(text); err != nil || !r.Match.Over() {
		return err
	}
	Prune(a.dir)
	return r.keepOutcome(a.dir, a.file.Path)
}

// Close is a last Flush, which is not tried again.
func (a *Autosaver) Close() error {
	if a != nil {
		a.writing.Lock()
		a.closed = true
		a.writing.Unlock()
	}
	return a.Flush()
}
