package cli

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"skirmish/game"
	"skirmish/game/engine/rules"
	"skirmish/game/lab"
	"skirmish/game/scenario"
	"skirmish/units"
)

type sweepCommand struct {
	battleFlags
	endsFlag

	Range string `arg:"" help:"What to vary: Elite.wounds=2..8, Elite.cost=100..200:25 in steps, c4_radius=1,4,8, or a switch alone, such as activation."`
	Games *int   `placeholder:"N" help:"Games for each value (default: 4000, or fewer with a bot that searches)."`
}

func (cmd *sweepCommand) Run(ctx context.Context, c *Console) error {
	games, err := cmd.games(cmd.Games, 4000)
	if err != nil {
		return err
	}
	subject, values, err := parseRange(cmd.Range)
	if err != nil {
		return err
	}
	library, base, err := scenario.Open(cmd.options(), cmd.Scenario)
	if err != nil {
		return err
	}
	// A dearer unit may take an army over its budget, which is no reason not to try it.
	base.Budget = 0
	setups := make([]*game.Setup, len(values))
	for i, value := range values {
		if setups[i], err = vary(library, base, subject, value); err != nil {
			return err
		}
	}
	if !slices.ContainsFunc(setups, func(s *game.Setup) bool { return len(lab.Diff(setups[0], s).Changes) > 0 }) {
		return fmt.Errorf("these values of %s all give the same battle: is the unit in %s?", subject, base.Name)
	}
	q := &request{Origin: cmd.origin(cmd.Scenario, library.Rules(base))}
	q.Question.Sweep = &lab.Sweep{Subject: subject, Values: values, Trial: lab.NewTrial(!cmd.KeepEnds, setups...), Games: games}
	return cmd.ask(ctx, c, q, cmd.Shard)
}

// vary returns the battle with a stat, written UNIT.STAT, or a rule at a value.
func vary(library *scenario.Library, s scenario.Scenario, subject, value string) (*game.Setup, error) {
	change, err := units.ParseChange(subject + "=" + value)
	if err == nil {
		s = s.WithChange(change)
	} else if s, err = s.WithRule(subject, value); err != nil {
		if _, unknown := rules.Find(subject); unknown != nil {
			err = fmt.Errorf("%w (a unit's stat is written as in Elite.wounds)", err)
		}
		return nil, err
	}
	return library.Setup(s)
}

const mostValues = 100

// parseRange splits SUBJECT=VALUES. Numbers come back in order.
func parseRange(text string) (subject string, values []string, err error) {
	text = strings.Trim(text, `'" `)
	equals := strings.LastIndex(text, "=")
	if equals < 0 {
		if rule, err := rules.Find(text); err == nil && lab.Readings(rule) != nil {
			return rule.Name, lab.Readings(rule), nil
		}
		return "", nil, fmt.Errorf("%.80q needs values: write it as Elite.wounds=2..8 or c4_radius=1,4,8", text)
	}
	subject = strings.TrimSpace(text[:equals])
	span := regexp.MustCompile(`^(\d{1,6}) *(?:\.\.\.?|-) *(\d{1,6})(?: *: *([1-9]\d{0,5}))?$`)
	for item := range strings.SplitSeq(text[equals+1:], ",") {
		ends := span.FindStringSubmatch(strings.TrimSpace(item))
		if ends == nil {
			values = append(values, strings.TrimSpace(item))
			continue
		}
		from, to := number(ends[1]), number(ends[2])
		for n := min(from, to); n <= max(from, to) && len(values) <= mostValues; n += max(number(ends[3]), 1) {
			values = append(values, strconv.Itoa(n))
		}
	}
	slices.SortStableFunc(values, func(a, b string) int { return number(a) - number(b) })
	if values = slices.Compact(values); len(values) < 2 || len(values) > mostValues {
		return "", nil, fmt.Errorf("a sweep takes from 2 to %d values: write them as 2..8, as 100..200:25 in steps, or as 1,4,8", mostValues)
	}
	return subject, values, nil
}

// number is 0 for a text that is none.
func number(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}
