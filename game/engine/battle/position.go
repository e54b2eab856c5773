package battle

import (
	"errors"
	"fmt"
	"slices"

	"skirmish/hexmap"
	"skirmish/units"
)

// Position is a state in named fields, for records and the network.
type Position struct {
	Progress
	Figures    []Figure                 `json:"figures"`
	Piles      []Pile                   `json:"piles,omitempty"`
	Explosives []Explosive              `json:"explosives,omitempty"`
	Lasting    []Lasting                `json:"lasting,omitempty"`
	Usages     []Usage                  `json:"usages,omitempty"`
	Spotted    [2][]hexmap.Hex          `json:"spotted,omitzero"`
	Uses       map[units.Ability]uint32 `json:"ability_uses,omitempty"`
}

// Position returns a copy of the state that Restore turns back into it.
func (s *State) Position() Position {
	p := Position{
		Progress: s.Progress, Figures: slices.Clone(s.Figures()),
		Piles: slices.Clone(s.Piles()), Explosives: slices.Clone(s.Explosives()),
		Lasting: slices.Clone(s.Lasting()), Usages: slices.Clone(s.usages[:s.usageCount]),
		Spotted: [2][]hexmap.Hex{slices.Collect(s.spotted[0].All()), slices.Collect(s.spotted[1].All())},
		Uses:    map[units.Ability]uint32{},
	}
	for ability, uses := range s.Uses {
		if uses > 0 {
			p.Uses[units.Ability(ability)] = uses
		}
	}
	return p
}

// Restore returns the state at a position, or says why no battle of this setup could be there.
func Restore(setup *Setup, p Position) (*State, error) {
	s := &State{Setup: setup, Progress: p.Progress}
	if len(p.Figures) < setup.StartingFigures() || len(p.Figures) > MaxIDs || len(p.Piles) > len(s.piles) || len(p.Explosives) > maxExplosives ||
		max(len(p.Lasting), len(p.Usages)) > maxMarks {
		return nil, errors.New("the position has the wrong number of figures, piles, explosives or effects")
	}
	s.figureCount, s.pileCount, s.explosiveCount = len(p.Figures), copy(s.piles[:], p.Piles), copy(s.explosives[:], p.Explosives)
	s.lastingCount, s.usageCount = copy(s.lasting[:], p.Lasting), copy(s.usages[:], p.Usages)
	for i, f := range p.Figures {
		if err := s.restoreFigure(ID(i), f); err != nil {
			return nil, fmt.Errorf("figure %d %w", i, err)
		}
	}
	for army, hexes := range p.Spotted {
		for _, h := range hexes {
			s.spotted[army].Add(h)
		}
	}
	for ability, uses := range p.Uses {
		s.Uses[ability] = uses
	}
	if err := s.checkAbilities(); err != nil {
		return nil, err
	}
	if err := errors.Join(s.checkProgress(), s.checkPieces(), s.checkHeadcount()); err != nil {
		return nil, err
	}
	return s, nil
}

func (s *State) restoreFigure(id ID, saved Figure) error {
	// Starting figures have a card each, and later ones have the cards after those.
	if starting := s.Setup.StartingFigures(); saved.ID != id || int(saved.Card) >= len(s.Setup.Cards) || saved.Army > 1 ||
		min(int(saved.Card), starting) != min(int(id), starting) {
		return errors.New("has the wrong number, card or army")
	}
	f, fresh := s.Figure(id), &s.Setup.fresh[saved.Card]
	*f = saved
	f.Stats, f.IsProbe = fresh.Stats, fresh.IsProbe
	switch {
	case f.Status >= bursting || f.Status == Undeployed && !s.deploying() || (f.Status == Lost || f.Status == Left) && s.deploying(),
		f.Status == Awaited && (s.Setup.Start(id) == nil || s.Setup.Start(id).Round == 0):
		return fmt.Errorf("cannot be %s now", f.Status)
	case f.Wounds > f.FullWounds || (f.Wounds == 0) != (f.Status == Lost) || f.Stamina > fresh.Stamina || slices.Min(f.Boosts[:]) < 0:
		return errors.New("has impossible wounds, stamina or command points")
	case !s.Exists(f.Weapon.Owner) || f.Link != None && !s.Exists(f.Link) || !s.Setup.Board.Contains(f.Hex):
		return errors.New("refers to a figure or hex that does not exist")
	case f.Status == InReserve:
		s.holdInReserve(f)
	case f.Status == Awaited:
		s.awaited[f.Army]++
	case f.Status == Fielded:
		if refusal := s.checkRest(f.Travel(), f.Hex); refusal != Allowed {
			return fmt.Errorf("cannot be at %s: %w", f.Hex, refusal)
		}
		s.field(f, f.Hex, f.Facing)
	}
	return nil
}

