package windowtest

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"skirmish/game/ui"
	"skirmish/game/ui/kit/widget"
)

// patience is far more than anything takes, so that a busy machine fails nothing.
const patience = 2 * time.Minute

// desktop is a display of the test's own, so that nobody's real pointer is moved, with the program built for it.
type desktop struct {
	t                *testing.T
	program, widgets string
	config, display  string
	env              []string
	// running is the program as it was last opened.
	running *exec.Cmd
}

func newDesktop(t *testing.T) *desktop {
	t.Helper()
	for _, tool := range []string{"Xvfb", "xdotool", "import"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skipf("no display to play on: %v", err)
		}
	}
	program := filepath.Join(t.TempDir(), "program")
	(&desktop{t: t}).run("go", "build", "-o", program, "skirmish")
	return desktopFor(t, program)
}

// desktopFor is another display and player's folder for a program.
func desktopFor(t *testing.T, program string) *desktop {
	t.Helper()
	dir := t.TempDir()
	d := &desktop{t: t, program: program, widgets: filepath.Join(dir, "widgets.json"), config: filepath.Join(dir, "skirmish")}
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset", "-bs")
	output, err := server.StdoutPipe()
	require.NoError(t, err)
	d.start(server)
	number, err := bufio.NewReader(output).ReadString('\n')
	require.NoError(t, err)
	d.display = ":" + strings.TrimSpace(number)
	d.env = append(os.Environ(), "DISPLAY="+d.display, "XDG_CONFIG_HOME="+dir, ui.EnvWidgets+"="+d.widgets)
	return d
}

// start runs a process until stop is called or the test ends.
func (d *desktop) start(process *exec.Cmd) (stop func()) {
	require.NoError(d.t, process.Start())
	stop = func() {
		_ = process.Process.Signal(os.Interrupt) // it may have ended already
		_ = process.Wait()
	}
	d.t.Cleanup(stop)
	return stop
}

func (d *desktop) run(name string, args ...string) []byte {
	d.t.Helper()
	var complaints bytes.Buffer
	command := exec.Command(name, args...)
	command.Env, command.Stderr = d.env, &complaints
	output, err := command.Output()
	require.NoError(d.t, err, "%s %v: %s", name, args, &complaints)
	return output
}

// open starts the program, with fast animations and an interface size in percent.
func (d *desktop) open(scale int, args ...string) (quit func()) {
	require.NoError(d.t, os.MkdirAll(d.config, 0o700))
	settings := fmt.Sprintf("speed = 600\nmute = true\nscale = %d\n", scale)
	require.NoError(d.t, os.WriteFile(filepath.Join(d.config, "settings.toml"), []byte(settings), 0o600))
	require.NoError(d.t, os.RemoveAll(d.widgets))
	d.running = exec.Command(d.program, args...)
	d.running.Env, d.running.Stderr = d.env, d.t.Output()
	return d.start(d.running)
}

// screen is what the window shows now, in its pixels.
func (d *desktop) screen() (nodes []widget.Node) {
	if text, err := os.ReadFile(d.widgets); err == nil {
		require.NoError(d.t, json.Unmarshal(text, &nodes))
	}
	return nodes
}

// offered returns the first of the wanted that the window offers: a usable button, or a mark on the board such as "Target: ".
func (d *desktop) offered(wanted ...string) (n widget.Node, ok bool) {
	nodes := d.screen()
	for _, label := range wanted {
		if i := slices.IndexFunc(nodes, func(n widget.Node) bool {
			return n.Label == label && n.Control && n.Disabled == "" || strings.HasSuffix(label, ": ") && strings.HasPrefix(n.Label, label)
		}); i >= 0 {
			return nodes[i], true
		}
	}
	return n, false
}

// await waits until one of the wanted is offered.
func (d *desktop) await(wanted ...string) widget.Node {
	d.t.Helper()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		if n, ok := d.offered(wanted...); ok {
			return n
		}
	}
	require.FailNow(d.t, "the window never offered it", "wanted %q of %v", wanted, d.screen())
	return widget.Node{}
}

// awaitText waits until the window shows a text.
func (d *desktop) awaitText(text string) {
	d.t.Helper()
	d.awaitNode(text, func(widget.Node) bool { return true })
}

// choose clicks an option and waits until it is the chosen one: a busy window takes a click to be where the pointer has gone since.
func (d *desktop) choose(label string) {
	d.t.Helper()
	d.click(d.await(label))
	d.awaitNode(label, func(n widget.Node) bool { return n.Selected })
}

func (d *desktop) awaitNode(label string, wanted func(widget.Node) bool) {
	d.t.Helper()
	require.Eventually(d.t, func() bool {
		return slices.ContainsFunc(d.screen(), func(n widget.Node) bool { return n.Label == label && wanted(n) })
	}, patience, 10*time.Millisecond, "the window never showed %q as wanted", label)
}

// click presses the real pointer on something, and lets the window take that in.
func (d *desktop) click(n widget.Node) {
	at := n.Rect.Middle()
	d.run("xdotool", "mousemove", strconv.Itoa(int(at.X)), strconv.Itoa(int(at.Y)), "sleep", "0.05", "click", "1", "sleep", "0.05")
}

func (d *desktop) screenshot() image.Image {
	picture, err := png.Decode(bytes.NewReader(d.run("import", "-window", "root", "png:-")))
	require.NoError(d.t, err)
	return picture
}
