package store

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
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
		if _, err := importAll(elsewhere, string(s.Export())); err != nil {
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

// importAll imports a file whose notes cover those that they begin with.
func importAll(s *Store, text string) (Report, error) {
	im, err := s.BeginImport(text, map[string]Kind{"note": KindOf(func(later, earlier *note) bool { return strings.HasPrefix(later.Text, earlier.Text) })})
	if err != nil {
		return Report{}, err
	}
	for err == nil && im.Done() < 1 {
		err = im.Step()
	}
	return im.Report, err
}

func TestAnImportKeepsTheLaterStateAndCountsTruly(t *testing.T) {
	file := `{"game":"tournament-duel","version":1,"items":{
		"note.1":{"version":1,"value":{"Text":"played"}}, "note.2":{"version":1,"value":{"Text":"played on"}},
		"note.3":{"version":1,"value":{"Text":""}}, "note.4":{"version":1,"value":{"Text":"new"}}}}`
	held := Memory{"note.1": `{"version":1,"value":{"Text":"played on here"}}`, "note.2": `{"version":1,"value":{"Text":"played"}}`}
	s := open(maps.Clone(held))
	if got, err := importAll(s, file); got != (Report{Added: 1, Updated: 1, Known: 1, Damaged: 1}) || err != nil {
		t.Errorf("the report is %+v: %v", got, err)
	}
	expect(t, texts(s), "played on here", "played on", "new")
	if got, _ := importAll(open(full{held}), file); got.Unsaved != 2 {
		t.Errorf("with no room, the report is %+v", got)
	}
}

// A cramped backend has room for two items.
type cramped struct{ Memory }

func (c cramped) Write(key, text string) error {
	if text != "" && c.Memory[key] == "" && len(c.Memory) == 2 {
		return errors.New("no room")
	}
	return c.Memory.Write(key, text)
}

func TestWhatDidNotFitIsSavedOnceThereIsRoom(t *testing.T) {
	backend := cramped{Memory{}}
	s := open(backend)
	oldest := keep(s, "oldest")
	keep(s, "old")
	newest := keep(s, "new")
	expectProblem(t, s, "no room")
	if !s.Unsaved(newest.Key()) || s.Unsaved(oldest.Key()) {
		t.Error("the wrong note is marked as unsaved")
	}
	oldest.Delete()
	expect(t, texts(open(backend)), "new", "old")
	keep(s, "one too many")
	expectProblem(t, s, "no room")
}

// A counting backend is watched, and counts what is asked of it.
type counting struct {
	Memory
	revision int64
	calls    int
}

func (c *counting) Revision() int64 { return c.revision }

func (c *counting) Keys() ([]string, error) {
	c.calls += len(c.Memory)
	return c.Memory.Keys()
}

func (c *counting) Read(key string) (string, error) {
	c.calls++
	return c.Memory.Read(key)
}

func TestAListReadsOnlyWhatHasChanged(t *testing.T) {
	backend := &counting{Memory: Memory{}}
	s, otherTab := open(backend), open(backend.Memory)
	for i := range 100 {
		keep(s, strconv.Itoa(i))
	}
	s.Entries("note")
	newest := keep(s, "newest")
	backend.calls = 0
	if entries := s.Entries("note"); len(entries) != 101 || entries[0].Key != newest.Key() || backend.calls != 1 {
		t.Errorf("%d entries took %d calls", len(entries), backend.calls)
	}
	Load[note](otherTab, newest.Key()).Delete()
	backend.revision++
	if got := Glance[note](s.Entries("note")[0]).Text; got != "99" {
		t.Errorf("after another tab has deleted the newest, that is %q", got)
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
		if got, err := importAll(to, string(from.Export())); got.Added != want || err != nil {
			t.Errorf("added %d, want %d: %v", got.Added, want, err)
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
		if _, err := importAll(open(backend), text); err == nil || !strings.Contains(err.Error(), cause) || len(backend) > 0 {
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
		_, _ = importAll(s, text) // either way, what was there must stay
		if _, err := importAll(open(Memory{}), string(s.Export())); err != nil || !slices.Contains(texts(s), "mine") {
			t.Errorf("after %q: %v", text, err)
		}
	})
}
