package missions

import "skirmish/game/engine/battle"

// CardID is a card's place in the box, counted from 1.
type CardID int8

// NoCard is an empty place, or a card that may not be seen.
const NoCard CardID = 0

// Setup is a box laid out for one battle. It never changes, so any number of games share one.
type Setup struct {
	Box

	missions [2][]Mission
}

// NewSetup checks a box and lays it out for a battle.
func NewSetup(box Box, b *battle.Setup) (*Setup, error) {
	if err := box.validate(); err != nil {
		return nil, err
	}
	s, layout := &Setup{Box: box}, NewLayout(b)
	for army := range battle.Army(2) {
		s.missions[army] = make([]Mission, len(box.Cards))
		for i := range box.Cards {
			s.missions[army][i] = layout.card(&box.Cards[i], army)
		}
	}
	return s, nil
}

// Has reports whether the box holds such a card.
func (b *Box) Has(id CardID) bool { return id > NoCard && int(id) <= len(b.Cards) }

// Card returns the face of a card that the box has.
func (b *Box) Card(id CardID) *Card { return &b.Cards[id-1] }

// Mission returns a card that the box has, as it applies to an army.
func (s *Setup) Mission(army battle.Army, id CardID) *Mission { return &s.missions[army&1][id-1] }
