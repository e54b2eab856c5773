package results

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/bot"
	"skirmish/game/lab"
	"skirmish/game/lab/stats"
	"skirmish/game/play/record"
)

func write(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, content := range files {
		require.NoError(t, os.MkdirAll(filepath.Dir(name), 0o755))
		require.NoError(t, os.WriteFile(name, []byte(content), 0o600))
	}
}

func readText(t *testing.T, table string) (*Log, error) {
	t.Helper()
	write(t, map[string]string{"club.csv": table})
	return Source{}.Read([]string{"club.csv"})
}

func find(t *testing.T, totals []Total, name string) Total {
	t.Helper()
	at := slices.IndexFunc(totals, func(total Total) bool { return total.Name == name })
	require.GreaterOrEqual(t, at, 0, name)
	return totals[at]
}

const twoBattles = `scenario,winner,games,first_army,second_army
standard,UNSC,3
standard,Covenant,
standard,draw,2
standard,Covenant,2,"2x Elite, Sam",
`

func TestGamesAreTotalledByScenarioArmyAndUnitBesideTheForecastOfJustThoseGames(t *testing.T) {
	log, err := readText(t, twoBattles)
	require.NoError(t, err)
	totals := log.total(lab.Scores{{Score: stats.Score{Wins: 600, Losses: 400}}, {Score: stats.Score{Wins: 100, Losses: 900}}})
	assert.Equal(t, 8, totals.Games)
	assert.Equal(t, stats.Score{Wins: 3, Draws: 2, Losses: 1}, totals.Scenarios[0].Results)
	assert.Equal(t, [2]string{"2x Elite, Sam", "Covenant"}, totals.Scenarios[1].Armies)

	covenant := find(t, totals.Armies, "Covenant")
	assert.InDelta(t, 4.0/8, covenant.Score.Value, 1e-12)
	assert.InDelta(t, (6*0.4+2*0.9)/8, covenant.Forecast.Value, 1e-12)
	assert.Equal(t, 8, find(t, totals.Units, "Grunt").Games, "three Grunts are one game")
	assert.Equal(t, 6, find(t, totals.Units, "Elite").Games, "a game with Elites on both sides says nothing of them")
}

// People and bots here play by chances that the test knows.
func TestLongListsThatBeginAlikeAreDifferentArmies(t *testing.T) {
	const squad = "Marine (Sergeant), 2x Marine (Corporal), 4x Marine (Private), Marine (Officer), "
	log, err := readText(t, "scenario,winner,first_army\nstandard,first,\""+squad+"Sam\"\nstandard,second,\""+squad+"Kelly\"\n")
	require.NoError(t, err)
	totals := log.total(lab.Scores{{Score: stats.Score{Wins: 1}}, {Score: stats.Score{Wins: 1}}})
	assert.Len(t, totals.Scenarios, 2)
	assert.Len(t, totals.Armies, 3)
}

func TestSyntheticResultsAreCoveredByTheirIntervals(t *testing.T) {
	log, err := readText(t, twoBattles)
	require.NoError(t, err)
	random := rand.New(rand.NewPCG(1, 2))
	play := func(games int, mean, draws float64) (s stats.Score) {
		for range games {
			switch roll := random.Float64(); {
			case roll < draws:
				s.Draws++
			case roll < mean+draws/2:
				s.Wins++
			default:
				s.Losses++
			}
		}
		return s
	}
	const trials = 400
	for _, c := range []struct {
		games        [2]int
		people, bots [2]float64
		draws        float64
	}{
		{[2]int{1, 1}, [2]float64{0.5, 0.5}, [2]float64{0.5, 0.5}, 0},
		{[2]int{4, 2}, [2]float64{0.95, 0.9}, [2]float64{0.95, 0.9}, 0},
		{[2]int{15, 5}, [2]float64{0.6, 0.2}, [2]float64{0.6, 0.2}, 0.2},
		{[2]int{150, 150}, [2]float64{0.5, 0.45}, [2]float64{0.5, 0.45}, 0},
		{[2]int{150, 50}, [2]float64{0.3, 0.4}, [2]float64{0.6, 0.4}, 0.05},
	} {
		mean := func(of [2]float64) float64 {
			return 1 - (float64(c.games[0])*of[0]+float64(c.games[1])*of[1])/float64(c.games[0]+c.games[1])
		}
		var scores, forecasts, gaps, alarms int
		count := func(counter *int, happened bool) {
			if happened {
				*counter++
			}
		}
		for range trials {
			log.Entries = []Entry{{Score: play(c.games[0], c.people[0], c.draws)}, {Battle: 1, Score: play(c.games[1], c.people[1], c.draws)}}
			totals := log.total(lab.Scores{{Score: play(300, c.bots[0], c.draws)}, {Score: play(300, c.bots[1], c.draws)}})
			covenant := find(t, totals.Armies, "Covenant")
			count(&scores, covenant.Score.Holds(mean(c.people)))
			count(&forecasts, covenant.Forecast.Holds(mean(c.bots)))
			count(&gaps, covenant.Gap.Holds(mean(c.people)-mean(c.bots)))
			count(&alarms, slices.ContainsFunc(totals.Scenarios, func(total Total) bool { return total.Differs }))
		}
		// 93% allows for the luck of so many trials.
		assert.GreaterOrEqual(t, min(scores, forecasts, gaps), trials*93/100, c)
		if c.people == c.bots {
			assert.LessOrEqual(t, alarms, trials*7/100, c)
		} else {
			assert.Greater(t, alarms, trials*95/100, c)
		}
	}
}

