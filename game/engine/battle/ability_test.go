package battle_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game/engine/battle"
	"skirmish/game/engine/combat"
	"skirmish/hexmap"
	"skirmish/units"
	"skirmish/units/effect"
)

// made is the number of the first ability that a scene defines.
const made = units.AbilityCount

// def is a piece's note for an ability with some keys.
func def(keys string) string { return `{name = "Made", ` + keys + `}` }

// duo is figure 0 on column 2, with an ability, and its enemy, figure 1, on another.
func duo(t *testing.T, keys string, col int, enemy ...string) *script {
	t.Helper()
	return scene{first: army{at(2, def(keys))}, second: army{at(col, enemy...)}}.play(t)
}

// against is the same, with the ability on the enemy.
func against(t *testing.T, keys string, col int, enemy ...string) *script {
	t.Helper()
	return scene{first: army{at(2, "grenades=1")}, second: army{at(col, append(enemy, def(keys))...)}}.play(t)
}

func use(id, target battle.ID) battle.Action {
	return battle.Action{Kind: battle.UseAbility, Figure: id, Ability: made, Target: target}
}

func useAt(col int) battle.Action {
	return battle.Action{Kind: battle.UseAbility, Ability: made, Hex: lane(col)}
}

func (g *script) stands(id battle.ID, col int) *script {
	g.t.Helper()
	assert.Equal(g.t, lane(col).String(), g.Figure(id).Hex.String())
	return g
}

// edit changes the figures, as only a saved game could.
func (g *script) edit(change func(figures []battle.Figure)) *script {
	g.t.Helper()
	position := g.Position()
	change(position.Figures)
	var err error
	g.State, err = battle.Restore(g.Setup, position)
	require.NoError(g.t, err)
	return g
}

func (g *script) hurt(id battle.ID, wounds uint8) *script {
	g.t.Helper()
	return g.edit(func(figures []battle.Figure) { figures[id].Wounds -= wounds })
}

func TestModifiersOfTheAttacker(t *testing.T) {
	duo(t, "hit = 1", 5).do(shoot(0, 1), 3).lost(0, 3)
	duo(t, "hit = -5", 5).do(shoot(0, 1), 5).lost(0, 0).next().do(shoot(0, 1), 6).lost(0, 3)
	duo(t, "hit = 2", 5, "Active Camouflage").do(shoot(0, 1), 5).lost(0, 0)
	duo(t, "attack = 2", 5).do(shoot(0, 1), 4).lost(0, 5)
	duo(t, "attack = 2", 3, "east").do(melee(0, 1)).lost(0, 10)
	duo(t, "attack = -20", 3).do(melee(0, 1)).lost(0, 0)
	duo(t, "attack = 1, multiply = 2", 5).do(shoot(0, 1), 4).lost(0, 8)
	duo(t, "pierce = 1", 5, "Shields").do(shoot(0, 1), 4).lost(0, 2)
	duo(t, "pierce = 99", 3, "Shields", "Over Shield").do(melee(0, 1)).lost(0, 3).stamina(1, 5)
	duo(t, "range = 2", 12).allows(shoot(0, 1))
	duo(t, "range = -99", 4).refuses(shoot(0, 1), battle.OutOfRange)
	duo(t, "speed = 3", 20).reaches(0, battle.Walk, 9)
	duo(t, "attacks = 1", 3).do(melee(0, 1)).do(melee(0, 1)).refuses(melee(0, 1), battle.NoAttacksLeft)
	duo(t, "attacks = -1", 3).refuses(melee(0, 1), battle.NoAttacksLeft)
	duo(t, "bleed = 2", 9).next().lost(2, 0)
	assert.EqualValues(t, 2, duo(t, "command = 2", 9).CommandPoints[0])

	thrower := scene{first: army{at(2, "grenades=1", def("attack = 2"))}, second: army{at(6), at(7)}}.play(t)
	thrower.do(aim(0, battle.ThrowFrag, lane(6)), 4).lost(0, 5, 4)
}

