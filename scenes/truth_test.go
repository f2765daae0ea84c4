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
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/ui"
)

// These tests hold what the screens draw and say of a fighter to the HP that it really loses. They
// take that from the match before and after, and so share nothing with the account that the screens read.

// A change is a fighter before and after something really happened.
type change struct {
	name          roster.Name
	before, after int
	rose          bool
}

func changeOf(r record.Record, before, after duel.Fighter) change {
	return change{r.Built[before.ID.Side()][before.ID.Slot()].Name, before.HP, after.HP, false}
}

func changeIn(r record.Record, before, after *duel.Match, id duel.FighterID) change {
	c := changeOf(r, before.Fighter(id), after.Fighter(id))
	c.rose = after.Status(id).Risen && !before.Status(id).Risen
	return c
}

func (c change) number() string {
	switch {
	case c.after == 0:
		return "Falls"
	case c.rose:
		return "Rises"
	case c.after == c.before:
		return ""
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

// A snapshot is what a screen says, and the changes that it draws, in some of its controls.
type snapshot struct {
	said  map[string]string
	drawn map[string][]string
}

// isChange reports whether a text is all that a change of HP is drawn as.
func isChange(words string) bool {
	return words == "Falls" || words == "Rises" || strings.IndexAny(words, "−+") == 0 && strings.Trim(words, "−+0123456789") == ""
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
			if words := strings.Replace(paint.Plain(text.Words), "loses ", "−", 1); control.Box.Contains(text.Box.Center()) && isChange(words) {
				s.drawn[id] = append(s.drawn[id], words)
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

// draws wants a control to have just the numbers of some changes.
func (s snapshot) draws(t *testing.T, id string, changes ...change) {
	t.Helper()
	var want []string
	for _, c := range changes {
		if c.number() != "" {
			want = append(want, c.number())
		}
	}
	if !slices.Equal(s.drawn[id], want) {
		t.Errorf("%s draws %v, but the changes were %+v", id, s.drawn[id], changes)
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

func TestTheLanesTheSumsAndTheRecapTellWhatARoundTakes(t *testing.T) {
	t.Parallel()
	for seed, set := range []duel.RuleSet{
		duel.Basic, duel.Advanced, duel.Advanced.WithPowers(), duel.Advanced.WithPowers(), duel.Masks, duel.Masks, duel.Masks, duel.Masks,
	} {
		game := dealtGame(set, uint64(seed))
		game.Record.Scenario = &record.Scenario{SaveCoins: true}
		game.Record.Scenario.Sides[duel.Team2].Shown = duel.TeamSize
		d := veteran(t)
		d.app.Begin(game)
		for round := 1; round <= duel.Nightfall && d.Await("lock", "rematch") == "lock"; round++ {
			checkRound(t, d)
		}
	}
}

// checkRound plays a round against a shown order.
func checkRound(t *testing.T, d *player) {
	t.Helper()
	d.Wait(0.5)
	lanes := snap(d, slices.Concat(numbered("lane-%d"), numbered("plate-%d-Ember"), numbered("plate-%d-Tide"), []string{"total"})...)
	d.Press("lane-1")
	for range 9 {
		if _, last := d.Find("prospect"); !last {
			d.Press("page-next")
		}
	}
	sheet := snap(d, "prospect")
	d.Press("close")
	r := latest(d).Record
	before, _ := r.Replay(nil)
	d.Press("lock")
	blows := watchBlows(d)
	r = latest(d).Record
	r = r.Before(2 * before.Round())
	var duels []duel.DuelBegan
	var wantBlows []string
	after, _ := r.Replay(func(step *record.Step) {
		for _, event := range step.Events {
			switch e := event.(type) {
			case duel.DuelBegan:
				if step.Before.Round() == before.Round() {
					duels = append(duels, e)
				}
			case duel.Struck:
				if step.Before.Round() == before.Round() {
					wantBlows = append(wantBlows, strconv.Itoa(e.Damage))
				}
			}
		}
	})
	if !slices.Equal(blows, wantBlows) {
		t.Errorf("the sums on the stage came to %v, but the blows were %v", blows, wantBlows)
	}
	checkTotal(t, lanes.said["total"], &before, &after)
	checkRecap(t, d, r, &before, &after)
	for _, began := range duels {
		ownID, rivalID := began.Fighters[duel.Team1].ID, began.Fighters[duel.Team2].ID
		own := changeIn(r, &before, &after, ownID)
		rival := changeIn(r, &before, &after, rivalID)
		lanes.says(t, fmt.Sprint("lane-", began.Number), own, rival)
		lanes.draws(t, plate(began.Number, duel.Team1), own)
		lanes.draws(t, plate(began.Number, duel.Team2), rival)
		if began.Number == 1 {
			sheet.says(t, "prospect", own, rival)
		}
	}
}

// watchBlows watches a round to its recap, and returns what the sum over the fighters stood at as each blow landed.
func watchBlows(d *player) (totals []string) {
	total := ""
	for !recapping(d) {
		told := len(d.Platform.Announced)
		d.Send()
		if slices.ContainsFunc(d.Platform.Announced[told:], func(line string) bool { return strings.Contains(line, " hits ") }) {
			totals = append(totals, total)
		}
		for _, text := range d.Surface().Texts() {
			if _, err := strconv.ParseUint(text.Words, 10, 0); err == nil && text.Paragraph.Font.Face == paint.Carved {
				total = text.Words
			}
		}
	}
	return totals
}

func checkTotal(t *testing.T, total string, before, after *duel.Match) {
	t.Helper()
	own := len(before.Standing(duel.Team1)) - len(after.Standing(duel.Team1))
	rivals := len(before.Standing(duel.Team2)) - len(after.Standing(duel.Team2))
	lost := len(after.Standing(duel.Team1)) == 0
	if strings.Contains(total, "the match") != lost || strings.HasPrefix(total, "Nobody") != (own+rivals == 0) ||
		strings.Contains(total, fmt.Sprint(rivals, " rival")) != (rivals > 0 && !lost) ||
		(strings.Contains(total, fmt.Sprint("lose ", own)) || strings.Contains(total, fmt.Sprint(own, " of yours"))) != (own > 0) {
		t.Errorf("the total said %q, but %d rivals fell, and %d of the player's own", total, rivals, own)
	}
}

// checkRecap wants the loss of each fighter who still stands to be written on the lanes, and no other.
func checkRecap(t *testing.T, d *player, r record.Record, before, after *duel.Match) {
	t.Helper()
	var got, want []string
	for _, text := range d.Surface().Texts() {
		if isChange(text.Words) {
			got = append(got, text.Words)
		}
	}
	for _, id := range slices.Concat(after.Standing(duel.Team1), after.Standing(duel.Team2)) {
		if number := changeIn(r, before, after, id).number(); number != "" {
			want = append(want, number)
		}
	}
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(got, want) {
		t.Errorf("the recap has %v, but the changes were %v", got, want)
	}
}

func TestAnAnswerAndAnUpgradeTellWhatTheDuelTakes(t *testing.T) {
	t.Parallel()
	checked := map[duel.Phase]int{}
	for seed, set := range []duel.RuleSet{duel.Arena, duel.Arena.WithPowers(), duel.Arena.WithPowers(), duel.Arena.WithPowers(), duel.Advanced.WithPowers(), duel.Advanced} {
		game := dealtGame(set, uint64(seed))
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
		d.Press(fmt.Sprint("fighter-", ended.Fighters[duel.Team1].ID))
		id = fmt.Sprint("lane-", ended.Number)
	}
	d.Await(id)
	screen := snap(d, id)
	screen.says(t, id, changes[:]...)
	if before.Next().Phase == duel.Upgrading {
		screen.draws(t, id, changes[:]...)
	}
}