// deploying reports whether the armies are being placed, or still were when one conceded.
func (s *State) deploying() bool {
	return s.Phase == Deployment || s.Round == 0 && s.Conceded != [2]bool{}
}

func (s *State) checkProgress() error {
	act := &s.Activation
	switch {
	case int(s.Round) > s.Setup.Rounds || (s.Round == 0) != s.deploying() || s.Phase > Over:
		return fmt.Errorf("round %d cannot have a %s phase", s.Round, s.Phase)
	case s.Conceded != [2]bool{} && (s.Phase != Over || s.Conceded[0] == s.Conceded[1]):
		return errors.New("only one army can concede, and that ends the battle")
	case s.Turn > 1 || s.First > 1 || s.InitiativeWinner > 1:
		return errors.New("the position names an army that does not exist")
	case act.Figure == None && *act != noActivation, act.Locked != None && !s.Exists(act.Locked):
		return errors.New("the activation is not a figure's")
	case act.Figure != None && (s.Phase != ActionTurn || !s.Exists(act.Figure) || s.Figure(act.Figure).Army != s.Turn || !s.Ready(s.Figure(act.Figure))):
		return errors.New("the active figure cannot be acting")
	case !s.hasDecision(s.Turn):
		return errors.New("the army whose turn it is has nothing to decide")
	}
	return nil
}

func (s *State) checkPieces() error {
	board := s.Setup.Board
	for _, pile := range s.Piles() {
		if !board.Contains(pile.Hex) || !s.Exists(pile.Weapon.Owner) || pile.Body != None && !s.Exists(pile.Body) {
			return errors.New("a pile refers to a figure or hex that does not exist")
		}
	}
	for _, e := range s.Explosives() {
		if !board.Contains(e.Hex) || !s.Exists(e.Owner) || e.Army > 1 || !e.IsCharge() && !s.Exists(e.Carrier) {
			return errors.New("an explosive refers to a figure or hex that does not exist")
		}
	}
	for i := range s.Figures() {
		f := &s.figures[i]
		if f.Link == None {
			continue
		}
		if other := s.Figure(f.Link); other.Link != f.ID || other.IsProbe == f.IsProbe || other.Army != f.Army || f.Status != Fielded {
			return fmt.Errorf("figure %d and its Probe do not match", i)
		}
	}
	return nil
}

// checkHeadcount makes sure that play from here cannot run out of IDs or piles, or of room to deploy.
func (s *State) checkHeadcount() error {
	figures, probes, launched, lost := 0, 0, 0, 0
	var deploying [2]int
	for i := range s.Figures() {
		f := &s.figures[i]
		switch {
		case f.IsProbe:
			probes++
		case f.Status == Lost:
			figures++
			lost++
		default:
			figures += s.Setup.figuresWithSpawn(int(f.Card))
		}
		if f.Spent.Has(units.Probe) {
			launched++
		}
		if f.Status == Undeployed {
			deploying[f.Army]++
		}
	}
	crowded := deploying[0] > s.freeInZone(0) || deploying[1] > s.freeInZone(1)
	if figures > 2*units.MaxFigures || probes != launched || s.pileCount > lost || crowded {
		return errors.New("the position has figures, Probes or piles that play cannot have produced")
	}
	return nil
}

func (s *State) freeInZone(army Army) (free int) {
	for _, h := range s.Setup.zones[army] {
		if !s.occupied.Has(h) {
			free++
		}
	}
	return free
}
