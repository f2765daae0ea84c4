package play

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"tournament-duel/duel"
	"tournament-duel/internal/bot"
	"tournament-duel/internal/record"
	"tournament-duel/internal/roster"
	"tournament-duel/internal/store"
)

func newStore() *store.Store { return store.New(store.Memory{}, time.Now) }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, save *Save) *Session {
	t.Helper()
	s, err := Open(save)
	must(t, err)
	return s
}

// decide makes one decision: the session's if it is automatic, and otherwise a random one.
func decide(t *testing.T, s *Session, rng *rand.Rand) {
	t.Helper()
	switch draft, view := s.Draft(), s.View(); {
	case s.Automatic():
		for ready := false; !ready; {
			ready = s.Think(300)
		}
		must(t, s.Act())
	case s.Stage() == Drafting:
		must(t, s.Pick(draft.Left()[rng.IntN(len(draft.Left()))]))
	case s.Stage() == Building:
		must(t, s.Build(roster.ReadyTeams()[rng.IntN(3)].Team))
	default:
		if id := view.Next().Fighter; id != 0 && rng.IntN(6) == 0 {
			s.SetPlan(id, Plan(rng.IntN(int(BuyWhatWins)+1)))
		}
		choices := view.AppendChoices(nil)
		must(t, s.Choose(choices[rng.IntN(len(choices))]))
	}
}

func TestRestoringAfterEveryDecisionChangesNothing(t *testing.T) {
	for seed := range uint64(45) {
		game := Game{Seed: seed, Record: record.Record{Rules: duel.RuleSet(1 + seed%3).Rules()}}
		level := bot.Level(seed % 5)
		if game.Record.Rules.Set != duel.Basic { // the others think long, and Basic shows what they remember
			level = min(level, bot.Warrior)
		}
		game.Record.Levels[seed%2] = level
		if game.Record.Rules.HasCallOuts() && seed%4 != 0 {
			game.Record.Pool = roster.NewDraft(seed).Pool
		}
		backend := store.Memory{}
		steady, restored := open(t, NewSave(newStore(), game)), open(t, NewSave(store.New(backend, time.Now), game))
		dice, sameDice := rand.New(rand.NewPCG(seed, 0)), rand.New(rand.NewPCG(seed, 0))
		for steady.Stage() != Finished {
			decide(t, steady, dice)
			decide(t, restored, sameDice)
			restored.Flush()
			saves := Saves(store.New(backend, time.Now))
			if len(saves) != 1 {
				t.Fatalf("seed %d: there are %d saves", seed, len(saves))
			}
			restored = open(t, saves[0])
			if restored.match != steady.match || restored.draft != steady.draft || restored.Plans != steady.Plans {
				t.Fatalf("seed %d: the games part after %d choices", seed, len(steady.Record.Choices))
			}
		}
	}
}

func presetSession(t *testing.T, set duel.RuleSet) *Session {
	bands := roster.ReadyTeams()
	return open(t, NewSave(newStore(), Game{Record: record.Record{
		Rules: set.Rules(), Levels: [2]bot.Level{record.Person, bot.Warrior}, Built: [2]roster.Team{bands[0].Team, bands[1].Team},
	}}))
}

func TestKeepGoingRepeatsUntilSomeoneFalls(t *testing.T) {
	s := presetSession(t, duel.Basic)
	s.SetPace(duel.Team1, KeepGoing)
	must(t, s.Choose(duel.Order(3, 1, 4, 2)))
	for s.Automatic() {
		decide(t, s, nil)
	}
	board := NewBoard(s.Record)
	board.Show(s.Events()...)
	for _, round := range board.Past {
		if duel.Order(round.Orders[duel.Team1]...) != duel.Order(3, 1, 4, 2) {
			t.Errorf("round %d had the order %v", round.Round, round.Orders[duel.Team1])
		}
	}
	falls := map[int]bool{}
	for _, card := range board.Cards {
		falls[card.FellIn] = true
	}
	if board.Round < 2 || len(falls) != 2 || !falls[board.Round] {
		t.Errorf("it stopped after round %d, and fighters fell in %v", board.Round, falls)
	}
}

func TestFinishKeepsToThePlans(t *testing.T) {
	s := presetSession(t, duel.Advanced)
	plans := [...]Plan{BuySpeed, KeepCoins, BuyDefense, BuySpeed}
	for slot, id := range duel.Team1.Fighters() {
		s.SetPlan(id, plans[slot])
	}
	for s.SetPace(duel.Team1, Finish); s.Automatic(); {
		decide(t, s, nil)
	}
	bought := 0
	for _, event := range s.Events() {
		if e, ok := event.(duel.Upgraded); ok && e.Fighter.ID.Side() == duel.Team1 {
			if bought++; Plan(e.Stat) != plans[e.Fighter.ID.Slot()] {
				t.Errorf("fighter %d bought %v", e.Fighter.ID, e.Stat)
			}
		}
	}
	if s.Stage() != Finished || bought == 0 {
		t.Errorf("the stage is %v after %d purchases", s.Stage(), bought)
	}
}

