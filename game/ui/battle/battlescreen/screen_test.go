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
	words "skirmish/game/text/advice"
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
		{"Kelly", end + "Melee;Target: ;Done;Go first;" + end + "Equipment: ;Done;Done;Weapon"},
	} {
		army := strings.Split(c.army, ";")
		setup := newSetup(t, "A . . . B\n. . . . .\n. . . . B", army, []string{"Grunt", "Grunt"}, withRule("melee_after_move", "any"))
		p := resume(t, record.New(setup, [2]record.Player{}, 1, 0))
		for label := range strings.SplitSeq("Hex: ;Ready;"+auto+"Go first;"+c.clicks, ";") {
			offered := slices.DeleteFunc(p.labelled(label), func(n widget.Node) bool { return !n.Control && !strings.HasSuffix(label, ": ") })
			require.NotEmpty(t, offered, "%s: no %q in\n%s", c.army, label, p.Text())
			if label == "Go first" && p.state().Turn == 1 {
				offered[0] = p.Find("Go second")
			}
			p.ClickAt(offered[0].Rect.Middle())
			if p.Frames(2); p.Shows("Do it anyway") {
				p.Click("Do it anyway")
			}
		}
		for _, step := range p.screen.session.History() {
			taken[step.Action.Battle.Kind] = true
		}
	}
	p := madeUp(t, "A . . . B", "when = 'action'\nhit = 1\nlasts = 1", 1)
	p.Click("Gadget")
	p.ClickAt(p.at(0, 0))
	taken[p.lastAction().Kind] = true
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
		p, random := resume(t, record.New(setup, [2]record.Player{}, seed, 0)), rand.New(rand.NewPCG(seed, 0))
		p.App.Settings.Speed = int(seed/2) * 5000
		for clicks := 0; p.state().Phase != battle.Over; clicks++ {
			require.Less(t, clicks, 5000, "the battle goes nowhere")
			p.clickAtRandom(random, presses)
			// A reported error is a toast, which is drawn last.
			nodes := p.App.Nodes()
			require.NotContains(t, refusals, nodes[len(nodes)-1].Label)
		}
	}
}

// clickAtRandom clicks on the board, or presses the button that has been pressed least and then a hex that it offers.
func (p *player) clickAtRandom(random *rand.Rand, presses map[string]int) {
	click := func(n widget.Node) {
		p.MoveTo(n.Rect.Middle())
		p.Send(widget.Input{Left: widget.MouseButton{Pressed: true, Released: true}})
		p.Frames(1)
	}
	clickAny := func(start string) bool {
		offered := p.labelled(start)
		if len(offered) > 0 {
			click(offered[random.IntN(len(offered))])
		}
		return len(offered) > 0
	}
	if clickAny("End it anyway") || clickAny("Do it anyway") || clickAny([]string{"Target: ", "Equipment: ", "Figure: ", "Figure: ", "jump: ", "none", "none"}[random.IntN(7)]) {
		return
	}
	const bottomBar = 660
	buttons := slices.DeleteFunc(p.labelled(""), func(n widget.Node) bool {
		return !n.Control || n.Rect.Y < bottomBar || n.Label == "Hint" || n.Label == "Auto"
	})
	if len(buttons) == 0 {
		p.Frames(1)
		return
	}
	least := slices.MinFunc(buttons, func(a, b widget.Node) int { return presses[a.Label] - presses[b.Label] })
	presses[least.Label]++
	click(least)
	clickAny("Hex: ")
}

func TestATurnWithSomethingUnusedEndsOnlyAfterAWarning(t *testing.T) {
	p := resume(t, record.New(newSetup(t, arena, []string{"Master Chief", "Fred"}, []string{"Elite", "Lead Grunt"}), [2]record.Player{}, 1, 0))
	for range 5 { // two deployments and the initiative
		p.AssertFits()
		p.Press("Space")
	}
	assert.Empty(t, p.labelled("Target: "), "nobody attacks in a Command turn")
	p.Press("1")
	p.Click("End turn")
	p.shows("You have 1 command point left")
	p.Click("Cancel")
	p.Click("+1 Speed")
	p.Press("E")
	p.Click("End it anyway")
	require.Equal(t, battle.ActionTurn, p.state().Phase)

	turn := p.state().Turn
	p.Click("Done")
	p.Click("End turn")
	p.shows("can still act this round.")
	assert.Equal(t, turn, p.state().Turn)
	p.Press("Enter")
	assert.Equal(t, turn.Other(), p.state().Turn)
}

func TestAMoveEndsFacingTheClickOrTheNearestEnemy(t *testing.T) {
	p := skirmish(t, "A . . B . . . .\nA . . . . . . .\nA . . . . . . .", []string{"Grunt", "Grunt", "Grunt"}, []string{"Sam"})
	p.ClickAt(p.at(1, 0))
	p.ClickAt(p.at(0, 0))
	assert.Equal(t, hexmap.West, p.state().Figure(0).Facing)
	assert.Equal(t, battle.ID(1), p.screen.commander.Selected(), "the next figure is selected")

	p.ClickAt(p.at(5, 0))
	p.Click("Figure: Grunt 3")
	assert.True(t, p.state().Figure(1).Acted)
	assert.Equal(t, hexmap.West, p.state().Figure(1).Facing)
	assert.Equal(t, battle.ID(2), p.screen.commander.Selected())
}

