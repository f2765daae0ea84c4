package library

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"tournament-duel/duel"
	"tournament-duel/internal/extras/campus"
	"tournament-duel/internal/extras/semester"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/modes/online"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/storage/store"
)

// A state is a game and all that has happened in it. A later state's history begins with an earlier one's.
type state struct{ game, history string }

func (s state) covers(other state) bool {
	return s.game == other.game && strings.HasPrefix(s.history, other.history)
}

// An activity is one kind of save, as a player goes about it.
type activity interface {
	// play makes a move in the game that a tab has open, or in another, and returns the state that it has saved.
	play(tab *tab, dice *rand.Rand) state
	stored(s *store.Store) []state
}

type games[T store.Value] struct {
	kind    func(*store.Store) store.Kind[T]
	begin   func(id uint32) T
	move    func(*T, *rand.Rand)
	history func(*T) string
}

func (g games[T]) stateOf(s *store.Store, value *T) state {
	return state{g.kind(s).Name + " " + g.kind(s).ID(value), g.history(value)}
}

func (g games[T]) play(tab *tab, dice *rand.Rand) state {
	kind := g.kind(tab.store)
	save, _ := tab.open[kind.Name].(*store.Save[T])
	switch all := kind.All(); {
	case save == nil && len(all) == 0 || dice.IntN(8) == 0:
		save = kind.New(g.begin(dice.Uint32()))
	case len(all) > 0 && (save == nil || dice.IntN(5) == 0):
		save = all[dice.IntN(len(all))]
	case dice.IntN(2) == 0: // a tab does not always notice the other before its player moves
		save.Refresh()
	}
	tab.open[kind.Name] = save
	g.move(&save.Value, dice)
	save.Write()
	return g.stateOf(tab.store, &save.Value)
}

func (g games[T]) stored(s *store.Store) (states []state) {
	for _, save := range g.kind(s).All() {
		states = append(states, g.stateOf(s, &save.Value))
	}
	return states
}

// lessons stand for all the bests.
type lessons struct{}

func (lessons) play(tab *tab, dice *rand.Rand) state {
	name := fmt.Sprint("lesson-", dice.Uint32())
	progress.Load(tab.store).Learn(progress.Lesson(name))
	return state{game: name}
}

func (lessons) stored(s *store.Store) (states []state) {
	for name := range progress.Stored(s).Get() {
		states = append(states, state{game: name})
	}
	return states
}

func activities(t *testing.T) []activity {
	team := roster.ReadyTeams()[0].Team
	arena := record.New(duel.Arena.Rules(), true, 1)
	world, err := campus.New(campus.Setup{World: campus.Story, Name: "Ana"}, rand.New(new(rand.PCG)))
	if err != nil {
		t.Fatal(err)
	}
	campusStart, err := world.Save()
	if err != nil {
		t.Fatal(err)
	}
	return []activity{
		lessons{},
		games[Team]{teams,
			func(id uint32) Team { return Team{Title: fmt.Sprint(id), Team: team} },
			func(*Team, *rand.Rand) {},
			func(*Team) string { return "" },
		},
		games[play.Game]{Matches,
			func(id uint32) play.Game {
				return play.Game{Record: record.Record{ID: id, Rules: duel.Basic.Rules(), Built: [2]roster.Team{team, team}}}
			},
			playMatch,
			func(g *play.Game) string { return string(g.Record.Choices) },
		},
		games[Attempt]{Runs,
			func(id uint32) Attempt { return newAttempt(t, id) },
			playRun,
			func(a *Attempt) string { return strings.TrimSuffix(fmt.Sprintf("%d", a.Run.Moves), "]") },
		},
		games[online.Table]{Tables,
			func(id uint32) online.Table {
				return online.Invitation{Secret: fmt.Appendf(nil, "%016d", id), Host: "Ana", Terms: arena}.Accept("Bo")
			},
			playTable,
			func(table *online.Table) string { return table.Books[online.Guest][0].Moves },
		},
		games[Term]{Terms,
			func(id uint32) Term {
				return Term{ID: fmt.Sprint(id), Record: semester.Record{World: semester.RandomWorld(1)}}
			},
			playTerm,
			func(term *Term) string { return strings.TrimSuffix(fmt.Sprint(term.Turns), "]") },
		},
		games[CampusGame]{CampusGames,
			func(id uint32) CampusGame { return CampusGame{ID: fmt.Sprint(id), Game: campusStart} },
			func(g *CampusGame, _ *rand.Rand) { g.Changes++ },
			func(g *CampusGame) string { return strings.Repeat(".", g.Changes) },
		},
	}
}

