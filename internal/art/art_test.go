package art

import (
	"strings"
	"testing"

	"tournament-duel/internal/geom"
)

func TestShapesBecomeLayers(t *testing.T) {
	l := Library{}
	if err := l.parse("// a ring\nsprite a\nmain mirror fill 0,0 4,0 4,4\nmain cut oval 0,1 1,1\n#ff8000 line 2 0,0 0,8\n"); err != nil {
		t.Fatal(err)
	}
	a := l["a"]
	if len(a) != 2 || a[0].Ink != Main || a[1].Ink != 0xFF8000FF || a.Bounds() != (geom.Rect{X: -4, W: 8, H: 8}) {
		t.Fatalf("got %d layers within %v", len(a), a.Bounds())
	}
	if p := a[0].Polygons; geom.Area(p[0]) != 8 || geom.Area(p[1]) != 8 || geom.Area(p[2]) >= 0 {
		t.Error("shapes must run clockwise, and cuts the other way")
	}
}

func TestFaultsHaveTheirLine(t *testing.T) {
	for source, want := range map[string]string{
		"main fill 0,0 1,0 1,1":                     "1: want a sprite",
		"sprite a\nmauve fill 0,0 1,0 1,1":          `2: "mauve" is not an ink`,
		"sprite a\n\nmain fill 0,0 1,x 1,1":         "3: ",
		"sprite a\nmain oval 0,0 1,1\nsprite a":     "3: a is defined twice",
		"sprite a\nmain squiggle 0,0 1,1 2,2 3,3 4": "2: ",
	} {
		if err := (Library{}).parse(source); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", source, err, want)
		}
	}
}
