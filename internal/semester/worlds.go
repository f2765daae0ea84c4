package semester

import (
	"embed"
	"fmt"
	"math/rand/v2"
)

//go:embed worlds
var worldFiles embed.FS

// A Design is one of the worlds that come with the game.
type Design struct {
	// ID is its name on the command line.
	ID, Name, Blurb string
	World           World
}

// Designs returns the worlds that come with the game, gentlest first.
func Designs() []Design {
	designs := []Design{
		{ID: "orientation", Name: "Orientation", Blurb: "A bit of everything, close to home."},
		{ID: "crossroads", Name: "Crossroads", Blurb: "The library is west. The party is east."},
		{ID: "ring-road", Name: "Ring Road", Blurb: "There is no time to go all the way round."},
		{ID: "midterms", Name: "Midterms", Blurb: "Deadlines in every direction."},
		{ID: "spring-break", Name: "Spring Break", Blurb: "The beach is a long way from your desk."},
		{ID: "finals", Name: "Finals", Blurb: "An A leaves hardly a step to spare."},
	}
	for i := range designs {
		file, err := worldFiles.ReadFile("worlds/" + designs[i].ID + ".txt")
		if err == nil {
			err = designs[i].World.UnmarshalText(file)
		}
		if err != nil {
			panic(fmt.Sprintf("semester: built-in world %s: %v", designs[i].ID, err))
		}
	}
	return designs
}

// RandomWorld returns the world of a seed. It is one in which an A can be had, at the cost of some fun.
func RandomWorld(seed uint64) World {
	random := rand.New(rand.NewPCG(seed, 0))
	for {
		if world := scatter(random); isDilemma(world) {
			return world
		}
	}
}

func scatter(random *rand.Rand) World {
	const work, fun = 6, 11
	order := random.Perm(Size * Size)
	world := World{Student: cellAt(order[work+fun])}
	for _, index := range order[:work] {
		world.items[index] = Work
	}
	for _, index := range order[work : work+fun] {
		world.items[index] = Fun
	}
	return world
}

// isDilemma reports whether an A is possible with some fun, and costs a good deal more.
func isDilemma(world World) bool {
	const leastFun, leastCost = 3, 3
	par := FindPar(world).Score
	return par.Grade >= TopGrade && par.Fun >= leastFun && mostFun(world) >= par.Fun+leastCost
}

// mostFun returns what a student can collect who ignores work.
func mostFun(world World) int { return newSearch(world, 0).finish().Score.Fun }
