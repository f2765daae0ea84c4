package campus

import (
	"slices"
	"testing"
)

func TestTheCampusIsATreeWhoseExitsLeadBack(t *testing.T) {
	g, exits := newGame(t, Classic, 1), 0
	reached := map[string]bool{}
	var visit func(*Place)
	visit = func(p *Place) {
		reached[p.name] = true
		for _, exit := range p.exits {
			exits++
			next := g.places[exit.To]
			opposite := Directions()[slices.Index(Directions(), exit.Direction)^1]
			if !slices.Contains(next.exits, Exit{opposite, p.name}) {
				t.Errorf("going %s from %s does not lead back to %s", opposite, next.name, p.name)
			}
			if !reached[next.name] {
				visit(next)
			}
		}
	}
	visit(g.places[Stage])
	equal(t, []int{len(Sites()), len(reached), exits}, []int{26, 26, 2 * 25})
}

func TestCharactersActInOrderWithTheirOwnNumbers(t *testing.T) {
	s := &scene{t: t}
	p := story()
	for i := range p.entries {
		p.entries[i].start = "gym" // which has one exit
	}
	p.entries = slices.DeleteFunc(p.entries, func(e entry) bool { return e.name == Donation })
	s.Game = build(p, Setup{Name: "me", Start: "dorms"}, s)
	var movers []string
	s.Screen = Screen{Deity: true, Show: func(e Event) {
		if e.Kind == Moved {
			movers = append(movers, e.Actor)
		}
	}}
	exit := throw{1, 0}
	s.waitOne(
		throw{3, 0}, exit, // cici
		throw{3, 0}, exit, throw{1, 0}, throw{3, 0}, // suzy, who then finds cici
		throw{3, 0}, exit, throw{3, 1}, // lambda-man
		throw{2, 0}, exit, throw{1, 0}, // comp200-student, who finds nothing to take
		throw{1, 0}, exit, throw{2, 1}, // prof-yuret
		throw{2, 0}, exit, throw{2, 1}, // alyssa-p-hacker
		throw{2, 0}, exit, throw{2, 1}, // ben-bitdiddle
		throw{2, 0}, exit, throw{2, 1}, throw{4, 1}, // brutus-force
		exit, exit)
	equal(t, movers, []string{
		"cici", "suzy", "lambda-man", "comp200-student", Professor, "alyssa-p-hacker", "ben-bitdiddle", "brutus-force", "biscuit", "sapper-selim"})
}

func TestLivesInEachWorld(t *testing.T) {
	lives := func(world World) (all []int) {
		g := newGame(t, world, 1)
		for _, name := range []string{"me", Professor, "suzy"} {
			all = append(all, g.objects[name].(character).person().Lives)
		}
		return all
	}
	equal(t, lives(Classic), []int{1, 1, 1})
	equal(t, lives(Story), []int{3, 3, 1})
}

func TestGraduatingByArrivingOrByTaking(t *testing.T) {
	s := newScene(t, 1, "great-court", entry{Professor, Stage, &Person{}}, entry{Diploma, "great-court", &MobileThing{}})
	s.do(Take, Diploma).do(Go, "up").prints("me moves from great-court to graduation-stage", "At graduation-stage me says -- Hi prof-yuret")
	equal(t, s.Outcome(), Graduated)
	if err := s.Do(Command{Verb: Drop, Object: Diploma}); err == nil {
		t.Error("the game went on after its end")
	}

	s = newScene(t, 1, Stage, entry{Professor, Stage, &Person{}}, entry{Diploma, Stage, &MobileThing{}})
	equal(t, s.Outcome(), Playing)
	equal(t, s.do(Take, Diploma).Outcome(), Graduated)
}

func TestGraduatingMidTickStopsEverything(t *testing.T) {
	s := newScene(t, 1, Stage,
		entry{Professor, "great-court", &Wanderer{activity: 2, miserly: 1}}, entry{"suzy", Stage, &Troll{laziness: 3}},
		entry{Diploma, Stage, &MobileThing{}})
	s.do(Take, Diploma).play(Command{Verb: Wait, Ticks: 5}, throw{2, 1}, throw{5, 0}).prints(
		"prof-yuret moves from great-court to graduation-stage", "At graduation-stage prof-yuret says -- Hi me suzy")
	equal(t, s.Outcome(), Graduated)
}

func TestABlastOnArrivalComesBeforeGraduation(t *testing.T) {
	s := newScene(t, 1, "great-court",
		entry{Professor, Stage, &Person{}}, entry{Diploma, "great-court", &MobileThing{}}, entry{"bomb", Stage, &Bomb{Armed: true, damage: 4}})
	equal(t, s.do(Take, Diploma).do(Go, "up").Outcome(), Died)
}

func TestTheProfessorsLastDeathDoomsTheGame(t *testing.T) {
	s := newScene(t, 2, "dorms", entry{"suzy", "gym", &Troll{laziness: 3}}, entry{Professor, "gym", &Person{}})
	kill := []throw{{3, 1}, {1, 0}, {3, 2}}
	equal(t, s.waitOne(kill...).Outcome(), Playing)
	equal(t, s.waitOne(kill...).Outcome(), Doomed)
}

func TestAMortalSeesOnlyTheirOwnPlaceTicksAndScreams(t *testing.T) {
	s := newScene(t, 1, "library",
		entry{"suzy", "dorms", &Troll{laziness: 3}}, entry{"ann", "dorms", &Person{}},
		entry{"ben", "gym", &Wanderer{activity: 2, miserly: 2}})
	s.Screen.Deity = false
	s.waitOne(throw{3, 1}, throw{1, 0}, throw{3, 2}, throw{2, 1}, throw{1, 0}, throw{2, 1}, throw{2, 1}).prints(
		scream, "At library ben says -- Hi me", "ben moves from library to great-court", tick0)
}

func TestTheJournalHoldsOnlyWhatWasSeen(t *testing.T) {
	s := newScene(t, 1, "library", entry{"selim", "library", &Defuser{}}, entry{Diploma, "library", &MobileThing{}})
	equal(t, s.Look().Exits, []Exit{{Direction: West}, {Direction: East}})
	s.give(Diploma, "selim")
	s.waitOne(throw{2, 1}).waitOne(throw{5, 0})
	equal(t, s.Look().Exits, []Exit{{Direction: West}, {East, "great-court"}})
	equal(t, s.Journal().Sightings, map[string]Sighting{Diploma: {Place: "great-court"}})
	s.objects["selim"].thing().moveTo(s.places["dorms"])
	s.do(Go, "east", throw{1, 0})
	equal(t, s.Journal().Sightings[Diploma], Sighting{Place: "great-court", Gone: true})
	equal(t, s.Look().Exits[1:3], []Exit{{Direction: East}, {West, "library"}})
}
