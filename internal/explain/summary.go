package explain

import (
	"fmt"
	"math"

	"tournament-duel/internal/review"
)

// Summary returns a sentence on a review's luck and one on how predictable its
// side was, or none if no secret order was played.
func Summary(report review.Report) []string {
	if report.Luck == nil {
		return nil
	}
	return []string{luck(report.Luck), predictability(report.Pattern)}
}

func luck(l *review.Luck) string {
	pairings := effect(l.Pairings, "raised your chances by %d points", "cut your chances by %d points")
	choices := effect(l.Choices, "raised your chances by %d", "cut your chances by %d")
	if l.Sampled {
		return fmt.Sprintf("In %d sampled rounds, luck in the pairings %s, and both sides' choices %s.", l.Rounds, pairings, choices)
	}
	return fmt.Sprintf("In all, luck in the pairings %s, and both sides' choices %s.", pairings, choices)
}

// effect words a move in the chances, no more finely than the estimates allow.
func effect(move float64, raised, cut string) string {
	const grain = 5
	switch points := grain * int(math.Round(100*move/grain)); {
	case points > 0:
		return fmt.Sprintf(raised, points)
	case points < 0:
		return fmt.Sprintf(cut, -points)
	default:
		return "changed little"
	}
}

func predictability(p *review.Pattern) string {
	switch {
	case p.Found:
		return fmt.Sprintf("You were predictable: %d of %d orders fit a leader who %s.", p.Fits, p.Orders, habit(p.Habit))
	case p.TooFewOrders():
		return "You gave too few orders to tell how predictable you are."
	default:
		return fmt.Sprintf("You were hard to predict: no habit fits your %d orders much better than chance.", p.Orders)
	}
}
