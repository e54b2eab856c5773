package cli

import (
	"context"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/scenario"
)

var update = flag.Bool("update", false, "rewrite the output that the manual shows, where it is no longer true")

var (
	fencedBlock = regexp.MustCompile("(?ms)^ *```(\\w*)\n(.*?)^ *```")
	localLink   = regexp.MustCompile(`\]\(([^):#]+)[#)]`)
	fileComment = regexp.MustCompile(`^# (\S+\.toml)\b`)
	commandLine = regexp.MustCompile(`^\s*(?:\$ )?(?:skirmish|go run \.)(?: +([^#|>&]*)|$)`)
	lineBreak   = regexp.MustCompile(`^(.{1,120}) (.+)$`)
	shellToken  = regexp.MustCompile(`(?:'[^']*'|"[^"]*"|[^\s'"])+`)

	// instant commands always run in full, and so does any whose output a page shows.
	instant = []string{"units", "rules", "list", "check", "init", "odds", "map"}
	// parsedOnly commands need a display, another machine or an earlier run's files.
	// The rest start and are interrupted at once, which checks their names and files.
	parsedOnly = []string{"window", "play", "host", "join", "replay", "review", "merge"}
)

// TestTheManualsExamplesWork takes each page in a folder of its own. Its toml
// blocks are saved there, by the name in a first line such as "# mine.toml" if they have one.
//
// After a change to the bots or the rules, refresh the pages with: go test ./game/cli -run Examples -update
func TestTheManualsExamplesWork(t *testing.T) {
	pages, err := filepath.Glob("../../docs/*.md")
	require.NoError(t, err)
	require.NotEmpty(t, pages)
	for _, path := range append(pages, "../../README.md") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			path, err := filepath.Abs(path)
			require.NoError(t, err)
			text, err := os.ReadFile(path)
			require.NoError(t, err)
			for _, link := range localLink.FindAllStringSubmatch(string(text), -1) {
				assert.FileExists(t, filepath.Join(filepath.Dir(path), link[1]))
			}
			t.Chdir(t.TempDir())
			blocks := fencedBlock.FindAllStringSubmatch(strings.ReplaceAll(string(text), "\\\n", " "), -1)
			assert.Empty(t, scenario.Check(scenario.Options{}, saveTOMLBlocks(t, blocks)))
			mentioned := map[string]bool{}
			fresh := string(text)
			for _, block := range blocks {
				for _, stale := range tryCommands(t, block[2], mentioned) {
					assert.True(t, *update, "the page shows\n%s\nbut -update would make that\n%s", stale.shown, stale.fresh)
					fresh = strings.Replace(fresh, stale.shown, stale.fresh, 1)
				}
			}
			if *update && fresh != string(text) {
				require.NoError(t, os.WriteFile(path, []byte(fresh), 0o600))
			}
		})
	}
}

func saveTOMLBlocks(t *testing.T, blocks [][]string) (paths []string) {
	t.Helper()
	for i, block := range blocks {
		if block[1] != "toml" {
			continue
		}
		path := fmt.Sprintf("block-%d.toml", i+1)
		if named := fileComment.FindStringSubmatch(block[2]); named != nil {
			path = named[1]
		}
		require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
		require.NoError(t, os.WriteFile(path, []byte(block[2]), 0o600))
		paths = append(paths, path)
	}
	return paths
}

// staleExample is a command with the output that a page shows for it, and with that which it gives.
type staleExample struct{ shown, fresh string }

// tryCommands tries a block's command lines. Under one that begins with "$", lines up to the next "$" are its output.
func tryCommands(t *testing.T, block string, mentioned map[string]bool) (stale []staleExample) {
	t.Helper()
	lines := slices.Collect(strings.Lines(block))
	for len(lines) > 0 {
		line, shown := lines[0], ""
		for lines = lines[1:]; strings.HasPrefix(line, "$ ") && len(lines) > 0 && !strings.HasPrefix(lines[0], "$ "); lines = lines[1:] {
			shown += lines[0]
		}
		match := commandLine.FindStringSubmatch(strings.TrimRight(line, " \n"))
		if match == nil {
			continue
		}
		shown = strings.TrimRight(shown, "\n")
		printed := tryCommand(t, splitWords(match[1]), mentioned, shown != "")
		if fresh := excerpt(printed, shown); shown != "" && printed != "" && fresh != shown {
			stale = append(stale, staleExample{line + shown, line + fresh})
		}
	}
	return stale
}

