package shell

import (
	"strconv"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/storage/settings"
	"tournament-duel/internal/ui"
)

// Settings returns the player's settings.
func (sh *Shell) Settings() settings.Settings { return sh.settings }

// ChangeSettings changes, saves and applies the settings.
func (sh *Shell) ChangeSettings(change func(*settings.Settings)) {
	sh.applySettings(settings.Change(sh.Store, change))
}

// ReloadSettings applies the settings as they are stored.
func (sh *Shell) ReloadSettings() { sh.applySettings(settings.Load(sh.Store)) }

func (sh *Shell) applySettings(s settings.Settings) {
	sh.settings, sh.surface.Calm = s, sh.systemCalm
	if s.ReducedMotion != nil {
		sh.surface.Calm = *s.ReducedMotion
	}
	sh.Sound.Effects, sh.Sound.Music = float64(s.Effects)/settings.MaxVolume, float64(s.Music)/settings.MaxVolume
	if s.Muted {
		sh.Sound.Effects, sh.Sound.Music = 0, 0
	}
}

// OpenSettings opens the settings, with a button for help, on a screen with nothing to pause or quit.
func (sh *Shell) OpenSettings(help ui.Control) {
	sh.Open(ui.Still(func(f *ui.Frame) {
		sh.SheetOf(f, "Settings", NarrowSheet,
			ui.Fixed(settingsHeight, func(box geom.Rect) { sh.layoutSettings(f, box) }),
			f.ButtonRow(help, ui.Control{ID: "about", Label: "About", Press: sh.openAbout}),
		)
	}))
}

// OpenMenu pauses, and offers the settings, the given buttons and a way to quit.
func (sh *Shell) OpenMenu(extra ...ui.Control) {
	var buttons []ui.Control
	for _, button := range extra {
		press := button.Press
		button.Press = func() { sh.Close(); press() }
		buttons = append(buttons, button)
	}
	buttons = append(buttons, ui.Control{ID: "quit", Label: "Quit", Press: func() {
		sh.Confirm("Quit to the title?", "A game in progress is kept for when you come back.", "Quit", sh.Home)
	}})
	resume := ui.Control{ID: "resume", Look: ui.Primary, Label: "Resume", Default: true, Press: sh.Close}

	sh.Open(ui.Still(func(f *ui.Frame) {
		const rowHeight = 46 + ui.Gap
		rows := 1 + (len(buttons)+1)/2
		height := float64(rows)*rowHeight - ui.Gap
		var room, actions geom.Rect
		if f.Form == ui.Tall {
			room = sh.Sheet(f, "Paused", 340, height+10+settingsHeight)
			actions = room.CutTop(height, 10)
		} else {
			room = sh.Sheet(f, "Paused", 640, settingsHeight)
			actions = room.CutLeft(room.W*0.5, 24)
			actions.H = height
		}
		f.Buttons(actions.Row(0, rows, ui.Gap), resume)
		for i := 0; i < len(buttons); i += 2 {
			f.Buttons(actions.Row(1+i/2, rows, ui.Gap), buttons[i:min(i+2, len(buttons))]...)
		}
		sh.layoutSettings(f, room)
	}))
}

const (
	sliderHeight   = 50
	settingsHeight = 2*sliderHeight + 3*ui.Touch
)

func (sh *Shell) layoutSettings(f *ui.Frame, room geom.Rect) {
	volume := func(id, name string, value int, set func(*settings.Settings, int)) {
		f.Add(ui.Control{
			ID: id, Role: ui.RoleSlider, Box: room.CutTop(sliderHeight, 0), Label: name + " " + strconv.Itoa(value), Name: name + " volume",
			Range: &ui.Range{Max: settings.MaxVolume, Value: value, Color: f.Theme.Accent, Set: func(v int) {
				sh.ChangeSettings(func(s *settings.Settings) { set(s, v) })
				sh.surface.OnPress()
				sh.explainSilence()
			}},
		})
	}
	check := func(id, label string, on bool, toggle func()) {
		f.Checkbox(ui.Control{ID: id, Box: room.CutTop(ui.Touch, 0), Label: label, Selected: on, Press: toggle})
	}
	volume("effects", "Effects", sh.settings.Effects, func(s *settings.Settings, v int) { s.Effects = v })
	volume("music", "Drums", sh.settings.Music, func(s *settings.Settings, v int) { s.Music = v })
	check("mute", "Mute", sh.settings.Muted, func() {
		sh.ChangeSettings(func(s *settings.Settings) { s.Muted = !sh.settings.Muted })
		sh.explainSilence()
	})
	check("calm", "Reduce motion", f.Calm, func() {
		sh.ChangeSettings(func(s *settings.Settings) {
			// Choosing what the system asks for goes back to following it.
			if s.ReducedMotion = new(!sh.surface.Calm); *s.ReducedMotion == sh.systemCalm {
				s.ReducedMotion = nil
			}
		})
	})
	if on, supported := sh.Fullscreen(); supported {
		check("fullscreen", "Fullscreen", on, func() { sh.SetFullscreen(!on) })
	}
}

// explainSilence speaks up when the player works the sound's controls, as one who hears nothing will.
func (sh *Shell) explainSilence() {
	const why = "No sound? Silent mode on this device mutes the game."
	if sh.HasSilentMode() && !sh.settings.Muted && sh.notice.text != why {
		sh.Notify(why)
	}
}
