package battle

import "skirmish/game/engine/combat"

// Ledger is where a battle's harm went. It is for statistics: no rule reads it, and no save holds it.
type Ledger struct {
	// Suffered is by the army that was harmed.
	Suffered [2]Suffering
	// Falls are in the order in which they happened.
	Falls []Fall
}

// Suffering is the harm that came to one army.
type Suffering struct {
	// FromEnemy and FromOwn are the wounds that it lost to each Cause, by whose doing they were.
	FromEnemy, FromOwn [CauseCount]int
	// Armour, Shields and OverShield are the damage that each absorbed.
	Armour, Shields, OverShield int
	// Dodged is the damage of the hits that were rolled again, and then missed.
	Dodged int
}

// Fall is a figure, other than a Probe, that an Army lost by its death or its conversion.
type Fall struct {
	Army           Army
	Victim, Killer ID
}

// Clear empties the ledger, and keeps its room.
func (l *Ledger) Clear() { *l = Ledger{Falls: l.Falls[:0]} }

func (l *Ledger) harm(by blame, t *Figure, harm combat.Harm) {
	if l == nil {
		return
	}
	s := &l.Suffered[t.Army&1]
	if by.army == t.Army {
		s.FromOwn[by.cause] += int(harm.Wounds)
	} else {
		s.FromEnemy[by.cause] += int(harm.Wounds)
	}
	s.Armour, s.Shields, s.OverShield = s.Armour+int(harm.Armour), s.Shields+int(harm.Shields), s.OverShield+int(harm.OverShield)
}

func (l *Ledger) dodge(t *Figure, damage int) {
	if l != nil {
		l.Suffered[t.Army&1].Dodged += damage
	}
}

func (l *Ledger) fall(killer ID, t *Figure) {
	if l != nil && !t.IsProbe {
		l.Falls = append(l.Falls, Fall{t.Army, t.ID, killer})
	}
}
