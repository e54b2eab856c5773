// Package sound synthesises the game's sound effects.
package sound

// Effect is one sound.
type Effect uint8

// The effects.
const (
	Click   Effect = iota
	Refuse         // an action that is not allowed
	Step           // one hex of a move
	Jump           // a leap, or a drop from orbit
	Shot           // a bullet
	Plasma         // a plasma bolt
	Rocket         // a launch
	Throw          // a grenade in the air
	Blast          // any explosion
	Melee          // a blow
	Wound          // damage that got through
	Shield         // damage absorbed
	Death          // a figure falls
	Dice           // a roll
	Power          // an ability, a Command point or salvage
	Card           // a card drawn or played
	Turn           // the player's turn begins
	Score          // victory points
	Victory        // the battle is won
	Defeat         // the battle is lost
	effects        // how many there are
)

// voices is the recipe of an effect.
func (e Effect) voices() []voice {
	return [effects][]voice{
		Click:  {{wave: sine, from: 1500, to: 1100, length: 0.04, gain: 0.2}},
		Refuse: notes(buzz, 0.08, 0.12, 0.16, 196, 147),
		Step:   {{wave: noise, from: 900, to: 250, length: 0.07, gain: 0.3}, thump(0.06, 0.2)},
		Jump:   {{wave: noise, from: 400, to: 2600, length: 0.35, attack: 0.12, gain: 0.4}},
		Shot:   {{wave: noise, from: 9000, to: 700, length: 0.2, gain: 0.8}, thump(0.12, 0.5)},
		Plasma: {
			{wave: buzz, from: 1700, to: 190, length: 0.26, gain: 0.35},
			{wave: sine, from: 2300, to: 420, length: 0.2, gain: 0.25},
		},
		Rocket: {{wave: noise, from: 600, to: 3200, length: 0.6, attack: 0.06, gain: 0.7}, thump(0.2, 0.5)},
		Throw:  {{wave: noise, from: 1600, to: 500, length: 0.3, attack: 0.12, gain: 0.3}},
		Blast:  {{wave: noise, from: 2600, to: 70, length: 1.2, gain: 1.5}, thump(0.7, 0.9)},
		Melee:  {{wave: noise, from: 2200, to: 200, length: 0.12, gain: 0.7}, thump(0.2, 0.8)},
		Wound:  {{wave: buzz, from: 190, to: 80, length: 0.16, gain: 0.4}},
		Shield: {
			{wave: sine, from: 880, to: 1320, length: 0.4, gain: 0.22},
			{wave: sine, from: 905, to: 1365, length: 0.4, gain: 0.22},
		},
		Death: {
			{wave: buzz, from: 260, to: 45, length: 0.6, gain: 0.35},
			{wave: noise, from: 700, to: 90, start: 0.2, length: 0.35, gain: 0.7},
		},
		Dice:    notes(noise, 0.055, 0.03, 0.4, 5200, 3400, 6100, 2900, 4300),
		Power:   {{wave: buzz, from: 220, to: 880, length: 0.35, attack: 0.15, gain: 0.2}},
		Card:    {{wave: noise, from: 2500, to: 7000, length: 0.11, attack: 0.04, gain: 0.2}},
		Turn:    notes(sine, 0.11, 0.45, 0.25, 440, 659),
		Score:   notes(sine, 0.07, 0.3, 0.22, 784, 988, 1319),
		Victory: append(notes(buzz, 0.16, 1.3, 0.2, 294, 370, 440, 587, 740), thump(0.6, 0.5)),
		Defeat:  append(notes(buzz, 0.3, 1.3, 0.2, 294, 262, 233, 147), thump(0.6, 0.5)),
	}[e]
}

// thump is the low body of an impact.
func thump(length, gain float64) voice {
	return voice{wave: sine, from: 130, to: 40, length: length, gain: gain}
}

// notes plays pitches one after another.
func notes(w wave, apart, length, gain float64, pitches ...float64) []voice {
	voices := make([]voice, len(pitches))
	for i, pitch := range pitches {
		voices[i] = voice{wave: w, from: pitch, to: pitch, start: float64(i) * apart, length: length, gain: gain}
	}
	return voices
}
