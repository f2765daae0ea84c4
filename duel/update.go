package duel

// StreakLength is the number of wins or losses in a row that completes a streak.
const StreakLength = 3

// A Cause is the reason for the update that each fighter gets once a round.
type Cause int

const (
	// Fatigue follows an ordinary duel.
	Fatigue Cause = iota + 1
	// Rest follows a round without a duel.
	Rest
	// WinStreak follows the third win in a row.
	WinStreak
	// LossStreak follows the third loss in a row.
	LossStreak
)

// A Change is what an update adds to a fighter. Whatever it says, the update
// leaves attack, defense and speed at 1 or more, not counting defense lost to [Sunder].
type Change struct {
	Attack, Defense, Speed, Coins int
}

// Change returns the update for a cause. A fighter who defeated its opponent
// gets a further point of attack and twice the coins.
func (r Rules) Change(cause Cause, defeatedOpponent bool) Change {
	if !r.HasUpgrades() {
		return Change{}
	}
	return change(cause, defeatedOpponent, r.Coins)
}

func change(cause Cause, defeatedOpponent bool, coins int) Change {
	var c Change
	switch cause {
	case Fatigue:
		c = Change{Attack: -1, Defense: -1, Speed: -1, Coins: coins}
	case Rest:
		c = Change{Attack: +1, Defense: +1, Speed: +1, Coins: coins / 2}
	case WinStreak:
		c = Change{Attack: +1, Defense: -2, Speed: +1, Coins: coins * 11 / 10}
	case LossStreak:
		c = Change{Attack: -2, Defense: +2, Speed: +2, Coins: coins * 11 / 10}
	}
	if defeatedOpponent {
		c.Attack++
		c.Coins *= 2
	}
	return c
}

// extendStreak records a duel in which f dealt lead more damage than its
// opponent, and returns the cause of its update.
func (f *Fighter) extendStreak(lead int) Cause {
	switch {
	case lead > 0:
		f.Streak = max(f.Streak, 0) + 1
	case lead < 0:
		f.Streak = min(f.Streak, 0) - 1
	default:
		f.Streak = 0
	}
	cause := Fatigue
	switch f.Streak {
	case StreakLength:
		cause, f.Streak = WinStreak, 0
	case -StreakLength:
		cause, f.Streak = LossStreak, 0
	}
	return cause
}

func (m *Match) update(f *Fighter, cause Cause, defeatedOpponent bool, events *journal) {
	c := change(cause, defeatedOpponent, m.rules.Coins)
	c.Attack = max(c.Attack, 1-f.Attack)
	c.Defense = max(c.Defense, 1-int(m.marksOf(f.ID).sundered)-f.Defense)
	c.Speed = max(c.Speed, 1-f.Speed)
	f.Attack += c.Attack
	f.Defense += c.Defense
	f.Speed += c.Speed
	f.Coins += c.Coins
	if events != nil {
		events.add(Updated{Fighter: *f, Cause: cause, DefeatedOpponent: defeatedOpponent, Change: c})
	}
}
