package effect

import "math/rand/v2"

// Random makes up an ability such as a designer might write: valid, helpful to its owner, and about as strong as a printed one.
func Random(chance *rand.Rand, name string) *Definition {
	r := randomiser{chance}
	d := &Definition{Name: name}
	pick(r, r.edge, r.edge, r.guard, r.guard, r.knack, r.aura, r.onHit, r.onHit, r.reaction, r.aid, r.aid, r.assault, r.effort)(d)
	if d.Chosen() {
		d.Recharge = pick(r, 1, 1, 1, 2, 3)
		d.Stamina, d.Uses = pick(r, 0, 1, 1, 2), pick(r, 0, 0, 0, 1, 2)
		d.Roll = pick(r, 0, 0, 0, 0, 0, 3)
	}
	d.Tag = d.UsualTag()
	return d
}

type randomiser struct{ *rand.Rand }

func pick[T any](r randomiser, list ...T) T { return list[r.IntN(len(list))] }

func (r randomiser) between(least, most int) int { return least + r.IntN(most-least+1) }

// of returns one of the operations, with a moderate amount.
func (r randomiser) of(operations ...Operation) Effect {
	e := Effect{To: Self, Do: pick(r, operations...), Amount: 1}
	switch e.Do {
	case Attack, Speed, Heal, GiveStamina, Push, Pull, Jam, Drain:
		e.Amount = r.between(1, 2)
	case Shields, Range, Pierce, Damage, RestoreShields:
		e.Amount = r.between(1, 3)
	case Multiply:
		e.Amount = 2
	case Camouflage:
		e.Amount = r.between(5, 6)
	}
	return e
}

// triggered gives an effect its trigger and its figures, and a duration if it needs one.
func (r randomiser) triggered(e Effect, when Trigger, to Whom) Effect {
	if e.When, e.To = when, to; e.Do.Modifies() {
		e.Lasts = r.between(1, 2)
	}
	if to&Area != 0 {
		e.Within = r.between(1, 2)
	}
	return e
}

// curse is an effect to put on an enemy.
func (r randomiser) curse() Effect {
	e := r.of(Speed, Speed, Hit, Defense, Attack, Range, GiveStamina, Bleed, Push, Push, Pull, Jam, Drain, Damage)
	if e.Helps() {
		e.Amount = -e.Amount
	}
	return e
}

// circumstance is a condition on the owner alone.
func (r randomiser) circumstance() Condition {
	return pick(r,
		Condition{Test: Peak}, Condition{Test: Wounded}, Condition{Test: Crouched}, Condition{Test: Moved},
		Condition{Test: MovedLastRound, Not: true}, Condition{Test: OnObjective}, Condition{Test: NearFriend, Number: 2},
		Condition{Test: NearEnemy, Number: 3, Not: true})
}

func (r randomiser) edge(d *Definition) {
	e := r.of(Hit, Hit, Attack, Attack, Attack, Pierce, Multiply)
	opening := pick(r,
		Condition{Test: Within, Number: r.between(2, 4)}, Condition{Test: Within, Number: r.between(4, 6), Not: true},
		Condition{Test: Is, Other: true, Name: "a vehicle"}, Condition{Test: Wounded, Other: true}, Condition{Test: Front, Not: true})
	if e.If = []Condition{pick(r, opening, r.circumstance())}; e.Do != Hit && r.IntN(2) == 0 {
		e.If = append(e.If, Condition{Test: pick(r, Shot, Shot, Melee)})
	}
	d.Effects = []Effect{e}
}

func (r randomiser) guard(d *Definition) {
	e := r.of(Shields, Shields, Armour, Armour, Defense, Camouflage, Dodge)
	e.If = pick(r, nil, []Condition{r.circumstance()}, []Condition{{Test: Front}}, []Condition{{Test: Rear, Not: true}},
		[]Condition{{Test: Within, Number: r.between(3, 5), Not: true}})
	d.Effects = []Effect{e}
}

func (r randomiser) knack(d *Definition) {
	e := r.of(Speed, Speed, Range, Range, Attacks, Command)
	if e.Do == Attacks || r.IntN(2) == 0 {
		e.If = []Condition{r.circumstance()}
	}
	d.Effects = []Effect{e}
}

func (r randomiser) aura(d *Definition) {
	e := r.of(Hit, Hit, Attack, Defense, Shields, Armour, Speed, Range)
	if e.To, e.Within, e.Amount = Friends, r.between(1, 3), 1; e.Do != Shields && r.IntN(4) == 0 {
		e.To, e.Amount = Enemies, -1
	}
	d.Effects = []Effect{e}
}

func (r randomiser) onHit(d *Definition) {
	e := r.triggered(r.curse(), Hits, Other)
	e.If = []Condition{{Test: pick(r, Shot, Shot, Melee)}}
	d.Effects, d.Roll = []Effect{e}, pick(r, 0, 0, 0, 4)
}

func (r randomiser) reaction(d *Definition) {
	thorns := r.triggered(r.curse(), IsHit, Other)
	thorns.If = []Condition{{Test: Melee}}
	burst := Effect{When: Dies, To: pick(r, Area, Enemies), Within: r.between(1, 2), Do: Damage, Amount: r.between(2, 4)}
	mend := Effect{When: pick(r, RoundStart, RoundEnd), To: Self, Do: pick(r, Heal, Heal, GiveStamina), Amount: 1}
	d.Effects = []Effect{pick(r, thorns, burst, burst, mend, mend,
		r.triggered(r.of(Heal, GiveStamina, Attack), Kills, Self), r.triggered(r.of(Attack, Speed, Hit), FriendDies, Self),
		r.triggered(r.of(Defense, Shields), Moves, Self))}
}

// choose makes the ability one that a player uses, and returns its trigger.
func (r randomiser) choose(d *Definition, takes ...Takes) Trigger {
	if d.Takes = pick(r, takes...); d.Takes == TakesNothing && r.IntN(2) == 0 {
		return CommandTurn
	}
	return Action
}

func (r randomiser) aid(d *Definition) {
	when, to := r.choose(d, TakesAttack, TakesAttack, TakesNothing), pick(r, Other, Other, Other, Friends, Self|Friends)
	if to == Other {
		d.Target, d.Reach = AFriend, pick(r, 1, 1, 2, 4)
	}
	d.Effects = []Effect{r.triggered(r.of(Heal, Heal, Heal, Shields, RestoreShields, GiveStamina, Hit, Attack, Defense, Speed), when, to)}
}

func (r randomiser) assault(d *Definition) {
	when, e := r.choose(d, TakesAttack, TakesActivation), pick(r, r.of(Damage), r.curse())
	switch d.Target = pick(r, AnEnemy, AnEnemy, AHex, NoTarget); d.Target {
	case AnEnemy:
		d.Reach, e = r.between(1, 8), r.triggered(e, when, Other)
	case AHex:
		d.Reach, e = r.between(3, 8), r.triggered(e, when, pick(r, Area, Enemies))
		e.AroundTarget, e.Within = true, 1
	default:
		e = r.triggered(e, when, Enemies)
	}
	d.Effects = []Effect{e}
}

func (r randomiser) effort(d *Definition) {
	e := r.of(Attack, Hit, Speed, Defense, Shields, Heal, Teleport)
	if e.Do == Teleport {
		d.Target, d.Reach = AHex, r.between(3, 7)
		d.Effects = []Effect{r.triggered(e, r.choose(d, TakesMove), Self)}
		return
	}
	d.Effects = []Effect{r.triggered(e, r.choose(d, TakesNothing, TakesNothing, TakesMove), Self)}
}
