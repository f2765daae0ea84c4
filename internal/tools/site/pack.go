package site

import (
	"bytes"
	"compress/zlib"
	"errors"
	"io"
	"os"
	"path/filepath"

	"github.com/andybalholm/brotli"
)

// The program's files. Hosts such as itch.io have the browser unpack anything that
// looks like gzip or ends in .br, so these are zlib and brotli under a neutral extension.
const (
	zlibFile   = "game.bin"
	brotliFile = "game-brotli.bin"
)

// The ends of the range of brotli's quality. The best takes about a minute.
const (
	NoBrotli   = 0
	BestBrotli = brotli.BestCompression
)

// WriteProgram packs a program into dir, for web/boot.js.
func WriteProgram(dir string, program []byte, brotliQuality int) error {
	const largestWindow = 24 // bits
	var packed bytes.Buffer
	pack := func(name string, packer io.WriteCloser) error {
		defer packed.Reset()
		_, err := packer.Write(program)
		return errors.Join(err, packer.Close(), write(dir, name, packed.Bytes()))
	}
	zlibPacker, err := zlib.NewWriterLevel(&packed, zlib.BestCompression)
	if err != nil {
		return err
	}
	if err := pack(zlibFile, zlibPacker); err != nil {
		return err
	}
	if brotliQuality == NoBrotli {
		return os.RemoveAll(filepath.Join(dir, brotliFile)) // an earlier build's
	}
	return pack(brotliFile, brotli.NewWriterOptions(&packed, brotli.WriterOptions{Quality: brotliQuality, LGWin: largestWindow}))
}
