package goals

// Tally counts what became of each goal, in the setup's order, over any number of games of one setup.
type Tally [MaxGoals]GoalTally

// GoalTally is what became of one goal.
type GoalTally struct {
	// Games counts those in which it was achieved, and Times all its achievements.
	Games int `json:"games"`
	Times int `json:"times"`
}

// Add counts a finished game.
func (t *Tally) Add(s *State) {
	for i, progress := range s.Progress() {
		t[i].Games += min(int(progress.Times), 1)
		t[i].Times += int(progress.Times)
	}
}

// Merge adds the counts of another tally of the same setup.
func (t *Tally) Merge(other *Tally) {
	for i, add := range other {
		t[i].Games += add.Games
		t[i].Times += add.Times
	}
}
