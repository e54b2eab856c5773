package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"skirmish/data/files/tomlfile"
	"skirmish/game/engine/rules"
	"skirmish/game/lab/pricing/formula"
	"skirmish/game/lab/report"
	"skirmish/game/scenario"
	"skirmish/units"
)

type dataCommands struct {
	Units unitsCommand `cmd:"" group:"Data" help:"List the unit cards, each with an estimate of its fair cost."`
	Odds  oddsCommand  `cmd:"" group:"Data" help:"Give the exact odds of one unit's activation against another."`
	Rules rulesCommand `cmd:"" group:"Data" help:"List the switches and numbers that --rule can change."`
	List  listCommand  `cmd:"" group:"Data" aliases:"scenarios,maps" help:"List the scenarios, campaigns, maps and cost sets."`
	Check checkCommand `cmd:"" group:"Data" help:"Find every problem in TOML files, or folders of them."`
	Init  initCommand  `cmd:"" group:"Data" help:"Write the built-in data into a folder, as a starting point for your own."`
	Map   mapCommands  `cmd:"" group:"Data" help:"Ask about a map, or generate one."`
}

type unitsCommand struct {
	Names []string `arg:"" optional:"" name:"unit" help:"List only these, and explain their abilities."`
	CSV   bool     `help:"Print the cards as a roster in CSV, which --data takes back."`

	dataFlags
}

func (cmd *unitsCommand) Run(c *Console) error {
	library, err := cmd.load()
	if err != nil {
		return err
	}
	cards, err := findUnits(library, cmd.Names...)
	if err != nil {
		return err
	}
	if cmd.CSV {
		return c.csv(func(w io.Writer) error { return units.WriteCSV(w, cards) })
	}
	roster, _ := library.Roster(library.Blank()) // findUnits has tried it
	shipped, listed := formula.Shipped(library.Rules(library.Blank())), listedCards(cards)
	for i, card := range cards {
		if !card.IsStructure() {
			listed[i].Estimate = shipped.Estimate(card, roster)
		}
	}
	parts := []any{unitTable(listed), report.EstimateNote(shipped, library.Rules(library.Blank()), unknownAbilities(listed))}
	if glossary := abilityTable(cards, library.Rules(library.Blank())); len(cmd.Names) > 0 && len(glossary.rows) > 1 {
		parts = append(parts, glossary)
	}
	for _, card := range cards {
		if len(cmd.Names) > 0 && card.Text != "" {
			parts = append(parts, card.Name+": "+card.Text)
		}
	}
	return c.answer(map[string]any{"units": listed}, parts...)
}

// listedCard is a card with a unit file's keys: its melee value is spelt out, and its picture is a path.
type listedCard struct {
	units.Unit

	// AbilityTexts hides the Unit's abilities, which would bring their definitions.
	AbilityTexts []string         `json:"abilities"`
	PicturePath  string           `json:"picture,omitempty"`
	Estimate     formula.Estimate `json:"estimate,omitzero"`

	card *units.Unit
}

// unknownAbilities names, once each, what the cards' estimates leave out.
func unknownAbilities(cards []listedCard) (unknown []string) {
	for _, card := range cards {
		unknown = append(unknown, card.Estimate.Unknown...)
	}
	slices.Sort(unknown)
	return slices.Compact(unknown)
}

func listedCards(cards []*units.Unit) []listedCard {
	list := make([]listedCard, len(cards))
	for i, card := range cards {
		list[i].card, list[i].Unit, list[i].AbilityTexts = card, *card, card.AbilityTexts()
		list[i].Melee, list[i].Grenades = new(units.Melee.Of(card)), units.Grenades.Of(card)
		if card.Picture != nil {
			list[i].Picture, list[i].PicturePath = nil, card.Picture.Path
		}
	}
	return list
}

// findUnits returns the named cards as the flags leave them, or all of them if none is named.
func findUnits(library *scenario.Library, names ...string) ([]*units.Unit, error) {
	return findUnitsOf(library, library.Blank(), names...)
}

func findUnitsOf(library *scenario.Library, s scenario.Scenario, names ...string) ([]*units.Unit, error) {
	roster, err := library.Roster(s)
	if len(names) == 0 {
		return roster.All(), err
	}
	cards := make([]*units.Unit, len(names))
	for i, name := range names {
		var unknown error
		cards[i], unknown = roster.Find(name)
		err = errors.Join(err, unknown)
	}
	return cards, err
}

func unitTable(cards []listedCard) *table {
	t := newTable("Unit", "Side", "Cost", "Estimate", "Attack", "Range", "Defense", "Speed", "Wounds", "Stamina", "Grenades", "Abilities")
	for _, listed := range cards {
		u := listed.card
		name, estimate := u.Name, ""
		if u.House {
			name += " [house]"
		}
		if !u.IsStructure() {
			estimate = fmt.Sprintf("%.0f", listed.Estimate.Points)
		}
		t.add(name, u.Side, u.Cost, estimate,
			u.Attack, u.Range, u.Defense, u.Speed, u.Wounds, u.Stamina, units.Grenades.Of(u), strings.Join(u.Remarks(), ", "))
	}
	return t
}

