package ui

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"skirmish/data/files/tomlfile"
	"skirmish/game/scenario"
	"skirmish/game/text/rulebook"
	"skirmish/game/ui/kit/widget"
)

// quietTime is how long the files must rest before they are read: editors save in several steps.
const quietTime = 150 * time.Millisecond

// reloader brings a designer's files in as they are saved.
type reloader struct {
	results  chan reloaded
	problems tomlfile.Problems
	scroll   widget.Scroll
}

type reloaded struct {
	library *scenario.Library
	err     error
}

// Watch calls load in the background whenever a TOML file at or under the paths
// changes, and makes the result the app's Library. It returns a function that stops it.
func (a *App) Watch(paths []string, load func() (*scenario.Library, error)) (stop func(), err error) {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	stop = func() { _ = watcher.Close() }
	watched, err := watchFolders(watcher, paths)
	if err != nil {
		stop()
		return nil, err
	}
	results := make(chan reloaded, 1)
	a.reloader.results = results
	go func() {
		for awaitChange(watcher, watched) {
			watched, _ = watchFolders(watcher, paths) // for new folders; load reports those that are gone
			library, err := load()
			select {
			case <-results: // never shown, and now out of date
			default:
			}
			results <- reloaded{library, err}
		}
	}()
	return stop, nil
}

// watchFolders watches folders, never files, because many editors save by replacing the file.
// It returns where the paths lead, in the form in which the watcher reports changes.
func watchFolders(watcher *fsnotify.Watcher, paths []string) (watched []string, err error) {
	watched = scenario.RealPaths(paths)
	for _, path := range watched {
		err = errors.Join(err, watcher.Add(filepath.Dir(path)))
		if info, missing := os.Stat(path); missing == nil && info.IsDir() {
			err = errors.Join(err, watcher.Add(path))
		}
	}
	return watched, err
}

// awaitChange returns once something that matters has changed and come to rest, or false if the watcher is closed.
func awaitChange(watcher *fsnotify.Watcher, paths []string) bool {
	var rested <-chan time.Time
	for {
		select {
		case event, open := <-watcher.Events:
			if !open {
				return false
			}
			if event.Op != fsnotify.Chmod && matters(event.Name, paths) {
				rested = time.After(quietTime)
			}
		case err := <-watcher.Errors:
			if errors.Is(err, fsnotify.ErrEventOverflow) {
				rested = time.After(quietTime)
			}
		case <-rested:
			return true
		}
	}
}

// matters is true of a watched path itself, and of data files and folders under one.
func matters(changed string, paths []string) bool {
	extension := strings.ToLower(filepath.Ext(changed))
	info, err := os.Stat(changed)
	data := slices.Contains([]string{".toml", ".csv", ".tsv", ".png", ".txt"}, extension) || err == nil && info.IsDir() || err != nil && extension == ""
	for _, path := range paths {
		inside, err := filepath.Rel(path, changed)
		if inside == "." || err == nil && filepath.IsLocal(inside) && data {
			return true
		}
	}
	return false
}

func (a *App) takeReload() {
	select {
	case result := <-a.reloader.results:
		a.reloader.problems = nil
		a.reloader.problems.Add(result.err)
		if result.err == nil {
			a.Library = result.library
			a.Toast("Data reloaded")
		} else if a.dialog == nil {
			a.Dialog(a.problemsDialog)
		}
	default:
	}
}

const stillInUse = "The last good data stays in use."

func (a *App) problemsWarning() warning {
	text := fmt.Sprintf("%s in your data files. %s", rulebook.Count(len(a.reloader.problems), "problem"), stillInUse)
	return warning{"Show problems", text, a.problemsDialog}
}

func (a *App) problemsDialog(c *widget.Context) (done bool) {
	const width, footer = 80 * widget.Gap, widget.Control
	problems := a.reloader.problems
	list := func(column *widget.Rect) {
		for _, problem := range problems {
			place := tomlfile.Problem{File: problem.File, Line: problem.Line}
			c.Paragraph(column, strings.TrimSuffix(place.String(), ": "), widget.Caption.In(widget.Danger))
			c.Paragraph(column, problem.Message, widget.Body)
			column.CutTop(widget.Gap)
		}
	}
	title := rulebook.Count(len(problems), "problem") + " in your data files"
	return len(problems) == 0 || c.Modal(title, width, c.Measure(width, list)+footer, func(r widget.Rect) {
		c.Label(r.CutBottom(footer), stillInUse+" Fix the file and save it again.", widget.Body.In(widget.Muted))
		c.Area(r, &a.reloader.scroll, list)
	})
}
