package scenario

import (
	"fmt"
	"slices"

	"skirmish/data/files/names"
	"skirmish/data/files/tomlfile"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/goals"
	"skirmish/hexmap"
	"skirmish/units"
)

// Start is some of an army's figures whose entry the scenario fixes: where they start, or when they arrive.
type Start struct {
	Squads []units.Squad
	// Round is 0 for figures that are on the board from the first.
	Round int
	// Hexes are given to the figures in turn.
	Hexes  []hexmap.Hex
	Facing *hexmap.Direction
}

// HasGoals reports whether the scenario's file gives goals, fixed starts or reinforcements, even if they are switched off.
func (s Scenario) HasGoals() bool { return len(s.Goals)+len(s.Starts[0])+len(s.Starts[1]) > 0 }

// fix gives the start to those figures of an army's list that have none yet.
func (s *Start) fix(spec *battle.Spec, army int) error {
	force, count := &spec.Armies[army], 0
	for _, squad := range s.Squads {
		for range squad.Count {
			figure, err := unfixed(force, squad.Unit)
			if err != nil {
				return err
			}
			start := battle.Start{Figure: figure, Round: s.Round, Facing: s.Facing}
			if len(s.Hexes) > 0 {
				start.Hex = &s.Hexes[count%len(s.Hexes)]
			}
			if err := spec.CheckStart(&start, &force.Units[figure]); err != nil {
				return err
			}
			force.Starts, count = append(force.Starts, start), count+1
		}
	}
	return nil
}

// unfixed finds the first of an army's figures of a unit that has no start.
func unfixed(force *battle.Force, unit string) (int, error) {
	var listed []string
	count := 0
	for i := range force.Units {
		name := force.Units[i].Name
		if !slices.Contains(listed, name) {
			listed = append(listed, name)
		}
		if names.Key(name) != names.Key(unit) {
			continue
		}
		if count++; !slices.ContainsFunc(force.Starts, func(s battle.Start) bool { return s.Figure == i }) {
			return i, nil
		}
	}
	if count == 0 {
		return 0, fmt.Errorf("%w; starts and reinforcements are taken from the army's units", names.Unknown("unit of "+force.Name, unit, listed))
	}
	return 0, fmt.Errorf("%s has only %dx %s; starts and reinforcements are taken from the army's units", force.Name, count, unit)
}

// checkFighters refuses an army that would lose before it had a turn.
func checkFighters(force *battle.Force) error {
	if len(force.Units) > 0 && !slices.ContainsFunc(force.Units, func(u units.Unit) bool { return !u.IsStructure() }) {
		return fmt.Errorf("%s has only structures, which keep no army in the battle; give it a figure too", force.Name)
	}
	return nil
}

// fixStarts gives a battle the scenario's starts. It tells each failure to a function, with its army and its place in the list.
func (s Scenario) fixStarts(spec *battle.Spec, failed func(army, start int, err error)) {
	for army, starts := range s.Starts {
		for i := range starts {
			if err := starts[i].fix(spec, army); err != nil {
				failed(army, i, err)
			}
		}
	}
}

// goalTables is where each of a scenario's starts and goals was read.
type goalTables struct {
	starts [2][]*tomlfile.Value
	goals  []*tomlfile.Value
	// sound is cleared by any problem in them.
	sound bool
}

// readGoals reads a scenario's starts, reinforcements and goals. A goal under no army is for both.
func readGoals(from *source, s *Scenario) *goalTables {
	read, armies := &goalTables{sound: true}, from.Get("army").Items()
	for _, table := range from.Get("goal").Items() {
		read.goal(table, s, 0, 1)
	}
	for army, table := range armies[:min(len(armies), len(s.Armies))] {
		for _, goal := range table.Get("goal").Items() {
			read.goal(goal, s, battle.Army(army))
		}
		for _, key := range []string{"start", "reinforcement"} {
			for _, start := range table.Get(key).Items() {
				read.start(start, s, army, key == "reinforcement")
			}
		}
	}
	for _, key := range []string{"start", "reinforcement"} {
		if from.Has(key) {
			from.Get(key).Errorf("write [[army.%s]], below the [[army]] that it belongs to", key)
		}
	}
	if len(s.Goals) > goals.MaxGoals {
		read.goals[goals.MaxGoals].Errorf("a scenario has at most %d goals, counting one for both armies as two", goals.MaxGoals)
		read.sound = false
	}
	return read
}

func (t *goalTables) goal(table *tomlfile.Value, s *Scenario, armies ...battle.Army) {
	goal, sound := goals.Read(table, func(name string) bool {
		return slices.ContainsFunc(slices.Concat(s.Armies[0].Squads, s.Armies[1].Squads), func(squad units.Squad) bool {
			return names.Key(squad.Unit) == names.Key(name)
		})
	})
	if table.Has("army") {
		table.Get("army").Errorf("a goal for one army is written [[army.goal]], below that [[army]]; [[goal]] is for both")
	}
	for _, goal.Army = range armies {
		s.Goals, t.goals = append(s.Goals, goal), append(t.goals, table)
	}
	t.sound = t.sound && sound
}

func (t *goalTables) start(table *tomlfile.Value, s *Scenario, army int, reinforces bool) {
	listed, _ := units.ReadArmy(table, "")
	start, at, figures := Start{Squads: listed.Squads}, table.Get("at"), 0
	for _, squad := range start.Squads {
		figures += squad.Count
	}
	switch {
	case reinforces:
		start.Round = table.Need("round").Int(1, battle.MaxRounds)
		t.sound = t.sound && table.Get("round").OK()
	case table.Has("round"):
		table.Get("round").Errorf("figures that arrive in a later round go under [[army.reinforcement]]")
		t.sound = false
	default:
		table.Need("at")
	}
	start.Hexes = goals.ReadHexes(at)
	if table.Get("units").OK() && at.OK() && (len(start.Hexes) > figures || len(start.Hexes) < figures && !reinforces) {
		at.Errorf("at gives %d hexes for %d figures; give one for each", len(start.Hexes), figures)
	}
	table.Get("facing").Decode(&start.Facing)
	s.Starts[army], t.starts[army] = append(s.Starts[army], start), append(t.starts[army], table)
	t.sound = t.sound && table.Get("units").OK() && (at.OK() || reinforces && !at.Exists())
}

// check holds the starts and goals to their battle, and reports whether they fit it.
func (t *goalTables) check(l *Library, s Scenario) bool {
	spec, err := l.battleSpec(s)
	if !t.sound || !s.HasGoals() || err != nil {
		return t.sound
	}
	s.fixStarts(&spec, func(army, start int, err error) { t.sound = t.starts[army][start].Check(err) })
	setup, err := battle.NewSetup(spec)
	if !t.sound || err != nil {
		return t.sound
	}
	for i := range s.Goals {
		faults := s.Goals[i].Faults(setup)
		faults.Report(t.goals[i])
		t.sound = t.sound && len(faults) == 0
	}
	return t.sound
}
