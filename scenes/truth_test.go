package scenes

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/ui"
)

// These tests hold what the screens draw and say of a fighter to the HP that it really loses. They
// take that from the match before and after, and so share nothing with the account that the screens read.

// truthGame has a person face a novice, with masks dealt at random.
func truthGame(set duel.RuleSet, seed uint64) play.Game {
	game := play.Versus(set.Rules(), bot.Novice, roster.Team{})
	for i, name := range roster.Deal(rand.New(rand.NewPCG(seed, 0)), 2*duel.TeamSize) {
		recruit := roster.Recruit{Name: name, Stats: roster.UsualBuild(set, name)}
		if !set.HasPowers() {
			recruit.HP /= 3
		}
		game.Record.Built[i%2][i/2] = recruit
	}
	return game
}

// A change is a fighter before and after something really happened.
type change struct {
	name          roster.Name
	before, after int
}

func changeOf(r record.Record, before, after duel.Fighter) change {
	return change{r.Built[before.ID.Side()][before.ID.Slot()].Name, before.HP, after.HP}
}

func (c change) number() string {
	if c.after == c.before {
		return "0"
	}
	return strings.Replace(fmt.Sprintf("%+d", c.after-c.before), "-", "−", 1)
}

func (c change) foretold() string {
	switch {
	case c.after == 0:
		return fmt.Sprintf("%s would fall.", c.name)
	case c.after > c.before:
		return fmt.Sprintf("%s would gain %d HP.", c.name, c.after-c.before)
	case c.after == c.before:
		return fmt.Sprintf("%s would lose no HP.", c.name)
	}
	return fmt.Sprintf("%s would lose %d HP.", c.name, c.before-c.after)
}

// A snapshot is what a screen says, and the numbers that it draws, in some of its controls.
type snapshot struct {
	said  map[string]string
	drawn map[string][]string
}

func snap(d *player, ids ...string) snapshot {
	s := snapshot{map[string]string{}, map[string][]string{}}
	for _, id := range ids {
		at := slices.IndexFunc(d.Surface().Controls(), func(c ui.Control) bool { return c.ID == id })
		if at < 0 {
			continue
		}
		control := d.Surface().Controls()[at]
		s.said[id] = paint.Plain(control.Name)
		for _, text := range d.Surface().Texts() {
			words := strings.Fields(paint.Plain(text.Words))
			if len(words) > 0 && control.Box.Contains(text.Box.Center()) && strings.ContainsAny(words[len(words)-1], "0123456789") {
				s.drawn[id] = append(s.drawn[id], words[len(words)-1])
			}
		}
	}
	return s
}

func (s snapshot) says(t *testing.T, id string, changes ...change) {
	t.Helper()
	for _, c := range changes {
		if !strings.Contains(s.said[id], c.foretold()) {
			t.Errorf("%s says %q, but %s went from %d HP to %d", id, s.said[id], c.name, c.before, c.after)
		}
	}
}

// draws wants a control's numbers to end with those of some changes.
func (s snapshot) draws(t *testing.T, id string, changes ...change) {
	t.Helper()
	var want []string
	for _, c := range changes {
		want = append(want, c.number())
	}
	if got := s.drawn[id]; !slices.Equal(got[max(len(got)-len(want), 0):], want) {
		t.Errorf("%s draws %v, but the changes were %+v", id, got, changes)
	}
}

func numbered(format string) (ids []string) {
	for place := range duel.TeamSize {
		ids = append(ids, fmt.Sprintf(format, place+1))
	}
	return ids
}

func plate(place int, side duel.Side) string {
	return fmt.Sprintf("plate-%d-%s", place, stage.TribeOf(side).Key)
}

func squares() (ids []string) {
	for _, rival := range duel.Team2.Fighters() {
		ids = append(ids, numbered("duel-%d-"+strconv.Itoa(int(rival)))...)
	}
	return ids
}

func TestTheLanesTheTableAndTheRecapTellWhatARoundTakes(t *testing.T) {
	t.Parallel()
	for seed, set := range []duel.RuleSet{
		duel.Basic, duel.Advanced, duel.Advanced.WithPowers(), duel.Advanced.WithPowers(), duel.Masks, duel.Masks, duel.Masks, duel.Masks,
	} {
		game := truthGame(set, uint64(seed))
		game.Record.Scenario = &record.Scenario{SaveCoins: true}
		game.Record.Scenario.Sides[duel.Team2].Shown = duel.TeamSize
		d := veteran(t)
		d.app.Begin(game)
		for round := 1; round <= duel.Nightfall && checkRound(t, d); round++ {
			d.Press("next")
		}
	}
}

