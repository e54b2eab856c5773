package patch

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"skirmish/data/files/names"
	"skirmish/game/engine/missioncommand"
	"skirmish/game/engine/missions"
	"skirmish/game/scenario"
	"skirmish/hexmap"
	"skirmish/units"
)

// Kind is a sort of thing that data files hold.
type Kind string

// The kinds, in the order of the notes.
const (
	Rule           Kind = "rule"
	Faction        Kind = "faction"
	Ability        Kind = "ability"
	Unit           Kind = "unit"
	MissionCard    Kind = "mission card"
	MissionCommand Kind = "mission command"
	CostSet        Kind = "cost set"
	Map            Kind = "map"
	Army           Kind = "army"
	Campaign       Kind = "campaign"
	Scenario       Kind = "scenario"
)

// Change is one thing that differs between two versions.
type Change struct {
	Kind    Kind   `json:"kind"`
	Subject string `json:"subject"`
	Text    string `json:"change"`
}

func noted(kind Kind, subject string, texts ...string) (changes []Change) {
	for _, text := range texts {
		changes = append(changes, Change{kind, subject, text})
	}
	return changes
}

// things says how to tell apart, describe and compare the things of one kind.
type things[T any] struct {
	kind           Kind
	name, describe func(T) string
	differ         func(was, now T) []string
}

// changes pairs two lists by name, and where a name repeats, in order.
func (t things[T]) changes(before, after []T) (changes []Change) {
	unpaired := map[string][]T{}
	for _, was := range before {
		unpaired[names.Key(t.name(was))] = append(unpaired[names.Key(t.name(was))], was)
	}
	for _, now := range after {
		key := names.Key(t.name(now))
		if earlier := unpaired[key]; len(earlier) > 0 {
			changes, unpaired[key] = append(changes, noted(t.kind, t.name(now), t.differ(earlier[0], now)...)...), earlier[1:]
		} else {
			changes = append(changes, Change{t.kind, t.name(now), strings.TrimSuffix("new: "+t.describe(now), ".")})
		}
	}
	for _, was := range before {
		if key := names.Key(t.name(was)); len(unpaired[key]) > 0 {
			changes, unpaired[key] = append(changes, Change{t.kind, t.name(was), "removed"}), unpaired[key][1:]
		}
	}
	return changes
}

// Changes lists every way in which one library differs from an earlier one.
func Changes(before, after *scenario.Library) []Change {
	was, now := before.Rules(before.Blank()), after.Rules(after.Blank())
	var changes []Change
	for _, change := range now.ChangesFrom(&was) {
		rule, text, _ := strings.Cut(change, " ")
		changes = append(changes, Change{Rule, rule, text})
	}
	changes = slices.Concat(changes, componentChanges(before, after, before.Blank(), after.Blank()),
		costSets.changes(before.CostSets(), after.CostSets()), boards.changes(before.Maps(), after.Maps()), armies.changes(before.Armies(), after.Armies()))
	changes = append(changes, campaigns(after, changes).changes(before.Campaigns(), after.Campaigns())...)
	scenarios := things[scenario.Scenario]{
		Scenario, func(s scenario.Scenario) string { return s.ID }, describeScenario,
		func(was, now scenario.Scenario) []string { return scenarioChanges(before, after, was, now, changes) },
	}
	return append(append([]Change{}, changes...), scenarios.changes(before.Scenarios(), after.Scenarios())...)
}

// componentChanges compares the cards and decks of two scenarios.
func componentChanges(before, after *scenario.Library, was, now scenario.Scenario) []Change {
	// A library that loaded has sound rosters.
	old, _ := before.Roster(was)
	roster, _ := after.Roster(now)
	a, b := *before.ComponentsOf(was), *after.ComponentsOf(now)
	changes := slices.Concat(factions.changes(firstOfEachSide(old), firstOfEachSide(roster)),
		abilities.changes(old.Abilities()[units.AbilityCount:], roster.Abilities()[units.AbilityCount:]), cards.changes(old.All(), roster.All()),
		missionCards.changes(a.Missions.Cards, b.Missions.Cards), commandMissions.changes(a.MissionCommand.Missions, b.MissionCommand.Missions))
	a.Missions.Cards, b.Missions.Cards, a.MissionCommand.Missions, b.MissionCommand.Missions = nil, nil, nil, nil
	return slices.Concat(changes, noted(MissionCard, "The deck", fieldChanges(a.Missions, b.Missions)...),
		noted(MissionCommand, "The box", fieldChanges(a.MissionCommand, b.MissionCommand)...))
}

