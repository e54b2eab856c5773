package missions

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"skirmish/data/files/names"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/dice"
	"skirmish/hexmap"
)

// The limits of a box and of its cards.
const (
	MaxCards  = 64
	MaxHand   = 4
	MaxActive = 4
	MaxAreas  = 3

	maxVP, maxCount, maxDifferent  = 10000, 99, 8
	maxWeather                     = 6
	maxNameLength, maxBriefingSize = 24, 80
)

// Box is everything that the data files say about the deck and the weather.
type Box struct {
	// Hand and Active are the most cards that a player may hold, and have in play.
	Hand   int `json:"hand"`
	Active int `json:"active"`
	// WeatherLasts is the number of rounds from one weather roll to the next.
	WeatherLasts int `json:"weather_lasts"`
	// Weather is indexed by the die, less one.
	Weather [dice.Sides]Weather `json:"weather"`
	// Cards is each player's deck.
	Cards []Card `json:"cards"`
}

// Weather is one result of the weather roll.
type Weather struct {
	Name string `json:"name"`
	battle.Weather
}

// Matters reports whether the weather has any effect.
func (w Weather) Matters() bool { return w.Weather != battle.Weather{} }

// Rolled returns the weather that a die gives, and false if no die has that face.
func (b *Box) Rolled(die uint8) (Weather, bool) {
	if die < 1 || die > dice.Sides {
		return Weather{}, false
	}
	return b.Weather[die-1], true
}

// fault is what is wrong with one key of a table, so that a file's reader can name the line.
type fault struct {
	key string
	err error
}

type faults []fault

func (f *faults) add(key string, err error) {
	if err != nil {
		*f = append(*f, fault{key, err})
	}
}

func (f *faults) addIf(wrong bool, key, format string, args ...any) {
	if wrong {
		f.add(key, fmt.Errorf(format, args...))
	}
}

func (f *faults) within(key string, value, least, most int) {
	f.addIf(value < least || value > most, key, "%s must be from %d to %d, not %d", key, least, most, value)
}

// line checks a text that must fit on a card.
func (f *faults) line(key, text string, most int) {
	if length := utf8.RuneCountInString(text); length > most {
		f.add(key, fmt.Errorf("%s has %d characters; a card has room for %d", key, length, most))
	} else {
		f.add(key, names.Check(text))
	}
}

// of returns the first fault as an error about something.
func (f faults) of(kind, name string) error {
	if len(f) == 0 {
		return nil
	}
	return fmt.Errorf("%s %.40q: %w", kind, name, f[0].err)
}

// validate says why no game can be played from a box, which may have come in a record or over the network.
func (b *Box) validate() error {
	if len(b.Cards) == 0 || len(b.Cards) > MaxCards {
		return fmt.Errorf("a mission deck has from 1 to %d cards, not %d", MaxCards, len(b.Cards))
	}
	problems := []error{b.faults().of("table", deckKey)}
	for i := range b.Weather {
		problems = append(problems, b.Weather[i].faults().of("weather", b.Weather[i].Name))
	}
	for i := range b.Cards {
		problems = append(problems, b.Cards[i].faults().of("mission card", b.Cards[i].Name))
	}
	return errors.Join(problems...)
}

func (b *Box) faults() (f faults) {
	f.within("hand", b.Hand, 1, MaxHand)
	f.within("active", b.Active, 1, MaxActive)
	f.within("weather_lasts", b.WeatherLasts, 1, battle.MaxRounds)
	return f
}

func (w Weather) faults() (f faults) {
	f.line("name", w.Name, maxNameLength)
	f.within("speed", int(w.Speed), -maxWeather, maxWeather)
	f.within("range", int(w.Range), -maxWeather, maxWeather)
	f.within("drift", int(w.Drift), 0, maxWeather)
	return f
}

