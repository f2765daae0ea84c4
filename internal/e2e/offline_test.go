package e2e

import (
	"errors"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/page"

	"tournament-duel/internal/tools/site"
)

// Expressions for the page's service worker, and for how many builds it holds whole.
const (
	registration  = "(await navigator.serviceWorker.getRegistration())"
	offlineCopies = `(await Promise.all((await caches.keys()).map((cacheName) => caches.match("./", { cacheName })))).filter(Boolean).length`
)

// nextBuild returns a site whose style and one of whose scripts are marked, as "style" and "script".
func nextBuild(t testing.TB) string {
	t.Helper()
	next := variant(t, map[string][]byte{
		"style.css": append(siteFile(t, "style.css"), "body { --build: style; }"...),
		"audio.js":  append(siteFile(t, "audio.js"), `window.scriptBuild = "script";`...),
	})
	if err := site.Seal(next, site.Settings{}); err != nil {
		t.Fatal(err)
	}
	return next
}

func (p *player) expectBuild(marks string) {
	p.t.Helper()
	if got := eval[string](p, `getComputedStyle(document.body).getPropertyValue("--build").trim() + (window.scriptBuild ?? "")`); got != marks {
		p.t.Fatalf("the new parts are %q, want %q", got, marks)
	}
}

// openInstalled opens a site that a test can replace, and waits for its offline copy.
func (p *tab) openInstalled() (hosted *atomic.Value) {
	p.t.Helper()
	hosted = &atomic.Value{}
	hosted.Store(builtSite())
	p.open(serve(p.t, func() string { return hosted.Load().(string) }))
	p.until(registration + `?.active?.state === "activated"`)
	return hosted
}

func TestDeploysArriveWholeAndPlayOffline(t *testing.T) {
	t.Parallel()
	next, halfUploaded := nextBuild(t), t.TempDir()
	if err := errors.Join(os.CopyFS(halfUploaded, os.DirFS(next)), os.WriteFile(filepath.Join(halfUploaded, "audio.js"), siteFile(t, "audio.js"), 0o644)); err != nil {
		t.Fatal(err)
	}
	p := launch(t, phone(), veteran())
	hosted := p.openInstalled()
	deploy := func(dir string) {
		hosted.Store(dir)
		// Twice, since the first may join a check that the page began before the deploy.
		eval[any](p, "(async () => { for (const _ of [1, 2]) await "+registration+".update().catch(() => {}); })()")
		p.until("!" + registration + ".installing")
	}

	hosted.Store("")
	p.reload()
	p.press("versus", "quick", "lock")
	p.await("lock")

	deploy(halfUploaded)
	p.reload()
	p.expectBuild("")
	p.press("continue")
	p.expect("Round 2")

	deploy(next)
	// Teams are dealt afresh, so only a first round is sure to ask for no upgrade.
	p.press("autoplay", "finish", "again", "lock")
	p.await("lock")
	p.expectBuild("")
	hosted.Store("")
	p.reload()
	p.expectBuild("stylescript")
	p.press("library")
	p.expect(" won in ")
	p.press("back", "continue")
	p.expect("Round 2")
}

func TestAClearedOfflineCopyIsMadeAgain(t *testing.T) {
	t.Parallel()
	p := launch(t, phone(), veteran())
	hosted := p.openInstalled()
	for _, clear := range []string{"caches.delete(name)", `(await caches.open(name)).delete("game.bin")`} {
		hosted.Store(builtSite())
		eval[any](p, "(async () => { for (const name of await caches.keys()) await "+clear+"; })()")
		left := eval[int](p, "(async () => "+offlineCopies+")()")
		p.reload()
		p.until(offlineCopies + " > " + quote(left))
		hosted.Store("")
		p.reload()
	}
}

func TestABrowserThatLearnsBrotliStillStartsOffline(t *testing.T) {
	t.Parallel()
	p := launch(t, phone(), veteran())
	p.openInstalled().Store("")
	// A page that asked this one for brotli would get a stream that cannot unpack it.
	const learns = `DecompressionStream = class extends DecompressionStream { constructor() { super("deflate"); } };`
	call(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: learns})
	p.reload()
	p.await("library")
}
