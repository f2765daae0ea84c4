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

// Show offers the three kinds of opponent, each one press away.
func Show(a *app.App) {
	const mostWidth, mostHeight = 1000, 480
	level := playersLevel(a)
	offers := []struct {
		id string
		tile.Tile
		press func()
	}{
		{"quick", tile.Tile{Name: "The computer", Line: levelWords(level), Picture: Picture()}, func() { BeginAgainstComputer(a) }},
		{"two-here", tile.Tile{
			Name: "Two here", Line: "Two people take turns at this device.",
			Picture: tile.Fighters(sitter(duel.Team1, "Fox", stage.Flex, 0.24), sitter(duel.Team2, "Owl", stage.Flex, 0.24)),
		}, func() { a.Begin(play.Game{Record: newMatch(a)}) }},
		{"friend", tile.Tile{
			Name: "A friend", Line: "Send a link, and play at once or over days.", Picture: tile.Fighters(sitter(duel.Team1, "Crow", stage.Cheer, 1)),
		}, func() { friend.Invite(a, newMatch(a)) }},
	}
	header := shell.Header{Title: "Versus", Back: a.Home, Buttons: []ui.Control{{
		ID: "rules", Icon: "log", Name: "Rules", Hint: "The rules, and every mask's power.",
		Press: func() { duelview.OpenRules(a.Shell, record.Record{Rules: duel.Masks.Rules()}) },
	}}}
	if len(a.Tables.Watched()) > 0 {
		header.Buttons = append(header.Buttons, ui.Control{ID: "tables", Icon: "link", Name: "Matches with friends", Press: func() { friend.ShowList(a) }})
	}
	a.Show(ui.Still(func(f *ui.Frame) {
		duelview.Backdrop(f, 0.2)
		room := a.Header(f, header).Limit(mostWidth, mostHeight)
		teams := f.PanelBlock(f.Theme.Accent, teamsChoice(f, a))
		panel := room.CutBottom(teams.Height(room.W), ui.Gap)
		for i, offer := range offers {
			offer.Layout(f, ui.Control{ID: offer.id, Box: tile.Place(f, room, i, len(offers)), Default: i == 0, Press: offer.press})
		}
		teams.Layout(panel)
	}))
}

func levelWords(level bot.Level) string {
	levels := bot.Levels()
	return fmt.Sprintf("Level %d of %d: the %v. Wins move you up, and losses down.", slices.Index(levels, level)+1, len(levels), level)
}

func teamsChoice(f *ui.Frame, a *app.App) ui.Block {
	chosen := 0
	if a.Settings().DraftMasks {
		chosen = 1
	}
	return ui.Fixed(ui.Touch, func(box geom.Rect) {
		options := []ui.Option{{Key: "dealt", Label: "Deal the teams"}, {Key: "drafted", Label: "Pick in turns"}}
		f.Choices("teams", "Teams", box, options, chosen, func(i int) {
			a.ChangeSettings(func(s *settings.Settings) { s.DraftMasks = i == 1 })
		})
	})
}

func newMatch(a *app.App) record.Record {
	return record.New(duel.Masks.Rules(), a.Settings().DraftMasks, a.Rand.Uint64())
}