func TestModifiersOfTheTarget(t *testing.T) {
	against(t, "defense = 1", 5).do(shoot(0, 1), 4).lost(0, 0)
	against(t, "defense = 5", 5).do(shoot(0, 1), 6).lost(0, 3)
	against(t, "camouflage = 5", 5, "defense=2").do(shoot(0, 1), 4).lost(0, 0).next().do(shoot(0, 1), 5).lost(0, 3)
	against(t, "dodge = true", 5).do(shoot(0, 1), 6, 1).lost(0, 0)
	against(t, `unshootable = true, if = "beyond 3"`, 6).refuses(shoot(0, 1), battle.Unshootable)
	against(t, `unshootable = true, if = "beyond 3"`, 5).allows(shoot(0, 1))
	against(t, "armour = -2", 3).do(melee(0, 1)).lost(0, 5)

	twice := func(keys string) *script {
		g := scene{first: army{at(2, "Lock Target (p)")}, second: army{at(5, def(keys))}}.play(t)
		return g.do(shoot(0, 1), 4).do(shoot(0, 1), 4)
	}
	twice("shields = 4").lost(0, 2)
	twice("armour = 2").lost(0, 2)
	twice("armour = 1, shields = 1").lost(0, 3)
}

// Each scene shoots with +2 damage on a condition, from column 2 unless it moves.
func TestEveryCondition(t *testing.T) {
	type trial struct {
		terrain      string
		col          int
		owner, enemy []string
		friend       bool
		before       func(*script)
	}
	wounded := func(id battle.ID, wounds uint8) trial { return trial{before: func(g *script) { g.hurt(id, wounds) }} }
	moves := func(g *script) { g.do(walk(0, 3)) }
	for condition, c := range map[string][2]trial{
		"peak":                   {{}, wounded(0, 1)},
		"wounded":                {wounded(0, 1), wounded(1, 1)},
		"target unwounded":       {wounded(0, 1), wounded(1, 1)},
		"badly wounded":          {wounded(0, 10), wounded(0, 9)},
		"crouched":               {{owner: []string{"crouched"}}, {}},
		"moved":                  {{owner: []string{"Quick Strike"}, before: moves}, {before: func(g *script) { moves(g); g.next() }}},
		"moved last round":       {{before: func(g *script) { moves(g); g.next() }}, {before: func(g *script) { moves(g); g.next().next() }}},
		"target acted":           {{before: func(g *script) { g.edit(func(f []battle.Figure) { f[1].Acted = true }) }}, {}},
		"on objective":           {{terrain: "..*"}, {}},
		"on platform":            {{terrain: "..^"}, {}},
		"enemy within 3":         {{col: 5}, {col: 6}},
		"no friend within 2":     {{}, {friend: true}},
		"target is a vehicle":    {{enemy: []string{"Vehicle"}}, {owner: []string{"Vehicle"}}},
		"target is not Covenant": {{}, {enemy: []string{"side=Covenant"}}},
		"from round 2":           {{before: func(g *script) { g.next() }}, {}},
		"within 3":               {{col: 5}, {col: 6}},
		"front":                  {{}, {enemy: []string{"north-west"}}},
		"flank":                  {{enemy: []string{"north-east"}}, {}},
		"rear":                   {{enemy: []string{"east"}}, {enemy: []string{"north-east"}}},
	} {
		for i, x := range c {
			first := army{at(2, append(x.owner, def(fmt.Sprintf("attack = 2, if = %q", condition)))...)}
			second := army{at(max(x.col, 5), x.enemy...)}
			if x.friend {
				first = append(first, at(0))
			}
			g := scene{first: first, second: second, terrain: x.terrain}.play(t)
			if x.before != nil {
				x.before(g)
			}
			enemy := g.Figure(battle.ID(len(first)))
			before := enemy.Wounds
			g.do(shoot(0, enemy.ID), 6)
			assert.Equal(t, [2]uint8{5, 3}[i], before-enemy.Wounds, "%s, scene %d", condition, i)
		}
	}
}

