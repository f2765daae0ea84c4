package main

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "tournament-duel"

// list returns the packages that each package has in one field of go list, when built for a system.
func list(t *testing.T, field, pattern string, environment ...string) map[string][]string {
	t.Helper()
	command := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .`+field+` " "}}`, pattern)
	command.Env = append(os.Environ(), environment...)
	output, err := command.Output()
	if err != nil {
		t.Fatal(err)
	}
	all := map[string][]string{}
	for line := range strings.Lines(string(output)) {
		paths := strings.Fields(strings.ReplaceAll(line, module+"/", ""))
		all[paths[0]] = paths[1:]
	}
	return all
}

func within(path string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return path == root || strings.HasPrefix(path, root+"/") })
}

// layers gives the folders that each folder may import, besides itself. A package follows the first line that holds it.
func layers() [][]string {
	games := []string{"duel", "internal/match", "internal/modes", "internal/extras"}
	return [][]string{
		{"duel"},
		{"internal/match", "duel"},
		{"internal/modes", "duel", "internal/match"},
		{"internal/extras"},
		{"internal/storage/store", "internal/storage/disk"},
		slices.Concat([]string{"internal/storage"}, games),
		{"internal/graphics", "assets", "duel", "internal/match/roster"},
		{"internal/sound", "internal/graphics/geom"},
		{"internal/ui", "internal/graphics"},
		{"internal/platform", "internal/graphics", "internal/ui", "internal/storage/store", "internal/storage/disk"},
		slices.Concat([]string{"internal/cli", "internal/storage"}, games),
		slices.Concat([]string{"internal/tools", "assets", "internal/graphics"}, games),
		slices.Concat([]string{"scenes", "assets", "internal/storage", "internal/graphics", "internal/sound", "internal/ui", "internal/platform"}, games),
		{"internal/e2e"},
		{"assets"},
		{module, "scenes", "internal"},
	}
}

func TestImportsFollowTheLayers(t *testing.T) {
	for _, system := range [][]string{{"GOOS=linux"}, {"GOOS=windows"}, {"GOOS=js", "GOARCH=wasm"}} {
		for name, imports := range list(t, "Imports", "./...", system...) {
			layer := slices.IndexFunc(layers(), func(folders []string) bool { return within(name, folders[0]) })
			if layer < 0 {
				t.Fatalf("%s is in no layer", name)
			}
			for _, imported := range imports {
				if within(imported, "duel", "internal", "scenes", "assets") && !within(imported, layers()[layer]...) {
					t.Errorf("%s may not import %s", name, imported)
				}
				if within(imported, "github.com/hajimehoshi/ebiten") && name != "internal/platform/host" {
					t.Errorf("%s imports Ebitengine, which only the host may", name)
				}
			}
		}
	}
}

func TestTheBrowserBuildStaysLight(t *testing.T) {
	imports := list(t, "Deps", ".", "GOOS=js", "GOARCH=wasm")[module]
	if !slices.Contains(imports, "internal/platform/page") {
		t.Fatal("this is not the browser build")
	}
	for _, imported := range imports {
		if within(imported, "internal/cli", "net/http", "github.com/hajimehoshi/ebiten/v2/text", "github.com/hajimehoshi/ebiten/v2/exp") {
			t.Errorf("the browser build has %s", imported)
		}
	}
}
