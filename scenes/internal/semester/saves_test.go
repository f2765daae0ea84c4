package semester

import (
	"os"
	"slices"
	"strings"
	"testing"

	"tournament-duel/internal/extras/semester"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/store"
)

func TestATermSurvivesARestartAfterEveryTurn(t *testing.T) {
	saves := store.Memory{}
	startExample(t, saves)
	var p player
	for _, key := range exampleKeys {
		p = open(t, saves)
		p.Press("continue")
		p.typeKeys(string(key))
	}
	p = open(t, saves) // before the report card could come
	p.wantExampleResult()
	if p.Press("worlds"); p.Has("continue") {
		t.Error("a finished term is offered to be continued")
	}
}

// The file is as the first release wrote it, and must never be edited.
func TestSavesOfTheFirstReleaseOpen(t *testing.T) {
	file, err := os.ReadFile("testdata/saves-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	p := open(t, store.Memory{})
	p.Import(string(file))
	Open(p.Shell)
	p.Press("continue")
	p.Expect("Week 10 of 13", "Grade points: 1", "Fun points: 1", "You are at (3,3). The Taminator is at (2,7). Work is at (1,1), (7,0).")
	for !p.Has("again") {
		p.typeKeys("5")
	}
	p.Expect("Your best is A with 3 fun.")
}

func TestADamagedTermIsReportedAndNotOffered(t *testing.T) {
	for _, value := range []string{`{"world":"S","turns":[{"key":8}]}`, `{"world":"SS"}`, `{"world":"S","name":"\ue000"}`} {
		p := open(t, store.Memory{"semester.0": `{"version":1,"value":` + value + `}`})
		p.await("is damaged")
		if p.Press("understood"); p.Has("continue") {
			t.Errorf("%s is offered", value)
		}
	}
}

func TestEachWorldKeepsItsPersonalBest(t *testing.T) {
	p, design := open(t, store.Memory{}), semester.Designs()[0]
	p.Press("events", design.ID)
	p.typeKeys("7" + strings.Repeat("5", 12))
	p.await("A new personal best!")
	p.Press("again")
	for _, key := range semester.FindPar(design.World).Keys {
		p.Press(keyID(key))
	}
	p.await("A new personal best!")
	p.Press("again")
	p.typeKeys(strings.Repeat("5", 13))
	p.await("Your best is A with 4 fun.")
	p.Press("worlds")
	if p.Expect("Best: A with 4 fun. Par made."); strings.Count(p.Words(), "Best:") != 1 {
		t.Errorf("another world has a best too:\n%s", p.Words())
	}
}

func TestANewTermAsksBeforeItDropsOne(t *testing.T) {
	p := startExample(t, store.Memory{})
	p.typeKeys("8")
	p.Press("menu", "worlds", "finals", "cancel")
	p.Expect("Continue week 2")
	p.Press("finals", "confirm")
	p.Expect("Finals", "Week 1 of 13")
	if terms := slices.Collect(library.Terms(p.Store).Open()); len(terms) != 1 {
		t.Errorf("%d terms are stored", len(terms))
	}
}

func TestAWorldFileIsPickedAndABadOneExplained(t *testing.T) {
	p := open(t, store.Memory{})
	if p.Press("file", "pick"); p.Platform.Picks != 1 {
		t.Error("no file was asked for")
	}
	for file, cause := range map[string]string{
		"S\n\tw":                          "line 2, column 1: a tab",
		"S" + strings.Repeat(" ", 64<<10): "over 64 KiB",
		"\xff\xfeS\x00w":                  "not plain text", // UTF-16 that is cut short
		"\xff\xfeS\x00\x00\xd8":           "not plain text",
		"\x89PNG\r\n":                     "not plain text",
	} {
		p.Drop("world.txt", file)
		p.Expect(cause)
		p.Press("understood")
	}
}

func TestASeedGivesItsWorld(t *testing.T) {
	p := open(t, store.Memory{})
	p.Press("random")
	p.Type("seed", "231")
	p.Press("play")
	p.Expect("Random 231", describeBoard(new(semester.New(semester.RandomWorld(231)))))
}

// A watchedStore notes which keys are read.
type watchedStore struct {
	store.Memory
	read []string
}

func (w *watchedStore) Read(key string) (string, error) {
	w.read = append(w.read, key)
	return w.Memory.Read(key)
}

func TestOpeningReadsNoOtherGamesSaves(t *testing.T) {
	saves := &watchedStore{Memory: store.Memory{"match.2.0": `{"version":1,"value":{}}`}}
	startExample(t, saves)
	open(t, saves).Press("continue")
	if slices.ContainsFunc(saves.read, func(key string) bool { return strings.HasPrefix(key, "match.") }) {
		t.Errorf("these were read: %q", saves.read)
	}
}

func TestRandomEventsIsRemembered(t *testing.T) {
	saves := store.Memory{}
	for _, want := range []bool{true, false, true} {
		p := open(t, saves)
		if box, _ := p.Find(p.Await("events")); box.Selected != want {
			t.Errorf("Random events is %v", box.Selected)
		}
		p.Press("events")
	}
}

func TestTheSampleFileIsAWorld(t *testing.T) {
	p := open(t, store.Memory{})
	p.Press("file", "sample")
	p.Expect("S is the student", strings.Join(strings.Fields(p.Platform.Files[sampleFile]), " "))
	p.Drop(sampleFile, p.Platform.Files[sampleFile])
	p.Expect("Your world", "Week 1 of 13")
}

func TestASeedThatIsTooLargeOrClearedIsRefused(t *testing.T) {
	p := open(t, store.Memory{})
	p.Press("random")
	for _, typed := range [][]string{{"12345", "1234567"}, {"12345", "1234567", ""}} {
		for _, text := range typed {
			p.Type("seed", text)
		}
		p.Press("play")
		p.wantAnnounced("Type a whole number from 0 to 99999.")
		p.Expect("Random world")
	}
}
