package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"skirmish/data/files/names"
	"skirmish/game/engine/rules"
	"skirmish/game/lab"
	"skirmish/game/lab/pricing"
	"skirmish/game/scenario"
	"skirmish/units"
)

// arenaFlags are embedded by the commands that ask about the whole roster.
type arenaFlags struct {
	Map     []string `placeholder:"MAP" sep:"none" help:"A map to play on, by name or path; repeatable (default: 24 generated fair maps)."`
	NoHouse bool     `help:"Leave out the house units."`

	labFlags
	dataFlags
}

// open returns the arena, the indexes in it of some named units or else of all, and a request that lacks only its question.
func (f *arenaFlags) open(names []string) (arena pricing.Arena, wanted []int, q *request, err error) {
	library, err := f.load()
	if err != nil {
		return arena, nil, nil, err
	}
	all, err := findUnits(library)
	named, unknown := findUnits(library, names...)
	if err = errors.Join(err, unknown); err != nil {
		return arena, nil, nil, err
	}
	arena = pricing.Arena{Rules: library.Rules(library.Blank()), Rounds: scenario.DefaultRounds}
	for _, card := range all {
		isNamed := slices.ContainsFunc(named, func(u *units.Unit) bool { return u.Name == card.Name })
		if f.NoHouse && card.House && (!isNamed || len(names) == 0) {
			continue
		}
		if isNamed {
			wanted = append(wanted, len(arena.Units))
		}
		arena.Units = append(arena.Units, *card)
	}
	if len(f.Map) == 0 {
		arena.Boards, err = pricing.FairBoards()
	}
	for _, name := range f.Map {
		found, missing := library.Map(name)
		arena.Boards, err = append(arena.Boards, found.Board), errors.Join(err, missing)
	}
	return arena, wanted, &request{Origin: f.origin("", arena.Rules)}, err
}

type priceCommand struct {
	Names     []string `arg:"" optional:"" name:"unit" help:"Report only these. The whole roster plays in any case."`
	Anchor    []string `placeholder:"UNIT" sep:"none" help:"A unit whose cost is right, to scale the prices to; repeatable (default: the built-in printed cards)."`
	Precision float64  `default:"5" placeholder:"PERCENT" help:"Play until every price is known to within this much of itself (default: ${default})."`
	Games     *int     `placeholder:"N" help:"Give up on that precision after this many games (default: 400000, or fewer with a bot that searches)."`
	Write     string   `placeholder:"FILE.toml" help:"Write the fair costs as a new data file, for --costs or --data. It never replaces a file."`

	arenaFlags
	shardFlag
}

// Help is kong's hook for the longer text under --help.
func (*priceCommand) Help() string {
	return "Prices are fitted from random armies on several maps and budgets, and scaled so that the anchors' total cost stays the same. " +
		"The cards' own costs play no other part. The fit is then checked on fresh armies."
}

func (cmd *priceCommand) Run(ctx context.Context, c *Console) error {
	precision, err := hundredths("--precision", cmd.Precision)
	if err != nil {
		return err
	}
	games, err := cmd.games(cmd.Games, 400_000)
	if err != nil {
		return err
	}
	arena, wanted, q, err := cmd.open(cmd.Names)
	if err != nil {
		return err
	}
	anchors, err := cmd.anchors()
	if err != nil {
		return err
	}
	q.Question.Price, q.costFile = &pricing.Pricing{Arena: arena, Wanted: wanted, Anchors: anchors, Precision: precision, MostGames: games}, cmd.Write
	return cmd.ask(ctx, c, q, cmd.Shard)
}

// anchors returns the cards that --anchor names, as the flags leave them, or else the printed cards as they are built in.
func (cmd *priceCommand) anchors() (anchors []units.Unit, err error) {
	named, flags := len(cmd.Anchor) > 0, dataFlags{}
	if named {
		flags = cmd.dataFlags
	}
	library, err := flags.load()
	if err != nil {
		return nil, err
	}
	cards, err := findUnits(library, cmd.Anchor...)
	if err != nil {
		return nil, fmt.Errorf("--anchor: %w", err)
	}
	for i, card := range cards {
		if (named || !card.House) && !slices.Contains(cards[:i], card) {
			anchors = append(anchors, *card)
		}
	}
	return anchors, nil
}

func checkCostFile(path string) error {
	if _, err := os.Lstat(path); path != "" && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("--write never replaces a file, and %s is already there: choose another name", path)
	}
	return checkOutput("--write", path, ".toml")
}

