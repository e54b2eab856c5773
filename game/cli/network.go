package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"time"

	"skirmish/data/files/store"
	"skirmish/game/bot"
	"skirmish/game/engine/battle"
	"skirmish/game/play/netplay"
	"skirmish/game/play/record"
	"skirmish/game/play/session"
	"skirmish/game/scenario"
	"skirmish/units"
)

type networkCommands struct {
	Host   hostCommand   `cmd:"" group:"Play" help:"Host a battle for a guest on another machine, and print the join code."`
	Join   joinCommand   `cmd:"" group:"Play" help:"Join a battle with the host's code."`
	Replay replayCommand `cmd:"" group:"Play" help:"Tell a saved game move by move, or verify it."`
	Review reviewCommand `cmd:"" group:"Play" help:"Go over a saved battle: what the dice did, and the decisions that cost most."`
}

// seatFlags say who takes this machine's seat in a network game.
type seatFlags struct {
	Name string    `placeholder:"NAME" help:"What the other player sees you as."`
	Bot  *bot.Kind `placeholder:"NAME" help:"Have a bot, such as tactical or search, play, with no window."`
}

func (f seatFlags) player() record.Player {
	p := record.Player{Name: f.Name}
	if f.Bot != nil {
		p.Bot = f.Bot.String()
	}
	return p
}

// folder is the player's own. A bot can play without one.
func (seatFlags) folder(c *Console) string {
	dir, err := store.Dir()
	c.warn(err)
	return dir
}

// autoplay has the bot play to the end, and prints the result.
func (f seatFlags) autoplay(ctx context.Context, c *Console, link *netplay.Link, seed uint64) error {
	stopWatching := link.Watch(func(news string) { fmt.Fprintln(c.Err, "skirmish:", news) })
	r, err := link.Autoplay(ctx, *f.Bot, seed)
	stopWatching()
	c.warn(link.Close())
	if err != nil {
		return err
	}
	summary := r.Summary()
	return c.answer(summary, standing(summary))
}

// warn prints an error that does not stop the command.
func (c *Console) warn(err error) {
	if err != nil {
		fmt.Fprintln(c.Err, "skirmish:", err)
	}
}

type hostCommand struct {
	Scenario  string  `arg:"" optional:"" help:"A scenario's name or file (default: standard); with --resume, a saved game (default: the latest)."`
	Listen    string  `placeholder:"ADDRESS" help:"Where to listen, as HOST:PORT, HOST or PORT (default: port 47343 on every address)."`
	Advertise string  `placeholder:"ADDRESS" help:"The address for the code, if the guest must dial another, such as your router's."`
	Seat      int     `default:"1" enum:"1,2" placeholder:"1|2" help:"Which of the scenario's armies you command (default: ${default})."`
	FixedArmy bool    `help:"Keep the guest to the scenario's army."`
	Resume    bool    `help:"Host an unfinished game again, with the same code."`
	Seed      *uint64 `placeholder:"N" help:"Fix the dice and decks, for tests: a guest who guesses it knows them all (default: unforeseeable)."`

	seatFlags
	dataFlags
}

type invitation struct {
	Code    string `json:"code"`
	Address string `json:"address"`
	// Resumed is set by --resume.
	Resumed *resumedGame `json:"resumed,omitempty"`
}

// resumedGame says which game --resume has found, since the latest that was saved need not be the latest that was hosted.
type resumedGame struct {
	record.Summary

	File  string    `json:"file"`
	Saved time.Time `json:"saved"`
}

func (g *resumedGame) String() string {
	return fmt.Sprintf("Resuming the game saved on %s, in %s\n%s\n%s\n"+
		"If you meant a later one that had not started, it was never saved: host it again without --resume.",
		g.Saved.Format("Monday 2 January 2006 at 15:04"), g.File, matchUp(g.Summary), standing(g.Summary))
}

func (cmd *hostCommand) Run(ctx context.Context, c *Console) error {
	var (
		host    *netplay.Host
		resumed *resumedGame
		err     error
	)
	if cmd.Resume {
		host, resumed, err = cmd.resume(cmd.folder(c))
	} else {
		host, err = cmd.invite(cmd.folder(c))
	}
	if err != nil {
		return err
	}
	defer host.Close()
	code := host.Code()
	parts := []any{fmt.Sprintf("Join code: %v\nWaiting at %s. The guest runs: skirmish join %s", code, code.Address, shellWord(code.String()))}
	if resumed != nil {
		parts = append(parts, resumed)
	}
	if err := c.answer(invitation{code.String(), code.Address, resumed}, parts...); err != nil {
		return err
	}
	if cmd.Bot == nil {
		data, err := dataFlags{Data: cmd.Data}.live()
		if err != nil {
			return err
		}
		return c.Window.Host(ctx, data, host)
	}
	return cmd.autoplay(ctx, c, host.Link, 0) // the game itself seeds a host's bot
}

