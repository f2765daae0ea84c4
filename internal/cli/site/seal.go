package site

import (
	"bytes"
	"crypto/sha256"
	_ "embed" // for the page
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"html/template"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

//go:embed index.html
var pageTemplate string

// Seal writes the two files that name a build: the page, and the list by which
// web/worker.js checks that it has every other file of the same build.
func Seal(dir, address string) error {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	files, modules := map[string]string{}, []string(nil)
	for _, entry := range entries {
		notCached := []string{"index.html", "build.js", "worker.js", "preview.jpg"}
		if entry.IsDir() || strings.HasPrefix(entry.Name(), ".") || slices.Contains(notCached, entry.Name()) {
			continue
		}
		data, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		if err != nil {
			return err
		}
		if filepath.Ext(entry.Name()) == ".js" && entry.Name() != "wasm_exec.js" {
			modules = append(modules, entry.Name()) // named in the page, so that they load side by side
		}
		sum := sha256.Sum256(data)
		files[entry.Name()] = "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
	}
	list, err := json.MarshalIndent(files, "", "  ")
	if err != nil {
		return err
	}
	name := fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(nil, pageTemplate, address, list)))
	if address != "" {
		address = strings.TrimSuffix(address, "/") + "/"
	}
	var page bytes.Buffer
	return errors.Join(
		template.Must(template.New("").Parse(pageTemplate)).Execute(&page, map[string]any{"Build": name, "URL": address, "Modules": modules}),
		write(dir, "index.html", page.Bytes()),
		write(dir, "build.js", fmt.Appendf(nil, "const BUILD = { name: %q, files: %s };\n", name, list)),
	)
}
