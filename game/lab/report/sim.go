package report

import (
	"fmt"
	"maps"
	"slices"

	"skirmish/game/lab"
	"skirmish/hexmap"
)

// Sim tells how a battle on a board went.
func Sim(s *lab.Summary, board *hexmap.Board, origin Origin) *Page {
	results := newTable("Army", "Score", "Low", "High", "Wins", "Mean VP")
	results.add(scoreCells(s.Armies[0], s.Score, s.Wins[0], whole(s.VP[0]))...)
	results.add(scoreCells(s.Armies[1], s.Score.Complement(), s.Wins[1], whole(s.VP[1]))...)
	share := func(games int) Percent { return Percent(games) / Percent(s.Games) }
	endings := fmt.Sprintf("%v end in a wipe-out, %v reach the round limit", share(s.Endings.WipeOut), share(s.Endings.RoundLimit))
	if s.Endings.Goal > 0 {
		endings += fmt.Sprintf(", %v are ended by a goal", share(s.Endings.Goal))
	}
	page := &Page{Title: s.Scenario, Verdict: simVerdict(s), Data: unitTable(s), Facts: origin.facts(s.Method, s.Games)}
	if why := Why(s); len(why) > 0 {
		page.Sections = []Section{{Heading: "What decides it", Points: why}}
	}
	page.Sections = slices.Concat(page.Sections, []Section{
		{Heading: "Who wins", Table: results, caption: scoreCaption, chart: scoreChart([]interval{
			{s.Armies[0], s.Score, armyColours[0]}, {s.Armies[1], s.Score.Complement(), armyColours[1]},
			{"Player A in round 1", s.FirstPlayer, muted}, {"Initiative in round 1", s.Initiative, muted},
		})},
		{Heading: "How games go", chart: roundChart("The round in which the game ended", s.Lengths, s.Games), Text: fmt.Sprintf(
			"Games last %.1f rounds and %.0f actions; %s, and %v are drawn.\n"+
				"Player A of round 1 scores %s, and the winner of its initiative roll %s.",
			s.Rounds, float64(s.Steps)/float64(s.Games), endings, share(s.Draws), WithInterval(s.FirstPlayer), WithInterval(s.Initiative))},
		{Heading: "What each unit does", Table: page.Data, caption: "Means for one figure in one game. Dealt and taken are wounds. " +
			"Value is the enemy cost that it destroys for each point of its own; support such as Command is not in it."},
	}, whySections(s))
	if len(s.Goals) > 0 {
		page.Sections = append(page.Sections, goalSection(s))
	}
	if len(s.Missions) > 0 {
		page.Sections = append(page.Sections, missionSection(s))
	}
	page.Sections = append(page.Sections, Section{Heading: "Abilities at work", Table: abilityTable(s), Detail: len(s.Defined) == 0})
	page.Sections = append(page.Sections, closerLook(s, board, origin, "")...)
	return page
}

func simVerdict(s *lab.Summary) string {
	opening := noFight(s.Bloodless, s.Games, "")
	if s.Balance != lab.NotFought {
		opening += "The battle " + Leaning(s.Balance, s.Armies) + ": "
	}
	return fmt.Sprintf("%s%s won %s and %s won %s, in %s.",
		opening, s.Armies[0], WithInterval(s.WinRates[0]), s.Armies[1], WithInterval(s.WinRates[1]), played(s.Games, s.Method))
}

func unitTable(s *lab.Summary) *Table {
	t := newTable("Unit", "Army", "Figures", "Cost", "Dealt", "Taken", "Kills", "Survives", "Value")
	for _, u := range s.Units {
		t.add(u.Unit, s.Armies[u.Army], whole(u.Figures), u.Cost, decimal(u.Dealt), decimal(u.Taken), decimal(u.Kills), Percent(u.Survival), decimal(u.Value))
	}
	return t
}

func goalSection(s *lab.Summary) Section {
	t := newTable("Goal", "Army", "Prize", "Achieved", "Times a game")
	for _, goal := range s.Goals {
		t.add(goal.Goal, s.Armies[goal.Army], goal.Prize, Percent(goal.Games)/Percent(s.Games), decimal(goal.Times)/decimal(s.Games))
	}
	return Section{Heading: "Goals", Table: t, caption: "Achieved is the share of games in which the army achieved the goal at least once."}
}

func missionSection(s *lab.Summary) Section {
	t := newTable("Mission Card", "VP", "Played", "Completed", "Rounds")
	for _, card := range s.Missions {
		t.add(card.Name, card.VP, Percent(card.Played)/Percent(2*s.Games), Percent(card.Completed)/Percent(max(card.Played, 1)), decimal(card.Rounds))
	}
	return Section{Heading: "Mission Cards", Table: t, Text: fmt.Sprintf(
		"Mission Cards give %v of all VP. Played is the share of decks that play a card, and completed the share of those plays that succeed.", Percent(s.MissionShare))}
}

// abilityTable lists a designer's ability even if it was never used, since that is news.
func abilityTable(s *lab.Summary) *Table {
	t := newTable("Ability", "Uses a game")
	for _, ability := range slices.Sorted(maps.Keys(s.AbilityUses)) {
		if uses := s.AbilityUses[ability]; uses > 0 || slices.Contains(s.Defined, ability) {
			t.add(ability, decimal(uses)/decimal(s.Games))
		}
	}
	return t
}

// closerLook is the map of deaths and the games worth watching, with a suffix on their headings.
func closerLook(s *lab.Summary, board *hexmap.Board, origin Origin, suffix string) []Section {
	games := newTable("Game", "Winner", "VP", "Rounds", "Replay")
	for _, n := range s.Notable {
		winner := s.Armies[n.Result.Winner]
		if n.Result.Draw {
			winner = "drawn"
		}
		games.add(n.Why, winner, fmt.Sprintf("%d to %d", n.Result.VP[0], n.Result.VP[1]), n.Rounds, origin.replay(s.Method, n))
	}
	return []Section{
		{Heading: "Where figures died" + suffix, Detail: true, chart: deathMap(board, s.Deaths), caption: fmt.Sprintf(
			"Blue discs are for %s, and orange diamonds for %s. A mark's area follows the figures lost on its hex in %s.", s.Armies[0], s.Armies[1], played(s.Games, s.Method))},
		{Heading: "Games to watch" + suffix, Detail: true, Table: games},
	}
}
