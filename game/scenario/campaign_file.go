package scenario

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"skirmish/data/files/names"
	"skirmish/data/files/tomlfile"
	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/goals"
	"skirmish/hexmap"
	"skirmish/units"
)

// OpenCampaign returns the campaign of a name, or of a file, which is read over the options' data.
func OpenCampaign(options Options, nameOrPath string) (*Campaign, error) {
	library, err := Load(options)
	if err != nil {
		return nil, err
	}
	found, err := library.campaigns.find("campaign", nameOrPath)
	path, isFile := existingFile(".", nameOrPath)
	if !isFile || err == nil && !looksLikePath(nameOrPath) {
		return found, notFound(err, "campaign", nameOrPath, ".")
	}
	l := newLoader()
	l.addPaths(options.Data, false)
	l.addPaths([]string{path}, true)
	if _, err := l.finish(options); err != nil {
		return nil, err
	}
	if last := l.campaigns[len(l.campaigns)-1]; last.from.strict {
		return last.item, nil
	}
	return nil, fmt.Errorf("%s is not a campaign: it has no [[battle]] tables", path)
}

// isCampaign also claims a file that has the key in the plural, so that it is told of that and not of what a scenario needs.
func isCampaign(from *source) bool { return from.Has("battle") || from.Has("battles") }

// campaignReader reads one campaign's file.
type campaignReader struct {
	*loader
	from     *source
	campaign *Campaign
	// cards has the campaign's costs.
	cards *units.Roster
	// goalTables has a table for each goal of each battle.
	goalTables [][]*tomlfile.Value
}

func (l *loader) readCampaign(from *source, label Label) {
	terms := l.blank
	l.readTerms(from, &terms)
	cards, _ := l.Roster(terms) // readFlags has reported its faults
	c := &Campaign{Label: label, Front: l.readBoard(from, from.Value), Rules: l.Rules(terms), Upgrades: units.StatImprovements()}
	if terms.Costs != nil {
		c.CostSet = terms.Costs.ID
	}
	r := &campaignReader{loader: l, from: from, campaign: c, cards: cards}
	c.Budget, c.Growth = from.Get("budget").Int(0, maxBudget), from.Get("growth").Int(0, maxBudget)
	r.readUpgrades(from.Get("upgrades"))
	r.readSides()
	list := from.Need("battle")
	tables := list.Items()
	if list.Exists() && (len(tables) < FewestBattles || len(tables) > MostBattles) {
		list.Errorf("a campaign has from %d to %d battles, each under its own [[battle]] line, but this one has %d", FewestBattles, MostBattles, len(tables))
	}
	for _, table := range tables {
		r.readBattle(table)
	}
	r.readRoads(tables)
	if from.strict && from.Sound() && len(l.problems) == 0 {
		r.tryBattles(tables)
	}
	l.campaigns.put(from, label, c)
}

func (r *campaignReader) readUpgrades(list *tomlfile.Value) {
	if list.Exists() {
		r.campaign.Upgrades = nil
	}
	for _, item := range textsOf(list) {
		var upgrade units.Improvement
		if item.Decode(&upgrade); item.OK() && !slices.Contains(r.campaign.Upgrades, upgrade) {
			r.campaign.Upgrades = append(r.campaign.Upgrades, upgrade)
		}
	}
}

// textsOf returns a list's items, or the parts of one text between its commas and line breaks.
func textsOf(list *tomlfile.Value) (items []*tomlfile.Value) {
	if !list.Exists() || list.IsList() {
		return list.Items()
	}
	for _, line := range list.Split("\n") {
		items = append(items, line.Split(",")...)
	}
	return items
}

func (r *campaignReader) readSides() {
	c, dearer := r.campaign, 0
	for army, table := range armyTables(r.from, "campaign") {
		side := &c.Sides[army]
		side.Army = readArmy(table, UnnamedArmies[army], r.cards, c.Budget, r.from.strict)
		muster := r.cards.Muster(side.Army, 0)
		dearer = max(dearer, muster.Cost)
		for _, card := range muster.Figures {
			if r.enlist(table.Get("units"), card); !table.Has("recruits") {
				side.offer(card)
			}
		}
		r.readRecruits(table.Get("recruits"), side)
		for _, item := range textsOf(table.Get("names")) {
			side.Names = append(side.Names, item.Name())
		}
		if len(side.Names) > maxNames {
			table.Get("names").Errorf("an army has at most %d names, but this one has %d", maxNames, len(side.Names))
		}
		side.Victory = readBriefing(table.Get("victory"))
	}
	c.Budget = cmp.Or(c.Budget, dearer)
}

func (r *campaignReader) readRecruits(list *tomlfile.Value, side *Side) {
	for _, item := range textsOf(list) {
		if card, err := r.cards.Find(item.Text()); item.Check(err) {
			r.enlist(item, card)
			side.offer(card)
		}
	}
	if list.OK() && len(textsOf(list)) == 0 {
		list.Errorf("recruits names no unit, so the army could never replace a loss")
	}
}

