package campusscene

import (
	"strings"

	"tournament-duel/internal/campus"
	"tournament-duel/internal/store"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
)

// tooLate answers a press on something that the retelling had yet to take away.
const tooLate = "Too late: that is no longer here."

// A session is a game being played. Each command is carried out and saved at
// once, and then retold beat by beat, so skipping the retelling changes nothing.
type session struct {
	sh    *shell.Shell
	game  *campus.Game
	name  string
	saved *store.Item[record]
	log   []entry

	// beats are still to be shown. The first is under way, and has been for elapsed seconds.
	beats   []beat
	elapsed float64
	// last is the moment that the beats shown so far have led to.
	last   *moment
	speech []speech
	advice campus.Advice
}

// A moment is all that the screen shows of the game at one time.
type moment struct {
	campus.View
	journal campus.Journal
	// whereabouts is nil unless the player is a deity.
	whereabouts map[string]string
	dead        []string
	logged      int
}

func newSession(sh *shell.Shell, game *campus.Game, saved *store.Item[record]) *session {
	s := &session{sh: sh, game: game, name: game.Look().Avatar.Name, saved: saved, log: saved.Value.Log}
	game.Screen.Show = s.enqueue
	s.save()
	s.skip()
	return s
}

func (s *session) capture() *moment {
	m := &moment{View: s.game.Look(), journal: s.game.Journal(), dead: s.game.Dead(), logged: len(s.log)}
	if s.game.Screen.Deity {
		m.whereabouts = s.game.Whereabouts()
	}
	return m
}

// now returns the moment on the screen.
func (s *session) now() *moment {
	if len(s.beats) > 0 {
		return s.beats[0].after
	}
	return s.last
}

func (s *session) over() bool { return s.game.Outcome() != campus.Playing }

// do carries out a command, after cutting short the retelling of the last.
func (s *session) do(c campus.Command) {
	if s.skip(); s.over() {
		return
	}
	s.log = s.log[max(0, len(s.log)-logLength):]
	s.last.logged, s.speech = len(s.log), nil
	if err := s.game.Do(c); err != nil {
		s.sh.Notify(tooLate)
		return
	}
	s.save()
	s.announce(s.last.logged)
	s.begin()
}

func (s *session) toggleDeity() {
	s.skip()
	s.game.Screen.Deity = !s.game.Screen.Deity
	s.last = s.capture()
	s.save()
}

// save stores the game, or its result if it is over.
func (s *session) save() {
	if s.over() {
		s.saved.Delete()
		if s.game.Outcome() == campus.Graduated {
			recordGraduation(s.sh.Store, s.game.World(), s.game.Look().Tick)
		}
		return
	}
	game, err := s.game.Save()
	if err != nil {
		s.sh.Alert(ui.Sentence(err.Error()))
		return
	}
	s.saved.Value = record{game, s.log}
	s.saved.Save()
}

// announce reads out the log from a line on, and then the next step.
func (s *session) announce(from int) {
	const most = 12 // a deity's tick can fill pages
	var lines []string
	for _, e := range s.log[max(from, len(s.log)-most):] {
		lines = append(lines, e.Text)
	}
	if !s.over() {
		lines = append(lines, s.counsel(s.advise()))
	}
	s.sh.Announce(strings.Join(lines, " "))
}

func (s *session) advise() campus.Advice {
	return campus.Advise(s.game.World(), s.game.Look(), s.game.Journal())
}

func (s *session) costume(person string) costume {
	if person == s.name {
		return avatarCostume()
	}
	return costumeOf(person)
}

func (s *session) personName(person string) string {
	if person == s.name {
		return person
	}
	return costumeOf(person).short
}
