package scenes

import (
	"fmt"
	"maps"
	"strings"
	"testing"
	"time"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/store"
	"tournament-duel/internal/ui"
)

// shelved returns storage as the first release left it, with copies of a finished match.
func shelved(t *testing.T, copies int) store.Memory {
	t.Helper()
	backend, text := store.Memory{}, latest(finished(t)).Record.String()
	for i := range copies {
		backend[fmt.Sprintf("match.%08x", i)] = fmt.Sprintf(`{"version":1,"saved":%d,"value":{"record":%q,"seed":"%d"}}`, 1_700_000_000_000+i, text, i)
	}
	return backend
}

// A watchedMemory counts its reads, and has only one tab.
type watchedMemory struct {
	store.Memory
	reads int
}

func (w *watchedMemory) Revision() int64 { return 0 }

func (w *watchedMemory) Read(key string) (string, error) {
	w.reads++
	return w.Memory.Read(key)
}

func TestScreensReadNoMoreOfALargeLibrary(t *testing.T) {
	t.Parallel()
	reads := func(copies int) int {
		backend := &watchedMemory{Memory: shelved(t, copies)}
		d := veteranOn(t, backend)
		backend.reads = 0
		d.Press("library", "back", "classic", "road", "rival-pim", "challenge", "build", "teams")
		d.Home()
		return backend.reads
	}
	if few, many := reads(20), reads(500); many > few {
		t.Errorf("20 matches took %d reads, and 500 took %d", few, many)
	}
}

func TestTheLibraryFiltersMarksAndDeletes(t *testing.T) {
	t.Parallel()
	d := launch(t, shelved(t, 250))
	for friend := range duel.Side(2) {
		game := presetGame(duel.Arena.Rules(), bot.Warrior)
		game.Record.ID = uint32(friend)
		game.SetSeat(friend, play.Seat{Occupant: play.Friend})
		game.SetSeat(friend.Rival(), play.Seat{Occupant: play.Person})
		library.Matches(d.Store).New(game).Write()
	}
	d.Press("library")
	d.Expect("All matches: 252", "Arena by link. Your turn. 1 Mar 2027", "Arena by link. Friend's turn", "14 Nov 2023")
	d.Check("library-full")
	d.Press("filter-next")
	d.Expect("Looking through the matches")
	d.Await("delete-all")
	d.Expect("Unfinished: 2")
	d.Press("filter-next", "delete-all")
	d.Expect("Delete 250 matches?")
	d.Check("library-delete-all")
	d.Press("confirm")
	d.Await("quick")
	d.Expect("Finished: 0", "None of your matches")
	d.Check("library-none")
	if left := len(library.Matches(d.Store).Entries()); left != 2 {
		t.Errorf("%d matches are left", left)
	}
}

// A fullMemory takes no more keys than it has.
type fullMemory struct {
	store.Memory
	room int
}

func (f fullMemory) Write(key, text string) error {
	if text != "" && f.Memory[key] == "" && len(f.Memory) >= f.room {
		return fmt.Errorf("there is room for only %d", f.room)
	}
	return f.Memory.Write(key, text)
}

func TestAMatchThatDidNotFitIsMarkedAndSavedLater(t *testing.T) {
	t.Parallel()
	backend := fullMemory{shelved(t, 3), 3}
	launch(t, backend.Memory) // which migrates them
	d := launch(t, backend)
	d.app.Begin(presetGame(duel.Basic.Rules(), bot.Novice))
	d.Press("understood", "menu", "quit", "confirm", "library")
	d.Expect("In round 1. Not saved")
	d.Press("match-2", "delete", "confirm")
	launch(t, backend).Press("continue", "lock")
}

func exported(backend store.Memory) string { return string(store.New(backend, time.Now).Export()) }

func TestAnImportSaysWhatItDid(t *testing.T) {
	t.Parallel()
	many := shelved(t, 300)
	d := launch(t, fullMemory{store.Memory{}, 60})
	d.Drop("many.json", exported(many))
	d.Press("understood")
	d.Await("understood")
	d.Wait(1)
	d.Expect("Imported. New here: 300. Not saved, and lost when the game closes: 240.")

	d = launch(t, store.Memory{})
	d.Drop("many.json", exported(many))
	d.Expect("Importing", "Reading the file")
	d.Send(ui.Event{Kind: ui.Back})
	d.Expect("The import was stopped. Imported. New here: 200.")

	d = launch(t, store.Memory{})
	d.Drop("damaged.json", exported(store.Memory{"match.1": `{"version":1,"value":{"record":"td1-00zz"}}`}))
	d.Expect("Nothing was imported. Damaged, and set aside: 1.")
}

func TestImportingAnotherStateOfAMatchKeepsTheLater(t *testing.T) {
	t.Parallel()
	backend := store.Memory{}
	d := veteranOn(t, backend)
	d.Press("versus", "quick")
	early := maps.Clone(backend)
	d.Press("lock", "skip")
	d.Await("lock")
	for _, tc := range []struct {
		held, file store.Memory
		words      string
	}{{backend, early, "Here already: 1."}, {early, backend, "Brought up to date: 1."}} {
		d = launch(t, maps.Clone(tc.held))
		d.Drop("library.json", exported(tc.file))
		d.Expect("All matches: 1", "In round 2")
		if said := strings.Join(d.Platform.Announced, "\n"); !strings.Contains(said, tc.words) {
			t.Errorf("the player was told %q", said)
		}
	}
}
