package main

import (
	"fmt"
	"math"
	"strings"

	"skirmish/game"
	"skirmish/game/bot"
	"skirmish/game/bot/network"
	"skirmish/game/bot/tactics"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/dice"
	"skirmish/game/lab/invent"
	"skirmish/hexmap"
)

const (
	// rerolls is how many other ways each attack is rolled, to tell its luck from its merit.
	rerolls = 2
	// drawCost makes a draw a poor result for both armies, so that neither settles for standing off.
	drawCost = 0.25
)

// extraOpenness keeps the rare, weighty decisions from settling before they have been tried both ways.
var extraOpenness = [tactics.HeadCount]float32{tactics.Using: 1.5}

// pupil is one worker: it plays itself, and adds up how the weights should change.
type pupil struct {
	gradient gradient
	progress progress

	player, judge *tactics.Planner
	pairing       *bot.Pairing
	// before is the match as it was before an attack, and other is that attack rolled again.
	before, other game.Match
	view          game.View
	chance        dice.Source

	tape  tape
	steps []step
	spots []tactics.Spot
}

// step is a position between activations. Chances are the first army's.
type step struct {
	chance float32
	// luck is how much the dice, until the next step, added to the chance.
	luck float32
	// turn is the army whose turn it is, outlook the judgement's place on the tape, and end where its decisions end there.
	turn         battle.Army
	outlook, end int
}

func newPupil(model *tactics.Model) *pupil {
	p := &pupil{player: tactics.New(model, tactics.Style{}), judge: tactics.New(model, tactics.Style{})}
	p.player.Witness, p.gradient.model = p, model
	player := bot.NewPlanned(p.player)
	p.pairing = bot.NewPairing(player, player)
	return p
}

// Decided keeps a decision until the game is over.
func (p *pupil) Decided(b *tactics.Ballot, chosen int) { p.tape.record(b, chosen) }

// Scouted needs no result: a scout learns to find the hexes that the planner takes.
func (p *pupil) Scouted(scout int, chosen hexmap.Hex) {
	if p.chance.IntN(8) == 0 {
		var at int
		p.spots, at = p.player.Spots(p.spots, chosen)
		p.gradient.addScouting(p.spots, scout, at)
	}
}

// study draws a battle that is not a foregone conclusion, and learns from some games of it.
func (p *pupil) study(school *school, number uint64, memory, entropy float32) error {
	maker := invent.New(school.seed, number+1)
	p.chance = dice.New(school.seed, number, dice.Bots+2)
	for {
		setup, err := school.battle(maker)
		if err != nil {
			return err
		}
		p.pairing.Begin(setup, school.seed, 0)
		if lean := math.Abs(float64(p.chanceOf(&p.pairing.Match)) - 0.5); lean > 0.3 && maker.IntN(4) > 0 {
			continue
		}
		for i := range uint64(gamesPerBattle) {
			p.player.Style = tactics.Style{Noise: 100, Scouts: network.LanesPerWord << (maker.IntN(4) / 3), Targets: 2 + maker.IntN(2)}
			p.play(setup, school.seed, number*gamesPerBattle+i)
			p.learn(memory, entropy)
		}
		return nil
	}
}

func sigmoid(score int) float32 { return float32(1 / (1 + math.Exp(-float64(score)/network.ScoreOne))) }

// chanceOf is the first army's chance in a match. Once it is over, a little of that goes by the margin.
func (p *pupil) chanceOf(m *game.Match) float32 {
	if !m.Over() {
		m.View(game.Onlooker, &p.view)
		score, _ := p.judge.Judge(&p.view, 0)
		return sigmoid(score)
	}
	r := m.Result()
	chance := 0.5 + 0.1*float32(r.VP[0]-r.VP[1])/float32(r.VP[0]+r.VP[1]+200)
	if !r.Draw {
		chance += 0.4 - 0.8*float32(r.Winner)
	}
	return chance
}

