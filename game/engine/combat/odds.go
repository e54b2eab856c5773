package combat

import "skirmish/game/engine/dice"

// Odds is the exact chance of losing 0, 1, … all of a figure's remaining wounds.
type Odds []float64

// Mean is the expected number of wounds lost.
func (o Odds) Mean() float64 {
	mean := 0.0
	for wounds, chance := range o {
		mean += float64(wounds) * chance
	}
	return mean
}

// Kill is the chance of losing them all.
func (o Odds) Kill() float64 { return o[len(o)-1] }

// Outcome is one state in which attacks can leave a defender.
type Outcome struct {
	Defender Defender
	Chance   float64
}

// Outlook follows a defender through a series of attacks, along every roll of the dice.
// It reuses its memory from one Start to the next.
type Outlook struct {
	wounds        uint8
	settled       tally
	rolling, next tally
	outcomes      []Outcome
}

// tally adds up the chances of equal exchanges, in the order first met so that sums repeat exactly.
type tally struct {
	index    map[Exchange]int
	branches []branch
}

type branch struct {
	exchange Exchange
	chance   float64
}

func (t *tally) reset() {
	if t.index == nil {
		t.index = map[Exchange]int{}
	}
	clear(t.index)
	t.branches = t.branches[:0]
}

func (t *tally) add(x Exchange, chance float64) {
	if i, ok := t.index[x]; ok {
		t.branches[i].chance += chance
		return
	}
	t.index[x] = len(t.branches)
	t.branches = append(t.branches, branch{x, chance})
}

// Start begins with a defender that nothing has yet touched.
func (o *Outlook) Start(d Defender) {
	o.wounds = d.Wounds
	o.outcomes = append(o.outcomes[:0], Outcome{d, 1})
}

// Shoot adds a shot attack.
func (o *Outlook) Shoot(shot Shot) {
	// Auto fire's dice do not depend on the defender, so following each to its end before the next
	// gives the odds of rolling them together, without a branch for every count of hit rolls earned.
	parts := uint8(1)
	if shot.Burst > 1 {
		parts, shot.Burst = shot.Burst, 1
	}
	for range parts {
		o.exchange(shot)
	}
}

func (o *Outlook) exchange(shot Shot) {
	o.settled.reset()
	o.next.reset()
	for _, outcome := range o.outcomes {
		o.file(Begin(shot, outcome.Defender), outcome.Chance)
	}
	for len(o.next.branches) > 0 {
		o.rolling, o.next = o.next, o.rolling
		o.next.reset()
		for _, b := range o.rolling.branches {
			o.rollEveryFace(b)
		}
	}
	o.collect()
}

// rollEveryFace files neighbouring faces with the same effect together, which saves most look-ups.
func (o *Outlook) rollEveryFace(b branch) {
	var run Exchange
	faces := 0
	for face := 1; face <= dice.Sides; face++ {
		x := b.exchange
		x.Roll(face)
		if faces > 0 && x != run {
			o.file(run, b.chance*float64(faces)/dice.Sides)
			faces = 0
		}
		run = x
		faces++
	}
	o.file(run, b.chance*float64(faces)/dice.Sides)
}

func (o *Outlook) file(x Exchange, chance float64) {
	if x.Done() {
		o.settled.add(Exchange{Defender: x.Defender}, chance)
	} else {
		o.next.add(x, chance)
	}
}

func (o *Outlook) collect() {
	o.outcomes = o.outcomes[:0]
	for _, b := range o.settled.branches {
		o.outcomes = append(o.outcomes, Outcome{b.exchange.Defender, b.chance})
	}
}

// Outcomes returns every state that the defender can be in now. It is good until the next attack is added.
func (o *Outlook) Outcomes() []Outcome { return o.outcomes }

// Odds sums the outcomes by wounds lost.
func (o *Outlook) Odds() Odds {
	odds := make(Odds, int(o.wounds)+1)
	for _, outcome := range o.outcomes {
		odds[o.wounds-outcome.Defender.Wounds] += outcome.Chance
	}
	return odds
}
