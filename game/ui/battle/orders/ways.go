package orders

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"skirmish/assets/art"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/danger"
	"skirmish/game/text/battlelog"
	"skirmish/game/text/rulebook"
	"skirmish/game/ui/kit/keys"
	"skirmish/game/ui/kit/widget"
	"skirmish/hexmap"
	"skirmish/units"
	"skirmish/units/effect"
)

// Ways to attack are ranked in wounds. A kill is worth some more, and what does not come back has a price.
const (
	killWorth    = 2
	staminaPrice = 0.25
	grenadePrice = 0.5
	movePrice    = 0.1
	// riskPrice is for each wound that a move adds to the figure's danger. The enemy may well choose another target.
	riskPrice = 0.5
	// friendPrice puts a way that is likely to hurt a friend after all that are not.
	friendPrice = 1000
)

// ways is every way in which the selected figure can attack one enemy, the best first.
type ways struct {
	enemy *battle.Figure
	list  []*intent
	// barred is the refusal of the attack that the figure would usually make, or nil.
	barred *intent
}

func (m *Commander) planAttacks(p *plan) {
	p.attacks = map[battle.ID]*intent{}
	best := battle.None
	for _, id := range m.s.Fielded(m.s.Turn.Other()) {
		if attack := m.attackOn(p, m.s.Figure(id), false); attack.refusal == battle.Allowed {
			if p.attacks[id] = attack; best == battle.None || attack.worth > p.attacks[best].worth {
				best = id
			}
		}
	}
	if p.attacks[m.aimed] == nil {
		m.aimed = best
	}
}

// attackOn is the best way to attack an enemy that the tool in hand allows, or else the refusal of the usual one.
// Standing up or moving to get a line of fire is tried only on request, since a fast figure has one on nearly anybody.
func (m *Commander) attackOn(p *plan, enemy *battle.Figure, seekLine bool) *intent {
	w := &ways{enemy: enemy}
	for _, a := range m.attacksOn(enemy) {
		direct := preview(m.s, a)
		if w.add(direct); w.barred == nil && direct.refusal != battle.Allowed && m.isUsual(a) {
			w.barred = direct
		}
		switch direct.refusal {
		case battle.Allowed, battle.NotAdjacent:
			if a.Kind == battle.Melee || a.Kind == battle.Infest {
				w.add(m.closeIn(p, a, enemy))
			}
		case battle.OutOfRange, battle.OutOfSight, battle.Unshootable:
			if seekLine && a.Kind != battle.UseAbility {
				w.add(cmp.Or(m.standUp(a, enemy), m.closeIn(p, a, enemy)))
			}
		}
	}
	if len(w.list) > 1 {
		for _, way := range w.list {
			way.worth -= riskPrice * m.addedRisk(way, enemy)
		}
	}
	slices.SortStableFunc(w.list, func(a, b *intent) int { return cmp.Compare(b.worth, a.worth) })
	chosen := slices.IndexFunc(w.list, func(way *intent) bool { return m.tool == battle.Move && m.use == 0 || m.isUsual(way.last()) })
	if chosen < 0 {
		return w.barred
	}
	taken, all := w.list[chosen], slices.Clone(w.list)
	w.list = slices.DeleteFunc(w.list, func(way *intent) bool { return way != taken && slices.ContainsFunc(all, way.outdoneBy) })
	return taken
}

// addedRisk is how many more wounds the figure can expect for moving or standing up to attack, should the enemy live.
func (m *Commander) addedRisk(way *intent, enemy *battle.Figure) float64 {
	victim, ok := way.forecast.Victim(enemy.ID)
	if !ok || len(way.actions) == 1 {
		return 0
	}
	here := m.dangerAt(m.postFacing(m.figure().Hex, enemy, 0))
	return (1 - victim.Activation.Kill()) * max(0, m.dangerAt(*way.post).Odds.Mean()-here.Odds.Mean())
}

// isUsual reports whether an attack is the one that the tool in hand names. With no tool for it, that is the figure's weapon.
func (m *Commander) isUsual(a battle.Action) bool {
	if m.tool == battle.Melee || m.tool == battle.Infest {
		return a.Kind == m.tool
	}
	return a.Kind == battle.FireRocket || a.Kind == battle.Shoot && a.Use == m.use
}

