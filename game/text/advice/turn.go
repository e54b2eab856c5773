package advice

import (
	"math"
	"slices"

	"skirmish/game/engine/battle"
	"skirmish/game/engine/danger"
	"skirmish/game/text/battlelog"
	"skirmish/game/text/rulebook"
	"skirmish/units"
)

// printedAbility is the ability behind each action that its rule explains best.
var printedAbility = map[battle.Kind]units.Ability{
	battle.FireEMP: units.EMP, battle.GoBerserk: units.Berserker, battle.LaunchProbe: units.Probe,
	battle.Spot: units.MissileSpotter, battle.Infest: units.Infest,
}

// boosts tells what each figure gains by its command points.
func (e *explainer) boosts() {
	after := e.match.Battle
	after.SupposeActionTurn(e.army)
	for _, id := range after.Fielded(e.army) {
		f, was := after.Figure(id), e.start.Battle.Figure(id).Boosts
		if !e.start.Battle.Exists(id) || f.Boosts == was {
			continue
		}
		before := after
		before.Figure(id).Boosts = was
		gains := func(stat battle.Stat) bool { return f.Boosts[stat] > was[stat] }
		if gains(battle.AttackStat) || gains(battle.RangeStat) {
			e.firepower(&before, &after, id)
		}
		if gains(battle.DefenseStat) {
			e.because("If every enemy goes for %s, it can expect to lose %s, against %s without the points.",
				e.name(id), wounds(danger.New(&after, id).At(postOf(f)).Odds.Mean()), wounds(danger.New(&before, id).At(postOf(f)).Odds.Mean()))
		}
		if steps, _ := after.Stride(f, battle.Walk); gains(battle.SpeedStat) {
			e.because("%s can then walk %s.", e.name(id), rulebook.Count(steps, "hex"))
		}
	}
}

func (e *explainer) firepower(before, after *battle.State, id battle.ID) {
	kinds := []battle.Kind{battle.Shoot, battle.Melee, battle.FireRocket, battle.ThrowFrag, battle.ThrowPlasma}
	if now := bestAttack(after, id, kinds...); now > 0 {
		e.because("%s's best attack can then expect %s, against %s without the points.", e.name(id), wounds(now), wounds(bestAttack(before, id, kinds...)))
	} else {
		f := after.Figure(id)
		e.because("%s then has attack %d and range %d, but can hurt nobody from where it stands.", e.name(id), f.Attack(), after.Range(f))
	}
}

// unused tells what ending a turn leaves undone.
func (e *explainer) unused(s *battle.State) {
	ready := slices.DeleteFunc(slices.Clone(s.Fielded(e.army)), func(id battle.ID) bool { return id == s.Activation.Figure || !s.Ready(s.Figure(id)) })
	switch points := int(s.CommandPoints[e.army]); {
	case s.Phase == battle.CommandTurn && points > 0:
		e.because("It leaves %s unspent.", rulebook.Count(points, "command point"))
	case s.Phase == battle.ActionTurn && len(ready) > 0:
		e.because("%s will not act this round.", battlelog.Names(s, ready))
	}
}

// initiative tells who would get a shot in first.
func (e *explainer) initiative(s *battle.State, first battle.Army) {
	var armed [2]int
	for army := range battle.Army(2) {
		for _, id := range s.Fielded(army) {
			armed[army] += min(len(targets(s, s.Figure(id))), 1)
		}
	}
	if enemy := e.army.Other(); armed == [2]int{} {
		e.because("Nobody has a target yet.")
	} else {
		e.because("Figures with a target now: %d for %s, and %d for %s.", armed[e.army], battlelog.ArmyName(s, e.army), armed[enemy], battlelog.ArmyName(s, enemy))
	}
	if first == e.army {
		e.then("Its first figure acts before the enemy can move or fire.")
	} else {
		e.then("The enemy must spend its command points and begin its moves first.")
	}
}

// loot tells what a salvage changes.
func (e *explainer) loot(s *battle.State, a battle.Action) {
	was := s.Figure(a.Figure)
	switch f := s.AfterSalvage(was, a); a.Loot {
	case battle.LootWeapon:
		e.because("It then has attack %d and range %d, in place of %d and %d.", f.Weapon.Attack, f.Weapon.Range, was.Weapon.Attack, was.Weapon.Range)
		for ability := range (was.Abilities & s.Setup.Usable(was) &^ s.Setup.Usable(&f)).All() {
			e.because("It cannot use %s with another's weapon.", s.Setup.Tagged(ability).Name())
		}
	case battle.LootWound:
		e.because("It then has %d of its %s.", f.Wounds, rulebook.Count(int(f.FullWounds), "wound"))
	case battle.LootAbility:
		text, _ := s.Setup.Rules.Explain(s.Setup.Tagged(a.Ability))
		e.Reasons = append(e.Reasons, text)
	default:
		e.because("It then has %s.", rulebook.Count(int(f.Frags+f.Plasmas), "grenade"))
	}
}

// placing tells how a hex of the zone lies.
func (e *explainer) placing(s *battle.State, a battle.Action) {
	if steps := objectiveSteps(s, a.Hex); steps < math.MaxInt {
		e.because("It is %s from an objective there.", rulebook.Count(steps, "step"))
	}
	if r := danger.New(s, a.Figure).At(danger.Post{Hex: a.Hex, Facing: a.Facing}); r != nil && r.Threats != nil {
		e.because("It could be attacked there by %s.", battlelog.Names(s, r.Enemies()))
	}
}
