package netplay

import (
	"bytes"
	"context"
	"net"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"skirmish/game"
	"skirmish/game/bot"
	"skirmish/game/engine/battle"
	"skirmish/game/play/record"
	"skirmish/game/play/record/recordtest"
	"skirmish/game/play/session"
	"skirmish/game/scenario"
	"skirmish/units"
)

var autoDeploy = game.Action{Battle: battle.Action{Kind: battle.AutoDeploy}}

func TestAGameIsPlayedAndBothSidesKeepItsReplay(t *testing.T) {
	var seeds []uint64
	for seat := range battle.Army(2) {
		in, guestDir := invitation(t), t.TempDir()
		in.Seat, in.Seed, in.Dir = seat, nil, t.TempDir()
		h := invite(t, in)
		g := join(t, JoinRequest{Code: h.Code(), Dir: guestDir})
		played := playOut(t, h, g)
		require.NoError(t, h.Close())
		for dir, hosted := range map[string]bool{in.Dir: true, guestDir: false} {
			saved, err := record.Open(record.List(dir)[0].Path)
			require.NoError(t, err)
			assert.Equal(t, played.Steps, saved.Steps)
			assert.Equal(t, hosted, saved.Hosting != nil)
			assert.Equal(t, record.Player{Name: "Bo", Remote: true}, saved.Players[seat.Other()])
			assert.Nil(t, record.NewReplay(saved).Divergence)
		}
		seeds = append(seeds, played.Seed)
	}
	assert.NotEqual(t, seeds[0], seeds[1])
}

// line is a guest's network, which a test can cut at once or at the guest's next write.
type line struct {
	current              atomic.Pointer[net.Conn]
	dials                atomic.Int32
	loseNext, loseAnswer atomic.Bool
}

func (l *line) dial(ctx context.Context, network, address string) (net.Conn, error) {
	conn, err := new(net.Dialer).DialContext(ctx, network, address)
	if err != nil {
		return nil, err
	}
	l.current.Store(&conn)
	l.dials.Add(1)
	return &flaky{Conn: conn, line: l}, nil
}

func (l *line) cut() { (*l.current.Load()).Close() }

type flaky struct {
	net.Conn

	line *line
	deaf atomic.Bool
}

func (f *flaky) Write(data []byte) (int, error) {
	if f.line.loseNext.Swap(false) {
		f.Close()
	}
	if f.line.loseAnswer.Swap(false) {
		f.deaf.Store(true)
	}
	return f.Conn.Write(data)
}

func (f *flaky) Read(data []byte) (int, error) {
	n, err := f.Conn.Read(data)
	if f.deaf.Load() {
		return 0, net.ErrClosed // the host has answered, and is left with a connection that looks alive
	}
	return n, err
}

// Both seats are played from here, so that the line is cut at each step exactly.
func TestCuttingTheConnectionAtEveryStepChangesNothing(t *testing.T) {
	want := uncut(t)
	for name, cut := range map[string]func(*line){
		"before the action":   (*line).cut,
		"the request is lost": func(l *line) { l.loseNext.Store(true) },
		"the answer is lost":  func(l *line) { l.loseAnswer.Store(true) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			in, network := invitation(t), new(line)
			in.Player.Bot = ""
			h := invite(t, in)
			g := join(t, JoinRequest{Code: h.Code(), dial: network.dial})
			require.NoError(t, g.AcceptAndWait(bounded(t), nil))
			seats := [2]*session.Session{h.Session(), g.Session()}
			for i, step := range want.Steps {
				dials := network.dials.Load()
				if step.Seat == 1 {
					cut(network)
				} else {
					network.cut()
				}
				require.NoError(t, seats[step.Seat].Submit(step.Action), i)
				for _, s := range seats {
					eventually(t, func() bool { s.CatchUp(); return len(s.History()) > i })
					require.Len(t, s.History(), i+1)
					require.NoError(t, s.Trouble())
				}
				require.Greater(t, network.dials.Load(), dials, "step %d crossed no cut", i)
			}
			assert.Equal(t, want.Steps, playOut(t, h, g).Steps)
		})
	}
}