func TestAfterAMoveAClickOnAnEnemySaysWhyItIsNoShotAndFacesIt(t *testing.T) {
	p := skirmish(t, "A . . . . . B\nA . . . . . .", []string{"Grunt", "Grunt"}, []string{"Sam"})
	p.ClickAt(p.at(1, 0))
	p.MoveTo(p.at(6, 0))
	p.shows("not both, without Quick Strike. Finish with Grunt 1, facing east")
	p.ClickAt(p.at(6, 0))
	assert.Equal(t, battle.EndActivation, p.lastAction().Kind)
}

func TestAHintSaysWhyAndIsOnlyTakenWhenFollowed(t *testing.T) {
	p := skirmish(t, "A . . . . . . . . B", []string{"Master Chief"}, []string{"Elite"})
	steps := len(p.screen.session.History())
	p.Click("Hint")
	p.Until(func() bool { return p.Shows("Hint: ") })
	assert.Len(t, p.screen.session.History(), steps)
	run, _ := p.screen.session.Hint()
	why := words.Explain(p.screen.view, run)
	require.NotEmpty(t, why.Reasons)
	p.AssertFits()
	p.Hover("walk: 1,0")
	for _, sentence := range slices.Concat([]string{why.Orders}, why.Reasons, why.Next) {
		assert.True(t, p.Shows(sentence), sentence)
	}
	p.Click("Follow hint")
	p.Until(func() bool { return len(p.screen.session.History()) >= steps+len(run) })
	for i, a := range run {
		assert.Equal(t, a, p.screen.session.History()[steps+i].Action.Battle)
	}
}

func TestAutoTakesTheRestOfOneCommandTurnAndNoMore(t *testing.T) {
	p := resume(t, record.New(newSetup(t, arena, []string{"Elite", "Red Elite"}, []string{"Elite", "Lead Grunt"}), [2]record.Player{}, 1, 0))
	for range 5 {
		p.Press("Space")
	}
	turn := p.state().Turn
	p.Click("Auto")
	p.Until(func() bool { return p.state().Turn != turn })
	p.Frames(5)
	assert.Zero(t, p.state().CommandPoints[turn])
	assert.EqualValues(t, 2, p.state().CommandPoints[turn.Other()])
	assert.Equal(t, advice{}, p.screen.advice)
}

func TestWhoIsWinningPlaysThePositionOut(t *testing.T) {
	p := skirmish(t, "A . . . B", []string{"Master Chief"}, []string{"Spore"})
	p.Click("Who is winning?")
	p.Until(func() bool { return p.Shows("1000 of 1000 games played") })
	assert.Regexp(t, `North\nwins (100|>99|9\d)%`, p.Text())
	p.AssertFits()
}

func TestANamedSaveOpensAtThePosition(t *testing.T) {
	p := skirmish(t, "A . . . B", []string{"Kelly"}, []string{"Elite"})
	p.ClickAt(p.at(1, 0))
	p.Press("Esc")
	p.AssertFits()
	p.Click("Save as…")
	p.Type("Zoë's last stand")
	p.Press("Enter")
	saved, err := record.Open(record.SavePath(p.App.Dir, "Zoë's last stand"))
	require.NoError(t, err)
	assert.Equal(t, hexmap.At(1, 0), saved.Match.Battle.Figure(0).Hex)
	resume(t, saved).shows("Kelly moves to 1,0")
}

func TestTwoPeopleAtOneWindowSeeNoHandUntilItsOwnerAsks(t *testing.T) {
	setup := newSetup(t, arena, []string{"Kelly"}, []string{"Elite"}, func(s *scenario.Scenario) { s.Missions = true })
	p := resume(t, record.New(setup, [2]record.Player{}, 1, 0))
	for range 5 {
		p.Press("Space")
	}
	require.Equal(t, game.Missions, p.screen.view.Deciding)
	held := func() string { return setup.Missions.Card(p.screen.view.Missions.Hand[0]).Name }
	first := held()
	assert.NotContains(t, p.Text(), first)
	p.Frames(30)
	p.Click("Show my hand")
	p.shows(first)
	for _, entry := range p.screen.log.Entries {
		assert.NotContains(t, entry.Text, first)
	}
}

func TestTheResultAccountsForTheScoreAndOffersARematch(t *testing.T) {
	r := botGame(t)
	r.Players = [2]record.Player{{Name: "Ana"}, {Bot: "rush"}}
	p := resume(t, r)
	p.shows(verdict(p.screen.view), "Score by round", "Figures", "expected", "Master Chief")
	p.AssertFits()
	scores := p.App.Top().(*result).replay.Scores
	assert.Len(t, scores, int(r.Match.Battle.Round))
	assert.Equal(t, r.Match.Result().VP, scores[len(scores)-1])
	replay := record.NewReplay(r)
	for steps := range replay.Len() {
		if v := replay.View(steps, game.Onlooker); v.Battle.Round > 1 && v.Battle.Phase == battle.Initiative && v.Deciding == game.Battle {
			assert.Equal(t, [2]int{v.Score()[0].Total(), v.Score()[1].Total()}, scores[v.Battle.Round-2])
		}
	}

	p.Click("Rematch")
	rematch, ok := p.App.Top().(*Screen)
	require.True(t, ok)
	assert.Equal(t, [2]record.Player{{Bot: "rush"}, {Name: "Ana"}}, rematch.players)
	assert.Equal(t, battle.Deployment, rematch.view.Battle.Phase)
}
