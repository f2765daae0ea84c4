package daily

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/modes/puzzle"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/scenes/internal/app"
)

// puzzleKeyPrefix begins the mode key of every try at a puzzle.
const puzzleKeyPrefix = "puzzle-"

func dailyKey(date puzzle.Date) string { return puzzleKeyPrefix + date.String() }

// A posedPuzzle is one that the player is working on, for any number of tries.
// Saves hold its exported fields as their detail, so those must keep their names.
type posedPuzzle struct {
	puzzle.Goal
	// Prelude counts the choices that lead to the position.
	Prelude int
	// Opener is the fighter whom the solution sends first.
	Opener     duel.FighterID
	Difficulty puzzle.Difficulty
	// Date is nil in practice.
	Date *puzzle.Date

	position record.Record
}

func pose(p puzzle.Puzzle, date *puzzle.Date) posedPuzzle {
	return posedPuzzle{
		Goal: p.Goal, Prelude: len(p.Record.Choices), Opener: p.Solution.Fighters()[0], Difficulty: p.Difficulty, Date: date,
		position: p.Record,
	}
}

// puzzleOf returns the puzzle that a game is a try at, if it is one and its detail is sound.
func puzzleOf(game *play.Game) (posedPuzzle, bool) {
	var p posedPuzzle
	if !strings.HasPrefix(game.ModeKey, puzzleKeyPrefix) || json.Unmarshal(game.Detail, &p) != nil {
		return p, false
	}
	sound := p.Prelude > 0 && p.Prelude <= len(game.Record.Choices) &&
		p.Opener >= 1 && p.Opener <= 2*duel.TeamSize && p.Opener.Side() == p.Side &&
		slices.Contains(puzzle.Difficulties(), p.Difficulty)
	if sound {
		p.position = game.Record.Before(p.Prelude)
	}
	return p, sound
}

// modeKey is the same for every try at one puzzle.
func (p posedPuzzle) modeKey() string {
	if p.Date != nil {
		return dailyKey(*p.Date)
	}
	return fmt.Sprintf("%s%08x", puzzleKeyPrefix, crc32.ChecksumIEEE(p.position.Choices))
}

// game returns the position, with the solver leading the given sides.
func (p posedPuzzle) game(solverSides ...duel.Side) play.Game {
	detail, _ := json.Marshal(p) // it holds only numbers
	game := play.Game{Record: p.position.Before(p.Prelude), ModeKey: p.modeKey(), Detail: detail, Temporary: true}
	game.Record.Levels = [2]bot.Level{record.Person, record.Person}
	for _, side := range solverSides {
		game.SetSeat(side, play.ComputerSeat(bot.Chief))
	}
	return game
}

// try starts the puzzle afresh.
func (p posedPuzzle) try(a *app.App) {
	if p.Date != nil {
		progress.Load(a.Store).Try(*p.Date)
	}
	a.Begin(p.game(p.Side.Rival()))
}
