package battle_test

import (
	"fmt"
	"slices"

	"skirmish/game/engine/battle"
	"skirmish/game/engine/rules"
	"skirmish/hexmap"
	"skirmish/units"
	"skirmish/units/effect"
)

// ledger keeps its own books of a battle from the events alone, and holds the state to them.
type ledger struct {
	accounts [battle.MaxIDs]account
	vp       [2]int
	round    int
	over     bool
	fault    error
}

type account struct {
	hex          hexmap.Hex
	army         battle.Army
	placed, lost bool
	crouched     bool
	missing      int
	// These are for the present round.
	done                         bool
	attacks, shields, overShield int
}

// ledgerEvents leaves out the steps of moves, which are slow to work out.
const ledgerEvents = battle.AllEvents &^ (1 << battle.Stepped)

// open starts the books with the figures whose hexes are fixed.
func (l *ledger) open(s *battle.State) {
	*l = ledger{}
	for _, f := range s.Figures() {
		if start := s.Setup.Start(f.ID); start != nil && start.Round == 0 {
			l.accounts[f.ID] = account{hex: *start.Hex, army: f.Army, placed: true}
		}
	}
}

// defines reports whether the battle has abilities besides the printed ones.
func defines(s *battle.State) bool { return s.Setup.AbilityCount() > units.AbilityCount }

func (l *ledger) hold(ok bool, claim string, id battle.ID) {
	if !ok && l.fault == nil {
		l.fault = fmt.Errorf("figure %d: it is not so that %s", id, claim)
	}
}

func (l *ledger) Observe(s *battle.State, e battle.Event) {
	l.hold(!l.over, "nothing follows the end of the battle", e.Figure)
	switch actor := &l.accounts[e.Figure]; e.Kind {
	case battle.RoundBegan:
		l.round++
		for i := range s.Figures() {
			a := &l.accounts[i]
			a.done, a.attacks, a.shields, a.overShield = false, 0, 0, 0
		}
	case battle.BattleEnded:
		l.over = true
	case battle.Placed:
		start := s.Setup.Start(e.Figure)
		l.hold(start == nil || start.Round > 0 && start.Round <= l.round, "it keeps its fixed start", e.Figure)
		actor.hex, actor.army, actor.placed = e.To, e.Army, true
		actor.done = int(e.Figure) >= s.Setup.StartingFigures() && !s.Figure(e.Figure).IsProbe
	case battle.LeftBoard:
		actor.placed = false
	case battle.ObjectiveScored:
		l.hold(s.Setup.Board.Terrain(actor.hex) == hexmap.Objective && !actor.lost, "it stands on its objective", e.Figure)
		l.vp[actor.army] += s.Setup.Rules.ObjectiveVP
	case battle.Salvaged:
		if e.Loot == battle.LootWound {
			actor.missing--
		}
	case battle.Affected:
		target := &l.accounts[e.Target]
		l.hold(target.hex == e.From && !target.lost, "effects come to living figures, where they stand", e.Target)
		if target.hex = e.To; s.Setup.Ability(e.Ability).Effects[e.Effect].Do == effect.Heal {
			target.missing -= int(e.Amount)
		}
	case battle.Moved, battle.Crouched, battle.Stood, battle.Attacked, battle.ActivationEnded:
		l.observeActivation(s, e, actor)
	case battle.Damaged, battle.Killed, battle.Converted:
		l.observeHarm(s, e, &l.accounts[e.Target])
	}
}

func (l *ledger) observeActivation(s *battle.State, e battle.Event, actor *account) {
	l.hold(!actor.done && !actor.lost && actor.army == s.Turn, "it acts once a round, alive and in its army's turn", e.Figure)
	switch e.Kind {
	case battle.Moved:
		speed := s.Speed(s.Figure(e.Figure)) + s.Setup.Rules.SprintHexes
		l.hold(hexmap.Distance(actor.hex, e.To) <= speed+(speed+1)/2 || s.Depends(s.Figure(e.Figure))&^battle.OnWounds != 0,
			"it moves no further than its speed allows", e.Figure)
		actor.hex = e.To
	case battle.Attacked:
		actor.attacks++
		if e.Cause == battle.ByMelee || e.Cause == battle.ByRearMelee {
			l.hold(!s.Activation.Moved || s.Setup.Rules.MeleeAfterMove != rules.AfterNoMove || s.Figure(e.Figure).Traits.Has(units.Charge),
				"it moves or strikes, unless it charges", e.Figure)
		}
		l.hold(actor.attacks <= s.Setup.Rules.BerserkerAttacks+1 || defines(s) && actor.attacks <= 7, "it has a limit of attacks", e.Figure)
	case battle.ActivationEnded:
		actor.done = true
	default:
		actor.crouched = e.Kind == battle.Crouched
	}
}

