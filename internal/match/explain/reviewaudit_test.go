package explain

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/review"
)

// A reviewAudit holds a worded review to its record.
type reviewAudit struct {
	*audit
	Review
	record    record.Record
	steps     []record.Step
	end       duel.Match
	delegated func(review.Moment) bool
	// you is whether the reviewed side may be called so.
	you bool
}

func teamName(side duel.Side) string { return []string{"Ember", "Tide"}[side] }

func (a *audit) review(r record.Record, side duel.Side, options review.Options, forPlayer bool) Review {
	analysis := review.New(r, side, options)
	analysis.Step(math.MaxInt)
	v := reviewAudit{
		audit: a, record: r, delegated: options.Delegated, you: forPlayer && r.Levels[side] == record.Person,
		Review: Review{Report: analysis.Report(), Fighter: longName, Team: teamName, ForPlayer: forPlayer},
	}
	var err error
	v.end, err = r.Replay(func(step *record.Step) { v.steps = append(v.steps, *step) })
	a.must(err)
	a.want(v.Side == side && v.Drafted == r.Drafted(), "it is this match", v.Report)
	a.seen["reviews"]++

	points := v.TurningPoints
	if v.WorstPick != nil {
		points = append(slices.Clone(points), *v.WorstPick)
	}
	for _, p := range points {
		v.point(p)
	}
	v.graph()
	v.overview(points)
	v.orders()
	return v.Review
}

// tells is says, and wants no "you" unless the reader led the side.
func (v *reviewAudit) tells(words string, numbers []int, fighters ...duel.FighterID) {
	v.Helper()
	v.says(words, numbers, fighters...)
	v.want(v.you || !strings.Contains(strings.ToLower(words), "you"), "the reader led the side", words)
}

// subject returns what a sentence must call a side.
func (v *reviewAudit) subject(side duel.Side) string {
	if v.you && side == v.Side {
		return "You"
	}
	return teamName(side)
}

// seenBy turns one of the report's chances into a side's.
func (v *reviewAudit) seenBy(side duel.Side, c review.Chance) review.Chance {
	if side != v.Side {
		c.Value = 1 - c.Value
	}
	return c
}

// percents returns the numbers to tell of some chances. Only a certainty is 0 or 100.
func percents(chances ...review.Chance) (numbers []int) {
	for _, c := range chances {
		percent := int(math.Round(100 * c.Value))
		if c.Value > 1e-9 && c.Value < 1-1e-9 {
			percent = min(max(percent, 1), 99)
		}
		numbers = append(numbers, percent)
	}
	return numbers
}

// exact checks a chance that claims to be so, in a round.
func (v *reviewAudit) exact(c review.Chance, round int, value func(*solver) float64) {
	v.Helper()
	const arenaHorizon, anyRound = 12, 10_000
	switch {
	case !c.Exact:
		v.want(c.Value > 0 && c.Value < 1, "an estimate leaves doubt", c)
	case !v.record.Rules.HasCallOuts():
		v.solves(c.Value, v.Side, anyRound, anyRound, value)
	case c.Value == 1:
		v.solves(1, v.Side, round, round+arenaHorizon, value)
	default:
		v.solves(1-c.Value, v.Side.Rival(), round, round+arenaHorizon, value)
	}
}

func (v *reviewAudit) graph() {
	round := 0
	for _, step := range v.steps {
		if step.Before.Round() > round && round < len(v.Chances)-1 {
			v.exact(v.Chances[round], round+1, func(s *solver) float64 { return s.value(step.Before) })
			round++
		}
	}
}

func (v *reviewAudit) point(p review.TurningPoint) {
	v.seen[fmt.Sprintf("%T", p.Reason)]++
	heading, swing, why := v.Heading(p), v.Swing(p), v.Why(p)
	v.want((p.After.Value < p.Before.Value) == (p.Side == v.Side), "it went against that side", p)
	v.tells(swing, percents(p.After, p.Before))
	v.want(strings.HasPrefix(swing, v.subject(v.Side)), "it says whose chance it is", swing)

	played := p.At
	if !p.At.Draft {
		m := v.steps[p.At.Index].Before
		v.want(p.Round == m.Round(), "it was in that round", p)
		v.tells(heading, []int{p.Round})
		if m.Next().Phase == duel.Ordering {
			v.want(m.Next().Side == duel.Team1, "trying again begins before both orders", p)
			played.Index += int(p.Side)
		}
	}
	if !p.Luck {
		v.want(p.Delegated == v.delegated(played), "it knows who chose", p)
		who := v.subject(p.Side)
		if p.Delegated {
			v.seen["delegated point"]++
			who = "The computer"
		}
		v.want(p.At.Draft || strings.HasPrefix(why, who+" should have"), "it blames the chooser", why, who)
		v.saysIf(who == "You", heading, "your ")
		v.saysIf(!p.At.Draft && p.Before.Exact && percents(v.seenBy(p.Side, p.Before))[0] == 100, why, "forces a win")
	}
	switch reason := p.Reason.(type) {
	case review.Pairings:
		v.pairings(p, reason, why)
	case review.WrongRest:
		v.wrongRest(p, reason, why)
	case review.IdlePowers:
		v.idlePowers(p, reason, why)
	case review.WrongChoice:
		v.wrongChoice(p, reason, why)
	case review.WrongPick:
		v.wrongPick(p, reason, why)
	}
}

