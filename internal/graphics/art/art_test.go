package art

import (
	"image"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/vector"

	"tournament-duel/internal/graphics/geom"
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

func TestGrownAddsAMarginWhicheverWayShapesRun(t *testing.T) {
	square, hole := []geom.Point{{}, {X: 10}, {X: 10, Y: 10}, {Y: 10}}, []geom.Point{{X: 2, Y: 2}, {X: 2, Y: 8}, {X: 8, Y: 8}, {X: 8, Y: 2}}
	for range 2 {
		layer := Layer{Polygons: Grown([][]geom.Point{square, hole}, 1)}
		z, mask := vector.NewRasterizer(14, 14), image.NewAlpha(image.Rect(0, 0, 14, 14))
		layer.Trace(z, geom.At(geom.Pt(2, 2), 1))
		z.Draw(mask, mask.Rect, image.Opaque, image.Point{})
		if row, want := mask.Pix[7*14:8*14], []byte{0, 255, 255, 255, 255, 0, 0, 0, 0, 255, 255, 255, 255, 0}; !slices.Equal(row, want) {
			t.Errorf("across the middle it covers %v", row)
		}
		if corner := mask.AlphaAt(1, 1).A; corner < 160 || corner > 220 {
			t.Errorf("a corner is covered by %d, and so is not round", corner)
		}
		slices.Reverse(square)
		slices.Reverse(hole)
	}
}

func TestFoldTurnsToTheRightAndShadesThatHalf(t *testing.T) {
	l := Library{}
	if err := l.parse("sprite a\nmain fill -20,0 20,0 20,9 -20,9\nfold"); err != nil {
		t.Fatal(err)
	}
	whole, shade := l["a"].Bounds(), geom.Bounds(l["a"][1].Polygons...)
	if whole != (geom.Rect{X: -20, W: 40, H: 9}) || shade.X <= 0 || shade.Right() != 20 || shade.H != 9 {
		t.Errorf("it covers %v, and the shade %v", whole, shade)
	}
}
