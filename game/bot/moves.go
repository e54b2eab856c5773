package bot

import (
	"math/bits"

	"skirmish/game/battle"
	"skirmish/hexmap"
)

// strides fills in how far each gait takes the planning figure, or -1 if it cannot use it, and returns the longest.
func (t *tactical) strides(strides *[battle.GaitCount]int) int {
	p := &t.plan
	*strides = [...]int{-1, -1, -1, -1}
	if p.spare < 0 {
		return 0
	}
	f := p.upright
	walk, all := t.s.Allowance(f, battle.Walk), t.s.Allowance(f, battle.SprintJump)
	strides[battle.Walk] = walk.Steps
	if f.Crouched || f.IsProbe {
		return walk.Steps
	}
	for gait, stride := range [...]int{battle.Sprint: all.Steps, battle.Jump: walk.Steps + all.Leap, battle.SprintJump: all.Steps + all.Leap} {
		if gait := battle.Gait(gait); gait != battle.Walk && t.gaitStamina(gait) <= p.spare && (!gait.Jumps() || f.OnFoot()) {
			strides[gait] = stride
		}
	}
	return max(strides[0], strides[1], strides[2], strides[3])
}

func (t *tactical) gaitStamina(gait battle.Gait) int { return gait.Stamina(&t.setup.Rules) }

func (t *tactical) gaitPrice(gait battle.Gait) int {
	p := &t.plan
	return (t.gaitStamina(gait) + int(p.figure.Stamina) - p.spare) * t.staminaPrice()
}

// reach returns where the planning figure can end a move, working it out at most once.
func (t *tactical) reach(gait battle.Gait) *reach {
	p := &t.plan
	if !p.filled[gait] {
		p.filled[gait] = true
		p.reaches[gait].fill(t.s, p.upright, gait)
	}
	return &p.reaches[gait]
}

func (t *tactical) offerMove(h hexmap.Hex, gait battle.Gait, gain int) {
	p := &t.plan
	p.offer(option{battle.Action{Kind: battle.Move, Figure: p.figure.ID, Hex: h, Gait: gait}, gain - t.gaitPrice(gait), p.upright != p.figure})
}

// footing is the points for ending the activation on a hex: its prizes less its dangers.
func (t *tactical) footing(h hexmap.Hex) int {
	return t.prizeAt(h) - t.plan.caution.danger(&t.threats.rows[h.Row()], h.Col())
}

// course is what a move is for.
type course struct {
	goal goal
	// enemy is the one that it would shoot at, and firing the points for a hex from which it could.
	enemy  *battle.Figure
	firing int
}

// weighMoves offers the best move toward the figure's goal. Fires says whether it still has a ranged attack.
func (t *tactical) weighMoves(fires bool) {
	p, w := &t.plan, &t.weights
	f := p.figure
	c := course{enemy: t.quarry()}
	c.goal = t.goalOf(c.enemy)
	switch {
	case f.IsProbe:
		// It helps from anywhere, so it only hides.
		c = course{goal: goal{hex: f.Hex}}
	case fires && t.firesOnTheMove(f) && p.spare > 0:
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
	var strides [battle.GaitCount]int
	t.strides(&strides)
	paths := t.setup.Board.PathsTo(c.goal.hex, p.upright.Travel())
	steps, straight := paths.From(f.Hex), hexmap.Distance(f.Hex, c.goal.hex)
	gait := t.gaitFor(&c.goal, &strides, steps, straight)
	most := min(steps, strides[gait]+steps-straight)*c.goal.step + c.firing + p.caution.danger(&t.threats.rows[f.Hex.Row()], f.Hex.Col())
	if straight <= strides[gait] {
		most += c.goal.prize
	}
	if most-t.prizeAt(f.Hex)-t.gaitPrice(gait) <= p.bar && gait == battle.Walk {
		return
	}
	here := p.here - steps*c.goal.step
	score, h := t.bestHex(t.reach(gait), paths, c)
	if score <= worst/hexmap.MaxHexes {
		return
	}
	// The best hex may need less effort than was allowed for.
	for cheaper := range gait {
		if cheaper&gait == cheaper && hexmap.Distance(f.Hex, h) <= strides[cheaper] && t.reach(cheaper).hexes.Has(h) {
			gait = cheaper
			break
		}
	}
	t.offerMove(h, gait, score-here)
}

// gaitFor guesses the gait that pays best, so that only one needs working out.
func (t *tactical) gaitFor(g *goal, strides *[battle.GaitCount]int, steps, straight int) battle.Gait {
	best, most := battle.Walk, worst
	for gait := range battle.GaitCount {
		if strides[gait] < 0 {
			continue
		}
		// A leap can cut out a detour, unless that is round a wall.
		left := steps
		if gait.Jumps() && steps > straight && t.setup.Board.Visible(t.plan.figure.Hex).Has(g.hex) {
			left = straight
		}
		gain := (steps-max(left-strides[gait], 0))*g.step - t.gaitPrice(gait)
		if left <= strides[gait] {
			gain += g.prize
		}
		if gain > most {
			best, most = gait, gain
		}
	}
	return best
}

// bestHex scores every hex within reach, and returns the best.
func (t *tactical) bestHex(within *reach, paths *hexmap.Paths, c *course) (score int, h hexmap.Hex) {
	p, board := &t.plan, t.setup.Board
	f := p.figure
	var sight *hexmap.Set
	var toward hexmap.Direction
	if c.enemy != nil {
		sight, toward = board.Visible(c.enemy.Hex), hexmap.Toward(f.Hex, c.enemy.Hex, f.Facing)
	}
	reach, cover, best := t.s.Range(f), 0, worst
	if f.OnFoot() {
		cover = p.caution.guns[1] * t.weights.Cover / 100
	}
	for row := within.top; row <= within.bottom; row++ {
		threats, lengths, prizes := &t.threats.rows[row], paths.Row(row), t.prizes(row)
		var firing, covered uint64
		if sight != nil {
			firing, covered = sight[row]&hexmap.Within(c.enemy.Hex, reach, row), board.Screens().Before(toward, row)&threats.guns[0]
		}
		for word := within.hexes[row]; word != 0; word &= word - 1 {
			col := bits.TrailingZeros64(word)
			h := hexmap.At(col, row)
			score := int(firing>>col&1)*c.firing + int(covered>>col&1)*cover - int(lengths[col])*c.goal.step - p.caution.danger(threats, col)
			if prizes>>col&1 != 0 {
				score += t.prizeAt(h)
			}
			best = max(best, p.ties.rank(score, h))
		}
	}
	return p.ties.unpack(best)
}

// weighDrop lands on the best hex of the whole board.
func (t *tactical) weighDrop() {
	p, board := &t.plan, t.setup.Board
	f, everywhere := p.figure, &p.reaches[battle.Walk]
	landingGround(t.s, f, &everywhere.hexes)
	everywhere.top, everywhere.bottom = 0, board.Height-1
	c := course{goal: goal{hex: hexmap.At(board.Width/2, board.Height/2), step: 1}, firing: p.profile.shot * t.weights.Firing / 100}
	if c.enemy = t.quarry(); c.enemy != nil {
		c.goal.hex = c.enemy.Hex
	}
	_, h := t.bestHex(everywhere, board.PathsTo(c.goal.hex, f.Travel()), &c)
	p.best = option{action: battle.Action{Kind: battle.Drop, Figure: f.ID, Hex: h}, gain: 1}
}
