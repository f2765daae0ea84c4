package gauntlet

import "tournament-duel/internal/match/roster"

// Unlocks counts the steps by which a player has widened the choice of totems and starters.
type Unlocks int

// AllUnlocks leaves nothing locked. There is a step for each stage that a run has ever cleared.
const AllUnlocks Unlocks = Stages

// An Unlock is what one step adds.
type Unlock struct {
	// Deed says what earns it.
	Deed     string
	Starters []roster.Name
	Totems   []Totem
}

// Latest returns what the last of the steps added. For none, that is what every player begins with.
func (u Unlocks) Latest() Unlock {
	step := [AllUnlocks + 1]Unlock{
		{Starters: []roster.Name{"Bear", "Boar", "Hare", "Ram", "Stag", "Viper"}},
		{Deed: "Beat the first boss.", Starters: []roster.Name{"Lynx", "Owl"}},
		{Deed: "Beat the second boss.", Starters: []roster.Name{"Fox", "Toad"}},
		{Deed: "Win a run.", Starters: []roster.Name{"Crow", "Moth"}},
	}[u]
	for _, totem := range Totems() {
		if totem.Needs == u {
			step.Totems = append(step.Totems, totem)
		}
	}
	return step
}

// Starters returns the masks that a run can start with. Any mask can be recruited later.
func (u Unlocks) Starters() []roster.Name {
	var names []roster.Name
	for step := range u + 1 {
		names = append(names, step.Latest().Starters...)
	}
	return names
}