func (l *ledger) observeHarm(s *battle.State, e battle.Event, victim *account) {
	f, r := s.Figure(e.Target), &s.Setup.Rules
	l.hold(victim.placed && !victim.lost, "only figures on the board are harmed", e.Target)
	switch e.Kind {
	case battle.Damaged:
		victim.missing += int(e.Wounds)
		victim.shields += int(e.Shields)
		victim.overShield += int(e.OverShield)
		l.hold((victim.shields <= r.ShieldsAbsorb || defines(s)) && victim.overShield <= r.OverShieldAbsorb, "shields have a limit in a round", e.Target)
		return
	case battle.Killed:
		l.vp[1-victim.army] += s.Card(f).Cost
		victim.lost = true
		return
	}
	victim.army, victim.done = 1-victim.army, true
	l.vp[victim.army] += s.Card(f).Cost
	if f.Link != battle.None {
		l.accounts[f.Link].army, l.accounts[f.Link].done = victim.army, true
	}
}

// audit compares the books with the state between two actions.
func (l *ledger) audit(s *battle.State) error {
	var occupied hexmap.Set
	var fielded [2]int
	for i := range s.Figures() {
		f, a := &s.Figures()[i], &l.accounts[i]
		l.hold((f.Status == battle.Lost) == a.lost && (f.Wounds == 0) == a.lost, "it is lost when it has no wounds", f.ID)
		l.hold((f.Status == battle.Fielded) == (a.placed && !a.lost), "it is on the board once placed", f.ID)
		if f.Status != battle.Fielded {
			continue
		}
		l.hold(f.Hex == a.hex && f.Army == a.army && f.Crouched == a.crouched, "the events gave its hex, army and stance", f.ID)
		l.hold(a.missing >= 0 && int(f.Wounds) == s.Card(f).Wounds-a.missing, "the events gave its wounds", f.ID)
		l.hold(int(f.Stamina) <= s.Card(f).Stamina && int(f.Infestation) < s.Setup.Rules.InfestCounters, "its stamina and counters are in bounds", f.ID)
		l.hold(!occupied.Has(f.Hex) && canBe(f, s.Setup.Board.Terrain(f.Hex)) && s.Setup.Board.Contains(f.Hex), "it has a fit hex to itself", f.ID)
		l.hold(slices.Contains(s.Fielded(f.Army), f.ID), "its army lists it", f.ID)
		l.hold(!f.IsProbe || s.Figure(f.Link).Status == battle.Fielded, "a Probe has a living owner", f.ID)
		occupied.Add(f.Hex)
		fielded[f.Army]++
	}
	l.hold(occupied == *s.Occupied(), "the occupied hexes are the figures'", battle.None)
	l.hold(l.round == int(s.Round) && l.round <= s.Setup.Rounds && l.over == (s.Phase == battle.Over), "the events gave the round", battle.None)
	for army := range battle.Army(2) {
		l.hold(l.vp[army] == s.VP(army) && fielded[army] == len(s.Fielded(army)), "the events gave each army's points and figures", battle.None)
		l.hold(fielded[army]+len(s.InReserve(army))+s.Awaited(army) > 0 || l.over || l.round == 0, "an army with no figures has lost", battle.None)
	}
	return l.fault
}

func canBe(f *battle.Figure, terrain hexmap.Terrain) bool {
	floats := f.IsProbe || f.Traits.Has(units.Flying)
	switch terrain {
	case hexmap.Wall, hexmap.Barrier:
		return false
	case hexmap.LowCover:
		return floats
	case hexmap.Overhang:
		return floats || f.Crouched
	case hexmap.Gap:
		return floats || f.Traits.Has(units.Hover)
	}
	return true
}
