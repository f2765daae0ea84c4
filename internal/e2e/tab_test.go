package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// A device is a screen and the way that it is worked.
type device struct {
	width, height int64
	ratio         float64
	touch         bool
}

// With no GPU every pixel costs time, so most tests play on small screens.
func laptop() device { return device{960, 600, 1, false} }
func phone() device  { return device{390, 844, 1, true} }

// A tab is a page in headless Chromium, and a player at it. It is the driver
// that can be any device, and can run scripts before the page's own.
type tab struct {
	player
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
		chromedp.ExecPath(chromium().find(t)), chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("host-resolver-rules", loopbackOnly), chromedp.ProxyServer(refusingProxy(t)), chromedp.Env("HOME="+t.TempDir()),
		chromedp.Flag("disable-site-isolation-trials", true), // or a frame of another site would not run the scripts
	)...)
	t.Cleanup(stop)
	return newTab(allocator, t, d, scripts...)
}

func newTab(parent context.Context, t testing.TB, d device, scripts ...string) *tab {
	t.Helper()
	ctx, cancel := chromedp.NewContext(parent)
	t.Cleanup(cancel)
	p := &tab{ctx: ctx}
	p.player = player{p, t}
	p.must(chromedp.Do(ctx))
	p.resize(d)
	for _, script := range scripts {
		call(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	}
	return p
}

// calm is a script that makes the system ask for reduced motion, so that still screens cost nothing to draw.
const calm = `{ const real = matchMedia; matchMedia = (q) => real(q.includes("reduced-motion") ? "all" : q); }`

// apple is a script by which the browser passes for Safari.
const apple = `Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });`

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

func (p *tab) evaluate(expression string) (json.RawMessage, error) {
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[[]byte](expression, chromedp.EvalAwaitPromise))
}

// write takes keys from chromedp's kb package too.
func (p *tab) write(text string) {
	p.t.Helper()
	p.do(chromedp.KeyEvent(text))
}

func (p *tab) refresh() {
	p.t.Helper()
	p.do(chromedp.Reload())
}

func (p *tab) hit(at point) {
	p.t.Helper()
	if p.device.touch {
		p.do(chromedp.TapXY(at.X, at.Y))
	} else {
		p.do(chromedp.MouseClickXY(at.X, at.Y))
	}
}

// drop drops a file on the page.
func (p *tab) drop(name, text string) {
	p.t.Helper()
	eval[any](p, fmt.Sprintf(`{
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