// A kill is a hang-up, after which the host has only what was on disk at that instant.
func TestAKilledHostResumesAndTheGuestComesBack(t *testing.T) {
	want, in := uncut(t), invitation(t)
	in.Dir = t.TempDir()
	h := invite(t, in)
	code := h.Code()
	g := join(t, JoinRequest{Code: code})
	require.NoError(t, g.AcceptAndWait(bounded(t), nil))
	guest, kills := g.Session(), 0
	guestMoves := func(s record.Step) bool { return s.Seat == 1 }
	for i, step := range want.Steps {
		eventually(t, func() bool { h.Session().CatchUp(); guest.CatchUp(); return len(guest.History()) >= i })
		if !guestMoves(step) {
			continue
		}
		require.NoError(t, guest.Submit(step.Action), i)
		if i%5 != 0 || !slices.ContainsFunc(want.Steps[i+1:], guestMoves) {
			continue
		}
		h.hangUp()
		saved, err := record.Open(record.List(in.Dir)[0].Path)
		require.NoError(t, err)
		require.NoError(t, h.Close())
		require.GreaterOrEqual(t, len(saved.Steps), len(guest.History()), "the guest saw a step that was not saved")
		in.Dir = t.TempDir()
		resumed, err := Resume(saved, Place{}, "rush", in.Dir)
		require.NoError(t, err)
		t.Cleanup(func() { _ = resumed.Close() })
		require.Equal(t, code, resumed.Code())
		h, kills = resumed, kills+1
	}
	assert.Greater(t, kills, 2)
	assert.Equal(t, want.Steps, playOut(t, h, g).Steps)
}

func TestAGuestWhoRestartsIsBackInTheGame(t *testing.T) {
	h := invite(t, invitation(t))
	first := join(t, JoinRequest{Code: h.Code()})
	require.NoError(t, first.AcceptAndWait(bounded(t), nil))
	require.ErrorIs(t, failure(t, join(t, JoinRequest{Code: h.Code()})), errSeatTaken)
	assert.Equal(t, Connected, first.Status().State)
	_, err := first.Session().Record()
	require.ErrorContains(t, err, "once it is over")

	require.NoError(t, first.Session().Close())
	eventually(t, func() bool { return h.Status().State == Dropped })
	assert.Equal(t, uncut(t).Steps, playOut(t, h, join(t, JoinRequest{Code: h.Code()})).Steps)
}

func TestAGuestWaitsForTheRematchAndTakesTheOtherArmy(t *testing.T) {
	h, network := invite(t, invitation(t)), new(line)
	g := join(t, JoinRequest{Code: h.Code()})
	first := playOut(t, h, g)
	require.NoError(t, g.Close())
	g = join(t, JoinRequest{Code: h.Code(), Rematch: true, dial: network.dial})
	eventually(t, func() bool { return network.dials.Load() > 1 })
	require.Nil(t, g.Session())

	next, err := h.Rematch("")
	require.NoError(t, err)
	defer next.Close()
	second := playOut(t, next, g)
	assert.Equal(t, [2]record.Player{first.Players[1], first.Players[0]}, second.Players)
	assert.NotEqual(t, first.Seed, second.Seed)
}

func TestAGuestUndoesAndChats(t *testing.T) {
	in := invitation(t)
	in.Player.Bot, in.Seat = "", 1
	h := invite(t, in)
	require.NoError(t, h.Say("  ready when\nyou are "))
	g := join(t, JoinRequest{Code: h.Code()})
	require.NoError(t, g.AcceptAndWait(bounded(t), nil))
	require.NoError(t, g.Say("¡vamos!"))
	require.Error(t, g.Say(strings.Repeat("a", MaxChat+1)))
	require.Error(t, g.Say("\x1b[2J"))
	eventually(t, func() bool { return len(g.Chat()) == 2 })
	assert.Equal(t, []Line{{1, true, "ready when you are"}, {2, false, "¡vamos!"}}, g.Chat())
	assert.Equal(t, g.Chat(), h.Chat())

	guest, host := g.Session(), h.Session()
	before := guest.View().Snapshot()
	require.NoError(t, guest.Submit(autoDeploy))
	eventually(t, func() bool { guest.CatchUp(); return guest.CanUndo() })
	host.CatchUp()
	require.ErrorIs(t, host.Undo(), game.ErrNotYourTurn)
	require.NoError(t, guest.Undo())
	eventually(t, func() bool { guest.CatchUp(); return guest.Ready() })
	host.CatchUp()
	assert.Equal(t, before, guest.View().Snapshot())
	assert.Empty(t, slices.Concat(guest.History(), host.History()))
	assert.False(t, guest.CanUndo())
}

func TestTheGuestFollowsAHostWhoUndoesFasterThanItHears(t *testing.T) {
	s, sent := serviceOnTap(t, invitation(t), 0)
	require.NoError(t, s.hear(fromGuest{Choice: &choice{}}))
	host := s.Session()
	places := host.View().Battle.Options(nil, battle.Place, 0)
	place := func(i int) func() error { return func() error { return host.Submit(game.Action{Battle: places[i]}) } }
	for _, burst := range [][]func() error{{}, {place(0), place(1)}, {host.Undo, place(2), place(3), host.Undo}} {
		for _, act := range burst {
			require.NoError(t, act())
			host.CatchUp()
		}
		_, err := s.speak()
		require.NoError(t, err)
	}
	guest := overhear(bytes.Join(sent.bodies, []byte("\n"))).Session()
	guest.CatchUp()
	assert.Equal(t, host.History(), guest.History())
}

