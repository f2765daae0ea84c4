// Package shell is what every screen of every game has around it: the way from
// one screen to the next, sheets and notices over them, the pause menu, sound
// and storage.
package shell

import (
	"fmt"
	"log"
	"math/rand/v2"
	"runtime/debug"
	"time"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/modes/online"
	"tournament-duel/internal/sound"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/settings"
	"tournament-duel/internal/storage/store"
	"tournament-duel/internal/ui"
)

// fadeTime is how many seconds a screen takes to appear.
const fadeTime = 0.22

// A Platform is the page or the desktop that the game runs on. Browsers allow
// fullscreen, files, copying and sharing only to a control's Press.
type Platform interface {
	// Announce has a screen reader say something.
	Announce(text string)
	// ClearAnnouncements leaves nothing of what was said for a screen reader to find again.
	ClearAnnouncements()
	ReducedMotion() bool
	Fullscreen() (on, supported bool)
	SetFullscreen(on bool)
	// PickFile asks for a file, which goes where a dropped one does: see [FileTaker].
	PickFile()
	// SaveFile, SavePicture and Copy tell the player themselves how they went.
	SaveFile(name, text string)
	SavePicture(name string, screen geom.Rect)
	Copy(text string)
	// Share opens the system's share sheet, on a platform that CanShare.
	Share(text string)
	CanShare() bool
	// HasSilentMode reports whether the device may mute the game without the game's knowing.
	HasSilentMode() bool
	// KeepStorage asks that the saves never be cleared. A refusal arrives as a [ui.AtRisk] event.
	KeepStorage()
	// Bookmark puts a link in the page's address. One that begins "resume=" goes there only if the page has to reload itself.
	Bookmark(fragment string)
	// Address returns where others can find this copy of the game, if they can.
	Address() string
	// SetTitlePrefix puts a text before the game's name on its tab or window, or with none takes that away.
	SetTitlePrefix(text string)
	// Waker returns a function that any goroutine may call, to have tend run soon even if no frames come.
	Waker(tend func()) (wake func())
}

// Services are all that screens get from the world outside.
type Services struct {
	Platform
	Store *store.Store
	Sound *sound.Player
	Rand  *rand.Rand
	Now   func() time.Time
	// Version names the build.
	Version string
	// SiteURL, if set, is the address that links get.
	SiteURL string
	// Relay carries the moves of matches with friends. Without one, they go by link alone.
	Relay online.Relay
}

// Routes lead to the screens that the shell cannot know.
type Routes struct {
	// Home shows the title.
	Home        func()
	ShowLibrary func()
	// OpenLink, OpenPasted and OpenFile deal with what the player brings.
	OpenLink   func(link string)
	OpenPasted func(text string)
	OpenFile   func(name string, data []byte)
}

// A Tense screen sets the pace of the drums, from 0 to 1.
type Tense interface{ Tension() float64 }

// A Rhythmic screen chooses what the drums play.
type Rhythmic interface{ Rhythm() sound.Rhythm }

// A FileTaker is a screen that gets picked and dropped files in place of [Routes.OpenFile].
type FileTaker interface {
	TakeFile(name string, data []byte)
}

// A Shell shows one screen, and any sheets over it.
type Shell struct {
	Services
	Routes
	// Tend, if set, is called in every step, whatever is on the screen.
	Tend func()

	surface  *ui.Surface
	screen   ui.Screen
	age      float64 // of the screen, in seconds
	sheets   []sheet
	alerts   []string
	notice   notice
	settings settings.Settings
	// systemReducesMotion is the system's wish for reduced motion, which is slow to ask for.
	systemReducesMotion bool
	crashed             bool
	// back is where Back leads from the screen itself. It is nil on the title, which has no header.
	back func()
	// resting is set on a screen that a warning about the saves may interrupt.
	resting bool
	// secret is set on a screen that is for one player's eyes: see [Shell.Conceal].
	secret bool
	// screenCount counts the screens shown, and bookmark leads back to the present one.
	screenCount int
	bookmark    string
	link        unansweredLink
	// unsaved is whether the store had anything unsaved at the last step, and sinceRetry the seconds since it last tried again.
	unsaved    bool
	sinceRetry float64
	// day is the day of the year at the last step.
	day int
}

// New brings the store up to date, and returns a shell with no screen yet.
func New(services Services, canvas *paint.Canvas) *Shell {
	sh := &Shell{Services: services, surface: ui.NewSurface(canvas), systemReducesMotion: services.ReducedMotion()}
	sh.surface.OnPress = func() { sh.Sound.Play(sound.Click, 1) }
	sh.surface.OnRefuse = sh.Notify
	library.Migrate(sh.Store)
	sh.ReloadSettings()
	return sh
}

