package tactics

import (
	"math/bits"
	"slices"

	"skirmish/game/bot/network"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/missions"
	"skirmish/hexmap"
)

// stakes is what goals and Mission Cards make worth doing, beyond the battle's own victory points.
type stakes struct {
	all []missions.Incentive
	// harms, places and salvages are the surveying army's, by the kind of step.
	harms, places, salvages []stake
	// waiting is what the clock running on is worth to each army, as a feature.
	waiting [2]int
}

// stake is an incentive, and the victory points that one step of it stands for.
type stake struct {
	*missions.Incentive
	step int
}

func (st *stakes) prepare() {
	const most = 128
	st.all = make([]missions.Incentive, 0, most)
	st.harms, st.places, st.salvages = make([]stake, 0, most), make([]stake, 0, most), make([]stake, 0, most)
}

// prizeOf is a prize in victory points. Winning counts as much as an army.
func (p *Planner) prizeOf(i *missions.Incentive) int { return i.VP + p.study.stake*count(i.Wins) }

// few is the most figures that can be singled out from an army.
const few = 2

func (p *Planner) readStakes() {
	st := &p.stakes
	st.all, st.harms, st.places, st.salvages, st.waiting = st.all[:0], st.harms[:0], st.places[:0], st.salvages[:0], [2]int{}
	if p.IgnoresStakes {
		return
	}
	st.all = p.view.Incentives(st.all)
	for n := range st.all {
		i := &st.all[n]
		step := stake{i, p.prizeOf(i) * i.Step / missions.Whole}
		switch {
		case i.Kind == missions.WaitOut && i.Army == p.survey.me && !slices.ContainsFunc(p.friends(), func(f *piece) bool { return i.Figures.Has(f.ID) && !f.IsStructure() }):
			// A structure cannot hide, so its army must fight for it and not play for time.
		case i.Kind == missions.WaitOut:
			st.waiting[i.Army&1] += part(p.prizeOf(i), p.study.stake)
		case i.Kind == missions.KillTarget && i.Wins && (i.Denies && i.Targets.Len() > few || !i.Denies && i.Left > few):
			// Killing many figures is the battle itself. A price on every head would have one army huddle, and the other run at it piecemeal.
		case i.Kind == missions.KillTarget && (i.Wins || i.Denies || i.Targets.Len() <= few && i.Place.Anywhere()):
			p.postBounty(step)
		case i.Army != p.survey.me:
		case i.Kind == missions.KillTarget || i.Kind == missions.WoundTarget:
			st.harms = append(st.harms, step)
		case i.Kind == missions.SalvageThere:
			st.salvages = append(st.salvages, step)
		case i.Leaves && i.Wins && i.Left > 1 && !p.canBreakOut(i):
			// The way out is no prize yet.
		case i.Kind == missions.StandThere || i.Kind == missions.MoveThere:
			st.places = append(st.places, step)
		}
	}
}

// postBounty adds a step's prize to the worth of each of its targets.
func (p *Planner) postBounty(st stake) {
	if st.Wins && st.Denies && st.Army == p.survey.me {
		// The battle is then still to be won, so this kill is not worth the army.
		st.step /= 4
	}
	for id := range st.Targets.All() {
		if t := p.pieceOf(id); p.s.Figure(id).Status == battle.Fielded {
			t.bounty, t.worth = t.bounty+st.step, t.worth+st.step
		}
	}
}

// canBreakOut reports whether all the figures that must yet leave by a place can get there in this round.
// Those that go first are out of the fight, so none should go before then.
func (p *Planner) canBreakOut(i *missions.Incentive) bool {
	ready := 0
	for _, f := range p.friends() {
		ready += count(i.Figures.Has(f.ID) && !f.Acted && i.Place.Steps(f.Hex) <= f.run)
	}
	return ready >= i.Left
}

