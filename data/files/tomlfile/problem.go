package tomlfile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// maxProblems is as many as anyone reads; past it a file is probably of another kind.
const maxProblems = 100

// Problem is one thing wrong with some input. Line is 0 where there is none.
type Problem struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Message string `json:"message"`
}

func (p Problem) String() string {
	switch {
	case p.File == "":
		return p.Message
	case p.Line == 0:
		return p.File + ": " + p.Message
	}
	return fmt.Sprintf("%s:%d: %s", p.File, p.Line, p.Message)
}

// Problems is an error of one line for each problem.
type Problems []Problem

func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = p.String()
	}
	return strings.Join(lines, "\n")
}

// Err returns the problems as an error, or nil if there are none.
func (ps Problems) Err() error {
	if len(ps) == 0 {
		return nil
	}
	return ps
}

// Add appends the problems that an error holds and that are not yet listed.
// Any other error becomes one problem with no place, and nil adds nothing.
func (ps *Problems) Add(err error) {
	if err == nil {
		return
	}
	found, ok := errors.AsType[Problems](err)
	if !ok {
		found = Problems{{Message: err.Error()}}
	}
	for _, p := range found {
		if !slices.Contains(*ps, p) {
			*ps = append(*ps, p)
		}
	}
}

func (ps Problems) sorted() Problems {
	return slices.SortedStableFunc(slices.Values(ps), func(a, b Problem) int { return cmp.Compare(a.Line, b.Line) })
}

func (f *File) report(line int, format string, args ...any) {
	if f.stopped {
		return
	}
	message := fmt.Sprintf(format, args...)
	if len(f.problems) == maxProblems {
		message, f.stopped = fmt.Sprintf("gave up after %d problems", maxProblems), true
	}
	f.problems.Add(Problems{{File: f.Path, Line: line, Message: message}})
}

// stop reports a problem after which nothing in the file can be trusted.
func (f *File) stop(line int, format string, args ...any) {
	f.report(line, format, args...)
	f.stopped, f.items, f.index = true, nil, nil
}

// Quote gives a user's text as a message shows it, cut short if it is long.
func Quote(text string) string {
	const longest = 60
	if short := fmt.Sprintf("%.*s", longest, text); short != text {
		text = short + "…"
	}
	return fmt.Sprintf("%q", text)
}