func playMatch(g *play.Game, dice *rand.Rand) {
	if !g.Finished() {
		m, _ := g.Record.Replay(nil)
		g.Record.Choices = append(g.Record.Choices, uint8(dice.IntN(min(2, len(m.AppendChoices(nil))))))
	}
}

// playTable picks first, resigns and asks for a rematch. Two devices that take one turn differently are online's to test.
func playTable(table *online.Table, _ *rand.Rand) {
	switch m := table.Current(); {
	case m.Over:
		table.AskForRematch()
	case m.Steps[m.Here].Decides():
		table.Play(play.Decision{After: m.Record})
	default:
		table.Resign()
	}
}

func playTerm(term *Term, dice *rand.Rand) {
	game, _, _ := term.Replay()
	_, _ = term.Play(&game, semester.Action{Key: semester.Keypad()[dice.IntN(2)]}, semester.NoEvents) // a wall or the term's end is no move
}

// A tab is the game in one window, until that is reloaded.
type tab struct {
	store *store.Store
	// open holds a save of each kind.
	open map[string]any
	// unsaved is what the player has done since the game last said that all was saved.
	unsaved []state
}

func openTab(backend store.Backend, now func() time.Time) *tab {
	s := store.New(backend, now)
	Migrate(s)
	return &tab{store: s, open: map[string]any{}}
}

// A fillable backend refuses all but removals while it is full.
type fillable struct {
	store.Memory
	full bool
}

func (f *fillable) Write(key, text string) error {
	if f.full && text != "" {
		return errors.New("it is full")
	}
	return f.Memory.Write(key, text)
}

func TestNothingEarnedIsLostOrDoubled(t *testing.T) {
	seeds := uint64(200)
	if testing.Short() {
		seeds = 20
	}
	all := activities(t)
	for seed := range seeds {
		dice := rand.New(rand.NewPCG(seed, 0))
		// With only two kinds in play, the tabs often meet in one game.
		pair := []activity{all[seed%uint64(len(all))], all[dice.IntN(len(all))]}
		if err := playInTwoTabs(pair, dice); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
	}
}

func playInTwoTabs(activities []activity, dice *rand.Rand) error {
	const steps = 60
	backend := &fillable{Memory: store.Memory{}}
	wrongClock := func() time.Time { return time.Unix(1_800_000_000+dice.Int64N(1e8), 0) }
	tabs := [2]*tab{openTab(backend, wrongClock), openTab(backend, wrongClock)}
	exports := []string{string(tabs[0].store.Export())}
	var earned []state
	for step := range steps {
		i := dice.IntN(len(tabs))
		switch tab := tabs[i]; dice.IntN(14) {
		case 0:
			tabs[i] = openTab(backend, wrongClock)
		case 1, 2:
			backend.full = !backend.full
		case 3:
			exports = append(exports, string(tab.store.Export()))
		case 4:
			if err := importAll(tab.store, exports[dice.IntN(len(exports))]); err != nil {
				return err
			}
		default:
			tab.unsaved = append(tab.unsaved, activities[dice.IntN(len(activities))].play(tab, dice))
		}
		if tab := tabs[i]; dice.IntN(2) == 0 {
			tab.store.Retry()
		}
		if tab := tabs[i]; !tab.store.HasUnsaved() {
			earned = append(earned, tab.unsaved...)
			tab.unsaved = nil
		}
		if err := checkStored(activities, openTab(maps.Clone(backend.Memory), time.Now).store, earned); err != nil {
			return fmt.Errorf("step %d: %w", step, err)
		}
	}
	return nil
}

func importAll(s *store.Store, file string) error {
	work, err := s.BeginImport(file, Collections(s))
	for err == nil && work.Done() < 1 {
		work.Step()
	}
	return err
}

// checkStored returns an error unless a store holds all that was earned, and no game twice but for two that have gone different ways.
func checkStored(activities []activity, s *store.Store, earned []state) error {
	var held []state
	for _, a := range activities {
		states := a.stored(s)
		for i, one := range states {
			for j, other := range states {
				if i != j && one.covers(other) {
					return fmt.Errorf("%q is there twice", other)
				}
			}
		}
		held = append(held, states...)
	}
	for _, want := range earned {
		if !slices.ContainsFunc(held, func(s state) bool { return s.covers(want) }) {
			return fmt.Errorf("%q is not among %q", want, held)
		}
	}
	if problems := s.Problems(); len(problems) > 0 {
		return errors.New(problems[0])
	}
	return nil
}
