// Package bot holds the computer players. Each sees only its seat's view,
// draws on its own stream of chance, and allocates nothing in play.
package bot

import (
	"skirmish/data/files/names"
	"skirmish/game"
	"skirmish/game/bot/missioncommandbot"
	"skirmish/game/bot/tactics"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/dice"
)

// Kind is a sort of bot.
type Kind uint8

// The kinds of bot, weakest first.
const (
	// Random takes any allowed action.
	Random Kind = iota
	// Rush closes with the nearest enemy and attacks it.
	Rush
	// Novice is Tactical with a narrow look and much noise.
	Novice
	// Tactical has a net, trained by self-play, choose among a few options.
	Tactical
	// QuickSearch is Search on a budget that lets it play thousands of games.
	QuickSearch
	// Search tries Tactical's options by playing on from them.
	Search
	// Kinds is their number.
	Kinds
)

var kindNames = names.Enum[Kind]{Kind: "bot", Names: []string{"random", "rush", "novice", "tactical", "quick-search", "search"}}

func (k Kind) String() string { return kindNames.Name(k) }

// MarshalText writes the bot's name.
func (k Kind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads a bot's name.
func (k *Kind) UnmarshalText(text []byte) error { return kindNames.Parse(text, k) }

// commander makes the battle's decisions for a seat.
type commander interface {
	Choose(v *game.View, chance *dice.Source) battle.Action
	// Forget drops what it had decided in an earlier game.
	Forget()
}

// Bot plays one seat. It can take over at any point of a match, and serves one goroutine at a time.
// Making one is costly, so keep it from game to game.
type Bot struct {
	kind       Kind
	chance     dice.Source
	commander  commander
	cardPlayer missioncommandbot.Bot
}

// styles is how widely each of the learned bots looks.
var styles = [Kinds]tactics.Style{
	Novice:   {Noise: 125, Scouts: 1, Targets: 1},
	Tactical: {Noise: 12, Scouts: 3, Targets: 2},
	Search:   {Noise: 12, Scouts: tactics.MostScouts, Targets: 4},
}

// Style is how a learned bot of this kind looks.
func (k Kind) Style() tactics.Style { return styles[k] }

// NewPlanned returns a bot that plays by a planner of the caller's own, such as one in training.
func NewPlanned(planner *tactics.Planner) *Bot { return &Bot{kind: Tactical, commander: planner} }

// New returns a bot of a kind, at its default strength.
func New(kind Kind) *Bot {
	switch kind {
	case Random:
		return &Bot{kind: kind, commander: newRandom()}
	case Rush:
		return &Bot{kind: kind, commander: &rush{}}
	case QuickSearch:
		return NewSearch(QuickBudget)
	case Search:
		return NewSearch(DefaultBudget)
	}
	return &Bot{kind: kind, commander: tactics.New(tactics.Trained(), styles[kind])}
}

// NewSearch returns a search bot that plays out so many actions for each decision.
func NewSearch(budget int) *Bot {
	return &Bot{kind: Search, commander: &search{NewLookahead(), budget}}
}

// StopWhen has a search cut itself short once a function returns true. It then answers with an allowed, but weaker, action.
func (b *Bot) StopWhen(stopped func() bool) {
	if s, ok := b.commander.(*search); ok {
		s.stopped = stopped
	}
}

// Searched reports whether the bot is part of the way through actions that a search chose, which seeding it would lose.
func (b *Bot) Searched(v *game.View) bool {
	s, ok := b.commander.(*search)
	return ok && s.advisor.Committed(v.Battle)
}

// Seed gives the bot its seat's stream of the numbered game of a seed.
func (b *Bot) Seed(seed, number uint64, seat battle.Army) {
	b.chance = dice.New(seed, number, dice.Bots+dice.Stream(seat))
	b.commander.Forget()
}

// Choose returns an allowed action for a seat whose turn it is.
func (b *Bot) Choose(v *game.View) (a game.Action) {
	b.choose(v, &a)
	return a
}

// choose fills in a zero action. Handing one back by value, call after call, shows in the simulator's speed.
func (b *Bot) choose(v *game.View, a *game.Action) {
	if v.Deciding != game.Battle {
		*a = b.playCards(v)
		return
	}
	a.Battle = b.commander.Choose(v, &b.chance)
}
