package results

import (
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"skirmish/data/files/names"
	"skirmish/data/files/tomlfile"
	"skirmish/game/engine/battle"
	"skirmish/game/lab/stats"
	"skirmish/game/scenario"
	"skirmish/units"
)

const mostGamesInARow = 100_000

var (
	layout = tomlfile.Sheet{Key: "game", Heading: "winner", MostRows: 10_000}
	// The columns for each army.
	armyColumns, playerColumns = [2]string{"first_army", "second_army"}, [2]string{"first_player", "second_player"}
	// unreadColumns are those that people keep beside a result.
	unreadColumns = []string{"date", "game", "place", "rounds", "vp", "first_vp", "second_vp"}
)

func holdsResults(path string) bool { return layout.Headings(path) != nil }

// openScenario is a scenario that a table names, with the battles that its rows have made of it, by their armies.
type openScenario struct {
	library *scenario.Library
	scenario.Scenario

	battles map[[2]string]int
	err     error
}

func (r *reader) readTable(path string) error {
	file := layout.Open(path)
	for _, row := range file.Get(layout.Key).Items() {
		for _, column := range unreadColumns {
			row.Get(column)
		}
		named, winner, games := row.Need("scenario"), row.Need(layout.Heading), 1
		if count := row.Get("games"); count.Exists() {
			games = count.Int(0, mostGamesInARow)
		}
		var armies [2]*tomlfile.Value
		var players [2]string
		for army := range armies {
			armies[army], players[army] = row.Get(armyColumns[army]), row.Get(playerColumns[army]).Text()
		}
		if !named.OK() || !winner.OK() {
			continue
		}
		at, sound := r.battleOfRow(named, armies, filepath.Dir(path))
		if !sound {
			continue
		}
		result, err := resultOf(winner.Text(), &r.Setups[at].Battle.Armies, players)
		if winner.Check(err) && games > 0 {
			score := [...]stats.Score{stats.Win: {Wins: games}, stats.Draw: {Draws: games}, stats.Loss: {Losses: games}}[result]
			r.Entries = append(r.Entries, Entry{Battle: at, Score: score})
		}
	}
	return file.Finish()
}

// open finds a scenario by its name, or else by its path from a table's folder.
func (r *reader) open(name, folder string) openScenario {
	path := tomlfile.PathFrom(folder, name)
	if _, known := r.opened[path]; !known {
		s := openScenario{library: r.library, battles: map[[2]string]int{}}
		if s.Scenario, s.err = r.library.Scenario(name); s.err != nil {
			if info, missing := os.Stat(path); missing == nil && !info.IsDir() {
				s.library, s.Scenario, s.err = scenario.Open(r.Options, path)
			}
		}
		s.Budget = 0 // the game was played, whatever it cost
		r.opened[path] = s
	}
	return r.opened[path]
}

// battleOfRow returns the place in the log of a row's scenario with the row's armies, or reports why there is none.
func (r *reader) battleOfRow(named *tomlfile.Value, armies [2]*tomlfile.Value, folder string) (at int, sound bool) {
	s, key := r.open(named.Text(), folder), [2]string{armies[0].Text(), armies[1].Text()}
	if at, known := s.battles[key]; known || !named.Check(s.err) {
		return at, known
	}
	known := slices.Concat(s.Armies[:], s.library.Armies())
	for army, cell := range armies {
		if cell.Exists() {
			if s.Armies[army] = readArmy(cell, known); !cell.OK() {
				return 0, false
			}
		}
	}
	setup, err := s.library.Setup(s.Scenario)
	if err == nil {
		at, err = r.battleOf(setup)
	}
	if err == nil {
		s.battles[key] = at
	}
	return at, named.Check(err)
}

// readArmy reads the name of a known army, or a list of units.
func readArmy(cell *tomlfile.Value, known []units.Army) (army units.Army) {
	if at := slices.IndexFunc(known, func(a units.Army) bool { return names.Key(a.Name) == names.Key(cell.Text()) }); at >= 0 {
		return known[at]
	}
	var listed []string
	for _, part := range cell.Split(";") {
		for _, item := range part.Split(",") {
			var squad units.Squad
			if item.Decode(&squad); !item.OK() {
				cell.Fail()
			}
			army.Squads, listed = append(army.Squads, squad), append(listed, squad.String())
		}
	}
	// Totals go by name, so a list that must be cut short gets a mark of the whole.
	list := strings.Join(listed, ", ")
	if utf8.RuneCountInString(list) > names.MaxLength {
		const markLength = 10
		list = fmt.Sprintf("%.*s… %08x", names.MaxLength-markLength, list, crc32.ChecksumIEEE([]byte(list)))
	}
	army.Name = names.Fit(list)
	return army
}

// resultOf reads who won, as the first army's result. A name comes before a word that it happens to spell.
func resultOf(winner string, armies *[2]battle.Force, players [2]string) (stats.Halves, error) {
	is := func(words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return names.Key(word) == names.Key(winner) })
	}
	for _, meant := range [][2]bool{
		{is(armies[0].Name, players[0]), is(armies[1].Name, players[1])},
		{is("1", "1.0", "first", armyColumns[0], playerColumns[0]), is("2", "2.0", "second", armyColumns[1], playerColumns[1])},
		{is(soleSide(armies[0].Units)), is(soleSide(armies[1].Units))},
	} {
		switch meant {
		case [2]bool{true, true}:
			return 0, fmt.Errorf("the winner %s could be either army: write first or second", tomlfile.Quote(winner))
		case [2]bool{true, false}:
			return stats.Win, nil
		case [2]bool{false, true}:
			return stats.Loss, nil
		}
	}
	if is("draw", "drawn", "tie", "tied") {
		return stats.Draw, nil
	}
	choices := []string{armies[0].Name, armies[1].Name, players[0], players[1], "first", "second", "draw"}
	return 0, names.Unknown("winner", winner, slices.DeleteFunc(choices, func(choice string) bool { return choice == "" }))
}

// soleSide is the side of all of an army's figures, or empty if it mixes them.
func soleSide(cards []units.Unit) string {
	if slices.ContainsFunc(cards, func(u units.Unit) bool { return u.Side != cards[0].Side }) {
		return ""
	}
	return cards[0].Side
}
