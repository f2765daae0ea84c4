package e2e

import (
	"fmt"
	"math"
	"testing"
)

// countDraws is a script that counts WebGL's draw calls, and its uploads to textures.
const countDraws = `
	Object.assign(window, { draws: 0, uploads: 0 });
	for (const [name, counter] of [["drawElements", "draws"], ["drawArrays", "draws"], ["texSubImage2D", "uploads"]]) {
		const real = WebGL2RenderingContext.prototype[name];
		WebGL2RenderingContext.prototype[name] = function (...args) { window[counter]++; return real.apply(this, args); };
	}`

// drawsIn returns the draw calls that the next few frames make.
func (p *tab) drawsIn(frames int) int {
	p.t.Helper()
	return eval[int](p, fmt.Sprintf(`(async () => {
		const before = draws;
		for (let i = 0; i < %d; i++) await new Promise(requestAnimationFrame);
		return draws - before;
	})()`, frames))
}

func TestAStillScreenDrawsNothing(t *testing.T) {
	t.Parallel()
	p := play(t, phone(), countDraws)
	if p.drawsIn(5) == 0 {
		t.Error("the title stands still")
	}
	p.press("settings", "calm", "close")
	eventually(t, "drawing stops", func() bool { return p.drawsIn(10) == 0 }) // the engine repeats the last picture a few times
	if draws := p.drawsIn(30); draws > 0 {
		t.Errorf("a still screen made %d draw calls", draws)
	}
}

// expectSharpButton checks that the main button of Versus is drawn where its
// element is, with an edge that is one device pixel wide.
func (p *tab) expectSharpButton() {
	p.t.Helper()
	p.until(fmt.Sprintf(`Math.abs(%s.getBoundingClientRect().right - innerWidth) < 30`, control("menu")))
	p.settle()
	box := eval[map[string]float64](p, control("quick")+".getBoundingClientRect().toJSON()")
	picture := p.picture()
	x, y := int(math.Round(box["x"]*p.device.ratio)), int((box["y"]+box["height"]/2)*p.device.ratio)
	var greens []uint32
	for dx := -4; dx <= 4; dx++ {
		_, green, _, _ := picture.At(x+dx, y).RGBA()
		greens = append(greens, green>>8)
	}
	between := 0
	for _, green := range greens {
		if green > greens[0]+25 && green < greens[8]-25 {
			between++
		}
	}
	if greens[8] < greens[0]+100 || between > 1 {
		p.t.Errorf("%+v: across the button's edge, green goes %v", p.device, greens)
	}
}

func TestSharpAtEveryPixelRatio(t *testing.T) {
	t.Parallel()
	p, site := launch(t, phone(), veteran()), serve(t, builtSite)
	for _, ratio := range []float64{1, 1.5, 2, 3} {
		p.resize(device{390, 600, ratio, false})
		p.open(site)
		p.press("versus")
		p.expectSharpButton()
	}
	p.resize(device{700, 390, 3, false}) // turned on its side
	p.expectSharpButton()
}

func TestLayoutFollowsResizingAndZoom(t *testing.T) {
	t.Parallel()
	p := play(t, phone(), veteran())
	p.press("versus")
	for _, d := range []device{{1280, 720, 1, false}, {320, 568, 1, false}, {844, 390, 1, false}} {
		p.resize(d)
		p.expectSharpButton()
	}
	// A window of 1280 by 720 is zoomed in and out, and then moved to a finer screen.
	for _, d := range []device{{1024, 576, 1.25, false}, {640, 360, 2, false}, {1600, 900, 0.8, false}, {640, 360, 1, false}, {640, 360, 3, false}} {
		p.resize(d)
		p.until(fmt.Sprintf(`document.querySelector("canvas").width === %v`, float64(d.width)*d.ratio))
		p.expectSharpButton()
	}
}

func TestFullscreenTakesTheControlsAlong(t *testing.T) {
	t.Parallel()
	p := play(t, laptop(), veteran())
	p.press("settings", "fullscreen")
	p.until("document.fullscreenElement === document.documentElement && " + control("fullscreen") + `.ariaPressed === "true"`)

	eval[any](p, `Object.defineProperty(document, "fullscreenEnabled", { value: undefined }) && 0`)
	if p.press("close", "settings"); p.has("fullscreen") || !p.has("mute") {
		t.Errorf("with no fullscreen to be had, the settings are:\n%s", p.words())
	}
}

// A hidden tab gets no frames. The first that it gets again must not stand for all the time between.
func TestNothingIsSkippedAfterFramesStop(t *testing.T) {
	t.Parallel()
	p := play(t, phone(), calm, taught(), stored("settings", `{"warnedOfLoss":true}`), `
		window.absence = 0;
		const now = performance.now.bind(performance);
		performance.now = () => now() + absence;`)
	p.press("versus", "quick", "lock")
	if eval[bool](p, `(async () => {
		absence = 60000;
		for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
		return Boolean(`+control("lock")+`);
	})()`) {
		t.Error("the round was over when the player came back")
	}
}

// crash makes the page fail the game in the middle of a frame.
func (p *tab) crash() {
	p.t.Helper()
	eval[any](p, `tournamentDuel.canFullscreen = () => { throw new Error("out of drums"); }, null`)
	p.press("settings")
	p.await("restart")
}

func TestAFaultShowsAMessageAndAWayOut(t *testing.T) {
	t.Parallel()
	p := play(t, phone(), calm)
	p.crash()
	p.expect("Something broke", "out of drums")
	p.press("restart")
	p.await("versus")
}
