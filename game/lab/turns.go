package lab

// InTurn is Gather for pieces that are whole experiments, whose later games depend on their earlier ones. A shard takes
// whole pieces. They run one after another, each on a runner that has all the workers and plays every game that it is asked to.
func InTurn[T any, P Total[T]](runner *Runner, stage Stage, empty func() P, play func(*Runner, P, int) error) (P, error) {
	total := empty()
	if played, err := mergedTotal(&runner.shards, stage, total, empty); played || err != nil {
		return total, err
	}
	first, stride, count := runner.shards.share(stage)
	for i := range count {
		if err := play(&Runner{Method: runner.Method, Progress: runner.Progress, pool: runner.pool}, total, first+i*stride); err != nil {
			return total, err
		}
	}
	return total, runner.shards.keep(stage, total)
}