// Surface returns the surface that the shell paints.
func (sh *Shell) Surface() *ui.Surface { return sh.surface }

// Crashed reports whether the screen is the one that tells of a fault.
func (sh *Shell) Crashed() bool { return sh.crashed }

// Show fades in a screen, in place of the last and its sheets.
func (sh *Shell) Show(screen ui.Screen) {
	sh.dropSecret()
	sh.screen = screen
	sh.screenCount++
	sh.age = 0
	sh.sheets = nil
	sh.back = nil
	sh.crashed = false
	sh.resting = false
	sh.surface.Reset()
	sh.Bookmark("")
}

// SkipFade has the screen that has just been shown appear at once.
func (sh *Shell) SkipFade() { sh.age = fadeTime }

// Step handles events, lets dt seconds pass, and reports whether there is a new picture.
func (sh *Shell) Step(viewport ui.Viewport, events []ui.Event, dt float64) (changed bool) {
	defer func() {
		if sh.crashed { // with nothing left to show the message on, a second fault must end the program
			return
		}
		if fault := recover(); fault != nil {
			log.Printf("panic: %v\n%s", fault, debug.Stack())
			sh.showCrash(fmt.Sprint(fault))
		}
	}()
	sh.notePresses(events)
	defer sh.dropAnsweredLink()
	for _, e := range events {
		sh.receive(e)
	}
	if sh.Tend != nil {
		sh.Tend()
	}
	sh.retrySaves(dt)
	if day := sh.Now().YearDay(); day != sh.day { // a still screen may show the date
		sh.day = day
		sh.surface.Refresh()
	}
	if !sh.surface.Away() {
		sh.Sound.Drum(sh.rhythm(), sh.tension())
	}
	return sh.surface.Step(stack{sh}, viewport, events, dt)
}

func (sh *Shell) rhythm() sound.Rhythm {
	if rhythmic, ok := sh.screen.(Rhythmic); ok {
		return rhythmic.Rhythm()
	}
	return sound.Tournament
}

func (sh *Shell) tension() float64 {
	if tense, ok := sh.screen.(Tense); ok && len(sh.sheets) == 0 {
		return tense.Tension()
	}
	return 0.1
}

func (sh *Shell) receive(e ui.Event) {
	switch e.Kind {
	case ui.Refresh:
		sh.systemReducesMotion = sh.ReducedMotion()
		sh.applySettings(sh.settings)
	case ui.Notice:
		sh.Notify(e.Text)
	case ui.Problem:
		sh.Alert(e.Text)
	case ui.Uncopied:
		sh.offerText(e.Text)
	case ui.MaybeSaved:
		sh.offerCopy(e.ID, e.Text)
	case ui.AtRisk:
		sh.warnOfLoss(e.Text)
	case ui.Back:
		sh.goBack()
	case ui.Link:
		sh.openAddress(e.Text)
	case ui.File:
		switch taker, ok := sh.screen.(FileTaker); {
		case ok:
			taker.TakeFile(e.ID, []byte(e.Text))
		case len(e.Text) > store.MaxFileSize:
			sh.Alert(fmt.Sprintf("That file is larger than the limit of %d MiB.", store.MaxFileSize>>20))
		default:
			sh.OpenFile(e.ID, []byte(e.Text))
		}
	}
}

// A stack is the screen and whatever lies over it, as the one screen that the surface sees.
type stack struct{ *Shell }

// Update lets time pass only for what is on top, so that any sheet is a pause.
func (s stack) Update(dt float64) {
	s.age += dt
	if s.notice.expire(dt) {
		s.surface.Refresh()
	}
	switch {
	case len(s.alerts) > 0:
	case len(s.sheets) > 0:
		s.sheets[len(s.sheets)-1].Update(dt)
	default:
		s.screen.Update(dt)
	}
}

func (s stack) Layout(f *ui.Frame) {
	s.screen.Layout(f)
	switch {
	case len(s.alerts) > 0:
		s.layoutAlert(f)
	case len(s.sheets) > 0:
		s.sheets[len(s.sheets)-1].Layout(f)
	case s.age < fadeTime && !f.ReducedMotion:
		f.Fill(f.Bounds.Inset(-1, -1), f.Theme.Shadow.Fade(0.8*(1-s.age/fadeTime)))
		f.Animate()
	}
	s.notice.layout(f)
}
