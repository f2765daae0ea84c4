package paint

import (
	"slices"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"tournament-duel/internal/graphics/art"
	"tournament-duel/internal/graphics/geom"
)

// The fonts have the letters of western and central Europe. Players' names have others, which are built here from those.

// loadOrImitate returns a character's glyph or, if the font has none, the nearest that can be made.
func (f *fonts) loadOrImitate(face Face, char rune) *glyph {
	if g := f.load(f.typefaces[face], char); !g.missing {
		return g
	}
	if parts := []rune(norm.NFKD.String(string(char))); parts[0] != char && !f.glyph(face, parts[0]).missing {
		return f.compose(face, parts)
	}
	if like, turned := lookalike(char); turned {
		return turnOver(f.glyph(face, like), unicode.IsUpper(char))
	} else if like != 0 {
		return f.glyph(face, like)
	}
	if unicode.In(char, unicode.Mn, unicode.Cf) { // which take no room
		return &glyph{}
	}
	lozenge := f.glyph(face, '◊')
	g := newGlyph(lozenge.shape.Polygons, lozenge.advance)
	g.missing = true
	return g
}

// imitateCarved returns a carved letter with its accents or, if there is no such letter, a bold one.
func (f *fonts) imitateCarved(capital rune) *glyph {
	const space = 0.36 // in ems: the bold face's is too narrow between such wide letters
	if capital == ' ' {
		return newGlyph(nil, space)
	}
	parts := []rune(norm.NFD.String(string(capital)))
	if _, carved := f.letters["letter."+string(parts[0])]; carved {
		return f.compose(Carved, parts)
	}
	return f.glyph(Bold, capital)
}

// compose returns the glyph of a letter that is followed by its accents.
func (f *fonts) compose(face Face, parts []rune) *glyph {
	g := f.glyph(face, parts[0])
	for _, mark := range parts[1:] {
		g = f.combine(face, g, mark)
	}
	return g
}

func newGlyph(polygons [][]geom.Point, advance float64) *glyph {
	return &glyph{shape: shape{Layer: art.Layer{Polygons: polygons}}, advance: advance}
}

// lookalike returns a letter of the fonts that can stand for another, upright or turned over, or else zero.
func lookalike(char rune) (like rune, turned bool) {
	const (
		turnedPairs  = "ƏeəeӘeәeƎEǝeƆCɔc"
		uprightPairs = "ҒГғгҚКқкҢНңнӨΘөθҰYұyҮYүyҺHһhҲХҳхҶЧҷчҖЖҗжҘЗҙзҠКҡкҪСҫсӀIƐЄɛεƁBɓbƊDɗdƘKƙkƳYƴyʻ‘ʼ’"
	)
	for _, pairs := range []string{turnedPairs, uprightPairs} {
		for pair := range slices.Chunk([]rune(pairs), 2) {
			if pair[0] == char {
				return pair[1], pairs == turnedPairs
			}
		}
	}
	return 0, false
}

// turnOver returns a glyph upside down on the baseline, and made as tall as a capital if it stands for one.
func turnOver(g *glyph, capital bool) *glyph {
	box := g.bounds()
	scale := 1.0
	if capital {
		scale = capHeight / -box.Y
	}
	turn := func(p geom.Point) geom.Point { return box.Center().Mul(2).Sub(p).Mul(scale) }
	return newGlyph(g.moved(turn), g.advance*scale)
}

// An accent is how a combining mark is drawn: as a sign of the fonts, at a scale, on one side of its letter.
type accent struct {
	sign  rune
	scale float64
	side  accentSide
}

type accentSide int

const (
	above accentSide = iota
	below
	atShoulder
)

func accentOf(mark rune) (accent, bool) {
	a, ok := map[rune]accent{
		0x300: {'`', 0.8, above}, 0x301: {'´', 0.8, above}, 0x302: {'ˆ', 0.8, above}, 0x303: {'˜', 0.8, above},
		0x304: {'ˉ', 0.8, above}, 0x306: {'˘', 0.8, above}, 0x307: {'˙', 1, above}, 0x308: {'¨', 1, above},
		0x309: {'?', 0.36, above}, 0x30A: {'˚', 1, above}, 0x30B: {'˝', 0.8, above}, 0x30C: {'ˇ', 0.8, above},
		0x31B: {'’', 0.8, atShoulder}, 0x323: {'˙', 1, below}, 0x326: {',', 0.7, below}, 0x327: {'¸', 1, below},
		0x328: {'˛', 1, below}, 0x331: {'ˉ', 1, below},
	}[mark]
	return a, ok
}

// combine returns a glyph with one more accent. It leaves out a part that is none.
func (f *fonts) combine(face Face, base *glyph, mark rune) *glyph {
	const gap = 0.04 // in ems
	a, ok := accentOf(mark)
	if !ok {
		return base
	}
	sign := f.glyph(face, a.sign)
	letter, box := base.bounds(), sign.bounds()
	halfHeight := box.H * a.scale / 2
	var center geom.Point
	switch a.side {
	case above:
		center = geom.Pt(base.advance/2, letter.Y-gap-halfHeight)
	case below:
		center = geom.Pt(base.advance/2, letter.Bottom()+gap+halfHeight)
	case atShoulder:
		center = geom.Pt(letter.Right(), letter.Y)
	}
	place := func(p geom.Point) geom.Point { return p.Sub(box.Center()).Mul(a.scale).Add(center) }
	return newGlyph(slices.Concat(base.shape.Polygons, sign.moved(place)), base.advance)
}

func (g *glyph) moved(move func(geom.Point) geom.Point) (polygons [][]geom.Point) {
	for _, polygon := range g.shape.Polygons {
		path := make([]geom.Point, len(polygon))
		for i, p := range polygon {
			path[i] = move(p)
		}
		polygons = append(polygons, path)
	}
	return polygons
}

func (g *glyph) bounds() geom.Rect { return geom.Bounds(g.shape.Polygons...) }
