package bot

import (
	"math/bits"

	"skirmish/game/engine/battle"
	"skirmish/hexmap"
)

// findStrides works out how far each gait takes the planning figure, and returns the longest.
func (t *tactical) findStrides() int {
	p := &t.plan
	p.strides = [...]int{-1, -1, -1, -1}
	if p.spare < 0 {
		return 0
	}
	f := p.upright
	steps, _ := t.s.Stride(f, battle.Walk)
	p.strides[battle.Walk] = steps
	if f.Crouched || f.IsProbe {
		return steps
	}
	longest := steps
	for gait := battle.Sprint; gait < battle.GaitCount; gait++ {
		if t.gaitStamina(gait) <= p.spare && (!gait.Jumps() || f.OnFoot()) {
			steps, leap := t.s.Stride(f, gait)
			p.strides[gait] = steps + leap
			longest = max(longest, p.strides[gait])
		}
	}
	return longest
}

func (t *tactical) gaitStamina(gait battle.Gait) int { return gait.Stamina(&t.setup.Rules) }

func (t *tactical) gaitPrice(gait battle.Gait) int {
	p := &t.plan
	return (t.gaitStamina(gait) + int(p.figure.Stamina) - p.spare) * p.stamina
}

// reaches reports whether the planning figure can end a move on a hex.
func (t *tactical) reaches(h hexmap.Hex, gait battle.Gait) bool {
	allowance := t.s.Allowance(t.plan.upright, gait)
	return t.setup.Board.Reaches(&allowance, h)
}

// offerMove completes an option as a move, and takes the gait's price from its gain.
func (t *tactical) offerMove(o *option, h hexmap.Hex, gait battle.Gait) {
	p := &t.plan
	o.action, o.stand = battle.Action{Kind: battle.Move, Figure: p.figure.ID, Hex: h, Gait: gait}, p.upright != p.figure
	o.gain -= t.gaitPrice(gait)
	p.offer(o)
}

// footing is the points for ending the activation on a hex: its prizes less its dangers.
func (t *tactical) footing(h hexmap.Hex) int {
	return t.prizeAt(h) - t.plan.caution.danger(t.threats.row(h.Row()), 1<<h.Col())
}

// course is what a move is for.
type course struct {
	goal goal
	// enemy is the one that it would shoot at, and firing the points for a hex from which it could.
	enemy  *battle.Figure
	firing int
}

// weighMoves offers the best move toward the figure's goal. Fires says whether it could shoot after the move.
func (t *tactical) weighMoves(fires bool) {
	p, w := &t.plan, &t.weights
	f := p.figure
	if p.best.victim != nil && p.all == nil && !t.goals.callsAway() {
		return
	}
	c := course{enemy: t.quarry()}
	c.goal = t.goalOf(c.enemy)
	switch {
	case f.IsProbe:
		// It helps from anywhere, so it only hides.
		c = course{goal: goal{hex: f.Hex}}
	case fires && (p.spare > 0 || t.setup.Rules.MoveAndShoot):
		c.firing = p.profile.shot * w.QuickFiring / 100
	case p.best.gain == 0 && int(t.s.Round) < t.setup.Rounds:
		c.firing = p.profile.shot * w.Firing / 100
	}
	t.weighCourse(&c)
	t.weighErrands(&c)
}

func (t *tactical) weighCourse(c *course) {
	p := &t.plan
	f := p.figure
	paths := t.setup.Board.PathsTo(c.goal.hex, p.upright.Travel())
	steps, straight := paths.From(f.Hex), hexmap.Distance(f.Hex, c.goal.hex)
	gait := t.gaitFor(&c.goal, steps, straight)
	most := min(steps, p.strides[gait]+steps-straight)*c.goal.step + c.firing - p.here
	if straight <= p.strides[gait] {
		most += c.goal.prize
	}
	if most-t.gaitPrice(gait) <= p.bar {
		return
	}
	p.reach.fill(t.s, p.upright, gait)
	score, h := t.bestHex(paths, c)
	if score <= worst/hexmap.MaxHexes {
		return
	}
	// The best hex may need less effort than was allowed for.
	for cheaper := range gait {
		if cheaper&gait == cheaper && hexmap.Distance(f.Hex, h) <= p.strides[cheaper] && t.reaches(h, cheaper) {
			gait = cheaper
			break
		}
	}
	t.offerMove(&option{gain: score - p.here + steps*c.goal.step}, h, gait)
}

