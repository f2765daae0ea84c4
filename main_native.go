//go:build !js

package main

import (
	"os"

	"tournament-duel/internal/cli"
	"tournament-duel/internal/modes/online"
	"tournament-duel/scenes"
)

// relayURL is the relay of live matches. The linker sets it from RELAY_URL, so no test has one.
var relayURL string //nolint:gochecknoglobals // only a variable can be set by the linker

func run() {
	os.Exit(cli.Program{
		Version: buildVersion(), Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr,
		SiteURL: siteURL, RelayURL: relayURL, OpenRelay: online.Open,
		Window: func(open string) error {
			return scenes.Run(scenes.Options{Version: buildVersion(), SiteURL: siteURL, RelayURL: relayURL, Open: open})
		},
	}.Run(os.Args[1:]))
}
