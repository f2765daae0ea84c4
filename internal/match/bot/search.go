package bot

import "tournament-duel/duel"

const (
	// maxOpenChoices is the most legal choices of any decision but a secret order.
	maxOpenChoices = 4
	// maxDepth is the most decisions that a search looks ahead, besides overrun.
	maxDepth = 60
	// overrun is how many more decisions it follows to see a duel finished.
	overrun = 4
)

// search is alpha-beta with iterative deepening. It looks as far as the next
// secret order or the end of the match. A score that rests only on finished
// matches is a proof, so the same search solves endgames exactly.
//
// It keeps its own stack, so that it can pause after any position.
type search struct {
	path   [maxDepth + overrun + 2]node
	ply    int // the index in path of the node being searched
	depth  int // of this pass
	effort int // positions left
	// cutShort is whether this pass has left any line for a deeper one to follow.
	cutShort bool
	// killerMoves remembers which choice did best when the same decision was last
	// searched. Trying it first is what lets alpha-beta skip the others.
	killerMoves [1 << 12]uint8
	table       transpositionTable

	choice int // index of the best choice so far
	score  int // of the last complete pass, for the side to choose
}

// A node is a decision on the path from the root.
type node struct {
	match   duel.Match
	side    duel.Side
	buffer  [maxOpenChoices]duel.Choice
	choices []duel.Choice
	first   int // index of the choice to try first
	tried   int
	depth   int // decisions left to look ahead
	// assured is the score that each side can already get elsewhere, from its
	// own point of view: alpha and beta without the swapping.
	assured    [2]int
	killerMove *uint8
	// entry gathers what the table will keep. Its key is zero except at a call-out.
	entry entry
}

func newSearch(m *duel.Match, effort int) *search {
	s := &search{effort: effort, table: newTranspositionTable(effort)}
	s.path[0].match = *m
	s.deepen()
	return s
}

func (s *search) finished() bool { return s.effort == 0 }

func (s *search) best() duel.Choice { return s.path[0].choices[s.choice] }

// deepen starts a pass that looks one call and answer further than the last.
func (s *search) deepen() {
	s.depth += 2
	s.cutShort = false
	root := &s.path[0]
	s.open(root, s.depth, [2]int{-victory, -victory})
	root.first = s.choice
}

func (s *search) open(n *node, depth int, assured [2]int) {
	n.side = n.match.Next().Side
	n.depth = depth
	n.assured = assured
	n.choices = n.match.AppendChoices(n.buffer[:0])
	n.tried = 0
	key := mix(decisionKey(&n.match), uint64(len(n.choices)))
	n.killerMove = &s.killerMoves[key%uint64(len(s.killerMoves))]
	n.first = int(*n.killerMove) % len(n.choices)
	n.entry = entry{least: -victory, most: victory, depth: int8(depth), best: uint8(n.first)}
}

// current returns the index of the choice being tried.
func (n *node) current() int { return (n.first + n.tried) % len(n.choices) }

func (s *search) visit() {
	s.effort--
	parent, child := &s.path[s.ply], &s.path[s.ply+1]
	child.match = parent.match
	advance(&child.match, parent.choices[parent.current()])
	depth := parent.depth - 1

	switch phase := child.match.Next().Phase; {
	case phase == duel.Over, phase == duel.Ordering:
	case depth <= 0 && phase == duel.Calling, depth <= -overrun, s.ply == len(s.path)-2:
		s.cutShort = true
	default:
		s.descend(parent, child)
		return
	}
	s.backUp(evaluate(&child.match, parent.side))
}

// descend makes child the node being searched, unless the table already knows enough of it.
func (s *search) descend(parent, child *node) {
	s.open(child, parent.depth-1, parent.assured)
	if child.match.Next().Phase == duel.Calling {
		child.entry.key = positionKey(&child.match)
		if known := s.table.slot(child.entry.key); known.key == child.entry.key {
			floor, ceiling := child.assured[child.side], -child.assured[child.side.Rival()]
			if score, ok := known.settles(child.depth, floor, ceiling); ok {
				s.cutShort = true
				s.backUp(parent.fromChild(score, child))
				return
			}
			child.first, child.entry.best = int(known.best), known.best
		}
	}
	s.ply++
}

// fromChild turns a child's score into one from the node's point of view.
func (n *node) fromChild(score int, child *node) int {
	if n.side != child.side {
		return -score
	}
	return score
}

// backUp takes the score of the current choice, and closes each node that it settles.
func (s *search) backUp(score int) {
	for {
		n := &s.path[s.ply]
		if score > n.assured[n.side] {
			n.assured[n.side] = score
			*n.killerMove = uint8(n.current())
			n.entry.least = int32(score)
			n.entry.best = *n.killerMove
			if s.ply == 0 {
				s.choice = n.current()
			}
		}
		n.tried++
		refuted := n.assured[duel.Team1]+n.assured[duel.Team2] >= 0
		if !refuted && n.tried < len(n.choices) {
			return
		}
		score = n.assured[n.side]
		if s.ply == 0 {
			s.endPass(score)
			return
		}
		if !refuted {
			n.entry.most = int32(score)
		}
		if n.entry.key != 0 {
			*s.table.slot(n.entry.key) = n.entry
		}
		s.ply--
		score = s.path[s.ply].fromChild(score, n)
	}
}

func (s *search) endPass(score int) {
	s.score = score
	if _, proven := decidedBy(score); proven || !s.cutShort || s.depth >= maxDepth {
		s.effort = 0
		return
	}
	s.deepen()
}