func TestConditionsOnTheKindOfAttack(t *testing.T) {
	for kind, want := range map[string][3]int{"shot": {1, 3, 3}, "melee": {3, 1, 3}, "blast": {3, 3, 1}, "not shot": {3, 1, 1}} {
		keys := fmt.Sprintf("armour = 2, if = %q", kind)
		against(t, keys, 5).do(shoot(0, 1), 4).lost(0, want[0])
		against(t, keys, 3).do(melee(0, 1)).lost(0, want[1])
		against(t, keys, 5).do(aim(0, battle.ThrowFrag, lane(5)), 4).lost(0, want[2])
	}
	for condition, want := range map[string][3]int{"plasma": {3, 1, 1}, "charged": {3, 3, 1}} {
		for i, notes := range [][]string{nil, {"side=Covenant"}, {"side=Covenant", "Charged Plasma (p)"}} {
			g := scene{first: army{at(2, notes...)}, second: army{at(5, def(fmt.Sprintf("armour = 2, if = %q", condition)))}}.play(t)
			g.do(shoot(0, 1), 4).lost(0, want[i])
		}
	}
	// A blast comes from its centre, and on the figure's own hex from no side.
	against(t, `armour = 2, if = "rear"`, 5).do(aim(0, battle.ThrowFrag, lane(5)), 1, 1).lost(0, 0)
	against(t, `armour = 2, if = "front"`, 5).do(aim(0, battle.ThrowFrag, lane(5)), 4).lost(0, 3)
}

func TestAnAuraReachesOthersNearbyAndCountsOnce(t *testing.T) {
	leader := def(`hit = 1, to = "friends", within = 2`)
	g := scene{first: army{at(4), off(3, 5, leader), off(3, 7, leader), off(9, 3), off(12, 9, leader)}, second: army{at(9)}}.play(t)
	needs := func(f battle.Figure) int { return int(new(g.Aim(&f, g.Figure(5), 0)).Shot(&g.Setup.Rules).Needs) }
	assert.Equal(t, []int{3, 4, 4}, []int{needs(*g.Figure(0)), needs(*g.Figure(3)), needs(*g.Figure(4))})
	assert.Equal(t, 3, needs(battle.Supposing(g.Figure(3), hexmap.At(11, 9))))
	assert.Len(t, g.Auras(g.Figure(0)), 1)
	assert.NotZero(t, g.Depends(g.Figure(3))&battle.OnPosition)

	dread := def(`speed = -2, to = "enemies", within = 3, only = "not a vehicle", if = "unwounded"`)
	g = scene{first: army{at(2), off(3, 5, "Vehicle")}, second: army{at(5, dread)}}.play(t)
	assert.Equal(t, []int{2, 4, 4}, []int{g.Speed(g.Figure(0)), g.Speed(g.Figure(1)), g.Speed(g.Figure(2))})
	assert.Equal(t, 4, g.hurt(2, 1).Speed(g.Figure(0)))
}

func TestEveryDeed(t *testing.T) {
	aid := func(keys string, friend ...string) *script {
		return scene{first: army{at(2, def(`when = "action", target = "friend", `+keys)), at(3, friend...)}, second: army{at(9, "Charged Plasma (p)")}}.play(t)
	}
	aid("heal = 2").refuses(use(0, 1), battle.NoChange).hurt(1, 3).do(use(0, 1)).lost(0, 1).next().do(use(0, 1)).lost(0, 0)
	aid("give_stamina = 3").do(move(1, 4, battle.Sprint)).end(1).do(walk(0, 3)).do(use(0, 1)).stamina(1, 5)
	aid("give_stamina = -9").do(use(0, 1)).stamina(1, 0)
	armed := aid("give_grenades = 2", "grenades=1").do(aim(1, battle.ThrowFrag, lane(9)), 4).end(1).do(use(0, 1))
	assert.EqualValues(t, 1, armed.Figure(1).Frags)
	mended := aid("restore_shields = 1", "Shields").edit(func(f []battle.Figure) { f[1].ShieldsUsed, f[1].DrainEnds = 2, 3 }).do(use(0, 1))
	assert.Equal(t, combat.Harm{Shields: 1, Wounds: 2}, new(mended.Defender(mended.Figure(1))).Suffer(3))

	assail := func(keys string, enemy ...string) *script {
		return duo(t, `when = "action", target = "enemy", reach = 6, `+keys, 6, enemy...).do(use(0, 1))
	}
	assail("damage = 3", "Shields").lost(0, 1)
	assail("wound = 3", "Shields").lost(0, 3)
	assail("push = 2").stands(1, 8)
	assail("pull = 9").stands(1, 3)
	assail("drain = 2", "Shields").next().do(shoot(0, 1), 4).lost(0, 3).next().do(shoot(0, 1), 4).lost(0, 4)
	jammed := assail("jam = 1", "Agility")
	assert.Zero(t, jammed.InForce(jammed.Figure(1)))
	assert.NotZero(t, jammed.next().InForce(jammed.Figure(1)))

	blink := scene{terrain: "...o~", first: army{at(2, def(`when = "action", takes = "move", target = "hex", reach = 6, teleport = true`))}, second: army{at(7)}}.play(t)
	blink.refuses(useAt(4), battle.NoChange).refuses(useAt(7), battle.NoChange).refuses(useAt(9), battle.OutOfRange)
	blink.do(useAt(6)).stands(0, 6).refuses(walk(0, 5), battle.AlreadyMoved).refuses(shoot(0, 1), battle.MoveOrShoot)
}

