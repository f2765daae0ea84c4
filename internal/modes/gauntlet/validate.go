package gauntlet

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/roster"
)

// mostCoins is far more coins or points than a run can earn.
const mostCoins = 1_000_000

// Validate returns an error unless a run read from JSON can be shown and played
// on. It compares nothing with today's numbers, so a retune breaks no save.
func (r Run) Validate() error {
	return cmp.Or(
		r.Terms.Validate(),
		r.Rules.Validate(),
		r.Masks.Validate(),
		checkTeam(r.Team),
		checkAmounts(r.Coins, r.Rerolls),
		checkEach(r.Totems, duel.Power.Validate),
		checkEach(r.Offers, Offer.check),
		checkEach(r.Rivals, Rival.check),
		checkEach(r.Fights, Fight.check),
		r.checkPhase(),
	)
}

func checkEach[T any](all []T, check func(T) error) error {
	for _, one := range all {
		if err := check(one); err != nil {
			return err
		}
	}
	return nil
}

// checkPhase holds the phase, the offers and the fights to each other.
func (r *Run) checkPhase() error {
	cleared := r.Cleared()
	open := cleared == len(r.Fights) && cleared < Length && r.Rules.Set == duel.Masks && len(r.Totems) <= MaxTotems &&
		(len(r.Team) > 0 || r.Hiring()) && (!r.Hiring() || len(r.Team) <= StartingTeam) && r.Boss.Boss != "" && r.Boss.check() == nil
	fits := false
	switch r.Phase {
	case Shopping:
		fits = open && len(r.Rivals) >= 1 && len(r.Rivals) <= 2 && len(r.Offers) >= 1 && len(r.Offers) <= marketRecruits+marketTotems
	case Fighting:
		fits = open && len(r.Rivals) == 1
	case Won:
		fits = cleared == Length
	case Lost:
		fits = cleared < len(r.Fights)
	case Abandoned:
		fits = cleared < Length
	}
	lostEarlier := slices.ContainsFunc(r.Fights[:cleared], func(f Fight) bool { return !f.Won() })
	if !fits || lostEarlier || len(r.Fights) > Length || len(r.Totems) > duel.MaxTeamPowers {
		return errors.New("its phase, offers and fights do not fit together")
	}
	return nil
}

func checkTeam(team []Member) error {
	if len(team) > duel.TeamSize {
		return errors.New("a team has too many fighters")
	}
	var recruits []roster.Recruit
	for _, m := range team {
		inRange := min(m.HP-1-m.Wounds, m.Wounds, m.Attack, m.Defense, m.Speed) >= 0 && max(m.HP, m.Attack, m.Defense, m.Speed) <= duel.MaxStat
		unknown := slices.ContainsFunc(m.Training, func(s duel.Stat) bool { return s < duel.Attack || s > duel.Speed })
		if !inRange || unknown || m.Level < 1 || m.Level > MaxLevel || m.Power.Validate() != nil {
			return fmt.Errorf("the fighter %.20q is garbled", m.Name)
		}
		recruits = append(recruits, m.Recruit)
	}
	return roster.CheckNames(recruits)
}

func checkAmounts(amounts ...int) error {
	if slices.Min(amounts) < 0 || slices.Max(amounts) > mostCoins {
		return errors.New("its coins or points are out of range")
	}
	return nil
}

func (o Offer) check() error {
	if o.IsTotem() {
		return cmp.Or(o.Totem.Validate(), checkAmounts(o.Price))
	}
	return cmp.Or(checkTeam([]Member{o.Recruit}), checkAmounts(o.Price))
}

func (v Rival) check() error {
	_, isBoss := BossOf(v.Boss)
	if len(v.Team) == 0 || len(v.Totems) > MaxTotems || v.Shown < 1 || v.Shown > duel.TeamSize || v.Boss != "" && !isBoss {
		return errors.New("a rival is garbled")
	}
	return cmp.Or(checkTeam(v.Team), checkEach(v.Totems, duel.Power.Validate), checkAmounts(v.Prize))
}

func (f Fight) check() error {
	if f.Record.Scenario == nil {
		return errors.New("a fight has no record")
	}
	return cmp.Or(f.Rival.check(), f.Record.Validate(), checkAmounts(f.Points, f.Standing))
}
