// Package site builds the static site and serves it on this computer.
package site

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"tournament-duel/internal/art"
)

// Build compiles a main package for the browser and puts it in dir, with the
// other generated files, beside the page's source that is already there.
func Build(mainPackage, dir string) error {
	program, err := compile(mainPackage)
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
	var icon bytes.Buffer
	write := func(name string, data []byte) error { return os.WriteFile(filepath.Join(dir, name), data, 0o644) }
	return errors.Join(
		png.Encode(&icon, sprites.Icon(192)),
		write("icon-192.png", icon.Bytes()),
		write("wasm_exec.js", runtime),
		write("game.bin", program),
	)
}

// compile returns the package as gzipped WebAssembly.
func compile(mainPackage string) (_ []byte, err error) {
	scratch, err := os.MkdirTemp("", "tournament-duel-")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()

	path := filepath.Join(scratch, "game.wasm")
	build := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", path, mainPackage)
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
