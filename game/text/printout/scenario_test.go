package printout

import (
	"fmt"
	"io"
	"math"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"codeberg.org/go-pdf/fpdf"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game"
	"skirmish/game/scenario"
	"skirmish/hexmap"
)

func setupOf(t *testing.T, name string, rules ...string) *game.Setup {
	t.Helper()
	library, s, err := scenario.Open(scenario.Options{Rules: rules}, name)
	require.NoError(t, err)
	setup, err := library.Setup(s)
	require.NoError(t, err)
	return setup
}

func TestAScenarioSheetHoldsAllThatSetsTheBattleUp(t *testing.T) {
	setup := setupOf(t, "../../../docs/goals/survive.toml", "c4_radius=3")
	receipt, _, _, words := printed(t, Job{Scenario: setup, Description: "Cut off\nin the ruins.", Sheet: true})
	assert.Equal(t, 1, receipt.Pages)
	assert.Empty(t, receipt.Missing)
	for _, want := range []string{
		"Until Dawn", "Cut off in the ruins.", "after round 5", "G1 · UNSC · See the Dawn: " + setup.Goals.Text(0), "C-4 radius: 3",
		"Starts on 3,3", "Arrives in round 3 on 9,0", "Covenant · 7 figures · 700 points",
	} {
		assert.Contains(t, words, want)
	}
	assert.Equal(t, 5, strings.Count(words, "Grunt "))
}

func TestASheetsMapShrinksToKeepItToOnePage(t *testing.T) {
	for _, paper := range []Paper{A4, Letter} {
		receipt, _, _, _ := printed(t, Job{Paper: paper, Scenario: setupOf(t, "war-games"), Sheet: true})
		assert.Equal(t, 1, receipt.Pages, paper)
	}
}

// Each page is laid where its seams put it, and every hex must then be where a board of true size has it.
func TestAMapsPagesJoinUpAtTrueSize(t *testing.T) {
	board := setupOf(t, "standard").Battle.Board
	for _, c := range []struct {
		paper Paper
		size  fpdf.SizeType
		hex   float64
	}{{A4, fpdf.SizeType{Wd: 210, Ht: 297}, 25.4}, {Letter, fpdf.SizeType{Wd: 215.9, Ht: 279.4}, 40}} {
		receipt, _, commands, words := printed(t, Job{Paper: c.paper, Map: board, Hex: c.hex})
		cut := tile(chart{board: board, hex: c.hex}, c.size)
		require.Equal(t, cut.MapReceipt, *receipt.Map)
		assert.InDelta(t, (float64(board.Width)+0.5)*c.hex, cut.Width, 1e-9)
		assert.Equal(t, cut.Across*cut.Down, receipt.Pages)
		assert.Contains(t, words, fmt.Sprintf("row %d of %[1]d, column %d of %[2]d", cut.Down, cut.Across))

		pageHeight := map[string]float64{"P": c.size.Ht, "L": c.size.Wd}[cut.orientation]
		seen := map[hexmap.Hex]bool{}
		for page, drawn := range strings.Split(commands, " re W n")[1:] {
			for _, foot := range regexp.MustCompile(`(\S+) (\S+) m\n(?:\S+ \S+ l ?\n){6}B`).FindAllStringSubmatch(drawn, -1) {
				x, _ := strconv.ParseFloat(foot[1], 64)
				y, _ := strconv.ParseFloat(foot[2], 64)
				x, y = x*millimetresInAPoint-cut.frame.x, pageHeight-y*millimetresInAPoint-cut.frame.y
				if x < 0 || y < 0 || x > cut.frame.w+overlap || y > cut.frame.h+overlap+0.01 {
					continue
				}
				row := (y + float64(page/cut.Across)*cut.frame.h - 2*radiusOf(c.hex)) / (c.hex * math.Sqrt(3) / 2)
				column := (x+float64(page%cut.Across)*cut.frame.w)/c.hex - 0.5 - math.Mod(math.Round(row), 2)/2
				require.InDelta(t, math.Round(row), row, 0.002)
				require.InDelta(t, math.Round(column), column, 0.002)
				seen[hexmap.At(int(math.Round(column)), int(math.Round(row)))] = true
			}
		}
		assert.Len(t, seen, board.Hexes().Len())
	}
}

func TestAMapThatCannotBePrintedIsRefused(t *testing.T) {
	for hex, want := range map[float64]string{9: "from 10 to 100 mm", 100: "the limit is 200"} {
		_, err := Job{Map: hexmap.OpenGround(hexmap.MaxSize), Hex: hex}.Write(io.Discard)
		require.ErrorContains(t, err, want)
	}
}
