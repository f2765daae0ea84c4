package masks

import (
	"context"

	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/sim"
)

// levels prints how each level fares against the one below.
func (s *survey) levels(ctx context.Context) error {
	for _, pair := range [][2]bot.Level{{bot.Warrior, bot.Novice}, {bot.Elder, bot.Warrior}, {bot.Chief, bot.Elder}, {bot.Chief, bot.Shuffle}} {
		series := s.series(leader(pair[0]), leader(pair[1]))
		if pair[0] == bot.Chief {
			series.Games /= chiefShare
		}
		if err := s.contest(ctx, pair[0].String()+" against "+pair[1].String(), series); err != nil {
			return err
		}
	}
	return nil
}

// scripts prints how far the chief can be exploited by a rival who knows its method.
func (s *survey) scripts(ctx context.Context) error {
	for _, script := range []struct {
		name  string
		reply reply
	}{{"A reply to the chief's odds, by its estimate", bot.Reply}, {"A reply to the chief's odds, by playouts", replyByPlayouts}} {
		series := s.series(responding(script.reply), leader(bot.Chief))
		series.Games /= chiefShare
		if err := s.contest(ctx, script.name, series); err != nil {
			return err
		}
	}
	return nil
}

// contest prints how often A wins a series, with drafted, dealt and mirror teams.
func (s *survey) contest(ctx context.Context, name string, series sim.Series) error {
	drafted, err := series.Play(ctx, nil)
	if err != nil {
		return err
	}
	series.Mirror = true
	mirror, err := series.Play(ctx, nil)
	if err != nil {
		return err
	}
	series.Deal = bot.FairDeal
	dealt, err := series.Play(ctx, nil)
	if err != nil {
		return err
	}
	s.print("%-46s drafted %v, dealt %v, mirror %v, of %d", name, drafted.Rate(drafted.AWins), dealt.Rate(dealt.AWins), mirror.Rate(mirror.AWins), series.Games)
	return nil
}
