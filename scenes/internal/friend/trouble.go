package friend

import (
	"errors"

	"tournament-duel/duel"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/modes/online"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/courier"
)

// A troubleSheet explains why a table has no connection, for as long as it has none.
type troubleSheet struct {
	app   *app.App
	table *courier.Table
	words string
}

func openTrouble(a *app.App, table *courier.Table) {
	sheet := &troubleSheet{app: a, table: table, words: troubleWords(table.Trouble())}
	a.Open(sheet)
	a.Announce(sheet.words)
}

func troubleWords(trouble error) string {
	if trouble == nil {
		return ""
	}
	next := " The game will not ask it again until you do."
	if errors.Is(trouble, online.ErrUnreachable) {
		next = " The game keeps trying."
	}
	return ui.Sentence(trouble.Error()) + next + " Nothing is lost."
}

func (t *troubleSheet) Update(float64) {
	if t.table.Trouble() == nil {
		t.app.Close()
	}
}

func (t *troubleSheet) Layout(f *ui.Frame) {
	room := t.app.Sheet(f, "No connection", ui.Pick(f, 520.0, 600, 400), ui.Pick(f, 190.0, 170, 230))
	f.Buttons(room.CutBottom(ui.SheetButtonHeight, ui.Gap), troubleButtons(t.app, t.table)...)
	f.Text(room, t.words+"\nTurn links need no relay: you send each other one after each turn.", f.Regular(ui.MessageText).Top())
}

func troubleButtons(a *app.App, table *courier.Table) []ui.Control {
	return []ui.Control{
		{ID: "turn-links", Label: "Turn links", Press: func() { offerTurnLinks(a, table) }},
		{ID: "retry", Look: ui.Primary, Label: "Try again", Deliberate: true, Default: true, Press: table.Retry},
	}
}

// offerTurnLinks goes on with the same match if it has no secrets to keep, and otherwise begins one that has none.
func offerTurnLinks(a *app.App, table *courier.Table) {
	match := table.Current()
	if !table.Terms.Rules.HasCallOuts() || table.Lacking() || match.Resigned != [2]bool{} {
		const detail = "This match cannot go on by link, and will wait for the relay. A new one under Arena rules, which have no secrets, can."
		a.Confirm("Play Arena by link?", detail, "Begin", func() {
			game := play.Game{Record: record.Record{Rules: duel.Arena.Rules(), Pool: roster.NewDraft(a.Rand.Uint64()).Pool}}
			game.SetSeat(duel.Team1, play.Seat{Occupant: play.Friend})
			a.Begin(game)
		})
		return
	}
	const detail = "The match goes on from where it stands, and is live no longer. Your friend's copy follows when they open your link."
	a.Confirm("Go on by turn links?", detail, "Go on", func() {
		save := library.FindLive(a.Store, table.ID(), match.Number)
		if save == nil {
			save = library.Matches(a.Store).New(gameSoFar(a, table, match.Number))
		}
		LeaveRelay(a, save)
		a.Resume(save)
	})
}

// LeaveRelay makes a match by link of a save that is live, and does nothing to any other.
func LeaveRelay(a *app.App, save *library.SavedMatch) {
	if !save.Value.IsLive() {
		return
	}
	table := a.Courier.Find(save.Value.Live.Table)
	save.Value.Live = play.Live{}
	save.Write()
	if table != nil {
		table.Forget()
	}
}
