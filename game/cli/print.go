package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"

	"skirmish/data/files/store"
	"skirmish/game/scenario"
	"skirmish/game/text/printout"
	"skirmish/game/text/rulebook"
)

type printCommand struct {
	Names    []string       `arg:"" optional:"" name:"unit" help:"Print only these units' cards. Name one twice for two."`
	Out      string         `short:"o" default:"skirmish.pdf" placeholder:"FILE.pdf" help:"The file to write (default: ${default})."`
	Paper    printout.Paper `default:"A4" placeholder:"SIZE" help:"A4 or Letter (default: ${default})."`
	Scenario string         `placeholder:"SCENARIO" help:"Print the cards and rules as this scenario changes them."`
	Only     []string       `enum:"units,missions,rules" placeholder:"PART" help:"Print only these parts: units, missions or rules."`

	dataFlags
}

func (cmd *printCommand) Run(c *Console) error {
	if cmd.Out == "" {
		return errors.New("--out needs a file name")
	}
	if err := cmp.Or(checkOutput("--out", cmd.Out, ".pdf"), store.PDF.Check(cmd.Out)); err != nil {
		return err
	}
	library, s, err := cmd.open()
	if err != nil {
		return err
	}
	wanted := func(part string) bool { return slices.Contains(cmd.Only, part) || len(cmd.Only)+len(cmd.Names) == 0 }
	job := printout.Job{Paper: cmd.Paper, Rules: library.Rules(s), Reference: wanted("rules")}
	if wanted("missions") {
		job.Missions = &library.ComponentsOf(s).Missions
	}
	if wanted("units") || len(cmd.Names) > 0 {
		if job.Units, err = findUnitsOf(library, s, cmd.Names...); err != nil {
			return err
		}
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
		cmd.Out, rulebook.Count(answer.Cards, "card"), rulebook.Count(answer.Pages, "page"), cmd.Paper)}
	if answer.Missing != "" {
		parts = append(parts, fmt.Sprintf("The cards' typeface lacks %q, so question marks stand for those.", answer.Missing))
	}
	return c.answer(answer, parts...)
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
