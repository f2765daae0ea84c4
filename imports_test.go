package main

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "tournament-duel"

// dependencies returns all that each of the module's packages imports, however indirectly.
func dependencies(t *testing.T, pattern string, environment ...string) map[string][]string {
	t.Helper()
	list := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Deps " "}}`, pattern)
	list.Env = append(os.Environ(), environment...)
	output, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	all := map[string][]string{}
	for line := range strings.Lines(string(output)) {
		fields := strings.Fields(line)
		all[fields[0]] = fields[1:]
	}
	return all
}

func within(path string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return path == root || strings.HasPrefix(path, root+"/") })
}

func TestImportsPointOneWay(t *testing.T) {
	const scenes, cli, ui = module + "/scenes", module + "/internal/cli", module + "/internal/ui"
	for name, imports := range dependencies(t, "./...") {
		for _, imported := range imports {
			var allowed bool
			switch {
			case name == module+"/duel":
				allowed = !strings.Contains(strings.Split(imported, "/")[0], ".") && !within(imported, module)
			case within(imported, "github.com/hajimehoshi/ebiten/v2"):
				allowed = name == module || name == scenes || name == ui+"/host"
			case within(imported, scenes):
				allowed = name == module || within(name, scenes)
			case within(imported, cli):
				allowed = name == module || within(name, cli, module+"/internal/tools")
			case imported == ui+"/paint" && within(name, cli, module+"/internal/tools"): // for the page's logo
				allowed = true
			case within(imported, ui):
				allowed = name == module || within(name, scenes, ui, module+"/internal/stage")
			default:
				allowed = true
			}
			if !allowed {
				t.Errorf("%s depends on %s", name, imported)
			}
		}
	}
}

func TestTheBrowserBuildStaysLight(t *testing.T) {
	imports := dependencies(t, ".", "GOOS=js", "GOARCH=wasm")[module]
	if !slices.Contains(imports, module+"/internal/page") {
		t.Fatal("this is not the browser build")
	}
	for _, imported := range imports {
		if within(imported, module+"/internal/cli", "net/http", "github.com/hajimehoshi/ebiten/v2/text", "github.com/hajimehoshi/ebiten/v2/exp") {
			t.Errorf("the browser build has %s", imported)
		}
	}
}
