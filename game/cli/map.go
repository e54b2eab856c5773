package cli

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"skirmish/game/engine/combat"
	"skirmish/game/engine/rules"
	"skirmish/hexmap"
)

type mapCommands struct {
	Sight    sightCommand    `cmd:"" help:"Show what a standing figure sees on an empty board."`
	Drift    driftCommand    `cmd:"" help:"Give the chance that a rocket or grenade lands on each hex."`
	Generate generateCommand `cmd:"" help:"Make a fair map from a seed."`
}

// mapQuestion is what every question about a map begins with.
type mapQuestion struct {
	Map  string     `arg:"" help:"A map's name, or the path of its file."`
	From hexmap.Hex `required:"" placeholder:"C,R" help:"The figure's column and row, from 0,0 at the top left."`

	dataFlags
}

func (q *mapQuestion) open() (*hexmap.Board, rules.Rules, error) {
	library, err := q.load()
	if err != nil {
		return nil, rules.Rules{}, err
	}
	found, err := library.Map(q.Map)
	if err == nil {
		err = onBoard(found.Board, "--from", q.From)
	}
	return found.Board, library.Rules(library.Blank()), err
}

func onBoard(board *hexmap.Board, flag string, h hexmap.Hex) error {
	if board.Contains(h) {
		return nil
	}
	return fmt.Errorf("%s %v is off %s, which runs from 0,0 to %v", flag, h, board.Name, hexmap.At(board.Width-1, board.Height-1))
}

type sightCommand struct {
	mapQuestion
}

func (cmd *sightCommand) Run(c *Console) error {
	board, _, err := cmd.open()
	if err != nil {
		return err
	}
	seen := *board.Visible(cmd.From)
	seen.Remove(cmd.From)
	var picture strings.Builder
	for row := range board.Height {
		line := fmt.Appendf(nil, "%2d %s", row, strings.Repeat(" ", row&1))
		for col := range board.Width {
			mark, h := ' ', hexmap.At(col, row)
			if h == cmd.From {
				mark = '@'
			} else if seen.Has(h) || board.Terrain(h).Solid() {
				mark = board.Terrain(h).Mark()
			}
			line = fmt.Appendf(line, " %c", mark)
		}
		fmt.Fprintln(&picture, strings.TrimRight(string(line), " "))
	}
	return c.answer(map[string]any{"visible": slices.AppendSeq([]hexmap.Hex{}, seen.All())},
		fmt.Sprintf("From %v (@) a standing figure sees %d other hexes of %s. Hidden ones are blank.", cmd.From, seen.Len(), board.Name),
		strings.TrimSuffix(picture.String(), "\n"))
}

type driftCommand struct {
	mapQuestion

	To      hexmap.Hex     `required:"" placeholder:"C,R" help:"The hex aimed at. Range and sight are not checked."`
	Kind    combat.Missile `required:"" placeholder:"rocket|frag|plasma" help:"What is fired or thrown."`
	Spotted bool           `help:"A Missile Spotter has marked the hex, which helps a rocket."`
}

func (cmd *driftCommand) Run(c *Console) error {
	board, inForce, err := cmd.open()
	if err == nil {
		err = onBoard(board, "--to", cmd.To)
	}
	switch {
	case err != nil:
		return err
	case cmd.To == cmd.From:
		return errors.New("--from and --to must differ: the line between them sets the way that a miss drifts")
	case board.Terrain(cmd.To).Solid():
		return fmt.Errorf("--to %v is a %s, which cannot be aimed at", cmd.To, strings.ToLower(board.Terrain(cmd.To).String()))
	}
	throw := combat.Throw{Missile: cmd.Kind, Aim: cmd.To, Forward: hexmap.Toward(cmd.From, cmd.To, hexmap.East), Spotted: cmd.Spotted}
	landing := throw.Landings(&inForce, board)
	t := newTable("Hex", "Chance", "Hexes off")
	for _, h := range slices.SortedFunc(maps.Keys(landing), func(a, b hexmap.Hex) int {
		return cmp.Or(cmp.Compare(hexmap.Distance(cmd.To, a), hexmap.Distance(cmd.To, b)), cmp.Compare(a, b))
	}) {
		t.add(h, percent(landing[h]), hexmap.Distance(cmd.To, h))
	}
	return c.answer(map[string]any{"landing": landing}, fmt.Sprintf("It lands on %v %s of the time.", cmd.To, percent(landing[cmd.To])), t)
}
