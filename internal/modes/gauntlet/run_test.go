package gauntlet

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// bestOrder returns the order that leaves the player furthest ahead after one round.
func bestOrder(view *duel.View) duel.Choice {
	lead := func(order duel.Choice) (hp int) {
		after := view.Match
		_ = after.Advance(order) // it is legal
		for slot, id := range PlayerSide.Fighters() {
			hp += after.Fighter(id).HP - after.Fighter(RivalSide.Fighters()[slot]).HP
		}
		return hp
	}
	return slices.MaxFunc(view.AppendChoices(nil), func(a, b duel.Choice) int { return lead(a) - lead(b) })
}

// step plays a fight, or buys the first offer that it can, or else takes on the first rival.
func step(r *Run) error {
	if r.Phase == Fighting {
		return r.FightWith(bestOrder)
	}
	for i, offer := range r.Offers {
		if !r.NeedsRoom(offer) && r.Allows(Buy(i, 0)) {
			return r.Play(Buy(i, 0))
		}
	}
	return r.Play(Challenge(0))
}

// reach returns the first run, by seed, that passes a test at some point.
func reach(t testing.TB, tier Tier, wanted func(*Run) bool) *Run {
	t.Helper()
	for seed := range uint32(500) {
		r, err := New(Terms{Seed: seed, Tier: tier, Unlocks: AllUnlocks})
		for err == nil && !wanted(r) && !r.Over() {
			err = step(r)
		}
		must(t, err)
		if wanted(r) {
			return r
		}
	}
	t.Fatal("no run gets there")
	return nil
}

func atMarket(cleared int) func(*Run) bool {
	return func(r *Run) bool { return r.Phase == Shopping && r.Cleared() == cleared }
}

func reload(t testing.TB, r *Run) *Run {
	t.Helper()
	text, err := json.Marshal(r)
	must(t, err)
	var loaded Run
	must(t, json.Unmarshal(text, &loaded))
	must(t, loaded.Validate())
	return &loaded
}

func TestAnyMoveIsRefusedOrLeavesARunThatSavesAndReplays(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for seed := range uint32(30) {
		r, err := New(Terms{Seed: seed, Tier: FirstTier + Tier(seed%5), Unlocks: Unlocks(seed % 11)})
		must(t, err)
		for !r.Over() {
			before := r.Clone()
			a, b := rng.IntN(7)-1, rng.IntN(8)-1
			moves := []Move{Buy(a, b), SellMember(a), SellTotem(a), Train(a, duel.Stat(b)), Reroll(), Challenge(a)}
			move := moves[rng.IntN(len(moves))]
			if err := r.Play(move); err != nil && (!errors.Is(err, ErrMove) || !reflect.DeepEqual(before, r)) {
				t.Fatalf("the refusal of %+v, %v, changed the run", move, err)
			}
			must(t, step(r))
			r = reload(t, r)
		}
		link, err := ParseLink("Look: " + r.Link("https://example.com/") + ".")
		if err != nil || link.Run == nil || !reflect.DeepEqual(reload(t, link.Run), r) {
			t.Fatalf("the link of seed %d makes another run, or %v", seed, err)
		}
	}
}

func TestBuyingAMaskAgainRaisesItAndKeepsItsTraining(t *testing.T) {
	raise := func(r *Run) int {
		return slices.IndexFunc(r.Offers, func(o Offer) bool { return !o.Sold && r.Wears(o.Recruit.Name) })
	}
	r := reach(t, FirstTier, func(r *Run) bool { return atMarket(1)(r) && raise(r) >= 0 })
	r.Coins = 20
	index := raise(r)
	slot := r.SlotOf(r.Offers[index].Recruit.Name)
	before := r.Team[slot]
	must(t, r.Play(Train(slot, duel.Speed)))
	must(t, r.Play(Buy(index, 0)))
	after := r.Team[slot]
	if after.Level != 2 || after.HP <= before.HP || after.Speed != before.Speed+TrainingGain(duel.Speed) || after.Power.Text() == before.Power.Text() || len(r.Team) != StartingTeam {
		t.Errorf("%+v became %+v", before, after)
	}
	if want := 20 - before.TrainingPrice() - r.Offers[index].Price; r.Coins != want {
		t.Errorf("%d coins are left, not %d", r.Coins, want)
	}
}

func TestASeventhTotemTakesAPlaceAndTheOldOneSellsForHalf(t *testing.T) {
	r := reach(t, FirstTier, func(r *Run) bool { return r.Phase == Shopping && len(r.Totems) == MaxTotems && !r.Offers[4].Sold })
	r.Coins = 20
	old, _ := TotemOf(r.Totems[2].Kind)
	offer := r.Offers[4]
	must(t, r.Play(Buy(4, 2)))
	if len(r.Totems) != MaxTotems || r.Totems[2] != offer.Totem || r.Coins != 20-offer.Price+old.Price/2 {
		t.Errorf("that leaves %v and %d coins", r.Totems, r.Coins)
	}
}

