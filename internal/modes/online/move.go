package online

import (
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
)

// A move is one thing that a player does, as text. A pick or a choice is a letter, from "a" for the record's
// index 0. A team is a record of it in brackets. A choice with only one answer is no move.
type move = string

const (
	resign move = "!"
	// rematch ends a player's part in a match, and asks for the next.
	rematch move = "/"

	teamOpens, teamCloses = "(", ")"
)

func indexMove(index uint8) move { return string(rune('a' + index)) }

// indexOf returns the index that a move stands for, which is out of any range if it is no pick or choice.
func indexOf(m move) int {
	if len(m) != 1 || m[0] < 'a' {
		return 1 << 8
	}
	return int(m[0] - 'a')
}

// teamMove returns the move that fields a team. What is a legal team does not depend on the rules.
func teamMove(team roster.Team) move {
	carrier := record.Record{Rules: duel.Basic.Rules(), Built: [2]roster.Team{team}}
	return teamOpens + carrier.String() + teamCloses
}

// teamOf returns the team of a move, if that is legal.
func teamOf(m move) (team roster.Team, ok bool) {
	var carrier record.Record
	err := carrier.UnmarshalText([]byte(strings.Trim(m, teamOpens+teamCloses)))
	// A scenario's teams keep to no budget.
	return carrier.Built[0], err == nil && carrier.Scenario == nil && carrier.Built[0].Built()
}

// firstMove returns the move that a list begins with, or nothing if it has no whole one.
func firstMove(moves string) move {
	if strings.HasPrefix(moves, teamOpens) {
		return moves[:strings.Index(moves, teamCloses)+1]
	}
	return moves[:min(len(moves), 1)]
}
