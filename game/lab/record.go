package lab

import (
	"context"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"strings"
	"unicode"

	"skirmish/data/files/names"
	"skirmish/game"
	"skirmish/game/play/record"
)

// Record plays the numbered game of a setup again, just as any question played it, and returns its record.
// It may be called while a question is running.
func (r *Runner) Record(setup *game.Setup, number int) (*record.Record, error) {
	return r.newWorker().record(setup, number)
}

// RecordNames returns what gives each numbered game of a setup the name of its file. The name
// holds a digest of the data and the bots, so that a game is never saved over a different one.
func (m Method) RecordNames(setup *game.Setup) func(number int) string {
	// With letters and digits alone, it needs no quotes in any shell.
	words := strings.FieldsFunc(strings.ToLower(setup.Name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	played, _ := json.Marshal([]any{setup, m.Bots}) // the game's own values always encode
	stem := fmt.Sprintf("%s-%08x-seed%d", names.FileName(strings.Join(words, "-")), crc32.ChecksumIEEE(played), m.Seed)
	return func(number int) string { return fmt.Sprintf("%s-%06d%s", stem, number, record.Extension) }
}

func (w *Worker) record(setup *game.Setup, number int) (*record.Record, error) {
	players := [2]record.Player{{Bot: w.Bots[0].String()}, {Bot: w.Bots[1].String()}}
	r := record.New(setup, players, w.Seed, uint64(number))
	for w.pairing.Begin(setup, w.Seed, uint64(number)); !w.pairing.Match.Over(); {
		if w.abandon.Load() {
			return nil, context.Canceled
		}
		if err := r.Apply(w.pairing.Step(nil)); err != nil {
			return nil, fmt.Errorf("game %d cannot be recorded: %w", number, err)
		}
	}
	return r, nil
}
