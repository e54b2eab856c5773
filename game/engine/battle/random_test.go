package battle_test

import (
	"slices"
	"strconv"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"skirmish/game/engine/battle"
	"skirmish/game/engine/combat"
	"skirmish/game/engine/dice"
	"skirmish/game/engine/rules"
	"skirmish/game/scenario"
	"skirmish/hexmap"
	"skirmish/units"
	"skirmish/units/effect"
)

// chance draws random battles, and random actions to try in them.
type chance struct{ dice.Source }

func newChance(seed, number int) *chance {
	return &chance{dice.New(uint64(seed), uint64(number), dice.Experiment)}
}

func (c *chance) between(least, most int) int { return least + c.IntN(most-least+1) }
func (c *chance) oneIn(n int) bool            { return c.IntN(n) == 0 }

func pick[T any](c *chance, list []T) T { return list[c.IntN(len(list))] }

var builtInCards = sync.OnceValue(func() []*units.Unit {
	library, err := scenario.Load(scenario.Options{})
	if err != nil {
		panic(err)
	}
	roster, _ := library.Roster(library.Blank())
	return roster.All()
})

// card is a built-in unit, or a made-up one with any abilities, tags and traits and now and then a stat at its limit.
func (c *chance) card() units.Unit {
	if c.oneIn(2) {
		return *pick(c, builtInCards())
	}
	u := units.Unit{Name: "Made-up", Faction: units.Faction{
		Weapon: units.WeaponKind(c.IntN(2)), Grenade: units.GrenadeKind(c.IntN(3)), NeverSalvages: c.oneIn(3),
	}}
	for stat := range units.StatCount {
		least, most := stat.Bounds()
		if stat.Set(&u, c.between(least, min(most, 7))); c.oneIn(60) {
			stat.Set(&u, most)
		}
	}
	if c.oneIn(2) {
		u.Melee = nil
	}
	rarity := c.between(1, 8)
	for ability := range units.AbilityCount {
		if tag := pick(c, []units.Tag{ability.DefaultTag(), ability.DefaultTag(), units.Tag("pfauc"[c.IntN(5)])}); c.oneIn(rarity) && ability.Tagged().Accepts(tag) {
			u.Abilities = append(u.Abilities, units.Tagged{Ability: ability, Tag: tag})
		}
	}
	for trait := range units.TraitCount {
		if c.oneIn(7) {
			u.Traits = append(u.Traits, trait)
		}
	}
	if c.oneIn(8) {
		u.BurstsInto = units.Squad{Count: c.between(1, 3), Unit: "Brood"}
	}
	return u
}

// rules sets every switch at random, and in some battles the other numbers too.
func (c *chance) rules(t *testing.T) rules.Rules {
	t.Helper()
	r, numbersToo := rules.Default(), c.oneIn(3)
	for _, rule := range rules.All() {
		switch {
		case rule.Options != nil:
			require.NoError(t, rule.Set(&r, pick(c, rule.Options)))
		case (rule.Switch || numbersToo) && c.oneIn(3):
			require.NoError(t, rule.Set(&r, strconv.Itoa(pick(c, []int{rule.Min, rule.Min + 1, rule.Min + 2, rule.Max}))))
		}
	}
	return r
}

// board is a generated one, or one of scattered terrain with zones anywhere, which need not be joined.
func (c *chance) board(t *testing.T, width, height int) *hexmap.Board {
	t.Helper()
	if b, err := hexmap.Generate(width, height, c.Uint64()); err == nil && c.oneIn(2) {
		return b
	}
	rows := make([][]hexmap.Terrain, height)
	for i := range rows {
		rows[i] = make([]hexmap.Terrain, width)
		for col := range rows[i] {
			rows[i][col] = pick(c, []hexmap.Terrain{hexmap.Open, hexmap.ZoneA + hexmap.Terrain(c.IntN(2)), hexmap.Terrain(c.IntN(int(hexmap.Terrains)))})
		}
	}
	rows[0][0], rows[height-1][width-1] = hexmap.ZoneA, hexmap.ZoneB
	b, err := hexmap.NewBoard("Scattered", rows)
	require.NoError(t, err)
	return b
}

