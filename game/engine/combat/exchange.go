package combat

// Exchange is one shot attack in progress. Give it dice with Roll until it is Done.
type Exchange struct {
	Shot     Shot
	Defender Defender
	// burst and hitRolls count the dice still to roll.
	burst, hitRolls uint8
	rerolling       bool
}

// Result is what one die of an exchange came to.
type Result uint8

// The results.
const (
	BurstWasted Result = iota
	BurstEarned
	Missed
	// Dodged is a hit that Agility sends back to be rolled again.
	Dodged
	Hit
)

// Begin starts a shot attack.
func Begin(shot Shot, defender Defender) Exchange {
	x := Exchange{Shot: shot, Defender: defender, burst: shot.Burst}
	if shot.BurstNeeds == 0 {
		x.hitRolls = 1
	}
	return x
}

// Done reports whether no die is left to roll.
func (x *Exchange) Done() bool { return x.burst|x.hitRolls == 0 || x.Defender.Wounds == 0 }

// Roll resolves the next die. The harm is zero unless it is a hit.
func (x *Exchange) Roll(face int) (Result, Harm) {
	if x.burst > 0 {
		x.burst--
		if face < int(x.Shot.BurstNeeds) {
			return BurstWasted, Harm{}
		}
		x.hitRolls++
		return BurstEarned, Harm{}
	}
	hits := face >= int(x.Shot.Needs)
	if x.rerolling = hits && !x.rerolling && x.Defender.dodges(); x.rerolling {
		return Dodged, Harm{}
	}
	x.hitRolls--
	if !hits {
		return Missed, Harm{}
	}
	x.Defender.Struck, x.Defender.Drained = true, x.Defender.Drained || x.Shot.Charged
	return Hit, x.Defender.Suffer(x.Damage(face))
}

// Damage is what a hit with that face deals, before any of it is absorbed.
func (x *Exchange) Damage(face int) int {
	damage := int(x.Shot.Damage)
	if x.Shot.Scoped {
		switch face {
		case 5:
			damage++
		case 6:
			damage *= 2
		}
	}
	damage *= int(x.Shot.Multiplier)
	if x.Defender.Berserk && face == 5 {
		damage = (damage + 1) / 2
	}
	return damage
}
