package setup

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync/atomic"
	"time"

	"skirmish/game/lab/quick"
	"skirmish/game/lab/report"
	"skirmish/game/scenario"
	"skirmish/game/text/rulebook"
	"skirmish/game/ui"
	"skirmish/game/ui/battle/goalpanel"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/keys"
	"skirmish/game/ui/kit/widget"
)

// Quick is the screen that makes up a battle and measures it, again after every change of the players' choices.
type Quick struct {
	purpose Purpose
	wanted  quickOrder
	bots    [2]string
	job     *quickJob

	preview goalpanel.Preview
	scroll  widget.Scroll
}

// quickOrder is all that a battle is made from.
type quickOrder struct {
	quick.Order

	seed    uint64
	library *scenario.Library
}

// quickJob is one battle being made in the background. Its answer may be read once it is done.
type quickJob struct {
	quickOrder

	stop   context.CancelFunc
	played atomic.Int64
	done   atomic.Bool
	battle *quick.Battle
	err    error
}

func (o quickOrder) start() *quickJob {
	ctx, stop := context.WithCancel(context.Background())
	job, runner := &quickJob{quickOrder: o, stop: stop}, quick.NewRunner(o.seed, runtime.GOMAXPROCS(0))
	runner.Progress = func(_ string, games int) { job.played.Add(int64(games)) }
	go func() {
		job.battle, job.err = o.Run(ctx, o.library, runner)
		job.done.Store(true)
	}()
	return job
}

// NewQuick returns the screen with everything left to chance, and a person against a bot.
func NewQuick(purpose Purpose, library *scenario.Library, seed uint64) *Quick {
	order := quick.Order{Chance: quick.EvenChance, Costs: library.Blank().Costs}
	return &Quick{purpose: purpose, wanted: quickOrder{Order: order, seed: seed}, bots: UsualBots()}
}

// Close stops the games.
func (q *Quick) Close() error {
	if q.job != nil {
		q.job.stop()
	}
	return nil
}

// Frame implements ui.Screen.
func (q *Quick) Frame(app *ui.App, c *widget.Context) {
	bar, body, back := c.Page("Quick battle")
	side := c.Panel(body.TakeLeft(35 * widget.Gap))
	if c.Button(side.TakeBottom(widget.Control), widget.Button{Label: "Another battle", Icon: widget.IconDice, Tip: "A new map and new armies, by the same choices."}) {
		q.wanted.seed = quick.NewSeed()
	}
	c.Area(side, &q.scroll, func(column *widget.Rect) { q.choices(app, c, column) })
	// A slider that is being dragged has no answer yet.
	if q.wanted.library = app.Library; q.job == nil || q.job.quickOrder != q.wanted && !c.Input.Left.Down {
		_ = q.Close()
		q.job = q.wanted.start()
	}
	var made *quick.Battle
	start := widget.Button{Label: q.purpose.Button, Icon: widget.IconPlay, Kind: widget.Primary, Key: keys.Confirm, Disabled: "The battle is being measured."}
	done := q.job.done.Load()
	if done && q.job.err != nil {
		start.Disabled = ui.Sentence(q.job.err)
	} else if done {
		made, start.Disabled = q.job.battle, ""
	}
	for seat, r := range body.TakeBottom(armyHeight(true)).Columns(2, widget.Gap) {
		q.army(app, c, r, made, seat)
	}
	if r := c.Panel(body); made != nil {
		q.briefing(c, r, made)
	} else if done {
		r = r.Centered(r.W*0.7, 3*widget.Body.Line())
		c.Paragraph(&r, start.Disabled, widget.Body.In(widget.Danger).Centered())
	} else {
		q.progress(c, r)
	}
	if c.ButtonRight(&bar, start) {
		q.purpose.Start(app, Plan{made.Chosen, q.bots})
	}
	NamePeople(app, c, bar, q.bots)
	if back {
		app.Pop()
	}
}

func (q *Quick) choices(app *ui.App, c *widget.Context, column *widget.Rect) {
	order, width := &q.wanted.Order, column.W-13*widget.Gap
	roster, _ := app.Library.Roster(app.Library.Blank()) // loading has reported any fault
	factions := append([]string{"Any"}, quick.Factions(roster)...)
	c.Section(column, "Factions")
	for seat, place := range scenario.UnnamedArmies {
		at := max(0, slices.Index(factions, order.Factions[seat]))
		c.Dropdown(c.FormRow(column, place, "", width), place+"'s faction", factions, &at)
		if order.Factions[seat] = factions[at]; at == 0 {
			order.Factions[seat] = ""
		}
	}
	c.Section(column, "Battle")
	pick(c, c.FormRow(column, "Goal", "", width), "Kind of goal", &order.Goal, quick.Goals)
	pick(c, c.FormRow(column, "Size", "", width), "Size of battle", &order.Size, quick.Sizes)
	sets, labels := append([]*scenario.CostSet{nil}, app.Library.CostSets()...), []string{"Printed"}
	for _, set := range sets[1:] {
		labels = append(labels, set.Name)
	}
	at := max(0, slices.IndexFunc(sets, func(set *scenario.CostSet) bool { return costSetID(set) == costSetID(order.Costs) }))
	if c.Dropdown(c.FormRow(column, "Rules", "", width), "Set of rules", labels, &at) || at > 0 {
		order.Costs = sets[at]
	}
	c.Section(column, "Handicap")
	q.handicap(c, column)
}

