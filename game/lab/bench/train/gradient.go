package main

import (
	"math"

	"skirmish/game/bot/network"
	"skirmish/game/bot/tactics"
)

// tape holds a game's ballots.
type tape struct {
	decisions []decision
	nodes     []tactics.Node
	options   []tactics.Option
	inputs    []network.Input
}

type decision struct {
	head    tactics.Head
	nodes   []tactics.Node
	options []tactics.Option
	chosen  int
}

func (t *tape) reset() {
	t.decisions, t.nodes, t.options, t.inputs = t.decisions[:0], t.nodes[:0], t.options[:0], t.inputs[:0]
}

func (t *tape) record(b *tactics.Ballot, chosen int) {
	nodes, options := len(t.nodes), len(t.options)
	for _, node := range b.Nodes {
		t.inputs = append(t.inputs, node.Inputs...)
		node.Inputs = t.inputs[len(t.inputs)-len(node.Inputs):]
		t.nodes = append(t.nodes, node)
	}
	t.options = append(t.options, b.Options...)
	t.decisions = append(t.decisions, decision{b.Head, t.nodes[nodes:], t.options[options:], chosen})
}

// row is a number for each hidden unit, and rows one of those for each feature and then for the output.
type (
	row  [network.Units]float32
	rows [network.MaxFeatures + 1]row
)

const outRow = network.MaxFeatures

// gradient is the way in which every weight should move.
type gradient struct {
	heads [tactics.HeadCount]rows
	model *tactics.Model
	// These are scratch space.
	pulls   []row
	pulled  []bool
	chances []float32
}

// addOutlook moves a judgement by its error, in the chance of the army that it was for.
func (g *gradient) addOutlook(t *tape, at int, miss float32) {
	g.chances = append(g.chances[:0], miss)
	g.propagate(&t.decisions[at], g.chances)
}

// addDecision moves toward the chosen option by its advantage, and a little toward an open mind. It returns the decision's entropy.
func (g *gradient) addDecision(t *tape, at int, advantage, openness float32) float32 {
	d := &t.decisions[at]
	g.chances = g.chances[:0]
	for i := range d.options {
		g.chances = append(g.chances, float32(d.options[i].Score)/network.ScoreOne)
	}
	entropy := pullToward(g.chances, d.chosen, advantage, openness)
	g.propagate(d, g.chances)
	return entropy
}

// pullToward turns scores into the gradient, for each, of an advantage times the log of one's chance, plus openness times the entropy.
func pullToward(scores []float32, chosen int, advantage, openness float32) (entropy float32) {
	most := scores[0]
	for _, score := range scores {
		most = max(most, score)
	}
	var total, mean float32
	for _, score := range scores {
		weight := exp(score - most)
		total, mean = total+weight, mean+weight*(score-most)
	}
	mean /= total
	for i, score := range scores {
		scores[i] = -exp(score-most) / total * (advantage + openness*(score-most-mean))
	}
	scores[chosen] += advantage
	return float32(math.Log(float64(total))) - mean
}

func exp(x float32) float32 {
	if x < -12 {
		return 0
	}
	return float32(math.Exp(float64(x)))
}

// propagate passes a pull on each option's score back to the weights.
func (g *gradient) propagate(d *decision, pulls []float32) {
	const negligible = 2e-4
	head, net := &g.heads[d.head], &g.model[d.head]
	g.pulls, g.pulled = append(g.pulls[:0], make([]row, len(d.nodes))...), append(g.pulled[:0], make([]bool, len(d.nodes))...)
	// The pulls of a decision add up to 0, and must still do so when the least are left out. Otherwise the
	// weights of what all its options share would drift, with nothing to stop them, until their lane overflowed.
	for i, pull := range pulls {
		if i != d.chosen && -negligible < pull && pull < negligible && pull*pull < 0.0025*pulls[d.chosen]*pulls[d.chosen] {
			pulls[d.chosen], pulls[i] = pulls[d.chosen]+pull, 0
		}
	}
	for i, pull := range pulls {
		if pull == 0 {
			continue
		}
		node := d.options[i].Node
		g.pulled[node] = true
		for unit := range network.Units {
			if hidden := d.nodes[node].Sum.Unit(unit); hidden > 0 || unit == 0 {
				head[outRow][unit] += pull * float32(hidden) * (1.0 / (network.One * network.WeightOne))
				g.pulls[node][unit] = pull * float32(net.Out(unit)) * (1.0 / network.WeightOne)
			}
		}
	}
	for node := len(d.nodes) - 1; node >= 0; node-- {
		if !g.pulled[node] {
			continue
		}
		for _, in := range d.nodes[node].Inputs {
			head[in.Feature].add(&g.pulls[node], float32(in.Value)*(1.0/network.One))
		}
		if parent := d.nodes[node].Parent; parent >= 0 {
			g.pulls[parent].add(&g.pulls[node], 1)
			g.pulled[parent] = true
		}
	}
}

func (r *row) add(other *row, times float32) {
	for i := 0; i < len(r); i += 4 {
		a, b := (*[4]float32)(r[i:]), (*[4]float32)(other[i:])
		a[0], a[1], a[2], a[3] = a[0]+times*b[0], a[1]+times*b[1], a[2]+times*b[2], a[3]+times*b[3]
	}
}

// addScouting moves a scout toward a hex.
func (g *gradient) addScouting(spots []tactics.Spot, scout, chosen int) {
	const openness = 0.25
	var weights [len(tactics.SpotFeatures)]float32
	for i, feature := range tactics.SpotFeatures {
		word := network.EmptyWord + g.model[tactics.Scouting].Word(feature, scout/network.LanesPerWord)
		weights[i] = float32(word.Lane(scout%network.LanesPerWord)) * tactics.ScoutGain / (network.One * network.WeightOne)
	}
	g.chances = g.chances[:0]
	for i := range spots {
		var score float32
		for j, value := range spots[i] {
			score += weights[j] * float32(value)
		}
		g.chances = append(g.chances, score)
	}
	pullToward(g.chances, chosen, 1, openness)
	for i, pull := range g.chances {
		for j := 0; pull != 0 && j < len(weights); j++ {
			g.heads[tactics.Scouting][tactics.SpotFeatures[j]][scout] += pull * float32(spots[i][j]) / network.One
		}
	}
}
