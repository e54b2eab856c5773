package tomlfile

import (
	"slices"

	"skirmish/data/files/names"
)

// Peers finds where files that come in no set order, such as a folder's, disagree,
// which would otherwise be settled silently by their file names.
type Peers map[string]*Value

// Join reports each value in the file's tables, and each named table in its lists,
// that another of the peers gives differently. It passes over some top-level keys.
func (p Peers) Join(file *File, except ...string) {
	for _, item := range file.items {
		if item.IsTable() && !slices.Contains(except, names.Key(item.Key)) {
			p.join("", item)
		}
	}
}

// JoinChanges reports each key that another table of the same kind and name gives differently.
// Such tables, of which one file too may have several, change only the keys that they give.
func (p Peers) JoinChanges(kind string, changes *Value) {
	name := changes.find("name")
	if name == nil {
		return
	}
	for _, v := range changes.items {
		path := kind + "." + names.Key(name.text) + "." + names.Key(v.Key)
		if first := p[path]; first == nil {
			p[path] = v
		} else if v.kind != scalar || names.Key(first.text) != names.Key(v.text) {
			v.Errorf("%s of %s is given differently at %s", v.Key, Quote(name.text), first.Place())
		}
	}
}

func (p Peers) join(path string, v *Value) {
	path += "." + names.Key(v.Key)
	switch v.kind {
	case scalar:
		if first := p.claim(path, v); first != nil && names.Key(first.text) != names.Key(v.text) {
			v.Errorf("%s is %s here, but %s at %s", v.Key, Quote(v.text), Quote(first.text), first.Place())
		}
	case list:
		for _, item := range v.items {
			if name := item.find("name"); name != nil {
				if first := p.claim(path+"."+names.Key(name.text), name); first != nil && name.OK() {
					name.Errorf("duplicate %s %s; the first is at %s", v.Key, Quote(name.text), first.Place())
				}
			}
		}
	default:
		for _, item := range v.items {
			p.join(path, item)
		}
	}
}

// claim returns the value that another file gave first for a path, if one did.
func (p Peers) claim(path string, v *Value) *Value {
	if p[path] == nil {
		p[path] = v
	}
	if p[path].file == v.file {
		return nil
	}
	return p[path]
}
