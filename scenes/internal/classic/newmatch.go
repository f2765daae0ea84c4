// Package classic is New match, where the rules and the leaders are chosen.
package classic

import (
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/storage/settings"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/shell"
)

// A newMatchScreen is where the game, its switches and the seats are chosen.
type newMatchScreen struct {
	app *app.App
	settings.Match
}

// ShowNewMatch offers every setting of a match, as the last one was started.
func ShowNewMatch(a *app.App) {
	n := &newMatchScreen{app: a, Match: a.Settings().NewMatch}
	if n.Match == (settings.Match{}) || n.rules().Validate() != nil {
		n.Match = originalGame()
	}
	if n.Powers && n.Game != duel.Basic { // the switch of an earlier release, which Masks has replaced
		n.chooseGame(duel.Masks)
	}
	n.Powers = false
	n.reseat()
	a.Show(ui.Still(n.layout))
}

func originalGame() settings.Match {
	return settings.Match{
		Game: duel.Advanced, Coins: duel.DefaultCoins, Draft: true,
		Seats: [2]play.Seat{duel.Team2: play.ComputerSeat(bot.Warrior)},
	}
}

func (n *newMatchScreen) rules() duel.Rules {
	rules := n.Game.Rules()
	rules.Coins = n.Coins
	return rules
}

func (n *newMatchScreen) chooseGame(game duel.RuleSet) {
	if game == n.Game {
		return
	}
	n.Game = game
	n.Coins = game.Rules().Coins
	n.Draft = game != duel.Masks
	n.reseat()
}

// canDraft reports whether the chosen game offers a draft.
func (n *newMatchScreen) canDraft() bool { return n.Game == duel.Arena || n.Game == duel.Masks }

// seatsFor returns those that a side can have. A friend needs rules without secrets, and a person here to play against.
func (n *newMatchScreen) seatsFor(side duel.Side) []play.Seat {
	seats := []play.Seat{{Occupant: play.Person}}
	for _, level := range bot.Levels() {
		seats = append(seats, play.ComputerSeat(level))
	}
	if n.rules().HasCallOuts() && n.Seats[side.Rival()].Occupant == play.Person {
		seats = append(seats, play.Seat{Occupant: play.Friend})
	}
	return seats
}

// reseat gives a person any seat that a change has ruled out.
func (n *newMatchScreen) reseat() {
	for side := range duel.Side(2) {
		if !slices.Contains(n.seatsFor(side), n.Seats[side]) {
			n.Seats[side] = play.Seat{Occupant: play.Person}
		}
	}
}

func (n *newMatchScreen) start() {
	game := play.Game{Record: record.New(n.rules(), n.Draft && n.canDraft(), n.app.Rand.Uint64())}
	for side := range duel.Side(2) {
		game.SetSeat(side, n.Seats[side])
	}
	n.app.ChangeSettings(func(s *settings.Settings) { s.NewMatch = n.Match })
	n.app.Begin(game)
}

func (n *newMatchScreen) layout(f *ui.Frame) {
	const switchesHeight = 2*ui.Touch + 2
	duelview.Backdrop(f, 0)
	room := n.app.Header(f, shell.Header{Title: "New match", Back: n.app.Home})
	var games, switches, seats, start geom.Rect
	switch f.Form {
	case ui.Wide:
		const mostWidth, mostHeight, panelHeight, startHeight, between = 1040, 580, 216, 58, 36
		games = room.Limit(mostWidth, mostHeight)
		seats = f.Panel(games.CutBottom(panelHeight, 14), f.Theme.Accent)
		right := seats.CutRight((seats.W-between)/2, between)
		switches = right.CutTop(switchesHeight+ui.Gap, 0)
		start = right.CutBottom(startHeight, 0)
	case ui.Short:
		games = room.CutLeft(room.W*0.48, ui.Gap)
		seats = f.Panel(room, f.Theme.Accent)
		switches = seats.CutTop(switchesHeight, ui.Gap)
		start = seats.CutBottom(ui.SheetButtonHeight, ui.Gap)
	case ui.Tall:
		const panelShare, leastPanel, mostPanel = 0.49, 268, 380
		games = room
		seats = f.Panel(games.CutBottom(geom.Clamp(room.H*panelShare, leastPanel, mostPanel), ui.Gap), f.Theme.Accent)
		switches = seats.CutTop(switchesHeight, ui.Gap)
		start = seats.CutBottom(ui.SheetButtonHeight, ui.Gap)
	}
	layoutGames(f, games, n.Game, n.chooseGame)
	n.layoutSwitches(f, switches)
	for side := range duel.Side(2) {
		n.layoutSeat(f, seats.Row(int(side), 2, ui.TightGap), side)
	}
	f.Buttons(start, ui.Control{ID: "start", Look: ui.Primary, Label: "Start", Default: true, Press: n.start})
}

