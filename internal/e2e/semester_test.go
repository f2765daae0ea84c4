package e2e

import "testing"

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
	p.shot("semester-term")

	p.resize(phone())
	p.reload()
	p.press("more", "semester", "continue")
	p.expect("Week 7 of 13", "Fun points: 2", "Grade points: 2")
	p.press("key-2", "key-2", "key-2", "key-4", "key-4", "key-5", "key-5")
	p.expect("Letter grade: A", "Grade points: 4", "Fun points: 3", "You matched it")
	p.shot("semester-report")
}
