package missions

import (
	"cmp"
	"fmt"
	"strings"

	"skirmish/data/files/names"
	"skirmish/game/engine/battle"
)

// Effect says what the weather does.
func (w Weather) Effect() string {
	var parts []string
	for _, change := range []struct {
		by   int8
		what string
	}{{w.Speed, "speed"}, {w.Range, "range"}, {w.Drift, "drift"}} {
		if change.by != 0 {
			parts = append(parts, strings.Replace(fmt.Sprintf("%+d %s", change.by, change.what), "-", "−", 1))
		}
	}
	if !w.Matters() {
		return "No effect."
	}
	return names.List(parts, "and") + " for both armies."
}

// Text says when a card of this timing scores.
func (t Timing) Text() string {
	return [timingCount]string{
		Untimed:    "Checked in the initiative phase, and when the game ends.",
		EndOfRound: "Scores at the end of a round.",
		AtOnce:     "Scores the moment it is done.",
	}[t]
}

// Text is the card's task. It is made from the parameters, so it cannot disagree with them.
func (c *Card) Text() string {
	var words []string
	switch c.Condition {
	case Hold:
		words = c.ground()
	case Surround:
		words = []string{"Have", c.figures(c.Count), near(c.Ring()), c.enemies(1), c.anywhere()}
	case Kill, Wound:
		words = c.harm()
	case Move:
		words = c.moves()
	case Salvage:
		words = []string{"Salvage from", counted(c.each(), "a pile", "piles"), c.anywhere(), c.doers()}
	case Survive:
		words = []string{"Come through", counted(c.Count, "an enemy attack", "enemy attacks"), c.victims(), c.anywhere(), c.distance("from %s away"), "without losing a figure"}
	case KeepAlive:
		words = []string{"Keep", c.figures(c.Count), "alive"}
	case Escape:
		words = []string{"Get", c.figures(c.Count), "off the board by ending a move", c.anywhere()}
	case Carry:
		words = []string{"Carry the flag to", c.destination(), counted(c.Count, "", "times"), c.doers()}
	}
	return strings.Join(strings.Fields(strings.Join(append(words, c.span()), " ")), " ") + "."
}

func (c *Card) ground() []string {
	place, distance := strings.Join(c.places(), " and "+counted(c.Count, "one", "")+" "), c.distance("%s from the nearest enemy")
	if c.Uncontested {
		place += ", and no enemy there"
	}
	if c.MinDistance == 0 && c.MaxDistance > 0 {
		distance = near(c.MaxDistance) + " an enemy"
	}
	return []string{"Have", c.figures(c.Count), distance, place}
}

func (c *Card) moves() []string {
	verb, move := "Make", [battle.GaitCount]string{"move", "sprint", "jump", "sprinting jump"}[c.Gait]
	if len(c.Areas)+len(c.Hexes) > 0 {
		verb = "End"
	}
	return []string{verb, counted(c.each(), "a "+move, move+"s"), c.distance("of %s"), c.anywhere(), c.doers()}
}

func (c *Card) harm() []string {
	var task string
	switch {
	case c.Condition == Kill && c.structures:
		task = "Destroy " + c.enemies(c.each())
	case c.Condition == Kill:
		task = "Kill " + c.enemies(c.each())
	case c.Different == DifferentTargets:
		task = "Wound " + c.enemies(c.Count)
	case c.each() == 1:
		task = "Wound " + c.enemies(1)
	default:
		task = fmt.Sprintf("Deal %d wounds to %s", c.Count, c.targetWords()[2])
	}
	return []string{task, c.anywhere(), c.means(), c.distance("from %s away"), c.doers()}
}

var (
	figureWords = [figureCount][2]string{
		AnyFigure: {"a figure", "figures"}, Commander: {"a commander", "commanders"}, Trooper: {"a trooper", "troopers"},
		Wounded: {"a wounded figure", "wounded figures"}, Unhurt: {"an unhurt figure", "unhurt figures"},
		Crouched: {"a crouched figure", "crouched figures"},
	}
	targetWords = [targetCount][2]string{
		AnyTarget: {"an enemy", "enemies"}, EnemyCommander: {"an enemy commander", "enemy commanders"},
		Costlier: {"an enemy that costs more than your attacker", "enemies that cost more than your attackers"},
	}
	// areaWords holds the preposition and the name of each area.
	areaWords = [areaCount][2]string{
		Objectives: {"on", "an objective"}, Centre: {"at", "the centre"}, Midfield: {"in", "the midfield"},
		LeftFlank: {"on", "your left flank"}, RightFlank: {"on", "your right flank"}, OwnHalf: {"in", "your own half"},
		EnemyHalf: {"in", "the enemy's half"}, OwnZone: {"in", "your own zone"}, EnemyZone: {"in", "the enemy's zone"},
		HighGround: {"on", "high ground"}, Cover: {"beside", "cover"},
	}
	// causeWords is for the causes whose names do not read well after "by".
	causeWords = [battle.CauseCount]string{
		battle.ByShot: "a shot", battle.ByRearMelee: "melee from behind", battle.ByRocket: "a rocket",
		battle.ByFrag: "a frag", battle.ByPlasma: "a plasma grenade", battle.ByStuckPlasma: "a stuck grenade", battle.ByAbility: "an ability",
	}
)

