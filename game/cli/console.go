package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"skirmish/data/files/names"
)

// Console is where a command's answer and its progress go, and where a person plays.
type Console struct {
	Out, Err io.Writer
	Window   Window
	// Alert shows an error that Err did not take.
	Alert func(message string)

	json bool
}

// answer prints the value as one line of JSON under --json, and otherwise each
// part, such as a sentence or a table, as a paragraph.
func (c *Console) answer(value any, parts ...any) error {
	if c.json {
		encoder := json.NewEncoder(c.Out)
		encoder.SetEscapeHTML(false)
		return encoder.Encode(value)
	}
	gap := ""
	for _, part := range parts {
		if _, err := fmt.Fprintf(c.Out, "%s%s\n", gap, names.Printable(fmt.Sprint(part))); err != nil {
			return err
		}
		gap = "\n"
	}
	return nil
}

// csv prints a table in CSV as the whole answer.
func (c *Console) csv(write func(io.Writer) error) error {
	if c.json {
		return errCSVAndJSON
	}
	return write(c.Out)
}

var errCSVAndJSON = errors.New("choose one of --csv and --json")

// progress starts a bar on standard error, which shows only on a terminal. A
// total of -1 gives a spinner. Workers may call Add; Finish wipes the bar.
func (c *Console) progress(label string, total int) *progressbar.ProgressBar {
	file, ok := c.Err.(*os.File)
	return progressbar.NewOptions(total,
		progressbar.OptionSetVisibility(ok && term.IsTerminal(int(file.Fd()))),
		progressbar.OptionSetWriter(c.Err),
		progressbar.OptionSetDescription(label),
		progressbar.OptionShowCount(),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish(),
	)
}
