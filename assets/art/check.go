package art

import (
	"maps"
	"slices"

	"skirmish/data/files/names"
)

// CheckSilhouette returns an error, with the nearest key, if no figure has this one.
func CheckSilhouette(key string) error { return check("silhouette", key, figures.load("figures.art")) }

// CheckIcon does the same for an icon.
func CheckIcon(key string) error { return check("icon", key, icons.load("icons.art")) }

func check(kind, key string, all map[string]*Drawing) error {
	if all[Key(key)] != nil {
		return nil
	}
	return names.Unknown(kind, key, slices.Sorted(maps.Keys(all)))
}
