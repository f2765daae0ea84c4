package store

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

type note struct{ Text string }

func (n note) Validate() error {
	if n.Text == "" {
		return errors.New("it says nothing")
	}
	return nil
}

// open returns a store whose clock gains a second at every reading.
func open(backend Backend) *Store {
	now := time.Unix(1_800_000_000, 0)
	return New(backend, func() time.Time { now = now.Add(time.Second); return now })
}

func keep(s *Store, text string) *Item[note] {
	item := NewItem(s, "note", note{text})
	item.Save()
	return item
}

func texts(s *Store) []string {
	var texts []string
	for _, item := range List[note](s, "note") {
		texts = append(texts, item.Value.Text)
	}
	return texts
}

func expect(t *testing.T, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func expectProblem(t *testing.T, s *Store, phrase string) {
	t.Helper()
	if problems := s.Problems(); len(problems) != 1 || !strings.Contains(problems[0], phrase) {
		t.Errorf("want one problem with %q, got %q", phrase, problems)
	}
}

func TestItemsLastInAFolder(t *testing.T) {
	folder := Folder(filepath.Join(t.TempDir(), "not", "made", "yet"))
	s := open(folder)
	expect(t, texts(s))
	first := keep(s, "first")
	keep(s, "second")
	keep(s, "third").Delete()
	first.Value.Text = "revised"
	first.Save()
	expect(t, texts(open(folder)), "revised", "second")
	if entries, err := os.ReadDir(string(folder)); err != nil || len(entries) != 2 || s.Problems() != nil {
		t.Errorf("the folder holds %v: %v", entries, err)
	}
}

func TestTwoTabsDestroyNothing(t *testing.T) {
	backend := Memory{}
	a, b := open(backend), open(backend)
	inA := keep(a, "start")
	inB := List[note](b, "note")[0]
	stale := List[note](b, "note")[0]
	inA.Value.Text, inB.Value.Text = "a's way", "b's way"
	inA.Save()
	inB.Save()
	inA.Save()
	stale.Delete()
	expect(t, slices.Sorted(slices.Values(texts(a))), "a's way", "b's way")

	a.Achieve(Bests{"x": 3})
	b.Achieve(Bests{"x": 1, "y": 2})
	a.ChangeSettings(func(s *Settings) { s.Music = 1 })
	b.ChangeSettings(func(s *Settings) { s.Speed = 4 })
	if bests, settings := a.Bests(), a.Settings(); !maps.Equal(bests, Bests{"x": 3, "y": 2}) || settings.Music != 1 || settings.Speed != 4 {
		t.Errorf("got %v and %+v", bests, settings)
	}
}

func TestDamageIsSetAsideWhole(t *testing.T) {
	for _, damaged := range []string{`{"version":1,"val`, "\xff\x00", `{"version":1,"value":{}}`, `{"version":1,"value":7}`, "[]"} {
		backend := Memory{"note.1": damaged}
		s := open(backend)
		expect(t, texts(s))
		expectProblem(t, s, "damaged")
		aside := List[bytesValue](s, damagedKind)
		if len(backend) != 1 || len(aside) != 1 || string(aside[0].Value) != damaged {
			t.Errorf("%q became %q", damaged, backend)
		}
	}
}

type bytesValue []byte

func (bytesValue) Validate() error { return nil }

func TestNewerSavesAreLeftAlone(t *testing.T) {
	const newer = `{"version":2,"saved":"soon"}`
	backend := Memory{"note.1": newer, settingsKey: newer, bestsKey: newer}
	before, s := maps.Clone(backend), open(backend)
	expect(t, texts(s))
	s.Achieve(Bests{"x": 1})
	s.ChangeSettings(func(s *Settings) { s.Muted = true })
	expectProblem(t, s, "newer version")
	if !maps.Equal(backend, before) || !s.Settings().Muted {
		t.Errorf("the backend holds %q, and the settings are %+v", backend, s.Settings())
	}
}

// full is a backend that can only remove.
type full struct{ Memory }

func (f full) Write(key, text string) error {
	if text != "" {
		return errors.New("no room")
	}
	return f.Memory.Write(key, text)
}

func TestPlayGoesOnWithoutStorage(t *testing.T) {
	for _, backend := range []Backend{Unavailable{errors.New("no room")}, full{Memory{}}} {
		s := open(backend)
		item := keep(s, "first")
		item.Value.Text = "revised"
		item.Save()
		expect(t, texts(s), "revised")
		expectProblem(t, s, "no room")
		elsewhere := open(Memory{})
		if _, err := elsewhere.Import(string(s.Export())); err != nil {
			t.Fatal(err)
		}
		expect(t, texts(elsewhere), "revised")
	}
}

func TestDamageStaysIfItCannotBeMoved(t *testing.T) {
	backend := full{Memory{settingsKey: "garbage"}}
	open(backend).ChangeSettings(func(s *Settings) { s.Muted = true })
	if backend.Memory[settingsKey] != "garbage" {
		t.Errorf("the backend holds %q", backend.Memory)
	}
}

func TestImportAddsAndNeverReplaces(t *testing.T) {
	from, to := open(Memory{"note.bad": "{"}), open(Folder(t.TempDir()))
	theirs, ours := keep(from, "shared"), keep(to, "shared")
	keep(from, "<only theirs>")
	theirs.Value.Text, ours.Value.Text, ours.key = "their way", "our way", theirs.key
	theirs.Save()
	ours.Save()
	from.Achieve(Bests{"x": 1, "y": 5})
	to.Achieve(Bests{"x": 3})
	from.ChangeSettings(func(s *Settings) { s.Speed = 2 })
	for _, want := range []int{3, 0} { // two notes and the damaged one, and then nothing new
		if added, err := to.Import(string(from.Export())); added != want || err != nil {
			t.Errorf("added %d, want %d: %v", added, want, err)
		}
	}
	if got := texts(to); !slices.Contains(got, "our way") || !slices.Contains(got, "their way") || !slices.Contains(got, "<only theirs>") {
		t.Errorf("the notes are %q", got)
	}
	if !maps.Equal(to.Bests(), Bests{"x": 3, "y": 5}) || to.Settings().Speed != 2 {
		t.Errorf("got %v and %+v", to.Bests(), to.Settings())
	}
}

func TestBadImportsNameTheCauseAndChangeNothing(t *testing.T) {
	with := func(item string) string {
		return `{"game":"tournament-duel","version":1,"items":{"note.1":{"version":1,"value":{"Text":"a"}},` + item + `}}`
	}
	for cause, text := range map[string]string{
		"not a file that": `{"name":"something else"}`,
		"cut short":       with(`"note.2":{"ver`),
		"newer version":   `{"game":"tournament-duel","version":2,"items":[]}`,
		"not a name":      with(`"../../x":{"version":1,"value":1}`),
		"out of range":    with(`"settings":{"version":1,"value":{"speed":0}}`),
		"negative":        with(`"bests":{"version":1,"value":{"x":-1}}`),
	} {
		backend := Memory{}
		if _, err := open(backend).Import(text); err == nil || !strings.Contains(err.Error(), cause) || len(backend) > 0 {
			t.Errorf("want %q, got %v and %q", cause, err, backend)
		}
	}
}

func FuzzImport(f *testing.F) {
	s := open(Memory{"note.bad": "{"})
	keep(s, "a")
	s.Achieve(Bests{"x": 1})
	s.ChangeSettings(func(*Settings) {})
	f.Add(string(s.Export()))
	f.Fuzz(func(t *testing.T, text string) {
		s := open(Memory{})
		keep(s, "mine")
		_, _ = s.Import(text) // either way, what was there must stay
		if _, err := open(Memory{}).Import(string(s.Export())); err != nil || !slices.Contains(texts(s), "mine") {
			t.Errorf("after %q: %v", text, err)
		}
	})
}
