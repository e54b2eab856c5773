package bot

import (
	"skirmish/game"
	"skirmish/game/bot/missioncommandbot"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/missions"
	"skirmish/hexmap"
	"skirmish/units"
)

// playCards makes a decision of a side-module.
func (b *Bot) playCards(v *game.View) game.Action {
	if v.Deciding == game.MissionCommand {
		if b.cardPlayer.Kind = missioncommandbot.Tactical; b.kind == Random {
			b.cardPlayer.Kind = missioncommandbot.Random
		}
		return game.Action{Module: game.MissionCommand, MissionCommand: b.cardPlayer.Choose(&v.MissionCommand, &b.chance)}
	}
	if b.kind == Random {
		var buffer [missions.MaxActions]missions.Action
		legal := v.Missions.Legal(buffer[:0])
		return game.Action{Module: game.Missions, Mission: legal[b.chance.IntN(len(legal))]}
	}
	return game.Action{Module: game.Missions, Mission: cardAction(v)}
}

// cardAction plays the card that pays soonest. With no slot free it gives up a mission
// that promises far less than that card, or else trades in the worst of its hand.
func cardAction(v *game.View) missions.Action {
	o := outlookOf(v.Battle, v.Seat)
	var best, worst appraisal
	for _, id := range v.Missions.Hand {
		if id != missions.NoCard {
			a := appraisal{id, o.rate(v.Missions.Setup.Mission(v.Seat, id), &missions.Slot{Played: v.Battle.Round})}
			best, worst = best.higher(a), worst.lower(a)
		}
	}
	if play := (missions.Action{Kind: missions.Play, Card: best.card}); best.rate > 0 && v.Missions.Check(play) == nil {
		return play
	}
	var weakest appraisal
	active := &v.Missions.Seats[v.Seat].Active
	for i := range active {
		if slot := &active[i]; slot.Card != missions.NoCard {
			weakest = weakest.lower(appraisal{slot.Card, o.rate(v.Missions.Setup.Mission(v.Seat, slot.Card), slot)})
		}
	}
	switch {
	case weakest.card != missions.NoCard && 3*weakest.rate < best.rate && roundsLeft(v.Battle) > 2:
		return missions.Action{Kind: missions.Abandon, Card: weakest.card}
	case worst.card != missions.NoCard && 2*worst.rate <= best.rate:
		return missions.Action{Kind: missions.Discard, Card: worst.card}
	}
	return missions.Action{Kind: missions.Pass}
}

// appraisal is a card, and the points that it promises for each round that it would take.
type appraisal struct {
	card missions.CardID
	rate int
}

func (a appraisal) higher(b appraisal) appraisal {
	if a.card == missions.NoCard || b.rate > a.rate {
		return b
	}
	return a
}

func (a appraisal) lower(b appraisal) appraisal {
	if a.card == missions.NoCard || b.rate < a.rate {
		return b
	}
	return a
}

// outlook is how an army stands at the start of a round, for a rough guess at how long a mission would take.
type outlook struct {
	s    *battle.State
	army battle.Army
	// gap is about how far the enemy is from its figures.
	gap int
	// figures counts the army on the board, with its least speed and longest range.
	figures, slowest, reach int
}

// never is more rounds than any battle has.
const never = battle.MaxRounds + 1

func outlookOf(s *battle.State, army battle.Army) outlook {
	o := outlook{s: s, army: army, gap: s.Setup.Board.Width, slowest: hexmap.MaxSize}
	for _, id := range s.Fielded(army) {
		if f := s.Figure(id); !f.IsProbe {
			o.figures, o.slowest, o.reach = o.figures+1, min(o.slowest, max(int(f.Speed), 1)), max(o.reach, int(f.Weapon.Range))
		}
	}
	if own := s.Fielded(army); len(own) > 0 {
		_, gap := nearestEnemy(s, army, s.Figure(own[0]).Hex)
		o.gap = min(gap, o.gap)
	}
	return o
}

// rate is the points that a mission promises for each round, or 0 if it cannot be done in time.
func (o *outlook) rate(m *missions.Mission, slot *missions.Slot) int {
	rounds := o.rounds(m, m.Count-int(slot.Count)) + max(m.Rounds-int(slot.Streak)-1, 0)
	if rounds > roundsLeft(o.s) {
		return 0
	}
	// One that has been in play for long is harder than it looks.
	age := int(o.s.Round - slot.Played)
	return m.VP * vp / (rounds + 1 + max(age-int(slot.Streak)-1, 0))
}

