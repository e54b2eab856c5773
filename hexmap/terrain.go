package hexmap

// Terrain is what fills a hex.
type Terrain uint8

// The terrains.
const (
	Open Terrain = iota
	ZoneA
	ZoneB
	Objective
	Wall
	Barrier
	LowCover
	Overhang
	Gap
	Platform
	Ramp
	// Terrains is their number.
	Terrains
)

var terrains = [Terrains]struct {
	mark       rune
	name, text string
}{
	Open:      {'.', "Open ground", "Nothing hinders movement or sight."},
	ZoneA:     {'A', "First zone", "Open ground on which the first army deploys."},
	ZoneB:     {'B', "Second zone", "Open ground on which the second army deploys."},
	Objective: {'*', "Objective", "Open ground that scores for the army standing on it when a round ends."},
	Wall:      {'#', "Wall", "Cannot be entered or leapt. Blocks sight."},
	Barrier:   {'%', "Barrier", "Cannot be entered or leapt. Blocks sight, except for a figure whose Probe is alive."},
	LowCover:  {'o', "Low cover", "Cannot be entered, but can be leapt. Blocks sight to and from a figure crouched next to it."},
	Overhang:  {'_', "Overhang", "Only a crouched figure fits under it, and cannot stand up there. Can be leapt. Blocks sight as low cover does."},
	Gap:       {'~', "Water", "Cannot be entered on foot, but can be leapt. Does not block sight."},
	Platform:  {'^', "Platform", "Climbed from a ramp or with a leap, and left anywhere. Blocks sight along the ground; only walls and barriers block a line to or from its top."},
	Ramp:      {'/', "Ramp", "Open ground that leads onto the platforms next to it."},
}

// Mark is the terrain's character in a map file.
func (t Terrain) Mark() rune { return terrains[t].mark }

func (t Terrain) String() string { return terrains[t].name }

// Text is the terrain's rule, for players.
func (t Terrain) Text() string { return terrains[t].text }

// Solid reports whether the terrain is a wall or a barrier: nothing stops, lands or is aimed there.
func (t Terrain) Solid() bool { return t == Wall || t == Barrier }
