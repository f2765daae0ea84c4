package campus

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
)

func encode(t *testing.T, g *Game) string {
	t.Helper()
	s, err := g.Save()
	if err != nil {
		t.Fatal(err)
	}
	text, err := json.Marshal(s)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func decode(t *testing.T, text string) (s Save) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &s); err != nil {
		t.Fatal(err)
	}
	return s
}

func TestAGameSavedAtEveryStepPlaysTheSame(t *testing.T) {
	t.Parallel()
	for seed := range uint64(20) {
		straight, player := newGame(t, Story, seed), seeded(^seed)
		for step := uint64(0); step < 60 && !straight.over(); step++ {
			resumed, err := Resume(decode(t, encode(t, straight)), seeded(0))
			if err != nil {
				t.Fatal(err)
			}
			c := randomCommand(straight, player)
			straight.dice, resumed.dice = seeded(step), seeded(step)
			equal(t, resumed.Do(c) == nil, straight.Do(c) == nil)
			if encode(t, resumed) != encode(t, straight) {
				t.Fatalf("seed %d: the games differ after step %d, %+v", seed, step, c)
			}
		}
	}
}

func TestASaveOpensInAWorldThatHasGainedObjects(t *testing.T) {
	s := decode(t, encode(t, newGame(t, Story, 1)))
	s.Objects = slices.DeleteFunc(s.Objects, func(o SavedObject) bool { return o.Name == "biscuit" })
	g, err := Resume(s, seeded(2))
	if err != nil {
		t.Fatal(err)
	}
	checkEverythingIsInOnePlace(t, g)
}

func TestDamagedSavesAreRefused(t *testing.T) {
	good := encode(t, newGame(t, Classic, 1))
	for _, damage := range [][2]string{
		{`"classic"`, `"epic"`},
		{`"Name":"me","Tick"`, `"Name":"diploma","Tick"`},
		{`"Name":"coke"`, `"Name":"pepsi"`},
		{`"In":"gym"`, `"In":"pool"`},
		{`"flag-pole","In":"great-court"`, `"flag-pole","In":"me"`},
		{`"suzy","In":"suzy-cafe"`, `"suzy","In":"suzy"`},
		{`"suzy","In":"suzy-cafe"`, `"suzy","In":"heaven"`},
		{`"Health":3`, `"Health":4`},
		{`"Lives":1`, `"Lives":"one"`},
		{`"Home":"suzy-cafe"`, `"Home":"heaven"`},
		{`"Home":"suzy-cafe"`, `"Home":"suzy-cafe","KilledBy":{"By":"nobody","Place":"gym"}`},
		{`"To":""`, `"To":"pool"`},
		{`"Sightings":{`, `"Sightings":{"x":{"Place":"pool"}`},
	} {
		if _, err := Resume(decode(t, strings.Replace(good, damage[0], damage[1], 1)), seeded(1)); err == nil {
			t.Errorf("a save with %s opened", damage[1])
		}
	}
}
