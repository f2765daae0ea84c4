package shell

// A TabWatch spaces out a screen's checks for another tab's changes to its game, since a check may read a file.
type TabWatch struct{ sinceCheck float64 }

// Due lets dt seconds pass, and reports whether it is time to check.
func (w *TabWatch) Due(dt float64) bool {
	const interval = 0.25
	w.sinceCheck += dt
	if w.sinceCheck < interval {
		return false
	}
	w.sinceCheck = 0
	return true
}

// TellOfOtherTab says why the game on the screen has just changed. The noun is such as "match" or "run".
func (sh *Shell) TellOfOtherTab(noun string) {
	sh.Notify("This " + noun + " was played on in another tab or window. Here it is as it stands.")
}