// duelsFrom returns those that the record fights from one of its choices to the end of that round.
func (v *reviewAudit) duelsFrom(index int) (duels []duel.Summary) {
	for _, step := range v.steps[index:] {
		if step.Before.Round() == v.steps[index].Before.Round() {
			duels = append(duels, duelsIn(&step.Before, step.Events)...)
		}
	}
	return duels
}

func duelists(duels ...*duel.Summary) (ids []duel.FighterID) {
	for _, d := range duels {
		if d != nil {
			ids = append(ids, d.Fighters[0].ID, d.Fighters[1].ID)
		}
	}
	return ids
}

// tellsDuel wants words to give a duel's fighters and who fell, after a lead-in. It returns the numbers to go with them.
func (v *reviewAudit) tellsDuel(words, leadIn string, d *duel.Summary, side duel.Side) []int {
	v.Helper()
	if d == nil {
		return nil
	}
	_, clause, found := strings.Cut(words, leadIn+longName(d.Fighters[side].ID))
	clause, _, _ = strings.Cut(clause, ".")
	v.want(found && strings.Contains(clause, longName(d.Fighters[side.Rival()].ID)), "those two met", words, *d)
	v.saysIf(d.Fighters[side.Rival()].Defeated(), clause, "defeated")
	v.saysIf(d.Fighters[side].Defeated(), strings.ReplaceAll(clause, "fallen", "fell"), "fell")
	v.names(clause, d.Powers)
	return losses(*d, side)
}

// compares wants words to tell a better duel and a worse, each with the powers that fire in it alone, if they fit.
func (v *reviewAudit) compares(words string, better *duel.Summary, leadIn string, worse *duel.Summary, side duel.Side) []int {
	v.Helper()
	one, other := *better, *worse
	one.Powers = one.Powers.Without(worse.Powers)
	other.Powers = other.Powers.Without(better.Powers)
	if !strings.Contains(words, " fired") && len(words+fought().firing(one.Powers)+fought().firing(other.Powers)) > longestText {
		one.Powers, other.Powers = duel.PowerSet{}, duel.PowerSet{}
	}
	return append(v.tellsDuel(words, "Then ", &one, side), v.tellsDuel(words, leadIn, &other, side)...)
}

func (v *reviewAudit) pairings(p review.TurningPoint, r review.Pairings, why string) {
	m, duels := v.steps[p.At.Index].Before, v.duelsFrom(p.At.Index)
	orders := []duel.Choice{v.steps[p.At.Index].Choice, v.steps[p.At.Index+1].Choice}
	v.want(p.Luck && min(len(m.Standing(duel.Team1)), len(m.Standing(duel.Team2))) > 1, "there was more than one way to pair", p)
	v.exact(p.Before, p.Round, func(s *solver) float64 { return s.shuffled(m, orders[largerSide(&m)]) })
	v.exact(p.After, p.Round, func(s *solver) float64 { return s.value(m, orders...) })
	v.want((r.Worst == nil) == (len(duels) == 0) && (r.Worst == nil || slices.Contains(duels, *r.Worst)), "that duel was fought", r)
	for _, d := range duels {
		v.want(!goesBetter(*r.Worst, d, p.Side), "no duel went worse", r, d)
	}
	v.saysIf(true, strings.ToLower(why), "against "+strings.ToLower(v.subject(p.Side)))
	v.tells(why, v.tellsDuel(why, "most of all when ", r.Worst, p.Side), duelists(r.Worst)...)
}

