package e2e

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"
)

// patience is how long any one condition may take to come true, on a slow and busy machine.
const patience = 2 * time.Minute

// A driver works one page of a browser, with real input.
type driver interface {
	// evaluate returns, as JSON, the value of an expression, or of its promise.
	evaluate(expression string) (json.RawMessage, error)
	// hit clicks or taps a point of the page, with no time between press and release.
	hit(at point)
	// write types text, with no time between the keys.
	write(text string)
	// refresh has the browser load the page again.
	refresh()
}

// A player plays the game through any driver, and knows it only by its mirror.
type player struct {
	driver
	t testing.TB
}

// A seat is anything that has a player.
type seat interface{ seated() *player }

func (p *player) seated() *player { return p }

func try[T any](s seat, expression string) (value T, err error) {
	answer, err := s.seated().evaluate(expression)
	if err != nil || len(answer) == 0 {
		return value, err
	}
	err = json.Unmarshal(answer, &value)
	return value, err
}

func eval[T any](s seat, expression string) T {
	p := s.seated()
	p.t.Helper()
	value, err := try[T](p, expression)
	p.must(err)
	return value
}

// eventually waits for a condition outside the page.
func eventually(t testing.TB, what string, condition func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !condition(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("never true:", what)
		}
	}
}

func (p *player) must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

// quote returns a value as JavaScript.
func quote(value any) string {
	source, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(source)
}

func (p *player) awaitGame() {
	p.t.Helper()
	p.until(`document.getElementById("cover").hidden`)
	p.settle()
}

// until waits for a condition, across any reloads of the page.
func (p *player) until(condition string) {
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
func (p *player) settle() {
	p.t.Helper()
	eval[any](p, "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
}

// control returns an expression for a control's element.
func control(id string) string {
	return fmt.Sprintf("document.querySelector(%s)", quote("#mirror [data-id="+quote(id)+"]"))
}

func usable(id string) string { return control(id) + `?.matches(":not([aria-disabled])")` }

func (p *player) has(id string) bool {
	p.t.Helper()
	return eval[bool](p, "Boolean("+usable(id)+")")
}

// await waits until one of the controls can be used, and returns its ID.
func (p *player) await(ids ...string) string {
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
func (p *player) middle(id string) point {
	p.t.Helper()
	p.until("window.box = " + usable(id) + " && " + control(id) + ".getBoundingClientRect()")
	return eval[point](p, "({ x: box.x + box.width / 2, y: box.y + box.height / 2 })")
}

// press waits for each control in turn, and clicks or taps it.
func (p *player) press(ids ...string) {
	p.t.Helper()
	for _, id := range ids {
		p.hit(p.middle(id))
		p.settle()
	}
}

const wordsOnPage = `[...document.querySelectorAll("#cover:not([hidden]) p, #mirror > *")]
	.map((e) => [e.ariaLabel ?? e.textContent, e.value ?? ""].join(" ").trim()).join("\n")`

// words returns all that a screen reader can find on the screen.
func (p *player) words() string {
	p.t.Helper()
	return eval[string](p, wordsOnPage)
}

// expect waits until the screen says each of the phrases.
func (p *player) expect(phrases ...string) {
	p.t.Helper()
	for _, phrase := range phrases {
		p.until(wordsOnPage + ".includes(" + quote(phrase) + ")")
	}
}

// keys types text, and waits for the game to take it.
func (p *player) keys(text string) {
	p.t.Helper()
	p.write(text)
	p.settle()
}

func (p *player) reload() {
	p.t.Helper()
	eval[bool](p, "window.stale = true")
	p.refresh()
	p.until("!window.stale")
	p.awaitGame()
}

// playOut presses whichever of the controls is there, until the last of them is. None
// may be one that comes and goes by itself, or a press could land on its successor.
func (p *player) playOut(ids ...string) {
	p.t.Helper()
	goal := ids[len(ids)-1]
	for id := p.await(ids...); !p.has(goal); id = p.await(ids...) {
		p.press(id)
	}
}

// expectSaid waits until a screen reader has been told something.
func (p *player) expectSaid(phrase string) {
	p.t.Helper()
	p.until(`document.getElementById("announcer").textContent.includes(` + quote(phrase) + ")")
}
