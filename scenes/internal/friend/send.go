package friend

import (
	"fmt"

	"tournament-duel/internal/modes/online"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/share"
	"tournament-duel/scenes/internal/shell"
)

// waitingButtons returns what can be done at a table whose next move is not the player's.
func waitingButtons(a *app.App, saved *library.SavedTable) (buttons []ui.Control) {
	if saved.Value.OffersLink() {
		buttons = append(buttons, sendButton(a, saved))
	}
	if trouble := a.Tables.Trouble(); trouble != nil && !online.Passing(trouble) {
		return append(buttons, ui.Control{ID: "retry", Label: "Try again", Hint: "Ask the relay again.", Press: a.Tables.Retry})
	}
	return append(buttons, share.PasteButton(a.Shell))
}

// sendButton returns the button that offers the link which holds the player's moves.
func sendButton(a *app.App, saved *library.SavedTable) ui.Control {
	button := ui.Control{ID: "send-link", Label: "Send as a link", Press: func() { openMoveLink(a, saved) }}
	if describe(a, saved).needsLink {
		button.Look = ui.Primary
		button.Default = true
	}
	return button
}

// openMoveLink offers a move link. It is made anew if a letter comes meanwhile, since that may open a sealed move.
func openMoveLink(a *app.App, saved *library.SavedTable) {
	table := &saved.Value
	text := fmt.Sprintf("This link holds your moves, with any secret still sealed. Send it to %s in any chat, and open the one that comes back.", friendName(a, table))
	if share.MayNeedPasting(a.Shell) {
		text += " You each open the other's with Paste a link."
	}
	row := share.LinkRow{Noun: "move", Taken: func() {
		table.MarkLinked()
		a.Tables.Save(saved)
		a.Close()
	}}
	changesSeen := 0
	a.Open(ui.Still(func(f *ui.Frame) {
		if changesSeen != a.Tables.Changes() {
			changesSeen = a.Tables.Changes()
			row.Link = table.MoveLink(share.Address(a.Shell))
		}
		a.SheetOf(f, "Send as a link", shell.MediumSheet, f.TextBlock(text, f.Regular(ui.MessageText)), row.Block(f, a.Shell))
	}))
}

// seatButton returns the button that offers the link by which the player goes on elsewhere.
func seatButton(a *app.App, saved *library.SavedTable) ui.Control {
	const about = "Open this seat link on your other device. Keep it to yourself: whoever has it can play in your place."
	return ui.Control{ID: "seat", Label: "Go on at another device", Press: func() {
		row := share.LinkRow{Noun: "seat", Link: saved.Value.SeatLink(share.Address(a.Shell))}
		var code share.Code
		if a.Tables.RelayWorks() { // a code has no room for the moves
			code = share.NewCode(a.Shell, saved.Value.ShortSeatLink())
		}
		a.Open(ui.Still(func(f *ui.Frame) {
			words := ui.Stack(ui.WideGap, f.TextBlock(about+pasteAdvice(a), f.Regular(ui.BodyText)), row.Block(f, a.Shell))
			a.SheetOf(f, "Another device", shell.WideSheet, code.With(f, words))
		}))
	}}
}

// pasteAdvice returns a space and a sentence, if a link may not open by itself.
func pasteAdvice(a *app.App) string {
	if share.MayNeedPasting(a.Shell) {
		return " Paste a link, in the Library, opens it."
	}
	return ""
}