func (v *reviewAudit) wrongRest(p review.TurningPoint, r review.WrongRest, why string) {
	m, played := v.steps[p.At.Index].Before, v.steps[p.At.Index+int(p.Side)].Choice
	duels := len(m.Standing(p.Side.Rival()))
	v.want(slices.Contains(ordersOf(m, p.Side), p.Better) && duel.Order(slices.Concat(r.Sent, r.Rested)...) == p.Better && len(r.Sent) == duels, "the better order rests those", r)
	v.want(slices.Contains(r.Rested, r.Spared) && slices.Contains(played.Fighters()[:duels], r.Spared), "that fighter had to fight", r)
	v.want(r.Duel == nil || r.Duel.Fighters[p.Side].ID == r.Spared && slices.Contains(v.duelsFrom(p.At.Index), *r.Duel), "that duel was fought", r)
	v.exact(p.Before, p.Round, func(s *solver) float64 { return s.shuffled(m, p.Better) })
	v.exact(p.After, p.Round, func(s *solver) float64 { return s.shuffled(m, played) })
	v.tells(why, v.tellsDuel(why, "As played, ", r.Duel, p.Side), append(duelists(r.Duel), p.Better.Fighters()...)...)
}

// line wants a line to begin with a choice and to lead to its duel. It returns the match after that.
func (v *reviewAudit) line(m duel.Match, first duel.Choice, line review.Line) duel.Match {
	fought, after, played := v.fight(m, line.Choices...)
	v.want(line.Choices[0] == first && played == len(line.Choices) && fought == line.Duel, "the line can be played", line, fought)
	var bought []duel.Stat
	side := m.Next().Side
	for _, choice := range line.Choices {
		events, err := m.Apply(choice)
		v.must(err)
		for _, event := range events {
			if e, ok := event.(duel.Upgraded); ok && e.Fighter.ID.Side() == side && !slices.Contains(bought, e.Stat) {
				bought = append(bought, e.Stat)
			}
		}
	}
	v.want(slices.Equal(line.Bought, bought), "the line buys that", line, bought)
	return after
}

func (v *reviewAudit) wrongChoice(p review.TurningPoint, r review.WrongChoice, why string) {
	v.seen[fmt.Sprint("gain ", r.Gain)]++
	m, side := v.steps[p.At.Index].Before, p.Side
	v.want(r.Decision == m.Next() && side == m.Next().Side && r.Played == v.steps[p.At.Index].Choice && p.Better != r.Played, "that was played", r)
	v.exact(p.Before, p.Round, func(s *solver) float64 { return s.value(m, p.Better) })
	v.exact(p.After, p.Round, func(s *solver) float64 { return s.value(m, r.Played) })
	var fought *duel.Summary
	if duels := v.duelsFrom(p.At.Index); len(duels) > 0 {
		fought = &duels[0]
	}
	v.want((r.Fought == nil) == (fought == nil) && (fought == nil || *r.Fought == *fought), "that duel was fought", r.Fought, fought)
	after := v.line(m, p.Better, r.Instead)
	v.line(m, r.Played, r.Risked)

	instead, risked := &r.Instead.Duel, &r.Risked.Duel
	beatsFought := fought != nil && goesBetter(*instead, *fought, side)
	beatsRisked := goesBetter(*instead, *risked, side)
	var numbers []int
	switch {
	case beatsFought:
		numbers = v.compares(why, instead, "As played, ", fought, side)
	case beatsRisked:
		numbers = v.compares(why, instead, "The risk was that ", risked, side)
	default:
		v.saysIf(r.Gain != review.Unseen, why, "no better")
	}
	v.tells(why, numbers, slices.Concat(duelists(instead, risked, fought), r.Played.Fighters())...)

	buyer, goesOn := instead.Fighters[side], after.Next().Phase != duel.Over
	for phrase, holds := range map[string]func() bool{
		"a later one this round": func() bool { return after.Round() == p.Round && after.Fresh(r.Played.Fighters()[0]) },
		"gets to rest":           func() bool { return after.Round() > p.Round && buyer.ID != r.Played.Fighters()[0] },
		"more coins":             func() bool { return buyer.Coins > risked.Fighters[side].Coins },
		"takes the":              func() bool { return !slices.Contains(r.Risked.Bought, p.Better.Stat()) },
		"the next round":         func() bool { return !buyer.Defeated() },
	} {
		v.want(!strings.Contains(why, phrase) || goesOn && holds(), phrase, why)
	}
}