// forHarm is the victory points, in units of one, that a payoff earns toward the army's prizes.
func (p *Planner) forHarm(f *battle.Figure, from hexmap.Hex, t *battle.Figure, gain payoff, cause battle.Cause) (points int) {
	for _, st := range p.stakes.harms {
		switch {
		case !st.CountsHarm(p.s, f, from, t, cause):
		case st.Kind == missions.KillTarget:
			// Wounds bring a kill nearer, for a friend to finish.
			points += (3*int(gain.kill) + int(gain.wounds)/int(t.Wounds)) / 4 * st.step
		case st.OncePerAttack:
			points += min(int(gain.wounds), one) * st.step
		default:
			points += min(int(gain.wounds), st.Left*one) * st.step
		}
	}
	return points
}

// wants reports whether a stake has a use for a figure: it is not yet met, or the figure is one of those that meet it.
func (p *Planner) wants(st *stake, f *battle.Figure) bool {
	if !st.Figures.Has(f.ID) {
		return false
	}
	return st.Left > 0 || st.Kind == missions.StandThere && st.CountsStanding(p.s, f, f.Hex)
}

// earns is the victory points that the actor earns toward prizes by ending on a hex, having moved there at a gait or stayed.
func (p *Planner) earns(h hexmap.Hex, gait battle.Gait, moves, crouched bool) (points int) {
	for i := range p.actor.places {
		if st := &p.actor.places[i]; (crouched || !st.Crouched) && p.counts(st, h, gait, moves) {
			points += st.step
		}
	}
	return points
}

// counts reports whether the actor's ending on a hex would be a step of a stake, its stance aside.
func (p *Planner) counts(st *stake, h hexmap.Hex, gait battle.Gait, moves bool) bool {
	if st.Kind == missions.StandThere {
		return st.CountsStanding(p.s, &p.actor.Figure, h)
	}
	return moves && st.CountsMove(&p.actor.Figure, h, gait)
}

// nearestIn returns the free hex of a place that is nearest to the actor as the crow flies.
func (p *Planner) nearestIn(place *missions.Place) (nearest hexmap.Hex, found bool) {
	f, board := p.actor.piece, p.s.Setup.Board
	rests, taken, least := board.Rests(p.actor.upright.Travel()), p.s.Occupied(), 0
	consider := func(h hexmap.Hex) {
		if rank := hexmap.Separation(f.Hex, h)*hexmap.MaxHexes + p.s.Setup.BoardOrder(f.Army, h); !found || rank < least {
			nearest, least, found = h, rank, true
		}
	}
	for row := range board.Height {
		word := place.Row(row) & rests[row] &^ taken[row]
		// Only the closest column on either side can be the nearest in its row.
		if right := word >> f.Hex.Col(); right != 0 {
			consider(hexmap.At(f.Hex.Col()+bits.TrailingZeros64(right), row))
		}
		if left := word & (1<<f.Hex.Col() - 1); left != 0 {
			consider(hexmap.At(bits.Len64(left)-1, row))
		}
	}
	return nearest, found
}

// describeProgress puts how far an army is on the way to its prizes.
func (p *Planner) describeProgress(army battle.Army, names *armyNames) {
	var done, near [2]int
	for n := range p.stakes.all {
		i := &p.stakes.all[n]
		if i.Army != army || i.Denies || i.Leaves && i.Wins && i.Left > few {
			continue
		}
		prize := p.prizeOf(i) * network.One / p.study.stake
		done[count(i.Wins)] += prize * i.Done / missions.Whole
		if i.Kind != missions.StandThere && i.Kind != missions.MoveThere || i.Left <= 0 || i.Place.Anywhere() {
			continue
		}
		most := 0
		for _, f := range p.survey.armies[army] {
			if stride := int(f.Speed) + 2; i.Figures.Has(f.ID) {
				most = max(most, prize*i.Step/missions.Whole*2*stride/(2*stride+i.Place.Steps(f.Hex)))
			}
		}
		near[count(i.Wins)] += most
	}
	in := &p.ballot.inputs
	in.Put(names.pointsDone, 8*done[0])
	in.Put(names.pointsNear, 8*near[0])
	in.Put(names.winDone, done[1])
	in.Put(names.winNear, near[1])
}
