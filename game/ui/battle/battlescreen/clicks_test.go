package battlescreen

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/play/record"
	"skirmish/game/scenario"
	"skirmish/game/ui/kit/keys"
	"skirmish/game/ui/kit/widget"
	"skirmish/hexmap"
)

func TestAnActivationEndsItselfUnlessSomethingIsLeftToChoose(t *testing.T) {
	const rows = "A . . . . B\nA . . . . B"
	tough := withChanges(t, "Grunt.wounds=20", "Grunt.grenades=0")
	p := skirmish(t, rows, []string{"Wraith", private}, []string{"Grunt", "Grunt"}, tough)
	p.ClickAt(p.at(5, 0))
	assert.True(t, p.state().Figure(0).Acted, "a vehicle has no stance to change")
	p.Click("Undo")
	p.Frames(5)
	assert.False(t, p.state().Figure(0).Acted, "what an undo reopens stays open")
	assert.NotRegexp(t, "(?i)stance|crouch", p.Text())

	p = skirmish(t, rows, []string{private, private}, []string{"Grunt", "Grunt"}, tough)
	p.ClickAt(p.at(5, 0))
	p.shows("has attacked. Crouch to expect")
	p.Press(keys.Stance)
	assert.True(t, p.state().Figure(0).Acted && p.state().Figure(0).Crouched)

	p = skirmish(t, rows, []string{private, private}, []string{"Grunt", "Grunt"}, tough, withChanges(t, "Grunt.range=1"))
	p.ClickAt(p.at(5, 0))
	assert.True(t, p.state().Figure(0).Acted, "there is nothing to crouch from")
}

func TestSpaceNeverGivesUpAFigureThatHasDoneNothing(t *testing.T) {
	p := skirmish(t, "A . . . . B\nA . . . . .", []string{private, private}, []string{"Grunt"})
	steps := len(p.screen.session.History())
	for press := range 5 {
		assert.Equal(t, battle.ID(press%2), p.screen.commander.Selected())
		p.Press("Space")
	}
	assert.Len(t, p.screen.session.History(), steps)
	p.ClickAt(p.at(1, 1))
	for range 3 {
		p.Press("Space")
	}
	assert.Equal(t, []bool{false, true}, []bool{p.state().Figure(0).Acted, p.state().Figure(1).Acted})
}

func TestButtonsKeepTheirPlacesFromFigureToFigureAndTurnToTurn(t *testing.T) {
	army := []string{"Master Chief", "Marine (Sergeant)", "Warthog", "Marine (Officer)", "Banshee"}
	for _, width := range []float64{widget.MinWidth, 1024, 1280} {
		p := resume(t, record.New(newSetup(t, arena, army, []string{"Elite"}), [2]record.Player{}, 1, 0))
		p.Resize(width, 640)
		places := map[string]widget.Rect{}
		for p.state().Round < 2 {
			for range army {
				for _, label := range []string{"Move", "Shoot", "Melee", "Crouch", "Face", "Undo", "Danger map", "Hint", "Auto", "Done", "End turn"} {
					if n, ok := p.Lookup(label); ok && n.Control && (label != "Face" || p.state().Round > 0) {
						if _, seen := places[label]; !seen {
							places[label] = n.Rect
						}
						assert.Equal(t, places[label], n.Rect, "%s at %v", label, width)
					}
				}
				p.Press("Tab")
			}
			p.pressOn()
		}
		assert.Len(t, places, 11)
	}
}

func TestABotFinishesAnActionTurnAndNoMore(t *testing.T) {
	p := skirmish(t, "A . . . . B\nA . . . . B", []string{private, private}, []string{"Gold Elite", "Elite"})
	p.ClickAt(p.at(1, 0))
	p.Press(keys.Auto)
	p.Click("Finish my turn")
	p.Until(func() bool { return p.state().Turn == 1 && p.screen.Commanding() })
	p.Frames(5)
	assert.True(t, p.state().Figure(0).Acted && p.state().Figure(1).Acted)
	assert.False(t, slices.ContainsFunc(p.screen.session.History(), func(s record.Step) bool { return s.Seat == 1 && s.Action.Battle.Kind >= battle.Move }))
}

func TestAGroupWalksAtOneClickAndComesBackAtOneUndo(t *testing.T) {
	row := strings.Repeat(" .", 14)
	p := skirmish(t, strings.Repeat("A A A"+row+"\n", 4)+". ."+row+" B", slices.Repeat([]string{private}, 12), []string{"Grunt"})
	before := *p.state()
	shifted := func(from, to widget.Point) {
		p.Held = []keys.Key{keys.Group}
		p.Drag(from, to)
		p.Held = nil
		p.MoveTo(widget.Point{})
	}
	shifted(p.at(1, 0), p.at(1, 0))
	p.shows("2 figures in the group")
	p.Press("Esc")
	shifted(widget.Point{X: p.at(2, 0).X - 5, Y: p.at(2, 0).Y - 5}, p.at(4, 4))
	p.shows("4 figures in the group")
	p.ClickAt(p.at(14, 2))
	p.Until(p.screen.Commanding)
	for _, f := range p.state().Figures()[:12] {
		was := before.Figure(f.ID)
		require.Equal(t, was.Hex.Col() == 2, f.Acted)
		if f.Acted {
			goal := hexmap.At(14, 2)
			assert.Equal(t, hexmap.Distance(was.Hex, goal)-4, hexmap.Distance(f.Hex, goal), "a Marine walks 4")
			assert.Equal(t, was.Stamina, f.Stamina)
		}
	}
	p.Click("Undo")
	p.Until(p.screen.Commanding)
	assert.Equal(t, before, *p.state())

	p.Frames(1)
	p.Click("Group")
	p.ClickAt(p.at(14, 2))
	p.Until(func() bool { return p.state().Turn == 1 })
}

