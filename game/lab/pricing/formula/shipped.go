package formula

import (
	"embed"
	"encoding/json"
	"fmt"
	"sync"

	"skirmish/game/engine/rules"
)

// Each file is from what "skirmish formula --json" printed. docs/balance.md has the commands.
//
//go:embed printed.json tournament.json
var files embed.FS

var shipped = sync.OnceValue(func() (fits [2]*Formula) {
	for i, name := range [...]string{"printed.json", "tournament.json"} {
		var file struct{ Formula *Formula }
		text, _ := files.ReadFile(name) // embedded files cannot fail
		if err := json.Unmarshal(text, &file); err != nil {
			panic(fmt.Sprintf("the built-in formula %s: %v", name, err))
		}
		fits[i] = file.Formula
	}
	return fits
})

// Shipped returns, for reading only, the built-in fit whose rules are nearer to some: the printed ones or the tournament's.
func Shipped(r rules.Rules) *Formula {
	printed, tournament := shipped()[0], shipped()[1]
	if len(r.ChangesFrom(&tournament.Rules)) < len(r.ChangesFrom(&printed.Rules)) {
		return tournament
	}
	return printed
}

// Learn takes another formula's value for every number that both have.
func (f *Formula) Learn(other *Formula) {
	known := map[Place]float64{}
	for _, n := range other.Numbers {
		known[n.Place] = n.Value
	}
	for i, n := range f.Numbers {
		if value, ok := known[n.Place]; ok && f.Definitions[n.With] == other.Definitions[n.With] {
			f.Numbers[i].Value = value
		}
	}
}
