package shell

import (
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/ui"
)

// A notice is a line that shows for a moment, and needs no answer.
type notice struct {
	text string
	left float64 // seconds
}

// Notify shows a line in passing, and has a screen reader say it.
func (sh *Shell) Notify(text string) {
	const least, perLetter = 2, 0.05
	sh.notice = notice{abridge(text), least + perLetter*float64(len(text))}
	sh.Announce(text)
	sh.surface.Refresh()
}

// expire lets time pass, and reports whether that ended the notice.
func (n *notice) expire(dt float64) bool {
	if n.left -= dt; n.text == "" || n.left > 0 {
		return false
	}
	*n = notice{}
	return true
}

func (n *notice) layout(f *ui.Frame) {
	if n.text != "" {
		f.Tip(geom.Rect{X: f.Bounds.W / 2}, n.text)
	}
}
