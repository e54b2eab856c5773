package missions

import (
	"slices"

	"skirmish/game/engine/battle"
	"skirmish/hexmap"
)

// deed is something that a figure of the card's player does, or in the case of Survive undergoes.
type deed struct {
	Figure *battle.Figure
	// Target is the enemy that is harmed, or nil.
	Target *battle.Figure
	// At is where it happens: where the target stands, or the move ends.
	At hexmap.Hex
	// Distance is the move's length, or how far off the enemy is.
	Distance int
	Cause    battle.Cause
	Gait     battle.Gait
}

// Ground returns the hexes on which the mission can be advanced, for reading only.
func (m *Mission) Ground() *hexmap.Set { return &m.whole.Hexes }

// Parts returns each of the mission's areas, for reading only.
func (m *Mission) Parts() []*Part { return m.parts }

// Need is the count at which the mission is met.
func (m *Mission) Need() int {
	if m.Condition == Hold {
		return m.Count * len(m.parts)
	}
	return m.Count
}

// Takes reports whether a figure of the player is one that the card asks for.
func (m *Mission) Takes(f *battle.Figure) bool {
	if !m.doers.has[f.Card] || (m.Condition == Hold || m.Condition == Carry) && !f.HoldsGround() {
		return false
	}
	switch m.Figure {
	case Wounded:
		return !f.Peak()
	case Unhurt:
		return f.Peak()
	case Crouched:
		return f.Crouched
	}
	return true
}

// Marks reports whether an enemy is of the kind that the card asks for, whoever goes after it.
func (m *Mission) Marks(t *battle.Figure) bool { return m.targets.has[t.Card] }

// CountsCause reports whether a way of doing harm is one that the card asks for.
func (m *Mission) CountsCause(cause battle.Cause) bool { return m.causes>>cause&1 != 0 }

// spans reports whether a distance is within the card's bounds.
func (m *Mission) spans(distance int) bool { return spans(distance, m.MinDistance, m.MaxDistance) }

func spans(distance, least, most int) bool {
	return distance >= least && (most == 0 || distance <= most)
}

// accepts reports whether a deed of the card's condition meets its parameters.
func (m *Mission) accepts(b *battle.State, d *deed) bool {
	if !m.Ground().Has(d.At) || !m.CountsCause(d.Cause) || d.Gait&m.Gait != m.Gait || !m.spans(d.Distance) || !m.Takes(d.Figure) {
		return false
	}
	return d.Target == nil || m.Targets(b, d.Figure, d.Target)
}

// Targets reports whether an enemy is one that the card asks a figure to harm.
func (m *Mission) Targets(b *battle.State, f, t *battle.Figure) bool {
	return m.Marks(t) && (m.Target != Costlier || b.Card(t).Cost > b.Card(f).Cost)
}

// Have is the count now of the mission in a slot.
func (m *Mission) Have(b *battle.State, slot *Slot) int {
	have := int(slot.Count)
	switch m.Condition {
	case Hold:
		for _, part := range m.parts {
			have += min(m.holders(b, &part.Hexes), m.Count)
		}
	case Surround:
		for _, id := range b.Fielded(m.army.Other()) {
			have = max(have, m.surrounders(b, b.Figure(id)))
		}
	case KeepAlive:
		for i := range b.Figures() {
			if f := &b.Figures()[i]; f.Army == m.army && f.Status != battle.Lost && m.Takes(f) {
				have++
			}
		}
	}
	return min(have, m.Need())
}

func (m *Mission) contested(b *battle.State, area *hexmap.Set) bool {
	return slices.ContainsFunc(b.Fielded(m.army.Other()), func(id battle.ID) bool {
		return area.Has(b.Figure(id).Hex) && b.Figure(id).HoldsGround()
	})
}

func (m *Mission) holders(b *battle.State, area *hexmap.Set) (count int) {
	if m.Uncontested && m.contested(b, area) {
		return 0
	}
	for _, id := range b.Fielded(m.army) {
		if f := b.Figure(id); area.Has(f.Hex) && m.Takes(f) && (m.MinDistance|m.MaxDistance == 0 || m.spans(m.nearestEnemy(b, f.Hex))) {
			count++
		}
	}
	return count
}

func (m *Mission) nearestEnemy(b *battle.State, h hexmap.Hex) int {
	nearest := hexmap.MaxHexes
	for _, id := range b.Fielded(m.army.Other()) {
		if t := b.Figure(id); m.Marks(t) {
			nearest = min(nearest, hexmap.Distance(h, t.Hex))
		}
	}
	return nearest
}

