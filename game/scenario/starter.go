package scenario

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"skirmish/data"
	"skirmish/data/files/store"
)

// guides heads the files of each folder with what a designer needs to edit them.
var guides = map[string]string{
	"units": `# A unit with a known name replaces that one; any other name adds a unit. To change a stat, give just the name and that stat.
# Needed: name, side (the name of a [[faction]]), cost, attack, range, defense, speed, wounds, stamina.
# Optional: melee, grenades, abilities, traits, limit (the most in one army), text, picture (a PNG), silhouette,
# house, and bursts_into = "3x Spore". The tag (p) makes an ability free and always on.
# "skirmish units NAME" explains a card's abilities. An [[ability]] table defines one of your own: see docs/modding.md.
`,
	"maps": `# One mark a hex; spaces and blank lines mean nothing, and odd rows sit half a hex to the right.
#   .  open        A B  deployment zones    *  objective    #  wall        %  translucent barrier
#   o  low cover   _    overhang            ~  water        ^  platform    /  ramp
# theme is grassland, desert, snow, warship or ruin. It changes only the look.
`,
	"scenarios": `# map is a map's name, or a path from this folder. There are two [[army]] tables.
# Optional, above them: description, order (in the menu), rounds, budget, costs = "tournament",
# missions and mission_command. A [rules] table changes switches for this scenario alone.
`,
	"campaigns": `# The map at the top is the front, on which each of the five to seven [[battle]] tables has a hex and roads to others.
# The first battle is fought first. docs/campaigns.md lists every key.
`,
	"costs": `# A set of costs and switches. It applies when --costs or a scenario's costs key names it.
`,
}

// WriteStarter writes the built-in data into a folder and returns the files' paths.
// If any of them exists already, or cannot be written, it leaves none.
func WriteStarter(folder string) ([]string, error) {
	found := builtInFiles()
	paths := make([]string, len(found))
	for i, name := range found {
		paths[i] = filepath.Join(folder, name)
		if _, err := os.Lstat(paths[i]); err == nil {
			return nil, fmt.Errorf("%s exists already, so nothing was written; choose another folder", paths[i])
		}
	}
	for i, name := range found {
		content, _ := fs.ReadFile(data.FS, name) // embedded files cannot fail
		if guide, ok := guides[path.Dir(name)]; ok && isTOML(name) {
			content = append([]byte(guide+"\n"), content...)
		}
		if err := store.WriteFile(paths[i], content, store.Shared); err != nil {
			for _, written := range paths[:i] {
				_ = os.Remove(written) // the first failure is the one to tell of
			}
			return nil, fmt.Errorf("%w; no file was kept", err)
		}
	}
	return paths, nil
}
