package battle_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"skirmish/game/engine/battle"
	"skirmish/units"
)

// The figures of a looting.
const looter, killer, body, bystander = 0, 1, 2, 3

// looting has the looter, wounded once, step onto a fresh body on column 5 in round 1.
func looting(t *testing.T, looterNotes []string, bodyNotes ...string) *script {
	t.Helper()
	g := scene{
		first: army{at(3, looterNotes...), off(5, 4)}, second: army{at(5, append(bodyNotes, "wounds=1")...), at(9, "attack=1", "Plasma Coils")},
	}.play(t).turn(0)
	return g.do(shoot(killer, body), 4).end(killer).do(walk(looter, 5)).turn(1).do(shoot(bystander, looter), 6).end(bystander)
}

func take(loot battle.Loot) battle.Action {
	return battle.Action{Kind: battle.Salvage, Figure: looter, Loot: loot}
}

func learn(ability units.Ability) battle.Action {
	return battle.Action{Kind: battle.Salvage, Figure: looter, Loot: battle.LootAbility, Ability: ability}
}

func TestSalvagingAWoundUsesThePileUp(t *testing.T) {
	g := looting(t, []string{"Myomer Fibers"}).lost(1).do(take(battle.LootWound)).lost(0)
	assert.Empty(t, g.Piles())
	g.next().reaches(looter, battle.Walk, 10) // at peak again, and going round the bystander
}

func TestAPileOffersOnlyWhatIsThereAndOfUse(t *testing.T) {
	g := looting(t, []string{"Shields"}, "Shields", "Scope", "side=Covenant", "grenades=1")
	assert.Equal(t, []battle.Action{endTurn, take(battle.LootWeapon), learn(units.Scope), take(battle.LootPlasma)}, g.Legal(nil))
	g.refuses(battle.Action{Kind: battle.Salvage, Figure: killer}, battle.NoSuchPile)
}

func TestSalvagingOneGrenadeOfTheOtherSide(t *testing.T) {
	g := looting(t, nil, "side=Covenant", "grenades=3").do(take(battle.LootPlasma)).next()
	g.do(aim(looter, battle.ThrowPlasma, lane(8)), 4).next().refuses(aim(looter, battle.ThrowPlasma, lane(8)), battle.NoGrenade)
	looting(t, []string{"side=Covenant"}, "grenades=1").do(take(battle.LootFrag)).next().allows(aim(looter, battle.ThrowFrag, lane(8)))
}

func TestASalvagedAbilityKeepsItsTag(t *testing.T) {
	looting(t, nil, "Scope").do(learn(units.Scope)).next().do(shoot(looter, bystander, units.Scope), 6).stamina(looter, 4).lost(1, 0, 1, 6)
	looting(t, nil, "Scope (p)").do(learn(units.Scope)).next().do(shoot(looter, bystander), 6).stamina(looter, 5).lost(1, 0, 1, 6)
	looting(t, nil, "Rocket Launching", "attack=9").do(learn(units.RocketLaunching)).next().do(aim(looter, battle.FireRocket, lane(9)), 4).lost(1, 0, 1, 3)
}

func TestASalvagedWeaponBringsItsDamageRangeAndKind(t *testing.T) {
	g := looting(t, []string{"range=1", "Lock Target (p)", "Auto fire", "Quick Strike"}, "attack=5", "range=4", "side=Covenant")
	g.do(take(battle.LootWeapon)).next().refuses(shoot(looter, bystander, units.AutoFire), battle.NotAnOption)
	g.do(shoot(looter, bystander), 4).do(shoot(looter, bystander), 4).lost(1, 0, 1, 10).refuses(walk(looter, 6), battle.MoveOrShoot)

	looting(t, nil, "side=Covenant").do(take(battle.LootWeapon)).next().do(shoot(looter, bystander), 4).lost(1, 0, 1, 0)
	looting(t, nil, "Rocket Launching").do(take(battle.LootWeapon)).next().allows(aim(looter, battle.FireRocket, lane(9)))
	looting(t, []string{"Rocket Launching"}).do(take(battle.LootWeapon)).next().allows(shoot(looter, bystander))
}

func TestAWeaponPutDownCanBeTakenBackInTheNextRoundOnly(t *testing.T) {
	swapped := func() *script {
		return looting(t, []string{"Scope"}, "attack=1").do(take(battle.LootWeapon)).until(battle.SalvageTurn, 0)
	}
	g := swapped().refuses(take(battle.LootWound), battle.NotInPile)
	assert.EqualValues(t, 2, g.Round)
	g.do(take(battle.LootWeapon)).next().do(shoot(looter, bystander, units.Scope), 6).lost(1, 0, 1, 6)
	assert.Empty(t, swapped().do(endTurn).Piles())
}

func TestEquipmentLastsThroughTheNextRoundsSalvageTurn(t *testing.T) {
	g := looting(t, nil).do(endTurn).until(battle.SalvageTurn, 0).allows(take(battle.LootWound))
	assert.EqualValues(t, 2, g.Round)
	assert.Empty(t, g.do(endTurn).Piles())
}

func TestFloodAndVehiclesGetNoSalvageTurn(t *testing.T) {
	for _, note := range []string{"side=Flood", "Vehicle"} {
		assert.Equal(t, battle.Initiative, looting(t, []string{note}).Phase, note)
	}
}

func TestAConvertedFigureCannotSalvage(t *testing.T) {
	g := scene{rules: "infest_counters=1", first: army{at(2, "Infest"), off(5, 4)}, second: army{at(3), at(5, "wounds=1"), at(20)}}.play(t)
	g.do(infest(0, 2)).end(0).do(shoot(1, 3), 4).next().do(walk(2, 5)).turn(1).do(endTurn)
	assert.Equal(t, battle.Initiative, g.Phase)
}

func TestASalvagedWeaponChangesMeleeOnlyForACardWithNoValueOfItsOwn(t *testing.T) {
	for notes, want := range map[string]int{"attack=3": 7, "melee=2": 2} {
		g := looting(t, []string{notes}, "attack=7", "melee=9").do(take(battle.LootWeapon))
		damage, _ := g.MeleeDamage(g.Figure(looter), lane(8), g.Figure(bystander))
		assert.Equal(t, want, damage, notes)
	}
}
