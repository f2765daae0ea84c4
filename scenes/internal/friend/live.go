package friend

import (
	"fmt"

	"tournament-duel/scenes/internal/freeplay"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/courier"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/shell"
)

// Live is the route of matches played through a relay. They begin with [OpenTable].
func Live() app.Route {
	return app.Route{Mode: func(a *app.App, game *play.Game) app.Mode {
		if !game.IsLive() {
			return nil
		}
		return &liveMode{Mode: freeplay.New(a, game)}
	}}
}

// OpenTable shows a table's current match or, while there is none to play, what that waits for.
func OpenTable(a *app.App, table *courier.Table) {
	if a.Network == nil {
		a.Alert(NoRelay)
		return
	}
	table.Connect()
	if !ready(table) {
		showLobby(a, table)
		return
	}
	number := table.Current().Number
	save := library.FindLive(a.Store, table.ID(), number)
	if save == nil {
		save = library.Matches(a.Store).New(gameSoFar(a, table, number))
	}
	a.Resume(save)
}

// NoRelay is what a game that was built without a relay says of a live match.
const NoRelay = "This copy of the game has no relay, so it cannot play live matches. Turn links work in New match."

// ready reports whether a table can be played at. A guest first waits to learn whether the seat is free.
func ready(table *courier.Table) bool {
	return table.Playable() && (table.HeardFromFriend() || table.Connected())
}

// gameSoFar returns one of a table's matches as it stands, with nothing left to show.
func gameSoFar(a *app.App, table *courier.Table, number int) play.Game {
	game := table.Game(number)
	played := table.Match(number).Record
	game.Record = played.Before(len(played.Choices))
	game.Seed = a.Rand.Uint64()
	return game
}

type liveMode struct {
	freeplay.Mode
	// table is looked for at the first exchange, since lists ask a mode only for names. It stays nil if it has been removed.
	table  *courier.Table
	opened bool
	// exchanged holds the changes of the table and of the session at the last exchange.
	exchanged [2]int
	// current is set if the match was the table's last when it was opened.
	current bool
	// outdated is set if the game has decisions that the table does not.
	outdated bool
	// warned is set once the player has been told of the present trouble.
	warned bool
}

func (m *liveMode) LeaderName(side duel.Side) string {
	return duelview.InColorOf(side, duelview.PlayerName(m.App.Shell, m.Game.Live.Names[side]))
}

func (m *liveMode) friend() string { return m.LeaderName(m.Game.Here().Rival()) }

func (m *liveMode) Header(usual shell.Header, _ int) shell.Header {
	usual.Menu = append(usual.Menu, m.sheetButton())
	return usual
}

// WayOut is to resign, since nobody can finish the match alone.
func (m *liveMode) WayOut(ui.Control) ui.Control { return m.resignButton() }

func (m *liveMode) resignButton() ui.Control {
	about := m.friend() + " wins this match at once."
	return ui.Control{ID: "resign", Label: "Resign", Hint: about, Press: func() { m.App.Confirm("Resign?", about, "Resign", m.table.Resign) }}
}

func (m *liveMode) Exchange(s *play.Session) bool {
	if !m.opened {
		m.open()
	} else if m.table == nil || m.exchanged == [2]int{m.table.Changes(), s.Changes()} {
		return false
	}
	if m.table != nil {
		m.outdated = m.table.Exchange(s) != nil
		m.exchanged = [2]int{m.table.Changes(), s.Changes()}
	}
	return true
}

func (m *liveMode) open() {
	m.opened = true
	if m.App.Network != nil {
		m.table = m.App.Courier.Find(m.Game.Live.Table)
	}
	if m.table != nil {
		m.table.Connect()
		m.current = !m.overtaken()
	}
}

// overtaken reports whether a rematch has begun.
func (m *liveMode) overtaken() bool { return m.table.Current().Number > m.Game.Live.Match }

func (m *liveMode) Attend(s *play.Session) (left bool) {
	over := s.Stage() == play.Finished
	switch {
	case m.table == nil && over:
		return false
	case m.table == nil:
		m.App.Home()
		m.App.Alert(m.whyNoTable())
	case m.outdated:
		m.startOver()
	case m.table.Obstacle() != nil && !over:
		showLobby(m.App, m.table)
	case m.current && m.overtaken() && s.Status == play.Closed:
		OpenTable(m.App, m.table)
		m.App.Notify(fmt.Sprintf("The rematch begins, and you now lead %s.", stage.TribeOf(m.table.Current().Here).Name))
	default:
		m.warn(s)
		return false
	}
	return true
}

func (m *liveMode) whyNoTable() string {
	if m.App.Network == nil {
		return NoRelay
	}
	return "This live match has been removed from Play a friend. A seat link from another of your devices would bring it back."
}

// startOver replaces the game with the table's, which is what the friend has.
func (m *liveMode) startOver() {
	number := m.Game.Live.Match
	save := library.FindLive(m.App.Store, m.table.ID(), number)
	if save == nil {
		save = library.Matches(m.App.Store).New(play.Game{})
	}
	save.Value = gameSoFar(m.App, m.table, number)
	save.Write()
	m.App.Resume(save)
	if !m.table.Match(number).Over {
		m.App.Notify("This turn was also taken on another device. Here is the match as it stands.")
	}
}

// warn tells of trouble with the relay once that is what holds the match up, and so never in the middle of a decision.
func (m *liveMode) warn(s *play.Session) {
	heldUp := s.LedBy(s.Turn(), play.Friend) && !s.Lags()
	if s.Stage() == play.Finished {
		heldUp = !m.overtaken() && !m.table.Delivered()
	}
	switch {
	case m.table.Trouble() == nil:
		m.warned = false
	case heldUp && s.Unseen == 0 && !m.warned:
		m.warned = true
		openTrouble(m.App, m.table)
	}
}

func (m *liveMode) Waiting() app.Waiting {
	return app.Waiting{CutOff: m.table.Trouble() != nil, BothSealed: m.table.Current().RivalSealed, Button: m.sheetButton()}
}

func (m *liveMode) sheetButton() ui.Control {
	return ui.Control{ID: "live", Label: "Live match", Hint: "Resign, or go on at another device.", Press: m.openSheet}
}

func (m *liveMode) openSheet() {
	resign := m.resignButton()
	resign.Press = func() {
		m.App.Close()
		m.resignButton().Press()
	}
	buttons := []ui.Control{seatButton(m.App, m.table), resign}
	if m.table.Trouble() != nil {
		trouble := ui.Control{ID: "trouble", Look: ui.Primary, Label: "No connection", Press: func() { openTrouble(m.App, m.table) }}
		buttons = append([]ui.Control{trouble}, buttons...)
	}
	m.App.Offer("Live with "+m.friend(), buttons...)
}
