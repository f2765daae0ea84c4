package semester

import (
	"math/rand/v2"
	"os"
	"strings"
	"testing"
)

func read(t *testing.T, file string) World {
	t.Helper()
	world, err := ReadWorld(strings.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return world
}

func testdata(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// example returns the world of the worked examples.
func example(t *testing.T) World {
	t.Helper()
	return read(t, testdata(t, "example.txt"))
}

func play(t *testing.T, game *Game, action Action, dice Dice) []Event {
	t.Helper()
	events, err := game.Play(action, dice)
	if err != nil {
		t.Fatalf("%+v in week %d: %v", action, game.Week, err)
	}
	return events
}

// noDice fails the test if they are rolled.
func noDice(t *testing.T) Dice {
	return func(Cell) Luck {
		t.Error("the dice were rolled")
		return Luck{}
	}
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 1)) }
