package report

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"

	"skirmish/data/files/names"
	"skirmish/game/engine/battle"
	"skirmish/game/lab"
	"skirmish/game/text/rulebook"
)

// Simulated is a sim's answer, with its reasons in words.
type Simulated struct {
	*lab.Summary

	Sentences []string `json:"why"`
}

// Why says in a few sentences what decides a battle. It has nothing to say of one that is not fought.
// They are in the past tense, whose verbs suit an army's name whether it is singular or plural.
func Why(s *lab.Summary) []string {
	if s.Balance == lab.NotFought {
		return []string{}
	}
	all := []string{howItIsWon(s), whatWounds(s), whoCounts(s), whatSaves(s), whenItTurns(s)}
	return slices.DeleteFunc(all, func(sentence string) bool { return sentence == "" })
}

// share is a part of a whole, in whole percent.
func share(part, whole float64) string { return fmt.Sprintf("%.0f%%", 100*part/whole) }

// howItIsWon speaks of the favourite's wins or, where there is none, of all games.
func howItIsWon(s *lab.Summary) string {
	favourite := slices.Index([]lab.Balance{lab.FavoursFirst, lab.FavoursSecond}, s.Balance)
	if favourite < 0 {
		way, part := usualEnding(s, s.Endings, 0, 1)
		source := slices.MaxFunc(vpSources(s), func(a, b byArmy) int { return cmp.Compare(a.sum(), b.sum()) })
		if text := fmt.Sprintf("%s of games ended %s", part, way); source.sum() > 0 {
			return fmt.Sprintf("%s, and %s of the VP came from %s.", text, share(source.sum(), s.VP[0]+s.VP[1]), source.name)
		}
		return fmt.Sprintf("%s of games ended %s.", part, way)
	}
	way, part := usualEnding(s, s.WinsBy[favourite], favourite)
	text := fmt.Sprintf("%s of the wins for %s came %s", part, s.Armies[favourite], way)
	lead := func(source byArmy) float64 { return source.amounts[favourite] - source.amounts[1-favourite] }
	source := slices.MaxFunc(vpSources(s), func(a, b byArmy) int { return cmp.Compare(lead(a), lead(b)) })
	if s.VP[favourite] <= s.VP[1-favourite] {
		return text + ", although that army scored no more VP than its enemy."
	}
	return fmt.Sprintf("%s. That army led most in VP from %s, by %.0f to %.0f a game.", text, source.name, source.amounts[favourite], source.amounts[1-favourite])
}

// usualEnding names the commonest of some endings, which are those of some armies' wins, and gives its share of them.
func usualEnding(s *lab.Summary, e lab.Endings, armies ...int) (way, part string) {
	most := max(e.WipeOut, e.RoundLimit, e.Goal)
	part = share(float64(most), float64(e.WipeOut+e.RoundLimit+e.Goal))
	switch most {
	case e.WipeOut:
		return "by a wipe-out", part
	case e.RoundLimit:
		return "on points at the round limit", part
	}
	var winning []string
	for _, goal := range s.Goals {
		if goal.Wins && goal.Games > 0 && slices.Contains(armies, goal.Army) && !slices.Contains(winning, goal.Goal) {
			winning = append(winning, goal.Goal)
		}
	}
	if len(winning) == 1 {
		return "by the goal " + winning[0], part
	}
	return "by a goal", part
}

var attackNames = [battle.CauseCount]string{
	battle.ByShot: "shots", battle.ByMelee: "melee blows", battle.ByRearMelee: "blows from the rear", battle.ByRocket: "rockets",
	battle.ByFrag: "frag grenades", battle.ByPlasma: "plasma grenades", battle.ByStuckPlasma: "stuck grenades", battle.ByC4: "C-4 charges",
	battle.ByBleeding: "bleeding", battle.ByAbility: "abilities",
}

// whatWounds names each army's chief weapon, and says so if an army does much of its own damage.
func whatWounds(s *lab.Summary) string {
	const muchOwnHarm = 0.15
	var clauses, own []string
	for army, name := range s.Armies {
		var chief lab.AttackSummary
		var dealt, suffered float64
		for _, a := range s.Attacks {
			if dealt, suffered = dealt+a.Dealt[army], suffered+a.Own[army]; a.Dealt[army] > chief.Dealt[army] {
				chief = a
			}
		}
		if dealt == 0 {
			clauses = append(clauses, name+" dealt no wounds")
		} else {
			clauses = append(clauses, fmt.Sprintf("%s dealt %.1f wounds a game, %s of them by %s", name, dealt, share(chief.Dealt[army], dealt), attackNames[chief.Attack]))
		}
		if lost := s.Saved[army].Wounds; suffered > muchOwnHarm*lost {
			own = append(own, fmt.Sprintf(" %s of the wounds that %s lost came from friendly fire.", share(suffered, lost), name))
		}
	}
	return strings.Join(clauses, "; ") + "." + strings.Join(own, "")
}

