package shell

// CanGoBack reports whether the browser's Back has something to do in the game, as it has everywhere but on the title.
func (sh *Shell) CanGoBack() bool {
	return len(sh.alerts) > 0 || len(sh.sheets) > 0 || sh.back != nil
}

// goBack closes whatever is on top, or else goes back or pauses, as the screen's header has it.
func (sh *Shell) goBack() {
	switch {
	case len(sh.alerts) > 0:
		sh.dismissAlert()
	case len(sh.sheets) > 0:
		sh.dismiss()
	case sh.back != nil:
		sh.back()
	}
}
