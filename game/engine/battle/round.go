package battle

import (
	"slices"

	"skirmish/hexmap"
	"skirmish/units"
	"skirmish/units/effect"
)

// Ready reports whether a figure can still have its activation this round.
func (s *State) Ready(f *Figure) bool {
	return !f.Acted && (f.Status == Fielded || f.Status == InReserve && int(s.Round) >= s.Setup.Rules.DropRound)
}

// hasDecision reports whether an army has anything left to decide in this phase.
func (s *State) hasDecision(army Army) bool {
	if s.Passed[army&1] {
		return false
	}
	switch s.Phase {
	case CommandTurn:
		return s.canCommand(army)
	case ActionTurn:
		return s.anyReady(s.Fielded(army)) || s.anyReady(s.InReserve(army)) ||
			slices.ContainsFunc(s.Explosives(), func(e Explosive) bool { return e.IsCharge() && e.Army == army })
	case SalvageTurn:
		return s.canSalvage(army)
	}
	return true
}

func (s *State) anyReady(ids []ID) bool {
	// Figures tend to act in order, so the last is the likeliest to be ready.
	for _, id := range slices.Backward(ids) {
		if s.Ready(s.Figure(id)) {
			return true
		}
	}
	return false
}

// advance passes over every turn in which there is nothing to decide.
func (p play) advance() {
	for !p.hasDecision(p.Turn) {
		p.Passed[p.Turn&1] = true
		if !p.handOver() {
			p.nextPhase()
		}
	}
}

// handOver gives the turn to the other army if it has a decision to make.
func (p play) handOver() bool {
	if !p.hasDecision(p.Turn.Other()) {
		return false
	}
	p.beginTurn(p.Turn.Other())
	return true
}

func (p play) beginTurn(army Army) {
	p.Turn = army
	if p.wants(TurnBegan) && p.hasDecision(army) {
		p.emit(Event{Kind: TurnBegan, Army: army, Phase: p.Phase})
	}
}

func (p play) beginPhase(phase Phase) {
	p.Phase, p.Passed = phase, [2]bool{}
	p.beginTurn(p.First)
}

func (p play) endTurn() {
	if active := p.Activation.Figure; active != None {
		p.endActivation(p.Figure(active), p.Figure(active).Facing)
	}
	p.Passed[p.Turn&1] = true
}

func (p play) nextPhase() {
	switch p.Phase {
	case Deployment:
		p.beginRound()
	case CommandTurn:
		p.CommandPoints = [2]uint8{}
		p.beginPhase(ActionTurn)
	case ActionTurn:
		p.explodeStuckGrenades()
		if p.settle(); p.Phase != Over {
			p.beginPhase(SalvageTurn)
		}
	case SalvageTurn:
		p.endRound()
	}
}

func (p play) beginRound() {
	p.Round++
	p.Phase, p.Passed = Initiative, [2]bool{}
	p.emit(Event{Kind: RoundBegan, Amount: int32(p.Round)})
	p.renew()
	if p.awaited != [2]uint8{} {
		p.reinforce()
	}
	p.runDownMarks()
	p.triggerAll(effect.RoundStart)
	if p.settle(); p.Phase == Over {
		return
	}
	var rolls [2]int
	for rolls[0] == rolls[1] {
		for army := range Army(2) {
			rolls[army] = p.env.Dice.Roll()
			p.emit(Event{Kind: InitiativeRolled, Army: army, Die: uint8(rolls[army])})
		}
	}
	p.InitiativeWinner = 0
	if rolls[1] > rolls[0] {
		p.InitiativeWinner = 1
	}
	p.Turn = p.InitiativeWinner
}

// renew refreshes every figure on the board, and clears the spotters' marks.
func (s *State) renew() {
	for army := range Army(2) {
		clear(s.spotted[army][:s.Setup.Board.Height])
		for _, id := range s.Fielded(army) {
			s.refresh(s.Figure(id))
		}
	}
}

func (s *State) refresh(f *Figure) {
	r := &s.Setup.Rules
	f.Acted, f.Salvaged = f.IsStructure(), false
	f.Moved, f.MovedLastRound = false, f.Moved
	f.Renew()
	if !r.CommandLastsGame {
		f.Boosts = [StatCount]int16{}
	}
	if r.EMPRecharges {
		f.Spent &^= units.EMP.Only()
	}
	if r.StaminaRecovery > 0 {
		f.Stamina = uint8(min(int(f.Stamina)+r.StaminaRecovery, s.Card(f).Stamina))
	}
}

func (p play) chooseFirst(first Army) {
	p.First = first
	p.emit(Event{Kind: FirstChosen, Army: first})
	if p.Paused = p.env.Pause; !p.Paused {
		p.beginCommandTurn()
	}
}

func (p play) beginCommandTurn() {
	for army := range Army(2) {
		for _, id := range p.Fielded(army) {
			p.CommandPoints[army] = uint8(min(int(p.CommandPoints[army])+p.CommandPointsOf(p.Figure(id)), units.MaxFigures))
		}
	}
	p.beginPhase(CommandTurn)
}

func (p play) endRound() {
	p.bleedAll()
	p.triggerAll(effect.RoundEnd)
	if p.settle(); p.Phase == Over {
		return
	}
	p.scoreObjectives()
	p.emit(Event{Kind: RoundEnded, Amount: int32(p.Round)})
	p.pileCount = len(slices.DeleteFunc(p.Piles(), func(pile Pile) bool { return pile.Ends <= p.Round+1 }))
	if p.judge(int(p.Round) < p.Setup.Rules.DropRound); p.Phase == Over {
		return
	}
	if int(p.Round) >= p.Setup.Rounds {
		p.endBattle()
		return
	}
	p.beginRound()
}

func (p play) scoreObjectives() {
	objectives, vp := p.Setup.Board.HexesOf(hexmap.Objective), p.Setup.Rules.ObjectiveVP
	for army := range Army(2) {
		for _, id := range p.Fielded(army) {
			if f := p.Figure(id); objectives.Has(f.Hex) && f.HoldsGround() {
				p.ObjectiveVP[army] += vp
				p.emit(Event{Kind: ObjectiveScored, Army: army, Figure: id, To: f.Hex, Amount: int32(vp)})
			}
		}
	}
}
