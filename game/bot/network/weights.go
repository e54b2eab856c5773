package network

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Feature is an input that a net may have weights for.
type Feature uint16

// MaxFeatures is as many as can be declared.
const MaxFeatures = 512

var featureNames []string

// NewFeature declares a feature, as the value of a package's variable. Weights are
// stored under its name, so features can come and go without spoiling the others' weights.
func NewFeature(name string) Feature {
	if len(featureNames) == MaxFeatures || slices.Contains(featureNames, name) {
		panic("one feature too many, or named twice: " + name)
	}
	featureNames = append(featureNames, name)
	return Feature(len(featureNames) - 1)
}

// Row is a weight for each hidden unit, in units of WeightOne.
type Row [Units]int16

// Weights is a net in the form that is stored and trained.
type Weights struct {
	In  [MaxFeatures]Row
	Out Row
}

// Load makes the net play with some weights.
func (n *Net) Load(w *Weights) {
	for f := range featureNames {
		var row [words]Word
		for i, weight := range w.In[f] {
			row[i/LanesPerWord] += Word(weight) << (i % LanesPerWord * LaneBits)
		}
		for i := range n.rows {
			n.rows[i][f] = [block]Word(row[i*block:])
		}
	}
	for i, weight := range w.Out {
		n.out[i] = int(weight)
	}
}

// outName stands in a feature's place on the line of the output weights.
const outName = "out"

// Format writes some named nets as text: a line for each net and feature that has weights.
func Format(names []string, nets []Weights) []byte {
	var text bytes.Buffer
	line := func(net, feature string, row Row) {
		if row != (Row{}) {
			fmt.Fprintln(&text, net, feature, strings.Trim(fmt.Sprint(row), "[]"))
		}
	}
	for i := range nets {
		line(names[i], outName, nets[i].Out)
		for _, name := range slices.Sorted(slices.Values(featureNames)) {
			line(names[i], name, nets[i].In[slices.Index(featureNames, name)])
		}
	}
	return text.Bytes()
}

// Parse reads what Format wrote, and returns the nets and features that it names but nobody has declared.
func Parse(names []string, text []byte) (nets []Weights, unknown []string, err error) {
	nets = make([]Weights, len(names))
	for line := range strings.Lines(string(text)) {
		fields := strings.Fields(line)
		if len(fields) < 3 || len(fields) > 2+Units {
			return nil, nil, fmt.Errorf("%.40q is not a net, a feature and up to %d weights", line, Units)
		}
		var row Row
		for i, field := range fields[2:] {
			weight, err := strconv.ParseInt(field, 10, 16)
			if err != nil {
				return nil, nil, err
			}
			row[i] = int16(weight)
		}
		switch net, feature := slices.Index(names, fields[0]), slices.Index(featureNames, fields[1]); {
		case net >= 0 && feature >= 0:
			nets[net].In[feature] = row
		case net >= 0 && fields[1] == outName:
			nets[net].Out = row
		default:
			unknown = append(unknown, fields[0]+" "+fields[1])
		}
	}
	return nets, unknown, nil
}
