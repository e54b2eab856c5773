// Package quick makes up a battle, with a new map and two armies, and has the bots play it until it is as even as was asked.
// It counts games and never reads the clock, so a seed gives the same battle on any number of workers.
package quick

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"skirmish/data/files/names"
	"skirmish/data/files/store"
	"skirmish/game"
	"skirmish/game/bot"
	"skirmish/game/lab"
	"skirmish/game/lab/stats"
	"skirmish/game/scenario"
)

// The bounds on Order.Chance, and its value for an even battle.
const (
	LeastChance = 20
	EvenChance  = 50
	MostChance  = 80
)

// Any is the name of a choice that is left to chance.
const Any = "any"

// Size is how large a battle is.
type Size uint8

// The sizes. Sizes is their number.
const (
	AnySize Size = iota
	Small
	Medium
	Large
	Sizes
)

var sizeNames = names.Enum[Size]{Kind: "size", Names: []string{Any, "small", "medium", "large"}}

func (s Size) String() string { return sizeNames.Name(s) }

// MarshalText writes the size's name.
func (s Size) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a size's name.
func (s *Size) UnmarshalText(text []byte) error { return sizeNames.Parse(text, s) }

// scale is what a size means.
type scale struct {
	width, height int
	// figures is how many an army of ordinary soldiers has.
	figures int
}

var scales = [Sizes]scale{Small: {14, 10, 4}, Medium: {18, 12, 6}, Large: {22, 14, 8}}

// Order is what the players want of a battle. The runner's seed settles all that it leaves open.
type Order struct {
	// Factions are empty or Any to leave them to chance.
	Factions [2]string
	Size     Size
	Goal     Goal
	// Chance is the score that the first army should have, in percent.
	Chance int
	// Costs is nil for the printed costs and rules.
	Costs *scenario.CostSet
}

// Battle is the answer to an Order.
type Battle struct {
	lab.Battle

	Factions [2]string `json:"factions"`
	Size     Size      `json:"size"`
	Goal     Goal      `json:"goal"`
	// Wanted is the first army's score as ordered. Score is as measured, on Games that were played after the armies were chosen.
	Wanted float64        `json:"wanted"`
	Score  stats.Estimate `json:"score"`
	Games  int            `json:"games"`
	// Played counts those and all the games before them.
	Played int `json:"games_played"`

	Chosen scenario.Scenario `json:"-"`
	Setup  *game.Setup       `json:"-"`

	library *scenario.Library
	text    []byte
}

// NewSeed is short enough to tell a friend.
func NewSeed() uint64 { return 1 + rand.Uint64N(999_999) }

// NewRunner returns a runner for an order. Its bots are the window's Normal ones: a stronger one is too slow.
func NewRunner(seed uint64, workers int) *lab.Runner {
	return lab.NewRunner(lab.Method{Bots: [2]bot.Kind{bot.Tactical, bot.Tactical}, Seed: seed}, workers)
}

// Run draws maps and armies until a battle measures within lab.EvenMargin of the order's chance.
func (o Order) Run(ctx context.Context, library *scenario.Library, runner *lab.Runner) (*Battle, error) {
	const mostDraws = 5
	if o.Chance < LeastChance || o.Chance > MostChance {
		return nil, fmt.Errorf("the first army's chance must be from %d to %d percent, not %d", LeastChance, MostChance, o.Chance)
	}
	var spent effort
	for number := range mostDraws {
		drawn, err := o.draw(library, runner.Seed, number)
		if err != nil {
			return nil, err
		}
		s := &search{field: drawn, runner: runner, wanted: float64(o.Chance) / 100, all: spent}
		found, measured, err := s.run(ctx)
		if err != nil {
			return nil, err
		}
		if spent = s.all; found != nil {
			return s.battle(found, measured)
		}
	}
	return nil, errors.New("no armies of these factions came out at that chance: try another seed, size or goal")
}

func (s *search) battle(found *lineup, measured stats.Score) (b *Battle, err error) {
	b = &Battle{
		Battle:   lab.Battle{Scenario: s.base.Name, Armies: [2]string{s.base.Armies[0].Name, s.base.Armies[1].Name}, Method: s.runner.Method},
		Factions: s.factions, Size: s.size, Goal: s.goal,
		Wanted: s.wanted, Score: measured.Estimate(), Games: measured.Games(), Played: s.all.games,
		Chosen: s.scenario(found.counts), Setup: found.setup, library: s.library,
	}
	b.text, err = s.text(found.counts)
	return b, err
}

// Save writes the battle as a scenario that needs no other file, under a comment of one line.
func (b *Battle) Save(path, comment string) error {
	text, err := b.library.Standalone(b.text, b.Setup)
	if err != nil {
		return fmt.Errorf("%s was not written: %w", path, err)
	}
	return store.TOML.Write(path, slices.Concat([]byte("# "+comment+"\n"), text))
}
