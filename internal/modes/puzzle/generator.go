package puzzle

import "tournament-duel/duel"

// A Generator looks for one puzzle. It plays random matches, and at each
// opening of a round tries to prove that a choice with a poor preview is the
// only one that wins. It holds nothing but memory, so it can simply be dropped.
type Generator struct {
	dice       dice
	difficulty Difficulty
	source     randomMatch
	// hopefuls are the first choices yet to be tried as the solution of the random match's position.
	hopefuls []duel.Choice

	puzzle Puzzle  // the candidate
	claims []claim // still to be proved of it
	effort int     // positions left for that
	proof  proof
	done   bool
}

// Daily begins work on a date's puzzle.
func Daily(date Date) *Generator { return newGenerator(dice(date), date.Difficulty()) }

// Practice begins work on the puzzle for a seed.
func Practice(seed uint64, difficulty Difficulty) *Generator {
	scrambler := dice(seed) // so that small seeds do not give away the daily puzzles
	return newGenerator(dice(scrambler.next()), difficulty)
}

func newGenerator(d dice, difficulty Difficulty) *Generator {
	g := &Generator{dice: d, difficulty: difficulty}
	g.source = newRandomMatch(&g.dice)
	return g
}

// Step looks at up to so many more positions, and reports whether the puzzle
// is ready. The puzzle does not depend on how the work was divided.
func (g *Generator) Step(positions int) (done bool) {
	for ; positions > 0 && !g.done; positions-- {
		switch {
		case len(g.claims) > 0:
			g.prove()
		case len(g.hopefuls) > 0:
			g.propose()
		default:
			g.wander()
		}
	}
	return g.done
}

// Puzzle returns the puzzle, once [Generator.Step] has reported it ready.
func (g *Generator) Puzzle() Puzzle { return g.puzzle }

// wander moves on to the next position.
func (g *Generator) wander() {
	s := &g.source
	s.playOn(&g.dice)
	if s.spent() {
		*s = newRandomMatch(&g.dice)
	}
	if !s.fits(g.difficulty.recipe()) {
		return
	}
	for _, c := range s.match.AppendChoices(nil) {
		if measure(bestTrade).prefersAnother(&s.match, c) && measure(hardestBlow).prefersAnother(&s.match, c) {
			g.hopefuls = append(g.hopefuls, c)
		}
	}
}

// propose makes a candidate of the next hopeful choice.
func (g *Generator) propose() {
	m := &g.source.match
	recipe := g.difficulty.recipe()
	g.puzzle = Puzzle{
		Record: g.source.record, Goal: Goal{player, m.Round() + recipe.rounds - 1}, Rounds: recipe.rounds,
		Solution: g.hopefuls[0], Greedy: greedy(m), Difficulty: g.difficulty,
	}
	g.hopefuls = g.hopefuls[1:]
	if recipe.screened && !g.puzzle.promising(m) {
		return
	}
	g.claims = g.puzzle.claims(m)
	g.effort = maxProofEffort
	g.proof.begin(&g.claims[0].question)
}

// prove works on the candidate's first open claim, and drops the candidate if that is false or too hard.
func (g *Generator) prove() {
	switch {
	case !g.proof.settled() && g.effort > 0:
		g.effort--
		g.proof.visit()
	case !g.proof.settled() || g.proof.forced != g.claims[0].forced:
		g.claims = nil
	case len(g.claims) == 1:
		g.done = true
	default:
		g.claims = g.claims[1:]
		g.proof.begin(&g.claims[0].question)
	}
}