// parameters holds the optional keys that each condition reads.
var parameters = [conditionCount][]string{
	Hold:     {"figure", "uncontested", "min_distance", "max_distance"},
	Surround: {"figure", "target", "max_distance"},
	Kill:     {"figure", "target", "by", "min_distance", "max_distance", "different"},
	Wound:    {"figure", "target", "by", "min_distance", "max_distance", "different"},
	Move:     {"figure", "gait", "min_distance", "max_distance", "different"},
	Salvage:  {"figure", "different"},
	Survive:  {"figure", "min_distance", "max_distance"},
}

func (c *Card) faults() (f faults) {
	f.line("name", c.Name, maxNameLength)
	if c.Briefing != "" {
		f.line("briefing", c.Briefing, maxBriefingSize)
	}
	f.within("vp", c.VP, 1, maxVP)
	f.within("count", c.Count, 1, maxCount)
	f.within("rounds", c.Rounds, 0, battle.MaxRounds)
	f.within("radius", c.Radius, 0, hexmap.MaxSize)
	f.within("min_distance", c.MinDistance, 0, maxCount)
	f.within("max_distance", c.MaxDistance, 0, maxCount)
	if c.Condition >= conditionCount || c.Timing >= timingCount || c.Figure >= figureCount || c.Target >= targetCount ||
		c.Different >= differentCount || slices.ContainsFunc(c.Areas, func(a Area) bool { return a >= areaCount }) {
		f.add("condition", errors.New("the card names something that does not exist"))
		return f
	}
	c.checkKeys(&f)
	c.checkGround(&f)
	c.checkSense(&f)
	return f
}

// checkKeys refuses a parameter that the condition would ignore.
func (c *Card) checkKeys(f *faults) {
	takes := parameters[c.Condition]
	for _, given := range []struct {
		key string
		set bool
	}{
		{"uncontested", c.Uncontested}, {"target", c.Target != AnyTarget}, {"by", len(c.By) > 0}, {"gait", c.Gait != battle.Walk},
		{"min_distance", c.MinDistance > 0}, {"max_distance", c.MaxDistance > 0}, {"different", c.Different != NothingDifferent},
	} {
		f.addIf(given.set && !slices.Contains(takes, given.key), given.key,
			"a %s card has no use for %s; it takes area, radius, %s", c.Condition, given.key, strings.Join(takes, ", "))
	}
}

func (c *Card) checkGround(f *faults) {
	nowhere := len(c.Areas) == 0
	f.addIf(len(c.Areas) > MaxAreas, "area", "a card names at most %d areas", MaxAreas)
	f.addIf(len(slices.Compact(slices.Sorted(slices.Values(c.Areas)))) < len(c.Areas), "area", "an area is named twice")
	f.addIf(nowhere && c.Radius > 0, "radius", "radius widens an area, and the card has none")
	f.addIf(nowhere && c.Uncontested, "uncontested", "uncontested needs an area")
	f.addIf(c.MaxDistance > 0 && c.MinDistance > c.MaxDistance, "min_distance", "min_distance is more than max_distance, so nothing could count")
}

func (c *Card) checkSense(f *faults) {
	f.addIf(c.Timing == AtOnce && (c.Condition.Standing() || c.Condition == Survive), "timing",
		`a %s card has no deed to score at once; make it "untimed" or "end of round"`, c.Condition)
	f.addIf(c.Condition == Surround && c.Target == Costlier, "target", `a surround card's target is "any" or "commander"`)
	f.addIf(c.Different == DifferentTargets && c.Condition != Wound, "different", `only a wound card counts different "targets"`)
	f.addIf(c.Different != NothingDifferent && c.Count > maxDifferent, "count", "a card counts at most %d different figures", maxDifferent)
	f.addIf(len(c.By) > int(battle.ByInfest), "by", "a way of doing harm is named twice")
	for _, cause := range c.By {
		f.addIf(cause == battle.NoCause || cause == battle.ByBleeding, "by", "%q is no way of harming an enemy", cause)
	}
}
