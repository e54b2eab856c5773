package tutorial

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/play/record"
	"skirmish/game/play/session"
	"skirmish/game/ui"
	"skirmish/game/ui/kit/uitest"
	"skirmish/game/ui/kit/widget"
)

type blank struct{}

func (blank) Frame(*ui.App, *widget.Context) {}

func start(t *testing.T, speed int) *uitest.Driver {
	t.Helper()
	d := uitest.New(t, blank{})
	d.App.Settings.Speed = speed
	Start(d.App)
	d.Frames(1)
	d.Find("Auto-deploy")
	return d
}

// obey waits for the player's turn and clicks where the tutor points, or failing that on the first of some other things.
// It returns the labels that the player saw.
func obey(d *uitest.Driver, otherwise ...string) []string {
	d.Frames(1)
	d.Until(func() bool { return d.Shows("Hint") || d.Shows("Rematch") })
	nodes, seen := d.App.Nodes(), strings.Split(d.Text(), "\n")
	for _, label := range append([]string{"Tutor: "}, otherwise...) {
		if i := find(nodes, label); i >= 0 {
			d.ClickAt(nodes[i].Rect.Middle())
			break
		}
	}
	return seen
}

func TestFiveClicksWhereTheTutorPointsFireAShotThatHits(t *testing.T) {
	d := start(t, 0)
	for range 5 {
		d.Frames(1)
		d.Until(func() bool { return d.Shows("Hint") })
		d.AssertFits()
		obey(d)
	}
	d.MoveTo(widget.Point{})
	assert.Contains(t, d.Text(), "Master Chief shoots")
	assert.Contains(t, d.Text(), "is killed")
}

// follow obeys the tutor to the end of the battle, and returns every label that it saw.
func follow(t *testing.T, d *uitest.Driver, enemyMoves func()) (seen []string) {
	t.Helper()
	for clicks := 0; !d.Shows("Rematch"); clicks++ {
		require.Less(t, clicks, 200, d.Text())
		enemyMoves()
		seen = append(seen, obey(d, "End it anyway", "Target: ", "Done", "End turn")...)
	}
	return seen
}

func TestFollowingTheTutorTeachesEveryLessonAgainstAnEnemyThatStandsStill(t *testing.T) {
	d := uitest.New(t, blank{})
	d.App.Settings.Speed = 0
	match, err := training()
	require.NoError(t, err)
	s, err := session.Start(match, [2]record.Player{}, seed, d.App.Dir)
	require.NoError(t, err)
	d.App.Push(Screen(s))
	seen := follow(t, d, func() {
		for d.Frames(2); !s.View().Over() && s.View().Turn() != player; d.Frames(2) {
			for _, kind := range []battle.Kind{battle.AutoDeploy, battle.ChooseFirst, battle.EndTurn} {
				if s.Submit(game.Action{Battle: battle.Action{Kind: kind}}) == nil {
					break
				}
			}
		}
	})
	for _, title := range []string{"Turn 1 of 3: Command", "Turn 2 of 3: Action", "Turn 3 of 3: Salvage", "Stamina", "Moving", "Grenades"} {
		assert.True(t, slices.Contains(seen, title), title)
	}
	assert.Equal(t, player, s.View().Result().Winner)
}

func TestFollowingTheTutorReachesTheResultAgainstItsBot(t *testing.T) {
	assert.Subset(t, follow(t, start(t, 0), func() {}), []string{"Turn 1 of 3: Command", "Turn 2 of 3: Action", "Stamina"})
}
