package battlescreen

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/play/record"
	"skirmish/game/scenario"
	"skirmish/game/ui/kit/uitest"
	"skirmish/game/ui/kit/widget"
	"skirmish/hexmap"
)

const arena = `
A A . o . . B B
 A A . . * . B B
A A . _ / ^ B B
 A A ~ . . . B B`

func TestEveryKindOfActionCanBeTakenWithTheMouse(t *testing.T) {
	const auto, end = "Auto-deploy;Ready;", "End turn;End it anyway;"
	var taken [battle.KindCount]bool
	for _, c := range []struct{ army, clicks string }{
		{"Marine (Officer)", "Probe;Hex: ;EMP;+1 Range"},
		{"Mutated", "Berserk;Melee;Target: "},
		{"Sam", "Over Shield: always;" + end + "C-4;Hex: ;Detonate;Hex: "},
		{"Linda", end + "Spot;Hex: ;Crouch;Shoot;Target: ;Done"},
		{"Marine (Sergeant)", "Rocket;Hex: "},
		{"Marine (Private)", "Frag ×2;Hex: "},
		{"Grunt", "Plasma ×1;Hex: "},
		{"Spore", "Infest;Target: "},
		{"Helljumper;Grunt", "Done;Done;Done;Go first;Drop;Hex: "},
		{"Kelly", end + "Melee;Target: ;Done;Done;Go first;" + end + "Equipment: ;Done;Done;Weapon"},
	} {
		army := strings.Split(c.army, ";")
		setup := newSetup(t, "A . . . B\n. . . . .\n. . . . B", army, []string{"Grunt", "Grunt"}, withRule("melee_after_move", "any"))
		tb := sit(t, record.New(setup, [2]record.Player{}, 1, 0))
		for label := range strings.SplitSeq("Hex: ;Ready;"+auto+"Go first;"+c.clicks, ";") {
			offered := slices.DeleteFunc(tb.labelled(label), func(n widget.Node) bool { return !n.Control && !strings.HasSuffix(label, ": ") })
			require.NotEmpty(t, offered, "%s: no %q in\n%s", c.army, label, tb.Text())
			if label == "Go first" && tb.state().Turn == 1 {
				offered[0] = tb.Find("Go second")
			}
			tb.ClickAt(offered[0].Rect.Middle())
			tb.Frames(2)
		}
		for _, step := range tb.screen.session.History() {
			taken[step.Action.Battle.Kind] = true
		}
	}
	for kind := range battle.KindCount {
		assert.True(t, taken[kind], kind)
	}
}

func TestAPlayerWhoClicksAtRandomIsNeverRefusedAndReachesTheEnd(t *testing.T) {
	first := []string{"Sam", "Marine (Officer)", "Marine (Sergeant)", "Linda", "Helljumper", "Warthog"}
	second := []string{"Mutated", "Spore", "Flood Carrier", "Gold Elite", "Grunt", "Banshee"}
	var refusals []string
	for refusal := battle.BattleIsOver; refusal <= battle.NotInPile; refusal++ {
		refusals = append(refusals, refusal.Error())
	}
	presses := map[string]int{}
	for seed := range uint64(4) {
		setup := newSetup(t, arena, first, second, func(s *scenario.Scenario) {
			if seed%2 == 1 {
				s.Costs = uitest.Library(t).CostSets()[0] // the tournament rules
			}
		})
		tb, random := sit(t, record.New(setup, [2]record.Player{}, seed, 0)), rand.New(rand.NewPCG(seed, 0))
		tb.App.Settings.Speed = int(seed/2) * 5000
		for clicks := 0; tb.state().Phase != battle.Over; clicks++ {
			require.Less(t, clicks, 5000, "the battle goes nowhere")
			tb.clickAtRandom(random, presses)
			// A reported error is a toast, which is drawn last.
			nodes := tb.App.Nodes()
			require.NotContains(t, refusals, nodes[len(nodes)-1].Label)
		}
	}
}

