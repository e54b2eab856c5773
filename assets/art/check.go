package art

import (
	"maps"
	"slices"

	"skirmish/data/files/names"
)

// CheckSilhouette returns an error, with the nearest key, if no figure has this one.
func CheckSilhouette(key string) error {
	all := figures.load("figures.art")
	if all[Key(key)] != nil {
		return nil
	}
	return names.Unknown("silhouette", key, slices.Sorted(maps.Keys(all)))
}
