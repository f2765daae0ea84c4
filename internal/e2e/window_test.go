//go:build unix

package e2e

import (
	"encoding/json"
	"fmt"
	"image"
	"math"
	"net/url"
	"os"
	"path/filepath"
	"testing"
)

// A window is a page in an ordinary browser on a desk, and a player at it. It is the driver for any
// browser: input comes from the desk's own mouse and keyboard, and a probe in the page reads it.
type window struct {
	player
	*probe
	desk    *desk
	browser browser
}

// openWindow starts a browser with an empty profile, at an address whose host has the probe.
func openWindow(t *testing.T, b browser, probe *probe, address string) *window {
	t.Helper()
	program := b.find(t)
	w := &window{probe: probe, desk: newDesk(t), browser: b}
	w.player = player{w, t}
	w.desk.switchOn(image.Pt(800, 640), "yes")
	proxy, err := url.Parse(refusingProxy(t))
	w.must(err)
	arguments, err := b.arguments(w.desk.home, proxy)
	w.must(err)
	w.must(os.Mkdir(w.downloads(), 0o700))
	w.must(writeUnder(w.desk.home, ".config/user-dirs.dirs", `XDG_DOWNLOAD_DIR="$HOME/Downloads"`+"\n"))
	w.desk.start(w.desk.command(program, append(arguments, address)...))
	return w
}

func (w *window) evaluate(expression string) (json.RawMessage, error) {
	return w.probe.evaluate(expression)
}

// hit finds where the page lies on the screen from the pointer's own events.
func (w *window) hit(at point) {
	w.t.Helper()
	wiggle := 0.0
	eventually(w.t, "the pointer is in place", func() bool {
		pointer := eval[struct{ At, Origin point }](w, "window.pointer")
		if math.Hypot(pointer.At.X-at.X, pointer.At.Y-at.Y) < 3 {
			return true
		}
		to := point{pointer.Origin.X + at.X, pointer.Origin.Y + at.Y}
		if pointer.At.X < 0 { // the page has yet to see it
			to = point{400, 400}
		}
		wiggle = 1 - wiggle // or it might not move, and so cause no event
		w.desk.work("mousemove", fmt.Sprint(int(to.X+wiggle)), fmt.Sprint(int(to.Y)))
		return false
	})
	eval[bool](w, "window.clickAwaited = true")
	w.desk.work("click", "1")
	w.until("!window.clickAwaited")
}

func (w *window) write(text string) {
	w.t.Helper()
	w.desk.work("type", text)
}

func (w *window) refresh() {
	w.t.Helper()
	w.desk.work("key", "F5")
}

// back uses the browser's own Back, which skips entries that history.back() does not.
func (w *window) back() {
	w.t.Helper()
	w.desk.work(w.browser.back...)
}

func (w *window) downloads() string { return filepath.Join(w.desk.home, "Downloads") }

// choose presses a control that opens a file chooser, and answers that with a path.
func (w *window) choose(id, path string) {
	w.t.Helper()
	main := w.desk.ask("getactivewindow")
	w.hit(w.middle(id))
	eventually(w.t, "a file chooser opens", func() bool {
		active := w.desk.ask("getactivewindow")
		return active != "" && active != main
	})
	w.desk.work("key", "ctrl+l", "ctrl+a")
	w.write(path)
	// Its Open button works only once the chooser has looked at the path.
	eventually(w.t, "the file chooser closes", func() bool {
		w.desk.work("key", "alt+o")
		return w.desk.ask("getactivewindow") == main
	})
}

// download presses a control that saves a file, and returns the file's path.
func (w *window) download(id string) string {
	w.t.Helper()
	w.press(id)
	var files []string
	eventually(w.t, "the download is whole", func() bool {
		files, _ = filepath.Glob(filepath.Join(w.downloads(), "*.json")) // the pattern is well formed
		if len(files) != 1 {
			return false
		}
		text, err := os.ReadFile(files[0])
		return err == nil && json.Valid(text)
	})
	return files[0]
}
