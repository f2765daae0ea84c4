package main

import (
	"log"

	"tournament-duel/scenes"
)

func run() {
	if err := scenes.Run(scenes.Options{SiteURL: siteURL}); err != nil {
		log.Fatal(err)
	}
}
