package art

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"tournament-duel/internal/graphics/geom"
)

func parseShape(words []string) ([][]geom.Point, error) {
	switch {
	case len(words) > 3 && words[0] == "fill":
		path, err := parsePath(words[1:])
		return [][]geom.Point{path}, err
	case len(words) == 3 && words[0] == "oval":
		center, centerErr := parsePoint(words[1])
		radii, radiiErr := parsePoint(words[2])
		return [][]geom.Point{geom.AppendOval(nil, center, radii, 40)}, errors.Join(centerErr, radiiErr)
	case len(words) > 3 && words[0] == "line":
		width, widthErr := strconv.ParseFloat(words[1], 64)
		path, pathErr := parsePath(words[2:])
		if err := errors.Join(widthErr, pathErr); err != nil {
			return nil, err
		}
		return stroke(path, width), nil
	}
	return nil, fmt.Errorf("%q is not a fill, an oval or a line", strings.Join(words, " "))
}

// parsePath reads points. One marked "~" bends the edge between its neighbors.
func parsePath(words []string) ([]geom.Point, error) {
	var path []geom.Point
	var control *geom.Point
	for i, word := range words {
		word, bends := strings.CutPrefix(word, "~")
		p, err := parsePoint(word)
		switch {
		case err != nil:
			return nil, err
		case bends && (i == 0 || i == len(words)-1 || control != nil):
			return nil, fmt.Errorf("~%s needs a plain point on each side", word)
		case bends:
			control = &p
		case control != nil:
			path, control = geom.AppendCurve(path, *control, p), nil
		default:
			path = append(path, p)
		}
	}
	return path, nil
}

func parsePoint(word string) (geom.Point, error) {
	xs, ys, _ := strings.Cut(word, ",")
	x, xErr := strconv.ParseFloat(xs, 64)
	y, yErr := strconv.ParseFloat(ys, 64)
	if xErr != nil || yErr != nil {
		return geom.Point{}, fmt.Errorf("%q is not a point", word)
	}
	return geom.Pt(x, y), nil
}

// stroke outlines a path as one four-sided piece for each edge, with mitered
// corners. A path that returns to its start is closed.
func stroke(path []geom.Point, width float64) [][]geom.Point {
	last := len(path) - 1
	before, after := path[0].Lerp(path[1], -1), path[last].Lerp(path[last-1], -1)
	if path[0] == path[last] {
		before, after = path[last-1], path[1]
	}
	padded := append(append([]geom.Point{before}, path...), after)
	normal := func(i int) geom.Point { return padded[i+1].Sub(padded[i]).Normal() }
	offset := func(i int) geom.Point { return geom.Miter(normal(i), normal(i+1)).Mul(width / 2) }
	pieces := make([][]geom.Point, last)
	for i := range pieces {
		a, b := offset(i), offset(i+1)
		pieces[i] = []geom.Point{path[i].Add(a), path[i+1].Add(b), path[i+1].Sub(b), path[i].Sub(a)}
	}
	return pieces
}

func mirrored(polygons [][]geom.Point) [][]geom.Point {
	flipped := make([][]geom.Point, len(polygons))
	for i, polygon := range polygons {
		for _, p := range polygon {
			flipped[i] = append(flipped[i], geom.Pt(-p.X, p.Y))
		}
	}
	return flipped
}
