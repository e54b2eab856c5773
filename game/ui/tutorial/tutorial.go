// Package tutorial is a short guided battle. It is an ordinary game with a tutor
// above the board, who reads the position and so follows whatever the player does.
package tutorial

import (
	"errors"

	"skirmish/data/files/tomlfile"
	"skirmish/game"
	"skirmish/game/bot"
	"skirmish/game/play/session"
	"skirmish/game/scenario"
	"skirmish/game/ui"
	"skirmish/game/ui/battle/battlescreen"
	"skirmish/game/ui/setup"
	"skirmish/hexmap"
	"skirmish/units"
)

const battleName, groundName = "Training", "Training ground"

// The zones are within range of each other, so that the first shot comes in round 1.
// The enemy fills its zone, so the opening is the same whatever the bot prefers.
const ground = `rows = """
# # . . . . ~ ~ . . . . . .
 . . . o . . . . . o . . . .
. A . . . . . . . . . B . .
 A A . . . . . . . . B B B #
. A . . . . * . . . . B . .
 . . . . # . . o . . . . . .
. . . o . . . . . # . . ~ ~
"""`

// seed gives the player the first initiative, and a first shot that hits.
const seed = 20

// Start shows the guided battle.
func Start(app *ui.App) {
	match, err := training()
	if app.Report(err) {
		return
	}
	s, err := session.Start(match, setup.Plan{Bots: [2]string{1: bot.Rush.String()}}.Players(), seed, app.Dir)
	if !app.Report(err) {
		app.Push(Screen(s))
	}
}

// Screen returns a battle's screen, with the tutor if it is the guided battle, which a player may leave and continue.
func Screen(s *session.Session) *battlescreen.Screen {
	screen, match := battlescreen.New(s), s.View().Setup
	if match.Name == battleName && match.Battle.Board.Name == groundName && s.Plays(player) {
		screen.Headroom, screen.Overlay = tutorHeight, (&tutor{session: s, screen: screen}).frame
	}
	return screen
}

// training uses the built-in units and rules whatever the designer has loaded, since the lessons rely on them.
func training() (*game.Setup, error) {
	file := tomlfile.Parse("training ground", []byte(ground))
	board := hexmap.ReadBoard(groundName, file.Need("rows"))
	library, err := scenario.Load(scenario.Options{})
	if err = errors.Join(err, file.Finish()); err != nil {
		return nil, err
	}
	s := library.Blank()
	s.Name, s.Board, s.Rounds = battleName, board, 6
	s.Armies = [2]units.Army{
		{Name: "UNSC", Squads: []units.Squad{{Count: 1, Unit: "Master Chief"}, {Count: 2, Unit: "Marine (Private)"}}},
		{Name: "Covenant", Squads: []units.Squad{{Count: 5, Unit: "Grunt"}}},
	}
	return library.Setup(s)
}
