package cli

import (
	"context"
	"errors"
	"io"
	"testing"

	"github.com/stretchr/testify/assert"

	"skirmish/game/scenario"
)

type brokenWindow struct{ Window }

func (brokenWindow) Menu(context.Context, scenario.Live) error {
	return errors.New("cannot open the window")
}

func TestAnErrorThatNoConsoleTakesIsShownInABox(t *testing.T) {
	reader, closed := io.Pipe()
	reader.Close()
	for stderr, want := range map[io.Writer]string{closed: "cannot open the window", io.Discard: ""} {
		alerted := ""
		console := Console{Out: io.Discard, Err: stderr, Window: brokenWindow{}, Alert: func(message string) { alerted += message }}
		assert.Equal(t, failed, Run(t.Context(), nil, console))
		assert.Equal(t, want, alerted)
	}
}
