package missions

import (
	"slices"

	"skirmish/game/engine/battle"
)

// Incentives appends those of both seats' active cards, which are public.
func (v *View) Incentives(b *battle.State, list []Incentive) []Incentive {
	for seat := range battle.Army(2) {
		for i := range v.Setup.Active {
			if slot := &v.Seats[seat].Active[i]; slot.Card != NoCard {
				list = v.Setup.incentives(b, seat, slot, list)
			}
		}
	}
	return list
}

func (s *Setup) incentives(b *battle.State, seat battle.Army, slot *Slot, list []Incentive) []Incentive {
	m := s.Mission(seat, slot.Card)
	return m.Incentives(b, slot, Prize{VP: m.VP, First: 1, Last: b.Setup.Rounds}, list)
}

// Possible reports whether there are still the rounds and the figures to complete the mission.
func (m *Mission) Possible(b *battle.State, slot *Slot, prize Prize) bool {
	if max(int(b.Round), prize.First)+max(m.Rounds-int(slot.Streak), 1)-1 > prize.Last {
		return false
	}
	if !m.doers.grows && m.living(b, &m.doers, m.army) < m.doersNeeded(slot) {
		return false
	}
	return m.targets.grows || m.living(b, &m.targets, m.army.Other()) >= m.targetsNeeded(slot)
}

// living counts an army's figures of a selection that are in the battle or yet to come. To KeepAlive, one that has left is safe.
func (m *Mission) living(b *battle.State, of *selection, army battle.Army) (count int) {
	for i := range b.Figures() {
		if f := &b.Figures()[i]; f.Army == army && of.has[f.Card] && f.Status != battle.Lost && (f.Status != battle.Left || m.Condition == KeepAlive) {
			count++
		}
	}
	return count
}

// doersNeeded is the fewest figures of its own with which the army could finish the mission.
func (m *Mission) doersNeeded(slot *Slot) int {
	left := m.Count - int(slot.Count)
	switch {
	case m.Condition.Standing():
		return m.Count
	case m.Condition == Escape || m.Different == DifferentFigures:
		return left
	}
	return min(left, 1)
}

func (m *Mission) targetsNeeded(slot *Slot) int {
	switch left := m.Count - int(slot.Count); {
	case m.Condition == Kill || m.Different == DifferentTargets:
		return left
	case m.Condition == Wound || m.Condition == Surround:
		return min(left, 1)
	}
	return 0
}

// present reports whether a figure is on the board or could be put there this round.
func present(f *battle.Figure) bool {
	return f.Status == battle.Fielded || f.Status == battle.InReserve || f.Status == battle.Undeployed
}

// Doers returns the army's figures that could advance the mission now, if need be by crouching first.
func (m *Mission) Doers(b *battle.State, slot *Slot) (doers battle.FigureSet) {
	for i := range b.Figures() {
		f := &b.Figures()[i]
		if f.Army == m.army && present(f) && (m.Takes(f) || m.Figure == Crouched && m.doers.has[f.Card] && f.OnFoot()) &&
			(m.Different != DifferentFigures || !slices.Contains(slot.Counted[:slot.Count], f.ID)) {
			doers.Add(f.ID)
		}
	}
	return doers
}

// Marked returns the enemies on the board that the mission is about.
func (m *Mission) Marked(b *battle.State, slot *Slot) (targets battle.FigureSet) {
	for _, id := range b.Fielded(m.army.Other()) {
		if m.Marks(b.Figure(id)) && (m.Different != DifferentTargets || !slices.Contains(slot.Counted[:slot.Count], id)) {
			targets.Add(id)
		}
	}
	return targets
}

var stepKinds = [conditionCount]IncentiveKind{
	Hold: StandThere, Surround: StandThere, Kill: KillTarget, Wound: WoundTarget, Move: MoveThere, Salvage: SalvageThere,
	Survive: DrawFire, KeepAlive: WaitOut, Escape: MoveThere, Carry: MoveThere,
}

