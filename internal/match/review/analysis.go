package review

import (
	"cmp"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/record"
)

const (
	// passEffort is the positions that each pass shares among its tasks, so
	// that a long match takes no longer than a short one.
	passEffort = 500_000
	// fewestShares is the least that a pass is divided into, so that a very short match is quick.
	fewestShares = 10
	// maxSuspects is how many decisions get a second look.
	maxSuspects = 6
)

// Options are what a review may be told besides the record. The zero value suits any match.
type Options struct {
	// Delegated reports whether the computer made a pick or a choice on a person's behalf. It may be nil.
	Delegated func(Moment) bool
	// Effort is the positions for each pass, or zero for the usual number. The chances are calibrated only for that.
	Effort int
}

func (o Options) delegated(at Moment) bool { return o.Delegated != nil && o.Delegated(at) }

// A stage is a part of the work. All but the survey are a pass over a queue of tasks.
type stage int

const (
	surveying    stage = iota
	charting           // the start of each round, and its pairings
	screening          // every option of every decision, briefly
	confirming         // the worst decisions again, with more effort and fresh dice
	illustrating       // the duels that the choices at each turning point lead to
	finished
)

// A task is a piece of a pass that can pause.
type task interface {
	// work looks at about so many positions, out of the task's whole effort.
	work(positions, effort int, seed uint64) (used int, done bool)
}

// An Analysis is the work of reviewing a match. It holds nothing but memory, so
// one that is no longer wanted can simply be dropped.
type Analysis struct {
	record  record.Record
	side    duel.Side
	options Options
	stage   stage
	survey  *survey

	rounds       []*round
	decisions    []*decision
	opening, end *rating
	redrafts     []*redraft
	turns        []turn

	queue []task
	done  int // tasks of the queue
}

// New begins to review a record for one side. The match need not be finished.
func New(r record.Record, side duel.Side, options Options) *Analysis {
	a := &Analysis{record: r.Before(len(r.Choices)), side: side, options: options, stage: finished}
	opening := r.Before(0)
	if m, err := opening.Replay(nil); err == nil {
		a.stage = surveying
		a.survey = newSurvey(m, a.record.Choices, options)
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
		case a.done < len(a.queue):
			positions -= a.work(positions)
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
	return (float64(a.stage-charting) + float64(a.done)/float64(max(len(a.queue), 1))) / float64(finished-charting)
}

// work goes on with the next task of the queue, and returns the positions that it used.
func (a *Analysis) work(positions int) int {
	share := cmp.Or(a.options.Effort, passEffort) / max(len(a.queue), fewestShares)
	used, done := a.queue[a.done].work(positions, max(share, 1), uint64(a.stage))
	if done {
		a.done++
	}
	return max(used, 1)
}

func (a *Analysis) nextStage() {
	a.stage++
	a.queue = nil
	a.done = 0
	switch a.stage {
	case charting:
		a.rounds, a.decisions, a.opening, a.end = a.survey.examine()
		for _, r := range a.rounds {
			a.enqueue(r.start, r.fielded, r.paired, r.end)
			a.enqueue(r.ordered...)
		}
		a.enqueue(a.end)
	case screening:
		a.redrafts = a.otherDrafts()
		a.enqueueOptions()
	case confirming:
		a.decisions = a.suspects()
		a.redrafts = a.suspectPicks()
		a.enqueueOptions()
	case illustrating:
		a.turns = a.findTurns()
		for _, t := range a.turns {
			if t.instead != nil {
				a.queue = append(a.queue, t.instead, t.risked)
			}
		}
	}
}

func (a *Analysis) enqueueOptions() {
	for _, d := range a.decisions {
		a.enqueue(d.outcomes...)
	}
	for _, r := range a.redrafts {
		a.enqueue(r.outcome, r.asPlayed)
	}
}

func (a *Analysis) enqueue(ratings ...*rating) {
	for _, r := range ratings {
		if !slices.Contains(a.queue, task(r)) {
			a.queue = append(a.queue, r)
		}
	}
}

// Report returns the review, once [Analysis.Step] has reported it ready.
func (a *Analysis) Report() Report {
	if a.stage != finished || a.survey == nil {
		return Report{}
	}
	report := Report{
		Side:        a.side,
		ComputerLed: a.record.Levels[a.side] != record.Person,
		Tally:       a.tally(),
		Drafted:     a.record.Drafted(),
		WorstPick:   a.worstPick(),
		Chances:     a.Chances(),
	}
	for _, t := range a.turns {
		report.TurningPoints = append(report.TurningPoints, t.withReason())
	}
	if winner, over := a.end.match.Winner(); over {
		report.Course = report.course(winner)
	}
	if !a.record.Rules.HasCallOuts() && len(a.rounds) > 0 {
		report.Luck = a.luck()
		report.Pattern = findPattern(a.survey.habits.Sightings(a.side))
	}
	return report
}

// tally adds the side's picks to the choices that the survey counted.
func (a *Analysis) tally() Tally {
	tally := a.survey.tallies[a.side]
	for _, turn := range a.ownPicks() {
		tally.count(a.options.delegated(Moment{Draft: true, Index: turn}))
	}
	return tally
}

// chance returns a rating as the reviewed side's chance.
func (a *Analysis) chance(r *rating) Chance { return r.chance.seenBy(a.side) }

// Chances returns [Report.Chances], which are ready after the first pass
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
