package netplay

import (
	"context"
	"fmt"
	"sync"
	"time"
)

// Watch tells, on a goroutine of its own, of the trouble that a window would show: a guest
// of another release, or an autosave that starts or stops failing. It does so until it is stopped.
func (l *Link) Watch(tell func(news string)) (stop func()) {
	const pause = 50 * time.Millisecond
	ctx, cancel := context.WithCancel(context.Background())
	var watching sync.WaitGroup
	watching.Go(func() {
		for w := (watcher{link: l, tell: tell}); ctx.Err() == nil; {
			select {
			case <-time.After(pause):
				w.look()
			case <-ctx.Done():
			}
		}
	})
	return func() {
		cancel()
		watching.Wait()
	}
}

// watcher remembers what it has told, so as to tell each thing once.
type watcher struct {
	link                       *Link
	tell                       func(news string)
	connectionFault, saveFault error
}

func (w *watcher) look() {
	status := w.link.Status()
	// A final failure is told by the call that it ends.
	if status.Err != nil && status.State != Failed && status.Err.Error() != fmt.Sprint(w.connectionFault) {
		w.tell(status.Err.Error())
	}
	w.connectionFault = status.Err
	s := w.link.Session()
	if s == nil {
		return
	}
	fault := s.SaveFault()
	switch {
	case fault != nil && w.saveFault == nil:
		w.tell("the game is not being saved: " + fault.Error())
	case fault == nil && w.saveFault != nil:
		w.tell("the game is being saved again")
	}
	w.saveFault = fault
}