// Incentives appends what the mission gives its army a reason to do, and then the enemy a reason to deny.
// It appends nothing for a mission that is no longer Possible.
func (m *Mission) Incentives(b *battle.State, slot *Slot, prize Prize, list []Incentive) []Incentive {
	if !m.Possible(b, slot, prize) {
		return list
	}
	have, steps := m.Have(b, slot), m.Need()*max(m.Rounds, 1)
	i := Incentive{
		Kind: stepKinds[m.Condition], Army: m.army, Prize: prize, AtOnce: m.Timing == AtOnce,
		Done: Whole * (int(slot.Streak)*m.Need() + have) / steps, Step: max(Whole/steps, 1),
		Left: m.Need() - have, Rounds: max(m.Rounds-int(slot.Streak), 0),
		Figures: m.Doers(b, slot), Place: Place{part: m.whole}, MinDistance: m.MinDistance, MaxDistance: m.MaxDistance,
		Causes: m.causes, Gait: m.Gait, Crouched: m.Figure == Crouched, Costlier: m.Target == Costlier,
		OncePerAttack: m.Different != NothingDifferent, Leaves: m.Condition == Escape,
	}
	switch m.Condition {
	case Hold:
		list = m.holding(b, slot, i, list)
	case Surround:
		list = append(list, m.surrounding(b, have, i))
	case KeepAlive:
		due, past := max(prize.First, int(b.Round)), max(int(b.Round)-1, 0)
		i.Done, i.Step, i.Left = Whole*past/due, Whole/due, due-past
		list = append(list, i)
	case Kill, Wound:
		i.Targets = m.Marked(b, slot)
		fallthrough
	default:
		list = append(list, i)
	}
	return m.denial(b, slot, &i, list)
}

// holding gives each area its own incentive, and the enemy one to contest it.
func (m *Mission) holding(b *battle.State, slot *Slot, i Incentive, list []Incentive) []Incentive {
	if i.Rounds = max(i.Rounds, 1); m.MinDistance|m.MaxDistance != 0 {
		i.Targets = m.Marked(b, slot)
	}
	for _, part := range m.parts {
		have := min(m.holders(b, &part.Hexes), m.Count)
		i.Place, i.Left = Place{part: part}, m.Count-have
		i.Done = Whole * (int(slot.Streak)*m.Count + have) / (m.Need() * max(m.Rounds, 1))
		list = append(list, i)
		if m.Uncontested {
			contest := Denial(b, &i, StandThere, 1)
			contest.Place, contest.Rounds, contest.Step = i.Place, 1, Whole*(int(slot.Streak)+1)/max(m.Rounds, 1)
			if m.contested(b, &part.Hexes) {
				contest.Left = 0
			}
			list = append(list, contest)
		}
	}
	return list
}

// surrounding is standing near the enemies that are the most nearly surrounded.
func (m *Mission) surrounding(b *battle.State, have int, i Incentive) Incentive {
	i.Place, i.Rounds, i.MaxDistance = Place{}, max(i.Rounds, 1), m.Ring()
	for _, id := range b.Fielded(m.army.Other()) {
		if t := b.Figure(id); m.Marks(t) && m.Ground().Has(t.Hex) && m.surrounders(b, t) >= have {
			i.Targets.Add(id)
		}
	}
	return i
}

// denial gives the enemy its reason to kill the figures on which the mission depends.
func (m *Mission) denial(b *battle.State, slot *Slot, i *Incentive, list []Incentive) []Incentive {
	var kill Incentive
	switch {
	case m.Condition == Survive && slot.Count > 0:
		kill = Denial(b, i, KillTarget, 1)
		kill.Targets, kill.Step = fighters(b, m.army, KillTarget), i.Done
	case (m.doers.few || m.Condition == KeepAlive || m.Condition == Escape) && m.doersNeeded(slot) > 0:
		kill = Denial(b, i, KillTarget, max(m.living(b, &m.doers, m.army)-m.doersNeeded(slot), 0)+1)
		kill.Targets = i.Figures
	default:
		return list
	}
	return append(list, kill)
}

// Denial returns the enemy's incentive to deny the whole of an incentive's prize in some steps, with any of its figures.
func Denial(b *battle.State, of *Incentive, kind IncentiveKind, steps int) Incentive {
	return Incentive{
		Kind: kind, Army: of.Army.Other(), Denies: true, Prize: of.Prize, AtOnce: kind == KillTarget,
		Step: Whole / steps, Left: steps, Figures: fighters(b, of.Army.Other(), kind), Causes: causesOf(nil),
	}
}

// fighters returns an army's figures that can take a kind of step.
func fighters(b *battle.State, army battle.Army, kind IncentiveKind) (set battle.FigureSet) {
	for i := range b.Figures() {
		if f := &b.Figures()[i]; f.Army == army && present(f) && !f.IsProbe && (kind != StandThere || f.HoldsGround()) {
			set.Add(f.ID)
		}
	}
	return set
}
