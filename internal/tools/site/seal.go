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

	"tournament-duel/internal/modes/online"
)

//go:embed index.html
var pageTemplate string

// coverStyle goes into the page itself, since a style sheet that stalls would leave the page blank.
//
//go:embed cover.css
var coverStyle string

// A page is what index.html is filled in with.
type page struct {
	Build, URL string
	// The game reads its Relay from the page, so it can only be the one whose origin the policy allows.
	Relay, RelayOrigin string
	Style              template.CSS
	// StyleHash lets the style past the content security policy.
	StyleHash string
	// ProgramSize is the length of the progress bar. A host that compresses gives another, or none.
	ProgramSize int
}

// Seal writes the two files that name a build: the page, and the list by which
// web/worker.js checks that it has every other file of the same build.
func Seal(dir string, settings Settings) error {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	p := page{Style: template.CSS(coverStyle), StyleHash: integrity([]byte(coverStyle))}
	hashes := map[string]string{}
	notCached := []string{"index.html", "build.js", "worker.js", "preview.jpg"}
	for _, entry := range entries {
		name := entry.Name()
		if entry.IsDir() || strings.HasPrefix(name, ".") || slices.Contains(notCached, name) {
			continue
		}
		data, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			return err
		}
		hashes[name] = integrity(data)
		if name == programFile {
			p.ProgramSize = len(data)
		}
	}
	list, err := json.MarshalIndent(hashes, "", "  ")
	if err != nil {
		return err
	}
	p.Build = fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(nil, pageTemplate, coverStyle, settings, list)))
	if settings.SiteURL != "" {
		p.URL = strings.TrimSuffix(settings.SiteURL, "/") + "/"
	}
	if settings.RelayURL != "" {
		p.Relay = settings.RelayURL
		if p.RelayOrigin, err = online.RelayOrigin(p.Relay); err != nil {
			return err
		}
	}
	var html bytes.Buffer
	return errors.Join(
		template.Must(template.New("").Parse(pageTemplate)).Execute(&html, p),
		write(dir, "index.html", html.Bytes()),
		write(dir, "build.js", fmt.Appendf(nil, "const BUILD = { name: %q, files: %s };\n", p.Build, list)),
	)
}

// integrity returns a hash in the form that browsers check.
func integrity(data []byte) string {
	sum := sha256.Sum256(data)
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}