func (cmd *hostCommand) place() netplay.Place {
	return netplay.Place{Listen: cmd.Listen, Advertise: cmd.Advertise}
}

func (cmd *hostCommand) invite(dir string) (*netplay.Host, error) {
	library, chosen, err := scenario.Open(cmd.options(), cmp.Or(cmd.Scenario, "standard"))
	if err != nil {
		return nil, err
	}
	return netplay.Invite(netplay.Invitation{
		Library: library, Scenario: chosen, Player: cmd.player(), Seat: battle.Army(cmd.Seat - 1),
		FixedArmy: cmd.FixedArmy, Seed: cmd.Seed, Place: cmd.place(), Dir: dir,
	})
}

func (cmd *hostCommand) resume(dir string) (*netplay.Host, *resumedGame, error) {
	if !reflect.ValueOf(cmd.dataFlags).IsZero() || cmd.Seed != nil || cmd.FixedArmy || cmd.Seat != 1 || cmd.Name != "" {
		return nil, nil, errors.New("a resumed game keeps its data, dice, names and seats: --resume goes only with --listen, --advertise and --bot")
	}
	path := cmd.Scenario
	if path == "" {
		saves := record.List(dir)
		latest := slices.IndexFunc(saves, func(e record.Entry) bool { return e.Hosted && e.Result == nil && e.Name == "" })
		if latest < 0 {
			return nil, nil, fmt.Errorf("there is no unfinished network game among the autosaves in %s: a game is first saved when its guest is ready", dir)
		}
		path = saves[latest].Path
	}
	r, err := record.Open(path)
	if err != nil {
		return nil, nil, err
	}
	file, err := os.Stat(path)
	if err != nil {
		return nil, nil, err
	}
	host, err := netplay.Resume(r, cmd.place(), cmd.player().Bot, dir)
	return host, &resumedGame{r.Summary(), path, file.ModTime()}, err
}

type joinCommand struct {
	Code []string      `arg:"" help:"The host's join code. Add @ADDRESS to reach the host elsewhere than the code says."`
	Army string        `placeholder:"FILE" help:"An army file to bring in place of the scenario's army."`
	Wait time.Duration `default:"5m" placeholder:"TIME" help:"How long a bot waits for a lost host to come back (default: ${default})."`
	Seed *uint64       `placeholder:"N" help:"Fix the bot's own choices. The dice are the host's."`

	seatFlags
}

func (cmd *joinCommand) Run(ctx context.Context, c *Console) error {
	code, err := netplay.ParseCode(strings.Join(cmd.Code, " "))
	if err != nil {
		return err
	}
	var army *units.Army
	if cmd.Army != "" {
		army = new(units.Army)
		if *army, err = units.OpenArmy(cmd.Army); err != nil {
			return err
		}
	}
	request := netplay.JoinRequest{Code: code, Player: cmd.player(), Dir: cmd.folder(c)}
	if cmd.Bot == nil {
		data, err := dataFlags{}.live()
		if err != nil {
			return err
		}
		return c.Window.Join(ctx, data, request, army)
	}
	request.Patience = max(cmd.Wait, time.Millisecond)
	guest := netplay.Join(request)
	defer guest.Close()
	if err := accept(ctx, c, guest, army); err != nil {
		return err
	}
	return cmd.autoplay(ctx, c, guest.Link, *cmp.Or(cmd.Seed, new(session.NewSeed())))
}

// accept shows how the host's data differs from the built-in, and takes the offer if the game has yet to start.
func accept(ctx context.Context, c *Console, guest *netplay.Guest, army *units.Army) error {
	offer, err := guest.AwaitOffer(ctx)
	if err != nil || offer == nil {
		return err
	}
	differences, err := offer.Differences()
	if err != nil {
		return err
	}
	if len(differences) > 0 {
		fmt.Fprintf(c.Err, "The host's data differs from the built-in data:\n  %s\n", strings.Join(differences, "\n  "))
	}
	return guest.AcceptAndWait(ctx, army)
}