func TestBoardAgreesWithTheMatch(t *testing.T) {
	s, rng := presetSession(t, duel.Advanced), rand.New(rand.NewPCG(1, 1))
	board := NewBoard(s.Record)
	for s.Stage() != Finished {
		decide(t, s, rng)
		for _, event := range s.Events() {
			board.Show(event)
			if blow, ok := event.(duel.Struck); ok && blow.Target.Defeated() && board.Card(blow.Target.ID).FellIn != board.Round {
				t.Fatalf("as it falls in round %d, the board has %+v", board.Round, board.Card(blow.Target.ID))
			}
		}
		for _, card := range board.Cards {
			if card.Fighter != s.match.Fighter(card.ID) || card.HP != max(card.StartHP-card.Taken, 0) {
				t.Fatalf("the board has %+v, and the match %+v", card, s.match.Fighter(card.ID))
			}
		}
	}
}

func TestTurnLinksCarryAWholeMatch(t *testing.T) {
	for _, pool := range [][roster.PoolSize]roster.Recruit{roster.NewDraft(1).Pool, {}} {
		stores, rng := [2]*store.Store{newStore(), newStore()}, rand.New(rand.NewPCG(1, 1))
		s := open(t, NewSave(stores[0], Game{Remote: [2]bool{false, true}, Record: record.Record{ID: 9, Rules: duel.Arena.Rules(), Pool: pool}}))
		for holder := 0; len(Saves(stores[holder])) == 0 || !Saves(stores[0])[0].Value.Finished() || !Saves(stores[1])[0].Value.Finished(); {
			for s.Stage() != Finished && (s.Automatic() || s.Local(s.Turn())) {
				decide(t, s, rng)
			}
			s.Flush()
			link, err := record.ParseLink(record.Link{Purpose: record.Turn, Record: s.Record}.At(""))
			must(t, err)
			holder = 1 - holder
			s, err = Receive(stores[holder], link.Record)
			must(t, err)
			s.Flush()
		}
		ours, theirs := Saves(stores[0]), Saves(stores[1])
		if len(ours) != 1 || len(theirs) != 1 || ours[0].Value.Record.String() != theirs[0].Value.Record.String() {
			t.Errorf("the two ends hold %d and %d games, or different ones", len(ours), len(theirs))
		}
	}
}

func TestStrayTurnLinksAreReported(t *testing.T) {
	st := newStore()
	held := record.Record{ID: 9, Rules: duel.Arena.Rules(), Pool: roster.NewDraft(1).Pool, Picks: []uint8{0}}
	draft, err := held.Draft()
	must(t, err)
	turn, _ := draft.Next()
	game := Game{Record: held}
	game.Remote[turn] = true
	NewSave(st, game).Save()
	for cause, picks := range map[string][]uint8{"earlier": {}, "does not continue": {1, 0}, "for your side": {0, 1, 2, 3, 4}} {
		sent := held
		sent.Picks = picks
		if _, err := Receive(st, sent); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("want %q, got %v", cause, err)
		}
	}
	if saves := Saves(st); len(saves) != 1 || saves[0].Value.Record.String() != held.String() {
		t.Error("a refused link changed what is stored")
	}
}

func TestRematchSwapsSeats(t *testing.T) {
	s := presetSession(t, duel.Advanced)
	s.SetPlan(2, BuySpeed)
	must(t, s.Choose(duel.Order(1, 2, 3, 4)))
	again := s.Rematch(5)
	if r := again.Record; !again.Local(duel.Team2) || r.Built[duel.Team2] != s.Record.Built[duel.Team1] || again.Plans[5] != BuySpeed || len(r.Choices) > 0 {
		t.Errorf("the rematch is %+v", again)
	}
}

func TestTitlesStayText(t *testing.T) {
	for title, ok := range map[string]bool{
		"<b>Ω & Я</b>": true, " ": false, "a\nb": false, "\uE000HP\uE002": false, strings.Repeat("é", MaxTitle): true, strings.Repeat("é", MaxTitle+1): false,
	} {
		if err := CheckTitle(title); (err == nil) != ok {
			t.Errorf("%q: %v", title, err)
		}
	}
}
