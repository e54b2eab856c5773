package battle

import (
	"slices"

	"skirmish/hexmap"
	"skirmish/units"
)

// Weather is what the weather adds to every figure's speed and range, and to every drift.
// A side-module sets it; the battle only obeys it.
type Weather struct {
	Speed int8 `json:"speed,omitempty"`
	Range int8 `json:"range,omitempty"`
	Drift int8 `json:"drift,omitempty"`
}

// Activation is what the active figure has done so far.
type Activation struct {
	// Figure is None between activations.
	Figure ID   `json:"figure"`
	Moved  bool `json:"moved,omitempty"`
	// NoMelee is set by a move that melee may not follow.
	NoMelee bool `json:"no_melee,omitempty"`
	// Walked is the length of a plain walk, which a change of stance lets the figure continue.
	Walked        int16 `json:"walked,omitempty"`
	MayWalkOn     bool  `json:"may_walk_on,omitempty"`
	ChangedStance bool  `json:"changed_stance,omitempty"`
	// Attacks counts its attacks, apart from Lock Target's extra shot.
	Attacks uint8 `json:"attacks,omitempty"`
	// Forgone counts the attacks that it gave up to use abilities.
	Forgone uint8 `json:"forgone,omitempty"`
	// Fired is set by a ranged attack, and FoughtClose by melee or Infest.
	Fired       bool `json:"fired,omitempty"`
	FoughtClose bool `json:"fought_close,omitempty"`
	QuickStruck bool `json:"quick_struck,omitempty"`
	Spotted     bool `json:"spotted,omitempty"`
	// Locked is its locked target, and LockShot is set while the extra shot is still to fire.
	Locked   ID   `json:"locked"`
	LockShot bool `json:"lock_shot,omitempty"`
}

var noActivation = Activation{Figure: None, Locked: None}

// Pile is equipment on the ground.
type Pile struct {
	Hex hexmap.Hex `json:"hex"`
	// Ends is the first round in which it is gone.
	Ends   uint8  `json:"ends"`
	Weapon Weapon `json:"weapon"`
	// Body is the figure that left it, or None for a weapon that was put down.
	Body ID `json:"body"`
}

// Explosive is a planted C-4 charge or a stuck plasma grenade.
type Explosive struct {
	// Hex is where a charge lies. A grenade is wherever its Carrier is.
	Hex hexmap.Hex `json:"hex"`
	// Carrier is the figure that a grenade is stuck to, and None for a charge.
	Carrier  ID    `json:"carrier"`
	Owner    ID    `json:"owner"`
	Army     Army  `json:"army"`
	Strength int32 `json:"strength"`
	// Due is the round at the end of whose Action turn a grenade explodes.
	Due uint8 `json:"due,omitempty"`
}

// IsCharge reports whether it is C-4.
func (e *Explosive) IsCharge() bool { return e.Carrier == None }

// maxExplosives is beyond what play reaches: a grenade that finds the list full explodes at once.
const maxExplosives = 256

// Progress is where the battle stands, apart from its pieces.
type Progress struct {
	// Round is 0 during deployment.
	Round uint8 `json:"round"`
	Phase Phase `json:"phase"`
	// Turn is the army that decides next.
	Turn Army `json:"turn"`
	// InitiativeWinner chose First, who is player A this round.
	InitiativeWinner Army `json:"initiative_winner"`
	First            Army `json:"first"`
	// Paused is set while the initiative phase waits for the card turns, in which C-4 may still be set off.
	// No save holds it: the cards say if it is so.
	Paused bool `json:"-"`
	// Passed marks an army that has ended this phase's turn.
	Passed        [2]bool    `json:"passed"`
	CommandPoints [2]uint8   `json:"command_points"`
	Activation    Activation `json:"activation"`
	// EMPEnds is the first round in which each army's abilities work again.
	EMPEnds [2]uint8 `json:"emp_ends"`
	Weather Weather  `json:"weather,omitzero"`
	// KillVP is scored for enemies lost or converted, and ObjectiveVP for objectives held.
	KillVP      [2]int `json:"kill_vp"`
	ObjectiveVP [2]int `json:"objective_vp"`
	// Destroyed marks an army that has no figures left.
	Destroyed [2]bool `json:"destroyed"`
	// Won marks an army that a goal has given the battle, and Withdrew one whose living figures have all left the board.
	Won      [2]bool `json:"won,omitzero"`
	Withdrew [2]bool `json:"withdrew,omitzero"`
	// Conceded marks an army whose player gave the battle up.
	Conceded [2]bool `json:"conceded,omitzero"`
}

// State is a battle at one moment. It is a plain value: assignment copies it and == compares it.
// Its fields are for reading; only its methods change them.
type State struct {
	Setup *Setup
	Progress
	// Uses counts how often each ability was used or took effect.
	Uses [units.MaxAbilities]uint32

	figureCount, pileCount, explosiveCount int
	lastingCount, usageCount               int
	// unsettled is set from a figure's loss until its consequences have been drawn.
	unsettled bool
	// leaving holds a figure from Leave until it has left.
	leaving FigureSet
	// awaited counts each army's reinforcements that have yet to arrive.
	awaited [2]uint8
	// fielded and reserves list each army's figures on the board, and those yet to drop.
	fielded, reserves [2]roster
	// occupied holds every figure's hex, upright those that block sight, and blocking each army's that block movement.
	occupied, upright hexmap.Set
	blocking, spotted [2]hexmap.Set

	figures    [MaxIDs]Figure
	piles      [2 * units.MaxFigures]Pile
	explosives [maxExplosives]Explosive
	lasting    [maxMarks]Lasting
	usages     [maxMarks]Usage
}

