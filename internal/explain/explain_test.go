package explain

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/bot"
	"tournament-duel/internal/record"
	"tournament-duel/internal/review"
	"tournament-duel/internal/roster"
)

func byNumber(id duel.FighterID) string { return fmt.Sprint("Fighter ", id) }

// longName is as long as the screens' longest name for a fighter.
func longName(id duel.FighterID) string { return fmt.Sprint("Ember Viper", id) }

// checkShort wants one or two sentences that fit in so many bytes and name only real fighters.
func checkShort(t *testing.T, words string, limit int) {
	t.Helper()
	shaped := regexp.MustCompile(`^[A-Z][^.%]+\.( [A-Z][^.%]+\.)?$`).MatchString(words)
	if !shaped || len(words) >= limit || strings.Contains(words, longName(0)) {
		t.Fatalf("%q", words)
	}
}

// played drafts and plays a match between the chief and a weaker leader. It shows each hint to watch.
func played(t *testing.T, set duel.RuleSet, seed uint64, watch func(hint string)) record.Record {
	t.Helper()
	leaders := [2]*bot.Leader{bot.New(bot.Chief, seed).WithEffort(300), bot.New(bot.Levels()[seed%2], seed)}
	r := record.Record{Rules: set.Rules()}
	draft := roster.NewDraft(seed)
	for side, open := draft.Next(); open; side, open = draft.Next() {
		for _, index := range draft.Left() {
			watch(Pick(bot.PickReason(r.Rules, &draft, index)))
		}
		if err := draft.Pick(leaders[side].Pick(r.Rules, &draft)); err != nil {
			t.Fatal(err)
		}
		copy(r.Built[side][:], draft.Picked(side))
	}
	m, err := r.Replay(nil)
	for err == nil && m.Next().Phase != duel.Over {
		view := m.View(m.Next().Side)
		thought := leaders[view.Side].Think(&view)
		choice, _ := thought.Step(math.MaxInt)
		watch(Hint(thought.Reason(), longName))
		r.Note(&m, choice)
		var events []duel.Event
		events, err = m.Apply(choice)
		for _, leader := range leaders {
			leader.Observe(events...)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestHintsAndReviewsAreShort(t *testing.T) {
	const matches, reviewed = 40, 3
	for _, set := range []duel.RuleSet{duel.Basic, duel.Advanced, duel.Arena} {
		for seed := range uint64(matches) {
			r := played(t, set, seed, func(hint string) { checkShort(t, hint, 200) })
			if seed >= reviewed {
				continue
			}
			side := duel.Side(seed % 2)
			analysis := review.New(r, side)
			analysis.Step(math.MaxInt)
			report := analysis.Report()
			for _, sentence := range Summary(report) {
				checkShort(t, sentence, 130)
			}
			for _, point := range report.TurningPoints {
				checkShort(t, TurningPoint(point, side, longName), 190)
			}
		}
	}
}

func TestEveryHabitFitsASummary(t *testing.T) {
	for h := range bot.HabitCount {
		checkShort(t, predictability(&review.Pattern{Found: true, Habit: h, Fits: 500, Orders: 500}), 130)
		if habit(h) == "" {
			t.Errorf("habit %d has no words", h)
		}
	}
}

func TestHint(t *testing.T) {
	rout := duel.Outcome{Damage: [2]int{40, 0}, Fallen: 5}
	trade := duel.Outcome{Damage: [2]int{12, 9}}
	for want, reason := range map[string]bot.Reason{
		"Against its toughest answer, Fighter 5, Fighter 1 lands the last blow unhurt. With best play you win by round 1.": bot.Matchup{
			Fighter: 1, Opponent: 5, Calling: true, Preview: rout, Outlook: bot.Outlook{Verdict: bot.Won, Round: 1},
		},
		"Against Fighter 1, Fighter 5 falls before it can strike. Only a slip by the other team can save you now.": bot.Matchup{
			Fighter: 5, Opponent: 1, Preview: rout, Outlook: bot.Outlook{Verdict: bot.Lost},
		},
		"Against Fighter 1, Fighter 5 deals 9 and takes 12, before upgrades. Fighter 6 would do more now, but this looks better later on.": bot.Matchup{
			Fighter: 5, Opponent: 1, Preview: trade, MayUpgrade: true, Outlook: bot.Outlook{Verdict: bot.Sacrifice, Tempting: duel.Send(6)},
		},
		"With more attack Fighter 1 lands the last blow unhurt; without, it deals 12 and takes 9.": bot.Purchase{
			Buyer: 1, Opponent: 5, Stat: duel.Attack, With: rout, Without: trade,
		},
		"The other team has a pattern: it switches between two orders. That may be bait, so this is a shuffle.": bot.Hunch{
			Found: true, Habit: bot.Alternating,
		},
	} {
		if got := Hint(reason, byNumber); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTurningPoint(t *testing.T) {
	fought := &duel.DuelEnded{
		Fighters: [2]duel.Fighter{{ID: 1, Stats: duel.Stats{HP: 3}}, {ID: 5}},
		Outcome:  duel.Outcome{Damage: [2]int{12, 9}, Fallen: 5},
	}
	for want, point := range map[string]review.TurningPoint{
		"You should have rested Fighter 1. As it was, Fighter 1 met Fighter 5, dealt 12 and took 9.": {
			Reason: review.WrongRest{Sent: []duel.FighterID{2}, Rested: []duel.FighterID{1}, Spared: 1, Duel: fought},
		},
		"The rival should have called with Fighter 6: that forces a win. At worst it deals 7 and takes 2; Fighter 5 deals 9 and falls.": {
			Side: duel.Team2, Better: duel.Send(6), ForcesWin: true,
			Reason: review.WrongChoice{
				Decision: duel.Decision{Phase: duel.Calling, Side: duel.Team2}, Played: duel.Send(5),
				BetterPreview: duel.Outcome{Damage: [2]int{2, 7}}, PlayedPreview: fought.Outcome,
			},
		},
	} {
		if got := TurningPoint(point, duel.Team1, byNumber); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestSummary(t *testing.T) {
	got := Summary(review.Report{
		Luck:    &review.Luck{Pairings: -0.48, Choices: 0.02},
		Pattern: &review.Pattern{Found: true, Habit: bot.Steady, Fits: 8, Orders: 9},
	})
	want := []string{
		"In all, luck in the pairings cut your chances by 50 points, and both sides' choices changed little.",
		"You were predictable: 8 of 9 orders fit a leader who keeps the same order every round.",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
