package battle

import "slices"

// judge ends the battle if a goal has won it, or an army has no figures left.
func (p play) judge(reservesCount bool) {
	over := p.Won != [2]bool{}
	for army := range Army(2) {
		if p.fights(army) || reservesCount && p.reserves[army].count > 0 || p.awaited[army] > 0 {
			continue
		}
		p.Withdrew[army] = slices.ContainsFunc(p.Figures(), func(f Figure) bool { return f.Army == army && f.Status == Left })
		p.Destroyed[army], over = !p.Withdrew[army], true
	}
	if over {
		p.endBattle()
	}
}

// fights reports whether an army has more than structures on the board.
func (s *State) fights(army Army) bool {
	for _, id := range s.Fielded(army) {
		if f := s.Figure(id); !f.IsStructure() && !f.IsProbe {
			return true
		}
	}
	return false
}

// Concede ends the battle as a loss for an army. It is no Action, so nothing that picks among the legal ones takes it.
func (s *State) Concede(army Army, env *Env) {
	s.Conceded[army&1] = true
	play{s, env}.endBattle()
}

func (p play) endBattle() {
	p.Phase, p.Passed, p.Activation = Over, [2]bool{}, noActivation
	p.Paused, p.unsettled = false, false
	ended := Event{Kind: BattleEnded}
	if p.Conceded[1] {
		ended.Army = 1
	}
	p.emit(ended)
}

// Result is how a battle ended.
type Result struct {
	// Winner means nothing in a draw.
	Winner Army `json:"winner"`
	Draw   bool `json:"draw"`
	// OnPoints is set when victory points decided it: no army was destroyed, and no goal gave it to just one.
	OnPoints bool `json:"on_points"`
	// ByGoal is set when a goal ended it, by winning it or by taking an army's last figure off the board.
	ByGoal bool `json:"by_goal,omitempty"`
	// Conceded is set when the loser gave it up.
	Conceded bool   `json:"conceded,omitempty"`
	VP       [2]int `json:"vp"`
}

// Result judges a battle that is over, with the VP that side-modules add to each army.
func (s *State) Result(extra [2]int) Result {
	r := Result{VP: [2]int{s.VP(0) + extra[0], s.VP(1) + extra[1]}}
	var secondWins bool
	switch none := [2]bool{}; {
	case s.Conceded != none:
		r.Conceded, secondWins = true, s.Conceded[0]
	case s.Won[0] != s.Won[1]:
		r.ByGoal, secondWins = true, s.Won[1]
	case s.Destroyed != none:
		r.Draw, secondWins = s.Destroyed[0] && s.Destroyed[1], !s.Destroyed[1]
	default:
		r.OnPoints, r.ByGoal = true, s.Won != none || s.Withdrew != none
		r.Draw, secondWins = r.VP[0] == r.VP[1], r.VP[1] > r.VP[0]
	}
	if secondWins {
		r.Winner = 1
	}
	return r
}
