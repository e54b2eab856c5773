package cli

import (
	"cmp"
	"fmt"
	"runtime"

	"skirmish/game/scenario"
)

// dataFlags are embedded by the commands that read the game's data.
type dataFlags struct {
	Data  []string `group:"Changing the data" placeholder:"PATH" sep:"none" help:"A TOML file, a CSV roster or a folder of them, laid over the built-in data; repeatable."`
	Set   []string `group:"Changing the data" placeholder:"UNIT.STAT=VALUE" sep:"none" help:"One changed stat, such as Elite.wounds=5 or Elite.abilities+=Scope; repeatable."`
	Rule  []string `group:"Changing the data" placeholder:"NAME=VALUE" sep:"none" help:"One changed switch or number, such as c4_radius=1; repeatable. See the rules command."`
	Costs string   `group:"Changing the data" placeholder:"SET" help:"Other costs and switches: tournament, printed, or the path of a cost file."`
}

func (f dataFlags) options() scenario.Options {
	return scenario.Options{Data: f.Data, Set: f.Set, Rules: f.Rule, Costs: f.Costs}
}

func (f dataFlags) load() (*scenario.Library, error) { return scenario.Load(f.options()) }

// batchFlags are embedded by the commands that play many games.
type batchFlags struct {
	Seed uint64 `default:"1" placeholder:"N" help:"The same seed gives the same result, whatever the workers (default: ${default})."`

	workersFlag
}

type workersFlag struct {
	Workers int `placeholder:"N" help:"Games played at once (default: one for each core)."`
}

const maxWorkers = 1024

// AfterApply is kong's hook for checking flags, which it calls on embedded structs too.
func (f *workersFlag) AfterApply() error {
	if f.Workers < 0 || f.Workers > maxWorkers {
		return fmt.Errorf("--workers must be from 1 to %d, not %d", maxWorkers, f.Workers)
	}
	f.Workers = cmp.Or(f.Workers, runtime.GOMAXPROCS(0))
	return nil
}