func firstOfEachSide(roster *units.Roster) (firsts []*units.Unit) {
	for _, side := range roster.Sides() {
		firsts = append(firsts, roster.All()[slices.IndexFunc(roster.All(), func(u *units.Unit) bool { return u.Side == side })])
	}
	return firsts
}

var (
	factions = things[*units.Unit]{
		Faction, func(u *units.Unit) string { return u.Side }, func(u *units.Unit) string { return u.Faction.Text() },
		func(was, now *units.Unit) []string {
			return fieldChanges(factionKeys(was.Faction), factionKeys(now.Faction))
		},
	}
	abilities = things[units.Tagged]{
		Ability, units.Tagged.Name, func(t units.Tagged) string { return t.Definition.Text(false) },
		func(was, now units.Tagged) []string { return fieldChanges(abilityKeys(was), abilityKeys(now)) },
	}
	cards        = things[*units.Unit]{Unit, func(u *units.Unit) string { return u.Name }, describeCard, cardChanges}
	missionCards = things[missions.Card]{
		MissionCard, func(c missions.Card) string { return c.Name }, func(c missions.Card) string { return fmt.Sprintf("%d VP. %s", c.VP, c.Text()) },
		fieldChanges[missions.Card],
	}
	commandMissions = things[missioncommand.Mission]{
		MissionCommand, func(m missioncommand.Mission) string { return m.Name }, func(m missioncommand.Mission) string { return m.Steps() },
		fieldChanges[missioncommand.Mission],
	}
	costSets = things[*scenario.CostSet]{
		CostSet, func(c *scenario.CostSet) string { return c.ID },
		func(c *scenario.CostSet) string {
			return strings.Join(fieldChanges(keys{}, keys{"cost of": c.Costs, "limit of": c.Limits, "rule": c.Rules}), ", ")
		},
		func(was, now *scenario.CostSet) []string { return fieldChanges(costKeys(was), costKeys(now)) },
	}
	boards = things[scenario.Map]{
		Map, func(m scenario.Map) string { return m.ID }, func(m scenario.Map) string { return sizeOf(m.Board) + " hexes" },
		func(was, now scenario.Map) []string {
			return append(fieldChanges(labelKeys(was.Label), labelKeys(now.Label)), boardChanges(was.Board, now.Board)...)
		},
	}
	armies = things[units.Army]{Army, func(a units.Army) string { return a.Name }, units.Army.List, armyChanges}
)

// campaigns is given the changes that have been told of the library.
func campaigns(library *scenario.Library, shared []Change) things[*scenario.Campaign] {
	return things[*scenario.Campaign]{
		Campaign, func(c *scenario.Campaign) string { return c.ID },
		func(c *scenario.Campaign) string {
			return fmt.Sprintf("%s against %s, in %d battles", c.Sides[0].Name, c.Sides[1].Name, len(c.Battles))
		},
		func(was, now *scenario.Campaign) []string {
			// Its cost set has words of its own for a change, such as "cost of Grunt 80 → 58".
			told := func(change Change, inCostSet string) bool {
				return slices.Contains(shared, change) || was.CostSet == now.CostSet && slices.Contains(shared, Change{CostSet, now.CostSet, inCostSet})
			}
			terms := slices.DeleteFunc(now.Rules.ChangesFrom(&was.Rules), func(change string) bool {
				rule, text, _ := strings.Cut(change, " ")
				return told(Change{Rule, rule, text}, "rule "+change)
			})
			for i, card := range now.Cards {
				if at := slices.IndexFunc(was.Cards, func(u units.Unit) bool { return u.Name == card.Name }); at >= 0 {
					for _, change := range cardChanges(&was.Cards[at], &now.Cards[i]) {
						stat, text, _ := strings.Cut(change, " ")
						_, value, _ := strings.Cut(text, "→ ")
						if own, of := (Change{Unit, card.Name, change}), stat+" of "+card.Name; !told(own, of+" "+text) && !told(own, of+" is now "+value) {
							terms = append(terms, card.Name+" "+change)
						}
					}
				}
			}
			return slices.Concat(fieldChanges(campaignKeys(was), campaignKeys(now)), terms, boardChanges(was.Front, now.Front), battleBoardChanges(library, was, now, shared))
		},
	}
}

