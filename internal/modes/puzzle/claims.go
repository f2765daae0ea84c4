package puzzle

import "tournament-duel/duel"

// maxProofEffort is the most positions that go into one candidate. A position that
// takes more to prove is passed over, as it would be too much for a person too.
const maxProofEffort = 20_000

// A claim is one of the things that must be proved of a puzzle.
type claim struct {
	question
	forced bool
}

// claims returns what would make the candidate a puzzle, in the order that
// soonest exposes one that is not.
func (p *Puzzle) claims(m *duel.Match) []claim {
	var claims []claim
	solved := after(*m, p.Solution)
	if p.Difficulty.recipe().twist {
		claims = append(claims, claim{question{match: solved, goal: p.Goal, greedily: true}, false})
	}
	claims = append(claims,
		claim{question{match: solved, goal: Goal{p.Side, p.LastRound - 1}}, false},
		claim{question{match: solved, goal: p.Goal}, true},
	)
	for _, c := range m.AppendChoices(nil) {
		if c != p.Solution {
			claims = append(claims, claim{question{match: after(*m, c), goal: p.Goal}, false})
		}
	}
	return claims
}

// promising reports whether, if both sides go by the previews afterwards, the
// solution wins in the last round with the last fighter and the greedy choice
// fails. That is cheap to find out, and far more such positions are puzzles.
func (p *Puzzle) promising(m *duel.Match) bool {
	end := p.playGreedily(after(*m, p.Solution))
	if !p.Solved(&end) || end.Round() < p.LastRound || len(end.Standing(p.Side)) > 1 {
		return false
	}
	end = p.playGreedily(after(*m, p.Greedy))
	return p.Failed(&end)
}

func (g Goal) playGreedily(m duel.Match) duel.Match {
	for !g.Solved(&m) && !g.Failed(&m) {
		advance(&m, greedy(&m))
	}
	return m
}
