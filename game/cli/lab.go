package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"skirmish/data/files/store"
	"skirmish/game/bot"
	"skirmish/game/engine/rules"
	"skirmish/game/lab"
	"skirmish/game/lab/report"
)

type labCommands struct {
	Sim       simCommand       `cmd:"" group:"Lab" help:"Have bots play a battle many times: who wins, and what each unit does."`
	Compare   compareCommand   `cmd:"" group:"Lab" help:"Say whether a change makes an army stronger, weaker or neither."`
	Sweep     sweepCommand     `cmd:"" group:"Lab" help:"Try one stat or switch over a range, and find where the battle breaks even."`
	Rulings   rulingsCommand   `cmd:"" group:"Lab" help:"Say whether a battle's balance survives other readings of the unclear rules."`
	Price     priceCommand     `cmd:"" group:"Lab" help:"Work out what each unit should cost."`
	Formula   formulaCommand   `cmd:"" group:"Lab" help:"Work out what each point of a stat and each ability is worth."`
	Rebalance rebalanceCommand `cmd:"" group:"Lab" help:"Find the smallest changes that make units fair at their costs, or a scenario even."`
	Matrix    matrixCommand    `cmd:"" group:"Lab" help:"Pit every unit against every other, by exact odds and in battles at equal cost."`
	Exploit   exploitCommand   `cmd:"" group:"Lab" help:"Search the legal armies of a budget for the most abusive ones."`
	Diff      diffCommand      `cmd:"" group:"Lab" help:"Write patch notes for two versions of the data: every change, and what it does to prices and scenarios."`
	Results   resultsCommand   `cmd:"" group:"Lab" help:"Total the games that people played, beside the bots' forecast."`
	Merge     mergeCommand     `cmd:"" group:"Lab" help:"Join the shards of a run into its result."`
	Print     printCommand     `cmd:"" group:"Lab" help:"Write the cards, the rules and a scenario's sheet and map as a PDF at true size."`
	Bench     benchCommand     `cmd:"" group:"Lab" help:"Measure the simulator's speed and the bots' strength and truth on this machine."`
}

// labFlags are embedded by the commands that put a question to the lab.
type labFlags struct {
	botFlags
	outputFlags
}

type botFlags struct {
	Bots []string `default:"tactical" placeholder:"X,Y" help:"Each army's bot: random, rush, novice, tactical, quick-search or search (default: ${default})."`

	batchFlags
}

type outputFlags struct {
	CSV    bool   `help:"Print the main table as CSV in place of the text."`
	Report string `placeholder:"FILE.html" help:"Also write a page with charts, which needs no other file."`
}

type shardFlag struct {
	Shard lab.Shard `placeholder:"I/N" help:"Play only part I of N, and print a shard for the merge command."`
}

func (f *botFlags) method() (lab.Method, error) {
	method := lab.Method{Seed: f.Seed}
	if len(f.Bots) == 0 || len(f.Bots) > len(method.Bots) {
		return method, fmt.Errorf("--bots takes one bot for both armies, or one for each, not %d", len(f.Bots))
	}
	for army := range method.Bots {
		if err := method.Bots[army].UnmarshalText([]byte(f.Bots[min(army, len(f.Bots)-1)])); err != nil {
			return method, fmt.Errorf("--bots: %w", err)
		}
	}
	return method, nil
}

// mostGames keeps every count that the lab makes within an int.
const mostGames = 1_000_000_000

// games checks a --games flag, which is nil if it was not given. Then the usual number is cut down for the slow search bot.
func (f *botFlags) games(given *int, usual int) (int, error) {
	const searchShare, quickShare, fewest = 500, 20, 10
	method, err := f.method()
	switch {
	case given != nil && (*given < 1 || *given > mostGames):
		return 0, fmt.Errorf("--games must be from 1 to %d, not %d", mostGames, *given)
	case given != nil:
		return *given, err
	case slices.Contains(method.Bots[:], bot.Search):
		return max(usual/searchShare, fewest), err
	case slices.Contains(method.Bots[:], bot.QuickSearch):
		return max(usual/quickShare, fewest), err
	}
	return usual, err
}

// origin gives the flags as a command line would.
func (f dataFlags) origin(scenario string, r rules.Rules) report.Origin {
	words := slices.Concat(flagWords("--data", f.Data...), flagWords("--costs", f.Costs), flagWords("--set", f.Set...), flagWords("--rule", f.Rule...))
	if scenario != "" {
		scenario = shellWord(scenario)
	}
	return report.Origin{Scenario: scenario, Flags: strings.Join(words, " "), Rules: r}
}

// flagWords repeats a flag for each of its values, quoted for a shell.
func flagWords(flag string, values ...string) (words []string) {
	for _, value := range values {
		if value != "" {
			words = append(words, flag, shellWord(value))
		}
	}
	return words
}

