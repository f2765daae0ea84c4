package bot

import (
	"fmt"
	"regexp"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/roster"
)

const oneOrTwoSentences = `^[A-Z][^.%]+\.( [A-Z][^.%]+\.)?$`

func byNumber(id duel.FighterID) string { return fmt.Sprint("Fighter ", id) }

func TestEveryThoughtHasAShortReason(t *testing.T) {
	shape := regexp.MustCompile(oneOrTwoSentences)
	for _, set := range ruleSets() {
		for seed := range uint64(40) {
			m := opening(t, set.Rules(), seed)
			play(t, &m, [2]*Leader{New(Chief, seed).WithEffort(300), New(Levels()[seed%2], seed)}, func(thought *Thought) {
				if reason := thought.Reason(byNumber); len(reason) >= 200 || !shape.MatchString(reason) {
					t.Fatalf("%v, %+v: %q", set, thought.view.Next(), reason)
				}
			})
		}
	}
}

func TestAReasonGivesThePreviewAndAProvenWin(t *testing.T) {
	giant, gnat := duel.Stats{HP: 100, Attack: 20, Speed: 5}, duel.Stats{HP: 1}
	m, err := duel.New(duel.Arena.Rules(), duel.Team{giant, giant, giant, giant}, duel.Team{gnat, gnat, gnat, gnat})
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		"Against its toughest answer, Fighter 5, Fighter 1 lands the last blow unhurt. With best play you win by round 1.",
		"Against Fighter 1, Fighter 5 falls before it can strike. Only a slip by the other team can save you now.",
	} {
		view := m.View(m.Next().Side)
		thought := New(Chief, 1).Think(&view)
		advance(&m, finish(thought, 1000))
		if got := thought.Reason(byNumber); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEveryPickHasAShortReason(t *testing.T) {
	shape, rules := regexp.MustCompile(oneOrTwoSentences), duel.Arena.Rules()
	for seed := range uint64(40) {
		draft := roster.NewDraft(seed)
		for _, open := draft.Next(); open; _, open = draft.Next() {
			for _, index := range draft.Left() {
				if reason := PickReason(rules, &draft, index); len(reason) >= 200 || !shape.MatchString(reason) {
					t.Fatalf("seed %d: %q", seed, reason)
				}
			}
			if err := draft.Pick(New(Chief, seed).Pick(rules, &draft)); err != nil {
				t.Fatal(err)
			}
		}
	}
}
