// Package classic is the Classic door: the original tournament, with Basic, Arena and Road to Chief beside it.
package classic

import (
	"fmt"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/storage/settings"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/campaign"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/friend"
	"tournament-duel/scenes/internal/shell"
	"tournament-duel/scenes/internal/tile"
)

func ruleSets() []duel.RuleSet { return []duel.RuleSet{duel.Basic, duel.Advanced, duel.Arena} }

func opponents() []play.Occupant { return []play.Occupant{play.Computer, play.Person, play.Friend} }

// A screen is where the rules and the opponent are chosen.
type screen struct {
	app      *app.App
	rules    duel.Rules
	draft    bool
	opponent play.Occupant
	level    bot.Level
	road     ui.Control
}

// Show offers the original tournament or, once a match has been begun here, the same again.
func Show(a *app.App) {
	s := &screen{app: a, rules: duel.Advanced.Rules(), draft: true, opponent: play.Computer, level: bot.Novice, road: campaign.Button(a)}
	last := a.Settings().NewMatch
	rules := last.Game.Rules()
	rules.Coins = last.Coins
	if slices.Contains(ruleSets(), last.Game) && rules.Validate() == nil {
		s.rules, s.draft = rules, last.Draft
		if rival := last.Seats[duel.Team2]; slices.Contains(bot.Levels(), rival.Level) {
			s.level = rival.Level
		} else if slices.Contains(opponents(), rival.Occupant) {
			s.opponent = rival.Occupant
		}
	}
	a.Show(ui.Still(s.layout))
}

func (s *screen) drafted() bool { return s.draft && s.rules.HasCallOuts() }

func (s *screen) start() {
	rival := play.Seat{Occupant: s.opponent}
	if s.opponent == play.Computer {
		rival = play.ComputerSeat(s.level)
	}
	s.app.ChangeSettings(func(saved *settings.Settings) {
		saved.NewMatch = settings.ClassicSetup{Game: s.rules.Set, Coins: s.rules.Coins, Draft: s.draft, Seats: [2]play.Seat{duel.Team2: rival}}
	})
	game := play.Game{Record: record.New(s.rules, s.drafted(), s.app.Rand.Uint64())}
	if s.opponent == play.Friend {
		friend.Invite(s.app, game.Record)
		return
	}
	game.SetSeat(duel.Team2, rival)
	s.app.Begin(game)
}

func (s *screen) layout(f *ui.Frame) {
	const mostWidth, mostHeight = 1000, 720
	duelview.Backdrop(f, 0)
	room := s.app.Header(f, shell.Header{Title: "Classic", Back: s.app.Home, Buttons: []ui.Control{{
		ID: "rules", Icon: "book", Name: "Rules", Hint: "The rules, with pictures.",
		Press: func() { duelview.OpenRules(s.app.Shell, record.Record{Rules: s.rules}) },
	}}}).Limit(mostWidth, mostHeight)

	var panel geom.Rect
	choices := ui.Stack(ui.TightGap, s.switches(f), s.opponentChoice(f), s.startRow(f))
	switch f.Form {
	case ui.Wide:
		choices = ui.Columns(2*ui.WideGap, s.opponentChoice(f), ui.Stack(ui.TightGap, s.switches(f), s.startRow(f)))
		fallthrough
	case ui.Tall:
		panel = room.CutBottom(f.PanelBlock(f.Theme.Accent, choices).Height(room.W), ui.Gap)
	case ui.Short:
		panel = room.CutRight(room.W*0.54, ui.Gap)
	}
	for i, set := range ruleSets() {
		words := duelview.RuleSet(set)
		tile.Tile{Name: words.Name, Line: words.About, Picture: Picture(set)}.Layout(f, ui.Control{
			ID: "rules-" + set.String(), Role: ui.RoleToggle, Box: tile.Place(f, room, i, len(ruleSets())), Selected: set == s.rules.Set,
			Press: func() { s.choose(set) },
		})
	}
	f.PanelBlock(f.Theme.Accent, choices).Layout(panel)
}

func (s *screen) choose(set duel.RuleSet) {
	if set != s.rules.Set {
		s.rules = set.Rules()
	}
}

// switches has the coins, and Arena's draft.
func (s *screen) switches(f *ui.Frame) ui.Block {
	if !s.rules.HasUpgrades() {
		return ui.Flexible(ui.Touch, ui.Touch+ui.Gap, func(box geom.Rect) { f.Text(box, "Basic has no coins.", f.Muted(ui.BodyText).Center()) })
	}
	coins := f.Number(ui.Control{
		ID: "coins", Label: duelview.CoinIcon() + " Coins per round", Name: "Coins per round", Hint: duelview.CoinsHint(s.rules),
		Range: &ui.Range{Max: duel.MaxCoins, Value: s.rules.Coins, Color: stage.CoinColor, Set: func(coins int) { s.rules.Coins = coins }},
	})
	if !s.rules.HasCallOuts() {
		return coins
	}
	return ui.Stack(0, coins, ui.Fixed(ui.Touch, func(box geom.Rect) {
		f.Checkbox(ui.Control{
			ID: "draft", Box: box, Label: "Draft the teams", Selected: s.draft, Press: func() { s.draft = !s.draft },
			Hint: "Take turns to pick from a pool of ten. Without the draft, each leader builds a team by hand.",
		})
	}))
}

func (s *screen) opponentChoice(f *ui.Frame) ui.Block {
	options := []ui.Option{{Key: "computer", Label: "Computer"}, {Key: "here", Label: "Same device"}, {Key: "friend", Label: "Invite a friend"}}
	kinds := ui.Fixed(ui.Touch, func(box geom.Rect) {
		f.Choices("opponent", "Opponent", box, options, slices.Index(opponents(), s.opponent), func(i int) { s.opponent = opponents()[i] })
	})
	detail := ui.Fixed(ui.Touch, func(box geom.Rect) {
		switch levels := bot.Levels(); s.opponent {
		case play.Person:
			f.Text(box, "Two people take turns at this device.", f.Muted(ui.BodyText).Center())
		case play.Friend:
			f.Text(box, "You get a link to send to a friend.", f.Muted(ui.BodyText).Center())
		default:
			f.Pager("level", "computer leader", box, fmt.Sprintf("Level %d: %v", slices.Index(levels, s.level)+1, s.level), slices.Index(levels, s.level), len(levels), func(i int) { s.level = levels[i] })
			f.Explain("about-level", box.Limit(box.W/3, box.H), s.level.Description())
		}
	})
	return ui.Stack(ui.TightGap, kinds, detail)
}

func (s *screen) startRow(f *ui.Frame) ui.Block {
	start := ui.Control{ID: "start", Look: ui.Primary, Label: "Build a team", Default: true, Press: s.start}
	if s.opponent == play.Friend {
		start.Label = "Invite"
	} else if s.drafted() {
		start.Label = "Draft a team"
	}
	return f.ButtonRow(s.road, start)
}
