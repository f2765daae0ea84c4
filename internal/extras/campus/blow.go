package campus

// A Blow is who or what hurt someone, and where.
type Blow struct {
	// By is a person, or a bomb if Blast is set.
	By     string
	Blast  bool   `json:",omitempty"`
	Weapon string `json:",omitempty"`
	Place  string
}

// FatalBlow returns what killed the avatar or the professor, in a game that has ended by that.
func (g *Game) FatalBlow() (blow Blow, ok bool) {
	for _, p := range []*Person{g.avatar, g.objects[Professor].(character).person()} {
		if !p.alive() {
			return p.KilledBy, p.KilledBy != Blow{}
		}
	}
	return Blow{}, false
}

// plausibleBlow reports whether a blow names only what is on this campus.
func (g *Game) plausibleBlow(b Blow) bool {
	return b == Blow{} || g.objects[b.By] != nil && g.places[b.Place] != nil && (b.Weapon == "" || g.objects[b.Weapon] != nil)
}
