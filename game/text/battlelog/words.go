package battlelog

import (
	"fmt"
	"strconv"

	"skirmish/data/files/names"
	"skirmish/game/engine/battle"
)

// Name is a figure's nickname, or else its unit, with a number if the battle holds more than one of it.
func Name(s *battle.State, id battle.ID) string {
	card := s.Card(s.Figure(id))
	if card.Nickname != "" {
		return card.Nickname
	}
	name := card.Name
	place, alike := 0, 0
	for i := range s.Figures() {
		if other := &s.Figures()[i]; s.Card(other).Name == name {
			if alike++; other.ID == id {
				place = alike
			}
		}
	}
	if alike == 1 {
		return name
	}
	return name + " " + strconv.Itoa(place)
}

// Names lists figures in a phrase, and only counts those past the first few.
func Names(s *battle.State, ids []battle.ID) string {
	most := 3
	if len(ids) == most+1 {
		most++ // a name is no longer than "1 more"
	}
	var words []string
	for _, id := range ids[:min(len(ids), most)] {
		words = append(words, Name(s, id))
	}
	if len(ids) > most {
		words = append(words, fmt.Sprintf("%d more", len(ids)-most))
	}
	return names.List(words, "and")
}

// ArmyName is an army's name.
func ArmyName(s *battle.State, army battle.Army) string { return s.Setup.Armies[army].Name }

// Percent shows a chance, and never rounds one that is in doubt to 0% or 100%.
func Percent(chance float64) string {
	const noise = 1e-12 // of adding up fractions
	switch {
	case chance > noise && chance < 0.01:
		return "<1%"
	case chance > 0.99 && chance < 1-noise:
		return ">99%"
	}
	return fmt.Sprintf("%.0f%%", 100*max(chance, 0))
}
