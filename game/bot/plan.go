package bot

import (
	"skirmish/game/engine/battle"
	"skirmish/hexmap"
	"skirmish/units"
)

// option is something for a figure to do next, and the points that it gains over doing nothing.
type option struct {
	action battle.Action
	// stand is set if the figure must first stand up.
	stand bool
	// victim, unless nil, takes a blow, Melee or Infest, once the figure has moved.
	blow   battle.Kind
	victim *battle.Figure
	gain   int
}

func (o *option) strike(f *battle.Figure) battle.Action {
	return battle.Action{Kind: o.blow, Figure: f.ID, Target: o.victim.ID}
}

// foe is an enemy near enough to attack.
type foe struct {
	*battle.Figure
	distance int
	mark
}

// plan is the weighing of one figure's options.
type plan struct {
	figure *battle.Figure
	// upright is the figure as it would be after standing, or the figure itself if it need not or cannot.
	upright *battle.Figure
	stood   battle.Figure
	profile *profile
	ties    tieBreak
	// stamina is the points that one stamina costs it.
	stamina int

	// spare is the stamina left after what any move costs. It is negative if the figure cannot move, and then the rest of this group is unset.
	spare int
	// strides is how far each gait takes it, or -1 if it cannot use that gait.
	strides [battle.GaitCount]int
	caution caution
	// here is the points for the hex that it is on.
	here  int
	reach reach

	foes    []foe
	nearest *battle.Figure
	// leaders holds the hexes of friends that have acted and hold no objective, so are on their way somewhere.
	leaders []hexmap.Hex

	best option
	// bar is the gain that an option must pass to be worth working out.
	bar int
	// all collects every option that passes the bar, if it is not nil.
	all []option
}

func (p *plan) offer(o *option) {
	if p.all != nil && o.gain > p.bar && len(p.all) < cap(p.all) {
		p.all = append(p.all, *o)
	}
	if o.gain > p.best.gain {
		p.best = *o
		if p.all == nil {
			p.bar = o.gain
		}
	}
}

// weigh leaves the figure's best option in the plan. EndActivation stands for doing nothing more.
func (t *tactical) weigh(f *battle.Figure) {
	s, p := t.s, &t.plan
	p.best, p.bar = option{action: battle.Action{Kind: battle.EndActivation, Figure: f.ID}}, 0
	if p.all != nil {
		p.bar = -t.profile(f).wound
	}
	if f.Status == battle.InReserve {
		t.weighDrop(f)
		return
	}
	act, mobile := &s.Activation, t.firesOnTheMove(f)
	fights := !f.IsProbe && s.AttacksLeft(f) > 0
	fires := (fights || act.LockShot) && (!act.Moved || mobile)
	spare := t.spareStamina(f, mobile)
	if spare < 0 && !fires && (!fights || !t.besideEnemy(f)) {
		return
	}
	t.begin(f, spare)
	if act.Figure == battle.None && f.Abilities.Has(units.MissileSpotter) && t.weighSpotting() {
		return
	}
	// Blows come first because they tend to be worth most, and a high bar spares much of the rest.
	if fights {
		t.weighGrapples()
	}
	if fires {
		t.weighShots()
		t.weighThrows()
		t.weighCharge()
	}
	// A figure that may do both shoots first, while it has the shot, and moves after.
	if spare >= 0 && (p.best.gain == 0 || !mobile) {
		t.weighMoves(fires && mobile)
	}
}

func (t *tactical) spareStamina(f *battle.Figure, mobile bool) int {
	if act := &t.s.Activation; !act.Moved && (act.Attacks == 0 || mobile) {
		if cost, ok := t.s.Able(f, battle.Move); ok {
			return int(f.Stamina) - cost
		}
	}
	return -1
}

func (t *tactical) begin(f *battle.Figure, spare int) {
	s, p := t.s, &t.plan
	p.figure, p.upright, p.profile, p.spare = f, f, t.profile(f), spare
	p.ties, p.stamina = tieBreakOf(s, f.Army), t.staminaPrice(f)
	if f.Crouched {
		if _, ok := s.Able(f, battle.ChangeStance); ok {
			p.stood, p.upright = *f, &p.stood
			p.stood.Crouched = false
		}
	}
	t.findFoes(max(t.findStrides()+1, s.Range(f), t.setup.Rules.GrenadeRange))
	if spare >= 0 {
		t.survey()
		t.goals.findGround(s, f)
		p.caution = t.cautionOf(f)
		p.here = t.footing(f.Hex)
	}
}

func (t *tactical) findFoes(radius int) {
	s, p := t.s, &t.plan
	from, least := p.figure.Hex, hexmap.Unreachable
	p.foes, p.nearest = p.foes[:0], nil
	for _, id := range s.Fielded(p.figure.Army.Other()) {
		enemy := s.Figure(id)
		distance := hexmap.Distance(from, enemy.Hex)
		if distance < least && !enemy.IsProbe {
			p.nearest, least = enemy, distance
		}
		if distance <= radius {
			p.foes = p.foes[:len(p.foes)+1]
			found := &p.foes[len(p.foes)-1]
			found.Figure, found.distance = enemy, distance
			t.appraise(&found.mark, enemy)
		}
	}
}

// staminaPrice rises as a figure's stamina runs short, and is next to nothing if it comes back or the battle is ending.
func (t *tactical) staminaPrice(f *battle.Figure) int {
	const usualStamina = 4
	price := t.profile(f).stamina * usualStamina / max(int(f.Stamina), 2)
	if t.setup.Rules.StaminaRecovery > 0 || int(f.Stamina) > 2*(t.setup.Rounds-int(t.s.Round)) {
		return price/4 + 1
	}
	return price
}

func (t *tactical) firesOnTheMove(f *battle.Figure) bool {
	return t.setup.Rules.MoveAndShoot || f.Abilities.Has(units.QuickStrike) && t.s.InForce(f).Has(units.QuickStrike)
}

func (t *tactical) besideEnemy(f *battle.Figure) bool {
	return countNear(t.s.Occupied(), f.Hex) > countNear(t.s.Blocking(f.Army), f.Hex)
}
