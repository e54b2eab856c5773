package bot_test

import (
	"flag"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game"
	"skirmish/game/bot"
	"skirmish/game/bot/tactics"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/goals"
	"skirmish/game/engine/missioncommand"
	"skirmish/game/engine/missions"
	"skirmish/game/lab/bench"
	"skirmish/game/scenario"
)

var missionGames = flag.Int("mission-games", 200, "games of each scenario in the tests of the mission deck")

func TestNoMissionCardIsDeadOrAutomatic(t *testing.T) {
	var tally missions.Tally
	var games, fromCards, total int
	pairing := bot.NewPairing(bot.New(bot.Tactical), bot.New(bot.Tactical))
	library, err := scenario.Load(scenario.Options{})
	require.NoError(t, err)
	setups, err := bench.Shipped(library, func(s *scenario.Scenario) { s.Missions = true })
	require.NoError(t, err)
	for seed, setup := range setups {
		for number := range uint64(*missionGames) {
			pairing.Begin(setup, uint64(seed), number)
			pairing.Finish()
			tally.Add(setup.Missions, pairing.Match.PublicMissions())
			for _, score := range pairing.Match.Score() {
				fromCards, total = fromCards+score.Missions, total+score.Total()
			}
			games++
		}
	}
	var report strings.Builder
	for _, card := range tally.Cards {
		played, completed := float64(card.Played)/float64(2*games), float64(card.Completed)/float64(card.Played)
		fmt.Fprintf(&report, "\n| %s | %.0f%% | %.0f%% | %.1f |", card.Name, 100*played, 100*completed, card.MeanRounds())
		// The melee cards are played least: under the printed rules only an army that can charge has a use for them.
		assert.Greater(t, played, 0.02, card.Name)
		assert.InDelta(t, 0.5, completed, 0.4, card.Name)
	}
	share := float64(fromCards) / float64(total)
	assert.InDelta(t, 0.25, share, 0.06)
	t.Logf("%d games, %.1f%% of all VP from cards%s", games, 100*share, &report)
}

func TestABotThatSeesGoalsBeatsOneThatIsBlindToThem(t *testing.T) {
	library, err := scenario.Load(scenario.Options{})
	require.NoError(t, err)
	rows, err := bench.Awarenesses(library, 1)
	require.NoError(t, err)
	// The other margins are too small to show in so few games: the bench command measures them.
	rows = slices.DeleteFunc(rows, func(row bench.Awareness) bool {
		return !strings.HasPrefix(row.BlindTo, "goal") || row.BlindTo == "goal: keep alive"
	})
	require.NoError(t, bench.Trials{Seed: 1, Workers: runtime.GOMAXPROCS(0)}.Measure(t.Context(), rows, 3**missionGames))
	require.Len(t, rows, 4)
	for _, row := range rows {
		assert.Greater(t, row.Score.Value, 0.5, row.BlindTo)
	}
}

func TestAGoalThatNeedsManyFiguresDoesNotSpoilTheFight(t *testing.T) {
	blind := bot.Tactical.Style()
	blind.IgnoresStakes = true
	var battles bench.Battles
	for _, setup := range randomBattles(t, 12, true) {
		spec := setup.Spec()
		for army := range battle.Army(2) {
			spec.Goals = append(spec.Goals, goals.Goal{Army: army, Wins: true, Card: missions.Card{
				Name: "Break Out", Condition: missions.Escape, Timing: missions.AtOnce,
				Areas: []missions.Area{missions.EnemyZone}, Count: (len(spec.Battle.Armies[army].Units) + 1) / 2,
			}})
		}
		setup, err := game.NewSetup(spec)
		require.NoError(t, err)
		battles = append(battles, setup)
	}
	score, err := bench.Trials{Seed: 1, Workers: runtime.GOMAXPROCS(0)}.Duel(t.Context(), battles, 360, bench.Of(bot.Tactical),
		func() *bot.Bot { return bot.NewPlanned(tactics.New(tactics.Trained(), blind)) })
	require.NoError(t, err)
	assert.Greater(t, score.Estimate().High, 0.5)
}

