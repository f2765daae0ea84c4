// Package versus is the Versus door: Masks against the computer, a person here or a friend.
package versus

import (
	"fmt"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/storage/settings"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/friend"
	"tournament-duel/scenes/internal/shell"
	"tournament-duel/scenes/internal/tile"
)

// Picture shows two fighters whose powers are alight.
func Picture() tile.Picture {
	ember, tide := sitter(duel.Team1, "Boar", stage.Strike, stage.ImpactTime), sitter(duel.Team2, "Bear", stage.Block, 0.1)
	ember.Status.Boost.Attack = 1
	tide.Status.Boost.Defense = 1
	return tile.Fighters(ember, tide)
}

func sitter(side duel.Side, name roster.Name, move stage.Move, seconds float64) stage.Sitter {
	return stage.Sitter{Figure: duelview.Model(side, name, 160, 24, 6, 3), Move: move, Seconds: seconds, Turned: side == duel.Team2}
}

// Show offers a match against the computer, and the two other kinds of opponent beside it.
func Show(a *app.App) {
	const mostWidth, mostHeight = 900, 600
	level := playersLevel(a)
	header := shell.Header{Title: "Versus", Back: a.Home, Buttons: []ui.Control{{
		ID: "rules", Icon: "book", Name: "Rules", Hint: "The rules, and every mask's power.",
		Press: func() { duelview.OpenRules(a.Shell, record.Record{Rules: duel.Masks.Rules()}) },
	}}}
	if len(a.Tables.Watched()) > 0 {
		header.Buttons = append(header.Buttons, ui.Control{ID: "tables", Icon: "link", Name: "Matches with friends", Press: func() { friend.ShowList(a) }})
	}
	a.Show(ui.Still(func(f *ui.Frame) {
		duelview.Backdrop(f, 0.2)
		room := a.Header(f, header).Limit(mostWidth, mostHeight)
		var people geom.Rect
		if f.Form == ui.Tall {
			people = room.CutBottom(room.H*0.36, ui.Gap)
		} else {
			people = room.CutRight(room.W*0.4, ui.Gap)
		}
		layoutComputer(f, a, room, level)
		layoutPeople(f, a, people)
	}))
}

func layoutComputer(f *ui.Frame, a *app.App, room geom.Rect, level bot.Level) {
	levels := bot.Levels()
	words := fmt.Sprintf("You are at level %d of %d. Wins move you up, and losses down.", slices.Index(levels, level)+1, len(levels))
	draft := a.Settings().DraftMasks
	f.PanelBlock(f.Theme.Accent, ui.Stack(ui.Gap,
		ui.Filler(0, func(box geom.Rect) { Picture()(f, box) }),
		f.TextBlock(words, f.Regular(ui.BodyText).Center()),
		f.ButtonRow(ui.Control{ID: "quick", Look: ui.Primary, Label: fmt.Sprintf("Play the %v", level), Default: true, Press: func() { BeginAgainstComputer(a) }}),
		ui.Fixed(ui.Touch, func(box geom.Rect) {
			f.Checkbox(ui.Control{
				ID: "draft", Box: box, Label: "Pick the teams in turns", Hint: "Otherwise both teams are dealt, and are about as strong.", Selected: draft,
				Press: func() { a.ChangeSettings(func(s *settings.Settings) { s.DraftMasks = !draft }) },
			})
		}),
	)).Layout(room)
}

func layoutPeople(f *ui.Frame, a *app.App, room geom.Rect) {
	tile.Tile{
		Name: "Same device", Line: "Two people take turns here.",
		Picture: tile.Fighters(sitter(duel.Team1, "Fox", stage.Flex, 0.24), sitter(duel.Team2, "Owl", stage.Flex, 0.24)),
	}.Layout(f, ui.Control{ID: "two-here", Box: room.Row(0, 2, ui.Gap), Press: func() { a.Begin(play.Game{Record: newMatch(a)}) }})
	tile.Tile{
		Name: "A friend", Line: "Send a link. Play at once, or over days.", Picture: tile.Fighters(sitter(duel.Team1, "Crow", stage.Cheer, 1)),
	}.Layout(f, ui.Control{ID: "friend", Box: room.Row(1, 2, ui.Gap), Press: func() { friend.Invite(a, newMatch(a)) }})
}

func newMatch(a *app.App) record.Record {
	return record.New(duel.Masks.Rules(), a.Settings().DraftMasks, a.Rand.Uint64())
}
