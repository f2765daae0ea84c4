package scenes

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
	"tournament-duel/scenes/internal/shell"
)

// quickMatch goes straight to the first round, with ready-made teams.
func quickMatch(sh *shell.Shell) {
	r, bands := record.Record{Rules: duel.Advanced.Rules()}, roster.ReadyTeams()
	r.Levels[duel.Team2] = bot.Warrior
	for side, band := range sh.Rand.Perm(len(bands))[:2] {
		r.Built[side] = bands[band].Team
	}
	begin(sh, play.Game{Record: r})
}

// A seat is one of the ways in which a side can be led.
type seat struct {
	level  bot.Level
	remote bool
}

func (s seat) words() (name, description string) {
	switch {
	case s.remote:
		return "Friend by link", "You send each other a link after each turn."
	case s.level == record.Person:
		return "Person", "Plays on this device."
	}
	return s.level.String(), "The computer. " + s.level.Description()
}

// champion returns a fighter to stand for the seat. The stronger a computer leader, the better armed.
func (s seat) champion(side duel.Side) stage.Figure {
	if s.remote {
		return model(side, "Crow", 110, 20, 3, 16)
	}
	return [...]stage.Figure{
		record.Person: model(side, "Fox", 130, 24, 5, 8),
		bot.Novice:    model(side, "Hare", 60, 6, 0, 4),
		bot.Warrior:   model(side, "Boar", 160, 22, 4, 2),
		bot.Elder:     model(side, "Owl", 190, 27, 10, 6),
		bot.Chief:     model(side, "Stag", 300, 36, 16, 12),
	}[s.level]
}

type newMatch struct {
	*shell.Shell
	rules duel.Rules
	seats [2]seat
	draft bool
}

func showNewMatch(sh *shell.Shell) {
	n := &newMatch{Shell: sh, rules: duel.Advanced.Rules(), seats: [2]seat{{}, {level: bot.Warrior}}, draft: true}
	sh.Show(ui.Still(n.layout))
}

func (n *newMatch) layout(f *ui.Frame) {
	backdrop(f, 0)
	room := n.Header(f, shell.Header{Title: "New match", Back: n.Home})
	room = f.Panel(room.Limit(ui.Pick(f, 900.0, 820, 440), ui.Pick(f, 410.0, 310, 600)), f.Theme.Accent)
	var rules geom.Rect
	if f.Form == ui.Tall {
		rules = room.CutTop(room.H*0.47, 4)
	} else {
		rules = room.CutLeft(room.W/2-10, ui.Pick(f, 36.0, 16, 0))
	}
	n.layoutRules(f, rules)
	start := room.CutBottom(ui.Pick(f, 58.0, 50, 52), 4)
	for side := range duel.Side(2) {
		n.layoutSeat(f, room.Row(int(side), 2, 2), side)
	}
	f.Buttons(start, ui.Control{ID: "start", Look: ui.Primary, Label: "Start", Default: true, Press: n.start})
}

func (n *newMatch) layoutRules(f *ui.Frame, room geom.Rect) {
	sets, names := []duel.RuleSet{duel.Basic, duel.Advanced, duel.Arena}, []string{"Basic", "Advanced", "Arena"}
	f.Choices("rules", "Rules", room.CutTop(ui.Pick(f, 54.0, 46, 46), 6), names, slices.Index(sets, n.rules.Set), func(i int) {
		n.rules = sets[i].Rules()
		for side := range n.seats {
			n.seats[side].remote = n.seats[side].remote && n.rules.HasCallOuts()
		}
	})
	options := room.CutBottom(ui.Pick(f, 130.0, 104, 98), 2)
	f.Text(room, [...]string{
		duel.Basic:    "Order your fighters in secret, and watch them duel. Only HP ever changes.",
		duel.Advanced: "Secret orders, with fatigue, rest, streaks, and coins to spend on upgrades.",
		duel.Arena:    "No secrets: take turns to call fighters out. Blows grow every round, so matches are short.",
	}[n.rules.Set], ui.Regular(ui.Pick(f, 20.0, 16, 16)).In(f.Theme.Muted))
	if n.rules.HasUpgrades() {
		f.Number(ui.Control{
			ID: "coins", Box: options.Row(0, 2, 0), Label: coinIcon() + " Coins a round", Name: "Coins per round", Hint: coinsHint(n.rules),
			Range: &ui.Range{Max: duel.MaxCoins, Value: n.rules.Coins, Color: stage.CoinColor, Set: func(v int) { n.rules.Coins = v }},
		})
	}
	if n.rules.HasCallOuts() {
		f.Checkbox(ui.Control{
			ID: "draft", Box: options.Row(1, 2, 0), Label: "Draft teams from a pool of ten", Selected: n.draft, Press: func() { n.draft = !n.draft },
			Hint: "Without the draft, each leader builds a team by hand.",
		})
	}
}

func (n *newMatch) layoutSeat(f *ui.Frame, room geom.Rect, side duel.Side) {
	seats := []seat{{}}
	for _, level := range bot.Levels() {
		seats = append(seats, seat{level: level})
	}
	if n.rules.HasCallOuts() && n.seats[side.Rival()] == (seat{}) {
		seats = append(seats, seat{remote: true})
	}
	tribe := stage.TribeOf(side)
	name, description := n.seats[side].words()
	room = room.Limit(room.W, ui.Pick(f, 146.0, 104, 112))
	portrait, champion := room.CutLeft(ui.Pick(f, 116.0, 76, 76), ui.Pick(f, 14.0, 8, 8)), n.seats[side].champion(side)
	caption := ui.Bold(ui.Pick(f, 20.0, 16, 16)).Center().In(tribe.Ink)
	f.Label(portrait.CutBottom(caption.Size*1.4, 0), paint.Inline(tribe.Name)+" "+tribe.Name, caption)
	stage.Niche(f.Canvas, portrait, &champion, stage.Idling(f.Ambient()+float64(side)), f.Ambient())
	row := room.CutTop(ui.Pick(f, 54.0, 46, 46), ui.Pick(f, 10.0, 4, 4))
	f.Pager("leader-"+tribe.Name, "leader for "+tribe.Name, row, name, slices.Index(seats, n.seats[side]), len(seats), func(i int) {
		n.seats[side] = seats[i]
		n.seats[side.Rival()].remote = n.seats[side.Rival()].remote && seats[i] == seat{}
	})
	f.Text(room, description, ui.Regular(ui.Pick(f, 16.0, 14, 14)).Center().Top().In(f.Theme.Muted))
}

func (n *newMatch) start() {
	game := play.Game{Record: record.Record{Rules: n.rules}}
	for side, seat := range n.seats {
		game.Record.Levels[side], game.Remote[side] = seat.level, seat.remote
	}
	if n.rules.HasCallOuts() && n.draft {
		game.Record.Pool = roster.NewDraft(n.Rand.Uint64()).Pool
	}
	begin(n.Shell, game)
}
