// Package armybuilder is the screen on which an army is put together within a budget, saved and opened.
package armybuilder

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"skirmish/data/files/names"
	"skirmish/data/files/store"
	"skirmish/game/engine/rules"
	"skirmish/game/scenario"
	"skirmish/game/text/rulebook"
	"skirmish/game/ui"
	"skirmish/game/ui/kit/filepicker"
	"skirmish/game/ui/kit/keys"
	"skirmish/game/ui/kit/widget"
	"skirmish/units"
)

// usualBudget is offered where no scenario sets one.
const usualBudget = 1000

// Screen builds one army of a scenario.
type Screen struct {
	// scenario has the budget, costs and changed cards that the army is held to.
	scenario scenario.Scenario
	seat     int
	use      func(scenario.Scenario) // nil when no battle waits for the army

	army    units.Army
	kept    armyFile      // as last opened or saved
	rolled  []units.Squad // the last random army
	name    widget.Field
	side    string // empty for all
	shown   string
	scrolls struct{ roster, card, army widget.Scroll }

	// These are worked out afresh each frame, unless a host has set them and the budget.
	setByHost bool
	roster    *units.Roster
	rules     rules.Rules
}

// armyFile is an army as it was read or written. Its path is empty unless that was among the player's own.
type armyFile struct {
	units.Army

	path string
	seen store.Fingerprint
}

// New returns the builder with an empty army, for saving.
func New(library *scenario.Library) *Screen {
	terms := library.Blank()
	terms.Budget, terms.Armies[0].Name = usualBudget, "My army"
	return For(terms, 0, nil)
}

// For returns the builder on one army of a scenario. It hands the scenario back
// with the new army, budget and costs when the player takes the army to battle.
func For(terms scenario.Scenario, seat int, use func(scenario.Scenario)) *Screen {
	s := &Screen{scenario: terms, seat: seat, use: use}
	s.open(armyFile{Army: terms.Armies[seat]})
	return s
}

// Within returns the builder on the cards, rules and budget of a game that another machine hosts.
func Within(roster *units.Roster, inForce rules.Rules, budget int, army units.Army, seat int, use func(units.Army)) *Screen {
	terms := scenario.Scenario{Budget: budget}
	terms.Armies[seat] = army
	s := For(terms, seat, func(built scenario.Scenario) { use(built.Armies[seat]) })
	s.setByHost, s.roster, s.rules = true, roster, inForce
	return s
}

func (s *Screen) open(file armyFile) {
	army := file.Army
	s.army, s.kept = army, file
	s.name = widget.Field{Text: army.Name, Limit: names.MaxLength}
	if len(army.Squads) > 0 {
		s.shown = army.Squads[0].Unit
	}
}

// Unsaved implements ui.Draft.
func (s *Screen) Unsaved() bool {
	return len(s.army.Squads) > 0 && (s.army.Name != s.kept.Name || !slices.Equal(s.army.Squads, s.kept.Squads))
}

// Frame implements ui.Screen.
func (s *Screen) Frame(app *ui.App, c *widget.Context) {
	if !s.setByHost {
		s.roster, _ = app.Library.Roster(s.scenario) // loading the library has reported faulty changes
		s.rules = app.Library.Rules(s.scenario)
	}
	s.army.Name = cmp.Or(names.Tidy(s.name.Text), "Unnamed army")
	bar, body, back := c.Page("Army builder")
	if back {
		app.Discard(s, app.Pop)
	}
	s.commands(app, c, bar)
	width := body.W
	s.rosterPanel(c, c.Panel(body.TakeLeft(width*0.345)))
	s.armyPanel(app, c, c.Panel(body.TakeRight(width*0.345)))
	s.cardPanel(c, c.Panel(body))
}

