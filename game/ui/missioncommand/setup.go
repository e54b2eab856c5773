package missioncommand

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strings"

	"skirmish/data/files/names"
	"skirmish/data/files/store"
	"skirmish/game/bot/missioncommandbot"
	"skirmish/game/engine/missioncommand"
	"skirmish/game/engine/rules"
	"skirmish/game/play/missioncommandsession"
	"skirmish/game/ui"
	"skirmish/game/ui/kit/keys"
	"skirmish/game/ui/kit/widget"
)

// holder is who takes a seat, as an index into the options of the seat's row.
const (
	person = iota
	tacticalBot
	randomBot
)

// seatForm is one row of the set-up.
type seatForm struct {
	name   widget.Field
	holder int
}

// setupScreen chooses the players and the level, or resumes the saved game.
type setupScreen struct {
	box      missioncommand.Box
	switches missioncommand.Switches
	players  int
	level    int
	seats    [missioncommand.MaxPlayers]seatForm
	seed     func() uint64

	// saved is the unfinished game on disk, and unreadable why there may be none. They are stale once a game is opened.
	saved      *missioncommandsession.Session
	unreadable error
	file       store.Autosave
	fresh      bool
	confirming bool
}

// NewSetup returns the first screen of Mission Command, for a box and the rules that its switches start from.
func NewSetup(box missioncommand.Box, r rules.Rules) ui.Screen {
	const longestName = 20
	s := &setupScreen{box: box, switches: missioncommand.SwitchesOf(r), players: missioncommand.MinPlayers, seed: rand.Uint64}
	for seat := range s.seats {
		s.seats[seat] = seatForm{name: widget.Field{Limit: longestName}, holder: min(seat, tacticalBot)}
	}
	return s
}

func (s *setupScreen) Frame(app *ui.App, c *widget.Context) {
	if !s.fresh {
		s.readSave(app)
	}
	bar, body, back := c.Page("Mission Command")
	howToPlayButton(app, c, bar.TakeRight(howToPlayWidth), s.switches)
	const widest, formHeight, bannerHeight = 1040, 340, 220
	body = body.Centered(min(body.W, widest), min(body.H, formHeight+bannerHeight))
	if body.H-formHeight >= bannerHeight/2 {
		drawBanner(c, body.CutTop(body.H-formHeight))
	}
	side := body.TakeRight(body.W * 0.42)
	s.playersForm(c, c.Panel(body))
	if s.saved != nil || s.unreadable != nil {
		s.resumeForm(app, c, c.Panel(side.TakeTop(13*widget.Gap)))
	}
	s.gameForm(app, c, c.Panel(side))
	if s.confirming {
		s.confirm(app, c)
	}
	if back {
		app.Pop()
	}
}

func (s *setupScreen) readSave(app *ui.App) {
	s.fresh = true
	s.saved, s.file, s.unreadable = missioncommandsession.Unfinished(app.Dir)
}

func drawBanner(c *widget.Context, r widget.Rect) {
	const pitch = "Lay out your missions before your rivals lay out theirs, and wreck their plans on the way."
	c.Label(r.CutBottom(5*widget.Gap), pitch, widget.Body.In(widget.Muted).Centered())
	faces := []missioncommand.Card{
		missioncommand.WeaponCard, missioncommand.SoldierCard, missioncommand.VehicleCard,
		missioncommand.WeaponVehicleBoss, missioncommand.UNSC, missioncommand.Hero, missioncommand.Warlord,
	}
	for i, place := range layCentred(r, len(faces), r.H) {
		drawFace(c, place, faces[i])
		c.Tooltip(place, cardTip(faces[i]))
	}
}

func (s *setupScreen) playersForm(c *widget.Context, r widget.Rect) {
	c.Section(&r, "Players")
	c.Stepper(c.FormRow(&r, "At the table", "People at one window take turns with the mouse.", 15*widget.Gap),
		"Players", &s.players, widget.Range{Min: missioncommand.MinPlayers, Max: missioncommand.MaxPlayers})
	for seat := range s.players {
		row, form := r.TakeTop(widget.Control), &s.seats[seat]
		c.Choice(row.TakeRight(min(row.W*0.64, 40*widget.Gap)), fmt.Sprintf("Seat %d", seat+1),
			[]string{person: "Person", tacticalBot: "Tactical bot", randomBot: "Random bot"}, &form.holder)
		c.Field(row, defaultName(seat, form.holder), &form.name)
	}
	for seat := s.players; seat < missioncommand.MaxPlayers; seat++ {
		row := r.TakeTop(widget.Control)
		drawSpace(c, row)
		if seat == s.players && c.Button(row, widget.Button{Label: "Add a player", Icon: widget.IconPlus, Kind: widget.Quiet}) {
			s.players++
			return
		}
	}
}