func army(t *testing.T, name string, lines ...string) *units.Army {
	t.Helper()
	a := &units.Army{Name: name, Squads: make([]units.Squad, len(lines))}
	for i, line := range lines {
		require.NoError(t, a.Squads[i].UnmarshalText([]byte(line)))
	}
	return a
}

func TestTheGuestChoosesAnArmyWithinTheHostsTerms(t *testing.T) {
	in := invitation(t)
	in.Scenario.Budget = 0
	h := invite(t, in)
	g := join(t, JoinRequest{Code: h.Code()})
	for want, refused := range map[string]*units.Army{
		"budget": army(t, "Horde", "14x Elite"), "unknown unit": army(t, "Odd", "Dragon"),
		"Gold Elite": army(t, "Twins", "2x Gold Elite"), "blank": army(t, " ", "Grunt"),
	} {
		require.ErrorContains(t, g.AcceptAndWait(bounded(t), refused), want)
		require.False(t, g.Accepted())
	}
	require.NoError(t, g.AcceptAndWait(bounded(t), army(t, "Swarm", "3x Spore")))
	for _, s := range []*session.Session{h.Session(), g.Session()} {
		force := s.View().Setup.Battle.Armies[1]
		assert.Equal(t, []any{"Swarm", 3}, []any{force.Name, len(force.Units)})
	}

	in.FixedArmy = true
	g = join(t, JoinRequest{Code: invite(t, in).Code()})
	require.ErrorContains(t, g.AcceptAndWait(bounded(t), army(t, "Swarm", "3x Spore")), "fixed")
	assert.Nil(t, g.Offer().Roster())
}

func TestTheGuestIsShownHowTheHostsDataDiffers(t *testing.T) {
	differences := func(in Invitation) []string {
		offer, err := join(t, JoinRequest{Code: invite(t, in).Code()}).AwaitOffer(bounded(t))
		require.NoError(t, err)
		lines, err := offer.Differences()
		require.NoError(t, err)
		return lines
	}
	in := invitation(t)
	assert.Empty(t, differences(in))

	path := t.TempDir() + "/mine.toml"
	require.NoError(t, os.WriteFile(path, []byte(
		"[[unit]]\nname='Brute'\nside='Covenant'\ncost=90\nattack=3\nrange=4\ndefense=4\nspeed=5\nwounds=6\nstamina=2\n"), 0o600))
	var err error
	in.Library, in.Scenario, err = scenario.Open(scenario.Options{
		Data: []string{path}, Set: []string{"Grunt.wounds=9", "Spore.abilities+=Scope"}, Rules: []string{"c4_radius=1"},
	}, "standard")
	require.NoError(t, err)
	in.Scenario.Missions = true
	in.Library.Missions.Hand--
	lines := strings.Join(differences(in), "\n")
	assert.Regexp(t, `^c4_radius 8 → 1\nMission Cards: .*\nGrunt wounds \d → 9\nSpore gains Scope \(f\)\nBrute is not a built-in unit$`, lines)
}

// swapSecrets gives the host other hidden cards at the start of a game: its Mission Card deck
// in reverse, and its Mission Command hand exchanged with the bottom of the deck, which is then reversed.
func swapSecrets(t *testing.T, r *record.Record) *record.Record {
	t.Helper()
	p := r.Match.Position()
	slices.Reverse(p.Missions.Decks[0].Items())
	hand, deck := p.MissionCommand.Hands[0].Cards(), p.MissionCommand.Deck.Cards()
	for i := range hand {
		hand[i], deck[i] = deck[i], hand[i]
	}
	slices.Reverse(deck[:len(deck)/2])
	match, err := game.Restore(r.Match.Setup, p)
	require.NoError(t, err)
	other := r.Clone()
	other.Match = *match
	return other
}

// transcript plays steps from a record with a puppet as the guest, and returns every byte that it is sent.
func transcript(t *testing.T, r *record.Record, steps []record.Step) []string {
	t.Helper()
	h, err := Resume(r, anyPort, "", "")
	require.NoError(t, err)
	defer h.Close()
	p, _ := newPuppet(t, h, hello{Protocol: protocol})
	p.next()
	for i, step := range steps {
		if h.Session().CatchUp(); step.Seat == 0 {
			require.NoError(t, h.Session().Submit(step.Action))
		} else {
			require.NoError(t, p.send(fromGuest{Request: &request{At: i, Action: &step.Action}}))
		}
		require.NotNil(t, p.next().Update)
		eventually(t, func() bool { h.Session().CatchUp(); return len(h.Session().History()) > i })
	}
	// A guest who reconnects is sent the whole history.
	again, _ := newPuppet(t, h, hello{Protocol: protocol})
	require.Len(t, again.next().Update.Steps, len(steps))
	return append(p.heard, again.heard...)
}

