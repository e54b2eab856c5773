package network

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var features = func() (list []Feature) {
	for i := range 30 {
		list = append(list, NewFeature(fmt.Sprint("f", i)))
	}
	return list
}()

func randomWeights(chance *rand.Rand) (w Weights) {
	for unit := range Units {
		w.Out[unit] = int16(chance.IntN(1001) - 500)
		for _, f := range features {
			w.In[f][unit] = int16(chance.IntN(401) - 200)
		}
	}
	return w
}

func TestPackedArithmeticGivesThePlainSums(t *testing.T) {
	chance, inputs := rand.New(rand.NewPCG(1, 2)), new(Inputs)
	for range 200 {
		w, net, sum := randomWeights(chance), new(Net), Empty
		net.Load(&w)
		inputs.Reset()
		for _, f := range features {
			inputs.Put(f, chance.IntN(3)*(chance.IntN(801)-400))
		}
		net.Add(&sum, &sum, inputs.Since(0))
		want := 0
		for unit := range Units {
			hidden := 0
			for _, in := range inputs.Since(0) {
				hidden += int(in.Value) * int(w.In[in.Feature][unit])
			}
			require.Equal(t, hidden, sum.Unit(unit))
			if unit == 0 || hidden > 0 {
				want += hidden * int(w.Out[unit])
			}
		}
		require.Equal(t, want*ScoreOne/(One*WeightOne*WeightOne), net.Score(&sum))
	}
}

func TestWeightsSurviveTheirText(t *testing.T) {
	chance := rand.New(rand.NewPCG(3, 4))
	names, nets := []string{"a", "b"}, []Weights{randomWeights(chance), randomWeights(chance)}
	text := Format(names, nets)
	read, unknown, err := Parse(names, text)
	require.NoError(t, err)
	assert.Empty(t, unknown)
	assert.Equal(t, nets, read)

	_, unknown, err = Parse(names[:1], text)
	require.NoError(t, err)
	assert.Len(t, unknown, 1+len(features))
	_, _, err = Parse(names, []byte("a f1 1 x 3"))
	assert.Error(t, err)
}
