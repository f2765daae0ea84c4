package explain

import (
	"fmt"
	"math"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/review"
)

// A Review words the stories of one match.
type Review struct {
	// Chances are those of Side, as the graph shows them.
	Chances []review.Chance
	Side    duel.Side
	// ForPlayer is whether the reader led that side. Only then is it called "you".
	ForPlayer bool
	Fighter   Names
	Team      func(duel.Side) string
}

func (r *Review) isReader(side duel.Side) bool { return r.ForPlayer && side == r.Side }

func (r *Review) subject(side duel.Side) string {
	if r.isReader(side) {
		return "You"
	}
	return r.Team(side)
}

func (r *Review) whose() string {
	if r.ForPlayer {
		return "Your"
	}
	return r.Team(r.Side) + "'s"
}

// GraphTitle says whose chances the graph shows.
func (r *Review) GraphTitle() string { return r.whose() + " chance of winning" }

// Chance words a chance, as in "40%". Only a certainty is 0% or 100%.
func Chance(c review.Chance) string { return fmt.Sprintf("%.0f%%", math.Round(100*c.Value)) }

// Swing says how a round moved the chances. It is the only sentence with a percentage, and takes both from the graph.
func (r *Review) Swing(round int) string {
	to := r.Chances[round]
	if round == review.Teams {
		return fmt.Sprintf("%s chance was %s before round 1.", r.whose(), Chance(to))
	}
	switch from := r.Chances[round-1]; {
	case Chance(from) == Chance(to):
		return fmt.Sprintf("%s chance stayed at %s.", r.whose(), Chance(to))
	case to.Value < from.Value:
		return fmt.Sprintf("%s chance fell from %s to %s.", r.whose(), Chance(from), Chance(to))
	default:
		return fmt.Sprintf("%s chance rose from %s to %s.", r.whose(), Chance(from), Chance(to))
	}
}

// Advice says what would have been better, or what was done well. Delegated is whether the computer made the choice on a person's behalf.
func (r *Review) Advice(s review.Story, delegated bool) string {
	who := r.subject(s.Side)
	if delegated {
		who = "The computer"
	}
	switch s.Kind {
	case review.Sound:
		return fmt.Sprintf("%s had nothing clearly better to choose.", who)
	case review.Pick:
		return fmt.Sprintf("%s should have picked %s, not %s.", who, s.Passed.Name, s.Picked.Name)
	case review.Move:
		return fmt.Sprintf("%s should have %s. %s", who, r.move(s.Decision, s.Other, s.Played), r.whyMove(s))
	case review.GoodMove:
		return fmt.Sprintf("%s %s. That was stronger than it looked.", who, r.move(s.Decision, s.Played, s.Other))
	case review.GoodOrder:
		return fmt.Sprintf("%s sent %s, which met the rival's order well.", who, r.Fighter.list(s.Played.Fighters()))
	}
	order := r.Fighter.list(s.Other.Fighters())
	switch s.Kind {
	case review.ShownOrder:
		return fmt.Sprintf("%s could see what was coming, and should have sent %s.", who, order)
	case review.SecretOrder:
		return fmt.Sprintf("%s should have sent %s. That order is better on average, and not only in hindsight.", who, order)
	default:
		return fmt.Sprintf("%s had to guess, and made no clear mistake. A luckier order was %s.", who, order)
	}
}

// move words one answer to a decision, as against another.
func (r *Review) move(d duel.Decision, better, worse duel.Choice) string {
	switch {
	case d.Phase == duel.Calling:
		return fmt.Sprintf("called with %s, not %s", r.Fighter(better.Fighters()[0]), r.Fighter(worse.Fighters()[0]))
	case d.Phase == duel.Answering:
		return fmt.Sprintf("answered with %s, not %s", r.Fighter(better.Fighters()[0]), r.Fighter(worse.Fighters()[0]))
	case better == duel.Decline():
		return fmt.Sprintf("kept %s's coins instead of buying %v", r.Fighter(d.Fighter), worse.Stat())
	case worse == duel.Decline():
		return fmt.Sprintf("bought %v for %s instead of keeping the coins", better.Stat(), r.Fighter(d.Fighter))
	default:
		return fmt.Sprintf("bought %v for %s, not %v", better.Stat(), r.Fighter(d.Fighter), worse.Stat())
	}
}

func (r *Review) whyMove(s review.Story) string {
	switch {
	case s.ForcesWin:
		return "That forces a win."
	case bot.Worth(s.Instead.Summary(), s.Side) > bot.Worth(s.AsPlayed.Summary(), s.Side):
		return "That duel could then have gone better."
	default:
		return "The gain comes after this duel."
	}
}
