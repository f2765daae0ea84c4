package semester

import (
	"slices"
	"testing"
)

func TestTaminatorsStepForEveryPairOfCells(t *testing.T) {
	// The move along one axis, as the rules list it, for each gap from -9 to 9.
	moves := []int{-2, -2, -2, -2, -2, -2, -2, -1, 0, 0, 0, 1, 2, 2, 2, 2, 2, 2, 2}
	for _, student := range Cells() {
		for _, from := range Cells() {
			if from == student {
				continue
			}
			want := Cell{from.Row + moves[9+student.Row-from.Row], from.Column + moves[9+student.Column-from.Column]}
			wantWeek := 2
			if slices.ContainsFunc([]Key{1, 2, 3, 4, 6, 7, 8, 9}, func(k Key) bool { return student.Step(k) == want }) {
				wantWeek = 4
			}
			game := New(World{Student: student})
			play(t, &game, Action{Cheat: Summon, At: from}, noDice(t))
			if game.Taminator.At != want || game.Week != wantWeek || want == student {
				t.Fatalf("from %v after %v: at %v in week %d, want %v in week %d",
					from, student, game.Taminator.At, game.Week, want, wantWeek)
			}
		}
	}
}

func TestTaminatorHuntsTwiceAndThenVanishes(t *testing.T) {
	game := New(read(t, "S"))
	student, beside := Cell{0, 0}, Cell{0, 1}
	stay := Event{Kind: Stepped}
	hunt := []Event{
		{Kind: TaminatorMoved, From: beside, At: beside}, {Kind: Caught, From: beside, At: student}, {Kind: TimePassed, Weeks: 3},
	}
	dice := Dice(func(Cell) Luck { return Luck{Taminator: &beside} })
	for turn, want := range [][]Event{
		append([]Event{stay, {Kind: TaminatorAppeared, At: beside}}, hunt...),
		append([]Event{stay}, hunt...),
		{stay, {Kind: TaminatorVanished, At: beside}, {Kind: TimePassed, Weeks: 1}},
	} {
		if got := play(t, &game, Action{Key: Stay}, dice); !slices.Equal(got, want) {
			t.Errorf("turn %d: got %+v, want %+v", turn+1, got, want)
		}
		dice = noDice(t)
	}
	if game.Week != 8 || game.Taminator.Present() {
		t.Errorf("week %d, %+v", game.Week, game.Taminator)
	}
}

func TestTaminatorDestroysWhereItAppearsAndStopsButNotBetween(t *testing.T) {
	game := New(read(t, "wfw      S"))
	play(t, &game, Action{Cheat: Summon, At: Cell{0, 0}}, noDice(t))
	if want := read(t, " f       S"); game.World != want || game.Score != (Score{}) {
		t.Errorf("score %+v, world\n%v", game.Score, game.World)
	}
}

func TestASecondTaminatorIsRefusedButUsesTheTurn(t *testing.T) {
	game := New(read(t, "S"))
	play(t, &game, Action{Cheat: Summon, At: Cell{9, 9}}, noDice(t))
	events := play(t, &game, Action{Cheat: Summon}, noDice(t))
	if events[0].Kind != AlreadyHere || game.Week != 3 || game.Taminator != (Taminator{At: Cell{5, 5}, TurnsLeft: 1}) {
		t.Errorf("week %d, %+v, after %+v", game.Week, game.Taminator, events)
	}
}
