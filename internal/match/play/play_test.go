package play_test

import (
	"errors"
	"math/rand/v2"
	"testing"
	"time"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/store"
)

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
			game.Record.Pool = roster.DraftFor(duel.Arena, seed).Pool
		}
		backend := store.Memory{}
		save := library.Matches(store.New(backend, time.Now)).New(game)
		steady, restored := open(t, &game), open(t, &save.Value)
		dice, sameDice := rand.New(rand.NewPCG(seed, 0)), rand.New(rand.NewPCG(seed, 0))
		for steady.Stage() != play.Finished {
			decide(t, steady, dice)
			decide(t, restored, sameDice)
			save.Write()
			saves := library.Matches(store.New(backend, time.Now)).All()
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
			if card.Fighter != view.Fighter(card.ID) || card.HP != max(card.Build.HP-card.Taken, 0) {
				t.Fatalf("the board has %+v, and the match %+v", card, view.Fighter(card.ID))
			}
		}
	}
}

func TestTurnLinksCarryAWholeMatch(t *testing.T) {
	for _, pool := range [][roster.PoolSize]roster.Recruit{roster.DraftFor(duel.Arena, 1).Pool, {}} {
		rng := rand.New(rand.NewPCG(1, 1))
		game := play.Game{Record: record.Record{ID: 9, Rules: duel.Arena.Rules(), Pool: pool}}
		game.SetSeat(duel.Team2, play.Seat{Occupant: play.Friend})
		holder := open(t, &game)
		var other *play.Session
		for holder.Stage() != play.Finished || other.Stage() != play.Finished {
			for holder.Stage() != play.Finished && (holder.Automatic() || holder.LedBy(holder.Turn(), play.Person)) {
				decide(t, holder, rng)
			}
			link, err := record.ParseLink(record.Link{Purpose: record.Turn, Record: holder.Record}.At(""))
			must(t, err)
			if other == nil {
				joined, _ := play.Join(link.Record)
				other = open(t, &joined)
			}
			if ours, err := other.Follow(&link.Record); ours || err != nil {
				t.Fatalf("following gives %v, %v", ours, err)
			}
			holder, other = other, holder
		}
		if holder.Record.String() != other.Record.String() {
			t.Error("the two ends hold different games")
		}
	}
}

func TestALinkIsRelatedToTheMatchHeld(t *testing.T) {
	held := play.Game{Record: record.Record{ID: 9, Rules: duel.Arena.Rules(), Pool: roster.DraftFor(duel.Arena, 1).Pool, Picks: []uint8{0}}}
	for want, picks := range map[play.Relation][]uint8{play.Earlier: {}, play.Same: {0}, play.Later: {0, 1}, play.Diverged: {1, 0}} {
		sent := held.Record
		sent.Picks = picks
		if got := held.Relate(&sent); got != want {
			t.Errorf("the picks %v have relation %d, want %d", picks, got, want)
		}
	}
}

func TestRematchSwapsSeats(t *testing.T) {
	s := presetSession(t, duel.Advanced)
	s.SetPlan(2, play.BuySpeed)
	must(t, s.Choose(duel.Order(1, 2, 3, 4)))
	again := s.Rematch(5)
	if r := again.Record; !again.Alone(duel.Team2) || r.Built[duel.Team2] != s.Record.Built[duel.Team1] || again.Plans != [8]play.Plan{} || len(r.Choices) > 0 {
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

func TestDelegationNotesOnlyWhatTheComputerDecides(t *testing.T) {
	for name, tc := range map[string]struct {
		pace             play.Pace
		plan             play.Plan
		orders, upgrades bool
	}{
		"keep going":        {play.KeepGoing, play.BuySpeed, false, false},
		"best buy":          {play.KeepGoing, play.BuyWhatWins, false, true},
		"finish":            {play.Finish, play.Ask, true, true},
		"finish with plans": {play.Finish, play.KeepCoins, true, false},
	} {
		s := presetSession(t, duel.Advanced)
		for _, id := range duel.Team1.Fighters() {
			s.SetPlan(id, tc.plan)
		}
		for s.Stage() != play.Finished {
			s.SetPace(duel.Team1, tc.pace)
			view, index := s.View(), len(s.Record.Choices)
			must(t, s.Act())
			want := tc.orders
			if view.Next().Phase == duel.Upgrading {
				want = tc.upgrades
			}
			want = want && view.Side == duel.Team1 && len(view.AppendChoices(nil)) > 1 && !play.Futile(&view.Match)
			if s.Delegation.Choices.Has(index) != want {
				t.Errorf("%s: choice %d, %+v, is delegated: %v", name, index, view.Next(), !want)
			}
		}
		if s.Delegation.ByFinish != (tc.pace == play.Finish) {
			t.Errorf("%s: ByFinish is %v", name, s.Delegation.ByFinish)
		}
	}
}

func TestARivalsChoicesDoNotDependOnThePlayersPace(t *testing.T) {
	// These fighters last, so that a deeper search finds other choices.
	game := play.Versus(duel.Arena.Rules(), bot.Chief, roster.ReadyTeams()[1].Team)
	game.Record.Built[duel.Team1] = roster.ReadyTeams()[0].Team
	for side := range game.Record.Built {
		for slot := range duel.TeamSize {
			game.Record.Built[side][slot].Stats = roster.Fit(duel.Stats{Attack: 8 + 2*slot, Defense: 9 - slot, Speed: side + slot})
		}
	}
	hurried, byHand := open(t, new(game)), open(t, new(game))
	hurried.SetPace(duel.Team1, play.Finish)
	for hurried.Round() <= 2 {
		view := byHand.View()
		must(t, hurried.Act())
		if view.Side == duel.Team2 {
			must(t, byHand.Act())
		} else {
			must(t, byHand.Choose(view.AppendChoices(nil)[hurried.Record.Choices[len(byHand.Record.Choices)]]))
		}
		if hurried.Record.String() != byHand.Record.String() {
			t.Fatalf("the chief's choice %d differs", len(byHand.Record.Choices))
		}
	}
}
