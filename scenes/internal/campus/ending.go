package campus

import (
	"fmt"

	"tournament-duel/internal/extras/campus"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/sound"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
)

// An ending tells how a game turned out. The game stays open until it has been read.
type ending struct {
	*session
	title, story, figures string
	picture               func(f *ui.Frame, camera geom.Transform)
	pause                 shell.ReadingPause
}

func showEnding(s *session) {
	e := &ending{session: s}
	e.figures = fmt.Sprintf("%s, and %d of %d places seen.", tickWords(s.last.Tick), s.last.journal.Explored(), len(campus.Sites()))
	effect := sound.Defeat
	switch s.game.Outcome() {
	case campus.Graduated:
		effect = sound.Victory
		e.title = "You graduated!"
		e.picture = paintGraduation
		e.story = "Professor Yuret shakes your hand.\nCongratulations, " + s.name + "!"
		if best, _ := progress.Load(s.sh.Store).FastestGraduation(s.game.World()); best == s.last.Tick {
			e.figures += "\nThat is your best!"
		} else {
			e.figures += "\nYour best is " + tickWords(best) + "."
		}
	case campus.Died:
		e.title = "You died"
		e.picture = paintHeaven
		e.story = s.causeOfDeath(s.name) + " Heaven has no exams, and no exits either."
	default:
		e.title = "Ceremony canceled"
		e.picture = paintCancellation
		e.story = s.causeOfDeath(campus.Professor) + " Without him, this game can no longer be won."
	}
	s.sh.Show(e)
	s.sh.Sound.Play(effect, 1)
	s.sh.Announce(e.title + " " + e.story)
}

// causeOfDeath says what took the last life of the avatar or the professor.
func (s *session) causeOfDeath(victim string) string {
	call := func(person string) string {
		if person == s.name {
			return "you"
		}
		return costumeOf(person).title
	}
	blow, known := s.game.FatalBlow()
	if !known {
		return ui.Sentence(call(victim) + " went to heaven")
	}
	killer := call(blow.By)
	if blow.Blast {
		killer = "the " + thingName(blow.By)
	}
	words := killer + " killed " + call(victim)
	if blow.Weapon != "" {
		words += " with the " + thingName(blow.Weapon)
	}
	return ui.Sentence(words + " at " + placeName(blow.Place))
}

func (e *ending) Update(dt float64) {
	if e.pause.Advance(dt) {
		e.markRead()
		e.sh.Surface().Refresh()
	}
}

func (e *ending) setup() campus.Setup { return campus.Setup{World: e.game.World(), Name: e.name} }

func (e *ending) leave() {
	e.markRead()
	showStart(e.sh, e.setup())
}

func (e *ending) playAgain() {
	if checkName(e.sh, e.name) != nil { // an old save may have a name that a new game cannot
		e.leave()
		return
	}
	newGame(e.sh, e.setup())
}

func (e *ending) Layout(f *ui.Frame) {
	f.Theme = theme()
	layoutPoster(f,
		func(picture geom.Rect) { e.picture(f, posterCamera(picture)) },
		func() { e.sh.Header(f, shell.Header{Title: "Campus", Back: e.leave}) },
		f.TextBlock(e.title, titleText(f).Center().In(f.Theme.Accent)),
		f.TextBlock(e.story, f.Regular(ui.BodyText).Center()),
		f.TextBlock(e.figures, f.Bold(ui.CaptionText).Center().In(f.Theme.Muted)),
		ui.Fixed(2*ui.Touch+ui.Gap, func(box geom.Rect) { e.layoutButtons(f, box) }))
}

func (e *ending) layoutButtons(f *ui.Frame, box geom.Rect) {
	if !e.pause.Over() {
		e.pause.Layout(f, box)
		return
	}
	f.Buttons(box.CutBottom(ui.Touch, ui.Gap), e.logButton(), ui.Control{ID: "change", Label: "Change world", Press: e.leave})
	f.Buttons(box, ui.Control{ID: "again", Look: ui.Primary, Label: "Play again", Default: true, Press: e.playAgain})
}
