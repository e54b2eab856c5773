// Package patch tells how two versions of the data differ, and what that does to each unit's price and each scenario's score.
package patch

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"skirmish/data/files/names"
	"skirmish/game"
	"skirmish/game/lab"
	"skirmish/game/lab/pricing"
	"skirmish/game/lab/stats"
	"skirmish/game/scenario"
	"skirmish/units"
)

// Question asks for the notes on a patch. Its pairs are lab.Before and lab.After.
type Question struct {
	Versions [2]*scenario.Library
	// Prices is nil to leave the prices out.
	Prices *[2]pricing.Pricing
	// Scenarios holds the IDs of those to play, and Games says how many games each version of one gets.
	Scenarios []string
	Games     func(*game.Setup) int
}

// Notes is the answer to a Question.
type Notes struct {
	lab.Method

	Changes   []Change        `json:"changes"`
	Scenarios []ScenarioScore `json:"scenarios"`
	Prices    []UnitPrice     `json:"prices"`
	// Unpriced says why there are no prices, where they were asked for.
	Unpriced string `json:"unpriced,omitempty"`
	Games    int    `json:"games"`
}

// ScenarioScore is the first army's score in each version that has the scenario and can play it.
type ScenarioScore struct {
	Scenario string          `json:"scenario"`
	Armies   [2]string       `json:"armies"`
	Before   *stats.Estimate `json:"before"`
	After    *stats.Estimate `json:"after"`
	// Change is nil unless there are two battles that differ. The intervals of all the changes hold at once.
	Change *stats.Estimate `json:"change"`
	// Games is each version's.
	Games int `json:"games"`
	// Faults says what keeps a version from being played as it should be.
	Faults []string `json:"faults,omitempty"`
}

// Moved reports whether the score has changed beyond luck.
func (s *ScenarioScore) Moved() bool { return s.Change != nil && !s.Change.Holds(0) }

// UnitPrice is a unit's costs in each version that has it.
type UnitPrice struct {
	Unit   string `json:"unit"`
	Before *Price `json:"before"`
	After  *Price `json:"after"`
	// Changed says that the card is new, gone, or not as it was.
	Changed bool `json:"changed"`
}

// Price is the cost on a card, and the fair one.
type Price struct {
	Cost int            `json:"cost"`
	Fair stats.Estimate `json:"fair"`
}

var versionWords = [2]string{lab.Before: "before", lab.After: "after"}

// Run lists the changes, plays the scenarios, and then prices the units.
func (q Question) Run(ctx context.Context, runner *lab.Runner) (*Notes, error) {
	n := &Notes{Method: runner.Method, Changes: Changes(q.Versions[lab.Before], q.Versions[lab.After]), Scenarios: []ScenarioScore{}, Prices: []UnitPrice{}}
	err := q.playScenarios(ctx, runner, n)
	if err == nil && q.Prices != nil {
		if err = q.price(ctx, runner, n); err != nil && !errors.Is(err, context.Canceled) {
			n.Unpriced, err = err.Error(), nil
		}
	}
	return n, err
}

// rematch is a scenario's battle in each version, or nil where there is none.
type rematch struct {
	ScenarioScore

	setups  [2]*game.Setup
	differs bool
}

func (q Question) rematchOf(id string) (m rematch) {
	for version, library := range q.Versions {
		at := slices.IndexFunc(library.Scenarios(), func(s scenario.Scenario) bool { return names.Key(s.ID) == names.Key(id) })
		if at < 0 {
			continue
		}
		s := library.Scenarios()[at]
		m.Scenario, m.Armies = s.Name, [2]string{s.Armies[0].Name, s.Armies[1].Name}
		setup, err := library.Setup(s)
		if err != nil {
			m.Faults = append(m.Faults, fmt.Sprintf("%s the change, %v", versionWords[version], err))
			s.Budget = 0 // an army that has grown too dear can still be played
			setup, _ = library.Setup(s)
		}
		m.setups[version] = setup
	}
	m.differs = !slices.Contains(m.setups[:], nil) && len(lab.Diff(m.setups[lab.Before], m.setups[lab.After]).Changes) > 0
	return m
}

func (q Question) playScenarios(ctx context.Context, runner *lab.Runner, n *Notes) error {
	var rematches []rematch
	compared := 0
	for _, id := range q.Scenarios {
		if rematches = append(rematches, q.rematchOf(id)); rematches[len(rematches)-1].differs {
			compared++
		}
	}
	for _, m := range rematches {
		setups := slices.DeleteFunc(slices.Clone(m.setups[:]), func(s *game.Setup) bool { return s == nil })
		if len(setups) > 0 {
			if !m.differs {
				setups = setups[:1]
			}
			scores, change, err := lab.Trial{Setups: setups}.Scores(ctx, runner, q.Games(setups[len(setups)-1]))
			if err != nil {
				return err
			}
			m.note(scores)
			if n.Games += len(scores) * m.Games; m.differs {
				m.Change = new(change.Within(stats.Z(stats.Alpha / float64(compared))))
			}
		}
		n.Scenarios = append(n.Scenarios, m.ScenarioScore)
	}
	return nil
}

// note takes one score for both versions, or one for each.
func (m *rematch) note(scores []lab.Score) {
	for version, into := range [2]**stats.Estimate{&m.Before, &m.After} {
		if score := scores[min(version, len(scores)-1)]; m.setups[version] != nil {
			if *into, m.Games = new(score.Estimate()), score.Games(); lab.NoFight(score.Bloodless, score.Games()) {
				m.Faults = append(m.Faults, versionWords[version]+" the change, the armies did not fight")
			}
		}
	}
}

func (q Question) price(ctx context.Context, runner *lab.Runner, n *Notes) error {
	var priced [2]*pricing.PricingResult
	for version, question := range q.Prices {
		if version == lab.After && playsAlike(&q.Prices[lab.Before].Arena, &question.Arena) {
			priced[version] = priced[lab.Before]
			break
		}
		var err error
		if priced[version], err = question.Run(ctx, runner); err != nil {
			return err
		}
		n.Games += priced[version].Games
	}
	var cards [2]map[string]*units.Unit
	rows := map[string]*UnitPrice{}
	var order []string
	for _, version := range []int{lab.After, lab.Before} {
		cards[version] = map[string]*units.Unit{}
		for i, p := range priced[version].Prices {
			card := &q.Prices[version].Arena.Units[q.Prices[version].Wanted[i]]
			key := names.Key(card.Name)
			if cards[version][key] = card; rows[key] == nil {
				rows[key], order = &UnitPrice{Unit: card.Name}, append(order, key)
			}
			*[2]**Price{&rows[key].Before, &rows[key].After}[version] = &Price{card.Cost, stats.Estimate{Value: p.Fair, Low: p.Low, High: p.High}}
		}
	}
	for _, key := range order {
		was, now := cards[lab.Before][key], cards[lab.After][key]
		rows[key].Changed = was == nil || now == nil || len(now.ChangesFrom(was)) > 0
		n.Prices = append(n.Prices, *rows[key])
	}
	return nil
}

// playsAlike reports whether two arenas differ in nothing that a fair cost depends on.
func playsAlike(a, b *pricing.Arena) bool {
	alike := func(was, now units.Unit) bool {
		was.Cost = now.Cost
		return was.Name == now.Name && len(now.ChangesFrom(&was)) == 0
	}
	return a.Rules == b.Rules && slices.EqualFunc(a.Boards, b.Boards, sameGround) && slices.EqualFunc(a.Units, b.Units, alike) && slices.EqualFunc(a.Spawn, b.Spawn, alike)
}
