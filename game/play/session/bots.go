package session

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"

	"skirmish/game"
	"skirmish/game/bot"
	"skirmish/game/engine/battle"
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
			if trouble = s.Trouble(); errors.Is(trouble, ErrNotSaved) {
				trouble = nil // Close reports it
			}
			return trouble != nil || s.view.Over() || s.Ready()
		})
		if err = errors.Join(err, trouble); err != nil || s.view.Over() {
			return err
		}
		if player == nil {
			player = newPilot(kind, seed, s.Players()[0].Bot == "" || s.Players()[1].Bot == "")
		}
		action := player.choose(s.view, len(s.history))
		if audience != s {
			if err := audience.until(ctx, audience.caughtUp); err != nil {
				return err
			}
		}
		if err := s.Submit(action); err != nil && !errors.Is(err, ErrBehind) {
			return fmt.Errorf("the %s bot's action was refused: %w", kind, err)
		}
	}
}

// botSeat is a bot that plays in a session.
type botSeat struct {
	bot  *bot.Bot
	seed uint64
	// plans marks a bot whose choice of an activation would be lost if it were seeded again half-way.
	plans, seeded bool
}

// newPilot lets a search take longer where a person plays, and so sets the pace.
func newPilot(kind bot.Kind, seed uint64, withPerson bool) *botSeat {
	if kind == bot.Search && withPerson {
		return &botSeat{bot: bot.NewSearch(bot.HardBudget), seed: seed, plans: true}
	}
	return &botSeat{bot: bot.New(kind), seed: seed, plans: kind == bot.Search}
}

// choose gives the bot a stream for each step, so that a game that is loaded goes on as it would have.
func (p *botSeat) choose(v *game.View, step int) game.Action {
	if !p.seeded || !p.plans || v.Battle.Activation.Figure == battle.None {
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

type hint struct{ action atomic.Pointer[game.Action] }

// AskHint has the strongest bot work out, in the background, what it would do now. Any update cancels it.
func (s *Session) AskHint() {
	if s.hint != nil || !s.Ready() {
		return
	}
	h, view, step := new(hint), s.view, len(s.history)
	s.hint = h
	go func() {
		action := newPilot(bot.Search, 0, true).choose(view, step)
		h.action.Store(&action)
	}()
}

// Hint returns the action that AskHint asked for, once its state is Hinted.
func (s *Session) Hint() (game.Action, HintState) {
	if s.hint == nil {
		return game.Action{}, NoHint
	}
	if action := s.hint.action.Load(); action != nil {
		return *action, Hinted
	}
	return game.Action{}, Thinking
}