func (s *Side) offer(card *units.Unit) {
	if !slices.Contains(s.Recruits, card.Name) {
		s.Recruits = append(s.Recruits, card.Name)
	}
}

// enlist gives the campaign a card that a value names, and those that it bursts into.
func (r *campaignReader) enlist(at *tomlfile.Value, card *units.Unit) {
	c := r.campaign
	if r.from.strict {
		at.Check(checkMarches(card))
	}
	if !slices.ContainsFunc(c.Cards, func(u units.Unit) bool { return u.Name == card.Name }) {
		c.Cards = r.cards.AddSpawn(append(c.Cards, *card), card)
	}
	if len(c.Cards) > units.MaxFigures {
		at.Check(fmt.Errorf("a campaign has at most %d different units", units.MaxFigures))
	}
}

// readBriefing makes one paragraph of a text, however its lines were broken in the file.
func readBriefing(value *tomlfile.Value) string {
	text := names.Tidy(value.Prose())
	value.Check(checkBriefing(text))
	return text
}

func (r *campaignReader) readBattle(table *tomlfile.Value) {
	c, name := r.campaign, table.Need("name")
	table.Misnamed("briefing", "description")
	b := Battle{
		Name: name.Name(), Briefing: readBriefing(table.Need("briefing")), Board: r.readBoard(r.from, table), Rounds: DefaultRounds,
		Spoils: table.Get("spoils").Int(0, maxBudget), Missions: table.Get("missions").Bool(),
	}
	readInt(table.Get("rounds"), &b.Rounds, 1, battle.MaxRounds)
	if b.Missions {
		c.Missions = &r.Missions
	}
	if name.OK() && slices.ContainsFunc(c.Battles, func(other Battle) bool { return names.Key(other.Name) == names.Key(b.Name) }) {
		name.Errorf("two battles are named %s", tomlfile.Quote(b.Name))
	}
	r.readPlace(table.Need("at"), &b)
	r.readGoals(table, &b)
	c.Battles = append(c.Battles, b)
}

func (r *campaignReader) readPlace(at *tomlfile.Value, b *Battle) {
	hexes, front := goals.ReadHexes(at), r.campaign.Front
	if len(hexes) == 0 || front == nil {
		return
	}
	b.At = hexes[0]
	at.Check((&battle.Spec{Board: front}).CheckHex(b.At))
	if len(hexes) > 1 {
		at.Check(errors.New("a battle lies on one hex of the front"))
	}
	for _, other := range r.campaign.Battles {
		if hexmap.Distance(other.At, b.At) < 2 {
			at.Check(fmt.Errorf("hex %v is on or next to the place of %s; leave a hex between two battles", b.At, other.Name))
		}
	}
}

// readGoals reads a battle's goals. One that names no army is for both.
func (r *campaignReader) readGoals(table *tomlfile.Value, b *Battle) {
	c := r.campaign
	var tables []*tomlfile.Value
	for _, item := range table.Get("goal").Items() {
		goal, _ := goals.Read(item, func(name string) bool { _, err := c.Roster().Find(name); return err == nil })
		armies := []battle.Army{0, 1}
		if value := item.Get("army"); value.Exists() {
			army, err := names.Find("army", value.Text(), []string{c.Sides[0].Name, c.Sides[1].Name})
			value.Check(err)
			armies = []battle.Army{battle.Army(army)}
		}
		for _, goal.Army = range armies {
			b.Goals, tables = append(b.Goals, goal), append(tables, item)
		}
	}
	r.goalTables = append(r.goalTables, tables)
}

func (r *campaignReader) readRoads(tables []*tomlfile.Value) {
	battles := r.campaign.Battles
	known := make([]string, len(battles))
	for place := range battles {
		known[place] = battles[place].Name
	}
	for place, table := range tables {
		for _, item := range textsOf(table.Get("links")) {
			if to, err := names.Find("battle", item.Text(), known); item.Check(err) && to != place && !slices.Contains(battles[place].Links, to) {
				battles[place].Links, battles[to].Links = append(battles[place].Links, to), append(battles[to].Links, place)
			}
		}
	}
	if !r.from.Sound() {
		return
	}
	if place := r.campaign.cutOff(); place >= 0 {
		tables[place].Errorf("no road leads to %s from the first battle; give it links, such as links = [%q]", known[place], known[0])
	}
}

// tryBattles holds each battle's map and goals to the armies as they start.
func (r *campaignReader) tryBattles(tables []*tomlfile.Value) {
	for place, table := range tables {
		spec := r.campaign.spec(place, r.campaign.StartingFigures())
		setup, err := game.NewSetup(game.Spec{Battle: spec.Battle})
		if !table.Get("map").Check(err) {
			continue
		}
		for i := range spec.Goals {
			spec.Goals[i].Faults(setup.Battle).Report(r.goalTables[place][i])
		}
	}
	if r.from.Sound() {
		r.from.Check(r.campaign.Validate())
	}
}