// attacksOn lists the sorts of attack that the selected figure has, aimed at an enemy, the plainest first.
func (m *Commander) attacksOn(enemy *battle.Figure) (list []battle.Action) {
	f := m.figure()
	add := func(kind battle.Kind, use units.Abilities, ability units.Ability, atHex bool) {
		a := battle.Action{Kind: kind, Figure: f.ID, Use: use, Ability: ability, Target: enemy.ID}
		if atHex {
			a.Hex, a.Target = enemy.Hex, 0
		}
		list = append(list, a)
	}
	if options := m.s.ShotOptions(f); m.s.InForce(f).Has(units.RocketLaunching) {
		add(battle.FireRocket, 0, 0, true)
	} else {
		for use := range options.Subsets() {
			add(battle.Shoot, use, 0, false)
		}
	}
	add(battle.Melee, 0, 0, false)
	add(battle.Infest, 0, 0, false)
	add(battle.ThrowFrag, 0, 0, true)
	add(battle.ThrowPlasma, 0, 0, true)
	for a := range m.s.Actives(f).All() {
		if ability := m.s.Setup.Ability(a); ability.Harms() && (ability.Target == effect.AnEnemy || ability.Target == effect.AHex) {
			add(battle.UseAbility, 0, a, ability.Target == effect.AHex)
		}
	}
	return list
}

// add rates and keeps a way that is allowed.
func (w *ways) add(way *intent) {
	if way == nil || way.refusal != battle.Allowed {
		return
	}
	s, a := way.s, way.last()
	for _, victim := range way.forecast.Victims {
		gain := victim.Activation.Mean() + killWorth*victim.Activation.Kill()
		if s.Figure(victim.Figure).Army == s.Turn {
			gain *= -2
		}
		way.gain += gain
	}
	if a.Kind == battle.Infest { // a share of a figure that both leaves the enemy and joins this army
		way.gain = 2 * (float64(w.enemy.Wounds) + killWorth) / float64(s.Setup.Rules.InfestCounters-int(w.enemy.Infestation))
	}
	way.worth = way.gain - staminaPrice*float64(way.stamina) - movePrice*float64(len(way.actions)-1)
	if a.Kind == battle.ThrowFrag || a.Kind == battle.ThrowPlasma || a.Kind == battle.UseAbility && s.Setup.Ability(a.Ability).Uses > 0 {
		way.worth -= grenadePrice
	}
	if way.friendsAtRisk() != nil {
		way.worth -= friendPrice
	}
	way.ways, w.list = w, append(w.list, way)
}

// outdoneBy reports whether a way only adds a move, or a further ability, to another that does as much.
func (in *intent) outdoneBy(other *intent) bool {
	a, b := in.last(), other.last()
	adds := a.Use == b.Use && len(in.actions) > len(other.actions) || b.Use != 0 && a.Use != b.Use && b.Use&^a.Use == 0
	return a.Kind == b.Kind && a.Ability == b.Ability && adds && other.gain >= in.gain-1e-9
}

// standUp is a crouched figure's change of stance and then an attack, or nil if that is not enough.
func (m *Commander) standUp(attack battle.Action, enemy *battle.Figure) *intent {
	stand, stood := m.action(battle.ChangeStance), *m.s
	if !m.figure().Crouched || stood.Rehearse(stand) != nil || stood.Check(attack) != battle.Allowed {
		return nil
	}
	in := preview(&stood, attack)
	in.actions, in.text = []battle.Action{stand, attack}, "Stand, then: "+in.text
	in.post = new(m.postFacing(m.figure().Hex, enemy, in.stamina))
	in.post.Crouched = false
	return in
}

