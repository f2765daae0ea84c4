package roster

import (
	"slices"
	"testing"

	"tournament-duel/duel"
)

func TestPoolsAreSeededLegalAndVaried(t *testing.T) {
	seen := map[Draft]bool{}
	for seed := range uint64(500) {
		draft := DraftFor(duel.Arena, seed)
		if draft != DraftFor(duel.Arena, seed) || seen[draft] {
			t.Fatalf("seed %d does not give a pool of its own", seed)
		}
		seen[draft] = true
		names := map[Name]bool{}
		for _, recruit := range draft.Pool {
			if err := recruit.Validate(); err != nil || names[recruit.Name] {
				t.Fatalf("seed %d: %+v is illegal or there twice: %v", seed, recruit, err)
			}
			names[recruit.Name] = true
		}
	}
}

func TestLeadersPickInTurnWithTeam2First(t *testing.T) {
	draft := DraftFor(duel.Arena, 1)
	for turn := range 2 * duel.TeamSize {
		if side, open := draft.Next(); !open || side == duel.Team2 != (turn%2 == 0) {
			t.Fatalf("turn %d goes to %v, open %v", turn, side, open)
		}
		if err := draft.Pick(turn); err != nil {
			t.Fatal(err)
		}
	}
	pool := draft.Pool
	if want := (Team{pool[1], pool[3], pool[5], pool[7]}); draft.Teams()[duel.Team1] != want {
		t.Errorf("Team 1 is %v, want %v", draft.Teams()[duel.Team1], want)
	}
	if _, open := draft.Next(); open || !slices.Equal(draft.Left(), []int{8, 9}) || draft.Pick(8) == nil {
		t.Errorf("the draft goes on, with %v left", draft.Left())
	}
}

func TestAnIllegalPickChangesNothing(t *testing.T) {
	draft := DraftFor(duel.Arena, 1)
	if err := draft.Pick(3); err != nil {
		t.Fatal(err)
	}
	before := draft
	for _, index := range []int{-1, 3, PoolSize} {
		if err := draft.Pick(index); err == nil || draft != before {
			t.Errorf("pick %d: error %v, changed %v", index, err, draft != before)
		}
	}
}

func TestADraftKnowsWhoseEachPickIsAndWillBe(t *testing.T) {
	d := DraftFor(duel.Arena, 1)
	for index, side := range d.Turns() {
		if _, taken := d.Owner(index); taken {
			t.Errorf("recruit %d is taken before its pick", index)
		}
		if err := d.Pick(index); err != nil {
			t.Fatal(err)
		}
		if owner, taken := d.Owner(index); !taken || owner != side || !slices.Contains(d.Picked(side), d.Pool[index]) {
			t.Errorf("pick %d was to be for %v, and went to %v", index+1, side, owner)
		}
	}
	if _, open := d.Next(); open || len(d.Turns()) > 0 {
		t.Errorf("turns are left: %v", d.Turns())
	}
}
