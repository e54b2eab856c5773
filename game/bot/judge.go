package bot

import (
	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/hexmap"
)

// certain is the judgement of a game that is won.
const certain = 1 << 16

// judge says how well a match stands for a seat, from -certain to certain.
func (t *tactical) judge(m *game.Match, seat battle.Army) int {
	s, result := &m.Battle, m.Result()
	lead, stakes := (result.VP[seat&1]-result.VP[seat.Other()])*vp, vp
	var prospects [2]int
	for army := range battle.Army(2) {
		for _, list := range [...][]battle.ID{s.Fielded(army), s.InReserve(army)} {
			for _, id := range list {
				f := s.Figure(id)
				prospects[army] += t.prospect(s, f)
				stakes += t.profile(f).might / 6
			}
		}
	}
	lead += prospects[seat&1] - prospects[seat.Other()]
	judgement := certain * lead / (max(lead, -lead) + stakes)
	if !m.Over() {
		return judgement
	}
	// A sliver of the margin keeps the bot trying in a game that is already decided.
	const sliver = 8
	switch {
	case result.Draw:
		return 0
	case result.Winner == seat:
		return certain + (judgement-certain)/sliver
	}
	return -certain + (judgement+certain)/sliver
}

// prospect is the points that a figure may yet add to its army's lead, less the VP that its wounds put at risk.
func (t *tactical) prospect(s *battle.State, f *battle.Figure) int {
	if f.IsProbe || s.Phase == battle.Over {
		return 0
	}
	const horizon = 5
	left := min(t.setup.Rounds-int(s.Round)+1, horizon)
	health, full := int(f.Wounds), int(f.FullWounds)
	points := t.profile(f).might*(health+full/3)/(full+full/3) - s.Card(f).Cost*vp*(full-health)/(2*full)
	if f.Status == battle.Fielded && t.setup.Board.Terrain(f.Hex) == hexmap.Objective && !f.AboveGround() {
		points += 2 * t.setup.Rules.ObjectiveVP * vp
	}
	return points * left / horizon
}