// spec is a battle on a board, with up to a number of figures in each army.
func (c *chance) spec(t *testing.T, board *hexmap.Board, figures int) battle.Spec {
	t.Helper()
	spec := battle.Spec{Board: board, Rules: c.rules(t), Rounds: c.between(1, 14), SwapZones: c.oneIn(2)}
	figuresWithSpawn := c.card()
	figuresWithSpawn.Name, figuresWithSpawn.BurstsInto = "Brood", units.Squad{Count: c.IntN(2), Unit: "Spore"}
	spec.Spawn = []units.Unit{figuresWithSpawn, *builtInCards()[slices.IndexFunc(builtInCards(), func(u *units.Unit) bool { return u.Name == "Spore" })]}
	figures = min(figures, board.HexesOf(hexmap.ZoneA).Len(), board.HexesOf(hexmap.ZoneB).Len())
	for army := range spec.Armies {
		spare := units.MaxFigures - figures
		for range figures - c.IntN(2)*c.IntN(figures)*min(spare, 1) {
			u := c.card()
			if room := 2 * u.BurstsInto.Count; room <= spare {
				spare -= room
			} else {
				u.BurstsInto = units.Squad{}
			}
			spec.Armies[army].Units = append(spec.Armies[army].Units, u)
		}
	}
	c.defineAbilities(&spec)
	return spec
}

// setup is mostly a small, crowded battle, in which most happens.
func (c *chance) setup(t *testing.T) *battle.Setup {
	t.Helper()
	width, height, figures := c.between(2, 14), c.between(1, 10), c.between(2, 9)
	if c.oneIn(60) {
		width, height, figures = c.between(2, hexmap.MaxSize), c.between(1, hexmap.MaxSize), c.between(1, units.MaxFigures)
	}
	spec := c.spec(t, c.board(t, width, height), figures)
	if c.oneIn(3) {
		spec = c.withStarts(t, spec)
	}
	return ready(t, spec)
}

// withStarts fixes where or when some figures start, as far as the battle can still be played.
func (c *chance) withStarts(t *testing.T, spec battle.Spec) battle.Spec {
	t.Helper()
	for range 4 {
		trial, army := spec, c.IntN(2)
		start := battle.Start{Figure: c.IntN(len(spec.Armies[army].Units)), Round: c.IntN(2) * c.between(1, spec.Rounds)}
		if start.Round == 0 || c.oneIn(2) {
			start.Hex, start.Facing = new(hexmap.At(c.IntN(spec.Board.Width), c.IntN(spec.Board.Height))), new(hexmap.Direction(c.IntN(6)))
		}
		trial.Armies[army].Starts = append(slices.Clip(spec.Armies[army].Starts), start)
		if _, err := battle.NewSetup(trial); err == nil {
			spec = trial
		}
	}
	return spec
}

func ready(t *testing.T, spec battle.Spec) *battle.Setup {
	t.Helper()
	setup, err := battle.NewSetup(spec)
	require.NoError(t, err)
	return setup
}

// phaseKinds lists the kinds of action to try in each phase, the more wanted ones more often.
var phaseKinds = [...][]battle.Kind{
	battle.Deployment:  {battle.EndTurn, battle.AutoDeploy, battle.Place, battle.Place, battle.Place},
	battle.Initiative:  {battle.ChooseFirst, battle.Detonate},
	battle.CommandTurn: {battle.UseAbility, battle.UseAbility, battle.EndTurn, battle.Boost, battle.Boost, battle.Boost, battle.LaunchProbe, battle.LaunchProbe, battle.FireEMP, battle.GoBerserk, battle.OrderOverShield, battle.Detonate},
	battle.ActionTurn: {
		battle.EndActivation, battle.Move, battle.Move, battle.Move, battle.Move, battle.Move, battle.Drop, battle.ChangeStance,
		battle.Shoot, battle.Shoot, battle.Shoot, battle.Shoot, battle.Melee, battle.Melee, battle.Infest, battle.Infest, battle.Infest,
		battle.FireRocket, battle.ThrowFrag, battle.ThrowPlasma, battle.PlantCharge, battle.Spot, battle.Detonate, battle.UseAbility, battle.UseAbility, battle.UseAbility,
	},
	battle.SalvageTurn: append(slices.Repeat([]battle.Kind{battle.Salvage}, 30), battle.EndTurn, battle.Detonate),
}

