package e2e

import (
	"net/http"
	"path"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// visibleWords is an expression for the text that a player can see on the loading page.
const visibleWords = `document.getElementById("cover")?.innerText`

// expectRetry waits until the loading page says what has happened, and offers to try again. It returns where.
func (p *tab) expectRetry(words string) point {
	p.t.Helper()
	p.until(visibleWords + ".includes(" + quote(words) + ") && " + visibleWords + `.includes("Try again")`)
	return eval[point](p, `{
		const box = document.querySelector("#unstarted a, #retry").getBoundingClientRect();
		({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
	}`)
}

// begin starts to load an address, and does not wait for that to end.
func (p *tab) begin(address string) {
	p.t.Helper()
	call(p, page.Navigate, page.NavigateParams{URL: address})
}

func TestFailuresToLoadSayWhatHappenedAndCanBeRetried(t *testing.T) {
	t.Parallel()
	p := launch(t, phone(), calm)
	var hosted atomic.Value
	var retry point
	for _, tc := range []struct {
		files map[string][]byte
		words string
	}{
		{map[string][]byte{"game.bin": nil}, "game.bin: HTTP 404"},
		{map[string][]byte{"game.bin": siteFile(t, "game.bin")[:100_000]}, "game.bin: it arrived cut short or damaged"},
		{map[string][]byte{"game.bin": siteFile(t, "index.html")}, "game.bin: it arrived cut short or damaged"},
		{map[string][]byte{"wasm_exec.js": nil}, "wasm_exec.js: it did not arrive"},
		{map[string][]byte{"style.css": nil}, "style.css: it did not arrive"},
		{map[string][]byte{"mirror.js": []byte("export class {")}, "the page's scripts: "},
		{map[string][]byte{"boot.js": nil}, "its first script has not run"},
		{map[string][]byte{"mirror.js": nil}, "the page's scripts: "},
	} {
		hosted.Store(variant(t, tc.files))
		p.do(chromedp.Navigate(serve(t, func() string { return hosted.Load().(string) })))
		retry = p.expectRetry(tc.words)
	}
	hosted.Store(builtSite())
	p.hit(retry)
	p.await("versus")
}

func TestWhatTheBrowserLacksIsNamed(t *testing.T) {
	t.Parallel()
	p := launch(t, phone())
	p.do(chromedp.Navigate("file://" + filepath.Join(builtSite(), "index.html")))
	p.expectRetry("must come from a web server")

	// This header takes the page's origin away, as a frame without allow-same-origin does.
	p.do(chromedp.Navigate(listen(t, host(builtSite, func(header http.Header, file []byte) []byte {
		header.Set("Content-Security-Policy", "sandbox allow-scripts")
		return file
	})) + siteFolder))
	p.expectRetry("needs allow-same-origin")

	call(p, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	p.do(chromedp.Navigate(serve(t, builtSite)))
	eventually(t, "the page asks for JavaScript", func() bool { // no timer runs in it, so it cannot wait by itself
		words := eval[string](p, visibleWords)
		return strings.Contains(words, "It needs JavaScript") && strings.Contains(words, "Try again")
	})

	p = newTab(p.ctx, t, phone(), "HTMLCanvasElement.prototype.getContext = () => null;")
	p.do(chromedp.Navigate(serve(t, builtSite)))
	p.expectRetry("needs WebGL 2")
}

// hasty is a script under which the loading page's patience runs out a hundred times sooner.
const hasty = `{ const real = setTimeout; setTimeout = (run, delay) => real(run, delay >= 5000 ? delay / 100 : delay); }`

func TestAStalledFileIsNamedAndMayStillArrive(t *testing.T) {
	t.Parallel()
	p := launch(t, phone(), calm, hasty)
	for _, tc := range []struct{ file, words string }{
		{"game.bin", "Still waiting for game.bin."},
		{"style.css", "Still waiting for style.css."},
		{"input.js", "Still waiting for the page's scripts."},
		{"boot.js", "its first script has not run"},
	} {
		files, released := host(builtSite), make(chan struct{})
		p.begin(listen(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if path.Base(r.URL.Path) == tc.file {
				select {
				case <-released:
				case <-r.Context().Done():
				}
			}
			files.ServeHTTP(w, r)
		})) + siteFolder)
		p.expectRetry(tc.words)
		close(released)
		p.awaitGame()
	}
}
