package bot

import (
	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/missions"
	"skirmish/hexmap"
)

// goals is what a seat's active Mission Cards make worth doing on the board, beyond the battle's own VP.
// Whether a deed counts is always asked of the card.
type goals struct {
	pursuits []pursuit
	// harmful is set if a pursuit counts kills or wounds, sticky if one asks for a stuck grenade, and roving if one counts moves.
	harmful, sticky, roving bool
	// loss is the points of progress that losing a figure would undo.
	loss int
	// ground holds the hexes on which the planning figure is wanted.
	ground []groundGoal

	pursuitRoom [missions.MaxActive]pursuit
	groundRoom  [missions.MaxActive * missions.MaxAreas]groundGoal
	// moving holds, for each pursuit, ground that moves with an enemy or with the piles.
	moving [missions.MaxActive]hexmap.Set
}

// pursuit is an active mission that can still be advanced.
type pursuit struct {
	*missions.Mission
	slot *missions.Slot
	// left is how many more figures or deeds it needs this round, and worth the VP that each stands for.
	left, worth int
}

type groundGoal struct {
	hexes *hexmap.Set
	// worth is in VP.
	worth int
}

// read takes up the seat's active missions.
func (g *goals) read(v *game.View) {
	g.pursuits, g.loss, g.harmful, g.sticky, g.roving = g.pursuitRoom[:0], 0, false, false, false
	if v.Missions.Public == nil {
		return
	}
	active := &v.Missions.Seats[v.Seat&1].Active
	for i := range active {
		if slot := &active[i]; slot.Card != missions.NoCard {
			g.pursue(v.Battle, v.Missions.Setup.Mission(v.Seat, slot.Card), slot)
		}
	}
}

func (g *goals) pursue(s *battle.State, m *missions.Mission, slot *missions.Slot) {
	left, rounds := m.Need()-int(slot.Count), max(m.Rounds-int(slot.Streak), 1)
	worth := m.VP * zeal(s) / 100
	switch {
	case rounds > roundsLeft(s):
	case m.Condition == missions.Survive:
		g.loss += worth * vp * int(slot.Count) / m.Count
	case left > 0:
		g.pursuits = append(g.pursuits, pursuit{m, slot, left, max(worth/(left+rounds-1), 1)})
		g.harmful = g.harmful || m.Condition == missions.Kill || m.Condition == missions.Wound
		g.sticky = g.sticky || len(m.By) > 0 && m.CountsCause(battle.ByStuckPlasma)
		g.roving = g.roving || m.Condition == missions.Move
	}
}

// callsAway reports whether a mission might make a move worth more to the planning figure than an attack.
func (g *goals) callsAway() bool { return g.roving || len(g.ground) > 0 }

// zeal is the percentage of a card's VP that is worth fighting for. Points decide only
// a battle that both armies outlast, which is the likelier the nearer its end is.
func zeal(s *battle.State) int {
	const least, atTheEnd, lessEachRound = 50, 180, 25
	return max(least, atTheEnd-lessEachRound*roundsLeft(s))
}

// roundsLeft counts this round too.
func roundsLeft(s *battle.State) int { return s.Setup.Rounds - int(s.Round) + 1 }

// forHarm is the points, in fixed point, that missions add to a figure's payoff against a target.
func (g *goals) forHarm(s *battle.State, f, target *battle.Figure, gain payoff, cause battle.Cause) (points int) {
	// A charge is set off by the army, with no figure planning.
	if target.Army == s.Turn || cause == battle.ByC4 || gain.wounds == 0 {
		return 0
	}
	deed := missions.Deed{Figure: f, Target: target, At: target.Hex, Distance: hexmap.Distance(f.Hex, target.Hex), Cause: cause}
	if cause == battle.ByMelee || cause == battle.ByRearMelee || cause == battle.ByInfest {
		deed.Distance = 1
	}
	for i := range g.pursuits {
		p := &g.pursuits[i]
		if p.Condition != missions.Kill && p.Condition != missions.Wound || !p.Accepts(s, &deed) || p.Repeats(p.slot, &deed) {
			continue
		}
		switch {
		case p.Condition == missions.Kill:
			// Wounds bring a kill nearer, for a friend to finish.
			points += (int(gain.kill) + int(gain.wounds)/int(target.Wounds)) / 2 * p.worth * vp
		case p.Different != missions.NothingDifferent:
			points += min(int(gain.wounds), one) * p.worth * vp
		default:
			points += min(int(gain.wounds), p.left*one) * p.worth * vp
		}
	}
	return points
}

// forSalvage is the points that missions add to a figure's taking anything from the pile that it stands on.
func (g *goals) forSalvage(s *battle.State, f *battle.Figure) (points int) {
	deed := missions.Deed{Figure: f, At: f.Hex}
	for i := range g.pursuits {
		if p := &g.pursuits[i]; p.Condition == missions.Salvage && p.Accepts(s, &deed) && !p.Repeats(p.slot, &deed) {
			points += p.worth * vp
		}
	}
	return points
}

func (g *goals) wantsCrouched(f *battle.Figure) bool {
	for i := range g.pursuits {
		if p := &g.pursuits[i]; p.Figure == missions.Crouched && p.Ground().Has(f.Hex) {
			return true
		}
	}
	return false
}
