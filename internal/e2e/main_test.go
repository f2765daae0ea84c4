package e2e

import (
	"errors"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"testing"

	"tournament-duel/internal/cli/site"
)

// siteVariable names the folder of the site that the tests share.
const siteVariable = "E2E_SITE"

func TestMain(m *testing.M) {
	if err := run(m); err != nil {
		log.Fatal(err)
	}
}

func run(m *testing.M) (err error) {
	if findChrome() == "" {
		const missing = "no Chrome or Chromium is on PATH or in CHROME"
		if os.Getenv("CI") == "true" {
			return errors.New(missing)
		}
		fmt.Println("The browser tests were SKIPPED:", missing)
		return nil
	}
	dir, err := os.MkdirTemp("", "tournament-duel-site-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	if err := errors.Join(os.CopyFS(dir, os.DirFS("../../web")), site.Build("../..", dir, ""), os.Setenv(siteVariable, dir)); err != nil {
		return err
	}
	m.Run()
	return nil
}

func findChrome() string {
	for _, name := range []string{
		os.Getenv("CHROME"), "chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
	} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

// serve hosts a site as the least helpful host would: in a subfolder, with no
// compression and no type for the program. It returns the site's address.
func serve(t testing.TB, dir func() string) string {
	const folder = "/games/duel/"
	server := httptest.NewServer(http.StripPrefix(folder, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "game.bin" {
			w.Header().Set("Content-Type", "application/octet-stream")
		}
		r.Header.Del("If-Modified-Since") // two builds of one test may share a second
		http.FileServer(http.Dir(dir())).ServeHTTP(w, r)
	})))
	t.Cleanup(server.Close)
	return server.URL + folder
}

func builtSite() string { return os.Getenv(siteVariable) }
