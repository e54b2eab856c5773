package stats

import (
	"errors"
	"math"

	"gonum.org/v1/gonum/mat"
)

// Term is one nonzero input of an observation.
type Term struct {
	Index int
	Value float64
}

// Observation is the result of some games that share their inputs.
type Observation struct {
	Terms []Term
	Score Score
}

// Fit is a logistic model of scores: the log-odds are the inputs times the Weights.
type Fit struct {
	Weights    []float64
	covariance *mat.Dense
}

const (
	maxNewtonSteps = 50
	// maxNewtonStep keeps a step from overshooting where nearly every game has one result.
	maxNewtonStep = 4
	settled       = 1e-6
	// A weight is expected within about this much of the mean weight, and that within about this much of 0.
	// Both are vague: they only keep a fit finite when a few games separate perfectly.
	weightPrior, meanPrior = 10.0, 100.0
)

// FitLogistic fits a model with no intercept, by Newton's method. Its covariance
// is the sandwich estimate over observations, which stays right when the model
// is only an approximation, and when an observation's games are alike.
func FitLogistic(inputs int, data []Observation) (Fit, error) {
	weights, prior := mat.NewVecDense(inputs, nil), priorCurvature(inputs)
	var factors mat.Cholesky
	for range maxNewtonSteps {
		slope, curvature, scatter := derivatives(weights, prior, data)
		var step mat.VecDense
		if !factors.Factorize(curvature) || factors.SolveVecTo(&step, slope) != nil {
			break
		}
		if size := mat.Norm(&step, math.Inf(1)); size > settled {
			weights.AddScaledVec(weights, min(1, maxNewtonStep/size), &step)
			continue
		}
		var inverse mat.SymDense
		if factors.InverseTo(&inverse) != nil {
			break
		}
		fit := Fit{Weights: weights.RawVector().Data, covariance: new(mat.Dense)}
		fit.covariance.Product(&inverse, scatter, &inverse)
		return fit, nil
	}
	return Fit{}, errors.New("the games do not settle on one fit")
}

func priorCurvature(inputs int) *mat.SymDense {
	prior, n := mat.NewSymDense(inputs, nil), float64(inputs)
	for i := range inputs {
		for j := i; j < inputs; j++ {
			prior.SetSym(i, j, 1/(meanPrior*meanPrior*n*n)-1/(weightPrior*weightPrior*n))
		}
		prior.SetSym(i, i, prior.At(i, i)+1/(weightPrior*weightPrior))
	}
	return prior
}

// derivatives returns the log-posterior's slope and curvature, and the scatter of the observations' own slopes.
// The prior counts in the scatter, so that an input never seen keeps the prior's doubt.
func derivatives(weights *mat.VecDense, prior *mat.SymDense, data []Observation) (slope *mat.VecDense, curvature, scatter *mat.SymDense) {
	n := weights.Len()
	slope, curvature, scatter = mat.NewVecDense(n, nil), mat.NewSymDense(n, nil), mat.NewSymDense(n, nil)
	slope.MulVec(prior, weights)
	slope.ScaleVec(-1, slope)
	curvature.CopySym(prior)
	scatter.CopySym(prior)
	w, g, c, s := weights.RawVector().Data, slope.RawVector().Data, curvature.RawSymmetric().Data, scatter.RawSymmetric().Data
	for _, o := range data {
		logOdds := 0.0
		for _, t := range o.Terms {
			logOdds += w[t.Index] * t.Value
		}
		games, chance := float64(o.Score.Games()), 1/(1+math.Exp(-logOdds))
		surprise, information := games*(o.Score.Mean()-chance), games*chance*(1-chance)
		for _, t := range o.Terms {
			g[t.Index] += surprise * t.Value
			for _, u := range o.Terms {
				c[t.Index*n+u.Index] += information * t.Value * u.Value
				s[t.Index*n+u.Index] += surprise * surprise * t.Value * u.Value
			}
		}
	}
	return slope, curvature, scatter
}

// Ratio is one input's weight over the sum of every weight times its scale, with its standard error by the delta method.
func (f Fit) Ratio(input int, scales []float64) (ratio, standardError float64) {
	total := mat.Dot(mat.NewVecDense(len(scales), scales), mat.NewVecDense(len(scales), f.Weights))
	ratio = f.Weights[input] / total
	gradient := mat.NewVecDense(len(scales), nil)
	gradient.ScaleVec(-ratio/total, mat.NewVecDense(len(scales), scales))
	gradient.SetVec(input, gradient.AtVec(input)+1/total)
	return ratio, math.Sqrt(max(mat.Inner(gradient, f.covariance, gradient), 0))
}

// Total is the sum of every weight times its scale, with its standard error.
func (f Fit) Total(scales []float64) (total, standardError float64) {
	v := mat.NewVecDense(len(scales), scales)
	return mat.Dot(v, mat.NewVecDense(len(scales), f.Weights)), math.Sqrt(max(mat.Inner(v, f.covariance, v), 0))
}
