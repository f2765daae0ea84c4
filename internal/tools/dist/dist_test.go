package main

import (
	"bytes"
	"encoding/binary"
	"encoding/xml"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/tc-hib/winres"

	"tournament-duel/internal/graphics/art"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestTheWindowsProgramGetsItsIcon(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "least.go"), []byte("package main\nfunc main() {}\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	compile := exec.Command("go", "build", "least.go")
	compile.Dir = dir
	compile.Env = append(os.Environ(), "GOOS=windows", "GOARCH=amd64")
	if output, err := compile.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	program := filepath.Join(dir, "least.exe")
	if err := addIcon(program, must(art.Embedded())); err != nil {
		t.Fatal(err)
	}
	resources := must(winres.LoadFromEXE(bytes.NewReader(must(os.ReadFile(program)))))
	if _, err := resources.GetIcon(winres.ID(1)); err != nil {
		t.Error(err)
	}
}

func TestTheAppHoldsWhatItsPropertiesName(t *testing.T) {
	program := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(program, []byte("the program"), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := wrapInApp(program, must(art.Embedded())); err != nil {
		t.Fatal(err)
	}
	contents := filepath.Join(filepath.Dir(program), appContents)
	var list struct {
		Keys   []string `xml:"dict>key"`
		Values []string `xml:"dict>string"`
	}
	if err := xml.Unmarshal(must(os.ReadFile(filepath.Join(contents, "Info.plist"))), &list); err != nil {
		t.Fatal(err)
	}
	properties := map[string]string{}
	for i, value := range list.Values {
		properties[list.Keys[i]] = value
	}

	inApp := must(os.Stat(filepath.Join(contents, "MacOS", properties["CFBundleExecutable"])))
	if !inApp.Mode().IsRegular() || inApp.Mode()&0o100 == 0 || !os.SameFile(inApp, must(os.Stat(program))) {
		t.Errorf("the app's program is %v, or the link beside the app leads elsewhere", inApp.Mode())
	}
	icon := must(os.ReadFile(filepath.Join(contents, "Resources", properties["CFBundleIconFile"])))
	if length := binary.BigEndian.Uint32(icon[4:]); string(icon[:4]) != "icns" || int(length) != len(icon) {
		t.Errorf("an icon of %d bytes begins %q", len(icon), icon[:8])
	}
	if first := must(png.DecodeConfig(bytes.NewReader(icon[16:]))); string(icon[8:12]) != "ic07" || first.Width != 128 {
		t.Errorf("its picture of kind %q is %d wide", icon[8:12], first.Width)
	}
}
