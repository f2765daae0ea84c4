package scenes

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"tournament-duel/duel"
	"tournament-duel/internal/modes/gauntlet"
	"tournament-duel/internal/modes/puzzle"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/storage/store"
	"tournament-duel/internal/ui"
)

// wisestOrder returns the order that leaves the player furthest ahead after one round.
func wisestOrder(run *gauntlet.Run) (duel.Choice, error) {
	view, err := run.View()
	if err != nil {
		return duel.Choice{}, err
	}
	var best duel.Choice
	most := math.MinInt
	for _, order := range view.AppendChoices(nil) {
		after := run.Clone()
		if err := after.Order(order); err != nil {
			return best, err
		}
		match, _ := after.Fight().Record.Replay(nil) // the run has just replayed it
		lead := 0
		for slot, id := range gauntlet.PlayerSide.Fighters() {
			lead += match.Fighter(id).HP - match.Fighter(gauntlet.RivalSide.Fighters()[slot]).HP
		}
		if lead > most {
			best, most = order, lead
		}
	}
	return best, nil
}

// stepRun makes one decision with no screen: the easier rival, a totem where there is one, and attack for every coin.
func stepRun(run *gauntlet.Run) error {
	switch run.Phase {
	case gauntlet.Starting:
		return run.Start(0, 1)
	case gauntlet.Scouting:
		if slot := slices.IndexFunc(run.Team, func(m gauntlet.Member) bool { return m.Price() <= run.Coins }); slot >= 0 {
			return run.Buy(slot, duel.Attack)
		}
		return run.Challenge(0)
	case gauntlet.Rewarding:
		return run.Take(1, 0)
	}
	order, err := wisestOrder(run)
	if err != nil {
		return err
	}
	return run.Order(order)
}

// statesOfARun returns a copy of a run after each of its decisions, for the first seed that ends in a phase.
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
		if run.Phase == end && run.Cleared() > 0 {
			return append(states, run)
		}
	}
	t.Fatalf("no run is %s", end)
	return nil
}

func firstState(states []*gauntlet.Run, phase gauntlet.Phase, cleared int) *gauntlet.Run {
	return states[slices.IndexFunc(states, func(r *gauntlet.Run) bool { return r.Phase == phase && r.Cleared() == cleared })]
}

// takeUp saves a run as a newcomer's, and continues it from the title.
func takeUp(d *player, run *gauntlet.Run) {
	d.Clock = d.Clock.Add(time.Minute)
	library.Runs(d.Store).New(library.Attempt{Run: *run, Before: progress.Baseline{OpenTier: gauntlet.FirstTier}}).Write()
	progress.Load(d.Store).NoteRun(run)
	d.Home()
	d.Press("continue")
}

func latestRun(d *player) *gauntlet.Run { return &library.Runs(d.Store).All()[0].Value.Run }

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

