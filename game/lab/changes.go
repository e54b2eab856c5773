package lab

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"

	"skirmish/data/files/names"
	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/rules"
	"skirmish/units"
)

// Difference is how one battle differs from another.
type Difference struct {
	// Changes lists it in words.
	Changes []string `json:"changes"`
	// Army is the one army that was changed. It is nil if both were, or the rules or the map.
	Army *battle.Army `json:"changed_army"`
	// Favours is the army that best play could only help, because every change is
	// a strict upgrade of its cards or a strict downgrade of its enemy's. Otherwise it is nil.
	Favours *battle.Army `json:"strictly_favours"`
}

// Subject is the army that a verdict speaks of: the one that was changed, or else the first.
func (d Difference) Subject() battle.Army {
	if d.Army == nil {
		return 0
	}
	return *d.Army
}

// Diff works out how a battle was changed.
func Diff(before, after *game.Setup) Difference {
	d := Difference{Changes: []string{}}
	var touched [2]bool
	onlyHelps := [2]bool{true, true}
	for army := range battle.Army(2) {
		for _, card := range cardsOf(after.Battle, army) {
			was := find(before.Battle.Cards, card.Name)
			if was == nil {
				continue
			}
			for _, change := range card.ChangesFrom(was) {
				touched[army] = true
				onlyHelps[army] = onlyHelps[army] && isUpgrade(was, &card)
				onlyHelps[army.Other()] = onlyHelps[army.Other()] && isUpgrade(&card, was)
				if !slices.Contains(d.Changes, change) {
					d.Changes = append(d.Changes, change)
				}
			}
		}
		force := after.Battle.Armies[army]
		if !slices.EqualFunc(force.Units, before.Battle.Armies[army].Units, func(a, b units.Unit) bool { return a.Name == b.Name }) {
			d.Changes, touched[army], onlyHelps = append(d.Changes, "other units for "+force.Name), true, [2]bool{}
		}
	}
	if shared := sharedChanges(before, after); len(shared) > 0 {
		return Difference{Changes: append(d.Changes, shared...)}
	}
	d.Army, d.Favours = onlyOne(touched), onlyOne(onlyHelps)
	return d
}

// onlyOne returns the army of which something holds, or nil if it holds of both or of neither.
func onlyOne(holds [2]bool) *battle.Army {
	if holds[0] == holds[1] {
		return nil
	}
	return new(battle.Army(slices.Index(holds[:], true)))
}

// sharedChanges lists the changes to what is no army's own.
func sharedChanges(before, after *game.Setup) []string {
	old, now := before.Battle, after.Battle
	changes := now.Rules.ChangesFrom(&old.Rules)
	if old.Rounds != now.Rounds {
		changes = append(changes, fmt.Sprintf("rounds %d → %d", old.Rounds, now.Rounds))
	}
	if !slices.Equal(old.Board.Lines(), now.Board.Lines()) {
		changes = append(changes, "another map")
	}
	if a, b := before.Spec(), after.Spec(); !reflect.DeepEqual(a.Missions, b.Missions) || !reflect.DeepEqual(a.MissionCommand, b.MissionCommand) {
		changes = append(changes, "other cards")
	}
	if !bytes.Equal(otherTerms(before), otherTerms(after)) {
		changes = append(changes, "other terms of the scenario")
	}
	return changes
}

// otherTerms encodes all of a setup that Diff has no words for, so that no change can pass for none.
func otherTerms(setup *game.Setup) []byte {
	spec := setup.Spec()
	spec.Name, spec.Missions, spec.MissionCommand = "", nil, nil
	b := &spec.Battle
	b.Board, b.Rules, b.Rounds, b.Spawn = nil, rules.Default(), 0, nil
	for army := range b.Armies {
		b.Armies[army].Name, b.Armies[army].Units = "", nil
	}
	text, _ := json.Marshal(spec) // the game's own values always encode
	return text
}

// cardsOf lists an army's cards once each, with those that can burst out of its figures.
func cardsOf(setup *battle.Setup, army battle.Army) []units.Unit {
	cards := distinct(setup.Armies[army].Units)
	for i := 0; i < len(cards); i++ {
		if child := find(setup.Spawn, cards[i].BurstsInto.Unit); child != nil && find(cards, child.Name) == nil {
			cards = append(cards, *child)
		}
	}
	return cards
}

func find(cards []units.Unit, name string) *units.Unit {
	key := names.Key(name)
	if i := slices.IndexFunc(cards, func(u units.Unit) bool { return names.Key(u.Name) == key }); i >= 0 {
		return &cards[i]
	}
	return nil
}

func distinct(cards []units.Unit) (list []units.Unit) {
	for _, card := range cards {
		if !slices.ContainsFunc(list, func(u units.Unit) bool { return u.Name == card.Name }) {
			list = append(list, card)
		}
	}
	return list
}
