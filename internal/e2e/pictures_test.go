package e2e

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"maps"
	"os"
	"slices"
	"testing"

	"golang.org/x/image/draw"
)

// steppedClock is a script that stops time but for when it is moved, and fixes the dice.
const steppedClock = `
	window.time = 1000;
	performance.now = () => time;
	crypto.getRandomValues = (bytes) => bytes.fill(7);`

// advance lets time pass on a steppedClock, in steps that the game will take whole.
func (p *tab) advance(milliseconds int) {
	p.t.Helper()
	for ; milliseconds > 0; milliseconds -= 240 {
		eval[float64](p, fmt.Sprint("time += ", min(milliseconds, 240)))
		p.settle()
	}
}

func (p *tab) picture() image.Image {
	p.t.Helper()
	picture, err := png.Decode(bytes.NewReader(p.screenshot()))
	p.must(err)
	return picture
}

// TestPictures makes the pictures of the README and of link previews.
func TestPictures(t *testing.T) {
	if os.Getenv("PICTURES") == "" {
		t.Skip("make screenshots runs this")
	}
	p := play(t, device{1280, 720, 1, false}, steppedClock, taught(), stored("settings", `{"warnedOfLoss":true}`))
	save := func(path string, picture image.Image) {
		var encoded bytes.Buffer
		p.must(jpeg.Encode(&encoded, picture, &jpeg.Options{Quality: 88}))
		p.must(os.WriteFile("../../"+path, encoded.Bytes(), 0o644))
	}
	p.advance(480)
	save("web/preview.jpg", p.picture())
	p.press("versus")
	p.advance(720)
	p.press("quick")
	p.advance(480)
	save("docs/pictures/order.jpg", p.picture())
	p.press("lock")
	p.advanceToSecondDuel()
	save("docs/pictures/battle.jpg", p.picture())

	const frames, delay = 54, 60
	var film []*image.RGBA
	for range frames {
		p.advance(delay)
		frame, full := image.NewRGBA(image.Rect(0, 0, 640, 360)), p.picture()
		draw.CatmullRom.Scale(frame, frame.Rect, full, full.Bounds(), draw.Src, nil)
		film = append(film, frame)
	}
	var encoded bytes.Buffer
	p.must(gif.EncodeAll(&encoded, animate(film, delay/10)))
	p.must(os.WriteFile("../../docs/pictures/battle.gif", encoded.Bytes(), 0o644))
}

// animate gives frames the palette of their commonest colors, and keeps of each only what has changed.
func animate(frames []*image.RGBA, delay int) *gif.GIF {
	coarse := func(c color.RGBA) color.RGBA { return color.RGBA{c.R&^7 | 4, c.G&^7 | 4, c.B&^7 | 4, 255} }
	counts := map[color.RGBA]int{}
	for _, frame := range frames {
		for i := 0; i < len(frame.Pix); i += 4 {
			counts[coarse(color.RGBA{frame.Pix[i], frame.Pix[i+1], frame.Pix[i+2], 255})]++
		}
	}
	palette, nearest := color.Palette{color.Transparent}, map[color.RGBA]uint8{}
	for _, c := range slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int { return cmp.Compare(counts[b], counts[a]) })[:255] {
		palette = append(palette, c)
	}
	for c := range counts {
		nearest[c] = uint8(palette.Index(c))
	}
	film, shown := &gif.GIF{}, make([]uint8, len(frames[0].Pix)/4)
	for _, frame := range frames {
		changes := image.NewPaletted(frame.Rect, palette)
		for i := range shown {
			if index := nearest[coarse(color.RGBA{frame.Pix[4*i], frame.Pix[4*i+1], frame.Pix[4*i+2], 255})]; index != shown[i] {
				shown[i], changes.Pix[i] = index, index
			}
		}
		film.Image, film.Delay = append(film.Image, changes), append(film.Delay, delay)
	}
	return film
}

// advanceToSecondDuel takes a round that has just begun to about the first blow of its second duel.
func (p *tab) advanceToSecondDuel() {
	p.advance(2690)
	for range 9 {
		p.advance(60)
	}
}
