package explain

import (
	"fmt"
	"math"

	"tournament-duel/internal/match/review"
)

// Overview tells of the side's own choices, and then of how the match was decided.
func (r *Review) Overview() []string {
	sentences := []string{r.ownChoices()}
	if made := r.Tally; made.Own > 0 && made.Delegated > 0 {
		whom := r.party(r.Side).object
		sentences = append(sentences, fmt.Sprintf("The computer made %d of the %d choices for %s.", made.Delegated, made.Own+made.Delegated, whom))
	}
	if r.Course.Kind != review.ByTeams { // which gives the same chance
		sentences = append(sentences, r.Opening())
	}
	return append(sentences, r.course())
}

func (r *Review) ownChoices() string {
	side := r.party(r.Side)
	switch worst := r.Costliest(); {
	case r.Tally.Own == 0 && r.Tally.Delegated > 0:
		return fmt.Sprintf("The computer made every choice for %s.", side.object)
	case r.Tally.Own == 0:
		return fmt.Sprintf("%s had no choice to make.", side.Subject)
	case worst == nil:
		return fmt.Sprintf("The review found no costly mistake in %s choices.", side.possessive)
	case worst.At.Draft:
		return fmt.Sprintf("%s costliest choice came in the draft, and left a chance of %s instead of %s.", side.Possessive, Chance(worst.After), Chance(worst.Before))
	default:
		return fmt.Sprintf("%s costliest choice came in round %d, and left a chance of %s instead of %s.", side.Possessive, worst.Round, Chance(worst.After), Chance(worst.Before))
	}
}

// Opening says how the teams stood before round 1.
func (r *Review) Opening() string {
	whose, chance := r.party(r.Side).possessive, Chance(r.Chances[0])
	if r.Drafted {
		return fmt.Sprintf("After the draft, %s chance was %s.", whose, chance)
	}
	return fmt.Sprintf("With these teams, %s chance began at %s.", whose, chance)
}

// SoundDraft is what there is to say of a draft that has no worst pick.
func (r *Review) SoundDraft() string {
	return fmt.Sprintf("No other pick looks much better for %s.", r.party(r.Side).object)
}

func (r *Review) course() string {
	winner, whose := r.party(r.Course.Winner), r.party(r.Side).possessive
	rounds := len(r.Chances) - 1
	switch leap := r.Course.Leap; {
	case r.Course.Kind == review.Undecided:
		return fmt.Sprintf("The match is not over, and %s chance is now %s.", whose, Chance(r.Chances[rounds]))
	case r.Course.Kind == review.ByTeams && r.Drafted:
		return fmt.Sprintf("The draft decided it: %s chance began at %s, and %s led to the end.", whose, Chance(r.Chances[0]), winner.object)
	case r.Course.Kind == review.ByTeams:
		return fmt.Sprintf("The teams decided it: %s chance began at %s, and %s led to the end.", whose, Chance(r.Chances[0]), winner.object)
	case r.Course.Kind == review.ByLeap && r.leapWasCostliest():
		return fmt.Sprintf("%s won, with that swing in round %d.", winner.Subject, leap.Round)
	case r.Course.Kind == review.ByLeap:
		return fmt.Sprintf("%s won, with a swing in round %d that took %s chance from %s to %s.", winner.Subject, leap.Round, whose, Chance(leap.From), Chance(leap.To))
	default:
		return fmt.Sprintf("%s won little by little, over %d rounds.", winner.Subject, rounds)
	}
}

// leapWasCostliest reports whether the overview's first sentence has already given the leap's numbers.
func (r *Review) leapWasCostliest() bool {
	worst := r.Costliest()
	return worst != nil && r.Course.Leap == review.Leap{Round: worst.Round, From: worst.Before, To: worst.After}
}

// Orders returns a sentence on luck and one on how predictable the side was, or none if no secret order was played.
func (r *Review) Orders() []string {
	if r.Luck == nil {
		return nil
	}
	return []string{r.luck(), r.predictability()}
}

func (r *Review) luck() string {
	whose := r.party(r.Side).possessive
	pairings := effect(r.Luck.Pairings, whose+" chance")
	choices := effect(r.Luck.Choices, "it")
	if r.Luck.Sampled {
		return fmt.Sprintf("Over %d sampled rounds, who met whom %s, and both sides' choices %s.", r.Luck.Rounds, pairings, choices)
	}
	return fmt.Sprintf("Added up, who met whom %s, and both sides' choices %s.", pairings, choices)
}

// effect words a move in the chances, no more finely than the estimates allow.
func effect(move float64, chance string) string {
	const grain = 5
	switch points := grain * int(math.Round(100*move/grain)); {
	case points > 0:
		return fmt.Sprintf("raised %s by about %d points", chance, points)
	case points < 0:
		return fmt.Sprintf("cut %s by about %d points", chance, -points)
	default:
		return "hardly moved " + chance
	}
}

func (r *Review) predictability() string {
	side := r.party(r.Side)
	switch p := r.Pattern; {
	case p.Found:
		return fmt.Sprintf("%s orders were predictable: %d of %d fit a leader who %s.", side.Possessive, p.Fits, p.Orders, habit(p.Habit))
	case p.TooFewOrders():
		return fmt.Sprintf("%s gave too few orders to show a habit.", side.Subject)
	default:
		return fmt.Sprintf("%s %d orders were hard to predict: no habit fits them much better than chance.", side.Possessive, p.Orders)
	}
}
