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
	maxNewtonSteps = 100
	// A fit is settled when its next step is this many squared standard errors long.
	settled = 1e-3
	// A weight is expected within about this much of the mean weight, and that within about this much of 0.
	// Both are vague: they only keep a fit finite when a few games separate perfectly.
	weightPrior, meanPrior = 10.0, 100.0
)

// LogOdds is the inputs times some weights.
func LogOdds(terms []Term, weights []float64) (sum float64) {
	for _, t := range terms {
		sum += weights[t.Index] * t.Value
	}
	return sum
}

// Chance is the chance that has some log-odds.
func Chance(logOdds float64) float64 { return 1 / (1 + math.Exp(-logOdds)) }

// FitLogistic fits a model with no intercept, whose weights are expected to be alike.
func FitLogistic(inputs int, data []Observation) (Fit, error) {
	m := Linear(data, make([]Belief, inputs))
	return m.fit(priorCurvature(inputs))
}

// Belief is what is thought of a weight before any game: a normal prior, and where to begin the search.
type Belief struct{ Expected, Doubt, Start float64 }

// Model gives the log-odds of some observations as a smooth function of some weights.
type Model struct {
	Beliefs      []Belief
	Observations int
	// Observe returns an observation's log-odds. The Terms that it returns are their slopes, and may be reused by its next call.
	Observe func(i int, weights []float64) (float64, Observation)
}

// Linear is the model whose log-odds are the inputs times the weights.
func Linear(data []Observation, beliefs []Belief) Model {
	return Model{beliefs, len(data), func(i int, weights []float64) (float64, Observation) {
		return LogOdds(data[i].Terms, weights), data[i]
	}}
}

// Fit finds the likeliest weights, by Newton's method. Its covariance is the sandwich estimate
// over observations, which stays right when the model is only an approximation, and when an observation's games are alike.
func (m Model) Fit() (Fit, error) {
	prior := mat.NewSymDense(len(m.Beliefs), nil)
	for i, b := range m.Beliefs {
		prior.SetSym(i, i, 1/(b.Doubt*b.Doubt))
	}
	return m.fit(prior)
}

func (m Model) fit(prior *mat.SymDense) (Fit, error) {
	n := len(m.Beliefs)
	weights, step := mat.NewVecDense(n, nil), mat.NewVecDense(n, nil)
	for i, b := range m.Beliefs {
		weights.SetVec(i, b.Start)
	}
	var factors mat.Cholesky
	best := math.Inf(-1)
	for range maxNewtonSteps {
		height, slope, curvature, scatter := m.derivatives(weights, prior)
		if !(height >= best) {
			// The step overshot, so half of it is taken back.
			step.ScaleVec(0.5, step)
			weights.SubVec(weights, step)
			continue
		}
		if !factors.Factorize(curvature) || factors.SolveVecTo(step, slope) != nil {
			break
		}
		if gain := height - best; mat.Dot(step, slope) > settled && gain > settled {
			best = height
			weights.AddVec(weights, step)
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

// derivatives returns the log-posterior's height, slope and curvature, and the scatter of the observations' own slopes.
// The prior counts in the scatter, so that an input never seen keeps the prior's doubt.
func (m Model) derivatives(weights *mat.VecDense, prior *mat.SymDense) (height float64, slope *mat.VecDense, curvature, scatter *mat.SymDense) {
	n := weights.Len()
	slope, curvature, scatter = mat.NewVecDense(n, nil), mat.NewSymDense(n, nil), mat.NewSymDense(n, nil)
	short := mat.NewVecDense(n, nil)
	for i, b := range m.Beliefs {
		short.SetVec(i, b.Expected-weights.AtVec(i))
	}
	slope.MulVec(prior, short)
	height = -mat.Dot(short, slope) / 2
	curvature.CopySym(prior)
	scatter.CopySym(prior)
	w, g, c, s := weights.RawVector().Data, slope.RawVector().Data, curvature.RawSymmetric().Data, scatter.RawSymmetric().Data
	for i := range m.Observations {
		logOdds, o := m.Observe(i, w)
		games, chance := float64(o.Score.Games()), Chance(logOdds)
		surprise, information := games*(o.Score.Mean()-chance), games*chance*(1-chance)
		height += games * (o.Score.Mean()*logOdds - max(logOdds, 0) - math.Log1p(math.Exp(-math.Abs(logOdds))))
		for _, t := range o.Terms {
			g[t.Index] += surprise * t.Value
			for _, u := range o.Terms {
				c[t.Index*n+u.Index] += information * t.Value * u.Value
				s[t.Index*n+u.Index] += surprise * surprise * t.Value * u.Value
			}
		}
	}
	return height, slope, curvature, scatter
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
	return mat.Dot(mat.NewVecDense(len(scales), scales), mat.NewVecDense(len(scales), f.Weights)), math.Sqrt(max(f.Covariance(scales, scales), 0))
}

// Covariance is that of the totals for two sets of scales.
func (f Fit) Covariance(first, second []float64) float64 {
	return mat.Inner(mat.NewVecDense(len(first), first), f.covariance, mat.NewVecDense(len(second), second))
}

// Variance is that of the log-odds of some inputs.
func (f Fit) Variance(terms []Term) (variance float64) {
	for _, t := range terms {
		for _, u := range terms {
			variance += t.Value * u.Value * f.covariance.At(t.Index, u.Index)
		}
	}
	return max(variance, 0)
}

// Around is the 95% interval of a value with a normal error.
func Around(value, standardError float64) Estimate {
	return Estimate{value, value - Z(Alpha)*standardError, value + Z(Alpha)*standardError}
}

// Squared is a number times itself.
func Squared(x float64) float64 { return x * x }