// playRound gives the wisest order, and goes on to the next one or to the fight's ending.
func playRound(t *testing.T, d *tab) {
	t.Helper()
	d.Await("lock")
	order, err := wisestOrder(latestRun(d.player))
	if err != nil {
		t.Fatal(err)
	}
	giveOrder(d, order)
	for id := d.Await("skip", "next", "onward", "lock"); id == "skip" || id == "next"; id = d.Await("next", "onward", "lock") {
		d.Press(id)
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
	decide("starter-3", "starter-1", "set-out")
	for state := latestRun(r.player); !state.Over() && state.Cleared() < gauntlet.StageLength; state = latestRun(r.player) {
		switch {
		case state.Phase == gauntlet.Rewarding:
			decide("reward-2", "take")
		case state.Phase == gauntlet.Fighting:
			fightWithReloads(r)
		case state.Coins >= state.Team[0].Price():
			r.Press("team", fmt.Sprint("buy-defense-", state.Team[0].Price()), "close")
			r.interrupt()
		default:
			decide("rival-1", "challenge")
		}
	}
	if !latestRun(r.player).Over() {
		r.Press("menu", "abandon", "confirm")
	}
	r.Await("again")
	r.story.Endings = append(r.story.Endings, r.Words())
	r.story.Bests = append(r.story.Bests, progress.Stored(r.Store).Get())
	r.leave()
}

// fightWithReloads plays a fight, reloading before each round is shown and once its ending has been.
func fightWithReloads(r *run) {
	for r.Await("lock", "onward") == "lock" {
		r.story.Moves = append(r.story.Moves, r.Words())
		order, err := wisestOrder(latestRun(r.player))
		if err != nil {
			r.t.Fatal(err)
		}
		giveOrder(r.tab, order)
		r.interrupt()
		r.Press("skip")
		if r.Await("next", "onward") == "next" {
			r.Press("next")
		}
	}
	r.story.Moves = append(r.story.Moves, r.Words())
	if r.reloads {
		r.interrupt()
	} else {
		r.Press("onward")
	}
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
		"starters":    {gauntlet.Starting, 0, [][]string{{"starter-1", "starter-3"}, {"boss"}}},
		"first-trail": {gauntlet.Scouting, 0, [][]string{{}, {"totems"}, {"close", "rival-2"}, {"challenge"}}},
		"recruits":    {gauntlet.Rewarding, 1, [][]string{{"reward-1"}, {"team"}}},
		"first-boss":  {gauntlet.Scouting, 2, [][]string{{}, {"rival-1"}, {"challenge"}, {"lock"}}},
		"rewards":     {gauntlet.Rewarding, 4, [][]string{{"reward-3"}, {"reward-1", "take"}}},
		"ashes":       {gauntlet.Scouting, 3, [][]string{{}, {"team"}, {"close", "rival-2"}, {"challenge"}, {"totems"}}},
		"heights":     {gauntlet.Scouting, 7, [][]string{{}, {"totems"}}},
		"last-boss":   {gauntlet.Fighting, 8, [][]string{{}, {"rival"}, {"close", "menu"}, {"resume", "lock"}}},
		"champions": {gauntlet.Won, 9, [][]string{
			{}, {"share"}, {"close", "fights"}, {"entry-3"}, {"back", "close", "back"}, {"runs"},
			{"back", "collection"}, {"shelf-masks"}, {"shelf-bosses"}, {"shelf-tiers"}, {"back", "back"},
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

func TestEveryTotemAndBossFits(t *testing.T) {
	t.Parallel()
	states := statesOfARun(t, gauntlet.Won)
	d := veteran(t)
	d.Press("gauntlet")
	d.Check("gauntlet-camp")
	for totems := range slices.Chunk(gauntlet.Totems(), 2) {
		run := firstState(states, gauntlet.Rewarding, 6).Clone()
		run.Rewards = slices.Clone(run.Rewards)
		for i, totem := range totems {
			run.Rewards[1+i].Totem = gauntlet.Usual(totem.Kind)
		}
		takeUp(d, run)
		d.Check("gauntlet-totem-" + totems[0].Key)
	}
	for _, boss := range gauntlet.Bosses() {
		run := firstState(states, gauntlet.Scouting, 8).Clone()
		run.Boss.Boss = boss.Key
		run.Boss.Powers = []duel.Power{gauntlet.Usual(boss.Rule)}
		run.Rivals = []gauntlet.Rival{run.Boss}
		takeUp(d, run)
		d.Expect(boss.Voice.Meeting, gauntlet.Usual(boss.Rule).Text())
		d.Check("gauntlet-boss-" + boss.Key)
		d.Press("rival-1", "challenge")
		d.Expect(gauntlet.Usual(boss.Rule).Text())
		d.Check("gauntlet-order-" + boss.Key)
	}
}

func TestTheLastFightWinsTheRunAndOpensATier(t *testing.T) {
	t.Parallel()
	states := statesOfARun(t, gauntlet.Won)
	won := states[len(states)-1]
	boss, _ := gauntlet.BossOf(won.Boss.Boss)
	d := veteranTab(t)
	takeUp(d.player, states[len(states)-2])
	playRound(t, d)
	d.Expect(boss.Voice.Losing)
	d.Check("gauntlet-boss-beaten")
	d.Press("onward")
	d.Expect("Champions!", fmt.Sprint("Score: ", won.Score()), "Tier 2 is open.", "New starters", "New totems on offer", "Moth can start a run.")
	d.Press("again")
	if terms := latestRun(d.player).Terms; terms.Tier != 2 || terms.Unlocks != gauntlet.AllUnlocks {
		t.Errorf("one press starts a run on %+v", terms)
	}
}

func TestALostRunEndsAndIsLookedBackOn(t *testing.T) {
	t.Parallel()
	states := statesOfARun(t, gauntlet.Lost)
	lost := states[len(states)-1]
	d := veteranTab(t)
	takeUp(d.player, states[len(states)-2])
	playRound(t, d)
	d.Expect("Defeated")
	d.Check("gauntlet-defeat")
	d.Press("onward")
	d.Wait(2)
	d.Expect("Your team lies where it fell.", "Beaten by "+lost.Fight().Rival.Name())
	d.Check("gauntlet-fallen")
	d.reload()
	if d.Has("continue") {
		t.Error("Continue leads back to an ending that has been seen")
	}
	d.Press("gauntlet", "runs", "entry-1")
	d.Expect("Fallen in", fmt.Sprint("Score: ", lost.Score()))
	d.Press("fights", "entry-1")
	d.Expect("Replay: Ember v " + lost.Fights[0].Rival.Name())
	d.Press("review")
	d.Await("back")
}

func TestARivalsCardWarnsOfItsTotem(t *testing.T) {
	t.Parallel()
	run := firstState(statesOfARun(t, gauntlet.Won), gauntlet.Scouting, 0)
	d := veteran(t)
	takeUp(d, run)
	d.Expect(fmt.Sprintf("They use %v against you.", run.Rivals[1].Powers[0].Kind))
}

func TestARunLostToATotemNamesIt(t *testing.T) {
	t.Parallel()
	run := firstState(statesOfARun(t, gauntlet.Won), gauntlet.Scouting, 3).Clone()
	for slot := range run.Team {
		run.Team[slot].Wounds = run.Team[slot].HP - 1
	}
	rival := run.Rivals[1]
	d := veteranTab(t)
	takeUp(d.player, run)
	d.Press("rival-2", "challenge")
	for d.Await("lock", "onward") == "lock" {
		playRound(t, d)
	}
	d.Expect("Defeated", rival.Powers[0].Text())
	d.Check("gauntlet-defeat-by-totem")
	d.Press("onward")
	d.Expect(fmt.Sprintf("Beaten by %s, with %v.", rival.Name(), rival.Powers[0].Kind))
	d.Check("gauntlet-fallen-to-totem")
}

func TestAFullTeamsWinInARunFits(t *testing.T) {
	t.Parallel()
	states := statesOfARun(t, gauntlet.Won)
	won := slices.Index(states, firstState(states, gauntlet.Rewarding, 4))
	d := veteranTab(t)
	takeUp(d.player, states[won-1])
	playRound(t, d)
	d.Check("gauntlet-full-win")
}

func TestARunsFirstWinExplainsItsCoinsAndWounds(t *testing.T) {
	t.Parallel()
	states := statesOfARun(t, gauntlet.Won)
	won := slices.Index(states, firstState(states, gauntlet.Rewarding, 1))
	fight := states[won].Fight()
	prize := fight.Rival.Prize.Coins
	d := veteranTab(t)
	takeUp(d.player, states[won-1])
	playRound(t, d)
	d.Expect(fmt.Sprintf("+%d coins: %d prize + %d from duels.", fight.Coins, prize, fight.Coins-prize))
	d.Check("gauntlet-first-win")
	d.Press("onward")
	d.Expect("The fallen come back", "only between fights")
}

func TestARunsNextFightBeginsInTheOrderOfTheLast(t *testing.T) {
	t.Parallel()
	states := statesOfARun(t, gauntlet.Won)
	run := firstState(states, gauntlet.Fighting, 0).Clone()
	team := gauntlet.PlayerSide.Fighters()
	for run.Phase == gauntlet.Fighting {
		view, err := run.View()
		if err != nil {
			t.Fatal(err)
		}
		order := view.Standing(gauntlet.PlayerSide)
		slices.Reverse(order)
		if err := run.Order(duel.Order(order...)); err != nil {
			t.Fatal(err)
		}
	}
	if err := run.Take(0, 0); err != nil { // a recruit
		t.Fatal(err)
	}
	d := veteranTab(t)
	takeUp(d.player, run)
	d.Press("rival-1", "challenge")
	expect := func(order ...duel.FighterID) {
		t.Helper()
		d.Await("lock")
		var want []string
		for _, id := range order {
			want = append(want, "fighter-"+strconv.Itoa(int(id)))
		}
		if got := d.offered("fighter-"); !slices.Equal(got, want) {
			t.Errorf("the order is %v, not %v", got, want)
		}
	}
	expect(team[1], team[0], team[2])
	d.reload()
	d.Press("continue")
	expect(team[1], team[0], team[2])
	d.Press(d.offered("fighter-")[:2]...)
	d.stride(1)
	d.reload()
	d.Press("continue")
	expect(team[0], team[1], team[2])
}

func TestADoubleTapBuysOneUpgrade(t *testing.T) {
	t.Parallel()
	run := firstState(statesOfARun(t, gauntlet.Won), gauntlet.Scouting, 0).Clone()
	run.Coins = 1000
	d := veteran(t)
	takeUp(d, run)
	price := run.Team[1].Price()
	d.Press("team", "member-2", fmt.Sprint("buy-speed-", price)) // which the driver taps twice
	if got := latestRun(d); got.Coins != run.Coins-price || !slices.Equal(got.Team[1].Upgrades, []duel.Stat{duel.Speed}) {
		t.Errorf("that leaves %d coins, and the upgrades %v", got.Coins, got.Team[1].Upgrades)
	}
}

func TestARecruitReplacesTheMemberWhoIsPressed(t *testing.T) {
	t.Parallel()
	run := firstState(statesOfARun(t, gauntlet.Won), gauntlet.Rewarding, 4)
	d := veteran(t)
	takeUp(d, run)
	d.Press("reward-1", "take", "member-3")
	if got, want := latestRun(d).Team[2].Name, run.Rewards[0].Recruit.Name; got != want {
		t.Errorf("the third member is %s, not %s", got, want)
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
		"on a sheet": {firstState(states, gauntlet.Scouting, 0), []string{"rival-1"}, []string{"rival-2", "challenge"}, "challenge"},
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
	d.Press("starter-1", "starter-2", "set-out")
	late := string(d.Store.Export())

	other := launch(t, store.Memory{})
	for _, file := range []string{early, late, early} {
		other.Home()
		other.Drop("export.json", file)
		other.Await("back")
	}
	other.Press("back", "daily", "daily-run")
	other.Expect("Fight 1 of 9")
	if runs := library.Runs(other.Store).All(); len(runs) != 1 || runs[0].Value.Run.Terms != gauntlet.Daily(puzzle.DateOf(d.Clock)) {
		t.Errorf("the imports leave %d runs", len(runs))
	}
}

func TestANewRunAbandonsTheOpenOneButNotTheDaily(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	d.Press("daily", "daily-run", "menu", "quit", "confirm", "gauntlet", "begin", "menu", "quit", "confirm", "gauntlet")
	d.Check("gauntlet-camp-open")
	d.Press("begin", "confirm")
	phases := map[gauntlet.Phase]int{}
	for _, save := range library.Runs(d.Store).All() {
		phases[save.Value.Run.Phase]++
	}
	if phases[gauntlet.Abandoned] != 1 || phases[gauntlet.Starting] != 2 {
		t.Errorf("the runs are %v", phases)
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

	friend := openTab(t, store.Memory{})
	friend.open(sent)
	friend.Expect(fmt.Sprint(lost.Score(), " points"))
	friend.Check("gauntlet-link")
	friend.Press("accept")
	want, _ := json.Marshal(states[0])
	if got, _ := json.Marshal(latestRun(friend.player)); string(got) != string(want) {
		t.Errorf("the friend starts from\n%s\nand not\n%s", got, want)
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

// The file is what version 1 stored in the middle of a round, and must open for good. Never change it.
func TestAVersion1RunStillOpens(t *testing.T) {
	t.Parallel()
	file, err := os.ReadFile("testdata/v1-run.json")
	if err != nil {
		t.Fatal(err)
	}
	d := launch(t, store.Memory{})
	d.Drop("v1-run.json", string(file))
	d.Press("back", "continue", "skip", "next")
	d.Expect("Round 2")
}

func TestARunIsPlayedByKeys(t *testing.T) {
	t.Parallel()
	d := veteran(t)
	press := func(ids ...string) {
		for _, id := range ids {
			d.Await(id)
			for d.Surface().Focus() != id {
				d.Key(ui.KeyTab)
			}
			d.Key(ui.KeyEnter)
		}
	}
	takeUp(d, firstState(statesOfARun(t, gauntlet.Won), gauntlet.Rewarding, 4))
	press("reward-1", "take", "member-4", "boss", "close", "rival-2", "challenge", "totems", "close", "menu", "abandon", "confirm", "again")
	press("starter-2", "starter-3", "set-out")
	d.Expect("Fight 1 of 9")
}

func TestAPageThatReloadsItselfComesBackToTheRun(t *testing.T) {
	t.Parallel()
	d := veteranTab(t)
	d.Press("gauntlet", "begin", "starter-1", "starter-2")
	for _, step := range [][]string{{"set-out", "rival-1"}, {"challenge", "lock"}} {
		last := len(step) - 1
		d.Press(step[:last]...)
		bookmark := "#" + d.Platform.Fragment
		d.reload()
		d.open(bookmark)
		d.Press(step[last])
	}
}
