package cli

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// outcome is what a command line printed and its exit status.
type outcome struct {
	out, err string
	status   int
}

func run(t *testing.T, args ...string) outcome {
	t.Helper()
	var out, err strings.Builder
	status := Run(t.Context(), args, Console{Out: &out, Err: &err})
	return outcome{out.String(), err.String(), status}
}

// runJSON runs a command that must succeed, with --json, and decodes its answer.
func runJSON[T any](t *testing.T, args ...string) T {
	t.Helper()
	got := run(t, append([]string{"--json"}, args...)...)
	require.Zero(t, got.status, got.err)
	var answer T
	require.NoError(t, json.Unmarshal([]byte(got.out), &answer))
	return answer
}

// runFailing runs a command that must fail, and returns its message.
func runFailing(t *testing.T, args ...string) string {
	t.Helper()
	got := run(t, args...)
	require.NotZero(t, got.status, got.out)
	return got.err
}
