package lineup

import (
	"fmt"
	"slices"
	"strconv"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/match/explain"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/shell"
)

// FightersButton returns the button that opens every fighter's numbers and power, and the totems.
func (s *Stage) FightersButton() ui.Control {
	return ui.Control{ID: "cards", Label: "Fighters", Press: func() {
		s.sh.OpenPages("Fighters", shell.WideSheet, func(f *ui.Frame) []ui.Block { return teamBlocks(f, &s.Board) })
	}}
}

func teamBlocks(f *ui.Frame, board *play.Board) []ui.Block {
	var teams [2][]ui.Block
	for _, card := range board.Cards {
		if !card.Absent {
			teams[card.ID.Side()] = append(teams[card.ID.Side()], duelview.FighterCard(board, card.ID).Block(f))
		}
	}
	for side, powers := range board.TeamPowers {
		for _, power := range powers {
			teams[side] = append(teams[side], f.TextBlock(duelview.TeamPowerWords(duel.Side(side), power), f.Regular(ui.CaptionText)))
		}
	}
	return sideBySide(f, teams)
}

// sideBySide sets two sides' blocks in rows of two or, on an upright screen, one side's after the other's.
func sideBySide(f *ui.Frame, sides [2][]ui.Block) []ui.Block {
	if f.Form == ui.Tall {
		return slices.Concat(sides[:]...)
	}
	rows := make([]ui.Block, max(len(sides[duel.Team1]), len(sides[duel.Team2])))
	for i := range rows {
		var row [2]ui.Block
		for side, blocks := range sides {
			if i < len(blocks) {
				row[side] = blocks[i]
			}
		}
		rows[i] = ui.Columns(ui.WideGap, row[:]...)
	}
	return rows
}

// openDuel shows a lane's fighters, and all that its forecast has happen to them, with each blow's sum.
func openDuel(sh *shell.Shell, board *play.Board, lane *Lane) {
	fighters := lane.fighters
	title := "No duel here"
	if lane.forecast != nil {
		fighters = [2]duel.FighterID{lane.forecast.Before[duel.Team1].ID, lane.forecast.Before[duel.Team2].ID}
		title = fmt.Sprintf("%v meets %v", board.Card(fighters[duel.Team1]).Name, board.Card(fighters[duel.Team2]).Name)
	}
	sh.OpenPages(title, shell.WideSheet, func(f *ui.Frame) []ui.Block {
		var cards []ui.Block
		for _, id := range fighters {
			if id != 0 {
				cards = append(cards, duelview.FighterCard(board, id).Block(f))
			}
		}
		columns := ui.Pick(f, len(cards), len(cards), 1)
		return append(ui.Rows(columns, ui.WideGap, cards...), stepBlocks(f, board, lane, fighters)...)
	})
}

func stepBlocks(f *ui.Frame, board *play.Board, lane *Lane, fighters [2]duel.FighterID) (blocks []ui.Block) {
	say := func(words string) { blocks = append(blocks, f.TextBlock(words, f.Regular(ui.BodyText))) }
	if lane.forecast != nil {
		say(firstWords(board, lane.forecast))
	}
	for i, event := range lane.account {
		switch e := event.(type) {
		case duel.Triggered:
			if slices.Contains(fighters[:], e.Target.ID) {
				say(duelview.TriggerWords(board, e))
			}
		case duel.Summed:
			if slices.Contains(fighters[:], e.Target.ID) {
				blocks = append(blocks, sumBlock(f, "sum-"+strconv.Itoa(i), board, e))
			}
		case duel.Updated:
			if slices.Contains(fighters[:], e.Fighter.ID) {
				say(duelview.Narrate(board, lane.account[:i+1]))
			}
		}
	}
	if lane.forecast != nil {
		prospect := func(side duel.Side) string {
			return explain.Prospect(duelview.FighterName(board, fighters[side]), lane.fates[side])
		}
		blocks = append(blocks, Words(f, "prospect", prospect(duel.Team1)+" "+prospect(duel.Team2), f.Bold(ui.BodyText)))
	}
	for _, id := range fighters {
		if fate := board.Account.Fate(id); id != 0 && fate.Loss > 0 && board.Round > 0 {
			words := fmt.Sprintf("In round %d, %s lost %d HP.", board.Round, duelview.FighterName(board, id), fate.Loss)
			blocks = append(blocks, f.TextBlock(words, f.Muted(ui.CaptionText)))
		}
	}
	return blocks
}

// firstWords says who would strike first and, unless a power is the cause, why.
func firstWords(board *play.Board, forecast *duel.DuelPreview) string {
	first, second := forecast.Before[forecast.Outcome.First], forecast.Before[forecast.Outcome.First.Rival()]
	name := duelview.FighterName(board, first.ID)
	switch {
	case first.Speed > second.Speed:
		return fmt.Sprintf("%s has more speed, so it hits first.", name)
	case first.Speed == second.Speed && board.Rules.HasCallOuts():
		return fmt.Sprintf("They are equally fast, so the caller hits first. That is %s.", name)
	case first.Speed == second.Speed && board.Rules.HasPowers():
		return fmt.Sprintf("On equal speed the two sides take turns to hit first, and it is %s's turn.", name)
	case first.Speed == second.Speed:
		return fmt.Sprintf("On equal speed Ember always hits first, so %s does.", name)
	}
	return fmt.Sprintf("%s has less speed, but a power lets it hit first.", name)
}

// sumBlock returns a blow's sum as a row of tiles, one for each term.
func sumBlock(f *ui.Frame, id string, board *play.Board, blow duel.Summed) ui.Block {
	tile := func(number, label string, color ui.Color) ui.Block {
		text := ui.Stack(0, f.LabelBlock(number, f.Bold(ui.TagText).Center().In(color)), f.LabelBlock(label, f.Regular(ui.CaptionText).Center()))
		return ui.Framed(ui.TightGap, func(box geom.Rect) { f.Slab(box, f.Theme.Well) }, text)
	}
	var tiles []ui.Block
	for _, t := range blow.Terms {
		term := termOf(board, t)
		tiles = append(tiles, tile(paint.Inline(term.icon)+"\u00a0"+term.number, term.label, term.color))
	}
	tiles = append(tiles, tile("= "+strconv.Itoa(blow.Terms.Total()), "damage", f.Theme.Accent))
	heading := fmt.Sprintf("%s hits %s:", duelview.FighterName(board, blow.Attacker.ID), duelview.FighterName(board, blow.Target.ID))
	describe := func(box geom.Rect) { f.Describe(id, box, explain.Blow(blow, duelview.NamesOn(board))) }
	return ui.Framed(0, describe, ui.Stack(ui.TightGap, f.LabelBlock(heading, f.Bold(ui.BodyText)), ui.Grid(ui.Pick(f, 6, 6, 4), ui.TightGap, tiles...)))
}
