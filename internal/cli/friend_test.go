package cli

import (
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/record"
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

func startConsole(t *testing.T, relay string, stdin io.Reader, flags string) *terminal {
	term := &terminal{t: t, record: filepath.Join(t.TempDir(), "match.txt"), status: make(chan int, 1)}
	program := Program{Stdin: stdin, Stdout: &term.stdout, Stderr: &term.stderr, SiteURL: "https://example.org/duel/", RelayURL: relay}
	go func() { term.status <- program.Run(append(strings.Fields("console "+flags), "--record", term.record)) }()
	return term
}

func typed(lines ...string) io.Reader { return strings.NewReader(strings.Join(lines, "\n")) }

func (term *terminal) link(purpose record.Purpose) string {
	term.t.Helper()
	pattern := regexp.MustCompile(`(?m)^https://example.org/duel/#` + string(purpose) + `=\S+$`)
	relaytest.Until(term.t, "a link is printed", func() bool { return pattern.MatchString(term.stderr.String()) })
	return pattern.FindString(term.stderr.String())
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
	relay := relaytest.Start(t).URL
	for _, rules := range []string{"arena", "arena --build", "arena --powers", "advanced --powers"} {
		host := startConsole(t, relay, typed(), "--invite --seed 1 --team1 warrior --name Ana --rules "+rules)
		guest := startConsole(t, "", typed(), "--seed 1 --team2 novice --relay "+relay+" --join "+host.link(record.Invite))
		host.end(exitOK, " wins\n")
		guest.end(exitOK, "You lead Team 2 against Ana")
		expectOneRecord(host, guest)
		if host.stdout.String() != guest.stdout.String() {
			t.Errorf("under %s the host is told\n%s\nand the guest\n%s", rules, &host.stdout, &guest.stdout)
		}
	}
}

func TestAConsoleIsCutOffGoesOnAndResigns(t *testing.T) {
	relay := relaytest.Start(t).URL
	host := startConsole(t, relay, typed(), "--invite --rules basic --team1 novice --seed 1")
	guest := startConsole(t, relay, typed(append(fourFighters(), "8 7 6 5")...), "--join "+host.link(record.Invite))
	guest.end(exitFailed, "Team 1 fields:", "Team 2: please input order", "Round 1:", "input ended")
	if said := guest.stdout.String(); strings.Contains(said, "Team 1: please") {
		t.Errorf("the guest is asked for the host's side:\n%s", said)
	}
	startConsole(t, relay, typed(), "--join "+host.link(record.Invite)).end(exitFailed, "accepted this invitation already")

	back := startConsole(t, relay, typed("resign"), "--join "+guest.link(record.Seat))
	back.end(exitOK, "Round 1:", "Team 2 resigns\nTeam 1 wins\n")
	host.end(exitOK, "Team 2 resigns\nTeam 1 wins\n")
	expectOneRecord(host, back)
}

func TestAConsoleWaitsForARelayThatItHasReached(t *testing.T) {
	server := relaytest.Start(t)
	host := startConsole(t, server.URL, typed(), "--invite --rules arena --team1 novice")
	keys, keyboard := io.Pipe()
	guest := startConsole(t, server.URL, keys, "--join "+host.link(record.Invite))
	host.link(record.Seat)
	server.Stop()
	relaytest.Until(t, "the host is told", func() bool { return strings.Contains(host.stderr.String(), "Still trying") })
	server.Restart()
	if _, err := io.WriteString(keyboard, "resign\n"); err != nil {
		t.Fatal(err)
	}
	host.end(exitOK, "The relay is back", "Team 2 resigns")
	guest.end(exitOK)
}

func TestAConsoleExplainsARelayThatWillNotServe(t *testing.T) {
	server := relaytest.Start(t, "--visitor-request-limit-burst", "1", "--visitor-request-limit-replenish", "1h")
	host := startConsole(t, server.URL, typed(), "--invite")
	host.end(exitFailed, "too many requests")
	server.Stop()
	startConsole(t, server.URL, typed(), "--join "+host.link(record.Invite)).end(exitFailed, "cannot be reached")
}

func TestLiveFlagsAreChecked(t *testing.T) {
	const relay = " --relay http://127.0.0.1:1"
	invitation := record.Link{Purpose: record.Invite, Record: record.Record{Rules: duel.Basic.Rules()}}.At("")
	for flags, want := range map[string]string{
		"--invite":                                   "name one with --relay",
		"--invite --relay ftp://127.0.0.1":           "a relay needs a plain address",
		"--invite --team2 chief" + relay:             "your friend leads Team 2",
		"--invite --name Bartholomew-III" + relay:    "at most 12",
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
