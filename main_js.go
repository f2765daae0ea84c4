package main

import (
	"log"

	"tournament-duel/internal/modes/online"
	"tournament-duel/scenes"
)

func run() {
	if err := scenes.Run(scenes.Options{Version: buildVersion(), SiteURL: siteURL, RelayURL: online.PageRelay()}); err != nil {
		log.Fatal(err)
	}
}