// gaitFor guesses the gait that pays best, so that only one needs working out.
func (t *tactical) gaitFor(g *goal, steps, straight int) battle.Gait {
	p := &t.plan
	best, most := battle.Walk, worst
	for gait := range battle.GaitCount {
		if p.strides[gait] < 0 {
			continue
		}
		// A leap can cut out a detour, unless that is round a wall.
		left := steps
		if gait.Jumps() && steps > straight && t.setup.Board.Visible(p.figure.Hex).Has(g.hex) {
			left = straight
		}
		gain := (steps-max(left-p.strides[gait], 0))*g.step*t.weights.Haste/100 - t.gaitPrice(gait)
		if left <= p.strides[gait] {
			gain += g.prize
		}
		if gain > most {
			best, most = gait, gain
		}
	}
	return best
}

// bestHex scores every hex of the plan's reach, and returns the best.
// A little noise, less than a step's worth, varies the choice among those that are nearly as good.
func (t *tactical) bestHex(paths *hexmap.Paths, c *course) (score int, h hexmap.Hex) {
	p, board := &t.plan, t.setup.Board
	f, within := p.figure, &p.reach
	sight, toward, inRange := board.Hexes(), f.Facing, hexmap.DiscOf(f.Hex, -1)
	if c.enemy != nil {
		sight, toward, inRange = board.Visible(c.enemy.Hex), hexmap.Toward(f.Hex, c.enemy.Hex, f.Facing), hexmap.DiscOf(c.enemy.Hex, t.s.Range(f))
	}
	cover, best, step, salt := 0, worst, c.goal.step, t.chance.Uint64()
	if f.OnFoot() {
		cover = p.caution.guns[1] * t.weights.Cover / 100
	}
	for row := within.top; row <= within.bottom; row++ {
		ends := within.hexes[row]
		if ends == 0 {
			continue
		}
		threats, lengths, prizes := t.threats.row(row), paths.Row(row), t.prizes(row)
		firing, covered := sight[row]&inRange.Row(row), board.Screens().Before(toward, row)&threats.guns[0]
		// Most hexes far from the fight differ only in their distance from the goal.
		notable := threats.guns[0] | threats.blows[0] | firing | prizes
		for ; ends != 0; ends &= ends - 1 {
			col := bits.TrailingZeros64(ends) % hexmap.MaxSize
			h := hexmap.At(col, row)
			score := -step * (256*int(lengths[col]) + noise(int(h), salt)) >> 8
			if bit := ends & -ends; notable&bit != 0 {
				score += int(flag(firing&bit != 0))*c.firing + int(flag(covered&bit != 0))*cover - p.caution.danger(threats, bit)
				if prizes&bit != 0 {
					score += t.prizeAt(h)
				}
			}
			best = max(best, p.ties.rank(score, h))
		}
	}
	return p.ties.unpack(best)
}

// weighDrop lands on the best hex of the whole board.
func (t *tactical) weighDrop(f *battle.Figure) {
	p, board := &t.plan, t.setup.Board
	t.begin(f, 0)
	p.spare = -1
	p.reach.fillForDrop(t.s, f)
	enemy, _ := nearestEnemy(t.s, f.Army, t.setup.DeploymentHexes(f.Army)[0])
	c := course{goal: goal{hex: dropGoal(board, enemy), step: vp}, enemy: enemy, firing: p.profile.shot * t.weights.Firing / 100}
	_, h := t.bestHex(board.PathsTo(c.goal.hex, f.Travel()), &c)
	p.best = option{action: battle.Action{Kind: battle.Drop, Figure: f.ID, Hex: h}, gain: 1}
}