func TestAnAreaTakesInItsOwnerOnlyWhereItStands(t *testing.T) {
	const mortar = `when = "action", target = "hex", reach = 9, to = "everyone", within = 1, damage = 2`
	duo(t, mortar, 9).do(useAt(8)).lost(0, 2)
	duo(t, mortar, 4).do(useAt(3)).lost(2, 2)
}

func TestAPushStopsShortOfWhatIsInTheWay(t *testing.T) {
	hammer := def(`when = "hits", if = "melee", to = "target", push = 3`)
	for terrain, want := range map[string]int{"": 6, ".....#": 4, ".....~": 4, "....^": 3, "..../^^": 6} {
		scene{terrain: terrain, first: army{at(2, hammer)}, second: army{at(3)}}.play(t).do(melee(0, 1)).stands(1, want)
	}
	scene{first: army{at(2, hammer)}, second: army{at(3), at(5)}}.play(t).do(melee(0, 1)).stands(1, 4)
	scene{first: army{at(21, hammer)}, second: army{at(22)}}.play(t).do(melee(0, 1)).stands(1, 23)
	scene{first: army{at(2, hammer)}, second: army{at(3)}}.play(t).do(shoot(0, 1), 6).stands(1, 3)
}

func TestEveryTrigger(t *testing.T) {
	duo(t, `when = "hits", to = "target", wound = 1`, 5).do(shoot(0, 1), 3).lost(0, 0).next().do(shoot(0, 1), 4).lost(0, 4)
	against(t, `when = "is hit", to = "attacker", damage = 2`, 3).do(melee(0, 1)).lost(2, 3)
	against(t, `when = "is hit", to = "attacker", damage = 2`, 3, "wounds=3").do(melee(0, 1)).lost(0, 3)
	against(t, `when = "is hit", to = "attacker", damage = 2`, 6).do(aim(0, battle.ThrowFrag, lane(6)), 4).lost(2, 3)
	duo(t, `when = "kills", heal = 2`, 3, "wounds=3").hurt(0, 5).do(melee(0, 1)).lost(3, 3)
	duo(t, `when = "kills", heal = 2`, 3, "wounds=4").hurt(0, 5).do(melee(0, 1)).lost(5, 3)
	against(t, `when = "dies", to = "others", within = 1, damage = 4`, 3, "wounds=3").do(melee(0, 1)).lost(4, 3)
	trample := duo(t, `when = "moves", to = "enemies", within = 1, damage = 1`, 6)
	assert.InDelta(t, 1, trample.odds(walk(0, 5), 1).Attack.Mean(), 1e-12)
	trample.do(walk(0, 5)).lost(0, 1)
	duo(t, `when = "round end", heal = 1`, 9).hurt(0, 3).until(battle.Initiative, 0).lost(2)
	duo(t, `when = "round start", wound = 1`, 9).lost(1).next().lost(2)
	duo(t, `when = "command turn", wound = 1`, 9).do(use(0, 0)).lost(1).refuses(use(0, 0), battle.WrongPhase)

	avenger := def(`when = "friend dies", if = "within 2", attack = 2, lasts = "game"`)
	g := scene{first: army{at(2)}, second: army{at(3, "wounds=3"), at(5, avenger), off(7, 4, avenger)}}.play(t).do(melee(0, 1)).turn(1)
	g.do(shoot(2, 0), 4).lost(5).end(2).do(shoot(3, 0), 4).lost(8)
}

