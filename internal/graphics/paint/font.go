package paint

import (
	"errors"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"tournament-duel/internal/graphics/art"
	"tournament-duel/internal/graphics/geom"
)

// A Face is a typeface.
type Face uint8

const (
	// Regular is for running text.
	Regular Face = iota
	// Bold is for labels and numbers.
	Bold
	// Carved is the game's own capitals, the "letter." sprites. Bold stands in
	// for any character that they lack.
	Carved
)

// capHeight is the height of a capital in every face, in ems.
const capHeight = 0.72

// A glyph is a character's shape in ems, with the origin on the baseline.
type glyph struct {
	shape   shape
	edge    shape // empty until it is first drawn
	advance float64
	// missing is set if the shape only marks the place of a character that the fonts have nothing like.
	missing bool
}

// outline returns the shape that, painted behind the glyph, gives it an edge.
func (g *glyph) outline() *shape {
	const width = 0.065
	if g.edge.Polygons == nil {
		g.edge.Polygons = art.Grown(g.shape.Polygons, width)
	}
	return &g.edge
}

type glyphKey struct {
	face Face
	char rune
}

type fonts struct {
	typefaces [Carved]*sfnt.Font
	letters   art.Library
	buffer    sfnt.Buffer
	glyphs    map[glyphKey]*glyph
}

func newFonts(letters art.Library) (*fonts, error) {
	regular, regularErr := sfnt.Parse(goregular.TTF)
	bold, boldErr := sfnt.Parse(gobold.TTF)
	f := &fonts{typefaces: [...]*sfnt.Font{Regular: regular, Bold: bold}, letters: letters, glyphs: map[glyphKey]*glyph{}}
	return f, errors.Join(regularErr, boldErr)
}

func (f *fonts) glyph(face Face, char rune) *glyph {
	key := glyphKey{face, char}
	g, ok := f.glyphs[key]
	if ok {
		return g
	}
	if face != Carved {
		g = f.loadOrImitate(face, char)
	} else if letter, ok := f.letters["letter."+string(unicode.ToUpper(char))]; ok {
		g = carve(letter)
	} else {
		g = f.imitateCarved(unicode.ToUpper(char))
	}
	f.glyphs[key] = g
	return g
}

func (f *fonts) load(typeface *sfnt.Font, char rune) *glyph {
	const em = 1024 // large, so that rounding to fixed point loses nothing
	index, indexErr := typeface.GlyphIndex(&f.buffer, char)
	advance, advanceErr := typeface.GlyphAdvance(&f.buffer, index, fixed.I(em), font.HintingNone)
	segments, segmentsErr := typeface.LoadGlyph(&f.buffer, index, fixed.I(em), nil)
	g := &glyph{advance: float64(advance) / 64 / em, missing: index == 0 || errors.Join(indexErr, advanceErr, segmentsErr) != nil}

	point := func(p fixed.Point26_6) geom.Point { return geom.Pt(float64(p.X), float64(p.Y)).Mul(1.0 / 64 / em) }
	for _, s := range segments {
		if s.Op == sfnt.SegmentOpMoveTo {
			g.shape.Polygons = append(g.shape.Polygons, nil)
		}
		path := &g.shape.Polygons[len(g.shape.Polygons)-1]
		if s.Op == sfnt.SegmentOpQuadTo { // TrueType has no cubic curves
			*path = geom.AppendCurve(*path, point(s.Args[0]), point(s.Args[1]))
		} else {
			*path = append(*path, point(s.Args[0]))
		}
	}
	return g
}

// carve makes a glyph of a letter, which is drawn from y=0 down to its baseline.
func carve(letter art.Sprite) *glyph {
	const baseline, spacing = 20, 1.3
	bounds := letter.Bounds()
	toEms := geom.At(geom.Point{}, capHeight/baseline).Move(geom.Pt(spacing-bounds.X, -baseline))
	g := &glyph{advance: (bounds.W + 2*spacing) * capHeight / baseline}
	for _, polygon := range letter[0].Polygons {
		path := make([]geom.Point, len(polygon))
		for i, p := range polygon {
			path[i] = toEms.Apply(p)
		}
		g.shape.Polygons = append(g.shape.Polygons, path)
	}
	return g
}
