package scenario

import (
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"skirmish/data/files/names"
	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/goals"
	"skirmish/game/engine/missions"
	"skirmish/game/engine/rules"
	"skirmish/hexmap"
	"skirmish/units"
)

// The limits on a campaign.
const (
	FewestBattles, MostBattles = 5, 7
	maxBriefing                = 500
	maxNames                   = 200
)

// Campaign is linked battles between two lasting armies. It carries all its data, so it is played with no other file,
// and it never changes. Package campaign has its rules.
type Campaign struct {
	Label

	// Front is the map on which the battles lie.
	Front *hexmap.Board `json:"front"`
	Rules rules.Rules   `json:"rules"`
	// CostSet is the ID of the set, if any, that its file names. It is already part of Rules and Cards, so a save leaves it out.
	CostSet string `json:"-"`
	// Cards are those that the armies start with, may recruit or burst into.
	Cards units.Cards `json:"cards"`
	Sides [2]Side     `json:"armies"`
	// Budget is what an army may cost in the first battle, and Growth is added to it for each after that.
	Budget   int                 `json:"budget"`
	Growth   int                 `json:"growth"`
	Upgrades []units.Improvement `json:"upgrades"`
	// Missions is nil unless a battle is played with them.
	Missions *missions.Box `json:"missions,omitempty"`
	// Battles starts with the one that is fought first.
	Battles []Battle `json:"battles"`
}

// Side is one of a campaign's armies, as it starts.
type Side struct {
	units.Army

	// Recruits are the units that it may buy, and Names what its figures are called, in turn.
	Recruits []string `json:"recruits"`
	Names    []string `json:"names,omitempty"`
	// Victory is read out if it wins.
	Victory string `json:"victory,omitempty"`
}

// Battle is a place on a campaign's front, and the fight for it.
type Battle struct {
	Name     string     `json:"name"`
	Briefing string     `json:"briefing"`
	At       hexmap.Hex `json:"at"`
	// Links are the places in Battles of those that it has a road to. A road is listed at both of its ends.
	Links []int `json:"links"`
	// Spoils is added to its winner's budget for the rest of the campaign.
	Spoils   int           `json:"spoils,omitempty"`
	Board    *hexmap.Board `json:"map"`
	Rounds   int           `json:"rounds"`
	Missions bool          `json:"missions,omitempty"`
	Goals    []goals.Goal  `json:"goals,omitempty"`
}

// Roster returns the campaign's cards.
func (c *Campaign) Roster() *units.Roster {
	roster := new(units.Roster)
	for i := range c.Cards {
		_ = roster.Put(&c.Cards[i]) // a list of cards is within a roster's limits
	}
	return roster
}

// Room is the most figures that an army can deploy on the battle's map.
func (b *Battle) Room(army battle.Army) int {
	return b.Board.HexesOf([...]hexmap.Terrain{hexmap.ZoneA, hexmap.ZoneB}[army]).Len()
}

// Setup makes one of the battles ready to play with a card for each figure. A goal that these armies put out of reach is left out.
func (c *Campaign) Setup(place int, figures [2]units.Cards) (*game.Setup, error) {
	spec := c.spec(place, figures)
	if len(spec.Goals) > 0 {
		fight, err := battle.NewSetup(spec.Battle)
		if err != nil {
			return nil, err
		}
		spec.Goals = slices.DeleteFunc(slices.Clone(spec.Goals), func(g goals.Goal) bool { return len(g.Faults(fight)) > 0 })
	}
	return game.NewSetup(spec)
}

func (c *Campaign) spec(place int, figures [2]units.Cards) game.Spec {
	b, roster := &c.Battles[place], c.Roster()
	spec := game.Spec{Name: b.Name, Goals: b.Goals, Battle: battle.Spec{Board: b.Board, Rules: c.Rules, Rounds: b.Rounds}}
	if b.Missions {
		spec.Missions = c.Missions
	}
	for army, cards := range figures {
		spec.Battle.Armies[army] = battle.Force{Name: c.Sides[army].Name, Units: cards}
		for i := range cards {
			spec.Battle.Spawn = roster.AddSpawn(spec.Battle.Spawn, &cards[i])
		}
	}
	return spec
}

