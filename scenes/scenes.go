// Package scenes holds the scenes of a match and the flow between them, and runs the game in a window or a page.
package scenes

import (
	"math/rand/v2"

	"tournament-duel/internal/art"
	"tournament-duel/internal/online"
	"tournament-duel/internal/sound"
	"tournament-duel/internal/store"
	"tournament-duel/internal/ui/host"
	"tournament-duel/internal/ui/paint"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/gauntletscene"
	"tournament-duel/scenes/internal/menu"
	"tournament-duel/scenes/internal/modes"
	"tournament-duel/scenes/internal/shell"
)

// Options are the settings of a run. The zero value is the usual one.
type Options struct {
	// SiteURL is the address that shared links get. Without it a page uses its own.
	SiteURL string
	// RelayURL is the ntfy server that carries live matches. Without it there are none.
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
	network, err := online.Open(options.RelayURL)
	if err != nil {
		return err
	}
	platform := host.NewPlatform(sprites)
	sh := shell.New(shell.Services{
		Platform: platform, Store: store.New(store.Open(), platform.Now), Sound: sound.NewPlayer(sound.OpenSpeaker()),
		Rand: rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())), Now: platform.Now, SiteURL: options.SiteURL, Network: network,
	}, canvas)
	a := start(sh, routes())
	if options.Open != "" {
		menu.OpenText(a, "That", options.Open)
	}
	return platform.Run(sh)
}

// routes returns the parts of the game, in the order in which the title offers them and they may claim a game.
func routes() []app.Route {
	return []app.Route{
		modes.Lesson(),
		modes.Quick(),
		menu.PlayAFriend(),
		modes.Puzzle(),
		gauntletscene.Route(), // the last large button, so that those before it stay put whether it leads or not
		modes.Road(),
		{ID: "new", Icon: "mask", Label: "New match", Open: menu.ShowNewMatch},
		{ID: "library", Icon: "log", Label: "Library", Open: menu.ShowLibrary},
		{ID: "more", Icon: "dice", Label: "More games", Open: menu.ShowMoreGames},
		modes.Live(),
		modes.Friend(),
		modes.FreePlay(),
	}
}

// start puts the game in a shell, and shows the title.
func start(sh *shell.Shell, routes []app.Route) *app.App {
	a := app.New(sh, routes, runMatch)
	sh.Routes = shell.Routes{
		Home: func() {
			a.Courier.Watch()
			menu.ShowTitle(a)
		},
		OpenLink: func(link string) { menu.OpenLink(a, link) },
		OpenFile: func(name string, data []byte) { menu.OpenFile(a, name, data) },
	}
	sh.Home()
	return a
}
