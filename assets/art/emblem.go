package art

var emblems sheet

// Emblem returns a drawing for the cards of Mission Command, or nil if there is none of that name.
func Emblem(name string) *Drawing { return emblems.load("emblems.art")[Key(name)] }
