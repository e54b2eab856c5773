// Skirmish is a hex-grid wargame with a playtesting lab built in.
package main

import (
	"context"
	"os"
	"os/signal"

	"skirmish/game/cli"
	"skirmish/game/ui/kit/system"
	"skirmish/game/ui/menu"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	// The first Ctrl-C asks the command to wrap up; the second ends the program.
	context.AfterFunc(ctx, stop)
	os.Exit(cli.Run(ctx, os.Args[1:], cli.Console{Out: os.Stdout, Err: os.Stderr, Window: menu.Window{}, Alert: system.Alert}))
}