// attempt is an action that may or may not be allowed. It is found without asking the battle what is.
func (c *chance) attempt(s *battle.State) battle.Action {
	anybody := func() battle.ID { return battle.ID(c.IntN(len(s.Figures()))) }
	a := battle.Action{Kind: pick(c, phaseKinds[s.Phase]), Figure: s.Activation.Figure, Target: anybody()}
	if c.oneIn(100) {
		a.Kind = battle.Kind(c.IntN(int(battle.KindCount)))
	}
	if a.Figure == battle.None || c.oneIn(50) {
		a.Figure = anybody()
		if own := s.Fielded(s.Turn); len(own) > 0 && !c.oneIn(5) {
			a.Figure = pick(c, own)
		}
	}
	bits := c.Uint64()
	draw := func(n int) int {
		bits, n = bits/uint64(n), int(bits%uint64(n))
		return n
	}
	a.Facing, a.Gait, a.Stat = hexmap.Direction(draw(6)), battle.Gait(draw(4)*draw(2)), battle.Stat(draw(4))
	a.Loot, a.Ability, a.Order = battle.Loot(draw(5)), units.Ability(draw(20)), combat.Order(draw(3))
	if defined := int(s.Setup.AbilityCount() - units.AbilityCount); defined > 0 && (a.Kind == battle.UseAbility || draw(2) == 0) {
		a.Ability = units.AbilityCount + units.Ability(draw(defined))
	}
	a.Army, a.Index = battle.Army(draw(2)), uint16(draw(len(s.Piles())+len(s.Explosives())+1))
	a.Use = units.Abilities(draw(16) * draw(2))
	if draw(2) == 0 {
		a.Use &= s.Figure(a.Figure).Abilities
	}
	a.Hex = c.hexNear(s, s.Figure([]battle.ID{a.Figure, a.Target}[draw(2)]).Hex, 1+draw(2)*draw(6))
	if len(s.Piles()) > 0 && draw(4) == 0 {
		a.Hex = pick(c, s.Piles()).Hex
	}
	return plain(s, a)
}

func (c *chance) hexNear(s *battle.State, h hexmap.Hex, spread int) hexmap.Hex {
	if board := s.Setup.Board; s.Phase == battle.Deployment {
		return hexmap.At(c.IntN(board.Width), c.IntN(board.Height))
	}
	shift := func(n int) int { return min(max(n+c.between(-spread, spread), 0), hexmap.MaxSize-1) }
	return hexmap.At(shift(h.Col()), shift(h.Row()))
}

// action is the first attempt that is allowed.
func (c *chance) action(s *battle.State) battle.Action {
	for range 100 * mostAttempts {
		if a := c.attempt(s); s.Check(a) == battle.Allowed {
			return a
		}
	}
	panic("the battle is not over, and allows nothing")
}

// plain clears the fields that an action's kind does not read.
func plain(s *battle.State, a battle.Action) battle.Action {
	p := battle.Action{Kind: a.Kind}
	if a.Kind.NamesFigure() {
		p.Figure = a.Figure
	}
	switch a.Kind {
	case battle.Place:
		p.Hex, p.Facing = a.Hex, a.Facing
	case battle.EndActivation:
		p.Facing = a.Facing
	case battle.ChooseFirst:
		p.Army = a.Army
	case battle.Boost:
		p.Stat = a.Stat
	case battle.OrderOverShield:
		p.Order = a.Order
	case battle.Detonate:
		p.Index = a.Index
	case battle.Salvage:
		if p.Index, p.Loot = a.Index, a.Loot; a.Loot == battle.LootAbility {
			p.Ability = a.Ability
		}
	case battle.Move:
		p.Hex, p.Gait = a.Hex, a.Gait
	case battle.Shoot:
		p.Target, p.Use = a.Target, a.Use
	case battle.UseAbility:
		p.Ability = a.Ability
		switch ability := s.Setup.Ability(a.Ability); {
		case ability != nil && ability.Target == effect.AHex:
			p.Hex = a.Hex
		case ability != nil && ability.Target.IsFigure():
			p.Target = a.Target
		}
	case battle.Melee, battle.Infest:
		p.Target = a.Target
	case battle.LaunchProbe, battle.Drop, battle.FireRocket, battle.ThrowFrag, battle.ThrowPlasma, battle.PlantCharge, battle.Spot:
		p.Hex = a.Hex
	}
	return p
}