func TestRecruitsKeepPaceAndRerollsCostMore(t *testing.T) {
	for stage := range Stages {
		r := reach(t, FirstTier, atMarket(stage*StageLength+1))
		r.Coins = 6
		for range 3 {
			must(t, r.Play(Reroll()))
			if level := r.Offers[0].Recruit.Level; level != stage+1 {
				t.Errorf("stage %d offers level %d", stage+1, level)
			}
		}
		if r.Coins != 0 {
			t.Errorf("three rerolls leave %d of 6 coins", r.Coins)
		}
	}
}

func TestOnlyTheFightUnderWayPlayedToItsEndIsAResult(t *testing.T) {
	r := reach(t, FirstTier, func(r *Run) bool { return r.Phase == Fighting && r.Cleared() == 1 })
	for name, err := range map[string]error{"unplayed": r.Finish(r.Against(r.Rivals[0])), "earlier": r.Finish(r.Fights[0].Record)} {
		if !errors.Is(err, ErrMove) || len(r.Fights) != 1 {
			t.Errorf("the %s fight gives %v", name, err)
		}
	}
}

func TestEachTierAddsItsRule(t *testing.T) {
	for tier := FirstTier; tier <= LastTier; tier++ {
		r := reach(t, tier, func(r *Run) bool { return atMarket(3)(r) && r.LastFight().Standing < StartingTeam })
		for rule, holds := range map[Tier]bool{
			secondTotems:  len(r.Rivals[0].Totems) == 2,
			lastingWounds: slices.ContainsFunc(r.Team, func(m Member) bool { return m.Wounds > 0 }),
			hiddenPlaces:  r.Rivals[0].Shown < duel.TeamSize,
			armedBosses:   len(r.Boss.Totems) > 0,
		} {
			if holds != (tier >= rule) {
				t.Errorf("at tier %d it is %v that: %s", tier, holds, rule.Rule())
			}
		}
	}
}

func TestAFirstRunBringsInMasksAFewAtATime(t *testing.T) {
	for seed := range uint32(20) {
		r, err := New(Terms{Seed: seed, Tier: FirstTier})
		met := map[roster.Name]bool{}
		for ; err == nil && !r.Over(); err = step(r) {
			for _, name := range r.Met().Masks {
				met[name] = true
			}
			if len(met) > 6+3*r.Stage() {
				t.Fatalf("seed %d has met %v by fight %d", seed, met, r.Cleared()+1)
			}
		}
		must(t, err)
	}
}

func TestTotemsArePlainAndUnlockAFewAtATime(t *testing.T) {
	totems := Totems()
	if rare := filter(totems, func(t Totem) bool { return t.Rare }); len(totems) < 40 || len(rare) < 10 {
		t.Errorf("there are %d totems, %d of them rare", len(totems), len(rare))
	}
	for _, totem := range totems {
		text := totem.Kind.Usual().Text()
		if len(regexp.MustCompile(`\d+`).FindAllString(text, -1)) > 1 || strings.Contains(text, "%") || strings.Count(text, ".") != 1 {
			t.Errorf("%v says %q", totem.Kind, text)
		}
	}
	for unlocks := range AllUnlocks {
		if goal, _ := unlocks.Next(); len(goal.Totems) < 1 || len(goal.Totems) > 2 {
			t.Errorf("%q unlocks %d totems", goal.Deed, len(goal.Totems))
		}
	}
}

func TestALinkOfOtherNumbersGivesItsTermsAndNoRun(t *testing.T) {
	r := reach(t, FirstTier, atMarket(2))
	r.Fights[0].Points++
	link, err := ParseLink(r.Link(""))
	if err != nil || link.Run != nil || link.Terms != r.Terms || r.Replays() {
		t.Errorf("got %+v, %v", link, err)
	}
	if _, err := ParseLink(r.Link("")[:30]); err == nil || errors.Is(err, record.ErrNoLink) {
		t.Errorf("a link cut short gives %v", err)
	}
}

// playsOn fails if a text opens as a run that cannot be shown, or played to its end.
func playsOn(t *testing.T, text string) {
	var r Run
	if json.Unmarshal([]byte(text), &r) != nil || r.Validate() != nil {
		return
	}
	for !r.Over() {
		must(t, step(&r))
	}
	r.Met()
	r.BestRound()
	r.Replays()
}

func TestAGarbledSaveIsRefusedOrPlaysOn(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	values := []string{"0", "-1", "1", "5", "40", "99999999", "null", `""`, `"old-tusk"`, `"won"`, `"fighting"`, `"Owl"`}
	for _, cleared := range []int{0, 2, 7} {
		saved, err := json.Marshal(reach(t, FirstTier, atMarket(cleared)))
		must(t, err)
		text := string(saved)
		places := regexp.MustCompile(`:(\d+|"[^"]*")`).FindAllStringIndex(text, -1)
		for range 200 {
			place := places[rng.IntN(len(places))]
			playsOn(t, text[:place[0]+1]+values[rng.IntN(len(values))]+text[place[1]:])
		}
	}
}

func FuzzSave(f *testing.F) {
	saved, err := json.Marshal(reach(f, FirstTier, atMarket(4)))
	must(f, err)
	f.Add(string(saved))
	f.Fuzz(playsOn)
}
