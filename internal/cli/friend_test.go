package cli

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"tournament-duel/duel"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/modes/online"
	"tournament-duel/internal/modes/online/relaytest"
)

// A page is an output that can be read while it is being written.
type page struct {
	mu   sync.Mutex
	text strings.Builder
}

func (p *page) Write(data []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.text.Write(data)
}

func (p *page) String() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.text.String()
}

// A terminal is a console that runs beside the test.
type terminal struct {
	t              *testing.T
	stdout, stderr page
	record         string
	status         chan int
}

// startConsole runs a console whose build has a relay, unless that is nil.
func startConsole(t *testing.T, relay online.Relay, stdin io.Reader, flags string) *terminal {
	term := &terminal{t: t, record: filepath.Join(t.TempDir(), "match.txt"), status: make(chan int, 1)}
	program := Program{
		Stdin: stdin, Stdout: &term.stdout, Stderr: &term.stderr, SiteURL: "https://example.org/duel/",
		OpenRelay: func(string) (online.Relay, error) { return relay, nil },
	}
	go func() { term.status <- program.Run(append(strings.Fields("console "+flags), "--record", term.record)) }()
	return term
}

// withRelay runs a test on a relay in memory, where waiting takes no time.
func withRelay(t *testing.T, test func(t *testing.T, relay *relaytest.Memory)) {
	synctest.Test(t, func(t *testing.T) { test(t, relaytest.NewMemory()) })
}

// keyboard returns an input that stays open until the test ends, and a function that types a line into it.
func keyboard(t *testing.T) (stdin io.Reader, typeLine func(string)) {
	stdin, keys := io.Pipe()
	t.Cleanup(func() { _ = keys.Close() })
	return stdin, func(line string) { go fmt.Fprintln(keys, line) } //nolint:errcheck // the console may have ended
}

func typed(lines ...string) io.Reader { return strings.NewReader(strings.Join(lines, "\n")) }

func (term *terminal) links(purpose string) []string {
	return regexp.MustCompile(`(?m)^https://example.org/duel/#`+purpose+`=\S+$`).FindAllString(term.stderr.String(), -1)
}

// link waits for a link of a purpose, and returns the last.
func (term *terminal) link(purpose string) string {
	term.t.Helper()
	term.see("#" + purpose + "=")
	all := term.links(purpose)
	return all[len(all)-1]
}

func (term *terminal) see(phrase string) {
	term.t.Helper()
	relaytest.Until(term.t, "the console says "+phrase, func() bool { return strings.Contains(term.stderr.String(), phrase) })
}

// end waits for an exit status, and for the outputs to hold some phrases.
func (term *terminal) end(status int, phrases ...string) {
	term.t.Helper()
	relaytest.Until(term.t, "the console ends", func() bool { return len(term.status) > 0 })
	said := term.stdout.String() + term.stderr.String()
	if got := <-term.status; got != status {
		term.t.Fatalf("the status is %d, after:\n%s", got, said)
	}
	for _, phrase := range phrases {
		if !strings.Contains(said, phrase) {
			term.t.Errorf("%q is not in:\n%s", phrase, said)
		}
	}
}

func expectOneRecord(host, guest *terminal) {
	host.t.Helper()
	hosts, _ := os.ReadFile(host.record)
	guests, _ := os.ReadFile(guest.record)
	if len(hosts) == 0 || string(hosts) != string(guests) {
		host.t.Errorf("the records are %q and %q", hosts, guests)
	}
}

func fourFighters() []string {
	return []string{"100 20 10 10", "100 20 10 10", "100 20 10 10", "100 20 10 10"}
}

func TestTwoConsolesPlayLive(t *testing.T) {
	withRelay(t, func(t *testing.T, relay *relaytest.Memory) {
		for _, rules := range []string{"arena", "arena --build", "advanced", "masks", "masks --draft"} {
			host := startConsole(t, relay, typed(), "--invite --seed 1 --team1 warrior --name Ana --rules "+rules)
			guest := startConsole(t, relay, typed(), "--seed 1 --team2 novice --join "+host.link("invite"))
			host.end(exitOK, " wins\n")
			guest.end(exitOK, "You lead Team 2 against Ana")
			expectOneRecord(host, guest)
			if host.stdout.String() != guest.stdout.String() {
				t.Errorf("under %s the host is told\n%s\nand the guest\n%s", rules, &host.stdout, &guest.stdout)
			}
		}
	})
}

func TestTwoConsolesPlayByLinksAlone(t *testing.T) {
	for _, rules := range []string{"basic", "masks", "masks --draft"} {
		playByLinks(t, rules)
	}
}

func playByLinks(t *testing.T, rules string) {
	synctest.Test(t, func(t *testing.T) {
		hostKeys, tellHost := keyboard(t)
		guestKeys, tellGuest := keyboard(t)
		host := startConsole(t, nil, hostKeys, "--invite --seed 1 --team1 novice --rules "+rules)
		guest := startConsole(t, nil, guestKeys, "--seed 1 --team2 novice --join "+host.link("invite"))
		tellHost("#move=nonsense")
		host.see("That link cannot be opened")
		var passed [2]int
		relaytest.Until(t, "both have ended", func() bool {
			for i, tell := range []func(string){tellGuest, tellHost} {
				for _, link := range []*terminal{host, guest}[i].links("move")[passed[i]:] {
					tell(link)
					passed[i]++
				}
			}
			return len(host.status)+len(guest.status) == 2
		})
		host.end(exitOK, " wins\n")
		guest.end(exitOK, "Your move is not sent yet")
		expectOneRecord(host, guest)
	})
}

