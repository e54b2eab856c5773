package advice

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"skirmish/game/engine/battle"
	"skirmish/game/text/battlelog"
	"skirmish/units"
)

// outcome tells what an attack, a detonation or an ability may do.
func (e *explainer) outcome(s *battle.State, a battle.Action) {
	forecast, _ := s.Forecast(a) // the action is allowed
	if a.Kind == battle.Shoot || a.Kind == battle.Melee {
		e.duel(s, a, &forecast)
	} else if enemies := harmed(s, &forecast, e.army.Other()); enemies.figures != nil {
		e.because("It can expect to deal %s to %s, with %s.", wounds(enemies.wounds), battlelog.Names(s, enemies.figures), enemies.killing())
		e.otherwise(s, a)
	} else if forecast.Blast.Strength > 0 {
		e.because("It cannot hurt any enemy where they stand.")
	}
	if friends := harmed(s, &forecast, e.army); friends.figures != nil {
		e.because("It puts %s at risk, of %s on average.", battlelog.Names(s, friends.figures), wounds(friends.wounds))
	}
	if slices.ContainsFunc(forecast.Landings, func(l battle.Landing) bool { return l.Sticks && l.Hex == a.Hex }) {
		e.then("A grenade that sticks explodes only in the next round, wherever its victim is by then.")
	}
	const mostEffects = 3
	for _, p := range forecast.Effects[:min(len(forecast.Effects), mostEffects)] {
		e.because("%s (%s): %s %s.", p.Cause, battlelog.Percent(p.Chance), e.name(p.Figure), battlelog.ProspectText(p))
	}
}

func (e *explainer) duel(s *battle.State, a battle.Action, forecast *battle.Forecast) {
	victim, _ := forecast.Victim(a.Target)
	odds, target, chance := victim.Activation, e.name(a.Target), "Its chance"
	if forecast.Attacks > 1 {
		chance = fmt.Sprintf("Over %d attacks, its chance", forecast.Attacks)
		e.then("It can attack again after the first roll.")
	}
	switch kill := battlelog.Percent(odds.Kill()); {
	case kill == "100%":
		e.because("It is sure to kill %s.", target)
		return
	case odds.Mean() == 0:
		e.because("It cannot wound %s, though it may wear down shields.", target)
	case odds.Kill() > 0:
		e.because("%s to kill %s is %s, and it deals %s on average.", chance, target, kill, wounds(odds.Mean()))
	default:
		e.because("%s to wound %s is %s, and it deals %s on average.", chance, target, battlelog.Percent(1-odds[0]), wounds(odds.Mean()))
	}
	if forecast.Cause == battle.ByRearMelee {
		e.because("It strikes from behind.")
	}
	if t := s.Figure(a.Target); s.Ready(t) && !s.Passed[t.Army] && odds.Kill() > 0 {
		e.because("%s has not acted yet, so a kill would also deny it its turn.", target)
	}
	helpers := slices.DeleteFunc(slices.Clone(s.Fielded(e.army)), func(id battle.ID) bool {
		f := s.Figure(id)
		return id == a.Figure || !s.Ready(f) || !slices.Contains(targets(s, f), a.Target)
	})
	if len(helpers) > 0 {
		e.then("%s can also fire at %s this round.", battlelog.Names(s, helpers), target)
	}
}

// otherwise sets a grenade against the shot that the figure gives up for it.
func (e *explainer) otherwise(s *battle.State, a battle.Action) {
	if a.Kind != battle.ThrowFrag && a.Kind != battle.ThrowPlasma {
		return
	}
	if best := bestAttack(s, a.Figure, battle.Shoot); best > 0 {
		e.because("Its best shot could expect %s.", wounds(best))
	}
}

// harm is what an action can expect to do to some figures.
type harm struct {
	figures       []battle.ID
	wounds, kills float64
}

func (h *harm) killing() string {
	if len(h.figures) == 1 {
		return "a chance to kill of " + battlelog.Percent(h.kills)
	}
	return amount(h.kills, "kill")
}

// harmed sums an army's share of a forecast. Those who stand to lose most come first.
func harmed(s *battle.State, forecast *battle.Forecast, army battle.Army) (h harm) {
	victims := slices.Clone(forecast.Victims)
	slices.SortStableFunc(victims, func(a, b battle.Victim) int { return cmp.Compare(b.Attack.Mean(), a.Attack.Mean()) })
	for _, v := range victims {
		if s.Figure(v.Figure).Army == army && v.Attack.Mean() > 0 {
			h.figures, h.wounds, h.kills = append(h.figures, v.Figure), h.wounds+v.Attack.Mean(), h.kills+v.Attack.Kill()
		}
	}
	return h
}

// bestAttack is the most enemy wounds that a figure can expect of an activation's attacks of some kinds, from where it stands.
func bestAttack(s *battle.State, id battle.ID, kinds ...battle.Kind) (best float64) {
	for _, kind := range kinds {
		for _, a := range s.Options(nil, kind, id) {
			forecast, _ := s.Forecast(a)
			total := 0.0
			for _, v := range forecast.Victims {
				if s.Figure(v.Figure).Army != s.Turn {
					total += v.Activation.Mean()
				}
			}
			best = max(best, total)
		}
	}
	return best
}

// targets are the enemies at which a figure could fire its weapon without moving.
func targets(s *battle.State, f *battle.Figure) (ids []battle.ID) {
	for _, id := range s.Fielded(f.Army.Other()) {
		t := s.Figure(id)
		refusal := s.CheckShot(f, f.Hex, t)
		if s.InForce(f).Has(units.RocketLaunching) {
			refusal = s.CheckAim(f, battle.FireRocket, f.Hex, t.Hex)
		}
		if refusal == battle.Allowed && !f.IsProbe && !f.IsStructure() {
			ids = append(ids, id)
		}
	}
	return ids
}

func wounds(mean float64) string { return amount(mean, "wound") }

// amount writes a mean to one place, and never rounds a possible thing to nothing.
func amount(mean float64, noun string) string {
	switch text := strings.TrimSuffix(fmt.Sprintf("%.1f", mean), ".0"); {
	case mean == 0:
		return "no " + noun + "s"
	case text == "0":
		return "under 0.1 " + noun + "s"
	case text == "1":
		return "1 " + noun
	default:
		return text + " " + noun + "s"
	}
}