// ask has the lab answer a question, or play one shard of it.
func (f *labFlags) ask(ctx context.Context, c *Console, q *request, shard lab.Shard) (err error) {
	if q.Question.Method, err = f.method(); err != nil {
		return err
	}
	runner := lab.NewRunner(q.Question.Method, f.Workers)
	if shard.Count == 0 {
		return f.present(ctx, c, q, runner)
	}
	if f.CSV || f.Report != "" || q.dataFile != "" {
		return errors.New("a shard is no answer yet: give --csv, --report and --write to the merge command")
	}
	return playShard(ctx, c, q, runner, shard)
}

// present runs a request and gives its answer in every form asked for. An interrupted run still answers for the games that it played.
func (f outputFlags) present(ctx context.Context, c *Console, q *request, runner *lab.Runner) error {
	if err := errors.Join(f.check(c), checkDataFile(q.dataFile)); err != nil {
		return err
	}
	q.closerLook = f.Report != ""
	value, page, err := withProgress(ctx, c, q, runner)
	if page == nil || err != nil && !errors.Is(err, context.Canceled) {
		return err
	}
	if err != nil {
		page.Verdict = "Stopped early. " + page.Verdict
	}
	if q.dataFile != "" && err != nil {
		c.warn(fmt.Errorf("%s was not written, since the answer is unfinished", q.dataFile))
		q.dataFile = ""
	}
	return cmp.Or(f.deliver(c, q, value, page), err)
}

// deliver gives an answer in every form asked for.
func (f outputFlags) deliver(c *Console, q *request, value any, page *report.Page) error {
	// The files come first: a reader such as head ends the program by closing its output.
	written, failed := f.writeFiles(q, value, page)
	if f.CSV {
		return errors.Join(failed, page.Data.WriteCSV(c.Out))
	}
	return errors.Join(failed, c.answer(value, append(paragraphs(page), written...)...))
}

// writeFiles writes the report and the data file, if they were asked for, and returns a sentence for each that it wrote.
func (f outputFlags) writeFiles(q *request, value any, page *report.Page) (written []any, failed error) {
	note := func(path string, err error) {
		if failed = errors.Join(failed, err); err == nil {
			written = append(written, "Wrote "+path+".")
		}
	}
	if f.Report != "" {
		note(f.Report, writeOutput(store.HTML, f.Report, page.WriteHTML))
	}
	if q.dataFile != "" {
		note(q.dataFile, q.writeData(value))
	}
	return written, failed
}

// check refuses forms that cannot be given, before any work is done.
func (f outputFlags) check(c *Console) error {
	if f.CSV && c.json {
		return errCSVAndJSON
	}
	if f.Report == "" {
		return nil
	}
	return cmp.Or(checkOutput("--report", f.Report, ".html", ".htm"), store.HTML.Check(f.Report))
}

func withProgress(ctx context.Context, c *Console, q *request, runner *lab.Runner) (any, *report.Page, error) {
	bar := c.progress("playing", q.Question.games(runner))
	defer bar.Finish() //nolint:errcheck // a bar that cannot be drawn is no loss
	var (
		lock  sync.Mutex
		shown string
	)
	runner.Progress = func(stage string, games int) {
		lock.Lock()
		defer lock.Unlock()
		if stage != shown {
			bar.Describe(stage)
			shown = stage
		}
		_ = bar.Add(games)
	}
	return q.answer(ctx, runner)
}

// paragraphs is a page as a terminal shows it.
func paragraphs(page *report.Page) []any {
	parts := []any{page.Verdict}
	for _, section := range page.Sections {
		if section.Detail {
			continue
		}
		if section.Titled {
			section.Text = section.Heading + ":"
		}
		lines := slices.Concat([]string{section.Text}, section.Points)
		if text := strings.TrimPrefix(strings.Join(lines, "\n- "), "\n"); text != "" {
			parts = append(parts, text)
		}
		if section.Table != nil {
			t := newTable(section.Table.Headings...)
			for _, row := range section.Table.Rows {
				t.add(row...)
			}
			parts = append(parts, t)
		}
	}
	return parts
}

// checkOutput refuses, before any game is played, a path that a slip could turn on a data file.
func checkOutput(flag, path string, endings ...string) error {
	if path != "" && !slices.Contains(endings, strings.ToLower(filepath.Ext(path))) {
		return fmt.Errorf("%s takes a file name that ends in %s, not %q", flag, endings[0], path)
	}
	return nil
}

// writeOutput saves a document whole or not at all, making its folder if need be.
func writeOutput(kind store.Output, path string, write func(io.Writer) error) error {
	var content bytes.Buffer
	if err := write(&content); err != nil {
		return fmt.Errorf("cannot make %s: %w", path, err)
	}
	return kind.Write(path, content.Bytes())
}
