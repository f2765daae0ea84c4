package site

import (
	"fmt"
	"net/url"
	"os"
	"strings"

	"tournament-duel/internal/modes/online"
)

// Settings are what differs from one build of the game to another.
type Settings struct {
	// Version names the build in About and in --version.
	Version string
	// SiteURL is where the site will be found, or empty if that is not known.
	SiteURL string
	// RelayURL is the relay of live matches, or empty for none.
	RelayURL string
}

// SettingsFromEnvironment returns the settings that the Makefile passes on.
func SettingsFromEnvironment() (Settings, error) {
	s := Settings{Version: os.Getenv("VERSION"), SiteURL: os.Getenv("SITE_URL"), RelayURL: os.Getenv("RELAY_URL")}
	if u, err := url.Parse(s.SiteURL); s.SiteURL != "" && (err != nil || u.Host == "" || strings.ContainsAny(s.SiteURL, "#? ")) {
		return s, fmt.Errorf("SITE_URL must be a plain address such as https://example.org/duel/, not %q", s.SiteURL)
	}
	if _, err := online.RelayOrigin(s.RelayURL); s.RelayURL != "" && err != nil {
		return s, fmt.Errorf("RELAY_URL: %w", err)
	}
	return s, nil
}

// BuildFlags returns the flags of go build that make a small program with these settings in it.
func (s Settings) BuildFlags() []string {
	variables := fmt.Sprintf("-X 'main.version=%s' -X 'main.siteURL=%s' -X 'main.relayURL=%s'", s.Version, s.SiteURL, s.RelayURL)
	return []string{"-trimpath", "-ldflags=-s -w " + variables}
}
