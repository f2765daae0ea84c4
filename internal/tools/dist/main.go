// Command dist packs the site in web/, and a build for each desktop, into dist/.
// Run it from the top of the repository, as the Makefile does.
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"

	"tournament-duel/assets"
	"tournament-duel/internal/tools/site"

	"tournament-duel/internal/graphics/art"
)

const name = "tournament-duel"

func main() {
	log.SetFlags(0)
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

// A target is a desktop to build for.
type target struct {
	os, arch, program, archive string
	// finish, if set, gives the program at a path what its desktop expects of one.
	finish func(program string, sprites art.Library) error
}

func run() error {
	if err := errors.Join(os.MkdirAll("dist", 0o755), pack("web.zip", os.DirFS("web"))); err != nil {
		return err
	}
	settings, settingsErr := site.SettingsFromEnvironment()
	sprites, artErr := art.Embedded()
	if err := errors.Join(settingsErr, artErr); err != nil {
		return err
	}
	for _, t := range []target{
		{"linux", "amd64", name, "linux-amd64.tar.gz", nil},
		{"darwin", "arm64", name, "macos-arm64.tar.gz", wrapInApp},
		{"darwin", "amd64", name, "macos-amd64.tar.gz", wrapInApp},
		{"windows", "amd64", name + ".exe", "windows-amd64.zip", addIcon},
	} {
		if err := t.build(settings, sprites); err != nil {
			return err
		}
	}
	return nil
}

// build leaves the target's archive in dist/.
func (t target) build(settings site.Settings, sprites art.Library) (err error) {
	dir, err := os.MkdirTemp("", name+"-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()

	program := filepath.Join(dir, t.program)
	compile := exec.Command("go", append([]string{"build", "-o", program}, settings.BuildFlags()...)...)
	compile.Env = append(os.Environ(), "GOOS="+t.os, "GOARCH="+t.arch, "CGO_ENABLED=0")
	compile.Stderr = os.Stderr
	if err := compile.Run(); err != nil {
		return err
	}
	if t.finish != nil {
		if err := t.finish(program, sprites); err != nil {
			return err
		}
	}
	license, err := os.ReadFile("LICENSE")
	if err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(dir, "LICENSE"), license, 0o644); err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(dir, "NOTICES.txt"), []byte(assets.Notices()), 0o644); err != nil {
		return err
	}
	return pack(t.archive, os.DirFS(dir))
}

// pack writes files as the kind of archive that its name ends in.
func pack(archive string, files fs.FS) error {
	var packed bytes.Buffer
	var err error
	if filepath.Ext(archive) == ".zip" {
		w := zip.NewWriter(&packed)
		err = errors.Join(w.AddFS(files), w.Close())
	} else {
		zipper := gzip.NewWriter(&packed)
		w := tar.NewWriter(zipper)
		err = errors.Join(w.AddFS(files), w.Close(), zipper.Close())
	}
	if err != nil {
		return err
	}
	path := filepath.Join("dist", name+"-"+archive)
	fmt.Println(path)
	return os.WriteFile(path, packed.Bytes(), 0o644)
}
