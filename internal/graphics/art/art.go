// Package art reads the game's vector source into polygons. docs/developing/art.md gives the format.
package art

import (
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"tournament-duel/assets"
	"tournament-duel/internal/graphics/geom"
)

// An Ink is a layer's color: one of the roles below, which the caller fills in
// when drawing, or else a fixed 0xRRGGBBAA.
type Ink uint32

// The roles.
const (
	Main Ink = iota
	Trim
	Dark
	Light
	// Roles is the number of roles.
	Roles
)

// A Layer is an area of one ink: the union of its clockwise polygons, less any
// anticlockwise ones.
type Layer struct {
	Ink      Ink
	Polygons [][]geom.Point
}

// A Sprite is a picture, painted layer by layer from the back.
type Sprite []*Layer

// Polygons returns those of every layer.
func (s Sprite) Polygons() [][]geom.Point {
	var all [][]geom.Point
	for _, layer := range s {
		all = append(all, layer.Polygons...)
	}
	return all
}

// Bounds returns the box that the sprite covers.
func (s Sprite) Bounds() geom.Rect { return geom.Bounds(s.Polygons()...) }

// A Library holds sprites by name.
type Library map[string]Sprite

// Embedded reads the game's art.
func Embedded() (Library, error) {
	fsys := assets.Files()
	files, err := fs.Glob(fsys, "art/*.art")
	if err != nil {
		return nil, err
	}
	library := Library{}
	for _, file := range files {
		source, err := fs.ReadFile(fsys, file)
		if err != nil {
			return nil, err
		}
		if err := library.parse(string(source)); err != nil {
			return nil, fmt.Errorf("%s:%w", file, err)
		}
	}
	return library, nil
}

func (l Library) parse(source string) error {
	var name string
	for i, line := range strings.Split(source, "\n") {
		var err error
		switch words := strings.Fields(line); {
		case len(words) == 0 || words[0] == "//":
		case words[0] == "sprite" && len(words) == 2:
			if name = words[1]; l[name] != nil {
				err = fmt.Errorf("%s is defined twice", name)
			}
		case words[0] == "fold" && len(words) == 1 && l[name] != nil:
			l[name] = l[name].fold()
		case name == "" || len(words) < 3:
			err = fmt.Errorf("want a sprite or one of its shapes, not %q", line)
		default:
			l[name], err = l[name].add(words)
		}
		if err != nil {
			return fmt.Errorf("%d: %w", i+1, err)
		}
	}
	return nil
}

// add appends the shape on a line: INK [cut] [mirror] SHAPE ARGUMENTS.
func (s Sprite) add(words []string) (Sprite, error) {
	ink, err := parseInk(words[0])
	if err != nil {
		return nil, err
	}
	words, cut := cutWord(words[1:], "cut")
	words, mirror := cutWord(words, "mirror")
	polygons, err := parseShape(words)
	if err != nil {
		return nil, err
	}
	if mirror {
		polygons = append(polygons, mirrored(polygons)...)
	}
	for _, polygon := range polygons {
		if (geom.Area(polygon) < 0) != cut {
			slices.Reverse(polygon)
		}
	}
	if len(s) == 0 || s[len(s)-1].Ink != ink {
		s = append(s, &Layer{Ink: ink})
	}
	top := s[len(s)-1]
	top.Polygons = append(top.Polygons, polygons...)
	return s, nil
}

func cutWord(words []string, word string) ([]string, bool) {
	if len(words) > 0 && words[0] == word {
		return words[1:], true
	}
	return words, false
}

func parseInk(word string) (Ink, error) {
	if role := slices.Index([]string{Main: "main", Trim: "trim", Dark: "dark", Light: "light"}, word); role >= 0 {
		return Ink(role), nil
	}
	rgb, err := strconv.ParseUint(strings.TrimPrefix(word, "#"), 16, 24)
	if err != nil || len(word) != len("#rrggbb") {
		return 0, fmt.Errorf("%q is not an ink", word)
	}
	return Ink(rgb<<8 | 0xFF), nil
}