func (n *newMatchScreen) layoutSwitches(f *ui.Frame, room geom.Rect) {
	rules := n.rules()
	draft := ui.Control{ID: "draft", Box: room.Row(0, 2, 2), Label: "Draft teams", Selected: n.Draft, Press: func() { n.Draft = !n.Draft }}
	switch n.Game {
	case duel.Basic:
		f.Text(room, "Basic has no coins and no powers.", f.Muted(ui.LeadText).Center())
		return
	case duel.Masks:
		draft.Hint = "Take turns to pick from a pool of ten. Without the draft, two even teams are dealt."
		f.Checkbox(draft)
		f.Text(room.Row(1, 2, 2), draft.Hint, f.Muted(ui.CaptionText))
		return
	case duel.Arena:
		draft.Hint = "Take turns to pick from a pool of ten. Without the draft, each leader builds a team by hand."
		f.Checkbox(draft)
	default:
		f.Text(draft.Box, "Each leader builds a team by hand.", f.Muted(ui.CaptionText))
	}
	f.Number(ui.Control{
		ID: "coins", Box: room.Row(1, 2, 2), Label: duelview.CoinIcon() + " Coins a round", Name: "Coins per round", Hint: duelview.CoinsHint(rules),
		Range: &ui.Range{Max: duel.MaxCoins, Value: n.Coins, Color: stage.CoinColor, Set: func(coins int) { n.Coins = coins }},
	})
}

// layoutSeat lays out who leads a side and, where there is room, a picture and a line about them.
func (n *newMatchScreen) layoutSeat(f *ui.Frame, room geom.Rect, side duel.Side) {
	const portraitWidth, nameHeight, roomForLine = 68, 19, 76
	tribe := stage.TribeOf(side)
	seats := n.seatsFor(side)
	name, description := seatWords(n.Seats[side])
	roomy := room.H >= roomForLine
	portrait := room.CutLeft(portraitWidth, ui.Gap)
	label := portrait
	if roomy {
		label = portrait.CutBottom(nameHeight, 0)
		stage.Niche(f.Canvas, portrait, new(champion(n.Seats[side], side)), stage.Idling(f.Ambient()+float64(side)), f.Ambient())
	}
	f.Label(label, paint.Inline(tribe.Key)+" "+tribe.Name, f.Bold(ui.CaptionText).Center().In(tribe.Ink))

	chooser := room.Limit(room.W, ui.ChooserHeight(f))
	if roomy {
		chooser = room.CutTop(ui.ChooserHeight(f), 0)
		f.Label(room, description, ui.Regular(ui.MinTextSize).In(f.Theme.Muted).Center())
	}
	f.Pager("leader-"+tribe.Key, "leader for "+tribe.Name, chooser, name, slices.Index(seats, n.Seats[side]), len(seats), func(i int) {
		n.Seats[side] = seats[i]
		n.reseat()
	})
	f.Add(ui.Control{ID: "about-" + tribe.Key, Look: ui.Bare, Box: label, Name: description, Hint: description})
}

func seatWords(seat play.Seat) (name, description string) {
	switch seat.Occupant {
	case play.Friend:
		return "Friend by link", "You send each other a link after each turn."
	case play.Computer:
		return seat.Level.String(), "The computer. " + seat.Level.Description()
	}
	return "Person", "Plays on this device."
}

// champion returns a fighter to stand for a seat. The stronger a computer leader, the better armed.
func champion(seat play.Seat, side duel.Side) stage.Figure {
	switch seat.Occupant {
	case play.Friend:
		return duelview.Model(side, "Crow", 110, 20, 3, 16)
	case play.Computer:
		return [...]stage.Figure{
			bot.Novice:  duelview.Model(side, "Hare", 60, 6, 0, 4),
			bot.Warrior: duelview.Model(side, "Boar", 160, 22, 4, 2),
			bot.Elder:   duelview.Model(side, "Owl", 190, 27, 10, 6),
			bot.Chief:   duelview.Model(side, "Stag", 300, 36, 16, 12),
		}[seat.Level]
	}
	return duelview.Model(side, "Fox", 130, 24, 5, 8)
}