func (s *Screen) commands(app *ui.App, c *widget.Context, bar widget.Rect) {
	save := widget.Button{Label: "Save", Icon: widget.IconSave, Key: keys.Save, Kind: widget.Primary}
	if len(s.army.Squads) == 0 {
		save.Disabled = "Add a unit first."
	}
	if s.use != nil {
		save.Kind = widget.Normal
		use := widget.Button{Label: "Use army", Icon: widget.IconCheck, Kind: widget.Primary}
		if err := s.roster.Muster(s.army, s.scenario.Budget).Err(); err != nil {
			use.Disabled = err.Error()
		}
		if c.ButtonRight(&bar, use) {
			s.scenario.Armies[s.seat] = s.army
			app.Pop()
			s.use(s.scenario)
		}
	}
	if c.ButtonRight(&bar, save) {
		s.save(app)
	}
	if c.ButtonRight(&bar, widget.Button{Label: "Open", Icon: widget.IconFolder, Key: keys.Open}) {
		filepicker.Choose(app, "Open an army", known(app, s.roster), func(e filepicker.Entry[armyFile]) {
			app.Discard(s, func() { s.open(e.Value) })
		})
	}
	if c.ButtonRight(&bar, widget.Button{
		Label: "Random", Icon: widget.IconDice, Tip: "A random army that fills the budget, from the side chosen in the list.",
	}) {
		s.randomise(app)
	}
}

func (s *Screen) save(app *ui.App) {
	path := filepicker.Armies.Path(app, s.army.Name)
	write := func() {
		if !app.Report(s.army.Save(path)) {
			s.kept = armyFile{s.army, path, store.FingerprintOf(path)}
			app.Toast("Saved to " + path)
		}
	}
	if path == s.kept.path {
		app.SaveAgain(path, s.kept.seen.Changed(path), write)
	} else {
		app.Overwrite(path, write)
	}
}

// Choose offers every army that is known, and hands over the one that the player picks.
func Choose(app *ui.App, roster *units.Roster, pick func(units.Army)) {
	filepicker.Choose(app, "Choose an army", known(app, roster), func(e filepicker.Entry[armyFile]) { pick(e.Value.Army) })
}

// known lists the player's saved armies, then those of the data files, then the scenarios'.
func known(app *ui.App, roster *units.Roster) []filepicker.Entry[armyFile] {
	describe := func(army units.Army, origin string) filepicker.Entry[armyFile] {
		muster := roster.Muster(army, 0)
		detail := fmt.Sprintf("%d points · %s%s", muster.Cost, rulebook.Count(len(muster.Figures), "figure"), origin)
		return filepicker.Entry[armyFile]{Value: armyFile{Army: army}, Name: army.Name, Detail: detail}
	}
	entries := filepicker.Read(app, filepicker.Armies, func(path string) (filepicker.Entry[armyFile], error) {
		seen := store.FingerprintOf(path)
		army, err := units.OpenArmy(path)
		entry := describe(army, "")
		entry.Value.path, entry.Value.seen = path, seen
		return entry, err
	})
	for _, army := range app.Library.Armies() {
		entries = append(entries, describe(army, ""))
	}
	for _, from := range app.Library.Scenarios() {
		for _, army := range from.Armies {
			entries = append(entries, describe(army, " · from "+from.Name))
		}
	}
	return entries
}

// Random returns an army of one side, named after it, that fills a scenario's budget or else matches the other army.
func Random(roster *units.Roster, s scenario.Scenario, seat int, side string) units.Army {
	rival := roster.Muster(s.Armies[1-seat], 0).Cost
	army := roster.RandomArmy(rand.New(rand.NewPCG(rand.Uint64(), 0)), side, cmp.Or(s.Budget, rival, usualBudget))
	army.Name = side
	return army
}

// randomise replaces the army. Rolling again loses nothing of the player's, so only a hand-made army asks first.
func (s *Screen) randomise(app *ui.App) {
	roll := func() {
		sides := s.roster.Sides()
		s.army.Squads = Random(s.roster, s.scenario, s.seat, cmp.Or(s.side, sides[rand.IntN(len(sides))])).Squads
		s.rolled = s.army.Squads
	}
	if slices.Equal(s.army.Squads, s.rolled) {
		roll()
	} else {
		app.Discard(s, roll)
	}
}