// checkRound plays a round against a shown order, and reports whether another follows.
func checkRound(t *testing.T, d *player) bool {
	t.Helper()
	d.Await("lock")
	lanes := snap(d, slices.Concat(numbered("lane-%d"), numbered("plate-%d-Ember"), numbered("plate-%d-Tide"))...)
	d.Press("table")
	table := snap(d, squares()...)
	d.Press("table")
	r := latest(d).Record
	before, _ := r.Replay(nil)
	d.Press("lock")
	r = latest(d).Record
	r = r.Before(2 * before.Round())
	var duels []duel.DuelBegan
	after, _ := r.Replay(func(step *record.Step) {
		for _, event := range step.Events {
			if began, ok := event.(duel.DuelBegan); ok && step.Before.Round() == before.Round() {
				duels = append(duels, began)
			}
		}
	})
	goesOn := after.Next().Phase != duel.Over
	var recap snapshot
	if goesOn {
		d.Press("skip")
		d.Await("next")
		recap = snap(d, numbered("recap-%d")...)
	}
	for _, began := range duels {
		ownID, rivalID := began.Fighters[duel.Team1].ID, began.Fighters[duel.Team2].ID
		own := changeOf(r, before.Fighter(ownID), after.Fighter(ownID))
		rival := changeOf(r, before.Fighter(rivalID), after.Fighter(rivalID))
		lanes.says(t, fmt.Sprint("lane-", began.Number), own, rival)
		lanes.draws(t, plate(began.Number, duel.Team1), own)
		lanes.draws(t, plate(began.Number, duel.Team2), rival)
		square := fmt.Sprintf("duel-%d-%d", ownID, rivalID)
		table.says(t, square, own, rival)
		table.draws(t, square, rival, own)
		if goesOn {
			recap.draws(t, fmt.Sprint("recap-", began.Number), own, rival)
		}
	}
	return goesOn
}

func TestAnAnswerAndAnUpgradeTellWhatTheDuelTakes(t *testing.T) {
	t.Parallel()
	checked := map[duel.Phase]int{}
	for seed, set := range []duel.RuleSet{duel.Arena, duel.Arena.WithPowers(), duel.Arena.WithPowers(), duel.Arena.WithPowers(), duel.Advanced.WithPowers()} {
		game := truthGame(set, uint64(seed))
		rng := rand.New(rand.NewPCG(uint64(seed), 0))
		d := veteran(t)
		for m, _ := game.Record.Start(); m.Next().Phase != duel.Over; {
			choices := m.AppendChoices(nil)
			choice, before, position := choices[rng.IntN(len(choices))], m, game
			position.Record = game.Record.Before(len(game.Record.Choices))
			game.Record.Note(&m, choice)
			events, _ := m.Apply(choice)
			at := slices.IndexFunc(events, func(e duel.Event) bool { _, ended := e.(duel.DuelEnded); return ended })
			if next := before.Next(); at >= 0 && next.Side == duel.Team1 && len(choices) > 1 && !play.Futile(&before) {
				checked[next.Phase]++
				d.app.Begin(position)
				checkDuel(t, d, &before, choice, events[at].(duel.DuelEnded))
			}
		}
	}
	if checked[duel.Answering] < 5 || checked[duel.Upgrading] < 5 {
		t.Errorf("too few were checked: %v", checked)
	}
}

// checkDuel holds the screen of a decision to the duel that a choice set off.
func checkDuel(t *testing.T, d *player, before *duel.Match, choice duel.Choice, ended duel.DuelEnded) {
	t.Helper()
	r := latest(d).Record
	var changes [2]change
	for side, f := range ended.Fighters {
		changes[side] = changeOf(r, before.Fighter(f.ID), f)
	}
	id := "decline"
	switch {
	case choice.Stat() != 0:
		id = "buy-" + choice.Stat().String()
	case choice != duel.Decline():
		id = fmt.Sprintf("duel-%d-%d", ended.Fighters[duel.Team1].ID, ended.Fighters[duel.Team2].ID)
	}
	d.Await(id)
	screen := snap(d, id)
	screen.says(t, id, changes[:]...)
	if before.Next().Phase == duel.Upgrading {
		screen.draws(t, id, changes[:]...)
	}
}