func counted(n int, one, many string) string {
	if n == 1 {
		return one
	}
	return fmt.Sprintf("%d %s", n, many)
}

func near(hexes int) string {
	if hexes == 1 {
		return "next to"
	}
	return fmt.Sprintf("within %d hexes of", hexes)
}

// figureWords names one of the card's own figures, and several.
func (c *Card) figureWords() [2]string {
	switch named := names.List(c.Units, "or"); {
	case c.soleDoer && named == "":
		return [2]string{"your commander", "your commander"}
	case c.soleDoer:
		return [2]string{"your " + named, "your " + named}
	case named != "":
		return [2]string{"one " + named, named + " figures"}
	}
	return figureWords[c.Figure]
}

// targetWords names one of the card's targets, several, and all of them.
func (c *Card) targetWords() [3]string {
	switch named := names.List(c.TargetUnits, "or"); {
	case c.soleTarget:
		the := "the enemy " + cmp.Or(named, "commander")
		return [3]string{the, the, the}
	case named != "":
		return [3]string{"an enemy " + named, "enemy " + named + " figures", "enemy " + named + " figures"}
	}
	return [3]string{targetWords[c.Target][0], targetWords[c.Target][1], targetWords[c.Target][1]}
}

func (c *Card) figures(n int) string { return counted(n, c.figureWords()[0], c.figureWords()[1]) }

func (c *Card) enemies(n int) string {
	many := c.targetWords()[1]
	if c.Different == DifferentTargets {
		many = "different " + many
	}
	return counted(n, c.targetWords()[0], many)
}

func (c *Card) doers() string {
	switch {
	case c.Different == DifferentFigures && c.Count > 1:
		return fmt.Sprintf("with each of %d %s", c.Count, c.figureWords()[1])
	case c.Figure == AnyFigure && len(c.Units) == 0:
		return ""
	case c.Count > 1:
		return "with " + c.figureWords()[1]
	}
	return "with " + c.figures(1)
}

func (c *Card) victims() string {
	if c.Figure == AnyFigure {
		return ""
	}
	return "on your " + figureWords[c.Figure][1]
}

// each is how many deeds the text asks of its doers: one each, if they must differ.
func (c *Card) each() int {
	if c.Different == DifferentFigures {
		return 1
	}
	return c.Count
}

// placeWords gives the preposition and the name of each of the card's places.
func (c *Card) placeWords() (words [][2]string) {
	for _, area := range c.Areas {
		words = append(words, areaWords[area])
		if area == Objectives && c.Condition == Hold && c.Count > 1 && c.Radius == 0 {
			words[len(words)-1][1] = "objectives"
		}
	}
	switch {
	case len(c.Hexes) == 1:
		words = append(words, [2]string{"on", cmp.Or(c.PlaceName, "hex "+c.Hexes[0].String())})
	case len(c.Hexes) > 1:
		words = append(words, [2]string{"on", cmp.Or(c.PlaceName, "the marked hexes")})
	}
	if c.PlaceName != "" {
		words[len(words)-1][0] = "at"
	}
	return words
}

func (c *Card) places() (places []string) {
	for _, words := range c.placeWords() {
		switch {
		case c.Radius == 1:
			words[0] += " or next to"
		case c.Radius > 1:
			words[0] = near(c.Radius)
		}
		places = append(places, words[0]+" "+words[1])
	}
	return places
}

// destination is the card's places as they follow "to".
func (c *Card) destination() string {
	var places []string
	for _, words := range c.placeWords() {
		places = append(places, words[1])
	}
	if c.Radius > 0 {
		return fmt.Sprintf("within %s of %s", counted(c.Radius, "1 hex", "hexes"), names.List(places, "or"))
	}
	return names.List(places, "or")
}

func (c *Card) anywhere() string { return names.List(c.places(), "or") }

// bounds gives the card's distances as "2 to 5 hexes" or the like.
func (c *Card) bounds() string {
	switch {
	case c.MinDistance == 0:
		return "at most " + counted(c.MaxDistance, "1 hex", "hexes")
	case c.MaxDistance == 0:
		return fmt.Sprintf("%d or more hexes", c.MinDistance)
	case c.MinDistance == c.MaxDistance:
		return "exactly " + counted(c.MaxDistance, "1 hex", "hexes")
	}
	return fmt.Sprintf("%d to %d hexes", c.MinDistance, c.MaxDistance)
}

// distance puts the card's distances into a phrase, or gives nothing if it has none.
func (c *Card) distance(phrase string) string {
	if c.MinDistance == 0 && c.MaxDistance == 0 {
		return ""
	}
	return fmt.Sprintf(phrase, c.bounds())
}

func (c *Card) means() string {
	if len(c.By) == 0 {
		return ""
	}
	ways := make([]string, len(c.By))
	for i, cause := range c.By {
		ways[i] = cmp.Or(causeWords[cause], cause.String())
	}
	return "by " + names.List(ways, "or")
}

func (c *Card) span() string {
	switch {
	case c.Rounds > 1 && c.Condition.Standing():
		return fmt.Sprintf("for %d rounds running", c.Rounds)
	case c.Rounds > 1:
		return fmt.Sprintf("in each of %d rounds running", c.Rounds)
	case c.Rounds == 1 && !c.Condition.Standing():
		return "in one round"
	}
	return ""
}
