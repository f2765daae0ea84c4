// Package campusscene holds the screens of Campus.
package campusscene

import (
	"fmt"

	"tournament-duel/internal/campus"
	"tournament-duel/internal/geom"
	"tournament-duel/internal/store"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
)

// startScreen takes a name and a world, or continues a game.
type startScreen struct {
	sh    *shell.Shell
	setup campus.Setup
	// nameProblem is what is wrong with the name being typed.
	nameProblem error
	saved       *store.Item[record] // nil if no game is in progress
	best        string
}

// Open shows the first screen of Campus.
func Open(sh *shell.Shell) {
	showStart(sh, campus.Setup{World: campus.Story, Name: campus.DefaultName})
}

func showStart(sh *shell.Shell, setup campus.Setup) {
	s := &startScreen{sh: sh, setup: setup}
	if games := store.List[record](sh.Store, saveKind); len(games) > 0 {
		s.saved = games[0]
		s.setup = campus.Setup{World: s.saved.Value.Game.World, Name: s.saved.Value.Game.Name}
	}
	s.choose(s.setup.World)
	sh.Show(ui.Still(s.layout))
	sh.Safeguard()
}

func (s *startScreen) choose(world campus.World) {
	s.setup.World, s.best = world, ""
	if ticks, ok := fastest(s.sh.Store, world); ok {
		s.best = " Your best: " + count(ticks, "tick", "ticks") + "."
	}
}

func (s *startScreen) setName(typed string) error {
	name, err := campus.CleanName(typed)
	if missing := s.sh.Surface().Canvas().Missing(name); missing != 0 {
		err = fmt.Errorf("the game's letters are Latin, Greek and Cyrillic, and cannot show U+%04X", missing)
	}
	if s.nameProblem = err; err == nil {
		s.setup.Name = name
	}
	return err
}

func (s *startScreen) begin() {
	if s.nameProblem != nil {
		s.sh.Notify(ui.Sentence(s.nameProblem.Error()))
		s.sh.Surface().SetFocus("name")
		s.nameProblem = nil // the field goes back to the last name that would do
		return
	}
	if s.saved == nil {
		newGame(s.sh, s.setup)
		return
	}
	s.sh.Confirm("Start again?", "The game in progress will be lost.", "New game", func() {
		s.saved.Delete()
		newGame(s.sh, s.setup)
	})
}

func newGame(sh *shell.Shell, setup campus.Setup) {
	game, err := campus.New(setup, sh.Rand)
	play(sh, game, store.NewItem(sh.Store, saveKind, record{}), err)
}

func (s *startScreen) resume() {
	game, err := campus.Resume(s.saved.Value.Game, s.sh.Rand)
	play(s.sh, game, s.saved, err)
}

// play shows a game, or the error that kept it from starting.
func play(sh *shell.Shell, game *campus.Game, saved *store.Item[record], err error) {
	if err != nil {
		sh.Alert(ui.Sentence(err.Error()))
		return
	}
	s := newSession(sh, game, saved)
	sh.Show(&playScreen{session: s, place: s.last.Place})
	sh.Announce("You are in " + placeName(s.last.Place) + ". " + s.counsel(s.advice))
}

func (s *startScreen) layout(f *ui.Frame) {
	f.Theme = theme()
	scene, panel := splitPoster(f, shell.Room(f), ui.Pick(f, 372.0, 0, 292))
	camera := posterCamera(scene)
	paintPlace(f, "great-court", camera)
	paintClassPhoto(f, camera.Move(geom.Pt(0, 44)), scene.W/camera.Unit())
	if size := min(scene.W/5.5, (camera.Apply(geom.Pt(0, -130)).Y-scene.Y)*0.55); size > 36 {
		paintLogo(f, geom.At(geom.Pt(scene.Center().X, scene.Y+size*0.75), size))
	}
	s.sh.Header(f, shell.Header{Title: "Campus", Back: s.sh.Home})

	room, gap := f.Panel(panel, f.Theme.Accent), ui.Pick(f, 14.0, 5, 6)
	f.Text(room.CutTop(ui.Pick(f, 70.0, 52, 54), gap), "Graduate! "+goalText, ui.Bold(ui.Pick(f, 18.0, 15, 15)))
	row := room.CutTop(ui.Touch, gap)
	f.Label(row.CutLeft(56, 0), "Name", ui.Bold(15).In(f.Theme.Muted))
	f.Add(ui.Control{ID: "name", Role: ui.RoleField, Box: row, Name: "Your name", Entry: &ui.Entry{Text: s.setup.Name, Set: s.setName}})
	row = room.CutTop(ui.Touch, gap)
	f.Label(row.CutLeft(56, 0), "World", ui.Bold(15).In(f.Theme.Muted))
	worlds, blurb, chosen := []campus.World{campus.Story, campus.Classic}, "Three lives, weapons, bombs and a faithful dog.", 0
	if s.setup.World == campus.Classic {
		blurb, chosen = "One life each and no weapons. The professor often dies first.", 1
	}
	f.Choices("world", "World", row, []string{"Story", "Classic"}, chosen, func(i int) { s.choose(worlds[i]) })
	f.Buttons(room.CutBottom(ui.Pick(f, 56.0, 46, 48), gap), s.buttons()...)
	f.Text(room, blurb+s.best, ui.Regular(ui.Pick(f, 17.0, 14, 15)).In(f.Theme.Muted))
}

func (s *startScreen) buttons() []ui.Control {
	rules := ui.Control{ID: "rules", Icon: "log", Name: "How to play", Hint: "How to play", Press: func() { openRules(s.sh) }}
	if s.saved == nil {
		return []ui.Control{rules, {ID: "begin", Look: ui.Primary, Label: "Enroll", Default: true, Press: s.begin}}
	}
	game := s.saved.Value.Game
	return []ui.Control{rules, {ID: "begin", Label: "New game", Press: s.begin}, {
		ID: "continue", Look: ui.Primary, Label: "Continue", Default: true, Press: s.resume,
		Hint: fmt.Sprintf("%s, in %s, at tick %d.", game.Name, ui.Capitalized(string(game.World)), game.Tick),
	}}
}
