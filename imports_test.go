package main

import (
	"go/parser"
	"go/token"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const module = "tournament-duel"

// list returns, for each package that matches a pattern, the packages in one of its fields.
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
		fields := strings.Fields(line)
		all[fields[0]] = fields[1:]
	}
	return all
}

func within(path string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return path == root || strings.HasPrefix(path, root+"/") })
}

// shortName returns a package as the table writes it.
func shortName(path string) string {
	if path == module {
		return "main"
	}
	return strings.TrimPrefix(path, module+"/")
}

// directImports returns what each package imports on any platform, apart from the standard library.
func directImports(t *testing.T) map[string][]string {
	t.Helper()
	all := map[string][]string{}
	for _, platform := range [][]string{{"GOOS=linux"}, {"GOOS=darwin"}, {"GOOS=windows"}, {"GOOS=js", "GOARCH=wasm"}} {
		for path, imports := range list(t, "Imports", "./...", platform...) {
			names := all[shortName(path)]
			for _, imported := range imports {
				host, _, _ := strings.Cut(imported, "/")
				if (host == module || strings.Contains(host, ".")) && !slices.Contains(names, shortName(imported)) {
					names = append(names, shortName(imported))
				}
			}
			all[shortName(path)] = names
		}
	}
	return all
}

// An entry is what the table says of one package.
type entry struct {
	row   int
	layer string
	// layers are those that it may import from, and also the packages and libraries that it may besides.
	layers, also []string
}

// readTable reads the table of packages in docs/architecture.md. A row whose first cell is in bold begins a layer.
func readTable(t *testing.T) map[string]entry {
	t.Helper()
	page, err := os.ReadFile("docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	_, section, _ := strings.Cut(string(page), "## Packages")
	section, _, _ = strings.Cut(section, "\n## ")
	code := regexp.MustCompile("`[^`]+`")
	names := func(cell string) []string {
		return strings.Fields(strings.ReplaceAll(strings.Join(code.FindAllString(cell, -1), " "), "`", ""))
	}
	table := map[string]entry{}
	var layer entry
	for row, line := range strings.Split(section, "\n") {
		cells := strings.Split(line, "|")
		if len(cells) != 5 {
			continue
		}
		first, allowed := cells[1], cells[3]
		if strings.Contains(first, "**") {
			name := strings.Trim(first, " *")
			layer = entry{layer: name, layers: append(strings.Fields(strings.ReplaceAll(allowed, ",", "")), name)}
		}
		for _, name := range names(first) {
			table[name] = entry{row: row, layer: layer.layer, layers: layer.layers, also: names(allowed)}
		}
	}
	return table
}

func TestImportsKeepToTheTable(t *testing.T) {
	table := readTable(t)
	packages := directImports(t)
	for name := range table {
		if _, exists := packages[name]; !exists {
			t.Errorf("the table lists %s, which is no package", name)
		}
	}
	for name, imports := range packages {
		importer, listed := table[name]
		if !listed {
			t.Errorf("the table does not list %s", name)
			continue
		}
		for _, imported := range imports {
			target, ours := table[imported]
			allowed := slices.Contains(importer.also, imported) || slices.Contains(importer.layers, target.layer)
			switch {
			case !ours && !within(imported, importer.also...), ours && !allowed:
				t.Errorf("the table does not let %s import %s", name, imported)
			case ours && target.row <= importer.row:
				t.Errorf("%s imports %s, which is not below it in the table", name, imported)
			}
		}
		for _, extra := range importer.also {
			if !slices.ContainsFunc(imports, func(imported string) bool { return within(imported, extra) }) {
				t.Errorf("the table lets %s import %s, which it does not", name, extra)
			}
		}
	}
}

func TestOnlyTheRoutesNameModes(t *testing.T) {
	files, err := filepath.Glob("scenes/*.go")
	if err != nil {
		t.Fatal(err)
	}
	var importers []string
	for _, name := range files {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ImportsOnly)
		if err != nil {
			t.Fatal(err)
		}
		for _, imported := range file.Imports {
			inner := strings.TrimPrefix(strings.Trim(imported.Path.Value, `"`), module+"/scenes/internal/")
			if (inner == "modes" || inner == "gauntletscene") && !strings.HasSuffix(name, "_test.go") {
				importers = append(importers, filepath.Base(name))
			}
		}
	}
	if !slices.Equal(slices.Compact(importers), []string{"scenes.go"}) {
		t.Errorf("the modes are imported by %v", importers)
	}
}

func TestTheBrowserBuildStaysLight(t *testing.T) {
	imports := list(t, "Deps", ".", "GOOS=js", "GOARCH=wasm")[module]
	if !slices.Contains(imports, module+"/internal/page") {
		t.Fatal("this is not the browser build")
	}
	for _, imported := range imports {
		if within(imported, module+"/internal/cli", "net/http", "github.com/hajimehoshi/ebiten/v2/text", "github.com/hajimehoshi/ebiten/v2/exp") {
			t.Errorf("the browser build has %s", imported)
		}
	}
}
