package campus

// A Screen decides what the player is told.
type Screen struct {
	// Deity shows what happens everywhere, not only where the avatar is.
	Deity bool
	// Show, if set, is given each event that the player is to know of.
	Show func(Event)
}

func (s Screen) tell(e Event, witnessed bool) {
	if s.Show != nil && (witnessed || s.Deity || e.Kind == Ticked || e.Kind == Screamed) {
		s.Show(e)
	}
}
