package missions

import (
	"slices"

	"skirmish/data/files/names"
	"skirmish/game/engine/battle"
	"skirmish/hexmap"
	"skirmish/units"
)

// Mission is a card, or the task of a goal, as it applies to one army in one battle.
type Mission struct {
	*Card

	army battle.Army
	// parts holds each of the card's areas, and whole the hexes of them all. A card that names none has the whole map.
	parts []*Part
	whole *Part
	// causes has a bit for each battle.Cause that counts.
	causes         uint16
	doers, targets selection
	// anyLoss lets an enemy count as killed whoever killed it.
	anyLoss bool
}

// selection is the unit cards whose figures a mission is about.
type selection struct {
	// has is indexed by a figure's Card.
	has [battle.MaxIDs]bool
	// few is set for commanders and named units, and grows if a burst or Infest may bring more.
	few, grows bool
}

func (s *selection) sole(cards []*units.Unit) bool { return s.few && !s.grows && len(cards) == 1 }

// Layout fits cards and goals to one battle.
type Layout struct {
	battle     *battle.Setup
	maps       [2]armyMap
	commanders [battle.MaxIDs]bool
}

// NewLayout finds the areas and the commanders of a battle.
func NewLayout(b *battle.Setup) *Layout {
	l := &Layout{battle: b}
	first := 0
	for army := range battle.Army(2) {
		l.maps[army] = armyMap{board: b.Board, areas: findAreas(b, army), parts: map[[2]int]*Part{}}
		markCommanders(b.Armies[army].Units, l.commanders[first:])
		first += len(b.Armies[army].Units)
	}
	return l
}

func markCommanders(force []units.Unit, marks []bool) {
	costliest := 0
	for i := range force {
		if !force[i].IsStructure() {
			abilities, _ := force[i].AbilitySets()
			marks[i], costliest = abilities.Has(units.Command), max(costliest, force[i].Cost)
		}
	}
	if !slices.Contains(marks, true) {
		for i := range force {
			marks[i] = force[i].Cost == costliest && !force[i].IsStructure()
		}
	}
}

// Area returns the hexes of an area as an army sees it, for reading only.
func (l *Layout) Area(army battle.Army, area Area) *hexmap.Set { return &l.maps[army&1].areas[area] }

// card lays out a card of the deck. A commander that changes sides is still a commander to it.
func (l *Layout) card(c *Card, army battle.Army) Mission {
	m := Mission{Card: c, army: army, causes: causesOf(c.By)}
	m.layOut(&l.maps[army])
	m.doers = l.pick(c.Figure == Commander, func(card int) bool {
		return !l.battle.Cards[card].IsStructure() && (c.Figure != Commander && c.Figure != Trooper || l.commanders[card] == (c.Figure == Commander))
	})
	m.targets = l.pick(c.Target == EnemyCommander, func(card int) bool {
		return !l.battle.Cards[card].IsStructure() && (c.Target != EnemyCommander || l.commanders[card])
	})
	return m
}

// Goal lays out the task of a goal. Its commanders and named units are those that each army brought.
func (l *Layout) Goal(c Card, army battle.Army) Mission {
	m := l.card(&c, army)
	l.narrow(&m.doers, c.Units, army)
	for card := range l.battle.Cards {
		m.doers.has[card] = m.doers.has[card] && (c.Condition == KeepAlive || !l.battle.Cards[card].IsStructure())
	}
	l.narrow(&m.targets, c.TargetUnits, army.Other())
	// Otherwise a player could put an enemy's goal out of reach by killing its target.
	m.anyLoss = c.Condition == Kill && c.Figure == AnyFigure && c.Target != Costlier && len(c.Units)+len(c.By) == 0 &&
		c.MinDistance|c.MaxDistance == 0 && c.Different == NothingDifferent
	doers, targets := l.cardsOf(&m.doers), l.cardsOf(&m.targets)
	c.soleDoer, c.soleTarget = m.doers.sole(doers), m.targets.sole(targets)
	c.structures = len(targets) > 0 && !slices.ContainsFunc(targets, func(u *units.Unit) bool { return !u.IsStructure() })
	return m
}

func (l *Layout) narrow(s *selection, named []string, army battle.Army) {
	if all := *s; all.few || len(named) > 0 {
		*s = l.pick(true, func(card int) bool {
			return l.brings(army, card) && (len(named) == 0 && all.has[card] ||
				slices.ContainsFunc(named, func(name string) bool { return names.Key(name) == names.Key(l.battle.Cards[card].Name) }))
		})
	}
}

// brings reports whether a card is one of an army's, or of those that burst out of others.
func (l *Layout) brings(army battle.Army, card int) bool {
	return card >= l.battle.StartingFigures() || (card >= len(l.battle.Armies[0].Units)) == (army == 1)
}

func (l *Layout) pick(few bool, wanted func(card int) bool) selection {
	s, b := selection{few: few}, l.battle
	for card := range b.StartingFigures() + len(b.Spawn) {
		abilities, _ := b.Cards[card].AbilitySets()
		s.has[card] = wanted(card)
		s.grows = s.grows || s.has[card] && card >= b.StartingFigures() || !few && abilities.Has(units.Infest)
	}
	return s
}

func (l *Layout) cardsOf(s *selection) (cards []*units.Unit) {
	for card := range l.battle.Cards {
		if s.has[card] {
			cards = append(cards, &l.battle.Cards[card])
		}
	}
	return cards
}

// UnitNames lists the units that an army brings, or that may burst out of others.
func (l *Layout) UnitNames(army battle.Army) (list []string) {
	for _, card := range slices.Concat(l.battle.Armies[army&1].Units, l.battle.Spawn) {
		if !slices.Contains(list, card.Name) {
			list = append(list, card.Name)
		}
	}
	return list
}

func (m *Mission) layOut(a *armyMap) {
	for _, area := range m.Areas {
		m.parts = append(m.parts, a.part(area, m.Radius))
	}
	if len(m.Hexes) > 0 {
		var marked hexmap.Set
		for _, h := range m.Hexes {
			marked.Add(h)
		}
		m.parts = append(m.parts, a.around(&marked, m.Radius))
	}
	if len(m.parts) == 0 {
		m.parts = append(m.parts, &Part{Hexes: *a.board.Hexes()})
	}
	if m.whole = m.parts[0]; len(m.parts) > 1 {
		var all hexmap.Set
		for _, part := range m.parts {
			for row, word := range &part.Hexes {
				all[row] |= word
			}
		}
		m.whole = a.around(&all, 0)
	}
}

// causesOf lets a general cause stand for its special case too.
func causesOf(list []battle.Cause) (set uint16) {
	if len(list) == 0 {
		return ^set
	}
	for _, cause := range list {
		set |= 1 << cause
	}
	if slices.Contains(list, battle.ByMelee) {
		set |= 1 << battle.ByRearMelee
	}
	if slices.Contains(list, battle.ByPlasma) {
		set |= 1 << battle.ByStuckPlasma
	}
	return set
}
