package campus

import (
	"strings"

	"tournament-duel/internal/extras/campus"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/ui"
)

// The grid on which the places lie.
const mapColumns, mapRows = 6, 8

// leastPicturedHeight is that of a cell with room for a picture over its name.
const leastPicturedHeight = 54

const parchment ui.Color = 0xEEDDB4FF

// A mapStyle is how much a map tells.
type mapStyle int

const (
	overview mapStyle = iota
	// detailed names the places, and describes each to screen readers.
	detailed
)

// A campusMap is one picture of the campus, as far as it is known.
type campusMap struct {
	*session
	f     *ui.Frame
	now   *snapshot
	style mapStyle
	grid  geom.Rect
	cell  geom.Point
	// radius is that of a place.
	radius float64
	// roomy is set if each place has room for a tag below it and for tokens at its sides.
	roomy bool
}

// layoutMap draws the map.
func (s *session) layoutMap(f *ui.Frame, box geom.Rect, style mapStyle) {
	const margin, largestCell, detailedRadius = 10, 48, 17
	const leastRoomyWidth = 96 // of a cell
	f.Slab(box, parchment)
	f.Border(box.Inset(3, 3), 1, wood.Fade(0.5))
	c := campusMap{session: s, f: f, now: s.now(), style: style, grid: box.Inset(margin/2, margin)}
	c.cell = geom.Pt(c.grid.W/mapColumns, c.grid.H/mapRows)
	c.radius = min(c.cell.X, c.cell.Y, largestCell) * 0.42
	if style == detailed && !c.namesOnly() {
		c.radius = detailedRadius
		c.roomy = c.cell.X > leastRoomyWidth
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
		c.layoutPlace(site.Name, tokens[site.Name])
	}
	c.paintTokens(tokens)
}

func (c *campusMap) at(place string) geom.Point {
	mark := landmarkOf(place)
	return c.point(mark.column, mark.row)
}

func (c *campusMap) point(column, row float64) geom.Point {
	return c.grid.At((column+0.5)/mapColumns, (row+0.5)/mapRows)
}

func (c *campusMap) revealed(place string) bool {
	_, visited := c.now.journal.Visits[place]
	return visited || c.now.whereabouts != nil
}

// paintMargins sketches a compass, and woods where the campus has no places.
func (c *campusMap) paintMargins() {
	sketch := paint.Palette{Main: paint.Black, Dark: paint.Black, Light: paint.Black, Wash: parchment.Mix(wood, 0.24)}
	for i, cell := range []geom.Point{{X: 0, Y: 0}, {X: 0, Y: 1.4}, {X: 4.2, Y: 2.7}, {X: 5, Y: 2.2}, {X: 4.9, Y: 3.6}, {X: 0.9, Y: 4}, {X: 0.5, Y: 7.1}} {
		for j, tree := range []string{"campus.cypress", "campus.tree", "campus.cypress"} {
			at := c.point(cell.X, cell.Y).Add(geom.Pt(float64(j-1)*1.1, 0.5+0.5*geom.Noise(i, j)).Mul(c.radius))
			c.f.Sprite(tree, geom.At(at, c.radius/80), sketch)
		}
	}
	c.f.Sprite("campus.compass", geom.At(c.point(5, 0.3), c.radius/13), shaded(wood, rust))
}

// land paints the ground around a place, and along the way to its known neighbors.
func (c *campusMap) land(site campus.Site, spread float64, color ui.Color) {
	at := c.at(site.Name)
	width := 2.3*c.radius + spread
	c.f.Oval(geom.Around(at, min(c.cell.X*1.12, c.radius*5.4)+spread, c.cell.Y+2+spread), color)
	for _, exit := range site.Exits {
		if c.revealed(exit.To) {
			c.f.Line(at, c.at(exit.To), width, width, color)
		}
	}
}

func (c *campusMap) paintShore(site campus.Site) { c.land(site, 4, leaf) }

func (c *campusMap) paintLawn(site campus.Site) { c.land(site, 0, 0xA3CF74FF) }

func (c *campusMap) paintPaths(site campus.Site) {
	width := c.radius * 0.4
	for _, exit := range site.Exits {
		from, to := c.at(site.Name), c.at(exit.To)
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

func (c *campusMap) paintHeaven() {
	if len(c.now.dead) == 0 {
		return
	}
	at := c.at(campus.Heaven)
	c.f.Sprite("campus.cloud", geom.At(at.Add(geom.Pt(0, c.radius)), c.cell.X/90), paint.Solid(paint.White))
	c.describe(campus.Heaven, "In heaven: "+c.list(c.now.dead)+".")
}

func (c *campusMap) describe(place, words string) {
	c.f.Add(hintedImage("place-"+place, geom.Around(c.at(place), c.cell.X, c.cell.Y), words))
}

func (c *campusMap) layoutPlace(place string, tokens []string) {
	if !c.revealed(place) {
		return
	}
	mark := landmarkOf(place)
	at := c.at(place)
	face := ui.Color(0xCFE3F5FF)
	if place == c.now.Place {
		face = gold
	}
	disc := geom.Around(at, 2*c.radius, 2*c.radius)
	if c.style == detailed {
		words := mark.title + "."
		if len(tokens) > 0 {
			words += " Marked here: " + c.list(tokens) + "."
		}
		c.describe(place, words)
	}
	if c.namesOnly() {
		c.paintName(mark, at.Add(geom.Pt(0, 4)), face)
		return
	}
	c.f.Oval(disc.Inset(-1.5, -1.5), navy)
	c.f.Oval(disc, face)
	c.f.Sprite("campus."+mark.emblem, fitted(disc.Inset(disc.W/7, disc.W/7)), shaded(blue, gold))
	below := at.Add(geom.Pt(0, c.radius+8))
	if c.roomy {
		paintTag(c.f, geom.Around(below, c.cell.X, tagHeight), mark.short, paper)
	} else if c.style == detailed {
		c.paintName(mark, below, face)
	}
}

// namesOnly reports whether the places are too close for both a picture and a name.
func (c *campusMap) namesOnly() bool { return c.style == detailed && c.cell.Y < leastPicturedHeight }

// paintName writes as much of a place's name as its cell has room for, on a plate.
func (c *campusMap) paintName(mark landmark, at geom.Point, face ui.Color) {
	const height, padding, squeezed = 18, 2, 0.8
	widest := c.cell.X - 2
	name := mark.short
	if textWidth(c.f, name)*squeezed > widest-2*padding {
		name = mark.brief
	}
	plate := geom.Around(at, min(textWidth(c.f, name)+4*padding, widest), height)
	c.f.Fill(c.f.Snap(plate.Inset(-0.5, -0.5)), navy)
	c.f.Fill(c.f.Snap(plate.Inset(0.5, 0.5)), face)
	c.f.Label(plate.Inset(padding, 0), name, ui.Regular(smallSize).Center().In(ink))
}

func (c *campusMap) list(names []string) string {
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
