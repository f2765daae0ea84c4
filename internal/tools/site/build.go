// Package site builds the static site and serves it on this computer.
package site

import (
	"bytes"
	"errors"
	"fmt"
	"image/png"
	"os"
	"path/filepath"

	"tournament-duel/assets"
	"tournament-duel/internal/graphics/art"
)

// Build compiles a main package for the browser and puts it in dir, with the other generated files, beside the
// page's source that is already there. It packs the program with zlib and, unless the quality is [NoBrotli], with brotli.
func Build(mainPackage, dir string, settings Settings, brotliQuality int) error {
	program, err := Compile(mainPackage, settings)
	if err != nil {
		return err
	}
	err = errors.Join(WriteProgram(dir, program, brotliQuality), writeRuntime(dir), writePictures(dir), write(dir, noticesFile, []byte(assets.Notices())))
	if err != nil {
		return err
	}
	return Seal(dir, settings)
}

const noticesFile = "NOTICES.txt"

// writeRuntime copies Go's script for WebAssembly, which changes with the toolchain.
func writeRuntime(dir string) error {
	goroot, err := goEnv("GOROOT")
	if err != nil {
		return err
	}
	script, err := os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return err
	}
	return write(dir, "wasm_exec.js", script)
}

// writePictures draws the icons and the loading page's logo.
func writePictures(dir string) error {
	sprites, err := art.Embedded()
	if err != nil {
		return err
	}
	icon := func(size int) error {
		var encoded bytes.Buffer
		return errors.Join(png.Encode(&encoded, sprites.Icon(size)), write(dir, fmt.Sprintf("icon-%d.png", size), encoded.Bytes()))
	}
	return errors.Join(icon(192), icon(512), write(dir, "logo.svg", logo(sprites)))
}

func write(dir, name string, data []byte) error {
	return os.WriteFile(filepath.Join(dir, name), data, 0o644)
}
