package lab

import (
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"skirmish/data/files/store"
	"skirmish/game/engine/rules"
	"skirmish/game/ui"
	"skirmish/game/ui/kit/filepicker"
	"skirmish/game/ui/kit/widget"
	"skirmish/units"
)

const changesFolder filepicker.Folder = "changes"

// edits are the changes made on the screen, as files would hold them.
type edits struct {
	// data is a data file of the changes to cards and switches, or empty if there are none.
	data string
	// armies is nil if they are as they were.
	armies *[2]units.Army
	// outranked names what the scenario's own cards, rules or cost set will override in that file.
	outranked []string
}

func (e *edits) any() bool { return e.data != "" || e.armies != nil }

// Unsaved implements ui.Draft.
func (s *Screen) Unsaved() bool { return s.edits.any() && !reflect.DeepEqual(s.edits, s.saved) }

func line(key string, value any) string {
	text, _ := toml.Marshal(map[string]any{key: value}) // numbers and texts always encode
	return strings.TrimSpace(string(text))
}

func (s *Screen) findEdits() (e edits) {
	var tables []string
	old, _ := s.library.Roster(s.base)
	roster, _ := s.library.Roster(s.changed) // restart reports any fault
	shared, _ := s.library.Roster(s.library.Blank())
	for i, card := range roster.All() {
		if lines := cardLines(old.All()[i], card); len(lines) > 0 {
			tables = append(tables, "[[unit]]\n"+line("name", card.Name)+"\n"+strings.Join(lines, "\n"))
		}
		if outside, err := shared.Find(card.Name); err == nil {
			e.outranked = append(e.outranked, s.outrankedStats(outside, old.All()[i], card)...)
		}
	}
	var lines []string
	was, now := s.library.Rules(s.base), s.library.Rules(s.changed)
	for _, rule := range rules.All() {
		if rule.Value(&was) == rule.Value(&now) {
			continue
		}
		lines = append(lines, line(rule.Name, rule.Value(&now))+" # was "+rule.Value(&was))
		if s.base.Rules[rule.Name] != "" || s.base.Costs != nil && s.base.Costs.Rules[rule.Name] != "" {
			e.outranked = append(e.outranked, rule.Name)
		}
	}
	if len(lines) > 0 {
		tables = append(tables, "[rules]\n"+strings.Join(lines, "\n"))
	}
	if len(tables) > 0 {
		e.data = "# Changes made in the lab. Lay them over your data with --data.\n\n" + strings.Join(tables, "\n\n") + "\n"
	}
	if !reflect.DeepEqual(s.base.Armies, s.changed.Armies) {
		e.armies = new(s.changed.Armies)
	}
	return e
}

// outrankedStats names the changes to those stats that the scenario sets for itself, given the card outside the scenario.
func (s *Screen) outrankedStats(outside, was, now *units.Unit) (list []string) {
	for stat := range units.StatCount {
		own := stat.Of(outside) != stat.Of(was) || stat == units.Cost && s.base.Costs != nil && s.base.Costs.Costs[was.Name] > 0
		if own && stat.Of(was) != stat.Of(now) {
			list = append(list, fmt.Sprintf("%s's %v", was.Name, stat))
		}
	}
	return list
}

// cardLines gives a line of a unit's table for each key that the screen has changed.
func cardLines(was, now *units.Unit) (lines []string) {
	for stat := range units.StatCount {
		changed := stat.Of(was) != stat.Of(now)
		if stat == units.Melee { // it follows the attack until it is given
			changed = now.Melee != nil && (changed || was.Melee == nil && was.Attack != now.Attack)
		}
		if changed {
			lines = append(lines, fmt.Sprintf("%v = %d # was %d", stat, stat.Of(now), stat.Of(was)))
		}
	}
	if sorted := func(u *units.Unit) []string { return slices.Sorted(slices.Values(u.AbilityTexts())) }; !slices.Equal(sorted(was), sorted(now)) {
		lines = append(lines, line("abilities", now.AbilityTexts()))
	}
	return lines
}

func (s *Screen) showSave(app *ui.App) {
	field, first := &widget.Field{Text: s.base.Name + " changes", Limit: 60}, true
	note := "It goes into the folder changes, beside your saves. Give it to any command, or to the window, with --data."
	if s.edits.data != "" && s.edits.armies != nil {
		note = "The cards and switches go into the folder changes, and the armies into a second file there. Give both to --data."
	}
	if len(s.edits.outranked) > 0 {
		note = "This scenario's own cards, rules or costs outrank any data file in: " + strings.Join(s.edits.outranked, ", ") + "."
	}
	app.Dialog(func(c *widget.Context) bool {
		if first {
			c.Focus(field)
			first = false
		}
		name, save := strings.TrimSpace(field.Text), widget.Button{Label: "Save file", Kind: widget.Primary}
		if name == "" {
			save.Disabled = "Type a name first."
		}
		answer := c.Prompt("Save the changes", "Name", note, field, save)
		if answer == widget.Yes {
			s.save(app, name)
		}
		return answer != widget.Waiting
	})
}

// save writes the cards and switches to one file, and other armies as a copy of the scenario to another.
func (s *Screen) save(app *ui.App, name string) {
	e, library, changed, path := s.edits, s.library, s.changed, changesFolder.Path(app, name)
	done := func(paths string) {
		s.saved = e
		app.Toast("Saved to " + paths)
	}
	saveArmies := func(path, told string) {
		app.Overwrite(path, func() {
			if !app.Report(library.SaveCopy(changed, path)) {
				done(told)
			}
		})
	}
	if e.data == "" {
		saveArmies(path, path)
		return
	}
	app.Overwrite(path, func() {
		switch {
		case app.Report(store.WriteFile(path, []byte(e.data), store.Shared)):
		case e.armies != nil:
			armies := changesFolder.Path(app, name+" armies")
			saveArmies(armies, path+" and "+filepath.Base(armies))
		default:
			done(path)
		}
	})
}
