package duelview

import (
	"fmt"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/explain"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/ui"
)

// Outcomes pictures each duel of an account as it ends, with what the two fighters lose.
// The key tells its controls from others on the screen.
func Outcomes(f *ui.Frame, board *play.Board, key string, account duel.Account, columns int, mostHeight float64) ui.Block {
	var pictures []ui.Block
	for _, fought := range account.Duels() {
		ended := fought.Summary()
		fighters := ended.Fighters
		fates := [2]duel.Fate{account.Fate(fighters[duel.Team1].ID), account.Fate(fighters[duel.Team2].ID)}
		words := explain.Results(fighters, fates, func(id duel.FighterID) string { return FighterName(board, id) })
		pictures = append(pictures, ui.Flexible(0, mostHeight, func(box geom.Rect) {
			f.Describe(fmt.Sprint(key, "-", ended.Number), box, paint.Plain(words))
			drawOutcome(f, box, board, fighters, fates)
		}))
	}
	return ui.Grid(min(columns, max(len(pictures), 1)), ui.TightGap, pictures...)
}

func drawOutcome(f *ui.Frame, box geom.Rect, board *play.Board, fighters [2]duel.Fighter, fates [2]duel.Fate) {
	const leastPicture = 24
	style := f.Bold(ui.CaptionText).Center()
	strip := box.CutBottom(style.Size*paint.LineHeight, 0)
	f.Fill(f.Snap(strip), f.Theme.Well)
	var sitters []stage.Sitter
	for side, fate := range fates {
		card := FighterCard(board, fighters[side].ID)
		sitter := stage.Sitter{Figure: card.Figure(), Move: stage.Flex, Turned: duel.Side(side) == duel.Team2}
		loss := strings.Replace(fmt.Sprintf("%+d", -fate.Loss), "-", "−", 1)
		if fate.Falls {
			sitter.Move, sitter.Seconds = stage.Slump, 0.3
			loss = paint.Inline("falls")
		} else if fate.Loss == 0 {
			loss = ""
		}
		sitters = append(sitters, sitter)
		f.Label(strip.Column(side, 2, 0), paint.Tint(card.Tribe.Ink, string(card.Name))+" "+loss, style)
	}
	if box.H >= leastPicture {
		stage.Tableau(f.Canvas, box, sitters, f.Ambient())
	}
}
