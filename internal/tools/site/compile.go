package site

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// Compile returns a main package as WebAssembly.
func Compile(mainPackage string, settings Settings) (_ []byte, err error) {
	scratch, err := os.MkdirTemp("", "tournament-duel-")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()

	flags, err := inliningFlags(hotPackages())
	if err != nil {
		return nil, err
	}
	if overlay, err := writeOverlay(scratch); err != nil {
		log.Printf("The program will be about a tenth larger, because the overlay cannot be applied: %v.", err)
	} else {
		flags = append(flags, "-overlay="+overlay)
	}
	path := filepath.Join(scratch, "game.wasm")
	if _, err := runGo(slices.Concat([]string{"build", "-o", path}, flags, settings.BuildFlags(), []string{mainPackage})...); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

// hotPackages are where the time goes: painting, search, and what those call.
func hotPackages() []string {
	return []string{
		"runtime", "internal/...", "math/...", "cmp", "slices", "sync/atomic", "golang.org/x/image/vector",
		"github.com/hajimehoshi/ebiten/v2", "github.com/hajimehoshi/ebiten/v2/internal/graphics",
		"tournament-duel/duel", "tournament-duel/internal/match/bot", "tournament-duel/internal/match/review",
		"tournament-duel/internal/graphics/geom", "tournament-duel/internal/graphics/paint", "tournament-duel/internal/graphics/stage",
		"tournament-duel/internal/modes/puzzle",
	}
}

// inliningFlags turn inlining off, which takes a tenth from the download, except in the given packages.
// The compiler would ignore one that has moved, so that is an error here.
func inliningFlags(packages []string) ([]string, error) {
	if _, err := runGo(append([]string{"list", "-find"}, packages...)...); err != nil {
		return nil, fmt.Errorf("a package that is to be inlined is missing: %w", err)
	}
	flags := []string{"-gcflags=all=-l"}
	for _, path := range packages {
		flags = append(flags, "-gcflags="+path+"=")
	}
	return flags, nil
}

// writeOverlay writes a build overlay in which text/template looks up no methods, and returns its path.
// That one lookup makes the linker keep every exported method of the program, and the engine's templates use only fields.
func writeOverlay(dir string) (string, error) {
	const lookup, noLookup = "method := ptr.MethodByName(fieldName);", "method, _ := (reflect.Value{}), ptr;"
	goroot, rootErr := goEnv("GOROOT")
	moduleCache, cacheErr := goEnv("GOMODCACHE")
	if err := errors.Join(rootErr, cacheErr); err != nil {
		return "", err
	}
	if strings.HasPrefix(goroot, moduleCache) {
		return "", errors.New("this Go toolchain lies in the module cache, which no overlay may change")
	}
	original := filepath.Join(goroot, "src", "text", "template", "exec.go")
	source, err := os.ReadFile(original)
	if err != nil {
		return "", err
	}
	before, after, found := bytes.Cut(source, []byte(lookup))
	if !found {
		return "", fmt.Errorf("%s no longer has %q", original, lookup)
	}
	overlay, err := json.Marshal(map[string]any{"Replace": map[string]string{original: filepath.Join(dir, "exec.go")}})
	err = errors.Join(err, write(dir, "exec.go", slices.Concat(before, []byte(noLookup), after)), write(dir, "overlay.json", overlay))
	return filepath.Join(dir, "overlay.json"), err
}

func goEnv(name string) (string, error) { return runGo("env", name) }

// runGo runs the go command with the browser as its target, and returns what it prints.
func runGo(args ...string) (string, error) {
	var problems strings.Builder
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	command.Stderr = &problems
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, problems.String())
	}
	return strings.TrimSpace(string(output)), nil
}
