// Package site builds the static site and serves it on this computer.
package site

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"image/png"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"tournament-duel/internal/art"
)

// Build compiles a main package for the browser and puts it in dir, with the
// other generated files, beside the page's source that is already there.
// The address is where the site will be found, or empty if that is not known.
func Build(mainPackage, dir, address string) error {
	if u, err := url.Parse(address); address != "" && (err != nil || u.Host == "" || strings.ContainsAny(address, "#? ")) {
		return fmt.Errorf("SITE_URL must be a plain address such as https://example.org/duel/, not %q", address)
	}
	program, err := Compile(mainPackage, address)
	if err != nil {
		return err
	}
	// This file changes with the toolchain, so it is copied for every build.
	goroot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return fmt.Errorf("finding the Go toolchain: %w", err)
	}
	runtime, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(goroot)), "lib", "wasm", "wasm_exec.js"))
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
		icon(192), icon(512), write(dir, "logo.svg", logo(sprites)), write(dir, "wasm_exec.js", runtime), write(dir, "game.bin", program),
	); err != nil {
		return err
	}
	return Seal(dir, address)
}

func write(dir, name string, data []byte) error {
	return os.WriteFile(filepath.Join(dir, name), data, 0o644)
}

// Compile returns a main package as gzipped WebAssembly.
func Compile(mainPackage, address string) (_ []byte, err error) {
	scratch, err := os.MkdirTemp("", "tournament-duel-")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()

	path := filepath.Join(scratch, "game.wasm")
	flags := append(inlining(), "-trimpath", "-ldflags=-s -w -X main.siteURL="+address, "-o", path, mainPackage)
	build := exec.Command("go", append([]string{"build"}, flags...)...)
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if output, err := build.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("go build: %w\n%s", err, output)
	}
	wasm, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	zipper, err := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	if err != nil {
		return nil, err
	}
	_, err = zipper.Write(wasm)
	err = errors.Join(err, zipper.Close())
	return packed.Bytes(), err
}

// inlining returns the flags that leave inlining on only where the time goes:
// in painting, in search and in what those call. Elsewhere it only adds to the download.
func inlining() []string {
	flags := []string{"-gcflags=all=-l"}
	for _, hot := range []string{
		"runtime", "internal/...", "math/...", "cmp", "slices", "sync/atomic", "golang.org/x/image/vector",
		"github.com/hajimehoshi/ebiten/v2", "github.com/hajimehoshi/ebiten/v2/internal/graphics",
		"tournament-duel/duel", "tournament-duel/internal/bot", "tournament-duel/internal/geom", "tournament-duel/internal/ui/paint",
		"tournament-duel/internal/stage", "tournament-duel/internal/puzzle", "tournament-duel/internal/review",
	} {
		flags = append(flags, "-gcflags="+hot+"=")
	}
	return flags
}
