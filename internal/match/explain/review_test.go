package explain

import (
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/review"
)

func TestASwingQuotesTheGraph(t *testing.T) {
	chances := []review.Chance{{Value: 0.66}, {Value: 0.052}, {Value: 0.049}, {Value: 1, Certain: true}}
	r := Review{Chances: chances, ForPlayer: true}
	for round, want := range []string{
		"Your chance was 66% before round 1.", "Your chance fell from 66% to 5%.", "Your chance stayed at 5%.", "Your chance rose from 5% to 100%.",
	} {
		if got := r.Swing(round); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAdviceNamesWhoChose(t *testing.T) {
	story := review.Story{Kind: review.ShownOrder, Side: duel.Team1, Other: duel.Order(2, 1)}
	for _, test := range []struct {
		forPlayer, delegated bool
		who                  string
	}{{true, false, "You"}, {true, true, "The computer"}, {false, false, "Team 1"}} {
		r := Review{ForPlayer: test.forPlayer, Fighter: byNumber, Team: duel.Side.String}
		want := test.who + " could see what was coming, and should have sent " + byNumber(2) + " and " + byNumber(1) + "."
		if got := r.Advice(story, test.delegated); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