// writeCosts saves a pricing's answer, with the rules that it holds under.
func (q *request) writeCosts(answer any) error {
	// A file may have appeared while the games were played.
	if err := checkCostFile(q.costFile); err != nil {
		return err
	}
	costs, err := changedCosts(q.Question.Price.Arena.Units)
	if err != nil {
		return err
	}
	priced, defaults := answer.(*pricing.PricingResult), rules.Default()
	set := scenario.CostSet{Costs: costs, Rules: scenario.RuleChanges{}}
	set.Name = "Fair costs"
	set.Description = fmt.Sprintf("Fitted from %d games, %v against %v, with seed %d.", priced.Games, priced.Bots[0], priced.Bots[1], priced.Seed)
	for _, price := range priced.Prices {
		set.Costs[price.Unit] = price.Cost()
	}
	for _, rule := range rules.All() {
		if value := rule.Value(&q.Origin.Rules); value != rule.Value(&defaults) {
			set.Rules[rule.Name] = value
		}
	}
	return set.Save(q.costFile)
}

// changedCosts returns the costs of built-in units that the flags changed. A cost file
// takes the place of --costs, so without them the units left unpriced would go back to their printed costs.
func changedCosts(cards []units.Unit) (map[string]int, error) {
	builtIn, err := dataFlags{}.load()
	if err != nil {
		return nil, err
	}
	printed, err := builtIn.Roster(builtIn.Blank())
	costs := map[string]int{}
	for _, card := range cards {
		if was, unknown := printed.Find(card.Name); unknown == nil && was.Cost != card.Cost {
			costs[card.Name] = card.Cost
		}
	}
	return costs, err
}

func checkBudget(budget int) error {
	if least, most := units.Cost.Bounds(); budget < least || budget > most*units.MaxFigures {
		return fmt.Errorf("--budget must be from %d to %d, not %d", least, most*units.MaxFigures, budget)
	}
	return nil
}

type matrixCommand struct {
	Names  []string `arg:"" optional:"" name:"unit" help:"Pit only these against each other."`
	Budget int      `default:"700" placeholder:"POINTS" help:"About what each side costs (default: ${default})."`
	Games  *int     `placeholder:"N" help:"Games for each pair of units (default: 240, or fewer with a bot that searches)."`

	arenaFlags
	shardFlag
}

func (cmd *matrixCommand) Run(ctx context.Context, c *Console) error {
	games, err := cmd.games(cmd.Games, 240)
	if err = errors.Join(err, checkBudget(cmd.Budget)); err != nil {
		return err
	}
	arena, wanted, q, err := cmd.open(cmd.Names)
	if err != nil {
		return err
	}
	q.Question.Matrix = &pricing.Matrix{Arena: arena, Wanted: wanted, Budget: cmd.Budget, Games: games}
	return cmd.ask(ctx, c, q, cmd.Shard)
}

type exploitCommand struct {
	Budget int      `default:"1000" placeholder:"POINTS" help:"The most that an army may cost (default: ${default})."`
	Side   []string `placeholder:"SIDE" help:"Search only these sides' armies (default: all)."`
	Mixed  bool     `help:"Let an army mix sides."`
	Games  *int     `placeholder:"N" help:"About how many games to play in all (default: 100000, or fewer with a bot that searches)."`

	arenaFlags
}

func (cmd *exploitCommand) Run(ctx context.Context, c *Console) error {
	games, err := cmd.games(cmd.Games, 100_000)
	if err = errors.Join(err, checkBudget(cmd.Budget)); err != nil {
		return err
	}
	arena, _, q, err := cmd.open(nil)
	if err != nil {
		return err
	}
	sides, err := chosenSides(arena.Units, cmd.Side)
	if err != nil {
		return err
	}
	q.Question.Exploit = &pricing.Exploit{Arena: arena, Budget: cmd.Budget, Sides: sides, Mixed: cmd.Mixed, Games: games}
	return cmd.ask(ctx, c, q, lab.Shard{})
}

// chosenSides returns the named sides of some cards, or all of them if none is named, in the cards' order.
func chosenSides(cards []units.Unit, named []string) ([]string, error) {
	var roster units.Roster
	for i := range cards {
		_ = roster.Put(&cards[i]) // they came from a roster
	}
	sides, chosen := roster.Sides(), map[string]bool{}
	for _, name := range named {
		at, err := names.Find("side", name, sides)
		if err != nil {
			return nil, err
		}
		chosen[sides[at]] = true
	}
	return slices.DeleteFunc(sides, func(side string) bool { return len(named) > 0 && !chosen[side] }), nil
}