// clickAtRandom clicks on the board, or presses the button that has been pressed least and then a hex that it offers.
func (tb *table) clickAtRandom(random *rand.Rand, presses map[string]int) {
	click := func(n widget.Node) {
		tb.MoveTo(n.Rect.Middle())
		tb.Send(widget.Input{Left: widget.MouseButton{Pressed: true, Released: true}})
		tb.Frames(1)
	}
	clickAny := func(start string) bool {
		offered := tb.labelled(start)
		if len(offered) > 0 {
			click(offered[random.IntN(len(offered))])
		}
		return len(offered) > 0
	}
	if clickAny("End it anyway") || clickAny([]string{"Target: ", "Equipment: ", "Figure: ", "Figure: ", "jump: ", "none", "none"}[random.IntN(7)]) {
		return
	}
	const bottomBar = 660
	buttons := slices.DeleteFunc(tb.labelled(""), func(n widget.Node) bool {
		return !n.Control || n.Rect.Y < bottomBar || n.Label == "Hint" || n.Label == "Auto"
	})
	if len(buttons) == 0 {
		tb.Frames(1)
		return
	}
	least := slices.MinFunc(buttons, func(a, b widget.Node) int { return presses[a.Label] - presses[b.Label] })
	presses[least.Label]++
	click(least)
	clickAny("Hex: ")
}

func TestATurnWithSomethingUnusedEndsOnlyAfterAWarning(t *testing.T) {
	tb := sit(t, record.New(newSetup(t, arena, []string{"Master Chief", "Fred"}, []string{"Elite", "Lead Grunt"}), [2]record.Player{}, 1, 0))
	for range 5 { // two deployments and the initiative
		tb.AssertFits()
		tb.Press("Space")
	}
	assert.Empty(t, tb.labelled("Target: "), "nobody attacks in a Command turn")
	tb.Press("1")
	tb.Click("End turn")
	tb.shows("You have 1 command point left")
	tb.Click("Cancel")
	tb.Click("+1 Speed")
	tb.Press("E")
	tb.Click("End it anyway")
	require.Equal(t, battle.ActionTurn, tb.state().Phase)

	turn := tb.state().Turn
	tb.Click("Done")
	tb.Click("End turn")
	tb.shows("can still act this round.")
	assert.Equal(t, turn, tb.state().Turn)
	tb.Press("Enter")
	assert.Equal(t, turn.Other(), tb.state().Turn)
}

func TestAMoveEndsFacingTheClickOrTheNearestEnemy(t *testing.T) {
	tb := skirmish(t, "A . . B . . . .\nA . . . . . . .\nA . . . . . . .", []string{"Grunt", "Grunt", "Grunt"}, []string{"Sam"})
	tb.ClickAt(tb.at(1, 0))
	tb.ClickAt(tb.at(0, 0))
	assert.Equal(t, hexmap.West, tb.state().Figure(0).Facing)
	assert.Equal(t, battle.ID(1), tb.screen.commander.Selected(), "the next figure is selected")

	tb.ClickAt(tb.at(5, 0))
	tb.Click("Figure: Grunt 3")
	assert.True(t, tb.state().Figure(1).Acted)
	assert.Equal(t, hexmap.West, tb.state().Figure(1).Facing)
	assert.Equal(t, battle.ID(2), tb.screen.commander.Selected())
}

func TestAfterAMoveAClickOnAnEnemySaysWhyItIsNoShotAndFacesIt(t *testing.T) {
	tb := skirmish(t, "A . . . . . B\nA . . . . . .", []string{"Grunt", "Grunt"}, []string{"Sam"})
	tb.ClickAt(tb.at(1, 0))
	tb.MoveTo(tb.at(6, 0))
	tb.shows("not both, without Quick Strike. Finish with Grunt 1, facing east")
	tb.ClickAt(tb.at(6, 0))
	assert.Equal(t, battle.EndActivation, tb.lastAction().Kind)
}

func TestAHintIsOnlyTakenWhenFollowed(t *testing.T) {
	tb := skirmish(t, "A . . . . . . . . B", []string{"Master Chief"}, []string{"Elite"})
	steps := len(tb.screen.session.History())
	tb.Click("Hint")
	tb.Until(func() bool { return tb.Shows("Hint: ") })
	assert.Len(t, tb.screen.session.History(), steps)
	hint, _ := tb.screen.session.Hint()
	tb.Click("Follow hint")
	assert.Equal(t, hint.Battle, tb.lastAction())
}

