package masks

import (
	"fmt"

	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/sim"
)

// levels prints how each level fares against the one below.
func (s *survey) levels() {
	for _, pair := range [][2]bot.Level{{bot.Warrior, bot.Novice}, {bot.Elder, bot.Warrior}, {bot.Chief, bot.Elder}, {bot.Chief, bot.Shuffle}} {
		series := s.series(leader(pair[0]), leader(pair[1]))
		if pair[0] == bot.Chief {
			series.Games /= chiefShare
		}
		contest(pair[0].String()+" against "+pair[1].String(), series)
	}
}

// scripts prints how far the chief can be exploited by a rival who knows its method.
func (s *survey) scripts() {
	series := s.series(responding(bot.Reply), leader(bot.Chief))
	series.Games /= chiefShare
	contest("A reply to the chief's odds, by its estimate", series)
	series.A = responding(replyByPlayouts)
	contest("A reply to the chief's odds, by playouts", series)
}

// contest prints how often A wins a series, with drafted, dealt and mirror teams.
func contest(name string, series sim.Series) {
	drafted := play(series)
	series.Mirror = true
	mirror := play(series)
	series.Deal = bot.FairDeal
	dealt := play(series)
	fmt.Printf("%-46s drafted %v, dealt %v, mirror %v, of %d\n", name, drafted.Rate(drafted.AWins), dealt.Rate(dealt.AWins), mirror.Rate(mirror.AWins), series.Games)
}
