package battlescreen

import "skirmish/game/ui"

// SaveFault implements ui.Autosaving.
func (s *Screen) SaveFault() error { return s.session.SaveFault() }

// Unsaved implements ui.Draft. It waits for the autosave, which may still be writing the last action.
func (s *Screen) Unsaved() bool {
	return !s.leaving && s.session.Flush() != nil && s.namedSave != s.session.View()
}

// leave does what closes the game, once the player has agreed to lose any of it that is not saved.
func (s *Screen) leave(app *ui.App, act func()) {
	app.Discard(s, func() {
		s.leaving = true
		act()
		s.leaving = false // a rematch may have been refused
	})
}

// Close implements io.Closer.
func (s *Screen) Close() error {
	if err := s.session.Close(); !s.leaving {
		return err
	}
	return nil // the player has been told
}
