package menu

import (
	"context"

	"skirmish/data/files/store"
	"skirmish/game/play/netplay"
	"skirmish/game/scenario"
	"skirmish/game/ui"
	"skirmish/game/ui/lobby"
	"skirmish/game/ui/setup"
	"skirmish/units"
)

// Window opens the window for the command line. Each method returns when it closes.
type Window struct{}

// Menu opens it on the title screen.
func (Window) Menu(ctx context.Context, data scenario.Live) error { return run(ctx, data, nil) }

// Play opens it on a battle. A person takes each seat that has no bot.
func (Window) Play(ctx context.Context, data scenario.Live, s scenario.Scenario, bots [2]string, seed uint64) error {
	return run(ctx, data, func(app *ui.App) error { return startBattle(app, setup.Plan{Scenario: s, Bots: bots}, seed) })
}

// Host opens it on the wait for a guest.
func (Window) Host(ctx context.Context, data scenario.Live, host *netplay.Host) error {
	return run(ctx, data, func(app *ui.App) error {
		app.Push(lobby.Host(host))
		return nil
	})
}

// Join opens it on joining a host. The army is nil to take the scenario's.
func (Window) Join(ctx context.Context, data scenario.Live, request netplay.JoinRequest, army *units.Army) error {
	return run(ctx, data, func(app *ui.App) error {
		app.Push(lobby.Join(request, army))
		return nil
	})
}

// run opens the window on the title screen, or on what first puts over it, and returns when the window closes.
func run(ctx context.Context, data scenario.Live, first func(*ui.App) error) error {
	dir, err := store.Dir()
	if err != nil {
		return err
	}
	app := ui.NewApp(dir, data.Library)
	app.Push(new(Title))
	if len(data.Paths) > 0 {
		// The game is still worth playing where files cannot be watched.
		if stop, err := app.Watch(data.Paths, data.Reload); !app.Report(err) {
			defer stop()
		}
	}
	if first != nil {
		if err := first(app); err != nil {
			return err
		}
	}
	return app.Run(ctx)
}