func defaultName(seat, holder int) string {
	if holder == person {
		return fmt.Sprintf("Player %d", seat+1)
	}
	return [missioncommand.MaxPlayers]string{"Anvil", "Bishop", "Comet", "Dagger", "Echo", "Falcon"}[seat]
}

func (s *setupScreen) resumeForm(app *ui.App, c *widget.Context, r widget.Rect) {
	c.Section(&r, "Saved game")
	if s.saved == nil {
		c.Paragraph(&r, s.unreadable.Error(), widget.Caption.In(widget.Warning))
		return
	}
	resume := widget.Button{Label: "Resume", Icon: widget.IconPlay, Kind: widget.Primary}
	button := r.TakeRight(c.ButtonWidth(resume))
	var who []string
	for _, player := range s.saved.Players() {
		who = append(who, player.Name)
	}
	c.Label(r.CutTop(widget.Strong.Line()), fmt.Sprintf("Round %d", s.saved.Public().Round), widget.Strong)
	c.Paragraph(&r, strings.Join(who, ", "), widget.Caption)
	if c.Button(button.Centered(button.W, widget.Control), resume) {
		s.open(app, newPlayScreen(s.saved, s.file))
	}
}

func (s *setupScreen) gameForm(app *ui.App, c *widget.Context, r widget.Rect) {
	c.Section(&r, "New game")
	c.Choice(r.TakeTop(widget.Control), "Level", []string{"Normal", "Advanced", "Mythic"}, &s.level)
	var ranks []string
	for d := range missioncommand.Difficulty(missioncommand.Level(s.level).Missions()) {
		ranks = append(ranks, d.String())
	}
	c.Paragraph(&r, fmt.Sprintf("%d missions each: %s.", len(ranks), strings.Join(ranks, ", ")), widget.Caption)
	r.CutTop(widget.Gap)
	toggle := r.TakeTop(widget.Control)
	c.Toggle(toggle, "Allow gaps in a sequence", &s.switches.SequenceGaps)
	c.Tooltip(toggle, "Other cards may lie between the steps of a mission, which makes for a quicker game.")
	toggle = r.TakeTop(widget.Control)
	c.Toggle(toggle, "Assets can destroy Assets", &s.switches.AssetsDestroyAssets)
	c.Tooltip(toggle, "A UNSC or Hero may destroy a rival's Asset.")

	deal := widget.Button{Label: "Deal", Icon: widget.IconCards, Kind: widget.Primary, Key: keys.Confirm, Disabled: s.obstacle()}
	if s.saved != nil {
		deal.Kind = widget.Normal
	}
	if !c.Button(r.CutBottom(5*widget.Gap), deal) {
		return
	}
	if s.confirming = s.saved != nil || s.unreadable != nil; !s.confirming {
		s.deal(app)
	}
}

func (s *setupScreen) lineup() []missioncommandsession.Player {
	players := make([]missioncommandsession.Player, s.players)
	for seat := range players {
		form := &s.seats[seat]
		players[seat].Name = cmp.Or(strings.TrimSpace(form.name.Text), defaultName(seat, form.holder))
		switch form.holder {
		case tacticalBot:
			players[seat].Bot = new(missioncommandbot.Tactical)
		case randomBot:
			players[seat].Bot = new(missioncommandbot.Random)
		}
	}
	return players
}

// obstacle says why the game cannot be dealt, if there is a reason.
func (s *setupScreen) obstacle() string {
	taken := map[string]bool{}
	for _, player := range s.lineup() {
		if taken[names.Key(player.Name)] {
			return "Two players are called " + player.Name + "."
		}
		taken[names.Key(player.Name)] = true
	}
	return ""
}

func (s *setupScreen) confirm(app *ui.App, c *widget.Context) {
	answer := c.Confirm("Replace the saved game?", "Dealing a new game of Mission Command gives up the saved one.",
		widget.Button{Label: "Deal a new game", Kind: widget.Destructive})
	if s.confirming = answer == widget.Waiting; answer == widget.Yes {
		s.deal(app)
	}
}

func (s *setupScreen) deal(app *ui.App) {
	setup := missioncommand.Setup{Box: s.box, Level: missioncommand.Level(s.level), Switches: s.switches}
	if game, err := missioncommandsession.New(setup, s.lineup(), s.seed()); !app.Report(err) {
		screen := newPlayScreen(game, s.file)
		screen.save()
		s.open(app, screen)
	}
}

func (s *setupScreen) open(app *ui.App, screen *playScreen) {
	s.fresh = false
	app.Push(screen)
}
