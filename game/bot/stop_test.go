package bot_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"skirmish/game"
	"skirmish/game/bot"
)

func TestAStoppedSearchAnswersAtOnceWithAnAllowedAction(t *testing.T) {
	player, asked := bot.NewSearch(bot.DefaultBudget), 0
	player.StopWhen(func() bool { asked++; return true })
	match := game.New(openBattle(t, "first-contact"), 1, 0)
	for match.Battle.Round < 2 && !match.Over() {
		var view game.View
		match.View(match.Turn(), &view)
		before := asked
		require.NoError(t, match.Apply(match.Turn(), player.Choose(&view), nil))
		require.LessOrEqual(t, asked, before+1, "it went on after it was told to stop")
	}
	require.Positive(t, asked)
}
