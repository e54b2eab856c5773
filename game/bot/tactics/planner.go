// Package tactics is the learned player. It lists the options of each decision, describes each by
// features worked out from stats, effects and exact odds, and has a small trained net choose.
// It never reads a name, so a new card, ability, goal or map needs no new training.
package tactics

import (
	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/dice"
	"skirmish/hexmap"
	"skirmish/units"
)

// Style is how widely and how surely a planner looks.
type Style struct {
	// Noise is the percentage of the randomness that it was trained with.
	Noise int
	// Scouts is how many hexes it picks out to weigh for a move, up to MostScouts.
	Scouts int
	// Targets is how many attacks of each kind it weighs.
	Targets int
	// IgnoresStakes keeps it from seeing goals and Mission Cards, and Overlooks some abilities, to measure what seeing them is worth.
	IgnoresStakes bool
	Overlooks     units.Abilities
}

// Planner decides for whichever army's turn it is. It serves one goroutine at a time, and allocates nothing in play.
type Planner struct {
	Style
	// Witness may be nil.
	Witness Witness

	model  *Model
	ballot Ballot

	// These remember answers that depend only on their question, so earlier games never change play.
	payoffs    payoffs
	matchups   matchups
	footprints footprints
	studies    studies
	mights     [1 << mightBits]mightSlot

	// These hold for the decision in hand.
	view   *game.View
	s      *battle.State
	chance *dice.Source
	study  *study
	survey survey
	stakes stakes
	actor  actor
	scouts scouts
	// free is the hexes left in a deployment zone, and loot what a figure could salvage.
	free []hexmap.Hex
	loot []battle.Action

	// agenda holds the actions already decided on, and due the turn that they are for.
	agenda []battle.Action
	next   int
	due    turn
}

type turn struct {
	round uint8
	phase battle.Phase
	army  battle.Army
}

// New returns a planner. Making one is costly, so keep it from game to game.
func New(model *Model, style Style) *Planner {
	const mostNodes = 8 * battle.MaxIDs
	p := &Planner{Style: style, model: model, agenda: make([]battle.Action, 0, battle.MaxIDs)}
	p.ballot.Nodes, p.ballot.Options = make([]Node, 0, mostNodes), make([]Option, 0, mostNodes)
	p.survey.prepare()
	p.stakes.prepare()
	p.actor.prepare()
	p.scouts.patches = make([]patch, 0, hexmap.MaxHexes)
	p.free, p.loot = make([]hexmap.Hex, 0, hexmap.MaxHexes), make([]battle.Action, 0, battle.MaxIDs)
	return p
}

// Forget drops what the planner had decided, as a new game needs.
func (p *Planner) Forget() { p.agenda, p.next, p.actor.piece = p.agenda[:0], 0, nil }

// Committed reports whether the planner is in the middle of actions that it has already decided on.
func (p *Planner) Committed(s *battle.State) bool {
	return p.next < len(p.agenda) && p.due == turn{s.Round, s.Phase, s.Turn} && s.Check(p.agenda[p.next]) == battle.Allowed
}

// Choose returns the next action of the battle for the army whose turn it is.
func (p *Planner) Choose(v *game.View, chance *dice.Source) battle.Action {
	if !p.Committed(v.Battle) {
		p.attend(v, chance)
		p.decide()
	}
	p.next++
	return p.agenda[p.next-1]
}

// Propose decides afresh, and returns the actions that it would take. They are good until its next call.
func (p *Planner) Propose(v *game.View, chance *dice.Source) []battle.Action {
	p.attend(v, chance)
	p.actor.piece = nil
	p.decide()
	return p.agenda
}

// Follow makes some actions the agenda.
func (p *Planner) Follow(s *battle.State, actions []battle.Action) {
	p.Forget()
	p.agenda, p.due = append(p.agenda, actions...), turn{s.Round, s.Phase, s.Turn}
}

// attend turns to a battle with an empty agenda.
func (p *Planner) attend(v *game.View, chance *dice.Source) {
	s := v.Battle
	p.view, p.s, p.chance = v, s, chance
	p.agenda, p.next, p.due = p.agenda[:0], 0, turn{s.Round, s.Phase, s.Turn}
	if p.study == nil || p.study.setup != s.Setup {
		p.takeUp(s.Setup)
	}
}

func (p *Planner) decide() {
	s := p.s
	if s.Activation.Figure != battle.None {
		p.continueActivation()
		return
	}
	p.look(s.Turn)
	if s.Phase != battle.Deployment && p.detonate() {
		return
	}
	switch s.Phase {
	case battle.Deployment:
		p.deploy()
	case battle.Initiative:
		p.chooseFirst()
	case battle.CommandTurn:
		p.command()
	case battle.SalvageTurn:
		p.salvage()
	default:
		if p.listFigures(); len(p.ballot.Options) > 0 {
			p.activate(p.pieceOf(p.ballot.Options[p.draw(p.Noise)].plan.action.Figure))
		} else {
			p.do(battle.Action{Kind: battle.EndTurn})
		}
	}
}

func (p *Planner) do(a battle.Action) { p.agenda = append(p.agenda, a) }

// adopt puts an option of the ballot on the agenda.
func (p *Planner) adopt(option int) {
	plan := &p.ballot.Options[option].plan
	if plan.changeStance {
		p.do(battle.Action{Kind: battle.ChangeStance, Figure: plan.action.Figure})
	}
	for range max(plan.repeats, 1) {
		p.do(plan.action)
	}
}
