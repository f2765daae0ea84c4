package campus

import "slices"

// WatchTicks is how long one Watch is advised to last at most.
const WatchTicks = 20

// patience is the tick after which the professor is overdue, and likely to be
// standing somewhere beside the donation.
const patience = 150

// A Reason is why a step is advised.
type Reason int

// The reasons.
const (
	TakeDiploma Reason = iota
	TakeDonation
	TakeWeapon
	Fight
	Flee
	ChaseDiploma
	SeekDiploma
	SeekDonation
	SeekStage
	ReachStage
	AwaitProfessor
)

// Advice is the next useful step.
type Advice struct {
	Command Command
	Reason  Reason
}

// Advise returns what a sensible student would do next in a game that is not
// over. It is given only what the avatar sees and remembers, so it cannot peek.
func Advise(world World, v View, j Journal) Advice {
	if advice, ok := adviseTaking(v); ok {
		return advice
	}
	errand := adviseErrand(world, v, j)
	for _, p := range v.People {
		switch {
		case !p.Hostile:
		case v.Avatar.BestWeapon().Damage >= p.Health:
			return Advice{Command{Verb: Hit, Object: p.Name}, Fight}
		case errand.Command.Verb != Go:
			return step(v.Exits[0].Direction, Flee)
		}
	}
	return errand
}

func adviseTaking(v View) (Advice, bool) {
	take := func(name string, why Reason) (Advice, bool) {
		return Advice{Command{Verb: Take, Object: name}, why}, true
	}
	loot := Sight{Holding: v.Things}
	for _, p := range v.People {
		loot.Holding = slices.Concat(loot.Holding, p.Holding)
	}
	switch {
	case loot.Holds(Diploma):
		return take(Diploma, TakeDiploma)
	case loot.Holds(Donation):
		return take(Donation, TakeDonation)
	}
	if best := loot.BestWeapon(); best.Damage > v.Avatar.BestWeapon().Damage {
		return take(best.Name, TakeWeapon)
	}
	return Advice{}, false
}

func adviseErrand(world World, v View, j Journal) Advice {
	fetch := func(name string, chase, seek Reason) Advice {
		if last, seen := j.Sightings[name]; seen && !last.Gone {
			if way, ok := j.wayTo(v.Place, last.Place); ok {
				return step(way, chase)
			}
		}
		return step(j.wayToSearch(v.Place), seek)
	}
	if !v.Avatar.Holds(Diploma) {
		return fetch(Diploma, ChaseDiploma, SeekDiploma)
	}
	if world == Story && v.Tick > patience && !v.Avatar.Holds(Donation) {
		return fetch(Donation, SeekDonation, SeekDonation)
	}
	if v.Place == Stage {
		return Advice{Command{Verb: Watch, Ticks: WatchTicks}, AwaitProfessor}
	}
	if way, ok := j.wayTo(v.Place, Stage); ok {
		return step(way, ReachStage)
	}
	return step(j.wayToSearch(v.Place), SeekStage)
}

func step(way Direction, why Reason) Advice {
	return Advice{Command{Verb: Go, Object: string(way)}, why}
}