func TestAConsoleWithNoRelayGoesOnFromItsSeatLink(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		host := startConsole(t, nil, typed(), "--invite --rules basic")
		host.end(exitFailed, "there is no relay")
		guest := startConsole(t, nil, typed(fourFighters()...), "--join "+host.link("invite"))
		guest.end(exitFailed, "To go on from here")
		host = startConsole(t, nil, typed(append(fourFighters(), guest.link("move"))...), "--join "+host.link("seat"))
		host.end(exitFailed)
		guest = startConsole(t, nil, typed(host.link("move"), "resign"), "--join "+guest.link("seat"))
		guest.end(exitOK, "Team 1 fields:", "Team 2 resigns", "this last link")
	})
}

func TestAConsoleIsCutOffGoesOnAndResigns(t *testing.T) {
	withRelay(t, func(t *testing.T, relay *relaytest.Memory) {
		host := startConsole(t, relay, typed(), "--invite --rules basic --team1 novice --seed 1")
		guest := startConsole(t, relay, typed(append(fourFighters(), "8 7 6 5")...), "--join "+host.link("invite"))
		guest.end(exitFailed, "Team 1 fields:", "Team 2: please input order", "Round 1:", "input ended")
		if said := guest.stdout.String(); strings.Contains(said, "Team 1: please") {
			t.Errorf("the guest is asked for the host's side:\n%s", said)
		}
		startConsole(t, relay, typed(), "--join "+host.link("invite")).end(exitFailed, "accepted this invitation already")

		back := startConsole(t, relay, typed("resign"), "--join "+guest.links("seat")[0])
		back.end(exitOK, "Round 1:", "Team 2 resigns\nTeam 1 wins\n")
		host.end(exitOK, "Team 2 resigns\nTeam 1 wins\n")
		expectOneRecord(host, back)
	})
}

func TestAConsoleNeverWaitsInSilence(t *testing.T) {
	withRelay(t, func(t *testing.T, relay *relaytest.Memory) {
		keys, typeLine := keyboard(t)
		hostRoute, route := relaytest.NewRoute(relay), relaytest.NewRoute(relay)
		host := startConsole(t, hostRoute, typed(), "--invite --rules arena --name Ana")
		host.see("Waiting for your friend to accept")
		hostRoute.Fail(online.ErrRefused)
		host.end(exitFailed, "the relay has refused")

		guest := startConsole(t, route, keys, "--team2 novice --join "+host.link("invite"))
		guest.see("Sent. The relay holds your move until about")
		route.Fail(online.ErrTooFast)
		guest.see("The game tries again in a minute")
		route.Fail(nil)
		time.Sleep(13 * time.Hour)
		guest.see("The relay has forgotten your move")
		typeLine("link")
		relaytest.Until(t, "the link is printed again", func() bool { return len(guest.links("move")) == 2 })
		route.Fail(online.ErrDailyLimit)
		guest.see("Until tomorrow, send your moves as links")

		relay.Restart()
		again := relaytest.NewRoute(relay)
		lost := startConsole(t, again, typed(), "--join "+guest.link("seat"))
		lost.see("This console lacks some of the moves")
		again.Fail(online.ErrRefused)
		lost.end(exitFailed)
	})
}

func TestAConsoleThatNeverReachesItsRelayStops(t *testing.T) {
	withRelay(t, func(t *testing.T, relay *relaytest.Memory) {
		route := relaytest.NewRoute(relay)
		route.Fail(online.ErrUnreachable)
		startConsole(t, route, typed(), "--invite --team1 novice").end(exitFailed, "cannot be reached")
	})
}

func TestLiveFlagsAreChecked(t *testing.T) {
	const relay = " --relay http://127.0.0.1:1"
	table := online.Invite("Ana", record.Record{Rules: duel.Basic.Rules()})
	invitation := table.Link().At("")
	for flags, want := range map[string]string{
		"--invite --relay ftp://127.0.0.1":           "a relay needs a plain address",
		"--invite --team2 chief" + relay:             "your friend leads Team 2",
		"--invite --name " + strings.Repeat("a", 41): "at most 40",
		"--join " + table.MoveLink(""):               "--join your seat link",
		"--name Ana":                                 "need --invite or --join",
		"--join nonsense" + relay:                    "cannot be joined",
		"--join " + invitation[:20] + relay:          "cut short",
		"--join " + invitation + " --invite" + relay: "none of the others",
		"--team1 chief --join " + invitation + relay: "your friend leads Team 1",
		"--rules arena --join " + invitation + relay: "none of the others",
	} {
		status, _, stderr := run("", strings.Fields("console "+flags)...)
		if status != exitUsage || !strings.Contains(stderr, want) {
			t.Errorf("%s gives status %d and %q", flags, status, stderr)
		}
	}
}
