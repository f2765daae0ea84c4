// Package site builds the static site and serves it on this computer.
package site

import (
	"bytes"
	"errors"
	"fmt"
	"image/png"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"tournament-duel/internal/graphics/art"
	"tournament-duel/internal/modes/online"
)

const programFile = "game.bin"

// Settings are what differs from one host's build to another's.
type Settings struct {
	// SiteURL is where the site will be found, or empty if that is not known.
	SiteURL string
	// RelayURL is the relay of live matches, or empty for none.
	RelayURL string
}

func (s Settings) validate() error {
	if u, err := url.Parse(s.SiteURL); s.SiteURL != "" && (err != nil || u.Host == "" || strings.ContainsAny(s.SiteURL, "#? ")) {
		return fmt.Errorf("SITE_URL must be a plain address such as https://example.org/duel/, not %q", s.SiteURL)
	}
	if _, err := online.RelayOrigin(s.RelayURL); s.RelayURL != "" && err != nil {
		return fmt.Errorf("RELAY_URL: %w", err)
	}
	return nil
}

// Build compiles a main package for the browser and puts it in dir, with the
// other generated files, beside the page's source that is already there.
func Build(mainPackage, dir string, settings Settings) error {
	if err := settings.validate(); err != nil {
		return err
	}
	program, err := Compile(mainPackage, settings.SiteURL)
	if err != nil {
		return err
	}
	// This file changes with the toolchain, so it is copied for every build.
	goroot, err := goEnv("GOROOT")
	if err != nil {
		return err
	}
	runtime, err := os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return err
	}
	sprites, err := art.Embedded()
	if err != nil {
		return err
	}
	icon := func(size int) error {
		var encoded bytes.Buffer
		return errors.Join(png.Encode(&encoded, sprites.Icon(size)), write(dir, fmt.Sprintf("icon-%d.png", size), encoded.Bytes()))
	}
	if err := errors.Join(
		icon(192), icon(512), write(dir, "logo.svg", logo(sprites)), write(dir, "wasm_exec.js", runtime), write(dir, programFile, program),
	); err != nil {
		return err
	}
	return Seal(dir, settings)
}

func write(dir, name string, data []byte) error {
	return os.WriteFile(filepath.Join(dir, name), data, 0o644)
}
