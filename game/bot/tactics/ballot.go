package tactics

import (
	"math"

	"skirmish/game/bot/network"
	"skirmish/game/engine/battle"
	"skirmish/hexmap"
)

// Node is some features, added to those of an earlier node. Options that have features in common share a node for them.
type Node struct {
	Inputs []network.Input
	// Parent is a place in Ballot.Nodes, or -1.
	Parent int
	Sum    network.Sum
}

// Option is something that a decision could choose.
type Option struct {
	// Node is a place in Ballot.Nodes.
	Node, Score int
	plan        plan
}

// plan is an action, taken some times over, and perhaps a change of stance before it.
type plan struct {
	action       battle.Action
	changeStance bool
	repeats      uint8
}

// Ballot is the options of one decision, scored by its head.
type Ballot struct {
	Head    Head
	Nodes   []Node
	Options []Option

	net    *network.Net
	inputs network.Inputs
	// mark is where the features of the next node begin.
	mark int
}

// Witness is told of a planner's decisions, which is how the trainer learns from them.
type Witness interface {
	// Decided gives a ballot, good only during the call, and the option that was drawn.
	Decided(b *Ballot, chosen int)
	// Scouted gives a hex that a scout picked and the planner then took. The planner's Spots has all that it could have picked.
	Scouted(scout int, chosen hexmap.Hex)
}

// open starts a decision, and returns the node of the battle's situation.
func (p *Planner) open(head Head) int {
	b := &p.ballot
	b.Head, b.net, b.Nodes, b.Options, b.mark = head, &p.model[head], b.Nodes[:0], b.Options[:0], 0
	b.inputs.Reset()
	p.describeSituation()
	return b.node(-1)
}

// node gathers the features put since the last node.
func (b *Ballot) node(parent int) int {
	at, base := len(b.Nodes), &network.Empty
	b.Nodes = b.Nodes[:at+1]
	b.Nodes[at].Inputs, b.Nodes[at].Parent = b.inputs.Since(b.mark), parent
	if parent >= 0 {
		base = &b.Nodes[parent].Sum
	}
	b.net.Add(&b.Nodes[at].Sum, base, b.Nodes[at].Inputs)
	b.mark = b.inputs.Len()
	return at
}

// offer makes an option of the features put since the last node.
func (b *Ballot) offer(parent int, plan plan) {
	node := b.node(parent)
	b.Options = append(b.Options, Option{node, b.net.Score(&b.Nodes[node].Sum), plan})
}

// draw picks an option by its score, with some noise.
func (p *Planner) draw(noise int) int {
	b, chosen, most := &p.ballot, 0, math.MinInt
	if len(b.Options) == 1 {
		return 0
	}
	at, step := p.shuffle()
	for i := range b.Options {
		if score := b.Options[i].Score*100 + noiseAt(at)*noise; score > most {
			chosen, most = i, score
		}
		at += step
	}
	if p.Witness != nil {
		p.Witness.Decided(b, chosen)
	}
	return chosen
}

// shuffle returns where to start in a table of noise, and a step that visits each place once.
func (p *Planner) shuffle() (at, step int) {
	bits := p.chance.Uint64()
	return int(bits >> 48), int(bits>>32&0xffff) | 1
}

func noiseAt(at int) int { return int(gumbel[uint(at)%uint(len(gumbel))]) }

// gumbel is noise that, added to scores at full strength, makes each win as often as its exponential.
var gumbel = func() (table [1024]int16) {
	for i := range table {
		// Rounding to a coarse grid leaves no trace of how a machine works out a logarithm.
		const grid = 8
		table[i] = grid * int16(math.Round(-math.Log(-math.Log((float64(i)+0.5)/float64(len(table))))*network.ScoreOne/grid))
	}
	return table
}()
