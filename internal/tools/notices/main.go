// Command notices gathers the licenses and notices of everything in any build of the game.
//
//	go generate ./assets
package main

import (
	"errors"
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: notices MAIN_PACKAGE FILE")
	}
	text, err := gather(os.Args[1])
	if err == nil {
		err = os.WriteFile(os.Args[2], []byte(text), 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// gather returns each legal text once, under the names of all that it covers. The game's own comes first.
func gather(mainPackage string) (string, error) {
	folders, err := linkedModules(mainPackage)
	if err != nil {
		return "", err
	}
	goroot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return "", err
	}
	folders["Go"] = strings.TrimSpace(string(goroot))
	folders["The Go fonts"] = filepath.Join(folders["golang.org/x/image"], "font", "gofont", "ttfs")

	var texts []string
	covered := map[string][]string{}
	for _, name := range gameFirst(folders) {
		found, err := legalTexts(folders[name])
		if err != nil {
			return "", fmt.Errorf("%s: %w", name, err)
		}
		for _, text := range found {
			if covered[text] == nil {
				texts = append(texts, text)
			}
			covered[text] = append(covered[text], name)
		}
	}
	var sections []string
	for _, text := range texts {
		sections = append(sections, "== "+strings.Join(covered[text], ", ")+" ==\n\n"+text+"\n")
	}
	return strings.Join(sections, "\n"), nil
}

func gameFirst(folders map[string]string) []string {
	const game = "tournament-duel"
	others := slices.DeleteFunc(slices.Sorted(maps.Keys(folders)), func(name string) bool { return name == game })
	return slices.Insert(others, 0, game)
}

// linkedModules returns the folder of each module that the program has on any system, by the module's path.
func linkedModules(mainPackage string) (map[string]string, error) {
	folders := map[string]string{}
	for system, architecture := range map[string]string{"js": "wasm", "linux": "amd64", "darwin": "arm64", "windows": "amd64"} {
		list := exec.Command("go", "list", "-deps", "-f", "{{with .Module}}{{.Path}} {{.Dir}}{{end}}", mainPackage)
		list.Env = append(os.Environ(), "GOOS="+system, "GOARCH="+architecture, "CGO_ENABLED=0")
		list.Stderr = os.Stderr
		output, err := list.Output()
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(string(output)) {
			path, folder, _ := strings.Cut(strings.TrimSpace(line), " ")
			folders[path] = folder
		}
	}
	return folders, nil
}

// legalTexts returns the licenses and notices at the top of a folder.
func legalTexts(folder string) ([]string, error) {
	legal := regexp.MustCompile(`^(LICEN[CS]E|COPYING|NOTICE|PATENTS)(\.txt|\.md)?$`)
	if filepath.Base(folder) == "ttfs" {
		legal = regexp.MustCompile(`^README$`) // which is where the fonts have theirs
	}
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	var texts []string
	for _, entry := range entries {
		if !legal.MatchString(entry.Name()) {
			continue
		}
		text, err := os.ReadFile(filepath.Join(folder, entry.Name()))
		if err != nil {
			return nil, err
		}
		texts = append(texts, strings.TrimSpace(strings.ReplaceAll(string(text), "\r\n", "\n")))
	}
	if len(texts) == 0 {
		return nil, errors.New("it has no license")
	}
	return texts, nil
}