// StartingFigures returns a card for each figure of the armies as they start.
func (c *Campaign) StartingFigures() (figures [2]units.Cards) {
	roster := c.Roster()
	for army := range c.Sides {
		for _, card := range roster.Muster(c.Sides[army].Army, 0).Figures {
			figures[army] = append(figures[army], *card)
		}
	}
	return figures
}

// cutOff returns the first battle to which no road leads from the opening one, or -1.
func (c *Campaign) cutOff() int {
	reached := []int{0}
	for i := 0; i < len(reached); i++ {
		for _, next := range c.Battles[reached[i]].Links {
			if !slices.Contains(reached, next) {
				reached = append(reached, next)
			}
		}
	}
	for place := range c.Battles {
		if !slices.Contains(reached, place) {
			return place
		}
	}
	return -1
}

// Validate says why the campaign cannot be played. It holds one from a save or another machine to the limits of a file.
func (c *Campaign) Validate() error {
	if c.Front == nil || c.Rules == (rules.Rules{}) || len(c.Battles) < FewestBattles || len(c.Battles) > MostBattles ||
		!withinBudget(c.Budget) || !withinBudget(c.Growth) || len(c.Upgrades) > units.MaxFigures || len(c.Cards) > units.MaxFigures {
		return errors.New("the campaign lacks its front, rules or battles, or is past a limit")
	}
	err := names.Check(c.Name)
	for i := range c.Cards {
		err = errors.Join(err, c.Cards[i].Validate(), checkMarches(&c.Cards[i]))
	}
	for army := range c.Sides {
		err = errors.Join(err, c.checkSide(&c.Sides[army]))
	}
	for place := 0; place < len(c.Battles) && err == nil; place++ {
		if err = c.checkBattle(place); err != nil {
			err = fmt.Errorf("battle %d: %w", place+1, err)
		}
	}
	if err == nil && c.cutOff() >= 0 {
		return errors.New("no road leads to one of the battles")
	}
	return err
}

func checkMarches(card *units.Unit) error {
	if card.IsStructure() {
		return fmt.Errorf("%s is a structure, which cannot march with a campaign's army", card.Name)
	}
	return nil
}

func withinBudget(points int) bool { return points >= 0 && points <= maxBudget }

func (c *Campaign) checkSide(side *Side) error {
	if len(side.Names) > maxNames || len(side.Recruits) > units.MaxFigures || len(side.Squads) > units.MaxFigures {
		return errors.New("an army has more names or units than the limit")
	}
	roster := c.Roster()
	err := errors.Join(names.Check(side.Name), checkBriefing(side.Victory), roster.Muster(side.Army, c.Budget).Err())
	for _, name := range side.Names {
		err = errors.Join(err, names.Check(name))
	}
	// A unit that is limited to one is gone once it falls, and an army with nobody to field would stop the campaign for good.
	lasting := false
	for _, unit := range side.Recruits {
		alone := roster.Muster(units.Army{Name: side.Name}.With(unit, 1), 0)
		if err = errors.Join(err, alone.Err()); len(alone.Figures) == 0 {
			continue
		}
		if alone.Figures[0].Name != unit {
			return fmt.Errorf("a recruit of %s is not spelt as on its card", side.Name)
		}
		lasting = lasting || alone.Cost <= c.Budget && alone.Figures[0].Limit != 1
	}
	if err == nil && !lasting {
		return fmt.Errorf("%s could be left with nobody: its recruits need a unit that costs at most %d points and is not limited to one", side.Name, c.Budget)
	}
	return err
}

func (c *Campaign) checkBattle(place int) error {
	b := &c.Battles[place]
	if !c.Front.Contains(b.At) || !withinBudget(b.Spoils) || slices.ContainsFunc(b.Links, func(to int) bool { return to < 0 || to >= len(c.Battles) }) {
		return errors.New("its place, its spoils or one of its roads is out of range")
	}
	_, err := game.NewSetup(c.spec(place, c.StartingFigures()))
	return errors.Join(names.Check(b.Name), checkBriefing(b.Briefing), err)
}

func checkBriefing(text string) error {
	if length := utf8.RuneCountInString(text); length > maxBriefing {
		return fmt.Errorf("the text has %d characters, over the limit of %d", length, maxBriefing)
	}
	return nil
}
