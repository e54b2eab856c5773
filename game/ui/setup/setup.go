// Package setup is the screen on which a battle is chosen: scenario, map, armies, rules and who plays each side.
package setup

import (
	"fmt"
	"reflect"
	"slices"

	"skirmish/game"
	"skirmish/game/scenario"
	"skirmish/game/text/rulebook"
	"skirmish/game/ui"
	"skirmish/game/ui/battle/goalpanel"
	"skirmish/game/ui/kit/keys"
	"skirmish/game/ui/kit/widget"
)

// Plan is a battle that is ready to start.
type Plan struct {
	Scenario scenario.Scenario
	// Bots names the bot that plays each army, or is empty for a person.
	Bots [2]string
}

// Purpose is what the battle is being set up for.
type Purpose struct {
	Title, Button string
	// Seatless leaves out the choice of who plays each army.
	Seatless bool
	Start    func(*ui.App, Plan)
}

// Screen chooses and changes a scenario.
type Screen struct {
	purpose Purpose
	plan    Plan
	// edited is set once the plan differs from its scenario, and so holds work that a click could lose.
	edited  bool
	library *scenario.Library // that the plan was taken from
	checked verdict
	// ruleSet is the ID of the set that the player chose, and empty while each scenario brings its own.
	ruleSet string

	tab     int
	preview goalpanel.Preview
	scrolls struct{ list, options widget.Scroll }
}

// New returns the screen on a scenario, with a person against a bot.
func New(purpose Purpose, s scenario.Scenario) *Screen {
	return &Screen{purpose: purpose, plan: Plan{Scenario: s, Bots: UsualBots()}}
}

// Frame implements ui.Screen.
func (s *Screen) Frame(app *ui.App, c *widget.Context) {
	const roomy, sidebar = 150 * widget.Gap, 38 * widget.Gap
	s.follow(app.Library)
	bar, body, back := c.Page(s.purpose.Title)
	if back {
		app.Pop()
	}
	if body.W >= roomy {
		s.scenarios(app, c, c.Panel(body.TakeLeft(32*widget.Gap)))
		s.options(app, c, c.Panel(body.TakeRight(sidebar)))
	} else {
		side := c.Panel(body.TakeLeft(sidebar))
		if c.Choice(side.TakeTop(widget.Control), "Show", []string{"Scenarios", "Options"}, &s.tab); s.tab == 0 {
			s.scenarios(app, c, side)
		} else {
			s.options(app, c, side)
		}
	}
	for seat, r := range body.TakeBottom(armyHeight(!s.purpose.Seatless)).Columns(2, widget.Gap) {
		s.army(app, c, r, seat)
	}
	s.ruleSets(c, &body)
	fault := s.fault(app.Library)
	s.briefing(c, c.Panel(body), fault)
	if c.ButtonRight(&bar, widget.Button{Label: s.purpose.Button, Icon: widget.IconPlay, Kind: widget.Primary, Key: keys.Confirm, Disabled: fault}) {
		s.purpose.Start(app, s.plan)
	}
	if !s.purpose.Seatless {
		NamePeople(app, c, bar, s.plan.Bots)
	}
}

// follow takes up reloaded data: the whole scenario if the player has not changed it, and otherwise its map and costs.
func (s *Screen) follow(library *scenario.Library) {
	old, chosen := s.library, &s.plan.Scenario
	if s.library = library; old == library {
		return
	}
	fresh, err := library.Scenario(chosen.ID)
	if old == nil {
		s.edited = err != nil || fresh.Board != chosen.Board
		s.scrolls.list.Reveal(slices.IndexFunc(library.Scenarios(), func(other scenario.Scenario) bool { return other.ID == chosen.ID }))
		return
	}
	if err == nil && !s.edited {
		s.take(fresh)
		return
	}
	for _, m := range old.Maps() {
		if fresh, err := library.Map(m.ID); err == nil && m.Board == chosen.Board {
			chosen.Board = fresh.Board
		}
	}
	for _, set := range library.CostSets() {
		if chosen.Costs != nil && set.ID == chosen.Costs.ID {
			chosen.Costs = set
		}
	}
}

// verdict remembers whether a scenario can be played, which takes milliseconds to find out for a large one.
type verdict struct {
	library  *scenario.Library
	scenario scenario.Scenario
	setup    *game.Setup
	fault    string
}

// fault is why the battle cannot start, or empty if it can.
func (s *Screen) fault(library *scenario.Library) string {
	if library != s.checked.library || !reflect.DeepEqual(s.plan.Scenario, s.checked.scenario) {
		s.checked = verdict{library: library, scenario: s.plan.Scenario}
		var err error
		if s.checked.setup, err = library.Setup(s.plan.Scenario); err != nil {
			s.checked.fault = ui.Sentence(err) + goalsHint(library, s.plan.Scenario)
		}
	}
	return s.checked.fault
}

// goalsHint offers the way out for a scenario that has been changed so that its goals no longer fit.
func goalsHint(library *scenario.Library, s scenario.Scenario) string {
	s.GoalsOff = true
	if _, err := library.Setup(s); err != nil {
		return ""
	}
	return " To play it so, switch off Goals and starts in the options."
}

func (s *Screen) scenarios(app *ui.App, c *widget.Context, r widget.Rect) {
	all := app.Library.Scenarios()
	c.List(r, &s.scrolls.list, len(all), 6*widget.Gap, func(i int, r widget.Rect) {
		listed := all[i]
		if c.Item(r, listed.Name, listed.ID == s.plan.Scenario.ID).Clicked {
			choose := func() { s.take(listed) }
			if s.edited {
				app.Ask("Discard your changes?", listed.Name+" comes with its own map, armies and rules.",
					widget.Button{Label: "Discard", Kind: widget.Destructive}, choose)
			} else {
				choose()
			}
		}
		r = r.Pad(1.5*widget.Gap, widget.Gap/2)
		c.Label(r.CutTop(r.H/2+1), listed.Name, widget.Strong)
		c.Label(r, fmt.Sprintf("%d v %d · %s", figures(listed, 0), figures(listed, 1), rulebook.Count(listed.Rounds, "round")), widget.Caption)
	})
}

func figures(s scenario.Scenario, seat int) (n int) {
	for _, squad := range s.Armies[seat].Squads {
		n += squad.Count
	}
	return n
}

func (s *Screen) briefing(c *widget.Context, r widget.Rect, fault string) {
	chosen := s.plan.Scenario
	title := r.CutTop(widget.Title.Line())
	for _, tag := range []struct {
		on   bool
		name string
	}{{chosen.MissionCommand, "Mission Command"}, {chosen.Missions, "Mission Cards"}, {s.edited, "Changed"}} {
		if tag.on {
			place := title.TakeRight(c.BadgeWidth(tag.name))
			c.Badge(&place, tag.name, widget.Accent)
		}
	}
	c.Label(title, chosen.Name, widget.Title)
	if fault == "" {
		describe(c, &r, chosen.Description, widget.Muted)
	} else {
		describe(c, &r, fault, widget.Danger)
	}
	if s.checked.setup == nil {
		s.preview.Preview(c, r, chosen.Board)
	} else {
		s.preview.Draw(c, r, s.checked.setup)
	}
}

// describe cuts a few lines off the top of r, in smaller type where the map needs the room.
func describe(c *widget.Context, r *widget.Rect, text string, color widget.Color) {
	style := widget.Body.In(color)
	if r.H < 30*widget.Gap {
		style.Size = widget.Caption.Size
	}
	note := r.TakeTop(min(c.TextHeight(text, style, r.W), 4*style.Line()))
	c.Paragraph(&note, text, style)
}
