package gauntlet

import (
	"math/rand/v2"

	"tournament-duel/duel"
	"tournament-duel/internal/modes/gauntlet"
)

// A series is so many runs by one player.
type series struct {
	player  string
	tier    gauntlet.Tier
	unlocks gauntlet.Unlocks
	games   int
	seed    uint64
	trial   trial
}

// A history is a run, with the totems that it was offered as rewards.
type history struct {
	*gauntlet.Run
	offers []offer
}

type offer struct {
	totem duel.PowerKind
	// cleared counts the fights won before it.
	cleared int
	taken   bool
}

func (s series) play() (report, error) {
	var histories []history
	for game := range uint64(s.games) {
		h, err := s.playRun(rand.New(rand.NewPCG(s.seed, game)))
		if err != nil {
			return report{}, err
		}
		histories = append(histories, h)
	}
	return newReport(histories), nil
}

func (s series) playRun(rng *rand.Rand) (history, error) {
	run, err := gauntlet.New(gauntlet.Terms{Seed: rng.Uint32(), Tier: s.tier, Unlocks: s.unlocks})
	if err != nil {
		return history{}, err
	}
	p, err := newPlayer(s.player, rng)
	s.trial.prepare(run)
	h := history{Run: run}
	for err == nil && !run.Over() {
		if run.Phase == gauntlet.Fighting {
			err = h.fightRound(p)
		} else {
			err = h.decide(p, s.trial.allowed(run, options(run)))
		}
	}
	return h, err
}

func (h *history) fightRound(p player) error {
	view, err := h.View()
	if err != nil {
		return err
	}
	return h.Order(p.order(&view))
}

func (h *history) decide(p player, options []option) error {
	seen := h.Clone()
	seen.Seed = 0 // it would tell what is to come
	chosen := p.choose(seen, options)
	for i, reward := range h.Rewards {
		if reward.Kind == gauntlet.TotemReward {
			h.offers = append(h.offers, offer{reward.Totem.Kind, h.Cleared(), i == chosen.index})
		}
	}
	return chosen.apply(h.Run)
}
