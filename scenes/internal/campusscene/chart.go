package campusscene

import (
	"maps"
	"slices"
	"strings"

	"tournament-duel/internal/campus"
	"tournament-duel/internal/geom"
	"tournament-duel/internal/ui"
	"tournament-duel/internal/ui/paint"
)

// The grid on which the places lie.
const chartColumns, chartRows = 6, 8

const parchment ui.Color = 0xEEDDB4FF

// A chart is the map of the campus, as far as it is known.
type chart struct {
	*session
	f    *ui.Frame
	now  *moment
	grid geom.Rect
	cell geom.Point
	// radius is that of a place.
	radius float64
	// named is set if there is room to write under each place.
	named bool
}

// layoutChart draws the map. One that is detailed names its places, and describes each to screen readers.
func (s *session) layoutChart(f *ui.Frame, box geom.Rect, detailed bool) {
	f.Slab(box, parchment)
	f.Border(box.Inset(3, 3), 1, wood.Fade(0.5))
	c := chart{session: s, f: f, now: s.now(), grid: box.Inset(10, 10)}
	c.cell = geom.Pt(c.grid.W/chartColumns, c.grid.H/chartRows)
	c.radius = min(c.cell.X, c.cell.Y, 48) * 0.42
	if c.named = detailed && c.cell.X > 96 && c.cell.Y > 54; c.named {
		c.radius = 17
	}
	c.paintMargins()
	sites := campus.Sites()
	for _, pass := range []func(campus.Site){c.paintShore, c.paintLawn, c.paintPaths} {
		for _, site := range sites {
			if c.revealed(site.Name) {
				pass(site)
			}
		}
	}
	c.paintHeaven()
	tokens := c.tokens()
	for _, site := range sites {
		c.layoutPlace(site.Name, tokens[site.Name], detailed)
	}
	c.paintTokens(tokens)
}

func (c *chart) at(place string) geom.Point {
	s := landmarkOf(place)
	return c.point(s.column, s.row)
}

func (c *chart) point(column, row float64) geom.Point {
	return c.grid.At((column+0.5)/chartColumns, (row+0.5)/chartRows)
}

func (c *chart) revealed(place string) bool {
	_, visited := c.now.journal.Visits[place]
	return visited || c.now.whereabouts != nil
}

// paintMargins sketches a compass, and woods where the campus has no places.
func (c *chart) paintMargins() {
	sketch := paint.Palette{Main: paint.Black, Dark: paint.Black, Light: paint.Black, Wash: parchment.Mix(wood, 0.24)}
	for i, cell := range [...]geom.Point{{X: 0, Y: 0}, {X: 0, Y: 1.4}, {X: 4.2, Y: 2.7}, {X: 5, Y: 2.2}, {X: 4.9, Y: 3.6}, {X: 0.9, Y: 4}, {X: 0.5, Y: 7.1}} {
		for j, tree := range []string{"campus.cypress", "campus.tree", "campus.cypress"} {
			at := c.point(cell.X, cell.Y).Add(geom.Pt(float64(j-1)*1.1, 0.5+0.5*geom.Noise(i, j)).Mul(c.radius))
			c.f.Sprite(tree, geom.At(at, c.radius/80), sketch)
		}
	}
	c.f.Sprite("campus.compass", geom.At(c.point(5, 0.3), c.radius/13), shaded(wood, rust))
}

// land paints the ground around a place, and along the way to its known neighbors.
func (c *chart) land(site campus.Site, spread float64, color ui.Color) {
	at, width := c.at(site.Name), 2.3*c.radius+spread
	c.f.Oval(geom.Around(at, min(c.cell.X*1.12, c.radius*5.4)+spread, c.cell.Y+2+spread), color)
	for _, exit := range site.Exits {
		if c.revealed(exit.To) {
			c.f.Line(at, c.at(exit.To), width, width, color)
		}
	}
}

func (c *chart) paintShore(site campus.Site) { c.land(site, 4, leaf) }

func (c *chart) paintLawn(site campus.Site) { c.land(site, 0, 0xA3CF74FF) }

func (c *chart) paintPaths(site campus.Site) {
	for _, exit := range site.Exits {
		from, to, width := c.at(site.Name), c.at(exit.To), c.radius*0.4
		if c.revealed(exit.To) {
			c.f.Line(from, to, width, width, paper)
			continue
		}
		for step := 0.3; step < 0.8; step += 0.14 {
			c.f.Disc(from.Lerp(to, step), width*0.32, wood)
		}
		c.f.Disc(to, c.radius*0.7, wood)
		c.f.Icon("help", to, c.radius*0.95, paper)
	}
}

func (c *chart) paintHeaven() {
	if len(c.now.dead) == 0 {
		return
	}
	at := c.at(campus.Heaven)
	c.f.Sprite("campus.cloud", geom.At(at.Add(geom.Pt(0, c.radius)), c.cell.X/90), paint.Solid(paint.White))
	words := "In heaven: " + c.list(c.now.dead) + "."
	c.f.Add(ui.Control{ID: "place-heaven", Role: ui.RoleImage, Look: ui.Bare, Box: geom.Around(at, c.cell.X, c.cell.Y), Name: words, Hint: words})
}

