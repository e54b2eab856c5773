package goals

import (
	"cmp"
	"slices"

	"skirmish/game/engine/battle"
	"skirmish/game/engine/dice"
	"skirmish/game/engine/missions"
	"skirmish/hexmap"
	"skirmish/units"
)

// Random draws goals such as a designer might write for a battle: for both armies alike, or for an attacker
// and a defender. It returns the battle too, to which it may have added a structure, fixed starts and reinforcements.
// What does not fit is left out, so a cramped battle may get no goals.
func Random(spec battle.Spec, chance *dice.Source) (battle.Spec, []Goal, error) {
	setup, err := battle.NewSetup(spec)
	if err != nil {
		return spec, nil, err
	}
	d := draft{Source: chance, battle: setup, layout: missions.NewLayout(setup)}
	for card := range setup.StartingFigures() {
		d.stake += setup.Cards[card].Cost
	}
	plans := [...]func(attacker battle.Army){d.hold, d.carry, d.escape, d.killLeader, d.destroy, d.outlast, d.deeds}
	for drawn := 0; drawn == 0 || drawn < 3 && d.oneIn(3); drawn++ {
		d.decisive = drawn == 0 && !d.oneIn(3)
		plans[d.IntN(len(plans))](d.army())
	}
	for d.oneIn(3) {
		d.fixStart(d.army())
	}
	layout := missions.NewLayout(d.battle)
	return d.battle.Spec, slices.DeleteFunc(d.goals, func(g Goal) bool {
		_, faults := g.layOut(layout, d.battle)
		return len(faults) > 0
	}), nil
}

// draft is a battle to which goals are being added.
type draft struct {
	*dice.Source
	battle *battle.Setup
	layout *missions.Layout
	goals  []Goal
	// stake is the cost of both armies, by which prizes are scaled.
	stake int
	// decisive is set while the goals being drawn win the battle.
	decisive bool
}

func (d *draft) oneIn(n int) bool            { return d.IntN(n) == 0 }
func (d *draft) between(least, most int) int { return least + d.IntN(max(most-least, 0)+1) }
func (d *draft) army() battle.Army           { return battle.Army(d.IntN(2)) }

// hexIn is a hex of an area on which a figure can stand or, if it has none, one of the army's zone.
func (d *draft) hexIn(army battle.Army, area missions.Area) hexmap.Hex {
	hexes := slices.DeleteFunc(slices.Collect(d.layout.Area(army, area).All()), func(h hexmap.Hex) bool {
		return !d.battle.Board.Rests(hexmap.Walking).Has(h)
	})
	if len(hexes) == 0 {
		hexes = d.battle.DeploymentHexes(army)
	}
	return hexes[d.IntN(len(hexes))]
}

func (d *draft) unitOf(army battle.Army) []string {
	force := d.battle.Armies[army].Units
	return []string{force[d.IntN(len(force))].Name}
}

// goal returns one with a prize: the battle, or from a tenth to a half of an army's cost, paid in parts if it repeats.
func (d *draft) goal(name string, condition missions.Condition, repeats bool) Goal {
	g := Goal{Card: missions.Card{Name: name, Condition: condition, Count: 1, Timing: missions.AtOnce}, Wins: d.decisive}
	if condition.Standing() {
		g.Timing = missions.EndOfRound
	}
	if !g.Wins {
		if g.VP, g.Repeats = d.stake*d.between(5, 25)/100, repeats; repeats {
			g.VP /= 3
		}
		g.VP = min(max(g.VP, 1), missions.MaxVP)
	}
	return g
}

func (d *draft) give(g Goal, armies ...battle.Army) {
	for _, g.Army = range armies {
		d.goals = append(d.goals, g)
	}
}

// assign gives a goal to both armies, or to the attacker against the clock.
func (d *draft) assign(g Goal, attacker battle.Army) {
	if d.oneIn(2) {
		d.give(g, 0, 1)
		return
	}
	d.give(g, attacker)
	d.give(d.goal("Hold Out", missions.KeepAlive, false), attacker.Other())
}

func (d *draft) hold(attacker battle.Army) {
	g := d.goal("Hold the Ground", missions.Hold, d.oneIn(2))
	g.Count, g.Radius, g.Uncontested = d.between(1, min(2, len(d.battle.Armies[attacker].Units)/3)), d.between(1, 2), !d.oneIn(4)
	if !g.Repeats {
		g.Rounds = min(d.between(2, 4), d.battle.Rounds)
	}
	switch d.IntN(4) {
	case 0:
		g.Hexes = []hexmap.Hex{d.hexIn(attacker, missions.EnemyHalf)}
		d.give(g, attacker)
		d.give(d.goal("Hold Out", missions.KeepAlive, false), attacker.Other())
		return
	case 1:
		g.Hexes = []hexmap.Hex{d.hexIn(attacker, missions.Midfield)}
	default:
		g.Areas = []missions.Area{missions.Centre}
	}
	d.give(g, 0, 1)
}

