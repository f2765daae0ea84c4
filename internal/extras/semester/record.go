package semester

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
)

// A Record is a game as it is stored. It holds what the dice gave rather than
// their seed, so it replays the same however a later release rolls them.
type Record struct {
	World World  `json:"world"`
	Turns []Turn `json:"turns"`
}

// A Turn is an action and the luck that followed it.
type Turn struct {
	Action
	Luck
}

// Play takes a turn in the game that r is the record of, and adds it to r.
func (r *Record) Play(game *Game, action Action, dice Dice) ([]Event, error) {
	turn := Turn{Action: action}
	events, err := game.Play(action, func(student Cell) Luck {
		turn.Luck = dice(student)
		return turn.Luck
	})
	if err == nil {
		r.Turns = append(r.Turns, turn)
	}
	return events, err
}

// Extends reports whether the record begins with all of another.
func (r *Record) Extends(earlier *Record) bool {
	count := len(earlier.Turns)
	same := func(a, b Turn) bool { return reflect.DeepEqual(a, b) }
	return r.World == earlier.World && len(r.Turns) >= count && slices.EqualFunc(r.Turns[:count], earlier.Turns, same)
}

// Replay returns the game after the last turn and all the events on the way
// there, or an error if the record breaks the rules.
func (r *Record) Replay() (Game, []Event, error) {
	game := New(r.World)
	var history []Event
	for i, turn := range r.Turns {
		var luckErr error
		events, err := game.Play(turn.Action, func(student Cell) Luck {
			if turn.Taminator != nil {
				if luckErr = checkArrival(*turn.Taminator, student); luckErr != nil {
					return Luck{}
				}
			}
			return turn.Luck
		})
		if err := cmp.Or(err, luckErr); err != nil {
			return Game{}, nil, fmt.Errorf("turn %d: %w", i+1, err)
		}
		history = append(history, events...)
	}
	return game, history, nil
}