// excerpt lays out a command's output for a page, with long lines wrapped. If the old excerpt
// ends in a line "…", the new one is cut after as many paragraphs, and as many lines of the last.
func excerpt(printed, old string) string {
	const width = 120
	var lines []string
	for line := range strings.SplitSeq(strings.TrimRight(printed, "\n"), "\n") {
		for utf8.RuneCountInString(line) > width && lineBreak.MatchString(line) {
			parts := lineBreak.FindStringSubmatch(line)
			lines, line = append(lines, parts[1]), parts[2]
		}
		lines = append(lines, line)
	}
	whole := strings.Join(lines, "\n")
	if !strings.HasSuffix(old, "\n…") {
		return whole
	}
	paragraphs, oldParagraphs := strings.Split(whole, "\n\n"), strings.Split(old, "\n\n")
	last := min(len(oldParagraphs), len(paragraphs)) - 1
	lines = strings.Split(paragraphs[last], "\n")
	lines = append(lines[:min(len(lines), strings.Count(oldParagraphs[last], "\n"))], "…")
	return strings.Join(append(paragraphs[:last], strings.Join(lines, "\n")), "\n\n")
}

func TestShownOutputIsCheckedAndRefreshed(t *testing.T) {
	long := strings.Repeat("word ", 30) + "end."
	assert.Equal(t, long[:119]+"\n"+long[120:]+"\n\nScore\n51%\n…", excerpt(long+"\n\nScore\n51%\n49%\n\nMore.\n", "Old.\n\nScore\n52%\n…"))

	stale := tryCommands(t, "$ skirmish sim standard --games 2 --bots rush\nThe battle\n…\n", map[string]bool{})
	require.Len(t, stale, 1)
	assert.Empty(t, tryCommands(t, stale[0].fresh+"\n", map[string]bool{}))
}

func splitWords(line string) []string {
	words := shellToken.FindAllString(line, -1)
	for i, word := range words {
		words[i] = strings.NewReplacer(`'`, "", `"`, "").Replace(word)
	}
	return words
}

// tryCommand returns what a command printed, if it was run in full.
func tryCommand(t *testing.T, args []string, mentioned map[string]bool, outputShown bool) string {
	t.Helper()
	answered := false
	parsed, err := newParser(&root{}, &Console{Out: io.Discard, Err: io.Discard}, func(int) { answered = true }).Parse(args)
	if answered {
		return ""
	}
	require.NoError(t, err, args)
	command := strings.Fields(parsed.Command())[0]
	if slices.Contains(parsedOnly, command) || needsAnEarlierRun(args, mentioned) {
		assert.False(t, outputShown, "%v cannot be run here, so its output cannot be checked", args)
		return ""
	}
	if outputShown || slices.Contains(instant, command) {
		got := run(t, args...)
		assert.Zero(t, got.status, "%v: %s", args, got.err)
		return got.out
	}
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	var message strings.Builder
	assert.Contains(t, []int{0, interrupted}, Run(ctx, args, Console{Out: io.Discard, Err: &message}), "%v: %s", args, &message)
	return ""
}

// needsAnEarlierRun reports whether a command reads a file that an interrupted one would have written.
func needsAnEarlierRun(args []string, mentioned map[string]bool) (needs bool) {
	for _, word := range args {
		if _, err := os.Stat(word); err != nil && filepath.Ext(word) == ".toml" {
			needs = needs || mentioned[word]
			mentioned[word] = true
		}
	}
	return needs
}

func TestTheManualListsEveryCommand(t *testing.T) {
	page, err := os.ReadFile("../../docs/commands.md")
	require.NoError(t, err)
	for _, command := range newParser(&root{}, &Console{}, nil).Model.Leaves(true) {
		name, _, _ := strings.Cut(command.Path(), " (") // less its aliases
		assert.Regexp(t, "(?m)^\\| `"+name+"[ `]", string(page))
	}
}
