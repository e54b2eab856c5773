// Package rulebook is the rule book as plain text, with the numbers of a given set of rules.
package rulebook

import (
	"fmt"
	"slices"
	"strings"

	"skirmish/data/files/names"
	"skirmish/game/engine/missions"
	"skirmish/game/engine/rules"
	"skirmish/hexmap"
	"skirmish/units"
)

// Chapter is a group of entries.
type Chapter struct {
	Title   string  `json:"title"`
	Entries []Entry `json:"entries"`
}

// Entry explains one thing. Its note is a few words on its kind or its setting.
type Entry struct {
	Name string `json:"name"`
	Note string `json:"note,omitempty"`
	Text string `json:"text"`
	// Icon names its picture, where its name does not.
	Icon string `json:"-"`
}

// The titles of the chapters whose entries are named after pieces of the game.
const (
	Stats     = "Stats"
	Terrain   = "Terrain"
	Abilities = "Abilities"
	Traits    = "Traits"
)

// Chapters returns the whole book, in reading order. The deck is nil if no Mission Cards are in play.
// Any abilities that files define follow the printed ones.
func Chapters(r *rules.Rules, deck *missions.Box, defined ...units.Tagged) []Chapter {
	return []Chapter{
		{"The round", round(r)},
		{"Moving", moving(r)},
		{"Attacking", attacking(r)},
		{Stats, each(units.StatCount, func(s units.Stat) Entry { return Entry{Name: StatName(s), Text: StatText(s)} })},
		{Terrain, each(hexmap.Terrains, func(t hexmap.Terrain) Entry { return Entry{Name: t.String(), Text: t.Text()} })},
		{Abilities, abilities(r, defined)},
		{Traits, each(units.TraitCount, func(t units.Trait) Entry { return Entry{Name: t.String(), Text: r.TraitText(t)} })},
		{"Cards", cards(deck)},
		{"Switches", switches(r)},
	}
}

func abilities(r *rules.Rules, defined []units.Tagged) []Entry {
	entry := func(t units.Tagged) Entry {
		text, note := r.Explain(t)
		return Entry{Name: t.Name(), Note: note, Text: text, Icon: t.Icon()}
	}
	entries := each(units.AbilityCount, func(a units.Ability) Entry { return entry(a.Tagged()) })
	for _, t := range defined {
		entries = append(entries, entry(t))
	}
	return entries
}

func each[T ~uint8](count T, entry func(T) Entry) []Entry {
	entries := make([]Entry, count)
	for i := range entries {
		entries[i] = entry(T(i))
	}
	return entries
}

// Search returns the chapters cut down to the entries that hold every word of the query.
// Within a chapter, entries that the query names come first.
func Search(book []Chapter, query string) (found []Chapter) {
	matches := func(text string) bool {
		text = names.Key(text)
		return !slices.ContainsFunc(strings.Fields(query), func(word string) bool { return !strings.Contains(text, names.Key(word)) })
	}
	for _, chapter := range book {
		var named, others []Entry
		for _, entry := range chapter.Entries {
			if matches(entry.Name) {
				named = append(named, entry)
			} else if matches(entry.Name + "." + entry.Note + "." + entry.Text) {
				others = append(others, entry)
			}
		}
		if entries := slices.Concat(named, others); len(entries) > 0 {
			found = append(found, Chapter{chapter.Title, entries})
		}
	}
	return found
}

// StatName is a stat's name as a heading.
func StatName(s units.Stat) string { return Capital(s.String()) }

// StatText explains a stat.
func StatText(s units.Stat) string {
	return [units.StatCount]string{
		units.Cost:     "The points that the figure takes from an army's budget, and that the enemy scores when it is lost.",
		units.Attack:   "The damage of one hit or one blast, and of one blow unless the card has a melee value.",
		units.Range:    "How many hexes away its weapon reaches.",
		units.Defense:  "What an enemy must roll on one die to hit it. Higher is safer.",
		units.Speed:    "How many hexes it moves in an activation.",
		units.Wounds:   "The damage that kills it.",
		units.Stamina:  "Pays for sprints, jumps and firing abilities.",
		units.Grenades: "How many it can throw in the whole battle.",
		units.Melee:    "The damage of one blow, whatever weapon it holds. A card that shows none strikes with its attack value.",
	}[s]
}

// RuleName is a switch's or a number's name in words: "EMP affects" for emp_affects.
func RuleName(rule rules.Rule) string {
	return Capital(strings.NewReplacer("emp_", "EMP ", "c4_", "C-4 ", "_vp", " VP", "_", " ").Replace(rule.Name))
}

// Count writes a number with a regular noun: "1 wound", "2 wounds", "3 hexes".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	if strings.HasSuffix(noun, "x") {
		noun += "e"
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Capital starts one of the game's own terms with a capital letter.
func Capital(s string) string { return strings.ToUpper(s[:1]) + s[1:] }

func switches(r *rules.Rules) (entries []Entry) {
	for _, rule := range rules.All() {
		if rule.Switch {
			entries = append(entries, Entry{Name: RuleName(rule), Note: fmt.Sprintf("%s = %s", rule.Name, rule.Value(r)), Text: rule.Text})
		}
	}
	return entries
}
