package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestQuickInputIsNeverLost(t *testing.T) {
	t.Parallel()
	p := play(t, laptop(), veteran())
	p.press("classic")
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
	eval[any](p, `{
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

func TestGamepadPlays(t *testing.T) {
	t.Parallel()
	p := play(t, laptop(), hurried(), `
		window.pad = { id: "test", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0],
			buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })) };
		navigator.getGamepads = () => [pad];`)
	const a, b, up, right = 0, 1, 12, 15
	push := func(words string, buttons ...int) {
		for _, button := range buttons {
			for _, value := range []int{1, 0} {
				eval[any](p, fmt.Sprintf("pad.buttons[%d] = { pressed: Boolean(%[2]d), value: %[2]d }", button, value))
				p.settle()
			}
		}
		p.expect(words)
	}
	push("Drums volume", up, up, right, right, a)
	p.reload()
	push("Lock in", a)
	push("Paused", b)
	push("Lock in", b)
	p.await("lock") // which takes no press in a screen's first moment
	push("Try again", a)
}

// stroke presses the key at a place, as a layout that has a character there sends it.
func (p *tab) stroke(char, code string) {
	p.t.Helper()
	for _, kind := range []input.DispatchKeyEventType{"keyDown", "keyUp"} {
		call(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kind, Key: char, Code: code})
	}
	p.settle()
}

func TestKeysWorkOnAnyLayout(t *testing.T) {
	t.Parallel()
	p := play(t, laptop(), veteran())
	p.press("versus", "quick")
	p.press("fighter-1")
	p.stroke(`"`, "Digit3") // French
	p.until(control("fighter-1") + `.textContent.startsWith("Position 3")`)
	p.await("lock")
	p.stroke("д", "KeyL") // Russian
	p.await("skip")

	p.press("menu", "quit", "confirm", "more", "semester", "events")
	p.drop("world.txt", "\n\n\n\n    S")
	p.await("key-5")
	p.stroke("z", "KeyW") // French, above S
	p.expect("Week 2 of 13", "You are at (3,4)")
}

func TestAnInputMethodTypesNumbers(t *testing.T) {
	t.Parallel()
	p := play(t, laptop(), veteran())
	p.press("classic", "coins")
	call(p, input.ImeSetComposition, input.ImeSetCompositionParams{Text: "３", SelectionStart: 1, SelectionEnd: 1})
	p.settle()
	// Safari sends the Enter that ends a composition after it has ended.
	call(p, input.InsertText, input.InsertTextParams{Text: "３５"})
	call(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "rawKeyDown", Key: "Enter", Code: "Enter", WindowsVirtualKeyCode: 229})
	p.settle()
	p.until(control("coins") + `.ariaValueNow === "35" && document.activeElement === ` + control("coins"))
}

func TestAPhonesKeyboardOnlyMovesTheField(t *testing.T) {
	t.Parallel()
	p := play(t, device{360, 640, 1, true}, veteran())
	p.press("classic", "start", "teams", "keep", "title")
	field := control("title") + ".getBoundingClientRect()"
	height := eval[float64](p, field+".height")
	p.resize(device{360, 280, 1, true})
	p.until(fmt.Sprintf("innerHeight === 280 && %[1]s.top >= 0 && %[1]s.bottom <= innerHeight", field))
	if now := eval[float64](p, field+".height"); now != height {
		t.Errorf("the field was %v high, and is %v", height, now)
	}
}

func TestPlaysWithAThumbOnTheGlass(t *testing.T) {
	t.Parallel()
	p := play(t, phone(), veteran())
	p.press("versus")
	// Each event lists the fingers that it concerns. The times are given, so that the second finger is plainly late.
	began := time.Now()
	finger := func(kind input.DispatchTouchEventType, id float64, at point) {
		when := input.TimeSinceEpoch(float64(began.UnixMilli())/1000 + id)
		call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, Timestamp: when, TouchPoints: []*input.TouchPoint{{X: at.X, Y: at.Y, ID: &id}}})
		p.settle()
	}
	finger("touchStart", 0, point{2, 420})
	quick := p.middle("quick")
	finger("touchStart", 1, quick)
	finger("touchEnd", 1, quick)

	from, to := p.middle("fighter-1"), p.middle("fighter-3")
	finger("touchStart", 2, from)
	finger("touchMove", 2, point{from.X, from.Y + 30})
	finger("touchMove", 2, to)
	finger("touchEnd", 2, to)
	p.until(control("fighter-1") + `.textContent.startsWith("Position 3") && visualViewport.scale === 1`)
}

func TestPlaysOnATranslatedPage(t *testing.T) {
	t.Parallel()
	p := play(t, laptop(), veteran())
	const translate = `{
		for (const element of document.querySelectorAll("#mirror > :is(button, p, h1)")) element.innerHTML = "<font><font>übersetzt</font></font>";
		Object.assign(document.body.style, { position: "relative", top: "40px" });
	}`
	eval[any](p, translate)
	eval[any](p, control("classic")+`.querySelector("font font").click()`) // as a screen reader does
	p.await("start")
	eval[any](p, translate)
	p.press("back")
	p.press("versus")
	p.expectSharpButton()
}
