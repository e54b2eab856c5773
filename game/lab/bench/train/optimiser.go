package main

import (
	"math"

	"gonum.org/v1/gonum/mat"

	"skirmish/game/bot/network"
)

// A power of 1 would divide a correlation out wholly, and its noise up with it.
const featuresPower, unitsPower = 0.6, 0.5

// optimiser turns one net's gradients into steps. It is Adam's rule, with the correlations among the features and among the
// hidden units divided out: many features say nearly the same, and Adam alone would hardly learn what tells them apart.
type optimiser struct {
	momentum, spread rows
	// used lists the rows that have had a gradient.
	used            []int
	features, units correlation
}

// step adds to some weights a step along a gradient, for the numbered time.
func (o *optimiser) step(weights, gradient *rows, rate float32, steps int) {
	const keepMomentum, keepSpread, decay, longest, most = 0.9, 0.998, 0.002, 3, 16
	if len(o.used) == 0 {
		return
	}
	unbias := 1 / (1 - math.Pow(keepSpread, float64(steps)))
	var scaled, roots, move [len(rows{}) * network.Units]float64
	for i, feature := range o.used {
		for unit, g := range gradient[feature] {
			momentum, spread := &o.momentum[feature][unit], &o.spread[feature][unit]
			*momentum = keepMomentum**momentum + (1-keepMomentum)*g
			*spread = keepSpread**spread + (1-keepSpread)*g*g
			at, size := i*network.Units+unit, math.Sqrt(float64(*spread)*unbias)+1e-4
			scaled[at], roots[at] = float64(g)/size, math.Sqrt(size)
			move[at] = float64(*momentum) / roots[at]
		}
	}
	matrix := func(values []float64) *mat.Dense {
		return mat.NewDense(len(o.used), network.Units, values[:len(o.used)*network.Units])
	}
	var plain mat.Dense
	plain.Product(o.features.undo(matrix(scaled[:]), steps, featuresPower), matrix(move[:]), o.units.undo(matrix(scaled[:]).T(), steps, unitsPower))
	for i, feature := range o.used {
		for unit := range network.Units {
			weight := &weights[feature][unit]
			length := float32(max(min(plain.At(i, unit)/roots[i*network.Units+unit], longest), -longest))
			*weight = max(min(*weight+rate*(length-decay**weight), most), -most)
		}
	}
}

// correlation follows how the rows of a run of matrices go together.
type correlation struct {
	products *mat.SymDense
	inverse  *mat.Dense
}

// undo takes in the next matrix, and returns what divides the correlation out of one like it.
func (c *correlation) undo(next mat.Matrix, steps int, power float64) *mat.Dense {
	const keep, damping, refreshEvery = 0.99, 0.05, 16
	n, columns := next.Dims()
	if c.products == nil {
		c.products = &mat.SymDense{}
	}
	known := c.products.SymmetricDim()
	c.products = c.products.GrowSym(n - known).(*mat.SymDense)
	for i := known; i < n; i++ {
		c.products.SetSym(i, i, 1)
	}
	c.products.ScaleSym(keep, c.products)
	c.products.SymRankK(c.products, (1-keep)/float64(columns), next)
	if known == n && steps%refreshEvery != 0 {
		return c.inverse
	}
	damped := mat.NewSymDense(n, nil)
	for i := range n {
		for j := range i {
			damped.SetSym(i, j, (1-damping)*c.products.At(i, j)/(math.Sqrt(c.products.At(i, i)*c.products.At(j, j))+1e-9))
		}
		damped.SetSym(i, i, 1)
	}
	if err := damped.PowPSD(damped, -power); err != nil {
		panic(err)
	}
	c.inverse = mat.DenseCopyOf(damped)
	return c.inverse
}
