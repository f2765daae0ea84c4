package explain

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
)

const (
	matches, fewMatches = 500, 60
	// The effort is small, since a hasty search must be as truthful as a long one.
	searchEffort = 200
)

// TestEveryHintIsTrue plays matches of every kind. It checks each fact
// against the record or the engine, and each sentence against its facts.
func TestEveryHintIsTrue(t *testing.T) {
	seen := map[string]int{}
	count := uint64(matches)
	if testing.Short() {
		count = fewMatches
	}
	for seed := range count {
		a := &audit{T: t, seed: seed, seen: seen}
		a.simulate(rand.New(rand.NewPCG(seed, 0)))
	}
	for _, kind := range slices.Sorted(maps.Keys(seen)) {
		t.Logf("%7d %s", seen[kind], kind)
	}
	if testing.Short() {
		return
	}
	for _, kind := range kindsToSee() {
		if seen[kind] == 0 {
			t.Errorf("no match had a case of %q, so nothing checked it", kind)
		}
	}
	if seen[unproved] > seen[proved]/10 {
		t.Errorf("only %d proofs were checked, and %d were too large", seen[proved], seen[unproved])
	}
}

func kindsToSee() []string {
	kinds := []string{
		"bot.Hunch", "bot.Matchup", "bot.Purchase", "bot.Merit", "pattern in a hint",
		"bot.Lineup", "pattern in a lineup", "shown order", "pick with powers",
	}
	for _, kind := range maskPowers() {
		kinds = append(kinds, "named "+kind.String())
	}
	for verdict := bot.Confirmed; verdict <= bot.Lost; verdict++ {
		kinds = append(kinds, fmt.Sprint("verdict ", verdict))
	}
	return kinds
}

// An audit checks what is said of one match.
type audit struct {
	*testing.T
	seed uint64
	// seen counts what has been checked, by kind.
	seen map[string]int
}

func (a *audit) want(holds bool, claim string, facts ...any) {
	if !holds {
		a.Helper()
		a.Fatalf("match %d: it is not so that %s: %+v", a.seed, claim, facts)
	}
}

func (a *audit) must(err error) {
	if err != nil {
		a.Helper()
		a.Fatalf("match %d: %v", a.seed, err)
	}
}

// simulate plays a match of the seed's kind, and checks the hint for every decision of it.
func (a *audit) simulate(dice *rand.Rand) {
	// Arena has most to say. The count is odd, so that each set is both drafted and not.
	sets := append(duel.RuleSets(), duel.Arena, duel.Arena, duel.Masks, duel.Advanced.WithPowers(), duel.Arena.WithPowers())
	r := record.Record{Rules: sets[a.seed%uint64(len(sets))].Rules()}
	if r.Rules.HasPowers() && r.Rules.Set != duel.Masks {
		r.Masks = retiredPowers()
	}
	if dice.IntN(5) == 0 {
		r.Rules.Coins = 70 // enough to buy twice for one duel
	}
	var leaders [2]*bot.Leader
	people := []bot.Level{bot.Random, bot.Fixed, bot.Warrior}
	for side := range leaders {
		level := people[dice.IntN(len(people))]
		if dice.IntN(2) == 0 {
			level = bot.Levels()[dice.IntN(len(bot.Levels()))]
			r.Levels[side] = level
		}
		leaders[side] = bot.New(level, dice.Uint64()).WithEffort(searchEffort)
	}
	switch {
	case a.seed%2 == 0:
		a.draft(&r, leaders)
	case r.Dealt():
		r.Built = roster.DealTeams(dice)
		if dice.IntN(4) > 0 {
			r.Scenario = gauntletFight(dice)
		}
	default:
		teams := [2]duel.Team{leaders[duel.Team1].Team(r.Rules), leaders[duel.Team2].Team(r.Rules)}
		if dice.IntN(4) > 0 { // even teams make for more turning points
			teams[duel.Team2] = teams[duel.Team1]
		}
		r.Built[duel.Team1] = roster.Enlist(teams[duel.Team1], roster.Team{}, dice)
		r.Built[duel.Team2] = roster.Enlist(teams[duel.Team2], r.Built[duel.Team1], dice)
	}

	adviser := bot.New(bot.Chief, a.seed).WithEffort(searchEffort)
	m, err := r.Replay(nil)
	a.must(err)
	var past []pastRound
	for m.Next().Phase != duel.Over {
		view := m.View(m.Next().Side)
		a.hint(&m, adviser.Think(&view), past)
		choice := leaders[view.Side].Choose(&view)
		r.Note(&m, choice)
		step := record.Step{Before: m, Choice: choice}
		step.Events, err = m.Apply(choice)
		a.must(err)
		past = remember(past, &step)
		for _, leader := range []*bot.Leader{adviser, leaders[0], leaders[1]} {
			leader.Observe(step.Events...)
		}
	}
}

func (a *audit) draft(r *record.Record, leaders [2]*bot.Leader) {
	draft := roster.DraftFor(r.Rules.Set, a.seed)
	r.Pool = draft.Pool
	draft.Powers = r.Powers()
	for side, open := draft.Next(); open; side, open = draft.Next() {
		a.pickHint(r.Rules, &draft, bot.New(bot.Chief, 0).Pick(r.Rules, &draft))
		pick := leaders[side].Pick(r.Rules, &draft)
		a.must(draft.Pick(pick))
		r.Picks = append(r.Picks, uint8(pick))
	}
}

