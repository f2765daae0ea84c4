package e2e

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/record"
)

// stopAtTheEnd is a script that stops the clock as a match's last decision is saved, so that its last duels stay on the stage.
const stopAtTheEnd = `{
	const setItem = Storage.prototype.setItem, now = performance.now.bind(performance);
	performance.now = () => window.stoppedAt ?? now();
	Storage.prototype.setItem = function (key, value) {
		if (value.includes('"status":"ending"') && !sessionStorage.stopped) {
			window.stoppedAt = now();
			sessionStorage.stopped = true;
		}
		setItem.call(this, key, value);
	};
}`

// stopClock is for the smaller games, whose ending counts as read once it has been up for a while. It needs stopAtTheEnd.
func (p *tab) stopClock() { eval[float64](p, "window.stoppedAt = performance.now()") }

// playToTheLastDuels presses whichever of the controls is there, until stopAtTheEnd has stopped the clock.
func (p *tab) playToTheLastDuels(ids ...string) {
	p.t.Helper()
	tests := []string{"window.stoppedAt"}
	for _, id := range ids {
		tests = append(tests, usable(id))
	}
	for p.until(strings.Join(tests, " || ")); !eval[bool](p, `"stoppedAt" in window`); p.until(strings.Join(tests, " || ")) {
		p.press(p.await(ids...))
	}
}

// reloadIntoTheEnding reloads before the ending has come, and checks that Continue leads to it, once.
func (p *tab) reloadIntoTheEnding(phrases ...string) {
	p.t.Helper()
	p.until("window.stoppedAt")
	if strings.Contains(p.words(), phrases[0]) {
		p.t.Fatal("the ending has come before the reload")
	}
	p.reload()
	p.press("continue")
	p.expect(phrases...)
	p.reload()
	p.await("library")
	if p.has("continue") {
		p.t.Error("Continue leads back to an ending that has been seen")
	}
}

func TestAReloadDuringTheEndingLosesNothing(t *testing.T) {
	t.Parallel()
	for mode, visit := range map[string]func(*testing.T){
		"lesson": endLesson, "road": endRoad, "puzzle": endPuzzle, "quick": endQuickMatch, "link": endLinkMatch,
		"semester": endSemester, "campus": endCampus,
	} {
		t.Run(mode, func(t *testing.T) {
			t.Parallel()
			visit(t)
		})
	}
}

func endLesson(t *testing.T) {
	won := stored("bests", `{"lesson-blow":1,"lesson-first-strike":1,"lesson-power":1,"lesson-teammate":1}`)
	p := play(t, phone(), hurried(), won, stopAtTheEnd)
	p.press("learn", "fighter-1", "fighter-2")
	p.playToTheLastDuels("lock")
	p.reloadIntoTheEnding("In Versus, orders are secret")
	if p.has("learn") {
		t.Error("the title offers a lesson that has been learned")
	}
}

func endRoad(t *testing.T) {
	p := play(t, phone(), veteran(), stopAtTheEnd)
	p.press("classic", "road", "rival-pim", "challenge")
	p.buildAgainstPim()
	p.playToTheLastDuels("lock")
	p.reloadIntoTheEnding("You win!")
	p.press("classic", "road")
	p.await("rival-sefa")
}

func endPuzzle(t *testing.T) {
	p, daily := playOnPuzzleDay(t, phone(), stopAtTheEnd)
	p.press("daily", "puzzle")
	p.attempt(&daily, daily.Solution()...)
	p.reloadIntoTheEnding("Solved!", "Your streak is 1 day")
}

func endQuickMatch(t *testing.T) {
	p := play(t, phone(), veteran(), stopAtTheEnd)
	p.press("versus", "quick")
	p.playToTheLastDuels("lock", "buy-attack")
	p.reloadIntoTheEnding(" wins in ")
}

func endLinkMatch(t *testing.T) {
	match, last := endingOnAnAnswer(t)
	p := launch(t, phone(), veteran(), stopAtTheEnd)
	p.open(record.Link{Purpose: record.Turn, Record: match}.At(serve(t, builtSite)))
	p.await("advice")
	p.press(fmt.Sprint("fighter-", last), "send")
	p.reloadIntoTheEnding("Send the last link")
}

// endingOnAnAnswer returns an Arena match between two people that one answer, chosen from several, will end.
func endingOnAnAnswer(t *testing.T) (record.Record, duel.FighterID) {
	const mostMatches = 100
	rng := rand.New(rand.NewPCG(1, 1))
	rules := duel.Arena.Rules()
	rules.Coins = 0 // or an upgrade would come after the answer
	for range mostMatches {
		r := record.Record{Rules: rules, Built: presetSquads()}
		m, err := r.Start()
		for err == nil && m.Next().Phase != duel.Over {
			choices := m.AppendChoices(nil)
			choice := choices[rng.IntN(len(choices))]
			answering := m.Next().Phase == duel.Answering
			r.Note(&m, choice)
			err = m.Advance(choice)
			if answering && len(choices) > 1 && m.Next().Phase == duel.Over {
				return r.Before(len(r.Choices) - 1), choice.Fighters()[0]
			}
		}
	}
	t.Fatal("no match ended on an answer")
	return record.Record{}, 0
}

func endSemester(t *testing.T) {
	p := play(t, phone(), hurried(), stopAtTheEnd)
	p.press("more", "semester", "events", "orientation")
	p.keys(strings.Repeat("5", 12))
	p.stopClock()
	p.press("key-5")
	p.reload()
	p.press("more", "semester")
	p.expect("Letter grade: F", "A new personal best!")
	p.await("again")
	p.reload()
	p.press("more", "semester")
	p.expect("Best: F with 0 fun")
	if p.has("continue") {
		t.Error("Continue leads back to an ending that has been seen")
	}
}

func endCampus(t *testing.T) {
	p := play(t, phone(), hurried(), stopAtTheEnd)
	p.storeCampusGame("great-court", readyToGraduate)
	p.press("more", "campus", "continue")
	p.await("go-up")
	p.stopClock()
	p.press("go-up")
	p.reload()
	p.press("more", "campus")
	p.expect("You graduated!")
	p.await("again")
	p.reload()
	p.press("more", "campus")
	p.await("begin")
	if p.has("continue") {
		t.Error("Continue leads back to an ending that has been seen")
	}
}
