package bot

import (
	"math"
	"math/rand/v2"

	"tournament-duel/duel"
)

// A Leader builds or drafts a team and answers one side's decisions in one match.
//
// Only [Leader.Observe] changes it. A new leader with the same level and seed
// that observes the same events therefore makes the same choices.
type Leader struct {
	level  Level
	seed   uint64
	effort int
	memory memory
}

// New returns a leader that has seen nothing yet.
func New(level Level, seed uint64) *Leader {
	return &Leader{level: level, seed: seed, effort: level.profile().effort}
}

// WithEffort returns a copy of the leader that, if it searches or plays out
// at all, looks at up to so many positions for a choice. Zero keeps its effort.
// A table of orders is always filled whole.
func (l Leader) WithEffort(positions int) *Leader {
	if positions > 0 && (l.effort > 0 || l.level == Flat) {
		l.effort = positions
	}
	return &l
}

// Level returns how the leader plays.
func (l *Leader) Level() Level { return l.level }

// Observe shows the leader what happened. It must see each event of the match once, in order.
func (l *Leader) Observe(events ...duel.Event) {
	for _, event := range events {
		l.memory.observe(event)
	}
}

// Think begins work on the view's next decision, which must be its own side's.
func (l *Leader) Think(view *duel.View) *Thought {
	t := &Thought{view: *view}
	rng := l.random(decisionHash(view))
	phase := view.Next().Phase
	switch choices := view.AppendChoices(nil); {
	case len(choices) == 0:
	case len(choices) == 1:
		t.choice = choices[0]
	case l.level == Random:
		t.choice = anyChoice(&view.Match, rng)
	case l.level == Flat:
		t.work = newFlatSearch(view, l.effort, rng)
	case phase == duel.Ordering:
		l.order(t, rng)
	case l.level == Novice:
		t.choice = noviceChoice(view, rng)
	case phase == duel.Upgrading && l.level.buysByPreview(view.Rules()):
		t.choice = Upgrade(view)
	case l.level == Fixed:
		t.choice = choices[0]
	default:
		t.work = newSearch(&view.Match, l.effort)
	}
	return t
}

// order begins a thought about a secret order.
func (l *Leader) order(t *Thought, rng *rand.Rand) {
	view := &t.view
	masks := view.Rules().Set == duel.Masks
	switch powers := view.Rules().HasPowers(); {
	case l.level == Shuffle:
		t.choice = shuffle(&view.Match, rng)
	case l.level == Chief && powers:
		t.work = newMixer(view, l.effort, l.predict(view), rng)
	case l.level == Chief:
		t.choice, t.hunch = l.shuffleOrCounter(view, rng)
	case l.level == Novice && masks:
		t.choice = noviceOrder(&view.Match, l.followHabit(view, rng))
	case l.level == Elder && masks && rng.IntN(5) < MasksElderShufflesInFive:
		t.choice = shuffle(&view.Match, rng)
	case l.level == Elder && masks:
		t.work = newPlanner(view, l.warriorOdds(view))
	case l.level == Elder && powers:
		t.work = newPlanner(view, evenOdds(view))
	case l.level == Warrior && powers:
		t.choice = warriorOrder(&view.Match, l.followHabit(view, rng))
	default:
		t.choice = l.followHabit(view, rng)
	}
}

// Choose is [Leader.Think] carried through without a pause.
func (l *Leader) Choose(view *duel.View) duel.Choice {
	choice, _ := l.Think(view).Step(math.MaxInt)
	return choice
}

// The streams of random numbers, besides the one that each decision of a match has.
const (
	habitStream uint64 = iota
	teamStream
	pickStream // and up, one for each turn of a draft
)

// random returns one of the leader's streams of random numbers, from its start. Keeping
// no generator between choices is what lets a leader be rebuilt in the middle of a match.
func (l *Leader) random(stream uint64) *rand.Rand {
	return rand.New(rand.NewPCG(mix(l.seed, stream), stream))
}

// decisionHash returns a number that tells the decisions of a match apart.
func decisionHash(view *duel.View) uint64 {
	h := decisionKey(&view.Match)
	for id := duel.FighterID(1); id <= 2*duel.TeamSize; id++ {
		f := view.Fighter(id)
		h = mix(mix(h, uint64(f.HP)), uint64(f.Coins))
	}
	return h
}

// decisionKey returns a hash of the question that a match asks, whatever the fighters' stats.
func decisionKey(m *duel.Match) uint64 {
	next := m.Next()
	return mix(uint64(m.Round()), uint64(int(next.Phase)<<12|int(next.Side)<<8|int(next.Fighter)<<4|int(next.Opponent)))
}

// mix folds n into a hash.
func mix(hash, n uint64) uint64 {
	const golden = 0x9e3779b97f4a7c15
	hash = (hash*golden + n) * golden
	return hash ^ hash>>32
}
