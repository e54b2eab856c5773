package missions

import (
	"slices"

	"skirmish/data/files/names"
	"skirmish/data/files/tomlfile"
	"skirmish/game/engine/dice"
)

// The keys of a data file that Box.Read takes.
const (
	deckKey    = "mission_deck"
	cardKey    = "mission_card"
	weatherKey = "weather"
)

// anyNumber lets a number through to the checks that files share with records, which know its bounds.
const anyNumber = 1 << 30

// InFile reports whether a file has any key that Read takes.
func InFile(file *tomlfile.Value) bool {
	return file.Has(deckKey) || file.Has(cardKey) || file.Has(weatherKey)
}

// Read lays a file's deck settings, cards and weather over the box, and leaves copies of the box
// as they were. A card with a known name replaces that one. Problems are reported to the file.
func (b *Box) Read(file *tomlfile.Value) {
	deck, cards := file.Get(deckKey), file.Get(cardKey)
	if deck.Exists() {
		b.readDeck(deck)
	}
	if cards.Exists() {
		b.readCards(cards)
	}
	if len(b.Cards) == 0 && deck.OK() && !cards.Exists() {
		deck.Errorf("this leaves the deck with no card")
	}
	b.readWeather(file.Get(weatherKey))
}

// Report places each fault at its key's line. A key that is missing has been reported as that.
func (f Faults) Report(table *tomlfile.Value) {
	for _, fault := range f {
		if value := table.Get(fault.key); value.Exists() {
			value.Check(fault.err)
		}
	}
}

func readInt(v *tomlfile.Value, into *int) {
	if v.Exists() {
		if n := v.Int(-anyNumber, anyNumber); v.OK() {
			*into = n
		}
	}
}

func (b *Box) readDeck(deck *tomlfile.Value) {
	changed := *b
	readInt(deck.Get("hand"), &changed.Hand)
	readInt(deck.Get("active"), &changed.Active)
	readInt(deck.Get("weather_lasts"), &changed.WeatherLasts)
	if found := changed.faults(); len(found) > 0 {
		found.Report(deck)
	} else {
		*b = changed
	}
	for _, item := range deck.Get("remove").Items() {
		if at, err := names.Find("mission card", item.Text(), b.names()); item.Check(err) {
			b.Cards = slices.Delete(slices.Clone(b.Cards), at, at+1)
		}
	}
	if deck.Get("replace").Bool() {
		b.Cards = nil
	}
}

func (b *Box) names() []string {
	list := make([]string, len(b.Cards))
	for i := range b.Cards {
		list[i] = b.Cards[i].Name
	}
	return list
}

func (b *Box) readCards(list *tomlfile.Value) {
	b.Cards = slices.Clone(b.Cards)
	places, lines := map[string]int{}, map[string]int{}
	for i, name := range b.names() {
		places[names.Key(name)] = i
	}
	for _, table := range list.Items() {
		card := readCard(table)
		key := names.Key(card.Name)
		switch at, known := places[key]; {
		case key == "":
		case lines[key] != 0:
			table.Get("name").Errorf("duplicate mission card %s; the first is on line %d", tomlfile.Quote(card.Name), lines[key])
		case known:
			b.Cards[at] = card
		default:
			b.Cards = append(b.Cards, card)
		}
		lines[key] = table.Line
	}
	if len(b.Cards) == 0 || len(b.Cards) > MaxCards {
		list.Errorf("this leaves the deck with %d cards; it must have from 1 to %d", len(b.Cards), MaxCards)
	}
}

func readCard(table *tomlfile.Value) Card {
	c, sound := ReadTask(table)
	readInt(table.Need("vp"), &c.VP)
	table.Get("figure").Decode(&c.Figure)
	table.Get("target").Decode(&c.Target)
	if sound {
		c.faults().Report(table)
	}
	return c
}

// ReadTask reads the keys that a card shares with a goal, but for vp, figure and target. It is not sound
// if the condition or the area could not be read, which would make the keys that depend on them look wrong too.
func ReadTask(table *tomlfile.Value) (c Card, sound bool) {
	c = Card{Name: table.Need("name").Name(), Briefing: names.Tidy(table.Get("briefing").Text()), Count: 1}
	table.Need("condition").Decode(&c.Condition)
	table.Get("timing").Decode(&c.Timing)
	readInt(table.Get("count"), &c.Count)
	readInt(table.Get("rounds"), &c.Rounds)
	readInt(table.Get("radius"), &c.Radius)
	readInt(table.Get("min_distance"), &c.MinDistance)
	readInt(table.Get("max_distance"), &c.MaxDistance)
	c.Areas, c.By = readList(table.Get("area"), c.Areas), readList(table.Get("by"), c.By)
	table.Get("uncontested").Decode(&c.Uncontested)
	table.Get("gait").Decode(&c.Gait)
	table.Get("different").Decode(&c.Different)
	area := table.Get("area")
	return c, table.Get("condition").OK() && area.OK() == area.Exists()
}

// readList reads a list of names. "shot, melee" in one text is as clear as a list.
func readList[T any](list *tomlfile.Value, values []T) []T {
	for _, item := range list.Items() {
		for _, piece := range item.Split(",") {
			var value T
			if piece.Decode(&value); piece.OK() {
				values = append(values, value)
			} else {
				list.Fail()
			}
		}
	}
	return values
}

func (b *Box) readWeather(list *tomlfile.Value) {
	var lines [dice.Sides]int
	for _, table := range list.Items() {
		w := Weather{Name: table.Need("name").Name()}
		w.Speed = int8(table.Get("speed").Int(-maxWeather, maxWeather))
		w.Range = int8(table.Get("range").Int(-maxWeather, maxWeather))
		w.Drift = int8(table.Get("drift").Int(0, maxWeather))
		w.faults().Report(table)
		rolls := table.Need("rolls")
		if rolls.OK() && len(rolls.Items()) == 0 {
			rolls.Errorf("rolls is empty, so this weather would never come")
		}
		for _, item := range rolls.Items() {
			switch face := item.Int(1, dice.Sides) - 1; {
			case !item.OK():
			case lines[face] != 0:
				item.Errorf("a roll of %d already has its weather, on line %d", face+1, lines[face])
			default:
				b.Weather[face], lines[face] = w, table.Line
			}
		}
	}
}
