package friend

import (
	"fmt"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/modes/online"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/freeplay"
	"tournament-duel/scenes/internal/share"
	"tournament-duel/scenes/internal/shell"
)

// A pastMode shows a match with a friend apart from its table: in a replay, or once the table is gone.
type pastMode struct {
	freeplay.Mode
	names [2]string
}

func newPastMode(a *app.App, game *play.Game) pastMode {
	m := pastMode{Mode: freeplay.New(a, game)}
	here := game.Here()
	m.names[here], m.names[here.Rival()] = drawnNames(a, game.Live.Names[here], game.Live.Names[here.Rival()])
	return m
}

func (m pastMode) LeaderName(side duel.Side) string { return duelview.InColorOf(side, m.names[side]) }

func (m pastMode) friend() string { return m.LeaderName(m.Game.Here().Rival()) }

func (m pastMode) Interruption(s *play.Session) (show func()) {
	if s.Stage() == play.Finished {
		return nil
	}
	return func() {
		m.App.Home()
		m.App.Alert("This match has been removed from your matches with friends. A seat link from another of your devices would bring it back.")
	}
}

// A tableMode plays one match of a table. Each decision goes to the table, and the session follows that.
type tableMode struct {
	pastMode
	saved *library.SavedTable
	// wasCurrent is set if the match was the table's last when it was opened.
	wasCurrent bool
	// synced is the watcher's count of changes at the last sync.
	synced   int
	diverged bool
}

func (m *tableMode) table() *online.Table { return &m.saved.Value }

// overtaken reports whether a rematch has begun.
func (m *tableMode) overtaken() bool { return m.table().Current().Number > m.Game.Live.Match }

func (m *tableMode) Options() app.Options { return app.Options{SaveKey: m.saved.Key} }

func (m *tableMode) Terms() play.Terms {
	return play.Terms{Send: func(d play.Decision) { m.change(func(t *online.Table) { t.Play(d) }) }}
}

// change makes a move on the table as any other tab has left it, and then stores and sends it.
func (m *tableMode) change(move func(*online.Table)) {
	m.App.Tables.Refresh(m.saved)
	move(m.table())
	m.App.Tables.Save(m.saved)
}

func (m *tableMode) Save(*play.Session) { m.remember() }

func (m *tableMode) remember() {
	if !m.overtaken() {
		m.change(func(t *online.Table) { t.Remember(m.Game) })
	}
}

// GiveWay never leaves the match, since the session follows whatever another tab makes of the table.
func (m *tableMode) GiveWay() bool {
	m.App.Tables.Refresh(m.saved)
	return false
}

func (m *tableMode) Sync(s *play.Session) bool {
	if m.synced == m.App.Tables.Changes() {
		return false
	}
	m.synced = m.App.Tables.Changes()
	m.diverged = s.Update(m.table().LiveState(m.Game.Live.Match)) != nil
	return true
}

func (m *tableMode) Interruption(s *play.Session) (show func()) {
	reopen := func() { openTable(m.App, m.saved) }
	switch over := s.Stage() == play.Finished; {
	case !over && !m.table().Playable():
		return reopen
	case m.diverged:
		return func() {
			reopen()
			if !m.table().Current().Over {
				m.App.Notify("This turn was also taken on another device. Here is the match as it stands.")
			}
		}
	case m.wasCurrent && m.overtaken() && s.Status == play.Closed:
		return func() {
			reopen()
			m.App.Notify(fmt.Sprintf("The rematch begins, and you now lead %s.", stage.TribeOf(m.table().Current().Here).Name))
		}
	}
	return nil
}

func (m *tableMode) Waiting() app.Waiting {
	current := m.table().Current()
	said := describe(m.App, m.saved)
	waiting := app.Waiting{RivalSealed: current.Steps[current.Here.Rival()] == online.MustOpen, Buttons: waitingButtons(m.App, m.saved)}
	if m.table().OffersLink() || m.App.Tables.Trouble() != nil {
		waiting.Status, waiting.Brief = said.sentence, said.brief
	}
	return waiting
}

func (m *tableMode) Header(usual shell.Header, _ int) shell.Header {
	usual.Menu = append(usual.Menu, ui.Control{ID: "match", Label: "This match", Hint: "Resign, or go on at another device.", Press: m.openSheet})
	return usual
}

func (m *tableMode) openSheet() {
	about := m.friend() + " wins this match at once."
	resign := ui.Control{ID: "resign", Label: "Resign", Hint: about, Press: func() {
		m.App.Close()
		m.App.Confirm("Resign?", about, "Resign", func() { m.change((*online.Table).Resign) })
	}}
	m.App.Offer("With "+m.friend(), sendButton(m.App, m.saved), share.PasteButton(m.App.Shell), seatButton(m.App, m.saved), resign)
}
