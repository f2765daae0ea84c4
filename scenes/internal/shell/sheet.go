package shell

import (
	"fmt"
	"slices"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/ui"
)

// A sheet lies over the screen, and gives the focus back when it closes.
type sheet struct {
	ui.Screen
	focus string
}

// Open lays a sheet over the screen, which pauses. The sheet's layout is a [Shell.SheetOf].
func (sh *Shell) Open(screen ui.Screen) {
	sh.sheets = append(sh.sheets, sheet{screen, sh.surface.Focus()})
	sh.surface.Reset()
}

// Close takes the top sheet away.
func (sh *Shell) Close() {
	last := len(sh.sheets) - 1
	sh.surface.Reset()
	sh.surface.SetFocus(sh.sheets[last].focus)
	sh.sheets = sh.sheets[:last]
}

// A Task is a sheet with work in hand. The player's dismissing it calls Stop, and not [Shell.Close].
type Task interface{ Stop() }

// dismiss is what the player's closing of the top sheet does.
func (sh *Shell) dismiss() {
	if task, ok := sh.sheets[len(sh.sheets)-1].Screen.(Task); ok {
		task.Stop()
		return
	}
	sh.Close()
}

// The widths of sheets, where the screen has that much.
const (
	NarrowSheet = 340
	MediumSheet = 480
	WideSheet   = 720
	FullSheet   = 1040
)

// SheetOf dims the screen, and lays out blocks on a panel that is as tall as they are, with a title and a way to close it.
func (sh *Shell) SheetOf(f *ui.Frame, title string, width float64, blocks ...ui.Block) {
	sheetOf(f, title, width, sh.dismiss, blocks...)
}

func sheetOf(f *ui.Frame, title string, width float64, dismiss func(), blocks ...ui.Block) {
	content := ui.Stack(ui.WideGap, blocks...)
	width = SheetRoom(f, width).X
	content.Layout(panel(f, title, width, content.Height(width), dismiss))
}

// SheetRoom returns the most room that a sheet of a width has for its blocks.
func SheetRoom(f *ui.Frame, width float64) geom.Point {
	room := geom.Pt(f.Bounds.W-2*ui.TightGap, f.Bounds.H-2*ui.TightGap-ui.Touch-ui.Gap).Sub(f.PanelMargin())
	return geom.Pt(min(width, room.X), room.Y)
}

// OpenPages opens a sheet of blocks, with a pager if they do not all fit.
func (sh *Shell) OpenPages(title string, width float64, content func(*ui.Frame) []ui.Block) {
	page := 0
	sh.Open(ui.Still(func(f *ui.Frame) {
		blocks, room := content(f), SheetRoom(f, width)
		if len(ui.Pages(room, ui.WideGap, blocks)) == 1 {
			sh.SheetOf(f, title, width, blocks...)
			return
		}
		room.Y -= ui.Touch + ui.WideGap
		pages := ui.Pages(room, ui.WideGap, blocks)
		shown := min(page, len(pages)-1)
		pager := ui.Fixed(ui.Touch, func(box geom.Rect) {
			f.Pager("page", "page", box, fmt.Sprintf("Page %d of %d", shown+1, len(pages)), shown, len(pages), func(to int) { page = to })
		})
		// Every page is as tall as the tallest, so that the pager stays under the finger.
		var tallest float64
		for _, blocks := range pages {
			tallest = max(tallest, min(ui.Stack(ui.WideGap, blocks...).Height(room.X), room.Y))
		}
		sh.SheetOf(f, title, width, ui.Fixed(tallest, ui.Stack(ui.WideGap, pages[shown]...).Layout), pager)
	}))
}

func panel(f *ui.Frame, title string, width, height float64, dismiss func()) geom.Rect {
	margin := f.PanelMargin()
	box := f.Bounds.Inset(4, 4).Limit(width+margin.X, height+margin.Y+ui.Touch+ui.Gap)
	f.Modal(box, dismiss)
	room := f.Panel(box, f.Theme.Accent)
	top := room.CutTop(ui.Touch, ui.Gap)
	button := top.CutRight(ui.Touch, ui.Gap)
	f.Heading(top, title, f.Carved(ui.HeadingText).In(f.Theme.Accent))
	f.Add(ui.Control{ID: "close", Box: button, Icon: "close", Name: "Close", Shortcut: ui.KeyEscape, Press: dismiss})
	return room
}

// message lays out a sheet with a text over some controls.
func message(f *ui.Frame, title, text string, dismiss func(), controls ui.Block) {
	width := float64(MediumSheet)
	if f.Form == ui.Short {
		width = WideSheet
	}
	sheetOf(f, title, width, dismiss, f.TextBlock(text, f.Regular(ui.MessageText)), controls)
}

// Offer opens a sheet of buttons, one under another, with the focus on the first.
func (sh *Shell) Offer(title string, buttons ...ui.Control) {
	buttons[0].Default = true
	sh.Open(ui.Still(func(f *ui.Frame) {
		sh.SheetOf(f, title, NarrowSheet, f.ButtonRows(slices.Collect(slices.Chunk(buttons, 1))...))
	}))
}

// Confirm asks before doing something that the player may regret. The verb labels the button that does it.
func (sh *Shell) Confirm(question, detail, verb string, act func()) {
	sh.Open(ui.Still(func(f *ui.Frame) {
		message(f, question, detail, sh.Close, f.ButtonRow(
			ui.Control{ID: "cancel", Label: "Cancel", Default: true, Press: sh.Close},
			ui.Control{ID: "confirm", Look: ui.Primary, Label: verb, Deliberate: true, Press: func() { sh.Close(); act() }},
		))
	}))
}

// Alert shows a problem until the player has read it, even if the screen changes meanwhile.
func (sh *Shell) Alert(problem string) {
	if !slices.Contains(sh.alerts, problem) {
		sh.alerts = append(sh.alerts, problem)
		sh.surface.Reset()
		sh.Announce(problem)
	}
}

func (sh *Shell) dismissAlert() {
	sh.alerts = sh.alerts[1:]
	sh.surface.Reset()
}

func (sh *Shell) layoutAlert(f *ui.Frame) {
	message(f, "Take note", abridge(sh.alerts[0]), sh.dismissAlert, f.ButtonRow(
		ui.Control{ID: "understood", Look: ui.Primary, Label: "OK", Default: true, Press: sh.dismissAlert}))
}

func (sh *Shell) showCrash(fault string) {
	text := "The game hit a fault. Every choice before it is saved.\n" + abridge(fault)
	sh.Show(ui.Still(func(f *ui.Frame) {
		f.Fill(f.Bounds, f.Theme.Raised)
		message(f, "Something broke", text, sh.Home, f.ButtonRow(
			ui.Control{ID: "restart", Look: ui.Primary, Label: "Back to the title", Default: true, Press: sh.Home}))
	}))
	sh.alerts = nil
	sh.notice = notice{}
	sh.back = sh.Home
	sh.crashed = true
	sh.Announce(text)
}

// abridge keeps text from outside, such as a file's name or an error, to what a small screen can show.
func abridge(text string) string {
	const most = 340
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return text
}

// FilledSheet is [Shell.SheetOf] for something, such as a map or a transcript, that takes all the height there is.
func (sh *Shell) FilledSheet(f *ui.Frame, title string, width float64, layout func(room geom.Rect)) {
	sh.SheetOf(f, title, width, ui.Fixed(SheetRoom(f, width).Y, layout))
}
