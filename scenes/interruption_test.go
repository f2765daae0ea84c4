package scenes

import (
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/modes/campaign"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/storage/store"
	"tournament-duel/internal/ui"
)

// A tab is a player whose page can be reloaded.
type tab struct {
	*player
	backend store.Backend
}

func openTab(t *testing.T, backend store.Backend) *tab { return &tab{launch(t, backend), backend} }

// reload keeps nothing but the backend. It uses the same canvas again, which is slow to make.
func (d *tab) reload() {
	d.Store = store.New(d.backend, d.Now)
	library.Migrate(d.Store)
	d.app = start(d.Shell, routes())
	d.Send()
}

// stride lets time pass in one long frame.
func (d *tab) stride(seconds float64) { d.Step(d.Viewport, nil, seconds) }

// offered returns the IDs of the enabled buttons that are among the wanted. One that ends in a dash stands for all that begin with it.
func (d *tab) offered(wanted ...string) []string {
	var ids []string
	for _, c := range d.Surface().Controls() {
		family, _, _ := strings.Cut(c.ID, "-")
		if c.Press != nil && !c.Disabled && (slices.Contains(wanted, c.ID) || slices.Contains(wanted, family+"-")) {
			ids = append(ids, c.ID)
		}
	}
	return ids
}

// A story is what a run leaves, which no reload may change.
type story struct {
	// Moves holds each press that decided something, with all that the screen said before it.
	Moves   []string
	Endings []string
	Bests   []progress.Bests
}

// A run plays matches by seeded choices, and may reload before and after each, and during each ending.
type run struct {
	*tab
	t       *testing.T
	reloads bool
	dice    *rand.Rand
	// advise, if set, returns the control to press in place of a random one.
	advise func() string
	story  story
}

func (r *run) interrupt() {
	if r.reloads {
		r.reload()
		r.Press("continue")
	}
}

func (r *run) ended() bool { return len(r.offered("rematch", "onward", "share-daily", "daily")) > 0 }

func (r *run) waiting() bool { return len(r.offered("copy-turn")) > 0 }

// options returns the presses that would decide something now.
func (r *run) options() []string {
	if r.Has("skip") { // whose fighters are only to look at
		return nil
	}
	if tip := r.offered("got-it"); len(tip) > 0 {
		return tip
	}
	if team := r.offered("field"); len(team) > 0 {
		return team
	}
	return r.offered("attack-plus", "recruit-", "fighter-", "lock", "buy-", "decline")
}

// reach goes on to the next decision, the friend's turn or the ending.
func (r *run) reach() {
	const mostFrames = 2000
	var earned progress.Bests
	for range mostFrames {
		if saves := library.Matches(r.Store).All(); r.reloads && earned == nil && len(saves) > 0 && saves[0].Value.Status == play.EndingDue {
			earned = progress.Stored(r.Store).Get()
			r.interrupt()
		}
		r.stride(0)
		r.stride(0) // in which a tip comes up
		if r.ended() {
			if r.reloads && !maps.Equal(earned, progress.Stored(r.Store).Get()) {
				r.t.Errorf("the last decision was saved with %v, and the ending has %v", earned, progress.Stored(r.Store).Get())
			}
			return
		}
		if ways := r.offered("accept", "build", "ready"); len(ways) > 0 {
			r.stride(1)
			r.Press(ways[0])
			continue
		}
		if r.waiting() || len(r.options()) > 0 {
			return
		}
		r.stride(1.5)
	}
	r.t.Fatalf("nothing comes of:\n%s", r.Words())
}

// move makes one decision. A reload may not lose the swap of two fighters any more than a choice.
func (r *run) move() {
	options := r.options()
	presses := []string{options[r.dice.IntN(len(options))]}
	swapping := strings.HasPrefix(presses[0], "fighter-") && !latest(r.player).Record.Rules.HasCallOuts()
	switch {
	case r.advise != nil && presses[0] != "got-it":
		presses = []string{r.advise()}
	case swapping && len(r.offered("lock")) > 0 && r.dice.IntN(3) > 0:
		presses = []string{"lock"}
	case swapping:
		fighters := r.offered("fighter-")
		presses = []string{fighters[0], fighters[len(fighters)-1]}
	}
	if !swapping {
		presses = confirmed(presses[0])
	}
	r.story.Moves = append(r.story.Moves, r.Words()+"\n"+strings.Join(presses, " "))
	r.stride(1)
	r.Press(presses...)
	r.stride(0.2)
}

// confirmed returns a press, followed by Send if it only chooses a fighter to call.
func confirmed(id string) []string {
	if strings.HasPrefix(id, "fighter-") {
		return []string{id, "send"}
	}
	return []string{id}
}

// playOn plays until the friend's turn or the ending, and reports whether it was the ending.
func (r *run) playOn() bool {
	for r.reach(); !r.ended(); r.reach() {
		r.interrupt()
		r.reach()
		if r.waiting() {
			return false
		}
		r.move()
		r.interrupt()
	}
	r.story.Endings = append(r.story.Endings, r.Words())
	r.story.Bests = append(r.story.Bests, progress.Stored(r.Store).Get())
	return true
}

