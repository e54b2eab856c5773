package goals

import (
	"fmt"
	"strings"

	"skirmish/game/engine/battle"
	"skirmish/game/engine/missions"
)

// Text is a goal's task. It is made from the parameters, so it cannot disagree with them.
func (s *Setup) Text(goal int) string {
	g, t := &s.Goals[goal], &s.tasks[goal]
	text := strings.TrimSuffix(t.Text(), ".")
	if g.Flag != nil {
		text = strings.Replace(text, "the flag", fmt.Sprintf("the flag from %v", *g.Flag), 1)
	}
	if g.Condition.Standing() && g.Rounds < 2 && t.prize.First < t.prize.Last {
		text += " as a round ends"
	}
	switch first, last := t.prize.First, t.prize.Last; {
	case g.Condition == missions.KeepAlive && first == last:
		text += fmt.Sprintf(" until the end of round %d", last)
	case g.Condition.Standing() && first == last:
		text += fmt.Sprintf(" as round %d ends", last)
	case first == last:
		text += fmt.Sprintf(", in round %d", last)
	case g.FromRound > 1 && g.UntilRound > 0:
		text += fmt.Sprintf(", in rounds %d to %d", first, last)
	case g.FromRound > 1:
		text += fmt.Sprintf(", from round %d on", first)
	case g.UntilRound > 0:
		text += fmt.Sprintf(", by the end of round %d", last)
	}
	return text + "."
}

// Prize says in a few words what the goal pays.
func (g *Goal) Prize() string {
	switch {
	case g.Wins:
		return "Wins"
	case g.Repeats:
		return fmt.Sprintf("%d VP each", g.VP)
	}
	return fmt.Sprintf("%d VP", g.VP)
}

// Rules says when a goal is paid, and whatever else a player needs to know beside its Text.
func (g *Goal) Rules() string {
	pays, when := fmt.Sprintf("Scores %d VP", g.VP), "at the end of the round"
	if g.Wins {
		pays = "Wins the battle"
	}
	if g.Timing == missions.AtOnce {
		when = "the moment it is done"
	}
	if g.Repeats {
		when += ", every time"
	}
	text := pays + " " + when + "."
	if g.Condition == missions.Carry {
		text += " A figure takes up the flag by ending a move or a round on or next to it, and drops it where it falls."
	}
	return text
}

// Report says in a few words how far a goal has got, and gives that as a share of missions.Whole.
func (s *State) Report(b *battle.State, goal int) (text string, share int) {
	g, t, progress := &s.setup.Goals[goal], &s.setup.tasks[goal], &s.progress[goal]
	var parts []string
	if progress.Times > 0 && g.Repeats {
		parts = append(parts, fmt.Sprintf("%d VP so far", g.VP*int(progress.Times)))
	}
	switch status := s.Status(b, goal); {
	case status == Done && g.Repeats:
		return fmt.Sprintf("Scored %d VP", g.VP*int(progress.Times)), missions.Whole
	case status == Done:
		return "Achieved", missions.Whole
	case status == Failed && b.Phase == battle.Over:
		return "Not achieved", 0
	case status == Failed:
		return "Out of reach", 0
	}
	for _, i := range s.GoalIncentives(b, goal, nil) {
		share += i.Done
	}
	if g.FromRound > max(int(b.Round), 1) {
		return fmt.Sprintf("From round %d", g.FromRound), 0
	}
	counted, share := s.counted(b, goal, share)
	if counted != "" {
		parts = append(parts, counted)
	}
	if g.Rounds > 1 {
		parts = append(parts, fmt.Sprintf("%d of %d rounds", progress.Streak, t.Rounds))
	}
	return strings.Join(parts, " · "), share
}

// counted words a goal's count. For the last figure to be killed, it counts wounds instead.
func (s *State) counted(b *battle.State, goal, share int) (string, int) {
	t, slot := &s.setup.tasks[goal], &s.progress[goal].Slot
	count := fmt.Sprintf("%d of %d", t.Have(b, slot), t.Need())
	switch t.Condition {
	case missions.KeepAlive:
		if t.prize.Repeats {
			return "", missions.Whole
		}
		return fmt.Sprintf("Round %d of %d", max(b.Round, 1), t.prize.Last), share
	case missions.Carry:
		return s.flagText(b, goal, count), share
	case missions.Escape:
		if steps, found := s.nearestToPlace(b, goal); found && t.Count == 1 && steps > 0 {
			return fmt.Sprintf("Steps to the exit: %d", steps), share
		}
	case missions.Hold:
		if t.Need() == 1 {
			return [...]string{"Not held", "Held"}[t.Have(b, slot)], share
		}
		return count + " there", share
	case missions.Kill:
		if targets := t.Marked(b, slot); t.Count == 1 && targets.Len() == 1 {
			for id := range targets.All() {
				f := b.Figure(id)
				return fmt.Sprintf("%d of %d wounds left", f.Wounds, f.FullWounds), missions.Whole * int(f.FullWounds-f.Wounds) / int(f.FullWounds)
			}
		}
	}
	return count, share
}

// nearestToPlace is the shortest walk to a goal's place for a figure on the board that can achieve it.
func (s *State) nearestToPlace(b *battle.State, goal int) (steps int, found bool) {
	t := &s.setup.tasks[goal]
	steps = missions.Remote
	for _, id := range b.Fielded(s.setup.Goals[goal].Army) {
		for _, part := range t.Parts() {
			if f := b.Figure(id); t.Takes(f) {
				steps = min(steps, part.Steps(f.Hex))
			}
		}
	}
	return steps, steps < missions.Remote
}

func (s *State) flagText(b *battle.State, goal int, count string) string {
	flag, g := s.FlagOf(goal), &s.setup.Goals[goal]
	text := fmt.Sprintf("Flag lies at %v", flag.Hex)
	if flag.Carrier != battle.None {
		carrier := b.Figure(flag.Carrier)
		if text = b.Card(carrier).Name + " has the flag"; carrier.Army != g.Army {
			text = "The enemy has the flag"
		}
	}
	if g.Count > 1 {
		return count + " · " + text
	}
	return text
}

// Describe puts an event into a sentence, given the names of its army and its figure.
func (s *Setup) Describe(e Event, army, figure string) string {
	switch g := &s.Goals[e.Goal]; {
	case e.Kind == FlagTaken:
		return figure + " takes up the flag."
	case e.Kind == FlagDelivered:
		return figure + " brings the flag home."
	case e.Kind == FlagDropped:
		return fmt.Sprintf("%s drops the flag at %v.", figure, e.Hex)
	case e.Kind == Advanced:
		return fmt.Sprintf("%s, %s: %d of %d.", army, g.Name, e.Count, g.Count)
	case e.Kind == Lasted && e.Count == 0:
		return fmt.Sprintf("%s, %s: the run of rounds is broken.", army, g.Name)
	case e.Kind == Lasted:
		return fmt.Sprintf("%s, %s: %d of %d rounds.", army, g.Name, e.Count, g.Rounds)
	case g.VP == 0:
		return fmt.Sprintf("%s achieves the goal %s.", army, g.Name)
	default:
		return fmt.Sprintf("%s achieves the goal %s: +%d VP.", army, g.Name, g.VP)
	}
}
