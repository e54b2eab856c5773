package battlescreen

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/engine/battle"
	"skirmish/game/engine/rules"
	"skirmish/game/play/record"
	"skirmish/game/scenario"
	"skirmish/game/text/rulebook"
	"skirmish/game/text/rulebook/rulebooktest"
	"skirmish/game/ui/battle/animation"
	"skirmish/game/ui/kit/widget"
	"skirmish/hexmap"
	"skirmish/units"
)

func withRule(name, value string) func(*scenario.Scenario) {
	return func(s *scenario.Scenario) { *s, _ = s.WithRule(name, value) }
}

func TestAMoveAndThenMeleeIsOfferedOnlyWhereTheRulesAllowIt(t *testing.T) {
	// A Marine walks 4 hexes and sprints 6, and Mutated has Charge. The Jackal's shield stops every shot.
	const near, far = "A . . . B", "A . . . . . . B"
	for _, c := range []struct {
		rule, unit, rows string
		offered          bool
	}{
		{"never", "Marine (Private)", near, false},
		{"never", "Mutated", near, true},
		{"walk", "Marine (Private)", near, true},
		{"walk", "Marine (Private)", far, false},
		{"any", "Marine (Private)", far, true},
	} {
		p := skirmish(t, c.rows, []string{c.unit}, []string{"Jackal"}, withRule("melee_after_move", c.rule), noFrags(t))
		assert.Equal(t, c.offered, p.Shows("Target: Jackal"), "%+v", c)
		p.Click("Figure: Jackal")
		p.Frames(2)
		assert.Equal(t, c.offered, p.took(battle.Melee), "%+v", c)
		assert.Equal(t, c.offered, p.state().Figure(0).Hex != hexmap.At(0, 0), "%+v", c)
	}
}

func TestAMoveSaysWhatItCostsTheAttack(t *testing.T) {
	p := skirmish(t, "A . . . . . B", []string{"Marine (Private)"}, []string{"Grunt"},
		withRule("melee_after_move", "walk"), withRule("move_and_shoot", "true"), withRule("moving_fire_penalty", "2"))
	p.MoveTo(p.at(5, 0))
	p.shows("Sprint to 5,0 · a shot then needs 2 more · no melee after this move")
	p.ClickAt(p.at(5, 0))
	assert.Equal(t, "It cannot melee after that move.", p.Find("Melee").Disabled)
	p.MoveTo(p.at(6, 0))
	p.shows("Firing on the move", "hits on 6+")
}

func TestAChargeCanBeSetOffInEveryTurn(t *testing.T) {
	for _, phase := range []battle.Phase{battle.ActionTurn, battle.SalvageTurn, battle.Initiative, battle.CommandTurn} {
		// Sam plants the charge, and the Chief, out of its reach, kills a Grunt for the Marine to stand on.
		p := skirmish(t, "A . . . . . . . . . A A B . . . . . . . . . . . . . . . B",
			[]string{"Sam", "Marine (Private)", "Master Chief"}, []string{"Grunt", "Grunt"}, func(s *scenario.Scenario) { s.Rounds = 12 })
		p.Click("C-4")
		p.ClickAt(p.at(1, 0))
		p.Click("Figure: Master Chief")
		p.Click("Melee")
		p.ClickAt(p.at(12, 0))
		p.Click("Figure: Marine (Private)")
		p.ClickAt(p.at(12, 0))
		for p.state().Phase != phase || p.state().Turn != 0 {
			p.pressOn()
		}
		p.MoveTo(widget.Point{})
		p.Press("D")
		p.shows("Click one of your charges")
		p.ClickAt(p.at(1, 0))
		p.Click("Do it anyway") // Sam is beside it
		assert.Equal(t, battle.Detonate, p.lastAction().Kind, phase)
		assert.Empty(t, p.state().Explosives(), phase)
	}
}

// pressOn moves the battle on without doing anything in it.
func (p *player) pressOn() {
	p.t.Helper()
	offered := p.labelled("End it anyway", "End turn", "Go first", "Auto-deploy", "Ready")
	require.NotEmpty(p.t, offered, "the battle is over")
	p.presses++
	require.Less(p.t, p.presses, 100, "the battle goes nowhere:\n%s", p.Text())
	p.ClickAt(offered[0].Rect.Middle())
}

// toolTips returns what each tool of the bottom bar says when the mouse rests on it.
func (p *player) toolTips() (tips []string) {
	const bottomBar = 660
	for _, n := range p.App.Nodes() {
		if n.Control && n.Rect.Y > bottomBar {
			p.Hover(n.Label)
			if nodes := p.App.Nodes(); !slices.ContainsFunc(nodes[:len(nodes)-1], func(n widget.Node) bool { return n.Label == nodes[len(nodes)-1].Label }) {
				tips = append(tips, nodes[len(nodes)-1].Label)
			}
		}
	}
	return tips
}

func TestTooltipsFollowTheRulesInForce(t *testing.T) {
	rulebooktest.AssertNoStaleText(t, func(r rules.Rules) (texts []string) {
		inForce := func(s *scenario.Scenario) {
			for _, rule := range rules.All() {
				withRule(rule.Name, rule.Value(&r))(s)
			}
			for _, unit := range s.Armies[0].Squads { // so that no tool is refused for its price
				change, err := units.ParseChange(unit.Unit + ".stamina=20")
				require.NoError(t, err)
				*s = s.WithChange(change)
			}
		}
		for _, unit := range []string{"Sam", "Linda", "Marine (Officer)", "Marine (Sergeant)", "Lead Grunt", "Mutated", "Spore"} {
			p := resume(t, record.New(newSetup(t, "A . . . B", []string{unit}, []string{"Grunt"}, inForce), [2]record.Player{}, 1, 0))
			for p.state().Phase != battle.ActionTurn || p.state().Turn != 0 {
				if p.state().Turn == 0 {
					p.screen.commander.Select(0)
					p.Frames(1)
					texts = append(texts, p.toolTips()...)
				}
				p.pressOn()
			}
			texts = append(texts, p.toolTips()...)
			p.Click("Crouch")
			for _, badge := range animation.Look(p.state(), p.state().Figure(0)).Badges {
				texts = append(texts, badge.Tip)
			}
		}
		assert.Subset(t, texts, []string{r.AbilityText(units.C4), r.AbilityText(units.Probe), "Turn this figure. " + rulebook.RearText(&r)})
		return texts
	})
}