// longName is as long as the screens' longest name for a fighter, and has no digit.
func longName(id duel.FighterID) string { return "Ember Vipe" + string(rune('a'+id)) }

// A textReader finds the parts of sentences that can be false.
type textReader struct{ shape, number, fighter, pronoun *regexp.Regexp }

//nolint:gochecknoglobals // compiled patterns never change
var reader = textReader{
	shape:   regexp.MustCompile(`^[A-Z][^.!]+(\. [A-Z][^.!]+){0,2}\.?$`),
	number:  regexp.MustCompile(`\d+`),
	fighter: regexp.MustCompile(`Ember Vipe.`),
	pronoun: regexp.MustCompile(`(?i)\b(he|his|him|she|her)\b`),
}

// says wants up to three sentences that give just these numbers, in this order, and name only these fighters.
func (a *audit) says(words string, numbers []int, fighters ...duel.FighterID) {
	a.Helper()
	a.seen["sentences"] += strings.Count(words, ". ") + 1
	a.want(reader.shape.MatchString(words) && len(words) <= longestText, "the words are short sentences", words)
	a.want(!reader.pronoun.MatchString(words), "nobody has a gender", words)
	var given []int
	for _, digits := range reader.number.FindAllString(words, -1) {
		n, _ := strconv.Atoi(digits)
		given = append(given, n)
	}
	a.want(slices.Equal(given, numbers), "the numbers are the facts", words, numbers)
	for _, name := range reader.fighter.FindAllString(words, -1) {
		a.want(slices.ContainsFunc(fighters, func(id duel.FighterID) bool { return longName(id) == name }), "it names those concerned", words, fighters)
	}
}

// saysIf wants a phrase just when it is true.
func (a *audit) saysIf(holds bool, words, phrase string) {
	a.Helper()
	a.want(strings.Contains(words, phrase) == holds, fmt.Sprintf("%q is said only when true", phrase), words, holds)
}

// losses returns the numbers to tell of a duel: the HP that each fighter really loses or gains, the rival's
// first. There is none for one who falls, or for one whom its fallen opponent never hurt.
func losses(d duel.Summary, side duel.Side) (numbers []int) {
	own, rival := d.Fates[side], d.Fates[side.Rival()]
	if !rival.Falls && (!own.Falls || own.Strikes || rival.Loss != 0) {
		numbers = append(numbers, max(rival.Loss, -rival.Loss))
	}
	if !own.Falls && (!rival.Falls || own.Hurt) {
		numbers = append(numbers, max(own.Loss, -own.Loss))
	}
	return numbers
}

// goesBetter reports whether one duel is better for a side than another: by who falls, and then by the HP that is lost.
func goesBetter(one, other duel.Summary, side duel.Side) bool {
	rank := func(d duel.Summary) []int {
		switch own, rival := d.Fates[side], d.Fates[side.Rival()]; {
		case own.Falls:
			return []int{-1, rival.Loss}
		case rival.Falls:
			return []int{1, -own.Loss}
		default:
			return []int{0, rival.Loss - own.Loss}
		}
	}
	return slices.Compare(rank(one), rank(other)) > 0
}

// fight plays choices, and then declines every upgrade, until a duel ends. It returns that duel and the match after it.
func (a *audit) fight(m duel.Match, choices ...duel.Choice) (ended duel.Summary, after duel.Match, played int) {
	for ; ; played++ {
		choice := duel.Decline()
		if played < len(choices) {
			choice = choices[played]
		}
		before := m
		events, err := m.Apply(choice)
		a.must(err)
		if duels := duelsIn(&before, events); len(duels) > 0 {
			return duels[0], m, played + 1
		}
	}
}

// duelsIn sums up each duel from its beginning to the next one's, or to the rest. It shares nothing
// with [duel.Account]: a fighter's fate comes from watching its HP, which is known from before the events.
func duelsIn(before *duel.Match, events []duel.Event) (duels []duel.Summary) {
	for len(events) > 0 {
		var d duel.Summary
		hp := map[duel.FighterID]int{}
		see := func(f duel.Fighter) {
			was, seen := hp[f.ID]
			if !seen {
				was = before.Fighter(f.ID).HP
			}
			fate := &d.Fates[f.ID.Side()]
			fate.Loss += was - f.HP
			fate.Hurt = fate.Hurt || f.HP < was
			fate.Rises = fate.Rises || was == 0 && f.HP > 0
			fate.Falls = f.HP == 0
			hp[f.ID] = f.HP
		}
		for ; len(events) > 0 && (d.Number == 0 || !follows(events[0])); events = events[1:] {
			switch e := events[0].(type) {
			case duel.Struck:
				see(e.Target)
				d.Fates[e.Attacker.ID.Side()].Strikes = true
			case duel.DuelEnded:
				d.DuelEnded = e
			case duel.Triggered:
				d.Powers = d.Powers.With(e.Power.Kind)
				if d.Number == 0 {
					see(e.Target)
				}
			}
		}
		if d.Number > 0 {
			duels = append(duels, d)
		}
	}
	return duels
}

// follows reports whether an event begins what comes after a duel.
func follows(event duel.Event) bool {
	switch event.(type) {
	case duel.DuelBegan, duel.RestBegan:
		return true
	}
	return false
}
