package battlelog

import (
	"math/bits"
	"testing"

	"github.com/stretchr/testify/assert"

	"skirmish/game"
	"skirmish/game/bot"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/rules"
	"skirmish/game/play/record/recordtest"
	"skirmish/game/text/rulebook/rulebooktest"
	"skirmish/hexmap"
	"skirmish/units"
)

func tell(v *game.View, events ...battle.Event) (t Log) {
	for _, e := range events {
		t.Add(v, game.Event{Battle: e})
	}
	return t
}

func TestAShotIsOneEntryWithEveryDieAndItsHarm(t *testing.T) {
	var v game.View
	game.New(recordtest.Setup(t, 3), 1, 0).View(0, &v)
	target := battle.ID(len(v.Setup.Battle.Armies[0].Units))
	told := tell(&v,
		battle.Event{Kind: battle.AbilityUsed, Ability: units.LockTarget},
		battle.Event{Kind: battle.AbilityUsed, Ability: units.AutoFire},
		battle.Event{Kind: battle.Attacked, Target: target, Cause: battle.ByShot},
		battle.Event{Kind: battle.BurstRolled, Die: 6, Needed: 5},
		battle.Event{Kind: battle.BurstRolled, Die: 5, Needed: 5},
		battle.Event{Kind: battle.HitRolled, Die: 4, Needed: 4},
		battle.Event{Kind: battle.Dodged},
		battle.Event{Kind: battle.HitRolled, Die: 6, Needed: 4},
		battle.Event{Kind: battle.Damaged, Cause: battle.ByShot, Shields: 2, Wounds: 1},
		battle.Event{Kind: battle.HitRolled, Die: 5, Needed: 4},
		battle.Event{Kind: battle.Damaged, Cause: battle.ByShot, Wounds: 3},
	)
	assert.Equal(t, []Entry{{
		Events: []battle.Event{
			{Kind: battle.Attacked, Target: target, Cause: battle.ByShot},
			{Kind: battle.Damaged, Cause: battle.ByShot, Shields: 2, Wounds: 1},
			{Kind: battle.Damaged, Cause: battle.ByShot, Wounds: 3},
		},
		Text:    Name(v.Battle, 0) + " shoots " + Name(v.Battle, target) + " with Lock Target and Auto fire",
		Dice:    []Die{{6, 5, true, false}, {5, 5, true, false}, {4, 4, false, true}, {6, 4, false, false}, {5, 4, false, false}},
		Outcome: "4 wounds; Shields absorb 2",
	}}, told.Entries)

	// Two dice at 1/3 and three at 1/2 all came up: 2.83 over the mean, with a deviation of 1.09.
	assert.InDelta(t, 2.0/3+1.5, told.Luck[0].Expected, 1e-9)
	assert.Equal(t, "very lucky", told.Luck[0].Verdict())
	assert.Equal(t, "even luck", told.Luck[1].Verdict())
}

func TestTheLogHoldsEveryDie(t *testing.T) {
	for seed := range uint64(6) {
		r := recordtest.Play(t, recordtest.Setup(t, 6), bot.Kind(seed%3), seed)
		var told Log
		var rolled, logged []int
		v := r.View(game.Onlooker)
		for _, step := range r.Steps {
			for _, e := range step.Events {
				if told.Add(v, e); e.Battle.Die+e.Mission.Die > 0 {
					rolled = append(rolled, int(e.Battle.Die+e.Mission.Die))
				}
			}
		}
		for _, entry := range told.Entries {
			assert.NotEmpty(t, entry.Text)
			for _, die := range entry.Dice {
				logged = append(logged, die.Face)
			}
		}
		assert.Equal(t, rolled, logged)
	}
}

func TestPercentNeverRoundsDoubtAway(t *testing.T) {
	for chance, want := range map[float64]string{0: "0%", -1e-16: "0%", 0.001: "<1%", 0.5: "50%", 0.996: ">99%", 1 - 1e-16: "100%"} {
		assert.Equal(t, want, Percent(chance))
	}
}

func TestAListOfNamesNeverEndsInOneMore(t *testing.T) {
	var v game.View
	game.New(recordtest.Setup(t, 3), 1, 0).View(0, &v)
	assert.Contains(t, Names(v.Battle, []battle.ID{0, 1, 2, 3}), " and "+Name(v.Battle, 3))
	assert.Contains(t, Names(v.Battle, []battle.ID{0, 1, 2, 3, 4}), " and 2 more")
}

func TestTheLogFollowsTheRulesInForce(t *testing.T) {
	var v game.View
	game.New(recordtest.Setup(t, 3), 1, 0).View(0, &v)
	rulebooktest.AssertNoStaleText(t, func(r rules.Rules) (texts []string) {
		v.Battle.Setup.Rules = r
		// Every quantity that an event holds differs too, so what stays the same is the log's own.
		n := r.InfestCounters - 4
		for kind := range battle.EventKind(bits.OnesCount64(uint64(battle.AllEvents))) {
			e := battle.Event{Kind: kind, Amount: int32(n), Wounds: uint8(n), To: hexmap.At(n, n), Die: uint8(n), Needed: uint8(n)}
			if !v.Battle.Setup.Fits(&e) {
				continue
			}
			if kind == battle.Ordered {
				e.Amount = 0
			}
			for _, entry := range tell(&v, battle.Event{Kind: battle.RoundBegan, Amount: e.Amount + int32(n)}, e).Entries {
				texts = append(texts, entry.Text, entry.Outcome)
			}
		}
		return texts
	})
}
