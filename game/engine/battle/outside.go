package battle

// This file is all that a side-module may do to a battle, which knows nothing of cards or goals.

// SetWeather changes the weather.
func (s *State) SetWeather(w Weather) { s.Weather = w }

// WaitFor gives the Turn of a battle that is Paused to the army whose card turn it is.
func (s *State) WaitFor(army Army) { s.Turn = army }

// Resume begins the Command turn of a battle that is Paused.
func (s *State) Resume(env *Env) {
	p := play{s, env}
	p.Paused = false
	p.beginCommandTurn()
	p.advance()
}

// Win is for an observer. It gives an army the battle, once the action in hand has had all its effects.
func (s *State) Win(army Army) { s.Won[army&1], s.unsettled = true, true }

// Leave is for an observer. It takes a figure that has just moved off the board alive,
// once the action has had all its effects. None of those touches the figure.
func (s *State) Leave(id ID) {
	s.leaving.Add(id)
	s.unsettled = true
}

func (p play) leave(f *Figure) {
	p.leaving.Remove(f.ID)
	if f.Link != None {
		probe := p.Figure(f.Link)
		f.Link, probe.Link = None, None
		p.takeOff(probe)
	}
	p.takeOff(f)
}

func (p play) takeOff(f *Figure) {
	p.withdraw(f, Left)
	p.emit(Event{Kind: LeftBoard, Army: f.Army, Figure: f.ID, To: f.Hex})
}
