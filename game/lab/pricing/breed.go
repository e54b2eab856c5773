package pricing

import (
	"cmp"
	"context"
	"slices"

	"skirmish/game/engine/dice"
	"skirmish/game/lab"
	"skirmish/game/lab/stats"
	"skirmish/units"
)

const (
	// The last generations are play-offs among the survivors, so that the finalists are not merely lucky.
	generations, playOffs = 16, 2
	// Each generation replays its survivors and tries some offspring.
	survivors, offspring = 8, 24
	finalistsEach        = 3
	// searchGames is about what one search can use. More games make more searches, up to mostSearches for each side.
	searchGames, mostSearches = 18_000, 250
	// searchNumbers sets each search's armies and dice apart from all others'.
	searchNumbers = 1 << 32
)

// candidate is an army and its results so far.
type candidate struct {
	Army  army
	Score stats.Score
}

// finalists is a total: the best armies of some searches, and a count of all their games.
type finalists struct {
	Armies []*candidate
	Played lab.Score
}

// Merge adds another total to this one. An army that two searches found gets the games of both.
func (f *finalists) Merge(other *finalists) {
	f.Played.Merge(other.Played)
	for _, c := range other.Armies {
		at, known := slices.BinarySearchFunc(f.Armies, c, func(a, b *candidate) int { return slices.Compare(a.Army, b.Army) })
		if known {
			f.Armies[at].Score.Merge(c.Score)
		} else {
			f.Armies = slices.Insert(f.Armies, at, c)
		}
	}
}

// search breeds armies from one pool of cards: each generation keeps the best so far, and tries small changes to them.
type search struct {
	*field

	runner   *lab.Runner
	chance   dice.Source
	pool     []int
	tried    []*candidate
	numbered int
	played   lab.Score
}

// breed shares some games among the searches.
func (s *field) breed(ctx context.Context, runner *lab.Runner, games int) (*finalists, error) {
	searches := len(s.pools) * min(max(games/len(s.pools)/searchGames, 1), mostSearches)
	stage := lab.Stage{Name: "breeding armies", To: searches}
	return lab.InTurn(runner, stage, func() *finalists { return new(finalists) }, func(runner *lab.Runner, total *finalists, number int) error {
		first := (number + 1) * searchNumbers
		one := search{field: s, runner: runner, pool: s.pools[number%len(s.pools)], numbered: first, chance: dice.New(runner.Seed, uint64(first), dice.Experiment)}
		best, err := one.run(ctx, games/searches)
		total.Merge(&finalists{best, one.played})
		return err
	})
}

// run starts from each unit massed. It scores its best armies on fresh games, since those that chose an army flatter it.
func (s *search) run(ctx context.Context, games int) (best []*candidate, err error) {
	ofFinal := games / 6
	for generation := 0; generation < generations && err == nil; generation++ {
		tested := s.best(survivors)
		if generation == 0 {
			for _, card := range s.pool {
				tested = append(tested, s.admit(s.add(nil, card, units.MaxFigures)))
			}
		} else if generation < generations-playOffs {
			tested = s.generation()
		}
		err = s.try(ctx, "breeding armies", tested, (games-ofFinal)/generations)
	}
	best = s.best(max(finalistsEach, survivors/len(s.pools)/2))
	if err != nil {
		return best, err
	}
	for _, c := range best {
		c.Score = stats.Score{}
	}
	return best, s.try(ctx, "confirming the best", best, ofFinal)
}

// settle plays the best few of some ranked armies off, and ranks them again. It then replaces the leader's
// score with one from further games, as the highest of several scores is in part the luckiest.
func (s *field) settle(ctx context.Context, runner *lab.Runner, armies []*candidate, played *lab.Score) error {
	const inPlayOff, ofAllGames, mostGames, first = 4, 16, 40_000, searchNumbers / 2
	one := search{field: s, runner: runner, numbered: first, chance: dice.New(runner.Seed, first, dice.Experiment)}
	defer func() { played.Merge(one.played) }()
	games := min(s.Games/ofAllGames, mostGames)
	if err := one.try(ctx, "playing off the best", armies[:min(len(armies), inPlayOff)], games); err != nil {
		return err
	}
	fresh := &candidate{Army: ranked(armies)[0].Army}
	if err := one.try(ctx, "scoring the best again", []*candidate{fresh}, games); err != nil {
		return err
	}
	armies[0].Score = fresh.Score
	return nil
}

// admit returns the candidate for an army, which is new unless the same army has been tried.
func (s *search) admit(a army) *candidate {
	slices.SortFunc(a, func(x, y int) int { return cmp.Or(s.cards[y].Cost-s.cards[x].Cost, x-y) })
	if i := slices.IndexFunc(s.tried, func(c *candidate) bool { return slices.Equal(c.Army, a) }); i >= 0 {
		return s.tried[i]
	}
	s.tried = append(s.tried, &candidate{Army: a})
	return s.tried[len(s.tried)-1]
}

// best ranks by a cautious score, so that a few lucky games do not oust a proven army.
func (s *search) best(count int) []*candidate {
	slices.SortStableFunc(s.tried, func(x, y *candidate) int { return cmp.Compare(y.Score.Within(1).Low, x.Score.Within(1).Low) })
	return slices.Clone(s.tried[:min(count, len(s.tried))])
}

// generation returns the survivors and their offspring.
func (s *search) generation() []*candidate {
	parents := s.best(survivors)
	tested := slices.Clone(parents)
	for range offspring {
		if child := s.admit(s.mutate(pick(&s.chance, parents).Army)); !slices.Contains(tested, child) {
			tested = append(tested, child)
		}
	}
	return tested
}

// mutate sells some of an army's figures, buys one or many of some unit, and spends what is left at random.
func (s *search) mutate(parent army) army {
	a := slices.Clone(parent)
	dice.Shuffle(&s.chance, a)
	a = a[1+s.chance.IntN((len(a)+1)/2):]
	a = s.add(a, pick(&s.chance, s.pool), pick(&s.chance, []int{1, 1, 2, units.MaxFigures}))
	for before := -1; len(a) > before; {
		before = len(a)
		others := slices.Clone(s.pool)
		dice.Shuffle(&s.chance, others)
		for _, card := range others {
			a = s.add(a, card, 1)
		}
	}
	return a
}

// try shares some games among candidates, who all meet the same new ordinary armies.
func (s *search) try(ctx context.Context, name string, list []*candidate, games int) error {
	ordinary := make([]army, max(games/len(list), 2))
	for i := range ordinary {
		var err error
		if ordinary[i], err = s.ordinaryArmy(&s.chance, s.Budget); err != nil {
			return err
		}
	}
	scores, err := s.playMatchups(ctx, s.runner, name, s.numbered, len(list), len(ordinary), func(i, game int) ([2]army, int) {
		return [2]army{list[i].Army, ordinary[game]}, s.numbered + game
	})
	for i, c := range list {
		c.Score.Merge(scores[i].Score)
	}
	s.numbered += len(list) * len(ordinary)
	s.played.Merge(scores.Sum())
	if err == nil && lab.NoFight(s.played.Bloodless, s.played.Games()) {
		return errNoFight
	}
	return err
}
