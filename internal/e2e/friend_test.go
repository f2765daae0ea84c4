//go:build unix

package e2e

import (
	"fmt"
	"image"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"tournament-duel/internal/modes/online/relaytest"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/storage/store"
	"tournament-duel/internal/tools/site"
)

// siteWith returns a copy of the site that has a relay, as a host takes it.
func siteWith(t testing.TB, relay *relaytest.Server) func() string {
	t.Helper()
	dir := variant(t, nil)
	if err := site.Seal(dir, site.Settings{RelayURL: relay.URL}); err != nil {
		t.Fatal(err)
	}
	return func() string { return dir }
}

// countRequests is a script that counts what the page asks of other origins.
const countRequests = `{
	window.requests = 0;
	const real = fetch;
	fetch = (url, options) => { requests += new URL(url, location).origin !== location.origin; return real(url, options); };
}`

// tabWith opens the game, with a relay, on a phone.
func tabWith(t testing.TB, relay *relaytest.Server) *tab {
	t.Helper()
	p := launch(t, phone(), veteran(), countRequests)
	p.open(serve(t, siteWith(t, relay)))
	return p
}

// windowWith opens the game, with a relay, at a link's fragment.
func windowWith(t *testing.T, b browser, relay *relaytest.Server, link string) *window {
	t.Helper()
	probe := newProbe()
	probe.Handle(siteFolder, host(siteWith(t, relay), addsProbe))
	probe.HandleFunc("/chat", func(w http.ResponseWriter, _ *http.Request) {
		settings := stored("settings", `{"speed":8,"reducedMotion":true,"warnedOfLoss":true}`) + veteran()
		_, _ = fmt.Fprintf(w, "<!doctype html><script>%s location.replace(%s);</script>", settings, quote(siteFolder+fragment(link)))
	})
	w := openWindow(t, b, probe, listen(t, probe)+"/chat")
	w.awaitGame()
	return w
}

func fragment(link string) string {
	_, after, _ := strings.Cut(link, "#")
	return "#" + after
}

// sign gives the player's name, unless the field has one, and presses a button.
func (p *player) sign(name, button string) {
	p.t.Helper()
	p.press("name")
	if eval[string](p, control("name")+".value") == "" {
		p.keys(name)
	}
	p.until(control("name") + ".value === " + quote(name))
	p.press(button)
}

// invite returns an invitation to a match under classic rules, or under "Masks dealt".
func (p *player) invite(rules string) string {
	p.t.Helper()
	if rules == "Masks dealt" {
		p.press("versus", "friend")
	} else {
		p.press("classic", "rules-"+rules, "opponent-friend", "start")
	}
	if p.await("named", "copy-invitation") == "named" {
		p.sign("Ana", "named")
	}
	p.await("copy-invitation")
	return eval[string](p, control("invitation")+".value")
}

// move takes a match on by one press, and reports whether the player had one to make.
func (p *player) move() bool {
	p.t.Helper()
	const moves = `[data-id=skip-tips], [data-id=field], [data-id=lock], [data-id=decline], button[data-id^=recruit-]`
	id := eval[string](p, `document.querySelector("#mirror :is(`+moves+`):not([aria-disabled])")?.dataset.id ?? ""`)
	if id != "" {
		p.press(id)
	}
	return id != ""
}

// finishLive plays until each player is offered a rematch.
func finishLive(players ...*player) {
	t := players[0].t
	t.Helper()
	playing := func(p *player) bool { return !p.has("rematch") }
	for slices.ContainsFunc(players, playing) {
		eventually(t, "someone can move, or the match is over", func() bool {
			return slices.ContainsFunc(players, (*player).move) || !slices.ContainsFunc(players, playing)
		})
	}
}

// sharedRecord returns the record of the match whose ending is shown.
func (p *player) sharedRecord() string {
	p.t.Helper()
	p.press("share")
	p.await("copy-replay")
	link := eval[string](p, control("replay")+".value")
	p.press("close")
	return strings.TrimPrefix(fragment(link), "#replay=")
}

