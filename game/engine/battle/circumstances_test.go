package battle_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestCircumstancesChangeOnlyWithWhatAnAbilityAsks(t *testing.T) {
	g := duo(t, `attack = 2, if = "badly wounded"`, 9)
	whole := g.Circumstances(g.Figure(0))
	g.hurt(0, 1)
	assert.Equal(t, whole, g.Circumstances(g.Figure(0)))
	g.hurt(0, 12)
	assert.NotEqual(t, whole, g.Circumstances(g.Figure(0)))

	beside := func(col int) uint64 {
		g := scene{first: army{at(2, def(`hit = 1, to = "friends", within = 2`)), at(col)}, second: army{at(20)}}.play(t)
		return g.Circumstances(g.Figure(1))
	}
	assert.Equal(t, beside(3), beside(4))
	assert.NotEqual(t, beside(4), beside(5))
}

func TestBearingChangesOnlyWhereAConditionOfDistanceDoes(t *testing.T) {
	from := func(col int) uint64 {
		g := duo(t, `attack = 2, if = "within 3"`, col)
		return g.Bearing(g.Figure(0), g.Figure(1))
	}
	assert.Equal(t, from(4), from(5))
	assert.NotEqual(t, from(5), from(6))
	assert.Equal(t, from(6), from(9))
}
