package scenes

import (
	"strconv"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/share"
)

// showWaiting shows that a friend has the turn.
func showWaiting(flow *matchFlow, last phase) {
	if flow.live == nil {
		showTurnLink(flow)
		return
	}
	scene := &waitingScene{flow: flow}
	if last == battling || last == upgrading {
		flow.swap(scene)
	} else {
		flow.show(scene)
	}
	flow.Announce(paint.Plain(scene.awaited()))
}

// showTurnLink gives the link to send.
func showTurnLink(flow *matchFlow) {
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
		f.Buttons(rows.Row(1, 2, ui.Gap), share.PasteButton(flow.Shell))
	}))
}

// A waitingScene shows the position, and what is awaited of a friend who plays live.
type waitingScene struct{ flow *matchFlow }

func (w *waitingScene) Update(dt float64) {
	if w.flow.animator != nil {
		w.flow.animator.Play(dt)
	}
}

// pace takes in the teams as soon as they are revealed. Any later decision is for the battle to show.
func (w *waitingScene) pace() pace {
	if w.flow.animator == nil {
		return moveNow
	}
	return holdOff
}

func (w *waitingScene) moved() {}

func (w *waitingScene) lingers() bool { return false }

func (w *waitingScene) friend() string { return w.flow.Mode.LeaderName(w.flow.Session.Here().Rival()) }

func (w *waitingScene) awaited() string {
	s := w.flow.Session
	waiting := w.flow.live.Waiting()
	secret := "team"
	if s.Begun() {
		secret = "order"
	}
	switch next := s.Next(); {
	case waiting.CutOff:
		return "No connection. See Live match."
	case waiting.BothSealed:
		return "Both " + secret + "s are sealed. They open once " + w.friend() + " is online."
	case s.InSecret():
		return "Your " + secret + " is sealed. Waiting for " + w.friend() + "'s."
	case next.Phase == duel.Upgrading:
		return "Waiting for " + w.friend() + " to decide on an upgrade for " + duelview.FighterName(w.flow.board(), next.Fighter) + "."
	case next.Phase == duel.Answering:
		return "Waiting for " + w.friend() + " to answer " + duelview.FighterName(w.flow.board(), next.Opponent) + "."
	}
	return "Waiting for " + w.friend() + " to call a fighter."
}

func (w *waitingScene) Layout(f *ui.Frame) {
	flow := w.flow
	if flow.animator == nil {
		w.layoutTeam(f)
		return
	}
	arena := duelview.PlanArena(f, 1)
	flow.animator.PaintStage(f, arena.Stage)
	flow.header(f, "Round "+strconv.Itoa(flow.Session.Round()))
	flow.animator.LayoutBoard(f, arena, w.awaited())
	buttons := []ui.Control{flow.logButton(), flow.live.Waiting().Button}
	if flow.Session.Delegated() {
		buttons = append(buttons, flow.stopButton())
	}
	f.Buttons(arena.Dock, buttons...)
}

// layoutTeam shows the player's own team, if it was built on this device.
func (w *waitingScene) layoutTeam(f *ui.Frame) {
	s := w.flow.Session
	duelview.Backdrop(f, 0)
	room := w.flow.header(f, "The teams")
	button := w.flow.live.Waiting().Button
	if !s.Sketch.Built() {
		f.Buttons(duelview.Banner{Side: s.Here(), Message: w.awaited()}.Layout(f, room, 1), button)
		return
	}
	const buttonWidth = 240
	size := ui.Pick(f, geom.Pt(980, 460), geom.Pt(820, 300), geom.Pt(440, 620))
	tribe := stage.TribeOf(s.Here())
	room = f.Panel(room.Limit(size.X, size.Y), tribe.Palette.Main)
	f.Buttons(room.CutBottom(ui.ButtonHeight, ui.Gap).Limit(buttonWidth, ui.ButtonHeight), button)
	f.Text(room.CutTop(ui.Touch, ui.Gap), w.awaited(), f.Regular(ui.BannerText).Center())
	duelview.ShowTeam(f, room, s.Sketch, tribe, s.Record.Powers())
}
