package scenes

import (
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/storage/settings"
	"tournament-duel/internal/ui"
)

// twoPeople returns a game of ready-made teams, both led by people here.
func twoPeople(rules duel.Rules) play.Game { return presetGame(rules, record.Person) }

// A sight is all that a person at the device can take in at one moment.
type sight struct{ place, mirror, liveRegion, triangles string }

// A snoop is the other seat, who opens all that can be opened.
type snoop struct {
	*player
	sights []sight
}

func (s *snoop) look(place string) {
	s.Wait(0.5) // for the last press to die away
	s.Surface().Refresh()
	s.Send()
	picture := fnv.New64()
	canvas := s.Surface().Canvas()
	for _, index := range canvas.Indices {
		vertex := canvas.Vertices[index]
		vertex.U, vertex.V = 0, 0 // where a mask lies in the atlas is not to be seen
		_, _ = fmt.Fprint(picture, vertex)
	}
	s.sights = append(s.sights, sight{
		place: place, mirror: fmt.Sprint(s.Surface().Mirror(nil)),
		liveRegion: strings.Join(s.Platform.LiveRegion, "\n"), triangles: fmt.Sprint(picture.Sum64()),
	})
}

// visit presses controls in turn, and looks after each.
func (s *snoop) visit(ids ...string) {
	for _, id := range ids {
		s.Press(id)
		s.look(id)
	}
}

// visitMenu opens each sheet of the pause menu.
func (s *snoop) visitMenu() {
	for _, id := range []string{"rules", "menu-log", "plans"} {
		s.visit("menu")
		if s.Has(id) {
			s.visit(id)
		}
		s.Press("close")
	}
}

// visitLibrary quits, goes through the Library, and comes back.
func (s *snoop) visitLibrary() {
	s.Press("menu", "quit")
	s.visit("confirm", "library", "match-1", "close", "tab-Teams", "back", "continue")
}

func TestNothingThatTheOtherSeatCanReachDependsOnASecret(t *testing.T) {
	t.Parallel()
	unbuilt := play.Game{Record: record.Record{Rules: duel.Advanced.Rules()}}
	build := func(d *player) {
		d.Type("hp", "77")
		d.Press("slot-2", "tools", "random", "tools", "mask", "mask-Toad", "teams", "keep", "save")
	}
	order := func(d *player) {
		d.Press("shuffle", "shuffle", "hint", "follow", "fighter-1", "fighter-4", "menu", "plans", "plan-1-next", "close")
	}
	passed := func(ids ...string) func(*snoop) {
		return func(s *snoop) {
			s.look("hand-over")
			s.visitMenu()
			s.visit("ready")
			s.visit(ids...)
			s.visitMenu()
			s.visitLibrary()
		}
	}
	for name, test := range map[string]struct {
		game play.Game
		// secret is what Ember does in one of the two matches. Ember then leaves by the plain way, or by the sly one.
		secret     func(*player)
		plain, sly []string
		explore    func(*snoop)
	}{
		"a team":                {unbuilt, build, []string{"field"}, []string{"field"}, passed("teams", "keep", "close", "tools", "random", "undo")},
		"an order":              {twoPeople(duel.Advanced.Rules()), order, []string{"lock"}, []string{"autoplay", "repeat"}, passed("hint", "follow", "shuffle")},
		"a team left by Quit":   {unbuilt, build, quitting(), quitting(), afterQuit},
		"an order left by Quit": {twoPeople(duel.Advanced.Rules()), order, quitting(), quitting(), afterQuit},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			plain := snoopOn(t, test.game, func(d *player) { d.Press(test.plain...) }, test.explore)
			sly := snoopOn(t, test.game, func(d *player) {
				test.secret(d)
				d.Press(test.sly...)
			}, test.explore)
			for i := range min(len(plain), len(sly)) {
				if plain[i] != sly[i] {
					t.Fatalf("sight %d gives the secret away:\n%+v\n%+v", i, plain[i], sly[i])
				}
			}
		})
	}
}

