package explain

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
)

func (a *audit) pickHint(rules duel.Rules, draft *roster.Draft, index int) {
	merit, recruit := bot.PickReason(rules, draft, index), draft.Pool[index]
	a.seen["bot.Merit"]++
	value := func(r roster.Recruit) int { return []int{r.HP, r.Attack, r.Defense, r.Speed}[merit.Stat] }
	side, _ := draft.Next()
	opponents := draft.Picked(side.Rival())
	rivalPicksOn := len(opponents) < duel.TeamSize
	want := bot.Merit{Recruit: recruit, Stat: merit.Stat, Power: draft.Powers.Of(recruit.Name)}
	for _, other := range slices.DeleteFunc(draft.Left(), func(i int) bool { return i == index }) {
		if value(draft.Pool[other]) > value(recruit) {
			want.Ahead++
		}
		want.Tied = want.Tied || value(draft.Pool[other]) == value(recruit)
		if rivalPicksOn {
			opponents = append(opponents, draft.Pool[other])
		}
	}
	for _, opponent := range opponents {
		want.Opponents++
		if a.outlasts(rules, recruit.Stats, opponent.Stats) {
			want.Outlasted++
		}
	}
	a.want(merit == want, "the merit is right", merit, want)

	words := Pick(merit)
	var numbers []int
	if rules.HasPowers() {
		a.seen["pick with powers"]++
		numbers = []int{merit.Power.Amount}
		a.names(words, duel.PowerSet{}.With(merit.Power.Kind))
	} else if merit.Outlasted > 0 {
		numbers = []int{merit.Outlasted, merit.Opponents}
	}
	a.says(words, numbers)
	a.saysIf(merit.Tied, words, "joint")
}

// outlasts has the engine fight one first-round duel after another, with the rival first on equal speed.
func (a *audit) outlasts(rules duel.Rules, own, rival duel.Stats) bool {
	for {
		m, err := duel.New(rules, duel.Team{rival, rival, rival, rival}, duel.Team{own, own, own, own})
		a.must(err)
		o := m.Preview(1, 5)
		if o.Fallen != 0 {
			return o.Fallen == 1
		}
		own.HP -= o.Damage[duel.Team1]
		rival.HP -= o.Damage[duel.Team2]
	}
}

func (a *audit) hint(m *duel.Match, thought *bot.Thought, past []pastRound) {
	choice, _ := thought.Step(math.MaxInt)
	words := Hint(thought.Reason(), longName)
	a.seen[fmt.Sprintf("%T", thought.Reason())]++
	switch reason := thought.Reason().(type) {
	case bot.Forced:
		a.want(len(m.AppendChoices(nil)) == 1, "there is no other choice")
		a.says(words, nil)
	case bot.Hunch:
		a.hunch(m, choice, reason, words, past)
	case bot.Lineup:
		a.lineup(m, thought, reason, words, past)
	case bot.Matchup:
		a.matchup(m, choice, reason, words)
	case bot.Purchase:
		a.purchase(m, choice, reason, words)
	default:
		a.want(false, "the chief has a known reason", reason)
	}
}

func (a *audit) hunch(m *duel.Match, order duel.Choice, h bot.Hunch, words string, past []pastRound) {
	rival := m.Next().Side.Rival()
	var numbers []int
	if h.Found {
		a.seen["pattern in a hint"]++
		numbers = []int{h.Run}
		a.run(h, rival, past)
	}
	var resting []duel.FighterID
	if h.Expected == nil {
		resting = order.Fighters()[min(len(m.Standing(rival)), len(order.Fighters())):]
	}
	a.want(slices.Equal(h.Resting, resting), "those rest", h, order.Fighters())
	a.says(words, numbers, resting...)
	a.saysIf(h.Expected == nil, words, "shuffle")
}

// run wants the rival's last orders to fit the habit.
func (a *audit) run(h bot.Hunch, rival duel.Side, past []pastRound) {
	a.want(h.Run >= 2 && h.Run <= len(past), "a pattern has orders to show", h)
	for round := len(past) - h.Run; round < len(past); round++ {
		fits, judged := fitsHabit(h.Habit, rival, past[:round+1])
		a.want(fits && judged, "the last orders fit the habit", h, round+1)
	}
}

// preview fights the duel that a choice leads to with no more upgrades. A call meets each answer, and the worst counts.
func (a *audit) preview(m *duel.Match, choice duel.Choice) (worst duel.Summary) {
	if m.Next().Phase != duel.Calling {
		worst, _, _ = a.fight(*m, choice)
		return worst
	}
	called := *m
	a.must(called.Advance(choice))
	for i, answer := range called.AppendChoices(nil) {
		if fought, _, _ := a.fight(called, answer); i == 0 || goesBetter(worst, fought, m.Next().Side) {
			worst = fought
		}
	}
	return worst
}

