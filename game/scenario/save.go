package scenario

import (
	"errors"
	"fmt"
	"path/filepath"

	"skirmish/data"
	"skirmish/data/files/names"
	"skirmish/data/files/store"
	"skirmish/data/files/tomlfile"
	"skirmish/units"
)

// SaveCopy writes a copy of a scenario's file, comments and all, with the armies that it now has.
// The copy keeps the name, so under --data it takes the original's place.
func (l *Library) SaveCopy(s Scenario, path string) error {
	if s.file == "" {
		return errors.New("only a scenario from a file can be copied")
	}
	file, folder := tomlfile.OpenFS(data.FS, s.file), ""
	if s.Path != "" {
		file, folder = tomlfile.Open(s.Path), filepath.Dir(s.Path)
	}
	tables := file.Get("army").Items()
	if len(tables) != len(s.Armies) {
		return fmt.Errorf("%s has changed since it was read", file.Path)
	}
	edits := map[*tomlfile.Value]any{}
	for i, table := range tables {
		if table.Has("file") { // the army's own file stays as it is
			edits[table.Get("file")] = tomlfile.Pairs{Of: s.Armies[i]}
		} else {
			edits[table.Get("units")] = s.Armies[i].Squads
		}
	}
	// A known name wins over a file of that name, which may be the scenario's own.
	var references []*tomlfile.Value
	if value := file.Get("map"); !l.maps.has(value.Text()) {
		references = append(references, value)
	}
	if value := file.Get("costs"); !l.costSets.has(value.Text()) && names.Key(value.Text()) != PrintedCosts {
		references = append(references, value)
	}
	for _, table := range file.Get(unitKey).Items() {
		references = append(references, table.Get("picture"))
	}
	for _, value := range references {
		// The files that it names are found from its own folder, which may now be another.
		if found, isFile := existingFile(folder, value.Text()); isFile && s.Path != "" {
			edits[value] = pathFrom(filepath.Dir(path), found)
		}
	}
	if !file.Has("name") {
		edits[file.Get("name")] = s.Name
	}
	text, err := file.Edited(edits, units.Army{})
	if err != nil {
		return err
	}
	return store.WriteFile(path, text, store.Shared)
}

// pathFrom is how a file in a folder names another.
func pathFrom(folder, path string) string {
	folder, _ = filepath.Abs(folder) // without a working folder, they could not have been read
	path, _ = filepath.Abs(path)
	if relative, err := filepath.Rel(folder, path); err == nil {
		path = relative
	}
	return filepath.ToSlash(path)
}
