package battle_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"skirmish/game/engine/battle"
	"skirmish/hexmap"
)

func TestAPositionThatPlayCannotReachIsRefused(t *testing.T) {
	g := scene{terrain: "#", first: army{at(2, "Probe")}, second: army{at(5)}}.play(t).do(launch(3))
	for want, spoil := range map[string]func(*battle.Position){
		"wrong number of figures":    func(p *battle.Position) { p.Figures = p.Figures[:1] },
		"wrong number, card or army": func(p *battle.Position) { p.Figures[0].Card = 1 },
		"impossible wounds":          func(p *battle.Position) { p.Figures[1].Wounds = 21 },
		"cannot be undeployed now":   func(p *battle.Position) { p.Figures[1].Status = battle.Undeployed },
		"that hex is taken":          func(p *battle.Position) { p.Figures[1].Hex = lane(2) },
		"nothing can be put there":   func(p *battle.Position) { p.Figures[1].Hex = lane(0) },
		"hex that does not exist":    func(p *battle.Position) { p.Figures[1].Hex = hexmap.At(40, 40) },
		"round 13":                   func(p *battle.Position) { p.Round = 13 },
		"army that does not exist":   func(p *battle.Position) { p.First = 2 },
		"cannot be acting":           func(p *battle.Position) { p.Activation.Figure = 1 },
		"nothing to decide":          func(p *battle.Position) { p.Passed[0] = true },
		"a pile refers":              func(p *battle.Position) { p.Piles = []battle.Pile{{Body: 9}} },
		"an explosive refers":        func(p *battle.Position) { p.Explosives = []battle.Explosive{{Carrier: 9}} },
		"its Probe do not match":     func(p *battle.Position) { p.Figures[0].Link = 1 },
		"play cannot have produced":  func(p *battle.Position) { p.Figures[0].Spent = 0 },
	} {
		position := g.Position()
		spoil(&position)
		_, err := battle.Restore(g.Setup, position)
		assert.ErrorContains(t, err, want)
	}
}
