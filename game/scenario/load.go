package scenario

import (
	"errors"
	"io/fs"
	"slices"
	"strings"

	"skirmish/data"
	"skirmish/data/files/names"
	"skirmish/data/files/tomlfile"
	"skirmish/game/engine/rules"
	"skirmish/units"
	"skirmish/units/effect"
)

// maxProblems is the number after which no further file is looked at.
const maxProblems = 100

// Options are the flags that change the data: --data, --set, --rule and --costs.
type Options struct {
	Data, Set, Rules []string
	Costs            string
}

// Load returns the built-in data with the options laid over it. Its errors are tomlfile.Problems.
func Load(options Options) (*Library, error) {
	l := newLoader()
	l.addPaths(options.Data, false)
	return l.finish(options)
}

// Open is Load for a run of one scenario, given by name or by path. Units in
// the scenario's own file lie over the built-in ones and under those of --data.
func Open(options Options, nameOrPath string) (*Library, Scenario, error) {
	path, isFile := existingFile(".", nameOrPath)
	if !isFile || !looksLikePath(nameOrPath) && isKnown(options.Data, nameOrPath) {
		library, err := Load(options)
		if err != nil {
			return nil, Scenario{}, err
		}
		s, err := library.Scenario(nameOrPath)
		return library, s, notFound(err, "scenario", nameOrPath, ".")
	}
	return open(options, tomlfile.Open(path))
}

// OpenFS is Open for a scenario that is built into the program but is in no list, over the built-in data alone.
func OpenFS(files fs.FS, name string) (*Library, Scenario, error) {
	return open(Options{}, tomlfile.OpenFS(files, name))
}

func open(options Options, file *tomlfile.File) (*Library, Scenario, error) {
	l := newLoader()
	l.opened = &source{File: file, strict: true}
	l.addLayer([]*source{l.opened})
	l.addPaths(options.Data, false)
	library, err := l.finish(options)
	return library, l.scenario, err
}

// isKnown reports whether a scenario has this name, which then wins over a file in the working folder.
func isKnown(dataPaths []string, name string) bool {
	library, err := Load(Options{Data: dataPaths})
	if err == nil {
		_, err = library.Scenario(name)
	}
	return err == nil
}

// Check returns all that is wrong with some files or folders, read together over the options' data.
func Check(options Options, paths []string) tomlfile.Problems {
	return examine(options, paths, nil).problems
}

// Notes returns what is legal in the same files, but unlikely to be meant.
func Notes(options Options, paths []string) tomlfile.Problems {
	return examine(options, paths, tomlfile.Problems{}).notes
}

func examine(options Options, paths []string, notes tomlfile.Problems) *loader {
	l := newLoader()
	l.notes = notes
	l.addPaths(options.Data, false)
	l.addPaths(paths, true)
	_, _ = l.finish(options)
	return l
}

// loader reads files in two passes, so that their order does not matter: first
// what they define, layer by layer, and then what refers to those definitions.
type loader struct {
	*Library

	// sources are in the order of their layers: the built-in data, then each path.
	sources []*source
	layers  [][]*source
	// defined holds the units.
	defined, factions definitions
	// readings are of the abilities, whose conditions may name units that come later.
	readings []*effect.Reading
	problems tomlfile.Problems
	// notes is nil unless they are wanted.
	notes tomlfile.Problems
	// costsChosen is set when --costs overrides the scenarios' own choice.
	costsChosen bool
	// opened is the file of the scenario to be played, if it came by path.
	opened   *source
	scenario Scenario
}

func newLoader() *loader {
	l := &loader{Library: &Library{own: map[string]*Components{}, rules: rules.Default(), abilities: definitions{}}, defined: definitions{}, factions: definitions{}}
	l.roster = &units.Roster{}
	var builtIn []*source
	for _, name := range slices.SortedStableFunc(slices.Values(builtInFiles()), humansFirst) {
		if isTOML(name) {
			builtIn = append(builtIn, &source{File: tomlfile.OpenFS(data.FS, name)})
		}
	}
	l.addLayer(builtIn)
	return l
}

// humansFirst keeps the printed units in their printed order, ahead of the house units.
func humansFirst(a, b string) int {
	backwards := []string{"units/flood.toml", "units/covenant.toml", "units/human.toml"}
	return slices.Index(backwards, b) - slices.Index(backwards, a)
}

func (l *loader) addPaths(paths []string, strict bool) {
	for _, path := range paths {
		sources, err := openPath(path)
		l.problems.Add(err)
		for _, from := range sources {
			from.strict, from.direct = strict, from.direct && !strict
		}
		l.addLayer(sources)
	}
}

func (l *loader) addLayer(sources []*source) {
	for _, from := range sources {
		from.layer = len(l.layers)
	}
	l.sources, l.layers = append(l.sources, sources...), append(l.layers, sources)
}

