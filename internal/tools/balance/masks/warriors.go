package masks

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/match/sim"
)

// anyDeal deals without regard to fairness, which would hide a mask that is too strong.
func anyDeal(seed uint64) [2]roster.Team { return roster.DealTeams(rand.New(rand.NewPCG(seed, 0))) }

// warriors prints the pace of a match and how the seats and the masks fare, for each way to get teams.
func (s *survey) warriors() {
	drafted := s.series(leader(bot.Warrior), leader(bot.Warrior))
	dealt, unchecked, mirror := drafted, drafted, drafted
	dealt.Deal = bot.FairDeal
	unchecked.Deal = anyDeal
	mirror.Mirror = true
	printWarriors("dealt", dealt)
	printWarriors("drafted", drafted)
	printWarriors("mirror", mirror)
	printWarriors("any deal", unchecked)
}

func printWarriors(teams string, series sim.Series) {
	report := play(series)
	fmt.Printf("Warriors, %s: median %d rounds, first fall in round %d, Team 1 wins %v\n",
		teams, report.Rounds(50), report.FirstFall(50), report.Rate(report.Team1Wins))
	for _, name := range roster.Names() {
		if mask, worn := report.Masks[name]; worn && !series.Mirror {
			fmt.Printf("  %-6s in %4d teams wins %v, fires in %.1f%%\n",
				name, mask.Teams, sim.RateOf(mask.Wins, mask.Teams), 100*sim.RateOf(mask.Fired, mask.Teams).Share)
		}
	}
}

// deals prints how many deals are fair, by playing each of them many times.
func (s *survey) deals() {
	s.printFairness("Dealt teams", bot.FairDeal)
	s.printFairness("Any deal", anyDeal)
}

func (s *survey) printFairness(name string, deal func(seed uint64) [2]roster.Team) {
	const deals, mostPercent = 200, 65
	seeds := rand.New(rand.NewPCG(s.seed, 0))
	series := s.series(leader(bot.Warrior), leader(bot.Warrior))
	series.Games /= chiefShare
	var favorites []int // the percentage that the better side wins
	for range deals {
		teams := deal(seeds.Uint64())
		series.Seed = seeds.Uint64()
		series.Deal = func(uint64) [2]roster.Team { return teams }
		report := play(series)
		wins := max(report.Team1Wins, report.Games-report.Team1Wins)
		favorites = append(favorites, (100*wins+report.Games-1)/report.Games)
	}
	slices.Sort(favorites)
	fair, _ := slices.BinarySearch(favorites, mostPercent+1)
	fmt.Printf("%s: in %d of %d deals neither warrior wins over %d%% of %d games; the median favorite wins %d%%\n",
		name, fair, deals, mostPercent, series.Games, favorites[deals/2])
}
