package scenes

import (
	"fmt"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/modes/gauntlet"
	"tournament-duel/internal/modes/puzzle"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/storage/store"
	"tournament-duel/internal/ui"
)

// wisestOrder returns the order that leaves the player furthest ahead after one round.
func wisestOrder(view *duel.View) duel.Choice {
	lead := func(order duel.Choice) (hp int) {
		after := view.Match
		_ = after.Advance(order) // it is legal
		for slot, id := range gauntlet.PlayerSide.Fighters() {
			hp += after.Fighter(id).HP - after.Fighter(gauntlet.RivalSide.Fighters()[slot]).HP
		}
		return hp
	}
	return slices.MaxFunc(view.AppendChoices(nil), func(a, b duel.Choice) int { return lead(a) - lead(b) })
}

// firstPurchase returns the first offer that a run has the coins and the room for, or -1.
func firstPurchase(run *gauntlet.Run) int {
	for i, offer := range run.Offers {
		if !run.NeedsRoom(offer) && run.Allows(gauntlet.Buy(i, 0)) {
			return i
		}
	}
	return -1
}

// stepRun plays a fight or makes one move, with no screen.
func stepRun(run *gauntlet.Run) error {
	switch offer := firstPurchase(run); {
	case run.Phase == gauntlet.Fighting:
		return run.FightWith(wisestOrder)
	case offer >= 0:
		return run.Play(gauntlet.Buy(offer, 0))
	}
	return run.Play(gauntlet.Challenge(0))
}

// statesOfARun returns a copy of a run after each of its steps, for the first seed that ends in a phase.
func statesOfARun(t *testing.T, end gauntlet.Phase) []*gauntlet.Run {
	t.Helper()
	for seed := range uint32(200) {
		run, err := gauntlet.New(gauntlet.Terms{Seed: seed, Tier: gauntlet.FirstTier})
		var states []*gauntlet.Run
		for ; err == nil && !run.Over(); err = stepRun(run) {
			states = append(states, run.Clone())
		}
		if err != nil {
			t.Fatal(err)
		}
		if run.Phase == end && run.Cleared() > 0 && (end == gauntlet.Lost || len(states[len(states)-6].Totems) == gauntlet.MaxTotems) {
			return append(states, run)
		}
	}
	t.Fatalf("no run is %s", end)
	return nil
}

func firstState(states []*gauntlet.Run, phase gauntlet.Phase, cleared int) *gauntlet.Run {
	return states[slices.IndexFunc(states, func(r *gauntlet.Run) bool { return r.Phase == phase && r.Cleared() == cleared })].Clone()
}

// takeUp saves a run, and continues it from the title.
func takeUp(d *player, run *gauntlet.Run) {
	d.Clock = d.Clock.Add(time.Minute)
	library.Runs(d.Store).New(library.Attempt{ID: d.Rand.Uint32(), Run: *run}).Write()
	d.Home()
	d.Press("continue")
}

func latestAttempt(d *player) *library.Attempt { return &library.Runs(d.Store).All()[0].Value }

func latestRun(d *player) *gauntlet.Run { return &latestAttempt(d).Run }

// giveOrder swaps fighters on the screen until they stand in an order, and locks it in.
func giveOrder(d *tab, order duel.Choice) {
	for place, id := range order.Fighters() {
		if wanted, there := "fighter-"+strconv.Itoa(int(id)), d.offered("fighter-")[place]; there != wanted {
			d.Press(wanted, there)
			d.stride(1)
		}
	}
	d.Press("lock")
}

// playFight gives the wisest orders until the fight is over, and calls locked after each.
func playFight(t *testing.T, d *tab, locked func()) {
	t.Helper()
	for {
		switch id := d.Await("lock", "skip", "onward", "again", "rival-1"); id {
		case "lock":
			if len(d.offered("fighter-")) == 1 {
				t.Error("a lone fighter is asked for its order")
			}
			match, err := latestAttempt(d.player).Fight().Record.Replay(nil)
			if err != nil {
				t.Fatal(err)
			}
			giveOrder(d, wisestOrder(new(match.View(gauntlet.PlayerSide))))
			locked()
		case "skip":
			d.Press(id)
		default:
			return
		}
	}
}

