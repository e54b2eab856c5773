package lab

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/data/files/tomlfile"
	"skirmish/game"
	"skirmish/game/bot"
	"skirmish/game/engine/battle"
	"skirmish/game/lab/stats"
	"skirmish/game/scenario"
	"skirmish/units"
	"skirmish/units/effect"
)

func TestADifferenceKnowsWhoseItIsAndWhomItStrictlyFavours(t *testing.T) {
	var nobody *battle.Army
	unsc, covenant := new(battle.Army(0)), new(battle.Army(1))
	plain := standard(t, set())
	for changes, want := range map[string][2]*battle.Army{
		"Elite.wounds+=1":                              {covenant, covenant},
		"Elite.attack+=1;Elite.melee=9":                {covenant, covenant},
		"Elite.attack+=1;Elite.melee=1":                {covenant, nobody},
		"Elite.range-=1":                               {covenant, unsc},
		"Master Chief.defense=6;Master Chief.speed+=1": {unsc, unsc},
		"Master Chief.attack+=1;Grunt.wounds-=1":       {nobody, unsc},
		"Master Chief.attack+=1;Grunt.wounds+=1":       {nobody, nobody},
		"Elite.wounds+=1;Elite.speed-=1":               {covenant, nobody},
		"Elite.wounds+=1;Elite.cost+=1":                {covenant, nobody},
		"Elite.abilities+=Scope":                       {covenant, covenant},
		"Elite.abilities-=Shields":                     {covenant, unsc},
		"Grunt.abilities+=Charged Plasma (p)":          {covenant, covenant},
		"Elite.abilities+=Berserker":                   {covenant, covenant},
		"Elite.abilities+=Berserker (p)":               {covenant, nobody},
		"Elite.abilities+=Auto fire (p)":               {covenant, nobody},
		"Elite.abilities+=Rocket Launching":            {covenant, nobody},
		"Elite.traits+=Hover":                          {covenant, covenant},
		"Elite.traits+=Vehicle":                        {covenant, nobody},
		"Linda.wounds+=1":                              {nobody, nobody},
	} {
		d := Diff(plain, standard(t, set(strings.Split(changes, ";")...)))
		assert.Equal(t, want, [2]*battle.Army{d.Army, d.Favours}, changes)
	}

	withRule := Diff(plain, standard(t, scenario.Options{Set: []string{"Elite.wounds+=1"}, Rules: []string{"c4_radius=1"}}))
	assert.Equal(t, Difference{Changes: []string{"Elite wounds 4 → 5", "c4_radius 8 → 1"}}, withRule)
	inBoth := Diff(standard(t, set(), mirrored), standard(t, set("Master Chief.speed=6"), mirrored))
	assert.Equal(t, Difference{Changes: []string{"Master Chief speed 5 → 6"}}, inBoth)

	carriers := armies(units.Squad{Count: 1, Unit: "Elite"}, units.Squad{Count: 1, Unit: "Flood Carrier"})
	assert.Equal(t, covenant, Diff(standard(t, set(), carriers), standard(t, set("Spore.wounds+=1"), carriers)).Favours, "what bursts out is its army's")

	swapped, err := plain.Swapped()
	require.NoError(t, err)
	assert.Equal(t, []string{"other terms of the scenario"}, Diff(plain, swapped).Changes)
}

func TestADefinedAbilityIsAnUpgradeOnlyIfItCannotHurtItsArmyUnasked(t *testing.T) {
	card := func(name, keys string) *units.Unit {
		file := tomlfile.Parse("made.toml", []byte("ability = {name = '"+name+"', "+keys+"}"))
		reading := effect.Read(file.Need("ability"))
		require.NoError(t, file.Finish())
		return &units.Unit{Abilities: []units.Tagged{units.Defined(reading.Definition)}}
	}
	for keys, want := range map[string]bool{
		"hit = 1":                                      true,
		"hit = -1":                                     false,
		"hit = 1, to = 'friends'":                      true,
		"hit = 1, to = 'everyone'":                     false,
		"hit = -1, to = 'enemies'":                     true,
		"when = 'round end', heal = 1":                 true,
		"when = 'round end', heal = 1, stamina = 1":    false,
		"when = 'hits', to = 'target', wound = 1":      true,
		"when = 'hits', to = 'target', heal = 1":       false,
		"when = 'hits', to = 'target', push = 1":       false,
		"when = 'dies', to = 'enemies', damage = 3":    true,
		"when = 'dies', to = 'others', damage = 3":     false,
		"when = 'dies', to = 'attacker', damage = 3":   false,
		"when = 'action', to = 'everyone', damage = 3": true,
		"when = 'action', heal = 1, stamina = 1":       true,
	} {
		assert.Equal(t, want, isUpgrade(&units.Unit{}, card("Made", keys)), keys)
	}

	was, weaker := card("Made", "hit = 2"), card("Made", "hit = 1")
	assert.False(t, isUpgrade(was, card("Other", "hit = 2")), "it has lost the first")
	assert.False(t, isUpgrade(was, weaker))
	assert.Len(t, weaker.ChangesFrom(was), 1)
	weaker.Abilities[0].Tag = units.Programming
	assert.False(t, isUpgrade(was, weaker), "being free does not make up for it")
}

// perverse is a trial whose versions are said to have the first changes, but play as if they had the second: as a bot would that misuses an upgrade.
func perverse(t *testing.T, said, played []string) (Trial, trialTotal) {
	t.Helper()
	trialOf := func(changes []string) Trial {
		var setups []*game.Setup
		for _, change := range changes {
			setups = append(setups, patrol(t, change))
		}
		return NewTrial(true, setups...)
	}
	total, err := trialOf(played).play(t.Context(), runnerOf(bot.Rush, 2), 0, 100)
	require.NoError(t, err)
	return trialOf(said), total
}

func TestTheBotIsBlamedOnlyWhenAStrictUpgradeLoses(t *testing.T) {
	rising, falling := []string{"Grunt.wounds=1", "Grunt.wounds=2", "Grunt.wounds=90"}, []string{"Grunt.wounds=90", "Grunt.wounds=90", "Grunt.wounds=1"}
	for name, c := range map[string]struct {
		said, played []string
		blamed       bool
	}{
		"an upgrade that gains":  {rising, rising, false},
		"an upgrade that loses":  {rising, falling, true},
		"a downgrade that gains": {[]string{"Grunt.speed=4", "Grunt.speed=3", "Grunt.speed=2"}, rising, true},
		"a change of cost":       {[]string{"Grunt.cost=60", "Grunt.cost=70", "Grunt.cost=80"}, falling, false},
	} {
		trial, total := perverse(t, c.said, c.played)
		reversal := Sweep{Values: []string{"a", "b", "c"}, Trial: trial}.worstReversal(total)
		if assert.Equal(t, c.blamed, reversal != nil, name) && c.blamed {
			assert.Equal(t, "c", reversal.To, name)
		}

		ends := trialTotal{total[0], total[2]}
		q := Comparison{Trial: trial, Test: stats.Test{Margin: DefaultMargin}}
		answer := q.answer(runnerOf(bot.Rush, 1), Diff(trial.Setups[0], trial.Setups[2]), ends, stats.Z(stats.Alpha))
		assert.Equal(t, c.blamed, answer.BotAtFault, name)
	}
}