func quitting() []string { return []string{"menu", "quit", "confirm"} }

func afterQuit(s *snoop) {
	s.look("title")
	s.visit("library", "tab-Teams", "back", "classic", "start", "teams")
}

// snoopOn lets Ember take a turn in a game, and returns what the other seat then finds.
func snoopOn(t *testing.T, game play.Game, turn func(*player), explore func(*snoop)) []sight {
	t.Helper()
	d := veteran(t)
	d.ChangeSettings(func(s *settings.Settings) { s.ReducedMotion = new(true) }) // so that the flames do not tell the time
	d.app.Begin(game)
	d.Press("ready")
	turn(d)
	d.Rand = rand.New(rand.NewPCG(3, 4)) // how often the dice have been thrown says nothing of how they fell
	s := &snoop{player: d}
	explore(s)
	return s.sights
}

func TestTheSecondOrdersHintsAreGoneWhenTheBattleBegins(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	d.app.Begin(twoPeople(duel.Basic.Rules()))
	d.Press("ready", "lock", "ready", "shuffle")
	isOrder := func(said string) bool { return strings.HasPrefix(said, "Your order") }
	if !slices.ContainsFunc(d.Platform.LiveRegion, isOrder) {
		t.Error("Tide is not told its own order")
	}
	d.Press("lock")
	if slices.ContainsFunc(d.Platform.LiveRegion, isOrder) {
		t.Errorf("the live region holds %q", d.Platform.LiveRegion)
	}
}

func TestAKeptTeamIsItsKeepersUntilBothAreFielded(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	d.app.Begin(play.Game{Record: record.Record{Rules: duel.Basic.Rules()}})
	d.Press("ready", "teams", "keep")
	d.Type("title", "Sly")
	d.Key(ui.KeyEnter)
	d.Press("teams")
	d.Expect("Sly")
	d.Press("close", "field", "ready", "teams", "keep")
	d.Type("title", "Sly") // to refuse it would give Ember's away
	d.Press("save", "field")
	d.Press(quitting()...)
	d.Press("library", "tab-Teams")
	d.Expect("Sly\n", "Sly 2")
}

func TestEachOfTwoPeopleIsNamedAndHasOnlyTheirOwnPlans(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	d.app.Begin(twoPeople(duel.Rules{Set: duel.Advanced, Coins: 50}))
	plansOf := func(tribe, own, other string) {
		t.Helper()
		d.Press("menu", "plans")
		d.Expect(tribe + "'s plans")
		d.Await(own)
		if d.Has(other) {
			t.Errorf("%s can change the other's plans", tribe)
		}
		d.Press("close")
	}
	noPlans := func(where string) {
		t.Helper()
		d.Press("menu")
		if _, found := d.Find("plans"); found {
			t.Errorf("anyone can change plans %s", where)
		}
		d.Press("resume")
	}
	noPlans("at the hand-over")
	d.Press("ready")
	plansOf("Ember", "plan-1-next", "plan-5-next")
	d.Press("lock", "ready", "lock")
	noPlans("in the battle")
	playOut(d, "ready", "lock", "skip", "decline")
	d.Expect("Round 2: Ember decides")
	d.Check("upgrade-shared")
	plansOf("Ember", "plan-1-next", "plan-5-next")
	d.Press("decline")
	d.Await("decline")
	d.Expect("Tide decides")
	plansOf("Tide", "plan-5-next", "plan-1-next")
}

func TestNobodyLooksAwayWhoHasNoOrderToGive(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	game := uniformGame(duel.Basic.Rules(), duel.Stats{HP: 100, Attack: 30})
	game.SetSeat(duel.Team2, play.Seat{Occupant: play.Person})
	for slot := range duel.TeamSize - 1 {
		game.Record.Built[duel.Team2][slot].HP = 1
	}
	d.app.Begin(game)
	d.Press("ready", "lock", "ready", "lock", "skip")
	if d.Await("ready", "lock") == "ready" {
		t.Error("the device is passed")
	}
	d.Expect("Ember's order", "One rival is left")
}
