package road

import (
	"math/rand/v2"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/modes/campaign"
)

// slipOneIn is how rarely a sloppy pupil makes a choice at random.
const slipOneIn = 10

// A pupil stands in for a player. The zero pupil takes every default: the team
// that the setup screen starts from, and the first option of every question.
type pupil struct {
	// build, unless zero, is copied to all four fighters, with HP fitted to the budget.
	build duel.Stats
	// prize says what the pupil drafts for.
	prize   func(roster.Recruit) int
	order   tactic
	upgrade tactic
	send    tactic
	// sloppy pupils are up to a point off in each fighter's attack, and slip in their choices.
	sloppy bool
}

// A tactic answers one kind of decision.
type tactic func(*turn) duel.Choice

// A turn is what a pupil has to go on.
type turn struct {
	duel.View
	// rivalOrder is the last that the rival has shown, if any.
	rivalOrder []duel.FighterID
	dice       *rand.Rand
}

// play takes a game to its end through a session, as the screens do.
func (p pupil) play(game play.Game, dice *rand.Rand) (*play.Game, error) {
	if game.Seed == 0 {
		game.Seed = dice.Uint64()
	}
	s, err := play.Open(&game, play.Terms{AsksAll: true})
	t := turn{dice: dice}
	for err == nil && s.Stage() != play.Finished {
		for _, event := range s.TakeEvents() {
			if round, ok := event.(duel.RoundBegan); ok {
				t.rivalOrder = round.Orders[campaign.Player.Rival()]
			}
		}
		switch {
		case s.Automatic():
			err = s.Act()
		case s.Stage() == play.Building:
			err = s.Build(p.team(dice))
		case s.Stage() == play.Drafting:
			err = s.Pick(p.pick(s.Draft()))
		default:
			t.View = s.View()
			err = s.Choose(p.choose(&t))
		}
	}
	return &game, err
}

func (p pupil) team(dice *rand.Rand) roster.Team {
	team := roster.ReadyTeams()[0].Team
	if p.build == (duel.Stats{}) {
		return team
	}
	for slot := range team {
		build := p.build
		if p.sloppy {
			build.Attack += dice.IntN(3) - 1
		}
		team[slot].Stats = roster.Fit(build)
	}
	return team
}

func (p pupil) pick(draft roster.Draft) int {
	if p.prize == nil {
		return draft.Left()[0]
	}
	return slices.MaxFunc(draft.Left(), func(a, b int) int { return p.prize(draft.Pool[a]) - p.prize(draft.Pool[b]) })
}

func (p pupil) choose(t *turn) duel.Choice {
	answer := p.send
	switch t.Next().Phase {
	case duel.Ordering:
		answer = p.order
	case duel.Upgrading:
		answer = p.upgrade
	}
	switch {
	case p.sloppy && t.dice.IntN(slipOneIn) == 0:
		return atRandom(t)
	case answer == nil:
		return t.AppendChoices(nil)[0]
	}
	return answer(t)
}
