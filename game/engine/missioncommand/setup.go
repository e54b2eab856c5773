package missioncommand

import (
	"errors"
	"fmt"

	"skirmish/data/files/names"
	"skirmish/game/engine/rules"
)

// The limits of a game and of its data.
const (
	MinPlayers  = 2
	MaxPlayers  = 6
	MaxCards    = 160
	MaxHand     = 5
	MaxSequence = 8
	MaxMissions = 400
	MaxRounds   = 2000
	MaxVP       = 10000
)

// Level is a set-up of the printed rules: how many missions each player must complete.
type Level uint8

// The levels deal two, three and four missions.
const (
	NormalGame Level = iota
	AdvancedGame
	MythicGame
	LevelCount
)

var levelNames = names.Enum[Level]{Kind: "level", Names: []string{"normal", "advanced", "mythic"}}

func (l Level) String() string { return levelNames.Name(l) }

// MarshalText writes the level's name.
func (l Level) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText reads a level's name.
func (l *Level) UnmarshalText(text []byte) error { return levelNames.Parse(text, l) }

// Missions is the number of missions dealt to each player.
func (l Level) Missions() int { return int(Heroic) + 1 + int(l) }

// Box is everything that the data files say about the game.
type Box struct {
	// Deck is the number of Deployment Cards of each face.
	Deck map[Card]int `json:"deck"`
	// Hand is the number of cards dealt to each player.
	Hand int `json:"hand"`
	// RoundLimit is the number of turns each after which a game on its own is drawn.
	RoundLimit int `json:"round_limit"`
	// VP is what a mission scores in a layered game, by difficulty.
	VP       [DifficultyCount]int `json:"vp"`
	Missions []Mission            `json:"missions"`
}

// Switches are the readings of the unclear printed rules that a game is played by.
type Switches struct {
	SequenceGaps        bool `json:"sequence_gaps"`
	AssetsDestroyAssets bool `json:"assets_destroy_assets,omitempty"`
}

// SwitchesOf picks the card game's switches out of all the rules.
func SwitchesOf(r rules.Rules) Switches { return Switches{r.SequenceGaps, r.AssetsDestroyAssets} }

// Setup is the fixed part of a game. States share it and never change it.
type Setup struct {
	Box     Box   `json:"box"`
	Players int   `json:"players"`
	Level   Level `json:"level"`
	Switches
	// Layered games wait for BeginRound, and score missions instead of ending.
	Layered bool `json:"layered,omitempty"`
}

// LayeredSetup returns the game that is played beside a two-seat skirmish.
// It deals every difficulty, so that a player always has a mission to pursue.
func LayeredSetup(box Box, switches Switches) *Setup {
	return &Setup{Box: box, Players: MinPlayers, Level: MythicGame, Switches: switches, Layered: true}
}

// Validate says why no game can be dealt from the setup. New needs a valid one.
func (s *Setup) Validate() error {
	if err := errors.Join(
		within("the number of players", s.Players, MinPlayers, MaxPlayers),
		within("the level", int(s.Level), 0, int(LevelCount)-1),
		s.Box.validate(),
	); err != nil {
		return err
	}
	if need := s.Players * s.Box.Hand; s.Box.size() < need {
		return fmt.Errorf("the deck has %d cards, and dealing to %d players takes %d", s.Box.size(), s.Players, need)
	}
	for d := range Difficulty(s.Level.Missions()) {
		if have := s.Box.missionsOf(d); have < s.Players {
			return fmt.Errorf("%d players need %d %s missions, and there are %d", s.Players, s.Players, d, have)
		}
	}
	return nil
}

func (b *Box) validate() error {
	problems := []error{
		within("the hand", b.Hand, 1, MaxHand),
		within("the round limit", b.RoundLimit, 1, MaxRounds),
		within("the number of cards in the deck", b.size(), 1, MaxCards),
		within("the number of missions", len(b.Missions), 1, MaxMissions),
	}
	for card := WeaponCard; card < FaceCount; card++ {
		problems = append(problems, within("the number of "+card.String()+" cards", b.Deck[card], 0, MaxCards))
	}
	for d := range DifficultyCount {
		problems = append(problems, within("the VP of a "+d.String()+" mission", b.VP[d], 0, MaxVP))
	}
	for _, m := range b.Missions {
		problems = append(problems, within("the length of mission "+m.Name, len(m.Sequence), 1, MaxSequence))
	}
	return errors.Join(problems...)
}

func within(what string, value, least, most int) error {
	if value < least || value > most {
		return fmt.Errorf("%s is %d; it must be from %d to %d", what, value, least, most)
	}
	return nil
}

func (b *Box) size() (cards int) {
	for card := WeaponCard; card < FaceCount; card++ {
		cards += b.Deck[card]
	}
	return cards
}

func (b *Box) missionsOf(d Difficulty) (count int) {
	for i := range b.Missions {
		if b.Missions[i].Difficulty == d {
			count++
		}
	}
	return count
}
