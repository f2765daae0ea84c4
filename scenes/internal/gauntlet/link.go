package gauntlet

import (
	"cmp"
	"fmt"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/modes/gauntlet"
	"tournament-duel/internal/modes/puzzle"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/share"
	"tournament-duel/scenes/internal/shell"
)

// shareLines tell a friend how a run went, and with what.
func shareLines(run *gauntlet.Run) string {
	lines := []string{fmt.Sprintf("The Gauntlet. %s Rank: %s.", resultWords(run), run.Rank().Title)}
	if len(run.Team) > 0 {
		lines = append(lines, "Team: "+teamWords(run.Team))
	}
	var totems []string
	for _, totem := range run.Totems {
		totems = append(totems, totem.Kind.String())
	}
	if len(totems) > 0 {
		lines = append(lines, "Totems: "+strings.Join(totems, ", "))
	}
	return strings.TrimSpace(strings.Join(append(lines, bestRoundWords(run)), "\n"))
}

// openShare offers the run's picture, and its lines with its link.
func (j *journey) openShare() {
	text := shareLines(j.run) + "\n" + j.run.Link(share.Address(j.app.Shell))
	about := "The link gives a friend the same run, and your score to beat."
	if !j.run.Replays() {
		about = "This run was played with other numbers, so its link gives a friend a new run, and no score."
	}
	if share.MayNeedPasting(j.app.Shell) {
		about += " It opens from Paste a link, in the Library."
	}
	send := j.app.SendButton("copy-run", func() string { return text })
	send.Label += " link"
	send.Look, send.Default = ui.Primary, true
	var posterBox geom.Rect
	save := ui.Control{ID: "save-picture", Label: "Save picture", Press: func() { j.app.SavePicture("gauntlet.png", posterBox) }}
	bestRound := bestRoundWords(j.run)
	j.app.Open(ui.Still(func(f *ui.Frame) {
		poster := ui.Framed(0, func(box geom.Rect) { posterBox = box }, posterBlock(f, j.run, gauntlet.PlayerSide, bestRound))
		posterSheet(f, j.app, "Share", poster, about, save, send)
	}))
}

// posterSheet lays out a sheet with a poster, a note and some buttons.
func posterSheet(f *ui.Frame, a *app.App, title string, poster ui.Block, note string, buttons ...ui.Control) {
	words := f.TextBlock(note, f.Regular(ui.CaptionText))
	if f.Form == ui.Short {
		a.SheetOf(f, title, shell.WideSheet, ui.Columns(ui.WideGap, poster, ui.Stack(ui.WideGap, words, f.ButtonRow(buttons...))))
	} else {
		a.SheetOf(f, title, shell.WideSheet, poster, words, f.ButtonRow(buttons...))
	}
}

// posterBlock returns a run as one picture: its score, its team, its totems and its best round.
func posterBlock(f *ui.Frame, run *gauntlet.Run, side duel.Side, bestRound string) ui.Block {
	const leastTeam, mostTeam, leastTotem, mostTotem = 40, 200, 22, 40
	line := f.Regular(ui.CaptionText).Center()
	frame := func(box geom.Rect) {
		f.Fill(box, f.Theme.Shadow)
		f.Describe("poster", box, fmt.Sprintf("%s Team: %s. %s", resultWords(run), cmp.Or(teamWords(run.Team), "nobody"), bestRound))
	}
	return ui.Framed(ui.Padding, frame, ui.Stack(ui.TightGap,
		f.LabelBlock(fmt.Sprintf("The Gauntlet: %d %s", run.Score(), starWords(run.Rank())), f.Carved(ui.HeadingText).Center().In(f.Theme.Accent)),
		onlyIf(len(run.Team) > 0, ui.Flexible(leastTeam, mostTeam, troopPicture(run, run.Team, side).in(f))),
		onlyIf(len(run.Totems) > 0, ui.Flexible(leastTotem, mostTotem, func(row geom.Rect) { layoutTotems(f, row, run.Totems) })),
		f.LabelBlock(strings.TrimSpace(resultWords(run)+" "+bestRound), line),
	))
}

// followLink replays a friend's run, and offers the same one.
func followLink(a *app.App, text string) error {
	link, err := gauntlet.ParseLink(text)
	switch {
	case err != nil:
		return err
	case link.Terms.Day > puzzle.DateOf(a.Now())+1: // the sender may be a day ahead
		return fmt.Errorf("the daily run of %v is not out yet", link.Terms.Day)
	}
	accept := ui.Control{ID: "accept", Look: ui.Primary, Label: "Start a new run", Default: true}
	words := "Your friend played this run with other numbers, so it cannot be replayed and has no score to beat. You can play a new run from the same seed."
	toBeat, bestRound := 0, ""
	if link.Run != nil {
		accept.Label, words = "Run it", "You get the same start, with one team for nine fights. Can you beat that?"
		toBeat, bestRound = link.Run.Score(), bestRoundWords(link.Run)
	}
	if openRun(a, link.Terms) != nil {
		accept.Label = "Go on with yours"
	}
	accept.Press = func() { begin(a, link.Terms, toBeat) }
	a.Open(ui.Still(func(f *ui.Frame) {
		if link.Run == nil {
			a.SheetOf(f, "A friend's Gauntlet", shell.MediumSheet, f.TextBlock(words, f.Regular(ui.MessageText)), f.ButtonRow(accept))
		} else {
			posterSheet(f, a, "A friend's Gauntlet", posterBlock(f, link.Run, gauntlet.RivalSide, bestRound), words, accept)
		}
	}))
	return nil
}
