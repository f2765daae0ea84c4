package paint

import (
	"testing"

	"tournament-duel/internal/graphics/art"
	"tournament-duel/internal/graphics/geom"
)

func newCanvas(t *testing.T) *Canvas {
	t.Helper()
	sprites, err := art.Embedded()
	if err != nil {
		t.Fatal(err)
	}
	c, err := NewCanvas(sprites)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestTextBreaksAtSpacesAndNewlines(t *testing.T) {
	c, font := newCanvas(t), Font{Size: 10}
	word := c.Typeset("word", font, 999).Width
	if p := c.Typeset("word word word\nword", font, 2.5*word); p.Lines() != 3 || p.Width > 2.5*word || p.Missing != 0 {
		t.Errorf("got %d lines, %v wide", p.Lines(), p.Width)
	}
	if p := c.Typeset("Ωя火", font, 999); p.Missing != '火' {
		t.Errorf("missing %q", p.Missing)
	}
}

func TestLettersThatTheFontsLackAreBuiltFromOthers(t *testing.T) {
	c, font := newCanvas(t), Font{Face: Bold, Size: 10}
	for name, plain := range map[string]string{"Thảo": "Thao", "Nguyễn": "Nguyen", "Jose\u0301": "Jose", "əli": "eli", "әсел": "eсел", "Ph\u200cương": "Phuong"} {
		if p := c.Typeset(name, font, 999); p.Missing != 0 || p.Width != c.Typeset(plain, font, 999).Width {
			t.Errorf("%s is %v wide, and lacks %q", name, p.Width, p.Missing)
		}
	}
	plain, one, two := c.fonts.glyph(Bold, 'e').bounds(), c.fonts.glyph(Bold, 'ẻ').bounds(), c.fonts.glyph(Bold, 'ễ').bounds()
	if below := c.fonts.glyph(Bold, 'ẹ').bounds(); two.Y >= one.Y || one.Y >= plain.Y || below.Bottom() <= plain.Bottom() {
		t.Errorf("the accents do not stack: %v, %v, %v and %v", plain, one, two, below)
	}
}

func TestMarkupReadsAsWords(t *testing.T) {
	for text, want := range map[string]string{
		Tint(White, "Fox") + " gains\n" + Symbol("sword", "attack") + "+1": "Fox gains attack +1",
		"Fox can " + Inline("falls") + ". Press ?":                         "Fox can. Press ?",
		"+1 speed " + Tint(White, Inline("speed")) + ": Deal 5":            "+1 speed: Deal 5",
	} {
		if got := Plain(text); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestMixBlendsEachChannelByItself(t *testing.T) {
	const from, to Color = 0xFF00C864, 0x00FF6400
	for part, want := range map[float64]Color{-1: from, 0: from, 0.25: 0xBF40AF4B, 1: to, 2: to} {
		if got := from.Mix(to, part); got != want {
			t.Errorf("at %v, got %08X, want %08X", part, got, want)
		}
	}
}

func TestNothingIsRasterizedTwice(t *testing.T) {
	c := newCanvas(t)
	for frame := range 20 {
		c.Atlas.Uploads = nil
		c.Record(2, func() {
			moved := float64(frame)
			c.Sprite("mask.Fox", geom.At(geom.Pt(moved*1.3, 9), 1.1+moved/1000).Turn(moved), Palette{})
			c.Paragraph(c.Typeset("Fox", Font{Size: 14}, 99), geom.Rect{Y: moved, W: 99, H: 20}, geom.Point{}, White)
		})
		if uploads := len(c.Atlas.Uploads); (uploads > 0) != (frame == 0) {
			t.Fatalf("frame %d rasterized %d shapes", frame, uploads)
		}
	}
}

func TestAFullAtlasLosesNothing(t *testing.T) {
	c, want := newCanvas(t), 0
	for size := 1.0; size < 28; size *= 1.2 {
		c.Record(1, func() { c.Sprite("mask.Stag", geom.At(geom.Point{}, size), Palette{}) })
		if want = max(want, len(c.Indices)); len(c.Indices) != want {
			t.Fatalf("at size %v, %d of %d indices were drawn", size, len(c.Indices), want)
		}
	}
	if c.Atlas.Size == minAtlasSize {
		t.Error("the atlas never had to grow")
	}
}
