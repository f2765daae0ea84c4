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
)

const name = "tournament-duel"

func main() {
	log.SetFlags(0)
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	if err := errors.Join(os.MkdirAll("dist", 0o755), pack("web.zip", os.DirFS("web"))); err != nil {
		return err
	}
	for _, target := range []struct{ os, arch, program, archive string }{
		{"linux", "amd64", name, "linux-amd64.tar.gz"},
		{"darwin", "arm64", name, "macos-arm64.tar.gz"},
		{"darwin", "amd64", name, "macos-amd64.tar.gz"},
		{"windows", "amd64", name + ".exe", "windows-amd64.zip"},
	} {
		dir := filepath.Join("dist", target.os+"-"+target.arch)
		build := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w -X main.siteURL="+os.Getenv("SITE_URL"), "-o", filepath.Join(dir, target.program), ".")
		build.Env, build.Stderr = append(os.Environ(), "GOOS="+target.os, "GOARCH="+target.arch, "CGO_ENABLED=0"), os.Stderr
		license, err := os.ReadFile("LICENSE")
		if err := errors.Join(err, build.Run()); err != nil {
			return err
		}
		if err := errors.Join(os.WriteFile(filepath.Join(dir, "LICENSE"), license, 0o644), pack(target.archive, os.DirFS(dir)), os.RemoveAll(dir)); err != nil {
			return err
		}
	}
	return nil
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
