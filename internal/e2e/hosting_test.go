package e2e

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"tournament-duel/internal/cli/site"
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

func TestFailuresToLoadAreReadable(t *testing.T) {
	t.Parallel()
	p := launch(t, phone())
	for _, tc := range []struct {
		files map[string][]byte
		words string
	}{
		{map[string][]byte{"game.bin": nil}, "HTTP 404"},
		{map[string][]byte{"game.bin": siteFile(t, "game.bin")[:100_000]}, "could not be loaded"},
		{map[string][]byte{"wasm_exec.js": nil}, "could not be loaded"},
		{map[string][]byte{"boot.js": nil}, "It needs JavaScript"},
	} {
		dir := variant(t, tc.files)
		p.do(chromedp.Navigate(serve(t, func() string { return dir })))
		p.expect(tc.words)
	}
	p = newTab(p.ctx, t, phone(), "HTMLCanvasElement.prototype.getContext = () => null;")
	p.do(chromedp.Navigate(serve(t, builtSite)))
	p.expect("needs WebGL 2")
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
	p.press("quick", "finish", "confirm")
	p.await("rematch")
	if strays := eval[[]string](p, `[...violations, ...performance.getEntriesByType("resource").map((r) => r.name).filter((url) => !url.startsWith(location.href))]`); len(strays) > 0 {
		t.Errorf("the page did or fetched %q", strays)
	}
	if fetches := eval[int](p, `performance.getEntriesByName(location.href + "game.bin").length`); fetches != 1 {
		t.Errorf("the program was fetched %d times", fetches)
	}
	eval[chromedp.Void](p, `document.body.appendChild(document.createElement("script")).textContent = "window.injected = true"`)
	p.until(`violations.length === 1 && !window.injected`)
	if problems := call(p, page.GetAppManifest, page.GetAppManifestParams{}); len(problems.Errors) > 0 || !strings.Contains(problems.Data, "standalone") {
		t.Errorf("the manifest is %+v", problems)
	}
}

func TestDeploysArriveWholeAndPlayOffline(t *testing.T) {
	t.Parallel()
	next := variant(t, map[string][]byte{
		"style.css": append(siteFile(t, "style.css"), "body { --build: B; }"...),
		"audio.js":  append(siteFile(t, "audio.js"), `window.scriptBuild = "B";`...),
	})
	if err := site.Seal(next, ""); err != nil {
		t.Fatal(err)
	}
	halfUploaded, nothing := t.TempDir(), t.TempDir()
	if err := errors.Join(os.CopyFS(halfUploaded, os.DirFS(next)), os.WriteFile(filepath.Join(halfUploaded, "audio.js"), siteFile(t, "audio.js"), 0o644)); err != nil {
		t.Fatal(err)
	}
	var hosted atomic.Value
	hosted.Store(builtSite())
	p := launch(t, phone(), veteran())
	expectBuild := func(want string) {
		t.Helper()
		if got := eval[string](p, `getComputedStyle(document.body).getPropertyValue("--build") + (window.scriptBuild ?? "")`); got != want {
			t.Fatalf("the style and the script are of builds %q, want %q", got, want)
		}
	}
	const registration = "(await navigator.serviceWorker.getRegistration())"
	deploy := func(dir string) {
		hosted.Store(dir)
		// Twice, since the first may join a check that the page began before the deploy.
		eval[chromedp.Void](p, "(async () => { for (const _ of [1, 2]) await "+registration+".update(); })()")
		p.until("!" + registration + ".installing")
	}

	p.open(serve(t, func() string { return hosted.Load().(string) }))
	p.until(registration + `?.active?.state === "activated"`)
	hosted.Store(nothing)
	p.reload()
	p.press("quick", "lock", "next")

	deploy(halfUploaded)
	p.reload()
	expectBuild("")
	p.press("continue")

	deploy(next)
	p.press("lock", "next")
	expectBuild("")
	hosted.Store(nothing)
	p.reload()
	expectBuild("BB")
	p.press("continue")
	p.expect("Round 3")
}

// emptyProgram returns the least Ebitengine program as the site would hold it.
func emptyProgram(t testing.TB) []byte {
	t.Helper()
	path := filepath.Join(t.TempDir(), "empty.wasm")
	build := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", path, "./testdata/empty")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	packed, err := exec.Command("gzip", "-9", "-c", path).Output()
	if err != nil {
		t.Fatal(err)
	}
	return packed
}

func TestDownloadKeepsToItsBudget(t *testing.T) {
	t.Parallel()
	entries, err := os.ReadDir(builtSite())
	if err != nil {
		t.Fatal(err)
	}
	total, empty := 0, len(emptyProgram(t))
	for _, entry := range entries {
		if entry.Name() != "preview.jpg" { // which only other sites fetch
			total += len(siteFile(t, entry.Name()))
		}
	}
	t.Logf("the first download is %d bytes, %.3f times the empty program's %d", total, float64(total)/float64(empty), empty)
	if total > empty*14/10 {
		t.Errorf("that is %d bytes over the budget", total-empty*14/10)
	}
}
