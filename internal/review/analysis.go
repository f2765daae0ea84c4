package review

import (
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/record"
)

const (
	// passEffort is the positions that each of the three passes shares among
	// its ratings, so that a long match takes no longer than a short one.
	passEffort = 500_000
	// ratingEffort is the most that one rating gets, so that a very short match is quick.
	ratingEffort = 50_000
	// maxSuspects is how many decisions get a second look.
	maxSuspects = 6
)

// A stage is a part of the work. All but the survey rate a queue of positions.
type stage int

const (
	surveying  stage = iota
	charting         // the start of each round, and its pairings
	screening        // every option of every decision, briefly
	confirming       // the worst decisions again, with more effort and fresh dice
	finished
)

// An Analysis is the work of reviewing a match. It holds nothing but memory, so
// one that is no longer wanted can simply be dropped.
type Analysis struct {
	side   duel.Side
	stage  stage
	survey *survey

	rounds    []*round
	decisions []*decision
	end       *rating

	queue []*rating
	rated int
	rater rater // of queue[rated], once begun
}

// New begins to review a record for one side. The match need not be finished.
func New(r record.Record, side duel.Side) *Analysis {
	a := &Analysis{side: side, stage: finished}
	opening := r.Before(0)
	if m, err := opening.Replay(nil); err == nil {
		a.stage = surveying
		a.survey = newSurvey(m, slices.Clone(r.Choices))
	}
	return a
}

// Step looks at about so many more positions, and reports whether the report is
// ready. It may overrun by a few thousand. The report does not depend on how
// the work was divided.
func (a *Analysis) Step(positions int) (done bool) {
	for positions > 0 && a.stage != finished {
		switch {
		case a.stage == surveying && a.survey.step():
			positions -= surveyCost
		case a.rated < len(a.queue):
			positions -= a.rate(positions)
		default:
			a.nextStage()
		}
	}
	return a.stage == finished
}

// Progress returns how much of the work is done, from 0 to 1. It never falls.
func (a *Analysis) Progress() float64 {
	if a.stage == surveying {
		return 0
	}
	return (float64(a.stage-charting) + float64(a.rated)/float64(max(len(a.queue), 1))) / float64(finished-charting)
}

// rate works on the next rating of the queue, and returns the positions that it used.
func (a *Analysis) rate(positions int) (used int) {
	r := a.queue[a.rated]
	if a.rater == nil {
		a.rater, used = r.begin(min(passEffort/len(a.queue), ratingEffort), uint64(a.stage))
	} else {
		used = a.rater.step(positions)
	}
	if a.rater.done() {
		r.chance, r.variance = a.rater.result()
		a.rater = nil
		a.rated++
	}
	return max(used, 1)
}

func (a *Analysis) nextStage() {
	a.stage++
	a.queue, a.rated = nil, 0
	switch a.stage {
	case charting:
		a.rounds, a.decisions, a.end = a.survey.examine()
		for _, r := range a.rounds {
			a.enqueue(r.start, r.fielded, r.paired, r.end)
		}
		a.enqueue(a.end)
	case confirming:
		a.decisions = suspects(a.decisions, a.side)
		fallthrough
	case screening:
		for _, d := range a.decisions {
			a.enqueue(d.outcomes...)
		}
	}
}

func (a *Analysis) enqueue(ratings ...*rating) {
	for _, r := range ratings {
		if !slices.Contains(a.queue, r) {
			a.queue = append(a.queue, r)
		}
	}
}

// Report returns the review, once [Analysis.Step] has reported it ready.
func (a *Analysis) Report() Report {
	if a.stage != finished || a.survey == nil {
		return Report{}
	}
	report := Report{Chances: a.Chances(), TurningPoints: a.turningPoints()}
	if !a.survey.match.Rules().HasCallOuts() && len(a.rounds) > 0 {
		report.Luck = a.luck()
		report.Pattern = findPattern(a.survey.habits.Sightings(a.side))
	}
	return report
}

// chance returns a rating as the reviewed side's chance.
func (a *Analysis) chance(r *rating) Chance { return r.chance.seenBy(a.side) }

// Chances returns [Report.Chances], which are ready a third of the way through
// and nil until then. A round that was not examined gets an estimate on the
// straight line between its neighbours.
func (a *Analysis) Chances() []Chance {
	if a.stage <= charting || a.survey == nil {
		return nil
	}
	var chances []Chance
	plot := func(round int, r *rating) {
		chance := a.chance(r)
		for len(chances) < round-1 {
			last := chances[len(chances)-1].Value
			chances = append(chances, estimate(last+(chance.Value-last)/float64(round-len(chances))))
		}
		chances = append(chances[:round-1], chance)
	}
	if len(a.rounds) == 0 {
		plot(1, a.end)
	}
	for _, r := range a.rounds {
		plot(r.number, r.start)
		plot(r.number+1, r.end)
	}
	plot(len(a.survey.starts)+1, a.end)
	return chances
}
