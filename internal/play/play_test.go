package play_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"tournament-duel/duel"
	"tournament-duel/internal/bot"
	"tournament-duel/internal/library"
	"tournament-duel/internal/play"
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

func open(t *testing.T, game *play.Game) *play.Session {
	t.Helper()
	s, err := play.Open(game, play.Terms{})
	must(t, err)
	return s
}

// decide makes one decision: the session's if it is automatic, and otherwise a random one.
func decide(t *testing.T, s *play.Session, rng *rand.Rand) {
	t.Helper()
	switch draft, view := s.Draft(), s.View(); {
	case s.Automatic():
		for ready := false; !ready; {
			ready = s.Think(300)
		}
		must(t, s.Act())
	case s.Stage() == play.Drafting:
		must(t, s.Pick(draft.Left()[rng.IntN(len(draft.Left()))]))
	case s.Stage() == play.Building:
		must(t, s.Build(roster.ReadyTeams()[rng.IntN(3)].Team))
	default:
		if id := view.Next().Fighter; id != 0 && rng.IntN(6) == 0 {
			s.SetPlan(id, play.Plan(rng.IntN(int(play.BuyWhatWins)+1)))
		}
		choices := view.AppendChoices(nil)
		must(t, s.Choose(choices[rng.IntN(len(choices))]))
	}
}

func TestRestoringAfterEveryDecisionChangesNothing(t *testing.T) {
	for seed := range uint64(45) {
		game := play.Game{Seed: seed, Record: record.Record{Rules: duel.RuleSet(1 + seed%3).Rules()}}
		level := bot.Level(seed % 5)
		if game.Record.Rules.Set != duel.Basic { // the others think long, and Basic shows what they remember
			level = min(level, bot.Warrior)
		}
		game.Record.Levels[seed%2] = level
		if game.Record.Rules.HasCallOuts() && seed%4 != 0 {
			game.Record.Pool = roster.NewDraft(seed).Pool
		}
		backend := store.Memory{}
		save := library.NewSave(store.New(backend, time.Now), game)
		steady, restored := open(t, &game), open(t, &save.Value)
		dice, sameDice := rand.New(rand.NewPCG(seed, 0)), rand.New(rand.NewPCG(seed, 0))
		for steady.Stage() != play.Finished {
			decide(t, steady, dice)
			decide(t, restored, sameDice)
			save.Save()
			saves := library.Saves(store.New(backend, time.Now))
			if len(saves) != 1 {
				t.Fatalf("seed %d: there are %d saves", seed, len(saves))
			}
			save = saves[0]
			restored = open(t, &save.Value)
			if restored.View() != steady.View() || restored.Record.String() != steady.Record.String() || restored.Draft() != steady.Draft() || restored.Plans != steady.Plans {
				t.Fatalf("seed %d: the games part after %d choices", seed, len(steady.Record.Choices))
			}
		}
	}
}

func presetSession(t *testing.T, set duel.RuleSet) *play.Session {
	teams := roster.ReadyTeams()
	return open(t, &play.Game{Record: record.Record{
		Rules: set.Rules(), Levels: [2]bot.Level{record.Person, bot.Warrior}, Built: [2]roster.Team{teams[0].Team, teams[1].Team},
	}})
}

func TestKeepGoingRepeatsUntilSomeoneFalls(t *testing.T) {
	s := presetSession(t, duel.Basic)
	s.SetPace(duel.Team1, play.KeepGoing)
	must(t, s.Choose(duel.Order(3, 1, 4, 2)))
	for s.Automatic() {
		decide(t, s, nil)
	}
	board := play.NewBoard(s.Record)
	board.Show(s.TakeEvents()...)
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
	plans := [...]play.Plan{play.BuySpeed, play.KeepCoins, play.BuyDefense, play.BuySpeed}
	for slot, id := range duel.Team1.Fighters() {
		s.SetPlan(id, plans[slot])
	}
	s.SetPace(duel.Team1, play.Finish)
	for s.Automatic() {
		decide(t, s, nil)
	}
	bought := 0
	for _, event := range s.TakeEvents() {
		if e, ok := event.(duel.Upgraded); ok && e.Fighter.ID.Side() == duel.Team1 {
			bought++
			if play.Plan(e.Stat) != plans[e.Fighter.ID.Slot()] {
				t.Errorf("fighter %d bought %v", e.Fighter.ID, e.Stat)
			}
		}
	}
	if s.Stage() != play.Finished || bought == 0 {
		t.Errorf("the stage is %v after %d purchases", s.Stage(), bought)
	}
}

func TestBoardAgreesWithTheMatch(t *testing.T) {
	s, rng := presetSession(t, duel.Advanced), rand.New(rand.NewPCG(1, 1))
	board := play.NewBoard(s.Record)
	for s.Stage() != play.Finished {
		decide(t, s, rng)
		for _, event := range s.TakeEvents() {
			board.Show(event)
			if blow, ok := event.(duel.Struck); ok && blow.Target.Defeated() && board.Card(blow.Target.ID).FellIn != board.Round {
				t.Fatalf("as it falls in round %d, the board has %+v", board.Round, board.Card(blow.Target.ID))
			}
		}
		view := s.View()
		for _, card := range board.Cards {
			if card.Fighter != view.Fighter(card.ID) || card.HP != max(card.StartHP-card.Taken, 0) {
				t.Fatalf("the board has %+v, and the match %+v", card, view.Fighter(card.ID))
			}
		}
	}
}