// readLayer is the first pass over a layer's files. Factions and abilities have been read already.
func (l *loader) readLayer(sources []*source) {
	l.readUnits(sources)
	for _, from := range sources {
		if !l.isScenario(from) {
			l.readMapFile(from)
			l.readSharedDecks(from)
		}
	}
	for _, from := range sources {
		if l.isScenario(from) {
			l.readOwnComponents(from)
		}
	}
	peers := tomlfile.Peers{}
	for _, from := range sources {
		if l.readCostsAndRules(from) {
			peers.Join(from.File, unitKey, factionKey, abilityKey)
		}
	}
}

func (l *loader) readMapFile(from *source) {
	if !from.Get("rows").Exists() || isCampaign(from) {
		return
	}
	found := readMap(from)
	l.maps.put(from, found.Label, found)
	if l.wantsNotes(from) && found.Board != nil {
		l.note(from.Get("rows"), mapNotes(found.Board)...)
	}
}

func (l *loader) wantsNotes(from *source) bool { return l.notes != nil && from.strict }

func (l *loader) note(at *tomlfile.Value, notes ...string) {
	for _, note := range notes {
		l.notes = append(l.notes, at.Problem(note))
	}
}

// readCostsAndRules applies a file's costs and rules, unless they belong to a
// scenario, a campaign or a named set that was found in a folder and waits to be chosen.
func (l *loader) readCostsAndRules(from *source) (applied bool) {
	switch {
	case l.isScenario(from), isCampaign(from):
		return false
	case !from.Get("costs").Exists():
		readRules(from.Get("rules")).applyTo(&l.rules)
	case from.Has("name") && !from.direct:
		set := l.readCostSet(from)
		l.costSets.put(from, set.Label, set)
		return false
	default:
		set := l.readCostSet(from)
		for _, components := range l.allComponents() {
			set.applyTo(components.roster)
		}
		set.Rules.applyTo(&l.rules)
	}
	return true
}

func (l *loader) isScenario(from *source) bool {
	return from == l.opened || !isCampaign(from) && (from.Get("army").Exists() || from.Get("map").Exists())
}

func (l *loader) finish(options Options) (*Library, error) {
	// A card may name a faction or an ability from any layer.
	for _, layer := range l.layers {
		l.readFactions(layer)
		l.readAbilities(layer)
	}
	for _, layer := range l.layers {
		l.readLayer(layer)
	}
	for _, card := range l.roster.All() {
		if value := l.defined[names.Key(card.Name)].table.Get("bursts_into"); value.OK() {
			_, err := l.roster.Room(card)
			value.Check(err)
		}
	}
	known := l.roster.Names()
	for _, reading := range l.readings {
		reading.CheckNames(known)
	}
	l.offerScenarioMaps()
	l.readFlags(options)
	for _, from := range l.sources {
		if len(l.problems) >= maxProblems {
			l.problems.Add(errors.New("gave up on the remaining files"))
			break
		}
		l.readBattles(from)
		l.problems.Add(from.Finish())
	}
	if len(l.problems) > 0 {
		return nil, l.problems
	}
	return l.Library, nil
}

// offerScenarioMaps lists the maps drawn in scenarios' files. None of them replaces a map that has a file of its own.
func (l *loader) offerScenarioMaps() {
	standalone := slices.Clone(l.maps)
	for _, from := range l.sources {
		if l.isScenario(from) && from.Get("rows").Exists() {
			if found := readMap(from); !standalone.has(found.ID) && !standalone.has(found.Name) {
				l.maps.put(from, found.Label, found)
			}
		}
	}
}

func (l *loader) readFlags(options Options) {
	l.blank = Scenario{Rounds: DefaultRounds, Rules: RuleChanges{}}
	if options.Costs != "" {
		var err error
		l.blank.Costs, err = l.findCosts(options.Costs, ".")
		l.costsChosen = true
		l.reportFlag("--costs", options.Costs, err)
	}
	for _, text := range options.Rules {
		err := errors.New("write a rule as NAME=VALUE, such as c4_radius=1")
		if name, value, ok := strings.Cut(strings.Trim(text, `'"`), "="); ok {
			err = l.blank.Rules.set(name, strings.Trim(value, `'" `))
		}
		l.reportFlag("--rule", text, err)
	}
	for _, text := range options.Set {
		change, err := units.ParseChange(text)
		if l.reportFlag("--set", text, err); err == nil {
			l.blank = l.blank.WithChange(change)
		}
	}
	_, err := l.Roster(l.blank)
	l.problems.Add(err)
}

func (l *loader) reportFlag(flag, text string, err error) {
	if _, placed := errors.AsType[tomlfile.Problems](err); err != nil && !placed {
		err = flagProblem(flag, text, err)
	}
	l.problems.Add(err)
}
