package cli

import (
	"fmt"
	"strconv"
	"strings"

	"skirmish/game"
	"skirmish/game/play/record"
	"skirmish/game/text/battlelog"
	"skirmish/game/text/rulebook"
)

type replayCommand struct {
	File   string `arg:"" help:"A saved game, an autosave, or a game that sim --record wrote."`
	Verify bool   `help:"Play it again from its seed, and fail if any die, event or the last position differs."`
}

type verification struct {
	record.Summary

	Verified   bool                    `json:"verified"`
	Divergence *record.DivergenceError `json:"divergence,omitempty"`
}

type account struct {
	record.Summary

	Log []string `json:"log"`
}

func (cmd *replayCommand) Run(c *Console) error {
	r, err := record.Open(cmd.File)
	if err != nil {
		return err
	}
	summary := r.Summary()
	if !cmd.Verify {
		log := narrate(r)
		return c.answer(account{summary, log}, matchUp(summary), strings.Join(log, "\n"), standing(summary))
	}
	divergence := record.NewReplay(r).Divergence
	if divergence == nil {
		verdict := fmt.Sprintf("Verified: %s, every die and the last position come out as recorded.", rulebook.Count(summary.Steps, "action"))
		return c.answer(verification{summary, true, nil}, matchUp(summary), standing(summary), verdict)
	}
	if err := c.answer(verification{summary, false, divergence}); err != nil {
		return err
	}
	return fmt.Errorf("%s: %w", cmd.File, divergence)
}

// narrate gives the log as an onlooker would have read it, so that it shows no hand of a game in progress.
func narrate(r *record.Record) []string {
	var told battlelog.Log
	view := r.View(game.Onlooker)
	for _, step := range r.StepsFor(game.Onlooker) {
		for _, e := range step.Events {
			told.Add(view, e)
		}
	}
	lines := make([]string, len(told.Entries))
	for i, entry := range told.Entries {
		lines[i] = logLine(entry)
	}
	return lines
}

func logLine(entry battlelog.Entry) string {
	if entry.Heading {
		return entry.Text
	}
	line := "  " + entry.Text
	var dice []string
	for _, die := range entry.Dice {
		face := strconv.Itoa(die.Face)
		if die.Needed > 0 {
			face += fmt.Sprintf(" v %d+", die.Needed)
		}
		if die.Burst {
			face = "burst " + face
		}
		if die.Dodged {
			face += " dodged"
		}
		dice = append(dice, face)
	}
	if dice != nil {
		line += " [" + strings.Join(dice, ", ") + "]"
	}
	if entry.Outcome != "" {
		line += ": " + entry.Outcome
	}
	return line
}

func matchUp(s record.Summary) string {
	return fmt.Sprintf("%s: %s (%v) against %s (%v)", s.Scenario, s.Armies[0], s.Players[0], s.Armies[1], s.Players[1])
}

func standing(s record.Summary) string {
	score := fmt.Sprintf("%s %d VP, %s %d VP.", s.Armies[0], s.VP[0], s.Armies[1], s.VP[1])
	switch {
	case s.Round == 0:
		return "Unfinished, in deployment."
	case s.Result == nil:
		return fmt.Sprintf("Unfinished, in round %d of %d: %s", s.Round, s.Rounds, score)
	case s.Result.Conceded:
		return fmt.Sprintf("%s conceded in round %d: %s", s.Armies[s.Result.Winner.Other()], max(s.Round, 1), score)
	case s.Result.Draw:
		return fmt.Sprintf("A draw in round %d: %s", s.Round, score)
	}
	return fmt.Sprintf("%s won in round %d: %s", s.Armies[s.Result.Winner], s.Round, score)
}
