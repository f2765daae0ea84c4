package campus

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"tournament-duel/internal/extras/campus"
	"tournament-duel/internal/sound"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/storage/settings"
	"tournament-duel/internal/storage/store"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/scenetest"
)

func storedGame(t *testing.T, d *scenetest.Driver) library.CampusGame {
	t.Helper()
	games := slices.Collect(library.CampusGames(d.Store).Open())
	if len(games) != 1 {
		t.Fatalf("%d games are saved", len(games))
	}
	return games[0].Value
}

func TestFollowingTheSuggestionsGraduatesWithATidyScreenAtEveryStep(t *testing.T) {
	d := scenetest.New(t, store.Memory{})
	d.Viewport = phone()
	Open(d.Shell)
	d.Press("begin")
	for games := 1; ; {
		id := suggestion(t, d)
		if faults := d.Faults(); len(faults) > 0 {
			t.Fatalf("%q on a screen that says:\n%s", faults, d.Words())
		}
		if id == "again" && strings.Contains(d.Words(), "You graduated!") {
			break
		}
		if id == "again" {
			if games++; games > 8 {
				t.Fatal("no game was won")
			}
		}
		d.Press(id)
		d.Wait(0.25)
	}
	if _, ok := progress.Load(d.Store).FastestGraduation(campus.Story); !ok || !slices.Contains(d.Platform.Played, sound.Victory) {
		t.Error("the win was not recorded, or made no sound")
	}
}

// reachable returns the controls to which the arrow keys can take the focus.
func reachable(d *scenetest.Driver) []string {
	found := []string{d.Surface().Focus()}
	for i := 0; i < len(found); i++ {
		for _, key := range []ui.Key{ui.KeyUp, ui.KeyDown, ui.KeyLeft, ui.KeyRight} {
			d.Surface().SetFocus(found[i])
			if d.Key(key); !slices.Contains(found, d.Surface().Focus()) {
				found = append(found, d.Surface().Focus())
			}
		}
	}
	return found
}

func TestAGamepadReachesEveryControlOfACrowdedRoom(t *testing.T) {
	s := stage(t, "Deniz", "eng-z21")
	people, things := s.everyone()
	d := s.put("eng-z21", people...).put("eng-z21", things[:20]...).put("Deniz", things[20:]...).open(t)
	for _, d.Viewport = range []ui.Viewport{{Width: 1280, Height: 720, Ratio: 1}, {Width: 844, Height: 390, Ratio: 1}, phone()} {
		d.Send()
		found := reachable(d)
		for _, c := range d.Surface().Controls() {
			if c.Interactive() && !slices.Contains(found, c.ID) {
				t.Errorf("at %v the arrow keys cannot reach %s", d.Viewport, c.ID)
			}
		}
	}
}

func TestTheFocusLandsOnTheNextStep(t *testing.T) {
	d := stage(t, "Deniz", "great-court").alone().put(campus.Stage, campus.Professor, campus.Donation).put("great-court", campus.Diploma).open(t)
	for id := suggestion(t, d); id != "again"; id = suggestion(t, d) {
		if focus := d.Surface().Focus(); focus != id {
			t.Fatalf("the focus is on %q, not %q", focus, id)
		}
		d.Key(ui.KeyEnter)
	}
	d.Expect("You graduated!")
}

func TestSkippingTheRetellingChangesNothing(t *testing.T) {
	play := func(patient bool) library.CampusGame {
		d := stage(t, "Deniz", "gym").open(t)
		for _, key := range []ui.Key{"e", "e", "z", "g", "u", "x", "d"} {
			if d.Key(key); patient {
				suggestion(t, d)
			}
		}
		return storedGame(t, d)
	}
	if diff := cmp.Diff(play(true), play(false)); diff != "" {
		t.Error(diff)
	}
}

func TestABombCanBeArmedDroppedAndWalkedInto(t *testing.T) {
	d := stage(t, "Deniz", "gym").alone().put("gym", "cherry-bomb").open(t)
	d.Press("take-cherry-bomb", "held-cherry-bomb", "arm", "held-cherry-bomb", "disarm", "held-cherry-bomb", "arm", "held-cherry-bomb", "drop")
	d.Expect("Take: Cherry bomb, armed")
	d.Press("go-east", "go-west")
	suggestion(t, d)
	d.Expect("Health 1 of 3, 3 lives")
	if said := d.Platform.Announced[len(d.Platform.Announced)-1]; !strings.Contains(said, "BOOM! The cherry bomb goes off. Deniz takes 2 hits.") {
		t.Errorf("a screen reader is told %q", said)
	}
}

