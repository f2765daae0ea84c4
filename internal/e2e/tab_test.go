package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// patience is how long any one condition may take to come true, on a slow and busy machine.
const patience = 2 * time.Minute

// A device is a screen and the way that it is worked.
type device struct {
	width, height int64
	ratio         float64
	touch         bool
}

// With no GPU every pixel costs time, so most tests play on small screens.
func laptop() device { return device{960, 600, 1, false} }
func phone() device  { return device{390, 844, 1, true} }

// A tab is a page in a browser, and a player at it.
type tab struct {
	t      testing.TB
	ctx    context.Context
	device device
}

// play opens the game in a new browser, after running any scripts, and waits for its first screen.
func play(t testing.TB, d device, scripts ...string) *tab {
	t.Helper()
	p := launch(t, d, scripts...)
	p.open(serve(t, builtSite))
	return p
}

// launch starts a browser with an empty profile. The scripts run at the start of each page.
func launch(t testing.TB, d device, scripts ...string) *tab {
	t.Helper()
	allocator, stop := chromedp.NewExecAllocator(context.Background(), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(findChrome()), chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.WSURLReadTimeout(patience),
	)...)
	t.Cleanup(stop)
	return newTab(allocator, t, d, scripts...)
}

func newTab(parent context.Context, t testing.TB, d device, scripts ...string) *tab {
	t.Helper()
	ctx, cancel := chromedp.NewContext(parent)
	t.Cleanup(cancel)
	p := &tab{t: t, ctx: ctx}
	p.must(chromedp.Do(ctx))
	p.resize(d)
	for _, script := range scripts {
		call(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	}
	return p
}

// calm is a script that makes the system ask for reduced motion, so that still screens cost nothing to draw.
const calm = `{ const real = matchMedia; matchMedia = (q) => real(q.includes("reduced-motion") ? "all" : q); }`

func (p *tab) must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

func (p *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	p.must(chromedp.Do(ctx, actions...))
}

func call[P, R any](p *tab, command cdp.Command[P, R], params P) R {
	p.t.Helper()
	result, err := chromedp.Call(p.ctx, command, params)
	p.must(err)
	return result
}

func try[T any](p *tab, expression string) (T, error) {
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

func eval[T any](p *tab, expression string) T {
	p.t.Helper()
	result, err := try[T](p, expression)
	p.must(err)
	return result
}

// quote returns a value as JavaScript.
func quote(value any) string {
	source, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(source)
}

func (p *tab) resize(d device) {
	p.t.Helper()
	options := []chromedp.EmulateViewportOption{chromedp.EmulateScale(d.ratio)}
	if d.touch {
		options = append(options, chromedp.EmulateTouch, chromedp.EmulateMobile)
	}
	p.device = d
	p.do(chromedp.EmulateViewport(d.width, d.height, options...))
}

func (p *tab) open(address string) {
	p.t.Helper()
	p.do(chromedp.Navigate(address))
	p.awaitGame()
}

func (p *tab) reload() {
	p.t.Helper()
	p.do(chromedp.Reload())
	p.awaitGame()
}

func (p *tab) awaitGame() {
	p.t.Helper()
	p.until(`document.getElementById("cover").hidden`)
	p.settle()
}

// until waits for a condition, across any reloads of the page.
func (p *tab) until(condition string) {
	p.t.Helper()
	var err error
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); {
		var met bool
		if met, err = try[bool](p, "new Promise((done) => setTimeout(done, 5)).then(async () => Boolean(await ("+condition+")))"); met {
			return
		}
	}
	p.t.Fatalf("never true: %s (%v)\nThe page says:\n%s", condition, err, p.words())
}

// settle waits for the frame in which the game takes the input sent so far.
func (p *tab) settle() {
	p.t.Helper()
	eval[chromedp.Void](p, "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
}

// control returns an expression for a control's element.
func control(id string) string {
	return fmt.Sprintf("document.querySelector(%s)", quote("#mirror [data-id="+quote(id)+"]"))
}

func usable(id string) string { return control(id) + `?.matches(":not([aria-disabled])")` }

func (p *tab) has(id string) bool {
	p.t.Helper()
	return eval[bool](p, "Boolean("+usable(id)+")")
}

// await waits until one of the controls can be used, and returns its ID.
func (p *tab) await(ids ...string) string {
	p.t.Helper()
	var tests []string
	for _, id := range ids {
		tests = append(tests, "("+usable(id)+" && "+quote(id)+")")
	}
	p.until("window.awaited = " + strings.Join(tests, " || "))
	return eval[string](p, "window.awaited")
}

type point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// middle waits for a control, and returns the middle of it.
func (p *tab) middle(id string) point {
	p.t.Helper()
	p.until("window.box = " + usable(id) + " && " + control(id) + ".getBoundingClientRect()")
	return eval[point](p, "({ x: box.x + box.width / 2, y: box.y + box.height / 2 })")
}

// hit clicks or taps, with no time between press and release.
func (p *tab) hit(at point) {
	p.t.Helper()
	if p.device.touch {
		p.do(chromedp.TapXY(at.X, at.Y))
	} else {
		p.do(chromedp.MouseClickXY(at.X, at.Y))
	}
}

// press waits for each control in turn, and clicks or taps it.
func (p *tab) press(ids ...string) {
	p.t.Helper()
	for _, id := range ids {
		p.hit(p.middle(id))
		p.settle()
	}
}

// keys types text, or keys from chromedp's kb package, with no time between them.
func (p *tab) keys(keys string) {
	p.t.Helper()
	p.do(chromedp.KeyEvent(keys))
	p.settle()
}

const wordsOnPage = `[...document.querySelectorAll("#cover:not([hidden]) p, #mirror > *")]
	.map((e) => [e.ariaLabel ?? e.textContent, e.value ?? ""].join(" ").trim()).join("\n")`

// words returns all that a screen reader can find on the screen.
func (p *tab) words() string {
	p.t.Helper()
	return eval[string](p, wordsOnPage)
}

// expect waits until the screen says each of the phrases.
func (p *tab) expect(phrases ...string) {
	p.t.Helper()
	for _, phrase := range phrases {
		p.until(wordsOnPage + ".includes(" + quote(phrase) + ")")
	}
}

// drop drops a file on the page.
func (p *tab) drop(name, text string) {
	p.t.Helper()
	eval[chromedp.Void](p, fmt.Sprintf(`{
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([%s], %s));
		document.getElementById("mirror").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
	}`, quote(text), quote(name)))
}

func (p *tab) screenshot() []byte {
	p.t.Helper()
	picture, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
	p.must(err)
	return picture
}
