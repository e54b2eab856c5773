// Package cli is the command line. Each group of commands has a file, and each
// command is a kong struct with a method Run(context.Context, *Console) error,
// less whichever argument it does not need.
package cli

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"skirmish/data/files/names"
)

// root lists the groups of commands in the order that --help shows them.
type root struct {
	JSON    bool             `help:"Print one JSON object in place of the text."`
	Version kong.VersionFlag `help:"Print the version and exit."`

	windowCommands
	networkCommands
	dataCommands
	labCommands
	cardCommands
	campaignCommands
}

// Exit statuses.
const (
	failed      = 1
	misused     = 2
	interrupted = 130
)

// Run carries out a command line and returns the exit status.
func Run(ctx context.Context, args []string, console Console) int {
	var (
		commands root
		answered bool // by --help or --version
	)
	parser := newParser(&commands, &console, func(int) { answered = true })
	if len(args) > 0 && args[0] == "help" {
		args = append(slices.Clone(args[1:]), "--help")
	}
	if len(args) > 0 && !strings.HasPrefix(args[0], "-") {
		parser.Model.DefaultCmd = nil // so that a misspelt command is not taken for the window's argument
	}
	parsed, err := parser.Parse(args)
	if answered {
		return 0
	}
	if err != nil {
		fmt.Fprintf(console.Err, "skirmish: %v\nTry \"%s --help\".\n", err, commandSoFar(err))
		return misused
	}
	console.json = commands.JSON
	parsed.BindTo(ctx, (*context.Context)(nil))
	switch err := parsed.Run(&console); {
	case err == nil:
		return 0
	case errors.Is(err, context.Canceled):
		fmt.Fprintln(console.Err, "skirmish: interrupted")
		return interrupted
	default:
		message := names.Printable(err.Error())
		if _, lost := fmt.Fprintln(console.Err, message); lost != nil {
			console.Alert(message)
		}
		return failed
	}
}

func newParser(commands *root, console *Console, exit func(int)) *kong.Kong {
	return kong.Must(commands,
		kong.Name("skirmish"),
		kong.Description("A hex-grid wargame with a playtesting lab built in. With no command it opens the window."),
		kong.Writers(console.Out, console.Err),
		kong.Exit(exit),
		kong.TypeMapper(reflect.TypeFor[string](), kong.MapperFunc(verbatim)),
		kong.TypeMapper(reflect.TypeFor[int](), decimal(strconv.Atoi)),
		kong.TypeMapper(reflect.TypeFor[uint64](), decimal(func(text string) (uint64, error) { return strconv.ParseUint(text, 10, 64) })),
		kong.NamedMapper("percent", kong.MapperFunc(percentage)),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, FlagsLast: true, WrapUpperBound: 110}),
		kong.Vars{"version": "skirmish " + version()},
	)
}

// verbatim keeps an argument's bytes. Kong alone replaces those that are not UTF-8, which a file's name may hold.
func verbatim(ctx *kong.DecodeContext, target reflect.Value) error {
	token, err := ctx.Scan.PopValue("string")
	target.SetString(fmt.Sprint(token.Value))
	return err
}

// decimal reads a whole number in base ten. Kong alone takes 010 for eight, and refuses 08.
func decimal[T any](parse func(string) (T, error)) kong.MapperFunc {
	return func(ctx *kong.DecodeContext, target reflect.Value) error {
		var text string
		if err := ctx.Scan.PopValueInto("number", &text); err != nil {
			return err
		}
		number, err := parse(strings.TrimSpace(text))
		if err != nil {
			return fmt.Errorf("expected a whole number in plain digits, not %.40q", text)
		}
		target.Set(reflect.ValueOf(number))
		return nil
	}
}

// percentage reads a number with or without its % sign.
func percentage(ctx *kong.DecodeContext, target reflect.Value) error {
	var text string
	if err := ctx.Scan.PopValueInto("percentage", &text); err != nil {
		return err
	}
	number, err := strconv.ParseFloat(strings.TrimSpace(strings.TrimSuffix(text, "%")), 64)
	read := reflect.ValueOf(number).Convert(target.Type())
	if err != nil || read.CanInt() && float64(read.Int()) != number {
		return fmt.Errorf("expected a percentage such as 25, not %.40q", text)
	}
	target.Set(read)
	return nil
}

// commandSoFar names the command that a faulty line was on its way to.
func commandSoFar(err error) string {
	if fault, ok := errors.AsType[*kong.ParseError](err); ok && fault.Context.Selected() != nil && !fault.Context.Selected().Hidden {
		return fault.Context.Selected().FullPath()
	}
	return "skirmish"
}

// version is the tag or commit that the Go toolchain stamped into the binary.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return info.Main.Version
	}
	return "(unknown)"
}
