package review

import (
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
)

const (
	// lineShare is the part of a task's effort that the first reply of a line
	// gets. Each reply after it gets half as much, so a line of any length is cheap.
	lineShare = 6
	// quickCost is the positions that a reply is worth when it is made by the previews alone.
	quickCost = 10
)

// A Line is how a duel goes from one choice on, if the chief makes the rest of both sides' choices.
type Line struct {
	// Choices begin with the one in question, and the last sets off Duel.
	Choices []duel.Choice
	Duel    duel.Summary
	// Bought lists the stats that the first chooser buys on the way, each once.
	Bought []duel.Stat
}

// A tracer plays out a [Line], and can pause.
type tracer struct {
	line     Line
	side     duel.Side
	match    duel.Match
	searches int
	thought  *bot.Thought // on the next reply, once begun
	fought   bool
}

func newTracer(m duel.Match, first duel.Choice) *tracer {
	t := &tracer{match: m, side: m.Next().Side}
	t.play(first)
	return t
}

func (t *tracer) work(positions, effort int, _ uint64) (used int, done bool) {
	view := t.match.View(t.match.Next().Side)
	effort = effort / lineShare >> t.searches
	switch {
	case t.fought:
	case t.thought != nil:
		used = t.think(positions)
	case effort > 0:
		t.thought = bot.New(bot.Chief, 0).WithEffort(effort).Think(&view)
		used = searchSetupCost
	default:
		t.play(bot.Quick(&view, nil)) // no secret order comes within a duel, so it needs no dice
		used = quickCost
	}
	return used, t.fought
}

func (t *tracer) think(positions int) (used int) {
	before := t.thought.Positions()
	choice, done := t.thought.Step(positions)
	used = t.thought.Positions() - before
	if done {
		t.thought = nil
		t.searches++
		t.play(choice)
	}
	return used
}

func (t *tracer) play(choice duel.Choice) {
	stat := choice.Stat()
	if stat != 0 && t.match.Next().Side == t.side && !slices.Contains(t.line.Bought, stat) {
		t.line.Bought = append(t.line.Bought, stat)
	}
	t.line.Choices = append(t.line.Choices, choice)
	if duels := duelsIn(apply(&t.match, choice)); len(duels) > 0 {
		t.line.Duel = duels[0] // under secret orders, the round's other duels may follow at once
		t.fought = true
	}
}
