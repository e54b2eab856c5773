package menu

import (
	"slices"

	"skirmish/game/lab/quick"
	"skirmish/game/play/campaignsession"
	"skirmish/game/play/record"
	"skirmish/game/play/session"
	"skirmish/game/ui"
	"skirmish/game/ui/armybuilder"
	"skirmish/game/ui/battle/battlescreen"
	campaignui "skirmish/game/ui/campaign"
	"skirmish/game/ui/kit/widget"
	"skirmish/game/ui/lab"
	"skirmish/game/ui/lobby"
	"skirmish/game/ui/mapeditor"
	missioncommandui "skirmish/game/ui/missioncommand"
	"skirmish/game/ui/players"
	"skirmish/game/ui/rulebook"
	"skirmish/game/ui/saves"
	"skirmish/game/ui/setup"
	"skirmish/game/ui/tutorial"
	"skirmish/hexmap"
	"skirmish/units"
)

// entry is one item of the main menu.
type entry struct {
	label, detail string
	icon          widget.Icon
	open          func(*ui.App)
}

// mainEntries lists the large entries for a player with the given saves, the likeliest first.
func mainEntries(saved []record.Entry, campaigns []campaignsession.Entry) []entry {
	list := []entry{
		{"New battle", "Against a friend or a bot", widget.IconTarget, newBattle},
		{"Quick battle", "A new map and armies, measured as even", widget.IconDice, func(app *ui.App) {
			app.Push(setup.NewQuick(localBattle(), app.Library, quick.NewSeed()))
		}},
		{"Campaign", "Linked battles, with armies that last", widget.IconHex, func(app *ui.App) { app.Push(campaignui.New()) }},
		{"Two machines", "Host a battle, or join one", widget.IconNetwork, func(app *ui.App) { app.Push(lobby.New()) }},
		{"Mission Command", "The card game, for 2 to 6", widget.IconCards, func(app *ui.App) {
			app.Push(missioncommandui.NewSetup(app.Library.MissionCommand, app.Library.Rules(app.Library.Blank())))
		}},
		{"Saves and replays", "Pick a game up, or watch one", widget.IconFolder, func(app *ui.App) { app.Push(new(saves.Screen)) }},
	}
	// It leads until the player has a game of their own.
	list = slices.Insert(list, min(len(saved)+len(campaigns), 1), entry{"Learn to play", "Five short lessons", widget.IconFlag, tutorial.Start})
	return append(continuation(saved, campaigns), list...)
}

// continuation is the entry for the unfinished battle or campaign that was played last, if there is one.
func continuation(saved []record.Entry, campaigns []campaignsession.Entry) []entry {
	b := slices.IndexFunc(saved, func(e record.Entry) bool { return e.Err == nil && e.Result == nil })
	c := slices.IndexFunc(campaigns, func(e campaignsession.Entry) bool { return e.Err == nil && !e.Over })
	switch {
	case c >= 0 && (b < 0 || campaigns[c].Saved.After(saved[b].Saved)):
		latest := campaigns[c]
		return []entry{{"Continue", latest.Campaign + " · " + latest.Progress(), widget.IconPlay, func(app *ui.App) { campaignui.Resume(app, latest.Path) }}}
	case b >= 0:
		latest := saved[b]
		return []entry{{"Continue", latest.Scenario + " · " + saves.Progress(latest.Summary), widget.IconPlay, func(app *ui.App) { saves.Resume(app, latest.Path) }}}
	}
	return nil
}

// tools lists the small entries along the bottom.
func tools() []entry {
	return []entry{
		{"Players", "Who has beaten whom, where, and how well they played.", widget.IconPerson, func(app *ui.App) { app.Push(new(players.Screen)) }},
		{"Army builder", "Build and save armies within a budget.", widget.IconPencil, func(app *ui.App) { app.Push(armybuilder.New(app.Library)) }},
		{"Map editor", "Paint, check and save battlefields.", widget.IconHex, editMap},
		{"Lab", "Change a stat, and watch what it does to the win rate.", widget.IconFlask, func(app *ui.App) { app.Push(new(lab.Screen)) }},
		{"Rules", "Browse and search the rules.", widget.IconBook, func(app *ui.App) {
			rules := app.Library.Rules(app.Library.Blank())
			roster, _ := app.Library.Roster(app.Library.Blank()) // loading has reported any fault
			app.Push(rulebook.New(&rules, &app.Library.Missions, roster.Abilities()[units.AbilityCount:]...))
		}},
		{"Settings", "Animation speed, interface size and sound.", widget.IconSliders, (*ui.App).ShowSettings},
		{"Quit", "", widget.IconClose, (*ui.App).Quit},
	}
}

// startBattle starts a battle at this window.
func startBattle(app *ui.App, plan setup.Plan, seed uint64) error {
	prepared, err := app.Library.Setup(plan.Scenario)
	if err != nil {
		return err
	}
	running, err := session.Start(prepared, app.Seat(plan.Players()), seed, app.Dir)
	if err == nil {
		app.Push(battlescreen.New(running))
	}
	return err
}

func localBattle() setup.Purpose {
	return setup.Purpose{Title: "New battle", Button: "Start battle", Start: func(app *ui.App, plan setup.Plan) {
		app.Report(startBattle(app, plan, session.NewSeed()))
	}}
}

func newBattle(app *ui.App) { app.Push(setup.New(localBattle(), app.Library.Scenarios()[0])) }

func editMap(app *ui.App) {
	app.Push(mapeditor.New(func(b *hexmap.Board) {
		s := app.Library.Scenarios()[0]
		s.Name, s.Description, s.Board = b.Name, "Your map, with the armies of "+s.Name+".", b
		app.Push(setup.New(localBattle(), s))
	}))
}