// whoCounts names the units that destroy the most and the least for their cost.
func whoCounts(s *lab.Summary) string {
	fighters := slices.DeleteFunc(slices.Clone(s.Units), func(u lab.UnitSummary) bool { return u.Structure })
	byValue := func(a, b lab.UnitSummary) int { return cmp.Compare(a.Value, b.Value) }
	if len(fighters) == 0 || slices.MaxFunc(fighters, byValue).Value == 0 {
		return ""
	}
	best, worst := slices.MaxFunc(fighters, byValue), slices.MinFunc(fighters, byValue)
	text := fmt.Sprintf("For its cost, %s did the most harm, destroying %.1f times its own points", unitName(s, best), best.Value)
	if victims := victimsOf(s, best); len(victims) > 0 {
		text += " and killing " + victims[0].Victim + " most often"
	}
	if best.Value-worst.Value < 0.1 {
		return text + "."
	}
	return fmt.Sprintf("%s; %s did the least, at %.1f.", text, unitName(s, worst), worst.Value)
}

// unitName adds a unit's army if both field it.
func unitName(s *lab.Summary, u lab.UnitSummary) string {
	if slices.ContainsFunc(s.Units, func(other lab.UnitSummary) bool { return other.Unit == u.Unit && other.Army != u.Army }) {
		return u.Unit + " of " + s.Armies[u.Army]
	}
	return u.Unit
}

// victimsOf lists a unit's kills among the enemy, the most first.
func victimsOf(s *lab.Summary, u lab.UnitSummary) []lab.KillSummary {
	return slices.DeleteFunc(slices.Clone(s.Kills), func(k lab.KillSummary) bool { return k.Army != u.Army || k.Unit != u.Unit || k.VictimArmy == u.Army })
}

func whatSaves(s *lab.Summary) string {
	const worthSaying = 0.05
	stopped := func(army int) float64 {
		return s.Saved[army].Total() / max(s.Saved[army].Total()+s.Saved[army].Wounds, math.SmallestNonzeroFloat64)
	}
	if max(stopped(0), stopped(1)) < worthSaying {
		return ""
	}
	both := func(amount func(lab.Saved) float64) float64 { return amount(s.Saved[0]) + amount(s.Saved[1]) }
	var kinds []string
	for _, kind := range []struct {
		name   string
		amount float64
	}{
		{"shields", both(func(s lab.Saved) float64 { return s.Shields + s.OverShield })},
		{"armour", both(func(s lab.Saved) float64 { return s.Armour })},
		{"dodges", both(func(s lab.Saved) float64 { return s.Dodges })},
	} {
		if kind.amount > 0 {
			kinds = append(kinds, kind.name)
		}
	}
	return fmt.Sprintf("Of the damage that came their way, %s stopped %s and %s %s, by %s.",
		s.Armies[0], share(stopped(0), 1), s.Armies[1], share(stopped(1), 1), names.List(kinds, "and"))
}

func whenItTurns(s *lab.Summary) string {
	if s.TurningRound == 0 {
		return ""
	}
	text := fmt.Sprintf("The typical game turned in round %d", s.TurningRound)
	if leader := s.ByRound[s.TurningRound-1].Leader; leader != nil {
		text += fmt.Sprintf(": whoever led in VP after it scored %s", share(leader.Value, 1))
	}
	if s.FirstLoss != nil {
		text += fmt.Sprintf(", and the first army to lose a figure scored %s", share(s.FirstLoss.Value, 1))
	}
	return text + "."
}

// byArmy is an amount for each army.
type byArmy struct {
	name    string
	amounts [2]float64
}

func (b byArmy) sum() float64 { return b.amounts[0] + b.amounts[1] }

func vpSources(s *lab.Summary) []byArmy {
	a, b := s.VPSource[0], s.VPSource[1]
	return []byArmy{
		{"kills", [2]float64{a.Kills, b.Kills}}, {"objectives", [2]float64{a.Objectives, b.Objectives}}, {"goals", [2]float64{a.Goals, b.Goals}},
		{"Mission Cards", [2]float64{a.Missions, b.Missions}}, {"Mission Command", [2]float64{a.MissionCommand, b.MissionCommand}},
	}
}

