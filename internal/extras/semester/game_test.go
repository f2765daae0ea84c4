package semester

import (
	"errors"
	"math"
	"testing"
)

func TestKeysLeadAsOnAKeypad(t *testing.T) {
	from := Cell{1, 1}
	for i, key := range []Key{7, 8, 9, 4, 5, 6, 1, 2, 3} {
		if to := (Cell{i / 3, i % 3}); from.Step(key) != to || from.Toward(to) != key || Keypad()[i] != key {
			t.Errorf("%d leads to %v, and %d toward %v", key, from.Step(key), from.Toward(to), to)
		}
	}
}

func TestEveryStepTowardACellComesOneNearer(t *testing.T) {
	for _, from := range Cells() {
		for _, to := range Cells() {
			if next := from.Step(from.Toward(to)); next.Distance(to) != max(from.Distance(to)-1, 0) {
				t.Fatalf("from %v toward %v leads to %v", from, to, next)
			}
		}
	}
}

func TestRefusedActionsCostNothing(t *testing.T) {
	alone := New(read(t, "S"))
	hunted, over := alone, alone
	hunted.Taminator, over.Week = Taminator{At: Cell{0, 1}, TurnsLeft: 1}, Weeks+1
	for _, tc := range []struct {
		game   Game
		action Action
		want   error
	}{
		{alone, Action{Key: 0}, ErrNoSuchKey},
		{alone, Action{Key: 10}, ErrNoSuchKey},
		{alone, Action{Key: North}, ErrStepOffGrid},
		{alone, Action{Cheat: "x"}, ErrNoSuchCheat},
		{alone, Action{Cheat: Summon}, ErrOnStudent},
		{alone, Action{Cheat: Summon, At: Cell{3, 10}}, ErrSummonOffGrid},
		{hunted, Action{Key: East}, ErrBlocked},
		{over, Action{Key: Stay}, ErrOver},
	} {
		game := tc.game
		if _, err := game.Play(tc.action, noDice(t)); !errors.Is(err, tc.want) || game != tc.game {
			t.Errorf("%+v: got %v, want %v and no change", tc.action, err, tc.want)
		}
	}
}

func TestThePavolMakesTheTurnFree(t *testing.T) {
	game := New(read(t, "Sf"))
	play(t, &game, Action{Key: East}, func(Cell) Luck { return Luck{Pavol: true} })
	if game.Week != 1 || game.Score.Fun != 1 {
		t.Errorf("week %d, score %+v", game.Week, game.Score)
	}
}

func TestCheatsUseTheTurnAndRollTheDice(t *testing.T) {
	game, rolls := New(read(t, "S")), 0
	dice := func(Cell) Luck { rolls++; return Luck{} }
	for i, step := range []struct {
		cheat Cheat
		debug bool
	}{{ToggleDebug, true}, {LeaveMenu, true}, {ToggleDebug, false}} {
		if play(t, &game, Action{Cheat: step.cheat}, dice); game.Debug != step.debug || game.Week != i+2 || rolls != i+1 {
			t.Errorf("after %q: debug %v, week %d, %d rolls", step.cheat, game.Debug, game.Week, rolls)
		}
	}
}

func TestLettersAndRanking(t *testing.T) {
	for points, want := range []string{"F", "D", "C", "B", "A", "A"} {
		if got := (Score{Grade: points}).Letter(); got != want {
			t.Errorf("%d grade points give %s, want %s", points, got, want)
		}
	}
	ranked := []Score{{Fun: 9, Grade: 3}, {Fun: 0, Grade: 6}, {Fun: 1, Grade: 4}}
	for i := 1; i < len(ranked); i++ {
		if ranked[i].Compare(ranked[i-1]) <= 0 {
			t.Errorf("%+v does not beat %+v", ranked[i], ranked[i-1])
		}
	}
}

func TestEventRatesMatchTheRules(t *testing.T) {
	const turns = 200_000
	start, dice := New(example(t)), FairDice(seeded(1))
	kinds, arrivals := map[EventKind]int{}, map[Cell]int{}
	for range turns {
		game := start
		for _, e := range play(t, &game, Action{Key: Stay}, dice) {
			if kinds[e.Kind]++; e.Kind == TaminatorAppeared {
				arrivals[e.At]++
			}
		}
	}
	check := func(what any, got int, chance float64) {
		if want := turns * chance; math.Abs(float64(got)-want) > 4*math.Sqrt(want*(1-chance)) {
			t.Errorf("%v: %d times in %d turns, over four standard deviations from %.0f", what, got, turns, want)
		}
	}
	check("The Pavol", kinds[PavolManifested], 0.10)
	check("the Taminator", kinds[TaminatorAppeared], 0.90*0.25)
	for _, c := range Cells() {
		if c == start.Student {
			check(c, arrivals[c], 0)
		} else {
			check(c, arrivals[c], 0.90*0.25/99)
		}
	}
}

func TestRandomPlayKeepsEveryInvariant(t *testing.T) {
	for seed := range uint64(300) {
		random := seeded(seed)
		record := Record{World: scatter(random)}
		game, destroyed := New(record.World), map[Item]int{}
		for !game.Over() {
			action := Action{Key: Key(random.IntN(10))}
			if action.Key == 0 {
				action = Action{Cheat: []Cheat{ToggleDebug, Summon, LeaveMenu}[random.IntN(3)], At: cellAt(random.IntN(100))}
			}
			shown := game
			events, _ := record.Play(&game, action, FairDice(random))
			for _, e := range events {
				if shown.Apply(e); e.Kind == Destroyed {
					destroyed[e.Item]++
				}
			}
			if restored, _, err := roundTrip(t, record).Replay(); err != nil || restored != game || shown != game {
				t.Fatalf("seed %d: the events or the record (%v) disagree with the game", seed, err)
			}
			if !game.Student.OnGrid() || game.Taminator.Occupies(game.Student) ||
				game.Count(Work)+destroyed[Work]+game.Score.Grade != record.World.Count(Work) ||
				game.Count(Fun)+destroyed[Fun]+game.Score.Fun != record.World.Count(Fun) {
				t.Fatalf("seed %d: impossible game %#v", seed, game)
			}
		}
	}
}
