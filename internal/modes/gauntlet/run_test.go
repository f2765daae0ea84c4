package gauntlet

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/roster"
)

func TestTotemsAndBossesHaveKeysAndPowersOfTheirOwn(t *testing.T) {
	keys, kinds := map[string]bool{}, map[duel.PowerKind]bool{}
	for _, totem := range Totems() {
		keys[totem.Key], kinds[totem.Kind] = true, true
		if unknown := func(n roster.Name) bool { return !slices.Contains(roster.Names(), n) }; slices.ContainsFunc(totem.Suits, unknown) {
			t.Errorf("%s suits %v", totem.Key, totem.Suits)
		}
	}
	for _, boss := range Bosses() {
		keys[boss.Key], kinds[boss.Rule] = true, true
		if v := boss.Voice; v.Meeting == "" || v.Winning == "" || v.Losing == "" {
			t.Errorf("%s lacks a line", boss.Key)
		}
	}
	if want := len(Totems()) + len(Bosses()); len(keys) != want || len(kinds) != want {
		t.Errorf("%d keys and %d kinds, want %d", len(keys), len(kinds), want)
	}
}

func TestRunsOfferAllThatIsUnlockedAndNothingElse(t *testing.T) {
	for _, unlocks := range []Unlocks{0, AllUnlocks} {
		totems, starters, bosses := map[string]bool{}, map[roster.Name]bool{}, map[string]bool{}
		for seed := range uint32(60) {
			playUntil(t, begin(t, Terms{Seed: seed, Tier: FirstTier, Unlocks: unlocks}), func(r *Run) bool {
				for _, totem := range r.Met().Totems {
					totems[totem.Key] = true
				}
				for _, starter := range r.Starters {
					starters[starter.Name] = true
				}
				bosses[r.Boss.Boss] = true
				return false
			})
		}
		for _, totem := range Totems() {
			if totems[totem.Key] != (totem.Needs <= unlocks) {
				t.Errorf("with %d unlocks, %s is offered: %v", unlocks, totem.Key, totems[totem.Key])
			}
		}
		if len(starters) != len(unlocks.Starters()) || len(bosses) != len(Bosses()) {
			t.Errorf("with %d unlocks, the starters are %v and the bosses %v", unlocks, starters, bosses)
		}
	}
}

// Friends compare daily runs across platforms and releases, so the dice must never change.
func TestTheDailyRunIsFixed(t *testing.T) {
	r := begin(t, Daily(20878))
	got := fmt.Sprint(r.Terms, r.Met().Masks, " ", r.Boss.Boss)
	must(t, r.Start(0, 1))
	got += fmt.Sprint(" ", r.Met().Masks, r.Rivals[1].Prize.Totem.Kind)
	const want = "{3401337650 1 3 2027-03-01} [Lynx Ram Toad] mudmother [Lynx Ram Hare Viper Boar Moth] Boulder"
	if got != want {
		t.Errorf("\n got %s\nwant %s", got, want)
	}
}

func TestASessionFightsAsTheRunDoes(t *testing.T) {
	direct := reach(t, LastTier, at(Fighting, 3))
	followed := direct.Clone()
	for followed.Phase == Fighting {
		game := followed.Game() // as after a reload
		s, err := play.Open(&game, followed.PlayTerms())
		must(t, err)
		if s.Automatic() {
			must(t, s.Act())
		} else {
			view := s.View()
			order := bestOrder(view.Match)
			must(t, s.Choose(order))
			must(t, direct.Order(order))
		}
		must(t, followed.Follow(game.Record))
		must(t, followed.Validate())
		if followed.Link(site) != direct.Link(site) {
			t.Fatalf("they part after %d choices", len(game.Record.Choices))
		}
	}
	if save(t, followed) != save(t, direct) {
		t.Error("they end differently")
	}
}

