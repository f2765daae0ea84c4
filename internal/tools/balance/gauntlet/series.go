package gauntlet

import (
	"errors"
	"math/rand/v2"
	"slices"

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
}

// A history is a run, with what it was offered and what it bought.
type history struct {
	*gauntlet.Run
	offered, bought map[duel.PowerKind]bool
	// marketMoves counts its decisions between fights.
	marketMoves int
	// hiredLate is set if it recruited or raised a fighter after the third fight.
	hiredLate bool
}

func (s series) play() ([]history, error) {
	if s.games < 1 {
		return nil, errors.New("--games must be at least 1")
	}
	var histories []history
	for game := range uint64(s.games) {
		h, err := s.playRun(rand.New(rand.NewPCG(s.seed, game)))
		if err != nil {
			return nil, err
		}
		histories = append(histories, h)
	}
	return histories, nil
}

func (s series) playRun(rng *rand.Rand) (history, error) {
	run, err := gauntlet.New(gauntlet.Terms{Seed: rng.Uint32(), Tier: s.tier, Unlocks: s.unlocks})
	if err != nil {
		return history{}, err
	}
	p, err := newPlayer(s.player, rng)
	h := history{Run: run, offered: map[duel.PowerKind]bool{}, bought: map[duel.PowerKind]bool{}}
	for err == nil && !run.Over() {
		if run.Phase == gauntlet.Fighting {
			err = run.FightWith(p.order)
		} else {
			err = h.shop(p)
		}
	}
	return h, err
}

// shop makes one move in the market.
func (h *history) shop(p player) error {
	before := h.Clone()
	before.Seed = 0 // it would tell what is to come
	if err := h.Play(p.shop(before)); err != nil {
		return err
	}
	h.marketMoves++
	for _, offer := range before.Offers {
		h.offered[offer.Totem.Kind] = true
	}
	for _, totem := range h.Totems {
		h.bought[totem.Kind] = true
	}
	sameRank := func(a, b gauntlet.Member) bool { return a.Name == b.Name && a.Level == b.Level }
	if h.Cleared() >= gauntlet.StageLength && len(h.Team) >= len(before.Team) && !slices.EqualFunc(h.Team, before.Team, sameRank) {
		h.hiredLate = true
	}
	return nil
}
