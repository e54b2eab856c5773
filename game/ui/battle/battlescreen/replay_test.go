package battlescreen

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game"
	"skirmish/game/engine/battle"
	"skirmish/game/play/record"
	"skirmish/game/ui/kit/uitest"
	"skirmish/hexmap"
)

func TestAReplayTellsTheSameStoryPlayedOrScrubbed(t *testing.T) {
	r := botGame(t)
	replay := NewReplay(r)
	d := uitest.New(t, replay)
	d.App.Settings.Speed = 20000
	d.Until(func() bool { return replay.view.Over() })
	played := replay.log

	d.Click("To the start")
	assert.Empty(t, replay.log.Entries)
	d.Click("To the end")
	assert.Equal(t, played, replay.log)
	assert.NotEmpty(t, d.Find("Play on from here").Disabled)
	d.AssertFits()
}

func TestAReplayStepsAndPlaysOn(t *testing.T) {
	r := botGame(t)
	replay := NewReplay(r)
	d := uitest.New(t, replay)
	d.App.Settings.Speed = 0
	d.Click("Position")
	require.InDelta(t, len(r.Steps)/2, replay.at, 1)
	d.Click("Step forward")
	at, state := replay.at, *replay.view.Battle
	d.Click("Step forward")
	assert.Greater(t, replay.at, at)
	d.Click("Step back")
	assert.Equal(t, at, replay.at)

	d.Click("Play on from here")
	d.Click("As two people")
	screen, ok := d.App.Top().(*Screen)
	require.True(t, ok)
	assert.Equal(t, state.Position(), screen.view.Battle.Position())
	assert.True(t, screen.session.Ready())
}

// A damaged file or a faulty host can give events in an order that no battle would.
func TestEventsInAnyOrderAreShownWithoutHarm(t *testing.T) {
	p := skirmish(t, "A . . . B", []string{"Kelly"}, []string{"Elite"})
	p.App.Settings.Speed = 2000
	random, view := rand.New(rand.NewPCG(1, 1)), p.screen.view
	for range 300 {
		var step record.Step
		for range 3 {
			step.Events = append(step.Events, game.Event{Battle: battle.Event{
				Kind: battle.EventKind(random.IntN(int(battle.BattleEnded) + 1)), Army: battle.Army(random.IntN(2)),
				Figure: battle.ID(random.IntN(3) - 1), Target: battle.ID(random.IntN(3) - 1), To: hexmap.At(random.IntN(5), 0),
				Cause: battle.Cause(random.IntN(int(battle.CauseCount))), Die: uint8(random.IntN(7)), Wounds: uint8(random.IntN(9)),
			}})
		}
		if record.CheckSteps([]record.Step{step}, view) != nil {
			continue // no file or host gets that far
		}
		p.screen.jump(view, nil)
		p.screen.play(step, view)
		for !p.screen.Commanding() {
			p.Frames(1)
		}
	}
	assert.Equal(t, view.Battle, p.screen.animator.State)
}
