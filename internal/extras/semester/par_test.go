package semester

import (
	"strings"
	"testing"
)

// bestByEveryKey finds par the slow, sure way: by playing every key in every position.
func bestByEveryKey(world World) Score {
	games := map[Game]bool{New(world): true}
	for range Weeks {
		next := map[Game]bool{}
		for game := range games {
			for _, key := range Keypad() {
				after := game
				if _, err := after.Play(Action{Key: key}, NoEvents); err == nil {
					next[after] = true
				}
			}
		}
		games = next
	}
	var best Score
	for game := range games {
		if game.Score.Compare(best) > 0 {
			best = game.Score
		}
	}
	return best
}

func TestParIsTheBestThatAnyKeysGive(t *testing.T) {
	worlds := []World{example(t), read(t, "S"), read(t, "Sff\n\n\n\n\n\n\n\n\n         w")}
	for seed := range uint64(8) {
		world := scatter(seeded(seed))
		for i := int(seed % 2); i < len(world.items); i += 2 { // thinned, for the slow way's sake
			world.items[i] = Nothing
		}
		worlds = append(worlds, world)
	}
	for _, world := range worlds {
		par, game := FindPar(world), New(world)
		for _, key := range par.Keys {
			play(t, &game, Action{Key: key}, NoEvents)
		}
		if want := bestByEveryKey(world); !par.Exact || par.Score.Compare(want) != 0 || game.Score != par.Score || !game.Over() {
			t.Errorf("par is %+v and its keys give %v, want %v in\n%v", par, game.Score, want, world)
		}
	}
}

func TestParOfAFullGrid(t *testing.T) {
	world := read(t, "wfwffffwfw\n"+strings.Repeat("ffffffffff\n", 8)+"Sfffffffff")
	// Nine weeks lead to the top row and four more along it, past two pieces of work.
	if par := FindPar(world); par.Score != (Score{Fun: 11, Grade: 2}) || !par.Exact {
		t.Errorf("got %+v", par)
	}
}

func TestASearchOutOfBudgetEndsAndSaysSo(t *testing.T) {
	search := NewSearch(Designs()[0].World)
	search.budget = 30
	if search.Advance(29) || !search.Advance(1) {
		t.Error("the search did not end with its budget")
	}
	if par := search.Par(); par.Score.Letter() != "A" || !strings.Contains(par.Verdict(Score{}), "limited search") {
		t.Errorf("got %+v", par)
	}
}

func TestVerdicts(t *testing.T) {
	par := Par{Score: Score{Fun: 3, Grade: 4}, Exact: true}
	for score, want := range map[Score]string{
		{Fun: 4, Grade: 4}: "You beat it!",
		{Fun: 3, Grade: 5}: "You matched it.",
		{Fun: 1, Grade: 4}: "You were 2 fun short.",
		{Fun: 9, Grade: 3}: "The grade comes first.",
	} {
		if got := par.Verdict(score); got != "Par is A with 3 fun. "+want {
			t.Errorf("%+v: got %q, want %q", score, got, want)
		}
	}
}

func TestWorkAndFunCompeteInEveryWorld(t *testing.T) {
	var worlds []World
	for _, design := range Designs() {
		worlds = append(worlds, design.World)
	}
	for seed := range uint64(50) {
		worlds = append(worlds, RandomWorld(seed))
	}
	ids := map[string]bool{}
	for _, world := range worlds {
		par := FindPar(world)
		if !par.Exact || par.Score.Letter() != "A" || mostFun(world) < par.Score.Fun+3 || ids[world.ID()] {
			t.Errorf("par is %v, against %d fun with no work, or this is a repeat:\n%v", par.Score, mostFun(world), world)
		}
		ids[world.ID()] = true
	}
}

// Players' personal bests are stored under IDs, and they pass seeds on.
func TestIDsAndSeedsNeverChange(t *testing.T) {
	if got := example(t).ID(); got != "cca210fa" {
		t.Errorf("the example's ID is %s", got)
	}
	if got := RandomWorld(231).ID(); got != "6396221a" {
		t.Errorf("the ID of random world 231 is %s", got)
	}
}

func BenchmarkPar(b *testing.B) {
	designs := Designs()
	for i := 0; b.Loop(); i++ {
		FindPar(designs[i%len(designs)].World)
	}
}
