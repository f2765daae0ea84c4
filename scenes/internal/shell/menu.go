package shell

import (
	"slices"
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
	sh.settings, sh.surface.ReducedMotion = s, sh.systemReducesMotion
	if s.ReducedMotion != nil {
		sh.surface.ReducedMotion = *s.ReducedMotion
	}
	sh.Sound.Effects, sh.Sound.Music = float64(s.Effects)/settings.MaxVolume, float64(s.Music)/settings.MaxVolume
	if s.Muted {
		sh.Sound.Effects, sh.Sound.Music = 0, 0
	}
}

// OpenSettings opens the settings, with a button for help, on a screen with nothing to pause or quit.
func (sh *Shell) OpenSettings(help ui.Control) {
	sh.Open(ui.Still(func(f *ui.Frame) {
		about := ui.Control{ID: "about", Label: "About", Press: sh.openAbout}
		sh.settingsSheet(f, "Settings", f.ButtonRows([]ui.Control{help}, []ui.Control{about}))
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
		actions := f.ButtonRows(append([][]ui.Control{{resume}}, slices.Collect(slices.Chunk(buttons, 2))...)...)
		sh.settingsSheet(f, "Paused", actions)
	}))
}

// settingsSheet lays out some buttons over the settings or, where the screen is not upright, beside them.
func (sh *Shell) settingsSheet(f *ui.Frame, title string, buttons ui.Block) {
	if f.Form == ui.Tall {
		sh.SheetOf(f, title, NarrowSheet, buttons, sh.settingsBlock(f))
	} else {
		sh.SheetOf(f, title, WideSheet, ui.Columns(2*ui.WideGap, buttons, sh.settingsBlock(f)))
	}
}

func (sh *Shell) settingsBlock(f *ui.Frame) ui.Block {
	var rows []ui.Block
	volume := func(id, name string, value int, set func(*settings.Settings, int)) {
		rows = append(rows, f.ControlBlock(ui.Control{
			ID: id, Role: ui.RoleSlider, Label: name + " " + strconv.Itoa(value), Name: name + " volume",
			Range: &ui.Range{Max: settings.MaxVolume, Value: value, Color: f.Theme.Accent, Set: func(v int) {
				sh.ChangeSettings(func(s *settings.Settings) { set(s, v) })
				sh.surface.OnPress()
				sh.explainSilence()
			}},
		}))
	}
	check := func(id, label string, on bool, toggle func()) {
		rows = append(rows, ui.Fixed(ui.Touch, func(box geom.Rect) {
			f.Checkbox(ui.Control{ID: id, Box: box, Label: label, Selected: on, Press: toggle})
		}))
	}
	volume("effects", "Effects", sh.settings.Effects, func(s *settings.Settings, v int) { s.Effects = v })
	volume("music", "Drums", sh.settings.Music, func(s *settings.Settings, v int) { s.Music = v })
	check("mute", "Mute", sh.settings.Muted, func() {
		sh.ChangeSettings(func(s *settings.Settings) { s.Muted = !sh.settings.Muted })
		sh.explainSilence()
	})
	check("calm", "Reduce motion", f.ReducedMotion, func() {
		sh.ChangeSettings(func(s *settings.Settings) {
			// Choosing what the system asks for goes back to following it.
			if s.ReducedMotion = new(!sh.surface.ReducedMotion); *s.ReducedMotion == sh.systemReducesMotion {
				s.ReducedMotion = nil
			}
		})
	})
	if on, supported := sh.Fullscreen(); supported {
		check("fullscreen", "Fullscreen", on, func() { sh.SetFullscreen(!on) })
	}
	return ui.Stack(0, rows...)
}

// explainSilence speaks up when the player works the sound's controls, as one who hears nothing will.
func (sh *Shell) explainSilence() {
	const why = "No sound? Silent mode on this device mutes the game."
	if sh.HasSilentMode() && !sh.settings.Muted && sh.notice.text != why {
		sh.Notify(why)
	}
}