func abilityTable(cards []*units.Unit, r rules.Rules) *table {
	var abilities units.Abilities
	var traits units.Traits
	var whole []units.Unit
	for _, card := range cards {
		whole = append(whole, *card)
		all, _ := card.AbilitySets()
		abilities, traits = abilities|all, traits|units.TraitsOf(card.Traits...)
	}
	t := newTable("Ability", "Effect")
	for ability := range abilities.All() {
		t.add(ability, r.AbilityText(ability))
	}
	for _, ability := range units.DefinedOn(whole...) {
		t.add(ability.Name(), ability.Definition.Text(false))
	}
	for trait := range units.TraitCount {
		if traits.Has(trait) {
			t.add(trait, r.TraitText(trait))
		}
	}
	return t
}

type rulesCommand struct {
	dataFlags
}

func (cmd *rulesCommand) Run(c *Console) error {
	library, err := cmd.load()
	if err != nil {
		return err
	}
	type listed struct {
		Name    string `json:"name"`
		Value   string `json:"value"`
		Allowed string `json:"allowed"`
		Switch  bool   `json:"switch"`
		Text    string `json:"text"`
	}
	var list []listed
	inForce := library.Rules(library.Blank())
	tables := map[bool]*table{true: newTable("Switch", "Value", "Allowed", "Meaning"), false: newTable("Number", "Value", "Allowed", "Meaning")}
	for _, rule := range rules.All() {
		allowed := strings.Join(rule.Options, " or ")
		if allowed == "" {
			allowed = fmt.Sprintf("%d to %d", rule.Min, rule.Max)
		}
		list = append(list, listed{rule.Name, rule.Value(&inForce), allowed, rule.Switch, rule.Text})
		tables[rule.Switch].add(rule.Name, rule.Value(&inForce), allowed, rule.Text)
	}
	return c.answer(map[string]any{"rules": list}, tables[true], tables[false])
}

type listCommand struct {
	dataFlags
}

func (cmd *listCommand) Run(c *Console) error {
	library, err := cmd.load()
	if err != nil {
		return err
	}
	labels := map[string][]scenario.Label{"scenarios": {}, "campaigns": {}, "maps": {}, "costs": {}}
	scenarios := newTable("Scenario", "Name", "Map", "Rounds", "Armies")
	for _, s := range library.Scenarios() {
		labels["scenarios"] = append(labels["scenarios"], s.Label)
		scenarios.add(s.ID, s.Name, s.Board.Name, s.Rounds, s.Armies[0].Name+" against "+s.Armies[1].Name)
	}
	campaigns := newTable("Campaign", "Name", "Battles", "Armies")
	for _, listed := range library.Campaigns() {
		labels["campaigns"] = append(labels["campaigns"], listed.Label)
		campaigns.add(listed.ID, listed.Name, len(listed.Battles), listed.Sides[0].Name+" against "+listed.Sides[1].Name)
	}
	boards := newTable("Map", "Name", "Hexes", "Description")
	for _, m := range library.Maps() {
		labels["maps"] = append(labels["maps"], m.Label)
		boards.add(m.ID, m.Name, fmt.Sprintf("%d x %d", m.Board.Width, m.Board.Height), firstSentence(m.Description))
	}
	costs := newTable("Costs", "Description")
	costs.add(scenario.PrintedCosts, "The costs on the cards; the default.")
	for _, set := range library.CostSets() {
		labels["costs"] = append(labels["costs"], set.Label)
		costs.add(set.ID, firstSentence(set.Description))
	}
	return c.answer(labels, scenarios, campaigns, boards, costs)
}

func firstSentence(text string) string {
	return strings.TrimSpace(strings.SplitAfter(strings.Join(strings.Fields(text), " "), ". ")[0])
}

type checkCommand struct {
	Paths []string `arg:"" name:"path" help:"Files of any kind, or folders. They are read together, so a scenario may use another file's units."`

	dataFlags
}

func (cmd *checkCommand) Run(c *Console) error {
	problems := append(tomlfile.Problems{}, scenario.Check(cmd.options(), cmd.Paths)...)
	notes := scenario.Notes(cmd.options(), cmd.Paths)
	var parts []any
	if len(problems) == 0 {
		parts = append(parts, "No problems found.")
	}
	if len(notes) > 0 {
		parts = append(parts, "Legal, but perhaps not what you meant:\n"+notes.Error())
	}
	if err := c.answer(map[string]any{"problems": problems, "notes": notes}, parts...); err != nil {
		return err
	}
	return problems.Err()
}

type initCommand struct {
	Folder string `arg:"" name:"dir" help:"Made if it does not exist. No file in it is overwritten."`
}

func (cmd *initCommand) Run(c *Console) error {
	written, err := scenario.WriteStarter(cmd.Folder)
	if err != nil {
		return err
	}
	return c.answer(map[string]any{"files": written}, fmt.Sprintf(
		"Wrote %d files to %s. Edit them, and delete those you do not need. Then:\n\n"+
			"  skirmish check %[3]s\n  skirmish sim standard --data %[3]s\n  skirmish --data %[3]s",
		len(written), cmd.Folder, shellWord(cmd.Folder)))
}

// shellWord quotes a word, if need be, for pasting into a shell.
func shellWord(word string) string {
	if word != "" && strings.Trim(strings.ToLower(word), "abcdefghijklmnopqrstuvwxyz0123456789_-+=.,:/") == "" {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
