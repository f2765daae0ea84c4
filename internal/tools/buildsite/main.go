// Command buildsite builds the static site in web/, and can serve it. Run it from the top of
// the repository, with VERSION, SITE_URL and RELAY_URL in the environment, as the Makefile does.
package main

import (
	"flag"
	"log"
	"os"

	"tournament-duel/internal/tools/site"
)

func main() {
	serve := flag.Bool("serve", false, "skip brotli, which is slow, and serve the site")
	port := flag.Int("port", 8080, "the port to serve on, if it is free")
	flag.Parse()
	log.SetFlags(0)

	settings, err := site.SettingsFromEnvironment()
	if err != nil {
		log.Fatal(err)
	}
	quality := site.BestBrotli
	if *serve {
		quality = site.NoBrotli
	}
	if err := site.Build(".", "web", settings, quality); err != nil {
		log.Fatal(err)
	}
	if *serve {
		log.Fatal(site.Serve("web", *port, os.Stdout))
	}
}
