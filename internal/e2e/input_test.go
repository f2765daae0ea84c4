package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestQuickInputIsNeverLost(t *testing.T) {
	t.Parallel()
	p := play(t, laptop(), veteran())
	p.press("new")
	coins := 20
	expect := func() {
		coins += 20
		p.until(fmt.Sprintf("%s.value === '%d'", control("coins"), coins))
	}
	for _, d := range []device{laptop(), phone()} {
		p.resize(d)
		p.until(fmt.Sprintf("%s.getBoundingClientRect().right < %d", control("menu"), d.width))
		at := p.middle("coins-plus")
		for range 20 {
			p.hit(at)
		}
		expect()
	}
	p.press("coins")
	p.keys(strings.Repeat(kb.ArrowRight, 20))
	expect()
}

func TestBrowserKeepsItsKeys(t *testing.T) {
	t.Parallel()
	p := play(t, laptop(), veteran())
	eval[chromedp.Void](p, `{
		window.prevented = {};
		addEventListener("keydown", (event) => { prevented[event.key] = event.defaultPrevented; });
		document.body.appendChild(document.createElement("button")).id = "outside";
	}`)
	p.hit(point{5, 300})
	p.do(chromedp.KeyEvent("-", chromedp.KeyModifiers(kb.ModifierCtrl)), chromedp.KeyEvent(kb.F5+kb.F12+kb.ArrowLeft))
	for presses := 0; !eval[bool](p, `document.activeElement.id === "outside"`); presses++ {
		if p.keys(kb.Tab); presses > 20 {
			t.Fatal("Tab never leaves the game")
		}
	}
	prevented := eval[map[string]bool](p, "prevented")
	for key, want := range map[string]bool{"-": false, "F5": false, "F12": false, "Tab": false, "ArrowLeft": true} {
		if got, seen := prevented[key]; !seen || got != want {
			t.Errorf("%s: seen %v, prevented %v", key, seen, got)
		}
	}
}

func TestBackClosesAndThenLeaves(t *testing.T) {
	t.Parallel()
	p := play(t, phone(), veteran())
	p.press("new", "menu")
	for _, control := range []string{"start", "quick"} {
		eval[chromedp.Void](p, "history.back()")
		p.await(control)
	}
	p.press("new", "back")
	eval[chromedp.Void](p, "history.back()")
	p.until(`location.href === "about:blank"`)
}

func TestGamepadPlays(t *testing.T) {
	t.Parallel()
	p := play(t, laptop(), veteran(), `
		window.pad = { id: "test", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0],
			buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })) };
		navigator.getGamepads = () => [pad];`)
	const a, b, down, left = 0, 1, 13, 14
	for _, step := range []struct {
		button int
		words  string
	}{{down, ""}, {left, ""}, {left, ""}, {left, ""}, {a, "Lock in"}, {b, "Paused"}, {b, "Lock in"}, {a, "Next round"}} {
		for _, value := range []int{1, 0} {
			eval[chromedp.Void](p, fmt.Sprintf("pad.buttons[%d] = { pressed: Boolean(%[2]d), value: %[2]d }", step.button, value))
			p.settle()
		}
		p.expect(step.words)
	}
}

func TestPlaysInAnotherOriginsFrame(t *testing.T) {
	t.Parallel()
	site := serve(t, builtSite)
	portal := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = fmt.Fprintf(w, `<!doctype html><body style="margin:0"><iframe src=%q style="border:0;width:390px;height:800px"></iframe>
			<script>addEventListener("message", (event) => { window.framed = event.data; });</script>`, site)
	}))
	defer portal.Close()
	p := launch(t, device{390, 844, 1, false}, calm, `if (top !== self) setInterval(() => top.postMessage(document.body?.textContent, "*"), 50);`)
	p.do(chromedp.Navigate(portal.URL))
	p.until(`window.framed?.includes("Quick match")`)
	p.hit(point{195, 300})
	p.do(chromedp.KeyEvent(kb.Escape))
	p.until(`framed.includes("Reduce motion")`)
}
