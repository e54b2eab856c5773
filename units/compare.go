package units

import (
	"fmt"
	"slices"
	"strconv"
)

// ChangesFrom lists in words how the card plays differently from an earlier one.
func (u *Unit) ChangesFrom(was *Unit) (changes []string) {
	note := func(what string, from, to any) {
		if from != to {
			changes = append(changes, fmt.Sprintf("%s %s %v → %v", u.Name, what, from, to))
		}
	}
	for stat := range StatCount {
		if stat != Melee || u.Melee != nil || was.Melee != nil {
			note(stat.String(), stat.Of(was), stat.Of(u))
		}
	}
	note("side", was.Side, u.Side)
	note("weapon", was.Faction.Weapon, u.Faction.Weapon)
	note("grenade", was.Faction.Grenade, u.Faction.Grenade)
	note("salvages", !was.Faction.NeverSalvages, !u.Faction.NeverSalvages)
	note("bursts into", was.burstText(), u.burstText())
	note("limit", was.Limit, u.Limit)
	for _, old := range definitionsOf(was.Abilities) {
		if now := findDefinition(definitionsOf(u.Abilities), old.Name); now != nil {
			note(old.Name, strconv.Quote(old.Text(false)), strconv.Quote(now.Text(false)))
		}
	}
	return slices.Concat(changes, listChanges(u.Name, was.AbilityTexts(), u.AbilityTexts()), listChanges(u.Name, was.Traits, u.Traits))
}

func (u *Unit) burstText() string {
	if u.BurstsInto.Count == 0 {
		return "nothing"
	}
	return u.BurstsInto.String()
}

func listChanges[T comparable](name string, before, after []T) (changes []string) {
	for _, item := range after {
		if !slices.Contains(before, item) {
			changes = append(changes, fmt.Sprintf("%s gains %v", name, item))
		}
	}
	for _, item := range before {
		if !slices.Contains(after, item) {
			changes = append(changes, fmt.Sprintf("%s loses %v", name, item))
		}
	}
	return changes
}