func (c *chart) layoutPlace(place string, tokens []string, detailed bool) {
	if !c.revealed(place) {
		return
	}
	s, at, face := landmarkOf(place), c.at(place), ui.Color(0xCFE3F5FF)
	if place == c.now.Place {
		face = gold
	}
	disc := geom.Around(at, 2*c.radius, 2*c.radius)
	if detailed {
		words := s.title + "."
		if len(tokens) > 0 {
			words += " Marked here: " + c.list(tokens) + "."
		}
		c.f.Add(ui.Control{ID: "place-" + place, Role: ui.RoleImage, Look: ui.Bare, Box: geom.Around(at, c.cell.X, c.cell.Y), Name: words, Hint: words})
	}
	c.f.Oval(disc.Inset(-1.5, -1.5), navy)
	c.f.Oval(disc, face)
	if c.named {
		paintTag(c.f, geom.Around(at.Add(geom.Pt(0, c.radius+8)), c.cell.X, tagHeight), s.short, paper)
	}
	c.f.Sprite("campus."+s.emblem, within(disc.Inset(disc.W/7, disc.W/7)), shaded(blue, gold))
}

func (c *chart) list(names []string) string {
	var words []string
	for _, name := range names {
		if name == campus.Diploma {
			words = append(words, "the diploma")
		} else {
			words = append(words, c.personName(name))
		}
	}
	return strings.Join(words, ", ")
}

// places returns where a moment marks each person, and the diploma.
func (m *moment) places() map[string]string {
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
func (c *chart) tokens() map[string][]string {
	tokens, places := map[string][]string{}, c.now.places()
	for _, name := range slices.Sorted(maps.Keys(places)) {
		tokens[places[name]] = append(tokens[places[name]], name)
	}
	return tokens
}

func (c *chart) paintTokens(tokens map[string][]string) {
	before, size := c.last.places(), geom.Clamp(c.radius*1.7, 17, 30)
	for _, place := range slices.Sorted(maps.Keys(tokens)) {
		names := tokens[place]
		spacing := min(size*0.8, 1.5*c.cell.X/float64(len(names)))
		for i, name := range names {
			at := c.at(place)
			if from, ok := before[name]; ok && !c.f.Calm {
				at = c.at(from).Lerp(at, geom.Smooth(c.progress()))
			}
			along := float64(i) - float64(len(names)-1)/2
			switch {
			case place == campus.Heaven:
				at.X += along * spacing
			case c.named: // beside the place, on alternate sides
				at = at.Add(geom.Pt(float64(1-i%2*2)*(c.radius+size*0.4+float64(i/2)*spacing), -6))
			default:
				at = at.Add(geom.Pt(along*spacing+c.radius*0.6, -c.radius*0.8))
			}
			at = geom.Pt(min(at.X, c.grid.Right()-4), max(at.Y, c.grid.Y+4))
			c.paintToken(name, geom.Around(at, size, size))
		}
	}
}

func (c *chart) paintToken(name string, box geom.Rect) {
	// A mark is faint and hollow once its place has been found empty.
	if c.now.whereabouts == nil && c.now.journal.Sightings[name].Gone {
		c.f.Opacity = 0.55
		defer func() { c.f.Opacity = 1 }()
	} else {
		c.f.Oval(box, blue)
	}
	c.f.Ring(box, 1.5, navy)
	if name == campus.Diploma {
		c.f.Sprite("campus.diploma", within(box.Inset(2, 2)), shaded(gold, gold))
	} else {
		c.costume(name).paintPortrait(c.f, box.Inset(1, 1))
	}
}

func (s *session) deityToggle() ui.Control {
	return ui.Control{
		ID: "deity", Role: ui.RoleToggle, Label: "Deity", Icon: "campus.deity", Name: "Deity mode", Selected: s.game.Screen.Deity, Shortcut: "g",
		Hint: "Deity mode shows everyone moving on the map, and logs all that happens. Key: G.", Press: s.toggleDeity,
	}
}

// openChart shows the map large. Time can pass there, for a deity to watch everyone move.
func (s *session) openChart() {
	s.skip()
	s.sh.Open(chartSheet{s})
}

type chartSheet struct{ *session }

func (c chartSheet) Update(dt float64) {
	if c.retell(dt) {
		c.sh.Surface().Refresh()
	}
	if c.over() && len(c.beats) == 0 {
		c.sh.Close()
	}
}

func (c chartSheet) Layout(f *ui.Frame) {
	room := c.sh.Sheet(f, "Campus map", ui.Pick(f, 1060.0, 820, 420), ui.Pick(f, 590.0, 330, 680))
	side := room
	if f.Form == ui.Tall {
		side = room.CutBottom(3*35+ui.Touch+ui.Gap, ui.Gap)
	} else {
		side = room.CutRight(ui.Pick(f, 250.0, 230, 0), 12)
	}
	c.layoutChart(f, room, true)
	f.Buttons(side.CutBottom(ui.Touch, ui.Gap), c.deityToggle(), c.waitButton())
	layoutGoal(f, side.CutTop(min(side.H, 126), 10), c.now())
	if f.Form != ui.Tall {
		layoutLog(f, side, c.log[:c.now().logged])
	}
	if len(c.beats) > 0 {
		f.Animate()
	}
}