// cardTurn returns the first army's view of its first card action in the standard battle, holding the given cards.
func cardTurn(t *testing.T, cards ...missions.Card) *game.View {
	t.Helper()
	library, standard, err := scenario.Open(scenario.Options{}, "standard")
	require.NoError(t, err)
	for i := range cards {
		cards[i].Name = fmt.Sprint("Card ", i+1)
	}
	standard.Missions, library.Missions.Cards = true, cards
	setup, err := library.Setup(standard)
	require.NoError(t, err)
	pairing, v := bot.NewPairing(bot.New(bot.Rush), bot.New(bot.Rush)), new(game.View)
	for pairing.Begin(setup, 1, 1); pairing.Match.Deciding() != game.Missions || pairing.Match.Turn() != 0; {
		pairing.Step(nil)
	}
	pairing.Match.View(0, v)
	v.Missions.Hand = missions.Hand{1, 2, 3}
	return v
}

func TestBotsPlayWhatTheyCanDoAndGetRidOfWhatTheyCannot(t *testing.T) {
	kill := missions.Card{VP: 50, Condition: missions.Kill, Count: 1}
	infest := missions.Card{VP: 500, Condition: missions.Kill, Count: 1, By: []battle.Cause{battle.ByInfest}}
	endless := missions.Card{VP: 500, Condition: missions.Hold, Count: 1, Rounds: 13}
	crowd := missions.Card{VP: 500, Condition: missions.Hold, Count: 8}
	for _, kind := range []bot.Kind{bot.Rush, bot.Tactical, bot.Search} {
		player := bot.New(kind)
		assert.Equal(t, missions.Action{Kind: missions.Play, Card: 2}, player.Choose(cardTurn(t, infest, kill, endless)).Mission)
		assert.Equal(t, missions.Discard, player.Choose(cardTurn(t, infest, crowd, endless)).Mission.Kind)

		full := cardTurn(t, kill, kill, kill, kill, crowd, kill)
		full.Missions.Seats[0].Active = [missions.MaxActive]missions.Slot{{Card: 4, Played: 1}, {Card: 5, Played: 1}, {Card: 6, Played: 1}}
		assert.Equal(t, missions.Action{Kind: missions.Abandon, Card: 5}, player.Choose(full).Mission)
	}
}

func TestTheRandomBotTakesEveryCardAction(t *testing.T) {
	kill := missions.Card{VP: 50, Condition: missions.Kill, Count: 1}
	v, player, taken := cardTurn(t, kill, kill, kill), bot.New(bot.Random), map[game.Action]bool{}
	player.Seed(1, 1, 0)
	for range 100 {
		taken[player.Choose(v)] = true
	}
	assert.Len(t, taken, len(v.Legal(nil)))
}

func TestLayeredMissionCommandIsWorthPlayingAndLeavesTheBattleToDecide(t *testing.T) {
	library, err := scenario.Load(scenario.Options{})
	require.NoError(t, err)
	setups, err := bench.Shipped(library, func(s *scenario.Scenario) { s.Missions, s.MissionCommand = false, true })
	require.NoError(t, err)
	var games, fromCards, total, onPoints, turned int
	var completed [missioncommand.DifficultyCount]int
	var view game.View
	pairing := pairingOf(bot.Tactical)
	for seed, setup := range setups {
		for number := range uint64(*missionGames / 4) {
			pairing.Begin(setup, uint64(seed), number)
			pairing.Finish()
			pairing.Match.View(game.Onlooker, &view)
			score := pairing.Match.Score()
			for army := range score {
				fromCards, total = fromCards+score[army].MissionCommand, total+score[army].Total()
				for difficulty := range view.MissionCommand.Seats[army].Completed {
					completed[difficulty]++
				}
			}
			if games++; pairing.Match.Result().OnPoints {
				lead := score[0].Total() - score[1].Total()
				if onPoints++; lead*(lead-score[0].MissionCommand+score[1].MissionCommand) < 0 {
					turned++
				}
			}
		}
	}
	share := float64(fromCards) / float64(total)
	assert.InDelta(t, 0.1, share, 0.04)
	t.Logf("%d games: %.1f%% of all VP, and the winner of %d of the %d that went to points; %v missions completed, by difficulty",
		games, 100*share, turned, onPoints, completed)
}