func TestFollowRefusesAnotherFight(t *testing.T) {
	r := reach(t, FirstTier, func(r *Run) bool { return at(Fighting, 1)(r) && len(r.Fight().Record.Choices) > 0 })
	stronger, illegal := r.Game().Record, r.Game().Record
	stronger.Built[PlayerSide][0].Attack++
	illegal.Choices = append(illegal.Choices, duel.MaxChoices)
	for name, err := range map[string]error{
		"the last fight": r.Follow(r.Fights[0].Record),
		"an earlier one": r.Follow(r.Fight().Record.Before(0)),
		"another team":   r.Follow(stronger),
		"a bad choice":   r.Follow(illegal),
		"a bad order":    r.Order(duel.Order(1)),
	} {
		if !errors.Is(err, ErrMove) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestAWinLeavesWoundsCoinsAndPoints(t *testing.T) {
	for _, tier := range []Tier{FirstTier, deeperWounds} {
		r := reach(t, tier, at(Rewarding, 1))
		fight := r.Fight()
		end, err := fight.Record.Replay(nil)
		must(t, err)
		coins := fight.Rival.Prize.Coins
		for slot, member := range r.Team {
			f := end.Fighter(PlayerSide.Fighters()[slot])
			coins += f.Coins
			lost := member.HP - f.HP
			if mended := lost - member.Wounds; mended < lost*tier.MendPercent()/100 || mended > lost*tier.MendPercent()/100+1 {
				t.Errorf("tier %d: %d of %d HP mended", tier, mended, lost)
			}
		}
		if r.Coins != coins || r.Score() <= easyPoints {
			t.Errorf("tier %d: %d coins for %d, and %d points", tier, r.Coins, coins, r.Score())
		}
	}
}

func TestBeatingABossMendsAllAndShowsTheNext(t *testing.T) {
	r := reach(t, FirstTier, at(Rewarding, StageLength))
	boss, _ := BossOf(r.Boss.Boss)
	if slices.ContainsFunc(r.Team, func(m Member) bool { return m.Wounds > 0 }) || boss.Stage != 1 || r.Stage() != 1 {
		t.Errorf("%+v is to meet %s", r.Team, boss.Key)
	}
}

func TestAHardRivalGivesUpTheTotemThatItFoughtWith(t *testing.T) {
	r := reach(t, FirstTier, func(r *Run) bool { return at(Rewarding, 1)(r) && r.Fight().Rival.Rank == HardRank })
	if held := r.Fight().Record.Scenario.Sides[RivalSide].Powers; len(held) != 1 || !slices.Equal(r.Totems, held) {
		t.Errorf("it held %v, and the team has %v", held, r.Totems)
	}
}

func TestRewards(t *testing.T) {
	r := reach(t, FirstTier, func(r *Run) bool { return at(Rewarding, 4)(r) && len(r.Team[1].Upgrades) > 0 && r.Team[1].Wounds > 0 })
	old := r.Team[1]
	after := func(index int) *Run {
		c := r.Clone()
		must(t, c.Take(index, 1))
		return c
	}
	want := Member{Recruit: r.Rewards[0].Recruit}
	gained := len(old.Upgrades) * upgradePoints * duel.StatCost
	if got := after(0).Team[1]; got.Name != want.Name || got.Wounds != 0 || got.Cost() != want.Cost()+gained || got.Price() != old.Price() {
		t.Errorf("%+v replaces %+v", got, old)
	}
	if got := after(1); !got.Holds(r.Rewards[1].Totem.Kind) || len(got.Totems) != len(r.Totems)+1 {
		t.Errorf("the totems are %v", got.Totems)
	}
	if got := after(2).Team[1]; got.Wounds != 0 || got.HP != old.HP+vigor {
		t.Errorf("%+v is healed to %+v", old, got)
	}
}

func TestEachUpgradeOfAMemberCostsMore(t *testing.T) {
	r := reach(t, FirstTier, at(Scouting, 0))
	r.Coins = 2*firstPrice + priceRise
	defense := r.Team[0].Defense
	must(t, r.Buy(0, duel.Defense))
	must(t, r.Buy(0, duel.Defense))
	if r.Coins != 0 || r.Team[0].Defense != defense+2*upgradePoints || r.CanBuy() || !errors.Is(r.Buy(1, duel.Speed), ErrMove) {
		t.Errorf("%+v is left with %d coins", r.Team[0], r.Coins)
	}
}

func TestEachTierAddsItsHardshipAndKeepsThoseBefore(t *testing.T) {
	hardships := func(tier Tier) []bool {
		first, r := begin(t, Terms{Tier: FirstTier}), begin(t, Terms{Tier: tier})
		return []bool{
			r.Boss.Team[0].HP > first.Boss.Team[0].HP,
			tier.MendPercent() < FirstTier.MendPercent(),
			r.Boss.Shown < first.Boss.Shown,
			r.Boss.Team[0].Attack > first.Boss.Team[0].Attack,
		}
	}
	for tier := FirstTier + 1; tier <= LastTier; tier++ {
		for i, has := range hardships(tier) {
			if has != (i < int(tier-FirstTier)) || tier.Hardship() == (tier-1).Hardship() {
				t.Errorf("tier %d (%s) has %v", tier, tier.Hardship(), hardships(tier))
			}
		}
	}
}

func TestAnAbandonedRunKeepsItsScoreAndTakesNoMore(t *testing.T) {
	r := reach(t, FirstTier, at(Fighting, 2))
	score, played := r.Score(), r.Game().Record
	r.Abandon()
	if r.Phase != Abandoned || r.Score() != score || r.Cleared() != 2 || !errors.Is(r.Follow(played), ErrMove) {
		t.Errorf("it is %s, with %d points", r.Phase, r.Score())
	}
	won := reach(t, FirstTier, at(Won, Length))
	if won.Abandon(); won.Phase != Won {
		t.Error("a won run was abandoned")
	}
}