func TestAMinimapShowsWhileTheBoardDoesNotFitAndAClickLooksThere(t *testing.T) {
	p := skirmish(t, "A"+strings.Repeat(strings.Repeat(" .", 59)+"\n.", 49)+strings.Repeat(" .", 58)+" B", []string{private}, []string{"Grunt"})
	area := p.Find("Board").Rect
	require.False(t, area.Contains(p.at(59, 49)))
	corner := p.Find("Minimap").Rect
	p.ClickAt(widget.Point{X: corner.Right() - widget.Gap, Y: corner.Bottom() - widget.Gap})
	assert.True(t, area.Contains(p.at(59, 49)))
	assert.Equal(t, hexmap.At(0, 0), p.state().Figure(0).Hex)
	p.Click("Whole board")
	assert.False(t, p.Shows("Minimap"))
}

// atInitiative seats two people with Mission Cards at the first choice of who goes first.
func atInitiative(t *testing.T, change ...func(*scenario.Scenario)) *player {
	t.Helper()
	p := resume(t, record.New(newSetup(t, arena, []string{"Master Chief"}, []string{"Red Elite"}, change...), [2]record.Player{}, 1, 0))
	for p.state().Round == 0 {
		p.pressOn()
	}
	return p
}

func withCards(s *scenario.Scenario) { s.Missions = true }

func TestTwoPeopleBeginARoundWithCardsInFourInputsAndOneHandover(t *testing.T) {
	p := atInitiative(t, withCards)
	p.shows("look away: the choice opens")
	p.AssertFits()
	var clicked []string
	for p.state().Phase == battle.Initiative {
		p.Frames(61)
		next := p.labelled("Go first", "Show my hand", "Play: ")[0]
		clicked = append(clicked, strings.Split(next.Label, ":")[0])
		p.ClickAt(next.Rect.Middle())
	}
	assert.Equal(t, []string{"Go first", "Play", "Show my hand", "Play"}, clicked)
}

func TestTheWinnersChoiceOpensNoHandButTheirOwnAndOnlyAtOnce(t *testing.T) {
	p := atInitiative(t, func(s *scenario.Scenario) { s.MissionCommand = true })
	p.Frames(61)
	p.Click("Go second") // so that the other player has the first card turn
	for range 2 {
		require.False(t, p.Shows("Hand 1"))
		p.Frames(30)
		p.Click("Show my hand")
		p.Click("Hand 1")
	}
}

func TestAPlayerCanPassWithoutALook(t *testing.T) {
	p := atInitiative(t, withCards)
	p.Click("Go first")
	for range 2 {
		require.False(t, p.Shows("Hand: "))
		p.Frames(30)
		p.Click("Pass")
	}
	assert.Equal(t, game.Battle, p.screen.view.Deciding)
}

func TestASmallWindowKeepsTheTargetTheWeatherAndTheEnemysMissionsInSight(t *testing.T) {
	p := atInitiative(t, withCards)
	p.Resize(1024, 640)
	p.Frames(61)
	p.Click("Go first")
	play := p.labelled("Play: ")[0]
	p.ClickAt(play.Rect.Middle())
	require.True(t, p.Shows(play.Label), "that could have been the second half of a double click")
	p.Frames(30)
	p.ClickAt(play.Rect.Middle())
	p.Frames(30)
	p.Click("Show my hand")
	name := strings.TrimPrefix(play.Label, "Play: ")
	assert.Greater(t, p.Find("Tracker: "+name).Rect.W, 120.0)
	assert.Greater(t, p.Find("Weather").Rect.W, widget.Control, "its name, and not only its icon")
	p.Frames(30)
	p.Click("Pass")
	p.Frames(30)
	for p.state().Turn != 1 {
		p.pressOn()
	}
	assert.Greater(t, p.Find("Tracker: "+name).Rect.W, 120.0, "in the enemy's turn too")

	p = skirmish(t, "A . . . . . . . B", []string{"Master Chief"}, []string{"Gold Elite"})
	p.Resize(1024, 640)
	p.MoveTo(p.at(8, 0))
	p.shows("Way: ", "Covenant · ", "Shields")
}

func TestAPlayerConcedesFromTheMenuAndTheReplayKeepsIt(t *testing.T) {
	for _, players := range [][2]record.Player{{}, {{Bot: "rush"}, {}}} {
		p := resume(t, record.New(newSetup(t, arena, []string{private}, []string{"Grunt"}), players, 1, 0))
		p.Click("Menu")
		p.AssertFits()
		p.Click("Concede")
		p.Click("Concede")
		p.Until(func() bool { return p.Shows("Rematch") })
		p.shows(map[bool]string{true: "South won: North conceded.", false: "North won: South conceded."}[players[0].Bot == ""])
		p.Click("Watch the replay")
		p.Click("To the end")
		p.shows(" conceded")
	}
}