func TestTheMapHoldsOnlyWhatWasSeenUnlessOneIsADeity(t *testing.T) {
	d := stage(t, "Deniz", "gym").alone().put("gym", campus.Diploma).open(t)
	d.Press("go-east", "map")
	d.Expect("The Gym. Marked here: the diploma.", "The Library. Marked here: Deniz.", "Last seen: Gym, tick 0", "Meet the professor there. Not seen yet")
	if d.Has("place-great-court") {
		t.Error("the map shows a place that was never visited")
	}
	d.Press("deity")
	d.Expect("The Great Court.", "Suzy", "Meet the professor there. Now:")
}

func TestAPressOnWhatHasSinceGoneCostsNothing(t *testing.T) {
	d := stage(t, "Deniz", "gym").alone().open(t)
	d.Press("go-east", "take-basketball")
	if tick := storedGame(t, d).Game.Tick; tick != 1 || !slices.Contains(d.Platform.Announced, tooLate) {
		t.Errorf("at tick %d, the player was told %q", tick, d.Platform.Announced)
	}
}

func TestANameIsCheckedAsItIsTypedAndStaysText(t *testing.T) {
	d := scenetest.New(t, store.Memory{})
	Open(d.Shell)
	for name, problem := range map[string]string{
		"山田": "no others and no emoji", longName + "W": "at most 16", "\uE000x\uE002": "print", "": "needs a letter",
		"Suzy": "already in use", "Ben": "already in use", "professor yuret": "already in use", "YOU": "already in use",
	} {
		d.Type("name", name)
		d.Expect(problem)
		d.Press("begin", "begin")
		if !d.Has("name") {
			t.Fatalf("a game began as %q", name)
		}
	}
	d.Type("name", " <b>gym-rat %d ")
	d.Press("begin", "map")
	d.Expect("Marked here: <b>gym-rat %d")
}

func TestUnderReducedMotionARestingScreenIsNotRedrawn(t *testing.T) {
	d := stage(t, "Deniz", "gym").open(t)
	d.ChangeSettings(func(s *settings.Settings) { s.ReducedMotion = new(true) })
	d.Key("e")
	suggestion(t, d)
	d.Wait(2)
	drawn := d.Drawn
	if d.Wait(2); d.Drawn != drawn {
		t.Errorf("%d frames were drawn", d.Drawn-drawn)
	}
}

func TestANewGameAsksBeforeItReplacesOneInProgress(t *testing.T) {
	d := stage(t, "Ada", "gym").open(t)
	d.Press("menu", "start-over", "world-Classic", "begin", "cancel")
	if world := storedGame(t, d).Game.World; world != campus.Story {
		t.Fatalf("the saved game is now %s", world)
	}
	d.Press("begin", "confirm")
	if game := storedGame(t, d).Game; game.World != campus.Classic || game.Name != "Ada" {
		t.Errorf("the saved game is %s's, in %s", game.Name, game.World)
	}
}

// The fixture is what the first release stored. It must open in every later one.
func TestAGameFromTheFirstReleaseContinues(t *testing.T) {
	text, err := os.ReadFile("testdata/first-release.json")
	if err != nil {
		t.Fatal(err)
	}
	d := scenetest.New(t, store.Memory{"campus.0": string(text)})
	Open(d.Shell)
	d.Press("continue")
	d.Expect("The Graduation Stage", "Health 3 of 3, 3 lives. Tick 11.", "You hold: Diploma", "In heaven: Suzy.", "Brutus takes the deadline from Çağrı.")
	d.Press("wait")
	if tick := storedGame(t, d).Game.Tick; tick != 12 {
		t.Errorf("the game is at tick %d", tick)
	}

	d = scenetest.New(t, store.Memory{"campus.0": strings.Replace(string(text), `"Text":"`, `"Text":"\ue000`, 1)})
	Open(d.Shell)
	d.Send()
	d.Expect("is damaged")
}

func TestAnOldSaveWithACastMembersNameOpensButStartsNoNewGame(t *testing.T) {
	d := stage(t, "Ben", "gym").alone().put("gym", "ben-bitdiddle").put("ben-bitdiddle", "coke").open(t)
	d.Press("person-ben-bitdiddle", "take-coke", "log")
	d.Expect("Ben takes the coke from Ben Bitdiddle.")
	d.Press("close", "menu", "start-over", "begin")
	if d.Has("confirm") || !d.Has("continue") {
		t.Errorf("the name is taken for a new game:\n%s", d.Words())
	}
}

// drawn returns the text that is painted on the screen, a line for each piece.
func drawn(d *scenetest.Driver) string {
	d.Send()
	var lines string
	for _, text := range d.Surface().Texts() {
		lines += "\n" + text.Words
	}
	return lines + "\n"
}