func TestAWinnerIsAnArmyAPlayerASideOrAPlace(t *testing.T) {
	log, err := readText(t, "Club night\n\nDate;Scenario;First player;Second player;Winner;Notes\n"+
		"1/2/24;Last Stand;Ann;Bo;spartans;close\n;last-stand;Ann;Bo;ANN\n;last stand;;;Human\n;Last Stand;;;1\n"+
		";Last Stand;Ann;Draw;Draw\n;Last Stand;;;Covenant\n;Last Stand;;;Tie\n")
	require.NoError(t, err)
	assert.Len(t, log.Setups, 1)
	assert.Equal(t, stats.Score{Wins: 4, Draws: 1, Losses: 2}, log.total(lab.Scores{{Score: stats.Score{Wins: 1}}}).Scenarios[0].Results)
}

func TestAFaultyTableSaysWhereAndWhy(t *testing.T) {
	for table, want := range map[string]string{
		"scenario,winner\nstandard,USNC":                           `club.csv:2: unknown winner "USNC"; did you mean "UNSC"?`,
		"scenario,winner\nstandard,UNSC\nstandrd,UNSC":             `club.csv:3: unknown scenario "standrd"`,
		"scenario,winner\nstandard,":                               `club.csv:2: "winner" is missing`,
		"scenario,winner,gaems\nstandard,UNSC,4":                   `club.csv:1: unknown column "gaems"`,
		"scenario,winner,games\nstandard,UNSC,1.5":                 "games must be a whole number",
		"scenario,winner,second_army\nstandard,UNSC,UNSC":          "could be either army",
		"scenario,winner,second_army\nstandard,first,\"2x Gurnt\"": `unknown unit "Gurnt"`,
		"scenario,victor\nstandard,UNSC":                           `it must have a column "winner"`,
	} {
		_, err := readText(t, table)
		require.ErrorContains(t, err, want)
	}
}

func TestAFolderCountsEachFinishedGameOfPeopleOnce(t *testing.T) {
	write(t, map[string]string{
		"club/night.csv": "scenario,winner\nmine.toml,Ants\n", "club/roster.csv": "name,cost\nGrunt,5\n", "club/other.json": "{}",
		"club/mine.toml": "map = 'outpost'\n[[army]]\nname = 'Ants'\nunits = ['Grunt']\n[[army]]\nname = 'Bees'\nunits = ['Jackal']\n",
	})
	log, err := Source{}.Read([]string{"club"})
	require.NoError(t, err)
	runner := lab.NewRunner(lab.Method{Bots: [2]bot.Kind{bot.Rush, bot.Rush}}, 1)
	save := func(name string, number int, players [2]record.Player, finished bool) {
		r, err := runner.Record(log.Setups[0], number)
		require.NoError(t, err)
		if r.Players = players; !finished {
			r = record.NewReplay(r).Cut(3)
		}
		require.NoError(t, r.Save("club/saves/"+name+".json"))
	}
	save("people", 0, [2]record.Player{}, true)
	save("copy", 0, [2]record.Player{}, true)
	save("solo", 1, [2]record.Player{1: {Bot: "rush"}}, true)
	save("bots", 2, [2]record.Player{{Bot: "rush"}, {Bot: "rush"}}, true)
	save("begun", 3, [2]record.Player{}, false)
	whole, err := os.ReadFile("club/saves/solo.json")
	require.NoError(t, err)
	require.NoError(t, os.WriteFile("club/saves/cut.json", whole[:len(whole)/2], 0o600))

	log, err = Source{}.Read([]string{"club", "club/night.csv"})
	require.NoError(t, err)
	totals, err := Question{Log: log, Games: 5}.Run(t.Context(), runner)
	require.NoError(t, err)
	assert.Equal(t, []int{3, 1, 5}, []int{totals.Games, totals.WithBots, totals.ForecastGames})
	assert.Equal(t, []int{2, 1}, []int{totals.Scenarios[0].Games, totals.Scenarios[1].Games})
	require.Len(t, totals.LeftOut.Unreadable, 1)
	assert.Equal(t, LeftOut{1, 1, 1, totals.LeftOut.Unreadable}, totals.LeftOut)

	log, err = Source{WithBots: true}.Read([]string{"club/saves"})
	require.NoError(t, err)
	assert.Len(t, log.Entries, 3)
	_, err = Source{}.Read([]string{"club/saves/cut.json"})
	require.ErrorContains(t, err, "cut short")
}
