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

// A note is a game that is played by adding to its text. Its first word is its ID.
type note struct{ Text string }

func (n note) Validate() error {
	if n.Text == "" {
		return errors.New("it says nothing")
	}
	return nil
}

func notes(s *Store) Kind[note] {
	return Kind[note]{
		Store: s, Name: "note",
		ID:    func(n *note) string { return strings.SplitN(n.Text, " ", 2)[0] },
		Merge: Later(func(later, earlier *note) bool { return strings.HasPrefix(later.Text, earlier.Text) }),
	}
}

type tally map[string]int

func (tally) Validate() error { return nil }

func tallies(s *Store) Map[tally, int] {
	return Map[tally, int]{Store: s, Key: "tally", Merge: maps.Copy[tally, tally]}
}

func collections(s *Store) []Collection { return []Collection{tallies(s), notes(s)} }

func open(backend Backend) *Store {
	return New(backend, func() time.Time { return time.Unix(1_800_000_000, 0) })
}

func add(s *Store, text string) *Save[note] {
	save := notes(s).New(note{text})
	save.Write()
	return save
}

func rewrite(save *Save[note], text string) {
	save.Value.Text = text
	save.Write()
}

func expect(t *testing.T, s *Store, want ...string) {
	t.Helper()
	var got []string
	for _, save := range notes(s).All() {
		got = append(got, save.Value.Text)
	}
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

// A cramped backend refuses a write that would leave it with more than so many bytes.
type cramped struct {
	Memory
	room int
}

func (c *cramped) size() (bytes int) {
	for _, text := range c.Memory {
		bytes += len(text)
	}
	return bytes
}

func (c *cramped) Write(key, text string) error {
	if growth := len(text) - len(c.Memory[key]); growth > 0 && c.size()+growth > c.room {
		return errors.New("no room")
	}
	return c.Memory.Write(key, text)
}

const plenty = 1 << 20

func TestSavesLastInAFolder(t *testing.T) {
	folder := Folder(filepath.Join(t.TempDir(), "not", "made", "yet"))
	s := open(folder)
	expect(t, s)
	first := add(s, "first")
	add(s, "second")
	add(s, "third").Delete()
	rewrite(first, "first revised")
	if err := os.WriteFile(folder.path(first.Key)+".123.tmp", nil, 0o600); err != nil {
		t.Fatal(err)
	}
	folder.removeDrafts()
	expect(t, open(folder), "first revised", "second")
	if entries, err := os.ReadDir(string(folder)); err != nil || len(entries) != 2 || s.Problems() != nil {
		t.Errorf("the folder holds %v: %v", entries, err)
	}
}

func TestAFolderThatCannotBeUsedIsReportedWithNoPath(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	s := open(Folder(filepath.Join(file, "folder")))
	add(s, "first")
	expectProblem(t, s, "cannot save here: the disk or the folder cannot be used. You")
}

func TestTwoTabsDestroyNothing(t *testing.T) {
	backend := Memory{}
	a, b := open(backend), open(backend)
	inA := add(a, "game")
	inB, behind, outdated := notes(b).Load(inA.Key), notes(b).Load(inA.Key), notes(b).Load(inA.Key)
	rewrite(inA, "game left")
	outdated.Delete()
	if !behind.Refresh() || behind.Value.Text != "game left" || behind.Stale() {
		t.Errorf("the tab that was behind has %q", behind.Value.Text)
	}
	rewrite(inB, "game right")
	rewrite(inB, "game right again")
	expect(t, a, "game right again", "game left")
}

func TestAWrongClockDoesNotHoldFirstPlace(t *testing.T) {
	backend := Memory{"note.1": `{"version":1,"saved":1900000000000,"value":{"Text":"ahead"}}`, "note.2": `{"version":1,"saved":1,"value":{"Text":"old"}}`}
	s := open(backend)
	s.Migrate(collections(s))
	expect(t, s, "old", "ahead")
	add(New(backend, func() time.Time { return time.Unix(2_000_000_000, 0) }), "future")
	s = open(backend)
	expect(t, s, "future", "old", "ahead")
	add(s, "present")
	expect(t, open(backend), "present", "future", "old", "ahead")
}

func TestDamageIsSetAsideWhole(t *testing.T) {
	for _, key := range []string{"note.1", "note.2.1"} {
		for _, damaged := range []string{`{"version":1,"val`, "\xff\x00", `{"version":1,"value":{}}`, `{"version":2,"value":7}`, "[]"} {
			backend := Memory{key: damaged}
			s := open(backend)
			s.Migrate(collections(s))
			expect(t, s)
			s.Migrate(collections(s))
			expectProblem(t, s, "A save (note) is damaged. It has")
			for aside, text := range backend {
				if gotKey, got := original(aside, text); len(backend) != 1 || aside == key || gotKey != key || got != damaged {
					t.Errorf("%q became %q", damaged, backend)
				}
			}
		}
	}
}

func TestDamageStaysUntilItCanBeMoved(t *testing.T) {
	backend := &cramped{Memory: Memory{"tally": strings.Repeat("garbage", 100)}}
	s := open(backend)
	tallies(s).Update(func(held tally) { held["x"] = 1 })
	s.Retry()
	if !strings.HasPrefix(backend.Memory["tally"], "garbage") {
		t.Errorf("the backend holds %q", backend.Memory)
	}
	backend.room = plenty
	s.Retry()
	if len(backend.Memory) != 2 || tallies(open(backend)).Get()["x"] != 1 {
		t.Errorf("with room, the backend holds %q", backend.Memory)
	}
}

func TestASoundSaveThatWasSetAsideComesBack(t *testing.T) {
	older := open(Memory{})
	older.setAside("note.1", `{"version":1,"value":{"Text":"sound"}}`)
	imported := open(Memory{})
	importAll(t, imported, string(older.Export()))
	older.Migrate(collections(older))
	for _, s := range []*Store{older, imported} {
		expect(t, s, "sound")
		if keys := s.keys(""); len(keys) != 1 {
			t.Errorf("the keys are %q", keys)
		}
	}
}

func TestNewerSavesAreLeftAlone(t *testing.T) {
	const newer = `{"version":3,"saved":"soon"}`
	backend := Memory{"note.3.1": newer, "note.2.1": newer, "tally": newer}
	before, s := maps.Clone(backend), open(backend)
	s.Migrate(collections(s))
	expect(t, s)
	tallies(s).Update(func(held tally) { held["x"] = 1 })
	s.Retry()
	expectProblem(t, s, "newer version")
	if !maps.Equal(backend, before) || tallies(s).Get()["x"] != 1 {
		t.Errorf("the backend holds %q", backend)
	}
}

func TestPlayGoesOnWithoutStorage(t *testing.T) {
	for _, backend := range []Backend{Unavailable{errors.New("no room")}, &cramped{Memory: Memory{}}} {
		s := open(backend)
		rewrite(add(s, "first"), "first revised")
		expect(t, s, "first revised")
		expectProblem(t, s, "no room")
		elsewhere := open(Memory{})
		importAll(t, elsewhere, string(s.Export()))
		expect(t, elsewhere, "first revised")
	}
}

func TestWhatDidNotFitIsSavedOnceThereIsRoom(t *testing.T) {
	backend := &cramped{Memory{}, plenty}
	s := open(backend)
	oldest := add(s, "oldest")
	add(s, "old")
	backend.room = backend.size()
	newest := add(s, "new")
	expectProblem(t, s, "no room")
	if !s.Unsaved(newest.Key) || s.Unsaved(oldest.Key) {
		t.Error("the wrong note is marked as unsaved")
	}
	oldest.Delete()
	expect(t, open(backend), "new", "old")
	add(s, "one too many")
	expectProblem(t, s, "no room")
}

func TestARetryMergesWithWhatAnotherTabHasStored(t *testing.T) {
	backend := &cramped{Memory{}, plenty}
	a, b := open(backend), open(backend)
	ahead, apart := add(a, "ahead"), add(a, "apart")
	backend.room = 0
	rewrite(ahead, "ahead by two")
	rewrite(apart, "apart in a")
	tallies(a).Update(func(held tally) { held["first"] = 1 })
	backend.room = plenty
	rewrite(notes(b).Load(ahead.Key), "ahead by")
	rewrite(notes(b).Load(apart.Key), "apart in b")
	tallies(b).Update(func(held tally) { held["second"] = 1 })
	tallies(a).Update(func(held tally) { held["third"] = 1 })
	a.Retry()
	if got := tallies(b).Get(); len(got) != 3 || a.HasUnsaved() {
		t.Errorf("the tally is %v", got)
	}
	if found := notes(b).Find("ahead"); len(found) != 1 || found[0].Value.Text != "ahead by two" || len(notes(b).Find("apart")) != 2 {
		t.Errorf("the backend holds %q", backend.Memory)
	}
}

func TestABranchThatTurnsOutToBeTheSameGameIsMerged(t *testing.T) {
	backend := Memory{}
	s := open(backend)
	add(s, "game")
	add(s, "game on")
	expect(t, s, "game on")
	if len(backend) != 1 {
		t.Errorf("the backend holds %q", backend)
	}
}

func TestAMigrationWithNoRoomLosesNothing(t *testing.T) {
	backend := &cramped{Memory: Memory{}}
	for _, text := range []string{"a", "b", strings.Repeat("c", 500)} {
		backend.Memory["note."+text[:1]] = `{"version":1,"saved":` + strconv.Itoa(int(text[0])) + `,"value":{"Text":"` + text + `"}}`
	}
	backend.room = backend.size()
	before, s := maps.Clone(backend.Memory), open(backend)
	s.Migrate(collections(s))
	if !maps.Equal(before, backend.Memory) {
		t.Errorf("the backend holds %q", backend.Memory)
	}
	s.Delete(notes(s).Entries()[0])
	expect(t, open(backend), "b", "a")
	if len(backend.Memory) != 2 || s.HasUnsaved() {
		t.Errorf("with room, the backend holds %q", backend.Memory)
	}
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
		add(s, strconv.Itoa(i))
	}
	notes(s).Entries()
	newest := add(s, "newest")
	backend.calls = 0
	s.Migrate(collections(s))
	if entries := notes(s).Entries(); len(entries) != 101 || entries[0].Key != newest.Key || backend.calls != 1 {
		t.Errorf("%d entries took %d calls", len(entries), backend.calls)
	}
	notes(otherTab).Load(newest.Key).Delete()
	backend.revision++
	if got := Summary[note](notes(s).Entries()[0]).Text; got != "99" {
		t.Errorf("after another tab has deleted the newest, that is %q", got)
	}
}
