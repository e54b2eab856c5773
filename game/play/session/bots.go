package session

import (
	"context"
	"errors"
	"fmt"

	"skirmish/game"
	"skirmish/game/bot"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/dice"
	"skirmish/game/play/decision"
)

// Autoplay has a bot decide for the session's seats, if it has any, and returns when the game is over.
func (s *Session) Autoplay(ctx context.Context, kind bot.Kind, seed uint64) error {
	return s.autoplay(ctx, kind, seed, s)
}

// autoplay stays at most one action ahead of an audience, so that a game which is closed is saved where it was seen.
func (s *Session) autoplay(ctx context.Context, kind bot.Kind, seed uint64, audience *Session) error {
	var player *botSeat
	for {
		var trouble error
		err := s.until(ctx, func() bool {
			s.CatchUp()
			trouble = s.Trouble()
			return trouble != nil || s.view.Over() || s.Ready()
		})
		if err = errors.Join(err, trouble); err != nil || s.view.Over() {
			return err
		}
		if player == nil {
			player = newBotSeat(ctx, kind, seed, s.Players()[0].Bot == "" || s.Players()[1].Bot == "")
		}
		action := player.choose(s.view, len(s.history))
		// This also keeps a search that was cut short from being played.
		if err := audience.until(ctx, func() bool { return audience == s || audience.caughtUp() }); err != nil {
			return err
		}
		if err := s.Submit(action); err != nil && !errors.Is(err, ErrBehind) {
			return fmt.Errorf("the %s bot's action was refused: %w", kind, err)
		}
	}
}

// botSeat is a bot that plays in a session.
type botSeat struct {
	bot    *bot.Bot
	seed   uint64
	seeded bool
}

// newBotSeat lets a search take longer where a person plays, and so sets the pace. It stops when the context ends.
func newBotSeat(ctx context.Context, kind bot.Kind, seed uint64, withPerson bool) *botSeat {
	p := &botSeat{seed: seed}
	if kind == bot.Search && withPerson {
		p.bot = bot.NewSearch(bot.HardBudget)
	} else {
		p.bot = bot.New(kind)
	}
	p.bot.StopWhen(func() bool { return ctx.Err() != nil })
	return p
}

// choose gives the bot a stream for each step, so that a game that is loaded goes on as it would have.
// A search is left to carry out what it has found.
func (p *botSeat) choose(v *game.View, step int) game.Action {
	if !p.seeded || !p.bot.Searched(v) {
		p.bot.Seed(p.seed, uint64(step), v.Seat)
		p.seeded = true
	}
	return p.bot.Choose(v)
}

// HintState is how far a hint has got.
type HintState uint8

// The states of a hint.
const (
	NoHint HintState = iota
	Thinking
	Hinted
)

// hint is a search in the background. Its run is there once done has closed.
type hint struct {
	run    []battle.Action
	done   chan struct{}
	cancel context.CancelFunc
}

// AskHint has the strongest bot work out, in the background, how it would take the battle's next decision. Any update cancels it.
func (s *Session) AskHint() {
	if s.hint.Load() != nil || !s.Ready() || s.view.Deciding != game.Battle {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	h, view, step := &hint{done: make(chan struct{}), cancel: cancel}, s.view, len(s.history)
	s.hint.Store(h)
	go func() {
		defer close(h.done)
		adviser := newBotSeat(ctx, bot.Search, 0, true).bot
		pairing := bot.NewPairing(adviser, adviser)
		pairing.Match.Imagine(view, &dice.Source{})
		pairing.Seed(0, uint64(step))
		if h.run = decision.Take(pairing); view.Battle.Phase == battle.Deployment {
			h.run = h.run[:1] // a figure at a time, which leaves the player to press Ready
		}
	}()
}

func (s *Session) cancelHint() {
	if h := s.hint.Swap(nil); h != nil {
		h.cancel()
	}
}

// Hint returns the actions that AskHint asked for, once its state is Hinted.
func (s *Session) Hint() ([]battle.Action, HintState) {
	h := s.hint.Load()
	if h == nil {
		return nil, NoHint
	}
	select {
	case <-h.done:
		return h.run, Hinted
	default:
		return nil, Thinking
	}
}