func TestDeathsSetOffOneAnotherAndCanDestroyBothArmies(t *testing.T) {
	bomb := []string{"wounds=3", def(`when = "dies", to = "others", within = 1, damage = 4`)}
	g := scene{first: army{at(6, "wounds=4")}, second: army{at(5, bomb...), at(4, bomb...), off(3, 5, bomb...)}}.play(t)
	assert.InDelta(t, 0.5, g.odds(shoot(0, 1), 0).Attack.Kill(), 1e-12)
	assert.InDelta(t, 0.5, g.odds(shoot(0, 1), 3).Attack.Kill(), 1e-12)
	g.do(shoot(0, 1), 4).lost(4, 3, 3, 3)
	assert.True(t, g.Result([2]int{}).Draw)
}

func TestALastingEffectCoversAsManyActivationsAsItHasRounds(t *testing.T) {
	const slow = `when = "hits", to = "target", speed = -3, lasts = 1`
	g := duo(t, slow, 9).do(shoot(0, 1), 4).turn(1)
	assert.Equal(t, 1, g.Speed(g.Figure(1)))
	assert.Equal(t, 4, g.next().Speed(g.Figure(1)))

	// Player B's target has had its turn, so the next round is the one that counts.
	g = against(t, slow, 9).turn(1).do(shoot(1, 0), 4).next()
	assert.Equal(t, 1, g.Speed(g.Figure(0)))
	assert.Equal(t, 1, g.turn(1).do(shoot(1, 0), 4).Speed(g.Figure(0)), "a second hit renews it, and adds nothing")
	assert.Equal(t, 4, g.next().next().Speed(g.Figure(0)))

	poisoned := duo(t, `when = "hits", to = "target", bleed = 1, lasts = 2`, 3, "wounds=5").do(melee(0, 1)).next().lost(0, 4).turn(1).pass().lost(0, 5)
	assert.EqualValues(t, 1, poisoned.Figure(0).Tally.Kills)

	const fury = `when = "action", takes = "nothing", attack = 2, lasts = 1, while = "melee"`
	duo(t, fury, 3).do(use(0, 0)).do(melee(0, 1)).lost(0, 5)
	duo(t, fury, 3).do(use(0, 0)).do(shoot(0, 1), 4).lost(0, 3)
}

func TestWhatAChosenAbilityTakes(t *testing.T) {
	taking := func(part string) *script {
		return duo(t, fmt.Sprintf(`when = "action", takes = %q, to = "enemies", wound = 1`, part), 9)
	}
	taking("nothing").do(use(0, 0)).refuses(use(0, 0), battle.Recharging).allows(walk(0, 3)).allows(shoot(0, 1))
	taking("attack").do(use(0, 0)).refuses(shoot(0, 1), battle.NoAttacksLeft).allows(walk(0, 3))
	taking("attack").do(walk(0, 3)).allows(use(0, 0))
	taking("attack").do(shoot(0, 1), 1).refuses(use(0, 0), battle.NoAttacksLeft)
	taking("move").do(use(0, 0)).refuses(walk(0, 3), battle.AlreadyMoved)
	taking("move").do(walk(0, 3)).refuses(use(0, 0), battle.AlreadyMoved)
	taking("activation").do(use(0, 0)).refuses(walk(0, 3), battle.AlreadyMoved).refuses(shoot(0, 1), battle.NoAttacksLeft)
	taking("activation").do(shoot(0, 1), 1).refuses(use(0, 0), battle.NoAttacksLeft)

	ray := scene{first: army{at(2, def(`when = "action", target = "enemy", reach = 5, damage = 1`)), off(2, 5)}, second: army{at(4), at(6), at(8)}}.play(t)
	ray.refuses(use(0, 1), battle.NotAnEnemy).refuses(use(0, 3), battle.OutOfSight).refuses(use(0, 4), battle.OutOfRange).refuses(use(1, 2), battle.LacksAbility)
	assert.Equal(t, []battle.Action{use(0, 2)}, ray.Options(nil, battle.UseAbility, 0))
}

