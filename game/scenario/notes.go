package scenario

import (
	"fmt"
	"slices"
	"strings"

	"skirmish/game/engine/battle"
	"skirmish/hexmap"
	"skirmish/units"
)

// fighter is what decides whether a figure can come to grips with another.
type fighter struct {
	moves [2]hexmap.Move // upright and crouched
	// from is its zone, or the hex that the scenario fixes.
	from  hexmap.Set
	reach int // of its weapon
	// flies and indirect are its traits.
	flies, indirect bool
}

// mapNotes judges a map with no armies by a soldier who leaps 3 hexes and whose weapon has no limit.
func mapNotes(board *hexmap.Board) []string {
	soldier := func(zone *hexmap.Set) []fighter {
		return []fighter{{moves: onFoot(3), from: *zone, reach: 2 * hexmap.MaxSize}}
	}
	zones := [2]*hexmap.Set{board.HexesOf(hexmap.ZoneA), board.HexesOf(hexmap.ZoneB)}
	if zones[0].Len() == 0 || zones[1].Len() == 0 {
		return []string{"the map lacks a deployment zone, A or B, so no battle can be played on it"}
	}
	return groundNotes(board, zones, [2][]fighter{soldier(zones[0]), soldier(zones[1])})
}

func onFoot(leap int) [2]hexmap.Move {
	return [2]hexmap.Move{{Travel: hexmap.Walking, Steps: 1, Leap: leap}, {Travel: hexmap.Crawling, Steps: 1}}
}

// battleNotes lists what is legal in a battle but unlikely to be meant.
func battleNotes(setup *battle.Setup) []string {
	var armies [2][]fighter
	state := battle.New(setup)
	for id := range battle.ID(setup.StartingFigures()) {
		f := state.Figure(id)
		if one := fighterOf(state, f); !slices.Contains(armies[f.Army], one) {
			armies[f.Army] = append(armies[f.Army], one)
		}
	}
	return groundNotes(setup.Board, [2]*hexmap.Set{setup.Zone(0), setup.Zone(1)}, armies)
}

func fighterOf(s *battle.State, f *battle.Figure) fighter {
	upright := hexmap.Move{Travel: f.Travel()}
	for gait := range battle.GaitCount {
		if gait.Stamina(&s.Setup.Rules) <= int(f.Stamina) && (f.OnFoot() || !gait.Jumps()) {
			steps, leap := s.Stride(f, gait)
			upright.Steps, upright.Leap = max(upright.Steps, steps), max(upright.Leap, leap)
		}
	}
	one := fighter{reach: s.Range(f), flies: f.Flies(), indirect: f.Traits.Has(units.IndirectFire)}
	switch start := s.Setup.Start(f.ID); {
	case start != nil && start.Hex != nil:
		one.from.Add(*start.Hex)
	case f.Traits.Has(units.Drop):
		one.from = *s.Setup.Board.Rests(f.Travel())
	default:
		one.from = *s.Setup.Zone(f.Army)
	}
	if one.moves[0] = upright; f.OnFoot() {
		one.moves[1] = hexmap.Move{Travel: hexmap.Crawling, Steps: min(s.Speed(f), 1)}
	}
	if !one.flies {
		one.moves[0].Steps = min(upright.Steps, 1) // only a flyer passes over hexes on which it cannot stop
	}
	return one
}

func groundNotes(board *hexmap.Board, zones [2]*hexmap.Set, armies [2][]fighter) (notes []string) {
	if note := contactNote(board, armies); note != "" {
		notes = append(notes, note)
	}
	leap := 0
	for _, one := range slices.Concat(armies[0], armies[1]) {
		leap = max(leap, one.moves[0].Leap)
	}
	for army, zone := range zones {
		if !slices.ContainsFunc(armies[army], func(one fighter) bool { return one.from == *zone }) {
			continue // nobody deploys there
		}
		if sealed := sealedOff(board, zone, zones[1-army], onFoot(leap)); len(sealed) > 0 {
			notes = append(notes, fmt.Sprintf("zone %c is sealed off in %d of its %d hexes, from which nobody can walk or jump to the battle: %s",
				'A'+army, len(sealed), zone.Len(), listHexes(sealed)))
		}
	}
	return notes
}

