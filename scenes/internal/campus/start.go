// Package campus holds the screens of Campus.
package campus

import (
	"fmt"
	"slices"

	"tournament-duel/internal/extras/campus"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
)

// startScreen takes a name and a world, or continues a game.
type startScreen struct {
	sh *shell.Shell
	// setup has the name as it is typed, which may not do.
	setup campus.Setup
	saved *savedGame // nil if no game is in progress
	best  string
}

// Open shows the first screen of Campus, or before that an ending that is unread.
func Open(sh *shell.Shell) {
	showStart(sh, campus.Setup{World: campus.Story, Name: campus.DefaultName})
}

func showStart(sh *shell.Shell, setup campus.Setup) {
	s := &startScreen{sh: sh, setup: setup, saved: latestSave(sh.Store)}
	if s.saved != nil && s.saved.Value.Over() {
		s.resume()
		return
	}
	if s.saved != nil {
		s.setup = campus.Setup{World: s.saved.Value.Game.World, Name: s.saved.Value.Game.Name}
	}
	s.choose(s.setup.World)
	sh.Show(ui.Still(s.layout))
	sh.ProtectSaves()
}

func (s *startScreen) choose(world campus.World) {
	s.setup.World = world
	s.best = ""
	if ticks, ok := progress.Load(s.sh.Store).FastestGraduation(world); ok {
		s.best = " Your best: " + tickWords(ticks) + "."
	}
}

func (s *startScreen) setName(typed string) error {
	s.setup.Name = typed
	return checkName(s.sh, typed)
}

func (s *startScreen) begin() {
	if err := checkName(s.sh, s.setup.Name); err != nil {
		s.sh.Notify(ui.Sentence(err.Error()))
		s.sh.Surface().SetFocus("name")
		return
	}
	if s.saved == nil {
		newGame(s.sh, s.setup)
		return
	}
	confirmNewGame(s.sh, func() {
		s.saved.Delete()
		newGame(s.sh, s.setup)
	})
}

func confirmNewGame(sh *shell.Shell, start func()) {
	sh.Confirm("Start again?", "The game in progress will be lost.", "New game", start)
}

func newGame(sh *shell.Shell, setup campus.Setup) *session {
	game, err := campus.New(setup, sh.Rand)
	return play(sh, game, library.CampusGames(sh.Store).New(library.CampusGame{ID: library.NewID()}), err)
}

func (s *startScreen) resume() { resume(s.sh, s.saved) }

func resume(sh *shell.Shell, saved *savedGame) {
	game, err := campus.Resume(saved.Value.Game, sh.Rand)
	play(sh, game, saved, err)
}

// play shows a game, unless an error has kept it from starting. It returns nil unless the game goes on.
func play(sh *shell.Shell, game *campus.Game, saved *savedGame, err error) *session {
	if err != nil { // names and saves have been checked by now, so the cause is nothing that a player could mend
		sh.Alert("This game cannot be opened.")
		return nil
	}
	s := newSession(sh, game, saved)
	if s.over() {
		showEnding(s)
		return nil
	}
	sh.Show(&playScreen{session: s, place: s.last.Place})
	sh.Announce("You are at " + placeName(s.last.Place) + ". " + s.adviceWords(s.advice))
	return s
}

func (s *startScreen) layout(f *ui.Frame) {
	const labelWidth = 56
	f.Theme = theme()
	row := func(label string, layout func(geom.Rect)) ui.Block {
		return ui.Fixed(ui.Touch, func(row geom.Rect) {
			f.Label(row.CutLeft(labelWidth, 0), label, ui.Bold(labelSize).In(f.Theme.Muted))
			layout(row)
		})
	}
	name := f.ControlBlock(ui.Control{ID: "name", Role: ui.RoleField, Name: "Your name", Entry: &ui.Entry{Text: s.setup.Name, Set: s.setName}})
	worlds := []campus.World{campus.Story, campus.Classic}
	options := []ui.Option{{Key: "Story", Label: "Story"}, {Key: "Classic", Label: "Classic"}}
	blurbs := []string{"Three lives, weapons, bombs and a faithful dog.", "One life each and no weapons. The professor often dies first."}
	chosen := slices.Index(worlds, s.setup.World)
	world := func(box geom.Rect) {
		f.Choices("world", "World", box, options, chosen, func(i int) { s.choose(worlds[i]) })
	}
	layoutPoster(f,
		func(picture geom.Rect) { paintWelcome(f, picture) },
		func() { s.sh.Header(f, shell.Header{Title: "Campus", Back: s.sh.Home}) },
		f.TextBlock("Graduate! "+goalWords, f.Bold(ui.BodyText)),
		ui.Stack(ui.Gap, row("Name", name.Layout), row("World", world), f.TextBlock(blurbs[chosen]+s.best, blurbText(f).In(f.Theme.Muted))),
		f.ButtonRow(s.buttons()...))
}

func (s *startScreen) buttons() []ui.Control {
	rules := ui.Control{ID: "rules", Icon: "book", Name: "How to play", Hint: "How to play", Press: func() { openRules(s.sh) }}
	if s.saved == nil {
		return []ui.Control{rules, {ID: "begin", Look: ui.Primary, Label: "Enroll", Default: true, Press: s.begin}}
	}
	game := s.saved.Value.Game
	return []ui.Control{rules, {ID: "begin", Label: "New game", Press: s.begin}, {
		ID: "continue", Look: ui.Primary, Label: "Continue", Default: true, Press: s.resume,
		Hint: fmt.Sprintf("%s, in %s, at tick %d.", game.Name, ui.Capitalized(string(game.World)), game.Tick),
	}}
}