func (v *reviewAudit) wrongPick(p review.TurningPoint, r review.WrongPick, why string) {
	turn, picks, pool := p.At.Index, v.record.Picks, v.record.Pool
	v.want(p.At.Draft && picker(turn) == v.Side && p.Side == v.Side && r.Picked == pool[picks[turn]], "the side made that pick", p)
	other := v.record.Before(0)
	other.Picks = r.Picks
	_, err := other.Replay(nil)
	v.must(err)
	v.want(slices.Equal(r.Picks[:turn], picks[:turn]) && r.Better == pool[r.Picks[turn]], "the other draft parts there", r)
	v.want(slices.Equal(p.At.Rewind(v.record).Picks, picks[:turn]), "trying again begins there", p)
	takenAt := slices.Index(picks, r.Picks[turn])
	v.want(takenAt < 0 || picker(takenAt) != v.Side, "the side never got the better recruit", r)
	v.saysIf(takenAt < 0, why, "Nobody picked")
	if powers := v.record.Powers(); v.record.Rules.HasPowers() {
		v.seen["pick with powers"]++
		v.saysIf(true, why, fmt.Sprintf("%v in place of %v", powers.Of(r.Better.Name).Kind, powers.Of(r.Picked.Name).Kind))
	} else {
		v.names(why, duel.PowerSet{})
	}
	v.want(p.After == v.Chances[0], "the pick led to the graph's first chance", p)
	var numbers []int
	for i, lead := range []int{r.Better.HP - r.Picked.HP, r.Better.Attack - r.Picked.Attack, r.Better.Defense - r.Picked.Defense, r.Better.Speed - r.Picked.Speed} {
		v.saysIf(lead > 0, why, fmt.Sprintf("%d more %s", lead, []string{"HP", "attack", "defense", "speed"}[i]))
		if lead > 0 {
			numbers = append(numbers, lead)
		}
	}
	v.tells(why, numbers)
	v.tells(v.Heading(p), nil)
}

// tally counts the side's picks, and its choices that had more than one option.
func (v *reviewAudit) tally() (tally review.Tally) {
	var moments []review.Moment
	for turn := range v.record.Picks {
		if picker(turn) == v.Side {
			moments = append(moments, review.Moment{Draft: true, Index: turn})
		}
	}
	for i, step := range v.steps {
		if step.Before.Next().Side == v.Side && len(step.Before.AppendChoices(nil)) > 1 {
			moments = append(moments, review.Moment{Index: i})
		}
	}
	all := len(moments)
	tally.Own = len(slices.DeleteFunc(moments, v.delegated))
	tally.Delegated = all - tally.Own
	return tally
}

func (v *reviewAudit) overview(points []review.TurningPoint) {
	sentences, tally := v.Overview(), v.tally()
	v.want(v.Tally == tally, "the choices are counted right", v.Tally, tally)
	own := slices.DeleteFunc(slices.Clone(points), func(p review.TurningPoint) bool { return p.Luck || p.Delegated || p.Side != v.Side })
	v.saysIf(true, sentences[0], "choice")
	v.saysIf(len(own) > 0, sentences[0], "costliest")
	v.saysIf(tally.Own == 0 && tally.Delegated > 0, sentences[0], "made every choice")
	var numbers []int
	if worst := v.Costliest(); worst != nil {
		cost := func(p review.TurningPoint) float64 { return p.Before.Value - p.After.Value }
		v.want(worst.Side == v.Side && !worst.Luck && !worst.Delegated, "the choice was the leader's own", *worst)
		v.want(!slices.ContainsFunc(own, func(p review.TurningPoint) bool { return cost(p) > cost(*worst) }), "none cost more", *worst)
		if !worst.At.Draft {
			numbers = []int{worst.Round}
		}
		numbers = append(numbers, percents(worst.After, worst.Before)...)
	}
	v.tells(sentences[0], numbers)
	for _, sentence := range sentences[1 : len(sentences)-1] {
		if sentence == v.Opening() {
			v.tells(sentence, percents(v.Chances[0]))
		} else {
			v.tells(sentence, []int{tally.Delegated, tally.Own + tally.Delegated})
		}
	}
	v.saysIf(true, strings.Join(sentences, " "), Chance(v.Chances[0]))
	v.saysIf(v.Drafted, v.Opening(), "draft")
	v.course(sentences[len(sentences)-1])
}

