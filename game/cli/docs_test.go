package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/scenario"
)

var (
	fencedBlock = regexp.MustCompile("(?ms)^ *```(\\w*)\n(.*?)^ *```")
	localLink   = regexp.MustCompile(`\]\(([^):#]+)[#)]`)
	fileComment = regexp.MustCompile(`^# (\S+\.toml)\b`)
	commandLine = regexp.MustCompile(`^\s*(?:\$ )?(?:skirmish|go run \.)(?: +([^#|>&]*)|$)`)
	shellToken  = regexp.MustCompile(`(?:'[^']*'|"[^"]*"|[^\s'"])+`)

	// quick commands run in full, and what a page shows of their output must be true.
	quick = []string{"units", "rules", "list", "check", "init", "odds", "map"}
	// parsedOnly commands need a display, another machine or an earlier run's files.
	// The rest start and are interrupted at once, which checks their names and files.
	parsedOnly = []string{"window", "play", "host", "join", "replay", "merge"}
)

// TestTheManualsExamplesWork takes each page in a folder of its own. Its toml
// blocks are saved there, by the name in a first line such as "# mine.toml" if they have one.
func TestTheManualsExamplesWork(t *testing.T) {
	pages, err := filepath.Glob("../../docs/*.md")
	require.NoError(t, err)
	require.NotEmpty(t, pages)
	for _, path := range append(pages, "../../README.md") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			text, err := os.ReadFile(path)
			require.NoError(t, err)
			for _, link := range localLink.FindAllStringSubmatch(string(text), -1) {
				assert.FileExists(t, filepath.Join(filepath.Dir(path), link[1]))
			}
			t.Chdir(t.TempDir())
			blocks := fencedBlock.FindAllStringSubmatch(strings.ReplaceAll(string(text), "\\\n", " "), -1)
			assert.Empty(t, scenario.Check(scenario.Options{}, saveTOMLBlocks(t, blocks)))
			mentioned := map[string]bool{}
			for _, block := range blocks {
				tryCommands(t, block[2], mentioned)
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

// tryCommands tries a block's command lines. Under one that begins with "$", lines up to the next "$" are its output.
func tryCommands(t *testing.T, block string, mentioned map[string]bool) {
	t.Helper()
	printed := ""
	for line := range strings.Lines(block) {
		line = strings.TrimRight(line, " \n")
		prompted := strings.HasPrefix(line, "$ ")
		if printed != "" && !prompted {
			assert.Contains(t, printed, strings.TrimSuffix(line, "…"))
			continue
		}
		printed = ""
		if match := commandLine.FindStringSubmatch(line); match != nil {
			if output := tryCommand(t, splitWords(match[1]), mentioned); prompted {
				printed = output
			}
		}
	}
}

func splitWords(line string) []string {
	words := shellToken.FindAllString(line, -1)
	for i, word := range words {
		words[i] = strings.NewReplacer(`'`, "", `"`, "").Replace(word)
	}
	return words
}

// tryCommand returns what a quick command printed, and nothing for the others.
func tryCommand(t *testing.T, args []string, mentioned map[string]bool) string {
	t.Helper()
	answered := false
	parsed, err := newParser(&root{}, &Console{Out: io.Discard, Err: io.Discard}, func(int) { answered = true }).Parse(args)
	if answered {
		return ""
	}
	require.NoError(t, err, args)
	command := strings.Fields(parsed.Command())[0]
	if slices.Contains(parsedOnly, command) || needsAnEarlierRun(args, mentioned) {
		return ""
	}
	if slices.Contains(quick, command) {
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
