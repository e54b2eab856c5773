package netplay

import (
	"encoding/json"
	"fmt"
	"slices"

	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/rules"
	"skirmish/game/scenario"
	"skirmish/hexmap"
	"skirmish/units"
)

// Differences lists, a line each, how the offer's rules, map, decks and unit cards differ from the built-in data.
func (o *Offer) Differences() ([]string, error) {
	var cards []units.Unit
	for _, card := range o.Cards {
		cards = append(cards, *card)
	}
	return differences(o.Setup.Spec(), cards)
}

// Differences lists the same for all of a campaign's battles, and for its cards before any upgrade.
func (f *Front) Differences() ([]string, error) {
	c := f.State.Campaign
	spec := game.Spec{Battle: battle.Spec{Rules: c.Rules, Board: c.Battles[0].Board}, Missions: c.Missions}
	var boards []*hexmap.Board
	for _, later := range c.Battles[1:] {
		boards = append(boards, later.Board)
	}
	return differences(spec, c.Cards, boards...)
}

func differences(spec game.Spec, moreCards []units.Unit, moreBoards ...*hexmap.Board) ([]string, error) {
	builtIn, err := scenario.Load(scenario.Options{})
	if err != nil {
		return nil, err
	}
	roster, err := builtIn.Roster(builtIn.Blank())
	if err != nil {
		return nil, err
	}
	lines := spec.Battle.Rules.ChangesFrom(new(rules.Default()))
	for _, board := range append(moreBoards, spec.Battle.Board) {
		if !slices.ContainsFunc(builtIn.Maps(), func(m scenario.Map) bool { return slices.Equal(m.Board.Lines(), board.Lines()) }) {
			lines = append(lines, fmt.Sprintf("%s is not a built-in map", board.Name))
		}
	}
	if spec.Missions != nil && !sameData(spec.Missions, builtIn.Missions) {
		lines = append(lines, "Mission Cards: the deck or the weather is not the built-in one")
	}
	if spec.MissionCommand != nil && !sameData(spec.MissionCommand, builtIn.MissionCommand) {
		lines = append(lines, "Mission Command: the cards or the missions are not the built-in ones")
	}
	cards := slices.Concat(spec.Battle.Armies[0].Units, spec.Battle.Armies[1].Units, spec.Battle.Spawn, moreCards)
	listed := map[string]bool{}
	for i, card := range cards {
		if !listed[card.Name] {
			lines = append(lines, cardDifferences(&cards[i], roster)...)
		}
		listed[card.Name] = true
	}
	return lines, nil
}

// sameData compares two values as they travel, where an empty list and no list are alike.
func sameData(a, b any) bool {
	first, _ := json.Marshal(a)
	second, _ := json.Marshal(b)
	return string(first) == string(second)
}

func cardDifferences(card *units.Unit, roster *units.Roster) []string {
	builtIn, err := roster.Find(card.Name)
	if err != nil {
		return []string{card.Name + " is not a built-in unit"}
	}
	return card.ChangesFrom(builtIn)
}
