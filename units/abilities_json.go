package units

import (
	"encoding/json"
	"slices"
)

// MarshalJSON writes the set as a list of names, so that records do not depend on the abilities' order.
func (s Abilities) MarshalJSON() ([]byte, error) {
	return json.Marshal(slices.AppendSeq([]Ability{}, s.All()))
}

// UnmarshalJSON reads a list of names.
func (s *Abilities) UnmarshalJSON(text []byte) error {
	var list []Ability
	if err := json.Unmarshal(text, &list); err != nil {
		return err
	}
	*s = 0
	for _, a := range list {
		*s |= a.Only()
	}
	return nil
}
