package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"tournament-duel/internal/modes/gauntlet"
)

func TestPlaysWithoutStorage(t *testing.T) {
	t.Parallel()
	for cause, script := range map[string]string{
		"blocked": `Object.defineProperty(window, "localStorage", { get() { throw new DOMException("no", "SecurityError"); } });`,
		"full":    `for (let size = 1 << 22, i = 0; size; i++) try { localStorage.setItem(i, "x".repeat(size)); } catch { size >>= 1; }`,
	} {
		p := play(t, phone(), calm, script)
		if p.await("understood", "versus") == "versus" {
			p.press("versus", "quick")
		}
		p.expect("The game cannot save here", cause)
		p.playOut("understood", "versus", "quick", "skip-tips", "autoplay", "finish", "again")
	}
}

func TestLostContextResumesWithSecretsKept(t *testing.T) {
	t.Parallel()
	p := play(t, phone(), veteran())
	p.press("classic", "opponent-here", "start", "ready", "field", "ready", "field", "ready", "fighter-1", "fighter-4", "lock", "ready")
	before := p.words()
	eval[any](p, `window.old = true; document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext()`)
	p.until("!window.old")
	p.awaitGame()
	p.expect("Pass to Tide")
	if p.press("ready"); p.words() != before {
		t.Errorf("Tide saw:\n%s\nand now sees:\n%s", before, p.words())
	}
	p.press("lock", "ready")
	p.expect("Position 1. Moth")
}

func TestAnOldTabGivesWayAndLosesNoMatch(t *testing.T) {
	t.Parallel()
	site := serve(t, builtSite)
	first := launch(t, phone(), veteran())
	first.open(site)
	first.press("versus", "quick")
	second := newTab(first.ctx, t, phone(), veteran())
	second.open(site)
	second.press("continue", "lock")
	second.await("lock")
	call(first, page.BringToFront, cdp.Empty{})
	first.expectSaid("played on in another tab")
	first.expect("Round 2")
	first.press("menu", "quit", "confirm", "versus", "quick", "autoplay", "finish")
	first.await("rematch")
	first.reload()
	first.press("library")
	first.expect("won in", "In round 2")
}

func TestSavesMoveByFileAndOutliveThePath(t *testing.T) {
	t.Parallel()
	p, downloads := play(t, phone(), veteran()), t.TempDir()
	_, err := chromedp.CallBrowser(p.ctx, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: downloads})
	p.must(err)
	p.press("versus", "quick", "lock")
	p.await("lock")
	for _, key := range eval[[]string](p, "Object.keys(localStorage)") {
		if !strings.HasPrefix(key, "tournament-duel/") || strings.Contains(key, "games") {
			t.Errorf("a key is %q", key)
		}
	}
	p.reload()
	p.press("library", "export")
	var files []string
	eventually(t, "the export is downloaded", func() bool {
		files, _ = filepath.Glob(filepath.Join(downloads, "*.json"))
		return len(files) == 1
	})
	file, err := os.ReadFile(files[0])
	p.must(err)

	p.open(serve(t, builtSite)) // another origin
	p.drop("library.json", string(file))
	p.press("match-1", "continue")
	p.expect("Round 2", "Lock in")
}

// noClipboard is a script that makes the browser refuse to copy.
const noClipboard = `navigator.clipboard.writeText = () => Promise.reject(new DOMException("no", "NotAllowedError"));
	document.execCommand = () => false;`

func TestLinksOpenAndShowWhenCopyingIsRefused(t *testing.T) {
	t.Parallel()
	p := play(t, phone(), veteran(), noClipboard)
	p.press("versus", "quick", "autoplay", "finish", "share", "copy-replay", "uncopied")
	link := eval[string](p, "document.activeElement.value.slice(document.activeElement.selectionStart, document.activeElement.selectionEnd)")
	if site := eval[string](p, "location.href"); !strings.HasPrefix(link, site+"#replay=") {
		t.Fatalf("the selection is %q", link)
	}
	p.do(chromedp.Navigate("about:blank"))
	p.open(link + ").")
	p.expect("Replay", "Play on from here")
	eval[string](p, "location.href = "+quote(link[:len(link)-9]))
	p.expect("cut short")
}

func TestARiskToTheSavesIsToldOnce(t *testing.T) {
	t.Parallel()
	answer := func(granted bool) string {
		return `navigator.storage.persist = async () => (window.asked = true, ` + quote(granted) + ");"
	}
	progress := calm + stored("bests", `{"lesson":1,"rival-pim-1":1}`)
	p := play(t, phone(), progress, answer(true))
	p.until("window.asked")
	p.press("library")
	p.await("export")

	p = play(t, phone(), progress, answer(false), apple)
	p.expect("if you stay away for a week")
	p.press("export")
	p.expectSaid("Downloading")
	p.reload()
	p.press("library")
	p.await("import")
}

func TestALinkStaysInTheAddressUntilItIsAnswered(t *testing.T) {
	t.Parallel()
	run, err := gauntlet.New(gauntlet.Terms{Seed: 1, Tier: gauntlet.FirstTier})
	if err != nil {
		t.Fatal(err)
	}
	run.Abandon()
	p, link := launch(t, phone(), veteran()), run.Link(serve(t, builtSite))
	p.open(link)
	p.await("accept")
	p.reload()
	p.await("accept")
	if address := eval[string](p, "location.href"); address != link {
		t.Fatalf("the address is %q", address)
	}
	p.press("accept", "menu", "quit", "confirm")
	p.await("continue")
	p.until(`history.state.depth === 0`) // the entry that the link opened
	p.settle()
	if hash := eval[string](p, "location.hash"); hash != "" || p.has("accept") {
		t.Errorf("the answered link is back: %q", hash)
	}
}
