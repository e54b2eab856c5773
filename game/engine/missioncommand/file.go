package missioncommand

import (
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"skirmish/data/files/names"
	"skirmish/data/files/tomlfile"
)

// FileKey names the table of a data file that Box.Read takes.
const FileKey = "card_game"

// The most text that a mission's face has room for.
const (
	maxNameLength     = 40
	maxBriefingLength = 120
)

// Read lays a file's FileKey table over the box, and leaves copies of the box as they were.
// A mission with a known name replaces that one. Problems are reported to the file.
func (b *Box) Read(table *tomlfile.Value) {
	if !table.Exists() {
		return
	}
	readInt(table.Get("hand"), &b.Hand, 1, MaxHand)
	readInt(table.Get("round_limit"), &b.RoundLimit, 1, MaxRounds)
	vp := table.Get("vp")
	for d := range DifficultyCount {
		readInt(vp.Get(strings.ToLower(d.String())), &b.VP[d], 0, MaxVP)
	}
	deck := table.Get("deck")
	b.readDeck(deck)
	b.readMissions(table.Get("mission"))
	if deck.OK() {
		b.checkDeck(deck)
	}
	if table.OK() && b.size() < MinPlayers*b.Hand {
		table.Errorf("the deck has %d cards, too few to deal %d to each of %d players", b.size(), b.Hand, MinPlayers)
	}
}

func readInt(v *tomlfile.Value, into *int, least, most int) {
	if v.Exists() {
		*into = v.Int(least, most)
	}
}

func (b *Box) readDeck(deck *tomlfile.Value) {
	counts := map[Card]int{}
	maps.Copy(counts, b.Deck)
	keyOf := strings.NewReplacer("-", "_", " ", "_")
	for card := WeaponCard; card < FaceCount; card++ {
		if count := deck.Get(keyOf.Replace(strings.ToLower(card.String()))); count.Exists() {
			if n := count.Int(0, MaxCards); count.OK() {
				counts[card] = n
			}
		}
	}
	b.Deck = counts
}

func (b *Box) checkDeck(deck *tomlfile.Value) {
	if !deck.Check(within("the number of cards in the deck", b.size(), 1, MaxCards)) {
		return
	}
	for i := range b.Missions {
		if !b.canFill(b.Missions[i].Sequence) {
			deck.Errorf("this deck lacks the cards to complete the mission %s", tomlfile.Quote(b.Missions[i].Name))
			return
		}
	}
}

func (b *Box) readMissions(list *tomlfile.Value) {
	missions := slices.Clone(b.Missions)
	places, lines := map[string]int{}, map[string]int{}
	for i := range missions {
		places[names.Key(missions[i].Name)] = i
	}
	for _, table := range list.Items() {
		m := b.readMission(table)
		key := names.Key(m.Name)
		switch place, known := places[key]; {
		case key == "":
		case lines[key] != 0:
			table.Errorf("the mission %s is given twice; the first is on line %d", tomlfile.Quote(m.Name), lines[key])
		case known:
			missions[place] = m
		default:
			missions = append(missions, m)
		}
		lines[key] = table.Line
	}
	if len(missions) > MaxMissions {
		list.Errorf("there are %d missions; the limit is %d", len(missions), MaxMissions)
	}
	b.Missions = missions
}

func (b *Box) readMission(table *tomlfile.Value) (m Mission) {
	name := table.Need("name")
	if m.Name = readLine(name, maxNameLength); name.OK() && names.Key(m.Name) == "" {
		name.Errorf("a mission needs a name")
	}
	m.Briefing = readLine(table.Get("briefing"), maxBriefingLength)
	table.Need("difficulty").Decode(&m.Difficulty)
	sequence := table.Need("sequence")
	for _, item := range sequence.Items() {
		// "Weapon, Soldier" in one text is as clear as a list.
		for _, step := range item.Split(",") {
			var t Type
			step.Decode(&t)
			m.Sequence = append(m.Sequence, t)
		}
	}
	if sequence.OK() && sequence.Check(within("the length of the sequence", len(m.Sequence), 1, MaxSequence)) && !b.canFill(m.Sequence) {
		sequence.Errorf("the deck lacks the cards to complete this sequence")
	}
	return m
}

func readLine(v *tomlfile.Value, most int) string {
	text := strings.Join(strings.Fields(v.Text()), " ")
	if length := utf8.RuneCountInString(text); length > most {
		v.Errorf("%s has %d characters; a card has room for %d", v.Key, length, most)
	}
	if strings.ContainsFunc(text, unicode.IsControl) {
		v.Errorf("%s holds a control character", v.Key)
	}
	return text
}

// canFill reports whether the deck has a different card for each step. By
// Hall's theorem it has if every set of types has as many cards as steps.
func (b *Box) canFill(sequence []Type) bool {
	for set := uint8(1); set <= everyType; set++ {
		spare := 0
		for card := WeaponCard; card < FaceCount; card++ {
			if typesOf[card]&set != 0 {
				spare += b.Deck[card]
			}
		}
		for _, t := range sequence {
			spare -= int(set >> t & 1)
		}
		if spare < 0 {
			return false
		}
	}
	return true
}