// playGauntlet plays through the first stage, if it gets that far, and then gives up.
func playGauntlet(r *run) {
	decide := func(presses ...string) {
		r.stride(1)
		r.story.Moves = append(r.story.Moves, r.Words()+"\n"+strings.Join(presses, " "))
		r.Press(presses...)
		r.interrupt()
	}
	r.Press("gauntlet")
	decide("begin")
	for state := latestRun(r.player); !state.Over() && state.Cleared() < gauntlet.StageLength; state = latestRun(r.player) {
		switch offer := fmt.Sprint("offer-", firstPurchase(state)+1); {
		case state.Phase == gauntlet.Fighting:
			playFight(r.t, r.tab, r.interrupt)
		case offer == "offer-0":
			decide("rival-1", "challenge")
		default:
			decide(offer)
		}
	}
	if !latestRun(r.player).Over() {
		r.Press("onward", "menu", "abandon", "confirm")
	}
	r.Await("again")
	r.story.Endings = append(r.story.Endings, r.Words())
	r.story.Bests = append(r.story.Bests, progress.Stored(r.Store).Get())
	r.leave()
}

func TestTheGauntletsScreensFit(t *testing.T) {
	t.Parallel()
	states := statesOfARun(t, gauntlet.Won)
	for name, c := range map[string]struct {
		phase   gauntlet.Phase
		cleared int
		// tours are presses, after each list of which the screen is checked.
		tours [][]string
	}{
		"hiring":     {gauntlet.Shopping, 0, [][]string{{"offer-1"}, {"offer-2", "offer-4"}, {"rival-2"}, {"challenge"}}},
		"market":     {gauntlet.Shopping, 1, [][]string{{}, {"offer-1", "offer-3"}, {"offer-4"}, {"close", "member-1"}, {"close", "boss"}}},
		"first-boss": {gauntlet.Shopping, 2, [][]string{{}, {"rival-1"}, {"challenge"}}},
		"heights":    {gauntlet.Shopping, 7, [][]string{{}, {"offer-1"}, {"close", "offer-4"}, {"close", "totem-1"}, {"close", "rival-2"}}},
		"last-boss":  {gauntlet.Fighting, 8, [][]string{{}, {"rival"}, {"close", "team"}}},
		"champions": {gauntlet.Won, 9, [][]string{
			{}, {"share"}, {"close", "fights"}, {"entry-3"}, {"back", "close", "back"}, {"runs"},
			{"back", "collection"}, {"shelf-masks"}, {"shelf-bosses"}, {"shelf-tiers"},
		}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := veteran(t)
			takeUp(d, firstState(states, c.phase, c.cleared))
			for i, presses := range c.tours {
				d.Press(presses...)
				d.Wait(1.5)
				d.Check(fmt.Sprintf("gauntlet-%s-%d", name, i))
			}
		})
	}
}

func TestEveryTotemAndBandFitsTheMarket(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("it lays out 16 markets")
	}
	run := firstState(statesOfARun(t, gauntlet.Won), gauntlet.Shopping, 7)
	run.Rivals = slices.Clone(run.Rivals)
	bands, totems := gauntlet.Bands(), gauntlet.Totems()
	d := veteran(t)
	for i := range (len(totems) + 2) / 3 {
		for slot := range 3 {
			run.Offers[2+slot].Totem = totems[(3*i+slot)%len(totems)].Kind.Usual()
		}
		run.Rivals[1].Band = bands[i%len(bands)].Key
		takeUp(d, run)
		d.Expect(run.Offers[2].Totem.Text(), bands[i%len(bands)].Idea)
		d.Check(fmt.Sprint("gauntlet-totems-", i))
	}
}

