package missioncommand

import "skirmish/data/files/names"

// Phase is what the table is waiting for.
type Phase uint8

// The phases. Drawing takes no decision, so it is not one of them.
const (
	// Waiting is a layered game between its rounds.
	Waiting Phase = iota
	Playing
	Activating
	// Debrief takes no decision either: only a preview stops there.
	Debrief
	Over
)

var phaseNames = names.Enum[Phase]{Kind: "card phase", Names: []string{"waiting", "play", "activate", "debrief", "over"}}

func (p Phase) String() string { return phaseNames.Name(p) }

// MarshalText writes the phase's name.
func (p Phase) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads a phase's name.
func (p *Phase) UnmarshalText(text []byte) error { return phaseNames.Parse(text, p) }

// Seat is what everybody can see of one player.
type Seat struct {
	Log Pile `json:"log,omitzero"`
	// Mission is the face-up mission. It is empty once the last is completed.
	Mission   Mission `json:"mission,omitzero"`
	Completed int     `json:"completed,omitempty"`
	HandSize  int     `json:"hand_size,omitempty"`
	// VP is the score of the completed missions in a layered game.
	VP int `json:"vp,omitempty"`
}

// Public is the part of a game that every player can see.
type Public struct {
	Players int   `json:"players"`
	Level   Level `json:"level"`
	Switches
	Layered bool `json:"layered,omitempty"`
	// MissionVP is what a mission scores in a layered game, by difficulty.
	MissionVP [DifficultyCount]int `json:"mission_vp,omitzero"`

	// Round counts from 1. Each seat has one turn a round, starting with First.
	Round int   `json:"round"`
	First int   `json:"first"`
	Turn  int   `json:"turn"`
	Phase Phase `json:"phase"`
	// Played is the place in the acting seat's log of the card that waits to be activated.
	Played int `json:"played"`

	DeckSize int              `json:"deck_size"`
	Discards Pile             `json:"discards"`
	Seats    [MaxPlayers]Seat `json:"seats"`
}

// Deciding reports whether the seat named by Turn has a decision to make.
func (t *Public) Deciding() bool { return t.Phase == Playing || t.Phase == Activating }

// FirstTurn reports whether this is the acting seat's first turn, on which no ability activates.
func (t *Public) FirstTurn() bool { return t.Round <= 1 }

// PlayedCard is the card that waits to be activated, or NoCard.
func (t *Public) PlayedCard() Card {
	if t.Phase != Activating {
		return NoCard
	}
	return t.Seats[t.Turn].Log.cards[t.Played]
}

// Progress says how much of its face-up mission a seat's log holds.
func (t *Public) Progress(seat int) Progress {
	s := &t.Seats[seat]
	return s.Mission.progress(s.Log.Cards(), t.SequenceGaps)
}

// Won reports whether the seat has completed its last mission in a game on its own.
func (t *Public) Won(seat int) bool {
	return !t.Layered && t.Seats[seat].Completed == t.Level.Missions()
}

// Winners is the number of seats that have won: 0 for a draw or a game in play, 2 or more for a co-op victory.
func (t *Public) Winners() (count int) {
	for seat := range t.Players {
		if t.Won(seat) {
			count++
		}
	}
	return count
}