// playToTheEnd also checks that nothing leads to the ending again.
func (r *run) playToTheEnd(presses ...string) {
	r.Press(presses...)
	r.playOn()
	r.leave()
}

func (r *run) leave() {
	r.reload()
	if r.Has("continue") {
		r.t.Error("Continue leads back to an ending that has been seen")
	}
}

// brawl returns a match of hard hitters, which is over in a few rounds.
func brawl(rules duel.Rules, rival bot.Level) play.Game {
	return play.Versus(rules, rival, uniformGame(rules, duel.Stats{HP: 50, Attack: 20, Speed: 3}).Record.Built[duel.Team2])
}

func against(game play.Game) func(*run) {
	return func(r *run) {
		r.app.Begin(game)
		r.playToTheEnd()
	}
}

func playLesson(r *run) {
	for _, answer := range lessonAnswers() {
		r.advise = func() string {
			r.Press(answer[:len(answer)-1]...)
			return answer[len(answer)-1]
		}
		r.playToTheEnd("learn")
	}
}

func playByLink(r *run) {
	game := play.Game{Record: record.Record{Rules: duel.Arena.Rules(), Pool: roster.DraftFor(duel.Arena, 3).Pool}}
	game.SetSeat(duel.Team2, play.Seat{Occupant: play.Friend})
	r.app.Begin(game)
	other := openTab(r.t, store.Memory{})
	pass := func(presses ...string) {
		r.stride(1)
		r.Press(presses...)
		send(r.player, other.player)
		r.tab, other = other, r.tab
	}
	for !r.playOn() {
		pass("copy-turn")
	}
	pass("last-turn", "copy-turn")
	r.playOn()
	r.leave()
	r.tab = other
	r.leave()
}

func TestReloadsChangeNothing(t *testing.T) {
	t.Parallel()
	twoPeople := brawl(duel.Advanced.Rules(), record.Person)
	twoPeople.Record.Built[duel.Team1] = roster.ReadyTeams()[0].Team
	for name, mode := range map[string]struct {
		play func(*run)
		// earns is a score that the last ending must have, so that the comparison is not between two empty hands.
		earns   string
		endings int
	}{
		"lesson": {playLesson, "first-lesson", len(lessonAnswers())},
		"road":   {func(r *run) { r.playToTheEnd("classic", "road", campaign.Rivals()[0].ModeKey(), "challenge") }, "rival-pim-1", 1},
		"daily puzzle": {func(r *run) {
			r.advise = r.solve
			r.playToTheEnd("daily", "puzzle")
			if tries := progress.Stored(r.Store).Get()["puzzle-2027-03-01-tries"]; tries != 1 {
				r.t.Errorf("one try counts as %d", tries)
			}
		}, "puzzle-2027-03-01", 1},
		"gauntlet":   {playGauntlet, "gauntlet.tier.1", 1},
		"quick":      {func(r *run) { r.playToTheEnd("versus", "quick") }, "", 1},
		"basic":      {against(brawl(duel.Basic.Rules(), bot.Elder)), "", 1},
		"advanced":   {against(brawl(duel.Rules{Set: duel.Advanced, Coins: 60}, bot.Warrior)), "", 1},
		"arena":      {against(brawl(duel.Arena.Rules(), bot.Elder)), "arena-lesson", 1},
		"two people": {against(twoPeople), "", 1},
		"link":       {playByLink, "arena-lesson", 2},
	} {
		for seed := range uint64(2) {
			t.Run(name+"/"+strconv.FormatUint(seed, 10), func(t *testing.T) {
				t.Parallel()
				var stories []story
				for _, reloads := range []bool{false, true} {
					r := &run{tab: openTab(t, store.Memory{}), t: t, reloads: reloads, dice: rand.New(rand.NewPCG(seed, 0))}
					r.Rand = rand.New(rand.NewPCG(seed, 1))
					r.Viewport = ui.Viewport{Width: 390, Height: 844, Ratio: 1}
					mode.play(r)
					stories = append(stories, r.story)
				}
				steady, reloaded := stories[0], stories[1]
				if len(steady.Endings) != mode.endings || mode.earns != "" && steady.Bests[mode.endings-1][mode.earns] == 0 {
					t.Fatalf("%d endings earned %v", len(steady.Endings), steady.Bests)
				}
				for i := range min(len(steady.Moves), len(reloaded.Moves)) {
					if steady.Moves[i] != reloaded.Moves[i] {
						t.Fatalf("move %d is:\n%s\n\nand after reloads:\n%s", i+1, steady.Moves[i], reloaded.Moves[i])
					}
				}
				if !reflect.DeepEqual(steady, reloaded) {
					t.Errorf("the run ends with %q and %v, and after reloads with %q and %v", steady.Endings, steady.Bests, reloaded.Endings, reloaded.Bests)
				}
			})
		}
	}
}
