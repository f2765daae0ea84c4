package campus

// A trip is the way to a place, as far as the journal knows it.
type trip struct {
	// to is empty for what lies beyond an exit that nobody has been seen to take.
	to    string
	first Direction
}

// trips returns the way to everywhere that the journal knows of, nearest first.
func (j Journal) trips(from string) []trip {
	trips, found := []trip{{to: from}}, map[string]bool{from: true}
	for i := 0; i < len(trips); i++ {
		for _, exit := range j.Visits[trips[i].to].Exits {
			if exit.To != "" && found[exit.To] {
				continue
			}
			found[exit.To] = true
			next := trip{to: exit.To, first: trips[i].first}
			if i == 0 {
				next.first = exit.Direction
			}
			trips = append(trips, next)
		}
	}
	return trips[1:]
}

// wayTo returns the first step from one place to another, if the journal knows it.
func (j Journal) wayTo(from, to string) (Direction, bool) {
	for _, t := range j.trips(from) {
		if t.to == to {
			return t.first, true
		}
	}
	return "", false
}

// wayToSearch returns the first step to the nearest place never visited, or
// else to the one that has gone longest without a visit.
func (j Journal) wayToSearch(from string) Direction {
	var best trip
	for _, t := range j.trips(from) {
		visit, visited := j.Visits[t.to]
		if !visited {
			return t.first
		}
		if best.to == "" || visit.Tick < j.Visits[best.to].Tick {
			best = t
		}
	}
	return best.first
}