// guarded plays as a bot does, except that the host shows no Mission Card, and no Mission Command card but the one just drawn.
func guarded(player *bot.Bot, v *game.View) game.Action {
	switch {
	case v.Seat == 0 && v.Deciding == game.Missions:
		return game.Action{Module: game.Missions}
	case v.Seat == 0 && v.Deciding == game.MissionCommand:
		legal, hand := v.Legal(nil), v.MissionCommand.Hand.Cards()
		return legal[max(0, slices.IndexFunc(legal, func(a game.Action) bool { return a.MissionCommand.Card == hand[len(hand)-1] }))]
	}
	return player.Choose(v)
}

func TestWhatTheGuestReceivesDoesNotDependOnTheHostsSecrets(t *testing.T) {
	const seed = 8_765_432_109_876
	fresh := record.New(recordtest.Setup(t, 2), [2]record.Player{{}, {Remote: true}}, seed, 0)
	fresh.Hosting = &record.Hosting{Code: codeAt(Loopback + ":1").String()}
	played, player := fresh.Clone(), bot.New(bot.Rush)
	for !played.Match.Over() {
		require.NoError(t, played.Apply(played.Match.Turn(), guarded(player, played.View(played.Match.Turn()))))
	}
	steps := played.Steps[:len(played.Steps)-1] // after the last comes the record, with everything
	want := transcript(t, fresh, steps)
	assert.NotContains(t, strings.Join(want, ""), "8765432109876")
	assert.NotContains(t, strings.Join(want, ""), "seed")

	other := swapSecrets(t, fresh)
	require.NotEqual(t, fresh.View(0).MissionCommand.Hand, other.View(0).MissionCommand.Hand)
	require.Equal(t, want, transcript(t, other, steps))
}

// BenchmarkRoundTrip times a guest's action from Submit to its update, with the host's autosave, through a whole game.
func BenchmarkRoundTrip(b *testing.B) {
	library, standard := recordtest.Scenario(b, 12)
	large := standard
	front, err := library.Map("long-front")
	require.NoError(b, err)
	large.Board, large.Budget, large.Rounds = front.Board, 0, 8
	large.Armies = [2]units.Army{units.Army{Name: "A"}.With("Marine (Private)", 60), units.Army{Name: "B"}.With("Grunt", 60)}
	for name, s := range map[string]scenario.Scenario{"standard": standard, "60v60": large} {
		b.Run(name, func(b *testing.B) {
			var times []time.Duration
			for b.Loop() {
				times = append(times, roundTrips(b, Invitation{Library: library, Scenario: s, Place: anyPort, Dir: b.TempDir()})...)
			}
			slices.Sort(times)
			b.ReportMetric(float64(len(times)), "actions")
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
			b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
		})
	}
}

func roundTrips(b *testing.B, in Invitation) (times []time.Duration) {
	b.Helper()
	h := invite(b, in)
	g := join(b, JoinRequest{Code: h.Code()})
	require.NoError(b, g.AcceptAndWait(bounded(b), nil))
	seats, player := [2]*session.Session{h.Session(), g.Session()}, bot.New(bot.Rush)
	for step := 1; !seats[0].View().Over(); step++ {
		mover := seats[seats[0].View().Turn()]
		action := player.Choose(mover.View())
		began := time.Now()
		require.NoError(b, mover.Submit(action))
		for _, s := range seats {
			for changed := s.Changed(); len(s.History()) < step; changed = s.Changed() {
				if _, ok := s.Next(); !ok {
					<-changed
				}
			}
		}
		if mover == seats[1] {
			times = append(times, time.Since(began))
		}
	}
	return times
}

func TestEitherSideCanConcedeInOrOutOfTurn(t *testing.T) {
	for hostSeat := range battle.Army(2) {
		for loser := range battle.Army(2) {
			in := invitation(t)
			in.Seat, in.Player.Bot = hostSeat, ""
			h := invite(t, in)
			g := join(t, JoinRequest{Code: h.Code()})
			g.Accept(nil)
			eventually(t, func() bool { return h.Session() != nil && g.Session() != nil })
			conceding := map[bool]*session.Session{true: h.Session(), false: g.Session()}[loser == hostSeat]
			require.Error(t, conceding.Concede(loser.Other()))
			require.NoError(t, conceding.Concede(loser))
			eventually(t, func() bool { return h.Settled() && g.Settled() })
			for _, s := range []*session.Session{h.Session(), g.Session()} {
				s.CatchUp()
				assert.Equal(t, battle.Result{Winner: loser.Other(), Conceded: true}, s.View().Result())
				r, err := s.Record()
				require.NoError(t, err)
				assert.Nil(t, record.NewReplay(r).Divergence)
			}
		}
	}
}
