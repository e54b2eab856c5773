package tactics

import (
	_ "embed"
	"fmt"
	"sync"

	"skirmish/game/bot/network"
)

// Head is a kind of decision, which has a net of its own.
type Head uint8

// The heads.
const (
	// Outlook is no decision: it scores a position, as the log of the odds of winning.
	Outlook Head = iota
	Deploying
	// Leading chooses who goes first in a round.
	Leading
	Boosting
	// Using says yes or no to an ability or a charge, outside an activation.
	Using
	// Ordering chooses the figure that acts next.
	Ordering
	// Scouting picks out the few hexes worth weighing as moves. Each of its hidden units is a scout of its own.
	Scouting
	Acting
	// Settling chooses the stance and the Over Shield order in which an activation ends.
	Settling
	Salvaging
	HeadCount
)

// HeadNames is what the weights file calls each head.
var HeadNames = []string{"outlook", "deploy", "lead", "boost", "use", "order", "scout", "act", "settle", "salvage"}

// Model is a net for each head. Any number of planners may share one.
type Model [HeadCount]network.Net

// Load makes the model play with some weights, one for each head.
func (m *Model) Load(weights []network.Weights) {
	for head := range m {
		m[head].Load(&weights[head])
	}
}

// TrainedText is the shipped weights, as the trainer wrote them.
//
//go:embed weights.txt
var TrainedText []byte

// Trained returns the shipped model.
var Trained = sync.OnceValue(func() *Model {
	weights, _, err := network.Parse(HeadNames, TrainedText)
	if err != nil {
		panic(fmt.Errorf("built-in weights: %w", err))
	}
	m := new(Model)
	m.Load(weights)
	return m
})
