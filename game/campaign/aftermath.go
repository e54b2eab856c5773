package campaign

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"skirmish/data/files/names"
	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/rules"
	"skirmish/units"
)

// Pricer says what a card is worth. The lab's formula is one.
type Pricer func(card *units.Unit, roster *units.Roster, r rules.Rules) float64

// CheckBattle says why a setup is not that of the battle for which the armies are ready.
func (s *State) CheckBattle(setup *game.Setup) error {
	fits := s.Ready()
	for army, force := range setup.Battle.Armies {
		fits = fits && slices.EqualFunc(force.Units, s.Armies[army].Figures, func(u units.Unit, f Figure) bool {
			return u.Nickname == f.Name && u.Name == f.Unit
		})
	}
	if !fits {
		return errors.New("the battle is not the one that the campaign had come to")
	}
	return nil
}

// After returns the campaign once its next battle has ended as a match has.
func (s *State) After(m *game.Match, price Pricer) (*State, error) {
	if err := s.CheckBattle(m.Setup); err != nil {
		return nil, err
	}
	if !m.Over() {
		return nil, errors.New("the battle is not over")
	}
	next := &State{Campaign: s.Campaign, Next: Unchosen, Chooser: s.Chooser.Other()}
	fought, id := Fought{Place: s.Next, Result: m.Result()}, battle.ID(0)
	if !fought.Result.Draw {
		next.Chooser = fought.Result.Winner
	}
	for army := range s.Armies {
		for _, f := range s.Armies[army].Figures {
			was := m.Battle.Figure(id)
			id++
			f.Battles, f.Kills = f.Battles+1, f.Kills+int(was.Tally.Kills)
			if was.Status == battle.Lost || was.Converted {
				fought.Fallen[army] = append(fought.Fallen[army], f.Service)
				continue
			}
			survivor := s.settle(f)
			survivor.keepSalvage(was, m.Setup.Battle)
			survivor.Offers = s.offers(&survivor.Base, price)
			next.Armies[army].Figures = append(next.Armies[army].Figures, survivor)
		}
	}
	next.Fought = append(slices.Clip(s.Fought), fought)
	if open := next.openPlaces(); len(open) == 1 {
		next.Next = open[0]
	}
	return next, nil
}

// settle makes a figure's chosen upgrade part of its card.
func (s *State) settle(f Figure) Figure {
	settled := Figure{Service: f.Service, Base: s.Card(&f), Gains: slices.Clone(f.Gains)}
	settled.Base.Nickname, settled.Base.Picture = "", nil
	if f.Taken > 0 {
		settled.Gains = append(settled.Gains, f.Offers[f.Taken-1].String())
	}
	return settled
}

// keepSalvage writes on a figure's card the weapon, grenades and abilities with which it ended a battle.
func (f *Figure) keepSalvage(was *battle.Figure, setup *battle.Setup) {
	card := &f.Base
	if weapon := was.Weapon; !was.HoldsOwnWeapon() {
		card.Attack, card.Range, card.Faction.Weapon = int(weapon.Attack), int(weapon.Range), units.Bullets
		if weapon.Plasma {
			card.Faction.Weapon = units.PlasmaBolts
		}
		card.Abilities = slices.DeleteFunc(slices.Clone(card.Abilities), func(t units.Tagged) bool {
			return t.Ability == units.RocketLaunching && !weapon.Rocket
		})
		f.Gains = append(f.Gains, fmt.Sprintf("salvaged a weapon of attack %d and range %d", card.Attack, card.Range))
	}
	_, most := units.Grenades.Bounds()
	if held := min(int(was.Frags)+int(was.Plasmas), most); held > card.Grenades && card.Faction.Grenade != units.NoGrenade {
		card.Grenades, f.Gains = held, append(f.Gains, "salvaged a grenade")
	}
	// The setup's own copies of the cards give the defined abilities the numbers by which a figure carries them.
	for i, source := range slices.Concat(setup.Armies[0].Units, setup.Armies[1].Units, setup.Spawn) {
		for j, ability := range source.Abilities {
			number := setup.Cards[i].Abilities[j].Ability
			if was.Carried().Has(number) && was.Free.Has(number) == ability.Free() && card.Learn(ability) {
				f.Gains = append(f.Gains, names.Fit("salvaged "+ability.Name()))
			}
		}
	}
}

// offers prices each upgrade that a card has room for, at what it adds to the card's worth.
func (s *State) offers(card *units.Unit, price Pricer) (offers []Offer) {
	roster := s.Campaign.Roster()
	worth := price(card, roster, s.Campaign.Rules)
	_, dearest := units.Cost.Bounds()
	for _, upgrade := range s.Campaign.Upgrades {
		if better := *card; better.Improve(upgrade) {
			if rise := max(math.Round(price(&better, roster, s.Campaign.Rules)-worth), 1); rise <= float64(dearest-card.Cost) {
				offers = append(offers, Offer{upgrade, int(rise)})
			}
		}
	}
	return offers
}