func TestEveryBossHasItsEntrance(t *testing.T) {
	t.Parallel()
	run := firstState(statesOfARun(t, gauntlet.Won), gauntlet.Shopping, 8)
	d := veteran(t)
	for _, boss := range gauntlet.Bosses() {
		run.Boss.Boss = boss.Key
		run.Boss.Team[0].Name, run.Boss.Team[0].Power = boss.Giant, boss.Rule.Usual()
		run.Rivals = []gauntlet.Rival{run.Boss}
		takeUp(d, run)
		d.Press("rival-1")
		d.Wait(1)
		d.Expect(boss.Voice.Meeting, boss.Rule.Usual().Text(), boss.Advice)
		d.Check("gauntlet-boss-" + boss.Key)
	}
}

func TestTheAdviceNamesThePlaceThatBurns(t *testing.T) {
	t.Parallel()
	run := firstState(statesOfARun(t, gauntlet.Won), gauntlet.Fighting, 8)
	run.Rivals[0].Team[0].Power = duel.Brand.Usual()
	d := veteran(t)
	takeUp(d, run)
	d.Expect("in duel 1 burns")
}

func TestTheLastFightWinsTheRunAndNamesWhatItUnlocks(t *testing.T) {
	t.Parallel()
	states := statesOfARun(t, gauntlet.Won)
	won := states[len(states)-1]
	boss, _ := gauntlet.BossOf(won.Boss.Boss)
	d := veteranTab(t)
	takeUp(d.player, states[len(states)-2])
	playFight(t, d, func() {
		if run := latestRun(d.player); run.Phase != gauntlet.Fighting {
			t.Errorf("the run is %s before the battle has been shown", run.Phase)
		}
	})
	d.Wait(2.5)
	d.Expect(boss.Voice.Losing)
	d.Check("gauntlet-boss-fallen")
	d.reload()
	d.Press("gauntlet")
	if d.Has("begin") {
		t.Error("a new run can begin before the ending has been shown")
	}
	d.Press("continue")
	d.Wait(1.5)
	goal, _ := gauntlet.Unlocks(0).Next()
	next, _ := gauntlet.Unlocks(1).Next()
	d.Expect("Champions!", fmt.Sprint("Score: ", won.Score()), won.Rank().Title, "Best round", "Tier 2 is open", goal.Totems[0].Kind.Usual().Text(), next.Deed)
	d.Check("gauntlet-unlocks")
	d.Press("again")
	if terms := latestRun(d.player).Terms; terms.Tier != 2 || terms.Unlocks != 1 || terms.BossOf(2).Key == boss.Key {
		t.Errorf("one press starts a run on %+v", terms)
	}
}

func TestALostRunEndsAndIsLookedBackOn(t *testing.T) {
	t.Parallel()
	states := statesOfARun(t, gauntlet.Lost)
	lost := states[len(states)-1]
	d := veteranTab(t)
	takeUp(d.player, states[len(states)-2])
	playFight(t, d, func() {})
	d.Wait(2)
	d.Expect("Beaten by " + lost.LastFight().Rival.Name())
	d.Check("gauntlet-fallen")
	d.reload()
	if d.Has("continue") {
		t.Error("Continue leads back to an ending that has been seen")
	}
	d.Press("gauntlet", "runs", "entry-1")
	d.Expect("Fallen in", fmt.Sprint("Score: ", lost.Score()))
	d.Press("fights", "entry-1")
	d.Expect("Replay: Ember v " + lost.Fights[0].Rival.Name())
	d.Press("play-on", "lead-Ember")
	if !strings.Contains(strings.Join(d.Platform.Announced, " "), "practice") {
		t.Error("nothing says that playing on is practice")
	}
}

func TestARunsNextFightBeginsInTheOrderOfTheLast(t *testing.T) {
	t.Parallel()
	run := firstState(statesOfARun(t, gauntlet.Won), gauntlet.Fighting, 0)
	err := run.FightWith(func(view *duel.View) duel.Choice {
		order := view.Standing(gauntlet.PlayerSide)
		slices.Reverse(order)
		return duel.Order(order...)
	})
	if err != nil {
		t.Fatal(err)
	}
	d := veteranTab(t)
	takeUp(d.player, run)
	d.Press("offer-1", "member-2", "sell", "rival-1", "challenge")
	d.Await("lock")
	if got, want := d.offered("fighter-"), []string{"fighter-2", "fighter-1", "fighter-3"}; !slices.Equal(got, want) {
		t.Errorf("the order is %v, not %v", got, want)
	}
}

