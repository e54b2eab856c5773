package missions

import "skirmish/game/engine/battle"

// Tally counts what became of each card, in the box's order, over any number of games of one box.
type Tally struct {
	Cards []CardTally `json:"cards,omitempty"`
}

// CardTally is what became of one card, over both players' decks.
type CardTally struct {
	Name string `json:"name"`
	VP   int    `json:"vp"`
	// Played counts it becoming active, and Discarded its leaving a hand unplayed.
	Played    int `json:"played"`
	Discarded int `json:"discarded"`
	Completed int `json:"completed"`
	// Rounds is the sum, over its completions, of the rounds for which it was active.
	Rounds int `json:"total_rounds"`
}

// Add counts a finished game. It allocates only the first time, and does nothing if the setup is nil.
func (t *Tally) Add(setup *Setup, public *Public) {
	if setup == nil {
		return
	}
	for i := len(t.Cards); i < len(setup.Cards); i++ {
		t.Cards = append(t.Cards, CardTally{Name: setup.Cards[i].Name, VP: setup.Cards[i].VP})
	}
	for army := range battle.Army(2) {
		seat := &public.Seats[army]
		for _, slot := range &seat.Active {
			if slot.Card != NoCard {
				t.Cards[slot.Card-1].Played++
			}
		}
		for _, record := range seat.Discards.Items() {
			if card := &t.Cards[record.Card-1]; record.Played > 0 {
				card.Played++
			} else {
				card.Discarded++
			}
		}
		for _, record := range seat.Completed.Items() {
			card := &t.Cards[record.Card-1]
			card.Played, card.Completed, card.Rounds = card.Played+1, card.Completed+1, card.Rounds+int(record.Rounds)
		}
	}
}

// Merge adds the counts of another tally of the same box.
func (t *Tally) Merge(other *Tally) {
	for i, add := range other.Cards {
		if i == len(t.Cards) {
			t.Cards = append(t.Cards, add)
			continue
		}
		card := &t.Cards[i]
		card.Played, card.Discarded = card.Played+add.Played, card.Discarded+add.Discarded
		card.Completed, card.Rounds = card.Completed+add.Completed, card.Rounds+add.Rounds
	}
}

// MeanRounds is how many rounds the card was active before it was completed, or 0 if it never was.
func (c *CardTally) MeanRounds() float64 { return float64(c.Rounds) / float64(max(c.Completed, 1)) }