// closeIn is a move to where an attack on an enemy can be made, and then that attack, or nil if the rules allow none.
// It goes for the hardest blow, and then for the cheapest way.
func (m *Commander) closeIn(p *plan, attack battle.Action, enemy *battle.Figure) (best *intent) {
	if m.s.CheckAble(attack) != battle.Allowed {
		return nil
	}
	hardest := -1
	for gait := range battle.GaitCount {
		hexes := m.placesFor(attack, enemy, &p.reach[gait])
		if len(hexes) == 0 || m.blow(attack, enemy, hexes[0]) <= hardest {
			continue
		}
		move, moved := battle.Action{Kind: battle.Move, Figure: m.selected, Hex: hexes[0], Gait: gait}, *m.s
		if attack.Kind != battle.Melee && attack.Kind != battle.Infest {
			move.Hex = m.safest(hexes, enemy, p.stamina[gait])
		}
		if moved.Rehearse(move) != nil || moved.Check(attack) != battle.Allowed {
			continue
		}
		best, hardest = preview(&moved, attack), m.blow(attack, enemy, move.Hex)
		best.actions, best.stamina = []battle.Action{move, attack}, best.stamina+m.s.StaminaCost(move)
		best.text = rulebook.Capital(gait.String()) + " to " + move.Hex.String() + ", then: " + best.text
		best.walk(m.s, move)
		best.post = new(m.postFacing(move.Hex, enemy, best.stamina))
	}
	return best
}

// placesFor lists the hexes of a set from which an attack can be made: the hardest blow first, and then the nearest.
func (m *Commander) placesFor(attack battle.Action, enemy *battle.Figure, hexes *hexmap.Set) (places []hexmap.Hex) {
	f := m.figure()
	for h := range hexes.All() {
		fit := hexmap.Distance(h, enemy.Hex) == 1
		switch attack.Kind {
		case battle.Melee, battle.Infest:
		case battle.Shoot:
			fit = m.s.CheckShot(f, h, enemy) == battle.Allowed
		default:
			fit = m.s.CheckAim(f, attack.Kind, h, enemy.Hex) == battle.Allowed
		}
		if fit {
			places = append(places, h)
		}
	}
	slices.SortStableFunc(places, func(a, b hexmap.Hex) int {
		return cmp.Or(m.blow(attack, enemy, b)-m.blow(attack, enemy, a), hexmap.Distance(f.Hex, a)-hexmap.Distance(f.Hex, b))
	})
	return places
}

// blow is the damage of a melee from a hex, and 0 for any other attack.
func (m *Commander) blow(attack battle.Action, enemy *battle.Figure, from hexmap.Hex) (damage int) {
	if attack.Kind == battle.Melee {
		damage, _ = m.s.MeleeDamage(m.figure(), from, enemy)
	}
	return damage
}

// safest is the least dangerous of the first few hexes from which to fire at an enemy.
func (m *Commander) safest(hexes []hexmap.Hex, enemy *battle.Figure, spent int) hexmap.Hex {
	const tried = 12
	expected := func(h hexmap.Hex) float64 { return m.dangerAt(m.postFacing(h, enemy, spent)).Odds.Mean() }
	return slices.MinFunc(hexes[:min(len(hexes), tried)], func(a, b hexmap.Hex) int { return cmp.Compare(expected(a), expected(b)) })
}

// postFacing is how an attack on an enemy from a hex leaves the selected figure.
func (m *Commander) postFacing(h hexmap.Hex, enemy *battle.Figure, spent int) danger.Post {
	f := m.figure()
	return danger.Post{Hex: h, Facing: hexmap.Toward(h, enemy.Hex, f.Facing), Crouched: f.Crouched, Spent: spent}
}

// nextWay is the one after this in its list.
func (in *intent) nextWay() *intent {
	list := in.ways.list
	return list[(slices.Index(list, in)+1)%len(list)]
}

func (in *intent) wayName() string {
	a := in.last()
	name := map[battle.Kind]string{
		battle.Shoot: "Shoot", battle.Melee: "Melee", battle.Infest: "Infest",
		battle.FireRocket: "Rocket", battle.ThrowFrag: "Frag", battle.ThrowPlasma: "Plasma",
	}[a.Kind]
	switch {
	case a.Kind == battle.UseAbility:
		name = in.s.Setup.Ability(a.Ability).Name
	case a.Use != 0:
		var abilities []string
		for ability := range a.Use.All() {
			abilities = append(abilities, ability.String())
		}
		name = strings.Join(abilities, " + ")
	}
	switch in.actions[0].Kind {
	case battle.Move:
		return "Move, " + name
	case battle.ChangeStance:
		return "Stand, " + name
	}
	return name
}

