package scenario

import (
	"fmt"
	"slices"

	"skirmish/data/files/names"
	"skirmish/data/files/tomlfile"
)

// catalog holds things of one kind by their labels.
type catalog[T any] []catalogEntry[T]

type catalogEntry[T any] struct {
	Label

	idKey, nameKey string
	from           *source
	item           T
}

// put adds a thing, in place of those from earlier layers with its ID or its name.
func (s *catalog[T]) put(from *source, label Label, item T) {
	added := catalogEntry[T]{label, names.Key(label.ID), names.Key(label.Name), from, item}
	*s = slices.DeleteFunc(*s, func(old catalogEntry[T]) bool {
		if old.from.layer == from.layer && old.idKey == added.idKey {
			from.Errorf("%s has the same file name, so the two cannot be told apart", old.from.Path)
		}
		return old.from.layer < from.layer && (old.idKey == added.idKey || old.nameKey == added.nameKey)
	})
	*s = append(*s, added)
}

func (s catalog[T]) has(name string) bool {
	key := names.Key(name)
	return slices.ContainsFunc(s, func(entry catalogEntry[T]) bool { return entry.idKey == key || entry.nameKey == key })
}

func (s catalog[T]) all() []T {
	items := make([]T, len(s))
	for i := range s {
		items[i] = s[i].item
	}
	return items
}

// find goes by file names first, which tell apart copies of a file whose name key was left unchanged.
func (s catalog[T]) find(kind, name string) (item T, err error) {
	key := names.Key(name)
	var known, named []string
	for _, candidate := range s {
		if candidate.idKey == key {
			return candidate.item, nil
		}
		if candidate.nameKey == key {
			item, named = candidate.item, append(named, candidate.ID)
		}
		if known = append(known, candidate.ID); candidate.nameKey != candidate.idKey {
			known = append(known, candidate.Name)
		}
	}
	switch len(named) {
	case 0:
		return item, names.Unknown(kind, name, known)
	case 1:
		return item, nil
	}
	return item, fmt.Errorf("more than one %s is named %s; choose %q or %q", kind, tomlfile.Quote(name), named[0], named[1])
}
