package e2e

import (
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"testing"

	"tournament-duel/internal/tools/site"
)

// siteVariable names the folder of the site that the tests share.
const siteVariable = "E2E_SITE"

// quickBrotli is a quality of packing that takes no time to speak of.
const quickBrotli = 2

func TestMain(m *testing.M) {
	if err := run(m); err != nil {
		log.Fatal(err)
	}
}

func run(m *testing.M) (err error) {
	dir, err := os.MkdirTemp("", "tournament-duel-site-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	if err := errors.Join(os.CopyFS(dir, os.DirFS("../../web")), site.Build("../..", dir, site.Settings{Version: "v0-test"}, quickBrotli), os.Setenv(siteVariable, dir)); err != nil {
		return err
	}
	m.Run()
	return nil
}

func builtSite() string { return os.Getenv(siteVariable) }

// need returns the path of the first of some programs that is installed. With
// none, it skips the test and says so or, under CI, fails it.
func need(t testing.TB, what string, programs ...string) string {
	t.Helper()
	for _, program := range programs {
		if path, err := exec.LookPath(program); err == nil {
			return path
		}
	}
	if os.Getenv("CI") == "true" {
		t.Fatalf("%s is not installed", what)
	}
	fmt.Printf("SKIPPED %s: %s is not installed.\n", t.Name(), what) // go test keeps a skip's own message to itself
	t.SkipNow()
	return ""
}