// The driver taps each button twice.
func TestEachTradeIsMadeOnce(t *testing.T) {
	t.Parallel()
	want := firstState(statesOfARun(t, gauntlet.Won), gauntlet.Shopping, 7)
	want.Coins = 100
	d := veteran(t)
	takeUp(d, want)
	d.Press("reroll-1", "offer-1", "replace-3", "offer-5", "replace-6", "totem-1", "sell", "member-2", fmt.Sprint("train-speed-", want.Team[1].TrainingPrice()))
	for _, move := range []gauntlet.Move{gauntlet.Reroll(), gauntlet.Buy(0, 2), gauntlet.Buy(4, 5), gauntlet.SellTotem(0), gauntlet.Train(1, duel.Speed)} {
		if err := want.Play(move); err != nil {
			t.Fatal(err)
		}
	}
	if got := latestRun(d); !slices.Equal(got.Moves, want.Moves) || got.Coins != want.Coins {
		t.Errorf("the moves are %v, not %v", got.Moves, want.Moves)
	}
}

func TestAnOldTabOfARunGivesWay(t *testing.T) {
	t.Parallel()
	states := statesOfARun(t, gauntlet.Won)
	for name, c := range map[string]struct {
		state *gauntlet.Run
		// The old tab makes its presses before the new one does, and then a last one.
		old, fresh []string
		last       string
	}{
		"on a sheet": {firstState(states, gauntlet.Shopping, 1), []string{"member-1"}, []string{"rival-2", "challenge"}, "sell"},
		"in a fight": {firstState(states, gauntlet.Fighting, 0), []string{"menu", "abandon"}, []string{"lock"}, "confirm"},
	} {
		old := veteranTab(t)
		takeUp(old.player, c.state)
		old.Press(c.old...)
		fresh := openTab(t, old.backend)
		fresh.Press("continue")
		fresh.Press(c.fresh...)
		want := latestRun(fresh.player).Moves
		old.Press(c.last)
		if runs := library.Runs(old.Store).All(); len(runs) != 1 || !slices.Equal(runs[0].Value.Run.Moves, want) {
			t.Errorf("%s, the old tab has changed the run or copied it", name)
		}
		if !strings.Contains(strings.Join(old.Platform.Announced, " "), "another tab") {
			t.Errorf("%s, the old tab says nothing", name)
		}
	}
}

func TestAnImportKeepsTheLaterStateOfARun(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	d.Press("daily", "daily-run")
	early := string(d.Store.Export())
	d.Press("offer-1", "offer-2", "offer-3")
	late := string(d.Store.Export())

	other := launch(t, store.Memory{})
	for _, file := range []string{early, late, early} {
		other.Import(file)
	}
	if runs := library.Runs(other.Store).All(); len(runs) != 1 || len(runs[0].Value.Run.Team) != gauntlet.StartingTeam {
		t.Errorf("the imports leave %d runs, or an early one", len(runs))
	}
}

func TestTheDailyRunOutlastsANewRunALinkAndMidnight(t *testing.T) {
	t.Parallel()
	d := veteranTab(t)
	d.Press("daily", "daily-run", "offer-1")
	d.Expect("Daily run")
	daily := latestRun(d.player)
	friends, err := gauntlet.New(daily.Terms)
	if err != nil {
		t.Fatal(err)
	}
	d.open(friends.Link(""))
	d.Press("accept", "menu", "quit", "confirm", "gauntlet", "begin")
	d.Clock = d.Clock.Add(24 * time.Hour)
	d.Home()
	d.Press("gauntlet")
	d.Check("gauntlet-camp")
	d.Press("begin", "confirm")
	d.Home()
	d.Press("gauntlet", "open-daily", "offer-2")
	if got := latestRun(d.player); got.Terms != daily.Terms || len(got.Team) != 2 || len(library.Runs(d.Store).All()) != 3 {
		t.Errorf("the camp leads to %+v, of %d runs", got.Terms, len(library.Runs(d.Store).All()))
	}
}

