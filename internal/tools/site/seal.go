package site

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"html/template"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tournament-duel/internal/modes/online"
)

// A page is what web/template/page.html is filled in with.
type page struct {
	Build, URL string
	// The game reads its Relay from the page, so it can only be the one whose origin the policy allows.
	Relay, RelayOrigin string
	// Style goes into the page itself, since a style sheet that stalls would leave the page blank.
	Style template.CSS
	// StyleHash lets the style past the content security policy.
	StyleHash string
	// Sizes has the bytes of each file, for the progress bar. A host that compresses gives another length, or none.
	Sizes map[string]int
}

// Seal writes the two files that name a build: the page, and the list by which
// web/worker.js checks that it has every other file of the same build.
func Seal(dir string, settings Settings) error {
	source, sourceErr := os.ReadFile(filepath.Join(dir, "template", "page.html"))
	style, styleErr := os.ReadFile(filepath.Join(dir, "template", "cover.css"))
	hashes, sizes, filesErr := offlineFiles(dir)
	list, listErr := json.MarshalIndent(hashes, "", "  ")
	pageTemplate, parseErr := template.New("page").Parse(string(source))
	if err := errors.Join(sourceErr, styleErr, filesErr, listErr, parseErr); err != nil {
		return err
	}
	p := page{Style: template.CSS(style), StyleHash: integrity(style), Sizes: sizes}
	p.Build = fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(nil, source, style, settings, list)))
	if settings.SiteURL != "" {
		p.URL = strings.TrimSuffix(settings.SiteURL, "/") + "/"
	}
	if settings.RelayURL != "" {
		origin, err := online.RelayOrigin(settings.RelayURL)
		if err != nil {
			return err
		}
		p.Relay, p.RelayOrigin = settings.RelayURL, origin
	}
	var html bytes.Buffer
	return errors.Join(
		pageTemplate.Execute(&html, p),
		write(dir, "index.html", html.Bytes()),
		write(dir, "build.js", fmt.Appendf(nil, "const BUILD = { name: %q, files: %s };\n", p.Build, list)),
	)
}

// offlineFiles returns the hash and the size of each file that the worker may keep.
func offlineFiles(dir string) (hashes map[string]string, sizes map[string]int, err error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, nil, err
	}
	hashes, sizes = map[string]string{}, map[string]int{}
	notKept := []string{"index.html", "build.js", "worker.js", "preview.jpg", noticesFile}
	for _, entry := range entries {
		name := entry.Name()
		if entry.IsDir() || strings.HasPrefix(name, ".") || slices.Contains(notKept, name) {
			continue
		}
		data, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			return nil, nil, err
		}
		hashes[name] = integrity(data)
		sizes[name] = len(data)
	}
	return hashes, sizes, nil
}

// integrity returns a hash in the form that browsers check.
func integrity(data []byte) string {
	sum := sha256.Sum256(data)
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}
