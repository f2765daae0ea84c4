package scenetest

import (
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/ui"
)

const (
	minContrast = 4.5
	// slack forgives rounding, in layout units.
	slack = 0.51
)

// sizes returns common screens, and then the least that the wide and the short forms are given.
// Under -short it returns only a desktop and a phone.
func sizes() []image.Point {
	if testing.Short() {
		return []image.Point{{1280, 720}, {390, 844}}
	}
	return []image.Point{{1280, 720}, {1920, 1080}, {390, 844}, {844, 390}, {320, 568}, {960, 600}, {660, 340}, {320, 548}}
}

// Check lays out the screen at every size. It fails the test for any control
// that is small, off the screen, unnamed or on top of another, and for any text
// that is small, clipped, faint or on top of other text. It does so again with every text a third longer.
func (d *Driver) Check(name string) {
	d.t.Helper()
	d.Wait(0.25) // for the screen to fade in
	d.checkSpeech()
	defer func(was ui.Viewport) { d.Viewport = was; d.Surface().Refresh(); d.step(nil, 0) }(d.Viewport)
	for _, size := range sizes() {
		d.Viewport = ui.Viewport{Width: float64(size.X), Height: float64(size.Y), Ratio: 1}
		d.Surface().Refresh()
		d.step(nil, 0)
		for _, fault := range d.Faults() {
			d.t.Errorf("%s at %dx%d: %s", name, size.X, size.Y, fault)
		}
		file := fmt.Sprintf("%s-%dx%d.png", name, size.X, size.Y)
		if folder := os.Getenv("SHOTS"); folder != "" && regexp.MustCompile(os.Getenv("SHOTS_MATCHING")).MatchString(file) {
			d.save(filepath.Join(folder, file), size)
		}
		for _, fault := range d.faultsInLongerText() {
			d.t.Errorf("%s at %dx%d, with text a third longer: %s", name, size.X, size.Y, fault)
		}
	}
}

func (d *Driver) faultsInLongerText() []string {
	d.t.Helper()
	canvas := d.Surface().Canvas()
	canvas.Lengthen = 1.0 / 3
	defer func() { canvas.Lengthen = 0 }()
	d.Surface().Refresh()
	d.step(nil, 0)
	// A row of Ws stands for the widest name that a player can give, and no translation lengthens that.
	return slices.DeleteFunc(d.Faults(), func(fault string) bool { return strings.Contains(fault, "WWWW") })
}

func (d *Driver) save(path string, size image.Point) {
	d.t.Helper()
	file, err := os.Create(path)
	if err != nil {
		d.t.Fatal(err)
	}
	picture := d.render(image.Rectangle{Max: size}, len(d.Surface().Canvas().Indices))
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, picture); err != nil {
		d.t.Error(err)
	}
	if err := file.Close(); err != nil {
		d.t.Error(err)
	}
}

// Faults returns what is wrong with the layout of the last frame.
func (d *Driver) Faults() []string { return append(d.controlFaults(), d.textFaults()...) }

func (d *Driver) offScreen(box geom.Rect) bool {
	zoom := d.Viewport.Zoom()
	return min(box.X, box.Y) < -slack || box.Right() > d.Viewport.Width/zoom+slack || box.Bottom() > d.Viewport.Height/zoom+slack
}

func (d *Driver) controlFaults() (faults []string) {
	controls := d.Surface().Controls()
	for i, c := range controls {
		fault := func(format string, args ...any) { faults = append(faults, c.ID+" "+fmt.Sprintf(format, args...)) }
		if slices.ContainsFunc(controls[:i], func(other ui.Control) bool { return other.ID == c.ID }) {
			fault("is not the only control with its ID")
		}
		if d.offScreen(c.Box) {
			fault("is off the screen, at %.0f", c.Box)
		}
		if !c.Interactive() {
			continue
		}
		if c.Name == "" {
			fault("has no name")
		}
		if min(c.Box.W, c.Box.H) < ui.Touch-slack {
			fault("is only %.0f by %.0f", c.Box.W, c.Box.H)
		}
		for _, other := range controls[:i] {
			if other.Interactive() && other.Box.Overlaps(c.Box.Inset(slack, slack)) {
				fault("overlaps %s", other.ID)
			}
		}
	}
	return faults
}

func (d *Driver) textFaults() (faults []string) {
	texts := slices.DeleteFunc(slices.Clone(d.Surface().Texts()), func(text ui.Text) bool { return text.Passing })
	controls := d.Surface().Controls()
	for i, text := range texts {
		fault := func(format string, args ...any) {
			faults = append(faults, fmt.Sprintf("%.50q ", paint.Plain(text.Words))+fmt.Sprintf(format, args...))
		}
		if text.Clipped || d.offScreen(text.Box) {
			fault("is clipped, at %.0f", text.Box)
		}
		if size := text.Paragraph.Font.Size; size < ui.MinTextSize {
			fault("is only %.1f high", size)
		}
		if text.Paragraph.Missing != 0 {
			fault("has %q, which the font lacks", text.Paragraph.Missing)
		}
		for _, other := range texts[:i] {
			if other.Box.Overlaps(text.Box.Inset(1, 1)) {
				fault("overlaps %.50q", paint.Plain(other.Words))
			}
		}
		if d.Surface().Canvas().Lengthen > 0 { // its colors have been checked already
			continue
		}
		// WCAG asks no contrast of what is disabled.
		disabled := slices.ContainsFunc(controls, func(c ui.Control) bool { return c.Disabled && c.Box.Contains(text.Box.Center()) })
		if contrast := d.contrast(text); contrast < minContrast && !disabled && strings.TrimSpace(text.Words) != "" {
			fault("has a contrast of only %.1f", contrast)
		}
	}
	return faults
}

// contrast returns the worst between any of a text's colors and what lies behind its ends and its middle.
func (d *Driver) contrast(text ui.Text) float64 {
	worst := 21.0
	zoom := d.Viewport.Zoom()
	middle := text.Box.Center().Mul(zoom)
	strip := d.render(image.Rect(int(text.Box.X*zoom), int(middle.Y), int(text.Box.Right()*zoom)+1, int(middle.Y)+1), text.Beneath)
	for _, along := range []float64{0.1, 0.5, 0.9} {
		pixel := strip.RGBAAt(int(text.Box.At(along, 0).X*zoom), int(middle.Y))
		behind := paint.Color(pixel.R)<<24 | paint.Color(pixel.G)<<16 | paint.Color(pixel.B)<<8 | 0xFF
		for _, color := range text.Paragraph.Colors(text.Color) {
			worst = min(worst, contrast(color.Over(behind), behind))
		}
	}
	return worst
}
