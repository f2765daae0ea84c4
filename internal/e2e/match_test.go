package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// stored returns a script that starts a player off with an item in storage.
func stored(key, value string) string {
	return fmt.Sprintf(`localStorage[%s] ??= '{"version":1,"value":%s}';`, quote("tournament-duel/"+key), value)
}

// hurried is a script for a player who has had the warning about saves, and watches at top speed.
func hurried() string { return calm + stored("settings", `{"speed":8,"warnedOfLoss":true}`) }

// taught is a script for a player who has had the lessons.
func taught() string {
	return stored("bests", `{"lesson":1,"arena-lesson":1,"masks-1":1,"masks-2":1,"masks-3":1}`)
}

// veteran is a script for a player who is both hurried and taught.
func veteran() string { return hurried() + taught() }

func TestMatchAgainstTheComputerByMouse(t *testing.T) {
	t.Parallel()
	p := play(t, laptop(), veteran())
	p.press("versus", "quick")
	from, to := p.middle("fighter-1"), p.middle("fighter-3")
	p.do(chromedp.DragAndDropXY(from.X, from.Y, to.X, to.Y))
	p.until(control("fighter-1") + `.textContent.startsWith("Position 3")`)
	p.playOut("lock", "buy-attack", "rematch")
	p.expect(" wins in ")
}

func (p *tab) touch(kind input.DispatchTouchEventType, points ...point) {
	p.t.Helper()
	touches := []*input.TouchPoint{}
	for _, at := range points {
		touches = append(touches, &input.TouchPoint{X: at.X, Y: at.Y})
	}
	call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: touches})
	p.settle()
}

func TestMatchBetweenTwoPeopleByTouch(t *testing.T) {
	t.Parallel()
	p := play(t, phone(), veteran())
	p.press("classic", "opponent-here", "start")
	for range 2 {
		p.press("ready", "tools", "presets", "preset-Viper", "tools", "copy", "field")
	}
	p.press("ready")
	for _, drag := range []struct {
		end      input.DispatchTouchEventType
		position string
	}{{"touchCancel", "Position 1"}, {"touchEnd", "Position 4"}} {
		to := p.middle("fighter-4")
		p.touch("touchStart", p.middle("fighter-1"))
		p.touch("touchMove", to)
		p.until(control("fighter-1") + `.textContent.startsWith("Position 4")`)
		p.touch(drag.end)
		p.until(control("fighter-1") + `.matches("[aria-pressed=false]") && ` + control("fighter-1") + ".textContent.startsWith(" + quote(drag.position) + ")")
	}
	p.playOut("ready", "lock", "buy-speed", "rematch")
	p.expect(" wins in ")
}

func TestMatchByKeyboardAndScreenReader(t *testing.T) {
	t.Parallel()
	p := play(t, laptop(), veteran())
	tabTo := func(id string) {
		p.await(id)
		for stops := 0; !eval[bool](p, "document.activeElement === "+control(id)); stops++ {
			if p.keys(kb.Tab); stops > 30 {
				t.Fatalf("Tab never reaches %s", id)
			}
		}
	}
	tabTo("classic")
	p.keys(kb.Enter)
	tabTo("start")
	p.keys(" ")
	tabTo("hp")
	p.keys("10" + kb.ArrowDown)
	p.keys("49" + kb.ArrowDown)
	p.keys("0" + kb.ArrowDown)
	p.keys(kb.Home)
	p.expect("Fox: HP 10, attack 49, defense 0, speed 0")
	tabTo("field")
	p.keys(kb.Enter)
	tabTo("fighter-1")
	p.keys("4")

	var tree []string
	for _, node := range call(p, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{}).Nodes {
		if node.Role != nil && node.Name != nil {
			tree = append(tree, fmt.Sprintf("%s %s", node.Role.Value, node.Name.Value))
		}
	}
	for _, want := range []string{`"heading" "Round 1`, `"button" "Position 4. Fox: HP 10`, `"button" "Lock in"`, `would strike first`} {
		if !strings.Contains(strings.Join(tree, "\n"), want) {
			t.Errorf("the accessibility tree lacks %s:\n%s", want, strings.Join(tree, "\n"))
		}
	}

	ids := []string{"lock", "buy-attack", "rematch"}
	// Turn and turn about, since a key that is quickly repeated counts only once.
	for turn, id := 0, p.await(ids...); id != "rematch"; turn, id = turn+1, p.await(ids...) {
		tabTo(id)
		p.keys([]string{kb.Enter, " "}[turn%2])
	}
	p.until(`/ loses \d+ HP[^]* wins the match/.test(document.querySelector("[role=log][aria-live]").textContent)`)
}

func TestFramesGoOnWhileTheChiefThinks(t *testing.T) {
	t.Parallel()
	p := play(t, phone(), veteran())
	p.press("classic", "rules-Arena", "start")
	p.playOut("follow", "hint", "advice")
	p.await("advice")
	eval[any](p, `{
		window.thinkingFrames = 0;
		const count = () => { thinkingFrames += document.body.textContent.includes("is thinking"); requestAnimationFrame(count); };
		count();
	}`)
	p.press("hint", "follow")
	if frames := eval[int](p, "thinkingFrames"); frames < 3 {
		t.Errorf("only %d frames were drawn while the chief thought", frames)
	}
}