func TestTurnLinksCarryAWholeMatch(t *testing.T) {
	for _, pool := range [][roster.PoolSize]roster.Recruit{roster.NewDraft(1).Pool, {}} {
		stores, rng := [2]*store.Store{newStore(), newStore()}, rand.New(rand.NewPCG(1, 1))
		save := library.NewSave(stores[0], play.Game{Record: record.Record{ID: 9, Rules: duel.Arena.Rules(), Pool: pool}})
		save.Value.SetSeat(duel.Team2, play.Seat{Occupant: play.Friend})
		s := open(t, &save.Value)
		for holder := 0; len(library.Saves(stores[holder])) == 0 || !library.Saves(stores[0])[0].Value.Finished() || !library.Saves(stores[1])[0].Value.Finished(); {
			for s.Stage() != play.Finished && (s.Automatic() || s.LedBy(s.Turn(), play.Person)) {
				decide(t, s, rng)
			}
			save.Save()
			link, err := record.ParseLink(record.Link{Purpose: record.Turn, Record: s.Record}.At(""))
			must(t, err)
			holder = 1 - holder
			save, s, err = library.Receive(stores[holder], link.Record)
			must(t, err)
			save.Save()
		}
		ours, theirs := library.Saves(stores[0]), library.Saves(stores[1])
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
	game := play.Game{Record: held}
	game.SetSeat(turn, play.Seat{Occupant: play.Friend})
	library.NewSave(st, game).Save()
	for cause, picks := range map[string][]uint8{"earlier": {}, "does not continue": {1, 0}, "for your side": {0, 1, 2, 3, 4}} {
		sent := held
		sent.Picks = picks
		if _, _, err := library.Receive(st, sent); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("want %q, got %v", cause, err)
		}
	}
	if saves := library.Saves(st); len(saves) != 1 || saves[0].Value.Record.String() != held.String() {
		t.Error("a refused link changed what is stored")
	}
}

func TestRematchSwapsSeats(t *testing.T) {
	s := presetSession(t, duel.Advanced)
	s.SetPlan(2, play.BuySpeed)
	must(t, s.Choose(duel.Order(1, 2, 3, 4)))
	again := s.Rematch(5)
	if r := again.Record; !again.Alone(duel.Team2) || r.Built[duel.Team2] != s.Record.Built[duel.Team1] || again.Plans[5] != play.BuySpeed || len(r.Choices) > 0 {
		t.Errorf("the rematch is %+v", again)
	}
}

func TestActNeedsNoThinkingFirst(t *testing.T) {
	game := play.Game{Seed: 3, Record: record.Record{Rules: duel.Arena.Rules(), Levels: [2]bot.Level{bot.Elder, bot.Warrior}}}
	sliced, direct := open(t, new(game)), open(t, new(game))
	for sliced.Stage() != play.Finished {
		decide(t, sliced, nil)
		must(t, direct.Act())
	}
	if direct.Record.String() != sliced.Record.String() {
		t.Errorf("acting at once gives %v, and thinking in slices %v", direct.Record, sliced.Record)
	}
	if err := direct.Act(); !errors.Is(err, duel.ErrChoice) {
		t.Errorf("acting after the end gives %v", err)
	}
}

func TestActLeavesAPersonsDecisionAlone(t *testing.T) {
	s := presetSession(t, duel.Basic)
	if err := s.Act(); !errors.Is(err, duel.ErrChoice) || s.Changes() != 0 {
		t.Errorf("got %v after %d changes", err, s.Changes())
	}
}

func TestASeatIsReadBackAsItWasSet(t *testing.T) {
	var game play.Game
	for _, seat := range []play.Seat{{Occupant: play.Friend}, play.ComputerSeat(bot.Elder), {Occupant: play.Person}} {
		game.SetSeat(duel.Team2, seat)
		if got := game.Seat(duel.Team2); got != seat || !game.LedBy(duel.Team1, play.Person) {
			t.Errorf("set %+v, and the game is %+v", seat, game)
		}
	}
}

func TestTermsCanFinishASessionEarly(t *testing.T) {
	game := presetSession(t, duel.Basic).Game
	s, err := play.Open(game, play.Terms{Over: func(m *duel.Match) bool { return m.Round() > 2 }})
	must(t, err)
	s.SetPace(duel.Team1, play.Finish)
	for s.Automatic() {
		must(t, s.Act())
	}
	if _, won := s.Winner(); won || s.Stage() != play.Finished || s.Round() != 3 {
		t.Errorf("it stopped in round %d, at stage %v", s.Round(), s.Stage())
	}
}