// rounds guesses how long it takes to reach a mission's count once, with so many deeds left to do.
func (o *outlook) rounds(m *missions.Mission, left int) int {
	able, reach := o.muster(m)
	needs := 1
	if m.Condition.Standing() || m.Different == missions.DifferentFigures {
		needs = left * m.Need() / m.Count
	}
	if able < max(needs, 1) || m.Target != missions.AnyTarget && !o.hasTarget(m) {
		return never
	}
	travel := func(hexes int) int { return (max(hexes, 0) + o.slowest - 1) / o.slowest }
	// The armies close on each other, so each covers half the gap.
	closeTo := func(hexes int) int { return travel(o.gap-hexes) / 2 }
	switch {
	case m.Condition == missions.Surround:
		return closeTo(m.Ring()) + (needs+1)/2
	case m.Condition == missions.Hold && m.MaxDistance > 0:
		return closeTo(m.MaxDistance) + needs + 1
	case m.Condition == missions.Hold || m.Condition == missions.Move:
		return max(travel(o.way(m)), 1) + 3*needs/(2*able)
	case m.Condition == missions.Kill:
		return closeTo(reach) + left + int(flag(able < 3)) + int(flag(len(m.Areas) > 0 || m.Target != missions.AnyTarget))
	case m.Condition == missions.Wound:
		return closeTo(reach) + 1 + left/3 + int(flag(len(m.By) > 0))
	}
	return closeTo(reach) + 2 + left/4
}

// muster counts the figures that could advance a mission, and gives the longest reach among them.
func (o *outlook) muster(m *missions.Mission) (able, reach int) {
	harms := m.Condition == missions.Kill || m.Condition == missions.Wound
	if m.Figure == missions.AnyFigure && m.Gait == battle.Walk && len(m.By) == 0 && m.MinDistance == 0 && m.Condition != missions.Salvage {
		return o.figures, o.reach
	}
	stamina := m.Gait.Stamina(&o.s.Setup.Rules)
	for _, id := range o.s.Fielded(o.army) {
		f := o.s.Figure(id)
		mayQualify := eligible(m, f) || m.Figure == missions.Wounded && f.Wounds > 1
		if !mayQualify || m.Condition == missions.Salvage && !o.s.Salvages(f) || int(f.Stamina) < stamina || m.Gait.Jumps() && !f.OnFoot() {
			continue
		}
		if own := o.reachFor(m, f); !harms || own >= max(m.MinDistance, 1) {
			able, reach = able+1, max(reach, own)
		}
	}
	return able, reach
}

// reachFor is how far a figure can do harm of a kind that a mission counts, or 0 if it can do none.
func (o *outlook) reachFor(m *missions.Mission, f *battle.Figure) int {
	switch {
	case m.CountsCause(battle.ByShot) && !f.Weapon.Rocket, m.CountsCause(battle.ByRocket) && f.Weapon.Rocket,
		m.CountsCause(battle.ByFrag) && f.Frags > 0, m.CountsCause(battle.ByStuckPlasma) && f.Plasmas > 0:
		return int(f.Weapon.Range)
	case m.CountsCause(battle.ByRearMelee) && !f.Flies() && o.s.MeleeFollows(f, battle.Walk),
		m.CountsCause(battle.ByInfest) && f.Abilities.Has(units.Infest), m.CountsCause(battle.ByC4) && f.Abilities.Has(units.C4):
		return 1
	}
	return 0
}

// hasTarget reports whether the enemy has a figure that a mission would count against the army's cheapest.
func (o *outlook) hasTarget(m *missions.Mission) bool {
	var cheapest *battle.Figure
	for _, id := range o.s.Fielded(o.army) {
		if f := o.s.Figure(id); !f.IsProbe && (cheapest == nil || o.s.Card(f).Cost < o.s.Card(cheapest).Cost) {
			cheapest = f
		}
	}
	for _, id := range o.s.Fielded(o.army.Other()) {
		if cheapest != nil && m.Targets(o.s, cheapest, o.s.Figure(id)) {
			return true
		}
	}
	return false
}

// way is the mean of the steps from the army's figures to the farthest of a mission's areas, weighted toward the nearest figure.
func (o *outlook) way(m *missions.Mission) (farthest int) {
	own := o.s.Fielded(o.army)
	for _, part := range m.Parts()[:len(m.Areas)] {
		sum, least := 0, missions.Remote
		for _, id := range own {
			steps := part.Steps(o.s.Figure(id).Hex)
			sum, least = sum+steps, min(least, steps)
		}
		farthest = max(farthest, (least+sum/len(own))/2)
	}
	return farthest
}

// vp is the points that one victory point counts for.
const vp = 100

func roundsLeft(s *battle.State) int { return s.Setup.Rounds - int(s.Round) + 1 }

func flag(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

// eligible reports whether a figure could count for a mission, if need be by crouching.
func eligible(m *missions.Mission, f *battle.Figure) bool {
	return m.Takes(f) || m.Figure == missions.Crouched && f.OnFoot()
}
