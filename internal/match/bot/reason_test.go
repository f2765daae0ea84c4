package bot

import (
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/roster"
)

func TestAReasonGivesThePreviewAndAProvenWin(t *testing.T) {
	giant, gnat := duel.Stats{HP: 100, Attack: 20, Speed: 5}, duel.Stats{HP: 1}
	m, err := duel.New(duel.Arena.Rules(), duel.Team{giant, giant, giant, giant}, duel.Team{gnat, gnat, gnat, gnat})
	if err != nil {
		t.Fatal(err)
	}
	rout := m.PreviewDuel(1, 5).Account.Summary()
	for _, want := range []Matchup{
		{Fighter: 1, Opponent: 5, Calling: true, Preview: rout, Outlook: Outlook{Verdict: Won, Round: 1}},
		{Fighter: 5, Opponent: 1, Preview: rout, Outlook: Outlook{Verdict: Lost, Round: 1}},
	} {
		view := m.View(m.Next().Side)
		thought := New(Chief, 1).Think(&view)
		advance(&m, finish(thought, 1000))
		if got := thought.Reason(); got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestAnAnswerWithNoUpgradeToComeForetellsItsDuel(t *testing.T) {
	checked := 0
	for seed := range uint64(20) {
		m := opening(t, duel.Arena.Rules(), seed)
		play(t, &m, [2]*Leader{New(Warrior, seed), New(Novice, seed)}, func(thought *Thought) {
			reason, ok := thought.Reason().(Matchup)
			if !ok || reason.Calling || reason.MayUpgrade {
				return
			}
			next := m
			events, err := next.Apply(thought.choice)
			if err != nil {
				t.Fatal(err)
			}
			for _, event := range events {
				if ended, ok := event.(duel.DuelEnded); ok {
					checked++
					if ended.Outcome != reason.Preview.Outcome {
						t.Errorf("seed %d: foretold %+v, but it went %+v", seed, reason.Preview, ended.Outcome)
					}
				}
			}
		})
	}
	if checked < 20 {
		t.Errorf("only %d duels were foretold", checked)
	}
}

func TestAMeritGivesTheBestRank(t *testing.T) {
	var draft roster.Draft
	for i := range draft.Pool {
		draft.Pool[i].Stats = duel.Stats{HP: 100 + 10*i, Attack: 20 + i, Defense: i, Speed: i}
	}
	draft.Pool[0].Stats = duel.Stats{HP: 1, Speed: draft.Pool[roster.PoolSize-2].Speed}
	for index, want := range map[int]Merit{
		0:                   {Stat: duel.Speed, Ahead: 1, Tied: true},
		roster.PoolSize - 1: {Outlasted: roster.PoolSize - 1},
	} {
		want.Recruit = draft.Pool[index]
		want.Opponents = roster.PoolSize - 1
		if got := PickReason(duel.Arena.Rules(), &draft, index); got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}
