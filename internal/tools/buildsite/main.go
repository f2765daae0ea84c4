// Command buildsite builds the static site in web/, and can serve it. Run it from
// the top of the repository, as the Makefile does. SITE_URL in the
// environment gives the address at which the site will be found, and RELAY_URL
// the relay of live matches.
package main

import (
	"flag"
	"log"
	"os"

	"tournament-duel/internal/tools/site"
)

func main() {
	serve := flag.Bool("serve", false, "serve the site after building it")
	port := flag.Int("port", 8080, "the port to serve on, if it is free")
	flag.Parse()
	log.SetFlags(0)

	if err := site.Build(".", "web", site.Settings{SiteURL: os.Getenv("SITE_URL"), RelayURL: os.Getenv("RELAY_URL")}); err != nil {
		log.Fatal(err)
	}
	if *serve {
		log.Fatal(site.Serve("web", *port, os.Stdout))
	}
}
