package shell

import (
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/storage/settings"
	"tournament-duel/internal/ui"
)

// worthAWarning is how many games, teams and bests make a loss that is worth interrupting the player for.
const worthAWarning = 2

// valuables counts what the player would miss if the store were cleared.
func (sh *Shell) valuables() int { return sh.Store.CountSaves() + progress.Load(sh.Store).Count() }

// ProtectSaves asks the platform to keep the saves, once there are any. If it will not, the player
// is told over the screen that was just shown, which should be one with nothing going on.
func (sh *Shell) ProtectSaves() {
	if sh.settings.WarnedOfLoss || sh.valuables() == 0 {
		return
	}
	sh.resting = true
	sh.KeepStorage()
}

// warnOfLoss tells of a risk to the saves. If the player has moved on meanwhile, the next [Shell.ProtectSaves] will do.
func (sh *Shell) warnOfLoss(risk string) {
	if !sh.resting || len(sh.sheets) > 0 || settings.Load(sh.Store).WarnedOfLoss || sh.valuables() < worthAWarning {
		return
	}
	sh.ChangeSettings(func(s *settings.Settings) { s.WarnedOfLoss = true })
	text := risk + " Export keeps a copy in a file, now or at any time in the Library."
	export := func() {
		sh.Close()
		sh.Export()
	}
	sh.Open(ui.Still(func(f *ui.Frame) {
		message(f, "Keep your progress", text, sh.Close, f.ButtonRow(
			ui.Control{ID: "not-now", Label: "Not now", Deliberate: true, Default: true, Press: sh.Close},
			ui.Control{ID: "export", Look: ui.Primary, Label: "Export", Deliberate: true, Press: export},
		))
	}))
	sh.Announce(text)
}
