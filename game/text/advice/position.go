package advice

import (
	"math"
	"slices"

	"skirmish/game/engine/battle"
	"skirmish/game/engine/danger"
	"skirmish/game/engine/goals"
	"skirmish/game/engine/missions"
	"skirmish/game/text/battlelog"
	"skirmish/game/text/rulebook"
	"skirmish/hexmap"
)

// position tells where an activation leaves its figure, given its last action.
func (e *explainer) position(last battle.Action) {
	start, s := e.start.Battle, &e.match.Battle
	was, f := start.Figure(e.actor), s.Figure(e.actor)
	if f.Status != battle.Fielded || was.Status != battle.Fielded || s.Round != start.Round {
		return
	}
	moved := f.Hex != was.Hex
	if moved {
		e.advance(was, f)
	}
	if last.Kind != battle.EndActivation {
		e.afterwards(last)
		return
	}
	post := danger.Post{Hex: f.Hex, Facing: last.Facing, Crouched: f.Crouched}
	e.safety(danger.New(start, e.actor).At(postOf(was)), danger.New(s, e.actor).At(post))
	for _, stuck := range s.Explosives() {
		if stuck.Carrier == f.ID && stuck.Due > s.Round { // the danger counts only one that is due
			e.because("Wherever it goes, the grenade that is stuck to it deals %d damage in round %d.", stuck.Strength, stuck.Due)
		}
	}
	next := *s
	next.SupposeNextRound()
	if ids := targets(&next, next.Figure(e.actor)); moved && ids != nil && int(s.Round) < s.Setup.Rounds {
		e.then("From there it could fire at %s next round, if nobody moves.", battlelog.Names(s, ids))
	}
}

func postOf(f *battle.Figure) danger.Post {
	return danger.Post{Hex: f.Hex, Facing: f.Facing, Crouched: f.Crouched}
}

// safety sets what the enemy can do to a figure after a decision against what it could before.
func (e *explainer) safety(before, after *danger.Report) {
	was, now := before.Odds.Mean(), after.Odds.Mean()
	switch {
	case now == 0 && was == 0:
		e.because("No enemy's next activation can hurt it.")
	case now == 0:
		e.because("No enemy's next activation can then hurt it. As it stands, it could expect to lose %s.", wounds(was))
	case was == 0:
		e.because("It leaves safety: if every enemy goes for it, it can expect to lose %s.", wounds(now))
	case wounds(now) == wounds(was):
		e.because("If every enemy goes for it, it can expect to lose %s.", wounds(now))
	default:
		e.because("If every enemy goes for it, it can expect to lose %s, against %s as it stands.", wounds(now), wounds(was))
	}
	if behind := after.Behind(); behind != battle.None {
		e.because("Its back is open to %s.", e.name(behind))
	} else if behind := before.Behind(); behind != battle.None {
		e.because("%s would no longer strike it from behind.", e.name(behind))
	}
}

// afterwards tells what the figure may still do once its dice have fallen.
func (e *explainer) afterwards(last battle.Action) {
	s := e.match.Battle
	if !e.uncertain || s.Rehearse(last) != nil || s.Activation.Figure != e.actor {
		return
	}
	f := s.Figure(e.actor)
	_, moves := s.Able(f, battle.Move)
	switch _, crouches := s.Able(f, battle.ChangeStance); {
	case moves:
		e.then("It may still move afterwards.")
	case crouches && !f.Crouched:
		e.then("It may still crouch afterwards.")
	}
}

// advance tells what a move takes hold of, or comes nearer to.
func (e *explainer) advance(was, f *battle.Figure) {
	s := &e.match.Battle
	from, to := objectiveSteps(s, was.Hex), objectiveSteps(s, f.Hex)
	gapWas, gap := enemyGap(e.start.Battle, was), enemyGap(e.start.Battle, f)
	switch {
	case to == 0 && f.HoldsGround():
		e.because("It stands on an objective, which scores %d VP at the end of each round.", s.Setup.Rules.ObjectiveVP)
	case from == 0 && f.HoldsGround():
		e.because("It leaves an objective, which scores %d VP a round.", s.Setup.Rules.ObjectiveVP)
	case to < from && f.HoldsGround():
		e.because("It comes within %s of an objective.", rulebook.Count(to, "step"))
	case gap < gapWas:
		e.because("It closes to %s from the nearest enemy, and has a range of %d.", rulebook.Count(gap, "hex"), s.Range(f))
	}
}

// objectiveSteps is the walk from a hex to the nearest objective, or math.MaxInt if there is no way to one.
func objectiveSteps(s *battle.State, h hexmap.Hex) int {
	steps, board := math.MaxInt, s.Setup.Board
	for objective := range board.HexesOf(hexmap.Objective).All() {
		if way := board.PathsTo(objective, hexmap.Walking).From(h); way < hexmap.MaxHexes {
			steps = min(steps, way)
		}
	}
	return steps
}

func enemyGap(s *battle.State, f *battle.Figure) int {
	gap := math.MaxInt
	for _, id := range s.Fielded(f.Army.Other()) {
		gap = min(gap, hexmap.Distance(f.Hex, s.Figure(id).Hex))
	}
	return gap
}

// stakes tells what the certain part of an activation does for the army's missions and goals.
func (e *explainer) stakes() {
	v, s := e.start, &e.match.Battle
	if setup := v.Setup.Missions; setup != nil {
		seat := &e.match.PublicMissions().Seats[e.army]
		for _, slot := range v.Missions.Seats[e.army].Active {
			if slot.Card == missions.NoCard {
				continue
			}
			switch m, now := setup.Mission(e.army, slot.Card), seat.SlotOf(&setup.Box, slot.Card); {
			case now == nil:
				e.because("It completes the mission %s, for %d VP.", m.Name, m.VP)
			case m.Have(s, now) > m.Have(v.Battle, &slot):
				e.because("It brings the mission %s to %d of %d.", m.Name, min(m.Have(s, now), m.Need()), m.Need())
			default:
				e.nears(m)
			}
		}
	}
	for i, goal := range v.Setup.Spec().Goals {
		if goal.Army != e.army || v.Goals.Status(v.Battle, i) == goals.Done || v.Goals.Status(v.Battle, i) == goals.Failed {
			continue
		}
		was, before := v.Goals.Report(v.Battle, i)
		if text, after := e.match.Goals().Report(s, i); after > before && text != was {
			e.because("It advances the goal %s: %s.", goal.Name, text)
		} else {
			e.nears(v.Setup.Goals.Mission(i))
		}
	}
}

// nears says so if the figure comes nearer to ground that a mission wants it on.
func (e *explainer) nears(m *missions.Mission) {
	was, f := e.start.Battle.Figure(e.actor), e.match.Battle.Figure(e.actor)
	wantsGround := m.Condition == missions.Hold || m.Condition == missions.Move || m.Condition == missions.Escape
	nearer := func(p *missions.Part) bool { return p.Steps(f.Hex) < p.Steps(was.Hex) }
	if wantsGround && was.Status == battle.Fielded && m.Takes(f) && slices.ContainsFunc(m.Parts(), nearer) {
		e.because("It comes nearer to the ground that %s asks for.", m.Name)
	}
}
