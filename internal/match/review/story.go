package review

import (
	"math"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
)

// Teams stands, wherever a round is asked for, for the making of the teams.
const Teams = 0

// A Story is what there is to tell of one round. It has no chances of its own: those are the graph's.
type Story struct {
	Round int
	// Side is the one whose choice is told of.
	Side duel.Side
	Kind Kind
	// At is where to try again from: just before the choice or, if none was better, the round.
	At Moment
	// Chosen is the index of the pick or the choice. For the second order of a round, that comes after At.
	Chosen int

	// Decision is what was asked of Side. It answered with Played. Other would have been better or, if the kind is good, worse.
	Decision      duel.Decision
	Played, Other duel.Choice
	// ForcesWin is whether Other is proved to win.
	ForcesWin bool
	// AsPlayed is what followed Played, and Instead what could have followed Other.
	// After an order that is the whole round, and otherwise one duel.
	AsPlayed, Instead duel.Account

	// Picked and Passed take the place of the choices in the draft.
	Picked, Passed roster.Recruit
}

// A Kind says what moved the chances.
type Kind int

const (
	// Sound means that nothing was found. [Story.AsPlayed] is then the whole round.
	Sound Kind = iota
	// Pick is a pick in the draft.
	Pick
	// Move is a call, an answer or an upgrade.
	Move
	// ShownOrder is an order given against one that was shown, wholly or in part.
	ShownOrder
	// SecretOrder is one given against a secret. The better order does better against what came, and on average too.
	SecretOrder
	// Guess is an order that only hindsight improves on.
	Guess
	// GoodMove is a call, an answer or an upgrade that did better than the one with the best preview.
	GoodMove
	// GoodOrder is an order that, against what came, did better than another.
	GoodOrder
)

// Good reports whether the story is of a choice that gained ground, and not of one that lost it.
func (k Kind) Good() bool { return k == GoodMove || k == GoodOrder }

// OfOneDuel reports whether the story is of a call, an answer or an upgrade.
func (k Kind) OfOneDuel() bool { return k == Move || k == GoodMove }

// ofLuck reports whether only hindsight tells the two choices apart.
func (k Kind) ofLuck() bool { return k == Guess || k == GoodOrder }

// A Moment is a place in a record: an index into its Picks if Draft, and otherwise into its Choices.
type Moment struct {
	Draft bool
	Index int
}

// Rewind returns a record as it was just before the moment.
func (m Moment) Rewind(r record.Record) record.Record {
	if !m.Draft {
		return r.Before(m.Index)
	}
	r = r.Before(0)
	r.Picks = r.Picks[:m.Index]
	return r
}

// chiefsChoice has the chief think for a moment. Few choices are asked of it, so it needs no pause.
func chiefsChoice(m *duel.Match, effort int) duel.Choice {
	view := m.View(m.Next().Side)
	choice, _ := bot.New(bot.Chief, 0).WithEffort(max(effort, 1)).Think(&view).Step(math.MaxInt)
	return choice
}

// playOn gives the account of what follows some choices, if the chief makes the rest for both
// sides. It goes on to the end of the round if they are orders, and otherwise of the duel.
func playOn(m duel.Match, choices ...duel.Choice) (account duel.Account) {
	const firstEffort = 2000
	round, wholeRound := m.Round(), m.Next().Phase == duel.Ordering
	for effort := firstEffort; m.Round() == round && m.Next().Phase != duel.Over; effort /= 2 {
		if len(choices) == 0 {
			choices = append(choices, chiefsChoice(&m, effort))
		}
		events, _ := m.Apply(choices[0]) // the match offered it
		account, choices = append(account, events...), choices[1:]
		if duels := account.Duels(); len(duels) > 0 && !wholeRound {
			return duels[0]
		}
	}
	return account
}
