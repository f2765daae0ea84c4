package e2e

import (
	"bytes"
	"compress/zlib"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tournament-duel/internal/tools/site"

	"github.com/chromedp/cdproto/page"
)

// variant returns a copy of the site in which some files are replaced.
func variant(t testing.TB, files map[string][]byte) string {
	t.Helper()
	dir := t.TempDir()
	err := os.CopyFS(dir, os.DirFS(builtSite()))
	for name, data := range files {
		if data == nil {
			err = errors.Join(err, os.Remove(filepath.Join(dir, name)))
		} else {
			err = errors.Join(err, os.WriteFile(filepath.Join(dir, name), data, 0o644))
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

func siteFile(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(builtSite(), name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestRuntimeComesFromTheToolchain(t *testing.T) {
	goroot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		t.Fatal(err)
	}
	want, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(goroot)), "lib", "wasm", "wasm_exec.js"))
	if err != nil || !bytes.Equal(siteFile(t, "wasm_exec.js"), want) {
		t.Errorf("the site's wasm_exec.js is not the toolchain's: %v", err)
	}
	if ignored, err := os.ReadFile("../../.gitignore"); err != nil || !bytes.Contains(ignored, []byte("/web/wasm_exec.js\n")) {
		t.Errorf("wasm_exec.js could be committed: %v", err)
	}
}

func TestKeepsToItsOriginAndPolicy(t *testing.T) {
	t.Parallel()
	p := play(t, phone(), veteran(), `window.violations = []; addEventListener("securitypolicyviolation", (e) => violations.push(e.violatedDirective));`)
	p.press("versus", "quick", "autoplay", "finish")
	p.await("rematch")
	if strays := eval[[]string](p, `[...violations, ...performance.getEntriesByType("resource").map((r) => r.name).filter((url) => !url.startsWith(location.href))]`); len(strays) > 0 {
		t.Errorf("the page did or fetched %q", strays)
	}
	if fetches := eval[int](p, `performance.getEntriesByType("resource").filter((r) => r.name.endsWith(".bin")).length`); fetches != 1 {
		t.Errorf("the program was fetched %d times", fetches)
	}
	eval[any](p, `document.body.appendChild(document.createElement("script")).textContent = "window.injected = true"`)
	p.until(`violations.length === 1 && !window.injected`)
	if problems := call(p, page.GetAppManifest, page.GetAppManifestParams{}); len(problems.Errors) > 0 || !strings.Contains(problems.Data, "standalone") {
		t.Errorf("the manifest is %+v", problems)
	}
}

func TestAFirstVisitKeepsToItsCeiling(t *testing.T) {
	t.Parallel()
	const ceiling = 4_800_000
	entries, err := os.ReadDir(builtSite())
	if err != nil {
		t.Fatal(err)
	}
	notFetched := []string{"preview.jpg", "NOTICES.txt", "game-brotli.bin", "template"}
	total := 0
	for _, entry := range entries {
		if !slices.Contains(notFetched, entry.Name()) {
			total += len(siteFile(t, entry.Name()))
		}
	}
	t.Logf("a first visit with zlib downloads %d bytes", total)
	if total > ceiling {
		t.Errorf("that is %d bytes over the ceiling", total-ceiling)
	}
}

func TestTheBrotliProgramKeepsToItsCeiling(t *testing.T) {
	t.Parallel()
	const ceiling = 3_400_000
	const quality = site.BestBrotli - 1 // which takes half the time, and packs a little worse than a release does
	unpacker, err := zlib.NewReader(bytes.NewReader(siteFile(t, "game.bin")))
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	program, err := io.ReadAll(unpacker)
	if err := errors.Join(err, site.WriteProgram(dir, program, quality)); err != nil {
		t.Fatal(err)
	}
	packed, err := os.Stat(filepath.Join(dir, "game-brotli.bin"))
	if err != nil {
		t.Fatal(err)
	}
	t.Logf("the brotli program has %d bytes", packed.Size())
	if packed.Size() > ceiling {
		t.Errorf("that is %d bytes over the ceiling", packed.Size()-ceiling)
	}
}
