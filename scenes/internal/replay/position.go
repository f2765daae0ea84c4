package replay

import (
	"tournament-duel/duel"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/review"
	"tournament-duel/scenes/internal/lineup"
)

// positionAt returns a match as it stood just before a turning point, with the duel that the point tells of.
func positionAt(r record.Record, point review.TurningPoint) lineup.Position {
	position := lineup.Position{Board: play.NewBoard(r)}
	position.Board.Show(play.Events(point.At.Rewind(r))...)
	var told *duel.Summary
	switch reason := point.Reason.(type) {
	case review.WrongChoice:
		told = reason.Fought
	case review.WrongRest:
		told = reason.Duel
	case review.Pairings:
		told = reason.Worst
	}
	if told != nil {
		position.Duelists = [2]duel.FighterID{told.Fighters[duel.Team1].ID, told.Fighters[duel.Team2].ID}
	}
	return position
}
