package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"skirmish/data/files/names"
	"skirmish/data/files/store"
	"skirmish/game/engine/rules"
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
	roster, _ := library.Roster(library.Blank()) // findUnits has tried it
	arena = pricing.Arena{Rules: library.Rules(library.Blank()), Rounds: scenario.DefaultRounds}
	for _, card := range all {
		isNamed := slices.ContainsFunc(named, func(u *units.Unit) bool { return u.Name == card.Name })
		if card.IsStructure() && isNamed && len(names) > 0 {
			return arena, nil, nil, fmt.Errorf("%s is a structure, which never fights, so games cannot put a price on it", card.Name)
		}
		if card.IsStructure() || f.NoHouse && card.House && (!isNamed || len(names) == 0) {
			continue
		}
		if isNamed {
			wanted = append(wanted, len(arena.Units))
		}
		arena.Admit(card, roster)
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

type anchorFlag struct {
	Anchor []string `placeholder:"UNIT" sep:"none" help:"A unit whose cost is right, to scale the prices to; repeatable (default: the built-in printed cards)."`
}

type priceCommand struct {
	Names     []string `arg:"" optional:"" name:"unit" help:"Price only these, which takes fewer games. The whole roster plays in any case."`
	Precision float64  `default:"5" type:"percent" placeholder:"PERCENT" help:"Play until every price is known to within this much of itself (default: ${default})."`
	Games     *int     `placeholder:"N" help:"Give up on that precision after this many games (default: 400000, or fewer with a bot that searches)."`
	Write     string   `placeholder:"FILE.toml" help:"Write the fair costs as a new data file, for --costs or --data. It never replaces a file."`

	anchorFlag
	arenaFlags
	shardFlag
}

// Help is kong's hook for the longer text under --help.
func (*priceCommand) Help() string {
	return "Prices are fitted from random armies on several maps and budgets, and scaled so that the anchors' total cost stays the same. " +
		"The cards' own costs play no other part. A whole roster's prices are then checked on fresh armies."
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
	anchors, err := cmd.anchors(cmd.dataFlags)
	if err != nil {
		return err
	}
	q.Question.Price = &pricing.Pricing{Arena: arena, Wanted: wanted, Anchors: anchors, Precision: precision, MostGames: games, Checked: len(wanted) == len(arena.Units)}
	q.dataFile = cmd.Write
	return cmd.ask(ctx, c, q, cmd.Shard)
}

// anchors returns the cards that --anchor names, as the flags leave them, or else the printed cards as they are built in.
func (f anchorFlag) anchors(flags dataFlags) (anchors []units.Unit, err error) {
	if len(f.Anchor) == 0 {
		return scenario.PrintedCards(), nil
	}
	library, err := flags.load()
	if err != nil {
		return nil, err
	}
	cards, err := findUnits(library, f.Anchor...)
	if err != nil {
		return nil, fmt.Errorf("--anchor: %w", err)
	}
	for i, card := range cards {
		if !slices.Contains(cards[:i], card) {
			anchors = append(anchors, *card)
		}
	}
	return anchors, nil
}

func checkDataFile(path string) error {
	return cmp.Or(store.CheckNew(path), checkOutput("--write", path, ".toml"))
}

// writeData saves an answer as a data file.
func (q *request) writeData(answer any) error {
	// A file may have appeared while the games were played.
	if err := checkDataFile(q.dataFile); err != nil {
		return err
	}
	if priced, isPricing := answer.(*pricing.PricingResult); isPricing {
		return q.writeCosts(priced)
	}
	return answer.(rebalanced).Save(q.dataFile)
}

// writeCosts saves a pricing's answer, with the limits and rules that it holds under.
func (q *request) writeCosts(priced *pricing.PricingResult) error {
	set, err := changedCosts(q.Question.Price.Arena.Units)
	if err != nil {
		return err
	}
	defaults := rules.Default()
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
	return set.Save(q.dataFile)
}

// changedCosts returns the costs and limits of built-in units that the flags changed. A cost file
// takes the place of --costs, so without them the units left unpriced would go back to their printed costs.
func changedCosts(cards []units.Unit) (*scenario.CostSet, error) {
	builtIn, err := dataFlags{}.load()
	if err != nil {
		return nil, err
	}
	printed, err := builtIn.Roster(builtIn.Blank())
	set := &scenario.CostSet{Costs: map[string]int{}, Limits: map[string]int{}, Rules: scenario.RuleChanges{}}
	for _, card := range cards {
		was, unknown := printed.Find(card.Name)
		if unknown == nil && was.Cost != card.Cost {
			set.Costs[card.Name] = card.Cost
		}
		if unknown == nil && was.Limit != card.Limit {
			set.Limits[card.Name] = card.Limit
		}
	}
	return set, err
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
	shardFlag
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
	return cmd.ask(ctx, c, q, cmd.Shard)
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