func TestARunsLinkGivesAFriendTheSeedAndTheScore(t *testing.T) {
	t.Parallel()
	states := statesOfARun(t, gauntlet.Lost)
	lost := states[len(states)-1]
	sender := veteran(t)
	takeUp(sender, lost)
	sender.Press("share", "copy-run")
	sent := sender.Platform.Clipboard
	if !strings.Contains(sent, string(lost.Team[0].Name)) || !strings.Contains(sent, lost.Totems[0].Kind.String()) {
		t.Errorf("%q lacks the team or its totems", sent)
	}

	friend := openTab(t, store.Memory{})
	friend.open(sent)
	friend.Expect(fmt.Sprint(lost.Score(), " points"))
	friend.Check("gauntlet-link")
	friend.Press("accept")
	if got := latestRun(friend.player); !reflect.DeepEqual(got.Offers, states[0].Offers) {
		t.Errorf("the friend starts from %+v", got.Offers)
	}
	friend.Press("menu", "abandon", "confirm")
	friend.Expect(fmt.Sprintf("Your friend's %d stands.", lost.Score()))
	friend.Check("gauntlet-unstarted")

	early, err := gauntlet.New(gauntlet.Daily(puzzle.DateOf(friend.Clock) + 2))
	if err != nil {
		t.Fatal(err)
	}
	for link, cause := range map[string]string{sent[:len(sent)-12]: "cut short", early.Link(""): "not out yet"} {
		friend.open(link)
		friend.Expect(cause)
		friend.Press("understood")
	}
}

func TestARunOfOtherNumbersSaysSoToSenderAndFriend(t *testing.T) {
	t.Parallel()
	states := statesOfARun(t, gauntlet.Lost)
	retuned := states[len(states)-1]
	retuned.Fights[0].Points++
	d := veteranTab(t)
	takeUp(d.player, retuned)
	d.Press("share", "copy-run")
	d.Expect("other numbers")
	d.open(d.Platform.Clipboard)
	d.Expect("other numbers", "Start a new run")
	d.Press("accept")
	d.Expect("Choose three")
}

// The file is what version 1 stored in the middle of a round, and must open for good. Never change it.
func TestAVersion1RunStillOpens(t *testing.T) {
	t.Parallel()
	file, err := os.ReadFile("testdata/v1-run.json")
	if err != nil {
		t.Fatal(err)
	}
	d := launch(t, store.Memory{})
	d.Drop("v1-run.json", string(file))
	d.Press("back", "continue")
	d.Await("offer-1")
	d.Check("gauntlet-migrated")
}

func TestARunIsPlayedByKeys(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	takeUp(d, firstState(statesOfARun(t, gauntlet.Won), gauntlet.Shopping, 4))
	for _, id := range []string{
		"offer-1", "replace-4", "boss", "close", "rival-2", "challenge", "team", "close", "menu", "abandon", "confirm", "again",
		"offer-2", "offer-3", "offer-4", "rival-1", "challenge",
	} {
		d.Await(id)
		for range len(d.Surface().Controls()) {
			if d.Surface().Focus() != id {
				d.Key(ui.KeyTab)
			}
		}
		d.Key(ui.KeyEnter)
	}
	d.Await("lock")
}

func TestAPageThatReloadsItselfComesBackToTheRun(t *testing.T) {
	t.Parallel()
	d := veteranTab(t)
	d.Press("gauntlet", "begin", "offer-1", "offer-2")
	for i, step := range [][]string{{"offer-3", "rival-1"}, {"challenge", "lock"}} {
		last := len(step) - 1
		d.Press(step[:last]...)
		bookmark := "#" + d.Platform.Fragment
		library.Matches(d.Store).New(presetGame(duel.Basic.Rules(), bot.Novice)).Write() // as another tab would
		d.reload()
		d.open(bookmark)
		d.Expect([]string{"Easier fight", "The rival shows its order"}[i])
		d.Press(step[last])
	}
	d.reload()
	d.open("#resume=last") // which release 24388d1 leaves
	d.Await("team")
}
