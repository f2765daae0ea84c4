package shell

// Conceal marks the screen as being for one player's eyes. However it is
// left, nothing that was announced or notified on it stays for the next.
func (sh *Shell) Conceal() { sh.secret = true }

func (sh *Shell) dropSecret() {
	if sh.secret {
		sh.ClearAnnouncements()
		sh.notice = notice{}
	}
	sh.secret = false
}
