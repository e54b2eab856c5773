package review

import (
	"math"
	"slices"

	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/play/decision"
	"skirmish/game/play/record"
)

// passage is one decision of a record, and what a judge makes of it.
type passage struct {
	// step is the number of actions before it.
	step, round int
	seat        battle.Army
	// run is empty for a card turn, and for the passage that stands for the last position.
	run []battle.Action
	// rolled is set if the run ends in dice, and judged if it is set against others.
	rolled, judged bool

	// chance is the first army's before it, and expected that once it is taken but its dice are yet to fall.
	chance, expected sample
	// glimpsed is the net's opinion of what its dice added.
	glimpsed float64
	mistake  *Moment
}

// luck is what a passage's dice added for the first army, given the chance to which they led.
// Playing on is too noisy for most rolls, and the net misjudges some, such as one that wears down
// shields for the next shot. So the net's opinion yields as far as the games surely differ from it.
func (p *passage) luck(after *sample) float64 {
	if !p.rolled {
		return 0
	}
	const doubt = 2 // standard errors
	gap := after.mean() - p.expected.mean() - p.glimpsed
	noise := doubt * math.Hypot(after.noise(), p.expected.noise())
	if math.Abs(gap) <= noise {
		return p.glimpsed
	}
	return p.glimpsed + gap - noise*noise/gap
}

// divide splits a replay into its decisions, and adds a passage for where they lead.
// It stops short of a concession, so that the review shows how the battle stood.
func divide(replay *record.Replay) (passages []passage) {
	match, steps, open := &replay.Cut(0).Match, replay.Steps(), false
	if steps[len(steps)-1].Action.Module == game.Concession {
		steps = steps[:len(steps)-1]
	}
	for i, step := range steps {
		before := match.Battle.Progress
		if !open {
			passages = append(passages, passage{step: i, round: int(before.Round), seat: step.Seat})
		}
		if p := &passages[len(passages)-1]; match.Deciding() == game.Battle {
			p.run, p.judged = append(p.run, step.Action.Battle), before.Phase != battle.Deployment
			p.rolled = slices.ContainsFunc(step.Events, game.Event.Reveals)
		}
		_ = match.Apply(step.Seat, step.Action, nil) // the replay has played it
		open = !decision.Closes(&before, step.Action, step.Events, &match.Battle)
	}
	if open { // half a decision cannot be set against whole ones
		passages[len(passages)-1].judged = false
	}
	return append(passages, passage{step: len(steps), round: int(match.Battle.Round)})
}

// sample is some chances of winning, or differences between them.
type sample struct{ count, sum, squares float64 }

func (s *sample) add(value float64) {
	s.count, s.sum, s.squares = s.count+1, s.sum+value, s.squares+value*value
}

func (s *sample) mean() float64 { return s.sum / s.count }

// noise is the standard error of the mean.
func (s *sample) noise() float64 {
	return math.Sqrt(max(s.squares-s.sum*s.mean(), 0) / max(s.count-1, 1) / s.count)
}
