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
	MaxVP     = 10000

	maxCount, maxDifferent         = 99, 8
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

// Faults is all that is wrong with a table.
type Faults []fault

// Add notes a key's error, unless it is nil.
func (f *Faults) Add(key string, err error) {
	if err != nil {
		*f = append(*f, fault{key, err})
	}
}

// AddIf notes a fault of a key if there is one.
func (f *Faults) AddIf(wrong bool, key, format string, args ...any) {
	if wrong {
		f.Add(key, fmt.Errorf(format, args...))
	}
}

// Within holds a key's number to its bounds.
func (f *Faults) Within(key string, value, least, most int) {
	f.AddIf(value < least || value > most, key, "%s must be from %d to %d, not %d", key, least, most, value)
}

// line checks a text that must fit on a card.
func (f *Faults) line(key, text string, most int) {
	if length := utf8.RuneCountInString(text); length > most {
		f.Add(key, fmt.Errorf("%s has %d characters; there is room for %d", key, length, most))
	} else {
		f.Add(key, names.Check(text))
	}
}

// Of returns the first fault as an error about something.
func (f Faults) Of(kind, name string) error {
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
	problems := []error{b.faults().Of("table", deckKey)}
	for i := range b.Weather {
		problems = append(problems, b.Weather[i].faults().Of("weather", b.Weather[i].Name))
	}
	for i := range b.Cards {
		problems = append(problems, b.Cards[i].faults().Of("mission card", b.Cards[i].Name))
	}
	return errors.Join(problems...)
}

func (b *Box) faults() (f Faults) {
	f.Within("hand", b.Hand, 1, MaxHand)
	f.Within("active", b.Active, 1, MaxActive)
	f.Within("weather_lasts", b.WeatherLasts, 1, battle.MaxRounds)
	return f
}

func (w Weather) faults() (f Faults) {
	f.line("name", w.Name, maxNameLength)
	f.Within("speed", int(w.Speed), -maxWeather, maxWeather)
	f.Within("range", int(w.Range), -maxWeather, maxWeather)
	f.Within("drift", int(w.Drift), 0, maxWeather)
	return f
}

// parameters holds the optional keys that each condition reads.
var parameters = [conditionCount][]string{
	Hold:      {"figure", "uncontested", "min_distance", "max_distance"},
	Surround:  {"figure", "target", "max_distance"},
	Kill:      {"figure", "target", "by", "min_distance", "max_distance", "different"},
	Wound:     {"figure", "target", "by", "min_distance", "max_distance", "different"},
	Move:      {"figure", "gait", "min_distance", "max_distance", "different"},
	Salvage:   {"figure", "different"},
	Survive:   {"figure", "min_distance", "max_distance"},
	KeepAlive: {"figure"},
	Escape:    {"figure"},
	Carry:     {"figure"},
}

// faults is what is wrong with a card of the deck.
func (c *Card) faults() (f Faults) {
	f.Within("vp", c.VP, 1, MaxVP)
	if c.Condition >= KeepAlive || len(c.Units)+len(c.TargetUnits)+len(c.Hexes)+len(c.PlaceName) > 0 {
		f.Add("condition", fmt.Errorf("only a scenario's goal can name units or hexes, or be %q, %q or %q", KeepAlive, Escape, Carry))
		return f
	}
	return append(f, c.TaskFaults()...)
}

// TaskFaults is what is wrong with all but the card's prize.
func (c *Card) TaskFaults() (f Faults) {
	f.line("name", c.Name, maxNameLength)
	if c.Briefing != "" {
		f.line("briefing", c.Briefing, maxBriefingSize)
	}
	if c.PlaceName != "" {
		f.line("place", c.PlaceName, maxNameLength)
	}
	f.Within("count", c.Count, 1, maxCount)
	f.Within("rounds", c.Rounds, 0, battle.MaxRounds)
	f.Within("radius", c.Radius, 0, hexmap.MaxSize)
	f.Within("min_distance", c.MinDistance, 0, maxCount)
	f.Within("max_distance", c.MaxDistance, 0, maxCount)
	if c.Condition >= conditionCount || c.Timing >= timingCount || c.Figure >= figureCount || c.Target >= targetCount ||
		c.Different >= differentCount || slices.ContainsFunc(c.Areas, func(a Area) bool { return a >= areaCount }) {
		f.Add("condition", errors.New("the card names something that does not exist"))
		return f
	}
	c.checkKeys(&f)
	c.checkGround(&f)
	c.checkSense(&f)
	return f
}

// checkKeys refuses a parameter that the condition would ignore.
func (c *Card) checkKeys(f *Faults) {
	takes := parameters[c.Condition]
	for _, given := range []struct {
		key string
		set bool
	}{
		{"uncontested", c.Uncontested}, {"target", c.Target != AnyTarget || len(c.TargetUnits) > 0}, {"by", len(c.By) > 0}, {"gait", c.Gait != battle.Walk},
		{"min_distance", c.MinDistance > 0}, {"max_distance", c.MaxDistance > 0}, {"different", c.Different != NothingDifferent},
	} {
		f.AddIf(given.set && !slices.Contains(takes, given.key), given.key,
			"the condition %q has no use for %s; it takes %s", c.Condition, given.key, strings.Join(takes, ", "))
	}
}

func (c *Card) checkGround(f *Faults) {
	nowhere := len(c.Areas)+len(c.Hexes) == 0
	f.AddIf(len(c.Areas) > MaxAreas, "area", "at most %d areas can be named", MaxAreas)
	f.AddIf(len(slices.Compact(slices.Sorted(slices.Values(c.Areas)))) < len(c.Areas), "area", "an area is named twice")
	f.AddIf(c.PlaceName != "" && len(c.Hexes) == 0, "place", "place is a name for the hexes of at, which is not given")
	f.AddIf(nowhere && c.Radius > 0, "radius", "radius widens an area, and none is given")
	f.AddIf(nowhere && c.Uncontested, "uncontested", "uncontested needs an area")
	f.AddIf(c.MaxDistance > 0 && c.MinDistance > c.MaxDistance, "min_distance", "min_distance is more than max_distance, so nothing could count")
}

func (c *Card) checkSense(f *Faults) {
	f.AddIf(c.Timing == AtOnce && (c.Condition.Standing() || c.Condition == Survive), "timing",
		`the condition %q has no deed to score at once; make it "end of round"`, c.Condition)
	f.AddIf(c.Condition == Surround && c.Target == Costlier, "target", `"surround" has no attacker for its target to be "costlier" than`)
	f.AddIf(c.Different == DifferentTargets && c.Condition != Wound, "different", `only "wound" counts different "targets"`)
	f.AddIf(c.Different != NothingDifferent && c.Count > maxDifferent, "count", "at most %d different figures can be counted", maxDifferent)
	f.AddIf(len(c.By) >= int(battle.CauseCount), "by", "a way of doing harm is named twice")
	for _, cause := range c.By {
		f.AddIf(cause == battle.NoCause || cause == battle.ByBleeding, "by", "%q is no way of harming an enemy", cause)
	}
}
