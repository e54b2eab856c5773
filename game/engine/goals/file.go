package goals

import (
	"encoding"
	"strconv"

	"skirmish/data/files/names"
	"skirmish/data/files/tomlfile"
	"skirmish/game/engine/battle"
	"skirmish/game/engine/missions"
	"skirmish/hexmap"
)

// Read reads a goal's table, and reports its problems to the file. It leaves Army to the caller, and
// gives false for a goal not worth holding to a battle. A unit that isUnit knows wins over a word such as "trooper".
func Read(table *tomlfile.Value, isUnit func(name string) bool) (Goal, bool) {
	table.Misnamed("vp", "points", "score")
	card, sound := missions.ReadTask(table)
	g := Goal{Card: card, Wins: table.Get("wins").Bool(), Repeats: table.Get("repeats").Bool()}
	g.VP = table.Get("vp").Int(0, missions.MaxVP)
	g.FromRound, g.UntilRound = table.Get("from_round").Int(1, battle.MaxRounds), table.Get("until_round").Int(1, battle.MaxRounds)
	g.Units, g.TargetUnits = readWho(table.Get("figure"), &g.Figure, isUnit), readWho(table.Get("target"), &g.Target, isUnit)
	g.Hexes, g.PlaceName = ReadHexes(table.Get("at")), names.Tidy(table.Get("place").Text())
	flag := table.Get("flag")
	if hexes := ReadHexes(flag); len(hexes) > 1 {
		flag.Errorf("a goal has one flag; write a goal for each")
	} else if len(hexes) == 1 {
		g.Flag = &hexes[0]
	}
	if !table.Has("timing") {
		if g.Timing = missions.AtOnce; g.Condition.Standing() || g.Condition == missions.Survive {
			g.Timing = missions.EndOfRound
		}
	}
	if g.Condition == missions.Carry && len(g.Areas)+len(g.Hexes) == 0 {
		g.Areas = []missions.Area{missions.OwnZone}
	}
	for _, key := range []string{"at", "flag", "vp", "wins", "timing", "figure", "target"} {
		sound = sound && table.Get(key).OK() == table.Get(key).Exists()
	}
	if !sound {
		return g, false
	}
	faults := g.ownFaults()
	faults.Report(table)
	return g, len(faults) == 0
}

// readWho reads one of the words for a kind of figure, or else returns the names of units.
func readWho(value *tomlfile.Value, kind encoding.TextUnmarshaler, isUnit func(string) bool) (units []string) {
	for _, item := range value.Items() {
		units = append(units, names.Tidy(item.Text()))
	}
	if len(units) == 1 && !isUnit(units[0]) && kind.UnmarshalText([]byte(units[0])) == nil {
		return nil
	}
	if value.OK() && len(units) == 0 {
		value.Errorf("%s names nobody", value.Key)
	}
	return units
}

// ReadHexes reads "4,7", or a list of such. [4, 7] is as clear.
func ReadHexes(value *tomlfile.Value) (hexes []hexmap.Hex) {
	items := value.Items()
	if isPair(items) {
		items = []*tomlfile.Value{value}
	}
	for _, item := range items {
		var h hexmap.Hex
		if pair := item.Items(); isPair(pair) {
			item.Check(h.UnmarshalText([]byte(pair[0].Text() + "," + pair[1].Text())))
		} else {
			item.Decode(&h)
		}
		if hexes = append(hexes, h); !item.OK() {
			value.Fail()
			return nil
		}
	}
	if value.OK() && len(hexes) == 0 {
		value.Errorf("%s names no hex", value.Key)
	}
	return hexes
}

func isPair(items []*tomlfile.Value) bool {
	return len(items) == 2 && isNumber(items[0]) && isNumber(items[1])
}

func isNumber(v *tomlfile.Value) bool {
	if v.IsList() || v.IsTable() {
		return false
	}
	_, err := strconv.Atoi(v.Text())
	return err == nil
}
