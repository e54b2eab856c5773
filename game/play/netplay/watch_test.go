package netplay

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAHostWithNoWindowTellsOfEachTroubleOnceAsItComes(t *testing.T) {
	in := invitation(t)
	in.Player.Bot, in.Dir = "", filepath.Join(t.TempDir(), "blocked")
	require.NoError(t, os.WriteFile(in.Dir, nil, 0o600))
	h, news := invite(t, in), make(chan string, 100)
	defer h.Watch(func(line string) { news <- line })()
	next := func() string {
		select {
		case line := <-news:
			return line
		case <-time.After(patience):
			return "nothing"
		}
	}

	newPuppet(t, h, hello{Protocol: protocol - 1})
	assert.Contains(t, next(), "the guest has an older Skirmish")
	require.NoError(t, join(t, JoinRequest{Code: h.Code()}).AcceptAndWait(bounded(t), nil))
	assert.Contains(t, next(), "the game is not being saved: cannot save "+in.Dir)
	require.NoError(t, os.Remove(in.Dir))
	assert.Equal(t, "the game is being saved again", next())
}
