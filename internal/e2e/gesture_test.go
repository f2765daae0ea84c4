package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// watchGestures is a script that keeps, for each thing that needs a gesture, the event in which it was asked for.
// It gives the browser a share sheet, which the player closes.
const watchGestures = `
	window.askedIn = {};
	const watch = (owner, name, act = owner[name]) => {
		owner[name] = function (...args) {
			askedIn[name] = window.event?.isTrusted ? window.event.type : "no gesture";
			return act.apply(this, args);
		};
	};
	navigator.canShare = () => true;
	watch(navigator, "share", (data) => (window.shared = data, Promise.reject(new DOMException("closed", window.shareError ?? "AbortError"))));
	watch(navigator.clipboard, "writeText", async (text) => void (window.copied = text));
	watch(HTMLInputElement.prototype, "click", function () { window.pickerConnected = this.isConnected; });
	watch(Element.prototype, "requestFullscreen", async () => {});
	watch(history, "pushState");`

func TestWhatNeedsAGestureHappensInsideIt(t *testing.T) {
	t.Parallel()
	p := play(t, phone(), veteran(), watchGestures)
	p.press("settings", "fullscreen", "close", "versus", "quick", "autoplay", "finish", "share")
	p.expect("Share the replay link")
	p.press("copy-replay")
	if link := eval[string](p, `window.copied ?? shared.url`); !strings.Contains(link, "#replay=") || eval[bool](p, `"copied" in window`) {
		t.Errorf("the share sheet got %q, or closing it copied that", link)
	}
	eval[any](p, `shareError = "NotAllowedError"`)
	p.press("copy-replay")
	p.until(`window.copied?.includes("#replay=")`)

	p.press("close", "back", "library", "import")
	for _, action := range []string{"pushState", "requestFullscreen", "share", "click"} {
		if event := eval[string](p, "askedIn."+action); event != "pointerup" {
			t.Errorf("%s was asked for in %q", action, event)
		}
	}
	p.keys(kb.Enter)
	p.until(`askedIn.click === "keydown" && pickerConnected`)
}

func TestBackFollowsALinkToTheTitleAndThenLeaves(t *testing.T) {
	t.Parallel()
	p := play(t, phone(), veteran())
	p.press("classic")
	eval[string](p, "location.href = "+quote(replayLink("", tenRounds(t))))
	p.await("play-on")
	eval[any](p, "history.back()")
	p.await("versus")
	p.until("!history.state.depth")
	_, _ = try[any](p, "history.back()") // the page may be gone before it answers
	p.until(`location.href === "about:blank"`)
}

// frameBoxes is a script by which a frame tells the page around it where its controls are.
const frameBoxes = `if (top !== self) setInterval(() => top.postMessage({
	boxes: Object.fromEntries([...document.querySelectorAll("#mirror > :not([aria-disabled])")].map((e) => [e.dataset.id, e.getBoundingClientRect().toJSON()])),
}, "*"), 50);`

func (p *tab) pressInFrame(ids ...string) {
	p.t.Helper()
	for _, id := range ids {
		p.until("window.box = window.framed?.boxes[" + quote(id) + "]")
		p.hit(eval[point](p, "({ x: box.x + box.width / 2, y: box.y + box.height / 2 })"))
	}
}

func TestAFrameThatForbidsMoreStillLetsSavesOut(t *testing.T) {
	t.Parallel()
	p := launch(t, laptop(), veteran(), frameBoxes, `addEventListener("copy", () => top.postMessage({ boxes: {}, copied: document.activeElement.value }, "*"));
		addEventListener("message", ({ data }) => (window.copied ??= data.copied));`)
	p.do(chromedp.Navigate(servePortal(t, serve(t, builtSite), itchSandbox)))
	p.until(`window.framed?.boxes.versus`)
	p.hit(point{5, 300})
	p.do(chromedp.KeyEvent(kb.Escape)) // one click has given the frame the keys
	p.pressInFrame("close", "library", "export", "copy-file")
	p.until("window.copied")
	export := eval[string](p, "copied")

	p = play(t, laptop(), calm)
	p.press("library", "paste", "link")
	call(p, input.InsertText, input.InsertTextParams{Text: export})
	p.press("open")
	p.expectSaid("Imported")
}
