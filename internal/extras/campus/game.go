package campus

import (
	"cmp"
	"fmt"
	"strings"
)

// A Setup is what the player chooses before a game.
type Setup struct {
	World World
	// Name is the avatar's.
	Name string
	// Start is the avatar's first place, or empty for a random one.
	Start string
}

// An Outcome is how a game stands.
type Outcome int

// The outcomes.
const (
	Playing Outcome = iota
	Graduated
	Died
	// Doomed means that the professor is dead for good, so nobody can graduate.
	Doomed
)

// A Game is a world in motion.
type Game struct {
	Screen Screen

	world   World
	lives   int // for anyone whose entry gives no number
	dice    Dice
	clock   clock
	places  map[string]*Place
	objects map[string]Object
	avatar  *Person
	journal Journal
	// disturbed is set whenever something happens in sight of the avatar.
	disturbed bool
}

// New starts a game.
func New(setup Setup, dice Dice) (*Game, error) {
	p, err := setup.World.plan()
	if err != nil {
		return nil, err
	}
	if setup.Name, err = CleanName(setup.Name); err != nil {
		return nil, err
	}
	if setup.Start != anywhere {
		if setup.Start, err = findSite(p.places, setup.Start); err != nil {
			return nil, err
		}
	}
	return build(p, setup, dice), nil
}

func findSite(sites []Site, typed string) (string, error) {
	var known []string
	for _, site := range sites {
		if fold(site.Name) == fold(typed) {
			return site.Name, nil
		}
		known = append(known, site.Name)
	}
	return "", fmt.Errorf("nobody can start at %.40q; the places are %s", typed, strings.Join(known, ", "))
}

func build(p plan, setup Setup, dice Dice) *Game {
	g := &Game{
		world: setup.World, lives: p.lives, dice: dice, avatar: &Person{}, journal: newJournal(),
		places: map[string]*Place{Heaven: {name: Heaven}}, objects: map[string]Object{},
	}
	for _, site := range p.places {
		g.places[site.Name] = &Place{name: site.Name, exits: site.Exits}
	}
	for _, e := range append(p.entries, entry{setup.Name, setup.Start, g.avatar}) {
		if e.start == anywhere {
			e.start = pick(dice, p.places).Name
		}
		g.install(e)
	}
	g.clock.add(func() {
		g.report(Event{Kind: Ticked, Text: fmt.Sprintf("--- the-clock Tick %d ---", g.clock.now)})
	})
	g.observe()
	return g
}

func (g *Game) install(e entry) {
	t := e.object.thing()
	*t = Thing{name: e.name, game: g, self: e.object}
	t.moveTo(g.places[e.start])
	g.objects[e.name] = e.object
	if c, ok := e.object.(character); ok {
		p := c.person()
		p.Health, p.Lives, p.Home = FullHealth, cmp.Or(p.Lives, g.lives), e.start
	}
	if actor, ok := e.object.(Actor); ok {
		g.clock.add(func() {
			if t.place().name != Heaven {
				actor.Act()
			}
		})
	}
}

// World returns the world that the game is set in.
func (g *Game) World() World { return g.world }

// Outcome returns how the game stands. Everything stops as soon as it is
// decided, mid-tick too, so it can be read from where things are.
func (g *Game) Outcome() Outcome {
	professor := g.objects[Professor].thing().place().name
	switch {
	case !g.avatar.alive():
		return Died
	case professor == Heaven:
		return Doomed
	case professor == Stage && g.avatar.place().name == Stage && g.objects[Diploma].thing().location == g.avatar:
		return Graduated
	}
	return Playing
}

func (g *Game) over() bool { return g.Outcome() != Playing }

// Dead returns the names of those in heaven, newest first.
func (g *Game) Dead() []string { return names(g.places[Heaven].people()) }

func (g *Game) report(e Event) {
	witnessed := e.Actor == g.avatar.name || e.Near(g.avatar.place().name)
	if witnessed {
		g.disturbed = true
		g.witness(e)
	}
	g.Screen.tell(e, witnessed)
}
