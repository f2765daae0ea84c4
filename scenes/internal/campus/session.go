package campus

import (
	"strings"

	"tournament-duel/internal/extras/campus"
	"tournament-duel/internal/storage/library"
	"tournament-duel/scenes/internal/shell"
)

// tooLate answers a press on something that the retelling had yet to take away.
const tooLate = "Too late: that is no longer here."

// A session is a game being played. Each command is carried out and saved at
// once, and then retold beat by beat, so skipping the retelling changes nothing.
type session struct {
	sh         *shell.Shell
	game       *campus.Game
	name       string
	saved      *savedGame
	log        []library.LogLine
	transcript transcript
	tabs       shell.TabWatch

	// beats are still to be shown. The first is under way, and has been for elapsed seconds.
	beats   []beat
	elapsed float64
	// last is the snapshot that the beats shown so far have led to.
	last   *snapshot
	speech []speech
	advice campus.Advice
}

// A snapshot is all that the screen shows of the game at one time.
type snapshot struct {
	campus.View
	journal campus.Journal
	// whereabouts is nil unless the player is a deity.
	whereabouts map[string]string
	dead        []string
	// logged is how many entries the log had.
	logged int
}

func newSession(sh *shell.Shell, game *campus.Game, saved *savedGame) *session {
	s := &session{sh: sh, game: game, name: game.Look().Avatar.Name, saved: saved, log: saved.Value.Log}
	game.Screen.Show = s.enqueue
	if saved.Key == "" {
		s.save()
	}
	s.recordBest() // which an interruption may have cut off
	s.skip()
	return s
}

func (s *session) capture() *snapshot {
	m := &snapshot{View: s.game.Look(), journal: s.game.Journal(), dead: s.game.Dead(), logged: len(s.log)}
	if s.game.Screen.Deity {
		m.whereabouts = s.game.Whereabouts()
	}
	return m
}

// now returns the snapshot on the screen.
func (s *session) now() *snapshot {
	if s.busy() {
		return s.beats[0].after
	}
	return s.last
}

// shownLog returns the log as far as the screen has come.
func (s *session) shownLog() []library.LogLine { return s.log[:s.now().logged] }

func (s *session) over() bool { return s.game.Outcome() != campus.Playing }

// do carries out a command, after cutting short the retelling of the last.
func (s *session) do(c campus.Command) {
	s.skip()
	if s.over() || s.giveWay() {
		return
	}
	s.beginCommand()
	if err := s.game.Do(c); err != nil {
		s.sh.Notify(tooLate)
		return
	}
	s.save()
	if s.game.Look().Place != s.last.Place { // a new place is a new screen, which no repeat of this press may reach
		s.sh.Surface().Reset()
	}
	s.announce(s.last.logged)
	s.beginBeat()
}

// follow walks by a sign, unless that stands in a place which the retelling had yet to leave.
func (s *session) follow(place, way string) {
	s.skip()
	if s.last.Place != place {
		s.sh.Notify(tooLate)
		return
	}
	s.do(campus.Command{Verb: campus.Go, Object: way})
}

// beginCommand clears away what the last command left.
func (s *session) beginCommand() {
	s.log = lastOfLog(s.log)
	s.last.logged = len(s.log)
	s.speech = nil
}

func (s *session) toggleDeity() {
	if s.giveWay() {
		return
	}
	s.skip()
	s.game.Screen.Deity = !s.game.Screen.Deity
	s.last = s.capture()
	s.save()
}

// announce reads out the log from a line on, and then the next step.
func (s *session) announce(from int) {
	const most = 12 // a deity's tick can fill pages
	var lines []string
	for _, e := range s.log[max(from, len(s.log)-most):] {
		lines = append(lines, e.Text)
	}
	if !s.over() {
		lines = append(lines, s.adviceWords(s.advise()))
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
	switch c := costumeOf(person); {
	case person == s.name:
		return person
	case campus.Fits(c.short, s.name): // such as a Ben Smith, or the Ben of an old save
		return c.title
	default:
		return c.short
	}
}
