package campus

import (
	"strings"
	"testing"
)

func TestGoGreetsNewestFirstAndTakesATick(t *testing.T) {
	s := newScene(t, 1, "gym", entry{"ann", "library", &Person{}}, entry{"bob", "library", &Person{}})
	s.do(Go, "east").prints("me moves from gym to library", "At library me says -- Hi bob ann", tick0)
	s.do(Go, "West").prints("me moves from library to gym", tick1)
}

func TestTakeAndDropAreFree(t *testing.T) {
	s := newScene(t, 1, "gym", entry{"ball", "gym", &MobileThing{}}, entry{"bat", "gym", &MobileThing{}})
	s.do(Take, "bat").prints("At gym me says -- I take bat from gym")
	s.do(Take, "ball")
	equal(t, names(s.avatar.objects), []string{"ball", "bat"})
	s.do(Drop, "bat").prints("At gym me says -- I drop bat at gym")
	equal(t, s.holderOf("bat"), "gym")
}

func TestTheftAlwaysWorks(t *testing.T) {
	s := newScene(t, 1, "gym", entry{"ball", "gym", &MobileThing{}}, entry{"ann", "gym", &Person{}})
	s.give("ball", "ann")
	s.do(Take, "ball").prints(
		"At gym me says -- I take ball from ann", "At gym ann says -- I lose ball", "At gym ann says -- Yaaaah! I am upset!")
	equal(t, s.holderOf("ball"), "me")
}

func TestPeopleAndFixedThingsCannotBeTaken(t *testing.T) {
	s := newScene(t, 1, "gym", entry{"hoop", "gym", &Thing{}}, entry{"ann", "gym", &Person{}})
	for _, name := range []string{"hoop", "ann", "me"} {
		s.do(Take, name).prints("At gym me says -- I try but cannot take " + name)
		equal(t, s.holderOf(name), "gym")
	}
}

func TestSay(t *testing.T) {
	newScene(t, 1, "gym").do(Say, "100%s, Ünal!").prints("At gym me says -- 100%s, Ünal!")
}

func TestWaitRunsEveryTickAndWatchStopsAtASight(t *testing.T) {
	s := newScene(t, 1, "gym", entry{"selim", "great-court", &Defuser{}})
	toLibrary, toGym, toCourt := throw{5, 2}, throw{2, 0}, throw{2, 1}
	s.play(Command{Verb: Watch, Ticks: 9}, toLibrary, toCourt, toLibrary, toGym)
	equal(t, s.Look().Tick, 4)
	s.play(Command{Verb: Wait, Ticks: 3}, throw{1, 0}, toGym, throw{1, 0})
	equal(t, s.Look().Tick, 7)
}

func TestNamesAreReadAsPeopleTypeThem(t *testing.T) {
	s := newScene(t, 1, "gym",
		entry{"chair-of-the-faculty", "gym", &Weapon{}}, entry{"sicp", "gym", &MobileThing{}}, entry{"sicp-book", "gym", &Weapon{}})
	for typed, name := range map[string]string{
		"Chair of the  FACULTY": "chair-of-the-faculty", "the chair.": "chair-of-the-faculty",
		"sicp": "sicp", "SICP book": "sicp-book", `"book"`: "sicp-book",
	} {
		s.do(Take, typed)
		equal(t, s.holderOf(name), "me")
		s.do(Drop, typed)
	}
}

func TestImpossibleCommandsSayWhyAndChangeNothing(t *testing.T) {
	s := newScene(t, 1, "gym",
		entry{"ball", "gym", &MobileThing{}}, entry{"book", "library", &MobileThing{}}, entry{"ann", "gym", &Person{}},
		entry{"zip-bomb", "gym", &Bomb{Armed: true}}, entry{"fork-bomb", "gym", &Bomb{}})
	s.give("ball", "me")
	before, _ := s.Save()
	for command, cause := range map[Command]string{
		{Verb: Go, Object: "up"}:                              "try east",
		{Verb: Take, Object: "book"}:                          "nothing here",
		{Verb: Take, Object: "ball"}:                          "already hold",
		{Verb: Take, Object: "bomb"}:                          "fork-bomb or zip-bomb",
		{Verb: Drop, Object: "zip-bomb"}:                      "hold nothing",
		{Verb: Wait}:                                          "1 to 1000",
		{Verb: Wait, Ticks: MaxWait + 1}:                      "1 to 1000",
		{Verb: Hit, Object: "ann"}:                            "weapon",
		{Verb: Hit, Object: "me"}:                             "nobody else",
		{Verb: Arm, Object: "ball"}:                           "no bomb",
		{Verb: Arm, Object: "zip-bomb"}:                       "already armed",
		{Verb: Disarm, Object: "fork-bomb"}:                   "not armed",
		{Verb: Say, Object: "\x1b[2J"}:                        "characters that print",
		{Verb: Say, Object: strings.Repeat("a", MaxSpeech+1)}: "at most 200",
		{Verb: "dance"}:                                       "dance",
	} {
		if err := s.Do(command); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%+v: got %v, want %q", command, err, cause)
		}
	}
	after, _ := s.Save()
	equal(t, after, before)
	s.prints()
}

func TestCleanName(t *testing.T) {
	for typed, want := range map[string]string{"Ada \t Lovelace\n": "Ada Lovelace", "Çağrı": "Çağrı", "<b>%d</b>": "<b>%d</b>"} {
		if got, err := CleanName(typed); got != want || err != nil {
			t.Errorf("CleanName(%q) = %q, %v", typed, got, err)
		}
	}
	for typed, cause := range map[string]string{
		" ": "needs a letter", strings.Repeat("é", MaxName+1): "at most 16", "a\uE000b": "print", "a\xffb": "print",
		"Prof Yuret": "in use", "GYM": "in use", "heaven": "in use",
	} {
		if _, err := CleanName(typed); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("CleanName(%q): got %v, want %q", typed, err, cause)
		}
	}
}
