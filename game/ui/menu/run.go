package menu

import (
	"context"

	"skirmish/data/savefile"
	"skirmish/game/scenario"
	"skirmish/game/ui"
)

// Data is where the window's data comes from.
type Data struct {
	Library *scenario.Library
	// Reload reads the library again, whenever something at or under the Paths is saved.
	Reload func() (*scenario.Library, error)
	Paths  []string
}

// Run opens the window on the title screen, or on what first puts over it, and returns when the window closes.
func Run(ctx context.Context, data Data, first func(*ui.App) error) error {
	dir, err := savefile.Dir()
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