func TestTwoBrowsersPlayLive(t *testing.T) {
	t.Parallel()
	relay := relaytest.Start(t)
	ana := tabWith(t, relay)
	bo := windowWith(t, firefox(), relay, ana.invite("Advanced"))
	bo.reload()
	bo.expect("Ana challenges you")
	bo.sign("Bo", "accept")
	bo.press("hp")
	bo.keys("60") // for a short match
	bo.press("tools", "copy", "field")
	bo.expect("Your team is ready", "The relay holds your move until about")

	// A hidden tab gets no frames, and must still open its team and call its player.
	bo.desk.work("key", "ctrl+t")
	bo.until("document.hidden")
	ana.press("field")
	ana.await("lock")
	bo.until(`document.title.startsWith("Your turn: Ana")`)
	bo.desk.work("key", "ctrl+w")

	ana.press("lock")
	ana.reload()
	if ana.await("continue", "send-link") == "continue" {
		ana.press("continue")
	}
	ana.expect("Your order is sealed")

	relay.Stop()
	ana.expect("The relay cannot be reached")
	bo.press("lock")
	bo.expect("The relay cannot be reached")
	relay.Restart()

	finishLive(&ana.player, &bo.player)
	if one, other := ana.sharedRecord(), bo.sharedRecord(); one != other {
		t.Errorf("one player holds %s, and the other %s", one, other)
	}
	ana.press("rematch")
	bo.expect("Ana asks for a rematch")
	bo.press("rematch")
	ana.await("field")
	if faults := eval[[]string](bo, "window.faults"); len(faults) > 0 {
		t.Errorf("the page reported %q", faults)
	}
}

// sendLink takes the player's move link, and returns it.
func (p *player) sendLink() string {
	p.t.Helper()
	p.press("send-link")
	p.await("copy-move")
	link := eval[string](p, control("move")+".value")
	p.press("copy-move")
	return link
}

func TestTwoBrowsersPlayByLinksAlone(t *testing.T) {
	t.Parallel()
	var tabs [2]*tab
	site := serve(t, builtSite)
	for i := range tabs {
		tabs[i] = launch(t, phone(), veteran(), countRequests)
		tabs[i].open(site)
		defer func() {
			if t.Failed() {
				t.Log("A page says:\n" + tabs[i].words())
			}
		}()
	}
	ana, bo := tabs[0], tabs[1]
	follow := func(p *tab, link string) { // in a fresh page, as from a chat
		p.do(chromedp.Navigate("about:blank"))
		p.open(link)
	}
	follow(bo, ana.invite("Masks dealt"))
	bo.sign("Nguyễn", "accept")
	for p, friend := bo, ana; ; p, friend = friend, p {
		eventually(t, "a link is due, or the match is over", func() bool { return !p.move() && (p.has("send-link") || p.has("rematch")) })
		if p.has("rematch") {
			break
		}
		follow(friend, p.sendLink())
	}
	ana.expect("Nguyễn")
	if one, other := ana.sharedRecord(), bo.sharedRecord(); one != other {
		t.Errorf("one player holds %s, and the other %s", one, other)
	}
	if requests := eval[int](ana, "requests") + eval[int](bo, "requests"); requests > 0 {
		t.Errorf("there were %d requests to other origins", requests)
	}
}

func TestTheConsolePlaysABrowser(t *testing.T) {
	t.Parallel()
	relay, d := relaytest.Start(t), newDesk(t)
	program := d.install("-ldflags=-X main.relayURL=" + relay.URL)
	ana := windowWith(t, webKit(), relay, "")
	d.start(d.command(program, "console", "--join", ana.invite("Masks dealt"), "--team2", "novice", "--record", "match.txt"))
	ana.press("lock", "menu", "match", "resign", "confirm")
	want := ana.sharedRecord()
	eventually(t, "the console has recorded "+want, func() bool {
		text, err := os.ReadFile(filepath.Join(d.home, "match.txt"))
		return err == nil && strings.TrimSpace(string(text)) == want
	})
}

