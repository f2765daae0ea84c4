// Package scenes holds the scenes of a match and the flow between them, and runs the game in a window or a page.
package scenes

import (
	"math/rand/v2"

	"tournament-duel/scenes/internal/campaign"
	"tournament-duel/scenes/internal/daily"
	"tournament-duel/scenes/internal/freeplay"
	"tournament-duel/scenes/internal/friend"
	"tournament-duel/scenes/internal/lesson"
	"tournament-duel/scenes/internal/library"
	"tournament-duel/scenes/internal/links"
	"tournament-duel/scenes/internal/title"
	"tournament-duel/scenes/internal/versus"

	"tournament-duel/internal/graphics/art"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/modes/online"
	"tournament-duel/internal/platform/host"
	"tournament-duel/internal/sound"
	"tournament-duel/internal/storage/store"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/gauntlet"
	"tournament-duel/scenes/internal/shell"
)

// Options are the settings of a run. The zero value is the usual one.
type Options struct {
	// Version names the build in About.
	Version string
	// SiteURL is the address that shared links get. Without it a page uses its own.
	SiteURL string
	// RelayURL is the ntfy server that carries matches with friends. Without it they go by link alone.
	RelayURL string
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
	relay, err := online.Open(options.RelayURL)
	if err != nil {
		return err
	}
	platform := host.NewPlatform(sprites)
	sh := shell.New(shell.Services{
		Version: options.Version, Platform: platform, Store: store.New(store.Open(), platform.Now), Sound: sound.NewPlayer(sound.OpenSpeaker()),
		Rand: rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())), Now: platform.Now, SiteURL: options.SiteURL, Relay: relay,
	}, canvas)
	a := start(sh, routes())
	if options.Open != "" {
		links.OpenText(a, "That", options.Open)
	}
	return platform.Run(sh)
}

// routes returns the parts of the game, in the order in which they may claim a game.
func routes() []app.Route {
	return []app.Route{
		lesson.Route(),
		versus.Route(),
		daily.Route(),
		gauntlet.Route(),
		campaign.Route(),
		friend.Tables(),
		friend.TurnLinks(),
		freeplay.Route(),
	}
}

// start puts the game in a shell, and shows the title.
func start(sh *shell.Shell, routes []app.Route) *app.App {
	a := app.New(sh, routes, runMatch)
	friend.CallFromTab(a)
	sh.Routes = shell.Routes{
		Home: func() {
			a.Tables.WatchAll()
			title.Show(a)
		},
		ShowLibrary: func() { library.Show(a) },
		OpenLink:    func(link string) { links.OpenLink(a, link) },
		OpenPasted:  func(text string) { links.OpenPasted(a, text) },
		OpenFile:    func(name string, data []byte) { links.OpenFile(a, name, data) },
	}
	sh.Home()
	return a
}
