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
func Designs() []*Design {
	return []*Design{
		design("orientation", "Orientation", "A bit of everything, close to home."),
		design("crossroads", "Crossroads", "The library is west. The party is east."),
		design("ring-road", "Ring Road", "There is no time to go all the way round."),
		design("midterms", "Midterms", "Deadlines in every direction."),
		design("reading-week", "Reading Week", "The ski hill is a long way from your desk."),
		design("finals", "Finals", "An A leaves hardly a step to spare."),
	}
}

// design reads an embedded world. One that cannot be read is a fault in the program.
func design(id, name, blurb string) *Design {
	d := &Design{ID: id, Name: name, Blurb: blurb}
	file, err := worldFiles.ReadFile("worlds/" + id + ".txt")
	if err == nil {
		err = d.World.UnmarshalText(file)
	}
	if err != nil {
		panic(fmt.Sprintf("semester: built-in world %s: %v", id, err))
	}
	return d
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