// pick offers the values of an enumeration by their names.
func pick[T interface {
	~uint8
	fmt.Stringer
}](c *widget.Context, r widget.Rect, name string, value *T, count T) {
	var options []string
	for option := range uint8(count) {
		options = append(options, rulebook.Capital(T(option).String()))
	}
	at := int(*value)
	c.Dropdown(r, name, options, &at)
	*value = T(at)
}

// handicap has a knob that is drawn toward the army that it helps.
func (q *Quick) handicap(c *widget.Context, column *widget.Rect) {
	second := 100 - q.wanted.Chance
	row := column.CutTop(widget.Control)
	board.Emblem(c, row.TakeLeft(2*widget.Gap), 0)
	board.Emblem(c, row.TakeRight(2*widget.Gap), 1)
	c.Slider(row, "Handicap", &second, widget.Range{Min: quick.LeastChance, Max: quick.MostChance, Step: 5})
	q.wanted.Chance = 100 - second
	line := column.TakeTop(widget.Strong.Line())
	c.Label(line, fmt.Sprint(q.wanted.Chance, "%"), widget.Strong.In(widget.ArmyColor(0)))
	c.Label(line, fmt.Sprint(second, "%"), widget.Strong.In(widget.ArmyColor(1)).Right())
	c.Label(line, "chance of winning", widget.Caption.Centered())
	c.Paragraph(column, "Slide toward the weaker player. The chances are those between equal players.", widget.Caption)
}

func (q *Quick) army(app *ui.App, c *widget.Context, panel widget.Rect, made *quick.Battle, seat int) {
	r := armyPanel(c, panel, seat)
	head, row := r.TakeTop(widget.Control), r.TakeTop(lineUpHeight)
	name := cmp.Or(q.wanted.Factions[seat], scenario.UnnamedArmies[seat])
	if made == nil {
		armyHeading(c, head, seat, name, "Mustering…")
	} else {
		roster, _ := q.job.library.Roster(made.Chosen) // the battle was made from it
		name = made.Armies[seat]
		armyHeading(c, head, seat, name, strength(roster.Muster(made.Chosen.Armies[seat], 0)))
		lineUp(app, c, row, made.Chosen, roster, seat)
	}
	ChoosePlayer(c, r, scenario.UnnamedArmies[seat], name, &q.bots[seat])
}

func (q *Quick) progress(c *widget.Context, r widget.Rect) {
	r = r.Centered(r.W, 15*widget.Gap)
	const pips, beat = 5, 200 * time.Millisecond
	for i, cell := range r.TakeTop(4*widget.Gap).Centered(pips*3*widget.Gap, 3*widget.Gap).Columns(pips, 0) {
		color := widget.Edge
		if i == int(c.Now/beat%pips) {
			color = widget.Accent
		}
		c.Hexagon(cell.Middle(), 1.25*widget.Gap, color)
	}
	c.Label(r.CutTop(widget.Title.Line()), "The bots are trying it out", widget.Title.Centered())
	c.Label(r.CutTop(widget.Body.Line()), "Games played: "+report.Thousands(int(q.job.played.Load())), widget.Body.In(widget.Muted).Centered())
}

func (q *Quick) briefing(c *widget.Context, r widget.Rect, made *quick.Battle) {
	title := r.CutTop(widget.Title.Line())
	seed := fmt.Sprint("Seed ", made.Seed)
	place := title.TakeRight(c.BadgeWidth(seed))
	c.Badge(&place, seed, widget.Muted)
	c.Label(title, made.Scenario, widget.Title)
	describe(c, &r, made.Chosen.Description, widget.Muted)
	measured(c, r.TakeBottom(widget.Heading.Line()+widget.Caption.Line()), made)
	q.preview.Draw(c, r, made.Setup)
}

// measured is a bar of the two armies' scores, on which a bracket spans the interval.
func measured(c *widget.Context, r widget.Rect, made *quick.Battle) {
	const label = 6 * widget.Gap
	score, bar := made.Score, r.CutTop(widget.Heading.Line())
	whole := func(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }
	c.Label(bar.CutLeft(label), whole(score.Value), widget.Heading.In(widget.ArmyColor(0)))
	c.Label(bar.CutRight(label), whole(1-score.Value), widget.Heading.In(widget.ArmyColor(1)).Right())
	bar = bar.Centered(bar.W, widget.Gap)
	span := widget.Rect{X: bar.X + score.Low*bar.W, Y: bar.Y - 3, W: (score.High - score.Low) * bar.W, H: bar.H + 6}
	c.Fill(bar.CutLeft(score.Value*bar.W), widget.ArmyColor(0))
	c.Fill(bar, widget.ArmyColor(1))
	c.Outline(span, 1.5, widget.Ink)
	c.Label(r, fmt.Sprintf("Measured on %s fresh games between Normal bots, give or take %.0f points.", report.Thousands(made.Games), 100*score.HalfWidth()), widget.Caption.Centered())
}
