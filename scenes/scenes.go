// Package scenes holds the game's screens, and runs them in a window or a page.
package scenes

import (
	"math/rand/v2"

	"tournament-duel/internal/art"
	"tournament-duel/internal/sound"
	"tournament-duel/internal/store"
	"tournament-duel/internal/ui/host"
	"tournament-duel/internal/ui/paint"
	"tournament-duel/scenes/internal/shell"
)

// Options are the settings of a run. The zero value is the usual one.
type Options struct {
	// SiteURL is the address that shared links get. Without it a page uses its own.
	SiteURL string
	// Open is a link, or the text of a record or an exported file, to open at the start.
	Open string
}

// Run plays the game until its window is closed. It must be called once, on the main goroutine.
func Run(options Options) error {
	sprites, err := art.Embedded()
	if err != nil {
		return err
	}
	canvas, err := paint.NewCanvas(sprites)
	if err != nil {
		return err
	}
	platform := host.NewPlatform(sprites)
	sh := shell.New(shell.Services{
		Platform: platform, Store: store.New(store.Open(), platform.Now), Sound: sound.NewPlayer(sound.OpenSpeaker()),
		Rand: rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())), Now: platform.Now, SiteURL: options.SiteURL,
	}, canvas)
	if start(sh); options.Open != "" {
		if err := openText(sh, options.Open); err != nil {
			sh.Alert("That cannot be opened: " + err.Error() + ".")
		}
	}
	return platform.Run(sh)
}

// start gives a shell its routes, and shows the title.
func start(sh *shell.Shell) {
	sh.Routes = shell.Routes{
		Home:     func() { showTitle(sh) },
		OpenLink: func(link string) { openLink(sh, link) },
		OpenFile: func(name string, data []byte) { openFile(sh, name, data) },
	}
	sh.Home()
}
