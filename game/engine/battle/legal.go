package battle

import (
	"skirmish/game/engine/combat"
	"skirmish/hexmap"
	"skirmish/units"
)

// Legal appends every action that is allowed now. Each goes through the same check as Apply.
func (s *State) Legal(list []Action) []Action {
	for kind := range KindCount {
		if !kind.NamesFigure() {
			list = s.Options(list, kind, 0)
			continue
		}
		for id := range ID(s.figureCount) {
			list = s.Options(list, kind, id)
		}
	}
	return list
}

// Options appends the allowed actions of one kind by one figure. Kinds that name no figure ignore it.
func (s *State) Options(list []Action, kind Kind, id ID) []Action {
	if !kind.In(s.Phase) {
		return list
	}
	l := lister{State: s, list: list}
	if !kind.NamesFigure() {
		l.armyActions(kind)
	} else if s.Exists(id) && s.Figure(id).Army == s.Turn {
		l.figureActions(s.Figure(id), Action{Kind: kind, Figure: id})
	}
	return l.list
}

// lister offers candidate actions to the check, and keeps those that pass.
type lister struct {
	*State
	list []Action
}

func (l *lister) offer(a Action) {
	if l.Check(a) == Allowed {
		l.list = append(l.list, a)
	}
}

func (l *lister) armyActions(kind Kind) {
	switch kind {
	case ChooseFirst:
		l.offer(Action{Kind: kind, Army: 0})
		l.offer(Action{Kind: kind, Army: 1})
	case Detonate:
		for i := range l.Explosives() {
			l.offer(Action{Kind: kind, Index: uint16(i)})
		}
	default:
		l.offer(Action{Kind: kind})
	}
}

func (l *lister) figureActions(f *Figure, a Action) {
	switch a.Kind {
	case Place:
		for a.Facing = range hexmap.Directions {
			l.hexes(f, a, l.Setup.Zone(f.Army))
		}
	case EndActivation:
		for a.Facing = range hexmap.Directions {
			l.offer(a)
		}
	case Boost:
		for a.Stat = range StatCount {
			l.offer(a)
		}
	case OrderOverShield:
		for a.Order = range combat.Orders {
			l.offer(a)
		}
	case UseAbility:
		l.actives(f, a)
	case Salvage:
		l.loot(f, a)
	case Move:
		for a.Gait = range GaitCount {
			l.moves(f, a)
		}
	case Shoot, Melee, Infest:
		l.targets(f, a)
	case LaunchProbe, Drop, FireRocket, ThrowFrag, ThrowPlasma, PlantCharge, Spot:
		l.hexes(f, a, l.Setup.Board.Hexes())
	default:
		l.offer(a)
	}
}

func (l *lister) hexes(f *Figure, a Action, candidates *hexmap.Set) {
	var c cost
	if l.checkAble(f, &a, &c) != Allowed {
		return
	}
	for a.Hex = range candidates.All() {
		if l.checkHex(f, &a, &c) == Allowed {
			l.list = append(l.list, a)
		}
	}
}

func (l *lister) moves(f *Figure, a Action) {
	if l.checkAble(f, &a, &cost{}) != Allowed {
		return
	}
	var ends hexmap.Set
	allowance := l.Allowance(f, a.Gait)
	l.Setup.Board.Reach(&allowance, &ends)
	for a.Hex = range ends.All() {
		l.list = append(l.list, a)
	}
}

func (l *lister) targets(f *Figure, a Action) {
	var options units.Abilities
	if a.Kind == Shoot {
		options = l.ShotOptions(f)
	}
	// This walks every subset of the options, ending with none.
	for a.Use = options; ; a.Use = (a.Use - 1) & options {
		if l.checkAble(f, &a, &cost{}) == Allowed {
			for _, a.Target = range l.Fielded(f.Army.Other()) {
				if l.checkTarget(f, &a) == Allowed {
					l.list = append(l.list, a)
				}
			}
		}
		if a.Use == 0 {
			return
		}
	}
}

func (l *lister) loot(f *Figure, a Action) {
	for i, pile := range l.Piles() {
		if pile.Hex != f.Hex {
			continue
		}
		a.Index = uint16(i)
		for a.Loot = range LootCount {
			abilities := units.Ability(1)
			if a.Loot == LootAbility {
				abilities = l.Setup.AbilityCount()
			}
			for a.Ability = range abilities {
				l.offer(a)
			}
		}
	}
}
