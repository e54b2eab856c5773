package ui

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"image"
	"math"
	"os"
	"slices"
	"strconv"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/natefinch/atomic"

	"skirmish/assets/art"
	"skirmish/game/ui/kit/keys"
	"skirmish/game/ui/kit/widget"
)

// Environment variables for screenshots and real-window tests.
const (
	envWindow = "SKIRMISH_WINDOW" // the window's size, as 1920x1080
	envScale  = "SKIRMISH_SCALE"  // the interface size in percent, whatever the settings say
	envMeter  = "SKIRMISH_METER"  // set, it has the frame rate written to standard error
	// EnvWidgets names a file that always holds the screen's []widget.Node as JSON, in the window's pixels.
	EnvWidgets = "SKIRMISH_WIDGETS"
)

const (
	idleTicks   = 6 // an idle screen still runs this often, to show background work
	settleTicks = 2 // a click can change what was laid out before it, so frames follow it
)

// window adapts an App to Ebitengine, and runs and draws only the frames that may differ.
type window struct {
	app         *App
	stopped     func() error
	canvas      widget.Canvas
	devices     devices
	forcedScale int
	widgetsFile string
	published   []byte
	meter       *meter

	bounds     widget.Rect
	scale      float64
	mouse      widget.Point
	typing     widget.Rect
	focused    bool
	presented  time.Time
	ticks      int
	awake      int  // frames still to run at the full rate
	dirty      bool // the screen shows an older frame
	fullscreen bool
}

// Run opens the window on the app's top screen and returns when it closes or the context ends.
func (a *App) Run(ctx context.Context) error {
	defer a.Quit()
	w := &window{app: a, stopped: ctx.Err, widgetsFile: os.Getenv(EnvWidgets)}
	w.forcedScale, _ = strconv.Atoi(os.Getenv(envScale))
	if os.Getenv(envMeter) != "" {
		w.meter = &meter{out: os.Stderr}
	}
	width, height := 1280, 720
	if monitor := ebiten.Monitor(); monitor != nil {
		across, down := monitor.Size()
		width, height = min(width, across), min(height, down)
	}
	_, _ = fmt.Sscanf(os.Getenv(envWindow), "%dx%d", &width, &height) // unset, it leaves the default
	a.speaker = newSpeaker()
	ebiten.SetWindowTitle("Skirmish")
	ebiten.SetWindowIcon([]image.Image{art.Silhouette("master-chief", "").Image(64, widget.Accent)})
	ebiten.SetWindowSize(width, height)
	ebiten.SetWindowSizeLimits(widget.MinWidth, widget.MinHeight, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetScreenClearedEveryFrame(false)
	err := ebiten.RunGame(w)
	if err != nil && w.ticks == 0 {
		return fmt.Errorf("cannot open the window, which needs a display (%w)\n"+
			"sim, odds, compare and the other commands in skirmish --help need none", err)
	}
	return err
}

// Layout makes the picture as large as the window is in device pixels, so that nothing is resampled.
func (w *window) Layout(int, int) (int, int) { panic("Ebitengine calls LayoutF instead") }

// LayoutF implements ebiten.LayoutFer.
func (w *window) LayoutF(outsideWidth, outsideHeight float64) (width, height float64) {
	monitor := ebiten.Monitor().DeviceScaleFactor()
	width, height = max(1, math.Round(outsideWidth*monitor)), max(1, math.Round(outsideHeight*monitor))
	percent := w.app.Settings.Scale
	if w.forcedScale > 0 {
		percent = w.forcedScale
	}
	scale := scaleFor(percent, monitor, width, height)
	if bounds := (widget.Rect{W: width / scale, H: height / scale}); bounds != w.bounds || scale != w.scale {
		w.bounds, w.scale, w.awake = bounds, scale, settleTicks+1
	}
	return width, height
}

// Update implements ebiten.Game.
func (w *window) Update() error {
	if w.app.Top() == nil {
		return ebiten.Termination
	}
	w.ticks++
	if err := w.stopped(); err != nil {
		return err
	}
	if ebiten.IsWindowBeingClosed() {
		w.app.Discard(w.app, w.app.Quit)
	}
	in, err := w.devices.read(w.scale, w.typing)
	if err != nil {
		return err
	}
	if !w.typing.Empty() && slices.Contains(in.Keys, keys.Paste) {
		in.Text += w.app.paste()
	}
	if in.Active() || in.Mouse != w.mouse {
		w.mouse, w.awake = in.Mouse, settleTicks+1
	}
	if w.awake == 0 && w.ticks%idleTicks != 0 {
		w.meter.pause()
		return nil
	}
	outcome := w.app.Step(w.bounds, w.scale, time.Duration(w.ticks)*widget.Tick, in)
	w.typing = outcome.Typing
	w.dirty = w.dirty || w.awake > 0 || outcome.Changed || outcome.Animating
	if !w.dirty {
		w.meter.pause()
	}
	w.awake = max(0, w.awake-1)
	if outcome.Animating || outcome.Changed {
		w.awake = max(w.awake, 1)
	}
	w.followSettings(outcome)
	return w.publishWidgets()
}

func (w *window) followSettings(outcome widget.Outcome) {
	shape := ebiten.CursorShapeDefault
	if outcome.Pointer {
		shape = ebiten.CursorShapePointer
	}
	ebiten.SetCursorShape(shape)
	if w.fullscreen != w.app.Settings.Fullscreen {
		w.fullscreen = w.app.Settings.Fullscreen
		ebiten.SetFullscreen(w.fullscreen)
	}
}

func (w *window) publishWidgets() error {
	if w.widgetsFile == "" || !w.dirty {
		return nil
	}
	nodes := w.app.Nodes()
	for i, n := range nodes {
		nodes[i].Rect = widget.Rect{X: n.Rect.X * w.scale, Y: n.Rect.Y * w.scale, W: n.Rect.W * w.scale, H: n.Rect.H * w.scale}
	}
	text, err := json.Marshal(nodes)
	if err != nil || bytes.Equal(text, w.published) {
		return err
	}
	w.published = text
	return atomic.WriteFile(w.widgetsFile, bytes.NewReader(text))
}

// Draw implements ebiten.Game. Left untouched, the screen is not even presented again.
func (w *window) Draw(screen *ebiten.Image) {
	if w.dirty {
		w.dirty = false
		w.canvas.Draw(screen, w.app.context)
		w.meter.frame(time.Now())
	}
	// X11 without a compositor forgets whatever was covered, and Ebitengine does not say when it is uncovered.
	if focused := ebiten.IsFocused(); focused != w.focused || time.Since(w.presented) > time.Second {
		w.focused, w.presented = focused, time.Now()
		w.canvas.Present()
	}
}

// DrawFinalScreen copies the picture as it is: blending it would cost a software renderer much of a frame.
func (w *window) DrawFinalScreen(screen ebiten.FinalScreen, picture *ebiten.Image, place ebiten.GeoM) {
	screen.DrawImage(picture, &ebiten.DrawImageOptions{GeoM: place, Blend: ebiten.BlendCopy})
}
