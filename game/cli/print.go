package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"skirmish/data/files/store"
	"skirmish/game/scenario"
	"skirmish/game/text/printout"
	"skirmish/game/text/rulebook"
	"skirmish/units"
)

type printCommand struct {
	Names    []string       `arg:"" optional:"" name:"unit" help:"Print only these units' cards, and what --only names. Name one twice for two."`
	Out      string         `short:"o" default:"skirmish.pdf" placeholder:"FILE.pdf" help:"The file to write (default: ${default})."`
	Paper    printout.Paper `default:"A4" placeholder:"SIZE" help:"A4 or Letter (default: ${default})."`
	Scenario string         `placeholder:"SCENARIO" xor:"map" help:"Print what this scenario needs: its sheet and map, and its cards and rules as it changes them."`
	Map      string         `placeholder:"MAP" xor:"map" help:"Print this map alone, by name or path."`
	Hex      float64        `default:"25.4" placeholder:"MM" help:"The width of a map's hexes from side to side, in millimetres (default: ${default})."`
	Only     []string       `enum:"scenario,units,missions,rules,map" placeholder:"PART" help:"Print only these parts: scenario, units, missions, rules or map."`

	dataFlags
}

func (cmd *printCommand) Run(c *Console) error {
	if cmd.Out == "" {
		return errors.New("--out needs a file name")
	}
	if err := cmp.Or(checkOutput("--out", cmd.Out, ".pdf"), store.PDF.Check(cmd.Out)); err != nil {
		return err
	}
	job, err := cmd.job()
	if err != nil {
		return err
	}
	answer := struct {
		File  string `json:"file"`
		Paper string `json:"paper"`
		printout.Receipt
	}{File: cmd.Out, Paper: cmd.Paper.String()}
	if err := writeOutput(store.PDF, cmd.Out, func(w io.Writer) (err error) {
		answer.Receipt, err = job.Write(w)
		return err
	}); err != nil {
		return err
	}
	parts := []any{fmt.Sprintf("Wrote %s: %s, in %s of %v. Print it at 100%%, without fitting it to the page.",
		cmd.Out, contents(job, answer.Receipt), rulebook.Count(answer.Pages, "page"), cmd.Paper)}
	if m := answer.Map; m != nil {
		parts = append(parts, fmt.Sprintf("With hexes of %v mm, the map is %.0f × %.0f cm: %d across and %d down, in pages.", cmd.Hex, m.Width/10, m.Height/10, m.Across, m.Down))
	}
	if answer.Missing != "" {
		parts = append(parts, fmt.Sprintf("The cards' typeface lacks %q, so question marks stand for those.", answer.Missing))
	}
	return c.answer(answer, parts...)
}

func contents(job printout.Job, receipt printout.Receipt) string {
	var parts []string
	add := func(printed bool, words string) {
		if printed {
			parts = append(parts, words)
		}
	}
	add(job.Sheet, "the scenario's sheet")
	add(receipt.Cards > 0, rulebook.Count(receipt.Cards, "card"))
	add(job.Reference, "the rules")
	add(job.Map != nil, "the map")
	return strings.Join(parts, ", ")
}

func (cmd *printCommand) job() (job printout.Job, err error) {
	library, s, err := cmd.open()
	if err != nil {
		return job, err
	}
	named := func(part string) bool { return slices.Contains(cmd.Only, part) }
	wanted := func(part string) bool { return named(part) || len(cmd.Only)+len(cmd.Names) == 0 && cmd.Map == "" }
	job = printout.Job{Paper: cmd.Paper, Rules: library.Rules(s), Reference: wanted("rules"), Hex: cmd.Hex, Description: s.Description}
	if named("missions") || wanted("missions") && (cmd.Scenario == "" || s.Missions) {
		job.Missions = &library.ComponentsOf(s).Missions
	}
	switch {
	case cmd.Scenario == "" && (named("scenario") || named("map") && cmd.Map == ""):
		err = errors.New("say which scenario with --scenario, or for a map alone, which map with --map")
	case cmd.Map != "":
		var found scenario.Map
		found, err = library.Map(cmd.Map)
		job.Map = found.Board
	case cmd.Scenario != "" && (wanted("scenario") || wanted("map")):
		s.Budget = 0 // dearer cards are no reason not to print
		job.Scenario, err = library.Setup(s)
		if job.Sheet = wanted("scenario"); wanted("map") {
			job.Map = s.Board
		}
	}
	if err == nil && (wanted("units") || len(cmd.Names) > 0) {
		job.Units, err = findUnitsOf(library, s, cmd.Names...)
	}
	if err == nil && cmd.Scenario != "" && len(cmd.Names) == 0 {
		roster, _ := library.Roster(s) // a scenario that opens has a sound one
		used := cardsIn(s, roster)
		job.Units = slices.DeleteFunc(slices.Clone(job.Units), func(card *units.Unit) bool {
			return !slices.ContainsFunc(used, func(u units.Unit) bool { return u.Name == card.Name })
		})
	}
	return job, err
}

// cardsIn returns the cards of a scenario's armies, with those that they burst into.
func cardsIn(s scenario.Scenario, roster *units.Roster) (cards []units.Unit) {
	for _, army := range s.Armies {
		for _, figure := range roster.Muster(army, 0).Figures {
			cards = roster.AddSpawn(append(cards, *figure), figure)
		}
	}
	return cards
}

func (cmd *printCommand) open() (*scenario.Library, scenario.Scenario, error) {
	if cmd.Scenario != "" {
		return scenario.Open(cmd.options(), cmd.Scenario)
	}
	library, err := cmd.load()
	if err != nil {
		return nil, scenario.Scenario{}, err
	}
	return library, library.Blank(), nil
}
