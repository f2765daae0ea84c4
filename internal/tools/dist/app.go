package main

import (
	"bytes"
	_ "embed" // for the app's properties
	"encoding/binary"
	"errors"
	"image/png"
	"os"
	"path/filepath"

	"tournament-duel/internal/graphics/art"
)

const appContents = "Tournament Duel.app/Contents"

//go:embed Info.plist
var appProperties []byte

// wrapInApp moves a macOS program into an app beside it, which is what Finder
// opens. A link takes its place, for those who run its commands in a terminal.
func wrapInApp(program string, sprites art.Library) error {
	icon, err := appIcon(sprites)
	if err != nil {
		return err
	}
	contents := filepath.Join(filepath.Dir(program), appContents)
	return errors.Join(
		os.MkdirAll(filepath.Join(contents, "MacOS"), 0o755),
		os.MkdirAll(filepath.Join(contents, "Resources"), 0o755),
		os.WriteFile(filepath.Join(contents, "Info.plist"), appProperties, 0o644),
		os.WriteFile(filepath.Join(contents, "Resources", "icon.icns"), icon, 0o644),
		os.Rename(program, filepath.Join(contents, "MacOS", name)),
		os.Symlink(appContents+"/MacOS/"+name, program),
	)
}

// appIcon returns the icon in Apple's format: a chunk that holds a chunk of PNG for each size.
func appIcon(sprites art.Library) ([]byte, error) {
	var chunks []byte
	for _, picture := range []struct {
		kind string
		size int
	}{{"ic07", 128}, {"ic08", 256}, {"ic09", 512}, {"ic10", 1024}} {
		var encoded bytes.Buffer
		if err := png.Encode(&encoded, sprites.Icon(picture.size)); err != nil {
			return nil, err
		}
		chunks = append(chunks, chunk(picture.kind, encoded.Bytes())...)
	}
	return chunk("icns", chunks), nil
}

func chunk(kind string, data []byte) []byte {
	const headerSize = 8
	header := binary.BigEndian.AppendUint32([]byte(kind), uint32(headerSize+len(data)))
	return append(header, data...)
}
