package play

import (
	"iter"
	"slices"

	"tournament-duel/duel"
)

// An ending is one way for the duel that is being bought for to go.
type ending struct {
	// bought counts each side's purchases of each stat.
	bought  [2][duel.Speed + 1]int
	outcome duel.Outcome
	// after is the match at the next decision.
	after *duel.Match
}

// endings plays out the duel of an upgrade question, once for each set of purchases that the
// two fighters could still make, up to so many for each side. The first has none.
func endings(m *duel.Match, most [2]int) iter.Seq[ending] {
	return func(yield func(ending) bool) { tryPurchases(m, ending{}, most, yield) }
}

// tryPurchases tries each answer to a question. It buys stats in their order, since any other gives the same duel.
func tryPurchases(m *duel.Match, sofar ending, most [2]int, yield func(ending) bool) (more bool) {
	if !answer(*m, duel.Decline(), sofar, most, yield) {
		return false
	}
	side := m.Next().Side
	if most[side] == 0 {
		return true
	}
	most[side]--
	for stat := duel.Speed; stat >= duel.Attack; stat-- {
		next := sofar
		next.bought[side][stat]++
		if !answer(*m, duel.Buy(stat), next, most, yield) {
			return false
		}
		if sofar.bought[side][stat] > 0 {
			break
		}
	}
	return true
}

func answer(m duel.Match, choice duel.Choice, sofar ending, most [2]int, yield func(ending) bool) (more bool) {
	events, _ := m.Apply(choice) // any answer to an upgrade question is legal
	for _, event := range events {
		if ended, ok := event.(duel.DuelEnded); ok {
			sofar.outcome = ended.Outcome
			sofar.after = &m
			return yield(sofar)
		}
	}
	return tryPurchases(&m, sofar, most, yield)
}

// An aftermath is all that a duel leaves behind, but for a fighter who fell in it and for what the buyer has bought.
type aftermath struct {
	winner   duel.Side
	decided  bool
	fighters [2 * duel.TeamSize]duel.Fighter
	next     duel.Decision
}

func (e *ending) aftermath(buyer duel.FighterID) aftermath {
	a := aftermath{next: e.after.Next()}
	a.winner, a.decided = e.outcome.Winner()
	for i := range a.fighters {
		if id := duel.FighterID(i + 1); id != e.outcome.Fallen {
			a.fighters[i] = e.after.Fighter(id)
		}
	}
	a.fighters[buyer-1] = duel.Fighter{Stats: duel.Stats{HP: a.fighters[buyer-1].HP}}
	return a
}

// Futile reports whether the match's next decision is an upgrade that is sure to change nothing in its duel, whatever the
// rival buys. Keeping the coins is then never worse, since they buy the same before any later duel. It tries every
// purchase, and so does not judge a purse that could pay for more than a few.
func Futile(m *duel.Match) bool {
	const most = 6
	q := m.Next()
	if q.Phase != duel.Upgrading || max(m.Fighter(q.Fighter).Coins, m.Fighter(q.Opponent).Coins)/duel.UpgradeCost > most {
		return false
	}
	byRivalsPurchases := map[[duel.Speed + 1]int]aftermath{}
	for e := range endings(m, [2]int{most, most}) {
		bought := e.bought[q.Side.Rival()]
		left := e.aftermath(q.Fighter)
		if usual, seen := byRivalsPurchases[bought]; seen && left != usual {
			return false
		}
		byRivalsPurchases[bought] = left
	}
	return true
}

// CanBeTurned reports whether the rival's next dozen purchases could save it or fell the
// fighter who is asked about an upgrade, if that one gives an answer and then buys no more.
func CanBeTurned(m *duel.Match, choice duel.Choice) bool {
	const dozen = 12
	q := m.Next()
	var most [2]int
	most[q.Side.Rival()] = dozen
	var fallen []duel.FighterID
	answer(*m, choice, ending{}, most, func(e ending) bool {
		fallen = append(fallen, e.outcome.Fallen)
		return e.outcome.Fallen != q.Fighter
	})
	unanswered := fallen[0]
	return unanswered != q.Fighter && slices.Contains(fallen, q.Fighter) || unanswered == q.Opponent && slices.Contains(fallen, 0)
}

// Overturn reports whether a fighter could buy upgrades that change who falls in its duel, and
// returns a stat that does so alone, or zero. A purse too full to try in every way is taken to be enough.
func Overturn(m *duel.Match, buyer, opponent duel.FighterID) (alone duel.Stat, possible bool) {
	const most = 12
	fallen, count := m.Preview(buyer, opponent).Fallen, m.Fighter(buyer).Coins/duel.UpgradeCost
	if !m.CanBuy(buyer) || fallen == opponent {
		return 0, false
	}
	overturns := func(stats ...duel.Stat) bool {
		return m.PreviewDuel(buyer, opponent, stats...).Outcome.Fallen != fallen
	}
	for stat := duel.Attack; stat <= duel.Speed; stat++ {
		if overturns(slices.Repeat([]duel.Stat{stat}, min(count, most))...) {
			return stat, true
		}
	}
	if count > most {
		return 0, true
	}
	// No purchase does its buyer harm, so it is enough to try each way of spending all.
	for attack := range count + 1 {
		for defense := range count - attack + 1 {
			stats := slices.Repeat([]duel.Stat{duel.Attack}, attack)
			stats = append(stats, slices.Repeat([]duel.Stat{duel.Defense}, defense)...)
			if overturns(append(stats, slices.Repeat([]duel.Stat{duel.Speed}, count-attack-defense)...)...) {
				return 0, true
			}
		}
	}
	return 0, false
}