// drawWays cuts a table of the ways to attack off the top of a column, with this one lit. One way needs no table.
func (in *intent) drawWays(c *widget.Context, column *widget.Rect) (drawn bool) {
	w := in.ways
	if w == nil || len(w.list) < 2 && (w.barred == nil || w.barred.sight == nil) {
		return false
	}
	oddsRow(c, column.CutTop(widget.Overline.Line()+1), widget.Overline, fmt.Sprintf("Ways (%s: next)", keys.NextWay), "Hurt", "Avg", "Kill")
	for _, way := range w.list {
		way.drawWay(c, column, way == in)
	}
	if w.barred != nil && w.barred.sight != nil && !slices.ContainsFunc(w.list, func(way *intent) bool { return way.last() == w.barred.refused }) {
		c.Paragraph(column, "No shot: "+w.barred.text+".", widget.Caption.In(widget.Faint))
	}
	column.CutTop(widget.Gap)
	return true
}

func (in *intent) drawWay(c *widget.Context, column *widget.Rect, chosen bool) {
	const costWidth = 2.5 * widget.Gap
	name, style := in.wayName(), widget.Caption
	r := column.CutTop(c.TextHeight(name, style, column.W-3*oddsWidth-costWidth) + 2)
	c.Mark("Way: "+name, r)
	if chosen {
		style = style.In(widget.Ink)
		c.Fill(r.Pad(-widget.Gap/2, 0), widget.Fade(widget.Accent, 0.18))
		c.Fill(widget.Rect{X: r.X - widget.Gap/2, Y: r.Y, W: 2, H: r.H}, widget.Accent)
	}
	if in.friendsAtRisk() != nil {
		style = style.In(widget.Warning)
	}
	numbers := r.CutRight(3 * oddsWidth)
	if victim, ok := in.forecast.Victim(in.ways.enemy.ID); ok {
		drawOdds(c, numbers, style, "", victim.Activation)
	} else if in.last().Kind == battle.Infest {
		c.Label(numbers, fmt.Sprintf("counter %d of %d", in.ways.enemy.Infestation+1, in.s.Setup.Rules.InfestCounters), style.Right())
	}
	if cost := r.CutRight(costWidth); in.stamina > 0 {
		c.Art(cost.CutLeft(1.25*widget.Gap), art.Icon("stamina"), widget.Warning)
		c.Label(cost, strconv.Itoa(in.stamina), style.In(widget.Warning))
	}
	c.Paragraph(new(r.Moved(0, 1)), name, style)
}

// friendsAtRisk has a line for each friend whom the click is likely to hurt, or is aimed at.
func (in *intent) friendsAtRisk() (lines []string) {
	const likely = 0.25
	if in.actions == nil || in.last().Kind == battle.PlantCharge { // which hurts nobody yet
		return nil
	}
	for _, victim := range in.forecast.Victims {
		f := in.s.Figure(victim.Figure)
		aimedAt := len(in.forecast.Landings) > 0 && f.Hex == in.last().Hex
		if f.Army == in.s.Turn && (aimedAt || harms(victim.Attack) >= likely) {
			lines = append(lines, fmt.Sprintf("Your own %s: %s to be hurt, %s to be killed.",
				battlelog.Name(in.s, f.ID), battlelog.Percent(harms(victim.Attack)), battlelog.Percent(victim.Attack.Kill())))
		}
	}
	return lines
}

// carryOut gives a click's orders, and asks first if a blast is likely to hurt a friend.
func (m *Commander) carryOut(in *intent) {
	const mostNamed = 6
	friends := in.friendsAtRisk()
	if friends == nil || !in.forecast.Cause.IsBlast() && in.last().Kind != battle.UseAbility {
		m.Order(in.actions...)
		return
	}
	if len(friends) > mostNamed+1 {
		friends = append(friends[:mostNamed], fmt.Sprintf("And %d more of your own.", len(friends)-mostNamed))
	}
	m.question = &question{
		title: in.text + "?",
		text:  strings.Join(friends, "\n"),
		yes:   widget.Button{Label: "Do it anyway", Kind: widget.Destructive}, actions: in.actions,
	}
}
