package e2e

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"
)

// semesterWorld is the world of the worked examples, as Notepad saves it.
const semesterWorld = "\uFEFF\r\n w\r\n\r\n  ff\r\n  wS\r\n\r\n\r\nwfw\r\n"

func TestSemesterFromAFileAndThroughAReload(t *testing.T) {
	p := play(t, laptop(), calm)
	p.press("more", "semester", "events")
	p.drop("bad.txt", "S\n  T")
	p.expect("line 2, column 3")
	p.press("understood")
	p.drop("world.txt", semesterWorld)
	p.expect("Week 1 of 13", "Par: A with 3 fun")
	p.keys("877322")
	p.expect("Week 7 of 13")

	p.resize(phone())
	p.reload()
	p.press("more", "semester", "continue")
	p.expect("Week 7 of 13", "Fun points: 2", "Grade points: 2")
	p.press("key-2", "key-2", "key-2", "key-4", "key-4", "key-5", "key-5")
	p.expect("Letter grade: A", "Grade points: 4", "Fun points: 3", "You matched it")
}

func TestAShortcutIsNotTypedIntoTheFieldThatItOpens(t *testing.T) {
	t.Parallel()
	p := play(t, laptop(), calm)
	p.press("more", "semester", "events", "reading-week")
	p.keys("0")
	stroke := kb.Encode('m')
	stroke[0].Type = input.DispatchKeyEventTypeRawKeyDown // as from a keyboard: cancelling it cancels the character
	for _, step := range stroke {
		call(p, input.DispatchKeyEvent, *step)
		p.settle() // a frame may come between the key and its character
	}
	p.await("row")
	if typed := eval[string](p, control("row")+".value"); typed != "0" {
		t.Errorf("the row is %q", typed)
	}
}
