package combat_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/engine/combat"
	"skirmish/game/engine/dice"
	"skirmish/game/engine/rules"
	"skirmish/hexmap"
	"skirmish/units"
)

// The rules of single dice are tested in package battle, through whole actions.

func unhurt(wounds uint8) combat.Defender {
	return combat.Defender{Vitals: combat.Vitals{Wounds: wounds, Stamina: 1}, FullWounds: wounds}
}

func TestAutoFireIsBinomial(t *testing.T) {
	// Each of 2n dice hits on a third of a half of rolls, whatever the size of the weapon.
	r := rules.Default()
	r.AutoFireDealsOne = true
	for _, attack := range []int{0, 1, 3, 20, 49} {
		var outlook combat.Outlook
		outlook.Start(unhurt(99))
		outlook.Shoot((&combat.Aim{Attack: int16(attack), Defense: 4, Effects: units.AutoFire.Only()}).Shot(&r))
		odds, want := outlook.Odds(), math.Pow(5.0/6, float64(2*attack))
		for hits := range 2*attack + 1 {
			require.InDelta(t, want, odds[hits], 1e-12, "%d hits with attack %d", hits, attack)
			want *= float64(2*attack-hits) / float64(hits+1) / 5
		}
		assert.InDelta(t, float64(attack)/3, odds.Mean(), 1e-9)
	}
}

// rollOut follows every series of dice to its end, merging nothing.
func rollOut(x combat.Exchange, rest []combat.Shot, chance float64, outcomes map[combat.Defender]float64) {
	switch {
	case !x.Done():
		for face := 1; face <= dice.Sides; face++ {
			next := x
			next.Roll(face)
			rollOut(next, rest, chance/dice.Sides, outcomes)
		}
	case len(rest) > 0:
		rollOut(combat.Begin(rest[0], x.Defender), rest[1:], chance, outcomes)
	default:
		outcomes[x.Defender] += chance
	}
}

func TestAnOutlookIsTheSumOfEverySeriesOfDice(t *testing.T) {
	r, chance := rules.Default(), dice.New(1, 0, dice.Experiment)
	coin := func() uint8 { return uint8(chance.IntN(2)) }
	var outlook combat.Outlook
	for range 150 {
		d := unhurt(uint8(2 + chance.IntN(8)))
		d.Wounds -= coin()
		d.Shields, d.OverShield, d.OverShieldStamina, d.Order = 2*coin(), 4*coin(), coin(), combat.Order(chance.IntN(3))
		d.Agile, d.Berserk = coin() == 1, coin() == 1
		aim := combat.Aim{Attack: 1, AttackCommand: int16(chance.IntN(4)), Defense: int16(1 + chance.IntN(6)), Effects: units.Abilities(chance.Uint64())}
		first := aim.Shot(&r)
		aim.Effects &^= units.AutoFire.Only() | units.ChargedPlasma.Only()
		second := aim.Shot(&r)

		want := map[combat.Defender]float64{}
		rollOut(combat.Begin(first, d), []combat.Shot{second}, 1, want)
		outlook.Start(d)
		outlook.Shoot(first)
		outlook.Shoot(second)
		require.Len(t, outlook.Outcomes(), len(want))
		for _, outcome := range outlook.Outcomes() {
			require.InDelta(t, want[outcome.Defender], outcome.Chance, 1e-9)
		}
	}
}

// The work of an outlook follows the number of branches that it holds at once.
func TestTheLongestBurstBranchesOnlyByWhatBecomesOfTheDefender(t *testing.T) {
	r := rules.Default()
	r.AutoFireDealsOne, r.AutoFireDice = true, 4
	var outlook combat.Outlook
	outlook.Start(unhurt(99))
	outlook.Shoot((&combat.Aim{Attack: 50, Defense: 4, Effects: units.AutoFire.Only()}).Shot(&r))
	assert.InDelta(t, 200.0/6, outlook.Odds().Mean(), 1e-9)
	assert.Less(t, outlook.RoomForBranches(), 400)
}

func TestAShotIsItemisedCauseByCause(t *testing.T) {
	r := rules.Default()
	aim := combat.Aim{Attack: 3, AttackCommand: 1, Defense: 4, DefenseCommand: 1, Crouched: true, Effects: units.Scope.Only() | units.Probe.Only()}
	type line struct {
		cause         string
		needs, damage int
	}
	var got []line
	for _, m := range aim.Itemise(&r) {
		got = append(got, line{m.Cause, int(m.Shot.Needs), int(m.Shot.Damage)})
	}
	assert.Equal(t, []line{{"Cards", 4, 3}, {"Command", 4, 4}, {"Target's Command", 5, 4}, {"Crouched", 6, 4}, {"Scope", 4, 4}, {"Probe", 3, 4}}, got)
}

func TestWhereAThrowLandsAndHowOften(t *testing.T) {
	r, board, mark := rules.Default(), hexmap.OpenGround(17), hexmap.At(8, 8)
	for name, c := range map[string]struct {
		throw combat.Throw
		// want is in 36ths, by hexes off the mark.
		want []float64
	}{
		"rocket":         {combat.Throw{Missile: combat.Rocket}, []float64{18, 6, 6, 6, 0, 0, 0, 0}},
		"spotted rocket": {combat.Throw{Missile: combat.Rocket, Spotted: true}, []float64{32, 2, 2, 0, 0, 0, 0, 0}},
		"frag":           {combat.Throw{Missile: combat.Frag}, []float64{18, 3, 3, 3, 3, 3, 3, 0}},
		"plasma":         {combat.Throw{Missile: combat.Plasma}, []float64{18, 18, 0, 0, 0, 0, 0, 0}},
		"frag in a wind": {combat.Throw{Missile: combat.Frag, Wind: 1}, []float64{18, 0, 3, 3, 3, 3, 3, 3}},
	} {
		c.throw.Aim = mark
		got := make([]float64, len(c.want))
		for h, chance := range c.throw.Landings(&r, board) {
			got[hexmap.Distance(mark, h)] += 36 * chance
		}
		assert.InDeltaSlice(t, c.want, got, 1e-9, name)
	}
}