func (d *draft) carry(attacker battle.Army) {
	g := d.goal("Take the Flag", missions.Carry, true)
	g.Areas = []missions.Area{missions.OwnZone}
	if d.oneIn(2) {
		g.Flag = new(d.hexIn(attacker, missions.Midfield))
		d.give(g, 0, 1)
		return
	}
	for army := range battle.Army(2) {
		g.Flag = new(d.hexIn(army, missions.EnemyZone))
		d.give(g, army)
	}
}

func (d *draft) escape(attacker battle.Army) {
	g := d.goal("Break Out", missions.Escape, true)
	if g.Areas = []missions.Area{missions.EnemyZone}; d.oneIn(2) {
		if !g.Repeats {
			g.Count = max(len(d.battle.Armies[attacker].Units)/d.between(2, 4), 1)
		}
		d.assign(g, attacker)
		return
	}
	g.Areas, g.Hexes, g.Radius, g.Units = nil, []hexmap.Hex{d.hexIn(attacker, missions.EnemyZone)}, 1, d.unitOf(attacker)
	d.give(g, attacker)
	stop := d.goal("Stop the Runner", missions.Kill, false)
	stop.TargetUnits = g.Units
	d.give(stop, attacker.Other())
}

func (d *draft) killLeader(attacker battle.Army) {
	g := d.goal("Kill the Leader", missions.Kill, false)
	if d.oneIn(2) {
		g.Target = missions.EnemyCommander
		d.assign(g, attacker)
		return
	}
	for army := range battle.Army(2) {
		g.TargetUnits = d.unitOf(army.Other())
		d.give(g, army)
	}
}

func (d *draft) destroy(attacker battle.Army) {
	defender, spec := attacker.Other(), d.battle.Spec
	structure := units.Unit{
		Name: "Generator", Cost: 1, Range: 1, Defense: d.between(1, 4), Wounds: d.between(4, 8+2*len(spec.Armies[attacker].Units)),
		Traits: []units.Trait{units.Structure}, Silhouette: "generator",
	}
	structure.Wounds = min(structure.Wounds, 60)
	force := &spec.Armies[defender]
	force.Starts = append(slices.Clip(force.Starts), battle.Start{Figure: len(force.Units), Hex: new(d.hexIn(defender, missions.OwnHalf))})
	force.Units = append(slices.Clip(force.Units), structure)
	d.adopt(spec)
	raid, guard := d.goal("Destroy It", missions.Kill, false), d.goal("Guard It", missions.KeepAlive, d.oneIn(2))
	raid.TargetUnits, guard.Units = []string{structure.Name}, []string{structure.Name}
	d.give(raid, attacker)
	d.give(guard, defender)
}

func (d *draft) outlast(defender battle.Army) {
	g := d.goal("Hold Out", missions.KeepAlive, false)
	if g.UntilRound = d.between(min(5, d.battle.Rounds), d.battle.Rounds); d.oneIn(2) {
		g.Units = d.unitOf(defender)
	} else {
		g.Count = max(len(d.battle.Armies[defender].Units)/2, 1)
	}
	d.give(g, defender)
}

// deeds draws a goal of the sort that Mission Cards set. It only scores.
func (d *draft) deeds(battle.Army) {
	d.decisive = false
	conditions := [...]missions.Condition{missions.Kill, missions.Wound, missions.Move, missions.Surround, missions.Salvage}
	g := d.goal("Special Orders", conditions[d.IntN(len(conditions))], false)
	switch g.Count = d.between(1, 3); g.Condition {
	case missions.Kill, missions.Wound:
		g.By = []battle.Cause{battle.ByShot + battle.Cause(d.IntN(2))}
	case missions.Move:
		g.Areas, g.Different = []missions.Area{missions.EnemyHalf}, missions.DifferentFigures
	}
	if d.oneIn(3) {
		g.FromRound = d.between(1, d.battle.Rounds/2)
		g.UntilRound = d.between(g.FromRound, d.battle.Rounds)
	}
	d.give(g, 0, 1)
}

// fixStart puts a figure out in its own half, or makes it a reinforcement.
func (d *draft) fixStart(army battle.Army) {
	spec := d.battle.Spec
	force := &spec.Armies[army]
	start := battle.Start{Figure: d.IntN(len(force.Units)), Round: d.IntN(2) * min(d.between(2, 4), spec.Rounds)}
	if start.Round == 0 || d.oneIn(2) {
		start.Hex = new(d.hexIn(army, missions.OwnHalf))
	}
	force.Starts = append(slices.Clip(force.Starts), start)
	d.adopt(spec)
}

// adopt takes a changed battle, if it can be played.
func (d *draft) adopt(spec battle.Spec) {
	changed, _ := battle.NewSetup(spec) // one that cannot is dropped
	d.battle = cmp.Or(changed, d.battle)
}
