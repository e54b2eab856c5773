package battle_test

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/engine/battle"
	"skirmish/game/engine/combat"
	"skirmish/game/engine/dice"
	"skirmish/hexmap"
	"skirmish/units"
	"skirmish/units/effect"
)

func (g *script) odds(a battle.Action, id battle.ID) battle.Victim {
	g.t.Helper()
	forecast, err := g.Forecast(a)
	require.NoError(g.t, err)
	victim, _ := forecast.Victim(id)
	return victim
}

func TestForecastsInWorkedCases(t *testing.T) {
	locked := pair(t, "Lock Target (p)", "wounds=5,Shields").odds(shoot(0, 1), 1)
	assert.InDeltaSlice(t, combat.Odds{0.5, 0.5, 0, 0, 0, 0}, locked.Attack, 1e-12)
	assert.InDeltaSlice(t, combat.Odds{0.25, 0.5, 0, 0, 0.25, 0}, locked.Activation, 1e-12)

	// A frag at column 5 lands there on half the rolls. It drifts just one hex on 3 of the 36, which hurts by 2.
	frag := pair(t, "grenades=1", "wounds=4").odds(aim(0, battle.ThrowFrag, lane(5)), 1)
	assert.InDeltaSlice(t, combat.Odds{15. / 36, 0, 3. / 36, 12. / 36, 6. / 36}, frag.Attack, 1e-12)

	_, err := pair(t, "range=2", "").Forecast(shoot(0, 1))
	assert.Equal(t, battle.OutOfRange, err)
}

func TestAForecastKnowsThatSpentStaminaRaisesNoOverShield(t *testing.T) {
	planter := pair(t, "C-4,Shields,Over Shield,wounds=6", "").odds(aim(0, battle.PlantCharge, lane(2)), 0)
	assert.InDelta(t, 4, planter.Attack.Mean(), 1e-12)
	thrower := pair(t, "Quick Strike,Over Shield,stamina=1,grenades=1", "").do(walk(0, 3)).odds(aim(0, battle.ThrowFrag, lane(4)), 0)
	assert.Greater(t, thrower.Attack.Mean(), 1.0)
}

// witness notes what one action did, up to the end of its army's turn.
type witness struct {
	before *battle.Progress
	over   bool
	rolls  int
	landed []hexmap.Hex
	wounds [battle.MaxIDs]int
}

func (w *witness) Observe(s *battle.State, e battle.Event) {
	if w.over = w.over || s.Phase != w.before.Phase || s.Passed[w.before.Turn] || s.Round != w.before.Round; w.over {
		return
	}
	switch {
	case e.Die > 0:
		w.rolls++
	case e.Kind == battle.Landed:
		w.landed = append(w.landed, e.To)
	case e.Kind == battle.Damaged:
		w.wounds[e.Target] += int(e.Wounds)
	case e.Kind == battle.Affected && s.Setup.Ability(e.Ability).Effects[e.Effect].Do == effect.Heal:
		w.wounds[e.Target] -= int(e.Amount)
	}
}

// everyRoll plays an action with every series of dice that it can roll. A charge is set off as soon as it is planted.
func everyRoll(t *testing.T, s *battle.State, a battle.Action, faces []uint8, visit func(*witness, float64)) {
	t.Helper()
	trial, source, w := *s, dice.Scripted(faces...), &witness{before: &s.Progress}
	env := &battle.Env{Dice: &source, Observer: w, Wants: ledgerEvents}
	require.NoError(t, trial.Apply(a, env))
	if a.Kind == battle.PlantCharge {
		require.NoError(t, trial.Apply(battle.Action{Kind: battle.Detonate, Index: uint16(len(s.Explosives()))}, env))
	}
	if w.rolls <= len(faces) {
		visit(w, math.Pow(dice.Sides, -float64(len(faces))))
		return
	}
	for face := range uint8(dice.Sides) {
		everyRoll(t, s, a, append(faces, face+1), visit)
	}
}

