package quick

import (
	"fmt"
	"slices"

	"skirmish/data/files/names"
	"skirmish/hexmap"
	"skirmish/units"
)

// Goal is a kind of battle, by how it is won. Where the armies' tasks differ, the name is of the first army's.
type Goal uint8

// The kinds. Goals is their number.
const (
	AnyGoal Goal = iota
	Firefight
	Flag
	Hill
	Assassination
	Assault
	Escort
	Survival
	Goals
)

var goalNames = names.Enum[Goal]{Kind: "goal", Names: []string{Any, "firefight", "flag", "hill", "assassination", "assault", "escort", "survival"}}

func (g Goal) String() string { return goalNames.Name(g) }

// MarshalText writes the kind's name.
func (g Goal) MarshalText() ([]byte, error) { return []byte(g.String()), nil }

// UnmarshalText reads a kind's name.
func (g *Goal) UnmarshalText(text []byte) error { return goalNames.Parse(text, g) }

// goalPlans write each kind into a field's file.
var goalPlans = [Goals]func(*field){
	Firefight: (*field).firefight, Flag: (*field).flag, Hill: (*field).hill, Assassination: (*field).assassination,
	Assault: (*field).assault, Escort: (*field).escort, Survival: (*field).survival,
}

// brief sets the battle's length, and says what it is about. The text's first two values are the armies' names.
func (f *field) brief(rounds int, text string, values ...any) {
	f.file.Rounds = rounds
	f.file.Description = fmt.Sprintf(text, append([]any{f.file.Armies[0].Name, f.file.Armies[1].Name}, values...)...)
}

// winsBy gives an army some ways to win outright.
func (f *field) winsBy(army int, goals ...goalTable) {
	for _, goal := range goals {
		goal.Wins = true
		f.file.Armies[army].Goals = append(f.file.Armies[army].Goals, goal)
	}
}

// crossing is the rounds in which a soldier walks the length of the map.
func (f *field) crossing() int { return f.board.Width / 4 }

// doorstep is the hex in front of the middle of an army's zone. The generator leaves it open.
func (f *field) doorstep(army int) string {
	h := hexmap.At(2, f.board.Height/2)
	return [...]hexmap.Hex{h, f.board.Mirror(h)}[army].String()
}

// single makes one of an army's units its only figure of that name, so that a goal can name it.
func (s *slot) single() string {
	s.least, s.first, s.most = 1, 1, 1
	return s.card.Name
}

func (f *field) firefight() {
	f.brief(f.crossing()+4, "%s against %s, in a straight fight. Destroy the enemy, or be ahead on points at the end.")
}

func (f *field) flag() {
	home := "own zone"
	if f.size != Small {
		home = "own half" // or the fight would nearly always be over first
	}
	f.brief(2*f.crossing()+1, "%s and %s each guard a flag. Bring the other's back to your %s, and you win.", home)
	for army := range f.file.Armies {
		f.winsBy(army, goalTable{Name: "Take Their Flag", Condition: "carry", Flag: f.doorstep(1 - army), Area: home})
	}
}

func (f *field) hill() {
	f.brief(f.crossing()+4, "%s and %s both claim the middle of the field. Keep it to yourself for two rounds running, and you win.")
	f.file.Goals = []goalTable{{Name: "Hold the Middle", Condition: "hold", Area: "centre", Uncontested: true, Rounds: 2, FromRound: 2, Wins: true}}
}

func (f *field) assassination() {
	leaders := [...]string{f.of(0)[0].single(), f.of(1)[0].single()}
	f.brief(f.crossing()+4, "%[1]s's leader is the %[3]s, and %[2]s's is the %[4]s. Whoever loses theirs first loses the battle.", leaders[0], leaders[1])
	for army := range leaders {
		f.winsBy(army, goalTable{Name: "Kill Their Leader", Condition: "kill", Target: leaders[1-army]})
	}
}

func (f *field) assault() {
	const structure = "Generator" // a built-in card
	f.brief(f.crossing()+2, "%s must wreck the generator before the last round ends. %s only has to keep it running.")
	defenders := &f.file.Armies[1]
	defenders.Units = []units.Squad{{Count: 1, Unit: structure}}
	defenders.Starts = []startTable{{Units: defenders.Units, At: f.doorstep(1)}}
	f.winsBy(0, goalTable{Name: "Wreck the Generator", Condition: "kill", Target: structure})
	f.winsBy(1, goalTable{Name: "Keep It Running", Condition: "keep alive", Figure: structure})
}

func (f *field) escort() {
	// One at a soldier's pace, if there is one: nothing could stop a vehicle.
	slots := f.of(0)
	charge := slots[max(0, slices.IndexFunc(slots, func(s slot) bool { return s.card.Speed == 4 || s.card.Speed == 5 }))].single()
	// With no wait, a dash would end it before there was a fight.
	lands := f.crossing() + 1
	f.brief(lands+2, "%[1]s must get its %[3]s to the far edge, where a ship waits from round %[4]d. %[2]s needs it dead, or late.", charge, lands)
	f.winsBy(0, goalTable{Name: "Break Through", Condition: "escape", Figure: charge, Area: "enemy zone", FromRound: lands})
	f.winsBy(1, goalTable{Name: "Stop the Runner", Condition: "kill", Target: charge}, goalTable{Name: "Close the Road", Condition: "keep alive"})
}

func (f *field) survival() {
	const waves, waveShare = 2, 0.3
	f.brief(f.crossing()+4, "%s is cut off, and needs one figure alive at the end. %s comes on in waves, and must kill them all.")
	attackers, slots := &f.file.Armies[1], f.of(1)
	for wave := range waves {
		s := &slots[max(0, len(slots)-2-wave)]
		count := min(max(1, int(waveShare*f.budget()/s.worth)), max(1, scales[f.size].figures/2/s.bodies), s.most-s.least-1)
		if count > 0 {
			s.least += count
			s.first = max(s.least, min(s.first+count, s.most))
			attackers.Reinforcements = append(attackers.Reinforcements, startTable{Units: []units.Squad{{Count: count, Unit: s.card.Name}}, Round: 2 + wave})
		}
	}
	f.winsBy(0, goalTable{Name: "Hold Out", Condition: "keep alive"})
}