func TestEveryScreenSizeShowsTheTickAndNamesThePlacesOnTheMap(t *testing.T) {
	s := stage(t, "Deniz", "gym")
	s.Tick, s.Deity = 17, true
	d := s.open(t)
	for _, d.Viewport = range []ui.Viewport{{Width: 1280, Height: 720, Ratio: 1}, {Width: 844, Height: 390, Ratio: 1}, {Width: 390, Height: 844, Ratio: 1}, phone()} {
		if !strings.Contains(drawn(d), "\nTick 17\n") {
			t.Errorf("at %v the tick is not shown", d.Viewport)
		}
		d.Press("map")
		names := drawn(d)
		for _, site := range campus.Sites() {
			if mark := landmarkOf(site.Name); !strings.Contains(names, "\n"+mark.short+"\n") && !strings.Contains(names, "\n"+mark.brief+"\n") {
				t.Errorf("at %v the map does not name %s", d.Viewport, site.Name)
			}
		}
		d.Press("close")
	}
}

func TestOneHitIsNotPlural(t *testing.T) {
	d := stage(t, "Deniz", "gym").alone().put("gym", campus.Professor, campus.Donation).put("Deniz", "stick-of-chalk").open(t)
	d.Press("person-prof-yuret", "hit")
	d.Wait(1)
	if text := drawn(d); !strings.Contains(text, "Ouch! 1 hit is") {
		t.Errorf("the screen shows:%s", text)
	}
}

func TestTheLogDatesEachLineByItsOwnTick(t *testing.T) {
	d := stage(t, "Deniz", "gym").alone().put("Deniz", "deadline").set("deadline", `"Armed":true,"Countdown":10`).open(t)
	d.Press("type")
	command(d, "wait 2")
	d.Press("close", "watch")
	want := []library.LogLine{{Tick: 0, Text: "The deadline is ticking: 9 to go."}, {Tick: 1, Text: "The deadline is ticking: 8 to go."}, {Tick: 2, Text: "The deadline is ticking: 7 to go."}}
	if diff := cmp.Diff(want, storedGame(t, d).Log); diff != "" {
		t.Error(diff)
	}
}

func TestADoubleTapOnASignWalksOneRoom(t *testing.T) {
	for _, calm := range []bool{false, true} {
		for _, gap := range []float64{0, 0.15, 0.35} {
			d := stage(t, "Deniz", "gym").alone().open(t)
			d.ChangeSettings(func(s *settings.Settings) { s.ReducedMotion = &calm })
			sign, _ := d.Find(d.Await("go-east"))
			tap(d, sign.Box.Center())
			d.Wait(gap)
			tap(d, sign.Box.Center())
			if tick := storedGame(t, d).Game.Tick; tick != 1 {
				t.Errorf("two taps %v s apart took %d ticks", gap, tick)
			}
		}
	}
}

func TestASignOfAPlaceAlreadyLeftLeadsNowhere(t *testing.T) {
	s := stage(t, "Deniz", "library").alone().put("gym", "Deniz").put("Deniz", "deadline")
	d := s.set("deadline", `"Armed":true,"Countdown":1`).open(t)
	d.Press("wait", "go-east")
	d.Expect("The Library", "2 lives. Tick 1.")
}

func TestADoubleTapOnEnrollOrContinueTakesNoTick(t *testing.T) {
	d := scenetest.New(t, store.Memory{})
	d.Viewport = phone()
	for _, id := range []string{"begin", "continue"} {
		reload(d)
		button, _ := d.Find(d.Await(id))
		tap(d, button.Box.At(0.9, 0.5))
		tap(d, button.Box.At(0.9, 0.5))
		if d.Expect("Tick 0."); storedGame(t, d).Game.Tick != 0 {
			t.Errorf("time passed after %s", id)
		}
	}
}

func TestOpeningParsesNoOtherGamesSaves(t *testing.T) {
	saves := store.Memory{"match.2.0": "garbled, and so set aside if it were parsed"}
	d := scenetest.New(t, saves)
	Open(d.Shell)
	d.Press("begin", "wait")
	if saves["match.2.0"] == "" {
		t.Error("a match was parsed")
	}
}

func TestAGameThatCannotBeResumedShowsNoGoError(t *testing.T) {
	d := scenetest.New(t, store.Memory{})
	Open(d.Shell)
	damaged := stage(t, "Deniz", "gym").set("Deniz", `"Health":"full"`)
	resume(d.Shell, library.CampusGames(d.Store).New(library.CampusGame{Game: damaged.Save}))
	d.Send()
	if d.Expect("This game cannot be opened."); strings.Contains(d.Words(), "json") {
		t.Errorf("the screen says:\n%s", d.Words())
	}
}

func TestEverythingOnACrowdedFloorCanBePagedTo(t *testing.T) {
	s := stage(t, "Deniz", "gym").alone()
	_, things := s.everyone()
	d := s.put("gym", things...).open(t)
	d.Viewport = phone()
	d.Send()
	d.Press("floor")
	for range things {
		things = slices.DeleteFunc(things, func(name string) bool { return d.Has("take-" + name) })
		d.Press("page-next")
	}
	if len(things) > 0 {
		t.Errorf("no page has %v", things)
	}
}
