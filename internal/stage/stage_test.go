package stage

import (
	"fmt"
	"math"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/art"
	"tournament-duel/internal/geom"
	"tournament-duel/internal/roster"
	"tournament-duel/internal/ui/paint"
)

func TestEverythingThatShouldShowDoes(t *testing.T) {
	sprites, err := art.Embedded()
	if err != nil {
		t.Fatal(err)
	}
	c, err := paint.NewCanvas(sprites)
	if err != nil {
		t.Fatal(err)
	}
	seen := map[string]string{}
	distinct := func(what string, figure Figure, move Move) {
		c.Record(1, func() { figure.Draw(c, geom.At(geom.Point{}, 1), move.Pose(0.1, 0), 0) })
		if picture := fmt.Sprint(c.Vertices); seen[picture] != "" {
			t.Errorf("%s looks like %s", what, seen[picture])
		} else {
			seen[picture] = what
		}
	}
	base := Figure{Tribe: TribeOf(duel.Team1), Stats: duel.Stats{HP: 100, Attack: 20, Defense: 9, Speed: 5}}
	for _, base.Name = range roster.Names() {
		distinct(string(base.Name), base, Idle)
	}
	for move := Enter; move <= Cheer; move++ {
		distinct(fmt.Sprint("move ", move), base, move)
	}
	for what, change := range map[string]func(*Figure){
		"more HP": func(f *Figure) { f.HP += 10 }, "more attack": func(f *Figure) { f.Attack++ }, "more defense": func(f *Figure) { f.Defense++ },
		"more speed": func(f *Figure) { f.Speed++ }, "an upgrade": func(f *Figure) { f.Beads = []duel.Stat{duel.Speed} },
		"the other tribe": func(f *Figure) { f.Tribe.Name = TribeOf(duel.Team2).Name }, // in the same colors
	} {
		figure := base
		change(&figure)
		distinct(what, figure, Idle)
	}
}

func TestAHeavierBlowPausesLongerAndAllComesToRest(t *testing.T) {
	var passed [2]float64
	for i, force := range [2]float64{0.1, 1} {
		var r Ring
		r.Call(1, 5)
		r.Do(1, Strike)
		r.Update(ImpactTime / 2)
		r.Blow(1, 5, Reel, force, "9")
		if into := r.now - r.actor(1).since; math.Abs(into-ImpactTime) > 1e-9 {
			t.Errorf("the blow lands %v seconds into the strike", into)
		}
		if passed[i] = r.Update(0.2); !r.Busy() {
			t.Error("a blow shows nothing")
		}
		if r.Update(3); r.Busy() {
			t.Error("the ring never comes to rest")
		}
	}
	if passed[1] >= passed[0] {
		t.Errorf("of 0.2 seconds, %v passed", passed)
	}
}