func TestTheDesktopPlaysABrowser(t *testing.T) {
	t.Parallel()
	relay, d := relaytest.Start(t), newDesk(t)
	program := d.install("-ldflags=-X main.relayURL=" + relay.URL)
	ana := tabWith(t, relay)
	d.switchOn(image.Pt(400, 680), "default")
	saves := store.New(store.Folder(filepath.Join(d.home, ".config", "tournament-duel")), time.Now)
	progress.Load(saves).Learn("lesson")
	invitation := ana.invite("Basic")
	stop := d.start(d.command(program, "open", invitation))
	d.awaitTitle("A challenge")
	// Accepting with no name leads to its field.
	eventually(t, "the invitation is accepted", func() bool {
		d.work("key", "Return", "B")
		return len(library.Tables(saves).All()) > 0
	})

	ana.press("field")
	// A key too many may have pressed Back while the match was connecting, so the guest comes back by the link.
	stop()
	d.start(d.command(program, "open", invitation))
	eventually(t, "the teams are revealed", func() bool {
		if strings.Contains(d.title(), "Tide's team") {
			d.work("key", "Return", "space") // either takes the main button; one alone, repeated, would count only once
		}
		return ana.has("lock")
	})
	ana.press("menu", "match", "resign", "confirm")
	eventually(t, "the desktop has both teams, and has won", func() bool {
		match := library.Tables(saves).All()[0].Value.Current()
		_, revealed := match.Record.Teams()
		return revealed && match.Over && match.Winner == match.Here
	})
}

// A page can read a refusal only if that allows its origin. Otherwise it would pass for a dropped connection, and be retried.
func TestAPageAsksNothingUnbiddenAndExplainsALimit(t *testing.T) {
	t.Parallel()
	p := tabWith(t, relaytest.Start(t, "--visitor-message-daily-limit", "1"))
	p.press("versus", "friend")
	p.expect("It sees your network address")
	if requests := eval[int](p, "requests"); requests > 0 {
		t.Errorf("there were %d requests before any invitation", requests)
	}
	p.press("close", "back")
	p.invite("Basic")
	p.reload()
	p.expect("Your invitation")
	p.press("back", "versus", "friend")
	p.expect("no more messages from your network today", "send your moves as links")
}

// BenchmarkLiveMove times each pick of some drafts, from the tap in one browser to the picture in another.
func BenchmarkLiveMove(b *testing.B) {
	const drafts, picks = 2, 8
	relay := relaytest.Start(b)
	ana, bo := tabWith(b, relay), tabWith(b, relay)
	var times []float64
	for range drafts {
		eval[string](bo, "location.hash = "+quote(fragment(ana.invite("Arena"))))
		bo.sign("Bo", "accept")
		for pick := range picks {
			times = append(times, timePick(fmt.Sprint("recruit-", pick+1), ana, bo))
		}
		ana.reload()
	}
	b.ReportMetric(median(times), "ms-median")
	b.ReportMetric(slices.Max(times), "ms-most")
}

// timePick has whoever may pick a fighter do so, and returns the milliseconds until the other's card of it changes.
func timePick(id string, one, other *tab) float64 {
	one.t.Helper()
	one.until(control(id))
	other.until(control(id))
	eventually(one.t, "someone may pick", func() bool {
		one, other = other, one
		return one.has(id)
	})
	eval[any](one, `addEventListener("pointerup", () => (window.tapped = Date.now()), { once: true, capture: true })`)
	eval[any](other, `{
		const before = `+control(id)+`.textContent;
		window.shown = new Promise((done) => new MutationObserver(() => `+control(id)+`?.textContent !== before && done(Date.now()))
			.observe(document.body, { subtree: true, childList: true, attributes: true }));
		null;
	}`)
	one.press(id)
	return eval[float64](other, "shown") - eval[float64](one, "tapped")
}
