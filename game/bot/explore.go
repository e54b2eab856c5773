package bot

import "skirmish/game/engine/battle"

// explore appends a wide choice of a figure's options, some that seem to lose a little among them, for a search to try.
func (t *tactical) explore(f *battle.Figure, options []option) []option {
	p := &t.plan
	p.all, p.figure = options, nil
	t.weigh(f)
	if p.figure == f && p.spare >= 0 {
		t.exploreCourses()
	}
	options, p.all = p.all, nil
	return options
}

// exploreCourses offers the best move toward each prize and each enemy nearby, and the safest one.
func (t *tactical) exploreCourses() {
	p, w := &t.plan, &t.weights
	f, quarry := p.figure, t.quarry()
	firing := p.profile.shot * w.Firing / 100
	t.weighCourse(&course{goal: goal{hex: f.Hex, step: 1}})
	for _, h := range t.objectives {
		if !t.s.Blocking(f.Army).Has(h) {
			t.weighCourse(&course{goal{h, w.Seek, t.objectivePrize()}, quarry, firing})
		}
	}
	for _, id := range t.s.Fielded(f.Army.Other()) {
		if enemy := t.s.Figure(id); !enemy.IsProbe {
			t.weighCourse(&course{goal{hex: enemy.Hex, step: w.Approach}, enemy, firing})
		}
	}
}
