package lab

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game"
	"skirmish/game/bot"
	"skirmish/game/engine/battle"
	"skirmish/game/play/record"
	"skirmish/units"
)

// witness works a Why out again from the events of records.
type witness struct {
	dealt, own map[battle.Cause][2]float64
	kills      map[KillSummary]float64
	saved      [2]Saved
	vp         [2]VPSources
}

func (w *witness) see(r *record.Record, weight float64) {
	b := &r.Match.Battle
	armies := map[battle.ID]battle.Army{}
	for _, step := range r.Steps {
		var before battle.Event
		for _, event := range step.Events {
			e := event.Battle
			if event.Module != game.Battle {
				continue
			}
			victim := armies[e.Target]
			switch e.Kind {
			case battle.Placed:
				armies[e.Figure] = e.Army
			case battle.Damaged:
				counts := map[bool]map[battle.Cause][2]float64{true: w.own, false: w.dealt}[e.Army == victim]
				sum := counts[e.Cause]
				sum[e.Army] += weight * float64(e.Wounds)
				counts[e.Cause] = sum
				w.saved[victim].Shields += weight * float64(e.Shields)
				w.saved[victim].OverShield += weight * float64(e.OverShield)
				w.saved[victim].Wounds += weight * float64(e.Wounds)
			case battle.HitRolled:
				if before.Kind == battle.Dodged && e.Die < e.Needed {
					w.saved[victim].Dodges += weight * float64(b.Card(b.Figure(e.Figure)).Attack)
				}
			case battle.Killed, battle.Converted:
				killer, fallen := b.Figure(e.Figure), b.Figure(e.Target)
				w.vp[victim.Other()].Kills += weight * float64(e.Amount)
				if armies[e.Target] = victim.Other(); !fallen.IsProbe {
					w.kills[KillSummary{int(broughtBy(b.Setup, killer)), b.Card(killer).Name, int(broughtBy(b.Setup, fallen)), b.Card(fallen).Name, 0}] += weight
				}
			case battle.ObjectiveScored:
				w.vp[e.Army].Objectives += weight * float64(e.Amount)
			}
			before = e
		}
	}
}

func witnessed(t *testing.T, setup *game.Setup, kind bot.Kind) (*Summary, *witness) {
	t.Helper()
	const games = 32 // so that every mean is exact
	w := &witness{dealt: map[battle.Cause][2]float64{}, own: map[battle.Cause][2]float64{}, kills: map[KillSummary]float64{}}
	s, err := Sim{Setup: setup, Games: games}.Run(t.Context(), runnerOf(kind, 1), func(_ int, r *record.Record) error {
		w.see(r, 1.0/games)
		return nil
	})
	require.NoError(t, err)
	return s, w
}

func TestTheWhyAgreesWithTheEventsOfItsGames(t *testing.T) {
	flood := standard(t, set(), armies(units.Squad{Count: 5, Unit: "Marine (Private)"}, units.Squad{Count: 6, Unit: "Flood Carrier"}))
	for _, setup := range []*game.Setup{standard(t, set()), standard(t, set(), mirrored), flood} {
		for _, kind := range []bot.Kind{bot.Rush, bot.Random} {
			s, w := witnessed(t, setup, kind)
			require.NotEmpty(t, s.Attacks)
			for _, attack := range s.Attacks {
				assert.Equal(t, AttackSummary{attack.Attack, w.dealt[attack.Attack], w.own[attack.Attack]}, attack)
			}
			assert.Len(t, s.Kills, len(w.kills))
			for _, k := range s.Kills {
				assert.InDelta(t, w.kills[KillSummary{k.Army, k.Unit, k.VictimArmy, k.Victim, 0}], k.Kills, 0)
			}
			assert.Equal(t, w.vp, s.VPSource)
			for army := range 2 {
				w.saved[army].Dodges = s.Saved[army].Dodges // the next test's
			}
			assert.Equal(t, w.saved, s.Saved)
		}
	}
}

func TestADodgeSavesTheDamageOfTheHitThatItTurnsAway(t *testing.T) {
	plain := set("Marine (Private).abilities=", "Marine (Private).attack=3", "Marine (Private).grenades=0", "Elite.abilities=Agility", "Elite.attack=3")
	s, w := witnessed(t, standard(t, plain, armies(units.Squad{Count: 6, Unit: "Marine (Private)"}, units.Squad{Count: 3, Unit: "Elite"})), bot.Rush)
	assert.Positive(t, s.Saved[1].Dodges)
	assert.Equal(t, w.saved, s.Saved)
}

func TestAGameTurnsWhenItsWinnerTakesTheLeadForGood(t *testing.T) {
	for want, leads := range [][]int{{5, 9, 2}, {0, 5, 9}, {5, -1, 3, 4}, {5, 5, 0, 1}, {5, 5, 5, 5, -1}} {
		assert.Equal(t, want, (&course{leads: leads}).turn(0), leads)
	}
	assert.Equal(t, 1, (&course{leads: []int{5, -5, -9}}).turn(1))

	tally := whyTally{Turns: []int{1, 3, 2, 4}, Leaders: newWhyTally(fieldings{}, 4).Leaders}
	assert.Equal(t, 3, tally.summarise(10, fieldings{}).TurningRound)
}

func TestTheTurnsAgreeWithTheScoresOfReplays(t *testing.T) {
	setup := standard(t, set(), withMissions)
	turned := make([]int, setup.Battle.Rounds)
	s, err := Sim{Setup: setup, Games: 20}.Run(t.Context(), runnerOf(bot.Rush, 1), func(_ int, r *record.Record) error {
		var c course
		for _, score := range record.NewReplay(r).Scores {
			c.leads = append(c.leads, score[0]-score[1])
		}
		if result := r.Match.Result(); !result.Draw {
			turned[c.turn(result.Winner)]++
		}
		return nil
	})
	require.NoError(t, err)
	for i, round := range s.ByRound {
		assert.Equal(t, turned[i], round.Turned)
	}
}
