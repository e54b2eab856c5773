package combat

// RoomForBranches is at least the most exchanges in progress that the outlook has held at once.
func (o *Outlook) RoomForBranches() int { return max(cap(o.rolling.branches), cap(o.next.branches)) }
