package battlelog

import (
	"fmt"

	"skirmish/game/engine/battle"
	"skirmish/game/engine/combat"
	"skirmish/units/effect"
)

// AffectedText says what an event did to its target, to follow that figure's name: "regains 1 wound".
func AffectedText(s *battle.State, e battle.Event) string {
	done := s.Setup.Ability(e.Ability).Effects[e.Effect].Effect
	done.Amount = int(e.Amount)
	return done.Phrase()
}

// ProspectText says what may come to a figure, in the same way.
func ProspectText(p battle.Prospect) string {
	done := p.Effect.Effect
	done.Amount = p.Done
	return done.Phrase()
}

// FactorText says what an ability does to an attack on a defender.
func FactorText(f battle.Factor, d combat.Defender) string {
	switch {
	case f.Do == effect.Dodge && d.Wounds == d.FullWounds:
		return "re-rolls hits until wounded"
	case f.Do == effect.Dodge && d.AgilityUsed, f.Do == effect.Shields && f.Amount == 0:
		return "spent this round"
	case f.Do == effect.Dodge:
		return "re-rolls the first hit"
	case f.Do == effect.Unshootable:
		return "no shot can be aimed from here"
	case f.Do == effect.Shields:
		return fmt.Sprintf("absorb %d", f.Amount)
	case f.Do == effect.Armour && f.Amount > 0:
		return fmt.Sprintf("%d less from each hit", f.Amount)
	case f.Do == effect.Armour:
		return fmt.Sprintf("%d more from each hit", -f.Amount)
	case f.Do == effect.Pierce:
		return fmt.Sprintf("pierces %d", f.Amount)
	case f.Do == effect.Multiply:
		return fmt.Sprintf("damage ×%d", f.Amount)
	}
	return fmt.Sprintf("%+d damage", f.Amount)
}

// useDefined opens the entry of an ability that a file defines. What it does follows in entries of their own.
func (l *Log) useDefined(s *battle.State, e battle.Event) {
	ability := s.Setup.Ability(e.Ability)
	if ability.Chosen() {
		l.say(e, Name(s, e.Figure)+" uses "+ability.Name)
	} else {
		l.say(e, Name(s, e.Figure)+" sets off "+ability.Name)
	}
	if e.Needed > 0 {
		if l.roll(e); e.Die < e.Needed {
			l.last().Outcome = "It fails"
		}
	}
}

func (l *Log) affect(s *battle.State, e battle.Event) {
	if s.Setup.Ability(e.Ability).Effects[e.Effect].Do != effect.Teleport { // which is told as a move
		l.say(e, Name(s, e.Target)+" "+AffectedText(s, e))
	}
}
