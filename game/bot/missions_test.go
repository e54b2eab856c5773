package bot_test

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game"
	"skirmish/game/bot"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/missions"
	"skirmish/game/lab/stats"
	"skirmish/game/scenario"
)

var missionGames = flag.Int("mission-games", 200, "games of each scenario in the tests of the mission deck")

// missionSetups returns every built-in scenario but the largest, with the deck on and, unless 0, a number of rounds.
func missionSetups(t *testing.T, rounds int) (setups []*game.Setup) {
	t.Helper()
	library, err := scenario.Load(scenario.Options{})
	require.NoError(t, err)
	for _, s := range library.Scenarios() {
		if s.Missions, s.MissionCommand = true, false; rounds > 0 {
			s.Rounds = rounds
		}
		setup, err := library.Setup(s)
		require.NoError(t, err)
		if setup.Battle.StartingFigures() < 60 {
			setups = append(setups, setup)
		}
	}
	return setups
}

func TestNoMissionCardIsDeadOrAutomatic(t *testing.T) {
	var tally missions.Tally
	var games, fromCards, total int
	pairing := bot.NewPairing(bot.New(bot.Tactical), bot.New(bot.Tactical))
	for seed, setup := range missionSetups(t, 0) {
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
		assert.Greater(t, played, 0.03, card.Name)
		assert.InDelta(t, 0.5, completed, 0.4, card.Name)
	}
	share := float64(fromCards) / float64(total)
	assert.InDelta(t, 0.25, share, 0.06)
	t.Logf("%d games, %.1f%% of all VP from cards%s", games, 100*share, &report)
}

// The ways in which a bot can ignore its missions.
const (
	// playsNoCard passes at every card action.
	playsNoCard = "plays no card"
	// fightsAsUsual plays its cards, and is shown none of them while it fights.
	fightsAsUsual = "plays cards but fights as usual"
)

// pursuitDuel scores a tactical bot against one that ignores its missions, each taking each army with the same dice.
func pursuitDuel(t *testing.T, rounds int, ignoring string) (score stats.Score, vp [2]int) {
	t.Helper()
	pairing, v := bot.NewPairing(bot.New(bot.Tactical), bot.New(bot.Tactical)), new(game.View)
	for seed, setup := range missionSetups(t, rounds) {
		for number := range uint64(*missionGames) {
			m, pursuer := &pairing.Match, battle.Army(number&1)
			for pairing.Begin(setup, uint64(seed), number/2); !m.Over(); {
				seat, a := m.Turn(), game.Action{Module: game.Missions}
				if m.View(seat, v); seat != pursuer && v.Deciding == game.Battle {
					v.Missions = missions.View{}
				}
				if seat == pursuer || v.Deciding == game.Battle || ignoring == fightsAsUsual {
					a = pairing.Bots[seat].Choose(v)
				}
				require.NoError(t, m.Apply(seat, a, nil))
			}
			switch result := m.Result(); {
			case result.Draw:
				score.Draws++
			case result.Winner == pursuer:
				score.Wins++
			default:
				score.Losses++
			}
			vp[0], vp[1] = vp[0]+m.Score()[pursuer].Missions, vp[1]+m.Score()[pursuer.Other()].Missions
		}
	}
	t.Logf("rounds %d, against one that %s: %+v, mission VP %v", rounds, ignoring, score.Estimate(), vp)
	return score, vp
}

func TestABotThatPursuesMissionsBeatsOneThatIgnoresThem(t *testing.T) {
	// Missions can decide only a battle that goes to points, so the battles are short.
	score, _ := pursuitDuel(t, 4, playsNoCard)
	assert.Greater(t, score.Estimate().Low, 0.5)
	score, _ = pursuitDuel(t, 4, fightsAsUsual)
	assert.Greater(t, score.Wins, score.Losses)
}

func TestPursuitEarnsMoreMissionPointsInFullBattles(t *testing.T) {
	_, vp := pursuitDuel(t, 0, fightsAsUsual)
	assert.Greater(t, vp[0], vp[1]*11/10)
	score, _ := pursuitDuel(t, 0, playsNoCard)
	assert.Greater(t, score.Estimate().High, 0.5, "pursuit must not lose more fights than it wins on points")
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
