package battlescreen

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"skirmish/assets/art"
	"skirmish/game/engine/battle"
	"skirmish/game/play/record"
	"skirmish/game/text/battlelog"
	"skirmish/game/ui/kit/board"
	"skirmish/game/ui/kit/widget"
	"skirmish/hexmap"
)

// recap keeps what has happened since each army last acted.
type recap struct {
	// since is the first entry of the log that is news to each army.
	since [2]int
	// acting is set during the Action turns.
	acting bool
}

// note follows a step, which has taken the log from one length to another.
func (r *recap) note(step record.Step, before, after int) {
	switch kind := step.Action.Battle.Kind; {
	case !r.acting:
	case kind == battle.EndActivation || kind == battle.EndTurn: // what it sets off at the end of the round is news
		r.since[step.Seat] = before
	default:
		r.since[step.Seat] = after
	}
	for _, e := range step.Events {
		if kind := e.Battle.Kind; kind == battle.TurnBegan || kind == battle.RoundBegan {
			r.acting = e.Battle.Phase == battle.ActionTurn
		}
	}
}

// news returns the moves, attacks and harm that an army has not answered yet.
func (sc *scene) news(army battle.Army) (events []battle.Event) {
	for _, entry := range sc.log.Entries[sc.recap.since[army]:] {
		for _, e := range entry.Events {
			if k := e.Kind; k == battle.Stepped || k == battle.Moved || k == battle.Attacked || k == battle.Landed || k == battle.Damaged || k == battle.Killed {
				events = append(events, e)
			}
		}
	}
	return events
}

// drawTrails draws, under the figures, the way that each went and an arrow for each attack.
func drawTrails(c *widget.Context, v *board.View, events []battle.Event) {
	for _, e := range events {
		from, to, color := v.Centre(e.From), v.Centre(e.To), widget.ArmyColor(int(e.Army))
		switch e.Kind {
		case battle.Stepped:
			dots := max(1, min(3, int(v.Size()/(1.5*widget.Gap)))) * hexmap.Distance(e.From, e.To)
			for i := range dots {
				at := board.Between(from, to, float64(i)/float64(dots))
				c.Disc(at, 3, board.Casing(color))
				c.Disc(at, 2, color)
			}
		case battle.Moved:
			c.Mark("Trail from "+e.From.String(), v.Square(from, 0.5))
			c.Disc(from, 0.16*v.Size(), color)
			c.Disc(from, 0.16*v.Size()-2, widget.Backdrop)
		case battle.Attacked:
			c.Mark("Attack on "+e.To.String(), v.Square(to, 0.5))
			drawArrow(c, v, from, to, color)
		case battle.Landed:
			if e.Cause.IsBlast() {
				c.Art(v.Square(to, 0.7), art.Icon("burst"), widget.Fade(widget.Warning, 0.8))
			}
		}
	}
}

func drawArrow(c *widget.Context, v *board.View, from, to widget.Point, color widget.Color) {
	if from == to {
		return
	}
	back := math.Atan2(from.Y-to.Y, from.X-to.X)
	tip := v.Toward(to, back, 0.46)
	board.Stroke(c, from, tip, 1.5, color)
	for _, side := range []float64{-0.45, 0.45} {
		board.Stroke(c, tip, v.Toward(tip, back+side, 1.25*widget.Gap/v.Size()), 1.5, color)
	}
}

// drawHarm marks, over the figures, the wounds that each lost and where any fell.
func drawHarm(c *widget.Context, v *board.View, s *battle.State, events []battle.Event) {
	lost := map[battle.ID]int{}
	for _, e := range events {
		switch e.Kind {
		case battle.Damaged:
			lost[e.Target] += int(e.Wounds)
		case battle.Killed:
			delete(lost, e.Target)
			at := v.Toward(v.Centre(e.To), -math.Pi/4, 0.45)
			c.Mark("Fell at "+e.To.String(), v.Square(at, 0.5))
			v.Sign(c, at, "skull", widget.Danger)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(lost)) {
		if f := s.Figure(id); lost[id] > 0 && f.Status == battle.Fielded {
			v.Label(c, v.Chest(f.Hex), fmt.Sprint("−", lost[id]), widget.Danger)
		}
	}
}

// subjects returns the figures and the hexes that an entry of the log is about.
func subjects(entry *battlelog.Entry) (figures []battle.ID, hexes []hexmap.Hex) {
	for _, e := range entry.Events {
		switch e.Kind {
		case battle.Boosted, battle.Ordered, battle.Crouched, battle.Stood, battle.AbilityUsed:
			figures = append(figures, e.Figure)
		case battle.Infested:
			figures = append(figures, e.Target)
		case battle.Moved, battle.Landed:
			figures, hexes = append(figures, e.Figure), append(hexes, e.From, e.To)
		case battle.Attacked:
			figures, hexes = append(figures, e.Figure, e.Target), append(hexes, e.From, e.To)
		case battle.Damaged, battle.Killed, battle.Converted, battle.Stuck, battle.Affected:
			figures, hexes = append(figures, e.Figure, e.Target), append(hexes, e.To)
		case battle.Placed, battle.Salvaged, battle.ObjectiveScored, battle.LeftBoard, battle.Exploded:
			figures, hexes = append(figures, e.Figure), append(hexes, e.To)
		}
	}
	slices.Sort(figures)
	return slices.DeleteFunc(slices.Compact(figures), func(id battle.ID) bool { return id == battle.None }), hexes
}

// lightUp marks the hexes of an entry, and its figures wherever they are now.
func lightUp(c *widget.Context, v *board.View, s *battle.State, entry *battlelog.Entry) {
	figures, hexes := subjects(entry)
	for _, h := range hexes {
		v.Mark(c, h, board.Outline, widget.Warning)
		c.Mark("Lit: "+h.String(), v.Square(v.Centre(h), 0.5))
	}
	for _, id := range figures {
		if f := s.Figure(id); f.Status == battle.Fielded {
			v.Mark(c, f.Hex, board.Fill, widget.Fade(widget.Warning, 0.75))
			c.Mark("Lit: "+battlelog.Name(s, id), v.Square(v.Centre(f.Hex), 0.5))
		}
	}
}

// lookAtEntry brings what an entry is about into view.
func (sc *scene) lookAtEntry(entry *battlelog.Entry) {
	if figures, hexes := subjects(entry); len(hexes) > 0 {
		sc.animator.Reveal(hexes[len(hexes)-1])
	} else if len(figures) > 0 {
		sc.animator.Reveal(sc.view.Battle.Figure(figures[0]).Hex)
	}
}