func (a *audit) matchup(m *duel.Match, choice duel.Choice, r bot.Matchup, words string) {
	side := m.Next().Side
	line := []duel.Choice{choice}
	if r.Calling {
		line = append(line, duel.Send(r.Opponent))
	}
	fought, _, played := a.fight(*m, line...)
	a.want(r.Calling == (m.Next().Phase == duel.Calling), "it is a call", r)
	a.want(fought == r.Preview && fought.Fighters[side].ID == r.Fighter && fought.Fighters[side.Rival()].ID == r.Opponent, "the duel goes so", r, fought)
	a.want(!goesBetter(r.Preview, a.preview(m, choice), side), "no answer is tougher", r)
	a.names(words, fought.Powers)
	a.saysIf(fought.Fates[side.Rival()].Falls && !fought.Fates[side].Hurt, words, "unhurt")
	a.saysIf(played > len(line), words, "efore upgrades")
	numbers := append(losses(r.Preview, side), a.outlook(m, choice, r.Outlook, words)...)
	a.says(words, numbers, append(r.Outlook.Tempting.Fighters(), r.Fighter, r.Opponent)...)
}

func (a *audit) purchase(m *duel.Match, choice duel.Choice, r bot.Purchase, words string) {
	next := m.Next()
	with, after, _ := a.fight(*m, choice)
	without, _, _ := a.fight(*m)
	a.want(r.Buyer == next.Fighter && r.Opponent == next.Opponent && r.Stat == choice.Stat(), "it is this purchase", r)
	a.want(r.With == with && r.Without == without, "the duel goes so", r, with, without)
	if !strings.Contains(words, "strikes before") {
		a.names(words, with.Powers)
	}
	declined := *m
	a.must(declined.Advance(duel.Decline()))
	a.saysIf(declined.Next().Fighter == r.Opponent && declined.Round() == m.Round(), words, "may still upgrade")
	if r.Lasts {
		a.want(!r.MayReply && after.Next().Phase != duel.Over && !after.Fighter(r.Buyer).Defeated(), "the buyer sees another round", r)
	}
	numbers := losses(r.With, next.Side)
	same := Forecast(r.With, next.Side, longName) == Forecast(r.Without, next.Side, longName)
	switch {
	case !same:
		numbers = append(numbers, losses(r.Without, next.Side)...)
	case r.With.Outcome.First != r.Without.Outcome.First:
		a.want(r.With.Outcome.First == next.Side, "the buyer strikes first", r)
		numbers = nil
	default:
		a.saysIf(r.Lasts && r.Stat != 0, words, "next round")
	}
	a.says(words, append(numbers, a.outlook(m, choice, r.Outlook, words)...), r.Buyer, r.Opponent)
}

// outlook returns the numbers that may be said of it.
func (a *audit) outlook(m *duel.Match, choice duel.Choice, o bot.Outlook, words string) []int {
	a.seen[fmt.Sprint("verdict ", o.Verdict)]++
	side := m.Next().Side
	a.saysIf(o.Verdict == bot.Won, words, "you win")
	a.saysIf(o.Verdict == bot.Lost, words, "Only a slip")
	a.saysIf(o.Verdict == bot.Sacrifice, words, "better preview")
	switch o.Verdict {
	case bot.Won:
		after := *m
		a.must(after.Advance(choice))
		a.wantForcedWin(after, side, o.Round)
		return []int{o.Round}
	case bot.Lost:
		a.wantForcedWin(*m, side.Rival(), o.Round)
	case bot.Sacrifice:
		a.want(goesBetter(a.preview(m, o.Tempting), a.preview(m, choice), side), "the other preview is better", words)
	}
	return nil
}

// A pastRound is both sides' secret orders, with the fighters as they began the round.
type pastRound [2][]duel.Fighter

func remember(past []pastRound, step *record.Step) []pastRound {
	for _, event := range step.Events {
		if began, ok := event.(duel.RoundBegan); ok {
			var round pastRound
			for _, id := range slices.Concat(began.Orders[:]...) {
				round[id.Side()] = append(round[id.Side()], step.Before.Fighter(id))
			}
			past = append(past, round)
		}
	}
	return past
}

// fitsHabit holds a side's order in the last of some rounds to what the habit's words say. Ties go by number.
func fitsHabit(h bot.Habit, side duel.Side, rounds []pastRound) (fits, judged bool) {
	back, whose := 1, side
	switch {
	case h >= bot.HardestFirst:
		back = 0
	case h == bot.Alternating:
		back = 2
	case h == bot.Copying:
		whose = side.Rival()
	}
	if len(rounds) <= back {
		return false, false
	}
	model := slices.Clone(rounds[len(rounds)-1-back][whose])
	switch h {
	case bot.Reversing:
		slices.Reverse(model)
	case bot.FirstToBack:
		model = append(model[1:], model[0])
	case bot.LastToFront:
		model = slices.Concat(model[len(model)-1:], model[:len(model)-1])
	}
	rank := func(f duel.Fighter) int {
		place := slices.IndexFunc(model, func(old duel.Fighter) bool { return old.ID.Slot() == f.ID.Slot() })
		switch {
		case place < 0:
			return duel.TeamSize
		case h == bot.LeastHurtFirst:
			return model[place].HP - f.HP
		case h >= bot.HardestFirst:
			return []int{-f.Attack, -f.HP, f.HP, -f.Defense, -f.Speed}[h-bot.HardestFirst]
		default:
			return place
		}
	}
	return slices.IsSortedFunc(rounds[len(rounds)-1][side], func(f, g duel.Fighter) int {
		return cmp.Or(cmp.Compare(rank(f), rank(g)), cmp.Compare(f.ID, g.ID))
	}), true
}