// Ring is how near to its target a figure must be for a Surround mission.
func (c *Card) Ring() int { return max(c.MaxDistance, 1) }

func (m *Mission) surrounders(b *battle.State, t *battle.Figure) (count int) {
	if !m.Marks(t) || !m.Ground().Has(t.Hex) {
		return 0
	}
	for _, id := range b.Fielded(m.army) {
		if f := b.Figure(id); hexmap.Distance(f.Hex, t.Hex) <= m.Ring() && m.Takes(f) {
			count++
		}
	}
	return count
}

// listensTo holds the battle's events that each condition counts.
var listensTo = [conditionCount]battle.EventKinds{
	Kill:    1<<battle.Killed | 1<<battle.Converted,
	Wound:   1<<battle.Damaged | 1<<battle.Infested,
	Move:    1 << battle.Moved,
	Escape:  1 << battle.Moved,
	Salvage: 1 << battle.Salvaged,
	Survive: 1<<battle.Attacked | 1<<battle.Killed | 1<<battle.Converted,
}

// Listens returns the kinds of event that the mission must Hear.
func (m *Mission) Listens() battle.EventKinds { return listensTo[m.Condition] }

// Hear counts an event that the mission listens to, and reports whether the count rose.
func (m *Mission) Hear(b *battle.State, e *battle.Event, slot *Slot) bool {
	if m.Condition == Survive {
		return m.countAttack(b, e, slot)
	}
	if m.anyLoss && e.Kind == battle.Killed {
		t := b.Figure(e.Target)
		return t.Army != m.army && m.Marks(t) && m.Ground().Has(t.Hex) && m.count(slot, nil, 1)
	}
	if e.Army != m.army {
		return false
	}
	d, amount := deed{Figure: b.Figure(e.Figure), At: e.To, Cause: e.Cause, Gait: e.Gait}, 1
	switch m.Condition {
	case Move:
		d.Distance = hexmap.Distance(e.From, e.To)
	case Kill, Wound:
		d.Target = b.Figure(e.Target)
		d.At, d.Distance = d.Target.Hex, hexmap.Distance(d.Figure.Hex, d.Target.Hex)
		if d.Target.Army == m.army && e.Kind != battle.Converted {
			return false
		}
	}
	switch e.Kind {
	case battle.Infested:
		d.Cause = battle.ByInfest
	case battle.Damaged:
		amount = int(e.Wounds)
	}
	return amount > 0 && m.accepts(b, &d) && m.count(slot, &d, amount)
}

// countAttack counts an attack on one of the player's figures, and starts again when the player loses any figure.
func (m *Mission) countAttack(b *battle.State, e *battle.Event, slot *Slot) bool {
	if e.Kind != battle.Attacked {
		if t := b.Figure(e.Target); !t.IsProbe && (t.Army == m.army) == (e.Kind == battle.Killed) {
			slot.Count = 0
		}
		return false
	}
	if e.Army == m.army || e.Cause == battle.ByC4 {
		return false
	}
	d := deed{Figure: b.At(e.To), At: e.To, Distance: hexmap.Distance(e.From, e.To)}
	return d.Figure != nil && d.Figure.Army == m.army && m.accepts(b, &d) && m.count(slot, &d, 1)
}

// repeats reports whether a deed is by, or on, a figure that has already counted its once.
func (m *Mission) repeats(slot *Slot, d *deed) bool {
	return m.Different != NothingDifferent && slices.Contains(slot.Counted[:slot.Count], m.countsOnce(d))
}

func (m *Mission) countsOnce(d *deed) battle.ID {
	if m.Different == DifferentTargets {
		return d.Target.ID
	}
	return d.Figure.ID
}

func (m *Mission) count(slot *Slot, d *deed, amount int) bool {
	if int(slot.Count) >= m.Count || m.repeats(slot, d) {
		return false
	}
	if m.Different != NothingDifferent {
		slot.Counted[slot.Count], amount = m.countsOnce(d), 1
	}
	slot.Count = uint8(min(int(slot.Count)+amount, m.Count))
	return true
}

// Met reports whether the mission would be complete if it were checked now.
func (m *Mission) Met(b *battle.State, slot *Slot) bool {
	return int(slot.Streak)+1 >= m.Rounds && m.Have(b, slot) >= m.Need()
}

// CloseRound starts the next round's count, for a mission that counts round by round and is not complete.
func (m *Mission) CloseRound(b *battle.State, slot *Slot) {
	if m.Rounds == 0 {
		return
	}
	streak := slot.Streak + 1
	if m.Have(b, slot) < m.Need() {
		streak = 0
	}
	*slot = Slot{Card: slot.Card, Played: slot.Played, Streak: streak}
}