func requireExactForecast(t *testing.T, s *battle.State, a battle.Action, forecast battle.Forecast) {
	t.Helper()
	landings, odds := map[hexmap.Hex]float64{}, make([]combat.Odds, len(s.Figures()))
	for i, f := range s.Figures() {
		odds[i] = make(combat.Odds, int(f.Wounds)+1)
	}
	everyRoll(t, s, a, nil, func(w *witness, chance float64) {
		for _, h := range w.landed {
			landings[h] += chance
		}
		for i := range odds {
			odds[i][max(w.wounds[i], 0)] += chance
		}
	})
	require.Len(t, forecast.Landings, len(landings))
	for _, landing := range forecast.Landings {
		require.InDelta(t, landings[landing.Hex], landing.Chance, 1e-9, "%+v", a)
	}
	if slices.ContainsFunc(forecast.Landings, func(l battle.Landing) bool { return l.Sticks }) {
		return // the harm comes a round later
	}
	for _, f := range s.Figures() {
		if victim, listed := forecast.Victim(f.ID); !listed {
			require.Zero(t, odds[f.ID].Mean(), "%+v harms %d unannounced", a, f.ID)
		} else if !f.IsProbe { // which can fall with its owner before the blast reaches it
			require.InDeltaSlice(t, odds[f.ID], victim.Attack, 1e-9, "%+v on %d", a, f.ID)
		}
	}
}

func TestForecastsAgreeWithEveryRollInRandomBattles(t *testing.T) {
	checked := map[battle.Kind]int{}
	for game := range *randomGames / 12 {
		c := newChance(5, game)
		s, source := battle.New(ready(t, c.spec(t, c.board(t, 9, 6), 5))), dice.New(5, uint64(game), dice.BattleDice)
		for s.Phase != battle.Over {
			a := c.action(s)
			forecast, err := s.Forecast(a)
			require.NoError(t, err)
			bursts := a.Kind == battle.Shoot && forecast.Modifiers[len(forecast.Modifiers)-1].Shot.Burst > 0
			if len(forecast.Victims)+len(forecast.Landings) > 0 && !bursts {
				requireExactForecast(t, s, a, forecast)
				checked[a.Kind]++
			}
			require.NoError(t, s.Apply(a, &battle.Env{Dice: &source}))
		}
	}
	delete(checked, battle.Move) // which only a rare ability gives a forecast
	assert.Len(t, checked, 9, "shots, melee, three missiles, drops, abilities, planting and detonating: %v", checked)
}

// Auto fire rolls too many dice to try them all, so whole activations are sampled.
func TestForecastsOfWholeActivationsAgreeWithTheDice(t *testing.T) {
	const trials = 6000
	for _, c := range [][2]string{
		{"Auto fire,Lock Target (p)", "wounds=8,Shields,Agility"},
		{"Auto fire,Lock Target (p),Berserker (p),Scope (p),attack=2,stamina=2", "wounds=30,Berserker (p),Over Shield"},
		{"Auto fire,Lock Target (p),Charged Plasma (p),attack=2,stamina=1", "wounds=6,Shields,Over Shield,Agility"},
	} {
		g := pair(t, c[0], c[1])
		want := g.odds(shoot(0, 1, units.AutoFire), 1).Activation
		got, source := make([]float64, len(want)), dice.New(6, 0, dice.BattleDice)
		for range trials {
			s, env := *g.State, &battle.Env{Dice: &source}
			for fired := true; fired; {
				fired = s.Apply(shoot(0, 1, units.AutoFire), env) == nil || s.Apply(shoot(0, 1), env) == nil
			}
			got[g.Figure(1).Wounds-s.Figure(1).Wounds] += 1.0 / trials
		}
		for wounds, p := range want {
			assert.InDelta(t, p, got[wounds], 4*math.Sqrt(p*(1-p)/trials), "%d wounds from %s", wounds, c[0])
		}
	}
}
