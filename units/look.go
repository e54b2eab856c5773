package units

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"skirmish/assets/art"
	"skirmish/data/files/tomlfile"
)

// MaxPictures is the most units with a picture in a roster, all of which a host sends to its guest.
const MaxPictures = 64

// Drawing returns how the unit's figure looks: its picture, or else its silhouette or its faction's.
func (u *Unit) Drawing() *art.Drawing {
	if u.Picture != nil {
		return u.Picture.Drawing()
	}
	return art.Silhouette(cmp.Or(u.Silhouette, u.Name), u.Faction.Silhouette)
}

// readLook reads a card's silhouette and picture. A picture hides a silhouette, so a new silhouette alone removes the picture.
func (u *Unit) readLook(table *tomlfile.Value) {
	if silhouette := table.Get("silhouette"); silhouette.Exists() {
		readSilhouette(silhouette, &u.Silhouette)
		u.Picture = nil
	}
	if picture := table.Get("picture"); picture.Exists() {
		u.Picture = readPicture(picture)
	}
}

func readSilhouette(value *tomlfile.Value, into *string) {
	if !value.Exists() {
		return
	}
	// The built-in cards are spared the wait for the art; a test checks them.
	if *into = value.Name(); value.OK() && !value.BuiltIn() {
		value.Check(art.CheckSilhouette(*into))
	}
}

func readPicture(value *tomlfile.Value) (picture *art.Picture) {
	if value.Text() == "" {
		return nil
	}
	path, content, err := value.ReadNamedFile(art.MaxPictureBytes + 1)
	switch {
	case err != nil:
	case value.BuiltIn():
		picture = art.TrustedPicture(content)
	default:
		picture, err = art.NewPicture(portable(path), content)
	}
	if err != nil {
		value.Errorf("the picture %.300s cannot be used: %v", path, err)
	}
	return picture
}

// portable gives a path from the working folder, if it lies there, so that a roster which lists it can move with its pictures.
func portable(path string) string {
	here, _ := os.Getwd() // without one, Rel fails
	if relative, err := filepath.Rel(here, path); err == nil && filepath.IsLocal(relative) {
		path = relative
	}
	return filepath.ToSlash(path)
}

// Cards is a card for each of some figures. Its JSON form holds each picture once.
type Cards []Unit

// savedCard names an earlier card of its list in place of repeating that one's picture.
type savedCard struct {
	Unit

	SamePictureAs *int `json:"same_picture_as,omitempty"`
}

// MarshalJSON writes the list.
func (cards Cards) MarshalJSON() ([]byte, error) {
	saved := make([]savedCard, len(cards))
	for i, card := range cards {
		saved[i].Unit = card
		if first := slices.IndexFunc(cards, func(u Unit) bool { return u.Picture == card.Picture }); card.Picture != nil && first < i {
			saved[i].Picture, saved[i].SamePictureAs = nil, &first
		}
	}
	return json.Marshal(saved)
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (cards *Cards) UnmarshalJSON(text []byte) error {
	var entries []json.RawMessage
	if err := json.Unmarshal(text, &entries); err != nil {
		return err
	}
	if len(entries) > MaxFigures { // before any picture is decoded
		return fmt.Errorf("a list has more cards than an army's limit of %d figures", MaxFigures)
	}
	*cards = make(Cards, len(entries))
	for i, entry := range entries {
		var saved savedCard
		if err := json.Unmarshal(entry, &saved); err != nil {
			return err
		}
		if first := saved.SamePictureAs; first != nil {
			if *first < 0 || *first >= i {
				return fmt.Errorf("card %d takes its picture from no earlier card", i)
			}
			saved.Picture = (*cards)[*first].Picture
		}
		(*cards)[i] = saved.Unit
	}
	return nil
}
