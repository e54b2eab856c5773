//go:build unix

package store

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const saverPath = "STORE_TEST_PATH"

var long = diary{strings.Repeat("a", 1<<20)}

// saver runs the present test again in a process of its own, which finds the path in saverPath.
func saver(t *testing.T, path string) *exec.Cmd {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	cmd.Env = append(os.Environ(), saverPath+"="+path)
	return cmd
}

func TestAKillDuringASaveLeavesAGoodOne(t *testing.T) {
	if path := os.Getenv(saverPath); path != "" {
		for range 500 {
			require.NoError(t, diaries.Write(path, nil, long))
			fmt.Println("saved")
		}
		return
	}
	path := filepath.Join(t.TempDir(), "diary.json")
	for try := range 8 {
		cmd := saver(t, path)
		out, err := cmd.StdoutPipe()
		require.NoError(t, err)
		require.NoError(t, cmd.Start())
		require.True(t, bufio.NewScanner(out).Scan())
		time.Sleep(time.Duration(try) * time.Millisecond)
		require.NoError(t, cmd.Process.Kill())
		require.Error(t, cmd.Wait())
		var got diary
		require.NoError(t, diaries.Read(path, &got))
		require.Len(t, got.Text, len(long.Text))
	}
}

func TestAFullDiskLeavesTheLastGoodSave(t *testing.T) {
	if path := os.Getenv(saverPath); path != "" {
		// A limit on the size of files fails a write part-way, as a full disk does.
		require.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 19, Max: 1 << 19}))
		require.ErrorContains(t, diaries.Write(path, nil, long), "cannot save "+path)
		return
	}
	path := file(t, encoded(t, diaries))
	out, err := saver(t, path).CombinedOutput()
	require.NoError(t, err, "%s", out)
	var got diary
	require.NoError(t, diaries.Read(path, &got))
	assert.Equal(t, entry, got)
	left, err := os.ReadDir(filepath.Dir(path))
	require.NoError(t, err)
	assert.Len(t, left, 1, "no part of the failed save stays")
}
