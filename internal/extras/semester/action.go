package semester

import "errors"

// A Cheat is a choice in the cheat menu, named by its letter there.
type Cheat string

// The cheats.
const (
	ToggleDebug Cheat = "t"
	Summon      Cheat = "m"
	LeaveMenu   Cheat = "q"
)

// An Action is what the student does with a turn: a key, or else a cheat.
type Action struct {
	Key   Key   `json:"key,omitzero"`
	Cheat Cheat `json:"cheat,omitzero"`
	// At is where Summon puts the Taminator.
	At Cell `json:"at,omitzero"`
}

// The reasons to refuse an action. A refused action costs nothing.
var (
	ErrOver          = errors.New("the semester is over")
	ErrNoSuchKey     = errors.New("the keypad runs from 1 to 9")
	ErrNoSuchCheat   = errors.New("the cheat menu takes t, m or q")
	ErrStepOffGrid   = errors.New("that step leads off the grid")
	ErrBlocked       = errors.New("the Taminator is in the way")
	ErrSummonOffGrid = errors.New("rows and columns run from 0 to 9")
	ErrOnStudent     = errors.New("the Taminator cannot appear on the student")
)

// Check returns the reason that an action would be refused, if any.
func (g *Game) Check(a Action) error {
	if g.Over() {
		return ErrOver
	}
	switch a.Cheat {
	case "":
		return g.checkStep(a.Key)
	case Summon:
		if g.Taminator.Present() {
			return nil // nothing appears, so the cell does not matter
		}
		return checkArrival(a.At, g.Student)
	case ToggleDebug, LeaveMenu:
		return nil
	}
	return ErrNoSuchCheat
}

func (g *Game) checkStep(key Key) error {
	switch to := g.Student.Step(key); {
	case !key.valid():
		return ErrNoSuchKey
	case !to.OnGrid():
		return ErrStepOffGrid
	case g.Taminator.Occupies(to):
		return ErrBlocked
	}
	return nil
}

func checkArrival(at, student Cell) error {
	switch {
	case !at.OnGrid():
		return ErrSummonOffGrid
	case at == student:
		return ErrOnStudent
	}
	return nil
}