// roster is a list of figures in order of ID.
type roster struct {
	count int
	ids   [MaxIDs]ID
}

func (r *roster) list() []ID { return r.ids[:r.count] }

func (r *roster) add(id ID) {
	at := r.count
	for ; at > 0 && r.ids[at-1] > id; at-- {
		r.ids[at] = r.ids[at-1]
	}
	r.ids[at] = id
	r.count++
}

func (r *roster) remove(id ID) {
	if at := slices.Index(r.list(), id); at >= 0 {
		r.count = len(slices.Delete(r.list(), at, at+1))
	}
}

// New returns a battle about to be deployed.
func New(setup *Setup) *State {
	s := new(State)
	s.Reset(setup)
	return s
}

// Reset makes the state a battle about to be deployed.
func (s *State) Reset(setup *Setup) {
	*s = State{}
	s.Setup, s.Activation = setup, noActivation
	for card := range setup.StartingFigures() {
		army := Army(0)
		if card >= len(setup.Armies[0].Units) {
			army = 1
		}
		s.await(s.enlist(uint8(card), army))
	}
}

// enlist brings a new figure into the battle, not yet on the board.
func (s *State) enlist(card uint8, army Army) *Figure {
	f := &s.figures[s.figureCount]
	*f = s.Setup.fresh[card]
	f.ID, f.Weapon.Owner, f.Army = ID(s.figureCount), ID(s.figureCount), army
	s.figureCount++
	return f
}

// field puts a figure on the board.
func (s *State) field(f *Figure, h hexmap.Hex, facing hexmap.Direction) {
	f.Status, f.Hex, f.Facing = Fielded, h, facing
	s.fielded[f.Army&1].add(f.ID)
	s.mark(f)
}

// withdraw takes a figure off the board.
func (s *State) withdraw(f *Figure, status Status) {
	s.unmark(f)
	s.fielded[f.Army&1].remove(f.ID)
	f.Status = status
}

func (s *State) mark(f *Figure) {
	s.occupied.Add(f.Hex)
	if !f.AboveGround() {
		s.blocking[f.Army&1].Add(f.Hex)
		if !f.Crouched {
			s.upright.Add(f.Hex)
		}
	}
}

func (s *State) unmark(f *Figure) {
	s.occupied.Remove(f.Hex)
	s.blocking[f.Army&1].Remove(f.Hex)
	s.upright.Remove(f.Hex)
}

// Figure returns the figure with an ID that exists.
func (s *State) Figure(id ID) *Figure { return &s.figures[uint8(id)] }

// Exists reports whether an ID names a figure, living or lost.
func (s *State) Exists(id ID) bool { return id >= 0 && int(id) < s.figureCount }

// Figures returns every figure that has been in the battle, by ID.
func (s *State) Figures() []Figure { return s.figures[:s.figureCount] }

// Fielded returns an army's figures on the board, Probes included.
func (s *State) Fielded(army Army) []ID { return s.fielded[army&1].list() }

// InReserve returns an army's figures that have yet to drop.
func (s *State) InReserve(army Army) []ID { return s.reserves[army&1].list() }

// Card returns a figure's unit card.
func (s *State) Card(f *Figure) *units.Unit { return &s.Setup.Cards[f.Card] }

// At returns the figure on a hex, or nil.
func (s *State) At(h hexmap.Hex) *Figure {
	if s.occupied.Has(h) {
		for army := range Army(2) {
			for _, id := range s.Fielded(army) {
				if f := s.Figure(id); f.Hex == h {
					return f
				}
			}
		}
	}
	return nil
}

// Occupied returns the hexes that hold a figure or Probe.
func (s *State) Occupied() *hexmap.Set { return &s.occupied }

// Blocking returns the hexes on which an army's figures bar the enemy's way.
func (s *State) Blocking(army Army) *hexmap.Set { return &s.blocking[army&1] }

// Spotted returns the hexes that an army's Missile Spotters have marked this round.
func (s *State) Spotted(army Army) *hexmap.Set { return &s.spotted[army&1] }

// Piles returns the equipment on the ground.
func (s *State) Piles() []Pile { return s.piles[:s.pileCount] }

// Explosives returns the planted charges and stuck grenades.
func (s *State) Explosives() []Explosive { return s.explosives[:s.explosiveCount] }

// ExplosiveHex is the hex on which an explosive would go off now.
func (s *State) ExplosiveHex(e *Explosive) hexmap.Hex {
	if e.IsCharge() {
		return e.Hex
	}
	return s.Figure(e.Carrier).Hex
}

// VP is an army's victory points from the battle itself.
func (s *State) VP(army Army) int { return s.KillVP[army&1] + s.ObjectiveVP[army&1] }
