package gauntlet

import (
	"errors"
	"fmt"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/match/record"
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

// openShare offers the run's lines and its link, as one text.
func (j *journey) openShare() {
	lines := shareLines(j.run)
	text := lines + "\n" + j.run.Link(share.Address(j.app.Shell))
	about := "The link gives a friend the same run, and your score to beat."
	if !j.run.Replays() {
		about = "This run was played with other numbers, so its link gives a friend a new run, and no score."
	}
	if share.MayNeedPasting(j.app.Shell) {
		about += " It opens from Paste a link, in the Library."
	}
	send := j.app.SendButton("copy-run", func() string { return text })
	send.Look, send.Default = ui.Primary, true
	j.app.Open(ui.Still(func(f *ui.Frame) {
		j.app.SheetOf(f, "Share", shell.WideSheet,
			troopBlock(f, j.run, gauntlet.PlayerSide),
			f.TextBlock(lines, f.Regular(ui.CaptionText)),
			f.TextBlock(about, f.Muted(ui.CaptionText)),
			f.ButtonRow(send),
		)
	}))
}

// troopBlock returns the picture of a run's team, if it has one and the screen has room.
func troopBlock(f *ui.Frame, run *gauntlet.Run, side duel.Side) ui.Block {
	const least, most = 50, 160
	return onlyIf(len(run.Team) > 0 && f.Form != ui.Short, ui.Flexible(least, most, troopPicture(run, run.Team, side).in(f)))
}

// followLink replays a friend's run, and offers the same one.
func followLink(a *app.App, text string) error {
	link, err := gauntlet.ParseLink(text)
	switch {
	case errors.Is(err, gauntlet.ErrNoLink):
		return record.ErrNoLink
	case err != nil:
		return err
	case link.Terms.Day > puzzle.DateOf(a.Now())+1: // the sender may be a day ahead
		return fmt.Errorf("the daily run of %v is not out yet", link.Terms.Day)
	}
	theirs, label := link.Run, "Start a new run"
	words := "Your friend played this run with other numbers, so it cannot be replayed and has no score to beat. You can play a new run from the same seed."
	if theirs == nil {
		theirs = &gauntlet.Run{Terms: link.Terms}
	} else {
		label, words = "Run it", shareLines(theirs)+"\nYou get the same start. Can you beat that?"
	}
	if openRun(a, link.Terms) != nil {
		label = "Go on with yours"
	}
	a.Open(ui.Still(func(f *ui.Frame) {
		a.SheetOf(f, "A friend's Gauntlet", shell.WideSheet,
			troopBlock(f, theirs, gauntlet.RivalSide),
			f.TextBlock(words, f.Regular(ui.BodyText)),
			f.ButtonRow(ui.Control{ID: "accept", Look: ui.Primary, Label: label, Default: true, Press: func() { begin(a, link.Terms, theirs.Score()) }}),
		)
	}))
	return nil
}
