package cli

import (
	"cmp"
	"fmt"
	"runtime"
)

// batchFlags are embedded by the commands that play many games.
type batchFlags struct {
	Seed    uint64 `default:"1" placeholder:"N" help:"The same seed gives the same result, whatever the workers (default: ${default})."`
	Workers int    `placeholder:"N" help:"Games played at once (default: one for each core)."`
}

const maxWorkers = 1024

// AfterApply is kong's hook for checking flags, which it calls on embedded structs too.
func (f *batchFlags) AfterApply() error {
	if f.Workers < 0 || f.Workers > maxWorkers {
		return fmt.Errorf("--workers must be from 1 to %d, not %d", maxWorkers, f.Workers)
	}
	f.Workers = cmp.Or(f.Workers, runtime.GOMAXPROCS(0))
	return nil
}
