package campus

import (
	"maps"
	"slices"
	"testing"
)

// randomCommand is mostly possible, and now and then names something far away.
func randomCommand(g *Game, dice Dice) Command {
	here := g.avatar.place()
	c := Command{
		Verb:   pick(dice, []Verb{Go, Go, Go, Take, Take, Drop, Say, Wait, Watch, Hit, Arm, Arm, Disarm}),
		Object: pick(dice, here.everything()).Name(), Ticks: dice.IntN(4),
	}
	switch {
	case oneIn(dice, 20):
		c.Object = pick(dice, slices.Sorted(maps.Keys(g.objects)))
	case c.Verb == Go:
		c.Object = string(pick(dice, here.exits).Direction)
	}
	return c
}

func checkEverythingIsInOnePlace(t *testing.T, g *Game) {
	found := map[Object]bool{}
	for _, place := range g.places {
		for _, o := range place.everything() {
			if found[o] || !slices.Contains(o.thing().location.contents().objects, o) || o.thing().place() != place {
				t.Fatalf("%s is in %s, but also in %s", o.Name(), place.name, o.thing().location.Name())
			}
			found[o] = true
		}
		for _, p := range place.people() {
			if !p.plausible() || place.name == Heaven && len(p.objects) > 0 {
				t.Fatalf("%s is in %s as %+v", p.name, place.name, sight(p))
			}
		}
	}
	if len(found) != len(g.objects) {
		t.Fatalf("%d of %d objects are somewhere", len(found), len(g.objects))
	}
}

func TestRandomGamesKeepTheWorldWhole(t *testing.T) {
	t.Parallel()
	seen := map[Kind]bool{}
	for seed := range uint64(1200) {
		g, player := newGame(t, []World{Story, Story, Classic}[seed%3], seed), seeded(^seed)
		dead := map[string]bool{}
		var last Event
		g.Screen = Screen{Deity: true, Show: func(e Event) {
			justArrived := e.Kind == Greeted && last.Kind == Moved && last.Actor == e.Actor
			if dead[e.Actor] && !justArrived || dead[e.Target] {
				t.Fatalf("seed %d: the dead take part in %q", seed, e)
			}
			dead[e.Actor] = dead[e.Actor] || e.Kind == Exploded || e.Kind == Moved && e.Target == Heaven
			seen[e.Kind], last = true, e
		}}
		for step := 0; step < 120 && !g.over(); step++ {
			tick := g.clock.now
			if err := g.Do(randomCommand(g, player)); err != nil && g.clock.now != tick {
				t.Fatalf("seed %d: time passed although %v", seed, err)
			}
			checkEverythingIsInOnePlace(t, g)
		}
	}
	equal(t, len(seen), int(Ticked)+1)
}