func (v *reviewAudit) course(words string) {
	v.seen[fmt.Sprint("course ", v.Course.Kind)]++
	winner, over := v.end.Winner()
	v.saysIf(!over, words, "not over")
	if !over {
		v.tells(words, percents(v.Chances[len(v.Chances)-1]))
		return
	}
	v.want(len(v.Chances) == v.end.Round()+1 && v.seenBy(winner, v.Chances[v.end.Round()]).Value == 1, "the graph ends with the win", v.Chances)
	// known returns the winner's chances at a round's start, at its turning points and at its end.
	known := func(round int) (chances []float64) {
		chances = append(chances, v.seenBy(winner, v.Chances[round-1]).Value)
		for _, p := range v.TurningPoints {
			if p.Round == round {
				chances = append(chances, v.seenBy(winner, p.Before).Value, v.seenBy(winner, p.After).Value)
			}
		}
		return append(chances, v.seenBy(winner, v.Chances[round]).Value)
	}
	const leap = 0.25
	switch {
	case strings.Contains(words, "decided it"):
		for round := 1; round <= v.end.Round(); round++ {
			v.want(known(1)[0] > 0.74 && slices.Min(known(round)) > 0.499, "the favorite led to the end", round, known(round))
		}
		v.saysIf(true, strings.ToLower(words), strings.ToLower(v.subject(winner))+" led")
		v.tells(words, percents(v.Chances[0]))
	case strings.Contains(words, v.subject(winner)+" won little by little"):
		for round := 1; round <= v.end.Round(); round++ {
			chances := known(round)
			v.want(chances[len(chances)-1]-chances[0] < leap+1e-9, "no round was a leap", round, chances)
		}
		for _, p := range v.TurningPoints {
			v.want(p.Side == winner || math.Abs(p.After.Value-p.Before.Value) < leap+1e-9, "no turning point was a leap", p)
		}
		v.tells(words, []int{v.end.Round()})
	default:
		l := v.Course.Leap
		from, to := v.seenBy(winner, l.From).Value, v.seenBy(winner, l.To).Value
		v.saysIf(true, words, v.subject(winner)+" won, with ")
		v.want(to-from > leap-1e-9 && slices.Contains(known(l.Round), from) && slices.Contains(known(l.Round), to), "that round had that swing", l)
		numbers := []int{l.Round}
		if worst := v.Costliest(); worst == nil || worst.Round != l.Round || worst.Before != l.From || worst.After != l.To {
			numbers = append(numbers, percents(l.From, l.To)...)
		}
		v.tells(words, numbers)
	}
}

func (v *reviewAudit) orders() {
	sentences := v.Orders()
	v.want((sentences == nil) == (v.record.Rules.HasCallOuts() || len(v.steps) < 2), "secret orders are spoken of", sentences)
	if sentences != nil {
		v.luck(sentences[0])
		v.pattern(sentences[1])
	}
}

func (v *reviewAudit) luck(words string) {
	var numbers []int
	if v.Luck.Sampled {
		numbers = []int{v.Luck.Rounds}
	} else {
		whole := v.Chances[len(v.Chances)-1].Value - v.Chances[0].Value
		v.want(math.Abs(v.Luck.Pairings+v.Luck.Choices-whole) < 1e-9, "luck and choices add up", *v.Luck, whole)
	}
	for cause, move := range [2]float64{v.Luck.Pairings, v.Luck.Choices} {
		points, cause := 5*int(math.Round(20*move)), []string{"who met whom", "choices"}[cause]
		v.saysIf(points > 0, words, cause+" raised")
		v.saysIf(points < 0, words, cause+" cut")
		if points != 0 {
			numbers = append(numbers, max(points, -points))
		}
	}
	v.tells(words, numbers)
}

// pattern counts only the orders of finished rounds that the side's leader gave to two fighters or more.
func (v *reviewAudit) pattern(words string) {
	var past []pastRound
	var given, judged, fits int
	for i, step := range v.steps {
		rounds := len(past)
		past = remember(past, &step)
		unfinished := len(past) == v.end.Round() && v.end.Next().Phase != duel.Over
		if len(past) == rounds || unfinished || len(past[rounds][v.Side]) < 2 || v.delegated(review.Moment{Index: i - 1 + int(v.Side)}) {
			continue
		}
		given++
		fit, ok := fitsHabit(v.Pattern.Habit, v.Side, past)
		if ok {
			judged++
		}
		if fit {
			fits++
		}
	}
	switch {
	case v.Pattern.Found:
		v.seen["habit in a review"]++
		v.tells(words, []int{fits, judged})
	case given < 4:
		v.tells(words, nil)
	default:
		v.tells(words, []int{given})
	}
}
