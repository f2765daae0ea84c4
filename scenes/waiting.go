package scenes

import (
	"tournament-duel/internal/record"
	"tournament-duel/internal/stage"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/menu"
	"tournament-duel/scenes/internal/share"
)

// showWaiting gives the link to send, while a friend has the turn.
func showWaiting(flow *matchFlow) {
	side := flow.Session.Turn()
	link := record.Link{Purpose: record.Turn, Record: flow.Session.Record}.At(share.Address(flow.Shell))
	reply := "Then open the one that comes back."
	if share.MayNeedPasting(flow.Shell) {
		reply = "You each open the other's with Paste a link."
	}
	banner := duelview.Banner{Side: side, Message: "Send this link to your friend, who leads " + duelview.TribeName(side) + ". " + reply}
	flow.show(ui.Still(func(f *ui.Frame) {
		duelview.Backdrop(f, 0.6)
		room := flow.header(f, stage.TribeOf(side).Name+"'s turn")
		rows := banner.Layout(f, room, 2)
		share.LayoutLink(f, flow.Shell, rows.Row(0, 2, ui.Gap), "turn", "turn", link)
		f.Buttons(rows.Row(1, 2, ui.Gap), menu.PasteButton(flow.App))
	}))
}