func TestStaminaUsesRechargeAndRolls(t *testing.T) {
	const zap = `when = "action", to = "enemies", wound = 1, `
	duo(t, zap+"stamina = 3", 9).do(use(0, 0)).stamina(0, 2).next().refuses(use(0, 0), battle.NoStamina)
	duo(t, zap+"uses = 2", 9).do(use(0, 0)).next().do(use(0, 0)).next().refuses(use(0, 0), battle.AlreadyUsed)
	duo(t, zap+"recharge = 2", 9).do(use(0, 0)).next().refuses(use(0, 0), battle.Recharging).next().allows(use(0, 0))
	gamble := duo(t, zap+"roll = 5, stamina = 1", 9)
	assert.InDelta(t, 1./3, gamble.odds(use(0, 0), 1).Attack.Mean(), 1e-12)
	gamble.do(use(0, 0), 4).lost(0, 0).stamina(0, 4).next().do(use(0, 0), 5).lost(0, 1)
	assert.EqualValues(t, 2, gamble.Uses[made])

	// A trigger pays only when it does something, and stops when it cannot pay.
	mending := duo(t, `when = "round end", heal = 1, stamina = 2`, 9).next().stamina(0, 5)
	mending.hurt(0, 5).next().next().next().lost(3).stamina(0, 1)
}

func TestEMPSalvageAndTagsTreatADefinedAbilityAsAnyOther(t *testing.T) {
	g := scene{first: army{at(2, "EMP", def("attack = 2"))}, second: army{at(5)}}.play(t)
	g.do(by(0, battle.FireEMP)).do(shoot(0, 1), 4).lost(0, 3)

	g = scene{first: army{at(2, "EMP", def(`when = "command turn", attack = 2, lasts = "game"`))}, second: army{at(5)}}.play(t)
	g.do(use(0, 0)).do(by(0, battle.FireEMP)).do(shoot(0, 1), 4).lost(0, 3).next().next().next().turn(0).do(shoot(0, 1), 4).lost(0, 8)

	scene{first: army{at(2, "Charged Plasma (p)")}, second: army{at(5, def("shields = 3"))}}.play(t).do(shoot(0, 1), 4).lost(0, 3)

	loot := func(first piece, take battle.Action) *script {
		g := scene{first: army{first}, second: army{at(3, "wounds=1", def(`attack = 2, tag = "f"`)), at(9)}}.play(t)
		take.Kind = battle.Salvage
		return g.do(melee(0, 1)).next().do(walk(0, 3)).until(battle.SalvageTurn, 0).do(take).until(battle.ActionTurn, 0).do(shoot(0, 2), 4)
	}
	loot(at(2), battle.Action{Loot: battle.LootAbility, Ability: made}).lost(0, 1, 5)
	loot(at(2, def(`attack = 2, tag = "f"`)), battle.Action{Loot: battle.LootWeapon}).lost(0, 1, 3)
	loot(at(2, def(`attack = 2, tag = "f"`), "abilities+=Made (p)"), battle.Action{Loot: battle.LootWeapon}).lost(0, 1, 5)

	free := scene{first: army{at(2, def(`when = "action", wound = 1, stamina = 2`), "abilities+=Made (p)")}, second: army{at(9)}}.play(t)
	free.do(use(0, 0)).stamina(0, 5)
}

func TestAForecastFollowsWhatOneAttackDoesToTheNext(t *testing.T) {
	// The first hit makes the second need 3: two hits are 1/2 · 2/3, and none 1/2 · 1/2.
	marks := def(`when = "hits", to = "target", defense = -1, lasts = 1`)
	g := scene{first: army{at(2, "attack=1", marks, `{name = "Twin", attacks = 1}`)}, second: army{at(5, "wounds=2")}}.play(t)
	forecast, err := g.Forecast(shoot(0, 1))
	require.NoError(t, err)
	assert.InDeltaSlice(t, combat.Odds{1. / 4, 5. / 12, 1. / 3}, forecast.Victims[0].Activation, 1e-12)
	require.Len(t, forecast.Effects, 1)
	assert.InDelta(t, 0.5, forecast.Effects[0].Chance, 1e-12)

	// The first blow knocks the target out of reach of the second.
	g = scene{first: army{at(2, "Berserker (p)", def(`when = "hits", to = "target", push = 1`))}, second: army{at(3)}}.play(t)
	assert.InDelta(t, 6, g.odds(melee(0, 1), 1).Activation.Mean(), 1e-12)
}