func battleBoardChanges(library *scenario.Library, was, now *scenario.Campaign, shared []Change) (changes []string) {
	for _, b := range now.Battles {
		if at := slices.IndexFunc(was.Battles, func(old scenario.Battle) bool { return old.Name == b.Name }); at >= 0 {
			for _, change := range ownBoardChanges(library, was.Battles[at].Board, b.Board, shared) {
				changes = append(changes, "battle "+b.Name+" "+change)
			}
		}
	}
	return changes
}

// campaignKeys leaves out the cards, rules and maps, which may have been told already.
func campaignKeys(c *scenario.Campaign) keys {
	battles := keys{}
	for _, b := range c.Battles {
		name := b.Board.Name
		b.Board = nil
		battles[b.Name] = keys{"": b, "map": name}
	}
	return keys{"": labelKeys(c.Label), "army": c.Sides, "budget": c.Budget, "growth": c.Growth, "upgrades": c.Upgrades, "battle": battles}
}

func factionKeys(f units.Faction) keys {
	return keys{"colour": f.Colour, "weapon": f.Weapon, "grenade": f.Grenade, "salvages": !f.NeverSalvages, "silhouette": f.Silhouette}
}

func abilityKeys(t units.Tagged) keys {
	return keys{"effect": t.Definition.Text(false), "tag": t.Definition.Tag, "icon": t.Definition.Icon}
}

func labelKeys(l scenario.Label) keys { return keys{"name": l.Name, "description": l.Description} }

func costKeys(c *scenario.CostSet) keys {
	return keys{"": labelKeys(c.Label), "cost of": c.Costs, "limit of": c.Limits, "rule": c.Rules}
}

func describeCard(u *units.Unit) string {
	words := []string{u.Side}
	for stat := range units.Melee {
		words = append(words, fmt.Sprint(stat, " ", stat.Of(u)))
	}
	return strings.Join(append(words, u.Remarks()...), ", ")
}

// cardChanges leaves out what comes of a change to the card's faction or to an ability, which are told once, by themselves.
func cardChanges(old, now *units.Unit) (changes []string) {
	was := *old
	if was.Abilities = slices.Clone(old.Abilities); was.Side == now.Side {
		was.Faction = now.Faction
	}
	for i, had := range was.Abilities {
		if at := slices.IndexFunc(now.Abilities, had.Same); at >= 0 {
			was.Abilities[i].Definition = now.Abilities[at].Definition
		}
	}
	for _, change := range now.ChangesFrom(&was) {
		changes = append(changes, strings.TrimPrefix(change, now.Name+" "))
	}
	looks := func(u *units.Unit) keys {
		return keys{"name": u.Name, "text": u.Text, "silhouette": u.Silhouette, "house": u.House}
	}
	changes = append(changes, fieldChanges(looks(old), looks(now))...)
	if (old.Picture == nil) != (now.Picture == nil) || old.Picture != nil && !bytes.Equal(old.Picture.PNG(), now.Picture.PNG()) {
		changes = append(changes, "another picture")
	}
	return changes
}

func sizeOf(b *hexmap.Board) string { return fmt.Sprintf("%d × %d", b.Width, b.Height) }

func boardChanges(was, now *hexmap.Board) []string {
	const mostNamed = 6
	changes := fieldChanges(keys{"theme": was.Theme}, keys{"theme": now.Theme})
	if sizeOf(was) != sizeOf(now) {
		return append(changes, "redrawn, "+sizeOf(was)+" → "+sizeOf(now))
	}
	var hexes []string
	for h := range now.Hexes().All() {
		if from, to := was.Terrain(h), now.Terrain(h); from != to {
			hexes = append(hexes, strings.ToLower(fmt.Sprintf("hex %v %v → %v", h, from, to)))
		}
	}
	if len(hexes) > mostNamed {
		hexes = []string{"other terrain on " + strconv.Itoa(len(hexes)) + " hexes"}
	}
	return append(changes, hexes...)
}