// whySections are the figures behind Why.
func whySections(s *lab.Summary) []Section {
	a, b := s.Saved[0], s.Saved[1]
	saved := []byArmy{
		{"Shields", [2]float64{a.Shields, b.Shields}}, {"Over Shield", [2]float64{a.OverShield, b.OverShield}},
		{"Armour", [2]float64{a.Armour, b.Armour}}, {"Dodges", [2]float64{a.Dodges, b.Dodges}},
	}
	var dealt []byArmy
	own := byArmy{name: "friendly fire"}
	for _, attack := range s.Attacks {
		dealt = append(dealt, byArmy{attackNames[attack.Attack], attack.Dealt})
		own.amounts = [2]float64{own.amounts[0] + attack.Own[0], own.amounts[1] + attack.Own[1]}
	}
	return slices.Concat(
		armySection[decimal](s, "What deals the wounds", "Wounds dealt by", append(dealt, own), "Wounds that each army deals in a game, after shields."),
		armySection[decimal](s, "What shields and dodges save", "Damage stopped by", saved,
			"Damage in a game that did not become wounds. A dodge counts the damage of a hit that was rolled again and then missed."),
		armySection[whole](s, "Where the VP come from", "VP from", vpSources(s), "Victory points that each army scores in a game."),
		turnSection(s), killSection(s, 0), killSection(s, 1),
	)
}

// armySection sets the armies side by side in some amounts, less those that are nothing. There is no section if all are.
func armySection[Cell ~float64](s *lab.Summary, heading, what string, rows []byArmy, caption string) []Section {
	if rows = slices.DeleteFunc(rows, func(row byArmy) bool { return row.sum() == 0 }); len(rows) == 0 {
		return nil
	}
	t := newTable(what, s.Armies[0], s.Armies[1])
	for i := range rows {
		rows[i].name = rulebook.Capital(rows[i].name)
		t.add(rows[i].name, Cell(rows[i].amounts[0]), Cell(rows[i].amounts[1]))
	}
	return []Section{{Heading: heading, Table: t, chart: armyChart(s.Armies, rows, t), chartIsTable: true, caption: caption}}
}

func turnSection(s *lab.Summary) []Section {
	if s.TurningRound == 0 {
		return nil
	}
	turned := make([]int, len(s.ByRound))
	t := newTable("Round", "Games that turn", "Its leader scores", "Low", "High")
	for i, round := range s.ByRound {
		turned[i] = round.Turned
		if games := Percent(round.Turned) / Percent(s.Games); round.Leader != nil {
			t.add(round.Round, games, Percent(round.Leader.Value), Percent(round.Leader.Low), Percent(round.Leader.High))
		} else if games > 0 {
			t.add(round.Round, games, blank{}, blank{}, blank{})
		}
	}
	return []Section{{
		Heading: "When games turn", Detail: true, Table: t, chart: roundChart("The round in which the game turned", turned, s.Games),
		caption: "A game turns in the round in which its winner takes the lead in VP for good, or wins from behind. " +
			"The leader is whoever has more VP after that round, in the games that go on.",
	}}
}

// killSection is whom one army's units kill: the chief victims for a terminal, and all of them for a browser.
func killSection(s *lab.Summary, army int) []Section {
	const mostNamed, ownArmy = 3, "Its own army"
	t := newTable("Kills by "+s.Armies[army], "A game", "Most of them")
	var killers, victims []string
	for _, u := range s.Units {
		if u.Army != army {
			victims = append(victims, u.Unit)
			continue
		}
		var total float64
		var named []string
		for _, k := range victimsOf(s, u) {
			if total += k.Kills; len(named) < mostNamed {
				named = append(named, fmt.Sprintf("%s %v", k.Victim, decimal(k.Kills)))
			}
		}
		if killers = append(killers, u.Unit); total > 0 {
			t.add(u.Unit, decimal(total), list(named))
		}
	}
	if len(t.Rows) == 0 {
		return nil
	}
	kills := map[[2]int]float64{}
	for _, k := range s.Kills {
		if column := slices.Index(victims, k.Victim); k.Army == army && k.VictimArmy == army {
			kills[[2]int{slices.Index(killers, k.Unit), len(victims)}] += k.Kills
		} else if k.Army == army {
			kills[[2]int{slices.Index(killers, k.Unit), column}] += k.Kills
		}
	}
	at := func(row, column int) float64 { return kills[[2]int{row, column}] }
	shade := func(value, largest float64) color.NRGBA {
		return translucent(armyColours[army], uint8(180*value/largest))
	}
	return []Section{{
		Heading: "Whom " + s.Armies[army] + " killed", Table: t, chartIsTable: true,
		chart:   cellChart(killers, append(victims, ownArmy), at, func(row, column int) string { return decimal(at(row, column)).String() }, shade),
		caption: "Figures of the column's unit that all those of the row's kill or convert in a game.",
	}}
}
