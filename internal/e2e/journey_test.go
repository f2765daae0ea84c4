//go:build unix

package e2e

import (
	"fmt"
	"net/http"
	"path"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
)

// A venue is a way in which the site is hosted.
type venue struct {
	name   string
	habits []habit
	framed bool
}

// A journey is one player's way through all that depends on the browser or the host.
type journey struct {
	*window
	venue venue
	// hosted is the folder of the build that the host has, or empty while it is out of reach.
	hosted atomic.Value
	// programs has the name of each packing of the program that the host was asked for.
	programs sync.Map
}

func TestJourney(t *testing.T) {
	t.Parallel()
	venues := []venue{
		{name: "strict", habits: []habit{addsProbe, compresses, staysFresh, forbids}},
		{name: "itch", habits: []habit{addsProbe, sniffsGzip}, framed: true},
	}
	for _, b := range browsers() {
		for _, v := range venues {
			t.Run(b.name+"/"+v.name, func(t *testing.T) {
				t.Parallel()
				j := arrive(t, b, v)
				j.typeANumber()
				j.goBack()
				j.leaveAndReturnOffline()
				j.playARound()
				j.copyALink()
				file := j.export()
				j.hosted.Store(nextBuild(t))
				j.reload()
				j.importAgain(file)
				j.takeTheUpdate()
				j.expectOneProgram()
			})
		}
	}
}

// arrive follows a link to the game from another page.
func arrive(t *testing.T, b browser, v venue) *journey {
	j, probe := &journey{venue: v}, newProbe()
	j.hosted.Store(builtSite())
	files := host(func() string { return j.hosted.Load().(string) }, v.habits...)
	probe.HandleFunc(siteFolder, func(w http.ResponseWriter, r *http.Request) {
		if path.Ext(r.URL.Path) == ".bin" {
			j.programs.Store(path.Base(r.URL.Path), true)
		}
		files.ServeHTTP(w, r)
	})
	origin := listen(t, probe)
	address := origin + siteFolder
	if v.framed {
		address = servePortal(t, address, itchSandbox+" allow-downloads")
	}
	probe.HandleFunc("/elsewhere", func(w http.ResponseWriter, _ *http.Request) {
		_, _ = fmt.Fprintf(w, `<!doctype html><title>Elsewhere</title><script type="module" src="/probe/probe.js"></script>
			<a href=%q style="position:fixed;inset:0" onclick="window.followed = true">Play</a>
			<script>onpageshow = () => delete window.followed;</script>`, address)
	})
	j.window = openWindow(t, b, probe, origin+"/elsewhere")
	j.followLink()
	j.await("settings")
	// Whether a browser promises to keep the saves is its own affair, and the warning has its own test.
	eval[string](j, strings.TrimSuffix(stored("settings", `{"warnedOfLoss":true}`), ";"))
	j.press("settings", "calm", "close") // with no GPU, a still screen leaves time for the rest
	return j
}

func (j *journey) typeANumber() {
	j.press("classic", "coins")
	j.keys("15")
	j.until(control("coins") + `.value === "15" && ` + control("coins") + `.ariaValueNow === "15"`)
}

// goBack uses Back more times in a row than the page has entries for it, with no gesture between.
func (j *journey) goBack() {
	j.press("menu", "quit")
	j.await("cancel")
	j.backTo("resume", "start", "versus")
}

// backTo uses Back once for each control, which that must bring up.
func (j *journey) backTo(ids ...string) {
	j.t.Helper()
	for _, id := range ids {
		j.until("history.state?.depth === 2")
		j.back()
		j.await(id)
	}
}

func (j *journey) playARound() {
	j.press("versus", "quick", "got-it", "lock", "skip")
	j.await("lock")
	j.backTo("resume", "lock")
	j.reload()
	j.press("continue")
	j.expect("Round 2")
}

func (j *journey) copyALink() {
	j.press("autoplay", "finish", "share", "copy-replay")
	link := eval[string](j, control("replay")+".value")
	if !strings.Contains(link, "#replay=td") {
		j.t.Fatalf("the link is %q", link)
	}
	eventually(j.t, "the link is on the clipboard", func() bool { return j.desk.clipboard() == link })
	j.press("close", "back")
}

func (j *journey) followLink() {
	j.until(`document.title === "Elsewhere"`)
	// Chromium drops a click that comes before it has shown the page.
	eventually(j.t, "the link is followed", func() bool {
		j.desk.work("mousemove", "20", "400", "click", "1")
		return eval[bool](j, `document.title !== "Elsewhere" || "followed" in window`)
	})
	j.awaitGame()
}

// leaveAndReturnOffline leaves from the title with one Back.
func (j *journey) leaveAndReturnOffline() {
	j.until(registration + `?.active?.state === "activated"`)
	j.until("!history.state?.depth")
	j.expectNoFaults()
	j.back()
	j.hosted.Store("")
	j.followLink()
}

func (j *journey) export() (file string) {
	j.press("library")
	file = j.download("export")
	if j.venue.framed {
		j.expect("Did it arrive?")
	}
	j.expectNoFaults()
	return file
}

func (j *journey) importAgain(file string) {
	j.press("library", "match-1", "delete", "confirm")
	j.expect("Every match that you play is kept here")
	j.choose("import", file)
	j.expect(" won in ")
	j.expectNoFaults()
}

func (j *journey) takeTheUpdate() {
	j.until(offlineCopies + " === 2")
	j.expectBuild("")
	j.reload()
	j.expectBuild("stylescript")
	j.press("library")
	j.expect(" won in ")
}

// expectOneProgram checks that the page and the worker have fetched only the smallest program that the browser can unpack.
func (j *journey) expectOneProgram() {
	want := eval[string](j, `(() => { try { new DecompressionStream("brotli"); return "game-brotli.bin"; } catch { return "game.bin"; } })()`)
	j.t.Log("this browser takes", want)
	for got := range j.programs.Range {
		if got != want {
			j.t.Errorf("it fetched %s", got)
		}
	}
}

func (j *journey) expectNoFaults() {
	j.t.Helper()
	if faults := eval[[]string](j, "window.faults"); len(faults) > 0 {
		j.t.Errorf("the page reported %q", faults)
	}
}
