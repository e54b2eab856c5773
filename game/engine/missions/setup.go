package missions

import (
	"slices"

	"skirmish/game/engine/battle"
	"skirmish/hexmap"
	"skirmish/units"
)

// CardID is a card's place in the box, counted from 1.
type CardID int8

// NoCard is an empty place, or a card that may not be seen.
const NoCard CardID = 0

// Setup is a box laid out for one battle. It never changes, so any number of games share one.
type Setup struct {
	Box

	missions [2][]Mission
}

// Mission is a card as it applies to one army in one battle.
type Mission struct {
	*Card

	army battle.Army
	// parts holds each of the card's areas, and ground the hexes of them all. A card that names none has the whole map.
	parts  []*Part
	ground hexmap.Set
	// causes has a bit for each battle.Cause that counts.
	causes uint16
	// commanders is indexed by a figure's card.
	commanders *[battle.MaxIDs]bool
}

// NewSetup checks a box and lays it out for a battle.
func NewSetup(box Box, b *battle.Setup) (*Setup, error) {
	if err := box.validate(); err != nil {
		return nil, err
	}
	s, commanders := &Setup{Box: box}, findCommanders(b)
	for army := range battle.Army(2) {
		atlas := atlas{board: b.Board, areas: survey(b, army), parts: map[[2]int]*Part{}}
		s.missions[army] = make([]Mission, len(box.Cards))
		for i := range box.Cards {
			m := &s.missions[army][i]
			*m = Mission{Card: &box.Cards[i], army: army, causes: causesOf(box.Cards[i].By), commanders: commanders}
			m.layOut(&atlas)
		}
	}
	return s, nil
}

func (m *Mission) layOut(a *atlas) {
	for _, area := range m.Areas {
		m.parts = append(m.parts, a.part(area, m.Radius))
	}
	if len(m.parts) == 0 {
		m.parts = append(m.parts, &Part{Hexes: *a.board.Hexes()})
	}
	for _, part := range m.parts {
		for row, word := range &part.Hexes {
			m.ground[row] |= word
		}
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

func findCommanders(b *battle.Setup) *[battle.MaxIDs]bool {
	commanders, first := new([battle.MaxIDs]bool), 0
	for _, force := range b.Armies {
		marks, costliest := commanders[first:][:len(force.Units)], 0
		for i := range force.Units {
			abilities, _ := force.Units[i].AbilitySets()
			marks[i], costliest = abilities.Has(units.Command), max(costliest, force.Units[i].Cost)
		}
		if !slices.Contains(marks, true) {
			for i := range marks {
				marks[i] = force.Units[i].Cost == costliest
			}
		}
		first += len(marks)
	}
	return commanders
}

// Has reports whether the box holds such a card.
func (b *Box) Has(id CardID) bool { return id > NoCard && int(id) <= len(b.Cards) }

// Card returns the face of a card that the box has.
func (b *Box) Card(id CardID) *Card { return &b.Cards[id-1] }

// Mission returns a card that the box has, as it applies to an army.
func (s *Setup) Mission(army battle.Army, id CardID) *Mission { return &s.missions[army&1][id-1] }
