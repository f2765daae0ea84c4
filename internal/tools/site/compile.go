package site

import (
	"bytes"
	"compress/zlib"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Compile returns a main package as WebAssembly, packed for web/boot.js.
func Compile(mainPackage, address string) (_ []byte, err error) {
	scratch, err := os.MkdirTemp("", "tournament-duel-")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()

	overlay, err := writeOverlay(scratch)
	if err != nil {
		return nil, err
	}
	path := filepath.Join(scratch, "game.wasm")
	flags := append(inlining(), "-overlay="+overlay, "-trimpath", "-ldflags=-s -w -X main.siteURL="+address, "-o", path, mainPackage)
	build := exec.Command("go", append([]string{"build"}, flags...)...)
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if output, err := build.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("go build: %w\n%s", err, output)
	}
	wasm, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	wasm, err = joinSegments(wasm)
	if err != nil {
		return nil, err
	}
	return pack(wasm)
}

// pack uses zlib and not gzip, which hosts such as itch.io recognize in any file and have the browser unpack on the way.
func pack(data []byte) ([]byte, error) {
	var packed bytes.Buffer
	packer, err := zlib.NewWriterLevel(&packed, zlib.BestCompression)
	if err != nil {
		return nil, err
	}
	_, err = packer.Write(data)
	err = errors.Join(err, packer.Close())
	return packed.Bytes(), err
}

// writeOverlay writes a build overlay in which text/template looks up no methods, and returns its path.
//
// That one lookup makes the linker keep every exported method of the program, which is a tenth of the
// download, and the engine's templates use only fields. A toolchain that words the lookup otherwise is
// left as it is. So is one in the module cache, which no overlay may touch.
func writeOverlay(dir string) (string, error) {
	goroot, rootErr := goEnv("GOROOT")
	moduleCache, cacheErr := goEnv("GOMODCACHE")
	if err := errors.Join(rootErr, cacheErr); err != nil {
		return "", err
	}
	original := filepath.Join(goroot, "src", "text", "template", "exec.go")
	replacements := map[string]string{}
	if source, err := os.ReadFile(original); err == nil && !strings.HasPrefix(goroot, moduleCache) {
		source = bytes.Replace(source, []byte("method := ptr.MethodByName(fieldName);"), []byte("method, _ := (reflect.Value{}), ptr;"), 1)
		if err := write(dir, "exec.go", source); err != nil {
			return "", err
		}
		replacements[original] = filepath.Join(dir, "exec.go")
	}
	overlay, err := json.Marshal(map[string]any{"Replace": replacements})
	return filepath.Join(dir, "overlay.json"), errors.Join(err, write(dir, "overlay.json", overlay))
}

func goEnv(name string) (string, error) {
	value, err := exec.Command("go", "env", name).Output()
	if err != nil {
		return "", fmt.Errorf("asking the Go toolchain for %s: %w", name, err)
	}
	return strings.TrimSpace(string(value)), nil
}

// inlining returns the flags that leave inlining on only where the time goes:
// in painting, in search and in what those call. Elsewhere it only adds to the download.
func inlining() []string {
	flags := []string{"-gcflags=all=-l"}
	for _, hot := range []string{
		"runtime", "internal/...", "math/...", "cmp", "slices", "sync/atomic", "golang.org/x/image/vector",
		"github.com/hajimehoshi/ebiten/v2", "github.com/hajimehoshi/ebiten/v2/internal/graphics",
		"tournament-duel/duel", "tournament-duel/internal/match/bot", "tournament-duel/internal/graphics/geom", "tournament-duel/internal/graphics/paint",
		"tournament-duel/internal/graphics/stage", "tournament-duel/internal/modes/puzzle", "tournament-duel/internal/match/review",
	} {
		flags = append(flags, "-gcflags="+hot+"=")
	}
	return flags
}
