package road

import (
	"math/rand/v2"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/modes/campaign"
)

// mistakeOneIn is how rarely a sloppy script makes a choice at random.
const mistakeOneIn = 10

// A script stands in for a player. The zero script takes every default: the team
// that the setup screen starts from, and the first option of every question.
type script struct {
	// build, unless zero, is copied to all four fighters, with HP fitted to the budget.
	build duel.Stats
	// draftScore says what the script drafts for.
	draftScore func(roster.Recruit) int
	order      tactic
	upgrade    tactic
	send       tactic
	// sloppy scripts are up to a point off in each fighter's attack, and now and then choose at random.
	sloppy bool
}

// A tactic answers one kind of decision.
type tactic func(*turn) duel.Choice

// A turn is what a script has to go on.
type turn struct {
	duel.View
	// rivalOrder is the last that the rival has shown, if any.
	rivalOrder []duel.FighterID
	rng        *rand.Rand
}

// play takes a game to its end through a session, as the screens do.
func (p script) play(game play.Game, rng *rand.Rand) (*play.Game, error) {
	if game.Seed == 0 {
		game.Seed = rng.Uint64()
	}
	s, err := play.Open(&game, play.Terms{AsksAll: true})
	t := turn{rng: rng}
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
			err = s.Build(p.team(rng))
		case s.Stage() == play.Drafting:
			err = s.Pick(p.pick(s.Draft()))
		default:
			t.View = s.View()
			err = s.Choose(p.choose(&t))
		}
	}
	return &game, err
}

func (p script) team(rng *rand.Rand) roster.Team {
	team := roster.ReadyTeams()[0].Team
	if p.build == (duel.Stats{}) {
		return team
	}
	for slot := range team {
		build := p.build
		if p.sloppy {
			build.Attack += rng.IntN(3) - 1
		}
		team[slot].Stats = roster.Fit(build)
	}
	return team
}

func (p script) pick(draft roster.Draft) int {
	if p.draftScore == nil {
		return draft.Left()[0]
	}
	return slices.MaxFunc(draft.Left(), func(a, b int) int { return p.draftScore(draft.Pool[a]) - p.draftScore(draft.Pool[b]) })
}

func (p script) choose(t *turn) duel.Choice {
	answer := p.send
	switch t.Next().Phase {
	case duel.Ordering:
		answer = p.order
	case duel.Upgrading:
		answer = p.upgrade
	}
	switch {
	case p.sloppy && t.rng.IntN(mistakeOneIn) == 0:
		return atRandom(t)
	case answer == nil:
		return t.AppendChoices(nil)[0]
	}
	return answer(t)
}
