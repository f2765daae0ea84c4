package gauntlet

import (
	"errors"
	"fmt"

	"tournament-duel/internal/match/record"
	"tournament-duel/internal/modes/gauntlet"
	"tournament-duel/internal/modes/puzzle"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/share"
)

// openShare offers the run's line and its link, as one text.
func (j *journey) openShare() {
	const width, height = 520, 170
	line := j.run.Share()
	text := line + " " + j.run.Link(share.Address(j.app.Shell))
	about := "“" + line + "”\nThe link gives a friend the same run, and your score to beat."
	if share.MayNeedPasting(j.app.Shell) {
		about += " It opens from Paste a link, in the Library."
	}
	send := j.app.SendButton("copy-run", func() string { return text })
	send.Label += " line and link"
	send.Look = ui.Primary
	send.Default = true
	j.app.Open(ui.Still(func(f *ui.Frame) {
		room := j.app.Sheet(f, "Share", width, height)
		row := room.CutBottom(ui.SheetButtonHeight, ui.Gap)
		f.Text(room, about, f.Regular(ui.ItemText))
		f.Buttons(row, send)
	}))
}

// followLink replays a friend's run, and offers the same one.
func followLink(a *app.App, text string) error {
	theirs, err := gauntlet.ParseLink(text)
	switch {
	case errors.Is(err, gauntlet.ErrNoLink):
		return record.ErrNoLink
	case err != nil:
		return err
	case theirs.Day > puzzle.DateOf(a.Now())+1: // the sender may be a day ahead
		return fmt.Errorf("the daily run of %v is not out yet", theirs.Day)
	}
	words := fmt.Sprintf("%s: %s, for %d points.\nYou get the same start, with one team for nine fights. Can you beat that?",
		termsWords(theirs.Terms), fightsWords(theirs.Cleared()), theirs.Score())
	cards := memberCards(theirs)
	a.Open(ui.Still(func(f *ui.Frame) {
		const width, height, wordsHeight = 520, 320, 84
		room := a.Sheet(f, "A friend's Gauntlet", width, height)
		buttons := room.CutBottom(ui.SheetButtonHeight, ui.Gap)
		f.Text(room.CutBottom(wordsHeight, ui.Gap), words, f.Regular(ui.MessageText))
		if len(cards) > 0 {
			f.Describe("troop", room, "Their team: "+troopWords(cards))
			drawTroop(f, room, regionOf(theirs.Stage()).Land, gauntlet.RivalSide, cards)
		}
		f.Buttons(buttons, ui.Control{
			ID: "accept", Look: ui.Primary, Label: "Run it", Default: true, Press: func() { begin(a, theirs.Terms, theirs.Score()) },
		})
	}))
	return nil
}