func TestAutoTakesTheRestOfOneCommandTurnAndNoMore(t *testing.T) {
	tb := sit(t, record.New(newSetup(t, arena, []string{"Elite", "Red Elite"}, []string{"Elite", "Lead Grunt"}), [2]record.Player{}, 1, 0))
	for range 5 {
		tb.Press("Space")
	}
	turn := tb.state().Turn
	tb.Click("Auto")
	tb.Until(func() bool { return tb.state().Turn != turn })
	tb.Frames(5)
	assert.Zero(t, tb.state().CommandPoints[turn])
	assert.EqualValues(t, 2, tb.state().CommandPoints[turn.Other()])
	assert.Equal(t, advice{}, tb.screen.advice)
}

func TestWhoIsWinningPlaysThePositionOut(t *testing.T) {
	tb := skirmish(t, "A . . . B", []string{"Master Chief"}, []string{"Spore"})
	tb.Click("Who is winning?")
	tb.Until(func() bool { return tb.Shows("1000 of 1000 games played") })
	assert.Regexp(t, `North\nwins (100|>99|9\d)%`, tb.Text())
	tb.AssertFits()
}

func TestANamedSaveOpensAtThePosition(t *testing.T) {
	tb := skirmish(t, "A . . . B", []string{"Kelly"}, []string{"Elite"})
	tb.ClickAt(tb.at(1, 0))
	tb.Press("Esc")
	tb.AssertFits()
	tb.Click("Save as…")
	tb.Type("Zoë's last stand")
	tb.Press("Enter")
	saved, err := record.Open(record.SavePath(tb.App.Dir, "Zoë's last stand"))
	require.NoError(t, err)
	assert.Equal(t, hexmap.At(1, 0), saved.Match.Battle.Figure(0).Hex)
	sit(t, saved).shows("Kelly moves to 1,0")
}

func TestTwoPeopleAtOneWindowSeeNoHandUntilItsOwnerAsks(t *testing.T) {
	setup := newSetup(t, arena, []string{"Kelly"}, []string{"Elite"}, func(s *scenario.Scenario) { s.Missions = true })
	tb := sit(t, record.New(setup, [2]record.Player{}, 1, 0))
	for range 5 {
		tb.Press("Space")
	}
	require.Equal(t, game.Missions, tb.screen.view.Deciding)
	held := func() string { return setup.Missions.Card(tb.screen.view.Missions.Hand[0]).Name }
	first := held()
	assert.NotContains(t, tb.Text(), first)
	tb.Frames(30)
	tb.Click("Show my hand")
	tb.shows(first)
	for _, entry := range tb.screen.story.Entries {
		assert.NotContains(t, entry.Text, first)
	}
}

func TestTheResultAccountsForTheScoreAndOffersARematch(t *testing.T) {
	r := botGame(t)
	r.Players = [2]record.Player{{Name: "Ana"}, {Bot: "rush"}}
	tb := sit(t, r)
	tb.shows(verdict(tb.screen.view), "Score by round", "Figures", "expected", "Master Chief")
	tb.AssertFits()
	scores := tb.App.Top().(*result).replay.Scores
	assert.Len(t, scores, int(r.Match.Battle.Round))
	assert.Equal(t, r.Match.Result().VP, scores[len(scores)-1])
	replay := record.NewReplay(r)
	for steps := range replay.Len() {
		if v := replay.View(steps, game.Onlooker); v.Battle.Round > 1 && v.Battle.Phase == battle.Initiative && v.Deciding == game.Battle {
			assert.Equal(t, [2]int{v.Score()[0].Total(), v.Score()[1].Total()}, scores[v.Battle.Round-2])
		}
	}

	tb.Click("Rematch")
	rematch, ok := tb.App.Top().(*Screen)
	require.True(t, ok)
	assert.Equal(t, [2]record.Player{{Bot: "rush"}, {Name: "Ana"}}, rematch.players)
	assert.Equal(t, battle.Deployment, rematch.view.Battle.Phase)
}