func TestTheAccountHasALineForEachAbility(t *testing.T) {
	g := scene{first: army{at(2, def("hit = 1, attack = 1, pierce = 1"))}, second: army{at(5, "Shields", `{name = "Plate", armour = 2, defense = 1}`)}}.play(t)
	forecast, err := g.Forecast(shoot(0, 1))
	require.NoError(t, err)
	var lines []string
	for _, m := range forecast.Modifiers {
		lines = append(lines, fmt.Sprintf("%s %d+ %d", m.Cause, m.Shot.Needs, m.Shot.Damage))
	}
	assert.Equal(t, []string{"Cards 4+ 3", "Made 3+ 4", "Plate 4+ 4"}, lines)
	assert.Equal(t, []battle.Factor{{"Made", effect.Pierce, 1}, {"Plate", effect.Armour, 2}, {"Shields", effect.Shields, 2}}, forecast.Factors)
}

func TestABotsQuestionsAllocateNothing(t *testing.T) {
	g := scene{
		first:  army{at(2, def(`when = "action", target = "hex", reach = 4, to = "others", within = 1, damage = 2`), `{name = "Close", attack = 2, if = ["within 2", "moved"]}`)},
		second: army{at(8, "Plasma Shields", `{name = "Plate", armour = 1, if = "front"}`), at(9)},
	}.play(t)
	f, target, list := g.Figure(0), g.Figure(1), make([]battle.Consequence, 0, 8)
	var damage, blow, armour int
	assert.Zero(t, testing.AllocsPerRun(5, func() {
		there := battle.Supposing(f, lane(6))
		aim := g.Aim(&there, target, 0)
		damage, armour = int(aim.Shot(&g.Setup.Rules).Damage), int(g.DefenderAgainst(&there, there.Hex, target, battle.ByShot).Armour)
		blow, _ = g.MeleeDamage(f, lane(7), target)
		blow += g.BlastDamage(&there, combat.Blast{Centre: target.Hex, Strength: 3}, target)
		if g.Actives(f).Has(made) && g.CheckShot(f, lane(6), target) == battle.Unshootable && g.CheckAbilityTarget(&there, useAt(7)) == battle.Allowed {
			list = g.Consequences(list[:0], &there, useAt(7))
		}
	}))
	assert.Equal(t, []int{5, 10, 1}, []int{damage, blow, armour})
	assert.Equal(t, battle.OnPosition|battle.OnHistory, g.Depends(f))
	assert.Zero(t, g.Depends(g.Figure(2)))
	require.Len(t, list, 1)
	assert.Equal(t, []any{effect.Damage, 2, target.ID}, []any{list[0].Do, list[0].Amount, list[0].Figure})
}

func TestEveryAbilityUpToTheLimitIsItsOwn(t *testing.T) {
	const room = units.MaxAbilities - int(units.AbilityCount)
	var pieces army
	for n := range room + 1 {
		if n%4 == 0 {
			pieces = append(pieces, off(n/4, 2))
		}
		last := &pieces[len(pieces)-1]
		last.notes = append(last.notes, fmt.Sprintf(`{name = "Reach %d", range = 1}`, n))
	}
	_, err := battle.NewSetup(scene{first: pieces, second: army{at(9)}}.spec(t))
	require.ErrorContains(t, err, "more than the limit of 44 different abilities")

	g := scene{first: pieces[:room/4], second: army{at(9)}}.play(t)
	var all units.Abilities
	for _, id := range g.Fielded(0) {
		assert.Equal(t, 12, g.Range(g.Figure(id)))
		all ^= g.Figure(id).Abilities
	}
	assert.Equal(t, ^(units.AbilityCount.Only() - 1), all)
}

func TestAPositionCannotNameAbilitiesThatItsCardsLack(t *testing.T) {
	g := duo(t, "hit = 1", 5)
	for _, spoil := range []func(*battle.Position){
		func(p *battle.Position) { p.Figures[1].Abilities = (made + 1).Only() },
		func(p *battle.Position) { p.Lasting = []battle.Lasting{{Ability: made}} },
		func(p *battle.Position) { p.Lasting = []battle.Lasting{{Ability: made, Effect: 1}} },
		func(p *battle.Position) { p.Usages = []battle.Usage{{Ability: units.Scope}} },
	} {
		position := g.Position()
		spoil(&position)
		_, err := battle.Restore(g.Setup, position)
		require.ErrorContains(t, err, "that no card has")
	}
}