// roam returns the hexes on which some moves, made any number of times on an empty board, can end.
func roam(board *hexmap.Board, from *hexmap.Set, moves [2]hexmap.Move) *hexmap.Set {
	var nobody, ends hexmap.Set
	found := *from
	for queue := slices.Collect(from.All()); len(queue) > 0; queue = queue[1:] {
		for _, move := range moves {
			move.From, move.Enemies, move.Occupied = queue[0], &nobody, &nobody
			board.Reach(&move, &ends)
			for row := range ends {
				ends[row] &^= found[row]
				found[row] |= ends[row]
			}
			queue = slices.AppendSeq(queue, ends.All())
		}
	}
	return &found
}

// sealedOff returns a zone's hexes that lead neither to the enemy's zone nor, where no hex does, to the most ground.
func sealedOff(board *hexmap.Board, zone, enemy *hexmap.Set, moves [2]hexmap.Move) (sealed []hexmap.Hex) {
	var ground [hexmap.MaxHexes]int
	most := 0
	for h := range zone.All() {
		if ground[h] > 0 {
			continue
		}
		var start hexmap.Set
		start.Add(h)
		region := roam(board, &start, moves)
		size := region.Len()
		if slices.ContainsFunc(slices.Collect(enemy.All()), region.Has) {
			size = hexmap.MaxHexes
		}
		for other := range region.All() {
			ground[other] = size
		}
		most = max(most, size)
	}
	for h := range zone.All() {
		if ground[h] < most {
			sealed = append(sealed, h)
		}
	}
	return sealed
}

func listHexes(hexes []hexmap.Hex) string {
	const most = 8
	var words []string
	for _, h := range hexes[:min(len(hexes), most)] {
		words = append(words, h.String())
	}
	if len(hexes) > most {
		words = append(words, "…")
	}
	return strings.Join(words, " ")
}

// post is a hex that an army can get to, with the best that its figures can do from there.
type post struct {
	hex             hexmap.Hex
	reach           int
	flies, indirect bool
}

func (p *post) hits(distance int, blocked bool) bool {
	return distance <= p.reach && (!blocked || p.indirect)
}

func postsOf(board *hexmap.Board, army []fighter) []post {
	posts := make([]post, hexmap.MaxHexes)
	for _, one := range army {
		for h := range roam(board, &one.from, one.moves).All() {
			p := posts[h]
			posts[h] = post{h, max(p.reach, one.reach), p.flies || one.flies, p.indirect || one.indirect}
		}
	}
	return slices.DeleteFunc(posts, func(p post) bool { return p.reach == 0 })
}

// contactNote is empty if some figure can get to where it could attack an enemy.
func contactNote(board *hexmap.Board, armies [2][]fighter) string {
	first, second := postsOf(board, armies[0]), postsOf(board, armies[1])
	var nobody hexmap.Set
	nearestSeen := 0
	for _, a := range first {
		for _, b := range second {
			distance := hexmap.Distance(a.hex, b.hex)
			_, blocked := board.Blocker(hexmap.Look{From: a.hex, To: b.hex, Airborne: a.flies || b.flies}, &nobody)
			if a.hits(distance, blocked) || b.hits(distance, blocked) {
				return ""
			}
			if !blocked && (nearestSeen == 0 || distance < nearestSeen) {
				nearestSeen = distance
			}
		}
	}
	if nearestSeen == 0 {
		return "the armies can neither reach nor see each other, so expect no fight"
	}
	return fmt.Sprintf("the armies cannot reach each other, and see each other only from %d hexes or more, out of range, so expect no fight", nearestSeen)
}