func (p *pupil) play(setup *game.Setup, seed, number uint64) {
	p.tape.reset()
	p.steps = p.steps[:0]
	m := &p.pairing.Match
	for p.pairing.Begin(setup, seed, number); !m.Over(); {
		if b := &m.Battle; m.Deciding() == game.Battle && b.Activation.Figure == battle.None && !p.player.Committed(b) {
			p.beginStep()
		}
		seat := m.Turn()
		m.View(seat, &p.view)
		action := p.pairing.Bots[seat].Choose(&p.view)
		rolls := action.Module == game.Battle && rollsDice(action.Battle.Kind)
		if rolls {
			p.before.Imagine(&p.view, &p.chance)
		}
		if err := m.Apply(seat, action, nil); err != nil {
			panic(fmt.Sprintf("game %d: the planner chose %+v: %v", number, action, err))
		}
		last := &p.steps[len(p.steps)-1]
		if last.end = len(p.tape.decisions); rolls {
			last.luck += p.luckOf(seat, action)
		}
	}
}

func rollsDice(kind battle.Kind) bool {
	return kind == battle.Shoot || kind == battle.FireRocket || kind == battle.ThrowFrag || kind == battle.ThrowPlasma
}

func (p *pupil) beginStep() {
	m := &p.pairing.Match
	m.View(game.Onlooker, &p.view)
	score, ballot := p.judge.Judge(&p.view, 0)
	now := step{chance: sigmoid(score), turn: m.Battle.Turn, outlook: len(p.tape.decisions)}
	p.tape.record(ballot, 0)
	if m.Battle.Phase == battle.Initiative {
		// The roll could as well have gone the other way.
		m.View(m.Turn(), &p.view)
		p.other.Imagine(&p.view, &p.chance)
		p.other.Battle.Turn = m.Battle.Turn.Other()
		p.steps[len(p.steps)-1].luck += (now.chance - p.chanceOf(&p.other)) / 2
	}
	p.steps = append(p.steps, now)
}

// luckOf is how much better an attack went for the first army than it does on average. Its own mean is 0, so taking it out adds no bias.
func (p *pupil) luckOf(seat battle.Army, action game.Action) (luck float32) {
	actual := p.chanceOf(&p.pairing.Match)
	for range rerolls {
		p.before.View(seat, &p.view)
		p.other.Imagine(&p.view, &p.chance)
		_ = p.other.Apply(seat, action, nil) // it was allowed a moment ago
		luck += (actual - p.chanceOf(&p.other)) / (rerolls + 1)
	}
	return luck
}

// learn goes back through the game, crediting each step with the change in the chances that followed it.
func (p *pupil) learn(memory, entropy float32) {
	result := p.pairing.Match.Result()
	next := p.chanceOf(&p.pairing.Match)
	var advantage, regret float32
	if result.Draw {
		regret = drawCost
		p.progress.draws++
	}
	for i := len(p.steps) - 1; i >= 0; i-- {
		s := &p.steps[i]
		advantage, next = next-s.chance-s.luck+memory*advantage, s.chance
		own := advantage * (1 - 2*float32(s.turn))
		p.gradient.addOutlook(&p.tape, s.outlook, own)
		for d := s.outlook + 1; d < s.end; d++ {
			head := p.tape.decisions[d].head
			p.progress.note(head, p.gradient.addDecision(&p.tape, d, own-regret, entropy*(1+extraOpenness[head])))
		}
		regret *= 0.98
		p.progress.surprise += float64(advantage * advantage)
	}
	p.progress.games++
	p.progress.steps += len(p.steps)
}

// progress is what the log reports.
type progress struct {
	games, draws, steps int
	surprise            float64
	decisions           [tactics.HeadCount]int
	entropy             [tactics.HeadCount]float64
}

func (p *progress) note(head tactics.Head, entropy float32) {
	p.decisions[head]++
	p.entropy[head] += float64(entropy)
}

// take empties another's counts into its own.
func (p *progress) take(other *progress) {
	p.games, p.draws, p.steps, p.surprise = p.games+other.games, p.draws+other.draws, p.steps+other.steps, p.surprise+other.surprise
	for head := range p.decisions {
		p.decisions[head] += other.decisions[head]
		p.entropy[head] += other.entropy[head]
	}
	*other = progress{}
}

func (p *progress) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%.1f%% drawn, %d steps a game, surprise %.4f, entropy", 100*float64(p.draws)/float64(p.games), p.steps/p.games, math.Sqrt(p.surprise/float64(p.steps)))
	for head, n := range p.decisions {
		if n > 0 {
			fmt.Fprintf(&text, " %s %.2f", tactics.HeadNames[head], p.entropy[head]/float64(n))
		}
	}
	return text.String()
}
