package campus

import (
	"maps"
	"slices"

	"tournament-duel/internal/extras/campus"
	"tournament-duel/internal/graphics/geom"
)

// places returns where a snapshot marks each person, and the diploma.
func (m *snapshot) places() map[string]string {
	places := maps.Clone(m.whereabouts)
	if places == nil {
		places = map[string]string{m.Avatar.Name: m.Place}
		for _, name := range []string{campus.Professor, campus.Diploma} {
			if seen, ok := m.journal.Sightings[name]; ok {
				places[name] = seen.Place
			}
		}
		for _, name := range m.dead {
			places[name] = campus.Heaven
		}
	}
	return places
}

// tokens returns the names to mark at each place.
func (c *campusMap) tokens() map[string][]string {
	tokens := map[string][]string{}
	places := c.now.places()
	for _, name := range slices.Sorted(maps.Keys(places)) {
		tokens[places[name]] = append(tokens[places[name]], name)
	}
	return tokens
}

func (c *campusMap) paintTokens(tokens map[string][]string) {
	const smallest, largest = 17, 30
	size := geom.Clamp(c.radius*1.7, smallest, largest)
	if c.namesOnly() {
		size = smallest
	}
	before := c.last.places()
	for _, place := range slices.Sorted(maps.Keys(tokens)) {
		names := tokens[place]
		spacing := min(size*0.8, 1.5*c.cell.X/float64(len(names)))
		for i, name := range names {
			at := c.at(place)
			if from, ok := before[name]; ok && !c.f.ReducedMotion {
				at = c.at(from).Lerp(at, geom.Smooth(c.beatProgress()))
			}
			along := float64(i) - float64(len(names)-1)/2
			switch {
			case place == campus.Heaven:
				at.X += along * spacing
			case c.roomy: // beside the place, on alternate sides
				at = at.Add(geom.Pt(alternateSide(i)*(c.radius+size*0.4+float64(i/2)*spacing), -6))
			case c.style == detailed: // clear of the name
				at = at.Add(geom.Pt(along*spacing+c.radius*0.6, -min(c.radius, c.cell.Y/2-size/2+4)))
			default:
				at = at.Add(geom.Pt(along*spacing+c.radius*0.6, -c.radius*0.8))
			}
			at = geom.Pt(min(at.X, c.grid.Right()-4), max(at.Y, c.grid.Y+4))
			c.paintToken(name, geom.Around(at, size, size))
		}
	}
}

// alternateSide returns 1 for the right and -1 for the left, by turns.
func alternateSide(i int) float64 { return float64(1 - i%2*2) }

func (c *campusMap) paintToken(name string, box geom.Rect) {
	// A mark is faint and hollow once its place has been found empty.
	if c.now.whereabouts == nil && c.now.journal.Sightings[name].Gone {
		c.f.Opacity = 0.55
		defer func() { c.f.Opacity = 1 }()
	} else {
		c.f.Oval(box, blue)
	}
	c.f.Ring(box, 1.5, navy)
	if name == campus.Diploma {
		c.f.Sprite("campus.diploma", fitted(box.Inset(2, 2)), shaded(gold, gold))
	} else {
		c.costume(name).paintPortrait(c.f, box.Inset(1, 1))
	}
}