func armyChanges(was, now units.Army) (changes []string) {
	var listed []string
	more := map[string]int{}
	for i, squad := range slices.Concat(now.Squads, was.Squads) {
		key := names.Key(squad.Unit)
		if _, known := more[key]; !known {
			listed = append(listed, squad.Unit)
		}
		if more[key] += squad.Count; i >= len(now.Squads) {
			more[key] -= 2 * squad.Count
		}
	}
	for _, unit := range listed {
		if count := more[names.Key(unit)]; count > 0 {
			changes = append(changes, "gains "+units.Squad{Count: count, Unit: unit}.String())
		} else if count < 0 {
			changes = append(changes, "loses "+units.Squad{Count: -count, Unit: unit}.String())
		}
	}
	if len(changes) == 0 && names.Key(was.List()) != names.Key(now.List()) {
		return []string{"is listed in another order"}
	}
	return changes
}

func describeScenario(s scenario.Scenario) string {
	return fmt.Sprintf("%s (%s) against %s (%s) on %s, for %d rounds",
		s.Armies[0].Name, s.Armies[0].List(), s.Armies[1].Name, s.Armies[1].List(), s.Board.Name, s.Rounds)
}

func scenarioKeys(s scenario.Scenario) keys {
	goals := keys{}
	for _, goal := range s.Goals {
		name := goal.Name + [2]string{" of the first army", " of the second army"}[goal.Army]
		for goals[name] != nil {
			name += "'"
		}
		goals[name] = goal
	}
	return keys{
		"": labelKeys(s.Label), "order": s.Order, "map": s.Board.Name, "rounds": s.Rounds, "budget": s.Budget,
		"costs": cmp.Or(s.Costs, &scenario.CostSet{Label: scenario.Label{ID: scenario.PrintedCosts}}).ID, "rule": s.Rules,
		"missions": s.Missions, "mission_command": s.MissionCommand, "goal": goals,
		"first army": armyKeys(s, 0), "second army": armyKeys(s, 1),
	}
}

func armyKeys(s scenario.Scenario, army int) keys {
	var starts []keys
	for _, start := range s.Starts[army] {
		starts = append(starts, keys{"units": start.Squads, "round": start.Round, "at": start.Hexes, "facing": start.Facing})
	}
	return keys{"name": s.Armies[army].Name, "start": starts}
}

// scenarioChanges lists what is a scenario's own, and not among the changes that all of them share.
func scenarioChanges(before, after *scenario.Library, was, now scenario.Scenario, shared []Change) []string {
	changes := fieldChanges(scenarioKeys(was), scenarioKeys(now))
	for army := range now.Armies {
		for _, change := range armyChanges(was.Armies[army], now.Armies[army]) {
			changes = append(changes, now.Armies[army].Name+" "+change)
		}
	}
	changes = append(changes, ownBoardChanges(after, was.Board, now.Board, shared)...)
	if was.Costs != nil && now.Costs != nil && was.Costs.ID == now.Costs.ID {
		for _, change := range costSets.differ(was.Costs, now.Costs) {
			if !slices.Contains(shared, Change{CostSet, now.Costs.ID, change}) {
				changes = append(changes, change)
			}
		}
	}
	was.Costs, now.Costs = before.Blank().Costs, after.Blank().Costs
	for _, change := range componentChanges(before, after, was, now) {
		if !slices.Contains(shared, change) {
			changes = append(changes, change.Subject+" "+change.Text)
		}
	}
	return changes
}

// ownBoardChanges lists the changes to a board, unless it is another by name, or they are those of the library's map of that name.
func ownBoardChanges(library *scenario.Library, was, now *hexmap.Board, shared []Change) []string {
	changes := boardChanges(was, now)
	told := slices.ContainsFunc(library.Maps(), func(m scenario.Map) bool {
		return m.Board.Name == now.Name && !slices.ContainsFunc(changes, func(text string) bool { return !slices.Contains(shared, Change{Map, m.ID, text}) })
	})
	if told || was.Name != now.Name {
		return nil
	}
	return changes
}

func sameGround(a, b *hexmap.Board) bool { return slices.Equal(a.Lines(), b.Lines()) }
