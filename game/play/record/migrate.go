package record

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
)

// object is a JSON object in a record that is being migrated. Its numbers are json.Number, so none is rounded.
type object = map[string]any

// fromVersion1 is the steps, in order, that turn the content of a version 1 record into version 2.
// A step need not check what it is given: the result is validated like any other record.
var fromVersion1 = []func(content object){
	quoteSeed,
	keepFirstReadings,
	spellOutFactions,
	renameFields,
}

// quoteSeed writes the seed as text, which tools that read every number as a float do not round.
func quoteSeed(content object) {
	each(content, "position", func(position object) { position["seed"] = fmt.Sprint(position["seed"]) })
}

// keepFirstReadings names the two rulings that version 1 was played by, whose defaults have since changed.
func keepFirstReadings(content object) {
	each(content, "setup.battle.rules", func(rules object) { rules["melee_after_move"], rules["auto_fire_bonuses"] = "any", "wound" })
}

// spellOutFactions gives each card what version 1 took its side to mean.
func spellOutFactions(content object) {
	factions := map[string]object{
		"Human":    {"colour": "#7cc46a", "silhouette": "human"},
		"Covenant": {"colour": "#b08cf5", "silhouette": "covenant", "weapon": "plasma", "grenade": "plasma"},
		"Flood":    {"colour": "#e0b04a", "silhouette": "flood", "never_salvages": true},
	}
	for _, cards := range []string{"setup.battle.armies.units", "setup.battle.spawn"} {
		each(content, cards, func(card object) { card["faction"] = factions[fmt.Sprint(card["side"])] })
	}
}

// renameFields gives a status and a field of the activation their version 2 names.
func renameFields(content object) {
	each(content, "position.battle.figures", func(figure object) {
		if figure["status"] == "aloft" {
			figure["status"] = "in reserve"
		}
	})
	each(content, "position.battle.activation", func(activation object) {
		activation["fought_close"] = activation["grappled"]
		delete(activation, "grappled")
	})
}

// migrate returns the content of a version 1 record as version 2 has it.
func migrate(text []byte) ([]byte, error) {
	var content object
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	if err := decoder.Decode(&content); err != nil || content == nil {
		return text, err
	}
	for _, step := range fromVersion1 {
		step(content)
	}
	return json.Marshal(content)
}

// each visits the objects at a dotted path, such as "steps.events.battle". It goes through every item of a list on the way.
func each(value any, path string, visit func(object)) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			each(item, path, visit)
		}
	case object:
		if path == "" {
			visit(value)
			return
		}
		key, rest, _ := strings.Cut(path, ".")
		each(value[key], rest, visit)
	}
}
