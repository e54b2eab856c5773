package playtest

import (
	"context"
	"fmt"
	"strings"
	"unicode"

	"skirmish/data/names"
	"skirmish/game"
	"skirmish/game/record"
)

// Record plays the numbered game of a setup again, just as any question played it, and returns its record.
// It may be called while a question is running.
func (l *Lab) Record(setup *game.Setup, number int) (*record.Record, error) {
	return l.newBench().record(setup, number)
}

// RecordName is the name of a game's file.
func RecordName(scenario string, seed uint64, number int) string {
	// With letters and digits alone, it needs no quotes in any shell.
	words := strings.FieldsFunc(strings.ToLower(scenario), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return fmt.Sprintf("%s-seed%d-%06d%s", names.FileName(strings.Join(words, "-")), seed, number, record.Extension)
}

func (b *Bench) record(setup *game.Setup, number int) (*record.Record, error) {
	players := [2]record.Player{{Bot: b.Bots[0].String()}, {Bot: b.Bots[1].String()}}
	r := record.New(setup, players, b.Seed, uint64(number))
	for b.table.Begin(setup, b.Seed, uint64(number)); !b.table.Match.Over(); {
		if b.abandon.Load() {
			return nil, context.Canceled
		}
		if err := r.Apply(b.table.Step(nil)); err != nil {
			return nil, fmt.Errorf("game %d cannot be recorded: %w", number, err)
		}
	}
	return r, nil
}
