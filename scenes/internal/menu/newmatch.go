package menu

import (
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/bot"
	"tournament-duel/internal/geom"
	"tournament-duel/internal/play"
	"tournament-duel/internal/record"
	"tournament-duel/internal/roster"
	"tournament-duel/internal/stage"
	"tournament-duel/internal/ui"
	"tournament-duel/internal/ui/paint"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/shell"
)

// A newMatchScreen is where the rules and the seats are chosen.
type newMatchScreen struct {
	app   *app.App
	rules duel.Rules
	seats [2]play.Seat
	draft bool
}

// ShowNewMatch offers every setting of a match.
func ShowNewMatch(a *app.App) {
	n := &newMatchScreen{app: a, rules: duel.Advanced.Rules(), draft: true}
	n.seats[duel.Team2] = play.ComputerSeat(bot.Warrior)
	a.Show(ui.Still(n.layout))
}

// seatsFor returns those that a side can have. A friend needs rules without secrets, and a person here to play against.
func (n *newMatchScreen) seatsFor(side duel.Side) []play.Seat {
	seats := []play.Seat{{Occupant: play.Person}}
	for _, level := range bot.Levels() {
		seats = append(seats, play.ComputerSeat(level))
	}
	if n.rules.HasCallOuts() && n.seats[side.Rival()].Occupant == play.Person {
		seats = append(seats, play.Seat{Occupant: play.Friend})
	}
	return seats
}

// reseat gives a person any seat that a change has ruled out.
func (n *newMatchScreen) reseat() {
	for side := range duel.Side(2) {
		if !slices.Contains(n.seatsFor(side), n.seats[side]) {
			n.seats[side] = play.Seat{Occupant: play.Person}
		}
	}
}

func (n *newMatchScreen) start() {
	game := play.Game{Record: record.Record{Rules: n.rules}}
	for side := range duel.Side(2) {
		game.SetSeat(side, n.seats[side])
	}
	if n.rules.HasCallOuts() && n.draft {
		game.Record.Pool = roster.NewDraft(n.app.Rand.Uint64()).Pool
	}
	n.app.Begin(game)
}

func (n *newMatchScreen) layout(f *ui.Frame) {
	panelSize := ui.Pick(f, geom.Pt(900, 410), geom.Pt(820, 310), geom.Pt(440, 600))
	startHeight := ui.Pick(f, 58.0, 50, 52)
	gap := ui.Pick(f, 36.0, 16, ui.TightGap)
	duelview.Backdrop(f, 0)
	room := n.app.Header(f, shell.Header{Title: "New match", Back: n.app.Home})
	room = f.Panel(room.Limit(panelSize.X, panelSize.Y), f.Theme.Accent)
	if f.Form == ui.Tall {
		n.layoutRules(f, room.CutTop(room.H*0.47, gap))
	} else {
		n.layoutRules(f, room.CutLeft(room.W/2-10, gap))
	}
	start := room.CutBottom(startHeight, ui.TightGap)
	for side := range duel.Side(2) {
		n.layoutSeat(f, room.Row(int(side), 2, 2), side)
	}
	f.Buttons(start, ui.Control{ID: "start", Look: ui.Primary, Label: "Start", Default: true, Press: n.start})
}

func chooserHeight(f *ui.Frame) float64 { return ui.Pick(f, 54.0, ui.ButtonHeight, ui.ButtonHeight) }

func (n *newMatchScreen) layoutRules(f *ui.Frame, room geom.Rect) {
	sets := duel.RuleSets()
	var options []ui.Option
	for _, set := range sets {
		options = append(options, ui.Option{Key: set.String(), Label: duelview.RuleSet(set).Name})
	}
	f.Choices("rules", "Rules", room.CutTop(chooserHeight(f), ui.Gap), options, slices.Index(sets, n.rules.Set), func(i int) {
		n.rules = sets[i].Rules()
		n.reseat()
	})
	settingsHeight := ui.Pick(f, 130.0, 104, 98)
	settings := room.CutBottom(settingsHeight, 2)
	f.Text(room, duelview.RuleSet(n.rules.Set).About, f.Muted(ui.LeadText))
	if n.rules.HasUpgrades() {
		f.Number(ui.Control{
			ID: "coins", Box: settings.Row(0, 2, 0), Label: duelview.CoinIcon() + " Coins a round", Name: "Coins per round", Hint: duelview.CoinsHint(n.rules),
			Range: &ui.Range{Max: duel.MaxCoins, Value: n.rules.Coins, Color: stage.CoinColor, Set: func(coins int) { n.rules.Coins = coins }},
		})
	}
	if n.rules.HasCallOuts() {
		f.Checkbox(ui.Control{
			ID: "draft", Box: settings.Row(1, 2, 0), Label: "Draft teams from a pool of ten", Hint: "Without the draft, each leader builds a team by hand.",
			Selected: n.draft, Press: func() { n.draft = !n.draft },
		})
	}
}

func (n *newMatchScreen) layoutSeat(f *ui.Frame, room geom.Rect, side duel.Side) {
	var (
		mostHeight     = ui.Pick(f, 146.0, 104, 112)
		portraitWidth  = ui.Pick(f, 116.0, 76, 76)
		besidePortrait = ui.Pick(f, 14.0, 8, 8)
		belowChooser   = ui.Pick(f, 10.0, 4, 4)
	)
	tribe := stage.TribeOf(side)
	room = room.Limit(room.W, mostHeight)
	portrait := room.CutLeft(portraitWidth, besidePortrait)
	caption := f.Bold(ui.LeadText).Center().In(tribe.Ink)
	f.Label(portrait.CutBottom(caption.Size*1.4, 0), paint.Inline(tribe.Key)+" "+tribe.Name, caption)
	stage.Niche(f.Canvas, portrait, new(champion(n.seats[side], side)), stage.Idling(f.Ambient()+float64(side)), f.Ambient())

	seats := n.seatsFor(side)
	name, description := seatWords(n.seats[side])
	chooser := room.CutTop(chooserHeight(f), belowChooser)
	f.Pager("leader-"+tribe.Key, "leader for "+tribe.Name, chooser, name, slices.Index(seats, n.seats[side]), len(seats), func(i int) {
		n.seats[side] = seats[i]
		n.reseat()
	})
	f.Text(room, description, f.Muted(ui.CaptionText).Center().Top())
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
