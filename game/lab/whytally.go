package lab

import (
	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/lab/stats"
)

// course is how one game went, beyond what its last position shows.
type course struct {
	ledger battle.Ledger
	// leads holds the first army's lead in VP as each round ended.
	leads []int
}

func (c *course) begin(match *game.Match) {
	c.ledger.Clear()
	match.Ledger, c.leads = &c.ledger, c.leads[:0]
}

func (c *course) endRound(match *game.Match) {
	score := match.Score()
	c.leads = append(c.leads, score[0].Total()-score[1].Total())
}

// leader is the army that was ahead as a round ended, counting from 0.
func (c *course) leader(round int) (army battle.Army, found bool) {
	if c.leads[round] < 0 {
		army = 1
	}
	return army, c.leads[round] != 0
}

// turn is the round, counting from 0, after which the winner was always ahead. For one that won from behind it is the last.
func (c *course) turn(winner battle.Army) int {
	last := len(c.leads) - 1
	for round := last; round >= 0; round-- {
		if army, found := c.leader(round); !found || army != winner {
			return min(round+1, last)
		}
	}
	return 0
}

// whyTally adds up the courses of games.
type whyTally struct {
	Suffered [2]battle.Suffering
	VP       [2]game.Score
	// Kills is by the killer's fielding, and then by the victim's.
	Kills [][]int
	// FirstLoss is the score of the army that was the first to lose a figure.
	FirstLoss stats.Score
	// Turns counts the games that turned in each round, and Leaders has the score of whoever led after it in a game that went on.
	Turns   []int
	Leaders []stats.Score
}

func newWhyTally(f fieldings, rounds int) whyTally {
	t := whyTally{Kills: make([][]int, f.count()), Turns: make([]int, rounds), Leaders: make([]stats.Score, rounds)}
	for killer := range t.Kills {
		t.Kills[killer] = make([]int, f.count())
	}
	return t
}

func (t *whyTally) add(c *course, match *game.Match, f fieldings) {
	s, result := &match.Battle, match.Result()
	t.addSums(&c.ledger.Suffered, match.Score())
	for _, fall := range c.ledger.Falls {
		t.Kills[f.of(s.Setup, s.Figure(fall.Killer))][f.of(s.Setup, s.Figure(fall.Victim))]++
	}
	if len(c.ledger.Falls) > 0 {
		t.FirstLoss.Add(ResultOf(c.ledger.Falls[0].Army, result))
	}
	if !result.Draw && len(c.leads) > 0 {
		t.Turns[c.turn(result.Winner)]++
	}
	for round := range len(c.leads) - 1 {
		if army, found := c.leader(round); found {
			t.Leaders[round].Add(ResultOf(army, result))
		}
	}
}

func (t *whyTally) addSums(suffered *[2]battle.Suffering, scores [2]game.Score) {
	for army, score := range scores {
		sum, more, vp := &t.Suffered[army], &suffered[army], &t.VP[army]
		addEach(sum.FromEnemy[:], more.FromEnemy[:])
		addEach(sum.FromOwn[:], more.FromOwn[:])
		sum.Armour, sum.Dodged = sum.Armour+more.Armour, sum.Dodged+more.Dodged
		sum.Shields, sum.OverShield = sum.Shields+more.Shields, sum.OverShield+more.OverShield
		vp.Kills, vp.Objectives, vp.Goals = vp.Kills+score.Kills, vp.Objectives+score.Objectives, vp.Goals+score.Goals
		vp.Missions, vp.MissionCommand = vp.Missions+score.Missions, vp.MissionCommand+score.MissionCommand
	}
}

func (t *whyTally) merge(other *whyTally) {
	t.addSums(&other.Suffered, other.VP)
	t.FirstLoss.Merge(other.FirstLoss)
	addEach(t.Turns, other.Turns)
	for killer, victims := range other.Kills {
		addEach(t.Kills[killer], victims)
	}
	for round, score := range other.Leaders {
		t.Leaders[round].Merge(score)
	}
}
